//! The referee: the only holder of the secret trap.

use std::fmt;

use crate::board::{Cell, Mark, Move, MoveError, Position, Rules, Trap};
use crate::referee::Dice;

/// One game, refereed. Players see its [`Position`] and hand it the cells that they choose.
///
/// It is not `Clone`, because playing on a copy would find the trap.
pub struct Game {
    position: Position,
    trap: Option<Cell>,
    history: Vec<(Position, Move)>,
}

/// Why a move cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoError {
    NoMove,
    GameOver,
    /// Taking such a move back would be a free look under its cell.
    TrapWasHidden,
}

impl Game {
    /// A game without a trap.
    pub fn new(rules: Rules, first: Mark) -> Game {
        Game { position: Position::new(rules, first), trap: None, history: Vec::new() }
    }

    /// A game with a trap, which `dice` hide under any one of the cells.
    pub fn with_trap(rules: Rules, first: Mark, dice: &mut Dice) -> Game {
        let trap = dice.pick(rules.cells());
        Game { position: Position::with_trap(rules, first), trap, history: Vec::new() }
    }

    /// What the players know.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a cell for the side to move, and tells what came of it.
    ///
    /// # Errors
    /// If the cell is taken or off the board, or the game is over. Nothing changes then.
    pub fn play(&mut self, cell: Cell) -> Result<Move, MoveError> {
        let played = if self.trap == Some(cell) { Move::Sprang(cell) } else { Move::Marked(cell) };
        let next = self.position.after(played)?;
        self.history.push((self.position, played));
        self.position = next;
        Ok(played)
    }

    /// Where the trap was. `None` until the game is over, and in a game without one.
    pub fn revealed_trap(&self) -> Option<Cell> {
        self.position.outcome().and(self.trap)
    }

    /// Goes back to just before a move of the history, and returns that move.
    pub(crate) fn take_back_to(&mut self, index: usize) -> Result<Move, UndoError> {
        let (before, played) = self.can_take_back_to(index)?;
        self.position = before;
        self.history.truncate(index);
        Ok(played)
    }

    pub(crate) fn can_take_back_to(&self, index: usize) -> Result<(Position, Move), UndoError> {
        match self.history.get(index) {
            _ if self.position.outcome().is_some() => Err(UndoError::GameOver),
            None => Err(UndoError::NoMove),
            // A trap never becomes hidden again, so the later moves need no check.
            Some((before, _)) if before.trap() == Trap::Hidden => Err(UndoError::TrapWasHidden),
            Some(&entry) => Ok(entry),
        }
    }

    /// Each move so far, with the position that it was made in.
    pub(crate) fn history(&self) -> &[(Position, Move)] {
        &self.history
    }
}

/// Leaves the trap out, so that a log cannot give it away.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("position", &self.position).finish_non_exhaustive()
    }
}
