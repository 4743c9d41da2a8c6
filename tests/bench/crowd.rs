//! 10,000 sockets on 2,000 tables: what they cost, how long a roll takes among them, and all of them coming back at once.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, future::join_all, stream};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::{
    arrangements::Arrangement,
    clients::{Keeper, Socket, result_body, stress_test},
    commands::{CLIENTS, RATE, dreadtable, keepers},
    figures::{ROUNDS, Samples, at_most, note, resident_kib},
    load::{Awake, beats, micros_since, paced},
};

const TABLES: usize = 2000;
const SEATS: usize = 5;
const SECONDS_BETWEEN_ROLLS: u32 = 5;
/// Enough to fill a table's undo steps, which a server keeps in memory.
const EARLIER_ROLLS: usize = 60;
const MISSED_ROLLS: u64 = 2;

/// The seats of a table that has been played at, the GM's first.
async fn lay_table(address: &str, guests: usize) -> Vec<Seat> {
    let mut keeper = Keeper::with_guests(address, guests).await;
    let mut tokens = vec![keeper.token.clone()];
    for seat in 1..SEATS {
        let made =
            keeper.socket.call("seat.create", json!({ "name": format!("Player {seat}"), "role": "player" })).await;
        tokens.push(made["token"].as_str().unwrap().to_owned());
    }
    for _ in 0..EARLIER_ROLLS {
        keeper.roll().await;
    }
    tokens.into_iter().map(|token| Seat { token, guest: keeper.guest.clone(), cursor: None, version: 0 }).collect()
}

/// A seat, and how far it has followed its table.
struct Seat {
    token: String,
    guest: String,
    cursor: Option<String>,
    version: u64,
}

impl Seat {
    async fn connect(&self, address: &str) -> Socket {
        let mut socket = Socket::open(address, "/ws").await;
        socket.call("auth", json!({ "token": self.token, "cursor": self.cursor })).await;
        socket
    }

    /// Only its first frame may be a snapshot, and no commit may be missing.
    fn follow(&mut self, frame: &str) {
        let head = &frame[..frame.match_indices(',').nth(2).unwrap().0];
        let head: Value = serde_json::from_str(&format!("{head}}}}}")).unwrap();
        let version = head["data"]["version"].as_u64().unwrap();
        assert!(self.cursor.is_none() || (head["type"] == "commit" && version == self.version + 1), "{frame}");
        (self.cursor, self.version) = (head["data"]["cursor"].as_str().map(str::to_owned), version);
    }

    /// Rolls whenever it is told to, until it has seen so many commits. Returns how long each roll took.
    async fn sit(
        mut self,
        mut socket: Socket,
        commits: u64,
        mut cues: mpsc::Receiver<Instant>,
    ) -> (Self, Socket, Vec<f64>) {
        let (last, mut due, mut waits) = (self.version + commits, None, Vec::new());
        while self.version < last || due.is_some() {
            tokio::select! {
                Some(cue) = cues.recv(), if due.is_none() => {
                    due = Some(cue);
                    socket.send(stress_test(&self.guest)).await;
                }
                frame = socket.receive() => match result_body(&frame) {
                    Some(body) => {
                        assert!(body.starts_with("\"data\""), "{frame}");
                        waits.extend(due.take().map(micros_since));
                    }
                    None => self.follow(&frame),
                },
            }
        }
        (self, socket, waits)
    }
}

