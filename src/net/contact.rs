//! How to reach the friend.

use std::io;

use rand::rngs::{ChaCha20Rng, SysRng};
use rand::{RngExt, SeedableRng};

use super::link::{Link, News};
use super::message::Bye;
use super::session::Role;
use super::{guest, host};

/// No socket is opened until it is started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    /// Without an address, the host listens on all of them.
    Host {
        address: Option<String>,
        port: u16,
    },
    Guest {
        address: String,
        code: String,
    },
}

impl Contact {
    pub(crate) fn role(&self) -> Role {
        match self {
            Contact::Host { .. } => Role::Host,
            Contact::Guest { .. } => Role::Guest,
        }
    }

    /// `deliver` is called on other threads, and may block to hold a flood back.
    pub(crate) fn start(self, deliver: impl Fn(News) + Send + 'static) -> io::Result<Link> {
        let mut random = ChaCha20Rng::try_from_rng(&mut SysRng).map_err(io::Error::other)?;
        let link = Link::new(deliver)?;
        match self {
            Contact::Host { address, port } => {
                host::listen(link.clone(), address, port, host::new_code(&mut random))?
            }
            Contact::Guest { address, code } => {
                guest::call(link.clone(), address, code, random.random())?
            }
        }
        let last = link.clone();
        crate::system::before_dying(move || {
            last.say_goodbye(Bye::Closed);
            None
        });
        Ok(link)
    }
}
