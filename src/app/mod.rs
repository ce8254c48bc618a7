//! The application's logic, as values and pure functions.
//!
//! This folder uses `game` and `ai`. It touches no file, socket or terminal, and the caller passes
//! in the current time.

pub(crate) mod coach;
pub(crate) mod controller;
pub(crate) mod friend;
pub(crate) mod hash;
pub(crate) mod profile;
pub(crate) mod puzzle;
pub(crate) mod series;
