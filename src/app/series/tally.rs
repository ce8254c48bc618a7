//! The count of wins and draws between the same two players.

use crate::game::board::{Outcome, Sides};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: Sides<u64>,
    pub(crate) draws: u64,
}

impl Tally {
    pub(crate) fn games(self) -> u64 {
        self.wins.x + self.wins.o + self.draws
    }

    pub(super) fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win(mark) => self.wins[mark] += 1,
            Outcome::Draw => self.draws += 1,
        }
    }
}
