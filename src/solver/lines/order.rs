//! The order in which moves are tried. In a full search it changes only the speed. In a siege or an
//! estimate it also decides which moves are reached.

use super::{Geometry, Node, Side};
use crate::board::{Cell, Cells};

/// What a live line adds to its cells, by the marks that it needs, from one to eight.
pub(crate) type LineWeights = [u16; 8];

/// In the real game a threat is urgent, since the other side is racing too.
pub(crate) const RACING: LineWeights = [243, 81, 27, 9, 3, 1, 1, 1];
/// In the one-sided game there is no hurry, and the number of lines counts for more.
pub(crate) const BREAKING: LineWeights = [81, 54, 36, 24, 16, 11, 7, 5];
/// Its defender has to stop every line, so the far ones count for more still.
pub(crate) const BLOCKING: LineWeights = [57, 44, 34, 26, 19, 14, 10, 7];

/// Cells from the most promising to the least.
pub(crate) struct Moves {
    left: Cells,
    weights: [u16; 64],
}

impl Moves {
    /// A cell weighs what the live lines through it do, each side's lines times its factor.
    pub(crate) fn new<const W: usize>(
        geometry: &Geometry<W>,
        sides: &[(Side<W>, u16)],
        line_weights: &LineWeights,
        cells: Cells,
    ) -> Moves {
        let mut weights: [u16; 64] = [0; 64];
        for (side, factor) in sides.iter().filter(|_| cells.has_several()) {
            for (needs, weight) in (1..=geometry.rules.line()).zip(line_weights) {
                let lines = side.needing(needs);
                if !lines.is_empty() {
                    let counts: [u8; 64] = geometry.counts(lines);
                    weights = std::array::from_fn(|cell| {
                        weights[cell] + u16::from(counts[cell]) * weight * factor
                    });
                }
            }
        }
        Moves { left: cells, weights }
    }

    pub(crate) fn weight(&self, cell: Cell) -> u16 {
        self.weights[cell.index()]
    }

    /// Drops the moves that are not among `cells`, and tells whether there were any.
    pub(crate) fn keep(&mut self, cells: Cells) -> bool {
        let drops: bool = !(self.left - cells).is_empty();
        self.left = self.left & cells;
        drops
    }
}

impl Iterator for Moves {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let ranked =
            self.left.iter().map(|cell| u32::from(self.weight(cell)) << 8 | cell.index() as u32);
        let cell: Cell = Cell::from_index(ranked.max()? as u8);
        self.left = self.left - cell.into();
        Some(cell)
    }
}

impl<const W: usize> Node<'_, W> {
    /// `cells` by what they are worth to both sides.
    pub(crate) fn ordered(&self, cells: Cells) -> Moves {
        Moves::new(self.geometry, &[(self.mine, 1), (self.theirs, 1)], &RACING, cells)
    }
}
