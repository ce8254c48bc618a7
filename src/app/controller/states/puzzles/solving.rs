//! The phase in which a puzzle is being solved. A move is placed on the board only once it is known
//! to be correct.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::ended::Ended;
use crate::app::controller::effect::Event;
use crate::app::controller::intent::Intent;
use crate::app::controller::refusal::{Refusal, require};
use crate::app::controller::shared::Shared;
use crate::app::controller::state::{Accept, Handler, MOST_QUEUED, stay};
use crate::app::controller::task::{SearchResult, Task};
use crate::app::controller::view::{PuzzleView, View};
use crate::app::controller::why::Why;
use crate::app::profile::Change;
use crate::app::puzzle::{
    Attempt, Failure, Goal, Hint, MoveCheck, MoveVerdict, Pending, Progress, PuzzleChange,
};
use crate::app::series::AnswerError;
use crate::game::board::Cell;

pub(super) struct Solving {
    attempt: Attempt,
    turn: Turn,
    /// Cells that were chosen before the player's turn.
    queued: VecDeque<Cell>,
    why: Option<Why>,
}

enum Turn {
    Player,
    Checking(MoveCheck),
    /// The opponent will reply at this cell at this time.
    Defence(Cell, Instant),
}

impl Solving {
    pub(super) fn new(pending: Pending) -> Solving {
        Solving {
            attempt: Attempt::new(pending),
            turn: Turn::Player,
            queued: VecDeque::new(),
            why: None,
        }
    }

    pub(super) fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(super) fn view(&self, progress: Progress) -> View<'_> {
        let takes_move = matches!(self.turn, Turn::Player);
        let puzzle =
            PuzzleView { attempt: &self.attempt, progress, queued: &self.queued, takes_move };
        View::Puzzle(puzzle).covered_by(self.why.as_ref())
    }

    fn queue(&mut self, cell: Cell) {
        if self.queued.len() < MOST_QUEUED {
            self.queued.push_back(cell);
        }
    }

    fn end_pause(&mut self, shared: &mut Shared) {
        if let Turn::Defence(_, due) = &mut self.turn {
            *due = shared.now;
        }
    }

    fn hint(&mut self, shared: &mut Shared) {
        if let Some(Hint::Spot(_)) = self.attempt.give_hint() {
            self.miss(shared);
        }
        shared.tell(Event::Hinted);
    }

    fn give_up(&mut self, shared: &mut Shared) {
        self.play_defence(shared);
        self.miss(shared);
        self.turn = Turn::Checking(self.attempt.check_for_answer());
    }

    /// Explains the player's wrong move, or the winning sequence if there is no wrong move. Showing
    /// a forced win or loss needs a search. Any other way that a move fails is already known.
    fn ask_why(&mut self, shared: &mut Shared) {
        match &mut self.attempt.wrong {
            Some(wrong) if wrong.failure != Failure::Loses => {
                wrong.is_explained = true;
                shared.tell(Event::Wrong);
            }
            wrong => {
                let cell = wrong.map(|wrong| wrong.cell);
                self.why = Why::about(self.attempt.record.position(), cell).ok();
            }
        }
    }

    /// Handles a search result, and returns the next phase if the result has ended the puzzle.
    pub(super) fn on_search_result(
        &mut self,
        result: SearchResult,
        shared: &mut Shared,
    ) -> Option<Ended> {
        match (result, &self.turn) {
            (SearchResult::Why(found), _) => {
                if found.is_some() {
                    self.miss(shared);
                }
                self.why = shared.announce_why(found);
            }
            (SearchResult::MoveVerdict(verdict), &Turn::Checking(MoveCheck { cell, .. })) => {
                self.turn = Turn::Player;
                return self.on_verdict(cell, verdict?, shared);
            }
            _ => {}
        }
        None
    }

    /// Handles the verdict on a move. `cell` is `None` if the player has given up.
    fn on_verdict(
        &mut self,
        cell: Option<Cell>,
        verdict: MoveVerdict,
        shared: &mut Shared,
    ) -> Option<Ended> {
        let has_moved = cell.is_some_and(|cell| self.attempt.apply(cell, &verdict));
        match verdict {
            MoveVerdict::Continues { reply, .. } => {
                // A player who has queued more moves does not want to wait.
                let pause = if self.queued.is_empty() {
                    shared.options.pause(false)
                } else {
                    Duration::ZERO
                };
                self.turn = Turn::Defence(reply, shared.now + pause);
                shared.tell(Event::PuzzleMoved(cell?));
            }
            MoveVerdict::Ends(lesson) => {
                return Some(Ended::new(self.attempt.clone(), lesson, !has_moved, shared));
            }
            MoveVerdict::Wrong(_) => {
                self.queued.clear();
                self.miss(shared);
                shared.tell(Event::Wrong);
            }
        }
        None
    }

    pub(super) fn advance(&mut self, shared: &mut Shared) {
        if self.deadline().is_some_and(|due| due <= shared.now) {
            self.play_defence(shared);
        }
        while let (Turn::Player, None) = (&self.turn, &self.why)
            && let Some(cell) = self.queued.pop_front()
        {
            match self.attempt.check(cell) {
                Ok(check) => self.turn = Turn::Checking(check),
                Err(cause) => {
                    shared.tell(Event::Refused(Refusal::Move(AnswerError::Illegal(cell, cause))))
                }
            }
        }
    }

    fn play_defence(&mut self, shared: &mut Shared) {
        if let Turn::Defence(cell, _) = self.turn {
            self.attempt.place(cell);
            self.turn = Turn::Player;
            shared.tell(Event::PuzzleMoved(cell));
        }
    }

    pub(super) fn search(&self) -> Option<Task> {
        match (&self.why, &self.turn) {
            (Some(why), _) => why.unanswered().map(Task::Explain),
            (None, Turn::Checking(check)) => Some(Task::Check(check.clone())),
            _ => None,
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        if let Turn::Defence(_, due) = self.turn { Some(due) } else { None }
    }

    /// Counts the puzzle as failed, at most once: at the first wrong move, or when its answer is
    /// shown.
    fn miss(&mut self, shared: &mut Shared) {
        let puzzle = &self.attempt.puzzle;
        if !self.attempt.is_missed && puzzle.is_kept() {
            shared.save(|journal| journal.make(Change::Puzzle(PuzzleChange::Missed(puzzle.key()))));
        }
        self.attempt.is_missed = true;
    }
}

impl Accept for Solving {
    fn accept(&self, intent: Intent, _: &Shared) -> Result<Handler<Self>, Refusal> {
        Ok(match (intent, &self.turn, &self.why) {
            (Intent::Hurry, ..) => stay(Solving::end_pause),
            (Intent::Dismiss, ..) => stay(|solving: &mut Solving, _| solving.why = None),
            (Intent::Play(cell), _, None) => {
                stay(move |solving: &mut Solving, _| solving.queue(cell))
            }
            (_, Turn::Checking(MoveCheck { cell: None, .. }), _) => return Err(Refusal::NotNow),
            (Intent::GiveUp, _, None) => stay(Solving::give_up),
            (Intent::Hint, Turn::Player | Turn::Checking(_), None) => stay(Solving::hint),
            (Intent::Why(_), Turn::Player | Turn::Checking(_), None) => {
                // Until the player has tried a wrong move, only a puzzle whose goal is to win has
                // anything to explain.
                let is_win = matches!(self.attempt.goal, Goal::Win(_));
                require(is_win || self.attempt.wrong.is_some(), Refusal::NothingTried)?;
                stay(Solving::ask_why)
            }
            _ => return Err(Refusal::NotNow),
        })
    }
}
