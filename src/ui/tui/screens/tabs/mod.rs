//! The tabs of the menu, and the keys that lead from one to another.

mod field;
mod friend;
mod games;
mod keys;
mod play;
mod puzzles;

pub(super) use self::friend::{FriendForm, FriendTab};
pub(super) use self::games::{GamesForm, GamesTab};
pub(super) use self::play::{PlayForm, PlayTab};
pub(super) use self::puzzles::PuzzlesTab;
