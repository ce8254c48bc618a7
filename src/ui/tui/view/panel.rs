//! The titled boxes of the column beside the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::canvas::FrameState;
use super::steps::Steps;
use super::text::{Sentence, sentence, spaced, width};
use super::theme::{self, PANEL_EDGES};

/// The coach's box is at least this high, so that the column stays put as its text changes.
const LEAST_PANEL_HEIGHT: u16 = 7;

/// Some sentences in a box with a title. A window with no side column leaves the note out.
#[derive(Clone)]
pub(crate) struct Note {
    pub(crate) title: String,
    pub(crate) text: Vec<Sentence>,
    /// The one sentence of `text` that is still shown when room is short, even if the list of moves
    /// has to shrink.
    pub(crate) warning: Option<Sentence>,
}

/// The main box beside the board, for a puzzle's text, advice or a forced win. It is given room
/// before any [`Note`] is.
pub(crate) enum Panel {
    None,
    /// A puzzle's task or its lesson.
    Text(Note),
    /// Advice or a verdict. A window with no side column shows it after the status.
    Coach(Vec<Sentence>),
    /// A forced sequence. A window with no side column shows it in place of the status.
    Steps(Steps),
}

impl Note {
    pub(crate) fn new(title: impl Into<String>, text: Vec<Sentence>) -> Note {
        Note { title: title.into(), text, warning: None }
    }

    /// Returns the note with only its warning, or the whole note if it has no warning.
    pub(super) fn cut_to_warning(&self) -> Note {
        self.warning.clone().map_or_else(|| self.clone(), |it| Note::new(&self.title, vec![it]))
    }

    /// Returns the height of the box if there are no blank lines between the sentences.
    pub(super) fn least_height(&self, text_width: u16) -> u16 {
        spaced(&self.text, Size::new(text_width, 0)).len() as u16 + PANEL_EDGES.height
    }

    pub(super) fn spaced_height(&self, text_width: u16) -> u16 {
        self.least_height(text_width) + self.text.len().saturating_sub(1) as u16
    }
}

impl Widget for &Note {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // A title that is too long for the top border goes inside the box.
        let (title, text) = match width(&self.title) + PANEL_EDGES.width > area.width {
            true => ("", &[&[sentence(&self.title, theme::STRONG)], &self.text[..]].concat()),
            false => (&*self.title, &self.text),
        };
        let block = theme::panel(title);
        Paragraph::new(spaced(text, block.inner(area).as_size())).block(block).render(area, buffer);
    }
}

impl Panel {
    /// Returns the height of the box, whose contents may take up to `room`.
    pub(super) fn height(&self, room: Size) -> u16 {
        let lines = match self {
            Panel::None => return 0,
            Panel::Text(Note { text, .. }) | Panel::Coach(text) => spaced(text, room).len(),
            Panel::Steps(steps) => steps.wrapped(room.width).len(),
        };
        ((lines as u16).min(room.height) + PANEL_EDGES.height).max(LEAST_PANEL_HEIGHT)
    }
}

impl StatefulWidget for &Panel {
    type State = FrameState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut FrameState) {
        match self {
            Panel::None => {}
            Panel::Text(note) => note.render(area, buffer),
            Panel::Coach(said) => Note::new("Coach", said.clone()).render(area, buffer),
            Panel::Steps(steps) => {
                let block = theme::panel("What follows");
                steps.render(block.inner(area), buffer, state);
                block.render(area, buffer);
            }
        }
    }
}
