//! Look-up tables for the board's symmetries, with which a search rotates and mirrors positions
//! quickly.

use super::sets::by_byte;
use crate::game::board::symmetry::{SYMMETRIES, images};
use crate::game::board::{Cells, Rules};

/// One of the eight symmetries, identified by its index in the array that `images` returns.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry(usize);

impl Symmetry {
    /// Returns the inverse symmetry. The two quarter turns undo each other, and every other
    /// symmetry undoes itself.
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

    /// Returns the canonical form of a pair of sets, and the symmetry that produces it. The
    /// canonical form is the least of the pair's eight images, so all symmetric pairs share it.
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
