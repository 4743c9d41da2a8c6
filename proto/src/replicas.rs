//! The processes that run one service, and calls that carry on when one of them goes.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    net::SocketAddr,
    sync::{
        Arc, PoisonError, RwLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::time::Instant;
use tonic::{Code, Extensions, Request, Status, metadata::MetadataMap, transport::Channel};

use crate::{Refusal, limits, refusal};

const MAX_ATTEMPTS: u32 = 8;
const BACKOFF: Duration = Duration::from_millis(20);

pub struct Replica {
    pub address: SocketAddr,
    pub channel: Channel,
    /// A failed call clears it, and a health check sets it.
    pub is_serving: AtomicBool,
}

pub struct Replicas {
    service: &'static str,
    /// For a call with all of its attempts.
    deadline: Duration,
    /// Adds what every call carries, such as its trace.
    decorate: fn(&mut MetadataMap),
    all: RwLock<Vec<Arc<Replica>>>,
    turn: AtomicUsize,
}

/// Whether a call may be sent again when it is unknown if it arrived.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeat {
    /// A second time and no more, since it may be what stopped the replica.
    Once,
    /// It could be carried out twice.
    Never,
    /// It is large or long, so it is the likeliest cause if its replica stops, and must not stop the next.
    TooHeavy,
}

impl Replicas {
    pub fn new(service: &'static str, deadline: Duration, decorate: fn(&mut MetadataMap)) -> Self {
        metrics::counter!("dreadtable_upstream_retries_total", "service" => service).absolute(0);
        Self { service, deadline, decorate, all: RwLock::default(), turn: AtomicUsize::new(0) }
    }

    pub fn all(&self) -> Vec<Arc<Replica>> {
        self.all.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn replace(&self, replicas: Vec<Arc<Replica>>) {
        *self.all.write().unwrap_or_else(PoisonError::into_inner) = replicas;
    }

    /// Calls with one key go to one replica, which has their table in its cache. Those with none take turns. If no
    /// replica is known to serve, any is tried.
    fn choose(&self, key: Option<&str>) -> Option<Arc<Replica>> {
        let all = self.all.read().unwrap_or_else(PoisonError::into_inner);
        let serving: Vec<_> = all.iter().filter(|replica| replica.is_serving.load(Relaxed)).collect();
        let score = |replica: &&Arc<Replica>| {
            let mut hasher = DefaultHasher::new();
            (key, replica.address).hash(&mut hasher);
            hasher.finish()
        };
        match serving.len() {
            0 => all.get(self.turn.fetch_add(1, Relaxed).checked_rem(all.len())?).cloned(),
            _ if key.is_some() => serving.into_iter().max_by_key(score).cloned(),
            count => Some(serving[self.turn.fetch_add(1, Relaxed) % count].clone()),
        }
    }

    /// The message is made anew for each attempt.
    pub(crate) async fn call<T, R, F: Future<Output = Result<R, Status>>>(
        &self,
        (mut metadata, message): (MetadataMap, impl Fn() -> T),
        repeat: Repeat,
        send: impl Fn(Channel, Request<T>) -> F,
    ) -> Result<R, Status> {
        (self.decorate)(&mut metadata);
        let bearer = metadata.get("authorization").and_then(|value| value.to_str().ok());
        let table = bearer.and_then(|bearer| Some(bearer.split_once('.')?.0.to_owned()));
        // The rules get a key and no token, and keep no table.
        let table = table.filter(|_| self.service != "rules");

        let end = Instant::now() + self.deadline;
        let mut failure = Status::unavailable("no replica is known");
        let mut repeats_left = usize::from(repeat == Repeat::Once);
        for attempt in 0..MAX_ATTEMPTS {
            if attempt > 0 {
                metrics::counter!("dreadtable_upstream_retries_total", "service" => self.service).increment(1);
                tokio::time::sleep_until(end.min(Instant::now() + BACKOFF * (1 << (attempt - 1)))).await;
            }

            let Some(replica) = self.choose(table.as_deref()) else { continue };
            let request = Request::from_parts(metadata.clone(), Extensions::default(), message());
            match tokio::time::timeout_at(end, send(replica.channel.clone(), request)).await {
                Ok(Err(status)) if is_lost(&status) => failure = status,
                Ok(Err(status)) if is_busy(&status) => {
                    failure = status;
                    continue;
                }
                Ok(answer) => return answer,
                Err(_) => return Err(Status::deadline_exceeded("no answer in time")),
            }

            replica.is_serving.store(false, Relaxed);
            if was_not_sent(&failure) {
                continue;
            }
            match repeats_left.checked_sub(1) {
                Some(left) => repeats_left = left,
                None if repeat == Repeat::TooHeavy => return Err(replica_lost().into()),
                None => break,
            }
        }
        Err(failure)
    }
}

/// Whether the way to a replica failed. What a replica itself has answered stands.
fn is_lost(status: &Status) -> bool {
    status.details().is_empty() && Refusal::from(status.clone()).code == Code::Unavailable
}

/// A busy replica has done nothing, and another may have room.
fn is_busy(status: &Status) -> bool {
    status.code() == Code::Unavailable && Refusal::from(status.clone()).reason == limits::server_busy().reason
}

/// Not `UNAVAILABLE`, which clients answer by sending the request again.
fn replica_lost() -> Refusal {
    refusal!(Aborted, "REPLICA_LOST")
}

fn was_not_sent(status: &Status) -> bool {
    let mut causes = std::iter::successors(std::error::Error::source(status), |cause| cause.source());
    causes.any(|cause| cause.is::<tonic::ConnectError>())
}
