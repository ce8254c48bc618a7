//! The eight ways to turn or mirror the board. None of them changes a score.

use crate::board::{Cell, Cells, Mark, Position, Rules};

/// Where each of the eight takes a cell. The first leaves it in place.
fn images(rules: Rules, cell: Cell) -> [Cell; 8] {
    let (row, column) = rules.row_and_column(cell);
    let mirrored = |index: u8, mirror: bool| if mirror { rules.size() - 1 - index } else { index };
    std::array::from_fn(|way| {
        let (row, column) = (mirrored(row, way & 1 != 0), mirrored(column, way & 2 != 0));
        if way & 4 == 0 { rules.cell_at(row, column) } else { rules.cell_at(column, row) }
    })
}

/// Symmetric moves: `cells` with every cell that is the same move as one of them, so that one search
/// serves them all. Sound under a hidden trap, which is as likely to be in one place as in its image.
pub(crate) fn alike(position: &Position, cells: Cells) -> Cells {
    let turned = |way: usize, cells: Cells| -> Cells {
        cells.iter().map(|cell| images(position.rules(), cell)[way]).collect()
    };
    let parts = [position.marks(Mark::X), position.marks(Mark::O), position.playable()];
    let ways = (0..8).filter(|&way| parts.iter().all(|&part| turned(way, part) == part));
    ways.fold(Cells::NONE, |all, way| all | turned(way, cells))
}

/// Turns whole sets of cells at once, by looking up the images of each byte.
pub(crate) struct Turner(Vec<[[u32; 8]; 256]>);

impl Turner {
    /// Larger boards are seldom symmetric for long, so they are left as they are.
    const LARGEST: u8 = 5;

    pub(crate) fn new(rules: Rules) -> Turner {
        let cells = if rules.size() <= Turner::LARGEST { rules.cell_count() } else { 0 };
        let mut bytes = vec![[[0; 8]; 256]; cells.div_ceil(8).into()];
        for cell in (0..cells).map(Cell::from_index) {
            let (images, bit) = (images(rules, cell), 1 << (cell.index() % 8));
            let turned = &mut bytes[cell.index() / 8];
            for lower in 0..bit {
                turned[bit + lower] =
                    std::array::from_fn(|way| turned[lower][way] | 1 << images[way].index());
            }
        }
        Turner(bytes)
    }

    /// The least of the eight images of two sets, which is the same whichever of them is given.
    pub(crate) fn least(&self, first: Cells, second: Cells) -> (Cells, Cells) {
        if self.0.is_empty() {
            return (first, second);
        }
        let [firsts, seconds] = [first, second].map(|cells| {
            self.0.iter().zip(cells.0.to_le_bytes()).fold(
                [0; 8],
                |all: [u32; 8], (turned, byte)| {
                    std::array::from_fn(|way| all[way] | turned[usize::from(byte)][way])
                },
            )
        });
        let both = |way: usize| u64::from(firsts[way]) << 32 | u64::from(seconds[way]);
        let least = (0..8).map(both).fold(u64::MAX, u64::min);
        (Cells(least >> 32), Cells(least & u64::from(u32::MAX)))
    }
}
