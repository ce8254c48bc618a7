//! Puzzles: how one is proven, how one is found, and which comes next. Nothing here does I/O.

mod attempt;
mod compose;
mod pose;
mod progress;
mod run;
#[cfg(test)]
mod tests;

pub(crate) use self::attempt::{Attempt, Hint, Outlook, Trial};
pub(crate) use self::compose::{Order, Played};
pub(crate) use self::pose::{Goal, Puzzle};
pub(crate) use self::progress::{Kind, Progress, Wish};
pub(crate) use self::run::Puzzles;
