//! Tic-tac-toe with a secret trap cell, on boards from 3×3 to 8×8, and an exact solver for it.
//!
//! A [`Game`] is the referee, and alone knows where the trap is. Everything else works on its
//! [`Position`], which holds only what the players know: an [`Opponent`] chooses a cell in a
//! position, and [`solve`] scores a position's moves.
//!
//! In this example X follows the advice of an [`Engine`], in a match against the computer player
//! Rival:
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

// Parts of `game` and `ai` serve only the program. The default build still reports unused code.
#![cfg_attr(not(feature = "program"), allow(dead_code, unused_imports))]

mod ai;
#[cfg(feature = "program")]
mod app;
mod game;
#[cfg(feature = "program")]
mod io;
#[cfg(feature = "program")]
mod ui;

pub use ai::engine::{Engine, solve};
pub use ai::player::{Opponent, ParseOpponentError};
pub use ai::{Analysis, Limit};
pub use game::board::{Cell, Mark, Move, MoveError, Outcome, Position, Rules, RulesError, Trap};
pub use game::notation::RecordError;
pub use game::record::Record;
pub use game::referee::{Dice, Game};
#[cfg(feature = "program")]
pub use ui::cli::run;
