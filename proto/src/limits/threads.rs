//! Keeps the decoding and encoding of large messages off the threads that serve everyone else.

use std::{future::poll_fn, pin::pin, sync::LazyLock, task::Poll, time::Duration};

use tokio::{
    runtime::{Handle, RuntimeFlavor},
    sync::Semaphore,
};

const RETRY: Duration = Duration::from_millis(2);

static THREADS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(cores()));

tokio::task_local! {
    static IS_OFF_RUNTIME: ();
}

pub fn cores() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// Hands this thread's other tasks to another thread, and then does the work.
pub fn blocking<T>(work: impl FnOnce() -> T) -> T {
    let has_threads = Handle::try_current().is_ok_and(|it| it.runtime_flavor() == RuntimeFlavor::MultiThread);
    if has_threads { tokio::task::block_in_place(work) } else { work() }
}

/// Polls a large request in that way, and only as many at once as there are cores. While it waits it holds no thread.
pub async fn off_runtime<T>(work: impl Future<Output = T>) -> T {
    if IS_OFF_RUNTIME.try_with(|()| ()).is_ok() {
        return work.await;
    }

    let mut work = pin!(IS_OFF_RUNTIME.scope((), work));
    loop {
        // A queue would give its permit to a future that is no longer polled, as a busy socket's can be.
        let Ok(permit) = THREADS.try_acquire() else {
            tokio::time::sleep(RETRY).await;
            continue;
        };
        let polled = poll_fn(|context| Poll::Ready(blocking(|| work.as_mut().poll(context)))).await;
        drop(permit);

        match polled {
            Poll::Ready(done) => return done,
            Poll::Pending => futures_util::pending!(),
        }
    }
}
