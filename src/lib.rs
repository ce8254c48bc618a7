//! Tic-tac-toe with a secret trap cell.

mod cell;
mod cli;
mod dice;
mod game;
mod mark;
mod numbering;
mod opponent;
mod plain;
mod position;
mod review;
mod rules;
mod series;
mod settings;
mod solver;
mod tui;
mod wording;

pub use cell::Cell;
pub use cli::run;
pub use dice::Dice;
pub use game::Game;
pub use mark::Mark;
pub use opponent::Opponent;
pub use position::{Move, MoveError, Outcome, Position, Trap};
pub use rules::{Rules, RulesError};
pub use solver::{Analysis, Limit, solve};
