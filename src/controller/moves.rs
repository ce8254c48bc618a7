//! Starting a game, and the one path of every move: to the series, the friend and the journal.

use rand::RngExt;

use super::effect::Event;
use super::intent::Refusal;
use super::state::{Controller, Phase, Suggestion};
use crate::board::Cell;
use crate::record::Record;
use crate::series::{Answer, Need, Seat, Seats, Settings};
use crate::store::KeptGame;

/// More than any game has moves.
const MOST_QUEUED: usize = 128;

impl Controller {
    pub(super) fn start(&mut self, settings: Settings) {
        // A script is told of no level unless it set one.
        let is_levelled = self.manner.is_attended || settings.level.is_some();
        let seats = if is_levelled {
            settings.seats.at(self.journal.saved().level(settings))
        } else {
            settings.seats
        };
        self.series.start(Settings { seats, ..settings });
        self.journal.begin_new(self.entropy.random());
        self.begin_game();
    }

    pub(super) fn resume(&mut self, game: KeptGame) {
        if let Some(settings) = game.settings(self.series.settings().keypad) {
            self.series.resume(settings, (*game.record).clone(), game.aided);
            self.journal.begin_resumed(game);
            self.begin_game();
        }
    }

    /// The player always has the next move: the reply to a computer's move, or their own before it
    /// if that was the last. Between two computers they take over the seat.
    pub(super) fn retry(&mut self, mut index: usize) {
        let record = self.record_in_view().clone();
        let mut seats = self.seats_in_view();
        let Some(mover) = record.history().get(index).map(|(before, _)| before.mover()) else {
            return;
        };
        if seats.people() == 0 {
            seats[mover] = Seat::Person;
        } else if seats[mover] != Seat::Person {
            let has_reply =
                index + 1 < record.moves().len() || record.position().outcome().is_none();
            index = if has_reply { index + 1 } else { index.saturating_sub(1) };
        }
        self.practise(seats, record, index);
    }

    pub(super) fn practise(&mut self, seats: Seats, record: Record, index: usize) {
        self.series.retry(seats, record, index);
        self.journal.begin_new(self.entropy.random());
        self.begin_game();
    }

    fn begin_game(&mut self) {
        self.clear_board();
        self.has_game = true;
        self.quiet_since = self.now;
        if let Some(session) = &mut self.friend {
            session.begin_game();
        }
        self.pause_for_computer();
        self.tell(Event::Started);
    }

    /// Drops all that belonged to the last game.
    pub(super) fn clear_board(&mut self) {
        self.departure = None;
        self.queued.clear();
        self.reply = None;
        self.pause_ends = None;
        self.suggestion = Suggestion::Off;
        self.why = None;
        self.review = None;
    }

    pub(super) fn choose(&mut self, cell: Cell) {
        if self.puzzles.is_some() {
            self.try_move(cell);
        } else if let Need::Choice(_) = self.series.need() {
            if !self.apply(Answer::Choice(cell)) {
                return;
            }
        } else {
            self.queue(cell);
        }
        self.suggestion = Suggestion::Off;
    }

    pub(super) fn queue(&mut self, cell: Cell) {
        if !self.is_watched() && self.queued.len() < MOST_QUEUED {
            self.queued.push_back(cell);
        }
    }

    /// A queued move is taken back first. It has not been played, so it reveals nothing.
    pub(super) fn undo(&mut self) {
        let Some(cell) = self.queued.pop_back().or_else(|| self.take_back()) else { return };
        self.suggestion = Suggestion::Off;
        self.tell(Event::Undone(cell));
    }

    fn take_back(&mut self) -> Option<Cell> {
        let cell = self.series.undo().ok()?;
        self.reply = None;
        self.pause_ends = None;
        self.save_game();
        Some(cell)
    }

    /// Plays queued moves and the computer's reply, for as long as one of them is due.
    pub(super) fn play_due_moves(&mut self) {
        self.pause_ends.take_if(|ends| *ends <= self.now);
        while self.phase() == Phase::Playing {
            let is_due = self.pause_ends.is_none() && !self.is_held();
            let is_free = self.attempt().is_none_or(|attempt| attempt.trial.is_none());
            match self.series.need() {
                Need::Choice(_) if is_free => {
                    let Some(cell) = self.queued.pop_front() else { break };
                    self.choose(cell);
                }
                Need::Search(_) => {
                    let Some(answer) = self.reply.take_if(|_| is_due) else { break };
                    self.apply(answer);
                }
                _ => break,
            }
        }
    }

    /// Tells whether the series took the answer.
    pub(super) fn apply(&mut self, answer: Answer) -> bool {
        let announcement = match self.series.apply(answer) {
            Ok(announcement) => announcement,
            Err(refusal) => {
                self.tell(Event::Refused(Refusal::Move(refusal)));
                return false;
            }
        };
        if let Answer::Choice(_) | Answer::Search(_) = answer {
            self.send_own_move();
        }
        if let Some(announcement) = announcement {
            if self.series.settings().seats.friend() == Some(announcement.mark) {
                self.ring_after_long_wait();
            }
            self.quiet_since = self.now;
            self.save_game();
            self.pause_for_computer();
            self.tell(Event::Moved(announcement));
            if self.series.position().outcome().is_some() {
                self.queued.clear();
                self.suggestion = Suggestion::Off;
                self.tell(Event::Ended);
            }
        }
        true
    }

    pub(super) fn save_game(&mut self) {
        let change = self.journal.note_game(&self.series);
        self.save(change);
    }

    /// A player who is moving ahead does not want to wait.
    fn pause_for_computer(&mut self) {
        let pause =
            if self.is_watched() { self.manner.watching_pause } else { self.manner.reply_pause };
        let is_wanted = matches!(self.series.need(), Need::Search(_)) && self.queued.is_empty();
        self.pause_ends = (is_wanted && !pause.is_zero()).then(|| self.now + pause);
    }

    /// Whether no person here has a seat.
    pub(crate) fn is_watched(&self) -> bool {
        self.series.settings().seats.people() == 0
    }

    /// Two computers wait while the watcher looks at a suggestion.
    pub(crate) fn is_held(&self) -> bool {
        self.is_watched() && self.is_advising()
    }
}
