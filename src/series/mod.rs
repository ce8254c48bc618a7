//! The one owner of turns, undo, the tally and the next game. It does no I/O: it says what it needs,
//! and is given the answer.

mod need;
mod seat;
mod settings;
mod tally;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use self::need::{Answer, Ending, Event, Need, Origin, Refusal, Request};
pub(crate) use self::seat::{Seat, Seats};
pub(crate) use self::settings::{First, Presets, Settings};
pub(crate) use self::tally::Tally;
use crate::board::{Cell, Mark, Position, Trap};
use crate::record::Record;
use crate::referee::{Dice, Game};

/// How long a watcher gets to see each move of two computers.
pub(crate) const WATCHING_PACE: std::time::Duration = std::time::Duration::from_millis(800);

/// One game after another.
#[derive(Debug)]
pub(crate) struct Series {
    settings: Settings,
    game: Game,
    news: Vec<Event>,
    tally: Tally,
    games_finished: u64,
    origin: Origin,
    /// Whether this game has had a suggestion or an undo.
    is_aided: bool,
    /// A choice that waits for its toss, and whether it was random.
    tossed_for: Option<(Cell, bool)>,
    is_abandoned: bool,
    /// Grows with every change to the game.
    ticket: u64,
    trap_dice: Dice,
    player_dice: Dice,
}

impl Series {
    /// A series that waits for [`Series::start`].
    pub(crate) fn new(settings: Settings, seed: u64) -> Series {
        Series::with_dice(settings, Dice::new(seed), Dice::second_stream(seed))
    }

    pub(crate) fn with_dice(settings: Settings, trap_dice: Dice, player_dice: Dice) -> Series {
        Series {
            settings,
            game: Game::new(settings.rules, Mark::X),
            news: Vec::new(),
            tally: Tally::default(),
            games_finished: 0,
            origin: Origin::Start,
            is_aided: false,
            tossed_for: None,
            is_abandoned: false,
            ticket: 0,
            trap_dice,
            player_dice,
        }
    }

    /// Starts the next game, with a newly drawn trap if it has one.
    pub(crate) fn start(&mut self, settings: Settings) {
        let first: Mark = match settings.first {
            First::X => Mark::X,
            First::Alternate if self.games_finished.is_multiple_of(2) => Mark::X,
            First::O | First::Alternate => Mark::O,
        };
        self.take_up(
            settings,
            Record::opening(settings.rules, first, settings.trap),
            Origin::Start,
        );
    }

    /// Plays on for practice, from just before a move of the finished game. Tells whether it could.
    pub(crate) fn retry(&mut self, index: usize) -> bool {
        let mut record: Record = self.record().clone();
        let is_possible: bool = self.allows_aid()
            && record.position().outcome().is_some()
            && index < record.moves().len();
        if is_possible {
            record.truncate(index);
            self.take_up(self.settings, record, Origin::Practice(index));
        }
        is_possible
    }

    /// Plays on from a saved game.
    pub(crate) fn resume(&mut self, settings: Settings, record: Record, is_aided: bool) {
        // If the sides take turns to start, the next game must carry on from this one.
        self.games_finished = u64::from(record.first() == Mark::O);
        let origin: Origin = Origin::Resumed(record.moves().len());
        self.take_up(settings, record, origin);
        self.is_aided = is_aided;
    }

    /// Ends an unfinished game without a result.
    pub(crate) fn abandon(&mut self) {
        self.is_abandoned = true;
    }

    /// For a new friend, who has seen none of the earlier games.
    pub(crate) fn forget_results(&mut self) {
        (self.tally, self.games_finished) = (Tally::default(), 0);
    }

    /// Whether suggestions, undo and practice are on offer.
    pub(crate) fn allows_aid(&self) -> bool {
        self.settings.seats.friend().is_none()
    }

    /// Whether the next choice needs a toss.
    pub(crate) fn is_tossed_for(&self) -> bool {
        self.settings.seats.friend().is_some() && self.position().trap() == Trap::Hidden
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// Whether no move has been made since the game was started or taken up.
    pub(crate) fn has_just_begun(&self) -> bool {
        let moves: usize = match self.origin {
            Origin::Start => 0,
            Origin::Resumed(moves) | Origin::Practice(moves) => moves,
        };
        self.record().moves().len() == moves && self.news.is_empty()
    }

    pub(crate) fn ticket(&self) -> u64 {
        self.ticket
    }

    pub(crate) fn is_aided(&self) -> bool {
        self.is_aided
    }

    pub(crate) fn note_suggestion(&mut self) {
        self.is_aided = true;
    }

    fn take_up(&mut self, settings: Settings, record: Record, origin: Origin) {
        if settings.seats != self.settings.seats {
            self.tally = Tally::default();
        }
        self.settings = settings;
        (self.origin, self.is_aided) = (origin, false);
        self.game = match settings.seats.friend() {
            Some(_) => Game::without_secret(record),
            None => Game::continuing(record, &mut self.trap_dice),
        };
        (self.tossed_for, self.is_abandoned) = (None, false);
        self.news.clear();
        self.ticket += 1;
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn record(&self) -> &Record {
        self.game.record()
    }

    pub(crate) fn position(&self) -> &Position {
        self.game.position()
    }

    pub(crate) fn revealed_trap(&self) -> Option<Cell> {
        self.game.revealed_trap()
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    /// The last two moves, but none from before a person's.
    pub(crate) fn news(&self) -> &[Event] {
        &self.news
    }
}
