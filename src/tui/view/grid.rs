//! Where the board's cells are on screen.

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, middle};
use super::theme;
use crate::board::{Cell, Rules};

/// Odd where they can be, so that a cell has a middle row.
const CELL_HEIGHTS: [u16; 8] = [13, 11, 9, 7, 5, 3, 2, 1];

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Grid {
    pub(in crate::tui) area: Rect,
    rules: Rules,
    cell: Size,
    /// Whether there is room for a line between one row and the next.
    ruled: bool,
}

impl Grid {
    /// The largest square-looking grid in the middle of `room`. A cell of one row is made wide
    /// enough for a label of `label_width` between the cursor's brackets.
    pub(in crate::tui) fn fit(rules: Rules, room: Rect, label_width: u16) -> Grid {
        let count = u16::from(rules.size());
        let grid = |height: u16, ruled: bool| {
            // A character is about twice as tall as it is wide.
            let width = match height {
                1 => label_width + 2,
                2 => 6,
                _ => 2 * height + 1,
            };
            let rule = u16::from(ruled);
            let size = Size::new(count * (width + 1) - 1, count * (height + rule) - rule);
            Grid { area: middle(room, size), rules, cell: Size::new(width, height), ruled }
        };
        let fits = |grid: &Grid| grid.area.width <= room.width && grid.area.height <= room.height;
        CELL_HEIGHTS
            .map(|height| grid(height, true))
            .into_iter()
            .find(fits)
            .unwrap_or(grid(1, false))
    }

    pub(in crate::tui) fn cell_area(&self, cell: Cell) -> Rect {
        let (row, column) = self.rules.row_and_column(cell);
        let x = self.area.x + u16::from(column) * (self.cell.width + 1);
        let y = self.area.y + u16::from(row) * self.row_pitch();
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    pub(in crate::tui) fn draw_lines(&self, canvas: &mut Canvas) {
        let count = u16::from(self.rules.size());
        let rule = vec!["─".repeat(self.cell.width.into()); count.into()].join("┼");
        for (down, y) in (self.area.top()..self.area.bottom()).enumerate() {
            if down as u16 % self.row_pitch() == self.cell.height {
                canvas.text(self.area.x, y, &rule, theme::FAINT);
            } else {
                for column in 1..count {
                    canvas.text(
                        self.area.x + column * (self.cell.width + 1) - 1,
                        y,
                        "│",
                        theme::FAINT,
                    );
                }
            }
        }
    }

    fn row_pitch(&self) -> u16 {
        self.cell.height + u16::from(self.ruled)
    }
}
