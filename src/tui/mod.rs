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
use crate::net::{Contact, Parting, Session};
use crate::store::{Launch, Store};
use crate::wording;

/// Plays on the full screen until the player quits. Returns what went wrong with a friend, if
/// anything did.
pub(crate) fn run(
    launch: Launch,
    store: Store,
    look: Look,
    friend: Option<(Session, Contact)>,
) -> io::Result<Option<Parting>> {
    let (mut saver, (session, contact)): (Saver, (Option<Session>, Option<Contact>)) =
        (Saver::new(store), friend.unzip());
    let played: io::Result<App> =
        event_loop::run(App::new(launch, session, Instant::now()), look, &mut saver, contact);
    let unsaid: Vec<String> = saver.finish();
    let trouble: Option<Parting> =
        played?.shared.friend_status().and_then(|status| status.failure().cloned());
    let goodbye: Option<&str> = trouble.is_none().then_some(wording::GOODBYE);
    unsaid
        .iter()
        .map(String::as_str)
        .chain(goodbye)
        .try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    Ok(trouble)
}
