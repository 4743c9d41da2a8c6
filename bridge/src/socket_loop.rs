//! What every socket does, whatever its transport. Its frames are answered one after another, and nothing is queued for
//! a client that does not read.

use std::pin::pin;

use dreadtable_proto::{Code, Refusal, Result, Tally, locales, refusal, refuse, words::Reader};
use futures_util::{FutureExt, future::BoxFuture};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout},
};

use crate::{
    bridge::Bridge,
    client::Client,
    foundry::RollFormat,
    frames::{self, Answer, CANCEL, Head, SIMULATE},
    language::Language,
    limits::CONTROL_TIMEOUT,
    meter::Meter,
    request::{Request, Unread},
    subscription::Subscription,
};

/// A client that takes no notice of this many refusals is closed.
const MAX_RATE_LIMITED: u32 = 2000;

pub(crate) enum Received<Reply> {
    /// Its text, or why it has none.
    Frame(Result<String>, Reply),
    /// Nothing more can be read.
    Fault(Refusal),
    Gone,
}

pub(crate) trait Transport {
    /// What ties a result to its request.
    type Reply;

    /// It must be cancel safe.
    async fn receive(&mut self) -> Received<Self::Reply>;

    /// Returns `None` if the client is gone.
    async fn send(&mut self, frames: Vec<(String, Option<Self::Reply>)>) -> Option<()>;

    async fn close(&mut self, why: Option<&Refusal>);
}

/// What is known of a socket before its first frame.
pub(crate) struct Peer {
    pub roll_format: RollFormat,
    pub client: Client,
    pub meter: Meter,
}

/// Serves a socket until either side ends it.
pub(crate) async fn serve(
    bridge: &Bridge,
    mut transport: impl Transport,
    peer: Peer,
    subscription: Option<Subscription>,
) {
    // `Bridge::close` waits for this receiver, so it lives until the socket is closed.
    let mut closing = bridge.closing.subscribe();
    let _open = Tally::new(metrics::gauge!("dreadtable_sockets"));

    let why = {
        let mut socket =
            SocketLoop { bridge, peer: &peer, subscription, simulation: None, rate_limited: 0, outbox: Vec::new() };
        let why = socket.run(&mut transport, &mut closing).await.err();
        why.map(|why| why.localize(&Reader::of(socket.language())))
    };
    Box::pin(close(&mut transport, why)).await;
}

/// Closes a socket. If there is a reason, the client is sent it first.
pub(crate) async fn close(transport: &mut impl Transport, why: Option<Refusal>) {
    let reason = why.as_ref().map_or_else(|| "GONE".to_owned(), |why| why.reason.clone());
    metrics::counter!("dreadtable_sockets_closed_total", "reason" => reason).increment(1);
    if let Some(why) = &why {
        timeout(CONTROL_TIMEOUT, transport.send(vec![(frames::error(why).text, None)])).await.ok();
    }
    transport.close(why.as_ref()).await;
}

struct SocketLoop<'a, Reply> {
    bridge: &'a Bridge,
    peer: &'a Peer,
    /// `None` until the client has authenticated.
    subscription: Option<Subscription>,
    simulation: Option<PendingSimulation<'a, Reply>>,
    rate_limited: u32,
    /// The frames to send at the end of this turn of the loop.
    outbox: Vec<(String, Option<Reply>)>,
}

/// A simulation takes too long to keep other frames waiting, so it is answered out of turn.
struct PendingSimulation<'a, Reply> {
    answer: BoxFuture<'a, Answer>,
    head: Head,
    reply: Reply,
}

