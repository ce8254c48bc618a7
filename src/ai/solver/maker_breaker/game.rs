//! A position of the Maker–Breaker game, and the rules that prune it.
//!
//! The Maker–Breaker game has no trap. Its pruning rules affect the real game only through the
//! bound that a win for Breaker gives, so they are sound even while the trap is hidden.

use crate::ai::solver::lines::symmetry::Symmetry;
use crate::ai::solver::lines::{Geometry, LineProgress, Lines, Node};
use crate::ai::solver::table::Key;
use crate::ai::solver::tuning;
use crate::game::board::{Cell, Cells};

/// A position of the Maker–Breaker game: Maker's lines, and the open cells.
#[derive(Clone, Copy)]
pub(crate) struct MakerBreaker<'a, const W: usize> {
    pub(crate) geometry: &'a Geometry<W>,
    pub(crate) side: LineProgress<W>,
    pub(crate) open: Cells,
    /// The number of moves that Maker has made since the search began.
    pub(super) depth: u8,
}

impl<'a, const W: usize> MakerBreaker<'a, W> {
    /// The Erdős–Selfridge potential of a completed line.
    pub(crate) const FULL_POTENTIAL: u32 = 1 << 8;

    /// Creates the game in which `side` is Maker, and the other side only blocks.
    pub(crate) fn new(node: &Node<'a, W>, side: LineProgress<W>) -> Self {
        MakerBreaker { geometry: node.geometry, side, open: node.open, depth: 0 }
    }

    pub(crate) fn after_mark(&self, cell: Cell) -> Self {
        let side = self.side.advanced(self.geometry.through(cell));
        MakerBreaker { side, open: self.open - cell.into(), depth: self.depth + 1, ..*self }
    }

    pub(crate) fn after_block(&self, cell: Cell) -> Self {
        let side = self.side.blocked(self.geometry.through(cell));
        MakerBreaker { side, open: self.open - cell.into(), ..*self }
    }

    /// Returns a table key that all symmetric games share, and the symmetry that maps this game to
    /// the key's orientation.
    ///
    /// The key need not list the live (unblocked) lines, only the cells that they cover. Any other
    /// line within those cells needs all the open cells of some live line, so it cannot change the
    /// result.
    pub(crate) fn key(&self, is_makers_turn: bool) -> (Key, Symmetry) {
        let cover = self.geometry.cover(self.side.live);
        let (cells, symmetry) = self.geometry.symmetries.least((cover, self.open));
        (Key { cells, question: 1 + u8::from(is_makers_turn) }, symmetry)
    }

    /// Tells whether so few cells are open that careful move ordering, or dividing the work among
    /// threads, would cost more time than it saves.
    pub(super) fn is_small(&self) -> bool {
        self.open.len() <= tuning::FULL_SEARCH_CELLS
    }

    pub(super) fn wins(&self) -> Cells {
        self.geometry.gaps(&self.side, 1, self.open)
    }

    /// Returns the Erdős–Selfridge potential: the total weight of the live lines, where each
    /// missing mark halves a line's weight.
    ///
    /// By taking the heaviest cell, Breaker removes as much as Maker can then add. So with Breaker
    /// to move, a total below `FULL_POTENTIAL` means that Maker never completes a line. One move by
    /// Maker at most doubles the total.
    pub(crate) fn potential(&self) -> u32 {
        let weight = |needs: u8| self.side.needing(needs).len() * (Self::FULL_POTENTIAL >> needs);
        (1..=self.geometry.rules.line()).map(weight).sum()
    }

    /// Removes the dominated lines. Line A is dominated by line B if A needs every cell that B
    /// needs and more, so Maker cannot complete A before B. That happens when Maker has a mark just
    /// beyond one end of A, and no mark on the cell at A's other end.
    pub(crate) fn without_dominated_lines(&self) -> Self {
        let marks = self.geometry.cover(self.side.live) - self.open;
        MakerBreaker { side: self.side.blocked(self.geometry.flanked(marks)), ..*self }
    }

    /// Removes the lines that Breaker can block at no cost. If two open cells are on exactly the
    /// same unblocked lines (a "private pair"), Breaker answers either cell with the other.
    /// Removing lines can create new pairs, so the step is repeated.
    ///
    /// Also returns the cells of those pairs, and the cells that are on several lines.
    pub(crate) fn without_private_pairs(mut self) -> (Self, Cells, Cells) {
        let mut pairs = Cells::NONE;
        loop {
            let (cover, crossings) = self.geometry.cover_and_crossings(self.side.live);
            let private = (self.open & cover) - crossings;
            let struck = if private.has_several() {
                let (_, holding_a_pair) = self.geometry.holding(private);
                self.side.live & holding_a_pair
            } else {
                Lines::NONE
            };
            if !struck.is_empty() {
                for cells in struck.iter().map(|line| self.geometry.cells_on(line) & private) {
                    pairs = pairs | (cells - cells.without_first().without_first());
                }
                self.side = self.side.blocked(struck);
            } else if let Some((twins, lines)) = self.twins(crossings) {
                pairs = pairs | twins;
                self.side = self.side.blocked(lines);
            } else {
                return (MakerBreaker { open: self.open & cover, ..self }, pairs, crossings);
            }
        }
    }

    /// Finds two open cells among `crossings` that are on exactly the same live lines, and returns
    /// the cells and the lines.
    fn twins(&self, crossings: Cells) -> Option<(Cells, Lines<W>)> {
        // Lines of different directions share one cell at most.
        let cells = (crossings & self.open) - self.geometry.junctions(self.side.live);
        let lines_at = |cell: Cell| self.side.live & self.geometry.through(cell);
        cells.iter().find_map(|cell| {
            let lines = lines_at(cell);
            let others = (self.geometry.cells_on(lines.first()?) & cells) - cell.into();
            let twin = others.iter().find(|&other| lines_at(other) == lines)?;
            Some((Cells::from(cell) | twin.into(), lines))
        })
    }

    /// Finds a threat that costs Maker nothing. If a line lacks two cells and one of them is on no
    /// other line, Maker can take the other cell. Breaker then has to block on a cell that is of no
    /// further use.
    pub(super) fn free_threat(&self, crossings: Cells) -> Option<Cell> {
        let mut gaps =
            self.side.needing(2).iter().map(|line| self.geometry.cells_on(line) & self.open);
        (gaps.find(|&gaps| !(gaps - crossings).is_empty())? & crossings).first()
    }

    /// Returns the cells that `cell` does not dominate. Cell A dominates cell B if every unblocked
    /// line through B also runs through A, which makes A at least as good a move for both sides.
    pub(super) fn undominated(&self, cell: Cell) -> Cells {
        self.geometry.cover(self.side.live & !self.geometry.through(cell))
    }
}
