//! The pairs of a pairing strategy. A search keeps its latest pairs as the starting point for
//! finding the next pairing.

use crate::game::board::{Cell, Cells};

/// Disjoint pairs of cells.
#[derive(Clone, Copy)]
pub(super) struct Pairing {
    pub(super) cells: Cells,
    /// The partner of each of `cells`.
    pub(super) partners: [Cell; Cells::CAPACITY],
}

impl Default for Pairing {
    fn default() -> Pairing {
        Pairing { cells: Cells::NONE, partners: [Cell::from_index(0); Cells::CAPACITY] }
    }
}
