//! A friend on another machine. `docs/protocol.md` describes the wire.
//!
//! The [`Link`] carries messages whole and in order, across any number of connections. The
//! [`Session`] does no I/O: it checks each message, and says what has to follow from it.

mod address;
mod contact;
mod guest;
mod host;
mod interfaces;
mod link;
mod message;
mod session;
mod status;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use self::contact::Contact;
pub(crate) use self::link::{Invitation, Link, News};
pub(crate) use self::message::{Message, USUAL_PORT};
pub(crate) use self::session::{Reaction, Rematch, Role, Session};
pub(crate) use self::status::{Parting, Status};
