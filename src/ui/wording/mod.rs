//! The sentences that both front ends share. No code parses them.

pub(crate) mod advice;
pub(crate) mod board;
pub(crate) mod friend;
pub(crate) mod game;
pub(crate) mod kept;
pub(crate) mod ladder;
pub(crate) mod lesson;
pub(crate) mod odds;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod seats;
pub(crate) mod sequence;
pub(crate) mod standing;
pub(crate) mod trap;
pub(crate) mod typed;
mod voice;

pub(crate) use self::voice::Voice;
