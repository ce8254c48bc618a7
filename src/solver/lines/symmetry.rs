//! The eight symmetries to turn or mirror the board. None of them changes a score.

use crate::board::{Cell, Cells, Mark, Position, Rules};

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

/// Symmetric moves: `cells` with every cell that is the same move as one of them, so that one
/// search serves them all. Sound under a hidden trap, which is as likely to be in one place as in
/// its image.
pub(crate) fn alike(position: &Position, cells: Cells) -> Cells {
    let turned = |symmetry: usize, cells: Cells| -> Cells {
        cells.iter().map(|cell| images(position.rules(), cell)[symmetry]).collect()
    };
    let parts = [position.marks(Mark::X), position.marks(Mark::O), position.playable()];
    let symmetries = (0..SYMMETRIES)
        .filter(|&symmetry| parts.iter().all(|&part| turned(symmetry, part) == part));
    symmetries.fold(Cells::NONE, |all, symmetry| all | turned(symmetry, cells))
}

/// Transforms whole sets of cells at once, by looking up the images of each byte.
pub(crate) struct Symmetries(Vec<[[u32; SYMMETRIES]; 256]>);

impl Symmetries {
    /// Larger boards are seldom symmetric for long, so they are left as they are.
    const LARGEST: u8 = 5;

    pub(crate) fn new(rules: Rules) -> Symmetries {
        let cells = if rules.size() <= Symmetries::LARGEST { rules.cell_count() } else { 0 };
        let mut bytes = vec![[[0; SYMMETRIES]; 256]; cells.div_ceil(8).into()];
        for cell in (0..cells).map(Cell::from_index) {
            let images = images(rules, cell);
            let bit = 1 << (cell.index() % 8);
            let turned = &mut bytes[cell.index() / 8];
            for lower in 0..bit {
                turned[bit + lower] = std::array::from_fn(|symmetry| {
                    turned[lower][symmetry] | 1 << images[symmetry].index()
                });
            }
        }
        Symmetries(bytes)
    }

    /// The least of the eight images of two sets, which is the same whichever of them is given.
    pub(crate) fn least(&self, first: Cells, second: Cells) -> (Cells, Cells) {
        if self.0.is_empty() {
            return (first, second);
        }
        let [firsts, seconds] = [first, second].map(|cells| {
            self.0.iter().zip(cells.0.to_le_bytes()).fold(
                [0; SYMMETRIES],
                |all: [u32; SYMMETRIES], (turned, byte)| {
                    std::array::from_fn(|symmetry| {
                        all[symmetry] | turned[usize::from(byte)][symmetry]
                    })
                },
            )
        });
        let both =
            |symmetry: usize| u64::from(firsts[symmetry]) << 32 | u64::from(seconds[symmetry]);
        let least = (0..SYMMETRIES).map(both).fold(u64::MAX, u64::min);
        (Cells(least >> 32), Cells(least & u64::from(u32::MAX)))
    }
}
