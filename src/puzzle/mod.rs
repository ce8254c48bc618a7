//! Puzzles: how one is proven, how one is found, and which comes next. Nothing here does I/O.

mod attempt;
mod generate;
mod progress;
#[cfg(test)]
mod tests;
mod validate;

pub(crate) use self::attempt::{Attempt, Hint, MoveCheck, MoveVerdict};
pub(crate) use self::generate::{OwnGame, Spec};
pub(crate) use self::progress::{Filter, Kind, Progress};
pub(crate) use self::validate::{Blunder, Goal, Puzzle};
