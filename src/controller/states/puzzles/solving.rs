//! One puzzle, until it is solved. A move reaches the board only once it is known to be right.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::board::Cell;
use crate::controller::effect::Event;
use crate::controller::intent::Intent;
use crate::controller::refusal::Refusal;
use crate::controller::shared::Shared;
use crate::controller::state::MOST_QUEUED;
use crate::controller::task::{SearchResult, Task};
use crate::controller::view::{PuzzleView, View};
use crate::controller::why::Why;
use crate::puzzle::{Attempt, Hint, MoveCheck, MoveVerdict, Puzzle};
use crate::series::AnswerError;
use crate::store::Change;

pub(super) struct Solving {
    attempt: Attempt,
    /// The level that it was set at.
    level: usize,
    turn: Turn,
    /// Cells that were chosen before their turn.
    queued: VecDeque<Cell>,
    why: Option<Why>,
}

enum Turn {
    Player,
    Checking(MoveCheck),
    /// The defence plays this cell at this time.
    Defence(Cell, Instant),
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle, level: usize) -> Solving {
        Solving {
            attempt: Attempt::new(puzzle),
            level,
            turn: Turn::Player,
            queued: VecDeque::new(),
            why: None,
        }
    }

    pub(super) fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(super) fn view(&self) -> View<'_> {
        let takes_move = matches!(self.turn, Turn::Player);
        let puzzle = PuzzleView { attempt: &self.attempt, queued: &self.queued, takes_move };
        View::Puzzle(puzzle).under(self.why.as_ref())
    }

    pub(super) fn check(&self, intent: &Intent) -> Result<(), Refusal> {
        match (intent, &self.turn, &self.why) {
            (Intent::Hurry | Intent::Dismiss, ..) | (Intent::Play(_), _, None) => Ok(()),
            (Intent::Hint, Turn::Player | Turn::Checking(_), None) => Ok(()),
            (Intent::Why(_), Turn::Player | Turn::Checking(_), None) => self.why_wrong().map(drop),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn on_intent(&mut self, intent: Intent, shared: &mut Shared) {
        match (intent, &mut self.turn) {
            (Intent::Play(cell), _) if self.queued.len() < MOST_QUEUED => {
                self.queued.push_back(cell)
            }
            (Intent::Hurry, Turn::Defence(_, due)) => *due = shared.now,
            (Intent::Hint, _) => {
                if let Some(Hint::Spot(_)) = self.attempt.give_hint() {
                    self.miss(shared);
                }
                shared.tell(Event::Hinted);
            }
            (Intent::Why(_), _) => {
                self.why = self.why_wrong().ok();
                self.miss(shared);
            }
            (Intent::Dismiss, _) => self.why = None,
            _ => {}
        }
    }

    /// Returns the attempt if the result has solved the puzzle.
    pub(super) fn on_search_result(
        &mut self,
        result: SearchResult,
        shared: &mut Shared,
    ) -> Option<Attempt> {
        match (result, &self.turn) {
            (SearchResult::Why(found), _) => self.why = shared.announce_why(found),
            (SearchResult::MoveVerdict(verdict), &Turn::Checking(MoveCheck { cell, .. })) => {
                self.turn = Turn::Player;
                return self.on_verdict(cell, verdict?, shared);
            }
            _ => {}
        }
        None
    }

    fn on_verdict(
        &mut self,
        cell: Cell,
        verdict: MoveVerdict,
        shared: &mut Shared,
    ) -> Option<Attempt> {
        if self.attempt.apply(cell, verdict) {
            shared.tell(Event::PuzzleMoved(cell));
        }
        match verdict {
            MoveVerdict::Continues { reply, .. } => {
                // A player who is moving ahead does not want to wait.
                let pause = if self.queued.is_empty() {
                    shared.manner.pause(false)
                } else {
                    Duration::ZERO
                };
                self.turn = Turn::Defence(reply, shared.now + pause);
            }
            MoveVerdict::Solved => {
                if !self.attempt.is_missed {
                    self.count(true, shared);
                }
                shared.tell(Event::Solved);
                return Some(self.attempt.clone());
            }
            MoveVerdict::Refuted(_) | MoveVerdict::WorseOdds { .. } => {
                self.queued.clear();
                self.miss(shared);
                shared.tell(Event::Wrong(cell, verdict));
            }
        }
        None
    }

    pub(super) fn advance(&mut self, shared: &mut Shared) {
        if let Turn::Defence(cell, due) = self.turn
            && due <= shared.now
        {
            self.attempt.place(cell);
            self.turn = Turn::Player;
            shared.tell(Event::PuzzleMoved(cell));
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

    pub(super) fn search(&self) -> Option<Task> {
        match (&self.why, &self.turn) {
            (Some(why), _) => why.unanswered().map(Task::Explain),
            (None, Turn::Checking(check)) => Some(Task::Check(*check)),
            _ => None,
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        if let Turn::Defence(_, due) = self.turn { Some(due) } else { None }
    }

    /// What follows the latest wrong move, or else the best move.
    fn why_wrong(&self) -> Result<Why, Refusal> {
        Why::about(self.attempt.record.position(), self.attempt.wrong)
    }

    /// A puzzle counts as missed once: at the first wrong move, or when its answer is shown.
    fn miss(&mut self, shared: &mut Shared) {
        if !self.attempt.is_missed {
            self.attempt.is_missed = true;
            self.count(false, shared);
        }
    }

    fn count(&self, is_solved: bool, shared: &mut Shared) {
        let settled = self.attempt.puzzle.source().filter(|_| is_solved);
        shared
            .save(|journal| journal.make(Change::Puzzle { level: self.level, is_solved, settled }));
    }
}
