//! Proves as many of a position's scores as the limit allows, on all cores.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::analysis::Analysis;
use super::budget::Budget;
use super::limit::Limit;
use super::lines::Node;
use super::maker_breaker::MakerBreaker;
use super::meter::{Interruptible, Meter};
use super::scheduler::{Method, ProofGoal, Scheduler};
use super::score::{DRAW, LOSS, WIN};
use super::search::{Search, Tables};
use super::threads;
use super::tuning;
use crate::game::board::{Cell, Cells, Position, Trap, symmetry};

/// The number of positions that an attempt on one move may visit in the first round.
const FIRST_ALLOWANCE: u64 = 1024;
/// In each new round, the number of positions that an attempt on one move may visit doubles this
/// many times.
const DOUBLINGS_PER_ROUND: usize = 2;
/// The cap on the number of doublings, which keeps the allowance of positions from overflowing.
const MOST_DOUBLINGS: usize = 40;
/// The effort that each round adds to the budget of a threat-space search.
const EFFORT_PER_ROUND: i32 = 2;
/// The round after which the budget of a threat-space search stops growing. By then no search can
/// use it up.
const LAST_ROUND: usize = 1000;

pub(super) struct Prover<'a, const W: usize> {
    known: &'a Analysis,
    root: Node<'a, W>,
    goal: ProofGoal,
    limit: &'a Limit,
    tables: &'a Tables,
    moves: Vec<Candidate>,
    scheduler: Scheduler,
    /// The cells that are proven to lose. Refuting one move can add cells that are not in `moves`.
    refuted: AtomicU64,
    /// Cells that are proven not to lose.
    safe: AtomicU64,
    /// The cells that are proven worse than the best move so far, and so need no score.
    inferior: AtomicU64,
}

struct Candidate {
    cell: Cell,
    /// The cell and its symmetric equivalents, which share its score.
    alike: Cells,
    score: OnceLock<i32>,
}

impl<'a, const W: usize> Prover<'a, W> {
    /// Creates a prover for the moves among `cells` that have no score yet.
    pub(super) fn new(
        known: &'a Analysis,
        cells: Cells,
        root: Node<'a, W>,
        goal: ProofGoal,
        limit: &'a Limit,
        tables: &'a Tables,
    ) -> Self {
        let cells = cells
            & if goal == ProofGoal::EveryScore { known.unproven() } else { known.unsettled() };
        let moves = root
            .ordered(cells)
            .map(|cell| Candidate {
                cell,
                alike: symmetry::alike(known.position(), cell.into()),
                score: OnceLock::new(),
            })
            .filter(|candidate| (candidate.alike & cells).first() == Some(candidate.cell));
        Prover {
            known,
            root,
            goal,
            limit,
            tables,
            moves: moves.collect(),
            scheduler: Default::default(),
            refuted: AtomicU64::new(0),
            safe: AtomicU64::new(known.safe().0),
            inferior: AtomicU64::new(0),
        }
    }

    pub(super) fn run(&self, thread_count: usize) -> Analysis {
        if self.position().trap() != Trap::Hidden {
            self.settle_immediate_results();
        }
        threads::run(thread_count, |_| {
            while !self.has_met_goal() && !self.limit.is_reached() {
                self.attempt()
            }
        });
        let proven = self.moves.iter().filter_map(|m| Some((m.alike, *m.score.get()?)));
        let known = self.known.clone().with_scores(Cells(self.refuted.load(Relaxed)), LOSS);
        let known = known.with_safe(Cells(self.safe.load(Relaxed)));
        let known = known.with_inferior(Cells(self.inferior.load(Relaxed)));
        proven.fold(known, |analysis, (cells, score)| analysis.with_scores(cells, score))
    }

    /// Scores the immediate wins, and the moves that lose by not blocking a threat. This comes
    /// first because otherwise, if the block were proven to lose too, those unsearched moves would
    /// look better than the block.
    fn settle_immediate_results(&self) {
        let wins = self.root.wins(&self.root.mine);
        let threats = self.root.wins(&self.root.theirs);
        self.settle(wins, WIN);
        if !threats.is_empty() {
            let block = if threats.has_several() { Cells::NONE } else { threats };
            self.refute(self.position().empty() - wins - block);
        }
    }

