//! Look-up tables for one board: which cells are on which lines.

use std::collections::BTreeMap;

use super::runs::Runs;
use super::sets::{Lines, by_byte};
use super::symmetry::Symmetries;
use crate::game::board::{Cell, Cells, Rules};

pub(crate) struct Geometry<const W: usize> {
    pub(crate) rules: Rules,
    pub(crate) all: Lines<W>,
    pub(crate) symmetries: Symmetries,
    pub(crate) runs: Runs<W>,
    cells_on: Vec<Cells>,
    /// A mask for each line, with 1 at each of its cells. Adding masks takes a few vector
    /// instructions.
    ones_on: Vec<[u8; Cells::CAPACITY]>,
    lines_through: [Lines<W>; Cells::CAPACITY],
    /// Look-up tables from each byte of a set of lines to two sets of cells: the cells on any of
    /// the lines, and the cells on several.
    covers: Vec<[(Cells, Cells); 256]>,
    /// Look-up tables from each byte of a set of cells to two sets of lines: the lines that hold
    /// any of the cells, and the lines that hold several.
    holders: Vec<[(Lines<W>, Lines<W>); 256]>,
    /// Look-up tables from each byte of a set of cells to four sets of lines: the lines that start
    /// just after one of the cells, start on one, end on one, and end just before one.
    ends: Vec<[[Lines<W>; 4]; 256]>,
    /// The lines in each of the four directions.
    pub(super) directions: [Lines<W>; 4],
}

/// A board's geometry, with as many 64-bit words per set of lines as the board needs. The most is
/// three words, for the 168 lines of 8×8 with three in a row.
pub(crate) enum AnyGeometry {
    One(Box<Geometry<1>>),
    Two(Box<Geometry<2>>),
    Three(Box<Geometry<3>>),
}

impl AnyGeometry {
    pub(crate) fn new(rules: Rules) -> AnyGeometry {
        match rules.lines().count() {
            ..=64 => AnyGeometry::One(Box::new(Geometry::new(rules))),
            65..=128 => AnyGeometry::Two(Box::new(Geometry::new(rules))),
            _ => AnyGeometry::Three(Box::new(Geometry::new(rules))),
        }
    }
}

/// Returns the difference between the indices of a line's neighbouring cells, which identifies the
/// line's direction.
fn step(line: Cells) -> u32 {
    line.without_first().0.trailing_zeros() - line.0.trailing_zeros()
}

/// Returns the cell just before a line, its first cell, its last cell, and the cell just after it.
/// A cell beyond the edge of the board is given as an empty set.
fn ends(line: Cells, all: &[Cells]) -> [Cells; 4] {
    let earlier = Cells(line.0 >> step(line));
    let later = Cells(line.0 << step(line));
    let beyond = |moved: Cells| if all.contains(&moved) { moved - line } else { Cells::NONE };
    [beyond(earlier), line - later, line - earlier, beyond(later)]
}

fn unions<const W: usize>(these: [Lines<W>; 4], those: [Lines<W>; 4]) -> [Lines<W>; 4] {
    std::array::from_fn(|at| these[at] | those[at])
}

