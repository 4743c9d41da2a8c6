//! `/socket.io/`: one frame in each event, and its result in the ack.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    extract::{Request, State},
    http::StatusCode,
    middleware::{self, Next},
    response::Response,
};
use dreadtable_proto::{Code, Refusal, Result, json, v1::AuthFrame, words::Phrase};
use serde_json::{Value, value::RawValue};
use socketioxide::{
    ParserConfig, SendError, SocketError, SocketIo, TransportType,
    adapter::LocalAdapter,
    extract::{AckSender, SocketRef, TryData},
    handler::{self, ConnectHandler, FromMessageParts, MessageHandler},
    socket::Socket,
};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use crate::{
    bridge::Bridge,
    client::Client,
    frames,
    limits::{BUFFER_BYTES, CONTROL_TIMEOUT, MAX_MESSAGE_BYTES},
    meter::Meter,
    request::SMALL_FRAME_BYTES,
    socket_loop::{self, Peer, Received, Transport},
    subscription::Subscription,
};

const EVENT: &str = "module.dreadtable";
/// Socket.IO reads on whether or not we do, so what waits for its turn needs bounds of its own.
const MAX_WAITING: usize = 256;
const MAX_WAITING_BYTES: usize = 2 * MAX_MESSAGE_BYTES;
const MAX_UNSENT: usize = 16;
/// How often a send is tried again, since Socket.IO does not say when a full buffer has room.
const POLL: Duration = Duration::from_millis(5);

pub(crate) fn routes(bridge: Bridge) -> Router {
    let (service, io) = SocketIo::builder()
        .transports([TransportType::Websocket])
        .max_payload(MAX_MESSAGE_BYTES as u64)
        .ws_max_message_size(MAX_MESSAGE_BYTES)
        .ws_max_frame_size(MAX_MESSAGE_BYTES)
        .ws_read_buffer_size(BUFFER_BYTES)
        .connect_timeout(bridge.patience.auth)
        .max_buffer_size(MAX_UNSENT)
        .with_parser(ParserConfig::common().max_incoming_binaries(1))
        .build_svc();
    let metered = middleware::from_fn_with_state(bridge.patience.auth + CONTROL_TIMEOUT, begin_metering);
    let begin =
        async |socket: SocketRef| socket.extensions.remove::<Connected>().into_iter().for_each(Connected::notify);
    let check = async move |socket: SocketRef, TryData(auth): TryData<Box<RawValue>>| {
        // A refused connection gets a message and nothing else, so the reason leads it.
        accept(bridge, socket, auth.ok()).await.map_err(|it| format!("{}: {}", it.reason, it.message))
    };
    io.ns("/", begin.with(check));
    Router::new().route_service("/socket.io/", service).route_layer(metered)
}

async fn begin_metering(State(time_to_authenticate): State<Duration>, request: Request, next: Next) -> Response {
    let meter = request.extensions().get::<Meter>().cloned().unwrap_or_default();
    let response = next.run(request).await;
    if response.status() == StatusCode::SWITCHING_PROTOCOLS {
        meter.begin_socket(time_to_authenticate);
    }
    response
}

/// Lets the socket's loop begin, once the client has been told that it is connected.
#[derive(Clone)]
struct Connected(Arc<Mutex<Option<oneshot::Sender<()>>>>);

impl Connected {
    fn notify(self) {
        self.0.lock().ok().and_then(|mut sender| sender.take()).map(|sender| sender.send(()));
    }
}

/// Without a token, a client can still make a table, or send an `auth` frame later.
async fn accept(bridge: Bridge, socket: SocketRef, auth: Option<Box<RawValue>>) -> Result<()> {
    let head = socket.req_parts();
    let peer = Peer {
        roll_format: bridge.admit(head).await?,
        client: Client::of(&head.extensions),
        meter: head.extensions.get().cloned().unwrap_or_default(),
    };
    let subscription = match take_seat(&bridge, auth.as_deref()).await {
        Ok(Some(subscription)) => {
            peer.meter.note_seat();
            Some(subscription)
        }
        seatless => peer.client.count_seatless_request().and(seatless)?,
    };

    let (sender, inbox) = mpsc::channel(MAX_WAITING);
    let (connected, is_connected) = oneshot::channel();
    let flooded = Arc::new(Notify::new());
    let gone = Arc::new(Notify::new());
    // The handler is set before the client is told that it is connected, or its first event could be lost.
    socket.on(EVENT, Inbox { sender, room: Arc::new(Semaphore::new(MAX_WAITING_BYTES)), flooded: flooded.clone() });
    let leaves = gone.clone();
    socket.on_disconnect(async move || leaves.notify_one());
    socket.extensions.insert(Connected(Arc::new(Mutex::new(Some(connected)))));
    tokio::spawn(async move {
        if tokio::time::timeout(CONTROL_TIMEOUT, is_connected).await.is_ok() {
            socket_loop::serve(&bridge, Events { socket, inbox, flooded, gone }, peer, subscription).await;
        }
    });
    Ok(())
}

