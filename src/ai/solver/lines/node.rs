//! A position as a search sees it: the lines that the mover and the other side can still complete.

use super::geometry::Geometry;
use super::sets::LineProgress;
use crate::ai::solver::table::{Key, Question};
use crate::ai::solver::tuning;
use crate::game::board::{Cell, Cells, Position};

/// A position in a search, seen from the mover's side. A sprung trap needs no field: it is a cell
/// that is not open and that blocks both sides' lines.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a, const W: usize> {
    pub(crate) geometry: &'a Geometry<W>,
    pub(crate) mine: LineProgress<W>,
    pub(crate) theirs: LineProgress<W>,
    /// The cells that may yet take a mark.
    pub(crate) open: Cells,
}

impl<'a, const W: usize> Node<'a, W> {
    pub(crate) fn new(geometry: &'a Geometry<W>, position: &Position) -> Self {
        let open = position.playable();
        let side = |own: Cells| {
            let start = LineProgress::new(geometry.all, geometry.rules.line());
            (geometry.rules.cells() - open).iter().fold(start, |side, cell| {
                let lines = geometry.through(cell);
                if own.contains(cell) { side.advanced(lines) } else { side.blocked(lines) }
            })
        };
        let [mine, theirs] =
            [position.mover(), position.mover().other()].map(|m| position.marks(m));
        Node { geometry, mine: side(mine), theirs: side(theirs), open }
    }

    /// Returns the position, seen from the other side, after the mover marks a cell without
    /// winning.
    pub(crate) fn after_mark(&self, cell: Cell) -> Self {
        let lines = self.geometry.through(cell);
        let mine = self.theirs.blocked(lines);
        let theirs = self.mine.advanced(lines);
        Node { mine, theirs, open: self.open - cell.into(), ..*self }
    }

    /// Returns the position, seen from the other side, after the mover springs the trap at `cell`.
    pub(crate) fn after_spring(&self, cell: Cell) -> Self {
        let lines = self.geometry.through(cell);
        let mine = self.theirs.blocked(lines);
        let theirs = self.mine.blocked(lines);
        Node { mine, theirs, open: self.open - cell.into(), ..*self }
    }

    /// Returns the position, seen from the other side, after the mover loses the turn.
    pub(crate) fn after_pass(&self) -> Self {
        Node { mine: self.theirs, theirs: self.mine, ..*self }
    }

    /// Tells whether five or more in a row are needed, and no live line has more than one mark. A
    /// forced win is then unlikely.
    pub(crate) fn is_calm(&self) -> bool {
        let line = self.geometry.rules.line();
        let has_begun =
            |side: LineProgress<W>| (1..line - 1).any(|marks| !side.needing(marks).is_empty());
        line >= tuning::LONG_LINE && !has_begun(self.mine) && !has_begun(self.theirs)
    }

    /// Returns the number of cells that a hidden trap could be under.
    pub(crate) fn placements(&self) -> i32 {
        self.open.len() as i32
    }

    /// Returns a table key for this position as it stands, without applying symmetries. A dead
    /// cell, which is on no live line, cannot affect the result, so the key leaves it out.
    pub(crate) fn oriented_key(&self, question: u8) -> Key {
        let mine = self.geometry.cover(self.mine.live);
        let theirs = self.geometry.cover(self.theirs.live);
        let open = self.open & (mine | theirs);
        Key { cells: (mine | open, theirs | open), question }
    }

    /// Returns a table key that all symmetric positions share, so the stored answer must not name a
    /// cell. The key leaves out cells that are on no completable line. A hidden trap could still be
    /// under those cells, so [`Question::Odds`] includes the number of open cells.
    pub(crate) fn key(&self, question: Question) -> Key {
        let Key { cells, question } = self.oriented_key(question.tag());
        let (cells, _) = self.geometry.symmetries.least(cells);
        Key { cells, question }
    }

    /// Returns the open cells that are on a live line of either side.
    pub(crate) fn live_cells(&self) -> Cells {
        self.geometry.cover(self.mine.live | self.theirs.live) & self.open
    }
}
