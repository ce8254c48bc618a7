//! A game with a friend on another machine, without the sockets.
//!
//! The [`Session`] checks each message, and returns the reactions to carry out.

mod contact;
mod message;
mod session;
mod status;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::contact::Contact;
pub(crate) use self::message::{Bye, Invitation, Message, News};
pub(crate) use self::session::{Reaction, Rematch, Role, Session};
pub(crate) use self::status::{DisconnectReason, Status};
