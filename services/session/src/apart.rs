//! Work that goes on while its caller looks away. A socket leaves its stream and its simulation unpolled while it answers
//! a frame or waits for its client. Were they to hold a table's lock then, or a place in its queue, the table would stand.

use dreadtable_proto::{Result, refusal};
use tokio_util::task::AbortOnDropHandle;

/// The work ends if its caller goes away.
pub(crate) async fn apart<T: Send + 'static>(work: impl Future<Output = Result<T>> + Send + 'static) -> Result<T> {
    let done = AbortOnDropHandle::new(tokio::spawn(work)).await;
    done.map_err(|_| refusal!(Internal, "INTERNAL", "The server failed. Please report this request."))?
}