/// `None` for a client that gives no token.
async fn take_seat(bridge: &Bridge, auth: Option<&RawValue>) -> Result<Option<Subscription>> {
    let auth = auth.map_or("null", RawValue::get);
    if auth.len() > SMALL_FRAME_BYTES {
        return Err(frames::malformed(Phrase("frame-auth-too-large")));
    }
    let AuthFrame { token, cursor } = json::read(&serde_json::from_str::<Value>(auth).map_err(frames::malformed)?)?;
    if token.is_empty() {
        return Ok(None);
    }
    Ok(Some(Subscription::start(bridge.commits.clone(), Some(&token), cursor).await?.with_auth_result()))
}

struct Ack(Arc<Socket>, Option<i64>);

impl Ack {
    /// A client that asks for no ack gets its result as an event.
    fn send(&self, frame: &RawValue) -> Result<(), SendError> {
        let Self(socket, id @ Some(_)) = self else { return self.0.emit(EVENT, frame) };
        let Ok(ack) = AckSender::from_message_parts(socket, &mut handler::Value::Str("".into(), None), id);
        ack.send(frame)
    }
}

type QueuedFrame = (Result<String>, Ack, OwnedSemaphorePermit);

/// A handler of our own, since the usual ones run as tasks, in any order.
struct Inbox {
    sender: mpsc::Sender<QueuedFrame>,
    room: Arc<Semaphore>,
    flooded: Arc<Notify>,
}

impl MessageHandler<LocalAdapter, ()> for Inbox {
    fn call(&self, socket: Arc<Socket>, event: handler::Value, id: Option<i64>) {
        let frame = frame_in(&event);
        let ack = Ack(socket, id);
        let room = self.room.clone().try_acquire_many_owned(frame.as_ref().map_or(0, String::len) as u32);
        if let (Ok(room), Ok(place)) = (room, self.sender.try_reserve()) {
            return place.send((frame, ack, room));
        }

        let told =
            RawValue::from_string(frames::error(&frames::too_many()).text).is_ok_and(|frame| ack.send(&frame).is_ok());
        // A client that cannot even be told would wait for its ack for ever.
        if !told {
            self.flooded.notify_one();
        }
    }
}

/// The event's one argument: a frame, or its text.
fn frame_in(event: &handler::Value) -> Result<String> {
    let text = match event {
        handler::Value::Str(text, attached) if attached.as_ref().is_none_or(|it| it.is_empty()) => text,
        _ => return Err(frames::not_text()),
    };
    let (_, frame): (&RawValue, &RawValue) = serde_json::from_str(text).map_err(frames::malformed)?;
    Ok(serde_json::from_str(frame.get()).unwrap_or_else(|_| frame.get().to_owned()))
}

struct Events {
    socket: SocketRef,
    inbox: mpsc::Receiver<QueuedFrame>,
    flooded: Arc<Notify>,
    gone: Arc<Notify>,
}

impl Transport for Events {
    type Reply = Ack;

    async fn receive(&mut self) -> Received<Ack> {
        tokio::select! {
            biased;
            () = self.flooded.notified() => Received::Fault(frames::too_many()),
            () = self.gone.notified() => Received::Gone,
            Some((frame, ack, _)) = self.inbox.recv() => Received::Frame(frame, ack),
        }
    }

    async fn send(&mut self, frames: Vec<(String, Option<Ack>)>) -> Option<()> {
        for (frame, ack) in frames {
            let frame = RawValue::from_string(frame).ok()?;
            loop {
                match ack.as_ref().map_or_else(|| self.socket.emit(EVENT, &frame), |ack| ack.send(&frame)) {
                    Err(SendError::Socket(SocketError::InternalChannelFull)) => tokio::time::sleep(POLL).await,
                    sent => break sent.ok()?,
                }
            }
        }
        Some(())
    }

    /// A Socket.IO client does not reconnect after being disconnected. So when the server stops, it just loses its transport.
    async fn close(&mut self, why: Option<&Refusal>) {
        if why.is_some_and(|why| why.code == Code::Unavailable && why.reason == "SHUTTING_DOWN") {
            return tokio::time::sleep(20 * POLL).await;
        }
        // One that never reads again fails its heartbeat, which ends this too.
        while self.socket.connected() && self.socket.clone().disconnect().is_err() {
            tokio::time::sleep(20 * POLL).await;
        }
    }
}
