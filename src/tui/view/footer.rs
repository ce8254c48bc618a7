//! The keys that work right now, along the bottom. Each can be clicked.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flow, line_width, middle, take_top, width};
use super::theme;
use crate::tui::app::App;
use crate::tui::keys::{Binding, Mode};

/// Draws the footer, and returns the area above it.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, app: &App) -> Rect {
    // The height does not depend on the entries, so that the board stays put when they change.
    let height: u16 = if area.width >= 78 || app.mode() == Mode::Help { 1 } else { 2 };
    let above: u16 = area.height.saturating_sub(height);
    let body: Rect = take_top(&mut area, above);
    let gap: u16 = if area.width >= 90 { 3 } else { 2 };
    let offered =
        |binding: &&Binding| binding.actions().all(|action| app.screen.offers(action, &app.shared));
    let bindings: Vec<&Binding> = app.bindings().filter(offered).collect();
    let fitting = (0..bindings.len()).find_map(|dropped| {
        let places: Vec<(u16, u16)> =
            flow(bindings[dropped..].iter().map(|b| entry_width(b)), gap, area.width);
        (places.last()?.1 < area.height)
            .then(|| Vec::from_iter(bindings[dropped..].iter().zip(places)))
    });
    let placed = fitting.unwrap_or_default();
    let rows = placed.chunk_by(|(_, one), (_, other)| one.1 == other.1);
    for (row, y) in rows.rev().zip((area.y..area.bottom()).rev()) {
        let row_width: u16 = row.last().map_or(0, |(binding, (x, _))| x + entry_width(binding));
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
    let line: Line = entry(binding.name, binding.does);
    canvas.line(x, y, &line);
    let clicks = binding.clicks();
    for (&action, offset) in clicks.iter().zip(0..) {
        let is_last: bool = usize::from(offset) + 1 == clicks.len();
        let span: u16 = if is_last { line_width(&line) - offset } else { 1 };
        canvas.on_click(Rect::new(x + offset, y, span, 1), action);
    }
}
