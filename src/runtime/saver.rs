//! Writes to the store on a thread of its own, so that no move waits for the disk.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use crate::controller::Input;
use crate::store::{Change, Store};
use crate::system::{before_dying, lock, spawn};

pub(super) struct Saver {
    shared: Arc<Shared>,
    /// Wakes the thread, once there is one.
    wake: Option<Sender<()>>,
}

struct Shared {
    waiting: Mutex<Vec<Change>>,
    store: Mutex<Store>,
    deliver: Box<dyn Fn(Input) + Send + Sync>,
}

impl Shared {
    /// Writes all that is waiting, after any write that is under way, and returns the notices.
    fn flush(&self) -> Vec<String> {
        let mut store = lock(&self.store);
        let changes = std::mem::take(&mut *lock(&self.waiting));
        store.save(changes);
        store.notices()
    }
}

impl Saver {
    pub(super) fn new(store: Store, deliver: impl Fn(Input) + Send + Sync + 'static) -> Saver {
        let shared = Arc::new(Shared {
            waiting: Mutex::default(),
            store: Mutex::new(store),
            deliver: Box::new(deliver),
        });
        let last = Arc::clone(&shared);
        before_dying(move || last.flush().pop());
        Saver { shared, wake: None }
    }

    /// From here on the change is safe from any ending but `kill -9`.
    pub(super) fn write(&mut self, change: Change) -> io::Result<()> {
        lock(&self.shared.waiting).push(change);
        let wake = self.wake.take().map_or_else(|| self.start(), Ok)?;
        self.wake.insert(wake).send(()).map_err(io::Error::other)
    }

    fn start(&self) -> io::Result<Sender<()>> {
        let (wake, wakes) = mpsc::channel();
        let shared = Arc::clone(&self.shared);
        spawn("saver", move || {
            for () in wakes {
                for notice in shared.flush() {
                    (shared.deliver)(Input::Notice(notice));
                }
            }
        })?;
        Ok(wake)
    }

    /// Waits for the last write, and returns what has not been said yet.
    pub(super) fn finish(self) -> Vec<String> {
        self.shared.flush()
    }
}
