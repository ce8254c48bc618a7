//! Splits the input of `solve -` into positions, each on one line or in a grid of several lines.

use std::io::{self, BufRead};

use crate::game::notation::{GridLine, Header, read_position};
use crate::ui::plain::{Line, LineReader};

/// The most lines in a grid. The largest board takes fewer, even with ruled lines and padding.
const MOST_GRID_LINES: usize = 64;

/// The text of one position, and the number of its first line.
pub(super) struct PositionText {
    pub(super) line: Line,
    pub(super) number: u64,
    /// For a grid, the kind of line just above it, if that line was solved as a position by itself.
    pub(super) answered_above: Option<LineAbove>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineAbove {
    /// The line had only words such as `trap`, which may have been meant for the grid.
    Words,
    /// The line had moves or a board, which may have been meant as the grid's first line.
    Other,
}

pub(super) struct Positions<R> {
    lines: LineReader<R>,
    header: Header,
    lines_read: u64,
    /// What the last line read held, if that line was a whole position and not part of a grid.
    answered: Option<LineAbove>,
}

impl<R: BufRead> Positions<R> {
    pub(super) fn new(input: R, header: Header) -> Positions<R> {
        Positions { lines: LineReader::new(input), header, lines_read: 0, answered: None }
    }

    /// Returns the next position's text. A line that is a position by itself is returned without
    /// waiting for more input, so it never starts a grid. A grid ends before the first line that
    /// does not belong to it.
    pub(super) fn next(&mut self) -> io::Result<Option<PositionText>> {
        while let Some(mut line) = self.lines.read()? {
            self.lines_read += 1;
            let number = self.lines_read;
            let above = self.answered.take();
            let mut answered_above = None;
            if let Line::Text(text) = &mut line {
                let kind = GridLine::of(text);
                if self.is_position(text) {
                    let is_words = kind == Some(GridLine::Words);
                    self.answered =
                        Some(if is_words { LineAbove::Words } else { LineAbove::Other });
                } else if kind.is_some() {
                    answered_above = above;
                    self.add_rest_of_grid(text)?;
                }
                if text.trim().is_empty() {
                    continue;
                }
            }
            return Ok(Some(PositionText { line, number, answered_above }));
        }
        Ok(None)
    }

    /// Tells whether a line is a position by itself. A line of only spaces and commas counts as a
    /// row of blank cells, and not as a game with no moves.
    fn is_position(&self, line: &str) -> bool {
        line.contains(|c: char| !c.is_whitespace() && c != ',')
            && read_position(line, self.header).is_ok()
    }

    fn add_rest_of_grid(&mut self, grid: &mut String) -> io::Result<()> {
        let first = grid.clone();
        for _ in 1..MOST_GRID_LINES {
            let Some(Line::Text(line)) = self.lines.peek()?.cloned() else { break };
            let belongs = match GridLine::of(&line) {
                None => false,
                Some(_) if !self.is_position(&line) => true,
                Some(GridLine::Words | GridLine::Unmarked) => !grid.trim().is_empty(),
                // A row such as `4 5 6` is also a list of moves, so it joins the grid only if it
                // has as many words as the first row.
                Some(GridLine::Row) => {
                    word_count(&first) > 1 && word_count(&line) == word_count(&first)
                }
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
