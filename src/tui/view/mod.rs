//! The parts that screens are drawn from. Drawing changes nothing.

pub(super) mod art;
mod board;
pub(super) mod canvas;
pub(super) mod footer;
mod grid;
mod header;
mod look;
mod moves;
pub(super) mod page;
pub(super) mod theme;

pub(super) use self::board::{Advice, Board};
pub(super) use self::canvas::Canvas;
pub(crate) use self::look::Look;
