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
pub(super) use self::takeover::takeover;

/// The exit code that Rust gives a panic.
const PANICKED: i32 = 101;

/// A guard that gives the terminal back when it is dropped.
pub(super) struct FullScreen;

/// Enters the full screen. Returns the guard, and a function that starts the threads for input and
/// signals, so that the first frame need not wait for them.
pub(super) fn take_over(
    send: impl Fn(TerminalEvent) -> io::Result<()> + Clone + Send + 'static,
) -> io::Result<(FullScreen, impl FnOnce() -> io::Result<()>)> {
    restore_before_reporting_panics();
    #[cfg(unix)]
    let queued = signals::catch_signals()?;
    #[cfg(windows)]
    crate::io::system::restore_and_clean_up_on_signals(takeover::leave_for_good)?;
    // The guard comes first, so that a takeover that fails halfway is undone too.
    let full_screen = FullScreen;
    takeover().enter()?;
    Ok((full_screen, || {
        #[cfg(unix)]
        signals::watch(queued, send.clone())?;
        crate::io::system::spawn("input", || input::forward(send))
    }))
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        #[cfg(unix)]
        signals::end_if_hung_up();
        takeover().leave();
    }
}

/// Installs a panic hook that restores the terminal, reports the panic and exits. A panic on any
/// thread ends the program, since the game cannot go on without that thread.
fn restore_before_reporting_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        takeover::leave_for_good();
        report(info);
        process::exit(PANICKED);
    }));
}
