//! The referee, which plays the moves and is the only code that knows where the trap is hidden.

use std::fmt;

use super::dice::Dice;
use crate::game::board::{Cell, Mark, Move, MoveError, Position, Rules, Trap};
use crate::game::record::Record;

/// A game and its referee. Players see its [`Position`], and pass their chosen cells to
/// [`Game::play`].
///
/// It is not `Clone`, because playing on a copy would reveal the trap.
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

/// The reason why a move cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoError {
    NoMove,
    GameOver,
    /// The move was made while the trap was hidden. Taking it back would let the player learn, at
    /// no cost, whether its cell is the trap.
    TrapWasHidden,
}

impl Game {
    /// Starts a game without a trap.
    pub fn new(rules: Rules, first: Mark) -> Game {
        Game { record: Record::new(rules, first), trap: None }
    }

    /// Starts a game with a trap, hidden under a cell that `dice` pick at random.
    pub fn with_trap(rules: Rules, first: Mark, dice: &mut Dice) -> Game {
        Game::continuing(Record::with_trap(rules, first), dice)
    }

    /// Resumes a game from its record. If the trap is still hidden, it is placed under a random
    /// empty cell.
    pub(crate) fn continuing(record: Record, dice: &mut Dice) -> Game {
        let trap = match record.position().trap() {
            Trap::Hidden => dice.pick(record.position().empty()),
            known => known.sprung(),
        };
        Game { record, trap }
    }

    /// Returns the current position, which is all that the players know.
    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// Returns the game so far, as the players saw it.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Plays a cell for the side to move, and returns whether it was marked or sprang the trap.
    ///
    /// # Errors
    /// Fails if the cell is taken or off the board, or the game is over. The game is then
    /// unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<Move, MoveError> {
        let played = if self.trap == Some(cell) { Move::Sprang(cell) } else { Move::Marked(cell) };
        self.record.push(played)?;
        Ok(played)
    }

    /// Returns the trap's cell once the game is over. Returns `None` before then, and in a game
    /// without a trap.
    pub fn revealed_trap(&self) -> Option<Cell> {
        self.position().outcome().and(self.trap)
    }

    /// Creates a game that stores no trap cell. If the game has a trap, the caller must call
    /// `place_trap` before each move.
    pub(crate) fn without_secret(record: Record) -> Game {
        Game { record, trap: None }
    }

    pub(crate) fn place_trap(&mut self, cell: Cell) {
        self.trap = Some(cell);
    }

    /// Plays the game to its end: the sides take turns to mark the empty cells, except the trap.
    pub(crate) fn fill(&mut self) {
        let cells = self.position().empty() - self.trap.into_iter().collect();
        for cell in cells.iter() {
            let _ = self.record.push(Move::Marked(cell));
        }
    }

    /// Takes back the move at `index` and all later moves, and returns the move at `index`.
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

/// Leaves the trap out, so that a log cannot reveal its cell.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("position", self.position()).finish_non_exhaustive()
    }
}
