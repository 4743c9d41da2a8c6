//! What every store must do. Each test runs against the embedded file, a real redis-server and a real Redis Cluster.

#[path = "../../../../tests/support/redis_server.rs"]
#[allow(dead_code)]
mod redis_server;

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use dreadtable_proto::{limits::Deadline, records::FORMAT};
use futures_util::future::join_all;
use redis_server::RedisServer;
use tempfile::TempDir;

use super::{contract::*, *};
use crate::{checksum, table::state::State};

enum Backend {
    Folder(TempDir),
    Redis(RedisServer),
    /// With the replicas to wait for.
    Cluster(Vec<RedisServer>, u32),
}

fn redis(url: String, replicas: u32) -> Result<Storage> {
    Storage::redis(RedisSettings { url, replicas, ..RedisSettings::default() }, Retention::default())
}

impl Backend {
    fn open(&self) -> Arc<dyn Store> {
        match self {
            Self::Folder(folder) => Storage::embedded(folder.path(), Retention::default()),
            Self::Redis(server) => redis(server.url(), 0),
            Self::Cluster(nodes, replicas) => redis(nodes[0].url().replace("redis", "redis+cluster"), *replicas),
        }
        .unwrap()
        .store
    }
}

macro_rules! conformance {
    ($($test:ident),* $(,)?) => {
        mod embedded {
            $(#[tokio::test]
            async fn $test() {
                super::$test(super::Backend::Folder(tempfile::tempdir().unwrap())).await
            })*
        }
        mod cluster {
            $(#[tokio::test]
            async fn $test() {
                super::$test(super::Backend::Cluster(super::RedisServer::cluster(0), 0)).await
            })*
        }
        mod redis {
            $(#[tokio::test]
            async fn $test() {
                super::$test(super::Backend::Redis(super::RedisServer::start())).await
            })*
        }
    };
}

conformance!(
    an_unknown_table_is_empty,
    fields_are_set_and_removed,
    blobs_are_kept_apart_from_the_fields,
    a_stale_write_changes_nothing,
    one_of_many_racing_writes_wins,
    a_repeat_gets_the_first_version,
    the_very_same_write_twice_is_stored_once,
    the_log_is_trimmed_and_requests_are_forgotten,
    the_log_is_read_both_ways_and_by_bytes,
    a_late_write_changes_nothing,
    a_write_need_not_be_a_commit,
    tables_do_not_mix,
    a_commit_of_many_fields_is_whole,
    commits_outlive_the_store,
    a_table_from_a_newer_server_is_refused,
    a_hold_has_one_holder_until_it_ends,
    a_list_keeps_to_its_limit,
    a_deleted_table_leaves_nothing,
);

fn write(version: u32, fields: &[(&str, Option<&[u8]>)]) -> Write {
    let parent = if version == 1 { String::new() } else { format!("c{}", version - 1) };
    Write {
        entry: entry(version, &format!("seat/r{version}")),
        fields: fields.iter().map(|(name, value)| (name.to_string(), value.map(<[u8]>::to_vec))).collect(),
        ..Write::new("t", parent, format!("c{version}"))
    }
}

fn entry(version: u32, request: &str) -> Option<LogEntry> {
    Some(LogEntry { version, request: request.into(), bytes: [&[0, 255, version as u8], request.as_bytes()].concat() })
}

/// Without the tip.
async fn fields(store: &dyn Store) -> Fields {
    let mut fields = store.load("t").await.unwrap();
    assert_eq!(fields.remove(TIP).unwrap_or_default(), store.probe("t", "").await.unwrap().tip.as_bytes());
    fields
}

async fn stored(store: &dyn Store, write: Write) {
    assert_eq!(store.commit(write).await.unwrap(), Verdict::Stored);
}

async fn versions(store: &dyn Store, range: RangeInclusive<u32>) -> Vec<u8> {
    store.log("t", *range.start(), *range.end(), usize::MAX >> 16).await.unwrap().iter().map(|entry| entry[2]).collect()
}

async fn an_unknown_table_is_empty(backend: Backend) {
    let store = backend.open();
    store.ping().await.unwrap();
    assert_eq!(fields(&*store).await, Fields::new());
    assert_eq!(store.probe("t", "seat/r1").await.unwrap(), Probe { tip: String::new(), repeat: None });
    assert_eq!(versions(&*store, 0..=9).await, [0u8; 0]);
    assert_eq!(store.commit(write(2, &[])).await.unwrap(), Verdict::Stale);
}

