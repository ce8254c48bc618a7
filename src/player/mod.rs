//! The opponents on offer, and how each computer player chooses.

mod rival;
mod shortlist;

use self::rival::rival;
pub(crate) use self::shortlist::Shortlist;
use crate::board::{Cell, Direction, Position};
use crate::engine::Memory;
use crate::referee::Dice;
use crate::solver::{Goal, Limit, SOLVED_SIZE};

/// Every opponent, in menu order. The menu, line mode and `--opponent` are all built from this.
pub(crate) const OPPONENTS: &[Opponent] = &[
    Opponent {
        name: "Human",
        strength: 0,
        style: "Two people take turns at this keyboard",
        strategy: None,
    },
    Opponent {
        name: "Adjacent",
        strength: 1,
        style: "Plays next to your last move",
        strategy: Some(adjacent),
    },
    Opponent { name: "Random", strength: 1, style: "Plays any empty spot", strategy: Some(random) },
    Opponent {
        name: "Opportunist",
        strength: 2,
        style: "Wins or blocks if it can, else guesses",
        strategy: Some(opportunist),
    },
    Opponent {
        name: "Expert",
        strength: 5,
        style: "Best play; can be unlucky with a trap",
        strategy: Some(expert),
    },
    Opponent {
        name: "Rival",
        strength: 3,
        style: "Plays well, but can overlook a fork",
        strategy: Some(rival),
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
}

/// A computer player. It is given the public position and nothing else, so it cannot cheat.
type Strategy = fn(&Position, &Limit, &mut Memory) -> Shortlist;

impl Opponent {
    pub(crate) const STRONGEST: u8 = 5;

    /// The opponent with this name in the menu, in any letter case.
    pub fn named(name: &str) -> Option<Opponent> {
        OPPONENTS.iter().copied().find(|opponent| opponent.name.eq_ignore_ascii_case(name))
    }

    /// The cell that this opponent plays for the side to move. Only Expert needs the `limit`.
    ///
    /// `None` if the game is over, or if the opponent is a person.
    pub fn choose(self, position: &Position, limit: &Limit, dice: &mut Dice) -> Option<Cell> {
        dice.pick(self.shortlist(position, limit, &mut Memory::default())?.cells)
    }

    /// The opponent with this number in the menu, counted from 1.
    pub(crate) fn numbered(number: u8) -> Option<Opponent> {
        OPPONENTS.get(usize::from(number.checked_sub(1)?)).copied()
    }

    pub(crate) fn is_computer(self) -> bool {
        self.strategy.is_some()
    }

    pub(crate) fn shortlist(
        self,
        position: &Position,
        limit: &Limit,
        memory: &mut Memory,
    ) -> Option<Shortlist> {
        position.to_move().and(self.strategy).map(|strategy| strategy(position, limit, memory))
    }
}

/// Adjacent, on which the menu opens.
impl Default for Opponent {
    fn default() -> Opponent {
        OPPONENTS[1]
    }
}

impl PartialEq for Opponent {
    fn eq(&self, other: &Opponent) -> bool {
        self.name == other.name
    }
}

impl Eq for Opponent {}

fn adjacent(position: &Position, limit: &Limit, memory: &mut Memory) -> Shortlist {
    [Direction::Right, Direction::Left, Direction::Up, Direction::Down]
        .into_iter()
        .filter_map(|direction| position.rules().neighbour(position.last_choice()?, direction))
        .find(|&cell| position.empty().contains(cell))
        .map_or_else(|| random(position, limit, memory), |cell| Shortlist::reasoned(cell.into()))
}

fn random(position: &Position, _: &Limit, _: &mut Memory) -> Shortlist {
    Shortlist { cells: position.empty(), random: true }
}

fn opportunist(position: &Position, _: &Limit, _: &mut Memory) -> Shortlist {
    let cells = position.playable();
    position.urgent(cells).map_or(Shortlist { cells, random: true }, Shortlist::reasoned)
}

fn expert(position: &Position, limit: &Limit, memory: &mut Memory) -> Shortlist {
    // Above 5×5, scoring every move would use up the time even with a sure win in hand.
    let goal = if position.rules().size() <= SOLVED_SIZE { Goal::EveryScore } else { Goal::AnyWin };
    Shortlist::reasoned(memory.engine(position.rules()).analyse(position, goal, limit).advised())
}
