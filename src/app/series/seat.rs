//! Seats, which say who plays each mark.

use std::cmp::Ordering;
use std::fmt;

use crate::ai::player::{Level, Opponent};
use crate::game::board::{Mark, Outcome, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Somebody at this keyboard.
    Person,
    Computer(Opponent),
    /// Somebody on another machine.
    Friend,
}

pub(crate) type Seats = Sides<Seat>;

impl From<Opponent> for Seat {
    fn from(opponent: Opponent) -> Seat {
        if opponent.is_computer() { Seat::Computer(opponent) } else { Seat::Person }
    }
}

/// Writes the seat as it is saved: `human`, `friend`, or a computer such as `rival:7`.
impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Person => f.pad("human"),
            Seat::Computer(opponent) => opponent.fmt(f),
            Seat::Friend => f.pad("friend"),
        }
    }
}

impl Seats {
    pub(crate) const TWO_PEOPLE: Seats = Seats { x: Seat::Person, o: Seat::Person };

    /// Returns how many of the two sides are played by people at this keyboard.
    pub(crate) fn people(&self) -> usize {
        self.iter().filter(|&(_, &seat)| seat == Seat::Person).count()
    }

    pub(crate) fn friend(&self) -> Option<Mark> {
        self.iter().find(|&(_, &seat)| seat == Seat::Friend).map(|(mark, _)| mark)
    }

    /// Returns these seats with `level` given to every computer that has levels.
    pub(crate) fn at(self, level: Level) -> Seats {
        let seat = |seat| match seat {
            Seat::Computer(opponent) => Seat::Computer(opponent.at(level)),
            other => other,
        };
        Seats { x: seat(self.x), o: seat(self.o) }
    }

    /// Tells whether `other` has the same players in the same seats, ignoring Rival's level.
    pub(crate) fn has_same_players(self, other: Seats) -> bool {
        self.at(Level::default()) == other.at(Level::default())
    }

    /// Returns the computer opponent, if the game is between one person and one computer.
    pub(crate) fn your_opponent(&self) -> Option<Opponent> {
        if let Seat::Computer(opponent) = self[self.you()?.other()] { Some(opponent) } else { None }
    }

    /// Returns Rival's level, if the game is between one person and Rival.
    pub(crate) fn level(&self) -> Option<Level> {
        Some(self.your_opponent().filter(|it| it.has_levels())?.level.unwrap_or_default())
    }

    /// Returns the person's result: `Greater` for a win, `Equal` for a draw and `Less` for a loss.
    pub(crate) fn your_result(&self, outcome: Outcome) -> Ordering {
        match outcome {
            Outcome::Win(mark) if self.you() == Some(mark) => Ordering::Greater,
            Outcome::Win(_) => Ordering::Less,
            Outcome::Draw => Ordering::Equal,
        }
    }

    /// Returns the mark of the person who is addressed as "you", if exactly one person plays at
    /// this keyboard.
    pub(crate) fn you(&self) -> Option<Mark> {
        let person = self.iter().find(|&(_, &seat)| seat == Seat::Person);
        person.filter(|_| self.people() == 1).map(|(mark, _)| mark)
    }
}
