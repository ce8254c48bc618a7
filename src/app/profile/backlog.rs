//! The changes that are not on disk yet.

use super::saved::{Change, Saved};

/// `E` is the error of whatever writes the changes.
pub(crate) struct Backlog<E> {
    waiting: Vec<Change>,
    /// How many changes have been pushed.
    received: u64,
    /// Whether changes have been taken, and not yet settled.
    is_writing: bool,
    /// Why the last write failed.
    error: Option<E>,
}

impl<E> Backlog<E> {
    pub(crate) fn new() -> Backlog<E> {
        Backlog { waiting: Vec::new(), received: 0, is_writing: false, error: None }
    }

    pub(crate) fn push(&mut self, change: Change) {
        self.received += 1;
        self.merge(change);
    }

    /// Moves of one game become one change, so that a stuck disk cannot use up the memory.
    fn merge(&mut self, change: Change) {
        match (self.waiting.last_mut(), change) {
            (Some(Change::Game { now: last, .. }), Change::Game { was: Some(was), now })
                if last.as_ref().is_some_and(|last| last.is_same(&was)) =>
            {
                *last = now
            }
            (_, change) => self.waiting.push(change),
        }
    }

    /// The batch has to come back through [`Backlog::settle`].
    pub(crate) fn take(&mut self) -> Option<Vec<Change>> {
        let batch = std::mem::take(&mut self.waiting);
        self.is_writing |= !batch.is_empty();
        (!batch.is_empty()).then_some(batch)
    }

    /// A batch that failed goes back in front of the changes that came meanwhile.
    pub(crate) fn settle(&mut self, batch: Vec<Change>, error: Option<E>) {
        if error.is_some() {
            for change in std::mem::replace(&mut self.waiting, batch) {
                self.merge(change);
            }
        }
        self.is_writing = false;
        self.error = error;
    }

    /// Brings what was read from disk up to date. Returns how many changes it then includes.
    pub(crate) fn apply_to(&self, saved: &mut Saved) -> u64 {
        for change in &self.waiting {
            saved.apply(change);
        }
        self.received
    }

    pub(crate) fn is_written(&self) -> bool {
        self.waiting.is_empty() && !self.is_writing
    }

    pub(crate) fn has_had_changes(&self) -> bool {
        self.received > 0
    }

    /// Why the last write failed, if it did.
    pub(crate) fn error(&self) -> Option<&E> {
        self.error.as_ref()
    }
}
