//! One seat's page: it follows the table, and asks again what it shows once that may have changed.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use crate::clients::{Socket, result_body};

/// Whose page it is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Release {
    /// It has no talk, no list of actions and no list for undo. It asks for odds after every commit.
    First,
    Present,
}

#[derive(Deserialize)]
struct Frame<T> {
    data: T,
}

#[derive(Deserialize)]
pub(super) struct Commit<'f> {
    pub version: u32,
    action: u32,
    #[serde(borrow)]
    pub changed: BTreeMap<&'f str, &'f RawValue>,
    pub removed: Vec<&'f str>,
}

impl<'f> Commit<'f> {
    pub(super) fn of(frame: &'f str) -> Self {
        serde_json::from_str::<Frame<Self>>(frame).unwrap_or_else(|_| panic!("{frame}")).data
    }
}

pub(super) fn body_of(record: &RawValue) -> Value {
    serde_json::from_str::<Value>(record.get()).unwrap()["body"].take()
}

struct Query {
    kind: &'static str,
    data: Value,
    /// What the last answer named.
    rests_on: Option<Vec<String>>,
    is_stale: bool,
}

impl Query {
    fn new(kind: &'static str, data: Value) -> Self {
        Self { kind, data, rests_on: None, is_stale: true }
    }

    /// As `queries.js` on the page has it.
    fn is_touched_by(&self, commit: &Commit, release: Release) -> bool {
        let mut ids = commit.changed.keys().chain(&commit.removed);
        match &self.rests_on {
            Some(names) => {
                ids.any(|id| names.iter().any(|name| id == name || (name.ends_with('/') && id.starts_with(name))))
            }
            None => release == Release::First || ids.next().is_some() || commit.action > 0,
        }
    }
}

pub(super) struct Page {
    pub socket: Socket,
    /// The id of the character whose sheet is open.
    character: String,
    release: Release,
    version: u32,
    queries: Vec<Query>,
    /// The odds of the options of the seat's last roll or question.
    options: Option<(String, Query)>,
    /// How many queries it has sent.
    pub asked: u64,
}

impl Page {
    pub(super) fn open(socket: Socket, character: &str, release: Release, is_gm: bool) -> Self {
        let mut queries = vec![Query::new("odds.list", json!({ "character": character }))];
        if release == Release::Present {
            queries.push(Query::new("action.list", json!({ "character": character, "brief": true })));
            queries.push(Query::new("ability.list", json!({ "character": character })));
            queries.extend(is_gm.then(|| Query::new("undo.list", json!({}))));
        }
        Self { socket, character: character.to_owned(), release, version: 0, queries, options: None, asked: 0 }
    }

    fn follow(&mut self, frame: &str) {
        if !frame.starts_with(r#"{"type":"commit""#) {
            return;
        }
        let commit = Commit::of(frame);
        self.version = commit.version;
        self.options.take_if(|(id, _)| commit.removed.contains(&id.as_str()));
        for query in self.queries.iter_mut().chain(self.options.iter_mut().map(|(_, query)| query)) {
            query.is_stale |= query.is_touched_by(&commit, self.release);
        }

        for (id, record) in &commit.changed {
            let [kind @ ("roll" | "prompt"), character, own_id] = id.split('/').collect::<Vec<_>>()[..] else {
                continue;
            };
            if character == self.character && !record.get().contains(r#""options":[]"#) {
                let body = body_of(record);
                let roll = if kind == "roll" { own_id } else { body["roll"].as_str().unwrap() };
                let of = if roll.is_empty() { json!({ "prompt": own_id }) } else { json!({ "roll": roll }) };
                self.options = Some(((*id).to_owned(), Query::new("odds.get", of)));
            }
        }
    }

    /// The next result, be it a refusal.
    pub(super) async fn result(&mut self) -> String {
        loop {
            let frame = self.socket.receive().await;
            if result_body(&frame).is_some() {
                return frame.to_string();
            }
            self.follow(&frame);
        }
    }

    pub(super) async fn wait_for(&mut self, version: u32) {
        while self.version < version {
            let frame = self.socket.receive().await;
            self.follow(&frame);
        }
    }

    fn stale(&mut self) -> impl Iterator<Item = &mut Query> {
        self.queries.iter_mut().chain(self.options.iter_mut().map(|(_, query)| query)).filter(|query| query.is_stale)
    }

    /// As when a button is tapped whose action needs a target.
    pub(super) async fn ask_for_targets(&mut self) {
        if self.release == Release::Present {
            self.socket.request("action.list", &json!({ "character": self.character })).await;
            self.asked += 1;
            self.result().await;
        }
    }

    /// Sends each query that is stale, and takes the answers.
    pub(super) async fn redraw(&mut self) {
        let asked: Vec<_> = self.stale().map(|query| (query.kind, query.data.clone())).collect();
        for (kind, data) in &asked {
            self.socket.request(kind, data).await;
            self.asked += 1;
        }

        for (kind, _) in asked {
            let answer = self.result().await;
            // Release 0.1.0 has no odds for a prompt.
            assert!(kind == "odds.get" || result_body(&answer).unwrap().starts_with("\"data\""), "{answer}");
            let list = answer.rsplit_once(r#""restsOn":"#).and_then(|(_, rest)| rest.split_inclusive(']').next());
            if let Some(query) = self.stale().find(|query| query.kind == kind) {
                query.rests_on = list.map(|list| serde_json::from_str(list).unwrap());
                query.is_stale = false;
            }
        }
    }
}
