//! The flow of play that both front ends drive: whose turn it is, the tally, the next game.

mod settings;

pub(crate) use self::settings::{First, Presets, Settings};
use crate::board::{Cell, Mark, Move, MoveError, Outcome, Position};
use crate::player::Shortlist;
use crate::referee::{Dice, Game, UndoError};

/// Against a computer, the person is always X.
pub(crate) const COMPUTER: Mark = Mark::O;

/// One game after another.
#[derive(Debug)]
pub(crate) struct Series {
    settings: Settings,
    game: Game,
    news: Vec<Event>,
    tally: Tally,
    games_finished: u32,
    trap_dice: Dice,
    player_dice: Dice,
}

/// What a front end has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Person(Mark),
    Computer,
    Over(Outcome),
}

/// A move, as it is announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) mark: Mark,
    pub(crate) played: Move,
    pub(crate) by: Chooser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chooser {
    Person,
    Computer { randomly: bool },
}

/// The results against the current opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) x_wins: u32,
    pub(crate) o_wins: u32,
    pub(crate) draws: u32,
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
            trap_dice,
            player_dice,
        }
    }

    /// Starts the next game, with a newly drawn trap if it has one.
    pub(crate) fn start(&mut self, settings: Settings) {
        if settings.opponent != self.settings.opponent {
            self.tally = Tally::default();
        }
        let first = match settings.first {
            First::X => Mark::X,
            First::Alternate if self.games_finished.is_multiple_of(2) => Mark::X,
            First::O | First::Alternate => Mark::O,
        };
        self.game = if settings.trap {
            Game::with_trap(settings.rules, first, &mut self.trap_dice)
        } else {
            Game::new(settings.rules, first)
        };
        self.settings = settings;
        self.news.clear();
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn position(&self) -> &Position {
        self.game.position()
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    /// A person's last move, and all that has happened since.
    pub(crate) fn news(&self) -> &[Event] {
        &self.news
    }

    pub(crate) fn turn(&self) -> Turn {
        let mover = self.position().mover();
        match self.position().outcome() {
            Some(outcome) => Turn::Over(outcome),
            None if self.is_computer(mover) => Turn::Computer,
            None => Turn::Person(mover),
        }
    }

    pub(crate) fn is_computer(&self, mark: Mark) -> bool {
        mark == COMPUTER && self.settings.opponent.is_computer()
    }

    /// Plays a person's choice.
    pub(crate) fn play(&mut self, cell: Cell) -> Result<Event, MoveError> {
        self.referee(cell, Chooser::Person)
    }

    /// Plays one cell of the computer's shortlist.
    pub(crate) fn reply(&mut self, shortlist: Shortlist) -> Option<Event> {
        let cell = self.player_dice.pick(shortlist.cells)?;
        self.referee(cell, Chooser::Computer { randomly: shortlist.random }).ok()
    }

    /// Takes back a person's last move with any reply to it, and returns its cell.
    pub(crate) fn undo(&mut self) -> Result<Cell, UndoError> {
        let undone = self.game.take_back_to(self.last_move_by_person())?;
        self.news.clear();
        Ok(undone.cell())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.game.can_take_back_to(self.last_move_by_person()).is_ok()
    }

    /// An index into the game's history, past its end if no person has moved.
    fn last_move_by_person(&self) -> usize {
        let history = self.game.record().history();
        history
            .iter()
            .rposition(|(before, _)| !self.is_computer(before.mover()))
            .unwrap_or(history.len())
    }

    fn referee(&mut self, cell: Cell, by: Chooser) -> Result<Event, MoveError> {
        let mark = self.position().mover();
        let event = Event { mark, played: self.game.play(cell)?, by };
        if by == Chooser::Person {
            self.news.clear();
        }
        self.news.push(event);
        if let Some(outcome) = self.position().outcome() {
            self.games_finished += 1;
            match outcome {
                Outcome::Win(Mark::X) => self.tally.x_wins += 1,
                Outcome::Win(Mark::O) => self.tally.o_wins += 1,
                Outcome::Draw => self.tally.draws += 1,
            }
        }
        Ok(event)
    }
}
