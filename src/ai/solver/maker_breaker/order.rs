//! Move ordering for the Maker–Breaker game. It affects only the speed, but by a great deal.

use super::game::MakerBreaker;
use crate::ai::solver::lines::{Congestion, LineWeights, MovePicker};
use crate::game::board::{Cell, Cells};

/// The line weights for ordering Maker's moves. Breaker cannot win by completing a line, so the
/// number of lines through a cell matters more than in the real game.
const MAKER_WEIGHTS: LineWeights = [81, 54, 36, 24, 16, 11, 7, 5];
/// The line weights for ordering Breaker's moves. Breaker has to block every line, so lines with
/// few marks matter even more than they do to Maker.
const BREAKER_WEIGHTS: LineWeights = [57, 44, 34, 26, 19, 14, 10, 7];
/// The number of Breaker's top moves that are reordered by how much Maker's remaining lines overlap
/// (see [`Congestion`]).
const SHORTLIST: usize = 14;
/// The move-ordering penalty for each unit of overlap among the lines that Breaker's move leaves
/// unblocked (see [`Congestion`]).
const CONGESTION_COST: i32 = 5;
/// The bonus that Breaker's move gets for each line that it blocks, by the number of marks that the
/// line lacks, from two to five. The values were tuned to make proofs of random positions small.
const LINE_GAINS: [i32; 4] = [250, 80, 9, -36];

impl<const W: usize> MakerBreaker<'_, W> {
    /// Returns Maker's moves, the most promising first.
    pub(crate) fn maker_moves(&self) -> MovePicker {
        MovePicker::new(self.geometry, &[(self.side, &MAKER_WEIGHTS)], self.open)
    }

    /// Returns Breaker's moves among `cells`, starting with the likeliest to leave a pairing.
    pub(crate) fn breaker_moves(&self, cells: Cells) -> MovePicker {
        let moves = MovePicker::new(self.geometry, &[(self.side, &BREAKER_WEIGHTS)], cells);
        if self.is_small() {
            return moves;
        }
        let congestion = Congestion::new(self.geometry, self.side.live, self.open);
        let cost = |cell: Cell| {
            let blocked =
                |needs: u8| (self.side.needing(needs) & self.geometry.through(cell)).len();
            let gain: i32 =
                LINE_GAINS.iter().zip(2..).map(|(gain, needs)| gain * blocked(needs) as i32).sum();
            CONGESTION_COST * i32::from(congestion.after_block(cell)) - gain
        };
        moves.refined(SHORTLIST, cost)
    }
}
