//! The phase after a puzzle was solved or given up, in which its answer is explained.

use crate::app::coach::SequenceQuery;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::Refusal;
use crate::app::controller::shared::Shared;
use crate::app::controller::state::{Accept, Handler, stay};
use crate::app::controller::view::{PuzzleEnding, PuzzleResult, Reward};
use crate::app::controller::why::Why;
use crate::app::profile::Change;
use crate::app::puzzle::{Attempt, Lesson, PuzzleChange};

pub(super) struct Ended {
    result: PuzzleResult,
    why: Option<Why>,
}

impl Ended {
    /// Records the puzzle's result. Meanwhile the player may have failed or finished the same
    /// puzzle in another window.
    pub(super) fn new(
        attempt: Attempt,
        lesson: Lesson,
        has_given_up: bool,
        shared: &mut Shared,
    ) -> Ended {
        let key = attempt.puzzle.key();
        let history = &shared.journal.saved().puzzles;
        let is_missed = attempt.is_missed || history.pending(key).is_some_and(|it| it.is_missed);
        let is_counted = history.pending(key).is_some();
        let before = history.progress;
        if attempt.puzzle.is_kept() {
            shared.save(|journal| journal.make(Change::Puzzle(PuzzleChange::Ended(key))));
        }
        let after = shared.journal.saved().puzzles.progress;
        let ending = match (has_given_up, is_missed) {
            (true, _) => PuzzleEnding::GivenUp,
            (_, true) => PuzzleEnding::SolvedAfterMiss,
            _ if after.level() > before.level() => PuzzleEnding::Solved(Some(Reward::LevelUp)),
            _ if is_counted && attempt.puzzle.source.is_top_level() => {
                PuzzleEnding::Solved(Some(Reward::TopLevel))
            }
            _ => PuzzleEnding::Solved(None),
        };
        Ended { result: PuzzleResult { attempt, lesson, ending }, why: None }
    }

    pub(super) fn result(&self) -> &PuzzleResult {
        &self.result
    }

    pub(super) fn why(&self) -> Option<&Why> {
        self.why.as_ref()
    }
}

impl Accept for Ended {
    fn accept(&self, intent: Intent, _: &Shared) -> Result<Handler<Self>, Refusal> {
        Ok(match (intent, &self.why) {
            (Intent::Dismiss, _) => stay(|ended: &mut Ended, _| ended.why = None),
            (Intent::Why(_), None) => {
                let sequence = self.result.lesson.sequence().ok_or(Refusal::NothingToShow)?;
                let first = sequence.steps.first().ok_or(Refusal::NothingToShow)?;
                let query = SequenceQuery { position: first.before, cell: None };
                let why = Why { query, sequence: Some(sequence.clone()) };
                stay(|ended: &mut Ended, shared| ended.why = shared.announce_why(Some(why)))
            }
            (Intent::GiveUp | Intent::Hint, None) => return Err(Refusal::PuzzleIsOver),
            _ => return Err(Refusal::NotNow),
        })
    }
}
