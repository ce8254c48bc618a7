//! The one-sided game: an attacker who wants a line, against a defender who only blocks.
//!
//! **Blockade.** If the defender wins that game, the attacker never gets a line in the real one. It
//! holds under a hidden trap, because the trap blocks a line as well as a mark does: the defender's
//! choice blocks either way, and the attacker's can only come to less than a mark.
//!
//! With the defender's own lines left out, far more positions are alike and far more can be pruned,
//! so most draws are proven here. The rules in this file are about the one-sided game, which has no
//! trap, and they reach the real game only through the blockade.

use super::geometry::Geometry;
use super::lines::{Lines, Side};
use super::order::{BLOCKING, Moves};
use super::search::{Proof, Search};
use super::table::Entry;
use crate::cell::{Cell, Cells};

const TAG: u32 = 125;

#[derive(Clone, Copy)]
pub(super) struct Attack<'a, const W: usize> {
    pub(super) geometry: &'a Geometry<W>,
    pub(super) side: Side<W>,
    pub(super) open: Cells,
}

impl<const W: usize> Attack<'_, W> {
    fn marked(&self, cell: Cell) -> Self {
        let side = self.side.advanced(self.geometry.through(cell));
        Attack { side, open: self.open - cell.into(), ..*self }
    }

    fn blocked(&self, cell: Cell) -> Self {
        let side = self.side.blocked(self.geometry.through(cell));
        Attack { side, open: self.open - cell.into(), ..*self }
    }

    fn potential(&self) -> u32 {
        let lengths = 1..=self.geometry.rules.line();
        lengths.map(|needs| self.side.needing(needs).len() << (8 - needs)).sum()
    }

    /// **Pairs.** Two open cells that are on one live line and no other: the defender answers either
    /// with the other, so the line can be struck off. That may leave new pairs.
    fn without_pairs(mut self) -> (Self, Cells) {
        loop {
            let (cover, shared) = self.geometry.cover_and_shared(self.side.live);
            let private = self.open - shared;
            let live = self.side.live;
            for line in live.iter() {
                if (self.geometry.cells_on(line) & private).has_several() {
                    self.side = self.side.blocked(Lines::only(line));
                }
            }
            if self.side.live == live {
                self.open = self.open & cover;
                return (self, cover);
            }
        }
    }

    /// **Pairing.** If every line holds one of a set of separate pairs, the defender answers each
    /// cell with its partner and blocks them all. The pairs are picked greedily, so some are missed.
    fn has_pairing(&self) -> bool {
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

    /// **Dominated cells.** If every live line through one cell runs through another too, the other
    /// is at least as good for both sides.
    fn undominated(&self) -> Cells {
        let mut kept = self.open;
        for cell in self.open.iter() {
            let lines = self.side.live & self.geometry.through(cell);
            let rivals =
                lines.iter().fold(kept, |on_all, line| on_all & self.geometry.cells_on(line));
            if rivals.has_several() {
                kept = kept - cell.into();
            }
        }
        kept
    }
}

impl Search<'_> {
    /// Whether the defender keeps the attacker from a line, with the attacker to move.
    pub(super) fn stops<const W: usize>(&mut self, attack: &Attack<W>) -> Proof<bool> {
        if !attack.side.needing(1).is_empty() {
            return Ok(false);
        }
        let (attack, cover) = attack.without_pairs();
        if attack.potential() < 128 {
            return Ok(true);
        }
        if attack.geometry.forks(&attack.side, attack.open).next().is_some() {
            return Ok(false);
        }
        let key = attack.geometry.key(cover, attack.open, TAG);
        if let Some(entry) = self.table.get(key) {
            return Ok(entry.low == 1);
        }
        self.visit()?;
        let mut stopped = true;
        if !attack.has_pairing() {
            for cell in Moves::new(attack.geometry, &[attack.side], &BLOCKING, attack.undominated())
            {
                stopped = self.blocks(&attack.marked(cell))?;
                if !stopped {
                    break;
                }
            }
        }
        self.table.put(key, Entry { low: stopped.into(), high: 0 });
        Ok(stopped)
    }

    /// The same with the defender to move.
    pub(super) fn blocks<const W: usize>(&mut self, attack: &Attack<W>) -> Proof<bool> {
        let wins = attack.geometry.cover(attack.side.needing(1)) & attack.open;
        if let Some(cell) = wins.first() {
            return Ok(!wins.has_several() && self.stops(&attack.blocked(cell))?);
        }
        let (attack, cover) = attack.without_pairs();
        if attack.potential() < 256 {
            return Ok(true);
        }
        let key = attack.geometry.key(cover, attack.open, TAG - 1);
        if let Some(entry) = self.table.get(key) {
            return Ok(entry.low == 1);
        }
        let mut stopped = false;
        let moves = attack.undominated() & attack.geometry.spoilers(&attack.side, attack.open);
        for cell in Moves::new(attack.geometry, &[attack.side], &BLOCKING, moves) {
            stopped = self.stops(&attack.blocked(cell))?;
            if stopped {
                break;
            }
        }
        self.table.put(key, Entry { low: stopped.into(), high: 0 });
        Ok(stopped)
    }
}
