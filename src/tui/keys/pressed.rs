//! Makes one key of the many ways in which terminals report it.

use crossterm::event::KeyCode::{self, Backspace, Char, Enter};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};
use tui_input::InputRequest;

use crate::wording::typed::narrow;

/// The key without its modifiers. `None` for a release, or a key held with Ctrl or Alt.
///
/// Windows reports AltGr, which some layouts need for `?` or a digit, as Ctrl and Alt together.
pub(crate) fn pressed(event: KeyEvent, is_windows: bool) -> Option<KeyCode> {
    let held = event.modifiers - KeyModifiers::SHIFT;
    let is_alt_gr = is_windows
        && event.code.as_char().is_some()
        && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
    match (event.code, if is_alt_gr { KeyModifiers::NONE } else { held }) {
        _ if event.kind == KeyEventKind::Release => None,
        // These are how a line feed, and some terminals' Backspace, are reported.
        (Char('j'), KeyModifiers::CONTROL) => Some(Enter),
        (Char('h'), KeyModifiers::CONTROL) => Some(Backspace),
        (Char(letter), KeyModifiers::NONE) => Some(Char(narrow(letter))),
        (code, KeyModifiers::NONE) => Some(code),
        _ => None,
    }
}

/// What a key held with Ctrl does to a shell's line.
pub(crate) fn line_edit(event: KeyEvent) -> Option<InputRequest> {
    let is_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    match event.code.as_char().filter(|_| is_control && !event.is_release())?.to_ascii_lowercase() {
        'a' => Some(InputRequest::GoToStart),
        'e' => Some(InputRequest::GoToEnd),
        'u' => Some(InputRequest::DeleteFromStart),
        'w' => Some(InputRequest::DeletePrevWord),
        _ => None,
    }
}
