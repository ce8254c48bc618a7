//! Splits a score under a hidden trap into the placements that are won, drawn and lost.
//!
//! Moves with the same score can split differently. So both sides are taken to pick the
//! lowest-numbered of their best cells, for as long as the trap stays hidden.

use super::lines::Node;
use super::meter::{Interrupted, Interruptible};
use super::score::{DRAW, LOSS, WIN};
use super::search::Search;
use crate::board::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Split {
    pub(crate) wins: i32,
    pub(crate) draws: i32,
    pub(crate) losses: i32,
}

impl Search<'_> {
    pub(super) fn split<const W: usize>(
        &mut self,
        node: &Node<W>,
        cell: Cell,
        score: i32,
    ) -> Interruptible<Split> {
        let sprung = -self.result(&node.after_spring(cell))?;
        let child = node.after_mark(cell);
        let theirs = if node.wins(&node.mine).contains(cell) {
            Split { losses: child.placements(), ..Split::default() }
        } else if child.placements() == 1 {
            Split { draws: 1, ..Split::default() }
        } else {
            let reply = self.lowest_reaching(&child, sprung - score)?;
            self.split(&child, reply, sprung - score)?
        };
        let count = |result: i32| i32::from(sprung == result);
        Ok(Split {
            wins: theirs.losses + count(WIN),
            draws: theirs.draws + count(DRAW),
            losses: theirs.wins + count(LOSS),
        })
    }

    fn lowest_reaching<const W: usize>(
        &mut self,
        node: &Node<W>,
        score: i32,
    ) -> Interruptible<Cell> {
        for cell in node.open.iter() {
            if self.move_bound(node, cell, score)? >= score {
                return Ok(cell);
            }
        }
        // Some cell has the position's own score, so this is never reached.
        Err(Interrupted)
    }
}
