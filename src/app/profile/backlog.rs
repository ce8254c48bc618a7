//! The changes that are not on disk yet.

use super::saved::{Change, Saved};

/// The queue of changes to write. `E` is the writer's error type.
pub(crate) struct Backlog<E> {
    waiting: Vec<Change>,
    /// How many changes have been pushed.
    received: u64,
    /// Whether a batch has been taken for writing, and not yet passed to [`Backlog::settle`].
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

    /// Queues a change. Consecutive moves of one game are merged into one change, so that the queue
    /// cannot exhaust memory while the disk is stuck.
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

    /// Takes the waiting changes for writing. The caller must pass the batch back to
    /// [`Backlog::settle`].
    pub(crate) fn take(&mut self) -> Option<Vec<Change>> {
        let batch = std::mem::take(&mut self.waiting);
        self.is_writing |= !batch.is_empty();
        (!batch.is_empty()).then_some(batch)
    }

    /// Records the result of a write. A batch that failed is queued again, ahead of newer changes.
    pub(crate) fn settle(&mut self, batch: Vec<Change>, error: Option<E>) {
        if error.is_some() {
            for change in std::mem::replace(&mut self.waiting, batch) {
                self.merge(change);
            }
        }
        self.is_writing = false;
        self.error = error;
    }

    /// Applies the waiting changes to `saved`, which was read from disk. Returns the total number
    /// of changes that `saved` then includes.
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

    /// Returns the error of the last write, if it failed.
    pub(crate) fn error(&self) -> Option<&E> {
        self.error.as_ref()
    }
}
