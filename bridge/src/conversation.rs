//! What every socket does, whatever its wire. Its frames are answered one after another, and nothing is queued for a
//! client that does not read.

use std::time::Duration;

use dreadtable_proto::{Code, Refusal, Result, Tally, refusal, refuse};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout};

use crate::{Bridge, MAX_FRAME_BYTES, Patience, follow::Follower, foundry::Dialect, frames};

/// Up to this size a frame that is too large is refused. Past it, the socket is closed.
pub(crate) const MAX_MESSAGE_BYTES: usize = MAX_FRAME_BYTES * 4;
/// The default buffers would make an idle socket cost 136 KiB.
pub(crate) const BUFFER_BYTES: usize = 4096;
/// For a last word, and for control frames.
pub(crate) const BRIEF: Duration = Duration::from_secs(5);
/// A client that takes no notice of this many refusals is closed.
const MAX_RATE_LIMITED: u32 = 2000;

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
    let _open = Tally::new(metrics::gauge!("dreadtable_sockets"));
    let why = converse(bridge, &mut wire, dialect, follower, &mut closing).await.err();
    end(&mut wire, why).await;
}

/// Says why, if there is anyone left to tell.
pub(crate) async fn end(wire: &mut impl Wire, why: Option<Refusal>) {
    let reason = why.as_ref().map_or_else(|| "GONE".to_owned(), |why| why.reason.clone());
    metrics::counter!("dreadtable_sockets_closed_total", "reason" => reason).increment(1);
    if let Some(why) = &why {
        timeout(BRIEF, wire.say(frames::error(why).text, None)).await.ok();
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
) -> Result<()> {
    let Patience { auth, send } = bridge.patience;
    let too_slow =
        |_| refusal!(Unavailable, "TOO_SLOW", "This client does not read its frames. Connect again with your cursor.");
    let (seated_by, mut rate_limited) = (Instant::now() + auth, 0);
    loop {
        let is_seated = follower.is_some();
        let (frame, reply) = tokio::select! {
            biased;
            () = async { closing.wait_for(|closing| *closing).await.map(drop).unwrap_or(()) } => {
                refuse!(Unavailable, "SHUTTING_DOWN", "The server is stopping. Connect again with your cursor.")
            }
            () = tokio::time::sleep_until(seated_by), if !is_seated => {
                refuse!(Unavailable, "AUTH_TIMEOUT", "A socket must authenticate within {seconds} seconds.", seconds = auth.as_secs())
            }
            Some(frame) = next_frame(&mut follower) => (frame?, None),
            heard = wire.hear() => {
                let (answer, reply) = match heard {
                    Heard::Frame(Ok(text), reply) => {
                        let token = follower.as_ref().map(|follower| follower.token.clone());
                        (Box::pin(frames::answer(bridge, token.as_deref(), &text)).await, reply)
                    }
                    Heard::Frame(Err(refusal), reply) => (frames::error(&refusal), reply),
                    Heard::Fault(refusal) => return Err(refusal),
                    Heard::Gone => return Ok(()),
                };
                // A flood gets its share through now and then, so a success does not wipe the slate.
                rate_limited = if answer.code == Code::ResourceExhausted { rate_limited + 1 } else { rate_limited - rate_limited.min(2) };
                if rate_limited > MAX_RATE_LIMITED {
                    return Err(flood());
                }
                follower = answer.follower.or(follower);
                (answer.text, Some(reply))
            }
        };
        if timeout(send, wire.say(dialect.speak(frame), reply)).await.map_err(too_slow)?.is_none() {
            return Ok(());
        }
    }
}

pub(crate) fn flood() -> Refusal {
    refusal!(ResourceExhausted, "RATE_LIMITED", "Too many frames came at once. Slow down and send it again.")
}
