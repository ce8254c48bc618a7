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

pub(super) struct PuzzleRun {
    supply: Supply,
    phase: Phase,
    /// Where to go if no puzzle is found.
    fallback: Destination,
}

enum Phase {
    Solving(Box<Solving>),
    Solved(Attempt),
    /// The player has asked for a puzzle. The last one, if any, stays in view until it is ready.
    Awaiting(Option<Attempt>),
}

impl PuzzleRun {
    pub(super) fn new(
        filter: Filter,
        first: Option<Box<Puzzle>>,
        fallback: Destination,
        shared: &mut Shared,
    ) -> PuzzleRun {
        let supply = Supply::new(filter, shared.series.draw_seed());
        let mut run = PuzzleRun { supply, phase: Phase::Awaiting(None), fallback };
        shared.journal.set_game_aside();
        shared.load();
        if let Some(first) = first {
            run.set(*first, shared);
        }
        run
    }

    fn set(&mut self, puzzle: Puzzle, shared: &mut Shared) {
        self.supply.move_on();
        let level = shared.journal.saved().puzzles.level();
        self.phase = Phase::Solving(Box::new(Solving::new(puzzle, level)));
        shared.tell(Event::PuzzleSet);
    }

    /// The next puzzle is made for the level that solving this one would reach, until it is missed.
    fn next_spec(&self, shared: &Shared) -> Spec {
        let saved = shared.journal.saved();
        match &self.phase {
            Phase::Solving(solving) if !solving.attempt().is_missed => {
                self.supply.spec(saved.puzzles.after(saved.puzzles.level(), true), saved)
            }
            _ => self.supply.spec(saved.puzzles, saved),
        }
    }

    fn solving(&self) -> Option<&Solving> {
        if let Phase::Solving(solving) = &self.phase { Some(solving) } else { None }
    }
}

impl State for PuzzleRun {
    fn view(&self, _: &Shared) -> View<'_> {
        match &self.phase {
            Phase::Solving(solving) => solving.view(),
            Phase::Solved(attempt) => View::Solved { attempt, is_next_awaited: false },
            Phase::Awaiting(Some(attempt)) => View::Solved { attempt, is_next_awaited: true },
            Phase::Awaiting(None) => View::MakingPuzzle,
        }
    }

    fn check(&self, intent: &Intent, _: &Shared) -> Result<(), Refusal> {
        match (intent, &self.phase) {
            (Intent::Undo | Intent::Review | Intent::Retry(_) | Intent::Restart, _)
            | (Intent::WhyMove(_), _) => Err(Refusal::InPuzzle),
            (Intent::NextPuzzle, Phase::Solved(_)) => Ok(()),
            (_, Phase::Solving(solving)) => solving.check(intent),
            _ => Err(Refusal::NotNow),
        }
    }

    fn on_intent(&mut self, intent: Intent, shared: &mut Shared) -> Next {
        match (intent, &mut self.phase) {
            (Intent::NextPuzzle, Phase::Solved(last)) => {
                self.phase = Phase::Awaiting(Some(last.clone()))
            }
            (intent, Phase::Solving(solving)) => solving.on_intent(intent, shared),
            _ => {}
        }
        Next::Stay
    }

    fn on_search_result(&mut self, result: SearchResult, shared: &mut Shared) -> Next {
        match (result, &mut self.phase) {
            (SearchResult::Puzzle(puzzle), _) => self.supply.store(self.next_spec(shared), puzzle),
            (result, Phase::Solving(solving)) => {
                if let Some(solved) = solving.on_search_result(result, shared) {
                    self.phase = Phase::Solved(solved);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        if let Phase::Solving(solving) = &mut self.phase {
            solving.advance(shared);
        } else if matches!(self.phase, Phase::Awaiting(_))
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
