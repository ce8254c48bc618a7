//! Lets threads share one proof, as in simplified ABDADA: each says which position it is searching,
//! and the others take up that position's siblings first.
//!
//! A claim only changes the order of moves. So a lost claim, or one that is taken for another, can
//! cost time but cannot spoil a proof.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::table::Key;

/// Far more than the claims that are held at once.
const SLOTS: usize = 512;
const UNCLAIMED: usize = 0;

/// The hashes of the claimed positions.
pub(super) struct Claims([AtomicUsize; SLOTS]);

/// It is given up when it is dropped.
pub(super) struct Claim<'a>(&'a AtomicUsize);

impl Claims {
    pub(super) fn new() -> Claims {
        Claims([const { AtomicUsize::new(UNCLAIMED) }; SLOTS])
    }

    /// `None` if another thread has claimed the position.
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
