//! What one thread's search carries with it: the tables, and its allowance of work.

use super::blockade::Verdict;
use super::siege::Attempt;
use super::table::{Key, Table};
use crate::board::Cells;

/// How many positions go by between two looks at the limit. Tests stop at any one.
const STRIDE: u64 = if cfg!(test) { 1 } else { 128 };

/// The search was told to stop. What it had proven by then is in the tables.
#[derive(Debug)]
pub(crate) struct Interrupted;

pub(crate) type Proof<T> = Result<T, Interrupted>;

/// All that has been proven about one board.
pub(super) struct Tables {
    pub(super) scores: Table<Bounds>,
    pub(super) blockades: Table<Verdict>,
    pub(super) sieges: Table<Attempt>,
}

/// What a search was asked, where a table holds the answers to several.
#[derive(Clone, Copy)]
pub(crate) enum Question {
    Win,
    Hold,
    Odds { placements: u32 },
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub(super) low: i32,
    pub(super) high: i32,
}

/// Counts positions, and asks now and then whether to stop.
pub(crate) struct Meter<'a> {
    /// Is told how many positions were visited since it was last asked.
    should_stop: &'a dyn Fn(u64) -> bool,
    visited: u64,
}

pub(super) struct Search<'a> {
    pub(super) tables: &'a Tables,
    pub(super) meter: Meter<'a>,
    /// By the number of open cells: the move that last won a siege, which may well win again.
    pub(super) killers: [Cells; 65],
}

impl Tables {
    pub(super) fn new(bytes_each: usize) -> Tables {
        Tables {
            scores: Table::new(bytes_each),
            blockades: Table::new(bytes_each),
            sieges: Table::new(bytes_each),
        }
    }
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

impl<'a> Meter<'a> {
    pub(crate) fn new(should_stop: &'a dyn Fn(u64) -> bool) -> Meter<'a> {
        Meter { should_stop, visited: 0 }
    }

    /// Counts one position, and returns the count so far.
    pub(crate) fn visit(&mut self) -> Proof<u64> {
        self.visited += 1;
        if self.visited.is_multiple_of(STRIDE) && (self.should_stop)(STRIDE) {
            return Err(Interrupted);
        }
        Ok(self.visited)
    }

    pub(crate) fn since(&self, count: u64) -> u64 {
        self.visited - count
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(tables: &'a Tables, should_stop: &'a dyn Fn(u64) -> bool) -> Search<'a> {
        Search { tables, meter: Meter::new(should_stop), killers: [Cells::NONE; 65] }
    }

    /// An answer from a table, or else from `prove`.
    pub(super) fn remembered<V: Copy + Default>(
        &mut self,
        table: &Table<V>,
        key: Key,
        prove: impl FnOnce(&mut Self) -> Proof<V>,
    ) -> Proof<V> {
        if let Some(known) = table.get(key) {
            return Ok(known);
        }
        let start: u64 = self.meter.visit()?;
        let answer: V = prove(self)?;
        table.put(key, answer, self.meter.since(start));
        Ok(answer)
    }
}