/// Every table rolls twice, each in its turn.
async fn play(seated: Vec<(Seat, Socket)>) -> (Vec<(Seat, Socket)>, Samples) {
    let (mut cues, mut tasks) = (Vec::new(), Vec::new());
    for (index, (seat, socket)) in seated.into_iter().enumerate() {
        let (cue, cued) = mpsc::channel(2);
        cues.extend((index % SEATS == 0).then_some(cue));
        tasks.push(tokio::spawn(seat.sit(socket, 2, cued)));
    }
    // Starting so many tasks is the load's own stall.
    tokio::time::sleep(Duration::from_secs(1)).await;
    let mut beats = beats(TABLES as u32 / SECONDS_BETWEEN_ROLLS, 2 * SECONDS_BETWEEN_ROLLS);
    for cue in cues.iter().cycle() {
        let Some(due) = beats.recv().await else { break };
        cue.try_send(due).unwrap();
    }
    let ends = join_all(tasks).await.into_iter().map(Result::unwrap);
    let (seated, waits): (Vec<_>, Vec<_>) = ends.map(|(seat, socket, waits)| ((seat, socket), waits)).unzip();
    (seated, Samples(waits.concat()))
}

/// All hang up, their tables play on without them, and all come back. Returns the seconds until the last has caught up.
async fn storm(address: &str, seated: Vec<(Seat, Socket)>) -> (Vec<(Seat, Socket)>, f64) {
    let seats: Vec<Seat> = seated.into_iter().map(|(seat, _)| seat).collect();
    let play_on = async |gm: &Seat| {
        let mut socket = gm.connect(address).await;
        for _ in 0..MISSED_ROLLS {
            socket.call("roll.formula", json!({ "formula": "2d6" })).await;
        }
    };
    stream::iter(seats.iter().step_by(SEATS)).for_each_concurrent(CLIENTS, play_on).await;
    let start = Instant::now();
    let returns = seats.into_iter().map(|mut seat| {
        let address = address.to_owned();
        tokio::spawn(async move {
            let mut socket = seat.connect(&address).await;
            for _ in 0..MISSED_ROLLS {
                seat.follow(&socket.receive().await);
            }
            (seat, socket)
        })
    });
    (join_all(returns).await.into_iter().map(Result::unwrap).collect(), start.elapsed().as_secs_f64())
}

pub(crate) async fn measure() {
    let [server, unloaded] = [(); 2].map(|()| dreadtable(Arrangement::Redis, "everysec", &[]));
    let (address, mut loner) = (server.address.as_str(), keepers(&unloaded, 1, 1).await.remove(0));
    let (guests, idle) = (Keeper::guests_to_fill(&server).await, resident_kib(&server.session.child));
    let tables = stream::repeat_with(|| lay_table(address, guests)).take(TABLES).buffered(CLIENTS);
    let join = async |mut seat: Seat| {
        let mut socket = seat.connect(address).await;
        seat.follow(&socket.receive().await);
        (seat, socket)
    };
    let mut seated = stream::iter(tables.concat().await).map(join).buffered(CLIENTS).collect().await;

    let _awake = Awake::keep();
    let [mut alone, mut medians, mut tails, mut storms] = [(); 4].map(|()| Samples::default());
    for _ in 0..ROUNDS {
        alone.0.push(paced(&mut loner, RATE, 2 * SECONDS_BETWEEN_ROLLS).await.quantile(0.99));
        let waits;
        (seated, waits) = play(seated).await;
        medians.0.push(waits.median());
        tails.0.push(waits.quantile(0.99));
    }
    let resident = resident_kib(&server.session.child);
    for _ in 0..ROUNDS {
        let seconds;
        (seated, seconds) = storm(address, seated).await;
        storms.0.push(seconds);
    }
    note("the server's memory", resident / 1024.0, "MiB");
    at_most("KiB a socket, with its share of the table", (resident - idle) / (TABLES * SEATS) as f64, 32.0);
    medians.report("a roll in the crowd, median", "µs");
    tails.report("a roll in the crowd, p99", "µs");
    alone.report("a roll on an unloaded server, p99", "µs");
    at_most("times the unloaded p99", tails.median() / alone.median(), 5.0);
    storms.report("all reconnect, and get every commit that they missed", "s");
    at_most("seconds, at the worst", storms.quantile(1.0), 10.0);
    note("the server's memory after that", resident_kib(&server.session.child) / 1024.0, "MiB");
}
