//! Writes to the store on a thread of its own, so that no key waits for the disk.

use std::io;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};

use super::terminal::{self, Message};
use crate::store::{Change, Store};
use crate::system::{self, held};

pub(super) struct Saver {
    desk: Arc<Desk>,
    /// Wakes the thread, which is started by the first change.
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

    pub(super) fn save(
        &mut self,
        changes: Vec<Change>,
        messages: &SyncSender<Message>,
    ) -> io::Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        held(&self.desk.waiting).extend(changes);
        if self.bell.is_none() {
            let ((bell, rings), desk, messages) =
                (mpsc::channel::<()>(), Arc::clone(&self.desk), messages.clone());
            terminal::spawn("saver", move || {
                while rings.recv().is_ok() {
                    rings.try_iter().for_each(drop);
                    let notices: Vec<String> = desk.clear().notices();
                    notices
                        .into_iter()
                        .for_each(|notice| drop(messages.send(Message::Notice(notice))));
                }
            })?;
            self.bell = Some(bell);
        }
        self.bell.iter().try_for_each(|bell| bell.send(()).map_err(io::Error::other))
    }

    /// Waits for the last write, and returns what has not been said yet.
    pub(super) fn finish(self) -> Vec<String> {
        self.desk.clear().notices()
    }
}
