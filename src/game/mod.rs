//! The rules of the game, and what everyone at the table knows.
//!
//! This folder uses no other, and does not search.

pub(crate) mod board;
pub(crate) mod notation;
pub(crate) mod record;
pub(crate) mod referee;
