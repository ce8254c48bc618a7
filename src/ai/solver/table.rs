//! A transposition table, shared by all threads.
//!
//! An entry holds its whole key, so one position is never mistaken for another. The table starts
//! empty and grows as it fills, until it reaches its maximum size or memory runs out.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::game::board::Cells;

/// The table is split into shards, each of which has its own lock and grows by itself.
const SHARDS: usize = 64;
const FIRST_BUCKETS: usize = 8;
/// A large part (shard) of the table grows only if this many bytes can still be allocated, since
/// the rest of the program needs memory too.
const HEADROOM: usize = 4 << 20;
/// A shard grows to this many buckets or more only if `HEADROOM` bytes of memory are free.
const LARGE_BUCKETS: usize = 256;
/// The multiplier of Fibonacci hashing.
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// A table key, which identifies a position and a question about it. `question` is never 0, because
/// 0 marks an empty slot.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) cells: (Cells, Cells),
    pub(crate) question: u8,
}

/// What an entry in the table of scores answers: whether the mover can win, whether the mover can
/// hold a draw, or what the score is while the trap is hidden.
#[derive(Clone, Copy)]
pub(crate) enum Question {
    Win,
    Hold,
    Odds { placements: u32 },
}

impl Question {
    pub(super) fn tag(self) -> u8 {
        match self {
            Question::Win => 1,
            Question::Hold => 2,
            Question::Odds { placements } => 3 + placements as u8,
        }
    }
}

pub(crate) struct Table<V> {
    shards: Vec<Shard<V>>,
    most_buckets: usize,
}

/// One part of the table, with its own lock. It is aligned so that two locks never share a cache
/// line.
#[derive(Default)]
#[repr(align(64))]
struct Shard<V>(Mutex<Buckets<V>>);

#[derive(Default)]
struct Buckets<V> {
    slots: Vec<Bucket<V>>,
    /// The number of entries added since the shard last grew.
    added: usize,
}

/// A bucket with two-tier replacement: the first slot keeps the entry that took the most work, and
/// the second keeps the latest. It is aligned so that a look-up reads as few cache lines as
/// possible.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket<V>([Slot<V>; 2]);

#[derive(Clone, Copy, Default)]
struct Slot<V> {
    cells: (Cells, Cells),
    question: u8,
    /// The base-2 logarithm of the number of positions that were searched for this entry.
    work: u8,
    value: V,
}

impl Key {
    pub(super) fn hash(self) -> usize {
        let fold = |bits: u64| {
            let product = u128::from(bits) * u128::from(GOLDEN_RATIO);
            (product >> 64) as u64 ^ product as u64
        };
        fold(fold(self.cells.0.0 ^ u64::from(self.question) << 57) ^ self.cells.1.0) as usize
    }
}

impl<V> Slot<V> {
    fn key(&self) -> Key {
        Key { cells: self.cells, question: self.question }
    }
}

impl<V: Copy + Default> Table<V> {
    pub(crate) fn new(most_bytes: usize) -> Table<V> {
        let most_buckets = most_bytes / SHARDS / size_of::<Bucket<V>>();
        Table { shards: (0..SHARDS).map(|_| Shard::default()).collect(), most_buckets }
    }

    pub(crate) fn get(&self, key: Key) -> Option<V> {
        let hash = key.hash();
        let mut shard = self.shard(hash);
        shard.bucket(hash)?.iter().find(|slot| slot.key() == key).map(|slot| slot.value)
    }

    pub(crate) fn put(&self, key: Key, value: V, positions: u64) {
        let hash = key.hash();
        let work = (positions + 1).ilog2() as u8;
        let mut shard = self.shard(hash);
        if shard.added >= shard.slots.len() / 2 && 2 * shard.slots.len() <= self.most_buckets {
            shard.grow();
        }
        shard.place(hash, Slot { cells: key.cells, question: key.question, work, value });
    }

    fn shard(&self, hash: usize) -> MutexGuard<'_, Buckets<V>> {
        self.shards[hash % SHARDS].0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<V: Copy + Default> Buckets<V> {
    fn bucket(&mut self, hash: usize) -> Option<&mut [Slot<V>; 2]> {
        let mask = self.slots.len().wrapping_sub(1);
        Some(&mut self.slots.get_mut((hash / SHARDS) & mask)?.0)
    }

    fn place(&mut self, hash: usize, new: Slot<V>) {
        let Some([kept, latest]) = self.bucket(hash) else { return };
        if kept.key() == new.key() {
            *kept = Slot { work: kept.work.max(new.work), ..new };
            return;
        }
        let is_new = latest.key() != new.key();
        if new.work >= kept.work {
            *latest = std::mem::replace(kept, new);
        } else {
            // Ageing: each new entry lowers the first slot's `work`, so that entries from old games
            // are evicted in time.
            kept.work -= u8::from(is_new);
            *latest = new;
        }
        self.added += usize::from(is_new);
    }

    #[cold]
    fn grow(&mut self) {
        let buckets = (2 * self.slots.len()).max(FIRST_BUCKETS);
        let has_headroom = || {
            let mut probe: Vec<u8> = Vec::new();
            std::hint::black_box(&mut probe).try_reserve(HEADROOM).is_ok()
        };
        let mut larger = Vec::new();
        if (buckets < LARGE_BUCKETS || has_headroom()) && larger.try_reserve_exact(buckets).is_ok()
        {
            larger.resize(buckets, Bucket::default());
            let smaller = std::mem::replace(&mut self.slots, larger);
            for slot in smaller.into_iter().flat_map(|bucket| bucket.0) {
                if slot.question != 0 {
                    self.place(slot.key().hash(), slot);
                }
            }
        }
        self.added = 0;
    }
}
