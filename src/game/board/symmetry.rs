//! The eight symmetries that rotate or mirror the board. None of them changes a score.

use super::{Cell, Cells, Mark, Position, Rules};

pub(crate) const SYMMETRIES: usize = 8;

/// Returns the eight cells that `cell` maps to when the board is rotated or mirrored. The first is
/// `cell` itself.
pub(crate) fn images(rules: Rules, cell: Cell) -> [Cell; SYMMETRIES] {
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

/// Returns `cells` and every move that is symmetric to one of them in this position, so that one
/// search can serve them all. This is sound even with a hidden trap, because symmetric cells are
/// equally likely to hold the trap.
pub(crate) fn alike(position: &Position, cells: Cells) -> Cells {
    let rules = position.rules();
    let parts = [position.marks(Mark::X), position.marks(Mark::O), position.playable()];
    let symmetries = (0..SYMMETRIES)
        .filter(|&symmetry| parts.iter().all(|&part| turned(rules, symmetry, part) == part));
    symmetries.fold(Cells::NONE, |all, symmetry| all | turned(rules, symmetry, cells))
}

/// Returns the canonical form of `parts`: the smallest of its eight rotations and reflections.
/// Inputs that are symmetric to each other give the same result.
pub(crate) fn least_image<const N: usize>(rules: Rules, parts: [Cells; N]) -> [Cells; N] {
    let all = (0..SYMMETRIES).map(|symmetry| parts.map(|part| turned(rules, symmetry, part)));
    all.min().unwrap_or(parts)
}
