//! What only Unix has: signals, hang-ups and line settings.

use std::ffi::c_int;
use std::sync::mpsc::SyncSender;
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::stdio::stdin;
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Message, spawn, takeover};

/// How long a fatal signal waits for a terminal that has stopped taking output.
const RESTORE_LIMIT: Duration = Duration::from_millis(500);
/// `_POSIX_VDISABLE`, the value that turns a special key off.
const NO_KEY: u8 = if cfg!(any(target_os = "linux", target_os = "android")) { 0 } else { 0xff };

/// From here on, signals are held for [`watch`].
pub(super) fn catch_signals() -> io::Result<Signals> {
    Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH])
}

/// Starts the threads that act on signals and on a closed window. Both sleep until then.
pub(super) fn watch(mut signals: Signals, messages: SyncSender<Message>) -> io::Result<()> {
    spawn("signals", move || {
        for signal in &mut signals {
            let message = match signal {
                SIGWINCH => Message::Redraw,
                SIGTSTP => {
                    suspend();
                    continue;
                }
                SIGCONT => resume().map_or_else(Message::Failed, |()| Message::Redraw),
                fatal => return end_by(fatal),
            };
            // Sending fails only once the game is over, and signals must still be answered then.
            let _ = messages.send(message);
        }
    })?;
    spawn("hang-up", || end_if_hung_up(None))
}

/// A closed window sends no SIGHUP to some processes, and crossterm would then spin on the dead
/// terminal. Polling for no event at all wakes for a hang-up and nothing else.
pub(super) fn end_if_hung_up(wait: Option<&Timespec>) {
    let mut terminal = [PollFd::from_borrowed_fd(stdin(), PollFlags::empty())];
    let _ = retry_on_intr(|| poll(&mut terminal, wait));
    if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
        end_by(SIGHUP);
    }
}

/// Lets the kernel act on Ctrl-C and Ctrl-Z, so that they work even while crossterm waits for the
/// end of a broken escape sequence. `Ctrl-\` stays off, because Ctrl-4 sends the same byte.
pub(super) fn keep_signal_keys() -> io::Result<()> {
    let mut settings = termios::tcgetattr(stdin())?;
    settings.local_modes |= LocalModes::ISIG;
    settings.special_codes[SpecialCodeIndex::VQUIT] = NO_KEY;
    Ok(termios::tcsetattr(stdin(), OptionalActions::Now, &settings)?)
}

pub(super) fn discard_unread_input() {
    let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
}

/// Restores the terminal, then dies of the signal so that the parent sees its usual status.
fn end_by(signal: c_int) {
    let _ = spawn("last resort", move || {
        thread::sleep(RESTORE_LIMIT);
        let _ = crossterm::terminal::disable_raw_mode();
        let _ = emulate_default_handler(signal);
    });
    let mut held = takeover();
    held.leave();
    let _ = emulate_default_handler(signal);
}

fn suspend() {
    takeover().leave();
    let _ = emulate_default_handler(SIGTSTP);
}

fn resume() -> io::Result<()> {
    let mut held = takeover();
    // SIGSTOP gives no chance to leave first, and the shell may have changed the modes since.
    held.leave();
    held.enter()
}
