//! The symmetries of the board as tables, for a search that turns many positions.

use super::sets::by_byte;
use crate::game::board::symmetry::{SYMMETRIES, images};
use crate::game::board::{Cells, Rules};

/// One symmetry, by its place among a cell's `images`.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry(usize);

impl Symmetry {
    /// The two quarter turns undo each other. Every other symmetry undoes itself.
    pub(crate) fn inverse(self) -> Symmetry {
        const ANTICLOCKWISE: usize = 6;
        const CLOCKWISE: usize = 5;
        Symmetry(match self.0 {
            CLOCKWISE => ANTICLOCKWISE,
            ANTICLOCKWISE => CLOCKWISE,
            other => other,
        })
    }
}

/// Transforms whole sets of cells at once, by looking up the images of each byte.
pub(crate) struct Symmetries(Vec<[[u64; SYMMETRIES]; 256]>);

impl Symmetries {
    pub(crate) fn new(rules: Rules) -> Symmetries {
        let images: Vec<_> = rules.cells().iter().map(|cell| images(rules, cell)).collect();
        Symmetries(by_byte(&images, [0; SYMMETRIES], |all, images| {
            std::array::from_fn(|symmetry| all[symmetry] | 1 << images[symmetry].index())
        }))
    }

    pub(crate) fn image(&self, symmetry: Symmetry, cells: Cells) -> Cells {
        let parts = self.0.iter().zip(cells.0.to_le_bytes());
        Cells(parts.fold(0, |all, (turned, byte)| all | turned[usize::from(byte)][symmetry.0]))
    }

    /// The least of the eight images of two sets, which is the same whichever of them is given, and
    /// the symmetry that makes it.
    pub(crate) fn least(&self, (first, second): (Cells, Cells)) -> ((Cells, Cells), Symmetry) {
        let firsts = self.all_images(first);
        let seconds = self.all_images(second);
        let both = |&at: &usize| u128::from(firsts[at]) << u64::BITS | u128::from(seconds[at]);
        let least = (0..SYMMETRIES).min_by_key(both).unwrap_or(0);
        ((Cells(firsts[least]), Cells(seconds[least])), Symmetry(least))
    }

    fn all_images(&self, cells: Cells) -> [u64; SYMMETRIES] {
        let parts = self.0.iter().zip(cells.0.to_le_bytes());
        parts.fold([0; SYMMETRIES], |all, (turned, byte)| {
            std::array::from_fn(|symmetry| all[symmetry] | turned[usize::from(byte)][symmetry])
        })
    }
}
