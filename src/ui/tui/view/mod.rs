//! The parts that screens are drawn from. Drawing changes nothing.

mod board;
pub(super) mod canvas;
mod cell;
pub(super) mod footer;
mod grid;
mod header;
mod look;
mod moves;
pub(super) mod news;
mod notes;
pub(super) mod page;
mod pixels;
mod side;
pub(super) mod standing;
mod status;
pub(super) mod theme;
pub(super) mod title;
pub(super) mod unsaved;

pub(super) use self::board::{Board, Cursor, Label, TrapSign};
pub(super) use self::canvas::{Canvas, Sentence, sentence};
pub(super) use self::header::Subject;
pub(crate) use self::look::Look;
pub(super) use self::page::Page;
pub(super) use self::side::{Note, Panel, Steps};
pub(super) use self::standing::dots;
pub(super) use self::status::YesOrNo;
