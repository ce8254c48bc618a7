//! Proves odds and advises while a trap is hidden.

use super::Engine;
use crate::ai::solver::score::{DRAW, LOSS};
use crate::ai::solver::{Analysis, Limit, ProofGoal, tuning};
use crate::game::board::{Cells, Position, Trap};

/// Tells whether the trap is hidden among so many cells that a score is seldom proven in time.
pub(super) fn has_hard_odds(position: &Position) -> bool {
    position.trap() == Trap::Hidden && position.empty().len() > tuning::HARD_ODDS_CELLS
}

/// Returns an analysis of the same marks with no trap, in which only the contenders can be advised.
fn without_trap(proven: &Analysis) -> Analysis {
    let position = proven.position().without_trap();
    let ruled_out = position.empty() - proven.contenders();
    Analysis::blank(position).with_scores(ruled_out, LOSS).with_safe(proven.safe())
}

impl Engine {
    pub(super) fn analyse_odds(&self, known: Analysis, goal: ProofGoal, limit: &Limit) -> Analysis {
        let position = *known.position();
        let proven = self.prove_odds(known, goal, limit);
        let cells = proven.contenders();
        let likely =
            self.solver.likely_wins(&position, cells, &limit.share(tuning::LIKELY_WIN_SHARE));
        let proven = proven.with_likely_wins(likely);
        let advised = match (position.wins_or_blocks(cells), proven.safest_wins()) {
            (Some(forced), _) => forced,
            _ if proven.is_best_score_proven() => self.break_tie_in_odds(&proven, goal, limit),
            (_, Some(wins)) => self.estimate(&position, wins, limit),
            _ => self.advice_without_the_trap(&proven, limit),
        };
        let proven = proven.advising(advised, None);
        if goal == ProofGoal::EveryScore { self.with_safety(proven, limit) } else { proven }
    }

    /// Proves the best score first, since advice needs no more, and then any others that are
    /// wanted.
    fn prove_odds(&self, known: Analysis, goal: ProofGoal, limit: &Limit) -> Analysis {
        let cells = known.position().empty();
        let prove = |known: &Analysis, limit: &Limit| {
            let best = self.solver.prove(known, cells, ProofGoal::BestMove, limit);
            match goal {
                ProofGoal::EveryScore => self.solver.prove(&best, cells, goal, limit),
                _ => best,
            }
        };
        if !has_hard_odds(known.position()) {
            return prove(&known, &limit.share(tuning::LIKELY_PROOF_SHARE));
        }
        let proven = prove(&known, &limit.share(tuning::HARD_ODDS_PROOF_SHARE));
        // If some scores were proven after all, as in a dead draw, the proofs get more time.
        match proven.unproven() == known.unproven() {
            true => proven,
            false => prove(&proven, &limit.share(tuning::HARD_ODDS_RETRY_SHARE)),
        }
    }

    /// Chooses among the moves with the best odds, as among draws. On a large board that matters,
    /// since a corner may draw as surely as the centre does.
    fn break_tie_in_odds(&self, proven: &Analysis, goal: ProofGoal, limit: &Limit) -> Cells {
        if self.rules.is_solved_in_full() {
            return proven.contenders();
        }
        let drawn = without_trap(proven).with_scores(proven.contenders(), DRAW);
        self.break_tie(drawn, goal, limit).advised()
    }

    /// Chooses the moves to advise by searching as if there were no trap. Any one cell is seldom
    /// the trap, so a result nearly always carries over, and the quickest win risks the fewest
    /// cells. The estimate is checked only if there is a safe move to fall back on.
    fn advice_without_the_trap(&self, proven: &Analysis, limit: &Limit) -> Cells {
        let cells = proven.contenders();
        let goal = ProofGoal::BestMove;
        let guide = self.solver.prove(
            &without_trap(proven),
            cells,
            goal,
            &limit.share(tuning::PROOF_SHARE),
        );
        let advised = if guide.forced_result().is_some() {
            self.break_tie(guide, goal, limit).advised()
        } else if proven.safe().is_empty() {
            self.estimate(guide.position(), guide.contenders(), limit)
        } else {
            self.advise_without_hidden_trap(guide, goal, limit).advised()
        };
        Some(advised & cells).filter(|left| !left.is_empty()).unwrap_or(cells)
    }

    /// Finds out which moves cannot lose wherever the trap is. It tries the advised moves, and
    /// those whose odds are not against the mover.
    fn with_safety(&self, mut proven: Analysis, limit: &Limit) -> Analysis {
        let cells = proven.position().empty().iter();
        let not_behind: Cells = cells.filter(|&it| proven.score(it) >= Some(DRAW)).collect();
        for cell in proven.advised().iter().chain((not_behind - proven.advised()).iter()) {
            if !proven.safe().contains(cell) {
                proven = self.solver.with_safe_move(proven, cell.into(), limit);
            }
        }
        proven
    }
}
