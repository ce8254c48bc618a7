//! Keeps track of turns, undo, the tally and the next game. A series does no I/O: it says which
//! input it needs, and the caller supplies that input.

mod filter;
mod next_input;
mod seat;
mod settings;
mod tally;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use self::filter::GameFilter;
pub(crate) use self::next_input::{
    Announcement, Answer, AnswerError, GameOrigin, MoveRequest, NextInput,
};
pub(crate) use self::seat::{Seat, Seats};
pub(crate) use self::settings::{First, MenuChoice, PartialSettings, Settings};
pub(crate) use self::tally::Tally;
use crate::ai::player::ChosenBy;
use crate::game::board::{Cell, Mark, Position, Trap};
use crate::game::record::Record;
use crate::game::referee::{Dice, Game};

/// A sequence of games, with the current game and the tally of results.
#[derive(Debug)]
pub(crate) struct Series {
    settings: Settings,
    game: Game,
    latest_moves: Vec<Announcement>,
    /// How each move of the record was chosen. The entry is `None` for a move that was loaded from
    /// a saved game.
    chosen_by: Vec<Option<ChosenBy>>,
    tally: Tally,
    games_finished: u64,
    origin: GameOrigin,
    /// Whether this game has had advice or an undo.
    is_aided: bool,
    /// In a network game, a chosen cell that is not played until both programs have drawn the
    /// trap's cell at random.
    tossed_for: Option<(Cell, ChosenBy)>,
    trap_dice: Dice,
    player_dice: Dice,
}

impl Series {
    /// Creates a series. No game begins until [`Series::start`] is called.
    pub(crate) fn new(settings: Settings, seed: u64) -> Series {
        Series::with_dice(settings, Dice::new(seed), Dice::second_stream(seed))
    }

    pub(crate) fn with_dice(settings: Settings, trap_dice: Dice, player_dice: Dice) -> Series {
        Series {
            settings,
            game: Game::new(settings.rules, Mark::X),
            latest_moves: Vec::new(),
            chosen_by: Vec::new(),
            tally: Tally::default(),
            games_finished: 0,
            origin: GameOrigin::Start,
            is_aided: false,
            tossed_for: None,
            trap_dice,
            player_dice,
        }
    }

    /// Starts the next game, and hides a new trap if the settings ask for one.
    pub(crate) fn start(&mut self, settings: Settings) {
        let first = match settings.first {
            First::X => Mark::X,
            First::Alternate if self.games_finished.is_multiple_of(2) => Mark::X,
            First::O | First::Alternate => Mark::O,
        };
        self.begin(
            settings,
            Record::opening(settings.rules, first, settings.trap),
            GameOrigin::Start,
        );
    }

    /// Starts a practice game from the move at `index`, with the player to move. If a computer made
    /// that move, play starts just after it, or one move earlier if it ended the game. If both
    /// sides were computers, the player takes over the side that made that move.
    pub(crate) fn retry(&mut self, mut seats: Seats, mut record: Record, mut index: usize) {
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
        let settings =
            Settings { seats, rules: record.rules(), trap: record.has_trap(), ..self.settings };
        record.truncate(index);
        self.begin(settings, record, GameOrigin::Practice(index));
    }

    /// Continues a saved game.
    pub(crate) fn resume(&mut self, settings: Settings, record: Record, is_aided: bool) {
        // If the sides take turns to start, the alternation must continue from this game.
        self.games_finished = u64::from(record.first() == Mark::O);
        let origin = GameOrigin::Resumed(record.moves().len());
        self.begin(settings, record, origin);
        self.is_aided = is_aided;
    }

    /// Resets the tally and the count of games for a new friend, who has not seen the earlier
    /// games.
    pub(crate) fn forget_results(&mut self) {
        self.tally = Tally::default();
        self.games_finished = 0;
    }

    /// Tells whether both programs must draw the trap's cell at random for the next move, as they
    /// do in a network game while the trap is hidden.
    pub(crate) fn needs_toss(&self) -> bool {
        self.settings.seats.friend().is_some() && self.position().trap() == Trap::Hidden
    }

    pub(crate) fn draw_seed(&mut self) -> u64 {
        self.player_dice.seed()
    }

    pub(crate) fn origin(&self) -> GameOrigin {
        self.origin
    }

    /// Tells whether no move has been made since the game was started, resumed or retried.
    pub(crate) fn has_just_begun(&self) -> bool {
        self.record().moves().len() == self.origin.moves() && self.latest_moves.is_empty()
    }

    /// Tells whether a move has been made since the game was started, resumed or retried. A
    /// computer's opening move against a person does not count.
    pub(crate) fn has_new_moves(&self) -> bool {
        let is_person = |mark| self.settings.seats[mark] == Seat::Person;
        let mut since = self.record().history().iter().skip(self.origin.moves());
        since.any(|(before, _)| self.is_watched() || is_person(before.mover()))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    /// Tells whether the user is only watching, because nobody at this keyboard plays either side.
    pub(crate) fn is_watched(&self) -> bool {
        self.settings.seats.people() == 0
    }

    pub(crate) fn is_aided(&self) -> bool {
        self.is_aided
    }

    pub(crate) fn note_aid(&mut self) {
        self.is_aided = true;
    }

    fn begin(&mut self, settings: Settings, record: Record, origin: GameOrigin) {
        if !settings.seats.has_same_players(self.settings.seats) {
            self.tally = Tally::default();
        }
        self.settings = settings;
        self.origin = origin;
        self.is_aided = false;
        self.chosen_by = vec![None; record.moves().len()];
        self.game = match settings.seats.friend() {
            Some(_) => Game::without_secret(record),
            None => Game::continuing(record, &mut self.trap_dice),
        };
        self.tossed_for = None;
        self.latest_moves.clear();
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

    /// Returns up to two of the latest moves. When a person at this keyboard moves, the list
    /// restarts with that move.
    pub(crate) fn latest_moves(&self) -> &[Announcement] {
        &self.latest_moves
    }

    /// Returns the mark of the last move by the player `seat`, and how that move was chosen.
    /// Returns `None` if the move was loaded from a saved game.
    pub(crate) fn last_reason(&self, seat: Seat) -> Option<(Mark, ChosenBy)> {
        let movers = self.record().history().iter().map(|(before, _)| before.mover());
        let (index, mark) = movers.enumerate().rfind(|&(_, it)| self.settings.seats[it] == seat)?;
        Some((mark, (*self.chosen_by.get(index)?)?))
    }
}
