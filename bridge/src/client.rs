//! The limit on the address that a request comes from. The server puts it into the request's extensions.

use std::sync::Arc;

use axum::http::Extensions;
use dreadtable_proto::Result;

/// The default has no limit.
#[derive(Clone, Default)]
pub struct Client(Option<Arc<dyn Fn() -> Result<()> + Send + Sync>>);

impl Client {
    /// `count` is called for each request that has no seat, and may refuse it. It is dropped when the request has been
    /// answered, or its socket has closed.
    pub fn new(count: impl Fn() -> Result<()> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(count)))
    }

    pub fn of(extensions: &Extensions) -> Self {
        extensions.get().cloned().unwrap_or_default()
    }

    pub fn count_seatless_request(&self) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |count| count())
    }
}
