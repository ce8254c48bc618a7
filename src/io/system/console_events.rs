//! Ends the program cleanly on Ctrl-C, Ctrl-Break or a closed window, on Windows.
//!
//! Windows ends the process as soon as the handler for a closed window returns. Tokio's handler
//! never returns, which gives the clean-up the five seconds that Windows allows.

use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;
use std::{io, process, thread};

use tokio::runtime::Builder;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

use super::threads::{clean_up, spawn};

/// `STATUS_CONTROL_C_EXIT`, with which Windows itself ends a process for these events.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();
/// The time after which the process exits regardless. It is longer than the cleanups' own timeouts.
const DYING_LIMIT: Duration = Duration::from_secs(2);

/// Starts the thread that calls [`end_interrupted`] on Ctrl-C, Ctrl-Break or a closed window.
pub(crate) fn restore_and_clean_up_on_signals(restore: fn()) -> io::Result<()> {
    let runtime = Builder::new_current_thread().build()?;
    let mut events = {
        let _inside = runtime.enter();
        (ctrl_c()?, ctrl_break()?, ctrl_close()?)
    };
    spawn("console events", move || {
        runtime.block_on(poll_fn(|task| {
            let polls =
                [events.0.poll_recv(task), events.1.poll_recv(task), events.2.poll_recv(task)];
            if polls.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
        }));
        end_interrupted(restore);
    })
}

/// Restores the terminal, saves, says goodbye to a friend, and exits even if a step is stuck.
pub(crate) fn end_interrupted(restore: fn()) -> ! {
    let _ = spawn("last resort", || {
        thread::sleep(DYING_LIMIT);
        process::exit(INTERRUPTED);
    });
    restore();
    clean_up();
    process::exit(INTERRUPTED);
}
