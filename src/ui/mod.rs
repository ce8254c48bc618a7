//! Saying and showing the game: its sentences, the full screen, line mode and the command line.
//!
//! This folder may use all the others. It decides no rule of the game.

pub(crate) mod cli;
mod plain;
mod tui;
pub(crate) mod wording;
