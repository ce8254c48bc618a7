//! The surface on which a screen is drawn. `Canvas` takes the place of ratatui's `Frame`, and adds
//! click targets.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::layout::{holds, middle};
use super::look::Look;
use super::text::{Sentence, spaced, width};
use super::theme;
use crate::ui::tui::animation::Animation;
use crate::ui::tui::keys::Action;

/// How far PageUp and PageDown go on a screen that shows no list.
const USUAL_PAGE_ROWS: u16 = 5;

/// The areas that can be clicked, each with its action.
pub(crate) type Targets = Vec<(Rect, Action)>;

pub(crate) struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) state: FrameState,
}

/// The state of every stateful widget: what the terminal can show, any animation, and what the
/// widgets record as they draw.
pub(crate) struct FrameState {
    pub(crate) look: Look,
    pub(crate) animation: Option<Animation>,
    pub(crate) targets: Targets,
    /// How far PageUp and PageDown go. A widget that scrolls sets this to the rows that it shows.
    pub(crate) page_rows: u16,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, look: Look, animation: Option<Animation>) -> Self {
        let state = FrameState { look, animation, targets: Vec::new(), page_rows: USUAL_PAGE_ROWS };
        Canvas { buffer, state }
    }

    pub(crate) fn window(&self) -> Size {
        self.buffer.area.as_size()
    }

    pub(crate) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub(crate) fn render_stateful(
        &mut self,
        widget: impl StatefulWidget<State = FrameState>,
        area: Rect,
    ) {
        widget.render(area.intersection(self.buffer.area), self.buffer, &mut self.state);
    }

    /// Draws a label that can be clicked, at the top left of `room`.
    pub(crate) fn button(&mut self, room: Rect, label: &str, style: Style, action: Action) {
        let area = Rect { width: width(label), height: 1, ..room }.intersection(room);
        self.render(Span::styled(label, style), area);
        self.state.targets.push((area, action));
    }

    /// Draws a border with a title, and returns the room inside it.
    pub(crate) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let block = theme::panel(title);
        self.render(&block, area);
        block.inner(area)
    }

    /// Draws a titled box of this size in the middle of an area, and returns the room inside the
    /// box. If the box does not fit, draws nothing and returns the area less its side margins.
    pub(crate) fn card(&mut self, area: Rect, size: Size, title: &str) -> Rect {
        if !holds(area, size) {
            return area.inner(Margin::new(1, 0));
        }
        self.panel(middle(area, size), title).inner(Margin::new(1, 0))
    }

    /// Draws centred lines in the middle of an area.
    pub(crate) fn centred(&mut self, area: Rect, lines: Vec<Line>) {
        let place = middle(area, Size::new(area.width, lines.len() as u16));
        self.render(Paragraph::new(lines).centered(), place.intersection(area));
    }

    /// Draws sentences from the top of an area, with blank lines between them if there is room.
    pub(crate) fn paragraphs(&mut self, area: Rect, sentences: &[Sentence]) {
        self.render(Paragraph::new(spaced(sentences, area.as_size())), area);
    }
}
