//! Handles signals, job control and hang-ups while the game has the terminal, on Unix.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpid, kill_current_process_group};
use rustix::stdio::stdin;
use rustix::termios;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP, SIGWINCH};
use signal_hook::flag;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::event::TerminalEvent;
use super::takeover::{leave_for_good, takeover};
use super::termios::{IS_LINUX, is_in_foreground};
use crate::io::system::signals::{
    end_by, fatal_signals, is_not_ignored, restore_and_clean_up_on_signals,
};
use crate::io::system::spawn;

/// How long to wait for the terminal to be restored after a fatal signal, in case the terminal has
/// stopped taking output.
const RESTORE_LIMIT: Duration = Duration::from_millis(500);
/// How long a game that is continued in the background waits for a fatal signal, or for `fg`.
const BACKGROUND_GRACE: Duration = Duration::from_millis(100);
/// How often the terminal is checked where `poll` does not report a hang-up.
const HANG_UP_INTERVAL: Duration = Duration::from_secs(1);

/// The signals for job control and resizing, which are queued until [`watch`] starts.
pub(super) struct QueuedSignals {
    signals: Signals,
    job: JobControl,
}

/// The flags that signal handlers set immediately. They are needed because a thread sees signals
/// late, and in order of number rather than of arrival.
#[derive(Default)]
struct JobControl {
    /// Whichever of SIGTSTP and SIGCONT came last.
    latest: Arc<AtomicUsize>,
    got_fatal_signal: Arc<AtomicBool>,
}

pub(super) fn catch_signals() -> io::Result<QueuedSignals> {
    // In the background `tcdrain` stops the game until `fg`. No signal is caught yet, so `kill`
    // still works.
    if !is_in_foreground() {
        retry_on_intr(|| termios::tcdrain(stdin()))?;
    }
    // Handlers run in order of registration, so the flags are set before a thread wakes.
    let job = JobControl::register()?;
    // Fatal signals are handled from now on, and not queued until after the first frame, because
    // drawing that frame blocks if the terminal is not reading.
    restore_and_clean_up_on_signals(restore_for_good)?;
    let signals =
        Signals::new([SIGTSTP].into_iter().filter(is_not_ignored).chain([SIGCONT, SIGWINCH]))?;
    Ok(QueuedSignals { signals, job })
}

/// Starts two threads, which sleep until a queued signal arrives or the window is closed.
pub(super) fn watch(
    QueuedSignals { mut signals, job }: QueuedSignals,
    send: impl Fn(TerminalEvent) -> io::Result<()> + Send + 'static,
) -> io::Result<()> {
    spawn("signals", move || {
        for signal in &mut signals {
            let message = match signal {
                SIGTSTP => {
                    job.stop_unless_continued();
                    continue;
                }
                SIGCONT if !regains_foreground() => {
                    job.stop_in_background();
                    continue;
                }
                SIGCONT => resume().map_or_else(TerminalEvent::Failed, |()| TerminalEvent::Redraw),
                _ => TerminalEvent::Redraw,
            };
            // Sending fails only once the game is over, and signals must still be answered then.
            let _ = send(message);
        }
    })?;
    spawn("hang-up", watch_for_hang_up)
}

impl JobControl {
    fn register() -> io::Result<JobControl> {
        let job = JobControl::default();
        for signal in [SIGTSTP].into_iter().filter(is_not_ignored).chain([SIGCONT]) {
            flag::register_usize(signal, Arc::clone(&job.latest), signal as usize)?;
        }
        for signal in fatal_signals() {
            flag::register(signal, Arc::clone(&job.got_fatal_signal))?;
        }
        Ok(job)
    }

    /// Stops the game for a SIGTSTP from another process, unless its SIGCONT has already come. In
    /// that case nothing would continue the game again.
    fn stop_unless_continued(&self) {
        let is_wanted = || self.latest.load(Ordering::SeqCst) == SIGTSTP as usize;
        if can_stop() && is_wanted() {
            takeover().leave();
            if is_wanted() {
                let _ = emulate_default_handler(SIGTSTP);
            }
        }
    }

    /// Stops a game that was continued in the background, unless a fatal signal has come. The
    /// shell's `kill` sends a stopped job SIGCONT so that the job can die, and the game must not
    /// stop again then.
    fn stop_in_background(&self) {
        if !self.got_fatal_signal.load(Ordering::SeqCst) {
            suspend();
        }
    }
}

/// Ends the program when the window is closed. Some processes get no SIGHUP, and crossterm would
/// then spin on the dead terminal.
fn watch_for_hang_up() {
    loop {
        // With no events requested, `poll` returns only for a hang-up. On macOS it reports no
        // hang-up for a terminal, so systems other than Linux check at intervals.
        if IS_LINUX {
            let _ = retry_on_intr(|| {
                poll(&mut [PollFd::from_borrowed_fd(stdin(), PollFlags::empty())], None)
            });
            end_if_hung_up();
        }
        thread::sleep(HANG_UP_INTERVAL);
        end_if_hung_up();
    }
}

pub(super) fn end_if_hung_up() {
    if retry_on_intr(|| termios::tcgetattr(stdin())).is_err() {
        end_by(SIGHUP, restore_for_good);
    }
}

/// Tells whether the game is in the foreground, and waits briefly if it is not. A quick `fg` after
/// `bg` sends no SIGCONT, since the shell believes that the game is already running.
fn regains_foreground() -> bool {
    if !is_in_foreground() {
        thread::sleep(BACKGROUND_GRACE);
    }
    is_in_foreground()
}

/// Restores the terminal, then stops the whole job, as Ctrl-Z asks. If the kernel handled the key,
/// a script that started the game would stop at once, and the shell would get the terminal back
/// before it was restored.
///
/// SIGSTOP stops the script and the game together. SIGTSTP is not sent because the game catches it,
/// and so would stop later than the script, perhaps after `fg`. Nothing would then continue the
/// game.
pub(super) fn suspend() {
    if can_stop() {
        takeover().leave();
        let _ = kill_current_process_group(Signal::STOP);
    }
}

/// Tells whether this process can stop itself. Process 1 cannot, so it plays on.
fn can_stop() -> bool {
    !getpid().is_init()
}

/// Restores the terminal before the program dies, and gives up if the terminal takes no output.
fn restore_for_good() {
    let (done, restored) = mpsc::channel();
    let _ = spawn("restore", move || {
        leave_for_good();
        let _ = done.send(());
    });
    if restored.recv_timeout(RESTORE_LIMIT).is_err() && is_in_foreground() {
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

fn resume() -> io::Result<()> {
    let mut terminal = takeover();
    // A SIGSTOP from another process gave no chance to restore the terminal, and the shell may have
    // changed its modes since.
    terminal.leave();
    crossterm::terminal::disable_raw_mode()?;
    terminal.enter()
}
