//! The player's saved data and the rules for updating it: settings, results, levels, games and
//! whether they were played with help (advice or an undo).
//!
//! The controller tells the [`Journal`] what has happened, and gets back a [`Change`] to be saved.
//! A change can be applied to any copy of what is [`Saved`], so two running copies of the program
//! ("windows") can share the files.

mod backlog;
mod game;
mod games;
mod journal;
mod ladder;
mod line;
mod results;
mod saved;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub(crate) use self::backlog::Backlog;
pub(crate) use self::game::{CountedAs, SavedGame};
pub(crate) use self::games::Games;
pub(crate) use self::journal::Journal;
pub(crate) use self::ladder::{Ladder, LadderStep, RivalGame, StayReason, Variant};
pub(crate) use self::line::{GameLine, List};
pub(crate) use self::results::{Matchup, Results};
pub(crate) use self::saved::{Change, Saved, StandingChange};
pub(crate) use self::words::{LineError, WordReader};
