//! The engine, which finds the best move within a limit, with or without a proof.
//!
//! The Expert player, the coach and `solve` all use `Engine::analyse`.

mod estimate;
mod lengths;
mod odds;
mod queries;
mod sequence;
#[cfg(test)]
mod tests;
mod tie_break;

use std::fmt;

use self::estimate::Estimator;
pub(crate) use self::sequence::{sequence, with_length};
use crate::ai::solver::score::WIN;
use crate::ai::solver::{Analysis, Limit, ProofGoal, Solver, tuning, with_root};
use crate::game::board::{Cells, Position, Rules, Trap};

/// Scores every move of a position. A finished game has no moves.
///
/// If the limit is reached first, some scores are missing and the best move is an estimate.
pub fn solve(position: &Position, limit: &Limit) -> Analysis {
    Engine::for_one_search(position.rules(), limit).solve(position, limit)
}

/// Returns safer alternatives to `choice`: the moves that might be best and are proven not to lose.
/// Returns `None` if there are no such moves, or if `choice` already includes one.
fn safer_than(proven: &Analysis, choice: Cells) -> Option<Cells> {
    let safe = proven.safe() & proven.contenders();
    (!safe.is_empty() && (choice & safe).is_empty()).then_some(safe)
}

/// Keeps an engine and its tables for as long as the rules stay the same.
#[derive(Default)]
pub(crate) struct EngineCache(Option<Engine>);

impl EngineCache {
    pub(crate) fn engine(&mut self, rules: Rules) -> &Engine {
        if self.0.as_ref().is_some_and(|engine| engine.rules != rules) {
            self.0 = None;
        }
        self.0.get_or_insert_with(|| Engine::new(rules))
    }

    /// Returns a new engine with empty tables, whose results do not depend on earlier searches.
    pub(crate) fn fresh(&mut self, rules: Rules) -> &Engine {
        self.0.insert(Engine::new(rules))
    }
}

/// A solver for one set of rules. It keeps its tables, so each search builds on earlier searches.
///
/// ```
/// use tictactoe::{Engine, Limit, Position};
///
/// let position: Position = "1 4 2".parse()?;
/// let analysis = Engine::new(position.rules()).solve(&position, &Limit::none());
/// assert_eq!(analysis.advised_moves()[0].spot(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    rules: Rules,
    solver: Solver,
    estimator: Estimator,
}

/// Leaves out the tables, which can be very large.
impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("rules", &self.rules).finish_non_exhaustive()
    }
}

impl Engine {
    /// Creates an engine for these rules. Its tables start empty, and grow to 40 MiB at most.
    pub fn new(rules: Rules) -> Engine {
        Engine::with_tables(rules, tuning::TABLE_BYTES)
    }

    /// Scores every move as [`solve`] does, but reuses this engine's tables. A position with other
    /// rules is solved without those tables.
    pub fn solve(&self, position: &Position, limit: &Limit) -> Analysis {
        if position.rules() == self.rules {
            self.analyse_with_length(position, ProofGoal::EveryScore, limit)
        } else {
            solve(position, limit)
        }
    }

    fn with_tables(rules: Rules, table_bytes: usize) -> Engine {
        Engine {
            rules,
            solver: Solver::new(rules, table_bytes),
            estimator: Estimator::new(tuning::TABLE_BYTES),
        }
    }

    /// Creates an engine for a single search. It gets larger tables if the board is large and
    /// `limit` allows a long search.
    pub(crate) fn for_one_search(rules: Rules, limit: &Limit) -> Engine {
        let is_brief = limit.remaining().is_some_and(|time| time < tuning::LONG_SEARCH);
        let is_small = is_brief || rules.is_solved_in_full();
        Engine::with_tables(
            rules,
            if is_small { tuning::TABLE_BYTES } else { tuning::LONG_SEARCH_TABLE_BYTES },
        )
    }

    /// Creates an engine with small tables, which suits many short searches.
    pub(crate) fn with_small_tables(rules: Rules) -> Engine {
        Engine::with_tables(rules, tuning::SMALL_TABLE_BYTES)
    }

    /// Analyses a position, and then chooses its quickest wins or its longest defences.
    fn analyse_with_length(&self, position: &Position, goal: ProofGoal, limit: &Limit) -> Analysis {
        let proven = self.analyse(Analysis::blank(*position), goal, limit);
        if proven.forced_result().is_some() { self.break_tie(proven, goal, limit) } else { proven }
    }

    /// Proves as many scores as the limit allows, and chooses the moves to advise. In a won or lost
    /// position all of the best moves are advised, whatever their lengths.
    fn analyse(&self, known: Analysis, goal: ProofGoal, limit: &Limit) -> Analysis {
        let known = self.with_safe_move_if_needed(known, goal, limit);
        match known.position() {
            position if position.outcome().is_some() => known,
            position if position.trap() == Trap::Hidden => self.analyse_odds(known, goal, limit),
            _ => self.analyse_results(known, goal, limit),
        }
    }