async fn fields_are_set_and_removed(backend: Backend) {
    let store = backend.open();
    stored(&*store, write(1, &[("a", Some(b"\0\xff")), ("b", Some(b"b")), ("ü", Some(b""))])).await;
    stored(&*store, write(2, &[("b", None), ("c", Some(b"c")), ("never", None)])).await;
    let expected = [("a", &b"\0\xff"[..]), ("c", b"c"), ("ü", b"")].map(|(name, value)| (name.into(), value.into()));
    assert_eq!(fields(&*store).await, Fields::from(expected));
    assert_eq!(store.probe("t", "").await.unwrap().tip, "c2");
}

async fn blobs_are_kept_apart_from_the_fields(backend: Backend) {
    let store = backend.open();
    let blobs = [("a".into(), Some(vec![0, 255])), ("b".into(), Some(vec![1]))].into();
    stored(&*store, Write { blobs, ..write(1, &[("a", Some(b"field"))]) }).await;
    stored(&*store, Write { blobs: [("b".into(), None)].into(), ..write(2, &[]) }).await;
    assert_eq!(fields(&*store).await, Fields::from([("a".into(), b"field".into())]));
    assert_eq!(store.blob("t", "a").await.unwrap(), Some(vec![0, 255]));
    assert_eq!(store.blob("t", "b").await.unwrap(), None);

    assert!(store.delete("t", None).await.unwrap());
    assert_eq!(store.blob("t", "a").await.unwrap(), None);
}

async fn a_stale_write_changes_nothing(backend: Backend) {
    let store = backend.open();
    stored(&*store, write(1, &[("a", Some(b"old"))])).await;
    let stale = Write { parent: "other".into(), ..write(2, &[("a", Some(b"new"))]) };
    assert_eq!(store.commit(stale).await.unwrap(), Verdict::Stale);
    assert_eq!(store.load("t").await.unwrap()["a"], b"old");
    assert_eq!(store.probe("t", "seat/r2").await.unwrap(), Probe { tip: "c1".into(), repeat: None });
    assert_eq!(versions(&*store, 1..=9).await, [1]);
}

async fn one_of_many_racing_writes_wins(backend: Backend) {
    let store = backend.open();
    stored(&*store, write(1, &[])).await;
    let rival = |n: u8| Write {
        tip: format!("rival{n}"),
        entry: entry(2, &format!("seat/{n}")),
        ..write(2, &[("by", Some(&[n]))])
    };
    let verdicts = join_all((0..40).map(|n| store.commit(rival(n)))).await;
    let winners: Vec<usize> = (0..40).filter(|n| verdicts[*n] == Ok(Verdict::Stored)).collect();
    assert_eq!(winners.len(), 1);
    assert_eq!(store.load("t").await.unwrap()["by"], [winners[0] as u8]);
}

async fn a_repeat_gets_the_first_version(backend: Backend) {
    let store = backend.open();
    stored(&*store, write(1, &[])).await;
    let again = Write { entry: entry(2, "seat/r1"), ..write(2, &[("a", Some(b"a"))]) };
    assert_eq!(store.commit(again).await.unwrap(), Verdict::Repeat(1));
    assert_eq!(store.probe("t", "seat/r1").await.unwrap(), Probe { tip: "c1".into(), repeat: Some(1) });
    assert_eq!(fields(&*store).await, Fields::new());
}

async fn the_very_same_write_twice_is_stored_once(backend: Backend) {
    let store = backend.open();
    for version in [1, 2, 2, 1] {
        stored(&*store, write(version, &[])).await;
    }
    assert_eq!(versions(&*store, 1..=9).await, [1, 2]);
    assert_eq!(store.probe("t", "").await.unwrap().tip, "c2");
}

async fn the_log_is_trimmed_and_requests_are_forgotten(backend: Backend) {
    let store = backend.open();
    for version in 1..=4 {
        stored(&*store, write(version, &[])).await;
    }
    // The second request has since made another version than the one that is named.
    let forgotten = vec![("seat/r1".into(), 1), ("seat/r2".into(), 7)];
    stored(&*store, Write { keep_from: 3, forgotten, ..write(5, &[]) }).await;

    assert_eq!(store.log_start("t").await.unwrap(), Some(3));
    assert_eq!(versions(&*store, 2..=99).await, [0u8; 0]);
    assert_eq!(versions(&*store, 3..=99).await, [3, 4, 5]);
    assert_eq!(store.probe("t", "seat/r1").await.unwrap().repeat, None);
    assert_eq!(store.probe("t", "seat/r2").await.unwrap().repeat, Some(2));
}

