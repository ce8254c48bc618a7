//! What only Unix has: signals, job control, hang-ups and line settings.

use std::ffi::c_int;
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getpid, kill_current_process_group};
use rustix::stdio::stdin;
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Message, takeover};
use crate::system::signals::{self, FATAL_SIGNALS};
use crate::system::spawn;

/// How long a fatal signal waits for a terminal that has stopped taking output.
const RESTORE_LIMIT: Duration = Duration::from_millis(500);
const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
/// `_POSIX_VDISABLE`, the value that turns a special key off.
const NO_KEY: u8 = if IS_LINUX { 0 } else { 0xff };

/// Signals that are held for [`watch`]. The fatal ones get a thread that never waits for the others.
pub(super) struct Caught {
    fatal: Signals,
    others: Signals,
}

pub(super) fn catch_signals() -> io::Result<Caught> {
    // In the background this stops the game until `fg`. Nothing is caught yet, so `kill` still works.
    if !is_in_foreground() {
        retry_on_intr(|| termios::tcdrain(stdin()))?;
    }
    Ok(Caught {
        fatal: Signals::new(FATAL_SIGNALS)?,
        others: Signals::new([SIGTSTP, SIGCONT, SIGWINCH])?,
    })
}

/// Starts the threads that act on signals and on a closed window. All sleep until then.
pub(super) fn watch(
    Caught { mut fatal, mut others }: Caught,
    send: impl Fn(Message) -> io::Result<()> + Send + 'static,
) -> io::Result<()> {
    spawn("fatal signals", move || fatal.forever().for_each(end_by))?;
    spawn("signals", move || {
        for signal in &mut others {
            let message: Message = match signal {
                SIGWINCH => Message::Redraw,
                SIGCONT if is_in_foreground() => {
                    resume().map_or_else(Message::Failed, |()| Message::Redraw)
                }
                _ => {
                    stop(signal);
                    continue;
                }
            };
            // Sending fails only once the game is over, and signals must still be answered then.
            let _ = send(message);
        }
    })?;
    spawn("hang-up", watch_for_hang_up)
}

/// A closed window sends no SIGHUP to some processes, and crossterm would then spin on it.
fn watch_for_hang_up() {
    loop {
        // Polling for no event at all wakes for a hang-up alone. macOS's poll reports none on a
        // terminal, so elsewhere the terminal is asked every second.
        if IS_LINUX {
            let _ = retry_on_intr(|| {
                poll(&mut [PollFd::from_borrowed_fd(stdin(), PollFlags::empty())], None)
            });
            end_if_hung_up();
        }
        thread::sleep(Duration::from_secs(1));
        end_if_hung_up();
    }
}

pub(super) fn end_if_hung_up() {
    if retry_on_intr(|| termios::tcgetattr(stdin())).is_err() {
        end_by(SIGHUP);
    }
}

/// From the background, a change to the line settings would stop the game halfway through it.
pub(super) fn is_in_foreground() -> bool {
    termios::tcgetpgrp(stdin()).map_or(true, |group| group == getpgrp())
}

/// Lets the kernel act on Ctrl-C, so that it works even while crossterm waits for the end of a
/// broken escape sequence. `Ctrl-\` stays off, because Ctrl-4 sends the same byte. For Ctrl-Z see
/// [`suspend`].
pub(super) fn keep_interrupt_key() -> io::Result<()> {
    let mut settings = termios::tcgetattr(stdin())?;
    settings.local_modes |= LocalModes::ISIG;
    settings.special_codes[SpecialCodeIndex::VQUIT] = NO_KEY;
    settings.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
    Ok(termios::tcsetattr(stdin(), OptionalActions::Now, &settings)?)
}

pub(super) fn discard_unread_input() {
    // A long burst comes in pieces, and the last may still be on its way.
    thread::sleep(Duration::from_millis(10));
    let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
}

/// Ctrl-Z. The kernel would stop a script that started the game at the same instant, and the shell
/// would take the terminal before it was restored. So it is restored first, and then the job stops.
pub(super) fn suspend() {
    if !getpid().is_init() {
        takeover().leave();
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

/// Restores the terminal, then dies of the signal so that the parent sees its usual status.
fn end_by(signal: c_int) {
    let _ = spawn("last resort", move || {
        thread::sleep(RESTORE_LIMIT);
        if is_in_foreground() {
            let _ = crossterm::terminal::disable_raw_mode();
        }
        signals::die_of(signal);
    });
    signals::clean_up();
    let mut held = takeover();
    held.leave();
    signals::die_of(signal);
}

/// Process 1 cannot stop itself, so it plays on.
fn stop(signal: c_int) {
    if signal == SIGCONT {
        // `kill` wakes a stopped job so that it can die, which must come first.
        thread::sleep(RESTORE_LIMIT / 5);
        if is_in_foreground() {
            return drop(signal_hook::low_level::raise(SIGCONT));
        }
    }
    if !getpid().is_init() {
        takeover().leave();
        let _ = emulate_default_handler(SIGTSTP);
    }
}

fn resume() -> io::Result<()> {
    let mut held = takeover();
    // SIGSTOP gives no chance to leave first, and the shell may have changed the modes since.
    held.leave();
    crossterm::terminal::disable_raw_mode()?;
    held.enter()
}
