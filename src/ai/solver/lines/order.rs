//! Move ordering. In an exhaustive search the order affects only the speed. In the threat-space
//! search and the heuristic search it also decides which moves are searched at all.

use super::geometry::Geometry;
use super::node::Node;
use super::sets::LineProgress;
use crate::game::board::{Cell, Cells};

/// The weight that a live line adds to each of its cells, by the number of marks that the line
/// lacks, from one to eight.
pub(crate) type LineWeights = [u16; 8];

/// The weights of the mover's lines, and of the other side's.
pub(crate) struct Weights {
    pub(crate) mine: LineWeights,
    pub(crate) theirs: LineWeights,
}

/// The line weights for the real game, as opposed to the Maker–Breaker game. Nearly complete lines
/// weigh far more, since either side may complete a line first.
pub(crate) const GAME_WEIGHTS: LineWeights = [243, 81, 27, 9, 3, 1, 1, 1];

/// `MovePicker::refined` sets a move's weight to this value minus the move's cost. The value leaves
/// room in a `u16` for both positive and negative costs.
const REFINED_WEIGHT: i32 = 48_000;

/// An iterator over cells, from the most promising move to the least.
#[derive(Clone)]
pub(crate) struct MovePicker {
    left: Cells,
    weights: [u16; Cells::CAPACITY],
}

impl MovePicker {
    /// Orders `cells` by weight. A cell's weight is the sum of the weights of its live lines.
    pub(crate) fn new<const W: usize>(
        geometry: &Geometry<W>,
        sides: &[(LineProgress<W>, &LineWeights)],
        cells: Cells,
    ) -> MovePicker {
        let mut weights = [0; Cells::CAPACITY];
        let (near, _) = geometry.holding(cells);
        for &(side, line_weights) in sides.iter().filter(|_| cells.has_several()) {
            for (needs, weight) in (1..=geometry.rules.line()).zip(line_weights) {
                let lines = side.needing(needs) & near;
                if !lines.is_empty() {
                    let counts = geometry.counts(lines);
                    weights = std::array::from_fn(|cell| {
                        weights[cell] + u16::from(counts[cell]) * weight
                    });
                }
            }
        }
        MovePicker { left: cells, weights }
    }

    pub(crate) fn weight(&self, cell: Cell) -> u16 {
        self.weights[cell.index()]
    }

    /// Reorders the first `count` moves by `cost`, lowest first. They stay ahead of the other
    /// moves.
    pub(crate) fn refined(mut self, count: usize, cost: impl Fn(Cell) -> i32) -> MovePicker {
        for cell in self.clone().take(count) {
            self.weights[cell.index()] = (REFINED_WEIGHT - cost(cell)) as u16;
        }
        self
    }

    /// Puts a move ahead of all the others.
    pub(crate) fn promote(&mut self, cell: Cell) {
        let heaviest = self.weights.into_iter().max().unwrap_or_default();
        self.weights[cell.index()] = heaviest + 1;
    }

    /// Puts a move back at the end of the order, and returns true. A move is postponed only once,
    /// so a second call for it returns false.
    pub(crate) fn postpone(&mut self, cell: Cell) -> bool {
        let is_first_time = std::mem::take(&mut self.weights[cell.index()]) > 0;
        if is_first_time {
            self.left = self.left | cell.into();
        }
        is_first_time
    }

    /// Drops the moves that are not among `cells`, and tells whether any were dropped.
    pub(crate) fn keep(&mut self, cells: Cells) -> bool {
        let drops = !(self.left - cells).is_empty();
        self.left = self.left & cells;
        drops
    }
}

impl Iterator for MovePicker {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        // The weight is packed above the cell's index, so that one `max` finds the heaviest cell.
        let ranked = self
            .left
            .iter()
            .map(|cell| u32::from(self.weight(cell)) << u8::BITS | cell.index() as u32);
        let cell = Cell::from_index(ranked.max()? as u8);
        self.left = self.left - cell.into();
        Some(cell)
    }
}

impl<const W: usize> Node<'_, W> {
    /// Orders `cells` by their value to both sides.
    pub(crate) fn ordered(&self, cells: Cells) -> MovePicker {
        self.ordered_by(&Weights { mine: GAME_WEIGHTS, theirs: GAME_WEIGHTS }, cells)
    }

    pub(crate) fn ordered_by(&self, weights: &Weights, cells: Cells) -> MovePicker {
        let sides = [(self.mine, &weights.mine), (self.theirs, &weights.theirs)];
        MovePicker::new(self.geometry, &sides, cells)
    }
}
