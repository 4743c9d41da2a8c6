//! Commands a second, and how long one takes.

use std::process::Command;

use crate::{
    arrangements::{Arrangement, Process, Server},
    beside,
    clients::{Client, Keeper, Match, Socket},
    figures::{ROUNDS, Samples, at_least, at_most, note},
    floor,
    load::{Awake, flat_out, flat_out_for, paced},
    redis_server::RedisServer,
};

pub(crate) const CLIENTS: usize = 64;
/// Of one client whose latency is measured.
pub(crate) const RATE: u32 = 400;

pub(crate) fn dreadtable(arrangement: Arrangement, fsync: &str, flags: &[&str]) -> Server {
    let redis = (arrangement != Arrangement::Embedded).then(|| redis(fsync));
    Server::on(redis, arrangement, &[&["--rate", "1000000", "--burst", "1000000"], flags].concat())
}

pub(crate) fn boardgame() -> Process {
    Process::spawn(Command::new("node").arg(beside("peers/boardgame.js")).env("NODE_ENV", "production"))
}

pub(crate) fn redis(fsync: &str) -> RedisServer {
    RedisServer::with(&["--appendfsync", fsync])
}

/// At tables of `times` 8 KB.
pub(crate) async fn keepers(server: &Server, count: usize, times: usize) -> Vec<Client> {
    let (guests, mut clients) = (Keeper::guests_to_fill(server).await, Vec::new());
    for _ in 0..count {
        clients.push(Client::Dreadtable(Keeper::with_guests(&server.address, guests * times).await));
    }
    clients
}

#[derive(Clone, Copy)]
enum Side {
    Boardgame,
    Floor(&'static str),
    Ours(Arrangement, &'static str),
}

impl Side {
    /// Starts the server anew, so that no round inherits another's data, and measures it once it is warm.
    async fn measure<T>(self, count: usize, measure: impl AsyncFn(&mut Vec<Client>) -> T) -> T {
        let (_server, _process, _redis);
        let mut clients = Vec::new();
        match self {
            Self::Boardgame => {
                _process = boardgame();
                for _ in 0..count {
                    clients.push(Client::Boardgame(Match::join(&_process.address, 1).await));
                }
            }
            Self::Floor(fsync) => {
                _redis = redis(fsync);
                _process =
                    Process::spawn(Command::new(std::env::current_exe().unwrap()).args([floor::ROLE, &_redis.url()]));
                for _ in 0..count {
                    clients.push(Client::Floor(Socket::open(&_process.address, "/ws").await));
                }
            }
            Self::Ours(arrangement, fsync) => {
                _server = dreadtable(arrangement, fsync, &[]);
                clients = keepers(&_server, count, 1).await;
            }
        }
        flat_out_for(&mut clients, 2).await;
        let figure = measure(&mut clients).await;
        drop(clients);
        figure
    }
}

pub(crate) async fn throughput() {
    let sides = [
        ("boardgame.io, in memory", Side::Boardgame),
        ("one process on Redis", Side::Ours(Arrangement::Redis, "everysec")),
        ("the floor", Side::Floor("everysec")),
        ("one process on the embedded store", Side::Ours(Arrangement::Embedded, "")),
        ("three processes", Side::Ours(Arrangement::Split, "everysec")),
        ("one process on Redis, appendfsync always", Side::Ours(Arrangement::Redis, "always")),
        ("the floor, appendfsync always", Side::Floor("always")),
    ];
    let mut rates = sides.map(|_| Samples::default());
    for _ in 0..ROUNDS {
        for ((_, side), rates) in sides.iter().zip(&mut rates) {
            rates.0.push(side.measure(CLIENTS, async |clients| flat_out_for(clients, 4).await).await);
        }
    }
    sides.iter().zip(&rates).for_each(|((name, _), rates)| rates.report(name, "a second"));
    let [boardgame, on_redis, floor, embedded, split, ..] = rates.map(|rates| rates.median());
    at_least("on Redis, times boardgame.io", on_redis / boardgame, 4.0);
    note("on Redis, percent of the floor", 100.0 * on_redis / floor, "%");
    at_least("embedded, times boardgame.io", embedded / boardgame, 2.5);
    at_least("three processes, times boardgame.io", split / boardgame, 1.6);
}

pub(crate) async fn latency() {
    let _awake = Awake::keep();
    let sides =
        [("boardgame.io", Side::Boardgame), ("one process on Redis", Side::Ours(Arrangement::Redis, "everysec"))];
    let mut figures = sides.map(|_| [Samples::default(), Samples::default()]);
    for _ in 0..ROUNDS {
        for ((_, side), [medians, tails]) in sides.iter().zip(&mut figures) {
            let waits = side.measure(1, async |clients| paced(&mut clients[0], RATE, 3).await).await;
            medians.0.push(waits.median());
            tails.0.push(waits.quantile(0.99));
        }
    }
    for ((name, _), [medians, tails]) in sides.iter().zip(&figures) {
        medians.report(&format!("{name}, median"), "µs");
        tails.report(&format!("{name}, p99"), "µs");
    }
    at_most("our median, times boardgame.io's", figures[1][0].median() / figures[0][0].median(), 0.8);
}

/// Each round adds to the history of both, so the tables are made anew.
pub(crate) async fn growth() {
    let mut costs = [Samples::default(), Samples::default()];
    for _ in 0..ROUNDS {
        for (times, costs) in [1, 10].into_iter().zip(&mut costs) {
            let server = dreadtable(Arrangement::Redis, "everysec", &[]);
            let mut clients = keepers(&server, 16, times).await;
            flat_out(&mut clients, move |rolls| rolls as usize >= 1000 * times).await;
            costs.0.push(1e6 / flat_out(&mut clients, |rolls| rolls >= 1000).await);
        }
    }
    costs[0].report("a roll at 8 KB, after 1,000 commits", "µs");
    costs[1].report("with 10 times the characters, after 10,000 commits", "µs");
    at_most("times the cost", costs[1].median() / costs[0].median(), 2.0);
}
