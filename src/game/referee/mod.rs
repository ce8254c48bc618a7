//! Decides whether a move springs the trap. A local game keeps the trap's cell secret. In a network
//! game, the two programs draw a random cell together at each move.

mod dice;
mod game;
// `toss` needs the crates `sha2` and `hex`, which only the `program` feature brings in.
#[cfg(feature = "program")]
pub(crate) mod toss;

pub use self::dice::Dice;
pub use self::game::Game;
pub(crate) use self::game::UndoError;
