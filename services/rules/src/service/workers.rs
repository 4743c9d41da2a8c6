//! The few threads on which a server does long work, so that other tables never wait for it.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use dreadtable_proto::{Refusal, Result, limits};
use tokio::sync::{Semaphore, oneshot};
use tokio_util::task::AbortOnDropHandle;

use crate::base::budget::{self, Budget};

/// Both together stay within the time that a call to the rules has.
const MAX_WAIT: Duration = Duration::from_secs(5);
const MAX_WORK: Duration = Duration::from_secs(10);
/// A build without optimisation takes ten times as long over the same pack. A simulation just plays fewer runs.
const MAX_COMMAND_WORK: Duration = MAX_WORK.saturating_mul(if cfg!(debug_assertions) { 10 } else { 1 });

/// Each kind of work has its own threads, so that a stranger's calls and a long simulation keep no pack waiting.
pub(crate) static FOR_TABLES: LazyLock<Workers> =
    LazyLock::new(|| Workers::new(64, MAX_COMMAND_WORK, limits::server_busy));
pub(crate) static FOR_CALLERS: LazyLock<Workers> =
    LazyLock::new(|| Workers::new(64, MAX_COMMAND_WORK, limits::server_busy));
pub(crate) static FOR_SIMULATIONS: LazyLock<Workers> = LazyLock::new(|| Workers::new(16, MAX_WORK, simulator_busy));

fn simulator_busy() -> Refusal {
    refusal!(ResourceExhausted, "SIMULATOR_BUSY")
}

/// Leaves this thread about a tenth of a core that another wants. Elsewhere than on Linux it would slow the whole process.
pub(crate) fn lower_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}

pub(crate) struct Workers {
    threads: Semaphore,
    queue: Semaphore,
    max_work: Duration,
    busy: fn() -> Refusal,
}

struct StopOnDrop(Arc<Budget>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Workers {
    fn new(queue: usize, max_work: Duration, busy: fn() -> Refusal) -> Self {
        Self { threads: Semaphore::new((limits::cores() / 2).max(1)), queue: Semaphore::new(queue), max_work, busy }
    }

    /// Waits for a thread. Only then is the work's input made, so that what waits holds no copy of a table. The work's
    /// budget is stopped when its time is up, or its caller has gone.
    pub(crate) async fn run<Input: Send + 'static, Output: Send + 'static>(
        &'static self,
        input: impl FnOnce() -> Input,
        work: impl FnOnce(Input, &Budget) -> Result<Output> + Send + 'static,
    ) -> Result<Output> {
        let place = self.queue.try_acquire().map_err(|_| (self.busy)())?;
        let Ok(Ok(permit)) = tokio::time::timeout(MAX_WAIT, self.threads.acquire()).await else {
            return Err((self.busy)());
        };
        drop(place);

        let budget = Arc::new(Budget::until_stopped());
        let stop = StopOnDrop(budget.clone());
        let _timer = AbortOnDropHandle::new(tokio::spawn(async move {
            tokio::time::sleep(self.max_work).await;
            drop(stop);
        }));

        let input = limits::blocking(input);
        let (sender, result) = oneshot::channel();
        let on_its_thread = move || {
            let done = work(input, &budget);
            drop(permit);
            sender.send(done).ok();
        };
        std::thread::Builder::new().name("rules".to_owned()).spawn(on_its_thread).map_err(|_| (self.busy)())?;
        result.await.map_err(|_| budget::failed())?
    }
}
