//! The text field for an invitation. It has the editing keys of a shell.

use crossterm::event::KeyCode::{Backspace, Delete, End, Home, Left, Right};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};

use crate::ui::tui::keys::{Action, Binding};
use crate::ui::tui::view::{Canvas, theme};
use crate::ui::wording::typed;

/// The most characters in the field, which is more than the longest host name with a port and a
/// code.
const LONGEST: usize = 320;

/// The field holds only printable ASCII, so each byte is one character and one column.
#[derive(Default)]
pub(super) struct Field(Input);

impl Field {
    pub(super) fn bindings() -> Vec<Binding> {
        let edits = Binding::unnamed(|key| {
            Some(Action::Edit(match key {
                Left => InputRequest::GoToPrevChar,
                Right => InputRequest::GoToNextChar,
                Home => InputRequest::GoToStart,
                End => InputRequest::GoToEnd,
                Delete => InputRequest::DeleteNextChar,
                _ => InputRequest::InsertChar(key.as_char()?),
            }))
        });
        let erase = Action::Edit(InputRequest::DeletePrevChar);
        vec![edits, Binding::new("Bksp", Backspace, "erase", erase)]
    }

    pub(super) fn text(&self) -> &str {
        self.0.value()
    }

    pub(super) fn edit(&mut self, request: InputRequest) {
        match request {
            InputRequest::InsertChar(_) if self.text().len() == LONGEST => {}
            InputRequest::InsertChar(c) => {
                _ = self.0.handle(InputRequest::InsertChar(typed::ascii(c)))
            }
            // `tui_input` would stop deleting at a colon, but a shell deletes back to a space.
            InputRequest::DeletePrevWord => {
                let (before, after) = self.text().split_at(self.0.cursor());
                let kept = before.trim_end().trim_end_matches(|c| c != ' ');
                self.0 = Input::new([kept, after].concat()).with_cursor(kept.len());
            }
            other => _ = self.0.handle(other),
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        for c in text.trim().chars().take(LONGEST) {
            self.edit(InputRequest::InsertChar(c));
        }
    }

    /// The text scrolls so that the cursor stays in view.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let hidden = self.0.visual_scroll(usize::from(area.width.saturating_sub(1)));
        let (before, rest) = self.text().split_at(self.0.cursor());
        let (cursor, after) = match rest.split_at_checked(1) {
            Some((under, after)) => (Span::styled(under, theme::PICKED), after),
            None => ("_".into(), ""),
        };
        let line = Line::from(vec![before[hidden..].into(), cursor, after.into()]);
        canvas.render(line.style(theme::STRONG), area);
    }
}
