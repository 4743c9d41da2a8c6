//! Taking connections: so many and no more, and each only if it soon has something to say.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::Router;
use dreadtable_proto::Tally;
use hyper::service::{Service, service_fn};
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::conn::auto::Builder,
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{sleep, timeout},
};
use tokio_rustls::TlsAcceptor;
use tokio_util::{io::InspectReader, sync::CancellationToken, task::TaskTracker};

const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length: 37\r\n\r\nThe server has too many connections.\n";
const BACKOFF: Duration = Duration::from_millis(100);
const PING: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub(super) struct Port {
    pub routes: Router,
    pub tls: Option<TlsAcceptor>,
    pub connections: usize,
    /// On one HTTP/2 connection.
    pub streams: u32,
    /// For the handshake, and for a request's head.
    pub patience: Duration,
    pub stop: CancellationToken,
}

impl Port {
    /// Returns once it has been stopped, and the requests under way are answered.
    pub(super) async fn serve(self, listener: TcpListener) {
        let (room, tasks) = (Arc::new(Semaphore::new(self.connections)), TaskTracker::new());
        while let Some(accepted) = self.stop.run_until_cancelled(listener.accept()).await {
            let Ok((mut socket, _)) = accepted.inspect_err(|cause| tracing::warn!(%cause, "a connection was lost"))
            else {
                sleep(BACKOFF).await;
                continue;
            };
            let Ok(place) = room.clone().try_acquire_owned() else {
                metrics::counter!("dreadtable_connections_refused_total").increment(1);
                timeout(BACKOFF, socket.write_all(FULL)).await.ok();
                continue;
            };
            // Without this, a reply of two frames waits 40 ms for an acknowledgement.
            socket.set_nodelay(true).ok();
            // The place goes with the socket, which outlives its request when it becomes a websocket.
            let place = (place, Tally::new(metrics::gauge!("dreadtable_connections")));
            tasks.spawn(self.clone().greet(InspectReader::new(socket, move |_: &[u8]| _ = &place)));
        }
        drop(listener);
        tasks.close();
        tasks.wait().await;
    }

    async fn greet(self, socket: InspectReader<TcpStream, impl FnMut(&[u8]) + Send + 'static>) {
        let Some(tls) = &self.tls else { return Box::pin(self.converse(socket)).await };
        match timeout(self.patience, Box::pin(tls.accept(socket))).await {
            Ok(Ok(socket)) => Box::pin(self.converse(socket)).await,
            Ok(Err(cause)) => tracing::debug!(%cause, "a TLS handshake failed"),
            Err(_) => {}
        }
    }

    async fn converse(&self, socket: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        let (routes, has_asked) = (TowerToHyperService::new(self.routes.clone()), AtomicBool::new(false));
        let service = service_fn(|request| {
            has_asked.store(true, Relaxed);
            routes.call(request)
        });
        let mut builder = Builder::new(TokioExecutor::new());
        builder.http1().timer(TokioTimer::new()).header_read_timeout(self.patience);
        builder.http2().timer(TokioTimer::new()).keep_alive_interval(PING).max_concurrent_streams(self.streams);
        // A bridge ends a stream for each socket that closes, and thousands may close at once.
        builder.http2().enable_connect_protocol().max_pending_accept_reset_streams(self.streams as usize);
        let mut connection = std::pin::pin!(builder.serve_connection_with_upgrades(TokioIo::new(socket), service));
        let is_mute = async {
            sleep(self.patience).await;
            (!has_asked.load(Relaxed)).then_some(())
        };
        tokio::select! {
            _ = connection.as_mut() => {}
            Some(()) = is_mute => {}
            () = self.stop.cancelled() => {
                connection.as_mut().graceful_shutdown();
                connection.await.ok();
            }
        }
    }
}
