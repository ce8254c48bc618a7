//! Finds and proves puzzles, chooses the next puzzle, and explains each puzzle's answer. Nothing
//! here does I/O.

mod attempt;
mod check;
mod generate;
mod history;
mod key;
mod lesson;
mod own;
mod progress;
#[cfg(test)]
mod tests;
mod trap;
mod validate;

pub(crate) use self::attempt::{Attempt, Hint, WrongMove};
pub(crate) use self::check::{MoveCheck, MoveVerdict};
pub(crate) use self::generate::{PuzzleSpec, RareKind};
pub(crate) use self::history::{History, Pending, PuzzleChange};
pub(crate) use self::key::PuzzleKey;
pub(crate) use self::lesson::{Alternative, Failure, Lesson, LessonKind, OwnMove};
pub(crate) use self::own::OwnGame;
pub(crate) use self::progress::{Kind, Progress, PuzzleFilter};
pub(crate) use self::trap::TrapEffect;
pub(crate) use self::validate::{Blunder, Goal, Puzzle, PuzzleSource};
