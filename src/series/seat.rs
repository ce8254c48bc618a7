//! Who holds each mark.

use crate::board::{Mark, Sides};
use crate::player::{OPPONENTS, Opponent};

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

impl Seat {
    /// Its entry in the list of opponents.
    pub(crate) fn opponent(self) -> Option<Opponent> {
        OPPONENTS.iter().copied().find(|&opponent| Seat::from(opponent) == self)
    }
}

impl Seats {
    pub(crate) const TWO_PEOPLE: Seats = Seats { x: Seat::Person, o: Seat::Person };

    /// How many of the seats are held at this keyboard.
    pub(crate) fn people(&self) -> usize {
        self.iter().filter(|&(_, &seat)| seat == Seat::Person).count()
    }

    pub(crate) fn friend(&self) -> Option<Mark> {
        self.iter().find(|&(_, &seat)| seat == Seat::Friend).map(|(mark, _)| mark)
    }

    /// The mark of the one person here, who can be called "you".
    pub(crate) fn you(&self) -> Option<Mark> {
        let person = self.iter().find(|&(_, &seat)| seat == Seat::Person);
        person.filter(|_| self.people() == 1).map(|(mark, _)| mark)
    }
}
