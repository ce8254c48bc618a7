//! Reads and writes the store on a thread of its own, so that no move waits for the disk.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use chrono::{DateTime, Local, NaiveDate};

use crate::controller::Input;
use crate::store::{Backlog, Change, Checking, Store, StoreError};
use crate::system::{before_dying, lock, spawn};

/// How long the end of the program waits for the last write.
const LAST_WRITE_PATIENCE: Duration = Duration::from_millis(1200);
/// How soon a write that has failed is tried again.
const RETRY_PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Saver {
    backlog: Arc<Mutex<Backlog>>,
    requests: Sender<DiskRequest>,
    /// The first request starts its thread.
    unstarted: Option<Worker>,
}

enum DiskRequest {
    /// Write the backlog. The sender is dropped once it is written, or the attempt is given up.
    Write {
        _done: Option<Sender<()>>,
    },
    Load,
}

struct Worker {
    backlog: Arc<Mutex<Backlog>>,
    requests: Receiver<DiskRequest>,
    store: Store,
    deliver: Box<dyn Fn(Input) + Send>,
    /// Wakes the runtime after a write, so that no key has to wait while the file is read back.
    wake: Box<dyn Fn() + Send>,
    /// Why the backlog could not be written, until it has been.
    failure: Option<StoreError>,
}

impl Saver {
    pub(super) fn new(
        store: Store,
        deliver: impl Fn(Input) + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Saver {
        let (requests, received) = mpsc::channel();
        let backlog = Arc::default();
        let worker = Worker {
            backlog: Arc::clone(&backlog),
            requests: received,
            store,
            deliver: Box::new(deliver),
            wake: Box::new(wake),
            failure: None,
        };
        let on_signal =
            Saver { backlog: Arc::clone(&backlog), requests: requests.clone(), unstarted: None };
        before_dying(|| on_signal.finish());
        Saver { backlog, requests, unstarted: Some(worker) }
    }

    /// From here on the change is written, or the player is told, on any ending but `kill -9`.
    pub(super) fn write(&mut self, change: Change) -> io::Result<()> {
        lock(&self.backlog).push(change);
        self.request(DiskRequest::Write { _done: None })
    }

    /// Whether the files include all of this window's changes.
    pub(super) fn is_idle(&self) -> bool {
        lock(&self.backlog).is_written()
    }

    /// Has the finished games read afresh, after the changes so far.
    pub(super) fn load(&mut self) -> io::Result<()> {
        self.request(DiskRequest::Load)
    }

    fn request(&mut self, request: DiskRequest) -> io::Result<()> {
        if let Some(worker) = self.unstarted.take() {
            spawn("saver", || worker.run())?;
        }
        self.requests.send(request).map_err(io::Error::other)
    }

    /// Waits up to this long until the changes so far are in both files, or have failed.
    pub(super) fn flush(&mut self, patience: Duration) {
        let (done, finished) = mpsc::channel();
        // With no change, the thread may never have started.
        let has_changes = lock(&self.backlog).has_had_changes();
        if has_changes && self.request(DiskRequest::Write { _done: Some(done) }).is_ok() {
            let _ = finished.recv_timeout(patience);
        }
    }

    /// Waits briefly for the last write. Returns a sentence if something was not saved.
    pub(super) fn finish(mut self) -> Option<String> {
        self.flush(LAST_WRITE_PATIENCE);
        let cause = lock(&self.backlog).why_unwritten()?;
        Some(format!("Your latest play was not saved: {cause}."))
    }
}

impl Worker {
    fn run(mut self) {
        let is_load = |request: &DiskRequest| matches!(request, DiskRequest::Load);
        let mut pending = Vec::new();
        loop {
            if pending.is_empty() {
                let may_heal = self.failure.as_ref().is_some_and(|it| *it != StoreError::NoHome);
                match self.requests.recv_timeout(if may_heal { RETRY_PAUSE } else { Duration::MAX })
                {
                    Err(RecvTimeoutError::Disconnected) => return,
                    request => pending.extend(request),
                }
            }
            pending.extend(self.requests.try_iter());
            let failure = self.write().err();
            if failure != self.failure {
                (self.deliver)(Input::SaveFailure(failure.as_ref().map(StoreError::unwritable)));
                self.failure = failure;
            }
            let loaded = pending.iter().any(is_load).then(|| self.load());
            for input in self.store.take_notices().into_iter().map(Input::Notice).chain(loaded) {
                (self.deliver)(input);
            }
            // A lock may be freed at any moment, so whoever waits for the write goes on waiting.
            let retries = matches!(self.failure, Some(StoreError::Locked(_)));
            pending.retain(|request| retries && !is_load(request));
        }
    }

    /// Fails only if the changes have not reached the state file, where they are safe.
    fn write(&mut self) -> Result<(), StoreError> {
        let Some(mut batch) = lock(&self.backlog).take() else { return Ok(()) };
        // The date is added here, because finding the time zone reads a file.
        for change in &mut batch {
            if let Change::Game { now: Some(game), .. } = change {
                game.date.get_or_insert_with(|| local_date(SystemTime::now()));
            }
        }
        let ends_game = batch.iter().any(Change::ends_game);
        let needs_archive = self.store.commit(&batch);
        lock(&self.backlog).settle(batch, needs_archive.clone().err());
        let archived = if needs_archive? { self.store.archive() } else { Ok(()) };
        (self.wake)();
        if lock(&self.backlog).is_written() {
            self.store.sync();
        }
        if let Err(error) = archived
            && ends_game
        {
            (self.deliver)(Input::Notice(error.unarchived()));
        }
        Ok(())
    }

    fn load(&mut self) -> Input {
        match self.store.load(Checking::Latest) {
            Ok(mut saved) => {
                let changes = lock(&self.backlog).apply_to(&mut saved);
                Input::Loaded(saved.games.finished, changes)
            }
            Err(error) => Input::Notice(error.unreadable()),
        }
    }
}

/// `Local::now` would panic on a clock that is set before 1970.
fn local_date(time: SystemTime) -> NaiveDate {
    DateTime::<Local>::from(time).date_naive()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::KeptGame;

    #[test]
    fn a_date_before_1970_is_saved_and_read_back() {
        let date = local_date(SystemTime::UNIX_EPOCH - Duration::from_secs(200 * 86_400));
        assert!(date.to_string().starts_with("1969-06-1"));
        assert_eq!(format!("date={date} 5").parse::<KeptGame>().unwrap().date, Some(date));
    }
}
