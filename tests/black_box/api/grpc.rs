//! The services as another service meets them.

use std::collections::BTreeMap;

use dreadtable_proto::json::read;
use dreadtable_proto::{
    Refusal, RemoteRules, Replica, Replicas, Rules,
    v1::{rules_service_client::RulesServiceClient, session_service_client::SessionServiceClient, *},
};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tonic::transport::Channel;
use tonic_health::pb::{HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient};
use tonic_reflection::pb::v1::{
    ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
    server_reflection_request::MessageRequest, server_reflection_response::MessageResponse,
};

use crate::support::{Arrangement, Process, Server};

async fn channel(address: &str) -> Channel {
    Channel::from_shared(format!("http://{address}")).unwrap().connect().await.unwrap()
}

#[tokio::test]
async fn rules_rolls_with_no_table() {
    let rules = Process::serve(&["rules"]);
    let mut client = RulesServiceClient::new(channel(&rules.address).await);
    let mut roll = async |request: Value| {
        let outcome = client.roll(read::<RollRequest>(&request).unwrap()).await.unwrap().into_inner().outcome;
        outcome.unwrap().events.remove(0).roll.unwrap()
    };
    let formula = json!({ "command": { "formula": { "formula": "30d100" } } });
    assert_ne!(roll(formula.clone()).await.dice, roll(formula).await.dice);
    let pool = json!({ "command": { "check": { "dice": 3 } }, "scene": { "faces": [6, 6, 3, 2, 5] } });
    assert_eq!(roll(pool).await.successes, 3);
}

/// A service that keeps its own records.
struct Keeper(RemoteRules, BTreeMap<String, Record>);

impl Keeper {
    async fn send(&mut self, command: Value, faces: &[i32]) -> Result<Outcome, Refusal> {
        let scene = Scene { records: self.1.clone(), faces: faces.to_vec(), ..Scene::default() };
        let outcome = self.0.resolve(&scene, &read(&command).unwrap()).await?;
        self.1.extend(outcome.changed.clone());
        self.1.retain(|id, _| !outcome.removed.contains(id));
        Ok(outcome)
    }
}

#[tokio::test]
async fn rules_plays_on_a_callers_own_records() {
    let rules = Process::serve(&["rules"]);
    let replicas = Replicas::new("rules", crate::support::PATIENCE, |_| ());
    let (address, channel) = (rules.address.parse().unwrap(), channel(&rules.address).await);
    replicas.replace(vec![Replica { address, channel, is_serving: true.into() }.into()]);
    let mut keeper = Keeper(RemoteRules::new(replicas.into()), BTreeMap::new());
    let jamie = json!({ "character": { "create": { "name": "Jamie", "values": { "rerolls": 1 } } } });
    let id = format!("tracks/{}", keeper.send(jamie, &[]).await.unwrap().events[0].character);
    keeper.send(json!({ "combat": { "wound": { "character": "Jamie", "wounds": 3 } } }), &[]).await.unwrap();

    // Two actions wait at once, though the caller counts no versions.
    let mut prompts = Vec::new();
    for failed in [2, 5] {
        let spectre = json!({ "horror": { "confront": { "horrors": [{ "name": "Spectre", "failed": failed }] } } });
        prompts.push(keeper.send(spectre, &[1, 2]).await.unwrap().events.pop().unwrap().words["prompt"].clone());
    }
    for prompt in prompts {
        keeper.send(json!({ "prompt": { "answer": { "prompt": prompt } } }), &[]).await.unwrap();
    }
    let mut tracks: Tracks = keeper.1[&id].open(&id).unwrap();
    assert_eq!((tracks.tracks["health"].value, tracks.tracks["stress"].value), (7, 7));

    tracks.tracks.get_mut("stress").unwrap().value = i32::MAX;
    for record in
        [Record::new(&tracks, Audience::gm()), Record::new(&Clock::default(), Audience::gm()), Record::default()]
    {
        keeper.1.insert(id.clone(), record);
        let refusal = keeper.send(json!({ "horror": { "stress": { "stress": 1 } } }), &[]).await.unwrap_err();
        assert_eq!((refusal.reason.as_str(), &refusal.metadata["id"]), ("BAD_RECORD", &id));
    }
}

#[tokio::test]
async fn one_port_serves_session_beside_http() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let mut client = SessionServiceClient::new(channel(&server.address).await);
    let table = CreateTableRequest { name: "Lindfield".into(), game: Game::PhaseSix.into(), ..Default::default() };
    let token = client.create_table(table).await.unwrap().into_inner().token;
    let mut request = tonic::Request::new(GetTableRequest {});
    request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    assert_eq!(client.get_table(request).await.unwrap().into_inner().snapshot.unwrap().version, 1);
    assert_eq!(Refusal::from(client.get_table(GetTableRequest {}).await.unwrap_err()).reason, "NO_TOKEN");
}

#[tokio::test]
async fn each_service_has_health_and_reflection() {
    let server = Server::start(Arrangement::Split, &[]);
    for (address, own) in [
        (&server.rules.as_ref().unwrap().address, Some("dreadtable.v1.RulesService")),
        (&server.session.address, Some("dreadtable.v1.SessionService")),
        (&server.address, None),
    ] {
        let request = HealthCheckRequest { service: own.unwrap_or_default().to_owned() };
        let health = HealthClient::new(channel(address).await).check(request).await.unwrap();
        assert_eq!(health.get_ref().status(), ServingStatus::Serving);

        let list = ServerReflectionRequest {
            message_request: Some(MessageRequest::ListServices("".into())),
            ..Default::default()
        };
        let mut reflection = ServerReflectionClient::new(channel(address).await);
        let mut answers =
            reflection.server_reflection_info(futures_util::stream::iter([list])).await.unwrap().into_inner();
        let Some(MessageResponse::ListServicesResponse(list)) = answers.next().await.unwrap().unwrap().message_response
        else {
            panic!("no list of services");
        };
        let names: Vec<&str> = list.service.iter().map(|service| service.name.as_str()).collect();
        assert_eq!(names, own.into_iter().chain(["grpc.health.v1.Health"]).collect::<Vec<_>>());
    }
}
