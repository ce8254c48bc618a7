//! The referee: the only holder of the secret trap.

use std::fmt;

use super::dice::Dice;
use crate::game::board::{Cell, Mark, Move, MoveError, Position, Rules, Trap};
use crate::game::record::Record;

/// One game, refereed. Players see its [`Position`] and hand it the cells that they choose.
///
/// It is not `Clone`, because playing on a copy would find the trap.
///
/// ```
/// use tictactoe::{Dice, Game, Mark, Move, Rules};
///
/// let mut game = Game::with_trap(Rules::default(), Mark::X, &mut Dice::new(1));
/// let centre = game.position().legal_moves()[4];
/// assert_eq!(game.play(centre), Ok(Move::Sprang(centre)));
/// ```
pub struct Game {
    record: Record,
    trap: Option<Cell>,
}

/// Why a move cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoError {
    NoMove,
    GameOver,
    /// Taking such a move back would tell the player, at no cost, whether its cell is the trap.
    TrapWasHidden,
}

impl Game {
    /// A game without a trap.
    pub fn new(rules: Rules, first: Mark) -> Game {
        Game { record: Record::new(rules, first), trap: None }
    }

    /// A game with a trap, which `dice` hide under any one of the cells.
    pub fn with_trap(rules: Rules, first: Mark, dice: &mut Dice) -> Game {
        Game::continuing(Record::with_trap(rules, first), dice)
    }

    /// Plays on from a record. A trap that is still hidden is drawn among the empty cells.
    pub(crate) fn continuing(record: Record, dice: &mut Dice) -> Game {
        let trap = match record.position().trap() {
            Trap::Hidden => dice.pick(record.position().empty()),
            known => known.sprung(),
        };
        Game { record, trap }
    }

    /// What the players know.
    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// The game so far, as the players saw it.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Plays a cell for the side to move, and tells what came of it.
    ///
    /// # Errors
    /// If the cell is taken or off the board, or the game is over. Nothing changes then.
    pub fn play(&mut self, cell: Cell) -> Result<Move, MoveError> {
        let played = if self.trap == Some(cell) { Move::Sprang(cell) } else { Move::Marked(cell) };
        self.record.push(played)?;
        Ok(played)
    }

    /// Where the trap was. `None` until the game is over, and in a game without one.
    pub fn revealed_trap(&self) -> Option<Cell> {
        self.position().outcome().and(self.trap)
    }

    /// A game whose trap, if it has one, is held by nobody, and has to be placed before each move.
    pub(crate) fn without_secret(record: Record) -> Game {
        Game { record, trap: None }
    }

    pub(crate) fn place_trap(&mut self, cell: Cell) {
        self.trap = Some(cell);
    }

    /// The sides take turns to mark the empty cells, apart from the trap, until the game is over.
    pub(crate) fn fill(&mut self) {
        let cells = self.position().empty() - self.trap.into_iter().collect();
        for cell in cells.iter() {
            let _ = self.record.push(Move::Marked(cell));
        }
    }

    /// Goes back to just before a move of the record, and returns that move.
    pub(crate) fn take_back_to(&mut self, index: usize) -> Result<Move, UndoError> {
        let played = self.can_take_back_to(index)?;
        self.record.truncate(index);
        Ok(played)
    }

    pub(crate) fn can_take_back_to(&self, index: usize) -> Result<Move, UndoError> {
        match self.record.history().get(index) {
            _ if self.position().outcome().is_some() => Err(UndoError::GameOver),
            None => Err(UndoError::NoMove),
            // A trap never becomes hidden again, so the later moves need no check.
            Some((before, _)) if before.trap() == Trap::Hidden => Err(UndoError::TrapWasHidden),
            Some(&(_, played)) => Ok(played),
        }
    }
}

/// Leaves the trap out, so that a log cannot give it away.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("position", self.position()).finish_non_exhaustive()
    }
}
