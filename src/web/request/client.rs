//! Where a request comes from.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

pub fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

/// A proxy is believed only if it is on this machine or its network, and then only for the entry that it added.
pub fn client(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let is_near = match peer {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    };
    let forwarded = header(headers, "x-forwarded-for")
        .and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
    match forwarded.filter(|_| is_near).unwrap_or(peer) {
        // One household has a whole /64.
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

pub fn is_local(peer: IpAddr, headers: &HeaderMap) -> bool {
    let host =
        header(headers, "host").and_then(|host| url::Url::parse(&format!("http://{host}")).ok());
    peer.is_loopback()
        && ["x-forwarded-for", "forwarded", "x-real-ip"]
            .iter()
            .all(|&name| !headers.contains_key(name))
        && host
            .as_ref()
            .and_then(url::Url::host_str)
            .is_some_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&host))
}
