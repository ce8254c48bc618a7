//! Shows how far a long job has got, when there is a terminal to show it on.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// The time between updates. A job that ends before the first update shows nothing.
const TICK: Duration = Duration::from_millis(250);

/// A line of standard error that is rewritten without escape codes, and is blanked at the end.
/// Write errors are ignored, since the job matters more than its progress.
pub(crate) struct ProgressLine {
    /// The time of the next update, or `None` if standard error is not a terminal.
    due: Option<Instant>,
    width: usize,
}

impl ProgressLine {
    pub(crate) fn new() -> ProgressLine {
        ProgressLine { due: io::stderr().is_terminal().then(|| Instant::now() + TICK), width: 0 }
    }

    /// Runs a job that cannot report progress, while another thread shows the text of `line`.
    pub(crate) fn during<T>(line: impl Fn() -> String + Sync, job: impl FnOnce() -> T) -> T {
        let mut progress = ProgressLine::new();
        let line = &line;
        thread::scope(|scope| {
            // The sender is dropped when the job ends, which stops the reporting thread.
            let (_working, ended) = mpsc::channel::<()>();
            if progress.due.is_some() {
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                        progress.show(line);
                    }
                });
            }
            job()
        })
    }

    pub(crate) fn show(&mut self, line: impl FnOnce() -> String) {
        if let Some(due) = self.due.as_mut().filter(|due| **due <= Instant::now()) {
            *due = Instant::now() + TICK;
            self.show_now(&line());
        }
    }

    /// Shows the line at once, before a step that is known to take a while.
    pub(super) fn show_now(&mut self, line: &str) {
        if self.due.is_some() {
            self.width = self.width.max(line.len());
            let _ = write!(io::stderr(), "\r{line:0$}", self.width);
        }
    }

    /// Blanks the line, so that other output can use it.
    pub(super) fn clear(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", std::mem::take(&mut self.width));
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}
