//! What every socket does, whatever its wire. Its frames are answered one after another, and nothing is queued for a
//! client that does not read.

use std::time::Duration;

use dreadtable_proto::{Refusal, Result, refusal};
use futures_util::StreamExt;
use tokio::time::timeout;

use crate::{Bridge, MAX_FRAME_BYTES, follow::Follower, foundry::Dialect, frames};

/// Up to this size a frame that is too large is refused. Past it, the socket is closed.
pub(crate) const MAX_MESSAGE_BYTES: usize = MAX_FRAME_BYTES * 4;
/// The default buffers would make an idle socket cost 136 KiB.
pub(crate) const BUFFER_BYTES: usize = 4096;
/// A client that takes longer to accept a frame is closed, and resumes from its cursor.
pub(crate) const SEND_TIMEOUT: Duration = Duration::from_secs(20);

pub(crate) enum Heard<Reply> {
    /// Its text, or why it has none.
    Frame(Result<String>, Reply),
    /// Nothing more can be read.
    Fault(Refusal),
    Gone,
}

pub(crate) trait Wire {
    /// What ties a result to its request.
    type Reply;

    /// It must lose nothing if it is dropped.
    async fn hear(&mut self) -> Heard<Self::Reply>;

    /// `None` if the client is gone.
    async fn say(&mut self, frame: String, reply: Option<Self::Reply>) -> Option<()>;

    async fn hang_up(&mut self, why: Option<&Refusal>);
}

pub(crate) fn binary() -> Refusal {
    frames::malformed("it was sent as binary, not as text")
}

pub(crate) async fn hold(bridge: &Bridge, mut wire: impl Wire, dialect: Dialect, follower: Option<Follower>) {
    let mut closing = bridge.closing.subscribe();
    let why = converse(bridge, &mut wire, dialect, follower, &mut closing).await;
    end(&mut wire, why).await;
}

/// Says why, if there is anyone left to tell.
pub(crate) async fn end(wire: &mut impl Wire, why: Option<Refusal>) {
    if let Some(why) = &why {
        timeout(SEND_TIMEOUT, wire.say(frames::error(why).text, None)).await.ok();
    }
    wire.hang_up(why.as_ref()).await;
}

async fn next_frame(follower: &mut Option<Follower>) -> Option<Result<String>> {
    follower.as_mut()?.frames.next().await
}

async fn converse(
    bridge: &Bridge,
    wire: &mut impl Wire,
    dialect: Dialect,
    mut follower: Option<Follower>,
    closing: &mut tokio::sync::watch::Receiver<bool>,
) -> Option<Refusal> {
    loop {
        let heard = tokio::select! {
            biased;
            () = async { closing.wait_for(|closing| *closing).await.map(drop).unwrap_or(()) } => {
                return Some(refusal!(Unavailable, "SHUTTING_DOWN", "The server is stopping. Connect again with your cursor."));
            }
            Some(frame) = next_frame(&mut follower) => {
                match frame {
                    Ok(frame) => timeout(SEND_TIMEOUT, wire.say(dialect.speak(frame), None)).await.ok()??,
                    Err(refusal) => return Some(refusal),
                }
                continue;
            }
            heard = wire.hear() => heard,
        };
        let (answer, reply) = match heard {
            Heard::Frame(Ok(text), reply) => {
                let token = follower.as_ref().map(|follower| follower.token.clone());
                (Box::pin(frames::answer(bridge, token.as_deref(), &text)).await, reply)
            }
            Heard::Frame(Err(refusal), reply) => (frames::error(&refusal), reply),
            Heard::Fault(refusal) => return Some(refusal),
            Heard::Gone => return None,
        };
        follower = answer.follower.or(follower);
        timeout(SEND_TIMEOUT, wire.say(dialect.speak(answer.text), Some(reply))).await.ok()??;
    }
}
