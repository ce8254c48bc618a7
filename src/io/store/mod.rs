//! What is remembered between launches: the settings, the results, and the games.
//!
//! The controller tells the [`Journal`] what has happened, and the runtime hands its changes to the
//! [`Store`]. Each change is applied to the files as they are at that moment, so two windows can
//! share them.

mod backlog;
mod disk;
mod files;
mod format;
mod game;
mod games;
mod journal;
mod ladder;
mod line;
mod puzzle_lines;
mod results;
mod saved;
mod state_lines;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use self::backlog::Backlog;
pub(crate) use self::disk::Store;
pub(crate) use self::files::StoreError;
pub(crate) use self::format::Checking;
pub(crate) use self::game::{Credit, KeptGame};
pub(crate) use self::games::Games;
pub(crate) use self::journal::Journal;
pub(crate) use self::ladder::{Ladder, LadderStep, RivalGame, StayReason, Variant};
pub(crate) use self::line::{GameLine, List};
pub(crate) use self::results::{Matchup, Results};
pub(crate) use self::saved::{Change, Consequence, Saved};
pub(crate) use self::words::LineError;