impl<const W: usize> Geometry<W> {
    pub(crate) fn new(rules: Rules) -> Self {
        let cells_on: Vec<Cells> = rules.lines().collect();
        let mut all = Lines::NONE;
        let mut lines_through = [Lines::NONE; Cells::CAPACITY];
        for (line, cells) in cells_on.iter().enumerate() {
            all = all | Lines::only(line);
            for cell in cells.iter() {
                lines_through[cell.index()] = lines_through[cell.index()] | Lines::only(line);
            }
        }
        let ones_on = cells_on
            .iter()
            .map(|cells| std::array::from_fn(|cell| (cells.0 >> cell & 1) as u8))
            .collect();
        let covers = by_byte(&cells_on, (Cells::NONE, Cells::NONE), |(any, several), cells| {
            (any | cells, several | any & cells)
        });
        let holders = by_byte(
            &lines_through[..rules.cell_count().into()],
            (Lines::NONE, Lines::NONE),
            |(any, several), lines| (any | lines, several | any & lines),
        );
        let mut ends_at = vec![[Lines::NONE; 4]; rules.cell_count().into()];
        let mut directions = BTreeMap::new();
        for (line, &cells) in cells_on.iter().enumerate() {
            let parallel = directions.entry(step(cells)).or_insert(Lines::NONE);
            *parallel = *parallel | Lines::only(line);
            for (end, cells) in ends(cells, &cells_on).into_iter().enumerate() {
                if let Some(cell) = cells.first() {
                    ends_at[cell.index()][end] = ends_at[cell.index()][end] | Lines::only(line);
                }
            }
        }
        let mut directions = directions.into_values();
        Geometry {
            rules,
            all,
            symmetries: Symmetries::new(rules),
            runs: Runs::new(&cells_on),
            cells_on,
            ones_on,
            lines_through,
            covers,
            holders,
            ends: by_byte(&ends_at, [Lines::NONE; 4], unions),
            directions: std::array::from_fn(|_| directions.next().unwrap_or(Lines::NONE)),
        }
    }

    pub(crate) fn through(&self, cell: Cell) -> Lines<W> {
        self.lines_through[cell.index()]
    }

    pub(crate) fn cells_on(&self, line: usize) -> Cells {
        self.cells_on[line]
    }

    /// Returns the cells that are on any of `lines`, and the cells that are on several.
    pub(crate) fn cover_and_crossings(&self, lines: Lines<W>) -> (Cells, Cells) {
        let parts = self.covers.iter().zip(0..8 * W).map(|(covers, at)| covers[lines.byte(at)]);
        parts.fold((Cells::NONE, Cells::NONE), |(cover, crossings), (any, several)| {
            (cover | any, crossings | several | cover & any)
        })
    }

    /// Returns every cell that is on at least one of `lines`.
    pub(crate) fn cover(&self, lines: Lines<W>) -> Cells {
        if lines.is_empty() { Cells::NONE } else { self.cover_and_crossings(lines).0 }
    }

    /// Returns the lines that would hold one more of `marks` if they were shifted by one cell along
    /// their direction.
    pub(crate) fn flanked(&self, marks: Cells) -> Lines<W> {
        let parts = self.ends.iter().zip(marks.0.to_le_bytes());
        let [before, first, last, after] =
            parts.map(|(ends, byte)| ends[usize::from(byte)]).fold([Lines::NONE; 4], unions);
        before & !last | after & !first
    }

    /// Returns the cells where `lines` of different directions meet.
    pub(crate) fn junctions(&self, lines: Lines<W>) -> Cells {
        let mut seen = Cells::NONE;
        let mut junctions = Cells::NONE;
        for &parallel in &self.directions {
            let cover = self.cover(lines & parallel);
            junctions = junctions | seen & cover;
            seen = seen | cover;
        }
        junctions
    }

    /// Counts how many of `lines` run through each cell.
    pub(crate) fn counts(&self, lines: Lines<W>) -> [u8; Cells::CAPACITY] {
        let mut counts = [0; Cells::CAPACITY];
        lines.for_each(|line| {
            counts = std::array::from_fn(|cell| counts[cell] + self.ones_on[line][cell]);
        });
        counts
    }

    /// Returns the lines that hold any of `cells`, and the lines that hold several.
    pub(crate) fn holding(&self, cells: Cells) -> (Lines<W>, Lines<W>) {
        let parts = self.holders.iter().zip(cells.0.to_le_bytes());
        let parts = parts.map(|(holders, byte)| holders[usize::from(byte)]);
        parts.fold((Lines::NONE, Lines::NONE), |(any, several), (one, two)| {
            (any | one, several | two | any & one)
        })
    }
}
