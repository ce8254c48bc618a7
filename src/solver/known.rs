//! Proofs with no trap hidden. There are two questions: can the mover win, and can it hold a draw?

use super::node::Node;
use super::order::{Moves, RACING};
use super::search::{Proof, Search};
use super::table::{Entry, Key};

const WIN_TAG: u32 = 126;
const HOLD_TAG: u32 = 127;

impl Search<'_> {
    /// The mover's result: 1, 0 or -1.
    pub(super) fn result<const W: usize>(&mut self, node: &Node<W>) -> Proof<i32> {
        Ok(if self.can_win(node)? { 1 } else { i32::from(self.can_hold(node)?) - 1 })
    }

    pub(super) fn can_win<const W: usize>(&mut self, node: &Node<W>) -> Proof<bool> {
        if !node.mine.needing(1).is_empty() {
            return Ok(true);
        }
        if self.stops(&node.attack(node.mine))? {
            return Ok(false);
        }
        self.any_move(node, WIN_TAG, |search, child| Ok(!search.can_hold(child)?))
    }

    pub(super) fn can_hold<const W: usize>(&mut self, node: &Node<W>) -> Proof<bool> {
        if !node.mine.needing(1).is_empty() || self.blocks(&node.attack(node.theirs))? {
            return Ok(true);
        }
        self.any_move(node, HOLD_TAG, |search, child| Ok(!search.can_win(child)?))
    }

    fn any_move<const W: usize>(
        &mut self,
        node: &Node<W>,
        tag: u32,
        succeeds: impl Fn(&mut Self, &Node<W>) -> Proof<bool>,
    ) -> Proof<bool> {
        let their_wins = node.wins(&node.theirs);
        if let Some(block) = their_wins.first() {
            return Ok(!their_wins.has_several() && succeeds(self, &node.after_mark(block))?);
        }
        if node.geometry.forks(&node.mine, node.open).next().is_some() {
            return Ok(true);
        }
        let moves = node.answers_to_forks();
        self.visit()?;
        let key: Key = node.key(tag);
        if let Some(entry) = self.table.get(key) {
            return Ok(entry.low == 1);
        }
        let mut answer = false;
        for cell in Moves::new(node.geometry, &[node.mine, node.theirs], &RACING, moves) {
            answer = succeeds(self, &node.after_mark(cell))?;
            if answer {
                break;
            }
        }
        self.table.put(key, Entry { low: answer.into(), high: 0 });
        Ok(answer)
    }
}
