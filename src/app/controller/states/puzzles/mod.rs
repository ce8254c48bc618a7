//! The state for a run of puzzles. The next puzzle is generated in the background while the player
//! solves the current puzzle.

mod ended;
mod solving;
mod supply;

use std::time::Instant;

use self::ended::Ended;
use self::solving::Solving;
use self::supply::PuzzleSupply;
use crate::app::controller::effect::Event;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::Refusal;
use crate::app::controller::shared::Shared;
use crate::app::controller::state::{Accept, Handler, State, Transition, stay};
use crate::app::controller::task::{SearchResult, Task};
use crate::app::controller::view::{LessonView, PuzzleResult, View};
use crate::app::profile::Change;
use crate::app::puzzle::{Pending, Puzzle, PuzzleChange, PuzzleFilter, PuzzleSpec};

pub(super) struct PuzzleRun {
    supply: PuzzleSupply,
    phase: Phase,
}

enum Phase {
    Solving(Box<Solving>),
    Ended(Box<Ended>),
    /// The player is waiting for the next puzzle. The previous puzzle, if any, stays in view
    /// meanwhile.
    Awaiting(Option<Box<PuzzleResult>>),
}

impl PuzzleRun {
    pub(super) fn new(
        filter: PuzzleFilter,
        first: Option<Box<Puzzle>>,
        shared: &mut Shared,
    ) -> PuzzleRun {
        let supply = PuzzleSupply::new(filter, shared.series.draw_seed());
        let mut run = PuzzleRun { supply, phase: Phase::Awaiting(None) };
        shared.journal.set_game_aside();
        shared.load();
        if let Some(first) = first {
            run.set_new(*first, shared);
        }
        run
    }

    fn set_new(&mut self, puzzle: Puzzle, shared: &mut Shared) {
        shared.save(|journal| journal.make(Change::Puzzle(PuzzleChange::Set(puzzle.clone()))));
        self.set(Pending { puzzle, is_missed: false }, shared);
    }

    fn set(&mut self, pending: Pending, shared: &mut Shared) {
        self.supply.move_on();
        self.phase = Phase::Solving(Box::new(Solving::new(pending)));
        shared.tell(Event::PuzzleSet);
    }

    fn await_next(&mut self, last: Box<PuzzleResult>, shared: &mut Shared) {
        self.phase = Phase::Awaiting(Some(last));
        if self.supply.empty_searches() > 0 && self.background_search(shared).is_some() {
            shared.tell(Event::StillLooking);
        }
    }

    /// Returns the spec of the next puzzle, using the history as it will be once the current puzzle
    /// has ended.
    fn next_spec(&self, shared: &Shared) -> PuzzleSpec {
        let mut history = shared.journal.saved().puzzles.clone();
        if let Some(solving) = self.solving() {
            history.apply(&PuzzleChange::Ended(solving.attempt().puzzle.key()));
        }
        self.supply.spec(history, shared.largest_board)
    }

    fn solving(&self) -> Option<&Solving> {
        if let Phase::Solving(solving) = &self.phase { Some(solving) } else { None }
    }
}

impl Accept for PuzzleRun {
    fn accept(&self, intent: Intent, shared: &Shared) -> Result<Handler<Self>, Refusal> {
        match (&intent, &self.phase) {
            (Intent::Undo | Intent::Review | Intent::Retry(_) | Intent::Restart, _)
            | (Intent::WhyMove(_), _) => Err(Refusal::InPuzzle),
            (Intent::NextPuzzle, Phase::Ended(last)) if last.why().is_none() => {
                let last = Box::new(last.result().clone());
                Ok(stay(|run: &mut PuzzleRun, shared| run.await_next(last, shared)))
            }
            (_, Phase::Solving(solving)) => {
                let handle = solving.accept(intent, shared)?;
                Ok(Box::new(|run, shared| match &mut run.phase {
                    Phase::Solving(solving) => handle(solving, shared),
                    _ => Transition::Stay,
                }))
            }
            (_, Phase::Ended(ended)) => {
                let handle = ended.accept(intent, shared)?;
                Ok(Box::new(|run, shared| match &mut run.phase {
                    Phase::Ended(ended) => handle(ended, shared),
                    _ => Transition::Stay,
                }))
            }
            (_, Phase::Awaiting(_)) => Err(Refusal::NotNow),
        }
    }
}

impl State for PuzzleRun {
    fn view<'a>(&'a self, shared: &'a Shared) -> View<'a> {
        let progress = shared.journal.saved().puzzles.progress;
        let empty_searches = self.supply.empty_searches();
        let lesson =
            |result, empty_searches| View::Lesson(LessonView { result, progress, empty_searches });
        match &self.phase {
            Phase::Solving(solving) => solving.view(progress),
            Phase::Ended(ended) => lesson(ended.result(), None).covered_by(ended.why()),
            Phase::Awaiting(Some(last)) => lesson(last, Some(empty_searches)),
            Phase::Awaiting(None) => View::MakingPuzzle { empty_searches },
        }
    }

    fn on_search_result(&mut self, result: SearchResult, shared: &mut Shared) {
        match (result, &mut self.phase) {
            (SearchResult::Puzzle(puzzle), _) => {
                let was_looking = self.supply.empty_searches() > 0;
                self.supply.store(self.next_spec(shared), puzzle);
                if matches!(self.phase, Phase::Awaiting(_))
                    && !was_looking
                    && self.supply.empty_searches() > 0
                {
                    shared.tell(Event::StillLooking);
                }
            }
            (result, Phase::Solving(solving)) => {
                if let Some(ended) = solving.on_search_result(result, shared) {
                    self.phase = Phase::Ended(Box::new(ended));
                    shared.tell(Event::PuzzleEnded);
                }
            }
            _ => {}
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Transition {
        self.supply.note_games(shared);
        match &mut self.phase {
            Phase::Solving(solving) => solving.advance(shared),
            Phase::Ended(_) => {}
            Phase::Awaiting(_) => {
                if let Some(pending) = self.supply.pending(shared) {
                    self.set(pending, shared);
                } else if let Some(puzzle) = self.supply.ready_for(&self.next_spec(shared)) {
                    self.set_new(puzzle.clone(), shared);
                }
            }
        }
        Transition::Stay
    }

    fn search(&self, _: &Shared) -> Option<Task> {
        self.solving()?.search()
    }

    fn background_search(&self, shared: &Shared) -> Option<Task> {
        let spec = self.next_spec(shared);
        self.supply.ready_for(&spec).is_none().then(|| Task::Generate(Box::new(spec)))
    }

    fn deadline(&self) -> Option<Instant> {
        self.solving()?.deadline()
    }
}