async fn the_log_is_read_both_ways_and_by_bytes(backend: Backend) {
    let store = backend.open();
    for version in 1..=5 {
        stored(&*store, write(version, &[])).await;
    }
    let read = async |from, to, bytes| {
        store.log("t", from, to, bytes).await.unwrap().iter().map(|it| it[2]).collect::<Vec<_>>()
    };

    // Each entry has 10 bytes.
    assert_eq!(read(4, 0, 99).await, [4, 3, 2, 1]);
    assert_eq!(read(5, 1, 20).await, [5, 4]);
    assert_eq!(read(1, 5, 21).await, [1, 2, 3]);
    assert_eq!(read(1, 5, 1).await, [1]);
}

async fn a_late_write_changes_nothing(backend: Backend) {
    let store = backend.open();
    stored(&*store, Write { deadline: Deadline::after(Duration::from_secs(600)), ..write(1, &[]) }).await;
    let late = Write { deadline: Deadline(1), ..write(2, &[("a", Some(b"a"))]) };
    assert_eq!(store.commit(late).await.unwrap(), Verdict::Late);
    assert_eq!(store.probe("t", "seat/r2").await.unwrap(), Probe { tip: "c1".into(), repeat: None });
}

async fn a_write_need_not_be_a_commit(backend: Backend) {
    let store = backend.open();
    let remembered = vec![("seat/old".into(), 9)];
    stored(&*store, Write { entry: None, remembered, frees_room: true, ..write(1, &[("a", Some(b"a"))]) }).await;
    assert_eq!(store.probe("t", "seat/old").await.unwrap(), Probe { tip: "c1".into(), repeat: Some(9) });
    assert_eq!(store.log_start("t").await.unwrap(), None);
}

async fn tables_do_not_mix(backend: Backend) {
    let store = backend.open();
    stored(&*store, write(1, &[("a", Some(b"t"))])).await;
    stored(&*store, Write { table: "t2".into(), entry: entry(1, "other"), ..write(1, &[("b", Some(b"t2"))]) }).await;
    assert_eq!(fields(&*store).await.into_keys().collect::<Vec<_>>(), ["a"]);
    assert_eq!(versions(&*store, 1..=9).await, [1]);
}

async fn a_commit_of_many_fields_is_whole(backend: Backend) {
    let store = backend.open();
    let fields = (0..12_000).map(|n| (format!("f{n}"), Some(vec![1; 20]))).collect();
    stored(&*store, Write { fields, ..write(1, &[]) }).await;
    assert_eq!(self::fields(&*store).await.len(), 12_000);
}

async fn commits_outlive_the_store(mut backend: Backend) {
    stored(&*backend.open(), write(1, &[("a", Some(b"a"))])).await;
    if let Backend::Redis(server) = &mut backend {
        server.kill();
        server.restart();
    }
    if let Backend::Cluster(nodes, _) = &mut backend {
        nodes.iter_mut().for_each(RedisServer::kill);
        nodes.iter_mut().for_each(RedisServer::restart);
        nodes.iter().for_each(RedisServer::until_in_cluster);
    }
    let store = backend.open();
    assert_eq!(store.load("t").await.unwrap()["a"], b"a");
    assert_eq!(store.probe("t", "seat/r1").await.unwrap().repeat, Some(1));
    stored(&*store, write(2, &[])).await;
}

async fn a_hold_has_one_holder_until_it_ends(backend: Backend) {
    let store = backend.open();
    let hold = async |table, name: &str, holder: &str, millis| {
        let hold = Hold { name: name.into(), holder: holder.into(), lasts: Duration::from_millis(millis) };
        let held = store.hold(table, &hold).await.unwrap();
        held.iter().map(|(name, holder)| format!("{name}={holder}")).collect::<Vec<_>>().join(",")
    };
    let long = 600_000;
    assert_eq!(hold("t", "pen", "tab 1", long).await, "pen=tab 1");
    assert_eq!(hold("t", "pen", "tab 2", long).await, "pen=tab 1");
    assert_eq!(hold("t", "pen", "tab 2", 0).await, "pen=tab 1");
    assert_eq!(hold("other", "pen", "tab 2", long).await, "pen=tab 2");
    assert_eq!(hold("t", "seat", "", long).await, "pen=tab 1,seat=");
    assert_eq!(hold("t", "pen", "tab 1", 0).await, "seat=");
    assert_eq!(hold("t", "pen", "tab 2", 1).await, "pen=tab 2,seat=");
    tokio::time::sleep(Duration::from_millis(20)).await;
    assert_eq!(hold("t", "pen", "tab 1", long).await, "pen=tab 1,seat=");
}

