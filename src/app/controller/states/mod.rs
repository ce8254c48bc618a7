//! The states of the controller. Each is a type with private fields, in a file of its own.

mod closed;
mod delivery;
mod meeting;
mod meeting_rules;
mod menu;
mod over;
mod puzzles;
mod reviewing;
mod turns;

pub(super) use self::closed::Closed;
pub(super) use self::menu::Menu;
pub(super) use self::over::Over;
pub(super) use self::reviewing::Reviewing;
pub(super) use self::turns::Turns;
