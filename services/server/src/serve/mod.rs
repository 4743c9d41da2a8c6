//! `serve`: one port, and a clean stop.

mod health;
mod options;
mod wiring;

use std::{io::IsTerminal, net::SocketAddr, time::Duration};

use axum::serve::ListenerExt;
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

    let address = tokio::net::lookup_host(&options.listen).await.ok().and_then(|mut found| found.next());
    let address = address.ok_or_else(|| {
        Failure::BadInput(format!("--listen takes an address such as {DEFAULT_ADDRESS}, not {}.", options.listen))
    })?;
    let server = wiring::wire(&options, !address.ip().is_loopback()).await?;
    let cannot_listen =
        |cause| Failure::Failed(format!("Cannot listen on {address}: {cause}. Choose another with --listen."));
    let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
    let signal = stop_signal().map_err(cannot_listen)?;
    greet(listener.local_addr().map_err(cannot_listen)?, options.service, &server.store);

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

fn greet(address: SocketAddr, service: Option<Service>, store: &str) {
    say(format!("Dreadtable is listening on http://{address}"));
    if !store.is_empty() {
        say(format!("Tables are kept in {store}."));
    }
    if service.is_none() {
        let url = if address.to_string() == DEFAULT_ADDRESS { String::new() } else { format!(" --url {address}") };
        say(format!(
            "\nMake a table, then roll with the token that it prints (from a checkout, dreadtable is `cargo run -q --`):\n\n  \
             dreadtable call{url} --text table.create '{{\"name\":\"Lindfield\",\"game\":\"phase-six\"}}'\n  \
             dreadtable call{url} --text --token TOKEN roll.formula '{{\"formula\":\"2d6+1\"}}'\n\n\
             Every command is listed at http://{address}/api. Ctrl-C stops the server."
        ));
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
