//! A position of the one-sided game, and the rules that prune it.
//!
//! That game has no trap. These rules reach the real one only through the blockade, which is why
//! they may be used while the trap is hidden.

use super::geometry::Geometry;
use super::lines::{Lines, Side};
use super::order::{BLOCKING, Moves};
use super::table::{Key, Question};
use crate::board::{Cell, Cells};

/// The attacker's lines, and the cells that are left to fight over.
#[derive(Clone, Copy)]
pub(super) struct Attack<'a, const W: usize> {
    pub(super) geometry: &'a Geometry<W>,
    pub(super) side: Side<W>,
    pub(super) open: Cells,
}

impl<const W: usize> Attack<'_, W> {
    /// The potential of a finished line.
    pub(super) const FULL_POTENTIAL: u32 = 1 << 8;

    pub(super) fn after_mark(&self, cell: Cell) -> Self {
        let side = self.side.advanced(self.geometry.through(cell));
        Attack { side, open: self.open - cell.into(), ..*self }
    }

    pub(super) fn after_block(&self, cell: Cell) -> Self {
        let side = self.side.blocked(self.geometry.through(cell));
        Attack { side, open: self.open - cell.into(), ..*self }
    }

    /// A line is live just if it lies within the cover, so the key need not list the lines.
    pub(super) fn key(&self, question: Question) -> Key {
        self.geometry.key(self.geometry.cover(self.side.live), self.open, question)
    }

    /// Potential (Erdős and Selfridge): each mark that a line needs halves its weight. A defender
    /// who takes the heaviest cell removes as much as the attacker can then add, so a total below
    /// that of a finished line never gets there. One move by the attacker at most doubles it.
    pub(super) fn potential(&self) -> u32 {
        let weight = |needs: u8| self.side.needing(needs).len() * (Self::FULL_POTENTIAL >> needs);
        (1..=self.geometry.rules.line()).map(weight).sum()
    }

    /// Private pairs: if two open cells are on one live line and no other, the defender answers
    /// either with the other at no cost, so the line is struck off. That can leave new pairs.
    pub(super) fn without_private_pairs(mut self) -> Self {
        loop {
            let live = self.side.live;
            let (cover, crossings) = self.geometry.cover_and_crossings(live);
            for line in live.iter() {
                if (self.geometry.cells_on(line) & (self.open - crossings)).has_several() {
                    self.side = self.side.blocked(Lines::only(line));
                }
            }
            if self.side.live == live {
                return Attack { open: self.open & cover, ..self };
            }
        }
    }

    /// Pairing: if every line holds one of a set of separate pairs, the defender answers each cell
    /// with its partner and blocks them all. The pairs are picked greedily, so some sets are missed.
    /// No line may be one mark short.
    pub(super) fn has_pairing(&self) -> bool {
        let (mut unpaired, mut free) = (self.side.live, self.open);
        for needs in 2..=self.geometry.rules.line() {
            while let Some(line) = (self.side.needing(needs) & unpaired).iter().next() {
                let lines = |cell: Cell| self.geometry.through(cell) & unpaired;
                let cells = self.geometry.cells_on(line) & free;
                // The pair should use up as little as it can of the lines that it does not serve.
                let Some(one) = cells.iter().min_by_key(|&cell| lines(cell).len()) else {
                    return false;
                };
                let partners = (cells - one.into()).iter();
                let Some(other) = partners.min_by_key(|&c| (lines(c) ^ lines(one)).len()) else {
                    return false;
                };
                free = free - one.into() - other.into();
                unpaired = unpaired & !(lines(one) & lines(other));
            }
        }
        true
    }

    /// Those of `cells` that are worth trying, best first.
    ///
    /// Dominated cells: if every live line through one cell runs through another too, the other is
    /// at least as good for both sides.
    pub(super) fn moves(&self, mut cells: Cells) -> Moves {
        for cell in cells.iter() {
            let lines = (self.side.live & self.geometry.through(cell)).iter();
            if lines.fold(cells, |on_all, line| on_all & self.geometry.cells_on(line)).has_several()
            {
                cells = cells - cell.into();
            }
        }
        Moves::new(self.geometry, &[self.side], &BLOCKING, cells)
    }
}
