//! A position of the Maker–Breaker game, and the rules that prune it.
//!
//! That game has no trap. These rules reach the real one only through the bound that a win for
//! Breaker gives, which is why they may be used while the trap is hidden.

use crate::ai::solver::lines::symmetry::Symmetry;
use crate::ai::solver::lines::{Geometry, Lines, Node, Side};
use crate::ai::solver::table::Key;
use crate::ai::solver::tuning;
use crate::game::board::{Cell, Cells};

/// Maker's lines, and the open cells.
#[derive(Clone, Copy)]
pub(crate) struct MakerBreaker<'a, const W: usize> {
    pub(crate) geometry: &'a Geometry<W>,
    pub(crate) side: Side<W>,
    pub(crate) open: Cells,
    /// How many moves Maker has made since the search began.
    pub(super) depth: u8,
}

impl<'a, const W: usize> MakerBreaker<'a, W> {
    /// The potential of a finished line.
    pub(crate) const FULL_POTENTIAL: u32 = 1 << 8;

    /// The game in which only `side` wants a line.
    pub(crate) fn new(node: &Node<'a, W>, side: Side<W>) -> Self {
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

    /// One key for all the images of a game, and the symmetry that turns the game into it.
    ///
    /// A line that lies within the cells that the live lines cover is live, or else dominated by a
    /// live one. So the key need not list the lines.
    pub(crate) fn key(&self, is_makers_turn: bool) -> (Key, Symmetry) {
        let cover = self.geometry.cover(self.side.live);
        let (cells, symmetry) = self.geometry.symmetries.least((cover, self.open));
        (Key { cells, question: 1 + u8::from(is_makers_turn) }, symmetry)
    }

    /// Whether its proof is too short to repay a careful order of moves, or sharing among threads.
    pub(super) fn is_small(&self) -> bool {
        self.open.len() <= tuning::FULL_SEARCH_CELLS
    }

    pub(super) fn wins(&self) -> Cells {
        self.geometry.gaps(&self.side, 1, self.open)
    }

    /// Potential (Erdős and Selfridge): each mark that a line needs halves its weight. By taking
    /// the heaviest cell Breaker removes as much as Maker can then add, so a total below that of a
    /// finished line never gets there. One move by Maker at most doubles it.
    pub(crate) fn potential(&self) -> u32 {
        let weight = |needs: u8| self.side.needing(needs).len() * (Self::FULL_POTENTIAL >> needs);
        (1..=self.geometry.rules.line()).map(weight).sum()
    }

    /// Dominated lines: if one line needs all the cells that another does and more, Maker cannot
    /// finish it first, so it is struck off. That is so when Maker has a mark just beyond one of
    /// its ends, and none on the other end.
    pub(crate) fn without_dominated_lines(&self) -> Self {
        let marks = self.geometry.cover(self.side.live) - self.open;
        MakerBreaker { side: self.side.blocked(self.geometry.flanked(marks)), ..*self }
    }

    /// Private pairs: if two open cells are on just the same live lines, Breaker answers either
    /// with the other at no cost, so those lines are struck off. That can leave new pairs.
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

    /// Two open cells among `crossings` that are on just the same live lines, and those lines.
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

    /// Free threat: a line needs two cells, and one is on no other line. Maker loses nothing
    /// by taking the other, since the forced block is then of no further use to Breaker.
    pub(super) fn free_threat(&self, crossings: Cells) -> Option<Cell> {
        let mut gaps =
            self.side.needing(2).iter().map(|line| self.geometry.cells_on(line) & self.open);
        (gaps.find(|&gaps| !(gaps - crossings).is_empty())? & crossings).first()
    }

    /// Dominated cells: if every live line through one cell runs through another too, the other is
    /// at least as good for both sides. These are the cells that `cell` does not dominate.
    pub(super) fn undominated(&self, cell: Cell) -> Cells {
        self.geometry.cover(self.side.live & !self.geometry.through(cell))
    }
}
