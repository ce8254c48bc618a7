//! Choosing and proving moves: the solver, the engine on top of it, and the computer players.
//!
//! This folder uses only `game`, and the bare library ends here. The solver is private to it: other
//! folders ask the engine, and get the values that are exported below.

pub(crate) mod engine;
pub(crate) mod player;
mod solver;

#[cfg(test)]
pub(crate) use self::solver::brute_force;
pub use self::solver::{Analysis, Limit};
pub(crate) use self::solver::{Length, Split, score, tuning::SOLVED_SIZE};
