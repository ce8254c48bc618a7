//! From a key to what the player asks for.

mod habits;
mod table;

use crossterm::event::KeyCode::{self, Backspace, Char, Enter};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

pub(super) use self::habits::Habits;
pub(super) use self::table::{Binding, bindings};
use crate::board::{Cell, Direction};
use crate::wording::typed::narrow;

/// What the keys are talking to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Menu,
    Game,
    Over,
    Review,
    /// Asking whether to leave a game.
    Leaving,
    Help,
    /// The window is too small to play in.
    Cramped,
    /// The window is too small for this board, but not for the menu.
    Outgrown,
    /// Waiting for a friend.
    Lobby,
    Closed,
}

/// What the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Step(Direction),
    Digit(u8),
    /// Any other character of an entry.
    Type(char),
    Erase,
    ToggleTrap,
    Suggest,
    Undo,
    Review,
    Retry,
    Resume,
    /// Enter: start, play the cursor's cell, or say yes.
    Confirm,
    Yes,
    No,
    Back,
    Help,
    Quit,
    /// A click on a cell.
    Play(Cell),
    /// A click on a menu option.
    Pick {
        row: usize,
        option: usize,
    },
}

/// The key as the table knows it. `None` for a release, or a key held with Ctrl or Alt.
///
/// Windows reports AltGr, which some layouts need for `?` or a digit, as Ctrl and Alt together.
pub(super) fn pressed(event: KeyEvent, is_windows: bool) -> Option<KeyCode> {
    let held: KeyModifiers = event.modifiers - KeyModifiers::SHIFT;
    let is_alt_gr: bool = is_windows
        && event.code.as_char().is_some()
        && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
    match (event.code, if is_alt_gr { KeyModifiers::NONE } else { held }) {
        _ if event.kind == KeyEventKind::Release => None,
        (Char('c'), KeyModifiers::CONTROL) => Some(Char('q')),
        // These are how a line feed, and some terminals' Backspace, are reported.
        (Char('j'), KeyModifiers::CONTROL) => Some(Enter),
        (Char('h'), KeyModifiers::CONTROL) => Some(Backspace),
        (Char(letter), KeyModifiers::NONE) => Some(Char(narrow(letter).to_ascii_lowercase())),
        (code, KeyModifiers::NONE) => Some(code),
        _ => None,
    }
}
