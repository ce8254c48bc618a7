//! Addresses as people write them, and the one to give a friend.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};

use if_addrs::Interface;

use super::message::USUAL_PORT;

/// Addresses that are reserved for documentation, so only a default route leads to them.
const FAR_AWAY: [IpAddr; 2] = [
    IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1)),
    IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0xffff, 0, 0, 0, 0, 1)),
];

/// Every address of a name or a number, which may have a port. An IPv6 address may have a zone.
pub(super) fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    let (host, port) = host_and_port(address).ok_or(ErrorKind::InvalidInput)?;
    (host, port).to_socket_addrs().map(Iterator::collect)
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

/// As a friend types it: with the name of its zone, if it has one.
pub(super) fn written(address: SocketAddr) -> String {
    let SocketAddr::V6(v6) = address else { return address.to_string() };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    match interfaces.iter().find(|found| v6.scope_id() != 0 && found.index == Some(v6.scope_id())) {
        Some(zone) => format!("[{}%{}]:{}", v6.ip(), zone.name, v6.port()),
        None => address.to_string(),
    }
}

/// This machine's address on its default route, or else on any network. IPv4 comes first.
pub(super) fn outward(allows_ipv6: bool) -> Option<IpAddr> {
    let is_allowed = |address: &IpAddr| allows_ipv6 || address.is_ipv4();
    let routed = FAR_AWAY.into_iter().filter(is_allowed).find_map(source_towards);
    routed.or_else(|| reachable(&if_addrs::get_if_addrs().ok()?).into_iter().find(is_allowed))
}

/// Connecting a UDP socket only looks the route up, and sends nothing.
fn source_towards(target: IpAddr) -> Option<IpAddr> {
    let any: IpAddr =
        if target.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((target, USUAL_PORT)).ok()?;
    let source = socket.local_addr().ok()?.ip();
    let is_link_local = matches!(source, IpAddr::V6(v6) if v6.is_unicast_link_local());
    (!source.is_loopback() && !source.is_unspecified() && !is_link_local).then_some(source)
}

/// The likeliest first. No address of the loopback interface counts, though WSL gives it an extra one.
fn reachable(interfaces: &[Interface]) -> Vec<IpAddr> {
    let is_loopback =
        |name: &str| interfaces.iter().any(|found| found.name == name && found.is_loopback());
    let mut usable = Vec::from_iter(
        interfaces.iter().filter(|found| !is_loopback(&found.name) && !found.is_link_local()),
    );
    usable.sort_by_key(|found| (!found.is_oper_up(), found.ip().is_ipv6()));
    usable.iter().map(|found| found.ip()).collect()
}

/// Of the failures at a name's addresses, the one that says the most. A refusal shows that the
/// machine was reached.
pub(super) fn most_telling(errors: Vec<io::Error>) -> Option<io::Error> {
    errors.into_iter().min_by_key(|error| match error.kind() {
        ErrorKind::ConnectionRefused => 0,
        ErrorKind::TimedOut => 1,
        _ => 2,
    })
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
    fn a_refusal_is_reported_whichever_address_gave_it() {
        let mut kinds =
            [ErrorKind::ConnectionRefused, ErrorKind::NetworkUnreachable, ErrorKind::TimedOut];
        for _ in 0..kinds.len() {
            kinds.rotate_left(1);
            let telling = most_telling(kinds.map(io::Error::from).into());
            assert_eq!(telling.unwrap().kind(), ErrorKind::ConnectionRefused);
        }
    }
}
