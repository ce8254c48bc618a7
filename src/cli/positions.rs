//! Finds the positions in the input of `solve -`: one on a line, or a grid on several.

use std::io::{self, BufRead};

use crate::notation::{Header, is_rule_or_padding, may_be_part_of_grid, read_position};
use crate::plain::{Line, LineReader};

/// More than the largest board takes, with rules and padding.
const MOST_GRID_LINES: usize = 64;

/// The text of one position, and the number of its first line.
pub(super) struct Entry {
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
    pub(super) fn next(&mut self) -> io::Result<Option<Entry>> {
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
            return Ok(Some(Entry { line, number }));
        }
        Ok(None)
    }

    fn is_position(&self, line: &str) -> bool {
        !line.trim().is_empty() && read_position(line, self.header).is_ok()
    }

    /// Nine dashes are an empty board, unless a row has come with them, whose top border they are.
    fn starts_grid(&self, line: &str) -> bool {
        let is_row =
            |next: &str| may_be_part_of_grid(next) && next.contains('|') && !self.is_position(next);
        let has_row = matches!(self.lines.waiting(), Some(Line::Text(next)) if is_row(next));
        let is_border = is_rule_or_padding(line) && has_row;
        !line.is_empty() && may_be_part_of_grid(line) && (is_border || !self.is_position(line))
    }

    fn add_rest_of_grid(&mut self, grid: &mut String) -> io::Result<()> {
        let words = grid.split_whitespace().count();
        for _ in 1..MOST_GRID_LINES {
            let Some(Line::Text(line)) = self.lines.peek()?.cloned() else { break };
            // A row such as `4 5 6` is also a list of moves, and a rule can be an empty board.
            let is_more = !self.is_position(&line)
                || words > 1 && line.split_whitespace().count() == words
                || is_rule_or_padding(&line) && !grid.trim().is_empty();
            if line.is_empty() || !may_be_part_of_grid(&line) || !is_more {
                break;
            }
            grid.extend(["\n", &line]);
            self.lines.read()?;
            self.lines_read += 1;
        }
        Ok(())
    }
}
