//! `/ws`: one frame in each text message.

use std::time::Duration;

use axum::{
    extract::{
        State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    },
    http::{HeaderMap, Uri},
    response::Response,
};
use dreadtable_proto::{Code, Refusal};
use futures_util::SinkExt;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};

use crate::{
    Bridge,
    conversation::{self, BRIEF, BUFFER_BYTES, Heard, MAX_MESSAGE_BYTES, Wire},
    frames,
};

const PING: Duration = Duration::from_secs(30);
const MAX_UNANSWERED_PINGS: u32 = 3;

/// A browser cannot read why an upgrade was refused, so a refusal comes as the first frame.
pub(crate) async fn upgrade(
    State(bridge): State<Bridge>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let admitted = bridge.admit(&uri, &headers);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.read_buffer_size(BUFFER_BYTES).write_buffer_size(4 * BUFFER_BYTES).on_upgrade(|socket| async move {
        let mut wire = Socket { socket, pings: interval_at(Instant::now() + PING, PING), unanswered: 0 };
        wire.pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        match admitted {
            Ok(dialect) => conversation::hold(&bridge, wire, dialect, None).await,
            Err(refusal) => conversation::end(&mut wire, Some(refusal)).await,
        }
    })
}

struct Socket {
    socket: WebSocket,
    pings: Interval,
    unanswered: u32,
}

impl Socket {
    async fn control(&mut self, message: Message) -> bool {
        timeout(BRIEF, self.socket.send(message)).await.is_ok_and(|sent| sent.is_ok())
    }
}

impl Wire for Socket {
    type Reply = ();

    async fn hear(&mut self) -> Heard<()> {
        loop {
            let message = tokio::select! {
                biased;
                message = self.socket.recv() => message,
                _ = self.pings.tick() => {
                    self.unanswered += 1;
                    if self.unanswered > MAX_UNANSWERED_PINGS || !self.control(Message::Ping(Default::default())).await {
                        return Heard::Gone;
                    }
                    continue;
                }
            };
            self.unanswered = 0;
            return match message {
                Some(Ok(Message::Text(text))) => Heard::Frame(Ok(text.to_string()), ()),
                Some(Ok(Message::Binary(_))) => Heard::Frame(Err(conversation::binary()), ()),
                Some(Ok(_)) => continue,
                Some(Err(cause)) if cause.to_string().contains("too long") => Heard::Fault(frames::too_large()),
                Some(Err(cause)) => Heard::Fault(frames::malformed(cause)),
                None => Heard::Gone,
            };
        }
    }

    async fn say(&mut self, frames: Vec<(String, Option<()>)>) -> Option<()> {
        for (frame, _) in frames {
            self.socket.feed(Message::text(frame)).await.ok()?;
        }
        self.socket.flush().await.ok()
    }

    async fn hang_up(&mut self, why: Option<&Refusal>) {
        let Some(why) = why else { return };
        let code = match why.code {
            Code::Unavailable | Code::Aborted => close_code::RESTART,
            Code::ResourceExhausted => close_code::SIZE,
            _ => close_code::POLICY,
        };
        if self.control(Message::Close(Some(CloseFrame { code, reason: why.reason.as_str().into() }))).await {
            // Closing with its frames unread would reset the connection, and the client could lose the reason.
            timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = self.socket.recv().await {} }).await.ok();
        }
    }
}
