//! The keys that work right now, along the bottom.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flow, line_width, take_top};
use super::theme;
use crate::tui::app::App;
use crate::tui::keys::Mode;

/// Draws the footer, and returns the area above it.
pub(in crate::tui) fn draw(canvas: &mut Canvas, mut area: Rect, app: &App) -> Rect {
    // The height does not depend on the entries, so that the board stays put when they change.
    let height = if area.width >= 78 || app.mode() == Mode::Help { 1 } else { 2 };
    let gap = if area.width >= 90 { "   " } else { "  " };
    let entries = entries(app);
    let mut layouts = (0..entries.len()).map(|dropped| rows(&entries[dropped..], gap, area.width));
    let rows = layouts.find(|rows| rows.len() <= height.into()).unwrap_or_default();

    let above = area.height.saturating_sub(height);
    let body = take_top(&mut area, above);
    take_top(&mut area, height - rows.len() as u16);
    canvas.centred(area, &rows);
    body
}

pub(in crate::tui) fn entries(app: &App) -> Vec<Line<'static>> {
    app.bindings()
        .filter(|binding| binding.actions().all(|action| app.screen.offers(action, &app.shared)))
        .map(|binding| entry(binding.name, binding.does))
        .collect()
}

pub(in crate::tui) fn entry(keys: &str, does: &str) -> Line<'static> {
    let keys = Span::styled(keys.to_owned(), theme::STRONG);
    Line::from(vec![keys, Span::styled(format!(" {does}"), theme::FAINT)])
}

fn rows(entries: &[Line<'static>], gap: &'static str, width: u16) -> Vec<Line<'static>> {
    let places = flow(entries.iter().map(line_width), gap.len() as u16, width);
    let mut rows: Vec<Line> = Vec::new();
    for (entry, (x, _)) in entries.iter().zip(places) {
        match rows.last_mut() {
            Some(row) if x > 0 => row.extend([gap.into()].into_iter().chain(entry.spans.clone())),
            _ => rows.push(entry.clone()),
        }
    }
    rows
}
