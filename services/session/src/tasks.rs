//! Two ways to keep work from depending on how its caller polls it.

use std::panic::AssertUnwindSafe;

use dreadtable_proto::{Result, refusal};
use futures_util::{FutureExt, future::BoxFuture};
use tokio_util::task::AbortOnDropHandle;

/// Runs work as a task of its own, which is aborted if the caller goes away.
///
/// A socket does not poll its stream or its simulation while it answers a frame or waits for its client. If either held
/// a table's lock then, or a place in the lock's queue, every other request for that table would have to wait.
pub(crate) async fn spawn_abort_on_drop<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    let done = AbortOnDropHandle::new(tokio::spawn(work)).await;
    done.map_err(|_| refusal!(Internal, "INTERNAL"))?
}

/// Runs work to its end even if the caller goes away. Only then does it become a task, so the usual case costs none.
/// Returns `None` if the work panics.
pub(crate) async fn run_uncancellable<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> Option<T> {
    let mut unfinished = SpawnOnDrop(Some(AssertUnwindSafe(work).catch_unwind().map(Result::ok).boxed()));
    let done = unfinished.0.as_mut()?.await;
    unfinished.0 = None;
    done
}

struct SpawnOnDrop<T: Send + 'static>(Option<BoxFuture<'static, Option<T>>>);

impl<T: Send + 'static> Drop for SpawnOnDrop<T> {
    fn drop(&mut self) {
        if let Some((work, runtime)) = self.0.take().zip(tokio::runtime::Handle::try_current().ok()) {
            runtime.spawn(work);
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn work_goes_on_when_its_caller_has_gone() {
        let (go, may_go) = oneshot::channel();
        let (finish, finished) = oneshot::channel();
        assert!(run_uncancellable(async { finish.send(may_go.await) }).now_or_never().is_none());
        go.send(7).unwrap();
        assert_eq!(finished.await, Ok(Ok(7)));
        assert_eq!(run_uncancellable(async { panic!("on purpose") }).await, None::<()>);
    }
}
