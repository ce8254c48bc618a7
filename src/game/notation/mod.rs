//! The text form of games and positions: words for the rules, and then moves or a board.

mod board;
mod error;
mod grid;
mod header;
mod moves;
mod signs;

pub(crate) use self::board::{is_board, read_position};
pub(crate) use self::error::QUOTED_CHARS;
pub use self::error::RecordError;
pub(crate) use self::grid::GridLine;
pub(crate) use self::header::Header;
