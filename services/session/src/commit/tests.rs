//! What needs a table of format 1 with a long history, or a store that stands still.

use std::sync::Arc;

use dreadtable_proto::{
    limits::Deadline,
    store::{Entry, Head, SeatKey, UndoStep},
    v1::{PauseTableRequest, Role, Seat},
};
use futures_util::{FutureExt, future::join_all};
use prost::Message;

use crate::{
    changes::submission::{Intent, Submission},
    shared::Shared,
    store::{LogEntry, Retention, Storage, Verdict, Write},
    table::{fields, history},
    token::Token,
};

const OLD_COMMITS: u32 = 600;

/// A commit as release 0.1.0 made it, with a KiB that does not compress.
fn old_write(token: &Token, version: u32) -> Write {
    let id = |version| if version == 0 { String::new() } else { format!("c{version}") };
    let request_hash = (0..1024).map(|_| rand::random()).collect();
    let entry = Entry { version, id: id(version), parent: id(version - 1), request_hash, ..Entry::default() };
    let head = Head { format: 1, version, commit_id: id(version), ..Head::default() };
    let gm = Seat { id: token.seat.clone(), name: "GM".into(), role: Role::Gm.into() };
    let key = SeatKey { seat: Some(gm), token_hash: token.claim().0.to_vec(), ..SeatKey::default() };
    Write {
        entry: Some(LogEntry { version, request: id(version), bytes: entry.encode_to_vec() }),
        fields: vec![
            ("head".into(), Some(head.encode_to_vec())),
            (format!("key/{}", token.seat), Some(key.encode_to_vec())),
        ],
        ..Write::new("t", id(version - 1), id(version))
    }
}

async fn old_table(storage: &Storage) -> Token {
    let token = Token::new("t", &[1; 32]);
    for version in 1..=OLD_COMMITS {
        assert_eq!(storage.store.commit(old_write(&token, version)).await.unwrap(), Verdict::Stored);
    }
    token
}

async fn whole_history(shared: &Shared) -> Vec<Entry> {
    let mut all = Vec::new();
    loop {
        let run = shared.commits("t", all.len() as u32 + 1, u32::MAX).await.unwrap();
        if run.is_empty() {
            return all;
        }
        all.extend(run);
    }
}

fn pause(token: &Token, number: u32) -> Submission {
    let request = PauseTableRequest { resume: number % 2 == 1, request_id: number.to_string() };
    Submission::new(token.clone(), Intent::Pause(request), Deadline::NEVER).unwrap()
}

#[tokio::test]
async fn a_migration_can_stop_after_any_step() {
    let storage = Storage::in_memory().unwrap();
    old_table(&storage).await;
    let before = whole_history(&storage.without_rules()).await;
    assert_eq!(before.len(), OLD_COMMITS as usize);

    let mut steps = 0;
    while storage.without_rules().migrate_step("t").await.unwrap() {
        steps += 1;
        assert_eq!(whole_history(&storage.without_rules()).await, before);
    }
    assert_eq!(steps, 3);
    assert_eq!(storage.store.log_start("t").await.unwrap(), None);
}

#[tokio::test]
async fn a_migration_begins_where_the_old_log_does_and_charges_nothing_for_old_undo_steps() {
    let storage = Storage::in_memory().unwrap();
    let token = old_table(&storage).await;
    let step = UndoStep { action: 601, verb: "x".repeat(10_000), ..UndoStep::default() };
    let mut last = Write { keep_from: 401, ..old_write(&token, 601) };
    last.fields.push(("undo/601".into(), Some(step.encode_to_vec())));
    assert_eq!(storage.store.commit(last).await.unwrap(), Verdict::Stored);

    assert!(storage.without_rules().migrate_step("t").await.unwrap());
    let head = fields::head(&*storage.store, "t").await.unwrap().unwrap();
    let history = head.history.unwrap();
    assert_eq!((history.first, history.sealed, history.forgotten), (401, 601, 400));
    assert!(head.bytes < 10_000, "{}", head.bytes);
    assert_eq!(storage.without_rules().commits("t", 401, u32::MAX).await.unwrap().len(), 201);
}

#[tokio::test]
async fn play_migrates_a_table_drops_nothing_of_it_and_shuts_the_old_release_out() {
    let storage = Storage::in_memory().unwrap();
    let token = old_table(&storage).await;
    let mut shared = storage.without_rules();
    // A third of what the old history takes.
    shared.limits.table_bytes = 200 << 10;
    let shared = Arc::new(shared);
    let before = whole_history(&shared).await;

    for number in 0..10 {
        let id = shared.submit(pause(&token, number)).await.unwrap().entry.id.clone();
        // That release names the last commit by its id alone.
        let old = Write { parent: id, ..old_write(&token, OLD_COMMITS + number + 2) };
        assert_eq!(storage.store.commit(old).await.unwrap(), Verdict::Stale);
    }
    assert!(history::is_migrated(&fields::head(&*storage.store, "t").await.unwrap().unwrap()));
    assert!(whole_history(&shared).await.starts_with(&before));
}

#[tokio::test]
async fn a_resend_takes_no_place_in_the_queue_and_gets_its_twins_answer() {
    let storage = Storage::in_memory().unwrap();
    let token = old_table(&storage).await;
    let shared = Arc::new(storage.without_rules());
    let table = shared.cache.get("t");
    let busy = table.lock().await.unwrap();

    // More than the queue has places.
    let mut sent = Box::pin(tokio::task::unconstrained(join_all((0..3000).map(|_| shared.submit(pause(&token, 0))))));
    assert!(sent.as_mut().now_or_never().is_none());
    drop(busy);

    let answers: Vec<_> = sent.await.into_iter().map(Result::unwrap).collect();
    assert!(answers.iter().all(|answer| answer.entry.version == OLD_COMMITS + 1));
    assert_eq!(answers.iter().filter(|answer| !answer.replayed).count(), 1);
}

#[tokio::test]
async fn a_table_moves_between_stores_through_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let (home, away) = (Storage::in_memory().unwrap(), Storage::embedded(folder.path(), Retention::default()).unwrap());
    old_table(&home).await;
    crate::hosting::directory::add(&*home.store, "t", None, 1).await.unwrap();

    let mut file = Vec::new();
    home.export("t", &mut file).await.unwrap();
    let archive = crate::Archive::read(str::from_utf8(&file).unwrap()).unwrap();
    assert_eq!(away.import(archive).await.unwrap(), "t");
    assert_eq!(whole_history(&away.without_rules()).await, whole_history(&home.without_rules()).await);
}
