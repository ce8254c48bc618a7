//! The order in which moves are tried. It changes the speed, never the answer.

use super::geometry::Geometry;
use super::lines::Side;
use crate::cell::{Cell, Cells};

/// Cells from the most promising to the least.
pub(super) struct Moves {
    left: Cells,
    weights: [u16; 64],
}

impl Moves {
    /// A cell weighs what its live lines do, and a line weighs more the less it needs.
    pub(super) fn new<const W: usize, const N: usize>(
        geometry: &Geometry<W>,
        sides: [&Side<W>; N],
        cells: Cells,
        first: Option<Cell>,
    ) -> Moves {
        let mut weights = [0; 64];
        for side in sides {
            for needs in 1..=geometry.rules.line() {
                for line in side.needing(needs).iter() {
                    for cell in (geometry.cells_on(line) & cells).iter() {
                        weights[cell.index()] += 1024 >> (2 * needs.min(5));
                    }
                }
            }
        }
        if let Some(cell) = first {
            weights[cell.index()] = u16::MAX;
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
