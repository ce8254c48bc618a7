//! The eight ways to turn or mirror the board. None of them changes a score.

use crate::cell::{Cell, Cells};
use crate::mark::Mark;
use crate::position::Position;
use crate::rules::Rules;

/// Where each of the eight takes a cell. The first leaves it in place.
pub(super) fn images(rules: Rules, cell: Cell) -> [Cell; 8] {
    let (row, column) = rules.row_and_column(cell);
    let mirrored = |index: u8, mirror: bool| if mirror { rules.size() - 1 - index } else { index };
    std::array::from_fn(|way| {
        let (row, column) = (mirrored(row, way & 1 != 0), mirrored(column, way & 2 != 0));
        if way & 4 == 0 { rules.cell_at(row, column) } else { rules.cell_at(column, row) }
    })
}

/// Symmetric moves: the first cell that is the same move as this one, so that one search serves
/// them all. Sound under a hidden trap, which is as likely to be in one place as in its image.
pub(super) fn representative(position: &Position, cell: Cell) -> Cell {
    let rules = position.rules();
    let keeps =
        |way: usize, cells: Cells| cells.iter().all(|c| cells.contains(images(rules, c)[way]));
    let parts = [position.marks(Mark::X), position.marks(Mark::O), position.playable()];
    let ways = (0..8).filter(|&way| parts.iter().all(|&cells| keeps(way, cells)));
    ways.map(|way| images(rules, cell)[way]).min().unwrap_or(cell)
}
