//! `/ws`: one frame in each text message.

use std::time::Duration;

use axum::{
    body::Body,
    extract::{Request, State},
    http::{Method, StatusCode},
    response::{IntoResponse, Response},
};
use dreadtable_proto::{Code, Refusal, words::Phrase};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use prost::bytes::Bytes;
use tokio::{
    io::AsyncWriteExt,
    time::{Instant, Interval, MissedTickBehavior, interval_at, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        handshake::server::create_response_with_body,
        protocol::{
            CloseFrame, Role, WebSocketConfig,
            frame::{
                FrameHeader,
                coding::{CloseCode, Data, OpCode},
            },
        },
    },
};

use crate::{
    bridge::Bridge,
    client::Client,
    frames,
    limits::{BUFFER_BYTES, CONTROL_TIMEOUT, MAX_MESSAGE_BYTES},
    meter::{Meter, Metered},
    socket_loop::{self, Peer, Received, Transport},
};

const PING: Duration = Duration::from_secs(30);
const MAX_UNANSWERED_PINGS: u32 = 3;

fn handshake(request: &Request) -> Option<Response> {
    // Over HTTP/2 there is no key to answer.
    let protocol = request.extensions().get::<hyper::ext::Protocol>().filter(|_| request.method() == Method::CONNECT);
    match protocol {
        Some(protocol) => (protocol.as_str() == "websocket").then(Response::default),
        None => create_response_with_body(request, Body::empty).ok(),
    }
}

/// A browser cannot read why an upgrade was refused, so a refusal comes as the first frame.
pub(crate) async fn upgrade(State(bridge): State<Bridge>, mut request: Request) -> Response {
    let Some(response) = handshake(&request) else {
        return (StatusCode::BAD_REQUEST, "This address takes a websocket. Plain requests go to POST /api.\n")
            .into_response();
    };
    let upgrade = hyper::upgrade::on(&mut request);
    let (head, _) = request.into_parts();
    let admitted = bridge.admit(&head).await;
    let client = Client::of(&head.extensions);
    tokio::spawn(async move {
        let Ok(connection) = upgrade.await else { return };
        // A meter of its own, since several sockets may share an HTTP/2 connection.
        let meter = Meter::default();
        meter.begin_socket(bridge.patience.auth + CONTROL_TIMEOUT);
        let connection = meter.wrap(TokioIo::new(connection), bridge.patience);

        let limit = Some(MAX_MESSAGE_BYTES);
        let config =
            WebSocketConfig::default().read_buffer_size(BUFFER_BYTES).max_message_size(limit).max_frame_size(limit);
        let socket = WebSocketStream::from_raw_socket(connection, Role::Server, Some(config)).await;
        let mut transport = Socket {
            socket,
            unsent: Bytes::new(),
            pings: interval_at(Instant::now() + PING, PING),
            unanswered: 0,
            fault: CloseCode::Policy,
        };
        transport.pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        match admitted {
            Ok(roll_format) => socket_loop::serve(&bridge, transport, Peer { roll_format, client, meter }, None).await,
            Err(refusal) => Box::pin(socket_loop::close(&mut transport, Some(refusal))).await,
        }
    });
    response
}

struct Socket {
    socket: WebSocketStream<Metered<TokioIo<Upgraded>>>,
    /// Text goes past tungstenite, whose buffer would stay as large as a snapshot for as long as the socket is open.
    unsent: Bytes,
    pings: Interval,
    unanswered: u32,
    /// The close code for a fault of the client's.
    fault: CloseCode,
}

impl Socket {
    /// Ends whatever message is half written, be it ours or tungstenite's.
    async fn flush(&mut self) -> Option<()> {
        self.socket.get_mut().write_all_buf(&mut self.unsent).await.ok()?;
        self.unsent = Bytes::new();
        self.socket.flush().await.ok()
    }

    async fn control(&mut self, message: Message) -> bool {
        let send = async { self.flush().await.is_some() && self.socket.send(message).await.is_ok() };
        timeout(CONTROL_TIMEOUT, send).await == Ok(true)
    }
}

impl Transport for Socket {
    type Reply = ();

    async fn receive(&mut self) -> Received<()> {
        loop {
            let message = tokio::select! {
                biased;
                message = self.socket.next() => message,
                _ = self.pings.tick() => {
                    self.unanswered += 1;
                    if self.unanswered > MAX_UNANSWERED_PINGS || !self.control(Message::Ping(Default::default())).await {
                        return Received::Gone;
                    }
                    continue;
                }
            };
            self.unanswered = 0;
            return match message {
                Some(Ok(Message::Text(text))) => Received::Frame(Ok(text.to_string()), ()),
                Some(Ok(Message::Binary(_))) => Received::Frame(Err(frames::not_text()), ()),
                Some(Ok(Message::Close(_))) => {
                    // No text may follow the answer to it.
                    timeout(CONTROL_TIMEOUT, self.flush()).await.ok();
                    Received::Gone
                }
                Some(Ok(_)) => continue,
                Some(Err(Error::Capacity(_))) => Received::Fault(frames::too_large()),
                Some(Err(Error::Utf8(_))) => {
                    self.fault = CloseCode::Invalid;
                    Received::Fault(frames::malformed(Phrase("frame-is-no-utf-8")))
                }
                Some(Err(cause @ Error::Protocol(_))) => {
                    self.fault = CloseCode::Protocol;
                    Received::Fault(frames::malformed(cause))
                }
                Some(Err(cause)) => Received::Fault(frames::malformed(cause)),
                None => Received::Gone,
            };
        }
    }

    async fn send(&mut self, frames: Vec<(String, Option<()>)>) -> Option<()> {
        self.flush().await?;
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        let mut bytes =
            Vec::with_capacity(frames.iter().map(|(text, _)| header.len(text.len() as u64) + text.len()).sum());
        for (text, _) in frames {
            header.format(text.len() as u64, &mut bytes).ok()?;
            bytes.extend_from_slice(text.as_bytes());
        }
        self.unsent = bytes.into();
        self.flush().await
    }

    async fn close(&mut self, why: Option<&Refusal>) {
        let Some(why) = why else { return };
        let code = match why.code {
            Code::Unavailable | Code::Aborted => CloseCode::Restart,
            Code::ResourceExhausted => CloseCode::Size,
            _ => self.fault,
        };
        if self.control(Message::Close(Some(CloseFrame { code, reason: why.reason.as_str().into() }))).await {
            // Closing with its frames unread would reset the connection, and the client could lose the reason.
            timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = self.socket.next().await {} }).await.ok();
        }
    }
}
