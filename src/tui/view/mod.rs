//! The parts that screens are drawn from. Drawing changes nothing.

mod board;
pub(super) mod canvas;
pub(super) mod footer;
mod grid;
mod header;
mod look;
mod moves;
pub(super) mod page;
mod pixels;
mod stroke;
pub(super) mod theme;
pub(super) mod title;

pub(super) use self::board::{Board, Label};
pub(super) use self::canvas::{Canvas, Sentence};
pub(crate) use self::look::Look;
pub(super) use self::page::{Page, YesOrNo};
