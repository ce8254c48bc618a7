//! What the controller holds, what a front end may read of it, and its one entry point.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha20Rng;

use super::departure::{Departure, Destination};
use super::effect::{Effect, Event};
use super::intent::Input;
use super::task::Job;
use crate::board::{Cell, Cells, Numbering, Rules};
use crate::coach::{Query, Review, Sequence};
use crate::net::Session;
use crate::puzzle::Puzzles;
use crate::record::Record;
use crate::series::{Answer, Ending, Need, Seats, Series, Settings};
use crate::solver::{Analysis, Split};
use crate::store::{Change, Journal};

pub(crate) struct Controller {
    pub(super) series: Series,
    pub(super) journal: Journal,
    pub(super) friend: Option<Session>,
    /// Where to go if the friend cannot be reached, or no puzzle is found.
    pub(super) fallback: Destination,
    /// Since when nothing has happened in the game.
    pub(super) quiet_since: Instant,
    pub(super) manner: Manner,
    /// The source of the secrets for tosses, and of the games' ids. No seed decides it.
    pub(super) entropy: ChaCha20Rng,
    /// Whether the series has a game on the board, finished or not.
    pub(super) has_game: bool,
    pub(super) is_closed: bool,
    /// How far leaving has got, and where the player is going.
    pub(super) departure: Option<(Departure, Destination)>,
    /// Cells that were chosen before their turn.
    pub(super) queued: VecDeque<Cell>,
    /// The computer's answer, while it waits for the end of the pause.
    pub(super) reply: Option<Answer>,
    pub(super) pause_ends: Option<Instant>,
    pub(super) suggestion: Suggestion,
    /// The verdict that the player has asked about, and its sequence once that is found.
    pub(super) why: Option<(Query, Option<Sequence>)>,
    pub(super) review: Option<Review>,
    /// Who played the game under review.
    pub(super) reviewed_seats: Seats,
    pub(super) puzzles: Option<Puzzles>,
    /// The search that is running.
    pub(super) job: Option<Job>,
    pub(super) jobs_started: u64,
    pub(super) now: Instant,
    pub(super) effects: Vec<Effect>,
}

/// How the front end is being used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Manner {
    /// Whether a person is at the keyboard, and not a script.
    pub(crate) is_attended: bool,
    /// How long a computer waits before it answers a person.
    pub(crate) reply_pause: Duration,
    /// How long it waits when it is being watched.
    pub(crate) watching_pause: Duration,
}

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Menu,
    /// Waiting for a friend: before the first game, or after one was broken off.
    Lobby,
    Playing,
    /// One of the steps of a [`Departure`]. The game waits meanwhile.
    Leaving,
    Over,
    Review,
    /// A forced sequence is on the board. The game or the review waits meanwhile.
    Why,
    /// A puzzle is solved, or the next is being made.
    BetweenPuzzles,
    Closed,
}

#[derive(Debug)]
pub(super) enum Suggestion {
    Off,
    Wanted,
    Ready(Advice),
}

#[derive(Debug)]
pub(crate) struct Advice {
    pub(crate) analysis: Analysis,
    /// The splits that have been searched for. One that took too long is `None`.
    pub(super) splits: BTreeMap<Cell, Option<Split>>,
    pub(super) wanted_splits: Cells,
}

impl Advice {
    pub(crate) fn split(&self, cell: Cell) -> Option<Split> {
        *self.splits.get(&cell)?
    }
}

impl Manner {
    /// Long enough to see your own mark before the computer's.
    pub(crate) const REPLY_PAUSE: Duration = Duration::from_millis(300);
    pub(crate) const WATCHING_PAUSE: Duration = Duration::from_millis(800);
}

