//! A game that is kept, finished or not, and its line in a file.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use chrono::NaiveDate;

use super::words::{LineError, Words};
use crate::board::{Mark, Rules};
use crate::player::Opponent;
use crate::record::Record;
use crate::series::{First, Seat, Seats, Settings};

/// It is made of a `Record`, so it has no place for an unsprung trap. A finished game from format 1
/// has nothing but that record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeptGame {
    /// The same in every window that resumes the game, so that it counts once.
    pub(crate) id: Option<u64>,
    pub(crate) seats: Option<Seats>,
    /// The setting for who starts, which the games after a resumed one follow.
    pub(crate) first: First,
    pub(crate) aided: bool,
    /// Whether Rival's level was set by a flag, and so does not follow the result.
    pub(crate) is_level_fixed: bool,
    /// The local date of its latest move.
    pub(crate) date: Option<NaiveDate>,
    pub(crate) record: Arc<Record>,
}

impl KeptGame {
    pub(crate) fn is_finished(&self) -> bool {
        self.record.position().outcome().is_some()
    }

    /// Whether both are the same game at the same move.
    pub(super) fn is_same(&self, other: &KeptGame) -> bool {
        self.id == other.id && self.record == other.record
    }

    /// The settings to resume it with. Keypad numbers are this launch's choice.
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

    pub(super) fn read_finished(words: &mut Words) -> Result<KeptGame, LineError> {
        let game = KeptGame::read(words)?;
        game.is_finished().then_some(game).ok_or(LineError::Impossible("that game is not finished"))
    }

    pub(super) fn read_unfinished(words: &mut Words) -> Result<KeptGame, LineError> {
        let mut game = KeptGame::read(words)?;
        if game.is_finished() || game.record.history().is_empty() {
            return Err(LineError::Impossible("that game is finished, or has no move"));
        } else if game.seats.is_none_or(|seats| seats.friend().is_some()) {
            return Err(LineError::Impossible("that game has no players who could resume it"));
        }
        // Every window that opens the same file of format 1 has to arrive at the same id.
        game.id.get_or_insert_with(|| {
            let mut hasher = DefaultHasher::new();
            game.record.hash(&mut hasher);
            hasher.finish()
        });
        Ok(game)
    }

    fn read(words: &mut Words) -> Result<KeptGame, LineError> {
        let mut game = KeptGame::from(Record::new(Rules::default(), Mark::X));
        if let Some(x) = words.peek().and_then(seat) {
            game.seats = Some(Seats { x, o: words.skip().take("a player", seat)? });
            game.first = words.parse("x, o or alternate")?;
            game.aided = words.either("aided", "unaided")?;
        }
        while let Some((name, value)) = words.peek().and_then(|word| word.split_once('=')) {
            let date = |_| value.parse().ok().filter(|_| name == "date");
            match name {
                "id" => {
                    game.id = Some(words.take("an id", |_| u64::from_str_radix(value, 16).ok())?)
                }
                "level" => game.is_level_fixed = words.either("level=fixed", "level=following")?,
                _ => game.date = Some(words.take("date=YYYY-MM-DD", date)?),
            }
        }
        Ok(KeptGame { record: Arc::new(words.rest().parse()?), ..game })
    }
}

/// A game of which nothing else is known.
impl From<Record> for KeptGame {
    fn from(record: Record) -> KeptGame {
        KeptGame {
            id: None,
            seats: None,
            first: First::default(),
            aided: false,
            is_level_fixed: false,
            date: None,
            record: Arc::new(record),
        }
    }
}

fn seat(name: &str) -> Option<Seat> {
    if name == "friend" { Some(Seat::Friend) } else { Opponent::named(name).map(Seat::from) }
}

impl fmt::Display for KeptGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Seats { x, o }) = self.seats {
            write!(f, "{x} {o} {} {} ", self.first, if self.aided { "aided" } else { "unaided" })?;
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
