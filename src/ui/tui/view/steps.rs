//! The steps of a forced sequence, as a list that scrolls by rows.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::canvas::FrameState;
use super::layout::visible;
use super::theme;

const POINTER: &str = "› ";

pub(crate) struct Steps {
    pub(crate) lines: Vec<String>,
    pub(crate) in_view: usize,
}

impl Steps {
    /// Returns the rows that the steps take in this width, each with the index of its step.
    pub(super) fn wrapped(&self, width: u16) -> Vec<(usize, Cow<'_, str>)> {
        let width = usize::from(width).saturating_sub(POINTER.chars().count());
        let steps = self.lines.iter().map(|line| textwrap::wrap(line, width)).enumerate();
        steps.flat_map(|(index, rows)| rows.into_iter().map(move |row| (index, row))).collect()
    }
}

impl StatefulWidget for &Steps {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let rows = self.wrapped(area.width);
        let focus = rows.iter().position(|&(index, _)| index == self.in_view).unwrap_or(0);
        // If rows are left over below, the last line says how many steps they hold.
        let has_more = visible(rows.len(), focus, area.height).end < rows.len();
        let shown = visible(rows.len(), focus, area.height.saturating_sub(has_more.into()));
        let line = |row: usize| {
            let (index, text) = &rows[row];
            let style = if *index == self.in_view { theme::STRONG } else { theme::PLAIN };
            let pointer = match row {
                _ if row == focus => Span::styled(POINTER, theme::GOOD),
                1.. if row == shown.start => Span::styled("↑ ", theme::FAINT),
                _ => Span::from("  "),
            };
            pointer + Span::styled(&**text, style)
        };
        let more = rows.get(shown.end).map(|(first_hidden, _)| {
            let hidden = self.lines.len() - first_hidden;
            Line::from(format!("↓ {hidden} more step{}", if hidden == 1 { "" } else { "s" }))
        });
        let lines: Vec<_> = shown.clone().map(line).chain(more).collect();
        Paragraph::new(lines).render(area, buffer);
        state.page_rows = area.height;
    }
}
