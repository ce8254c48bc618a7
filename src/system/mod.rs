//! What the operating system asks of the program: text encodings, threads, and how to end.

pub(crate) mod encoding;
#[cfg(unix)]
pub(crate) mod signals;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, thread};

type Duty = Box<dyn FnOnce() + Send>;

static LAST_DUTIES: Mutex<Vec<Duty>> = Mutex::new(Vec::new());

/// Has something done, if there is time, before a fatal signal takes effect.
pub(crate) fn before_dying(duty: impl FnOnce() + Send + 'static) {
    held(&LAST_DUTIES).push(Box::new(duty));
}

/// A panic ends the program, so a poisoned lock needs no more thought.
pub(crate) fn held<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a thread that nobody waits for. If the system has none to spare, that is no panic.
pub(crate) fn spawn(name: &str, job: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name(name.into()).spawn(job).map(drop)
}
