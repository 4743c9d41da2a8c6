//! The two kinds of load: as fast as the answers come, and at a fixed rate.

use std::{
    process::{Child, Command},
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use tokio::sync::mpsc;

use crate::{clients::Client, figures::Samples};

/// Each client rolls again as soon as it has its answer, until it has had enough. Returns the rolls a second.
pub(crate) async fn flat_out(
    clients: &mut Vec<Client>,
    has_had_enough: impl Fn(u32) -> bool + Copy + Send + 'static,
) -> f64 {
    let start = Instant::now();
    let tasks = clients.drain(..).map(|mut client| {
        tokio::spawn(async move {
            let mut rolls = 0;
            while !has_had_enough(rolls) {
                client.roll().await;
                rolls += 1;
            }
            (client, rolls)
        })
    });
    let rolls: Vec<u32>;
    (*clients, rolls) = join_all(tasks).await.into_iter().map(Result::unwrap).unzip();
    f64::from(rolls.iter().sum::<u32>()) / start.elapsed().as_secs_f64()
}

pub(crate) async fn flat_out_for(clients: &mut Vec<Client>, seconds: u64) -> f64 {
    let end = Instant::now() + Duration::from_secs(seconds);
    flat_out(clients, move |_| Instant::now() > end).await
}

/// The moments at which to send. They come whether or not the server keeps up, so that a stall is counted.
pub(crate) fn beats(per_second: u32, seconds: u32) -> mpsc::Receiver<Instant> {
    let (start, count) = (Instant::now(), per_second * seconds);
    let (sender, beats) = mpsc::channel(count as usize);
    // A thread sleeps more exactly than tokio's timer, which counts in milliseconds.
    std::thread::spawn(move || {
        for due in (1..=count).map(|beat| start + Duration::from_secs(1) * beat / per_second) {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            sender.try_send(due).unwrap();
        }
    });
    beats
}

/// A virtual core that has gone to sleep can take milliseconds to wake, which would drown every latency. While this lives,
/// loops that give way to anything else keep all cores awake. Without Linux's `chrt` it does nothing.
pub(crate) struct Awake(Vec<Child>);

impl Awake {
    pub(crate) fn keep() -> Self {
        let spin =
            |_| Command::new("chrt").args(["--idle", "0", "sh", "-c", "while kill -0 $PPID; do :; done"]).spawn().ok();
        Self((0..std::thread::available_parallelism().unwrap().get()).filter_map(spin).collect())
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|spinner| _ = (spinner.kill(), spinner.wait()));
    }
}

pub(crate) fn micros_since(due: Instant) -> f64 {
    due.elapsed().as_secs_f64() * 1e6
}

/// The microseconds from when each roll was due until its answer.
pub(crate) async fn paced(client: &mut Client, per_second: u32, seconds: u32) -> Samples {
    let (mut beats, mut waits) = (beats(per_second, seconds), Vec::new());
    while let Some(due) = beats.recv().await {
        client.roll().await;
        waits.push(micros_since(due));
    }
    Samples(waits)
}
