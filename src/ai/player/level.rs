//! The difficulty levels of the computer player Rival.

use std::fmt;
use std::str::FromStr;

/// A difficulty level of Rival, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

#[derive(Debug, thiserror::Error)]
#[error("a level is a whole number from {} to {}", Level::LOWEST, Level::HIGHEST)]
pub(crate) struct NoSuchLevel;

impl Level {
    pub(crate) const LOWEST: Level = Level(1);
    pub(crate) const HIGHEST: Level = Level(10);
    /// The highest level at which the computer player Rival looks only two of its own moves ahead.
    pub(crate) const CARELESS: Level = Level(2);

    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn all() -> impl Iterator<Item = Level> {
        (Level::LOWEST.0..=Level::HIGHEST.0).map(Level)
    }

    pub(crate) fn above(self) -> Option<Level> {
        (self < Level::HIGHEST).then(|| Level(self.0 + 1))
    }

    pub(crate) fn below(self) -> Option<Level> {
        (self > Level::LOWEST).then(|| Level(self.0 - 1))
    }
}

impl Default for Level {
    fn default() -> Level {
        Level(5)
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Level, NoSuchLevel> {
        let level = text.parse().ok().map(Level);
        level.filter(|level| (Level::LOWEST..=Level::HIGHEST).contains(level)).ok_or(NoSuchLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
