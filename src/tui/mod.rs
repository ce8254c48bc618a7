//! The full screen. A key becomes an action, an action updates the state, and the state is drawn.

mod app;
mod event_loop;
mod keys;
mod saver;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod thinking;
mod view;

use std::io::{self, Write};
use std::time::Instant;

use self::app::App;
use self::saver::Saver;
pub(crate) use self::view::Look;
use crate::store::{Launch, Store};
use crate::wording;

/// Plays on the full screen until the player quits.
pub(crate) fn run(launch: Launch, store: Store, look: Look) -> io::Result<()> {
    let mut saver: Saver = Saver::new(store);
    let played: io::Result<()> =
        event_loop::run(App::new(launch, Instant::now()), look, &mut saver);
    let unsaid: Vec<String> = saver.finish();
    played?;
    unsaid
        .iter()
        .map(String::as_str)
        .chain([wording::GOODBYE])
        .try_for_each(|line| writeln!(io::stdout(), "{line}"))
}
