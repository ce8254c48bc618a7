//! Forced wins. The attacker tries only the moves that a budget allows, threats first, but every
//! defence is met. So a win that is found is a proof. It is unsound under a hidden trap.

mod budget;
mod defence;
mod zone;

pub(crate) use self::budget::Budget;
use self::budget::{MOVE, QUIET};
pub(crate) use self::zone::Win;
use super::lines::{Moves, Node, RACING};
use super::search::{Proof, Search};
use super::table::Key;
use crate::board::{Cell, Cells};

/// How much more the attacker's lines count in the order of its moves than the defender's.
const OWN_LINES: u16 = 4;

/// What the table keeps: a win, or the budget with which none was found.
#[derive(Clone, Copy, Default)]
pub(super) struct Attempt {
    win: Win,
    failed_with: i16,
}

impl Search<'_> {
    /// A win for the mover.
    pub(super) fn besiege<const W: usize>(
        &mut self,
        node: &Node<W>,
        budget: Budget,
    ) -> Proof<Option<Win>> {
        if let Some(cell) = node.wins(&node.mine).first() {
            return Ok(budget.allows(1).then(|| Win::default().after(cell)));
        }
        // Forced block: any other move loses at once, and two threats cannot both be blocked.
        let their_wins: Cells = node.wins(&node.theirs);
        match their_wins.first() {
            _ if their_wins.has_several() || !budget.allows(2) => return Ok(None),
            Some(block) => return self.advance(node, block, budget.less(1, 0)),
            None => {}
        }
        if let Some((fork, _)) = node.geometry.forks(&node.mine, node.open).next() {
            return self.advance(node, fork, budget.less(1, 0));
        }
        if budget.left() <= 0 || !budget.allows(3) {
            return Ok(None);
        }
        let key: Key = node.plain_key(1 + u8::from(matches!(budget, Budget::Moves(_))));
        let known: Attempt = self.tables.sieges.get(key).unwrap_or_default();
        if known.win.moves > 0 && budget.allows(known.win.moves) {
            return Ok(Some(known.win));
        } else if i32::from(known.failed_with) >= budget.left() {
            return Ok(None);
        }
        let start: u64 = self.meter.visit()?;
        let win: Option<Win> = self.any_attack(node, budget)?;
        let failed: Attempt = Attempt { failed_with: budget.left() as i16, ..known };
        self.tables.sieges.put(
            key,
            win.map_or(failed, |win| Attempt { win, ..known }),
            self.meter.since(start),
        );
        Ok(win)
    }

    fn any_attack<const W: usize>(&mut self, node: &Node<W>, budget: Budget) -> Proof<Option<Win>> {
        let threats: Cells = node.threats();
        // With no time for a quiet move, this one has to make a threat or prepare a fork.
        let has_time: bool = match budget {
            Budget::Moves(left) => left > 3,
            Budget::Effort(left) => left > MOVE + QUIET,
        };
        let cells: Cells =
            if has_time { node.live_cells() } else { threats | node.gaps(&node.mine, 3) };
        let weights = [(node.mine, OWN_LINES), (node.theirs, 1)];
        let mut rank: u32 = 0;
        let (cells, ply): (Cells, usize) =
            (cells & node.answers_to_forks(), node.open.len() as usize);
        let killer: Cells = self.killers[ply] & cells;
        let others =
            std::iter::once_with(|| Moves::new(node.geometry, &weights, &RACING, cells - killer));
        for cell in killer.iter().chain(others.flatten()) {
            let left: Budget = budget.after_move(rank);
            if left.left() < 0 {
                break;
            }
            if !has_time && !threats.contains(cell) && !node.prepares_fork(cell) {
                continue;
            }
            if let Some(win) = self.advance(node, cell, left)? {
                self.killers[ply] = cell.into();
                return Ok(Some(win));
            }
            rank += u32::from(!killer.contains(cell));
        }
        Ok(None)
    }

    /// A win that starts with this cell, which does not complete a line. `left` is for the rest.
    pub(super) fn advance<const W: usize>(
        &mut self,
        node: &Node<W>,
        cell: Cell,
        left: Budget,
    ) -> Proof<Option<Win>> {
        Ok(self.overrun(&node.after_mark(cell), left)?.map(|win| win.after(cell)))
    }

    /// Of the wins that take the least effort to find, the shortest. None of `cells` wins at once.
    pub(super) fn shortest<const W: usize>(
        &mut self,
        node: &Node<W>,
        cells: Cells,
    ) -> Proof<Option<(Cells, u8)>> {
        for effort in 1..=node.open.len() as i32 {
            let mut wins: Vec<(u8, Cell)> = Vec::new();
            for (cell, rank) in node.ordered(cells).zip(0..) {
                let win: Option<Win> =
                    self.advance(node, cell, Budget::Effort(effort).after_move(rank))?;
                wins.extend(win.map(|win| (win.moves, cell)));
            }
            if let Some(&(least, _)) = wins.iter().min() {
                return Ok(Some((
                    wins.iter().filter(|win| win.0 == least).map(|win| win.1).collect(),
                    least,
                )));
            }
        }
        Ok(None)
    }
}
