//! Draws the marks in half blocks. Each character holds two pixels, which makes the pixels about
//! square.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::game::board::Mark;

/// With fewer rows than this, an X cannot have two thin crossing strokes and a margin.
pub(super) const LEAST_ROWS: u16 = 4;
/// The character for each way to light its two pixels: neither, the upper, the lower, and both.
const HALF_BLOCKS: [char; 4] = [' ', '▀', '▄', '█'];

/// Draws a mark that leaves the top row of the cell free, and at least a pixel on every other side.
pub(super) fn draw(mark: Mark, buffer: &mut Buffer, area: Rect, style: Style) {
    let rows = i32::from(area.height);
    let radius = (rows * 3 / 4).min(rows - 2);
    let blank_sides = Margin::new(area.width / 2 - radius as u16, 0);
    for place in area.inner(blank_sides).positions() {
        let right = i32::from(place.x - area.x) - i32::from(area.width / 2);
        let down = 2 * i32::from(place.y - area.y) - rows;
        let [upper, lower] = [down, down + 1].map(|down| covers(mark, right, down, radius));
        if upper || lower {
            let block = HALF_BLOCKS[usize::from(upper) + 2 * usize::from(lower)];
            put(buffer, place.x, place.y, block, style);
        }
    }
}

/// Tells whether the mark covers the pixel this far from its centre.
fn covers(mark: Mark, right: i32, down: i32, radius: i32) -> bool {
    // A stroke is widened by this many pixels on each side.
    let extra = radius / 6;
    let is_lit = || match mark {
        Mark::X => (right.abs() - down.abs()).abs() <= extra,
        Mark::O => {
            // The distance from the centre, rounded to the nearest pixel.
            let distance = ((4 * (right * right + down * down)).isqrt() + 1) / 2;
            (radius - extra..=radius).contains(&distance)
        }
    };
    right.abs().max(down.abs()) <= radius && is_lit()
}

/// Replaces a character and its style. A place outside the buffer is ignored.
pub(super) fn put(buffer: &mut Buffer, x: u16, y: u16, character: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.set_char(character).set_style(Style::reset().patch(style));
    }
}
