//! Proves scores while the trap is hidden.
//!
//! With `n` open cells the trap has `n` placements, or cells that it could be under. A move's score
//! is a sum over them. In one placement the chosen cell is the trap, and the game goes on with the
//! trap revealed. In the other `n - 1` the cell is marked, and the trap is still hidden.
//!
//! Every search here is a null-window search: it asks only whether a score reaches a target. It
//! returns a lower bound if the target is reached, and an upper bound if not.

use super::budget::Budget;
use super::lines::{Node, Weights};
use super::maker_breaker::MakerBreaker;
use super::meter::Interruptible;
use super::score::{DRAW, LOSS};
use super::search::{Bounds, Search};
use super::table::Question;
use crate::game::board::{Cell, Cells};

/// The move-ordering weights for the side that needs a score above 0. These weights and `TO_HOLD`
/// were tuned to make proofs on 5×5 small.
const TO_WIN: Weights =
    Weights { mine: [243, 54, 27, 3, 1, 1, 1, 1], theirs: [243, 40, 14, 9, 3, 1, 1, 1] };
/// The move-ordering weights for the side that needs only to avoid a score below 0. That side gains
/// most from a threat, which leaves one reply to refute, and next from blocking.
const TO_HOLD: Weights =
    Weights { mine: [729, 486, 54, 40, 9, 3, 3, 3], theirs: [243, 81, 54, 9, 3, 1, 1, 1] };
/// The move-ordering weights for a side that is all but lost. Its threats count for most, since
/// each forced block may spring the trap. These were tuned on 6×6. They slow down a search among
/// few cells, so they are used only where the shortcuts are.
const FAR_BEHIND: Weights =
    Weights { mine: [729, 900, 100, 20, 1, 1, 1, 1], theirs: [243, 81, 54, 9, 1, 1, 1, 1] };
/// The effort of the threat-space searches that are tried before a full search.
const SHORTCUT_EFFORT: i32 = 8;

/// The bounds on a position's score that are known without a search.
struct StaticBounds {
    bounds: Bounds,
    /// The moves that might reach the target.
    moves: Cells,
    /// An upper bound on the score of any move that is not in `moves`.
    rest: i32,
}

