//! Threat-space search, which proves forced wins.
//!
//! The attacker tries only the moves that a budget allows, threats first. Every defence is either
//! searched or shown not to matter, so a win that is found is a proof. The search ignores a
//! hidden trap, so under one a win only bounds the score.

use super::budget::{Budget, MOVE, PASS, QUIET};
use super::forced_win::{Win, WinEntry};
use super::lines::{Node, Weights};
use super::meter::Interruptible;
use super::search::Search;
use super::weakness::weakness;
use crate::game::board::{Cell, Cells};

/// The attacker's move-ordering weights, which count its own lines about five times as much as the
/// defender's. These weights and `DEFENCE` were tuned to find deep wins on 8×8 soon.
const ATTACK: Weights =
    Weights { mine: [972, 400, 115, 33, 10, 4, 4, 4], theirs: [243, 62, 24, 6, 3, 1, 1, 1] };
/// The defender's move-ordering weights, which favour a counterattack.
const DEFENCE: Weights =
    Weights { mine: [243, 160, 46, 7, 3, 1, 1, 1], theirs: [243, 96, 27, 9, 3, 1, 1, 1] };
/// The number of moves that the attacker needs to win by completing a line, by a fork, and (at
/// least) in any slower way.
const IMMEDIATE_WIN: u8 = 1;
const FORK_WIN: u8 = 2;
const SLOWER_WIN: u8 = 3;

