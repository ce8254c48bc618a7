//! Reads and writes the store on a thread of its own, so that no move waits for the disk.

use std::io;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use chrono::Local;

use crate::controller::Input;
use crate::store::{Change, Store, StoreError};
use crate::system::{before_dying, lock, spawn};

/// How long the end of the program waits for the last write.
const LAST_WRITE_PATIENCE: Duration = Duration::from_millis(1200);

type Deliver = Box<dyn Fn(Input) + Send>;

pub(super) struct Saver {
    shared: Arc<Shared>,
    /// What the thread needs, until it is started.
    unstarted: Option<(Store, Deliver)>,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    waiting: Vec<Change>,
    /// How many changes have been handed over, and how many of those are on disk.
    received: u64,
    written: u64,
    wants_load: bool,
    /// Whether the thread has been asked for another round, and whether it is in one.
    is_due: bool,
    is_working: bool,
    /// Why the last write failed.
    error: Option<StoreError>,
}

impl Saver {
    pub(super) fn new(store: Store, deliver: impl Fn(Input) + Send + 'static) -> Saver {
        let shared = Arc::new(Shared::default());
        let last = Arc::clone(&shared);
        before_dying(move || last.finish());
        Saver { shared, unstarted: Some((store, Box::new(deliver))) }
    }

    /// From here on the change is written, or the player is told, on any ending but `kill -9`.
    pub(super) fn write(&mut self, change: Change) -> io::Result<()> {
        self.wake(|queue| {
            change.join(&mut queue.waiting);
            queue.received += 1;
        })
    }

    /// Has everything read afresh, after the changes so far.
    pub(super) fn load(&mut self) -> io::Result<()> {
        self.wake(|queue| queue.wants_load = true)
    }

    fn wake(&mut self, request: impl FnOnce(&mut Queue)) -> io::Result<()> {
        self.shared.update(|queue| {
            request(queue);
            queue.is_due = true;
        });
        let Some((store, deliver)) = self.unstarted.take() else { return Ok(()) };
        let worker = Worker {
            shared: Arc::clone(&self.shared),
            store,
            deliver,
            unwritten: Vec::new(),
            has_complained: false,
        };
        spawn("saver", || worker.run())
    }

    /// Waits briefly for the last write. Returns a sentence if something was not saved.
    pub(super) fn finish(self) -> Option<String> {
        self.shared.finish()
    }
}

impl Shared {
    fn update(&self, change: impl FnOnce(&mut Queue)) {
        change(&mut lock(&self.queue));
        self.changed.notify_all();
    }

    fn finish(&self) -> Option<String> {
        self.update(|queue| queue.is_due |= queue.written < queue.received);
        let is_busy = |queue: &mut Queue| queue.is_due || queue.is_working;
        let waited =
            self.changed.wait_timeout_while(lock(&self.queue), LAST_WRITE_PATIENCE, is_busy);
        let (queue, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let cause =
            queue.error.as_ref().map_or("the disk is too slow".into(), StoreError::to_string);
        (queue.written < queue.received)
            .then(|| format!("Your latest play was not saved: {cause}."))
    }
}

struct Worker {
    shared: Arc<Shared>,
    store: Store,
    deliver: Deliver,
    /// Changes that are held for another try.
    unwritten: Vec<Change>,
    has_complained: bool,
}

impl Worker {
    fn run(mut self) {
        loop {
            let (received, wants_load) = self.next_round();
            let written = self.write(received);
            let loaded = wants_load.then(|| self.store.load());
            // A lock may be freed at any moment. Other trouble waits for the next change.
            let retries = matches!(written, Err(StoreError::Locked(_)));
            self.shared.update(|queue| {
                queue.is_working = false;
                queue.is_due |= retries;
            });
            if let Err(error) = written
                && !std::mem::replace(&mut self.has_complained, true)
            {
                (self.deliver)(Input::Notice(format!("Cannot save: {error}.")));
            }
            for notice in self.store.take_notices() {
                (self.deliver)(Input::Notice(notice));
            }
            match loaded {
                Some(Ok(mut saved)) => {
                    for change in &self.unwritten {
                        saved.apply(change);
                    }
                    (self.deliver)(Input::Loaded(Box::new(saved), received));
                }
                Some(Err(error)) => (self.deliver)(Input::Notice(error.unreadable())),
                None => {}
            }
        }
    }

    /// Sleeps until there is work. Returns the count of changes so far, and whether to load.
    fn next_round(&mut self) -> (u64, bool) {
        let waited =
            self.shared.changed.wait_while(lock(&self.shared.queue), |queue| !queue.is_due);
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner);
        queue.is_due = false;
        queue.is_working = true;
        for change in queue.waiting.drain(..) {
            change.join(&mut self.unwritten);
        }
        (queue.received, std::mem::take(&mut queue.wants_load))
    }

    fn write(&mut self, received: u64) -> Result<(), StoreError> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        // The date is added here, because finding the time zone reads a file.
        for change in &mut self.unwritten {
            if let Change::Game { now: Some(game), .. } = change {
                game.date.get_or_insert_with(|| Local::now().date_naive());
            }
        }
        let committed = self.store.commit(&self.unwritten);
        self.shared.update(|queue| queue.error = committed.clone().err());
        let needs_archive = committed?;
        self.unwritten.clear();
        self.shared.update(|queue| queue.written = received);
        if needs_archive { self.store.archive() } else { Ok(()) }
    }
}
