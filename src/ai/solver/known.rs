//! Proves results when no trap is hidden, by asking two questions: can the mover win, and can the
//! mover hold a draw?
//!
//! Choosing a sprung trap, which loses the turn, is never searched: a mark cannot hurt the side
//! that makes it.

use super::budget::Budget;
use super::lines::{GAME_WEIGHTS, Node, Weights};
use super::maker_breaker::MakerBreaker;
use super::meter::Interruptible;
use super::score::{DRAW, LOSS, WIN};
use super::search::{Bounds, Search};
use super::table::Question;

/// Move-ordering weights that count the mover's lines three times as much as the other side's,
/// since an attack leaves few replies to search.
const ATTACKS_FIRST: Weights =
    Weights { mine: [729, 243, 81, 27, 9, 3, 3, 3], theirs: GAME_WEIGHTS };
/// The effort of the threat-space search that weeds out losing moves before they are searched in
/// full.
const REFUTATION_BUDGET: Budget = Budget::Effort(5);

impl Search<'_> {
    /// Returns the mover's result: a win, a draw or a loss.
    pub(super) fn result<const W: usize>(&mut self, node: &Node<W>) -> Interruptible<i32> {
        Ok(if self.can_win(node)? {
            WIN
        } else if self.can_hold(node)? {
            DRAW
        } else {
            LOSS
        })
    }

    pub(super) fn can_win<const W: usize>(&mut self, node: &Node<W>) -> Interruptible<bool> {
        let wins = |search: &mut Self, child: &Node<W>| Ok(!search.can_hold(child)?);
        if let Some(answer) = self.by_threats(node, wins)? {
            return Ok(answer);
        }
        Ok(!self.maker_to_move(&MakerBreaker::new(node, node.mine))?.breaker_wins
            && self.any_move(node, Question::Win, wins)?)
    }

    pub(super) fn can_hold<const W: usize>(&mut self, node: &Node<W>) -> Interruptible<bool> {
        let holds = |search: &mut Self, child: &Node<W>| Ok(!search.can_win(child)?);
        if let Some(answer) = self.by_threats(node, holds)? {
            return Ok(answer);
        }
        Ok(self.breaker_to_move(&MakerBreaker::new(node, node.theirs))?.breaker_wins
            || self.any_move(node, Question::Hold, holds)?)
    }

    /// Tells whether the mover succeeds, if a win, a forced block or a fork dictates the move, and
    /// otherwise returns `None`. These rules are unsound under a hidden trap, where the winning
    /// cell may be the trap.
    fn by_threats<const W: usize>(
        &mut self,
        node: &Node<W>,
        succeeds: impl Fn(&mut Self, &Node<W>) -> Interruptible<bool>,
    ) -> Interruptible<Option<bool>> {
        if node.can_win_at_once() {
            return Ok(Some(true));
        }
        // Forced block: any other move loses at once, and two threats cannot both be blocked.
        let their_wins = node.wins(&node.theirs);
        if let Some(block) = their_wins.first() {
            return Ok(Some(!their_wins.has_several() && succeeds(self, &node.after_mark(block))?));
        }
        // Fork: the mover makes two threats at once, and the other side has no threat to answer
        // with.
        Ok(node.can_fork().then_some(true))
    }

    fn any_move<const W: usize>(
        &mut self,
        node: &Node<W>,
        question: Question,
        succeeds: impl Fn(&mut Self, &Node<W>) -> Interruptible<bool>,
    ) -> Interruptible<bool> {
        let answer = |yes: bool| Bounds { low: yes.into(), high: yes.into() };
        let known = self.cached(&self.tables.scores, node.key(question), |search| {
            let mut moves = node.ordered_by(&ATTACKS_FIRST, node.answers_to_forks());
            // Null move: a move can be refuted by threats only if a pass can.
            let threat = search.shortcut_win(&node.after_pass(), REFUTATION_BUDGET)?;
            if let Some(win) = threat {
                moves.keep(win.near);
            }
            while let Some(cell) = moves.next() {
                let child = node.after_mark(cell);
                // Relevance zone: the win that refutes this move refutes all moves outside its
                // zone.
                if threat.is_some()
                    && let Some(win) = search.shortcut_win(&child, REFUTATION_BUDGET)?
                {
                    moves.keep(win.near);
                    continue;
                }
                if succeeds(search, &child)? {
                    return Ok(answer(true));
                }
            }
            Ok(answer(false))
        })?;
        Ok(known.low != 0)
    }
}
