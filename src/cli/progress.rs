//! Shows how far a long search has got, when there is a terminal to show it on.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::board::Position;
use crate::solver::{self, Analysis, Limit};

/// A search that is over sooner than this shows nothing.
const TICK: Duration = Duration::from_millis(250);

pub(super) fn solve(position: &Position, allowed: Duration) -> Analysis {
    let limit = &Limit::time(allowed);
    thread::scope(|scope| {
        // The sender is dropped when the search ends, which is what ends the report.
        let (_searching, ended) = mpsc::channel::<()>();
        if io::stderr().is_terminal() {
            // The answer matters more than its progress, so a failure to show that is let pass.
            let _ = thread::Builder::new().spawn_scoped(scope, || report(position, limit, ended));
        }
        solver::solve(position, limit)
    })
}

/// Rewrites one line, with no escape codes, and leaves it blank.
fn report(position: &Position, limit: &Limit, ended: Receiver<()>) -> io::Result<()> {
    let (start, spots, mut line) = (Instant::now(), position.empty().len(), String::new());
    while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let (proven, seconds) = (limit.watch().proven(), start.elapsed().as_secs());
        line = format!("Proven {proven} of {spots} spots in {seconds} s");
        write!(io::stderr(), "\r{line}")?;
    }
    if line.is_empty() { Ok(()) } else { write!(io::stderr(), "\r{:1$}\r", "", line.len()) }
}