impl Search<'_> {
    /// Returns the exact score for choosing a cell. It uses MTD(f): null-window searches narrow the
    /// bounds until they meet.
    pub(super) fn odds<const W: usize>(
        &mut self,
        node: &Node<W>,
        cell: Cell,
    ) -> Interruptible<i32> {
        let sprung = -self.result(&node.after_spring(cell))?;
        let safe_placements = node.placements() - 1;
        if node.wins(&node.mine).contains(cell) {
            return Ok(sprung + safe_placements);
        }
        let child = node.after_mark(cell);
        let mut bounds = Bounds { low: -safe_placements, high: safe_placements };
        let mut guess = 1;
        while bounds.low < bounds.high {
            let target = guess.clamp(bounds.low + 1, bounds.high);
            guess = self.bound(&child, target)?;
            bounds = bounds.with_answer(guess, target);
        }
        Ok(sprung - bounds.low)
    }

    fn bound<const W: usize>(&mut self, node: &Node<W>, target: i32) -> Interruptible<i32> {
        let StaticBounds { bounds, moves, rest } = static_bounds(node, target);
        if let Some(bound) = bounds.answer(target) {
            return Ok(bound);
        }
        if let Some(forced) = moves.first().filter(|_| !moves.has_several()) {
            return Ok(rest.max(self.move_bound(node, forced, target)?));
        }
        let key = node.key(Question::Odds { placements: node.open.len() });
        let bounds = self.tables.scores.get(key).map_or(bounds, |known| known.within(bounds));
        if let Some(bound) = bounds.answer(target) {
            return Ok(bound);
        }
        // Whichever side needs a score above 0 must at least win the Maker–Breaker game as Maker.
        let verdict = match target {
            1.. => self.maker_to_move(&MakerBreaker::new(node, node.mine))?,
            _ => self.breaker_to_move(&MakerBreaker::new(node, node.theirs))?,
        };
        if verdict.breaker_wins {
            return Ok(DRAW);
        }

        let start = self.meter.visit()?;
        let mut top = rest;
        let n = node.placements();
        let short_enough = Budget::Both { moves: (n + target - 1) / 2, effort: SHORTCUT_EFFORT };
        let weights = match target {
            1.. => &TO_WIN,
            _ if -target >= n / 2 && self.takes_shortcuts(node) => &FAR_BEHIND,
            _ => &TO_HOLD,
        };
        let mut moves = node.ordered_by(weights, moves);
        while let Some(cell) = moves.next() {
            // Forced win: if the other side would win in `k` moves without a trap, the trap can
            // stop that only by being under one of the `k` cells that the winner plays. A trap
            // under a defence blocks no more than the mark would. So this move scores at most
            // `2k - n`, as does every move outside the win's relevance zone.
            if !node.can_win_at_once()
                && let Some(win) = self.shortcut_win(&node.after_mark(cell), short_enough)?
            {
                top = top.max(2 * i32::from(win.moves) - n);
                moves.keep(win.near);
                continue;
            }
            top = top.max(self.move_bound(node, cell, target)?);
            if top >= target {
                break;
            }
        }
        self.tables.scores.put(key, bounds.with_answer(top, target), self.meter.since(start));
        Ok(top)
    }

    pub(super) fn move_bound<const W: usize>(
        &mut self,
        node: &Node<W>,
        cell: Cell,
        target: i32,
    ) -> Interruptible<i32> {
        let spring = node.after_spring(cell);
        if node.wins(&node.mine).contains(cell) {
            return Ok(node.placements() - 1 - self.result(&spring)?);
        }
        let child = node.after_mark(cell);

        // Losing the turn often loses the game, which a threat-space search finds soonest.
        if self.shortcut_win(&spring, Budget::Effort(SHORTCUT_EFFORT))?.is_some() {
            return Ok(LOSS - self.bound(&child, -target)?);
        }
        // Lazy sprung result: the case where this cell is the trap is solved in two steps. The
        // first checks only that the side that needs just a draw does not lose in that case. The
        // exact result is searched only if that is not enough to settle the bound.
        let is_no_loss =
            if target > 0 { self.can_hold(&spring)? } else { !self.can_win(&spring)? };
        if is_no_loss {
            let bound = -self.bound(&child, 1 - target)?;
            if (bound >= target) == (target <= 0) {
                return Ok(bound);
            }
        }
        let sprung = -self.result(&spring)?;
        Ok(sprung - self.bound(&child, sprung + 1 - target)?)
    }
}

/// Returns the bounds that threats and forks give without a search.
///
/// A threat decides nothing while the trap is hidden, since the winning cell may be the trap. But
/// each cell that the threat needs is only one of the trap's possible cells, so the threat still
/// bounds the score.
fn static_bounds<const W: usize>(node: &Node<W>, target: i32) -> StaticBounds {
    let n = node.placements();
    let mut moves = node.open;
    let mut rest = i32::MIN;
    if n <= 1 {
        return StaticBounds { bounds: Bounds { low: 0, high: 0 }, moves, rest };
    }
    let mut low = -n;
    let mut high = n;
    let wins = node.wins(&node.mine);
    let their_wins = node.wins(&node.theirs);
    if !wins.is_empty() {
        // Win in hand: completing the line wins for `n - 1` of the trap's `n` possible cells, and
        // at worst loses for the remaining cell.
        low = n - 2;
    }
    if !their_wins.is_empty() && target > 2 - n {
        // Open threat: a move that leaves a threat unblocked loses, unless the trap is under the
        // threatened cell.
        (moves, rest) = (if their_wins.has_several() { wins } else { wins | their_wins }, 2 - n);
    }
    if wins.is_empty() && their_wins.is_empty() {
        if node.can_fork() {
            // Fork in hand: the win needs only two cells to be free of the trap, the fork's cell
            // and then one winning cell.
            low = n - 4;
        } else if target > 4 - n {
            // Open fork: a move that allows a fork loses, unless the trap is under one of the two
            // cells that the fork needs.
            (moves, rest) = (node.answers_to_forks(), 4 - n);
        }
    }
    if moves.is_empty() {
        high = rest;
    }
    StaticBounds { bounds: Bounds { low, high }, moves, rest }
}
