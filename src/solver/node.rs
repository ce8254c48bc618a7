//! A position as the search sees it: from the mover's side, by the lines that are left.

use super::attack::Attack;
use super::geometry::Geometry;
use super::lines::Side;
use super::table::{Key, Question};
use crate::board::{Cell, Cells, Position};

/// A sprung trap is not kept: it is a cell that is not open and that blocks both sides.
#[derive(Clone, Copy)]
pub(super) struct Node<'a, const W: usize> {
    pub(super) geometry: &'a Geometry<W>,
    pub(super) mine: Side<W>,
    pub(super) theirs: Side<W>,
    /// The cells that may yet take a mark.
    pub(super) open: Cells,
}

impl<'a, const W: usize> Node<'a, W> {
    pub(super) fn new(geometry: &'a Geometry<W>, position: &Position) -> Self {
        let open = position.playable();
        let side = |own: Cells| {
            let start = Side::new(geometry.all, geometry.rules.line());
            (geometry.rules.cells() - open).iter().fold(start, |side, cell| {
                let lines = geometry.through(cell);
                if own.contains(cell) { side.advanced(lines) } else { side.blocked(lines) }
            })
        };
        let [mine, theirs] =
            [position.mover(), position.mover().other()].map(|m| position.marks(m));
        Node { geometry, mine: side(mine), theirs: side(theirs), open }
    }

    /// The other side's view, after the mover marks a cell without winning.
    pub(super) fn after_mark(&self, cell: Cell) -> Self {
        let lines = self.geometry.through(cell);
        let (mine, theirs) = (self.theirs.blocked(lines), self.mine.advanced(lines));
        Node { mine, theirs, open: self.open - cell.into(), ..*self }
    }

    /// The other side's view, after the mover finds the trap under a cell.
    pub(super) fn after_spring(&self, cell: Cell) -> Self {
        let lines = self.geometry.through(cell);
        let (mine, theirs) = (self.theirs.blocked(lines), self.mine.blocked(lines));
        Node { mine, theirs, open: self.open - cell.into(), ..*self }
    }

    /// The other side's view, after the mover loses the turn.
    pub(super) fn after_pass(&self) -> Self {
        Node { mine: self.theirs, theirs: self.mine, ..*self }
    }

    /// The places that a hidden trap could be.
    pub(super) fn placements(&self) -> i32 {
        self.open.len() as i32
    }

    /// Dead cells: one that is on no live line cannot matter, so the key leaves it out. Under a
    /// hidden trap the number of them still does, and the question carries that.
    pub(super) fn key(&self, question: Question) -> Key {
        let (mine, theirs) =
            (self.geometry.cover(self.mine.live), self.geometry.cover(self.theirs.live));
        let open = self.open & (mine | theirs);
        self.geometry.key(mine | open, theirs | open, question)
    }

    /// The one-sided game in which only `side` wants a line.
    pub(super) fn attack(&self, side: Side<W>) -> Attack<'a, W> {
        Attack { geometry: self.geometry, side, open: self.open }
    }
}
