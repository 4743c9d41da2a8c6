//! `/ws`. A socket's frames are answered one after another, and nothing is queued for a client that does not read.

use std::time::Duration;

use axum::{
    extract::{
        State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    },
    response::Response,
};
use dreadtable_proto::{Code, Refusal, Result, refusal};
use futures_util::StreamExt;
use tokio::time::{Instant, interval_at, timeout};

use crate::{Bridge, MAX_FRAME_BYTES, follow::Follower, frames};

/// The default buffers would make an idle socket cost 136 KiB.
const BUFFER_BYTES: usize = 4096;
/// A client that takes longer to accept a frame is closed, and resumes from its cursor.
const SEND_TIMEOUT: Duration = Duration::from_secs(20);
const PING: Duration = Duration::from_secs(30);
const MAX_UNANSWERED_PINGS: u32 = 3;

pub(crate) async fn upgrade(State(bridge): State<Bridge>, upgrade: WebSocketUpgrade) -> Response {
    // Up to this size a frame that is too large is refused. Past it, the socket is closed.
    let hard_limit = MAX_FRAME_BYTES * 4;
    let upgrade = upgrade.max_message_size(hard_limit).max_frame_size(hard_limit);
    upgrade.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES).on_upgrade(|mut socket| async move {
        let mut closing = bridge.closing.subscribe();
        if let Some(refusal) = converse(&bridge, &mut socket, &mut closing).await {
            hang_up(&mut socket, &refusal).await;
        }
    })
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SEND_TIMEOUT, socket.send(message)).await.ok()?.ok()
}

async fn next_frame(follower: &mut Option<Follower>) -> Option<Result<String>> {
    follower.as_mut()?.frames.next().await
}

/// Returns why the server ends the conversation, or `None` if there is nobody left to tell.
async fn converse(
    bridge: &Bridge,
    socket: &mut WebSocket,
    closing: &mut tokio::sync::watch::Receiver<bool>,
) -> Option<Refusal> {
    let (mut follower, mut pings, mut unanswered) = (None, interval_at(Instant::now() + PING, PING), 0);
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        let message = tokio::select! {
            biased;
            () = async { closing.wait_for(|closing| *closing).await.map(drop).unwrap_or(()) } => {
                return Some(refusal!(Unavailable, "SHUTTING_DOWN", "The server is stopping. Connect again with your cursor."));
            }
            Some(frame) = next_frame(&mut follower) => {
                match frame {
                    Ok(frame) => send(socket, Message::text(frame)).await?,
                    Err(refusal) => return Some(refusal),
                }
                continue;
            }
            message = socket.recv() => message?,
            _ = pings.tick() => {
                unanswered += 1;
                (unanswered <= MAX_UNANSWERED_PINGS).then_some(())?;
                send(socket, Message::Ping(Default::default())).await?;
                continue;
            }
        };
        unanswered = 0;
        let answer = match message {
            Ok(Message::Text(text)) => {
                let token = follower.as_ref().map(|follower| follower.token.clone());
                Box::pin(frames::answer(bridge, token.as_deref(), &text)).await
            }
            Ok(Message::Binary(_)) => frames::error(&frames::malformed("it was sent as binary, not as text")),
            Ok(_) => continue,
            Err(cause) if cause.to_string().contains("too long") => return Some(frames::too_large()),
            Err(cause) => return Some(frames::malformed(cause)),
        };
        follower = answer.follower.or(follower);
        send(socket, Message::text(answer.text)).await?;
    }
}

async fn hang_up(socket: &mut WebSocket, refusal: &Refusal) -> Option<()> {
    let code = match refusal.code {
        Code::Unavailable | Code::Aborted => close_code::RESTART,
        Code::ResourceExhausted => close_code::SIZE,
        _ => close_code::POLICY,
    };
    send(socket, Message::text(frames::error(refusal).text)).await?;
    send(socket, Message::Close(Some(CloseFrame { code, reason: refusal.reason.as_str().into() }))).await
}
