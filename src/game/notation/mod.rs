//! The one text form of games and positions: words for the rules, and then moves or a board.

mod board;
mod error;
mod grid;
mod header;
mod moves;
mod signs;

#[cfg(feature = "program")]
pub(crate) use self::board::{is_board, read_position};
#[cfg(feature = "program")]
pub(crate) use self::error::QUOTED_CHARS;
pub use self::error::RecordError;
#[cfg(feature = "program")]
pub(crate) use self::grid::GridLine;
#[cfg(feature = "program")]
pub(crate) use self::header::Header;
