//! Lists this machine's own addresses, and chooses which of them to give a friend.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6, UdpSocket};

use super::message::USUAL_PORT;

/// Addresses that are reserved for documentation, so only a default route leads to them.
const FAR_AWAY: [IpAddr; 2] = [
    IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1)),
    IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0xffff, 0, 0, 0, 0, 1)),
];

/// One address of one interface.
pub(super) struct Interface {
    pub(super) name: String,
    pub(super) index: u32,
    pub(super) ip: IpAddr,
    pub(super) is_up: bool,
}

pub(super) fn all() -> Vec<Interface> {
    let interface = |found: if_addrs::Interface| Interface {
        index: found.index.unwrap_or_default(),
        ip: found.ip(),
        is_up: found.is_oper_up(),
        name: found.name,
    };
    if_addrs::get_if_addrs().into_iter().flatten().map(interface).collect()
}

/// Returns this machine's addresses on its default routes.
pub(super) fn routed() -> Vec<IpAddr> {
    FAR_AWAY.into_iter().filter_map(source_towards).collect()
}

/// Returns the local address from which `target` would be reached. Connecting a UDP socket only
/// looks the route up, and sends nothing.
fn source_towards(target: IpAddr) -> Option<IpAddr> {
    let any: IpAddr =
        if target.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((target, USUAL_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

pub(super) fn is_link_local(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unicast_link_local(),
    }
}

/// Returns the address that a friend is likeliest to reach, among the addresses that
/// `takes_calls_on` accepts. Returns `None` if there is only the loopback address.
pub(super) fn outward(
    interfaces: &[Interface],
    routed: &[IpAddr],
    takes_calls_on: impl Fn(IpAddr) -> bool,
    port: u16,
) -> Option<SocketAddr> {
    let is_usable = |ip: IpAddr| takes_calls_on(ip) && !ip.is_loopback() && !ip.is_unspecified();
    if let Some(&ip) = routed.iter().find(|&&ip| is_usable(ip) && !is_link_local(ip)) {
        return Some(SocketAddr::new(ip, port));
    }
    // WSL gives the loopback interface an extra address, which no other machine can reach.
    let is_loopback =
        |index| interfaces.iter().any(|found| found.index == index && found.ip.is_loopback());
    let usable = interfaces.iter().filter(|found| is_usable(found.ip) && !is_loopback(found.index));
    let best = usable.min_by_key(|found| {
        (!found.is_up, is_link_local(found.ip), !routed.contains(&found.ip), found.ip.is_ipv6())
    })?;
    Some(match best.ip {
        IpAddr::V6(ip) if ip.is_unicast_link_local() => {
            SocketAddrV6::new(ip, port, 0, best.index).into()
        }
        ip => SocketAddr::new(ip, port),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOOPBACK: (u32, &str) = (1, "127.0.0.1");
    const WSL: (u32, &str) = (1, "10.255.255.254");
    const BRIDGE: (u32, &str) = (2, "172.17.0.1");
    const IPV4: (u32, &str) = (3, "192.0.2.7");
    const IPV6: (u32, &str) = (3, "2001:db8::7");
    const LINK_LOCAL: (u32, &str) = (3, "fe80::20");

    /// Returns the address that `outward` chooses on a machine with these `addresses`. The `BRIDGE`
    /// interface is down, as it is when no container is running.
    fn shown(
        addresses: &[(u32, &str)],
        routed: &[&str],
        takes_calls_on: fn(IpAddr) -> bool,
    ) -> Option<String> {
        let interfaces: Vec<_> = addresses
            .iter()
            .map(|&(index, ip)| Interface {
                name: format!("if{index}"),
                index,
                ip: ip.parse().unwrap(),
                is_up: index != BRIDGE.0,
            })
            .collect();
        let routed: Vec<_> = routed.iter().map(|ip| ip.parse().unwrap()).collect();
        outward(&interfaces, &routed, takes_calls_on, 1).map(|address| address.to_string())
    }

    #[test]
    fn the_default_route_wins_in_a_family_that_takes_calls() {
        let machine = [LOOPBACK, WSL, (4, "10.0.0.1"), IPV4, IPV6];
        let routed = [IPV4.1, IPV6.1];
        assert_eq!(shown(&machine, &routed, |_| true).unwrap(), "192.0.2.7:1");
        assert_eq!(shown(&machine, &routed, |ip| ip.is_ipv6()).unwrap(), "[2001:db8::7]:1");
        assert_eq!(shown(&machine, &[IPV6.1], |ip| ip.is_ipv4()).unwrap(), "10.0.0.1:1");
    }

    #[test]
    fn without_a_route_any_network_will_do_but_the_loopback_interface() {
        for (machine, expected) in [
            (&[LOOPBACK, WSL, BRIDGE, LINK_LOCAL, IPV6, IPV4][..], Some("192.0.2.7:1")),
            (&[LOOPBACK, LINK_LOCAL, IPV6], Some("[2001:db8::7]:1")),
            (&[LOOPBACK, BRIDGE, LINK_LOCAL], Some("[fe80::20%3]:1")),
            (&[LOOPBACK, (3, "169.254.0.7")], Some("169.254.0.7:1")),
            (&[LOOPBACK, WSL], None),
        ] {
            assert_eq!(shown(machine, &[], |_| true).as_deref(), expected);
        }
    }
}
