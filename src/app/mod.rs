//! All that happens when somebody asks for something, as values and pure functions.
//!
//! This folder uses `game` and `ai`. It touches no file, socket or terminal, and it is told the time.

pub(crate) mod coach;
pub(crate) mod controller;
pub(crate) mod friend;
pub(crate) mod hash;
pub(crate) mod profile;
pub(crate) mod puzzle;
pub(crate) mod series;
