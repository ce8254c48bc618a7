//! From a key to what the player asks for.

mod binding;
mod habits;
pub(super) mod layouts;
mod pressed;

pub(super) use self::binding::{Action, Binding};
pub(super) use self::habits::Habits;
pub(super) use self::pressed::pressed;
