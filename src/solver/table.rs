//! The transposition table: bounds that have been proven, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::board::Cells;

/// An entry is one word, so that threads never see half of one:
///
/// ```text
/// | check: 48 bits | low: 8 | high: 8 |
/// ```
pub(super) struct Table(Vec<AtomicU64>);

const CHECK_BITS: u32 = 48;
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// Names a question about a position. Up to 5×5 no two share a key; above that it is a hash.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

/// What a search was asked. Each is named for the search that answers it.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Win,
    Hold,
    Stop,
    Block,
    Chain,
    Odds { placements: u32 },
}

/// The least and the most that a score can be.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) low: i32,
    pub(super) high: i32,
}

impl Bounds {
    /// The bound that tells whether the score reaches a target, if either does.
    pub(super) fn answer(self, target: i32) -> Option<i32> {
        (self.low >= target).then_some(self.low).or((self.high < target).then_some(self.high))
    }

    pub(super) fn with_answer(self, bound: i32, target: i32) -> Bounds {
        if bound >= target { Bounds { low: bound, ..self } } else { Bounds { high: bound, ..self } }
    }

    pub(super) fn within(self, other: Bounds) -> Bounds {
        Bounds { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

impl Key {
    pub(super) fn new(first: Cells, second: Cells, question: Question) -> Key {
        // Seven bits, and never 0, so that no key matches an empty slot.
        let tag = match question {
            Question::Win => 1,
            Question::Hold => 2,
            Question::Stop => 3,
            Question::Block => 4,
            Question::Chain => 5,
            Question::Odds { placements } => 6 + u64::from(placements),
        };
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
    /// What the index needs, beside the check, to hold the 57 bits of a key of 5×5.
    const FEWEST_BITS: u32 = 57 - CHECK_BITS;

    /// A table of at least `2^bits` entries.
    pub(super) fn new(bits: u32) -> Table {
        Table((0..1_usize << bits.max(Table::FEWEST_BITS)).map(|_| AtomicU64::new(0)).collect())
    }

    pub(super) fn get(&self, key: Key) -> Option<Bounds> {
        let word = self.slot(key).load(Ordering::Relaxed);
        let [high, low, ..] = word.to_le_bytes().map(|byte| i32::from(byte as i8));
        (word >> (64 - CHECK_BITS) == key.check()).then_some(Bounds { low, high })
    }

    pub(super) fn put(&self, key: Key, Bounds { low, high }: Bounds) {
        let bounds = u64::from(low as u8) << 8 | u64::from(high as u8);
        self.slot(key).store(key.check() << (64 - CHECK_BITS) | bounds, Ordering::Relaxed);
    }

    /// The key's bits beyond the check are added to the index, not mixed in. So the slot and the
    /// check together give back the whole key, as long as the index has that many bits.
    fn slot(&self, key: Key) -> &AtomicU64 {
        let index = (key.check().wrapping_mul(GOLDEN_RATIO) >> 40) + (key.0 >> CHECK_BITS);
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
