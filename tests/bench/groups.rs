//! What a table of five seats costs, beside release 0.1.0 and boardgame.io, and what it costs a replica that is not its own.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, future::join_all, stream};

use crate::{
    arrangements::{Arrangement, Process, binary},
    beside,
    clients::{Client, Match},
    commands::{CLIENTS, boardgame, dreadtable, keepers, redis},
    figures::{ROUNDS, Samples, at_least, at_most, note, processor_micros, resident_kib},
    load::{flat_out_for, micros_since},
    redis_server::RedisServer,
    table::{Release, SEATS, Table},
};

const TABLES: usize = 32;
const SECONDS_BETWEEN_COMMITS: u32 = 5;

fn serve(release: Release, redis: &RedisServer) -> Process {
    let mut command = match release {
        Release::First => Command::new(beside("../../target/releases/0.1.0/dreadtable")),
        Release::Present => binary(),
    };
    command.args(["serve", "--listen", "127.0.0.1:0", "--log", "error", "--rate", "1000000", "--burst", "1000000"]);
    Process::spawn(command.args(["--redis", &redis.url()]))
}

async fn tables(server: &Process, release: Release, count: usize) -> Vec<Table> {
    stream::iter(0..count as u64)
        .map(|seed| Table::lay(&server.address, release, seed))
        .buffered(CLIENTS)
        .collect()
        .await
}

/// Commits a second, and the microseconds of processor time that one takes in each of some processes.
async fn cost<const N: usize>(clients: &mut Vec<Client>, processes: [u32; N]) -> (f64, [f64; N]) {
    flat_out_for(clients, 2).await;
    let before = processes.map(processor_micros);
    let start = Instant::now();
    let rate = flat_out_for(clients, 4).await;
    let commits = rate * start.elapsed().as_secs_f64();
    (rate, std::array::from_fn(|index| (processor_micros(processes[index]) - before[index]) / commits))
}

#[derive(Default)]
struct Figures {
    rate: Samples,
    own: Samples,
    with_redis: Samples,
}

impl Figures {
    async fn add_round(&mut self, clients: &mut Vec<Client>, server: &Process, redis: &RedisServer) {
        let (rate, [own, of_redis]) = cost(clients, [server.child.id(), redis.process_id()]).await;
        self.rate.0.push(rate);
        self.own.0.push(own);
        self.with_redis.0.push(own + of_redis);
    }

    fn report(&self, name: &str) {
        self.rate.report(&format!("{name}, commits"), "a second");
        self.own.report(&format!("{name}, a commit"), "µs");
        self.with_redis.report(&format!("{name}, a commit with Redis"), "µs");
    }
}

pub(crate) async fn five_seats() {
    let [mut first, mut present] = [(); 2].map(|()| Figures::default());
    let mut of_boardgame = Samples::default();
    for _ in 0..ROUNDS {
        for (release, figures) in [(Release::First, &mut first), (Release::Present, &mut present)] {
            let redis = redis("everysec");
            let server = serve(release, &redis);
            let mut clients =
                tables(&server, release, TABLES).await.into_iter().map(|it| Client::Table(it.into())).collect();
            figures.add_round(&mut clients, &server, &redis).await;
        }

        let server = boardgame();
        let matches = join_all((0..TABLES).map(|_| Match::join(&server.address, SEATS))).await;
        of_boardgame.0.push(cost(&mut matches.into_iter().map(Client::Boardgame).collect(), []).await.0);
    }

    first.report("release 0.1.0");
    present.report("this build");
    of_boardgame.report("boardgame.io with five clients, moves", "a second");
    at_most("processor time, as a share of 0.1.0's", present.with_redis.median() / first.with_redis.median(), 0.1);
    at_least("commits a second, times boardgame.io", present.rate.median() / of_boardgame.median(), 5.0);
}

pub(crate) async fn listeners() {
    let mut sides = [(0, Figures::default()), (SEATS - 1, Figures::default())];
    for _ in 0..ROUNDS {
        for (listeners, figures) in &mut sides {
            let server = dreadtable(Arrangement::Redis, "everysec", &[]);
            let mut clients = keepers(&server, CLIENTS, 1).await;
            for client in &mut clients {
                let Client::Dreadtable(keeper) = client else { continue };
                keeper.add_listeners(&server.address, *listeners).await;
            }
            figures.add_round(&mut clients, &server.session, server.redis.as_ref().unwrap()).await;
        }
    }

    let [(_, alone), (_, heard)] = sides;
    alone.report("a GM alone");
    heard.report("with four listeners");
    at_most("times the processor time, Redis included", heard.with_redis.median() / alone.with_redis.median(), 1.25);
}

/// Each table makes a commit every few seconds, at a moment of its own. Returns how long each took to reach all pages.
async fn play_at_pace(tables: &mut Vec<Table>, commits: u32) -> Samples {
    let pause = Duration::from_secs(SECONDS_BETWEEN_COMMITS.into());
    let (start, count) = (Instant::now() + Duration::from_secs(1), tables.len() as u32);
    let tasks = tables.drain(..).zip(0..).map(|(mut table, index)| {
        tokio::spawn(async move {
            let mut waits = Vec::new();
            for due in (0..commits).map(|commit| start + pause * commit + pause * index / count) {
                tokio::time::sleep_until(due.into()).await;
                table.attend().await;
                table.play().await;
                waits.push(micros_since(due));
            }
            (table, waits)
        })
    });
    let waits: Vec<Vec<f64>>;
    (*tables, waits) = join_all(tasks).await.into_iter().map(Result::unwrap).unzip();
    Samples(waits.concat())
}

/// The percent of one core that each of some processes takes meanwhile.
async fn load_during<const N: usize, T>(processes: [u32; N], work: impl Future<Output = T>) -> ([f64; N], T) {
    let before = processes.map(processor_micros);
    let start = Instant::now();
    let done = work.await;
    (
        std::array::from_fn(|index| 100.0 * (processor_micros(processes[index]) - before[index]) / micros_since(start)),
        done,
    )
}

/// One replica serves as many tables as `TABLES` says, while another on the same Redis serves none.
pub(crate) async fn replica() {
    let count = std::env::var("TABLES").map_or(2000, |count| count.parse().unwrap());
    let redis = redis("everysec");
    let [busy, idle] = [(); 2].map(|()| serve(Release::Present, &redis));
    let ([at_rest], ()) = load_during([idle.child.id()], tokio::time::sleep(Duration::from_secs(15))).await;

    let mut tables = tables(&busy, Release::Present, count).await;
    play_at_pace(&mut tables, 2).await;
    let processes = [busy.child.id(), redis.process_id(), idle.child.id()];
    let ([of_busy, of_redis, of_idle], waits) = load_during(processes, play_at_pace(&mut tables, 8)).await;

    note("tables of five seats", count as f64, "");
    note("their replica", of_busy, "% of a core");
    note("its memory", resident_kib(&busy.child) / 1024.0, "MiB");
    note("Redis", of_redis, "% of a core");
    note("until every page is up to date, median", waits.median() / 1000.0, "ms");
    note("the same, p99", waits.quantile(0.99) / 1000.0, "ms");
    note("queries for each commit", tables.iter().map(Table::queries).sum::<u64>() as f64 / (11 * count) as f64, "");
    note("the idle replica, before any table", 10.0 * at_rest, "ms a second");
    note("the idle replica, meanwhile", 10.0 * of_idle, "ms a second");
}
