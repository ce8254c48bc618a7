//! Proofs while the trap is hidden.
//!
//! A move's score has two parts. In one placement the cell is the trap, and the game goes on with
//! it known. In all the others the cell is marked, and the trap is still hidden.
//!
//! Every search here asks whether a score reaches a target. It answers with a bound: a lower one if
//! the target is reached, and an upper one if not.

use super::node::Node;
use super::order::{Moves, RACING};
use super::search::{Proof, Search};
use super::table::Entry;
use crate::cell::Cell;

impl Search<'_> {
    /// The exact score for choosing a cell.
    pub(super) fn odds<const W: usize>(&mut self, node: &Node<W>, cell: Cell) -> Proof<i32> {
        let sprung = -self.result(&node.after_spring(cell))?;
        let safe_placements = node.open.len() as i32 - 1;
        if node.wins(&node.mine).contains(cell) {
            return Ok(sprung + safe_placements);
        }
        let child = node.after_mark(cell);
        let (mut low, mut high, mut target) = (-safe_placements, safe_placements, 1);
        while low < high {
            let bound = self.bound(&child, target.clamp(low + 1, high))?;
            if bound >= target.clamp(low + 1, high) {
                low = bound
            } else {
                high = bound
            }
            target = bound;
        }
        Ok(sprung - low)
    }

    fn bound<const W: usize>(&mut self, node: &Node<W>, target: i32) -> Proof<i32> {
        let placements = node.open.len() as i32;
        if placements <= 1 {
            return Ok(0);
        }
        let mut low = if node.theirs.live.is_empty() { 0 } else { -placements };
        let mut high = if node.mine.live.is_empty() { 0 } else { placements };
        let (wins, their_wins) = (node.wins(&node.mine), node.wins(&node.theirs));
        // The score of any move that is left out below.
        let (mut moves, mut top) = (node.open, i32::MIN);
        if !wins.is_empty() {
            low = low.max(placements - 2);
        }
        if !their_wins.is_empty() && target > 2 - placements {
            moves = if their_wins.has_several() { wins } else { wins | their_wins };
            top = 2 - placements;
        }
        if wins.is_empty() && their_wins.is_empty() {
            if node.geometry.forks(&node.mine, node.open).next().is_some() {
                low = low.max(placements - 4);
            }
            if target > 4 - placements && low < target {
                moves = node.answers_to_forks();
                if moves != node.open {
                    top = 4 - placements;
                }
            }
        }
        if moves.is_empty() {
            high = top;
        }
        if low >= target {
            return Ok(low);
        }
        if high < target {
            return Ok(high);
        }
        let key = node.key(placements as u32);
        let entry = self.table.get(key);
        if let Some(entry) = entry {
            (low, high) = (low.max(entry.low.into()), high.min(entry.high.into()));
        }
        if low >= target {
            return Ok(low);
        }
        if high < target {
            return Ok(high);
        }
        if target > 0 && self.stops(&node.attack(node.mine))? {
            return Ok(0);
        }
        if target <= 0 && self.blocks(&node.attack(node.theirs))? {
            return Ok(0);
        }
        self.visit()?;

        let moves = Moves::new(node.geometry, &[node.mine, node.theirs], &RACING, moves);
        for cell in moves {
            top = top.max(self.move_bound(node, cell, target)?);
            if top >= target {
                break;
            }
        }
        if top >= target {
            low = top
        } else {
            high = top
        }
        self.table.put(key, Entry { low: low as i8, high: high as i8 });
        Ok(top)
    }

    fn move_bound<const W: usize>(
        &mut self,
        node: &Node<W>,
        cell: Cell,
        target: i32,
    ) -> Proof<i32> {
        let sprung = -self.result(&node.after_spring(cell))?;
        if node.wins(&node.mine).contains(cell) {
            return Ok(sprung + node.open.len() as i32 - 1);
        }
        Ok(sprung - self.bound(&node.after_mark(cell), sprung + 1 - target)?)
    }
}
