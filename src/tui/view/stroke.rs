//! A stroke through a line of cells, in the line's own direction.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Modifier, Style};

use super::grid::{Grid, put};
use super::pixels;
use crate::board::Cells;

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) line: Cells,
    pub(super) style: Style,
    /// How much of it has been drawn, from 0 to 1.
    pub(super) progress: f32,
}

impl Stroke {
    /// It passes over drawings, but behind tiles and text.
    pub(super) fn draw(self, buffer: &mut Buffer, grid: &Grid, has_half_blocks: bool) {
        let (Some(first), Some(last)) = (self.line.first(), self.line.iter().last()) else {
            return;
        };
        let [(x, y), (end_x, end_y)] =
            [first, last].map(|cell| pixels::centre(grid.cell_area(cell)));
        let [right, down] = [end_x - x, end_y - y];
        let rows = grid.cell.height;
        let extra = pixels::extra_thickness(rows);
        let in_pixels = has_half_blocks && rows > 1 && (right * down != 0 || extra > 0);
        let is_covered = |cell: &Cell| {
            cell.modifier.contains(Modifier::REVERSED)
                || cell.symbol().starts_with(|c: char| c.is_ascii_graphic())
                || (rows < pixels::LEAST_ROWS
                    && ["▄", "▀"].contains(&cell.symbol())
                    && cell.fg != self.style.fg.unwrap_or_default())
        };
        let length = right.abs().max(down);
        let overshoot = if rows < pixels::LEAST_ROWS { 0 } else { i32::from(rows) - 1 };
        let steps = ((length + 2 * overshoot + 1) as f32 * self.progress) as usize;
        for step in (-overshoot..=length + overshoot).take(steps) {
            let [x, y] = [x + step * right / length, y + step * down / length];
            let (Ok(column), Ok(row)) = (u16::try_from(x), u16::try_from(y / 2)) else { continue };
            let Some(cell) = buffer.cell((column, row)).filter(|cell| !is_covered(cell)) else {
                continue;
            };
            // Without pixels, a diagonal shows only where the grid's lines cross.
            let is_crossing = cell.symbol() == "┼";
            match (right.signum(), down.signum()) {
                _ if in_pixels => {
                    for across in -extra..=extra {
                        let [x, y] = if down == 0 { [x, y + across] } else { [x + across, y] };
                        pixels::light(buffer, x, y, self.style);
                    }
                }
                (_, 0) => put(buffer, column, row, '━', self.style),
                (0, _) => put(buffer, column, row, '┃', self.style),
                (1, _) if is_crossing => put(buffer, column, row, '╲', self.style),
                _ if is_crossing => put(buffer, column, row, '╱', self.style),
                _ => {}
            }
        }
    }
}
