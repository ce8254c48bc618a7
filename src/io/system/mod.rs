//! Helpers for the operating system: threads, locks, and ending the program on a signal.

#[cfg(windows)]
mod console_events;
#[cfg(unix)]
pub(crate) mod signals;
mod threads;

#[cfg(windows)]
pub(crate) use self::console_events::{end_interrupted, restore_and_clean_up_on_signals};
#[cfg(unix)]
pub(crate) use self::signals::restore_and_clean_up_on_signals;
pub(crate) use self::threads::{before_dying, lock, spawn};

/// Tells whether the terminal obeys escape codes. An old Windows console prints them instead.
pub(crate) fn has_escape_codes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Tells whether single keys can be read. Git Bash without ConPTY looks like a terminal, but its
/// input is a pipe, and crossterm reads only a console.
pub(crate) fn has_keys() -> bool {
    #[cfg(windows)]
    {
        use crossterm_winapi::{ConsoleMode, Handle};
        Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
    }
    #[cfg(not(windows))]
    true
}
