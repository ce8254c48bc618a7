//! Whether a choice springs the trap: by a secret cell, or by a toss that two programs share.

mod dice;
mod game;
// The toss needs the crates `sha2` and `hex`, which the bare library does without.
#[cfg(feature = "program")]
pub(crate) mod toss;

pub use self::dice::Dice;
pub use self::game::Game;
pub(crate) use self::game::UndoError;
