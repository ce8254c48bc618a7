//! The few ways of placing text that every screen uses. All of them clip at the window's edge.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::art::Drawing;

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
}

impl Canvas<'_> {
    pub(super) fn new(buffer: &mut Buffer) -> Canvas<'_> {
        Canvas { buffer }
    }

    pub(super) fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    pub(super) fn line(&mut self, x: u16, y: u16, line: &Line) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_line(x, y, line, line.width() as u16);
        }
    }

    /// Lines in the middle of an area, each one centred.
    pub(super) fn centred(&mut self, area: Rect, lines: &[Line]) {
        let top = middle(area, Size::new(0, lines.len() as u16)).y;
        for (line, y) in lines.iter().zip(top..area.bottom()) {
            self.line(middle(area, Size::new(line.width() as u16, 0)).x, y, line);
        }
    }

    /// A drawing in the middle of an area.
    pub(super) fn drawing(&mut self, area: Rect, drawing: &Drawing, style: Style) {
        let place = middle(area, drawing.size);
        for (row, y) in drawing.rows.iter().zip(place.y..) {
            self.text(place.x, y, row, style);
        }
    }
}

/// An area of this size in the middle of another, or at its corner if it is too large.
pub(super) fn middle(area: Rect, size: Size) -> Rect {
    let x = area.x + area.width.saturating_sub(size.width) / 2;
    let y = area.y + area.height.saturating_sub(size.height) / 2;
    Rect::new(x, y, size.width, size.height)
}

/// Cuts rows off the top of an area, and returns them.
pub(super) fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

pub(super) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let rows = textwrap::wrap(text, usize::from(width));
    rows.into_iter().map(|row| Line::styled(row.into_owned(), style)).collect()
}

/// Fills rows of `width` with items in order, `gap` apart, and gives each one's column and row.
pub(super) fn flow(widths: impl Iterator<Item = u16>, gap: u16, width: u16) -> Vec<(u16, u16)> {
    let (mut x, mut y) = (0, 0);
    let place = |item: u16| {
        if x > 0 && x + item > width {
            (x, y) = (0, y + 1);
        }
        let placed = (x, y);
        x += item + gap;
        placed
    };
    widths.map(place).collect()
}
