//! A table in this process whose dice are seeded, with a live copy for every seat.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use dreadtable_proto::json::read;
use dreadtable_proto::{
    Refusal, Rules, Updates,
    v1::{session_service_server::SessionService, watch_response::Update, *},
};
use dreadtable_rules::Referee;
use dreadtable_session::{Limits, Storage, Tables};
use futures_util::{FutureExt, StreamExt};
use prost::Message;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

pub(crate) type Records = BTreeMap<String, Record>;

/// The real rules, with seeds that repeat from run to run.
struct Seeded {
    rng: Mutex<ChaCha8Rng>,
    /// The ids of all records at the last call, those that no seat sees too.
    ids: Mutex<Vec<String>>,
}

#[tonic::async_trait]
impl Rules for Seeded {
    async fn resolve(&self, scene: &Scene, command: &Command) -> Result<Outcome, Refusal> {
        let key = || self.rng.lock().unwrap().random::<[u8; 32]>().to_vec();
        // Seats have random ids, so their sources come in no fixed order.
        let (seed, key) = (key(), key());
        let sources = scene.sources.iter().map(|source| DiceSource { key: key.clone(), ..source.clone() }).collect();
        *self.ids.lock().unwrap() = scene.records.keys().cloned().collect();
        Referee.resolve(&Scene { seed, sources, ..scene.clone() }, command).await
    }

    async fn consult(&self, scene: &Scene, query: &Query) -> Result<ConsultResponse, Refusal> {
        Referee.consult(scene, query).await
    }

    async fn simulate(&self, scene: &Scene, simulation: &Simulation) -> Result<RulesServiceSimulateResponse, Refusal> {
        Referee.simulate(scene, simulation).await
    }
}

pub(crate) struct Sitter {
    pub id: String,
    token: String,
    updates: Updates,
    pub records: Records,
    /// All that the seat was sent since this was last cleared.
    pub heard: Vec<u8>,
    /// The events in that.
    pub events: Vec<Event>,
}

pub(crate) struct Harness {
    tables: Tables,
    rules: Arc<Seeded>,
    /// The GM, the players Ann and Bo, and the spectator Sam.
    pub seats: Vec<Sitter>,
}

fn by<T>(token: &str, message: T) -> tonic::Request<T> {
    let mut request = tonic::Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    request
}

/// An audit needs every face that a seat is told of to be shown to it, and every die to have a seed.
fn check_draws(commit: &Commit) {
    let dice: Vec<&Die> = commit
        .events
        .iter()
        .flat_map(|event| &event.roll)
        .flat_map(|roll| &roll.dice)
        .filter(|die| !die.given)
        .collect();
    // A throw that no seat saw has no seed, and a later throw can keep its dice.
    let mut thrown = dice.iter().filter(|die| die.seed > 0 || !die.kept);
    assert!(thrown.all(|die| die.seed > 0 && die.draws.len() == die.faces.len()), "{commit:?}");
    for draw in &commit.draws {
        let is_shown = |number| dice.iter().any(|die| die.seed == draw.seed && die.draws.contains(&number));
        assert!((draw.first..draw.first + draw.count).all(is_shown), "{commit:?}");
    }
}

impl Harness {
    pub(crate) async fn new(seed: u64, settings: Value) -> Self {
        let rules = Arc::new(Seeded { rng: ChaCha8Rng::seed_from_u64(seed).into(), ids: Mutex::default() });
        let mut limits = Limits::default();
        limits.commands_per_second = u32::MAX;
        let tables = Tables::new(Storage::in_memory().unwrap(), rules.clone(), limits, None);
        let request = read(&json!({ "name": "Random", "settings": settings })).unwrap();
        let table = tables.create_table(tonic::Request::new(request)).await.unwrap().into_inner();
        let mut tokens = vec![(table.seat_id, table.token.clone())];
        for (name, role) in [("Ann", "player"), ("Bo", "player"), ("Sam", "spectator")] {
            let request = by(&table.token, read(&json!({ "name": name, "role": role })).unwrap());
            let seat = tables.create_seat(request).await.unwrap().into_inner();
            tokens.push((seat.seat_id, seat.token));
        }
        let mut seats = Vec::new();
        for (id, token) in tokens {
            let updates = tables.watch(by(&token, WatchRequest::default())).await.unwrap().into_inner();
            seats.push(Sitter { id, token, updates, records: Records::new(), heard: Vec::new(), events: Vec::new() });
        }
        Self { tables, rules, seats }
    }

