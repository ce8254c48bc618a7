//! The opponents on offer, and how each computer player chooses.

mod level;
mod rival;
mod shortlist;

pub(crate) use self::level::Level;
pub(crate) use self::rival::rival;
pub(crate) use self::shortlist::Shortlist;
use crate::board::{Cell, Direction, Position};
use crate::engine::EngineCache;
use crate::referee::Dice;
use crate::solver::{Limit, ProofGoal};

/// Every opponent, in menu order. The menu, line mode and `--opponent` are all built from this.
pub(crate) const OPPONENTS: &[Opponent] = &[
    Opponent {
        name: "Human",
        strength: 0,
        style: "Two people take turns at this keyboard",
        strategy: None,
        level: None,
    },
    Opponent {
        name: "Adjacent",
        strength: 1,
        style: "Plays next to your last move",
        strategy: Some(Strategy::Fixed(adjacent)),
        level: None,
    },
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
        style: "Best play; can be unlucky with a trap",
        strategy: Some(Strategy::Fixed(expert)),
        level: None,
    },
    Opponent {
        name: "Rival",
        strength: 3,
        style: "Ten levels, and it follows yours",
        strategy: Some(Strategy::Levelled(rival)),
        level: None,
    },
];

/// Who holds a seat: a person, or one of the computer players.
///
/// ```
/// use tictactoe::{Dice, Limit, Opponent, Record};
///
/// let record: Record = "1 4 2".parse()?;
/// let player = Opponent::named("opportunist").ok_or("no such opponent")?;
/// let block = player.choose(record.position(), &Limit::none(), &mut Dice::new(0));
/// assert_eq!(block, record.rules().cell(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub(crate) name: &'static str,
    /// How it plays, in a line that fits 40 columns.
    pub(crate) style: &'static str,
    /// From 1 to [`Opponent::STRONGEST`] for a computer.
    pub(crate) strength: u8,
    strategy: Option<Strategy>,
    /// Only Rival has one. Until it is set, Rival plays at the default level.
    pub(crate) level: Option<Level>,
}

/// A computer player. It is given the public position and nothing else, so it cannot cheat.
#[derive(Clone, Copy, Debug)]
enum Strategy {
    Fixed(fn(&Position, &Limit, &mut EngineCache) -> Shortlist),
    Levelled(fn(&Position, Level) -> Shortlist),
}

impl Opponent {
    pub(crate) const EXPERT: Opponent = OPPONENTS[4];
    pub(crate) const STRONGEST: u8 = 5;

    /// The opponent with this name in the menu, in any letter case. `rival:7` is Rival at level 7
    /// of 10, and plain `rival` is level 5.
    pub fn named(name: &str) -> Option<Opponent> {
        let Some((name, level)) = name.split_once(':') else {
            return OPPONENTS.iter().copied().find(|it| it.name.eq_ignore_ascii_case(name));
        };
        Some(Opponent::named(name).filter(|it| it.has_levels())?.at(level.parse().ok()?))
    }

    /// Every opponent in the order of the menu, starting with Human.
    pub fn all() -> &'static [Opponent] {
        OPPONENTS
    }

    /// Its name in the menu.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The cell that this opponent plays for the side to move. Only Expert needs the `limit`.
    ///
    /// `None` if the game is over, or if the opponent is a person.
    pub fn choose(self, position: &Position, limit: &Limit, dice: &mut Dice) -> Option<Cell> {
        self.shortlist(position, limit, &mut EngineCache::default())?.pick(dice)
    }

    /// The opponent with this number in the menu, counted from 1.
    pub(crate) fn numbered(number: u8) -> Option<Opponent> {
        OPPONENTS.get(usize::from(number.checked_sub(1)?)).copied()
    }

    pub(crate) fn has_levels(self) -> bool {
        matches!(self.strategy, Some(Strategy::Levelled(_)))
    }

    /// The same opponent at this level, if it has levels.
    pub(crate) fn at(self, level: Level) -> Opponent {
        Opponent { level: self.has_levels().then_some(level), ..self }
    }

    /// What [`Opponent::named`] takes, as in `expert` or `rival:7`.
    pub(crate) fn id(self) -> String {
        let level = self.level.map(|level| format!(":{level}"));
        self.name.to_lowercase() + &level.unwrap_or_default()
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
}

/// Adjacent, on which the menu opens.
impl Default for Opponent {
    fn default() -> Opponent {
        OPPONENTS[1]
    }
}

/// Rival is the same opponent at every level.
impl PartialEq for Opponent {
    fn eq(&self, other: &Opponent) -> bool {
        self.name == other.name
    }
}

impl Eq for Opponent {}

fn adjacent(position: &Position, limit: &Limit, cache: &mut EngineCache) -> Shortlist {
    [Direction::Right, Direction::Left, Direction::Up, Direction::Down]
        .into_iter()
        .filter_map(|direction| position.rules().neighbour(position.last_choice()?, direction))
        .find(|&cell| position.empty().contains(cell))
        .map_or_else(|| random(position, limit, cache), |cell| Shortlist::reasoned(cell.into()))
}

fn random(position: &Position, _: &Limit, _: &mut EngineCache) -> Shortlist {
    Shortlist::guessed(position.empty())
}

fn opportunist(position: &Position, _: &Limit, _: &mut EngineCache) -> Shortlist {
    let cells = position.playable();
    position.wins_or_blocks(cells).map_or(Shortlist::guessed(cells), Shortlist::reasoned)
}

fn expert(position: &Position, limit: &Limit, cache: &mut EngineCache) -> Shortlist {
    // Above 5×5, scoring every move would use up the time even with a sure win in hand.
    let goal = if position.rules().is_solved_in_full() {
        ProofGoal::EveryScore
    } else {
        ProofGoal::AnyWin
    };
    Shortlist::reasoned(cache.engine(position.rules()).analyse(position, goal, limit).advised())
}
