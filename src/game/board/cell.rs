//! A cell of the board, and sets of cells.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A cell of the board. [`Rules::cell`](crate::Rules::cell) makes a cell from its spot number.
///
/// ```
/// let rules = tictactoe::Rules::default();
/// assert_eq!(rules.cell(5).map(|cell| cell.spot()), Some(5));
/// assert_eq!(rules.cell(10), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Returns the cell's spot number. Spots are numbered row by row, from 1 at the top left.
    pub fn spot(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn from_index(index: u8) -> Cell {
        Cell(index)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Writes the spot number, such as `7`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spot().fmt(f)
    }
}

/// A set of cells as a bitboard. Bit 0 is spot 1, so 3×3 is laid out as:
///
/// ```text
/// 0 1 2
/// 3 4 5
/// 6 7 8
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cells(pub(crate) u64);

impl Cells {
    pub(crate) const NONE: Cells = Cells(0);
    /// The most cells that a board can have.
    pub(crate) const CAPACITY: usize = u64::BITS as usize;

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    pub(crate) fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    pub(crate) fn without_first(self) -> Cells {
        Cells(self.0 & self.0.wrapping_sub(1))
    }

    /// Takes a list of `(cell, key)` pairs. Returns the cells that tie for the smallest key, and
    /// that key.
    pub(crate) fn with_least<K: Ord + Copy>(keyed: &[(Cell, K)]) -> Option<(Cells, K)> {
        let least = keyed.iter().map(|&(_, key)| key).min()?;
        let tied = keyed.iter().filter(|&&(_, key)| key == least);
        Some((tied.map(|&(cell, _)| cell).collect(), least))
    }

    /// Iterates over the cells in spot order.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self = self.without_first();
            Some(cell)
        })
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |set, cell| set | cell.into())
    }
}

impl BitOr for Cells {
    type Output = Cells;
    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Cells;
    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Cells;
    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}
