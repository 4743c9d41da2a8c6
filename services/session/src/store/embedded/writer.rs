//! The one thread that writes. Changes that arrive together share one transaction, and so one sync.

use std::{
    slice,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::JoinHandle,
};

use dreadtable_proto::{Code, Result};
use tokio::sync::{mpsc, oneshot};

use super::{
    file::File,
    layout::{self, Change},
};
use crate::store::contract::{Verdict, unavailable};

const MAX_BATCH: usize = 256;
/// After this many good transactions in a row, the disk is taken to have room for the reserve again.
const RESERVE_AFTER: u32 = 1000;

type Job = (Change, oneshot::Sender<Result<Verdict>>);

pub(super) struct Writer {
    /// `None` once it is dropped, which ends the thread.
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
    has_failed: Arc<AtomicBool>,
}

impl Writer {
    pub(super) fn start(file: Arc<File>) -> Self {
        let (jobs, queue) = mpsc::channel(MAX_BATCH * 4);
        let has_failed = Arc::new(AtomicBool::new(false));
        let failure_flag = has_failed.clone();
        let thread = std::thread::spawn(move || write_batches(&file, queue, &failure_flag));
        Self { jobs: Some(jobs), thread: Some(thread), has_failed }
    }

    pub(super) async fn apply(&self, change: Change) -> Result<Verdict> {
        let (reply, verdict) = oneshot::channel();
        let jobs = self.jobs.as_ref().ok_or_else(|| unavailable("the store is closed"))?;
        jobs.send((change, reply)).await.map_err(unavailable)?;
        verdict.await.map_err(unavailable)?
    }

    /// Whether the last write failed, or the thread has ended.
    pub(super) fn is_in_doubt(&self) -> bool {
        self.has_failed.load(Relaxed) || self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn write_batches(file: &File, mut queue: mpsc::Receiver<Job>, has_failed: &AtomicBool) {
    let mut batch = Vec::new();
    let mut good_in_a_row = 0;
    let keep_reserve = || file.is_on_disk().then(|| file.write(layout::keep_reserve));
    keep_reserve();

    while queue.blocking_recv_many(&mut batch, MAX_BATCH) > 0 {
        let (changes, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let results: Vec<_> = match file.write(|database| layout::write_all(database, &changes)) {
            Ok(verdicts) => verdicts.into_iter().map(Ok).collect(),
            Err(refusal) if changes.len() == 1 && !frees_room(&changes[0]) => vec![Err(refusal)],
            // One table's damage or size must not fail the others.
            Err(_) => changes.iter().map(|change| write_alone(file, change)).collect(),
        };

        let is_good = results.iter().all(Result::is_ok);
        has_failed.store(!is_good, Relaxed);
        good_in_a_row = if is_good { good_in_a_row % RESERVE_AFTER + 1 } else { 0 };
        replies.into_iter().zip(results).for_each(|(reply, result)| _ = reply.send(result));
        if good_in_a_row == RESERVE_AFTER {
            keep_reserve();
        }
    }
}

fn frees_room(change: &Change) -> bool {
    match change {
        Change::Commit(write) => write.frees_room,
        Change::SetField { value, .. } => value.is_none(),
        Change::Delete { .. } => true,
    }
}

fn write_alone(file: &File, change: &Change) -> Result<Verdict> {
    let write = || file.write(|database| Ok(layout::write_all(database, slice::from_ref(change))?.remove(0)));
    match write() {
        Err(refusal) if refusal.code == Code::ResourceExhausted && frees_room(change) => {
            file.write(layout::release_reserve).and_then(|()| write())
        }
        result => result,
    }
}
