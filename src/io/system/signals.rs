//! Ends the program cleanly on a fatal signal, on Unix.

use std::ffi::c_int;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{fs, io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::threads::{clean_up, spawn};

/// The number that a shell adds to a signal's number to make the exit status.
const SIGNALLED: c_int = 128;
/// The time after which the process dies regardless. It is a little more than the timeouts of
/// restoring the terminal (0.5 s) and of the cleanups (1.2 s) together.
const DYING_LIMIT: Duration = Duration::from_millis(1850);

/// A bit for each signal that was ignored at the start, as `nohup` ignores SIGHUP. Safe Rust cannot
/// query a signal's disposition, but Linux lists it in `/proc`.
static IGNORED: LazyLock<u64> = LazyLock::new(|| {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
});

pub(crate) fn is_not_ignored(signal: &c_int) -> bool {
    *IGNORED >> (signal - 1) & 1 == 0
}

pub(crate) fn fatal_signals() -> impl Iterator<Item = c_int> {
    [SIGINT, SIGTERM, SIGQUIT, SIGHUP].into_iter().filter(is_not_ignored)
}

/// Tells whether this is the first process of a container. That process cannot die of a signal, so
/// it exits with the status that the signal would give.
fn is_init() -> bool {
    std::process::id() == 1
}

fn die_of(signal: c_int) {
    if !is_init() {
        let _ = low_level::emulate_default_handler(signal);
    }
    low_level::exit(SIGNALLED + signal);
}

/// Handles SIGXFSZ, so that a write past the file size limit fails instead of killing the program.
pub(crate) fn survive_file_size_limit() {
    let _ = flag::register(SIGXFSZ, Arc::default());
}

/// Makes sure that a fatal signal ends a command that has nothing to clean up, even as process 1.
pub(crate) fn exit_on_signals() {
    if is_init() {
        for signal in fatal_signals() {
            let always = Arc::new(AtomicBool::new(true));
            let _ = flag::register_conditional_shutdown(signal, SIGNALLED + signal, always);
        }
    }
}

/// Starts the thread that answers a fatal signal with [`end_by`].
pub(crate) fn restore_and_clean_up_on_signals(restore: fn()) -> io::Result<()> {
    let mut signals = Signals::new(fatal_signals())?;
    spawn("fatal signals", move || {
        for signal in &mut signals {
            end_by(signal, restore);
        }
    })
}

/// Restores the terminal, runs the cleanups, and dies of the signal, so that the parent sees the
/// usual status. The terminal comes first, since saving may have to wait. The process dies even if
/// either step is stuck.
pub(crate) fn end_by(signal: c_int, restore: fn()) {
    let _ = spawn("last resort", move || {
        thread::sleep(DYING_LIMIT);
        die_of(signal);
    });
    restore();
    clean_up();
    die_of(signal);
}
