//! What a player writes can neither read nor harm another character, and what is sent in secret stays so.

mod hiding;
mod writing;

use serde_json::{Value, json};

use crate::support::{Arrangement, Client, Group, Server};

/// A table with Ann's Hagen, Bo's Jamie and the NPC Ghoul. The server stops when it is dropped.
async fn table_of(game: &str, mut settings: Value) -> (Server, Group) {
    let server = Server::start(Arrangement::Embedded, &[]);
    settings["physicalDice"] = true.into();
    let mut group = Group::gather_for(&server.address, game, settings).await;
    for (name, owner) in [("Hagen", "Ann"), ("Jamie", "Bo"), ("Ghoul", "")] {
        group.gm.must("character.create", json!({ "name": name, "owner": owner, "npc": owner.is_empty() })).await;
    }
    catch_up(&mut group).await;
    (server, group)
}

/// Lets every seat read all that has happened.
async fn catch_up(group: &mut Group) {
    let commit = group.gm.must("roll.formula", json!({ "formula": "1" })).await;
    group.reach(&commit).await;
}

async fn send_with_visibility(client: &mut Client, visibility: &str, verb: &str, data: Value, faces: &[i32]) -> Value {
    Client::data(client.send(json!({ "type": verb, "data": data, "visibility": visibility, "faces": faces })).await)
}

fn id_of(client: &Client, name: &str) -> String {
    client.part("character", name)["id"].as_str().unwrap().to_owned()
}
