//! Waits for the friend, and turns everybody else away without disturbing the game.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use rand::{Rng, RngExt};

use super::link::{Invitation, Link, News};
use super::message::{Greeting, Refusal};
use super::wire::{Wire, Writer};
use crate::system::{lock, spawn};

/// No two of these look alike.
const CODE_LETTERS: &[u8] = b"ABCDEFGHJKMNPQRTUVWXY346789";
const CODE_LENGTH: usize = 6;
/// Beyond this many callers who have not spoken, the oldest is cut off.
const MOST_SILENT: usize = 32;
/// A wrong code waits this long for its answer.
const WRONG_CODE_WAIT: Duration = Duration::from_secs(1);
/// Each wrong code also holds up the next caller this long, which slows guesses made side by side.
/// Callers wait in order, so the friend is only delayed.
const WRONG_CODE_DELAY: Duration = Duration::from_millis(25);

struct Listener {
    listeners: Vec<TcpListener>,
    code: String,
}

struct Acceptor {
    link: Link,
    code: String,
    silent: Mutex<VecDeque<Writer>>,
    wrong_codes: AtomicU32,
}

pub(super) fn new_code(random: &mut impl Rng) -> String {
    (0..CODE_LENGTH)
        .map(|_| char::from(CODE_LETTERS[random.random_range(0..CODE_LETTERS.len())]))
        .collect()
}

/// Reports the invitation, or why there is none, and then takes calls.
pub(super) fn listen(
    link: Link,
    address: Option<String>,
    port: u16,
    code: String,
) -> io::Result<()> {
    spawn("host", move || {
        let opened = Listener::bind(address.as_deref(), port, code).and_then(|listener| {
            link.report(News::Listening(Invitation {
                command: listener.invitation()?,
                is_loopback_only: false,
            }));
            listener.open(&link)
        });
        if let Err(error) = opened {
            let place = address.as_deref().unwrap_or("this machine");
            link.report(News::Failed(format!("cannot listen on port {port} of {place}: {error}")));
        }
    })
}

impl Listener {
    /// Without an address, it listens on all of them, in IPv6 and IPv4.
    fn bind(address: Option<&str>, port: u16, code: String) -> io::Result<Listener> {
        let first = match address {
            Some(address) => TcpListener::bind((address.trim_matches(['[', ']']), port))?,
            None => match TcpListener::bind((Ipv6Addr::UNSPECIFIED, port)) {
                Err(error) if error.kind() != ErrorKind::AddrInUse => {
                    TcpListener::bind((Ipv4Addr::UNSPECIFIED, port))?
                }
                bound => bound?,
            },
        };
        // Where the first takes IPv4 too, this one fails, and is not needed.
        let port = first.local_addr()?.port();
        let second = address
            .is_none()
            .then(|| TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).ok())
            .flatten();
        Ok(Listener { listeners: [first].into_iter().chain(second).collect(), code })
    }

    /// The command for the friend to type.
    fn invitation(&self) -> io::Result<String> {
        let bound = self.listeners[0].local_addr()?;
        let address =
            if bound.ip().is_unspecified() { outward_address(bound.is_ipv6()) } else { bound.ip() };
        Ok(format!("tictactoe join {} {}", SocketAddr::new(address, bound.port()), self.code))
    }

    fn open(self, link: &Link) -> io::Result<()> {
        let acceptor = Arc::new(Acceptor {
            link: link.clone(),
            code: self.code,
            silent: Mutex::default(),
            wrong_codes: AtomicU32::new(0),
        });
        for listener in self.listeners {
            let acceptor = Arc::clone(&acceptor);
            spawn("listener", move || acceptor.accept_all(&listener))?;
        }
        Ok(())
    }
}

/// This machine's likeliest address on its network, IPv4 first.
fn outward_address(with_ipv6: bool) -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|found| {
        !found.is_loopback() && !found.is_link_local() && (with_ipv6 || found.ip().is_ipv4())
    });
    usable
        .min_by_key(|found| (!found.is_oper_up(), found.ip().is_ipv6()))
        .map_or(Ipv4Addr::LOCALHOST.into(), |found| found.ip())
}

impl Acceptor {
    fn accept_all(self: &Arc<Acceptor>, listener: &TcpListener) {
        for caller in listener.incoming() {
            let Ok(wire) = caller.and_then(Wire::new) else {
                // The system may be out of sockets for a moment.
                thread::sleep(WRONG_CODE_DELAY);
                continue;
            };
            thread::sleep(WRONG_CODE_DELAY * self.wrong_codes.swap(0, Ordering::Relaxed));
            let mut silent = lock(&self.silent);
            silent.push_back(wire.writer.clone());
            let excess = silent.len().saturating_sub(MOST_SILENT);
            for writer in silent.drain(..excess) {
                writer.cut();
            }
            drop(silent);
            let acceptor = Arc::clone(self);
            // With no thread to spare the caller is dropped, and a guest tries again.
            let _ = spawn("caller", move || acceptor.answer(wire));
        }
    }

    fn answer(&self, mut wire: Wire) {
        let greeting = wire.read().ok().and_then(|line| Greeting::parse(&line));
        lock(&self.silent).retain(|writer| !writer.is(&wire.writer));
        let refusal = match greeting {
            Some(Greeting::Join { code, name, received })
                if code.eq_ignore_ascii_case(&self.code) =>
            {
                match self.link.attach(&wire.writer, name, received, true) {
                    Ok(()) => return self.link.listen(wire),
                    Err(refusal) => refusal,
                }
            }
            Some(Greeting::Join { .. }) => {
                self.wrong_codes.fetch_add(1, Ordering::Relaxed);
                thread::sleep(WRONG_CODE_WAIT);
                Refusal::Code
            }
            Some(Greeting::OtherVersion(_)) => Refusal::Version,
            _ => return,
        };
        wire.writer.write(Greeting::Refuse(refusal));
    }
}
