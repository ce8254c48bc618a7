//! Measures how crowded a side's lines are. A pairing strategy needs a pair of cells on each line,
//! and lines of different directions cannot share a pair. So the more they compete for the same
//! cells, the further the game is from having a pairing.

use std::array;

use super::geometry::Geometry;
use super::sets::Lines;
use crate::game::board::{Cell, Cells};

pub(crate) struct Congestion<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    /// The live lines in each direction, and the number of those lines through each cell.
    directions: [(Lines<W>, [u8; Cells::CAPACITY]); 4],
    /// A mask with 1 at each open cell and 0 elsewhere.
    open: [u8; Cells::CAPACITY],
}

impl<'a, const W: usize> Congestion<'a, W> {
    pub(crate) fn new(geometry: &'a Geometry<W>, live: Lines<W>, open: Cells) -> Self {
        let directions =
            geometry.directions.map(|parallel| (live & parallel, geometry.counts(live & parallel)));
        Congestion { geometry, directions, open: array::from_fn(|cell| (open.0 >> cell & 1) as u8) }
    }

    /// Measures how much the live (still completable) lines overlap once `blocked` is taken from
    /// them. Each open cell adds the number of live lines through it, times the number of
    /// directions that those lines run in.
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
