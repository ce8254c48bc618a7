//! Reads and writes addresses as people type them, and tries each address of a host name.

use std::io::{self, ErrorKind};
use std::net::{Ipv6Addr, SocketAddr, SocketAddrV6, ToSocketAddrs};

use super::interfaces::{self, Interface};
use super::message::USUAL_PORT;

const NO_ZONE: &str =
    "a link-local address needs the name of an interface of this machine after a %";

/// Returns every socket address for a host name or an IP address, which may be followed by a port.
pub(super) fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    let (host, port) =
        host_and_port(address).ok_or(io::Error::other("it is not an address and a port"))?;
    resolve_host(host, port)
}

/// Returns every socket address of `host`. An IPv6 zone id (an interface suffix such as `%eth0`) is
/// parsed here, since not every resolver knows the names of interfaces.
pub(super) fn resolve_host(host: &str, port: u16) -> io::Result<Vec<SocketAddr>> {
    let (number, zone) = host.split_once('%').unwrap_or((host, ""));
    let unknown = |error| io::Error::other(format!("the name is unknown: {error}"));
    match number.parse::<Ipv6Addr>() {
        Ok(ip) if ip.is_unicast_link_local() || !zone.is_empty() => {
            let index = zone_index(zone, &interfaces::all()).ok_or(io::Error::other(NO_ZONE))?;
            Ok(vec![SocketAddrV6::new(ip, port, 0, index).into()])
        }
        _ => (host, port).to_socket_addrs().map(Iterator::collect).map_err(unknown),
    }
}

fn zone_index(zone: &str, interfaces: &[Interface]) -> Option<u32> {
    let named = interfaces.iter().find(|found| found.name == zone);
    named.map(|found| found.index).or_else(|| zone.parse().ok())
}

fn host_and_port(address: &str) -> Option<(&str, u16)> {
    let (host, port) = match address.strip_prefix('[') {
        Some(rest) => rest.split_once(']')?,
        // Several colons without brackets are an IPv6 address with no port.
        None if address.matches(':').count() == 1 => address.split_at(address.find(':')?),
        None => (address, ""),
    };
    Some((host, if port.is_empty() { USUAL_PORT } else { port.strip_prefix(':')?.parse().ok()? }))
}

/// Formats an address for a friend to type. An IPv6 zone id (the suffix after `%`) is written as
/// the network interface's name, or as the interface's number if the name is not one plain word.
pub(super) fn written(address: SocketAddr, interfaces: &[Interface]) -> String {
    let SocketAddr::V6(v6) = address else { return address.to_string() };
    let is_plain =
        |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    match interfaces.iter().find(|found| v6.scope_id() != 0 && found.index == v6.scope_id()) {
        Some(zone) if is_plain(&zone.name) => format!("[{}%{}]:{}", v6.ip(), zone.name, v6.port()),
        _ => address.to_string(),
    }
}

/// Calls `attempt` on each address until it succeeds. If every attempt fails, returns the most
/// informative error.
pub(super) fn try_each<T>(
    places: Vec<SocketAddr>,
    mut attempt: impl FnMut(SocketAddr) -> io::Result<T>,
) -> io::Result<T> {
    let mut errors = Vec::new();
    for place in places {
        match attempt(place) {
            Ok(opened) => return Ok(opened),
            Err(error) => errors.push(error),
        }
    }
    let most_telling = errors.into_iter().min_by_key(|error| match error.kind() {
        // These errors show that the address was right.
        ErrorKind::ConnectionRefused | ErrorKind::AddrInUse => 0,
        ErrorKind::TimedOut | ErrorKind::PermissionDenied => 1,
        _ => 2,
    });
    Err(most_telling.unwrap_or_else(|| io::Error::other("the name has no address")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_have_a_port_brackets_and_a_zone() {
        for (address, parts) in [
            ("example.org", Some(("example.org", 7373))),
            ("192.0.2.7:80", Some(("192.0.2.7", 80))),
            ("fe80::20%eth0", Some(("fe80::20%eth0", 7373))),
            ("[fe80::20%eth0]:1", Some(("fe80::20%eth0", 1))),
            ("[::1]", Some(("::1", 7373))),
            ("[::1]1", None),
            ("example.org:port", None),
        ] {
            assert_eq!(host_and_port(address), parts, "{address}");
        }
    }

    #[test]
    fn a_zone_that_is_written_is_read_back() {
        let address = "[fe80::20%3]:1".parse().unwrap();
        for (name, zone) in [("eth0", "eth0"), ("Ethernet 2", "3")] {
            let ip = "fe80::20".parse().unwrap();
            let interfaces = [Interface { name: name.into(), index: 3, ip, is_up: true }];
            assert_eq!(written(address, &interfaces), format!("[fe80::20%{zone}]:1"));
            assert_eq!(zone_index(zone, &interfaces), Some(3));
        }
        assert_eq!(resolve("[fe80::20%3]:1").unwrap(), [address]);
    }

    #[test]
    fn a_link_local_address_needs_a_zone_of_this_machine() {
        for address in ["[fe80::20]:1", "fe80::20%", "[fe80::20%no-such-interface]:1"] {
            assert_eq!(resolve(address).unwrap_err().to_string(), NO_ZONE, "{address}");
        }
    }

    #[test]
    fn the_most_telling_failure_is_reported_whichever_address_gave_it() {
        for most_telling in [ErrorKind::ConnectionRefused, ErrorKind::AddrInUse] {
            let mut kinds = [most_telling, ErrorKind::NetworkUnreachable, ErrorKind::TimedOut];
            for _ in 0..kinds.len() {
                kinds.rotate_left(1);
                let places = (0..3).map(|port| (Ipv6Addr::LOCALHOST, port).into()).collect();
                let tried = try_each::<()>(places, |at| Err(kinds[usize::from(at.port())].into()));
                assert_eq!(tried.unwrap_err().kind(), most_telling);
            }
        }
    }
}
