//! The order in which moves are tried. It changes the speed, never the answer.

use super::geometry::Geometry;
use super::lines::Side;
use crate::board::{Cell, Cells};

/// What a live line adds to its cells, by the marks that it needs, from one to eight.
pub(super) type LineWeights = [u16; 8];

/// In the real game a threat is urgent, since the other side is racing too.
pub(super) const RACING: LineWeights = [243, 81, 27, 9, 3, 1, 1, 1];
/// In the one-sided game there is no hurry, and the number of lines counts for more.
pub(super) const BLOCKING: LineWeights = [81, 54, 36, 24, 16, 11, 7, 5];

/// Cells from the most promising to the least.
pub(super) struct Moves {
    left: Cells,
    weights: [u16; 64],
}

impl Moves {
    /// A cell weighs what the live lines through it do.
    pub(super) fn new<const W: usize>(
        geometry: &Geometry<W>,
        sides: &[Side<W>],
        line_weights: &LineWeights,
        cells: Cells,
    ) -> Moves {
        let mut weights = [0; 64];
        for side in sides {
            for (needs, weight) in (1..=geometry.rules.line()).zip(line_weights) {
                for line in side.needing(needs).iter() {
                    for cell in (geometry.cells_on(line) & cells).iter() {
                        weights[cell.index()] += weight;
                    }
                }
            }
        }
        Moves { left: cells, weights }
    }
}

impl Iterator for Moves {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.left.iter().max_by_key(|cell| self.weights[cell.index()])?;
        self.left = self.left - cell.into();
        Some(cell)
    }
}
