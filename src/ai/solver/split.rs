//! Breaks down a move's score while the trap is hidden: finds which of the trap's possible cells
//! lead to a win, which to a draw and which to a loss.
//!
//! Moves with the same score can split differently. To make the split unique, both sides are
//! assumed to pick their lowest-numbered best cell for as long as the trap stays hidden.

use super::lines::Node;
use super::meter::{Interrupted, Interruptible};
use super::score::{DRAW, LOSS, WIN};
use super::search::Search;
use crate::game::board::{Cell, Cells};

/// The possible cells of the trap, grouped by the result that a move leads to if the trap is there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Split {
    pub(crate) wins: Cells,
    pub(crate) draws: Cells,
    pub(crate) losses: Cells,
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
            Split { losses: child.open, ..Split::default() }
        } else if child.placements() == 1 {
            Split { draws: child.open, ..Split::default() }
        } else {
            let reply = self.lowest_reaching(&child, sprung - score)?;
            self.split(&child, reply, sprung - score)?
        };
        let here = |result: i32| if sprung == result { cell.into() } else { Cells::NONE };
        Ok(Split {
            wins: theirs.losses | here(WIN),
            draws: theirs.draws | here(DRAW),
            losses: theirs.wins | here(LOSS),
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
        // This is never reached, because some move always achieves the position's score.
        Err(Interrupted)
    }
}
