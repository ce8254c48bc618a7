//! Puzzles, one after another. Each is played as practice on the game's own board.

use super::effect::{Effect, Event};
use super::intent::Refusal;
use super::state::Controller;
use super::task::Task;
use crate::board::{Cell, Move};
use crate::player::{Opponent, Shortlist};
use crate::puzzle::{Attempt, Filter, Goal, Hint, MoveVerdict, Puzzle, Puzzles, Spec};
use crate::series::{self, Answer, Need, Seat, Seats};

/// One puzzle in this many is looked for in the player's own games.
const OWN_EVERY: u64 = 3;
/// After this many orders in a row that found nothing, the search is given up.
const MOST_FAILURES: u64 = 6;

impl Controller {
    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        self.puzzles.as_ref()?.attempt.as_ref()
    }

    pub(crate) fn awaits_puzzle(&self) -> bool {
        self.puzzles.as_ref().is_some_and(|puzzles| puzzles.is_awaited)
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        self.puzzles.as_mut()?.attempt.as_mut()
    }

    pub(super) fn begin_puzzles(&mut self, filter: Filter, first: Option<Puzzle>) {
        let seed = self.series.draw_seed();
        self.puzzles = Some(Puzzles {
            filter,
            seed,
            count: 0,
            failures: 0,
            attempt: None,
            is_awaited: true,
            ready: None,
        });
        self.effects.extend(self.journal.is_kept().then_some(Effect::Load));
        if let Some(first) = first {
            self.set_puzzle(first);
        }
    }

    pub(super) fn ask_for_next_puzzle(&mut self) {
        if let Some(puzzles) = &mut self.puzzles {
            puzzles.is_awaited = true;
        }
    }

    /// What the next puzzle is to be. One that is being solved is expected to be solved.
    fn spec(&self) -> Option<Spec> {
        let puzzles = self.puzzles.as_ref()?;
        let saved = self.journal.saved();
        let is_open = self.attempt().is_some_and(|it| !it.is_finished && !it.is_missed);
        let progress = if is_open { saved.puzzles.after(true) } else { saved.puzzles };
        let (goal, rules) = puzzles.filter.choose(progress, puzzles.count);
        let wants_own =
            puzzles.count % OWN_EVERY == OWN_EVERY - 1 && puzzles.filter == Filter::default();
        let seed = puzzles.seed.wrapping_add(puzzles.count * MOST_FAILURES + puzzles.failures);
        Some(Spec {
            goal,
            rules,
            seed,
            own: if wants_own { saved.own_games() } else { Vec::new() },
        })
    }

    /// The player's move comes before the next puzzle.
    pub(super) fn puzzle_task(&self) -> Option<Task> {
        let puzzles = self.puzzles.as_ref()?;
        let is_wanted = |spec: &Spec| {
            puzzles.failures < MOST_FAILURES
                && puzzles.ready.as_ref().is_none_or(|(made, _)| made != spec)
        };
        let trial = self.attempt().and_then(|attempt| attempt.trial);
        trial.map(Task::Try).or_else(|| self.spec().filter(is_wanted).map(Task::Compose))
    }

    pub(super) fn take_puzzle(&mut self, puzzle: Option<Puzzle>) {
        let spec = self.spec();
        if let Some(puzzles) = &mut self.puzzles {
            puzzles.failures += u64::from(puzzle.is_none());
            puzzles.ready = spec.zip(puzzle);
        }
    }

    /// Sets the next puzzle once it is both asked for and ready.
    pub(super) fn continue_puzzles(&mut self) {
        if !self.awaits_puzzle() || self.puzzle_task().is_some() {
            return;
        }
        match self.puzzles.as_mut().and_then(|puzzles| puzzles.ready.take()) {
            Some((_, puzzle)) => self.set_puzzle(puzzle),
            None => {
                self.depart(self.fallback);
                self.tell(Event::Refused(Refusal::NoPuzzle));
            }
        }
    }

    fn set_puzzle(&mut self, puzzle: Puzzle) {
        let Some(puzzles) = &mut self.puzzles else { return };
        let record = puzzle.record.clone();
        let mut seats = Seats::TWO_PEOPLE;
        seats[record.position().mover().other()] = Seat::from(Opponent::EXPERT);
        *puzzles = Puzzles {
            count: puzzles.count + 1,
            failures: 0,
            attempt: Some(Attempt::new(puzzle)),
            is_awaited: false,
            ready: None,
            ..*puzzles
        };
        let moves = record.moves().len();
        self.practise(seats, record, moves);
    }

    /// A move reaches the board only once it is known to be right.
    pub(super) fn try_move(&mut self, cell: Cell) {
        let position = *self.series.position();
        let is_turn = matches!(self.series.need(), Need::Choice(_));
        // The sprung trap is an empty cell, and so a wrong answer and not an illegal one.
        let illegal =
            position.after(Move::Marked(cell)).err().filter(|_| !position.empty().contains(cell));
        if !is_turn || self.attempt().is_some_and(|it| it.trial.is_some()) {
            self.queue(cell);
        } else if let Some(cause) = illegal {
            self.tell(Event::Refused(Refusal::Move(series::AnswerError::Illegal(cell, cause))));
        } else if let Some(attempt) = self.attempt_mut() {
            attempt.try_move(position, cell);
        }
    }

    pub(super) fn take_outlook(&mut self, verdict: Option<MoveVerdict>) {
        let Some(attempt) = self.attempt_mut() else { return };
        let Some((trial, verdict)) = attempt.trial.take().zip(verdict) else { return };
        attempt.wrong = None;
        match verdict {
            MoveVerdict::Continues { reply, wins, moves } => {
                attempt.goal = Goal::Win(moves);
                attempt.solutions = wins;
                attempt.hint = None;
                self.apply(Answer::Choice(trial.cell));
                self.reply = Some(Answer::Search(Some(Shortlist::reasoned(reply.into()))));
            }
            MoveVerdict::Solved => {
                attempt.is_finished = true;
                let is_missed = attempt.is_missed;
                // The best odds can still spring the trap, which would look like a wrong answer.
                if attempt.goal != Goal::Odds {
                    self.apply(Answer::Choice(trial.cell));
                }
                if !is_missed {
                    self.note_puzzle(true);
                }
                self.queued.clear();
                self.tell(Event::Solved);
            }
            MoveVerdict::Refuted(_) | MoveVerdict::WorseOdds { .. } => {
                attempt.wrong = Some(trial.cell);
                self.queued.clear();
                self.miss_puzzle();
                self.tell(Event::Wrong(trial.cell, verdict));
            }
        }
    }

    pub(super) fn give_hint(&mut self) {
        let position = *self.series.position();
        let Some(attempt) = self.attempt_mut() else { return };
        attempt.give_hint(&position);
        if let Some(Hint::Spot(_)) = attempt.hint {
            self.miss_puzzle();
        }
        self.tell(Event::Hinted);
    }

    /// A puzzle is counted as missed once, at the first wrong move or when its answer is shown.
    pub(super) fn miss_puzzle(&mut self) {
        if let Some(attempt) = self.attempt_mut().filter(|it| !it.is_missed && !it.is_finished) {
            attempt.is_missed = true;
            self.note_puzzle(false);
        }
    }

    fn note_puzzle(&mut self, is_solved: bool) {
        let own = self
            .attempt()
            .and_then(|it| Some((it.puzzle.blunder?.game_id, it.puzzle.record.moves().len())));
        let progress = self.journal.saved().puzzles.after(is_solved);
        let change = self.journal.note_puzzle(progress, own.filter(|_| is_solved));
        self.save(change);
    }
}
