//! Sets the terminal's modes for the full screen, and puts them back.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

#[cfg(unix)]
use super::termios;

/// The escape codes that report only clicks, in the SGR encoding that large windows need. Reports
/// of mouse motion would wake the game.
const REPORT_CLICKS: &str = "\x1b[?1000h\x1b[?1006h";
/// The escape code that makes the keypad send digits. Another program may have left it sending
/// escape sequences.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// The record of whether the game has the terminal. Whoever writes to the terminal holds the lock
/// on this record, so that no frame can be drawn during or after a restore.
pub(crate) struct Takeover {
    active: bool,
    has_mouse: bool,
}

static TAKEOVER: Mutex<Takeover> = Mutex::new(Takeover { active: false, has_mouse: true });

pub(crate) fn takeover() -> MutexGuard<'static, Takeover> {
    crate::io::system::lock(&TAKEOVER)
}

/// Restores the terminal and never releases the lock, so that no other thread can draw or take the
/// terminal over again.
pub(super) fn leave_for_good() {
    let mut terminal = takeover();
    terminal.leave();
    std::mem::forget(terminal);
}

impl Takeover {
    pub(super) fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.active = true;
        #[cfg(unix)]
        termios::keep_interrupt_key()?;
        self.set_mouse_mode()?;
        let mut out = io::stdout().lock();
        if !cfg!(windows) {
            out.write_all(NUMERIC_KEYPAD.as_bytes())?;
            crossterm::queue!(out, EnableBracketedPaste)?;
        }
        execute!(out, EnterAlternateScreen, cursor::Hide)
    }

    pub(crate) fn capture_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        let changes = std::mem::replace(&mut self.has_mouse, is_wanted) != is_wanted;
        if changes && self.active { self.set_mouse_mode() } else { Ok(()) }
    }

    fn set_mouse_mode(&self) -> io::Result<()> {
        match self.has_mouse {
            false => execute!(io::stdout(), DisableMouseCapture),
            true if cfg!(windows) => execute!(io::stdout(), EnableMouseCapture),
            true => io::stdout().write_all(REPORT_CLICKS.as_bytes()),
        }
    }

    /// Restores the terminal. Every step is tried and errors are ignored, since the terminal may be
    /// gone and there is nobody to tell.
    pub(super) fn leave(&mut self) {
        if !std::mem::take(&mut self.active) {
            return;
        }
        let mut out = io::stdout().lock();
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableBracketedPaste);
        // Where there is no alternate screen, the board would otherwise stay behind.
        let _ = execute!(
            out,
            SetAttribute(Attribute::Reset),
            Clear(ClearType::All),
            cursor::MoveTo(0, 0)
        );
        let _ = execute!(out, LeaveAlternateScreen, cursor::Show);
        #[cfg(unix)]
        if termios::is_in_foreground() {
            termios::discard_unread_input();
        } else {
            return;
        }
        let _ = terminal::disable_raw_mode();
    }

    pub(crate) fn write_frame(&mut self, frame: &[u8]) -> io::Result<()> {
        if self.active {
            let mut out = io::stdout().lock();
            out.write_all(frame)?;
            out.flush()?;
        }
        Ok(())
    }
}
