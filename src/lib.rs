//! Tic-tac-toe with a secret trap cell, on boards from 3×3 to 8×8, and an exact solver for it.
//!
//! A [`Game`] is the referee, and alone knows where the trap is. Everything else works on its
//! [`Position`], which holds only what the players know: an [`Opponent`] chooses a cell from one,
//! and [`solve`] scores one.
//!
//! ```
//! use tictactoe::{Dice, Game, Limit, Mark, Opponent, Rules, solve};
//!
//! let rules = Rules::new(3, 3)?;
//! let mut game = Game::with_trap(rules, Mark::X, &mut Dice::new(2));
//!
//! // Over the nine places that the trap could be, the centre nets three wins.
//! let analysis = solve(game.position(), &Limit::none());
//! let centre = rules.cell(5).ok_or("no such spot")?;
//! assert_eq!(analysis.best(), [centre]);
//! assert_eq!((analysis.score(centre), analysis.out_of()), (Some(3), 9));
//!
//! // Let Expert play both sides to the end, which reveals the trap.
//! let expert = Opponent::named("expert").ok_or("no such opponent")?;
//! let mut dice = Dice::new(7);
//! while let Some(cell) = expert.choose(game.position(), &Limit::none(), &mut dice) {
//!     game.play(cell)?;
//! }
//! assert!(game.position().outcome().is_some());
//! assert_eq!(game.revealed_trap(), rules.cell(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The lower layers keep some of their parts for the program alone.
#![cfg_attr(not(feature = "program"), allow(dead_code, unused_imports))]

mod board;
#[cfg(feature = "program")]
mod cli;
#[cfg(feature = "program")]
mod coach;
#[cfg(feature = "program")]
mod controller;
mod engine;
#[cfg(feature = "program")]
mod net;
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
pub use engine::solve;
pub use player::Opponent;
pub use record::{Record, RecordError};
pub use referee::{Dice, Game};
pub use solver::{Analysis, Limit};
