//! Where the server listens, and where others find it.

use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
};

use tokio::net::TcpListener;

use super::DEFAULT_ADDRESS;
use crate::failure::{Failure, Result};

pub(super) async fn bind(flag: &str, address: &str) -> Result<(TcpListener, SocketAddr)> {
    let found = tokio::net::lookup_host(address).await.ok().and_then(|mut found| found.next());
    let found = found.ok_or_else(|| {
        Failure::BadInput(format!("{flag} takes an address such as {DEFAULT_ADDRESS}, not {address}."))
    })?;

    let listening = TcpListener::bind(found).await.and_then(|listener| Ok((listener.local_addr()?, listener)));
    let (address, listener) = listening.map_err(|cause| {
        let (port, next) = (found.port(), SocketAddr::new(found.ip(), found.port().wrapping_add(1)));
        Failure::Failed(match cause.kind() {
            ErrorKind::AddrInUse => format!(
                "Another program is using port {port}. Close it, or choose another port: dreadtable serve {flag} {next}"
            ),
            _ => format!("Cannot listen on {found}: {cause}. Choose another with {flag}."),
        })
    })?;
    Ok((listener, address))
}

/// Where a program on this machine finds the server.
pub(super) fn own_url(scheme: &str, mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    format!("{scheme}://{address}")
}

/// Where others on the local network find a server that listens on all of its addresses.
pub(super) fn local_url(scheme: &str, address: SocketAddr) -> Option<String> {
    let ip = local_ip().filter(|_| address.ip().is_unspecified())?;
    Some(format!("{scheme}://{ip}:{}", address.port()))
}

/// This machine's address in its local network.
pub(super) fn local_ip() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let own = interfaces.iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    // Home networks are mostly 192.168, while containers and tunnels take the other private ranges.
    own.map(|it| it.ip()).min_by_key(|ip| !ip.to_string().starts_with("192.168."))
}
