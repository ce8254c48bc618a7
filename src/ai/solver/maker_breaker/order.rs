//! The order of moves in the Maker–Breaker game. It changes only the speed, but by a great deal.

use super::game::MakerBreaker;
use crate::ai::solver::lines::{Congestion, LineWeights, Moves};
use crate::game::board::{Cell, Cells};

/// Maker cannot lose to a line, so the number of lines counts for more than in the real game.
const MAKER_WEIGHTS: LineWeights = [81, 54, 36, 24, 16, 11, 7, 5];
/// Breaker has to block every line, so those with few marks count for more still.
const BREAKER_WEIGHTS: LineWeights = [57, 44, 34, 26, 19, 14, 10, 7];
/// How many of Breaker's heaviest cells are weighed again, by the congestion that they leave.
const SHORTLIST: usize = 14;
/// What a unit of that congestion costs.
const CONGESTION_COST: i32 = 5;
/// What a reply gains on top for each line that it blocks, by the marks that the line needs, from
/// two to five. They were fitted to the sizes of proofs of random positions.
const LINE_GAINS: [i32; 4] = [250, 80, 9, -36];

impl<const W: usize> MakerBreaker<'_, W> {
    /// Maker's moves.
    pub(crate) fn marks(&self) -> Moves {
        Moves::new(self.geometry, &[(self.side, &MAKER_WEIGHTS)], self.open)
    }

    /// Breaker's moves among `cells`, those that come nearest to a pairing first.
    pub(crate) fn replies(&self, cells: Cells) -> Moves {
        let moves = Moves::new(self.geometry, &[(self.side, &BREAKER_WEIGHTS)], cells);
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
