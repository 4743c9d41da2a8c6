//! `serve`: one port, and a clean stop.

mod health;
mod options;
mod wiring;

use std::{io::IsTerminal, net::SocketAddr, time::Duration};

use axum::serve::ListenerExt;
use dreadtable_bridge::Site;
pub(crate) use options::Options;
use options::Service;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use crate::{
    failure::{Failure, Result},
    say,
};

pub(crate) const DEFAULT_ADDRESS: &str = "127.0.0.1:8666";
/// How long the requests under way get to finish.
const GRACE: Duration = Duration::from_secs(10);

pub(crate) async fn run(options: Options) -> Result<()> {
    let filter = EnvFilter::try_new(&options.log).map_err(|cause| Failure::BadInput(format!("--log: {cause}")))?;
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    log.with_ansi(std::io::stderr().is_terminal()).init();

    let address = tokio::net::lookup_host(options.listen()).await.ok().and_then(|mut found| found.next());
    let address = address.ok_or_else(|| {
        Failure::BadInput(format!("--listen takes an address such as {DEFAULT_ADDRESS}, not {}.", options.listen()))
    })?;

    let cannot_listen =
        |cause| Failure::Failed(format!("Cannot listen on {address}: {cause}. Choose another with --listen."));
    let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let mut site = Site::default();
    (site.public_url, site.local_url) = (options.public_url.clone(), local_url(address));
    site.origins.clone_from(&options.allow_origin);
    let server = wiring::wire(&options, !address.ip().is_loopback(), site.clone()).await?;
    let signal = stop_signal().map_err(cannot_listen)?;
    greet(address, &site, options.service, &server.store);

    // Without this, a reply of two frames waits 40 ms for an acknowledgement.
    let listener = listener.tap_io(|socket| _ = socket.set_nodelay(true));
    let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
    let serving = axum::serve(listener, server.routes.clone()).with_graceful_shutdown(async { _ = stopped.await });
    let serving = tokio::spawn(serving.into_future());
    signal.await;
    drop(stop);
    let finished = async {
        server.close().await;
        serving.await
    };
    tokio::time::timeout(GRACE, finished).await.ok();
    Ok(())
}

/// Where others on the local network find a server that listens on all of its addresses.
fn local_url(address: SocketAddr) -> Option<String> {
    let interfaces = if_addrs::get_if_addrs().ok().filter(|_| address.ip().is_unspecified())?;
    let own = interfaces.iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    // Home networks are mostly 192.168, while containers and tunnels take the other private ranges.
    let ip = own.map(|it| it.ip()).min_by_key(|ip| !ip.to_string().starts_with("192.168."))?;
    Some(format!("http://{ip}:{}", address.port()))
}

fn greet(address: SocketAddr, site: &Site, service: Option<Service>, store: &str) {
    say(format!("Dreadtable is listening on http://{address}"));
    if !store.is_empty() {
        say(format!("Tables are kept in {store}."));
    }
    if service.is_none() {
        let url = site.public_url.clone().or(site.local_url.clone()).unwrap_or(format!("http://{address}"));
        say(format!("\nOpen {url} in a browser to make a table."));
        if address.ip().is_loopback() && site.public_url.is_none() {
            say("Only this machine can reach it. For phones on your network, run `cargo run -- serve --open`.");
        }
        say(format!("Every command is listed at {url}/api. Ctrl-C stops the server."));
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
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
