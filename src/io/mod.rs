//! Carries out what `app` has decided, with threads, files, sockets and signals.
//!
//! This folder uses `game`, `ai` and `app`. It decides no rule of the game.

pub(crate) mod net;
pub(crate) mod runtime;
pub(crate) mod store;
pub(crate) mod system;
