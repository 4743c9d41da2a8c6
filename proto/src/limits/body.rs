//! Reading a request's body, with a cap and a deadline.

use std::{pin::pin, time::Duration};

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use prost::bytes::Bytes;
use tokio::time::{Instant, timeout_at};

use super::Lease;
use crate::{Refusal, Result, refusal, refuse};

#[derive(Clone, Copy)]
pub struct BodyLimit {
    pub bytes: usize,
    /// The refusal of a body past that many bytes.
    pub too_large: fn(usize) -> Refusal,
    /// The time that each MiB of it may take to arrive.
    pub patience: Duration,
}

/// A body's chunks, which end in a refusal if it is too large or too slow.
pub fn bounded_body<E>(
    chunks: impl Stream<Item = Result<Bytes, E>> + Unpin,
    limit: BodyLimit,
) -> impl Stream<Item = Result<Bytes>> {
    let start = Instant::now();
    stream::try_unfold((chunks, 0), move |(mut chunks, received): (_, usize)| async move {
        let deadline = start + limit.patience * (1 + (received >> 20) as u32);
        match timeout_at(deadline, chunks.next()).await {
            Ok(Some(Ok(chunk))) if received + chunk.len() > limit.bytes => Err((limit.too_large)(limit.bytes)),
            Ok(Some(Ok(chunk))) => {
                let received = received + chunk.len();
                Ok(Some((chunk, (chunks, received))))
            }
            Ok(Some(Err(_))) => Err(refusal!(Cancelled, "BODY_CUT_OFF")),
            Ok(None) => Ok(None),
            Err(_) => refuse!(DeadlineExceeded, "BODY_TOO_SLOW", seconds = limit.patience.as_secs()),
        }
    })
}

/// A whole body. The lease grows as it arrives, so a length that is only announced costs nothing.
pub async fn read_body<E>(
    chunks: impl Stream<Item = Result<Bytes, E>> + Unpin,
    limit: BodyLimit,
    lease: &mut Lease,
) -> Result<Vec<u8>> {
    let mut chunks = pin!(bounded_body(chunks, limit));
    let mut body = Vec::new();
    while let Some(chunk) = chunks.try_next().await? {
        lease.grow(chunk.len())?;
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}
