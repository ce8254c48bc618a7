//! Which puzzle comes next, and that puzzle once it is made.

use crate::puzzle::{Filter, Progress, Puzzle, Spec};
use crate::store::Saved;

/// One puzzle in this many is looked for in the player's own games.
const OWN_EVERY: u64 = 3;
/// After this many searches in a row that found nothing, there are no more puzzles.
const MOST_FAILURES: u64 = 6;

pub(super) struct Supply {
    filter: Filter,
    seed: u64,
    /// How many puzzles have been set, and how many searches for the next have found nothing.
    count: u64,
    failures: u64,
    /// The next puzzle, and the spec that it was made for.
    ready: Option<(Spec, Puzzle)>,
}

impl Supply {
    pub(super) fn new(filter: Filter, seed: u64) -> Supply {
        Supply { filter, seed, count: 0, failures: 0, ready: None }
    }

    pub(super) fn spec(&self, progress: Progress, saved: &Saved) -> Spec {
        let (goal, rules) = self.filter.choose(progress, self.count);
        let seed = self.seed.wrapping_add(self.count * MOST_FAILURES + self.failures);
        let wants_own = self.count % OWN_EVERY == OWN_EVERY - 1 && self.filter == Filter::default();
        Spec { goal, rules, seed, own: if wants_own { saved.own_games() } else { Vec::new() } }
    }

    pub(super) fn needs_search(&self, spec: &Spec) -> bool {
        self.failures < MOST_FAILURES
            && self.ready.as_ref().is_none_or(|(made_for, _)| made_for != spec)
    }

    pub(super) fn store(&mut self, spec: Spec, found: Option<Puzzle>) {
        self.failures += u64::from(found.is_none());
        self.ready = found.map(|puzzle| (spec, puzzle));
    }

    pub(super) fn take(&mut self) -> Option<Puzzle> {
        self.ready.take().map(|(_, puzzle)| puzzle)
    }

    /// Turns to the puzzle after the one that has just been set.
    pub(super) fn move_on(&mut self) {
        self.count += 1;
        self.failures = 0;
    }
}
