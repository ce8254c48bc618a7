//! The rules, and the keys of the screen that asked.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::keys::Binding;
use super::view::canvas::{Canvas, line_width, middle, take_top, wrapped};
use super::view::{footer, theme};
use crate::board::Rules;
use crate::wording::game;

const TEXT_WIDTH: u16 = 60;
const COLUMN_GAP: u16 = 3;
/// From this height up there is room for a title.
const ROOMY_HEIGHT: u16 = 19;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, rules: Rules, bindings: &[Binding]) {
    let mut text = Vec::new();
    if area.height >= ROOMY_HEIGHT {
        text.extend([Line::styled("How to play", theme::GOOD), Line::default()]);
    }
    text.extend(wrapped(&game::how_to_play(rules), area.width.min(TEXT_WIDTH), theme::PLAIN));
    let entries = Vec::from_iter(bindings.iter().map(|binding| match binding.also {
        "" => footer::entry(binding.name, binding.does),
        also => footer::entry(&format!("{}, {also}", binding.name), binding.does),
    }));
    let rows = entries.len().div_ceil(2);
    let width = |column: &[Line]| column.iter().map(line_width).max().unwrap_or(0) + COLUMN_GAP;
    let total_width = entries.chunks(rows).map(width).sum::<u16>() - COLUMN_GAP;

    let mut page = middle(area, Size::new(area.width, (text.len() + 1 + rows) as u16));
    canvas.centred(take_top(&mut page, text.len() as u16), &text);
    let mut x = middle(page, Size::new(total_width, 0)).x;
    for column in entries.chunks(rows) {
        for (line, y) in column.iter().zip(page.y + 1..) {
            canvas.line(x, y, line);
        }
        x += width(column);
    }
}
