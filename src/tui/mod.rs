//! The full screen. A key becomes an action, an action updates the state, and the state is drawn.

mod app;
mod event_loop;
mod keys;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod thinking;
mod view;

use std::io::{self, Write};
use std::time::Instant;

use self::app::App;
pub(crate) use self::view::Look;
use crate::series::{Presets, Series};
use crate::wording;

/// Plays on the full screen until the player quits.
pub(crate) fn run(presets: Presets, series: Series, look: Look, animate: bool) -> io::Result<()> {
    event_loop::run(App::new(presets, series, animate, Instant::now()), look)?;
    writeln!(io::stdout(), "{}", wording::GOODBYE)
}
