//! Times and traces whatever store it wraps.

use std::time::Instant;

use dreadtable_proto::Result;
use tracing::Instrument;

use super::contract::{Fields, Following, Held, Hold, Listener, Probe, Store, Verdict, Write};

pub(super) struct Metered<S>(pub S);

async fn metered<T>(operation: &'static str, work: impl Future<Output = Result<T>>) -> Result<T> {
    let start = Instant::now();
    let span = tracing::Span::current();
    // Watchers and probes would each start a trace of their own.
    let span = if span.is_none() { span } else { tracing::debug_span!("store", operation) };
    let result = work.instrument(span).await;
    metrics::histogram!("dreadtable_store_seconds", "operation" => operation).record(start.elapsed());
    result.inspect_err(|refusal| {
        metrics::counter!("dreadtable_store_errors_total", "reason" => refusal.reason.clone()).increment(1);
    })
}

#[tonic::async_trait]
impl<S: Store> Store for Metered<S> {
    async fn commit(&self, write: Write) -> Result<Verdict> {
        let verdict = metered("commit", self.0.commit(write)).await?;
        let label = match verdict {
            Verdict::Stored => "stored",
            Verdict::Stale => "stale",
            Verdict::Repeat(_) => "repeat",
            Verdict::Late => "late",
        };
        metrics::counter!("dreadtable_commits_total", "verdict" => label).increment(1);
        Ok(verdict)
    }

    async fn load(&self, table: &str) -> Result<Fields> {
        metered("load", self.0.load(table)).await
    }

    async fn field(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        metered("field", self.0.field(table, name)).await
    }

    async fn blob(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        metered("blob", self.0.blob(table, name)).await
    }

    async fn set_field(&self, table: &str, name: &str, value: Option<Vec<u8>>, limit: u32) -> Result<bool> {
        metered("set-field", self.0.set_field(table, name, value, limit)).await
    }

    async fn delete(&self, table: &str, tip: Option<&str>) -> Result<bool> {
        metered("delete", self.0.delete(table, tip)).await
    }

    async fn probe(&self, table: &str, request: &str) -> Result<Probe> {
        metered("probe", self.0.probe(table, request)).await
    }

    async fn log(&self, table: &str, from: u32, to: u32, max_bytes: usize) -> Result<Vec<Vec<u8>>> {
        metered("log", self.0.log(table, from, to, max_bytes)).await
    }

    async fn log_start(&self, table: &str) -> Result<Option<u32>> {
        metered("log", self.0.log_start(table)).await
    }

    async fn ping(&self) -> Result<()> {
        metered("ping", self.0.ping()).await
    }

    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held> {
        metered("hold", self.0.hold(table, hold)).await
    }

    fn listen(&self, listener: Listener) {
        self.0.listen(listener);
    }

    fn follow(&self, table: &str) -> Following {
        self.0.follow(table)
    }
}
