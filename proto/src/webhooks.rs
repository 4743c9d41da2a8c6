//! What the session service needs in order to call a webhook. It keeps the order and the cursor, and knows no HTTP.

use std::time::Duration;

use crate::{
    Result,
    store::Secret,
    v1::{Commit, WebhookFormat},
};

/// A request that has no answer by then has failed. The sender's lease must last longer.
pub const TIMEOUT: Duration = Duration::from_secs(8);

/// What became of one request.
pub enum Receipt {
    Delivered,
    /// The receiver asks for a wait of this length.
    Throttled(Duration),
    /// With a cause that does not hold the address.
    Failed(String),
    /// The receiver says that the address no longer exists.
    Gone,
}

#[tonic::async_trait]
pub trait WebhookClient: Send + Sync {
    /// Refuses an address that may not be called. Gives its host and the format to send in.
    fn check(&self, url: &str, asked: WebhookFormat) -> Result<(String, WebhookFormat)>;

    /// The bodies of the requests for a commit, which are the same each time.
    fn bodies(&self, format: WebhookFormat, table: &str, commit: &Commit) -> Result<Vec<String>>;

    /// A repeat of a request has the same id.
    async fn post(&self, format: WebhookFormat, secret: &Secret, id: &str, body: &str) -> Receipt;
}
