//! Where the board's cells are on screen, and the lines between them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::canvas::{holds, middle};
use super::theme;
use crate::board::{Cell, Rules};

/// A cell of two rows has no middle row for its letter, so below this a cell has just one.
const LEAST_TALL_CELL: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) area: Rect,
    /// What a frame round an outer cell may reach into.
    room: Rect,
    rules: Rules,
    pub(super) cell: Size,
    /// Whether there is room for a line between one row and the next.
    is_ruled: bool,
}

/// Puts a character on screen, if that place is.
pub(super) fn put(buffer: &mut Buffer, x: u16, y: u16, character: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.set_char(character).set_style(Style::reset().patch(style));
    }
}

impl Grid {
    /// The largest square-looking grid in the middle of `room`. A cell of one row is made wide
    /// enough for its number between the cursor's brackets, if it has a number.
    pub(crate) fn fit(rules: Rules, room: Rect, has_numbers: bool) -> Grid {
        let count = u16::from(rules.size());
        let grid = |width: u16, height: u16, is_ruled: bool| {
            let rule = u16::from(is_ruled);
            let size = Size::new(count * (width + 1) - 1, count * (height + rule) - rule);
            Grid { area: middle(room, size), room, rules, cell: Size::new(width, height), is_ruled }
        };
        // A character is about twice as tall as it is wide. An odd width has a middle column.
        let tall = (LEAST_TALL_CELL..=room.height / count)
            .rev()
            .map(|rows| grid(2 * rows + 1, rows, true));
        let width = if has_numbers && rules != Rules::default() { 5 } else { 3 };
        let flat = [grid(width, 1, true), grid(width, 1, false)];
        let fits = |grid: &Grid| holds(room, grid.area.as_size());
        tall.chain(flat).find(fits).unwrap_or(grid(if has_numbers { width } else { 1 }, 1, false))
    }

    /// The same grid in the middle of another room.
    pub(super) fn moved_to(self, room: Rect) -> Grid {
        Grid { area: middle(room, self.area.as_size()), room, ..self }
    }

    pub(super) fn cell_area(&self, cell: Cell) -> Rect {
        let (row, column) = self.rules.row_and_column(cell);
        let x = self.area.x + u16::from(column) * (self.cell.width + 1);
        let y = self.area.y + u16::from(row) * self.row_pitch();
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    fn row_pitch(&self) -> u16 {
        self.cell.height + u16::from(self.is_ruled)
    }

    pub(super) fn draw_lines(&self, buffer: &mut Buffer) {
        let pitch = self.cell.width + 1;
        for (y, down) in (self.area.top()..self.area.bottom()).zip(0..) {
            let is_rule = down % self.row_pitch() == self.cell.height;
            for x in self.area.left()..self.area.right() {
                match (is_rule, (x - self.area.x) % pitch == self.cell.width) {
                    (true, true) => put(buffer, x, y, '┼', theme::FAINT),
                    (true, false) => put(buffer, x, y, '─', theme::FAINT),
                    (false, true) => put(buffer, x, y, '│', theme::FAINT),
                    (false, false) => {}
                }
            }
        }
    }

    /// Tints the lines round a cell.
    pub(super) fn draw_frame(&self, buffer: &mut Buffer, cell: Cell, style: Style) {
        let area = self.cell_area(cell);
        let left = area.left().wrapping_sub(1);
        let mut put = |x, y, character| {
            if self.room.contains(Position::new(x, y)) {
                put(buffer, x, y, character, style);
            }
        };
        for y in area.top()..area.bottom() {
            put(left, y, '│');
            put(area.right(), y, '│');
        }
        if self.is_ruled {
            for (y, [first, last]) in
                [(area.top().wrapping_sub(1), ['╭', '╮']), (area.bottom(), ['╰', '╯'])]
            {
                put(left, y, first);
                put(area.right(), y, last);
                for x in area.left()..area.right() {
                    put(x, y, '─');
                }
            }
        }
    }
}
