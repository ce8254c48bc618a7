//! Helpers for threads and locks, and the cleanups that run when a fatal signal arrives.

use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, thread};

type Cleanup = Box<dyn FnOnce() -> Option<String> + Send>;

static CLEANUPS: Mutex<Vec<Cleanup>> = Mutex::new(Vec::new());

/// Registers a cleanup to run before a fatal signal takes effect. The cleanup must end by itself
/// within 1.2 s, and may return a line to print on standard error.
pub(crate) fn before_dying(cleanup: impl FnOnce() -> Option<String> + Send + 'static) {
    lock(&CLEANUPS).push(Box::new(cleanup));
}

/// Runs the cleanups, latest first, so that the goodbye to a friend does not wait for the disk. A
/// second caller blocks until the first has finished.
pub(super) fn clean_up() {
    for cleanup in lock(&CLEANUPS).drain(..).rev() {
        if let Some(line) = cleanup() {
            let _ = writeln!(io::stderr(), "{line}");
        }
    }
}

/// Locks a mutex and ignores poisoning, since a panic ends the program anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a detached thread. Returns an error instead of panicking if the system cannot start it.
pub(crate) fn spawn(name: &str, job: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // With the job in a box, the code that starts a thread is compiled only once.
    let job: Box<dyn FnOnce() + Send> = Box::new(job);
    thread::Builder::new().name(name.into()).spawn(job).map(drop)
}
