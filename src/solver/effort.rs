//! Shares a prover's work among the ways to a score.
//!
//! There are three ways to a score, and nobody knows beforehand which will pay. So each is cut into
//! attempts that grow round by round, and a free thread takes the way that has had the least work.
//! Little is lost by starting again, since the tables keep what was proven.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::Goal;

/// Sieges that have come to nothing in this many positions give way to the full search.
const SIEGE_PATIENCE: u64 = 300_000;

#[derive(Clone, Copy)]
pub(super) enum Way {
    /// A siege that starts with the move.
    Wins,
    /// A siege that refutes the move.
    Losses,
    Full,
}

/// For each way, the attempts that were started and the positions that they visited.
#[derive(Default)]
pub(super) struct Effort([(AtomicUsize, AtomicU64); 3]);

impl Effort {
    pub(super) fn neediest_way(&self, goal: Goal) -> Way {
        let charged = |way: &Way| {
            let (attempts, work) = &self.0[*way as usize];
            let work: u64 = work.load(Relaxed) + attempts.load(Relaxed) as u64;
            let overdue: u64 = 128 * work.saturating_sub(SIEGE_PATIENCE);
            match way {
                Way::Wins if goal == Goal::Safety => 8 * work + overdue,
                Way::Wins | Way::Losses => work + overdue,
                Way::Full => 8 * work,
            }
        };
        [Way::Wins, Way::Losses, Way::Full].into_iter().min_by_key(charged).unwrap_or(Way::Full)
    }

    /// The number of the next attempt, from 0.
    pub(super) fn start(&self, way: Way) -> usize {
        self.0[way as usize].0.fetch_add(1, Relaxed)
    }

    pub(super) fn charge(&self, way: Way, positions: u64) {
        self.0[way as usize].1.fetch_add(positions, Relaxed);
    }
}
