//! A friend on another machine. `docs/protocol.md` describes the wire.
//!
//! The [`Link`] carries messages whole and in order, across any number of connections. The
//! [`Session`] does no I/O: it checks each message, and turns it into an answer for the series.

mod guest;
mod host;
mod link;
mod message;
mod session;
mod status;
#[cfg(test)]
mod tests;
mod wire;

use std::io;

pub(crate) use self::host::{Door, new_code};
pub(crate) use self::link::{Link, News};
pub(crate) use self::session::{Heard, Session};
pub(crate) use self::status::{Parting, Status};

pub(crate) const USUAL_PORT: u16 = 7373;

/// How to reach the friend. Nothing is sent or accepted until it is started.
pub(crate) enum Contact {
    Host(Door),
    Guest { address: String, code: String, name: [u8; 16] },
}

impl Contact {
    /// `deliver` is called on other threads, and may block to hold a flood back.
    pub(crate) fn start(self, deliver: impl Fn(News) + Send + Sync + 'static) -> io::Result<Link> {
        let link: Link = Link::new(deliver)?;
        match self {
            Contact::Host(door) => door.open(&link)?,
            Contact::Guest { address, code, name } => {
                guest::call(link.clone(), address, code, name)?
            }
        }
        let last: Link = link.clone();
        crate::system::before_dying(move || last.say_goodbye(message::Bye::Closed));
        Ok(link)
    }
}
