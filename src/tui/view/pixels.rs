//! Drawings in half blocks. Two pixels share a character, which makes them about square.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::put;
use crate::board::Mark;

/// With fewer rows than this, an X cannot have two thin crossing strokes.
pub(super) const LEAST_ROWS: u16 = 4;
/// By which of its two pixels are lit: none, the upper, the lower, both.
const HALF_BLOCKS: [char; 4] = [' ', '▀', '▄', '█'];

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Mark(Mark),
    /// A warning triangle.
    Trap,
}

/// The pixel in the middle of a cell.
pub(super) fn centre(area: Rect) -> (i32, i32) {
    (i32::from(area.x + area.width / 2), i32::from(2 * area.y + area.height))
}

/// How far a drawing reaches from the centre of a cell of this many rows.
pub(super) fn radius(rows: u16) -> i32 {
    (i32::from(rows) * 3 / 4).max(1)
}

/// By how many pixels a line is widened on each side.
pub(super) fn extra_thickness(rows: u16) -> i32 {
    radius(rows) / 6
}

/// Lights a pixel, and keeps the other one of its character if that has the same colour.
pub(super) fn light(buffer: &mut Buffer, x: i32, y: i32, style: Style) {
    let (Ok(x), Ok(row)) = (u16::try_from(x), u16::try_from(y.div_euclid(2))) else { return };
    if let Some(cell) = buffer.cell((x, row)) {
        let lit = HALF_BLOCKS.iter().position(|&block| cell.symbol().starts_with(block));
        let lit = lit.filter(|_| cell.fg == style.fg.unwrap_or_default());
        put(buffer, x, row, HALF_BLOCKS[lit.unwrap_or(0) | 1 << y.rem_euclid(2)], style);
    }
}

impl Shape {
    pub(super) fn draw(self, buffer: &mut Buffer, area: Rect, style: Style) {
        let (x, y) = centre(area);
        let radius = radius(area.height);
        for down in -radius..=radius {
            for right in (-radius..=radius).filter(|&right| self.covers(right, down, area.height)) {
                light(buffer, x + right, y + down, style);
            }
        }
    }

    fn covers(self, right: i32, down: i32, rows: u16) -> bool {
        let radius = radius(rows);
        let extra = extra_thickness(rows);
        match self {
            Shape::Mark(Mark::X) => (right.abs() - down.abs()).abs() <= extra,
            Shape::Mark(Mark::O) => {
                // The distance from the centre, rounded to the nearest pixel.
                let distance = ((4 * (right * right + down * down)).isqrt() + 1) / 2;
                (radius - extra..=radius).contains(&distance)
            }
            Shape::Trap => {
                let is_stem = (-radius / 3..=radius - 3 - 2 * extra).contains(&down);
                let is_dot = (radius - 1 - 2 * extra..radius - extra).contains(&down);
                let is_exclamation = right.abs() <= extra && (is_stem || is_dot);
                2 * right.abs() <= down + radius + 1 && !is_exclamation
            }
        }
    }
}
