//! Divides the work of proving scores among three methods: a search for wins, a search for losses,
//! and the full search.
//!
//! It is not known beforehand which method will prove a score first. So each runs as a series of
//! attempts that grow round by round, and a free thread takes the method that has had the least
//! work. Little is lost by starting again, since the tables keep what was proven.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::tuning;

/// The condition on which the prover stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ProofGoal {
    EveryScore,
    /// The prover stops once the best score is known, as when one move is proven to win. Under a
    /// hidden trap, a move is not scored if it is proven worse than another.
    BestMove,
    /// The prover stops as for `BestMove`, but spends most of its work trying to prove that the
    /// given moves lose. This checks a move before it is played.
    CheckChoice,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// A threat-space search for a win that starts with the move.
    Wins,
    /// A threat-space search that refutes the move.
    Losses,
    Full,
}

/// The work done by each method: the attempts started and the positions visited.
#[derive(Default)]
pub(super) struct Scheduler([Spent; 3]);

#[derive(Default)]
struct Spent {
    attempts: AtomicUsize,
    positions: AtomicU64,
}

impl Scheduler {
    /// Returns the one of `methods` that has had the least work. The work of a method that is not
    /// `favoured` counts several times, so that method runs less often.
    pub(super) fn least_worked(&self, methods: &[Method], favoured: &[Method]) -> Method {
        let charged = |method: &Method| {
            let Spent { attempts, positions } = &self.0[*method as usize];
            let weight = if favoured.contains(method) { 1 } else { tuning::LOW_PRIORITY_COST };
            let work = weight * (positions.load(Relaxed) + attempts.load(Relaxed) as u64);
            let overdue = match method {
                Method::Wins | Method::Losses => work.saturating_sub(tuning::THREAT_SPACE_WORK),
                Method::Full => 0,
            };
            work + tuning::OVERDUE_COST * overdue
        };
        methods.iter().copied().min_by_key(charged).unwrap_or(Method::Full)
    }

    /// Counts a new attempt by `method`, and returns the attempt's number, from 0.
    pub(super) fn start(&self, method: Method) -> usize {
        self.0[method as usize].attempts.fetch_add(1, Relaxed)
    }

    pub(super) fn charge(&self, method: Method, positions: u64) {
        self.0[method as usize].positions.fetch_add(positions, Relaxed);
    }
}
