//! A puzzle that was solved or given up, with its lesson.

use crate::app::coach::Query;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::{Refusal, require};
use crate::app::controller::shared::Shared;
use crate::app::controller::view::{Ending, PuzzleResult, Reward};
use crate::app::controller::why::Why;
use crate::app::profile::Change;
use crate::app::puzzle::{Attempt, Lesson, PuzzleChange};

pub(super) struct Ended {
    result: PuzzleResult,
    why: Option<Why>,
}

impl Ended {
    /// Counts the puzzle. Another window may have missed it or ended it meanwhile.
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
            (true, _) => Ending::GivenUp,
            (_, true) => Ending::SolvedAfterMiss,
            _ if after.level() > before.level() => Ending::Solved(Some(Reward::LevelUp)),
            _ if is_counted && attempt.puzzle.source.is_top_level() => {
                Ending::Solved(Some(Reward::TopLevel))
            }
            _ => Ending::Solved(None),
        };
        Ended { result: PuzzleResult { attempt, lesson, ending }, why: None }
    }

    pub(super) fn result(&self) -> &PuzzleResult {
        &self.result
    }

    pub(super) fn why(&self) -> Option<&Why> {
        self.why.as_ref()
    }

    pub(super) fn check(&self, intent: &Intent) -> Result<(), Refusal> {
        match (intent, &self.why) {
            (Intent::Dismiss, _) | (Intent::NextPuzzle, None) => Ok(()),
            (Intent::Why(_), None) => {
                require(self.result.lesson.sequence().is_some(), Refusal::NothingToShow)
            }
            (Intent::GiveUp | Intent::Hint, None) => Err(Refusal::PuzzleIsOver),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn on_intent(&mut self, intent: &Intent, shared: &mut Shared) {
        let sequence = self.result.lesson.sequence().filter(|_| matches!(intent, Intent::Why(_)));
        self.why = sequence.and_then(|sequence| {
            let query = Query { position: sequence.steps.first()?.before, cell: None };
            shared.announce_why(Some(Why { query, sequence: Some(sequence.clone()) }))
        });
    }
}
