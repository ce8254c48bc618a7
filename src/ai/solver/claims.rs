//! Lets threads share one proof, as in simplified ABDADA: each thread claims the position that it
//! is searching, and the other threads search that position's siblings first.
//!
//! A claim only changes the order of moves. So a lost claim or a hash collision can cost time, but
//! cannot spoil a proof.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::table::Key;

/// The number of slots for claims, which is far more than are ever held at once.
const SLOTS: usize = 512;
const UNCLAIMED: usize = 0;

/// The hashes of the claimed positions.
pub(super) struct Claims([AtomicUsize; SLOTS]);

/// A thread's claim on a position. Dropping it releases the position.
pub(super) struct Claim<'a>(&'a AtomicUsize);

impl Claims {
    pub(super) fn new() -> Claims {
        Claims([const { AtomicUsize::new(UNCLAIMED) }; SLOTS])
    }

    /// Claims a position, or returns `None` if another thread has claimed it.
    pub(super) fn claim(&self, key: Key) -> Option<Claim<'_>> {
        let hash = key.hash();
        let slot = &self.0[hash % SLOTS];
        (slot.swap(hash, Relaxed) != hash).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(UNCLAIMED, Relaxed);
    }
}
