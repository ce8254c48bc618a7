//! The rules and the keys.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::canvas::{Canvas, line_width, middle, take_top, wrapped};
use super::{footer, theme};
use crate::tui::app::App;
use crate::tui::keys::{Binding, Mode};
use crate::wording;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let rules = wording::how_to_play(app.menu.settings.rules);
    if area.width >= 78 && area.height >= 19 {
        let sections = [("Menu", Mode::Menu), ("Game", Mode::Game), ("Game over", Mode::Over)];
        let mut text = vec![Line::styled("How to play", theme::GOOD), Line::default()];
        text.extend(wrapped(&rules, 60, theme::PLAIN));
        page(canvas, area, &text, &sections.map(|(title, mode)| table(app, title, mode)), 6);
    } else {
        // There is room only for the keys of the screen that asked.
        let entries: Vec<Line> = app
            .bindings(app.mode_under_help())
            .map(|binding| footer::entry(&names(binding), binding.does))
            .collect();
        let columns: Vec<_> =
            entries.chunks(entries.len().div_ceil(2)).map(<[_]>::to_vec).collect();
        page(canvas, area, &wrapped(&rules, area.width.min(60), theme::PLAIN), &columns, 3);
    }
}

/// Centred text, with columns side by side below it.
fn page(canvas: &mut Canvas, area: Rect, text: &[Line], columns: &[Vec<Line>], gap: u16) {
    let width = |column: &[Line]| column.iter().map(line_width).max().unwrap_or(0);
    let total_width = columns.iter().map(|column| width(column) + gap).sum::<u16>() - gap;
    let height = text.len() + 1 + columns.iter().map(Vec::len).max().unwrap_or(0);

    let mut page = middle(area, Size::new(area.width, height as u16));
    canvas.centred(take_top(&mut page, text.len() as u16), text);
    let mut x = middle(page, Size::new(total_width, 0)).x;
    for column in columns {
        for (line, y) in column.iter().zip(page.y + 1..) {
            canvas.line(x, y, line);
        }
        x += width(column) + gap;
    }
}

fn table(app: &App, title: &'static str, mode: Mode) -> Vec<Line<'static>> {
    let width = app.bindings(mode).map(|binding| names(binding).chars().count()).max();
    let entries = app.bindings(mode).map(|binding| {
        footer::entry(&format!("{:1$}", names(binding), width.unwrap_or(0)), binding.does)
    });
    [Line::styled(title, theme::GOOD)].into_iter().chain(entries).collect()
}

fn names(binding: &Binding) -> String {
    match binding.also {
        "" => binding.name.into(),
        also => format!("{}, {also}", binding.name),
    }
}
