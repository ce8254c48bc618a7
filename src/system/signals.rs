//! How the program ends when a signal says so. Unix only.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

pub(crate) use super::threads::clean_up;
use super::threads::spawn;

pub(crate) const FATAL_SIGNALS: [c_int; 4] = [SIGINT, SIGTERM, SIGQUIT, SIGHUP];
/// A shell reports a signal as this much more than its number.
const SIGNALLED: c_int = 128;

/// The first process of a container cannot die of a signal, so it exits with the same status.
fn is_init() -> bool {
    std::process::id() == 1
}

pub(crate) fn die_of(signal: c_int) {
    if !is_init() {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    signal_hook::low_level::exit(SIGNALLED + signal);
}

/// For a command with nothing to tidy up: makes sure that a fatal signal ends it.
pub(crate) fn exit_on_signals() {
    for signal in FATAL_SIGNALS.into_iter().filter(|_| is_init()) {
        let always = Arc::new(AtomicBool::new(true));
        let _ =
            signal_hook::flag::register_conditional_shutdown(signal, SIGNALLED + signal, always);
    }
}

/// For a command that has something to save or send, but no terminal to restore.
pub(crate) fn clean_up_on_signals() -> std::io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(FATAL_SIGNALS)?;
    let watch = move || {
        for signal in &mut signals {
            clean_up();
            die_of(signal);
        }
    };
    spawn("fatal signals", watch)
}
