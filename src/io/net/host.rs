//! Waits for the friend to connect, and turns everybody else away without disturbing the game.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use rand::{Rng, RngExt};

use super::link::Link;
use super::message::{Greeting, Rejection, USUAL_PORT};
use super::wire::{Wire, Writer};
use super::{address, interfaces};
use crate::app::friend::{Invitation, News};
use crate::io::system::{lock, spawn};

/// The characters of an invitation code. No two of them look alike.
const CODE_LETTERS: &[u8] = b"ABCDEFGHJKMNPQRTUVWXY346789";
const CODE_LENGTH: usize = 6;
/// The maximum number of open connections that have not yet sent their first line. Beyond that, the
/// oldest is closed.
const MOST_SILENT: usize = 32;
/// How long the host waits before it refuses a wrong code.
const WRONG_CODE_WAIT: Duration = Duration::from_secs(1);
/// How long each wrong code holds up the next connection, which slows parallel guessing.
/// Connections wait in order, so the friend is only delayed.
const WRONG_CODE_DELAY: Duration = Duration::from_millis(25);
/// The timeout for connecting to our own listener, and the pause after a failed `accept`.
const BRIEF_WAIT: Duration = Duration::from_millis(25);
const IPV4_LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const IPV6_LOOPBACK: IpAddr = IpAddr::V6(Ipv6Addr::LOCALHOST);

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

/// Starts a thread that reports the invitation and accepts connections, or reports why it cannot.
pub(super) fn listen(
    link: Link,
    address: Option<String>,
    port: Option<u16>,
    code: String,
) -> io::Result<()> {
    spawn("host", move || {
        let bind = |port| bind(address.as_deref(), port);
        let bound = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
        let opened = bound.and_then(|listeners| {
            link.report(News::Listening(invitation(&listeners, &code)?));
            open(listeners, code, &link)
        });
        if let Err(error) = opened {
            let port = port.unwrap_or(USUAL_PORT);
            let place = address.as_deref().unwrap_or("this machine");
            link.report(News::Failed(format!("cannot listen on port {port} of {place}: {error}")));
        }
    })
}

/// Binds to `address`, or to all of this machine's IPv4 and IPv6 addresses if none is given.
fn bind(address: Option<&str>, port: u16) -> io::Result<Vec<TcpListener>> {
    let Some(address) = address else { return bind_all(port) };
    let places = address::resolve_host(address.trim_matches(['[', ']']), port)?;
    Ok(vec![address::try_each(places, TcpListener::bind)?])
}

fn invitation(listeners: &[TcpListener], code: &str) -> io::Result<Invitation> {
    let interfaces = interfaces::all();
    let mut shown = listeners[0].local_addr()?;
    let mut is_loopback_only = false;
    if shown.ip().is_unspecified() {
        let takes = |ip| listeners.iter().any(|listener| takes_family_of(listener, ip));
        let outward = interfaces::outward(&interfaces, &interfaces::routed(), takes, shown.port());
        is_loopback_only = outward.is_none();
        let loopback = if takes(IPV4_LOOPBACK) { IPV4_LOOPBACK } else { IPV6_LOOPBACK };
        shown = outward.unwrap_or(SocketAddr::new(loopback, shown.port()));
    }
    let address = address::written(shown, &interfaces);
    Ok(Invitation { command: format!("tictactoe join {address} {code}"), is_loopback_only })
}

fn open(listeners: Vec<TcpListener>, code: String, link: &Link) -> io::Result<()> {
    let acceptor = Arc::new(Acceptor {
        link: link.clone(),
        code,
        silent: Mutex::default(),
        wrong_codes: AtomicU32::new(0),
    });
    for listener in listeners {
        let address = listener.local_addr()?;
        link.on_close(move || wake(address));
        let acceptor = Arc::clone(&acceptor);
        spawn("listener", move || acceptor.accept_all(&listener))?;
    }
    Ok(())
}

/// Binds to all addresses. IPv4 is bound first and by itself, so that a busy IPv4 port is noticed
/// on every system.
fn bind_all(port: u16) -> io::Result<Vec<TcpListener>> {
    let ipv4 = TcpListener::bind((Ipv4Addr::UNSPECIFIED, port))?;
    let port = ipv4.local_addr()?.port();
    match TcpListener::bind((Ipv6Addr::UNSPECIFIED, port)) {
        Ok(ipv6) => Ok(vec![ipv4, ipv6]),
        // On a system with dual-stack sockets, our own IPv4 listener makes the IPv6 bind fail.
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            drop(ipv4);
            Ok(vec![TcpListener::bind((Ipv6Addr::UNSPECIFIED, port))?])
        }
        Err(_) => Ok(vec![ipv4]),
    }
}

/// Tells whether the listener accepts connections in the address family of `ip`. An IPv6 listener
/// accepts IPv4 too on some systems.
#[expect(deprecated, reason = "only setting the option on a bound socket is of no use")]
fn takes_family_of(listener: &TcpListener, ip: IpAddr) -> bool {
    let is_ipv6 = listener.local_addr().is_ok_and(|address| address.is_ipv6());
    is_ipv6 == ip.is_ipv6() || is_ipv6 && listener.only_v6().is_ok_and(|is_only| !is_only)
}

/// Connects to our own listener, which is the only way to unblock its `accept`.
fn wake(mut address: SocketAddr) {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { IPV4_LOOPBACK } else { IPV6_LOOPBACK });
    }
    let _ = TcpStream::connect_timeout(&address, BRIEF_WAIT);
}

impl Acceptor {
    fn accept_all(self: &Arc<Acceptor>, listener: &TcpListener) {
        for caller in listener.incoming().take_while(|_| !self.link.is_closed()) {
            let Ok(wire) = caller.and_then(Wire::new) else {
                // The system may be out of sockets for a moment.
                thread::sleep(BRIEF_WAIT);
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
            // If no thread can be started, the connection is dropped, and the guest tries again.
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
                    Ok(()) => return self.link.read_from(wire),
                    Err(refusal) => refusal,
                }
            }
            Some(Greeting::Join { .. }) => {
                self.wrong_codes.fetch_add(1, Ordering::Relaxed);
                thread::sleep(WRONG_CODE_WAIT);
                Rejection::Code
            }
            Some(Greeting::OtherVersion(_)) => Rejection::Version,
            _ => return,
        };
        wire.writer.write(Greeting::Refuse(refusal));
    }
}
