//! Puzzles, one after another. The next is made in the background while one is being solved.

mod solving;
mod supply;

use std::time::Instant;

use self::solving::Solving;
use self::supply::Supply;
use crate::controller::effect::Event;
use crate::controller::intent::{Destination, Intent};
use crate::controller::refusal::Refusal;
use crate::controller::shared::Shared;
use crate::controller::state::{Next, State};
use crate::controller::task::{SearchResult, Task};
use crate::controller::view::View;
use crate::puzzle::{Attempt, Filter, Puzzle, Spec};

pub(super) struct Run {
    supply: Supply,
    stage: Stage,
    /// Where to go if no puzzle is found.
    fallback: Destination,
}

enum Stage {
    Solving(Box<Solving>),
    Solved(Attempt),
    /// The player has asked for a puzzle. The last one, if any, stays in view until it is ready.
    Awaiting(Option<Attempt>),
}

impl Run {
    pub(super) fn new(
        filter: Filter,
        first: Option<Box<Puzzle>>,
        fallback: Destination,
        shared: &mut Shared,
    ) -> Run {
        let supply = Supply::new(filter, shared.series.draw_seed());
        let mut run = Run { supply, stage: Stage::Awaiting(None), fallback };
        shared.journal.set_game_aside();
        shared.load();
        if let Some(first) = first {
            run.set(*first, shared);
        }
        run
    }

    fn set(&mut self, puzzle: Puzzle, shared: &mut Shared) {
        self.supply.move_on();
        self.stage = Stage::Solving(Box::new(Solving::new(puzzle)));
        shared.tell(Event::PuzzleSet);
    }

    /// The next puzzle is made for the level that solving this one would reach, until it is missed.
    fn next_spec(&self, shared: &Shared) -> Spec {
        let saved = shared.journal.saved();
        match &self.stage {
            Stage::Solving(solving) if !solving.attempt().is_missed => {
                self.supply.spec(saved.puzzles.after(true), saved)
            }
            _ => self.supply.spec(saved.puzzles, saved),
        }
    }

    fn solving(&self) -> Option<&Solving> {
        if let Stage::Solving(solving) = &self.stage { Some(solving) } else { None }
    }
}

impl State for Run {
    fn view(&self, _: &Shared) -> View<'_> {
        match &self.stage {
            Stage::Solving(solving) => solving.view(),
            Stage::Solved(attempt) => View::Solved { attempt, is_next_awaited: false },
            Stage::Awaiting(Some(attempt)) => View::Solved { attempt, is_next_awaited: true },
            Stage::Awaiting(None) => View::MakingPuzzle,
        }
    }

    fn check(&self, intent: &Intent, _: &Shared) -> Result<(), Refusal> {
        match (intent, &self.stage) {
            (Intent::Undo | Intent::Review | Intent::Retry(_) | Intent::Restart, _)
            | (Intent::WhyMove(_), _) => Err(Refusal::InPuzzle),
            (Intent::NextPuzzle, Stage::Solved(_)) => Ok(()),
            (_, Stage::Solving(solving)) => solving.check(intent),
            _ => Err(Refusal::NotNow),
        }
    }

    fn on_intent(&mut self, intent: Intent, shared: &mut Shared) -> Next {
        match (intent, &mut self.stage) {
            (Intent::NextPuzzle, Stage::Solved(last)) => {
                self.stage = Stage::Awaiting(Some(last.clone()))
            }
            (intent, Stage::Solving(solving)) => solving.on_intent(intent, shared),
            _ => {}
        }
        Next::Stay
    }

    fn on_search_result(&mut self, result: SearchResult, shared: &mut Shared) -> Next {
        match (result, &mut self.stage) {
            (SearchResult::Puzzle(puzzle), _) => self.supply.store(self.next_spec(shared), puzzle),
            (result, Stage::Solving(solving)) => {
                if let Some(solved) = solving.on_search_result(result, shared) {
                    self.stage = Stage::Solved(solved);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        if let Stage::Solving(solving) = &mut self.stage {
            solving.advance(shared);
        } else if matches!(self.stage, Stage::Awaiting(_))
            && self.background_search(shared).is_none()
        {
            let Some(puzzle) = self.supply.take() else {
                shared.tell(Event::Refused(Refusal::NoPuzzle));
                return Next::Leave(self.fallback);
            };
            self.set(puzzle, shared);
        }
        Next::Stay
    }

    fn search(&self, _: &Shared) -> Option<Task> {
        self.solving()?.search()
    }

    fn background_search(&self, shared: &Shared) -> Option<Task> {
        let spec = self.next_spec(shared);
        self.supply.needs_search(&spec).then_some(Task::Generate(spec))
    }

    fn deadline(&self) -> Option<Instant> {
        self.solving()?.deadline()
    }
}
