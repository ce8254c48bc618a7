//! The one text form of games and positions: words for the rules, and then moves or a board.

mod board;
mod error;
mod header;
mod moves;

#[cfg(feature = "program")]
pub(crate) use self::board::read_position;
pub use self::error::RecordError;
#[cfg(feature = "program")]
pub(crate) use self::header::Header;
