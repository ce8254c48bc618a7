//! The transposition table: bounds that have been proven, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::cell::Cells;

/// An entry is one word, so that threads never see half of one:
///
/// ```text
/// | check: 48 bits | low: 8 | high: 8 |
/// ```
pub(super) struct Table(Vec<AtomicU64>);

const CHECK_BITS: u32 = 48;
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// Names a position. Up to 5×5 no two share a key; above that it is a hash.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

/// What is known about a position's score.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) low: i8,
    pub(super) high: i8,
}

impl Key {
    /// `tag` is from 1 to 127, so that no key matches an empty slot.
    pub(super) fn new(first: Cells, second: Cells, tag: u32) -> Key {
        let tag = u64::from(tag);
        if (first | second).0 < 1 << 25 {
            return Key(second.0 << 32 | first.0 << 7 | tag);
        }
        Key(scramble(scramble(scramble(tag) ^ first.0) ^ second.0))
    }

    fn check(self) -> u64 {
        self.0 % (1 << CHECK_BITS)
    }
}

impl Table {
    /// What the index needs, beside the check, to hold a whole key of 5×5.
    pub(super) const FEWEST_BITS: u32 = 9;

    /// A table of `2^bits` entries.
    pub(super) fn new(bits: u32) -> Table {
        Table((0..1_usize << bits).map(|_| AtomicU64::new(0)).collect())
    }

    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        let word = self.slot(key).load(Ordering::Relaxed);
        (word >> (64 - CHECK_BITS) == key.check())
            .then(|| Entry { low: (word >> 8) as i8, high: word as i8 })
    }

    pub(super) fn put(&self, key: Key, Entry { low, high }: Entry) {
        let bounds = u64::from(low as u8) << 8 | u64::from(high as u8);
        let word = key.check() << (64 - CHECK_BITS) | bounds;
        self.slot(key).store(word, Ordering::Relaxed);
    }

    /// The key's bits beyond the check are added to the index, not mixed in. So the slot and the
    /// check together give back the whole key, as long as the index has that many bits.
    fn slot(&self, key: Key) -> &AtomicU64 {
        let index = (key.check().wrapping_mul(GOLDEN_RATIO) >> 32) + (key.0 >> CHECK_BITS);
        &self.0[index as usize & (self.0.len() - 1)]
    }
}

fn scramble(bits: u64) -> u64 {
    let fold = |bits: u64| {
        let product = u128::from(bits) * u128::from(GOLDEN_RATIO);
        (product >> 64) as u64 ^ product as u64
    };
    fold(fold(bits))
}
