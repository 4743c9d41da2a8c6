//! One webhook's messages, in order. The cursor is stored after each, so a crash repeats at most one.

use std::{
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use dreadtable_proto::{
    Code, Result,
    limits::Deadline,
    records::WEBHOOK,
    shared_commits::SharedUpdate,
    store::{Delivery, Secret},
    v1::{Commit, Webhook, WebhookFormat},
    webhooks::Receipt,
};
use futures_util::TryStreamExt;

use super::Sender;
use crate::{
    changes::submission::{Intent, Submission},
    reads::watch,
    table::deliveries,
    token::{self, Token},
};

const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(300);
const LONGEST_THROTTLE: Duration = Duration::from_secs(3600);
/// A webhook that takes nothing for this long is ended.
const PATIENCE: Duration = Duration::from_secs(24 * 3600);
/// A webhook is listed before it is stored. A listing that still has none after this is dropped.
const UNFINISHED: Duration = Duration::from_secs(60);
/// The wait before a damaged table is tried again.
const AFTER_DAMAGE: Duration = Duration::from_secs(300);

/// Why a webhook stops sending.
enum Stop {
    /// Another process may send now.
    ForNow,
    /// With the key of the reason, for the GM.
    ForGood(&'static str),
}

struct Target<'a> {
    sender: &'a Sender,
    token: &'a Token,
    format: WebhookFormat,
    secret: Secret,
}

pub(super) async fn run(sender: Arc<Sender>, token: Token) {
    let store = &*sender.shared.store;
    let Ok(Some(delivery)) = deliveries::get(store, &token.table, &token.seat).await else { return };
    let age = delivery.listed.and_then(|time| SystemTime::try_from(time).ok()?.elapsed().ok());

    let done = async {
        if let Stop::ForGood(why) = follow(&sender, &token, delivery).await? {
            sender.shared.submit(Submission::new(token.clone(), Intent::EndWebhook(why), Deadline::NEVER)?).await?;
        }
        Ok(())
    };
    let done: Result<()> = done.await;
    match done.map_err(|refusal| refusal.code) {
        Err(Code::Unauthenticated) if age.is_none_or(|age| age > UNFINISHED) => {
            deliveries::remove(store, &token.table, &token.seat).await.ok();
        }
        Err(Code::DataLoss) => tokio::time::sleep(AFTER_DAMAGE).await,
        _ => {}
    }
}

async fn follow(sender: &Sender, token: &Token, mut delivery: Delivery) -> Result<Stop> {
    let id = [WEBHOOK, &token.seat].concat();
    let found = sender.shared.read(token, |state, _| {
        let (record, secret) = state.record(&id).zip(state.secrets.get(&id)).ok_or_else(token::rejected)?;
        Ok(Target { sender, token, format: record.open::<Webhook>(&id)?.format(), secret: secret.clone() })
    });
    let target = found.await?;

    let mut updates = watch::open(sender.shared.clone(), token.clone(), delivery.cursor.clone()).await?;
    while let Some(update) = updates.try_next().await? {
        match update {
            SharedUpdate::Commit(seen) => {
                if let Some(stop) = target.send_commit(&seen.commit, &mut delivery).await? {
                    return Ok(stop);
                }
            }
            // The history no longer reaches back to the cursor.
            SharedUpdate::Snapshot(snapshot) => {
                delivery = Delivery { cursor: snapshot.cursor, messages: 0, ..delivery };
                target.save(&delivery).await?;
            }
            SharedUpdate::Welcome(_) => {}
        }
    }
    Ok(Stop::ForNow)
}

impl Target<'_> {
    async fn save(&self, delivery: &Delivery) -> Result<()> {
        deliveries::save(&*self.sender.shared.store, &self.token.table, &self.token.seat, delivery).await
    }

    async fn send_commit(&self, commit: &Commit, delivery: &mut Delivery) -> Result<Option<Stop>> {
        if commit.events.is_empty() {
            delivery.cursor.clone_from(&commit.cursor);
            return Ok(None);
        }

        let bodies = self.sender.client.bodies(self.format, &self.token.table, commit)?;
        for (index, body) in bodies.iter().enumerate().skip(delivery.messages as usize) {
            let hash = token::hash(&[self.token.seat.as_bytes(), commit.cursor.as_bytes(), &index.to_be_bytes()]);
            if let Some(stop) = self.send(&format!("msg_{}", token::base32(&hash[..20])), body).await? {
                return Ok(Some(stop));
            }

            delivery.messages += 1;
            if index + 1 == bodies.len() {
                delivery.cursor.clone_from(&commit.cursor);
                delivery.messages = 0;
            }
            self.save(delivery).await?;
        }
        Ok(None)
    }

    /// Tries until the message is taken, or the webhook must stop.
    async fn send(&self, id: &str, body: &str) -> Result<Option<Stop>> {
        let began = Instant::now();
        let mut retry = FIRST_RETRY;
        // The operator may have changed the list since the webhook was made.
        if self.sender.client.check(&self.secret.url, self.format).is_err() {
            return Ok(Some(Stop::ForGood("forbidden")));
        }

        while began.elapsed() < PATIENCE {
            // While messages wait, the stream does not tell that the GM has removed the webhook.
            self.sender.shared.read(self.token, |_, _| Ok(())).await?;
            if !self.sender.holds_lease().await? {
                return Ok(Some(Stop::ForNow));
            }

            let receipt = self.sender.client.post(self.format, &self.secret, id, body).await;
            count(&receipt);
            let wait = match receipt {
                Receipt::Delivered => return Ok(None),
                Receipt::Gone => return Ok(Some(Stop::ForGood("gone"))),
                Receipt::Throttled(wait) => wait.clamp(FIRST_RETRY, LONGEST_THROTTLE),
                Receipt::Failed(cause) => {
                    tracing::info!(table = self.token.table, webhook = self.token.seat, cause, "a webhook failed");
                    let wait = retry;
                    retry = LONGEST_RETRY.min(retry * 2);
                    wait
                }
            };
            tokio::time::sleep(wait).await;
        }
        Ok(Some(Stop::ForGood("silent")))
    }
}

fn count(receipt: &Receipt) {
    let result = match receipt {
        Receipt::Delivered => "delivered",
        Receipt::Throttled(_) => "throttled",
        Receipt::Failed(_) => "failed",
        Receipt::Gone => "gone",
    };
    metrics::counter!("dreadtable_webhook_requests_total", "result" => result).increment(1);
}
