//! Whether a choice springs the trap.

mod dice;
mod game;

pub use self::dice::Dice;
pub use self::game::Game;
pub(crate) use self::game::UndoError;
