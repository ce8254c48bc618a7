//! A saved game, finished or not, and its text form in a file.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::NaiveDate;
use strum::{Display, EnumString};

use super::ladder::Variant;
use super::words::{LineError, WordReader};
use crate::ai::player::Opponent;
use crate::app::series::{First, Seat, Seats, Settings};
use crate::game::record::Record;

/// A saved game. Its `Record` never holds the place of a hidden trap, so a saved file cannot reveal
/// that place. A finished game from file format 1 has only the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    /// The game's id. Every window that resumes the game keeps this id, so the result counts once.
    pub(crate) id: Option<u64>,
    pub(crate) seats: Option<Seats>,
    /// The setting for who starts. If this game is resumed, the games after it use this setting.
    pub(crate) first: First,
    pub(crate) counted_as: CountedAs,
    /// Whether the player chose the level of the computer player Rival. If so, the result does not
    /// move the player's level up or down.
    pub(crate) is_level_fixed: bool,
    /// The local date of the game's latest move.
    pub(crate) date: Option<NaiveDate>,
    pub(crate) record: Arc<Record>,
}

/// How a game's result counts in the statistics. A game can only move down this list of variants,
/// never back up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum CountedAs {
    #[default]
    Unaided,
    Aided,
    /// Another window finished the same game first, and only that result counted.
    Uncounted,
}

impl SavedGame {
    pub(crate) fn is_finished(&self) -> bool {
        self.record.position().outcome().is_some()
    }

    pub(crate) fn variant(&self) -> Variant {
        Variant { rules: self.record.rules(), trap: self.record.has_trap() }
    }

    /// Tells whether `other` is the same game with the same moves.
    pub(super) fn is_same(&self, other: &SavedGame) -> bool {
        self.id == other.id && self.record == other.record
    }

    /// Returns the settings for resuming this game. `keypad` is not saved, so the caller supplies
    /// it.
    pub(crate) fn settings(&self, keypad: bool) -> Option<Settings> {
        let trap = self.record.has_trap();
        Some(Settings {
            seats: self.seats?,
            trap,
            first: self.first,
            rules: self.record.rules(),
            level: self.seats?.level().filter(|_| self.is_level_fixed),
            keypad,
        })
    }

    pub(super) fn read(words: &mut WordReader) -> Result<SavedGame, LineError> {
        let (mut seats, mut first, mut counted_as) = Default::default();
        if let Some(x) = words.peek().and_then(seat) {
            seats = Some(Seats { x, o: words.skip().take("a player", seat)? });
            first = words.parse("x, o or alternate")?;
            counted_as = words.parse("aided or unaided")?;
        }
        let (mut id, mut is_level_fixed, mut date) = Default::default();
        while let Some((name, value)) = words.peek().and_then(|word| word.split_once('=')) {
            let day = |_| value.parse().ok().filter(|_| name == "date");
            match name {
                "id" => id = Some(words.take("an id", |_| u64::from_str_radix(value, 16).ok())?),
                "level" => is_level_fixed = words.either("level=fixed", "level=following")?,
                _ => date = Some(words.take("date=YYYY-MM-DD", day)?),
            }
        }
        let record = Arc::new(words.rest().parse()?);
        Ok(SavedGame { id, seats, first, counted_as, is_level_fixed, date, record })
    }
}

/// Parses a game's line from the state file or the games file, or a bare record.
impl FromStr for SavedGame {
    type Err = LineError;

    fn from_str(text: &str) -> Result<SavedGame, LineError> {
        let text = text.to_lowercase();
        let words = &mut WordReader::new(&text);
        let _ = words.skip_if("unfinished") || words.skip_if("finished");
        SavedGame::read(words)
    }
}

fn seat(name: &str) -> Option<Seat> {
    if name == "friend" { Some(Seat::Friend) } else { Opponent::named(name).map(Seat::from) }
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Seats { x, o }) = self.seats {
            write!(f, "{x} {o} {} {} ", self.first, self.counted_as)?;
        }
        if let Some(id) = self.id {
            write!(f, "id={id:016x} ")?;
        }
        if self.is_level_fixed {
            write!(f, "level=fixed ")?;
        }
        if let Some(date) = self.date {
            write!(f, "date={date} ")?;
        }
        write!(f, "{}", self.record)
    }
}
