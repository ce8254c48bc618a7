//! The footer, which lists the keys that work right now. Each key can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::canvas::FrameState;
use super::layout::middle;
use super::text::width;
use super::theme;
use crate::ui::tui::keys::Binding;

/// From this width up, entries are a column further apart.
const ROOMY_WIDTH: u16 = 90;
const UNSAVED: &str = "Not saved";

/// The entries fill the rows from the bottom up. If they do not all fit, the first are left out.
pub(crate) struct Footer<'a> {
    pub(crate) bindings: &'a [Binding],
    /// Whether to show "Not saved" in the corner, because saving has failed.
    pub(crate) is_unsaved: bool,
}

impl StatefulWidget for Footer<'_> {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let warning = if self.is_unsaved { UNSAVED } else { "" };
        let [corner, area] = Layout::horizontal([Length(width(warning)), Fill(1)]).areas(area);
        let corner = corner.rows().next_back().unwrap_or(corner);
        Span::styled(warning, theme::PICKED).render(corner, buffer);

        let gap = if area.width >= ROOMY_WIDTH { 3 } else { 2 };
        let row_width = |row: &[Binding]| {
            row.iter().map(|it| entry_width(it) + gap).sum::<u16>().saturating_sub(gap)
        };
        let mut rest = self.bindings;
        for line in area.rows().rev() {
            let fits = |&start: &usize| row_width(&rest[start..]) + 2 <= area.width;
            let row;
            (rest, row) = rest.split_at((0..rest.len()).find(fits).unwrap_or(rest.len()));
            let places = Layout::horizontal(row.iter().map(entry_width))
                .spacing(gap)
                .split(middle(line, Size::new(row_width(row), 1)));
            for (binding, &place) in row.iter().zip(places.iter()) {
                entry(binding).render(place, buffer);
                add_targets(binding, place, state);
            }
        }
    }
}

fn entry(binding: &Binding) -> Line<'static> {
    Span::styled(binding.name, theme::STRONG) + Span::from(" ") + Span::from(binding.does)
}

fn entry_width(binding: &Binding) -> u16 {
    width(binding.name) + 1 + width(binding.does)
}

/// Makes an entry clickable. In an entry such as "←→ step", each arrow is a target of its own, and
/// a click on the word counts as the last arrow.
fn add_targets(binding: &Binding, area: Rect, state: &mut FrameState) {
    for (action, offset) in binding.clicks.iter().zip(0..) {
        let is_last = usize::from(offset) + 1 == binding.clicks.len();
        let width = if is_last { area.width.saturating_sub(offset) } else { 1 };
        state.targets.push((Rect { x: area.x + offset, width, ..area }, action.clone()));
    }
}
