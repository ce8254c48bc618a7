//! The warning that stays on every screen while something cannot be saved.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::canvas::{Canvas, sentence, wrapped};
use super::theme;
use crate::app::controller::Controller;
use crate::ui::wording::typed::ascii;

/// The failure and its cause, in a window of this width. It has no rows while all is saved.
pub(crate) fn rows(controller: &Controller, columns: u16) -> Vec<Line<'static>> {
    let words = controller.save_failure().map(|it| it.chars().map(ascii).collect::<String>());
    wrapped(words.map(|it| sentence(it, theme::STRONG)).as_slice(), columns.saturating_sub(2))
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, rows: Vec<Line>) {
    canvas.render(Paragraph::new(rows).centered().style(theme::PICKED), area);
}
