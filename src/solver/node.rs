//! A position as the search sees it: from the mover's side, by the lines that are left.

use super::blockade::Attack;
use super::geometry::Geometry;
use super::lines::Side;
use super::table::Key;
use crate::cell::{Cell, Cells};
use crate::position::Position;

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

    /// Marks that are on no live line cannot matter, and nor can which dead cells are open. The key
    /// leaves both out, so that positions that differ only in those share an entry.
    pub(super) fn key(&self, tag: u32) -> Key {
        let (mine, theirs) =
            (self.geometry.cover(self.mine.live), self.geometry.cover(self.theirs.live));
        let open = self.open & (mine | theirs);
        self.geometry.key(mine | open, theirs | open, tag)
    }

    pub(super) fn attack(&self, side: Side<W>) -> Attack<'a, W> {
        Attack { geometry: self.geometry, side, open: self.open }
    }
}
