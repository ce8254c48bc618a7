//! Wins by a chain of threats: every move forces a block, until one makes two threats.
//!
//! A chain is a proof, and far cheaper than a full one. It is unsound under a hidden trap.

use super::node::Node;
use super::order::{Moves, RACING};
use super::search::{Proof, Search};
use super::table::{Question, Table};
use crate::board::Cell;

/// A few hundredths of a second. It is counted in positions so that no time limit can cut it short.
const ALLOWANCE: u64 = 100_000;

/// The first move of a winning chain. The mover must have no win in one.
pub(super) fn first_move<const W: usize>(node: &Node<W>) -> Option<Cell> {
    Search::new(&Table::new(16), &|visited| visited >= ALLOWANCE).chain(node).ok()?
}

impl Search<'_> {
    fn chain<const W: usize>(&mut self, node: &Node<W>) -> Proof<Option<Cell>> {
        // If a block has made a threat of its own, the chain goes on only by blocking that.
        let their_wins = node.wins(&node.theirs);
        let links = match their_wins.len() {
            0 => node.threats(),
            1 => node.threats() & their_wins,
            _ => return Ok(None),
        };
        let mut forks = node.geometry.forks(&node.mine, node.open).map(|(cell, _)| cell);
        if let Some(fork) = forks.find(|&cell| links.contains(cell)) {
            return Ok(Some(fork));
        }
        for cell in Moves::new(node.geometry, &[node.mine], &RACING, links) {
            let child = node.after_mark(cell);
            let Some(block) = child.wins(&child.theirs).first() else { continue };
            let next = child.after_mark(block);
            let goes_on = |search: &mut Self| Ok(search.chain(&next)?.is_some());
            if self.remembered(next.key(Question::Chain), goes_on)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }
}
