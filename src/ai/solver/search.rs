//! The state of one thread's search: the shared tables, a position counter and move-ordering hints.

use super::claims::Claims;
use super::forced_win::WinEntry;
use super::lines::Node;
use super::meter::{Interruptible, Meter};
use super::pairs::Pairing;
use super::table::{Key, Table};
use super::verdict::Verdict;
use crate::game::board::Cell;

/// With fewer open cells than this, a full search is quicker if it does not look for threats first.
const LEAST_SHORTCUT_CELLS: u32 = 23;

/// The tables that all threads share: the proven results, and the positions being searched now.
pub(super) struct Tables {
    pub(super) scores: Table<Bounds>,
    pub(super) verdicts: Table<Verdict>,
    pub(super) forced_wins: Table<WinEntry>,
    pub(super) claims: Claims,
}

/// The lower and upper bounds of a score.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub(super) low: i32,
    pub(super) high: i32,
}

pub(super) struct Search<'a> {
    pub(super) tables: &'a Tables,
    pub(super) meter: Meter<'a>,
    /// The pairs that were tried last, from which the next search for a pairing starts.
    pub(super) pairing: Pairing,
    /// Breaker's reply that last led to a pairing. It is only a hint, and may come from another
    /// Maker–Breaker game.
    pub(super) paired_reply: Option<Cell>,
    /// The fewest open cells with which a full search tries a threat-space search as a shortcut.
    /// Tests change this to compare the two ways.
    pub(super) least_shortcut_cells: u32,
}

impl Tables {
    pub(super) fn new(bytes_each: usize) -> Tables {
        Tables {
            scores: Table::new(bytes_each),
            verdicts: Table::new(bytes_each),
            forced_wins: Table::new(bytes_each),
            claims: Claims::new(),
        }
    }
}

impl Bounds {
    /// Returns the bound that settles whether the score reaches `target`, if either bound does.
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

impl<'a> Search<'a> {
    pub(super) fn new(tables: &'a Tables, meter: Meter<'a>) -> Search<'a> {
        Search {
            tables,
            meter,
            pairing: Pairing::default(),
            paired_reply: None,
            least_shortcut_cells: LEAST_SHORTCUT_CELLS,
        }
    }

    /// Tells whether so many cells are open that a full search gains by looking for threats first.
    pub(super) fn takes_shortcuts<const W: usize>(&self, node: &Node<W>) -> bool {
        node.open.len() >= self.least_shortcut_cells
    }

    /// Returns the answer from `table`, or else computes it with `prove` and stores it.
    pub(super) fn cached<V: Copy + Default>(
        &mut self,
        table: &Table<V>,
        key: Key,
        prove: impl FnOnce(&mut Self) -> Interruptible<V>,
    ) -> Interruptible<V> {
        if let Some(known) = table.get(key) {
            return Ok(known);
        }
        let start = self.meter.visit()?;
        let answer = prove(self)?;
        table.put(key, answer, self.meter.since(start));
        Ok(answer)
    }
}
