//! The events that the input and signal threads send to the event loop.

use std::io;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use crate::ui::tui::keys::Action;

/// An event from the terminal.
#[derive(Debug)]
pub(crate) enum TerminalEvent {
    Key(KeyCode),
    /// A paste, a turn of the wheel, or a key held with Ctrl that edits a line.
    Action(Action),
    /// Ctrl-C, when it arrives as a key and not as a signal.
    #[cfg(not(windows))]
    Interrupt,
    /// A left click, at a column and row of the window.
    Click(Position),
    /// A burst of input has ended.
    Quiet,
    /// The window was resized, or another program has drawn on it.
    Redraw,
    Failed(io::Error),
}
