//! The two sides, X and O.

use std::fmt;

/// One of the two sides, and the mark that it leaves on a cell.
///
/// ```
/// assert_eq!(tictactoe::Mark::X.other().to_string(), "O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The side that plays crosses.
    X,
    /// The side that plays noughts.
    O,
}

impl Mark {
    /// Returns the opposing side.
    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Mark::X => "X",
            Mark::O => "O",
        })
    }
}
