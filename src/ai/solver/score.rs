//! The scores of a move when no trap is hidden, for the side that makes it.
//!
//! They are numbers because a score under a hidden trap is their sum over the trap's placements.

pub(crate) const WIN: i32 = 1;
pub(crate) const DRAW: i32 = 0;
pub(crate) const LOSS: i32 = -1;
