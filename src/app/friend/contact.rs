//! How to reach the friend.

use super::session::Role;

/// Where to listen for a friend, or where to connect to one. This is only a description:
/// `io::net::connect` opens the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    /// Without an address, the host listens on every address. Without a port, it takes the default
    /// port if that is free, and otherwise any free port.
    Host {
        address: Option<String>,
        port: Option<u16>,
    },
    Guest {
        address: String,
        code: String,
    },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum InvitationError {
    #[error("an invitation is an address and then a code, as in 192.0.2.7:7373 K7QM4X")]
    Shape,
    #[error("a code has only letters and digits")]
    Code,
}

const LONGEST_CODE: usize = 32;

impl Contact {
    /// Parses `ADDRESS CODE`, with or without `tictactoe join` in front.
    pub(crate) fn from_invitation(text: &str) -> Result<Contact, InvitationError> {
        let words = text.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`']));
        let words: Vec<_> = words.collect();
        let start =
            words.iter().position(|word| word.eq_ignore_ascii_case("join")).map_or(0, |at| at + 1);
        let [address, code] = words[start..] else { return Err(InvitationError::Shape) };
        Ok(Contact::Guest {
            address: address.into(),
            code: Contact::code(code.trim_end_matches('.'))?,
        })
    }

    pub(crate) fn code(text: &str) -> Result<String, InvitationError> {
        let is_code = (1..=LONGEST_CODE).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_code.then(|| text.into()).ok_or(InvitationError::Code)
    }

    pub(crate) fn role(&self) -> Role {
        match self {
            Contact::Host { .. } => Role::Host,
            Contact::Guest { .. } => Role::Guest,
        }
    }
}
