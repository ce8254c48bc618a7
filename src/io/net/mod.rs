//! The sockets and the wire format for a game with a friend, as described in `docs/protocol.md`.
//!
//! The [`Link`] carries messages whole and in order, across any number of connections.

mod address;
mod guest;
mod host;
mod interfaces;
mod link;
mod message;
#[cfg(test)]
mod tests;
mod wire;

use std::io;

use rand::rngs::{ChaCha20Rng, SysRng};
use rand::{RngExt, SeedableRng};

pub(crate) use self::link::Link;
pub(crate) use self::message::USUAL_PORT;
use crate::app::friend::{Bye, Contact, News};

/// Opens a link as the host or the guest. `deliver` is called on other threads, and may block to
/// slow down a peer that sends too much.
pub(crate) fn connect(
    contact: Contact,
    deliver: impl Fn(News) + Send + 'static,
) -> io::Result<Link> {
    let mut random = ChaCha20Rng::try_from_rng(&mut SysRng).map_err(io::Error::other)?;
    let link = Link::new(deliver)?;
    match contact {
        Contact::Host { address, port } => {
            host::listen(link.clone(), address, port, host::new_code(&mut random))?
        }
        Contact::Guest { address, code } => {
            guest::call(link.clone(), address, code, random.random())?
        }
    }
    let last = link.clone();
    crate::io::system::before_dying(move || {
        last.say_goodbye(Bye::Closed);
        None
    });
    Ok(link)
}
