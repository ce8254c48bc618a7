//! The scores of a move when no trap is hidden, for the side that makes it.
//!
//! They are numbers so that they can be added: while a trap is hidden, a move's score is the sum of
//! its results over every cell that the trap could be under.

pub(crate) const WIN: i32 = 1;
pub(crate) const DRAW: i32 = 0;
pub(crate) const LOSS: i32 = -1;