impl Controller {
    pub(crate) fn new(
        series: Series,
        journal: Journal,
        manner: Manner,
        entropy: ChaCha20Rng,
        now: Instant,
    ) -> Controller {
        Controller {
            series,
            journal,
            friend: None,
            fallback: Destination::Shell,
            quiet_since: now,
            manner,
            entropy,
            has_game: false,
            is_closed: false,
            departure: None,
            queued: VecDeque::new(),
            reply: None,
            pause_ends: None,
            suggestion: Suggestion::Off,
            why: None,
            review: None,
            reviewed_seats: Seats::TWO_PEOPLE,
            puzzles: None,
            job: None,
            jobs_started: 0,
            now,
            effects: Vec::new(),
        }
    }

    pub(crate) fn handle(&mut self, input: Input, now: Instant) -> Vec<Effect> {
        self.now = now;
        match input {
            Input::Intent(intent) => self.obey(intent),
            Input::Answer(number, result) => {
                if self.job.take_if(|job| job.number == number).is_some() {
                    self.learn(result);
                }
            }
            Input::News(news) => self.hear(news),
            Input::Loaded(saved, changes) => self.journal.refresh(*saved, changes),
            Input::Notice(notice) => self.tell(Event::Notice(notice)),
            Input::Tick => {}
        }
        self.continue_departure();
        self.continue_puzzles();
        self.play_due_moves();
        self.update_search();
        std::mem::take(&mut self.effects)
    }

    /// When the controller next needs an [`Input::Tick`].
    pub(crate) fn deadline(&self) -> Option<Instant> {
        match self.departure {
            Some((Departure::Delivering(until), _)) => Some(until),
            _ => self.pause_ends,
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        match self.series.need() {
            _ if self.is_closed => Phase::Closed,
            _ if self.departure.is_some() => Phase::Leaving,
            _ if self.why.is_some() => Phase::Why,
            _ if self.review.is_some() => Phase::Review,
            _ if self.awaits_puzzle() || self.attempt().is_some_and(|it| it.is_finished) => {
                Phase::BetweenPuzzles
            }
            _ if !self.has_game && self.friend.is_some() => Phase::Lobby,
            _ if !self.has_game => Phase::Menu,
            Need::Nothing(Ending::Played(_)) => Phase::Over,
            Need::Nothing(Ending::Abandoned) => Phase::Lobby,
            _ => Phase::Playing,
        }
    }

    pub(crate) fn series(&self) -> &Series {
        &self.series
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    pub(crate) fn friend(&self) -> Option<&Session> {
        self.friend.as_ref()
    }

    pub(crate) fn has_game(&self) -> bool {
        self.has_game
    }

    pub(crate) fn departure(&self) -> Option<(Departure, Destination)> {
        self.departure
    }

    pub(crate) fn queued(&self) -> &VecDeque<Cell> {
        &self.queued
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub(crate) fn why(&self) -> Option<&(Query, Option<Sequence>)> {
        self.why.as_ref()
    }

    /// Whether a suggestion has been asked for and not yet dismissed, ready or not.
    pub(crate) fn is_advising(&self) -> bool {
        !matches!(self.suggestion, Suggestion::Off)
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        if let Suggestion::Ready(advice) = &self.suggestion { Some(advice) } else { None }
    }

    /// The spot numbers of the game that is being played or reviewed.
    pub(crate) fn numbering(&self) -> Numbering {
        Settings { rules: self.record_in_view().rules(), ..self.series.settings() }.numbering()
    }

    /// The game that is being reviewed, or else the one on the board.
    pub(crate) fn record_in_view(&self) -> &Record {
        self.review.as_ref().map_or(self.series.record(), Review::record)
    }

    pub(crate) fn seats_in_view(&self) -> Seats {
        if self.review.is_some() { self.reviewed_seats } else { self.series.settings().seats }
    }

    /// `None` while there is no board to show.
    pub(crate) fn rules_in_view(&self) -> Option<Rules> {
        (!self.is_closed && (self.has_game || self.review.is_some()))
            .then(|| self.record_in_view().rules())
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.effects.push(Effect::Tell(event));
    }

    pub(super) fn save(&mut self, change: Option<Change>) {
        self.effects.extend(change.map(Box::new).map(Effect::Save));
    }
}