    /// Sends a command, and brings every seat's copy up to date.
    pub(crate) async fn send(
        &mut self,
        seat: usize,
        verb: &str,
        data: Value,
        mut options: Value,
    ) -> Result<Commit, Refusal> {
        let (family, verb) = verb.split_once('.').unwrap();
        options["command"] = json!({ family: { verb: data } });
        let result = self.tables.execute(by(&self.seats[seat].token, read(&options)?)).await;
        let result = result.map(|response| response.into_inner().commit.unwrap()).map_err(Refusal::from);
        self.seats[seat]
            .heard
            .extend(result.as_ref().map_or_else(|it| format!("{it:?}").into(), Message::encode_to_vec));
        for seat in &mut self.seats {
            while let Some(update) = tokio::task::unconstrained(seat.updates.next()).now_or_never() {
                let update = update.unwrap().unwrap();
                seat.heard.extend(update.encode_to_vec());
                match update.update.unwrap() {
                    Update::Snapshot(snapshot) => seat.records = snapshot.records,
                    Update::Commit(commit) => {
                        check_draws(&commit);
                        seat.events.extend(commit.events);
                        seat.records.extend(commit.changed);
                        commit.removed.iter().for_each(|id| _ = seat.records.remove(id).unwrap());
                    }
                    _ => {}
                }
            }
        }
        result
    }

    pub(crate) async fn gm(&mut self, verb: &str, data: Value) -> Commit {
        loop {
            match self.send(0, verb, data.clone(), json!({})).await {
                // All tests of this process share the room for large requests.
                Err(refusal) if refusal.reason == "SERVER_BUSY" => {}
                sent => return sent.unwrap_or_else(|refusal| panic!("{verb} {data}: {refusal}")),
            }
        }
    }

    pub(crate) async fn odds(&self, seat: usize, question: Value) -> Result<Odds, Refusal> {
        match self.ask(seat, json!({ "oddsGet": question })).await? {
            finding::Answer::OddsGet(odds) => Ok(odds),
            other => panic!("{other:?}"),
        }
    }

    pub(crate) async fn actions(&self, seat: usize, character: &str) -> Result<ActionList, Refusal> {
        match self.ask(seat, json!({ "actionList": { "character": character } })).await? {
            finding::Answer::ActionList(list) => Ok(list),
            other => panic!("{other:?}"),
        }
    }

    pub(crate) async fn ask(&self, seat: usize, query: Value) -> Result<finding::Answer, Refusal> {
        let request = by(&self.seats[seat].token, read(&json!({ "query": query }))?);
        Ok(self.tables.ask(request).await?.into_inner().finding.unwrap().answer.unwrap())
    }

    pub(crate) async fn foreign_fields(&self) -> Vec<String> {
        match self.ask(0, json!({ "gameGet": {} })).await.unwrap() {
            finding::Answer::GameGet(guide) => guide.foreign_fields,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) async fn simulate(&self, simulation: Value) -> Result<Forecast, Refusal> {
        loop {
            let request = by(&self.seats[0].token, read::<Simulation>(&simulation)?.into());
            match self.tables.simulate(request).await.map_err(Refusal::from) {
                // All tests of this process share the simulator's threads.
                Err(refusal) if refusal.reason == "SIMULATOR_BUSY" => {}
                answer => return Ok(answer?.into_inner().forecast.unwrap()),
            }
        }
    }

    /// Takes the default of every prompt. Every chain ends.
    pub(crate) async fn answer_all(&mut self) {
        for _ in 0..2000 {
            let Some(prompt) = self.all::<Prompt>("prompt/").pop() else { return };
            self.gm("prompt.answer", json!({ "prompt": prompt.id })).await;
        }
    }

    pub(crate) async fn picture(&self, seat: usize, id: &str) -> Result<PictureFile, Refusal> {
        let request = by(&self.seats[seat].token, GetPictureRequest { id: id.to_owned() });
        Ok(self.tables.get_picture(request).await?.into_inner().picture.unwrap())
    }

    pub(crate) async fn snapshot(&self, seat: usize) -> Snapshot {
        let table = self.tables.get_table(by(&self.seats[seat].token, GetTableRequest {})).await;
        table.unwrap().into_inner().snapshot.unwrap()
    }

    /// The GM's records of one kind.
    pub(crate) fn all<T: prost::Name + Default>(&self, prefix: &str) -> Vec<T> {
        dreadtable_proto::records::under(&self.seats[0].records, prefix).map(|(id, it)| it.open(id).unwrap()).collect()
    }

    pub(crate) fn ids_at_last_call(&self) -> Vec<String> {
        self.rules.ids.lock().unwrap().clone()
    }
}
