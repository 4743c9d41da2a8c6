//! `serve`: one port, and a clean stop.

mod backups;
mod clients;
mod grpc_gate;
mod health;
mod limits;
mod options;
mod port;
mod telemetry;
mod tls;
mod upstream;
mod wiring;

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use axum::Router;
use clients::Clients;
use dreadtable_bridge::Site;
use options::Service;
pub(crate) use options::{DEFAULT_ADDRESS, Options};
use port::Port;
use telemetry::{LogFormat, Telemetry};
pub(crate) use tls::cryptography;
use tokio::{net::TcpListener, task::JoinHandle};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use wiring::Server;

use crate::{
    failure::{Failure, Result},
    output::print_line,
    store::RunningServer,
};

const OPS_CONNECTIONS: usize = 64;

async fn bind(flag: &str, address: &str) -> Result<(TcpListener, SocketAddr)> {
    let found = tokio::net::lookup_host(address).await.ok().and_then(|mut found| found.next());
    let found = found.ok_or_else(|| {
        Failure::BadInput(format!("{flag} takes an address such as {DEFAULT_ADDRESS}, not {address}."))
    })?;
    let listening = TcpListener::bind(found).await.and_then(|listener| Ok((listener.local_addr()?, listener)));
    let (address, listener) = listening
        .map_err(|cause| Failure::Failed(format!("Cannot listen on {found}: {cause}. Choose another with {flag}.")))?;
    Ok((listener, address))
}

pub(crate) async fn run(options: Options) -> Result<()> {
    let telemetry = Telemetry::start(&options.telemetry, options.name())?;
    let tls = options.tls.acceptor(options.service)?;
    let (listener, address) = bind("--listen", options.listen()).await?;
    let scheme = if tls.is_some() { "https" } else { "http" };

    let site = site_of(&options, scheme, address);
    let server = wiring::wire(&options, site.clone()).await?;
    let signal = stop_signal().map_err(|cause| Failure::Failed(cause.to_string()))?;

    if let Some((folder, tables)) = options.store.embedded_folder()?.zip(server.tables.clone()) {
        let url = site.public_url.clone().filter(|_| site.has_tls).unwrap_or_else(|| own_url(scheme, address));
        let is_reachable = options.service.is_none();
        RunningServer { url, key: tables.operator_key().to_owned() }.note_in(&folder, is_reachable);
        tokio::spawn(backups::migrate_and_keep(tables, folder, options.backups.clone()));
    }

    let mut port = main_port(&options, server.routes.clone(), tls);
    match &options.ops_listen {
        Some(ops) => {
            let routes = server.readiness.clone().routes().merge(telemetry.routes());
            let ops_port = Port {
                routes,
                tls: None,
                connections: OPS_CONNECTIONS,
                clients: None,
                stop: CancellationToken::new(),
                ..port.clone()
            };
            tokio::spawn(ops_port.serve(bind("--ops-listen", ops).await?.0));
        }
        None => port.routes = port.routes.merge(telemetry.routes()),
    }

    match options.telemetry.log_format {
        LogFormat::Json => tracing::info!(address = format!("{scheme}://{address}"), store = server.store, "listening"),
        LogFormat::Text => print_banner(scheme, address, &site, options.service, &server.store),
    }
    let stop = port.stop.clone();
    let serving = tokio::spawn(port.serve(listener));

    signal.await;
    shut_down(&options, &server, stop, serving).await;
    telemetry.finish().await;
    Ok(())
}

fn site_of(options: &Options, scheme: &str, address: SocketAddr) -> Site {
    let mut site = Site::default();
    site.public_url = options.public_url.clone();
    site.local_url = local_url(scheme, address).filter(|_| !options.in_container);
    site.is_in_container = options.in_container;
    site.origins = options.allow_origin.clone();
    site.has_tls = scheme == "https";
    site.is_loopback = address.ip().is_loopback();
    site
}

fn main_port(options: &Options, routes: Router, tls: Option<TlsAcceptor>) -> Port {
    // A bridge has one stream at the session service for each of its sockets.
    let streams = if options.service == Some(Service::Session) { 100_000 } else { 256 };
    let connections = options.limits.connections.get() as usize;
    let patience = options.limits.patience();
    let clients = Arc::new(Clients::new(&options.clients));
    Port {
        routes: routes.layer(axum::middleware::from_fn_with_state(clients.clone(), clients::identify)),
        tls,
        connections,
        clients: Some(clients),
        streams,
        patience,
        stop: CancellationToken::new(),
    }
}

/// Stops being ready, serves on while others turn away, and then gives the requests under way time to finish.
async fn shut_down(options: &Options, server: &Server, stop: CancellationToken, serving: JoinHandle<()>) {
    server.readiness.stopping.cancel();
    tokio::time::sleep(options.drain).await;

    stop.cancel();
    let finished = async {
        server.close().await;
        serving.await
    };
    if tokio::time::timeout(options.grace, finished).await.is_err() {
        tracing::warn!("some connections were cut at the deadline");
    }
}

/// Where a program on this machine finds the server.
fn own_url(scheme: &str, mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    format!("{scheme}://{address}")
}

/// Where others on the local network find a server that listens on all of its addresses.
fn local_url(scheme: &str, address: SocketAddr) -> Option<String> {
    let interfaces = if_addrs::get_if_addrs().ok().filter(|_| address.ip().is_unspecified())?;
    let own = interfaces.iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    // Home networks are mostly 192.168, while containers and tunnels take the other private ranges.
    let ip = own.map(|it| it.ip()).min_by_key(|ip| !ip.to_string().starts_with("192.168."))?;
    Some(format!("{scheme}://{ip}:{}", address.port()))
}

fn print_banner(scheme: &str, address: SocketAddr, site: &Site, service: Option<Service>, store: &str) {
    print_line(format!("Dreadtable is listening on {scheme}://{address}"));
    if !store.is_empty() {
        print_line(format!("Tables are kept in {store}."));
    }
    if service.is_none() {
        let url = site.public_url.clone().or(site.local_url.clone()).unwrap_or_else(|| own_url(scheme, address));
        print_line(format!("\nOpen {url} in a browser to make a table."));
        if address.ip().is_loopback() && site.public_url.is_none() {
            print_line("Only this machine can reach it. For phones on your network, start it with `serve --open`.");
        }
        print_line(format!("Every command is listed at {url}/api. Ctrl-C stops the server."));
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
