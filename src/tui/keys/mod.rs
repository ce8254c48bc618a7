//! From a key to what the player asks for.

mod binding;
pub(super) mod layouts;
mod pressed;
mod stray;

pub(super) use self::binding::{Action, Binding};
pub(super) use self::pressed::pressed;
pub(super) use self::stray::StrayKeys;
