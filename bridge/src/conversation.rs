//! What every socket does, whatever its wire. Its frames are answered one after another, and nothing is queued for a
//! client that does not read.

use std::{pin::pin, time::Duration};

use dreadtable_proto::{Code, Refusal, Result, Tally, refusal, refuse};
use futures_util::{FutureExt, future::BoxFuture};
use tokio::time::{Instant, timeout};

use crate::{
    Bridge, Client, MAX_FRAME_BYTES, Meter, Patience,
    follow::Follower,
    foundry::Dialect,
    frames::{self, Answer, CANCEL, Head, SIMULATE, Sequel},
    request::Request,
};

/// Up to this size a frame that is too large is refused. Past it, the socket is closed.
pub(crate) const MAX_MESSAGE_BYTES: usize = MAX_FRAME_BYTES * 4;
/// The default buffers would make an idle socket cost 136 KiB.
pub(crate) const BUFFER_BYTES: usize = 1024;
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
    async fn say(&mut self, frames: Vec<(String, Option<Self::Reply>)>) -> Option<()>;

    async fn hang_up(&mut self, why: Option<&Refusal>);
}

pub(crate) fn binary() -> Refusal {
    frames::malformed("it was sent as binary, not as text")
}

/// What is known of a socket before its first frame.
pub(crate) struct Peer {
    pub dialect: Dialect,
    pub client: Client,
    pub meter: Meter,
}

pub(crate) async fn hold(bridge: &Bridge, mut wire: impl Wire, peer: Peer, follower: Option<Follower>) {
    let mut closing = bridge.closing.subscribe();
    let _open = Tally::new(metrics::gauge!("dreadtable_sockets"));
    let why = converse(bridge, &mut wire, &peer, follower, &mut closing).await.err();
    Box::pin(end(&mut wire, why)).await;
}

/// Says why, if there is anyone left to tell.
pub(crate) async fn end(wire: &mut impl Wire, why: Option<Refusal>) {
    let reason = why.as_ref().map_or_else(|| "GONE".to_owned(), |why| why.reason.clone());
    metrics::counter!("dreadtable_sockets_closed_total", "reason" => reason).increment(1);
    if let Some(why) = &why {
        timeout(BRIEF, wire.say(vec![(frames::error(why).text, None)])).await.ok();
    }
    wire.hang_up(why.as_ref()).await;
}

async fn next_frame(follower: &mut Option<Follower>) -> Option<Result<String>> {
    Some(follower.as_mut()?.frame().await)
}

/// A simulation, which takes too long to keep other frames waiting.
struct Aside<'a, Reply> {
    answer: BoxFuture<'a, Answer>,
    head: Head,
    reply: Reply,
}

async fn answered<Reply>(aside: &mut Option<Aside<'_, Reply>>) -> Option<(Answer, Reply)> {
    let answer = aside.as_mut()?.answer.as_mut().await;
    Some((answer, aside.take()?.reply))
}

async fn converse<W: Wire>(
    bridge: &Bridge,
    wire: &mut W,
    Peer { dialect, client, meter }: &Peer,
    mut follower: Option<Follower>,
    closing: &mut tokio::sync::watch::Receiver<bool>,
) -> Result<()> {
    let Patience { auth, send } = bridge.patience;
    let too_slow =
        |_| refusal!(Unavailable, "TOO_SLOW", "This client does not read its frames. Connect again with your cursor.");
    let (seated_by, mut rate_limited, mut aside) = (Instant::now() + auth, 0, None::<Aside<W::Reply>>);
    let mut is_closing = pin!(async { closing.wait_for(|closing| *closing).await.map(drop).unwrap_or(()) });
    loop {
        let (is_seated, mut said) = (follower.is_some(), Vec::new());
        tokio::select! {
            biased;
            () = &mut is_closing => {
                refuse!(Unavailable, "SHUTTING_DOWN", "The server is stopping. Connect again with your cursor.")
            }
            () = tokio::time::sleep_until(seated_by), if !is_seated => {
                refuse!(Unavailable, "AUTH_TIMEOUT", "A socket must authenticate within {seconds} seconds.", seconds = auth.as_secs())
            }
            Some(frame) = next_frame(&mut follower) => said.push((frame?, None)),
            Some((answer, reply)) = answered(&mut aside) => said.push((answer.text, Some(reply))),
            heard = wire.hear() => {
                let token = follower.as_ref().map(|follower| follower.token.clone());
                let (request, reply) = match heard {
                    Heard::Frame(text, reply) => (text.map_err(|it| frames::error(&it)).and_then(Request::read), reply),
                    Heard::Fault(refusal) => return Err(refusal),
                    Heard::Gone => return Ok(()),
                };
                if let Some(stopped) = aside.take_if(|_| request.as_ref().is_ok_and(|request| request.kind == CANCEL)) {
                    let cancelled = refusal!(Cancelled, "CANCELLED", "The simulation was stopped.");
                    said.push((stopped.head.refuse(&cancelled).text, Some(stopped.reply)));
                }
                let answer = match request {
                    Ok(request) if request.kind == SIMULATE && aside.is_none() => {
                        let head = request.head.clone();
                        aside = Some(Aside { answer: async move { request.answer(bridge, client, token.as_deref()).await }.boxed(), head, reply });
                        continue;
                    }
                    Ok(request) => Box::pin(request.answer(bridge, client, token.as_deref())).await,
                    Err(refused) => refused,
                };
                // A flood gets its share through now and then, so a success does not wipe the slate.
                rate_limited = if answer.code == Code::ResourceExhausted { rate_limited + 1 } else { rate_limited - rate_limited.min(2) };
                if rate_limited > MAX_RATE_LIMITED {
                    return Err(flood());
                }
                match (answer.sequel, &mut follower) {
                    (Sequel::Stream(new), _) => {
                        meter.note_seat();
                        follower = Some(*new);
                    }
                    (Sequel::Commit(cursor, json), Some(follower)) => follower.own_commit = Some((cursor, json)),
                    _ => {}
                }
                said.push((answer.text, Some(reply)));
            }
        }
        // A command's commit is ready with its result, and one write for both costs half as much.
        let mut ended = Ok(());
        if let Some(Some(frame)) = next_frame(&mut follower).now_or_never() {
            ended = frame.map(|frame| said.push((frame, None)));
        }
        let said = said.into_iter().map(|(frame, reply)| (dialect.speak(frame), reply)).collect();
        if timeout(send, wire.say(said)).await.map_err(too_slow)?.is_none() {
            return Ok(());
        }
        ended?;
    }
}

pub(crate) fn flood() -> Refusal {
    refusal!(ResourceExhausted, "RATE_LIMITED", "Too many frames came at once. Slow down and send it again.")
}