    fn refute(&self, cells: Cells) {
        self.refuted.fetch_or(symmetry::alike(self.position(), cells).0, Relaxed);
        self.settle(cells, LOSS);
    }

    fn position(&self) -> &Position {
        self.known.position()
    }

    /// Returns the kinds of search that can still prove something. The search for losses is dropped
    /// once every unscored move is proven not to lose.
    fn useful_methods(&self) -> &'static [Method] {
        let safe = Cells(self.safe.load(Relaxed));
        let is_open = |it: &Candidate| it.score.get().is_none() && !safe.contains(it.cell);
        if self.moves.iter().any(is_open) {
            &[Method::Wins, Method::Losses, Method::Full]
        } else {
            &[Method::Wins, Method::Full]
        }
    }

    /// Returns the kinds of search that are most likely to change the advice.
    fn favoured_methods(&self) -> &'static [Method] {
        let has_no_mark = self.position().marks(self.position().mover()).is_empty();
        if has_no_mark && self.root.is_calm() {
            // A forced win is unlikely here. Calmness alone does not show that, since one mark can
            // be enough for a win.
            &[Method::Full]
        } else if self.goal == ProofGoal::CheckChoice {
            &[Method::Losses]
        } else if Cells(self.safe.load(Relaxed)).is_empty() {
            &[Method::Wins, Method::Losses]
        } else {
            // Only a win is better than the safe move that is already known.
            &[Method::Wins]
        }
    }

    fn attempt(&self) {
        let is_hidden = self.position().trap() == Trap::Hidden;
        let is_large = self.root.open.len() > tuning::FULL_SEARCH_CELLS;
        let method = if is_large && !is_hidden {
            self.scheduler.least_worked(self.useful_methods(), self.favoured_methods())
        } else {
            Method::Full
        };
        let attempt = self.scheduler.start(method);
        let round = attempt / self.moves.len();
        let rank = attempt % self.moves.len();
        let candidate = &self.moves[rank];
        if self.is_settled(candidate) {
            return;
        }
        // A threat-space search needs a move that places a mark and does not end the game.
        let is_ordinary =
            (self.root.open - self.root.wins(&self.root.mine)).contains(candidate.cell);
        let whole_allowance = FIRST_ALLOWANCE << (DOUBLINGS_PER_ROUND * round).min(MOST_DOUBLINGS);
        let allowance = std::cell::Cell::new(whole_allowance);
        let should_stop = |visited: u64| {
            self.scheduler.charge(method, visited);
            allowance.set(allowance.get().saturating_sub(visited));
            allowance.get() == 0 || self.is_settled(candidate) || self.has_met_goal()
        };
        let search = &mut Search::new(self.tables, Meter::with_stop(self.limit, &should_stop));
        let budget = Budget::Effort(EFFORT_PER_ROUND * round.min(LAST_ROUND) as i32);
        // An interruption is ignored: what the attempt proved stays in the tables for the next
        // attempt.
        let _ = match method {
            Method::Full if is_large && is_ordinary => {
                let _ = self.try_to_draw(search, candidate);
                // `try_to_draw` can be much harder than scoring this move, and may have used up the
                // allowance of positions. So the scoring gets a fresh allowance. That is small in a
                // calm position, which is seldom scored except by `try_to_draw`.
                let divisor = if self.root.is_calm() { tuning::LOW_PRIORITY_COST } else { 1 };
                allowance.set(whole_allowance / divisor);
                self.try_to_score(search, candidate)
            }
            Method::Full => self.try_to_score(search, candidate),
            _ if !is_ordinary => Ok(()),
            Method::Wins => self.try_to_win(search, candidate, budget, rank as u32),
            Method::Losses => self.try_to_refute(search, candidate, budget),
        };
    }

    fn try_to_score(&self, search: &mut Search, candidate: &Candidate) -> Interruptible<()> {
        if self.is_settled(candidate) {
            return Ok(());
        }
        // It takes one null-window search to show that a move is not the best, and many to score
        // it.
        if let Some(top) = self.odds_to_beat()
            && search.move_bound(&self.root, candidate.cell, top)? < top
        {
            self.inferior.fetch_or(candidate.alike.0, Relaxed);
        } else {
            self.settle(candidate.alike, self.score(search, candidate)?);
        }
        Ok(())
    }

    /// Returns the best odds so far, if a trap is hidden and worse moves need no score.
    fn odds_to_beat(&self) -> Option<i32> {
        let top = self.moves.iter().filter_map(|it| it.score.get().copied()).max();
        let is_wanted = self.goal != ProofGoal::EveryScore && self.known.gives_odds();
        top.max(self.known.top()).filter(|_| is_wanted)
    }

    fn is_settled(&self, candidate: &Candidate) -> bool {
        candidate.score.get().is_some()
            || Cells(self.inferior.load(Relaxed)).contains(candidate.cell)
    }

    /// Tries to prove a draw by a null move. If the mover could block every line even after
    /// passing, then no move loses. That one proof serves every move, so a move that cannot win is
    /// a draw. This holds wherever a hidden trap is, since the trap blocks a line as a mark does.
    fn try_to_draw(&self, search: &mut Search, candidate: &Candidate) -> Interruptible<()> {
        let attack = MakerBreaker::new(&self.root, self.root.mine).after_mark(candidate.cell);
        let defence = MakerBreaker::new(&self.root, self.root.theirs);
        if search.maker_to_move(&defence)?.breaker_wins {
            self.safe.fetch_or(self.position().empty().0, Relaxed);
            if search.breaker_to_move(&attack)?.breaker_wins {
                self.settle(candidate.alike, DRAW);
            }
        }
        Ok(())
    }

    fn try_to_win(
        &self,
        search: &mut Search,
        candidate: &Candidate,
        budget: Budget,
        rank: u32,
    ) -> Interruptible<()> {
        let left = budget.after_move(rank);
        if search.forced_win_from(&self.root, candidate.cell, left)?.is_some() {
            self.settle(candidate.alike, WIN);
        }
        Ok(())
    }

    /// Tries to prove that a move loses. The other side's win against that move also works against
    /// a lost turn, and against any move outside the cells that the win depends on (its relevance
    /// zone). So those moves are recorded as losing too.
    fn try_to_refute(
        &self,
        search: &mut Search,
        candidate: &Candidate,
        budget: Budget,
    ) -> Interruptible<()> {
        if search.find_forced_win(&self.root.after_pass(), budget)?.is_some()
            && let Some(win) =
                search.find_forced_win(&self.root.after_mark(candidate.cell), budget)?
        {
            let far = self.position().empty()
                - (win.near & self.root.open)
                - self.root.wins(&self.root.mine);
            self.refute(candidate.alike | far);
        }
        Ok(())
    }

    fn score(&self, search: &mut Search, candidate: &Candidate) -> Interruptible<i32> {
        let after = match self.position().trap() {
            Trap::Hidden => return search.odds(&self.root, candidate.cell),
            Trap::Sprung(trap) if trap == candidate.cell => self.root.after_pass(),
            _ => self.root.after_mark(candidate.cell),
        };
        if search.can_win(&after)? {
            return Ok(LOSS);
        }
        self.safe.fetch_or(candidate.alike.0, Relaxed);
        Ok(if search.can_hold(&after)? { DRAW } else { WIN })
    }

    fn settle(&self, cells: Cells, score: i32) {
        for candidate in self.moves.iter().filter(|candidate| !(candidate.alike & cells).is_empty())
        {
            if candidate.score.set(score).is_ok() {
                self.limit.count_proven(candidate.alike.len());
            }
        }
    }

    fn has_met_goal(&self) -> bool {
        let wins = |Candidate { cell, score, .. }: &Candidate| {
            self.root.open.contains(*cell) && score.get() == Some(&self.position().placements())
        };
        self.moves.iter().all(|candidate| self.is_settled(candidate))
            || self.goal != ProofGoal::EveryScore && self.moves.iter().any(wins)
    }
}