impl Search<'_> {
    /// Looks for a forced win for the mover within the budget.
    pub(super) fn find_forced_win<const W: usize>(
        &mut self,
        node: &Node<W>,
        budget: Budget,
    ) -> Interruptible<Option<Win>> {
        if let Some(cell) = node.wins(&node.mine).first() {
            return Ok(budget.allows(IMMEDIATE_WIN).then(|| Win::default().after(cell)));
        }
        // Forced block: any other move loses at once, and two threats cannot both be blocked.
        let their_wins = node.wins(&node.theirs);
        match their_wins.first() {
            _ if their_wins.has_several() || !budget.allows(FORK_WIN) => return Ok(None),
            Some(block) => return self.forced_win_from(node, block, budget.less(1, 0)),
            None => {}
        }
        if let Some((fork, _)) = node.geometry.forks(&node.mine, node.open).next() {
            return self.forced_win_from(node, fork, budget.less(1, 0));
        }
        let budget = budget.less(0, weakness(node));
        if budget.left() <= 0 || !budget.allows(SLOWER_WIN) {
            return Ok(None);
        }
        let key = node.oriented_key(budget.tag());
        let known = self.tables.forced_wins.get(key).unwrap_or_default();
        if known.win.moves > 0 && budget.allows(known.win.moves) {
            return Ok(Some(known.win));
        } else if i32::from(known.failed_with) >= budget.left()
            && known.failed_moves >= budget.moves()
        {
            return Ok(None);
        }
        let start = self.meter.visit()?;
        let win = self.any_attack(node, budget)?;
        let failed =
            WinEntry { failed_with: budget.left() as i16, failed_moves: budget.moves(), ..known };
        self.tables.forced_wins.put(
            key,
            win.map_or(failed, |win| WinEntry { win, ..known }),
            self.meter.since(start),
        );
        Ok(win)
    }

    /// Returns a forced win for the mover as a shortcut for a full search. With few open cells it
    /// looks for none, since the full search is then quicker by itself.
    pub(super) fn shortcut_win<const W: usize>(
        &mut self,
        node: &Node<W>,
        budget: Budget,
    ) -> Interruptible<Option<Win>> {
        if self.takes_shortcuts(node) { self.find_forced_win(node, budget) } else { Ok(None) }
    }

    fn any_attack<const W: usize>(
        &mut self,
        node: &Node<W>,
        budget: Budget,
    ) -> Interruptible<Option<Win>> {
        let threats = node.threats();
        // If the budget allows no quiet move, the next move has to make a threat or prepare a fork.
        let allows_quiet = match budget {
            Budget::Moves(left) => left > SLOWER_WIN.into(),
            Budget::Effort(left) => left > MOVE + QUIET,
            Budget::Both { moves, effort } => moves > SLOWER_WIN.into() && effort > MOVE + QUIET,
        };
        let cells =
            if allows_quiet { node.live_cells() } else { threats | node.gaps(&node.mine, 3) };
        let mut rank = 0;
        let cells = cells & node.answers_to_forks();
        for cell in node.ordered_by(&ATTACK, cells) {
            let left = budget.after_move(rank);
            if left.left() < 0 {
                break;
            }
            if !allows_quiet && !threats.contains(cell) && !node.prepares_fork(cell) {
                continue;
            }
            if let Some(win) = self.forced_win_from(node, cell, left)? {
                return Ok(Some(win));
            }
            rank += 1;
        }
        Ok(None)
    }

    /// Looks for a forced win that starts at `cell`, which must not complete a line. `left` is the
    /// budget for the moves after `cell`.
    pub(super) fn forced_win_from<const W: usize>(
        &mut self,
        node: &Node<W>,
        cell: Cell,
        left: Budget,
    ) -> Interruptible<Option<Win>> {
        Ok(self.beats_every_defence(&node.after_mark(cell), left)?.map(|win| win.after(cell)))
    }

    /// Searches with ever larger budgets until some of `cells` are found to win, and returns the
    /// quickest of those wins with their length. `cells` must not include a move that completes a
    /// line.
    pub(super) fn shortest<const W: usize>(
        &mut self,
        node: &Node<W>,
        cells: Cells,
    ) -> Interruptible<Option<(Cells, u8)>> {
        for effort in 1..=node.open.len() as i32 {
            let mut wins = Vec::new();
            for (cell, rank) in node.ordered(cells).zip(0..) {
                let win =
                    self.forced_win_from(node, cell, Budget::Effort(effort).after_move(rank))?;
                wins.extend(win.map(|win| (cell, win.moves)));
            }
            if !wins.is_empty() {
                return Ok(Cells::with_least(&wins));
            }
        }
        Ok(None)
    }

    /// Looks for a win for the attacker against every move of the defender, who is to move.
    fn beats_every_defence<const W: usize>(
        &mut self,
        node: &Node<W>,
        budget: Budget,
    ) -> Interruptible<Option<Win>> {
        if node.can_win_at_once() || !budget.allows(IMMEDIATE_WIN) {
            return Ok(None);
        }
        let wins = node.wins(&node.theirs);
        if let Some(block) = wins.first() {
            let rest = if wins.has_several() {
                Some(Win::default())
            } else {
                self.find_forced_win(&node.after_mark(block), budget)?
            };
            return Ok(rest.map(|rest| Win::before_defence(node, wins, IMMEDIATE_WIN).and(rest)));
        }
        let (spoilers, forks) = node.geometry.spoilers(&node.theirs, node.open);
        if forks.is_empty() {
            return self.beats_every_defence_after_quiet_move(node, budget.less(0, QUIET));
        }
        if !budget.allows(FORK_WIN) {
            return Ok(None);
        }
        // Open fork: any defence loses to the fork unless it stops the fork or makes a threat.
        let mut win = Win::default();
        for cells in [spoilers, node.threats() - spoilers] {
            for cell in node.ordered_by(&DEFENCE, cells) {
                let Some(reply) = self.find_forced_win(&node.after_mark(cell), budget)? else {
                    return Ok(None);
                };
                win = win.and(reply);
            }
        }
        Ok(Some(win.and(Win::before_defence(node, forks, FORK_WIN).for_any_defence())))
    }

    /// Looks for a win against every defence, when the attacker has no threat and no fork ready.
    ///
    /// Null move: a mark never hurts the side that makes it, so a win against any move is also a
    /// win against passing. If passing does not lose, no defence needs to be searched.
    fn beats_every_defence_after_quiet_move<const W: usize>(
        &mut self,
        node: &Node<W>,
        budget: Budget,
    ) -> Interruptible<Option<Win>> {
        if budget.left() <= 0 {
            return Ok(None);
        }
        let Some(passed) = self.find_forced_win(&node.after_pass(), budget.less(0, PASS))? else {
            return Ok(None);
        };
        let mut win =
            Win::before_defence(node, Cells::NONE, IMMEDIATE_WIN).and(passed.for_any_defence());
        let mut defences = node.ordered_by(&DEFENCE, node.open & passed.near);
        while let Some(cell) = defences.next() {
            let Some(reply) = self.find_forced_win(&node.after_mark(cell), budget)? else {
                return Ok(None);
            };
            win = win.and(if defences.keep(reply.near) { reply.for_any_defence() } else { reply });
        }
        Ok(Some(win))
    }

    /// Returns the moves among `cells` after which the other side is found to win.
    pub(super) fn losing<const W: usize>(
        &mut self,
        node: &Node<W>,
        cells: Cells,
        budget: Budget,
    ) -> Interruptible<Cells> {
        let Some(passed) = self.find_forced_win(&node.after_pass(), budget)? else {
            return Ok(Cells::NONE);
        };
        let cells = cells - node.wins(&node.mine);
        let mut lost = cells - passed.near;
        for cell in (cells & passed.near).iter() {
            if !lost.contains(cell)
                && let Some(win) = self.find_forced_win(&node.after_mark(cell), budget)?
            {
                lost = lost | (cells - win.near) | cell.into();
            }
        }
        Ok(lost)
    }
}