    /// Proves scores and advises, when no trap is hidden.
    fn analyse_results(&self, known: Analysis, goal: ProofGoal, limit: &Limit) -> Analysis {
        let position = known.position();
        let share = if position.playable().len() <= tuning::FEW_CELLS {
            tuning::LIKELY_PROOF_SHARE
        } else if known.safe().is_empty() {
            tuning::PROOF_SHARE
        } else {
            tuning::WIN_SEARCH_SHARE
        };
        let is_done = goal == ProofGoal::BestMove && known.is_best_score_proven();
        let cells = if is_done { Cells::NONE } else { position.empty() };
        let proven = self.solver.prove(&known, cells, goal, &limit.share(share));
        self.advise_without_hidden_trap(proven, goal, limit)
    }

    /// Adds to `known` one move that is proven not to lose, which is far less work than proving
    /// every score. The search is skipped if the scores will come quickly, or if there is a quick
    /// win. Under a hidden trap, play needs it only in a calm position: elsewhere the time wins
    /// more games if it goes to the estimate.
    fn with_safe_move_if_needed(
        &self,
        known: Analysis,
        goal: ProofGoal,
        limit: &Limit,
    ) -> Analysis {
        let position = known.position();
        if position.outcome().is_some()
            || position.playable().len() <= tuning::FEW_CELLS
            || !known.safe().is_empty()
        {
            return known;
        }
        let is_calm = with_root!(self.solver, position, |root| root.is_calm());
        let is_play_under_trap = position.trap() == Trap::Hidden && goal != ProofGoal::EveryScore;
        if is_play_under_trap && !is_calm || self.easy_wins(position).is_some() {
            return known;
        }
        let limit = &if is_calm {
            limit.share(tuning::CALM_SAFE_MOVE_SHARE)
        } else {
            limit.capped_share(tuning::SAFE_MOVE_SHARE)
        };
        let cells = position.playable();
        self.solver.with_safe_move(known, cells, limit)
    }

    /// Chooses the moves to advise when no trap is hidden. The heuristic search picks a move and
    /// the solver tries to prove that it loses, until a pick survives. If that pick is not proven
    /// to avoid a loss but another move is, the other move is advised.
    fn advise_without_hidden_trap(
        &self,
        mut proven: Analysis,
        goal: ProofGoal,
        limit: &Limit,
    ) -> Analysis {
        let position = *proven.position();
        if !proven.is_best_score_proven() {
            proven = proven.with_scores(self.easy_wins(&position).unwrap_or_default(), WIN);
        }
        while !proven.is_best_score_proven() {
            let cells = proven.contenders();
            let choice = position.wins_or_blocks(cells).unwrap_or_else(|| {
                self.estimate(&position, cells, &limit.share(tuning::ESTIMATE_SHARE))
            });
            proven = self.check_choice(proven, choice, limit);
            if !proven.is_best_score_proven() && ((choice & proven.contenders()) == choice) {
                let safer = safer_than(&proven, choice);
                let choice = safer.map_or(choice, |safe| self.estimate(&position, safe, limit));
                return proven.advising(choice, None);
            }
        }
        let cells = proven.contenders();
        match proven.forced_result() {
            Some(_) => proven.advising(cells, None),
            None => self.break_tie(proven, goal, limit),
        }
    }

    /// Tries to prove the score of `choice`, the move that the heuristic search picked. If only
    /// other moves are known not to lose, the first step is to prove that `choice` does not lose
    /// either, which is far quicker than proving its score.
    fn check_choice(&self, mut proven: Analysis, choice: Cells, limit: &Limit) -> Analysis {
        // `choice` is one cell and its symmetric equivalents, so one proof covers all of it.
        if let Some(cell) = choice.first().filter(|_| safer_than(&proven, choice).is_some()) {
            let limit = &limit.share(tuning::SAFE_CHOICE_SHARE);
            proven = self.solver.with_safe_move(proven, cell.into(), limit);
        }
        let limit = &limit.share(tuning::CHECK_CHOICE_SHARE);
        self.solver.prove(&proven, choice, ProofGoal::CheckChoice, limit)
    }

    /// Returns the moves that win at once, or by a short series of threats. They are so cheap to
    /// find that the caller's limit does not apply.
    fn easy_wins(&self, position: &Position) -> Option<Cells> {
        let at_once = position.completing(position.mover());
        if !at_once.is_empty() {
            return Some(at_once);
        }
        let (wins, _) = self.solver.easy_win(position, position.playable(), &Limit::none())?;
        Some(wins)
    }

    fn estimate(&self, position: &Position, cells: Cells, limit: &Limit) -> Cells {
        self.estimator.best(&self.solver, position, cells, limit)
    }
}
