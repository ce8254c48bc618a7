//! The few ways of placing text that every screen uses. All of them clip at the window's edge.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::art::Drawing;
use super::look::Look;
use crate::tui::keys::Action;

pub(in crate::tui) struct Canvas<'a> {
    pub(in crate::tui) buffer: &'a mut Buffer,
    pub(in crate::tui) look: Look,
    pub(in crate::tui) targets: Vec<(Rect, Action)>,
}

impl Canvas<'_> {
    pub(in crate::tui) fn new(buffer: &mut Buffer, look: Look) -> Canvas<'_> {
        Canvas { buffer, look, targets: Vec::new() }
    }

    /// Says what a click on an area asks for.
    pub(in crate::tui) fn on_click(&mut self, area: Rect, action: Action) {
        self.targets.push((area, action));
    }

    pub(in crate::tui) fn button(
        &mut self,
        x: u16,
        y: u16,
        label: &str,
        style: Style,
        action: Action,
    ) {
        self.text(x, y, label, style);
        self.on_click(Rect::new(x, y, width(label), 1), action);
    }

    /// Every character that the game draws is one column wide, which saves measuring them.
    pub(in crate::tui) fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        for (character, x) in text.chars().zip(x..) {
            if let Some(cell) = self.buffer.cell_mut((x, y)) {
                cell.set_char(character).set_style(style);
            }
        }
    }

    pub(in crate::tui) fn line(&mut self, mut x: u16, y: u16, line: &Line) {
        for span in line {
            self.text(x, y, &span.content, line.style.patch(span.style));
            x += width(&span.content);
        }
    }

    /// Lines in the middle of an area, each one centred.
    pub(in crate::tui) fn centred(&mut self, area: Rect, lines: &[Line]) {
        let top = middle(area, Size::new(0, lines.len() as u16)).y;
        for (line, y) in lines.iter().zip(top..area.bottom()) {
            self.line(middle(area, Size::new(line_width(line), 0)).x, y, line);
        }
    }

    /// A drawing in the middle of an area.
    pub(in crate::tui) fn drawing(&mut self, area: Rect, drawing: &Drawing, style: Style) {
        let place = middle(area, drawing.size);
        for (row, y) in drawing.rows.iter().zip(place.y..) {
            self.text(place.x, y, row, style);
        }
    }
}

pub(in crate::tui) fn width(text: &str) -> u16 {
    text.chars().count() as u16
}

pub(in crate::tui) fn line_width(line: &Line) -> u16 {
    line.iter().map(|span| width(&span.content)).sum()
}

/// An area of this size in the middle of another, or at its corner if it is too large.
pub(in crate::tui) fn middle(area: Rect, size: Size) -> Rect {
    let x = area.x + area.width.saturating_sub(size.width) / 2;
    let y = area.y + area.height.saturating_sub(size.height) / 2;
    Rect::new(x, y, size.width, size.height)
}

/// Cuts rows off the top of an area, and returns them.
pub(in crate::tui) fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

pub(in crate::tui) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let rows = textwrap::wrap(text, usize::from(width));
    rows.into_iter().map(|row| Line::styled(row.into_owned(), style)).collect()
}

/// Fills rows of `width` with items in order, `gap` apart, and gives each one's column and row.
pub(in crate::tui) fn flow(
    widths: impl Iterator<Item = u16>,
    gap: u16,
    width: u16,
) -> Vec<(u16, u16)> {
    let mut x = 0;
    let mut y = 0;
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
