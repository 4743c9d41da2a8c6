//! Sending webhooks. The one process that holds a lease follows each webhook's table, as a spectator's stream does.

mod delivery;

use std::{
    collections::HashMap,
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use dreadtable_proto::{Result, webhooks::WebhookClient};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    shared::Shared,
    store::Hold,
    table::deliveries::{self, WEBHOOKS},
    token::{self, Token},
};

const LEASE: Duration = Duration::from_secs(12);
/// How often the lease is renewed, and the list is read for new webhooks.
const TICK: Duration = Duration::from_secs(2);

pub(crate) struct Sender {
    shared: Arc<Shared>,
    client: Arc<dyn WebhookClient>,
    /// Tells this process from the others.
    holder: String,
}

/// The tasks that deliver, by the ids of their table and webhook.
type Tasks = HashMap<(String, String), AbortOnDropHandle<()>>;

impl Sender {
    pub(crate) fn new(shared: Arc<Shared>, client: Arc<dyn WebhookClient>) -> Arc<Self> {
        Arc::new(Self { shared, client, holder: token::random_id() })
    }

    /// Runs until the service closes.
    pub(crate) async fn run(self: Arc<Self>) {
        let mut tasks = Tasks::new();
        while !self.shared.is_closing.load(SeqCst) {
            // The store logs its own failures, and a task sends nothing while it cannot renew the lease.
            self.start_tasks(&mut tasks).await.ok();
            tokio::time::sleep(TICK).await;
        }
    }

    async fn start_tasks(self: &Arc<Self>, tasks: &mut Tasks) -> Result<()> {
        if !self.holds_lease().await? {
            tasks.clear();
            return Ok(());
        }

        // One that has failed is started again, from its stored cursor.
        tasks.retain(|_, task| !task.is_finished());
        for ids in deliveries::all(&*self.shared.store).await? {
            tasks.entry(ids).or_insert_with_key(|(table, webhook)| {
                let deliver = delivery::run(self.clone(), Token::of_webhook(table, webhook));
                AbortOnDropHandle::new(tokio::spawn(deliver))
            });
        }
        Ok(())
    }

    /// Takes or renews the lease, unless another process has it.
    async fn holds_lease(&self) -> Result<bool> {
        let hold = Hold { name: "sender".to_owned(), holder: self.holder.clone(), lasts: LEASE };
        Ok(self.shared.store.hold(WEBHOOKS, &hold).await?.get(&hold.name) == Some(&self.holder))
    }
}
