//! Takes the terminal over, and gives it back however the program ends.

mod display;
mod input;
#[cfg(unix)]
mod unix;

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard};
use std::{panic, process};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, KeyCode,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::layout::Position;

pub(super) use self::display::Display;

/// Clicks alone, in the encoding for large windows. Reports of motion would wake the game.
const REPORT_CLICKS: &str = "\x1b[?1000h\x1b[?1006h";
/// Another program may have left the keypad sending sequences in place of digits.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// The exit code that Rust gives a panic.
const PANICKED: i32 = 101;

/// What the terminal has to tell the event loop.
#[derive(Debug)]
pub(super) enum Message {
    Key(KeyCode),
    /// A left click, at a column and row of the window.
    Click(Position),
    /// A burst of input has ended.
    Quiet,
    /// The window was resized, or another program has drawn on it.
    Redraw,
    Failed(io::Error),
}

/// Whether the game has the terminal. Whoever writes to it holds this lock, so that no frame can
/// land in the middle of a restore, or after one.
struct Takeover {
    active: bool,
}

static TAKEOVER: Mutex<Takeover> = Mutex::new(Takeover { active: false });

/// Gives the terminal back when it is dropped.
pub(super) struct FullScreen;

/// Starts the threads that turn input and signals into messages. It is a step of its own, so that
/// the first frame need not wait for them.
pub(super) struct Listener {
    #[cfg(unix)]
    signals: unix::Caught,
}

pub(super) fn take_over() -> io::Result<(FullScreen, Listener)> {
    restore_before_reporting_panics();
    let listener = Listener {
        #[cfg(unix)]
        signals: unix::catch_signals()?,
    };
    // The guard comes first, so that a takeover that fails halfway is undone too.
    let full_screen = FullScreen;
    let entered = takeover().enter();
    entered.map(|()| (full_screen, listener))
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        #[cfg(unix)]
        unix::end_if_hung_up();
        takeover().leave();
    }
}

impl Listener {
    pub(super) fn start(
        self,
        messages: impl Fn(Message) -> io::Result<()> + Clone + Send + 'static,
    ) -> io::Result<()> {
        #[cfg(unix)]
        unix::watch(self.signals, messages.clone())?;
        crate::system::spawn("input", || input::forward(messages))
    }
}

fn takeover() -> MutexGuard<'static, Takeover> {
    crate::system::lock(&TAKEOVER)
}

/// A panic on any thread ends the program, since the game cannot go on without that thread.
fn restore_before_reporting_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let mut held = takeover();
        held.leave();
        report(info);
        process::exit(PANICKED);
    }));
}

impl Takeover {
    fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.active = true;
        #[cfg(unix)]
        unix::keep_interrupt_key()?;
        let mut out = io::stdout().lock();
        if cfg!(windows) {
            execute!(out, EnableMouseCapture)?;
        } else {
            out.write_all(REPORT_CLICKS.as_bytes())?;
            out.write_all(NUMERIC_KEYPAD.as_bytes())?;
            crossterm::queue!(out, EnableBracketedPaste)?;
        }
        execute!(out, EnterAlternateScreen, cursor::Hide)
    }

    /// Tries every step and reports no failure: the terminal may be gone, with nobody to tell.
    fn leave(&mut self) {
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
        if unix::is_in_foreground() {
            unix::discard_unread_input();
        } else {
            return;
        }
        let _ = terminal::disable_raw_mode();
    }

    fn write_frame(&mut self, frame: &[u8]) -> io::Result<()> {
        if self.active {
            let mut out = io::stdout().lock();
            out.write_all(frame)?;
            out.flush()?;
        }
        Ok(())
    }
}
