//! Tic-tac-toe with a secret trap cell.

mod cell;
mod dice;
mod game;
mod mark;
mod opponent;
mod position;
mod rules;

pub use cell::Cell;
pub use dice::Dice;
pub use game::Game;
pub use mark::Mark;
pub use opponent::Opponent;
pub use position::{Move, MoveError, Outcome, Position, Trap};
pub use rules::{Rules, RulesError};
