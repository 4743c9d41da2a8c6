//! Accepts connections up to a limit, and closes those that send no request in time.

use std::{
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{
    Router,
    http::{Request, header},
};
use dreadtable_bridge::{Meter, Patience};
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
    sync::{Semaphore, watch},
    time::{sleep, timeout},
};
use tokio_rustls::TlsAcceptor;
use tokio_util::{io::InspectReader, sync::CancellationToken, task::TaskTracker};

use super::clients::{Clients, PeerAddress};

const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length: 37\r\n\r\nThe server has too many connections.\n";
const ADDRESS_FULL: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\ncontent-length: 39\r\n\r\nYour address has too many connections.\n";
/// For the head of an HTTP/1 request.
const MAX_HEAD_BYTES: usize = 64 << 10;
const BACKOFF: Duration = Duration::from_millis(100);
const PING: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub(super) struct Port {
    pub routes: Router,
    pub tls: Option<watch::Receiver<TlsAcceptor>>,
    pub connections: usize,
    /// `None` for a port that is not limited by address.
    pub clients: Option<Arc<Clients>>,
    /// On one HTTP/2 connection.
    pub streams: u32,
    /// The time to authenticate is also that for the handshake, and for a request's head.
    pub patience: Patience,
    pub stop: CancellationToken,
}

impl Port {
    /// Returns once it has been stopped, and the requests under way are answered.
    pub(super) async fn serve(self, listener: TcpListener) {
        let room = Arc::new(Semaphore::new(self.connections));
        let tasks = TaskTracker::new();
        while let Some(accepted) = self.stop.run_until_cancelled(listener.accept()).await {
            let Ok((socket, peer)) = accepted.inspect_err(|cause| tracing::warn!(%cause, "a connection was lost"))
            else {
                sleep(BACKOFF).await;
                continue;
            };
            let peer = peer.ip().to_canonical();
            let Ok(permit) = room.clone().try_acquire_owned() else {
                reject(socket, FULL).await;
                continue;
            };
            let Ok(share) = self.clients.as_ref().map(|clients| clients.accept(peer)).transpose() else {
                reject(socket, ADDRESS_FULL).await;
                continue;
            };

            // Without this, a reply of two frames waits 40 ms for an acknowledgement.
            socket.set_nodelay(true).ok();
            // These go with the socket, which outlives its request when it becomes a websocket.
            let held = (permit, share, Tally::new(metrics::gauge!("dreadtable_connections")));
            tasks.spawn(self.clone().handshake(InspectReader::new(socket, move |_: &[u8]| _ = &held), peer));
        }
        drop(listener);
        tasks.close();
        tasks.wait().await;
    }

    async fn handshake(self, socket: InspectReader<TcpStream, impl FnMut(&[u8]) + Send + 'static>, peer: IpAddr) {
        let Some(tls) = &self.tls else { return Box::pin(self.serve_http(socket, peer)).await };
        let tls = tls.borrow().clone();
        match timeout(self.patience.auth, Box::pin(tls.accept(socket))).await {
            Ok(Ok(socket)) => Box::pin(self.serve_http(socket, peer)).await,
            Ok(Err(cause)) => tracing::debug!(%cause, "a TLS handshake failed"),
            Err(_) => {}
        }
    }

    async fn serve_http(&self, socket: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, peer: IpAddr) {
        let routes = TowerToHyperService::new(self.routes.clone());
        let has_sent_request = AtomicBool::new(false);
        let meter = Meter::default();
        let socket = meter.wrap(socket, self.patience);
        let service = service_fn(|mut request| {
            has_sent_request.store(true, Relaxed);
            copy_host_to_header(&mut request);
            request.extensions_mut().insert(PeerAddress(peer));
            request.extensions_mut().insert(meter.clone());
            routes.call(request)
        });

        let mut builder = Builder::new(TokioExecutor::new());
        builder.http1().timer(TokioTimer::new()).header_read_timeout(self.patience.auth).max_buf_size(MAX_HEAD_BYTES);
        builder.http2().timer(TokioTimer::new()).keep_alive_interval(PING).max_concurrent_streams(self.streams);
        // A bridge ends a stream for each socket that closes, and thousands may close at once.
        builder.http2().enable_connect_protocol().max_pending_accept_reset_streams(self.streams as usize);
        let mut connection = std::pin::pin!(builder.serve_connection_with_upgrades(TokioIo::new(socket), service));

        let is_silent = async {
            sleep(self.patience.auth).await;
            (!has_sent_request.load(Relaxed)).then_some(())
        };
        tokio::select! {
            _ = connection.as_mut() => {}
            Some(()) = is_silent => {}
            () = self.stop.cancelled() => {
                connection.as_mut().graceful_shutdown();
                connection.await.ok();
            }
        }
    }
}

async fn reject(mut socket: TcpStream, answer: &[u8]) {
    metrics::counter!("dreadtable_connections_refused_total").increment(1);
    timeout(BACKOFF, socket.write_all(answer)).await.ok();
}

/// HTTP/2 has the host in the request's address, and the routes look for it in a header.
fn copy_host_to_header<Body>(request: &mut Request<Body>) {
    if let Some(Ok(host)) = request.uri().authority().map(|authority| authority.as_str().parse()) {
        request.headers_mut().entry(header::HOST).or_insert(host);
    }
}
