//! What the operating system asks of the program: threads, locks, and how to end.

#[cfg(windows)]
mod console_events;
#[cfg(unix)]
pub(crate) mod signals;
mod threads;

#[cfg(windows)]
pub(crate) use self::console_events::restore_and_clean_up_on_signals;
#[cfg(unix)]
pub(crate) use self::signals::restore_and_clean_up_on_signals;
pub(crate) use self::threads::{before_dying, lock, spawn};

/// Whether the terminal obeys escape codes. An old Windows console prints them.
pub(crate) fn has_escape_codes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
