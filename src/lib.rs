//! Tic-tac-toe with a secret trap cell, on boards from 3×3 to 8×8, and an exact solver for it.
//!
//! A [`Game`] is the referee, and alone knows where the trap is. Everything else works on its
//! [`Position`], which holds only what the players know: an [`Opponent`] chooses a cell from one,
//! and [`solve`] scores one.
//!
//! Here a player of your own follows the advice of an [`Engine`], in a match against Rival:
//!
//! ```
//! use tictactoe::{Dice, Engine, Game, Limit, Mark, Opponent, Outcome, Rules};
//!
//! let rules = Rules::new(3, 3)?;
//! let engine = Engine::new(rules);
//! let rival: Opponent = "rival:3".parse()?;
//! let mut dice = Dice::new(7);
//! let mut wins = 0;
//! for seed in 0..20 {
//!     let mut game = Game::with_trap(rules, Mark::X, &mut Dice::new(seed));
//!     while let Some(mover) = game.position().to_move() {
//!         let cell = match mover {
//!             Mark::X => engine.solve(game.position(), &Limit::none()).advised_moves().pop(),
//!             Mark::O => rival.choose(game.position(), &Limit::none(), &mut dice),
//!         };
//!         game.play(cell.ok_or("no move")?)?;
//!     }
//!     wins += u32::from(game.position().outcome() == Some(Outcome::Win(Mark::X)));
//! }
//! assert!(wins > 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
#[cfg(feature = "program")]
mod cli;
#[cfg(feature = "program")]
mod coach;
#[cfg(feature = "program")]
mod controller;
mod engine;
#[cfg(feature = "program")]
mod hash;
#[cfg(feature = "program")]
mod net;
mod notation;
#[cfg(feature = "program")]
mod plain;
mod player;
#[cfg(feature = "program")]
mod puzzle;
mod record;
mod referee;
#[cfg(feature = "program")]
mod runtime;
#[cfg(feature = "program")]
mod series;
mod solver;
#[cfg(feature = "program")]
mod store;
#[cfg(feature = "program")]
mod system;
#[cfg(feature = "program")]
mod tui;
#[cfg(feature = "program")]
mod wording;

pub use board::{Cell, Mark, Move, MoveError, Outcome, Position, Rules, RulesError, Trap};
#[cfg(feature = "program")]
pub use cli::run;
pub use engine::{Engine, solve};
pub use notation::RecordError;
pub use player::{Opponent, ParseOpponentError};
pub use record::Record;
pub use referee::{Dice, Game};
pub use solver::{Analysis, Limit};
