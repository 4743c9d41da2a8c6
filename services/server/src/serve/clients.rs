//! Limits by client address, on connections and on requests that have no seat.

use std::{
    collections::HashMap,
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::{
    extract::{Request, State},
    http::{HeaderMap, StatusCode, Version},
    middleware::Next,
    response::{IntoResponse, Response},
};
use clap::Args;
use dreadtable_bridge::Client;
use dreadtable_proto::{Result, refuse};
use ipnet::IpNet;

const DEFAULT_CONNECTIONS: u32 = 2000;
const DEFAULT_RATE: u32 = 100;
/// An address may send this many seconds' worth of requests at once.
const BURST: Duration = Duration::from_secs(10);
/// One subscriber has a whole network of this size.
const IPV6_PREFIX: u8 = 64;
const MIN_SWEEP: usize = 1024;

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from));
    network.ok_or("write it as 10.0.0.1, or as a network such as 10.0.0.0/8")
}

#[derive(Args)]
#[command(next_help_heading = "Limits by client address (the defaults leave out loopback and private addresses)")]
pub(super) struct ClientOptions {
    /// Take the client's address from the X-Forwarded-For of this proxy, or of those in this network
    #[arg(long, env = "DREADTABLE_TRUSTED_PROXY", value_name = "ADDR", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Connections from one address [default: 2000]
    #[arg(long, env = "DREADTABLE_ADDRESS_CONNECTIONS", value_name = "N")]
    address_connections: Option<NonZeroU32>,
    /// Requests a second with no seat from one address, and ten times as many at once [default: 100]
    #[arg(long, env = "DREADTABLE_ADDRESS_RATE", value_name = "N")]
    address_rate: Option<NonZeroU32>,
}

/// The other end of a request's connection, which may be a proxy.
#[derive(Clone, Copy)]
pub(super) struct PeerAddress(pub IpAddr);

pub(super) struct Clients {
    proxies: Vec<IpNet>,
    connections: Option<NonZeroU32>,
    rate: Option<NonZeroU32>,
    usage: Mutex<Usages>,
}

#[derive(Default)]
struct Usages {
    by_address: HashMap<IpAddr, Usage>,
    sweep_at: usize,
}

struct Usage {
    /// Each connection holds a clone.
    connections: Arc<()>,
    /// When its allowance of requests will be whole again.
    refilled_at: Instant,
}

impl Usages {
    fn of(&mut self, address: IpAddr) -> &mut Usage {
        let now = Instant::now();
        if self.by_address.len() >= self.sweep_at {
            self.by_address.retain(|_, usage| Arc::strong_count(&usage.connections) > 1 || usage.refilled_at > now);
            self.sweep_at = 2 * self.by_address.len() + MIN_SWEEP;
        }

        let subscriber = match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(_) => IpNet::new_assert(address, IPV6_PREFIX).network(),
        };
        self.by_address.entry(subscriber).or_insert_with(|| Usage { connections: Arc::default(), refilled_at: now })
    }
}

/// The operator's limit holds for everyone. The usual one spares the addresses where an unnamed proxy or another of our
/// services would be.
fn limit_for(address: IpAddr, given: Option<NonZeroU32>, usual: u32) -> Option<u32> {
    let is_private = match address {
        // 100.64.0.0/10 is what clusters and private tunnels use.
        IpAddr::V4(it) => it.is_private() || it.is_link_local() || matches!(it.octets(), [100, 64..128, ..]),
        IpAddr::V6(it) => it.is_unique_local() || it.is_unicast_link_local(),
    };
    given.map(NonZeroU32::get).or((!is_private && !address.is_loopback()).then_some(usual))
}

impl Clients {
    pub(super) fn new(options: &ClientOptions) -> Self {
        Self {
            proxies: options.trusted_proxy.clone(),
            connections: options.address_connections,
            rate: options.address_rate,
            usage: Mutex::default(),
        }
    }

    fn usage(&self) -> MutexGuard<'_, Usages> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|network| network.contains(&address))
    }

    /// Counts a new connection until the result is dropped. A proxy's are counted by request, for its clients.
    pub(super) fn accept(&self, peer: IpAddr) -> Result<Option<Arc<()>>> {
        if self.is_proxy(peer) { Ok(None) } else { self.count_connection(peer) }
    }

    fn count_connection(&self, address: IpAddr) -> Result<Option<Arc<()>>> {
        let Some(limit) = limit_for(address, self.connections, DEFAULT_CONNECTIONS) else { return Ok(None) };
        let mut usage = self.usage();
        let connections = &usage.of(address).connections;
        if Arc::strong_count(connections) > limit as usize {
            refuse!(ResourceExhausted, "TOO_MANY_CONNECTIONS");
        }
        Ok(Some(connections.clone()))
    }

    fn count_seatless_request(&self, address: IpAddr) -> Result<()> {
        let Some(rate) = limit_for(address, self.rate, DEFAULT_RATE) else { return Ok(()) };
        let now = Instant::now();
        let mut usage = self.usage();
        let refilled_at = &mut usage.of(address).refilled_at;
        let later = now.max(*refilled_at) + Duration::from_secs(1) / rate;
        if later - now > BURST {
            refuse!(ResourceExhausted, "RATE_LIMITED.address", limit = rate);
        }
        *refilled_at = later;
        Ok(())
    }

    /// Each proxy adds the address that it was called from. Only what named proxies have added is believed.
    fn client_behind(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(',')).map(str::trim);
        let parse = |hop: &str| hop.parse().ok().or_else(|| hop.parse::<SocketAddr>().ok().map(|it| it.ip()));

        let mut client = peer;
        while self.is_proxy(client)
            && let Some(hop) = hops.next().and_then(parse)
        {
            client = hop.to_canonical();
        }
        client
    }
}

/// Gives a request its [`Client`]. One that shares its connection with others counts as a connection itself.
pub(super) async fn identify(State(clients): State<Arc<Clients>>, mut request: Request, next: Next) -> Response {
    let Some(&PeerAddress(peer)) = request.extensions().get() else { return next.run(request).await };
    let address = clients.client_behind(peer, request.headers());
    let is_shared = address != peer || request.version() == Version::HTTP_2;
    let share = match is_shared.then(|| clients.accept(address)).transpose() {
        Ok(share) => share,
        Err(refusal) => return (StatusCode::TOO_MANY_REQUESTS, format!("{refusal}\n")).into_response(),
    };

    // A socket keeps its client, and with it the share.
    let client = Client::new(move || {
        let _ = &share;
        clients.count_seatless_request(address)
    });
    request.extensions_mut().insert(client.clone());
    let response = next.run(request).await;
    drop(client);
    response
}
