//! The referee: the only holder of the secret trap.

use std::fmt;

use crate::cell::Cell;
use crate::dice::Dice;
use crate::mark::Mark;
use crate::position::{Move, MoveError, Position};
use crate::rules::Rules;

/// One game, refereed. Players see its [`Position`] and hand it the cells that they choose.
///
/// It is not `Clone`, because playing on a copy would find the trap.
pub struct Game {
    position: Position,
    trap: Option<Cell>,
    history: Vec<(Position, Move)>,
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
