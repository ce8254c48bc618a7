//! A message on a band across the window.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::text::{Sentence, badge, wrapped};
use super::theme;
use crate::app::controller::Controller;
use crate::ui::wording::typed::ascii;

/// A banner without a message has no rows.
pub(crate) struct Banner(Vec<Line<'static>>);

impl Banner {
    pub(crate) fn notice(message: Option<String>, columns: u16) -> Banner {
        Banner::new(message.map(|message| badge(message, theme::STRONG)), columns)
    }

    /// Returns the warning that stays on every screen while something cannot be saved.
    pub(crate) fn save_failure(controller: &Controller, columns: u16) -> Banner {
        let message = controller.save_failure().map(|it| it.chars().map(ascii).collect::<String>());
        Banner::new(message.map(Sentence::from), columns)
    }

    fn new(message: Option<Sentence>, columns: u16) -> Banner {
        Banner(wrapped(message.as_slice(), columns.saturating_sub(2)))
    }

    pub(crate) fn height(&self) -> u16 {
        self.0.len() as u16
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        Paragraph::new(self.0).centered().style(theme::PICKED).render(area, buffer);
    }
}
