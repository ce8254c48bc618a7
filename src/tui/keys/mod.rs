//! From a key to what the player asks for.

mod action;
mod binding;
pub(super) mod layouts;
mod pressed;
mod stray;

pub(super) use self::action::{Action, Tab};
pub(super) use self::binding::Binding;
pub(super) use self::pressed::pressed;
pub(super) use self::stray::{Expected, QUICK_ENTER, StrayKeys};
