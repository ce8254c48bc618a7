//! A position of the one-sided game, and the rules that prune it.
//!
//! That game has no trap. These rules reach the real one only through the blockade, which is why
//! they may be used while the trap is hidden.

use crate::board::{Cell, Cells};
use crate::solver::Key;
use crate::solver::lines::{BLOCKING, BREAKING, Geometry, Lines, Moves, Side};

/// The attacker's lines, and the cells that are left to fight over.
#[derive(Clone, Copy)]
pub(crate) struct Attack<'a, const W: usize> {
    pub(crate) geometry: &'a Geometry<W>,
    pub(crate) side: Side<W>,
    pub(crate) open: Cells,
}

impl<const W: usize> Attack<'_, W> {
    /// The potential of a finished line.
    pub(crate) const FULL_POTENTIAL: u32 = 1 << 8;

    pub(crate) fn after_mark(&self, cell: Cell) -> Self {
        let side = self.side.advanced(self.geometry.through(cell));
        Attack { side, open: self.open - cell.into(), ..*self }
    }

    pub(crate) fn after_block(&self, cell: Cell) -> Self {
        let side = self.side.blocked(self.geometry.through(cell));
        Attack { side, open: self.open - cell.into(), ..*self }
    }

    /// A line is live just if it lies within the cover, so the key need not list the lines.
    pub(super) fn key(&self, is_attackers_turn: bool) -> Key {
        Key {
            cells: (self.geometry.cover(self.side.live), self.open),
            question: 1 + u8::from(is_attackers_turn),
        }
    }

    pub(super) fn wins(&self) -> Cells {
        self.geometry.gaps(&self.side, 1, self.open)
    }

    /// Potential (Erdős and Selfridge): each mark that a line needs halves its weight. A defender
    /// who takes the heaviest cell removes as much as the attacker can then add, so a total below
    /// that of a finished line never gets there. One move by the attacker at most doubles it.
    pub(crate) fn potential(&self) -> u32 {
        let weight = |needs: u8| self.side.needing(needs).len() * (Self::FULL_POTENTIAL >> needs);
        (1..=self.geometry.rules.line()).map(weight).sum()
    }

    /// Private pairs: if two open cells are on one live line and no other, the defender answers
    /// either with the other at no cost, so the line is struck off. That can leave new pairs.
    ///
    /// Also returns the cells of those pairs, and the cells that are on several lines.
    pub(super) fn without_private_pairs(mut self) -> (Self, Cells, Cells) {
        let mut pairs: Cells = Cells::NONE;
        loop {
            let (cover, crossings): (Cells, Cells) =
                self.geometry.cover_and_crossings(self.side.live);
            let private: Cells = (self.open & cover) - crossings;
            let struck: Lines<W> = if private.has_several() {
                self.side.live & !self.geometry.room(private)[0]
            } else {
                Lines::NONE
            };
            if struck.is_empty() {
                return (Attack { open: self.open & cover, ..self }, pairs, crossings);
            }
            for cells in struck.iter().map(|line| self.geometry.cells_on(line) & private) {
                pairs = pairs | (cells - cells.without_first().without_first());
            }
            self.side = self.side.blocked(struck);
        }
    }

    /// Free threat: a line needs two cells, and one is on no other line. The attacker loses nothing
    /// by taking the other, since the forced block is then of no further use to the defender.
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

    pub(super) fn moves(&self, cells: Cells, is_attack: bool) -> Moves {
        let weights = if is_attack { &BREAKING } else { &BLOCKING };
        Moves::new(self.geometry, &[(self.side, 1)], weights, cells)
    }
}
