//! A move, and the reasons why a move can be illegal.

use std::fmt;

use super::cell::Cell;

/// A move: the chosen cell, and whether that cell got a mark or turned out to hold the trap.
///
/// ```
/// use tictactoe::{Move, Record};
///
/// let record: Record = "trap 5t".parse()?;
/// assert!(matches!(record.moves().next(), Some(Move::Sprang(cell)) if cell.spot() == 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The mover's mark was placed on the cell.
    Marked(Cell),
    /// The cell was the trap: it stays empty, and the turn is lost.
    Sprang(Cell),
}

/// The reason why a move cannot be made.
///
/// ```
/// use tictactoe::{Game, Mark, MoveError, Rules};
///
/// let mut game = Game::new(Rules::default(), Mark::X);
/// let corner = game.position().legal_moves()[0];
/// game.play(corner)?;
/// assert_eq!(game.play(corner), Err(MoveError::Taken));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The cell is outside this board: it belongs to a larger board.
    #[error("that spot is not on the board")]
    OffBoard,
    /// The cell already has a mark.
    #[error("that spot is already taken")]
    Taken,
    /// The move springs a trap, but the game has no trap.
    #[error("this game has no trap")]
    NoTrap,
    /// The move springs a trap, but the trap is known to be in a different cell, which is given
    /// here.
    #[error("there is one trap, and it was sprung in spot {0}")]
    TrapElsewhere(Cell),
    /// The move puts a mark on the sprung trap.
    #[error("that spot is the trap, which cannot be marked")]
    MarkOnTrap,
}

impl Move {
    /// Returns the cell that was chosen.
    pub fn cell(self) -> Cell {
        let (Move::Marked(cell) | Move::Sprang(cell)) = self;
        cell
    }
}

/// Writes the move as a [`Record`](crate::Record) does: `7`, or `7t` if it sprang the trap.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Marked(cell) => f.pad(&cell.to_string()),
            Move::Sprang(cell) => f.pad(&format!("{cell}t")),
        }
    }
}
