//! How crowded a side's lines are. Where lines of several directions need the same cells, they
//! cannot all have a pair, so the crowding tells how far a game is from a pairing.

use std::array;

use super::geometry::Geometry;
use super::sets::Lines;
use crate::game::board::{Cell, Cells};

pub(crate) struct Congestion<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    /// For each direction: its live lines, and how many of them run through each cell.
    directions: [(Lines<W>, [u8; Cells::CAPACITY]); 4],
    /// 1 at each open cell.
    open: [u8; Cells::CAPACITY],
}

impl<'a, const W: usize> Congestion<'a, W> {
    pub(crate) fn new(geometry: &'a Geometry<W>, live: Lines<W>, open: Cells) -> Self {
        let directions =
            geometry.directions.map(|parallel| (live & parallel, geometry.counts(live & parallel)));
        Congestion { geometry, directions, open: array::from_fn(|cell| (open.0 >> cell & 1) as u8) }
    }

    /// What is left once a cell is blocked: for each open cell, its lines times their directions.
    pub(crate) fn after_block(&self, blocked: Cell) -> u16 {
        let mut lines = [0; Cells::CAPACITY];
        let mut directions = [0; Cells::CAPACITY];
        for (live, counts) in &self.directions {
            let struck = self.geometry.counts(*live & self.geometry.through(blocked));
            for cell in 0..Cells::CAPACITY {
                let left = counts[cell] - struck[cell];
                lines[cell] += left;
                directions[cell] += left.min(self.open[cell]);
            }
        }
        lines.iter().zip(directions).map(|(&lines, ways)| u16::from(lines) * u16::from(ways)).sum()
    }
}
