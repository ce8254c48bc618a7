//! The rules and the keys.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::series::Settings;
use crate::tui::keys::{self, Binding, Mode};
use crate::tui::view::canvas::{Canvas, line_width, middle, take_top, wrapped};
use crate::tui::view::{footer, theme};
use crate::wording;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, beneath: Mode, chosen: Settings) {
    let rules = wording::how_to_play(chosen.rules);
    if area.width >= 78 && area.height >= 19 {
        let sections = [("Menu", Mode::Menu), ("Game", Mode::Game), ("Game over", Mode::Over)];
        let mut text = vec![Line::styled("How to play", theme::GOOD), Line::default()];
        text.extend(wrapped(&rules, 60, theme::PLAIN));
        page(canvas, area, &text, &sections.map(|(title, mode)| table(chosen, title, mode)), 6);
    } else {
        // There is room only for the keys of the screen that asked.
        let entries: Vec<Line> = keys::bindings(beneath, chosen.numbering())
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

fn table(chosen: Settings, title: &'static str, mode: Mode) -> Vec<Line<'static>> {
    let width = keys::bindings(mode, chosen.numbering())
        .map(|binding| names(binding).chars().count())
        .max();
    let entries = keys::bindings(mode, chosen.numbering()).map(|binding| {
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
