//! The keys that work right now, along the bottom. Each can be clicked.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, middle, width};
use super::theme;
use crate::ui::tui::keys::Binding;

/// From this width up, entries are a column further apart.
const ROOMY_WIDTH: u16 = 90;
const UNSAVED: &str = "Not saved";

/// If the entries do not fit, those at the front are left out. `is_unsaved` adds a warning.
pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, bindings: &[Binding], is_unsaved: bool) {
    if is_unsaved {
        let corner = Rect { width: width(UNSAVED), ..area.rows().next_back().unwrap_or(area) };
        canvas.line(&Span::styled(UNSAVED, theme::PICKED).into(), corner.intersection(area));
        area = Rect { x: corner.right(), ..area }.intersection(area);
    }
    let gap = if area.width >= ROOMY_WIDTH { 3 } else { 2 };
    let row_width = |row: &[Binding]| {
        row.iter().map(|it| entry_width(it) + gap).sum::<u16>().saturating_sub(gap)
    };
    let mut rest = bindings;
    for line in area.rows().rev() {
        let fits = |&start: &usize| row_width(&rest[start..]) + 2 <= area.width;
        let row;
        (rest, row) = rest.split_at((0..rest.len()).find(fits).unwrap_or(rest.len()));
        let mut x = middle(line, Size::new(row_width(row), 1)).x;
        for binding in row {
            draw_entry(canvas, Rect { x, width: entry_width(binding), ..line }, binding);
            x += entry_width(binding) + gap;
        }
    }
}

fn entry_width(binding: &Binding) -> u16 {
    width(binding.name) + 1 + width(binding.does)
}

/// Each arrow is a button of its own. The words go with the last.
fn draw_entry(canvas: &mut Canvas, area: Rect, binding: &Binding) {
    let spans = vec![Span::styled(binding.name, theme::STRONG), " ".into(), binding.does.into()];
    canvas.line(&Line::from(spans), area);
    for (action, offset) in binding.clicks.iter().zip(0..) {
        let is_last = usize::from(offset) + 1 == binding.clicks.len();
        let width = if is_last { area.width - offset } else { 1 };
        canvas.add_target(Rect { x: area.x + offset, width, ..area }, action.clone());
    }
}
