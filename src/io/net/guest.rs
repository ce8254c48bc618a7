//! Connects to the host, and reconnects whenever the connection is cut.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use super::address;
use super::link::Link;
use super::message::{Greeting, GuestId, Rejection, VERSION};
use super::wire::Wire;
use crate::app::friend::News;
use crate::io::system::spawn;

const CONNECT_PATIENCE: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(25);
const RETRY_EVERY: Duration = Duration::from_millis(250);
/// How long to keep retrying the first connection, if the host accepts it and then drops it.
/// `LATER_PATIENCE` applies once an established connection has been cut.
const FIRST_PATIENCE: Duration = Duration::from_secs(3);
const LATER_PATIENCE: Duration = Duration::from_secs(600);

/// The reason why an attempt to join failed.
#[derive(Debug, thiserror::Error)]
enum JoinError {
    /// The address is invalid, or nothing accepted the connection.
    #[error(transparent)]
    Unanswered(io::Error),
    /// The connection was accepted, but it closed or timed out before the host's greeting.
    #[error("{0}")]
    Dropped(&'static str),
    #[error("{}", cause(*.0))]
    Refused(Rejection),
    #[error("the host speaks protocol version {0}, and this program version {VERSION}")]
    OtherVersion(u32),
    #[error("what answers there is not a tictactoe host")]
    NoHost,
}

pub(super) fn call(link: Link, address: String, code: String, name: GuestId) -> io::Result<()> {
    let keep_calling = move || {
        let mut deadline = Instant::now() + FIRST_PATIENCE;
        let mut has_played = false;
        while !link.has_ended() {
            match join(&link, &address, &code, name) {
                Ok(wire) => {
                    link.read_from(wire);
                    deadline = Instant::now() + LATER_PATIENCE;
                    has_played = true;
                    thread::sleep(FIRST_RETRY);
                }
                Err(JoinError::Unanswered(_)) if has_played && Instant::now() < deadline => {
                    thread::sleep(RETRY_EVERY)
                }
                Err(JoinError::Dropped(_)) if Instant::now() < deadline => {
                    thread::sleep(RETRY_EVERY)
                }
                Err(error) => {
                    return link.report(News::Failed(format!("cannot join {address}: {error}")));
                }
            }
        }
    };
    spawn("guest", keep_calling)
}

fn join(link: &Link, address: &str, code: &str, name: GuestId) -> Result<Wire, JoinError> {
    let connect = |place| TcpStream::connect_timeout(&place, CONNECT_PATIENCE);
    let stream = address::resolve(address).and_then(|places| address::try_each(places, connect));
    let mut wire = stream.and_then(Wire::new).map_err(JoinError::Unanswered)?;
    wire.writer.write(Greeting::Join { code: code.into(), name, received: link.received() });
    let line = wire.read().map_err(|error| match error.kind() {
        ErrorKind::InvalidData => JoinError::NoHost,
        ErrorKind::TimedOut => JoinError::Dropped("it does not answer"),
        _ => JoinError::Dropped("it closed the connection"),
    })?;
    match Greeting::parse(&line) {
        Some(Greeting::Welcome { received }) => {
            link.attach(&wire.writer, name, received, false).map_err(JoinError::Refused)?;
            Ok(wire)
        }
        Some(Greeting::Refuse(rejection)) => Err(JoinError::Refused(rejection)),
        Some(Greeting::OtherVersion(theirs)) => Err(JoinError::OtherVersion(theirs)),
        _ => Err(JoinError::NoHost),
    }
}

fn cause(rejection: Rejection) -> &'static str {
    match rejection {
        Rejection::Code => "the code is wrong",
        Rejection::Busy => "the host is already playing somebody else",
        Rejection::Gone => "the host no longer has this game",
        Rejection::Version => "the host speaks another protocol version",
    }
}
