//! Line mode plays the game as questions and answers, for pipes, scripts and screen readers.

mod answer;
mod coaching;
mod command;
mod console;
mod dialogue;
mod events;
mod lines;
mod narrator;
mod progress;
mod prompt;
mod puzzles;

pub(crate) use self::dialogue::{review, run};
pub(crate) use self::lines::{Line, LineReader};
pub(crate) use self::progress::ProgressLine;
