//! The eight symmetries that turn or mirror the board. None of them changes a score.

use super::sets::by_byte;
use crate::game::board::{Cell, Cells, Mark, Position, Rules};

const SYMMETRIES: usize = 8;

/// A cell's images under the eight symmetries. The first is the cell itself.
fn images(rules: Rules, cell: Cell) -> [Cell; SYMMETRIES] {
    let (row, column) = rules.row_and_column(cell);
    let mirrored = |index: u8, mirror: bool| if mirror { rules.size() - 1 - index } else { index };
    std::array::from_fn(|symmetry| {
        let row = mirrored(row, symmetry & 1 != 0);
        let column = mirrored(column, symmetry & 2 != 0);
        if symmetry & 4 == 0 { rules.cell_at(row, column) } else { rules.cell_at(column, row) }
    })
}

fn turned(rules: Rules, symmetry: usize, cells: Cells) -> Cells {
    cells.iter().map(|cell| images(rules, cell)[symmetry]).collect()
}

/// Symmetric moves: `cells` with every cell that is the same move as one of them, so that one
/// search serves them all. Sound under a hidden trap, which is as likely to be in one place as in
/// its image.
pub(crate) fn alike(position: &Position, cells: Cells) -> Cells {
    let rules = position.rules();
    let parts = [position.marks(Mark::X), position.marks(Mark::O), position.playable()];
    let symmetries = (0..SYMMETRIES)
        .filter(|&symmetry| parts.iter().all(|&part| turned(rules, symmetry, part) == part));
    symmetries.fold(Cells::NONE, |all, symmetry| all | turned(rules, symmetry, cells))
}

/// The least of the eight images of some sets, which is the same whichever of them is given.
#[cfg(feature = "program")]
pub(crate) fn least_image<const N: usize>(rules: Rules, parts: [Cells; N]) -> [Cells; N] {
    let all = (0..SYMMETRIES).map(|symmetry| parts.map(|part| turned(rules, symmetry, part)));
    all.min().unwrap_or(parts)
}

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
