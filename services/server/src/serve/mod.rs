//! `serve`: one port, and a clean stop.

mod addresses;
mod backups;
mod clients;
pub(crate) mod desktop;
mod grpc_gate;
mod guests;
mod health;
mod limits;
mod options;
mod port;
mod telemetry;
mod tls;
mod upstream;
mod wiring;

use std::{net::SocketAddr, sync::Arc};

use addresses::{bind, local_url, own_url};
use axum::Router;
use clients::Clients;
use dreadtable_bridge::{GuestAccess, Site};
use guests::Guests;
use options::Service;
pub(crate) use options::{DEFAULT_ADDRESS, Options};
use port::Port;
use telemetry::{LogFormat, Telemetry};
pub(crate) use tls::cryptography;
use tokio::{sync::watch, task::JoinHandle};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use wiring::Server;

use crate::{
    failure::{Failure, Result},
    output::print_line,
    store::RunningServer,
};

const OPS_CONNECTIONS: usize = 64;

/// `on_listening` is given the address of the table page for this machine.
pub(crate) async fn serve(options: Options, on_listening: impl FnOnce(&str)) -> Result<()> {
    let telemetry = Telemetry::start(&options.telemetry, options.name())?;
    let tls = options.tls.acceptors(options.service)?;
    let (listener, address) = bind("--listen", options.listen()).await?;
    let scheme = if tls.is_some() { "https" } else { "http" };

    let mut site = site_of(&options, scheme, address);
    let guest_access = may_have_guests(&options, &site).then(|| watch::Sender::new(GuestAccess::default()));
    site.guests = guest_access.as_ref().map(watch::Sender::subscribe);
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

    let mut guests = None;
    if let Some((access, tables)) = guest_access.zip(server.tables.clone()) {
        let guests = guests.insert(Arc::new(Guests {
            access,
            marker: options.store.embedded_folder()?.map(|folder| folder.join(guests::MARKER)),
            tables,
            origins: site.origins.clone(),
            port: port.clone(),
            port_number: address.port(),
            listener: Default::default(),
        }));
        port.routes = port.routes.merge(guests.start().await);
    }

    match options.telemetry.log_format {
        LogFormat::Json => tracing::info!(address = format!("{scheme}://{address}"), store = server.store, "listening"),
        LogFormat::Text => print_banner(scheme, address, &site, options.service, &server.store),
    }
    let stop = port.stop.clone();
    let serving = tokio::spawn(port.serve(listener));
    on_listening(&own_url(scheme, address));

    signal.await;
    shut_down(&options, (&server, guests), stop, serving).await;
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

/// Only a server as a GM starts it at home. Whoever has set any of these has chosen how it is reached.
fn may_have_guests(options: &Options, site: &Site) -> bool {
    let is_set_up = site.has_tls || site.is_in_container || site.public_url.is_some() || options.admin_key.is_some();
    site.is_loopback && options.service.is_none() && !is_set_up
}

fn main_port(options: &Options, routes: Router, tls: Option<watch::Receiver<TlsAcceptor>>) -> Port {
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
async fn shut_down(
    options: &Options,
    (server, guests): (&Server, Option<Arc<Guests>>),
    stop: CancellationToken,
    serving: JoinHandle<()>,
) {
    server.readiness.stopping.cancel();
    tokio::time::sleep(options.drain).await;

    stop.cancel();
    let finished = async {
        if let Some(guests) = guests {
            guests.close().await;
        }
        server.close().await;
        serving.await
    };
    if tokio::time::timeout(options.grace, finished).await.is_err() {
        tracing::warn!("some connections were cut at the deadline");
    }
}

fn print_banner(scheme: &str, address: SocketAddr, site: &Site, service: Option<Service>, store: &str) {
    print_line(format!("Dreadtable is listening on {scheme}://{address}"));
    if !store.is_empty() {
        print_line(format!("Tables are kept in {store}."));
    }
    if service.is_none() {
        let url = site.public_url.clone().or(site.local_url.clone()).unwrap_or_else(|| own_url(scheme, address));
        print_line(format!("\nOpen {url} in a browser to make a table."));
        match site.guests.as_ref().map(|guests| guests.borrow().url.clone()) {
            Some(Some(url)) => {
                print_line(format!("Phones on your network can join at {url}, with a link from the GM."))
            }
            Some(None) => print_line("Only this computer can reach it, until you let phones join on the page."),
            None => {}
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
