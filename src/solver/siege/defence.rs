//! The defender's turn in a siege: every move has to be met, or shown not to matter.

use super::budget::{PASS, QUIET};
use super::{Budget, Win};
use crate::board::Cells;
use crate::solver::lines::{Moves, Node};
use crate::solver::search::{Proof, Search};

impl Search<'_> {
    /// A win against every move of the mover, who is the defender.
    pub(super) fn overrun<const W: usize>(
        &mut self,
        node: &Node<W>,
        budget: Budget,
    ) -> Proof<Option<Win>> {
        if node.can_win_at_once() || !budget.allows(1) {
            return Ok(None);
        }
        let wins: Cells = node.wins(&node.theirs);
        if let Some(block) = wins.first() {
            let rest = if wins.has_several() {
                Some(Win::default())
            } else {
                self.besiege(&node.after_mark(block), budget)?
            };
            return Ok(rest.map(|rest| Win::before_defence(node, wins, 1).and(rest)));
        }
        let (spoilers, forks): (Cells, Cells) = node.geometry.spoilers(&node.theirs, node.open);
        if forks.is_empty() {
            return self.overrun_quietly(node, budget.less(0, QUIET));
        }
        if !budget.allows(2) {
            return Ok(None);
        }
        // Open fork: a move that neither spoils it nor makes a threat loses to it.
        let mut win: Win = Win::default();
        for cells in [spoilers, node.threats() - spoilers] {
            for cell in node.ordered(cells) {
                let Some(reply) = self.besiege(&node.after_mark(cell), budget)? else {
                    return Ok(None);
                };
                win = win.and(reply);
            }
        }
        Ok(Some(win.and(Win::before_defence(node, forks, 2).for_any_defence())))
    }

    /// Pass first: a mark never hurts the side that makes it. So unless passing loses, the siege is
    /// off, and a win against one move is also a win against passing.
    fn overrun_quietly<const W: usize>(
        &mut self,
        node: &Node<W>,
        budget: Budget,
    ) -> Proof<Option<Win>> {
        if budget.left() <= 0 {
            return Ok(None);
        }
        let Some(passed) = self.besiege(&node.after_pass(), budget.less(0, PASS))? else {
            return Ok(None);
        };
        let mut win: Win = Win::before_defence(node, Cells::NONE, 1).and(passed.for_any_defence());
        let mut defences: Moves = node.ordered(node.open & passed.near);
        while let Some(cell) = defences.next() {
            let Some(reply) = self.besiege(&node.after_mark(cell), budget)? else {
                return Ok(None);
            };
            win = win.and(if defences.keep(reply.near) { reply.for_any_defence() } else { reply });
        }
        Ok(Some(win))
    }

    /// Those of `cells` after which the other side is found to win.
    pub(in crate::solver) fn losing<const W: usize>(
        &mut self,
        node: &Node<W>,
        cells: Cells,
        budget: Budget,
    ) -> Proof<Cells> {
        let Some(passed) = self.besiege(&node.after_pass(), budget)? else {
            return Ok(Cells::NONE);
        };
        let cells: Cells = cells - node.wins(&node.mine);
        let mut lost: Cells = cells - passed.near;
        for cell in (cells & passed.near).iter() {
            if !lost.contains(cell)
                && let Some(win) = self.besiege(&node.after_mark(cell), budget)?
            {
                lost = lost | (cells - win.near) | cell.into();
            }
        }
        Ok(lost)
    }
}
