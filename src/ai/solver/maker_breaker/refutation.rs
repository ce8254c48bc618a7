//! Reuses Breaker's winning reply to one of Maker's moves against Maker's other moves. A reply that
//! left a pairing strategy once usually does so again, with a few pairs changed. The pairing is
//! repaired and checked for each move, so the result is still a proof.

use super::game::MakerBreaker;
use super::pairing::PairSearch;
use crate::ai::solver::pairs::Pairing;
use crate::ai::solver::verdict::Verdict;
use crate::game::board::Cell;

pub(super) struct Refutation<'a, const W: usize> {
    reply: Cell,
    pairs: PairSearch<'a, W>,
}

impl<'a, const W: usize> Refutation<'a, W> {
    /// Prepares to try `reply` against each of Maker's moves in `game`. The reply and the pairs may
    /// come from any other game.
    pub(super) fn new(game: &MakerBreaker<'a, W>, reply: Cell, pairing: &Pairing) -> Option<Self> {
        if !game.open.contains(reply) {
            return None;
        }
        Some(Refutation { reply, pairs: PairSearch::new(&game.after_block(reply), pairing)? })
    }

    /// Tries the stored reply against Maker's move at this cell. If pairs of cells then block every
    /// line that is left, it returns a win for Breaker.
    pub(super) fn applied_to(&mut self, marked: Cell) -> Option<Verdict> {
        if marked == self.reply {
            return None;
        }
        Some(Verdict::for_breaker(self.pairs.mend_after_mark(marked)? | self.reply.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Record;
    use crate::ai::solver::lines::{Geometry, Node};

    #[test]
    fn a_reply_from_another_game_is_used_only_if_its_cell_is_open() {
        let position = *"6x6 5-in-a-row 15 1".parse::<Record>().unwrap().position();
        let geometry = Geometry::<1>::new(position.rules());
        let root = Node::new(&geometry, &position);
        let game = MakerBreaker::new(&root, root.mine);
        let is_used = |spot| {
            let reply = position.rules().cell(spot).unwrap();
            Refutation::new(&game, reply, &Pairing::default()).is_some()
        };
        assert_eq!([15, 1, 22].map(is_used), [false, false, true]);
    }
}
