//! The error for text that cannot be read as a game or a position.

use crate::game::board::{Move, MoveError, RulesError};

/// The maximum number of characters of an invalid word that an error message quotes.
pub(crate) const QUOTED_CHARS: usize = 32;

/// The reason why some text is not a [`Record`](crate::Record) or a [`Position`](crate::Position).
///
/// ```
/// let error = "5 5".parse::<tictactoe::Record>().unwrap_err();
/// assert_eq!(error.to_string(), "move 2 ('5'): that spot is already taken");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The board size or the line length is not allowed.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A word is not a spot of the board.
    #[error("move {number} ('{}'): a move is a spot from 1 to {last}, written as in {}, with t after it if it sprang the trap", .word.escape_debug(), centre_in_both_forms(*.last))]
    #[non_exhaustive]
    NoSpot {
        /// The move's place in the list, from 1.
        number: usize,
        /// The word that was given as the move, cut short if it is long.
        word: String,
        /// The highest spot number on the board.
        last: u8,
    },
    /// A move is illegal at its point in the game.
    #[error("move {number} ('{played}'): {cause}")]
    #[non_exhaustive]
    Impossible {
        /// The move's place in the list, from 1.
        number: usize,
        /// The illegal move.
        played: Move,
        /// The reason why the move is illegal.
        cause: MoveError,
    },
    /// The text looks like a board, but is ambiguous or cannot arise in a game.
    #[error("{cause}; a board is written row by row, as in XO./.X./..O")]
    #[non_exhaustive]
    Board {
        /// A description of what is wrong with the board.
        cause: String,
    },
}

/// Names the centre cell in both notations, as in "28 or d4", for the board whose highest spot
/// number is `last`.
fn centre_in_both_forms(last: u8) -> String {
    let size = last.isqrt();
    let middle = size.saturating_sub(1) / 2;
    format!("{} or {}{}", middle * size + middle + 1, char::from(b'a' + middle), middle + 1)
}
