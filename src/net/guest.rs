//! Calls the host, and calls again whenever the connection is cut.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use super::address;
use super::link::{Link, News};
use super::message::{Greeting, Name, Rejection, VERSION};
use super::wire::Wire;
use crate::system::spawn;

const CONNECT_PATIENCE: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(25);
const RETRY_EVERY: Duration = Duration::from_millis(250);
/// How long to keep calling a host that hangs up, before the first game and after a cut.
const FIRST_PATIENCE: Duration = Duration::from_secs(3);
const LATER_PATIENCE: Duration = Duration::from_secs(600);

/// Why a call came to nothing.
enum JoinError {
    /// Nobody took it.
    Unanswered(String),
    /// It was taken and then cut.
    Dropped(String),
    Refused(String),
}

pub(super) fn call(link: Link, address: String, code: String, name: Name) -> io::Result<()> {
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
                Err(
                    JoinError::Unanswered(cause)
                    | JoinError::Dropped(cause)
                    | JoinError::Refused(cause),
                ) => {
                    return link.report(News::Failed(format!("cannot join {address}: {cause}")));
                }
            }
        }
    };
    spawn("guest", keep_calling)
}

fn join(link: &Link, address: &str, code: &str, name: Name) -> Result<Wire, JoinError> {
    let mut wire = connect(address).map_err(|error| JoinError::Unanswered(error.to_string()))?;
    wire.writer.write(Greeting::Join { code: code.into(), name, received: link.received() });
    let answer = match wire.read() {
        Err(error) if error.kind() == ErrorKind::InvalidData => None,
        Err(error) if error.kind() == ErrorKind::TimedOut => {
            return Err(JoinError::Dropped("it does not answer".into()));
        }
        line => Greeting::parse(
            &line.map_err(|_| JoinError::Dropped("it closed the connection".into()))?,
        ),
    };
    let refusal = match answer {
        Some(Greeting::Welcome { received }) => {
            match link.attach(&wire.writer, name, received, false) {
                Ok(()) => return Ok(wire),
                Err(refusal) => refusal,
            }
        }
        Some(Greeting::Refuse(refusal)) => refusal,
        Some(Greeting::OtherVersion(theirs)) => {
            return Err(JoinError::Refused(format!(
                "the host speaks protocol version {theirs}, and this program version {VERSION}"
            )));
        }
        _ => return Err(JoinError::Refused("what answers there is not a tictactoe host".into())),
    };
    Err(JoinError::Refused(String::from(match refusal {
        Rejection::Code => "the code is wrong",
        Rejection::Busy => "the host is already playing somebody else",
        Rejection::Gone => "the host no longer has this game",
        Rejection::Version => "the host speaks another protocol version",
    })))
}

fn connect(address: &str) -> io::Result<Wire> {
    let places = address::resolve(address).map_err(io::Error::other)?;
    address::try_each(places, |place| TcpStream::connect_timeout(&place, CONNECT_PATIENCE))
        .and_then(Wire::new)
}
