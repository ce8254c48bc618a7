//! Reads and writes the store on a thread of its own, so that no move waits for the disk.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Local, NaiveDate};

use crate::app::controller::Input;
use crate::app::profile::{Backlog, Change};
use crate::io::store::{CheckScope, Store, StoreError};
use crate::io::system::{before_dying, lock, spawn};

/// How long the end of the program waits for the last write.
const LAST_WRITE_PATIENCE: Duration = Duration::from_millis(1200);
/// How long a change may be on its way to the disk before the player is warned.
const WRITE_PATIENCE: Duration = Duration::from_secs(3);
/// How long the saver waits before it retries a failed write.
const RETRY_PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Saver {
    backlog: Arc<Mutex<Backlog<StoreError>>>,
    requests: Sender<DiskRequest>,
    /// When the backlog last went from empty to holding a change.
    busy_since: Instant,
    /// The worker, until the first request moves it to its own thread.
    unstarted: Option<Worker>,
}

enum DiskRequest {
    /// Write the backlog. `_done` is dropped once the write has succeeded or been given up.
    Write {
        _done: Option<Sender<()>>,
    },
    Load,
}

struct Worker {
    backlog: Arc<Mutex<Backlog<StoreError>>>,
    requests: Receiver<DiskRequest>,
    store: Store,
    deliver: Box<dyn Fn(Input) + Send>,
    /// Wakes the runtime after each write attempt, to reread the file or report a failure.
    wake: Box<dyn Fn() + Send>,
}

impl Saver {
    pub(super) fn new(
        store: Store,
        deliver: impl Fn(Input) + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Saver {
        let (requests, received) = mpsc::channel();
        let backlog = Arc::new(Mutex::new(Backlog::new()));
        let worker = Worker {
            backlog: Arc::clone(&backlog),
            requests: received,
            store,
            deliver: Box::new(deliver),
            wake: Box::new(wake),
        };
        let saver =
            Saver { backlog, requests, busy_since: Instant::now(), unstarted: Some(worker) };
        let on_signal = Saver {
            backlog: Arc::clone(&saver.backlog),
            requests: saver.requests.clone(),
            unstarted: None,
            ..saver
        };
        before_dying(|| on_signal.finish());
        saver
    }

    /// Queues a change for writing. However the program then ends, short of `kill -9`, either the
    /// change is written or the player is told.
    pub(super) fn write(&mut self, change: Change) -> io::Result<()> {
        if self.is_idle() {
            self.busy_since = Instant::now();
        }
        lock(&self.backlog).push(change);
        self.request(DiskRequest::Write { _done: None })
    }

    /// Tells whether the files include all of this window's changes.
    pub(super) fn is_idle(&self) -> bool {
        lock(&self.backlog).is_written()
    }

    /// Returns the time at which the write in progress becomes overdue.
    pub(super) fn deadline(&self) -> Option<Instant> {
        (!self.is_idle()).then(|| self.busy_since + WRITE_PATIENCE)
    }

    /// Returns the reason why something is unsaved, if a write has failed or is overdue.
    pub(super) fn failure(&self, now: Instant) -> Option<StoreError> {
        let overdue = self.deadline().filter(|&due| due <= now).map(|_| StoreError::Slow);
        lock(&self.backlog).error().cloned().or(overdue)
    }

    /// Asks the worker to reread the finished games, after it has written the changes so far.
    pub(super) fn load(&mut self) -> io::Result<()> {
        self.request(DiskRequest::Load)
    }

    fn request(&mut self, request: DiskRequest) -> io::Result<()> {
        if let Some(worker) = self.unstarted.take() {
            spawn("saver", || worker.run())?;
        }
        self.requests.send(request).map_err(io::Error::other)
    }

    /// Waits up to `patience` until the changes so far are in both files, or the write has failed.
    pub(super) fn flush(&mut self, patience: Duration) {
        let (done, finished) = mpsc::channel();
        // If there has been no change, the thread may never have started, and is not needed.
        let has_changes = lock(&self.backlog).has_had_changes();
        if has_changes && self.request(DiskRequest::Write { _done: Some(done) }).is_ok() {
            let _ = finished.recv_timeout(patience);
        }
    }

    /// Waits briefly for the last write. Returns a warning for the player if something was not
    /// saved.
    pub(super) fn finish(mut self) -> Option<String> {
        self.flush(LAST_WRITE_PATIENCE);
        let cause = self.failure(self.deadline()?)?;
        Some(format!("Your latest play was not saved: {cause}."))
    }
}

impl Worker {
    fn run(mut self) {
        let is_load = |request: &DiskRequest| matches!(request, DiskRequest::Load);
        let mut pending = Vec::new();
        let mut failure = None;
        loop {
            if pending.is_empty() {
                let may_heal = failure.as_ref().is_some_and(|it| *it != StoreError::NoHome);
                match self.requests.recv_timeout(if may_heal { RETRY_PAUSE } else { Duration::MAX })
                {
                    Err(RecvTimeoutError::Disconnected) => return,
                    request => pending.extend(request),
                }
            }
            pending.extend(self.requests.try_iter());
            failure = self.write().err();
            let loaded = pending.iter().any(is_load).then(|| self.load());
            for input in self.store.take_notices().into_iter().map(Input::Notice).chain(loaded) {
                (self.deliver)(input);
            }
            // The file lock may be freed at any moment, so write requests stay pending for a retry.
            let retries = matches!(failure, Some(StoreError::Locked(_)));
            pending.retain(|request| retries && !is_load(request));
        }
    }

    /// Writes the backlog. Fails only if the changes have not reached the state file, where they
    /// are safe.
    fn write(&mut self) -> Result<(), StoreError> {
        let Some(mut batch) = lock(&self.backlog).take() else { return Ok(()) };
        // The date is added here, because finding the time zone reads a file.
        for change in &mut batch {
            if let Change::Game { now: Some(game), .. } = change {
                game.date.get_or_insert_with(|| local_date(SystemTime::now()));
            }
        }
        let alters_finished_games = batch.iter().any(Change::alters_finished_games);
        let needs_archive = self.store.commit(&batch);
        lock(&self.backlog).settle(batch, needs_archive.clone().err());
        let archived = if needs_archive == Ok(true) { self.store.archive() } else { Ok(()) };
        (self.wake)();
        needs_archive?;
        if lock(&self.backlog).is_written() {
            self.store.sync();
        }
        if let Err(error) = archived
            && alters_finished_games
        {
            (self.deliver)(Input::Notice(error.unarchived()));
        }
        Ok(())
    }

    fn load(&mut self) -> Input {
        match self.store.load(CheckScope::Latest) {
            Ok(mut saved) => {
                let changes = lock(&self.backlog).apply_to(&mut saved);
                Input::Loaded(saved.games.finished, changes)
            }
            Err(error) => Input::Notice(error.unreadable()),
        }
    }
}

/// Returns the local date at `time`. `Local::now` is avoided, because it panics on a clock that is
/// set before 1970.
fn local_date(time: SystemTime) -> NaiveDate {
    DateTime::<Local>::from(time).date_naive()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::profile::SavedGame;

    #[test]
    fn a_date_before_1970_is_saved_and_read_back() {
        let date = local_date(SystemTime::UNIX_EPOCH - Duration::from_secs(200 * 86_400));
        assert!(date.to_string().starts_with("1969-06-1"));
        assert_eq!(format!("date={date} 5").parse::<SavedGame>().unwrap().date, Some(date));
    }
}
