//! Shares a prover's work among its three methods.
//!
//! It is not known beforehand which method will prove a score first. So each runs as a series of
//! attempts that grow round by round, and a free thread takes the method that has had the least
//! work. Little is lost by starting again, since the tables keep what was proven.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::tuning;

/// When the prover has done enough.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ProofGoal {
    EveryScore,
    /// Every score, or else one move that is sure to win.
    AnyWin,
    /// As `AnyWin`, for moves that are about to be played: most work goes to refuting them.
    CheckChoice,
}

#[derive(Clone, Copy)]
pub(super) enum Method {
    /// A threat-space search for a win that starts with the move.
    Wins,
    /// A threat-space search that refutes the move.
    Losses,
    Full,
}

/// For each method, the attempts that were started and the positions that they visited.
#[derive(Default)]
pub(super) struct Scheduler([Spent; 3]);

#[derive(Default)]
struct Spent {
    attempts: AtomicUsize,
    positions: AtomicU64,
}

impl Scheduler {
    /// In a calm position a forced win is unlikely, so the full search has priority.
    pub(super) fn least_worked(
        &self,
        methods: &[Method],
        goal: ProofGoal,
        is_calm: bool,
    ) -> Method {
        let charged = |method: &Method| {
            let Spent { attempts, positions } = &self.0[*method as usize];
            let work = positions.load(Relaxed) + attempts.load(Relaxed) as u64;
            let overdue =
                tuning::OVERDUE_COST * work.saturating_sub(tuning::THREAT_SPACE_POSITIONS);
            match method {
                Method::Full if is_calm => work,
                _ if is_calm => tuning::LOW_PRIORITY_COST * work + overdue,
                Method::Wins if goal == ProofGoal::CheckChoice => {
                    tuning::LOW_PRIORITY_COST * work + overdue
                }
                Method::Wins | Method::Losses => work + overdue,
                Method::Full => tuning::LOW_PRIORITY_COST * work,
            }
        };
        methods.iter().copied().min_by_key(charged).unwrap_or(Method::Full)
    }

    /// The number of the next attempt, from 0.
    pub(super) fn start(&self, method: Method) -> usize {
        self.0[method as usize].attempts.fetch_add(1, Relaxed)
    }

    pub(super) fn charge(&self, method: Method, positions: u64) {
        self.0[method as usize].positions.fetch_add(positions, Relaxed);
    }
}
