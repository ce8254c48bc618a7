//! Finds the positions in the input of `solve -`: one on a line, or a grid on several.

use std::io::{self, BufRead};

use crate::notation::{GridLine, Header, read_position};
use crate::plain::{Line, LineReader};

/// More than the largest board takes, with rules and padding.
const MOST_GRID_LINES: usize = 64;

/// The text of one position, and the number of its first line.
pub(super) struct PositionText {
    pub(super) line: Line,
    pub(super) number: u64,
}

pub(super) struct Positions<R> {
    lines: LineReader<R>,
    header: Header,
    lines_read: u64,
}

impl<R: BufRead> Positions<R> {
    pub(super) fn new(input: R, header: Header) -> Positions<R> {
        Positions { lines: LineReader::new(input), header, lines_read: 0 }
    }

    /// A position on one line is returned without waiting for another. A grid ends with the first line
    /// that is no part of it.
    pub(super) fn next(&mut self) -> io::Result<Option<PositionText>> {
        while let Some(mut line) = self.lines.read()? {
            self.lines_read += 1;
            let number = self.lines_read;
            if let Line::Text(text) = &mut line {
                if self.starts_grid(text) {
                    self.add_rest_of_grid(text)?;
                }
                if text.trim().is_empty() {
                    continue;
                }
            }
            return Ok(Some(PositionText { line, number }));
        }
        Ok(None)
    }

    /// A line of only spaces and commas is taken for a row of blank cells, and not for a game with no moves.
    fn is_position(&self, line: &str) -> bool {
        line.contains(|c: char| !c.is_whitespace() && c != ',')
            && read_position(line, self.header).is_ok()
    }

    /// `---------`, `1 2 3` and `trap` are positions, which have to be answered at once. They start a
    /// grid only if its next row has already arrived, as it has when the grid was sent in one piece.
    fn starts_grid(&self, line: &str) -> bool {
        let next = match self.lines.waiting() {
            Some(Line::Text(next)) if GridLine::of(next).is_some() && !self.is_position(next) => {
                next
            }
            _ => "",
        };
        match GridLine::of(line) {
            None => false,
            Some(_) if !self.is_position(line) => true,
            Some(GridLine::Unmarked) => next.contains('|'),
            Some(GridLine::Words) => !next.is_empty(),
            Some(GridLine::NumberedTop) => word_count(next) == word_count(line),
            Some(GridLine::Row) => false,
        }
    }

    fn add_rest_of_grid(&mut self, grid: &mut String) -> io::Result<()> {
        let first = grid.clone();
        for _ in 1..MOST_GRID_LINES {
            let Some(Line::Text(line)) = self.lines.peek()?.cloned() else { break };
            let belongs = match GridLine::of(&line) {
                None => false,
                Some(_) if !self.is_position(&line) => true,
                Some(GridLine::Words | GridLine::Unmarked) => !grid.trim().is_empty(),
                // `4 5 6` is also a list of moves.
                Some(_) => word_count(&first) > 1 && word_count(&line) == word_count(&first),
            };
            if !belongs {
                break;
            }
            grid.extend(["\n", &line]);
            self.lines.read()?;
            self.lines_read += 1;
        }
        Ok(())
    }
}

fn word_count(line: &str) -> usize {
    line.split([' ', ',']).filter(|word| !word.is_empty()).count()
}
