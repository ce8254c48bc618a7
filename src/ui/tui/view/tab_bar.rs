//! The names of the menu's tabs, along the top. Each name can be clicked.
//!
//! Ratatui's `Tabs` does not tell where it has put each title, which a click target needs.

use crossterm::event::KeyCode::Char;
use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use super::canvas::FrameState;
use super::theme;
use crate::ui::tui::keys::{Action, Binding, Tab, action_of};

pub(crate) struct TabBar<'a> {
    pub(crate) in_view: Tab,
    pub(crate) bindings: &'a [Binding],
}

impl TabBar<'_> {
    /// A tab's initial is underlined only if that key opens the tab now.
    fn title(&self, tab: Tab) -> Line<'static> {
        let name: &str = tab.into();
        if tab == self.in_view {
            return Span::styled(format!("[{name}]"), theme::PICKED).into();
        }
        let (initial, rest) = name.split_at(1);
        let key = initial.to_lowercase().chars().next().map(Char);
        let action = key.and_then(|key| action_of(self.bindings, key));
        let is_key = action == Some(Action::OpenTab(tab));
        let style = if is_key { theme::STRONG.underlined() } else { theme::PLAIN };
        Span::from(" ") + Span::styled(initial, style) + Span::from(rest) + Span::from(" ")
    }
}

impl StatefulWidget for TabBar<'_> {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        let widths = Tab::VARIANTS.iter().map(|&tab| self.title(tab).width() as u16);
        let places = Layout::horizontal(widths).horizontal_margin(1).spacing(1).split(area);
        for (&tab, &place) in Tab::VARIANTS.iter().zip(places.iter()) {
            self.title(tab).render(place, buffer);
            state.targets.push((place, Action::OpenTab(tab)));
        }
    }
}
