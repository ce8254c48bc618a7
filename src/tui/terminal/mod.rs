//! Takes the terminal over, and gives it back however the program ends.

mod display;
mod event;
mod input;
#[cfg(unix)]
mod signals;
mod takeover;
#[cfg(unix)]
mod termios;

use std::{io, panic, process};

pub(super) use self::display::Display;
pub(super) use self::event::TerminalEvent;
use self::takeover::takeover;

/// The exit code that Rust gives a panic.
const PANICKED: i32 = 101;

/// Gives the terminal back when it is dropped.
pub(super) struct FullScreen;

/// Also returns the step that starts the threads for input and signals, so that the first frame need
/// not wait for them.
pub(super) fn take_over(
    send: impl Fn(TerminalEvent) -> io::Result<()> + Clone + Send + 'static,
) -> io::Result<(FullScreen, impl FnOnce() -> io::Result<()>)> {
    restore_before_reporting_panics();
    #[cfg(unix)]
    let caught = signals::catch_signals()?;
    // The lock is kept, so that no frame can follow the restore.
    #[cfg(windows)]
    crate::system::restore_and_clean_up_on_signals(|| {
        let mut terminal = takeover();
        terminal.leave();
        std::mem::forget(terminal);
    })?;
    // The guard comes first, so that a takeover that fails halfway is undone too.
    let full_screen = FullScreen;
    takeover().enter()?;
    Ok((full_screen, || {
        #[cfg(unix)]
        signals::watch(caught, send.clone())?;
        crate::system::spawn("input", || input::forward(send))
    }))
}

pub(super) fn capture_mouse(is_wanted: bool) -> io::Result<()> {
    takeover().capture_mouse(is_wanted)
}

pub(super) fn ring() -> io::Result<()> {
    takeover().write_frame(b"\x07")
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        #[cfg(unix)]
        signals::end_if_hung_up();
        takeover().leave();
    }
}

/// A panic on any thread ends the program, since the game cannot go on without that thread.
fn restore_before_reporting_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let mut terminal = takeover();
        terminal.leave();
        report(info);
        process::exit(PANICKED);
    }));
}
