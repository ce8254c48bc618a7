//! Threads, locks, and the work that is left for the program's last moment.

use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, thread};

type Cleanup = Box<dyn FnOnce() -> Option<String> + Send>;

static CLEANUPS: Mutex<Vec<Cleanup>> = Mutex::new(Vec::new());

/// Has something done before a fatal signal takes effect. It must end by itself within 1.2 s, and
/// may return a line for the shell.
pub(crate) fn before_dying(cleanup: impl FnOnce() -> Option<String> + Send + 'static) {
    lock(&CLEANUPS).push(Box::new(cleanup));
}

/// The latest comes first, so the goodbye to a friend does not wait for the disk. A second caller
/// waits for the first.
pub(super) fn clean_up() {
    for cleanup in lock(&CLEANUPS).drain(..).rev() {
        if let Some(line) = cleanup() {
            let _ = writeln!(io::stderr(), "{line}");
        }
    }
}

/// A panic ends the program, so a poisoned lock can be ignored.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a thread that nobody waits for. If the system has none to spare, that is no panic.
pub(crate) fn spawn(name: &str, job: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // With the job in a box, the code that starts a thread is compiled only once.
    let job: Box<dyn FnOnce() + Send> = Box::new(job);
    thread::Builder::new().name(name.into()).spawn(job).map(drop)
}
