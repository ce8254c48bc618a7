//! Look-up tables for one board: which cells are on which lines.

use super::lines::Lines;
use super::symmetry::Turner;
use super::table::{Key, Question};
use crate::board::{Cell, Cells, Rules};

/// 8×8 with three in a row has the most lines: 168.
pub(super) const WORDS_FOR_ANY_BOARD: usize = 3;

pub(super) struct Geometry<const W: usize> {
    pub(super) rules: Rules,
    pub(super) all: Lines<W>,
    turner: Turner,
    cells_on: Vec<Cells>,
    lines_through: [Lines<W>; 64],
}

impl<const W: usize> Geometry<W> {
    pub(super) fn new(rules: Rules) -> Self {
        let cells_on: Vec<Cells> = rules.lines().collect();
        let (mut all, mut lines_through) = (Lines::NONE, [Lines::NONE; 64]);
        for (line, cells) in cells_on.iter().enumerate() {
            all = all | Lines::only(line);
            for cell in cells.iter() {
                lines_through[cell.index()] = lines_through[cell.index()] | Lines::only(line);
            }
        }
        Geometry { rules, all, turner: Turner::new(rules), cells_on, lines_through }
    }

    /// One key for all the images of a position that two sets of cells describe.
    pub(super) fn key(&self, first: Cells, second: Cells, question: Question) -> Key {
        let (first, second) = self.turner.least(first, second);
        Key::new(first, second, question)
    }

    pub(super) fn through(&self, cell: Cell) -> Lines<W> {
        self.lines_through[cell.index()]
    }

    pub(super) fn cells_on(&self, line: usize) -> Cells {
        self.cells_on[line]
    }

    /// The cells that are on any of `lines`, and those that are on several.
    pub(super) fn cover_and_crossings(&self, lines: Lines<W>) -> (Cells, Cells) {
        lines.iter().fold((Cells::NONE, Cells::NONE), |(cover, crossings), line| {
            (cover | self.cells_on[line], crossings | cover & self.cells_on[line])
        })
    }

    /// Every cell that is on one of `lines`.
    pub(super) fn cover(&self, lines: Lines<W>) -> Cells {
        lines.iter().fold(Cells::NONE, |cells, line| cells | self.cells_on[line])
    }
}
