//! Choosing and proving moves: the solver, the engine on top of it, and the computer players.
//!
//! This folder uses only `game`. The bare library ends here.

pub(crate) mod engine;
pub(crate) mod player;
pub(crate) mod solver;
