//! The opponents that a player can choose from.

mod level;
mod rival;
mod shortlist;
mod strategies;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

pub(crate) use self::level::Level;
pub(crate) use self::rival::rival;
pub(crate) use self::shortlist::{ChosenBy, Shortlist};
pub(crate) use self::strategies::ADJACENT_ORDER;
use self::strategies::{adjacent, expert, opportunist, random};
use crate::ai::engine::EngineCache;
use crate::ai::solver::Limit;
use crate::game::board::{Cell, Position};
use crate::game::referee::Dice;

/// Every opponent, in menu order. The menu, line mode and `--opponent` are built from this list.
pub(crate) const OPPONENTS: &[Opponent] = &[
    Opponent {
        name: "Human",
        strength: 0,
        style: "Two people take turns at this keyboard",
        strategy: None,
        level: None,
    },
    ADJACENT,
    Opponent {
        name: "Random",
        strength: 1,
        style: "Plays any empty spot",
        strategy: Some(Strategy::Fixed(random)),
        level: None,
    },
    Opponent {
        name: "Opportunist",
        strength: 2,
        style: "Wins or blocks if it can, else guesses",
        strategy: Some(Strategy::Fixed(opportunist)),
        level: None,
    },
    Opponent {
        name: "Expert",
        strength: 5,
        style: "Plays the best move that it can find",
        strategy: Some(Strategy::Fixed(expert)),
        level: None,
    },
    Opponent {
        name: "Rival",
        strength: 3,
        style: "Gets stronger when you beat it",
        strategy: Some(Strategy::Levelled(rival)),
        level: None,
    },
];

pub(crate) const ADJACENT: Opponent = Opponent {
    name: "Adjacent",
    strength: 1,
    style: "Plays next to your last move",
    strategy: Some(Strategy::Fixed(adjacent)),
    level: None,
};

/// An opponent in a game: a person, or one of the computer players.
///
/// ```
/// use tictactoe::{Dice, Limit, Opponent, Record};
///
/// let record: Record = "1 4 2".parse()?;
/// let player: Opponent = "opportunist".parse()?;
/// let block = player.choose(record.position(), &Limit::none(), &mut Dice::new(0));
/// assert_eq!(block, record.rules().cell(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub(crate) name: &'static str,
    /// A description of how the opponent plays, which fits in 40 columns.
    pub(crate) style: &'static str,
    /// The strength rating: 0 for a person, and from 1 to [`Opponent::STRONGEST`] for a computer.
    pub(crate) strength: u8,
    strategy: Option<Strategy>,
    /// The difficulty level, which only Rival has. With `None`, Rival plays at the default level.
    pub(crate) level: Option<Level>,
}

/// The function by which a computer player chooses its moves. The function sees only the public
/// position, so it cannot cheat.
#[derive(Clone, Copy, Debug)]
enum Strategy {
    Fixed(fn(&Position, &Limit, &mut EngineCache) -> Shortlist),
    Levelled(fn(&Position, Level) -> Shortlist),
}

impl Opponent {
    pub(crate) const STRONGEST: u8 = 5;

    /// Returns the opponent with this name in the menu, in any letter case. `rival:7` is Rival at
    /// level 7 of 10, and plain `rival` is level 5.
    pub fn named(name: &str) -> Option<Opponent> {
        let Some((name, level)) = name.split_once(':') else {
            return OPPONENTS.iter().copied().find(|it| it.name.eq_ignore_ascii_case(name));
        };
        Some(Opponent::named(name).filter(|it| it.has_levels())?.at(level.parse().ok()?))
    }

    /// Returns every opponent in the order of the menu, starting with Human.
    pub fn all() -> &'static [Opponent] {
        OPPONENTS
    }

    /// Returns the opponent's name in the menu.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Returns the cell that this opponent plays for the side to move. Only Expert uses `limit`.
    ///
    /// Returns `None` if the game is over, or if the opponent is a person.
    pub fn choose(self, position: &Position, limit: &Limit, dice: &mut Dice) -> Option<Cell> {
        self.shortlist(position, limit, &mut EngineCache::default())?.pick(dice)
    }

    pub(crate) fn has_levels(self) -> bool {
        matches!(self.strategy, Some(Strategy::Levelled(_)))
    }

    /// Returns this opponent set to `level`. An opponent without levels is returned unchanged.
    pub(crate) fn at(self, level: Level) -> Opponent {
        Opponent { level: self.has_levels().then_some(level), ..self }
    }

    /// Returns the values that equality and hashing compare.
    fn identity(self) -> (&'static str, Level) {
        (self.name, self.level.unwrap_or_default())
    }

    pub(crate) fn is_computer(self) -> bool {
        self.strategy.is_some()
    }

    pub(crate) fn shortlist(
        self,
        position: &Position,
        limit: &Limit,
        cache: &mut EngineCache,
    ) -> Option<Shortlist> {
        Some(match position.to_move().and(self.strategy)? {
            Strategy::Fixed(choose) => choose(position, limit, cache),
            Strategy::Levelled(choose) => choose(position, self.level.unwrap_or_default()),
        })
    }

    /// Returns this opponent without a level, as the menu lists it.
    pub(crate) fn without_level(self) -> Opponent {
        Opponent { level: None, ..self }
    }
}

/// The default is Adjacent, the opponent that the menu selects at first.
impl Default for Opponent {
    fn default() -> Opponent {
        ADJACENT
    }
}

/// Rival's levels are different opponents, and plain `rival` equals `rival:5`.
impl PartialEq for Opponent {
    fn eq(&self, other: &Opponent) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Opponent {}

impl Hash for Opponent {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// Writes the name that [`Opponent::named`] accepts, such as `expert` or `rival:7`.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = self.level.map(|level| format!(":{level}"));
        f.pad(&(self.name.to_lowercase() + &level.unwrap_or_default()))
    }
}

/// Parses a name as [`Opponent::named`] does.
impl FromStr for Opponent {
    type Err = ParseOpponentError;

    fn from_str(name: &str) -> Result<Opponent, ParseOpponentError> {
        Opponent::named(name).ok_or(ParseOpponentError)
    }
}

/// The error for text that names no [`Opponent`]. Its message lists the valid names.
///
/// ```
/// let error = "rival:11".parse::<tictactoe::Opponent>().unwrap_err();
/// assert!(error.to_string().ends_with("rival:1 to rival:10"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an opponent is human, {}", computer_names())]
#[non_exhaustive]
pub struct ParseOpponentError;

/// Lists the computer players' names, as in "adjacent, random, or rival:1 to rival:10".
pub(crate) fn computer_names() -> String {
    let computers = OPPONENTS.iter().filter(|opponent| opponent.is_computer());
    let names: Vec<_> = computers.map(Opponent::to_string).collect();
    format!("{}, or rival:{} to rival:{}", names.join(", "), Level::LOWEST, Level::HIGHEST)
}
