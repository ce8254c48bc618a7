//! What the operating system asks of the program: threads, locks, and how to end.

#[cfg(unix)]
pub(crate) mod signals;
mod threads;

pub(crate) use self::threads::{before_dying, lock, spawn};
