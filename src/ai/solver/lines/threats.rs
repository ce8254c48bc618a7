//! Finds immediate wins and forks, which decide a game within a move or two. A fork is a move that
//! threatens two wins at once.

use super::geometry::Geometry;
use super::node::Node;
use super::sets::LineProgress;
use crate::game::board::{Cell, Cells};

impl<const W: usize> Geometry<W> {
    /// Returns the open cells of the lines on which `side` lacks exactly `marks` marks.
    pub(crate) fn gaps(&self, side: &LineProgress<W>, marks: u8, open: Cells) -> Cells {
        self.cover(side.needing(marks)) & open
    }

    /// Returns each cell where `side` would threaten two wins at once, with the winning cells.
    pub(crate) fn forks(
        &self,
        side: &LineProgress<W>,
        open: Cells,
    ) -> impl Iterator<Item = (Cell, Cells)> {
        let lines = side.needing(2);
        let crossings =
            if lines.is_empty() { Cells::NONE } else { self.cover_and_crossings(lines).1 };
        // Two overlapping lines can lack the same two cells, and then they make only one threat.
        (crossings & open).iter().filter_map(move |cell| {
            let wins = (self.cover(lines & self.through(cell)) & open) - cell.into();
            wins.has_several().then_some((cell, wins))
        })
    }

    /// Returns the cells where a single block would stop all of `side`'s forks, and the cells that
    /// those forks use. If `side` has no fork, the first set is every open cell.
    pub(crate) fn spoilers(&self, side: &LineProgress<W>, open: Cells) -> (Cells, Cells) {
        self.forks(side, open).fold((open, Cells::NONE), |(spoilers, forks), (cell, wins)| {
            let just_two = !wins.without_first().has_several();
            (
                spoilers & if just_two { wins | cell.into() } else { cell.into() },
                forks | wins | cell.into(),
            )
        })
    }
}

impl<const W: usize> Node<'_, W> {
    pub(crate) fn gaps(&self, side: &LineProgress<W>, marks: u8) -> Cells {
        self.geometry.gaps(side, marks, self.open)
    }

    /// Tells whether marking this cell would let the mover fork on its next move.
    pub(crate) fn prepares_fork(&self, cell: Cell) -> bool {
        let side = self.mine.advanced(self.geometry.through(cell));
        self.geometry.forks(&side, self.open - cell.into()).next().is_some()
    }

    /// Returns the cells where a side would complete a line.
    pub(crate) fn wins(&self, side: &LineProgress<W>) -> Cells {
        self.geometry.gaps(side, 1, self.open)
    }

    /// Returns the cells where the mover would threaten to win.
    pub(crate) fn threats(&self) -> Cells {
        self.geometry.gaps(&self.mine, 2, self.open)
    }

    pub(crate) fn can_win_at_once(&self) -> bool {
        !self.mine.needing(1).is_empty()
    }

    pub(crate) fn can_fork(&self) -> bool {
        self.geometry.forks(&self.mine, self.open).next().is_some()
    }

    /// Returns the moves that do not let the other side fork at once: each either stops every fork,
    /// or makes a threat that has to be answered first.
    pub(crate) fn answers_to_forks(&self) -> Cells {
        let (spoilers, _) = self.geometry.spoilers(&self.theirs, self.open);
        if spoilers == self.open { spoilers } else { spoilers | self.threats() }
    }
}
