//! Changes the terminal's line settings (termios), on Unix.

use std::time::Duration;
use std::{io, thread};

use rustix::process::getpgrp;
use rustix::stdio::stdin;
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex};

/// How long the last piece of a long burst of input may take to arrive.
const INPUT_DELAY: Duration = Duration::from_millis(10);
pub(super) const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
/// `_POSIX_VDISABLE`, the value that turns a special key off.
const NO_KEY: u8 = if IS_LINUX { 0 } else { 0xff };

/// Tells whether the game is the terminal's foreground job. In the background, changing the line
/// settings would stop the game halfway through the change.
pub(super) fn is_in_foreground() -> bool {
    termios::tcgetpgrp(stdin()).map_or(true, |group| group == getpgrp())
}

/// Lets the kernel act on Ctrl-C, so that it works even while crossterm waits for the end of a
/// broken escape sequence. `Ctrl-\` stays off, because Ctrl-4 sends the same byte. Ctrl-Z is
/// read as a key, so that the terminal can be restored first.
pub(super) fn keep_interrupt_key() -> io::Result<()> {
    let mut settings = termios::tcgetattr(stdin())?;
    settings.local_modes |= LocalModes::ISIG;
    settings.special_codes[SpecialCodeIndex::VQUIT] = NO_KEY;
    settings.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
    Ok(termios::tcsetattr(stdin(), OptionalActions::Now, &settings)?)
}

pub(super) fn discard_unread_input() {
    thread::sleep(INPUT_DELAY);
    let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
}
