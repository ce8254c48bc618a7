//! Choosing and proving moves: the solver, the engine on top of it, and the computer players.
//!
//! This module depends only on `game`, and the two make up the library without the `program`
//! feature. The solver is private: other modules ask the engine, and get the types exported below.

pub(crate) mod engine;
pub(crate) mod player;
mod solver;

#[cfg(test)]
pub(crate) use self::solver::brute_force;
pub use self::solver::{Analysis, Limit};
pub(crate) use self::solver::{Length, Split, score, tuning::SOLVED_SIZE};
