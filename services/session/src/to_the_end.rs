//! Work that is finished even if its caller goes away. It is cheaper than a task, which it becomes only then.

use std::panic::AssertUnwindSafe;

use futures_util::{FutureExt, future::BoxFuture};

struct Unfinished<T: Send + 'static>(Option<BoxFuture<'static, Option<T>>>);

impl<T: Send + 'static> Drop for Unfinished<T> {
    fn drop(&mut self) {
        if let Some((work, runtime)) = self.0.take().zip(tokio::runtime::Handle::try_current().ok()) {
            runtime.spawn(work);
        }
    }
}

/// `None` if the work panics.
pub(crate) async fn to_the_end<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> Option<T> {
    let mut unfinished = Unfinished(Some(AssertUnwindSafe(work).catch_unwind().map(Result::ok).boxed()));
    let done = unfinished.0.as_mut()?.await;
    unfinished.0 = None;
    done
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn work_goes_on_when_its_caller_has_gone() {
        let ((go, may_go), (finish, finished)) = (oneshot::channel(), oneshot::channel());
        assert!(to_the_end(async { finish.send(may_go.await) }).now_or_never().is_none());
        go.send(7).unwrap();
        assert_eq!(finished.await, Ok(Ok(7)));
        assert_eq!(to_the_end(async { panic!("on purpose") }).await, None::<()>);
    }
}
