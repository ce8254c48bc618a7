//! Whether a choice springs the trap: by a secret cell, or by a toss that two programs share.

mod dice;
mod game;
#[cfg(feature = "program")]
pub(crate) mod toss;

pub use self::dice::Dice;
pub use self::game::Game;
#[cfg(feature = "program")]
pub(crate) use self::game::UndoError;
