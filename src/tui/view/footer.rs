//! The keys that work right now, along the bottom. Each can be clicked.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flow, line_width, middle, take_top, width};
use super::theme;
use crate::tui::keys::Binding;

/// Draws the footer, and returns the area above it.
pub(in crate::tui) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    bindings: &[Binding],
    is_short: bool,
) -> Rect {
    // The height does not depend on the entries, so that the board stays put when they change.
    let height = if area.width >= 78 || is_short { 1 } else { 2 };
    let above = area.height.saturating_sub(height);
    let body = take_top(&mut area, above);
    let gap = if area.width >= 90 { 3 } else { 2 };
    let fitting = (0..bindings.len()).find_map(|dropped| {
        let places = flow(bindings[dropped..].iter().map(entry_width), gap, area.width);
        (places.last()?.1 < area.height)
            .then(|| Vec::from_iter(bindings[dropped..].iter().zip(places)))
    });
    let placed = fitting.unwrap_or_default();
    let rows = placed.chunk_by(|(_, one), (_, other)| one.1 == other.1);
    for (row, y) in rows.rev().zip((area.y..area.bottom()).rev()) {
        let row_width = row.last().map_or(0, |(binding, (x, _))| x + entry_width(binding));
        for (binding, (x, _)) in row {
            draw_entry(canvas, middle(area, Size::new(row_width, 0)).x + x, y, binding);
        }
    }
    body
}

pub(in crate::tui) fn entry(keys: &str, does: &str) -> Line<'static> {
    Line::from(vec![
        Span::styled(keys.to_owned(), theme::STRONG),
        Span::styled(format!(" {does}"), theme::PLAIN),
    ])
}

fn entry_width(binding: &Binding) -> u16 {
    width(binding.name) + 1 + width(binding.does)
}

/// Each arrow is a button of its own. The words go with the last.
fn draw_entry(canvas: &mut Canvas, x: u16, y: u16, binding: &Binding) {
    let line = entry(binding.name, binding.does);
    canvas.line(x, y, &line);
    let clicks = &binding.clicks;
    for (action, offset) in clicks.iter().zip(0..) {
        let is_last = usize::from(offset) + 1 == clicks.len();
        let span = if is_last { line_width(&line) - offset } else { 1 };
        canvas.on_click(Rect::new(x + offset, y, span, 1), action.clone());
    }
}
