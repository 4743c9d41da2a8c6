//! Where a server does long work, so that its tables never wait for it: on few threads, which yield to all others.

use std::{
    sync::{LazyLock, Once},
    time::{Duration, Instant},
};

use dreadtable_proto::{Refusal, Result, refusal};
use tokio::sync::{Semaphore, oneshot};

use crate::simulator::failed;

/// Both together stay within the time that a call to the rules has.
const MAX_WAIT: Duration = Duration::from_secs(5);
const MAX_WORK: Duration = Duration::from_secs(10);

static THREADS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).max(1))));
static QUEUE: Semaphore = Semaphore::const_new(16);

fn busy<T>(_: T) -> Refusal {
    refusal!(ResourceExhausted, "SIMULATOR_BUSY", "The server is busy with other simulations. Try again in a moment.")
}

/// Leaves this thread about a tenth of a core that another wants. Elsewhere than on Linux it would slow the whole process.
fn step_back() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}

/// The work is handed a way to ask whether to go on: not once its time is up, or its caller has gone. By its first
/// question it must be done with every lock that a table could wait for.
pub(crate) async fn run<T: Send + 'static>(
    work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> Result<T> + Send + 'static,
) -> Result<T> {
    let place = QUEUE.try_acquire().map_err(busy)?;
    let permit = tokio::time::timeout(MAX_WAIT, THREADS.acquire()).await.map_err(busy)?.map_err(busy)?;
    drop(place);
    let (sender, result) = oneshot::channel();
    let on_its_thread = move || {
        let (end, stepped_back) = (Instant::now() + MAX_WORK, Once::new());
        let done = work(&|| {
            stepped_back.call_once(step_back);
            !sender.is_closed() && Instant::now() < end
        });
        drop(permit);
        sender.send(done).ok();
    };
    std::thread::Builder::new().name("simulation".to_owned()).spawn(on_its_thread).map_err(busy)?;
    result.await.map_err(|_| failed())?
}
