//! Where the server is as others see it, and which pages and host names it answers.

use axum::http::{HeaderMap, header};
use dreadtable_proto::{Result, refusal};
use tokio::sync::watch;

/// How the server is reached. An address is a URL with no slash at its end.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Site {
    /// The address that the operator has named.
    pub public_url: Option<String>,
    /// The address on the local network, if the server listens there.
    pub local_url: Option<String>,
    /// The origins of other sites whose pages may use the server, or `*`.
    pub origins: Vec<String>,
    pub has_tls: bool,
    /// Whether only this machine can reach the server.
    pub is_loopback: bool,
    /// Whether its own addresses are a container's, which nobody outside can reach.
    pub is_in_container: bool,
    /// Given if the page on this machine may let guests from the local network in.
    pub guests: Option<watch::Receiver<GuestAccess>>,
    /// Whether this is the address that those guests use. They may join tables, and make none.
    pub is_for_guests: bool,
}

/// Whether devices on the local network can join a server that listens on loopback.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct GuestAccess {
    pub is_allowed: bool,
    /// `None` also while the machine is in no network.
    pub url: Option<String>,
}

/// The first of a header's values, which is the one from the proxy nearest the client.
fn first<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()?.split(',').next().map(str::trim)
}

/// The host that the client asked for.
pub(crate) fn host(headers: &HeaderMap) -> Option<&str> {
    first(headers, "x-forwarded-host").or_else(|| first(headers, "host"))
}

impl Site {
    /// Where the sender of a request reaches the server.
    pub(crate) fn url(&self, headers: &HeaderMap) -> String {
        let scheme =
            if self.has_tls || first(headers, "x-forwarded-proto") == Some("https") { "https" } else { "http" };
        self.public_url.clone().unwrap_or_else(|| format!("{scheme}://{}", host(headers).unwrap_or("localhost")))
    }
}

pub(crate) fn without_port(host: &str) -> &str {
    host.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(host, |(name, _)| name)
}

/// Browsers keep all names under `localhost` on this machine.
pub(crate) fn is_loopback(host: &str) -> bool {
    let name = without_port(host);
    name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
        || name.trim_matches(['[', ']']).parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
}

fn host_of(url: &str) -> Option<String> {
    url.split('/').nth(2).map(str::to_lowercase)
}

impl Site {
    /// Whether a request to a loopback server is from its own page or from a program, and has come through no proxy.
    pub fn is_from_this_machine(headers: &HeaderMap) -> bool {
        let own = first(headers, "host").filter(|host| is_loopback(host));
        let is_forwarded = headers.keys().any(|name| name.as_str().contains("forwarded"));
        own.is_some_and(|own| first(headers, "origin").is_none_or(|origin| host_of(origin).as_deref() == Some(own)))
            && !is_forwarded
    }

    /// Refuses a request from a page that is neither the server's own nor allowed.
    pub fn check_origin(&self, headers: &HeaderMap) -> Result<()> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = String::from_utf8_lossy(origin.as_bytes());
        let own = [self.public_url.as_deref().and_then(host_of), host(headers).map(str::to_lowercase)];
        let is_listed = self.origins.iter().any(|allowed| allowed == "*" || allowed.eq_ignore_ascii_case(&origin));
        if is_listed || host_of(&origin).is_some_and(|host| own.contains(&Some(host))) {
            return Ok(());
        }

        let refusal = refusal!(PermissionDenied, "ORIGIN_NOT_ALLOWED", origin = origin);
        tracing::warn!("{}", refusal.message);
        Err(refusal)
    }

    /// Refuses a browser that reaches a loopback server under a stranger's name. Any site can point its own name at
    /// 127.0.0.1, and its pages then pass for the server's own. Over TLS the certificate rules that out.
    pub fn check_host(&self, headers: &HeaderMap) -> Result<()> {
        let wants_a_page = headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"));
        if !self.is_loopback || self.has_tls || !(wants_a_page || headers.contains_key(header::ORIGIN)) {
            return Ok(());
        }

        // Not the forwarded host, which such a page could set.
        let host = headers.get(header::HOST).map(|host| String::from_utf8_lossy(host.as_bytes()).to_lowercase());
        let host = host.unwrap_or_default();
        let public = self.public_url.as_deref().and_then(host_of);
        if is_loopback(&host) || public.is_some_and(|it| without_port(&it) == without_port(&host)) {
            return Ok(());
        }
        Err(refusal!(PermissionDenied, "HOST_NOT_ALLOWED", host = host))
    }
}