async fn a_table_from_a_newer_server_is_refused(backend: Backend) {
    let store = backend.open();
    let head = dreadtable_proto::store::Head { format: FORMAT + 1, ..Default::default() };
    stored(&*store, write(1, &[("head", Some(&checksum::encode("head", &head)))])).await;
    assert_eq!(State::from_fields(&store.load("t").await.unwrap()).err().unwrap().reason, "FORMAT_TOO_NEW");
}

async fn a_list_keeps_to_its_limit(backend: Backend) {
    let store = backend.open();
    let names: Vec<String> = (0..20).map(|number| number.to_string()).collect();
    let set = join_all(names.iter().map(|name| store.set_field("~list", name, Some(vec![1]), 3))).await;
    assert_eq!(set.into_iter().filter(|set| *set.as_ref().unwrap()).count(), 3);
    let name = store.load("~list").await.unwrap().into_keys().next().unwrap();
    assert!(store.set_field("~list", &name, Some(vec![2]), 3).await.unwrap());
    assert_eq!(store.field("~list", &name).await.unwrap(), Some(vec![2]));
    assert!(store.set_field("~list", &name, None, 0).await.unwrap());
    assert_eq!(store.field("~list", &name).await.unwrap(), None);
    assert!(store.set_field("~list", "new", Some(vec![3]), 3).await.unwrap());
}

async fn a_deleted_table_leaves_nothing(backend: Backend) {
    let store = backend.open();
    stored(&*store, write(1, &[("a", Some(b"a"))])).await;
    stored(&*store, write(2, &[])).await;
    stored(&*store, Write { table: "t2".into(), ..write(1, &[("a", Some(b"b"))]) }).await;
    assert!(!store.delete("t", Some("c1")).await.unwrap());
    assert!(store.delete("t", Some("c2")).await.unwrap());
    assert_eq!(store.probe("t", "seat/r2").await.unwrap(), Probe { tip: String::new(), repeat: None });
    assert!(store.load("t").await.unwrap().is_empty() && store.log("t", 1, 9, 99).await.unwrap().is_empty());
    assert_eq!(store.commit(write(3, &[])).await.unwrap(), Verdict::Stale);
    stored(&*store, write(1, &[])).await;
    assert_eq!(store.field("t2", "a").await.unwrap(), Some(b"b".to_vec()));
}

#[tokio::test]
async fn a_cluster_waits_for_the_replica_of_the_tables_own_master() {
    let backend = Backend::Cluster(RedisServer::cluster(1), 1);
    let store = backend.open();
    stored(&*store, write(1, &[("a", Some(b"a"))])).await;
    let Backend::Cluster(mut nodes, _) = backend else { unreachable!() };
    let is_its_replica = |node: &&mut RedisServer| {
        node.ask("ROLE").unwrap().contains("slave") && node.ask("KEYS *:fields").unwrap().contains("{t}")
    };
    nodes.iter_mut().find(is_its_replica).unwrap().kill();
    assert_eq!(store.commit(write(2, &[])).await.unwrap_err().reason, "STORE_UNAVAILABLE");
    assert_eq!(store.log("t", 1, 2, 99).await.unwrap_err().reason, "STORE_UNAVAILABLE");
}

#[tokio::test]
async fn redis_tells_other_servers_of_a_commit() {
    tells_other_servers(Backend::Redis(RedisServer::start())).await;
    tells_other_servers(Backend::Cluster(RedisServer::cluster(0), 0)).await;
}

async fn tells_other_servers(backend: Backend) {
    let one = backend.open();
    let other = backend.open();
    let (sender, mut notices) = tokio::sync::mpsc::channel(8);
    other.listen(Box::new(move |notice| sender.try_send(notice).is_ok()));
    let mut next = async || tokio::time::timeout(Duration::from_secs(60), notices.recv()).await.unwrap().unwrap();
    let of = |table: &str| Notice::Commit { table: table.into() };
    assert_eq!(next().await, Notice::Missed);

    let following = other.follow("t");
    assert_eq!(next().await, of("t"));
    stored(&*one, Write::new("elsewhere", String::new(), "1".into())).await;
    stored(&*other, write(1, &[])).await;
    stored(&*one, write(2, &[])).await;
    assert_eq!(next().await, of("t"));

    // It has heard neither of the other table nor of its own commit, and hears no more of a table that it has left.
    drop(following);
    for table in ["u", "v"] {
        let _following = other.follow(table);
        assert_eq!(next().await, of(table));
    }
    stored(&*one, write(3, &[])).await;
    let _following = other.follow("w");
    assert_eq!(next().await, of("w"));
}
