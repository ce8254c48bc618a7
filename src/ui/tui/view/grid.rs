//! Where the board's cells are on screen, and the lines between them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::layout::{holds, middle};
use super::theme;
use crate::game::board::{Cell, Rules};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    /// The area of the cells and the lines between them.
    area: Rect,
    rules: Rules,
    cell: Size,
    lines: GridLines,
}

/// Which lines a grid has, from the style that needs the most room to the style that needs the
/// least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GridLines {
    /// Lines run between the cells and round the board.
    Boxed,
    /// Lines run between the cells, and there is room round the board for an outer cell's tinted
    /// outline.
    Open,
    /// Lines run between the cells, and there is no room round the board.
    Inner,
    /// Lines run only between the columns.
    Upright,
}

impl Grid {
    /// Returns the largest square-looking grid that fits the middle of `room` and leaves its top
    /// row blank. A numbered cell is always wide enough for its number between brackets, and for
    /// "TRAP!".
    pub(crate) fn fit(rules: Rules, room: Rect, has_numbers: bool) -> Grid {
        let count = u16::from(rules.size());
        let grid = |width: u16, height: u16, lines: GridLines| {
            let rule = u16::from(lines != GridLines::Upright);
            let size = Size::new(count * (width + 1) - 1, count * (height + rule) - rule);
            let y = room.y + room.height.saturating_sub(size.height).div_ceil(2);
            Grid {
                area: Rect { y, ..middle(room, size) },
                rules,
                cell: Size::new(width, height),
                lines,
            }
        };
        // 3×3 has no outer border, as on paper.
        let roomy = if rules.size() == 3 { GridLines::Open } else { GridLines::Boxed };
        // A character is about twice as tall as it is wide. The width is odd, so that a cell has a
        // middle column.
        let tall =
            (2..=room.height / count).rev().map(|rows| grid((2 * rows + 1).max(7), rows, roomy));
        let width = if has_numbers { 5 } else { 3 };
        let flat = [roomy, GridLines::Inner, GridLines::Upright].map(|lines| grid(width, 1, lines));
        let least = grid(if has_numbers { width } else { 1 }, 1, GridLines::Upright);
        tall.chain(flat).find(|grid| holds(room, grid.needs())).unwrap_or(least)
    }

    /// Returns the room that the grid takes, with its edges and a blank row above.
    pub(super) fn needs(&self) -> Size {
        let (columns, rows) = match self.lines {
            GridLines::Boxed => (2, 3),
            GridLines::Open => (2, 2),
            GridLines::Inner | GridLines::Upright => (0, 1),
        };
        Size::new(self.area.width + columns, self.area.height + rows)
    }

    pub(super) fn size(&self) -> Size {
        self.area.as_size()
    }

    pub(super) fn cell_area(&self, cell: Cell) -> Rect {
        let (row, column) = self.rules.row_and_column(cell);
        let x = self.area.x + u16::from(column) * (self.cell.width + 1);
        let y = self.area.y + u16::from(row) * self.row_pitch();
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    fn row_pitch(&self) -> u16 {
        self.cell.height + u16::from(self.lines != GridLines::Upright)
    }

    pub(super) fn draw_lines(&self, buffer: &mut Buffer) {
        for cell in self.rules.cells().iter() {
            self.draw_border(buffer, cell, theme::FAINT, self.lines == GridLines::Boxed);
        }
    }

    /// Tints the lines round a cell. On a board with no outer border, it also draws the cell's
    /// outer sides if there is room.
    pub(super) fn draw_frame(&self, buffer: &mut Buffer, cell: Cell, style: Style) {
        let has_outer_sides = matches!(self.lines, GridLines::Boxed | GridLines::Open);
        self.draw_border(buffer, cell, style, has_outer_sides);
    }

    /// Draws the lines round one cell. The borders of neighbouring cells overlap, and merge into
    /// junctions.
    fn draw_border(&self, buffer: &mut Buffer, cell: Cell, style: Style, has_outer_sides: bool) {
        let inside = self.cell_area(cell);
        let around = inside.outer(Margin::new(1, u16::from(self.lines != GridLines::Upright)));
        let frame = if has_outer_sides { around } else { around.intersection(self.area) };
        let mut sides = Borders::NONE;
        sides.set(Borders::TOP, frame.top() < inside.top());
        sides.set(Borders::BOTTOM, frame.bottom() > inside.bottom());
        sides.set(Borders::LEFT, frame.left() < inside.left());
        sides.set(Borders::RIGHT, frame.right() > inside.right());
        Block::new()
            .borders(sides)
            .border_type(BorderType::Rounded)
            .border_style(Style::reset().patch(style))
            .merge_borders(MergeStrategy::Fuzzy)
            .render(frame, buffer);
    }
}
