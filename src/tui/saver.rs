//! Writes to the store on a thread of its own, so that no key waits for the disk.

use std::io;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};

use super::terminal::Message;
use crate::store::{Change, Store};
use crate::system::{self, held};

pub(super) struct Saver {
    desk: Arc<Desk>,
    /// Wakes the thread, once there is one.
    bell: Option<Sender<()>>,
}

struct Desk {
    waiting: Mutex<Vec<Change>>,
    store: Mutex<Store>,
}

impl Desk {
    /// Writes all that is waiting, after any write that is under way.
    fn clear(&self) -> MutexGuard<'_, Store> {
        let mut store = held(&self.store);
        let changes: Vec<Change> = std::mem::take(&mut held(&self.waiting));
        store.save(changes);
        store
    }
}

impl Saver {
    pub(super) fn new(store: Store) -> Saver {
        let desk: Arc<Desk> =
            Arc::new(Desk { waiting: Mutex::default(), store: Mutex::new(store) });
        let last: Arc<Desk> = Arc::clone(&desk);
        system::before_dying(move || drop(last.clear()));
        Saver { desk, bell: None }
    }

    /// A step of its own, so that neither the first frame nor the first move waits for the thread.
    pub(super) fn start(&mut self, messages: SyncSender<Message>) -> io::Result<()> {
        let ((bell, rings), desk) = (mpsc::channel::<()>(), Arc::clone(&self.desk));
        self.bell = Some(bell);
        system::spawn("saver", move || {
            while rings.recv().is_ok() {
                rings.try_iter().for_each(drop);
                let notices: Vec<String> = desk.clear().notices();
                notices.into_iter().for_each(|notice| drop(messages.send(Message::Notice(notice))));
            }
        })
    }

    /// From here on the changes are safe from any ending but `kill -9`.
    pub(super) fn hand_over(&self, changes: Vec<Change>) {
        held(&self.desk.waiting).extend(changes);
    }

    /// Has all that was handed over written now.
    pub(super) fn write(&self) {
        if let Some(bell) = self.bell.as_ref().filter(|_| !held(&self.desk.waiting).is_empty()) {
            let _ = bell.send(());
        }
    }

    /// Waits for the last write, and returns what has not been said yet.
    pub(super) fn finish(self) -> Vec<String> {
        self.desk.clear().notices()
    }
}