impl<Reply> SocketLoop<'_, Reply> {
    /// Returns `Ok` when the client has gone, and otherwise why the socket must be closed.
    async fn run(
        &mut self,
        transport: &mut impl Transport<Reply = Reply>,
        closing: &mut watch::Receiver<bool>,
    ) -> Result<()> {
        let patience = self.bridge.patience;
        let auth_deadline = Instant::now() + patience.auth;
        let mut is_closing = pin!(async { closing.wait_for(|closing| *closing).await.map(drop).unwrap_or(()) });

        loop {
            let is_seated = self.subscription.is_some();
            tokio::select! {
                biased;
                () = &mut is_closing => {
                    refuse!(Unavailable, "SHUTTING_DOWN")
                }
                () = sleep_until(auth_deadline), if !is_seated => return Err(auth_timeout(patience.auth.as_secs())),
                Some(frame) = next_frame(&mut self.subscription) => self.outbox.push((frame?, None)),
                Some((answer, reply)) = finish(&mut self.simulation) => self.outbox.push((answer.text, Some(reply))),
                received = transport.receive() => match received {
                    Received::Frame(text, reply) => self.handle(text, reply).await?,
                    Received::Fault(refusal) => return Err(refusal),
                    Received::Gone => return Ok(()),
                },
            }
            if self.outbox.is_empty() {
                continue;
            }

            // If the stream has ended, the frames before its end are still sent.
            let stream_status = self.add_ready_frame();
            if timeout(patience.send, transport.send(self.take_outbox())).await.map_err(|_| too_slow())?.is_none() {
                return Ok(());
            }
            stream_status?;
        }
    }

    fn language(&self) -> &'static str {
        self.subscription.as_ref().map_or(locales::ENGLISH, |subscription| subscription.language)
    }

    /// Answers one frame into the outbox, or starts its simulation.
    async fn handle(&mut self, text: Result<String>, reply: Reply) -> Result<()> {
        let request = text.map_err(Unread::from).and_then(Request::read);
        if request.as_ref().is_ok_and(|request| request.kind == CANCEL) {
            self.cancel_simulation();
        }

        let token = self.subscription.as_ref().map(|subscription| subscription.token.clone());
        let language = Language::Known(self.language());
        let (answer, subscription) = match request {
            Ok(request) if request.kind == SIMULATE && self.simulation.is_none() => {
                self.start_simulation(request, token, reply);
                return Ok(());
            }
            Ok(request) => Box::pin(request.answer(self.bridge, &self.peer.client, token.as_deref(), language)).await,
            Err(unread) => (Box::pin(unread.answer(self.bridge, language)).await, None),
        };

        self.check_for_flood(answer.code)?;
        if let Some(subscription) = subscription {
            self.peer.meter.note_seat();
            self.subscription = Some(*subscription);
        }
        self.outbox.push((answer.text, Some(reply)));
        Ok(())
    }

    fn start_simulation(&mut self, request: Request, token: Option<String>, reply: Reply) {
        let bridge = self.bridge;
        let client = &self.peer.client;
        let head = request.head.clone();
        let language = Language::Known(self.language());
        let answer = async move { request.answer(bridge, client, token.as_deref(), language).await.0 }.boxed();
        self.simulation = Some(PendingSimulation { answer, head, reply });
    }

    fn cancel_simulation(&mut self) {
        if let Some(stopped) = self.simulation.take() {
            let cancelled = refusal!(Cancelled, "CANCELLED").localize(&Reader::of(self.language()));
            self.outbox.push((stopped.head.refuse(&cancelled).text, Some(stopped.reply)));
        }
    }

    /// Fails once the client has ignored too many rate limits. Some frames of a flood succeed, so a success lowers the
    /// count and does not reset it.
    fn check_for_flood(&mut self, code: Code) -> Result<()> {
        self.rate_limited = match code {
            Code::ResourceExhausted => self.rate_limited + 1,
            _ => self.rate_limited.saturating_sub(2),
        };
        if self.rate_limited > MAX_RATE_LIMITED { Err(frames::too_many()) } else { Ok(()) }
    }

    /// Adds the stream's next frame if it is there already. A command's commit is ready with its result, and one write
    /// for both costs half as much.
    fn add_ready_frame(&mut self) -> Result<()> {
        if let Some(Some(frame)) = next_frame(&mut self.subscription).now_or_never() {
            self.outbox.push((frame?, None));
        }
        Ok(())
    }

    fn take_outbox(&mut self) -> Vec<(String, Option<Reply>)> {
        let frames = std::mem::take(&mut self.outbox).into_iter();
        frames.map(|(frame, reply)| (self.peer.roll_format.apply(frame), reply)).collect()
    }
}

async fn next_frame(subscription: &mut Option<Subscription>) -> Option<Result<String>> {
    Some(subscription.as_mut()?.frame().await)
}

/// Waits for the simulation's answer, if one is running.
async fn finish<Reply>(simulation: &mut Option<PendingSimulation<'_, Reply>>) -> Option<(Answer, Reply)> {
    let answer = simulation.as_mut()?.answer.as_mut().await;
    Some((answer, simulation.take()?.reply))
}

fn auth_timeout(seconds: u64) -> Refusal {
    refusal!(Unavailable, "AUTH_TIMEOUT", seconds = seconds)
}

fn too_slow() -> Refusal {
    refusal!(Unavailable, "TOO_SLOW")
}
