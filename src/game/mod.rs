//! The rules of the game, and the state that both players can see.
//!
//! This module depends on no other module of the crate, and does no searching.

pub(crate) mod board;
pub(crate) mod notation;
pub(crate) mod record;
pub(crate) mod referee;
