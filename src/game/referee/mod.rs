//! Decides whether a move springs the trap, either by a secret cell or by a random draw that two
//! networked programs make together.

mod dice;
mod game;
// `toss` needs the crates `sha2` and `hex`, which only the `program` feature brings in.
#[cfg(feature = "program")]
pub(crate) mod toss;

pub use self::dice::Dice;
pub use self::game::Game;
pub(crate) use self::game::UndoError;
