//! Turns keys into actions, and filters out pastes and accidental presses.

mod action;
mod binding;
mod burst;
pub(super) mod layouts;
mod pressed;
mod stray;

pub(super) use self::action::{Action, Scroll, Tab};
pub(super) use self::binding::{Binding, action_of};
pub(super) use self::burst::{Burst, Released};
pub(super) use self::pressed::{pressed, with_control};
pub(super) use self::stray::{ExpectedInput, Press, ScreenId, StrayPresses};
