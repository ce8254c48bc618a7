//! The shape of the board: its size, its winning lines and which cells are neighbours.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::cell::{Cell, Cells};

/// The size of a square board, and the number of marks in a row that wins. The default is 3×3,
/// three in a row.
///
/// ```
/// let rules = tictactoe::Rules::of_size(8)?;
/// assert_eq!((rules.size(), rules.line()), (8, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    size: u8,
    line: u8,
}

/// The reason why a board size and a line length are not valid rules.
///
/// ```
/// use tictactoe::{Rules, RulesError};
///
/// assert_eq!(Rules::new(9, 5), Err(RulesError::Size(9)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The size is not from 3 to 8.
    #[error("the size must be from 3 to 8, not {0}")]
    Size(u8),
    /// The line is shorter than 3 or longer than the board.
    #[error("the line must be from 3 up to the size, which is {size}, not {line}")]
    Line {
        /// The board's size.
        size: u8,
        /// The line length that was asked for.
        line: u8,
    },
}

/// A step from a cell to its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Right,
    Left,
    Up,
    Down,
}

impl Rules {
    /// The allowed board sizes. The largest board has 64 cells, so that a set of cells fits a
    /// `u64`.
    pub(crate) const SIZES: RangeInclusive<u8> = 3..=8;

    /// Creates the rules for a board of `size` × `size` cells, won by `line` marks in a row.
    ///
    /// # Errors
    /// Fails unless 3 ≤ `line` ≤ `size` ≤ 8.
    pub fn new(size: u8, line: u8) -> Result<Rules, RulesError> {
        if !Rules::SIZES.contains(&size) {
            Err(RulesError::Size(size))
        } else if !(3..=size).contains(&line) {
            Err(RulesError::Line { size, line })
        } else {
            Ok(Rules { size, line })
        }
    }

    /// Creates rules with the usual line length for the size: 3 on 3×3, 4 up to 6×6, and 5 above.
    ///
    /// # Errors
    /// Fails unless the size is from 3 to 8.
    pub fn of_size(size: u8) -> Result<Rules, RulesError> {
        Rules::new(
            size,
            match size {
                ..=3 => 3,
                4..=6 => 4,
                7.. => 5,
            },
        )
    }

    /// Returns the number of cells along one side of the board.
    pub fn size(self) -> u8 {
        self.size
    }

    /// Returns the number of marks in a row that wins.
    pub fn line(self) -> u8 {
        self.line
    }

    /// Returns the cell with this spot number, or `None` if the board has no such spot.
    pub fn cell(self, spot: u8) -> Option<Cell> {
        (1..=self.cell_count()).contains(&spot).then(|| Cell::from_index(spot - 1))
    }

    /// Reads the size from a word such as `5x5`.
    pub(crate) fn size_in(word: &str) -> Option<u8> {
        word.split_once(['x', '×']).filter(|(rows, columns)| rows == columns)?.0.parse().ok()
    }

    /// Reads the line length from a word such as `4-in-a-row`.
    pub(crate) fn line_in(word: &str) -> Option<u8> {
        word.strip_suffix("-in-a-row")?.parse().ok()
    }

    pub(crate) fn cell_count(self) -> u8 {
        self.size * self.size
    }

    pub(crate) fn cells(self) -> Cells {
        Cells(u64::MAX >> (Cells::CAPACITY - usize::from(self.cell_count())))
    }

    /// Returns the cell at a row and column of the board, both counted from 0.
    pub(crate) fn cell_at(self, row: u8, column: u8) -> Cell {
        Cell::from_index(row * self.size + column)
    }

    /// Parses a cell name such as `d4`: the column's letter, then the row's number from the top.
    pub(crate) fn square(self, name: &str) -> Option<Cell> {
        let [letter, digit] = *name.as_bytes() else { return None };
        let row = digit.checked_sub(b'1')?;
        let column = letter.to_ascii_lowercase().checked_sub(b'a')?;
        (row < self.size && column < self.size).then(|| self.cell_at(row, column))
    }

    /// Returns a cell's row and column, each counted from 0 at the top left.
    pub fn row_and_column(self, cell: Cell) -> (u8, u8) {
        let index = cell.index() as u8;
        (index / self.size, index % self.size)
    }

    /// Returns the next cell in a direction, or `None` at the edge of the board.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        match direction {
            Direction::Right => self.offset(cell, 0, 1),
            Direction::Left => self.offset(cell, 0, -1),
            Direction::Up => self.offset(cell, -1, 0),
            Direction::Down => self.offset(cell, 1, 0),
        }
    }

    /// Returns every winning line: across, down and in both diagonal directions.
    pub(crate) fn lines(self) -> impl Iterator<Item = Cells> {
        // Every move needs the lines, so they are cached by size and line length.
        const LENGTHS: usize = *Rules::SIZES.end() as usize + 1;
        static LINES: [[OnceLock<Vec<Cells>>; LENGTHS]; LENGTHS] =
            [const { [const { OnceLock::new() }; LENGTHS] }; LENGTHS];
        let lines = &LINES[usize::from(self.size)][usize::from(self.line)];
        lines.get_or_init(|| self.find_lines().collect()).iter().copied()
    }

    fn find_lines(self) -> impl Iterator<Item = Cells> {
        self.cells().iter().flat_map(move |start| {
            [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().filter_map(move |(down, right)| {
                (0..self.line as i8).map(|n| self.offset(start, n * down, n * right)).collect()
            })
        })
    }

    fn offset(self, cell: Cell, down: i8, right: i8) -> Option<Cell> {
        let (row, column) = self.row_and_column(cell);
        let row = row.checked_add_signed(down)?;
        let column = column.checked_add_signed(right)?;
        (row < self.size && column < self.size).then(|| self.cell_at(row, column))
    }

    pub(crate) fn has_usual_line(self) -> bool {
        Rules::of_size(self.size) == Ok(self)
    }

    /// Tells whether games are nearly always drawn. Above 3×3 that is so when a line has to span
    /// the board, since such a line is easy to block.
    pub(crate) fn is_drawish(self) -> bool {
        self.line == self.size && self != Rules::default()
    }

    pub(crate) fn centre(self) -> Cell {
        let middle = (self.size - 1) / 2;
        self.cell_at(middle, middle)
    }

    /// Returns the square of a cell's distance from the board's centre, measured in half cells.
    pub(crate) fn distance_from_centre(self, cell: Cell) -> u8 {
        let (row, column) = self.row_and_column(cell);
        [row, column].map(|index| (2 * index).abs_diff(self.size - 1).pow(2)).iter().sum()
    }
}

/// Writes the rules as a [`Record`](crate::Record) does, such as `5x5 4-in-a-row`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0} {1}-in-a-row", self.size, self.line)
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { size: 3, line: 3 }
    }
}
