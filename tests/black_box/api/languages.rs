//! Refusals in the table's language.

use dreadtable_proto::{
    Refusal,
    json::read,
    v1::{ExecuteRequest, PauseTableRequest, session_service_client::SessionServiceClient},
};
use serde_json::{Value, json};
use tonic_types::StatusExt;

use crate::support::{Arrangement, Client, Group, Server, in_both_arrangements};

in_both_arrangements!(a_german_table_refuses_in_german, refusals_follow_a_change_of_language);

async fn german_table(server: &Server, game: &str) -> Group {
    Group::gather_for(&server.address, game, json!({ "language": "de" })).await
}

/// The `message` and the `localizedMessage` of a result.
fn sentences(result: &Value) -> [&str; 2] {
    ["message", "localizedMessage"].map(|field| result["error"][field].as_str().unwrap_or_else(|| panic!("{result}")))
}

/// Sends a frame on the client's socket and over HTTP, which must refuse it alike.
async fn assert_refused(server: &Server, client: &mut Client, kind: &str, data: Value, expected: [&str; 2]) {
    let frame = json!({ "type": kind, "data": data });
    assert_eq!(sentences(&server.post(&client.token, &frame).await.1), expected);
    assert_eq!(sentences(&client.send(frame).await), expected);
}

async fn a_german_table_refuses_in_german(server: Server) {
    let Group { mut gm, mut ann, .. } = german_table(&server, "phase-six").await;
    gm.must("character.create", json!({ "name": "Jamie" })).await;

    let of_the_rules = [
        "There is no character \"Jaime\". Did you mean \"Jamie\"?",
        "Es gibt keinen Charakter „Jaime“. Meintest du „Jamie“?",
    ];
    assert_refused(&server, &mut gm, "character.remove", json!({ "character": "Jaime" }), of_the_rules).await;

    let of_session = [
        "Only the GM can make, change and revoke seats.",
        "Nur die Spielleitung kann Plätze anlegen, ändern und entziehen.",
    ];
    assert_refused(&server, &mut ann, "seat.create", json!({ "name": "Cy", "role": "player" }), of_session).await;

    let of_the_bridge = ["data.amount must be a number, not \"viel\".", "„Menge“ muss eine Zahl sein, nicht \"viel\"."];
    assert_refused(&server, &mut ann, "character.pay", json!({ "amount": "viel" }), of_the_bridge).await;

    // A wrong token learns nothing of the table that it names.
    let frame = json!({ "type": "character.pay", "data": { "amount": "viel" } });
    let (_, result) = server.post(&format!("{}x", ann.token), frame).await;
    assert_eq!(sentences(&result)[1], "“Amount” must be a number, not \"viel\".");
    let (_, result) = server.post("", json!({ "type": "table.get" })).await;
    assert_eq!(sentences(&result), ["Send a seat's token: in an auth frame, or as a bearer token."; 2]);
}

async fn refusals_follow_a_change_of_language(server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    let message = "There is no field data.colour.";
    assert_refused(&server, &mut ann, "character.pay", json!({ "colour": 1 }), [message; 2]).await;

    let commit = gm.must("gm.configure", json!({ "language": "de" })).await;
    ann.reach(&commit).await;
    let expected = [message, "Es gibt kein Feld data.colour."];
    assert_refused(&server, &mut ann, "character.pay", json!({ "colour": 1 }), expected).await;

    // A socket that goes on from its cursor is never sent the settings.
    ann.resume(&server.address).await;
    assert_refused(&server, &mut ann, "character.pay", json!({ "colour": 1 }), expected).await;
}

#[tokio::test]
async fn people_read_labels_where_programs_read_keys() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let Group { mut gm, .. } = Group::gather_for(&server.address, "phase-six", json!({ "currency": "$" })).await;
    gm.must("character.create", json!({ "name": "Tom" })).await;

    let missing = ["Give a value for target.", "Fill in “Target”."];
    assert_refused(&server, &mut gm, "character.pay", json!({ "amount": 5 }), missing).await;
    let short = ["Tom has 0, not 1200.", "Tom has too little money: that costs 1200 $, and Tom has only 0 $."];
    assert_refused(&server, &mut gm, "character.pay", json!({ "character": "Tom", "amount": 1200 }), short).await;
    let verb = ["phase-six has no chase.end.", "This game has no “End the chase”."];
    assert_refused(&server, &mut gm, "chase.end", json!({}), verb).await;

    let Group { mut gm, .. } = german_table(&server, "year-zero").await;
    gm.must("character.create", json!({ "name": "Ray" })).await;
    let result = gm.send(json!({ "type": "gm.set", "data": { "character": "Ray", "values": { "wits": 500 } } })).await;
    let [message, localized] = sentences(&result);
    assert!(message.starts_with("wits must be from") && localized.starts_with("Verstand muss zwischen"), "{result}");
}

#[tokio::test]
async fn the_faults_of_a_pack_are_german_and_name_fields_as_the_file_does() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let Group { mut gm, .. } = german_table(&server, "phase-six").await;
    let text = "name = \"Moor\"\ngame = \"phase-six\"\n[[weapons]]\nname = \"Axt\"\npiercing = \"viel\"\n";

    let result = gm.send(json!({ "type": "gm.load-pack", "data": { "text": text } })).await;
    let [message, localized] = sentences(&result);
    assert!(message.contains("\nLine 5: weapons[0].piercing must be a whole number of 32 bits"), "{message}");
    assert!(localized.contains("\nZeile 5: weapons[0].piercing muss eine ganze Zahl"), "{localized}");
}

#[tokio::test]
async fn grpc_gives_a_localized_message_as_a_detail() {
    let server = Server::start(Arrangement::Split, &[]);
    let Group { mut gm, ann, .. } = german_table(&server, "phase-six").await;
    gm.must("table.pause", json!({})).await;
    let mut session = SessionServiceClient::connect(format!("http://{}", server.session.address)).await.unwrap();
    fn signed<T>(client: &Client, message: T) -> tonic::Request<T> {
        let mut request = tonic::Request::new(message);
        request.metadata_mut().insert("authorization", format!("Bearer {}", client.token).parse().unwrap());
        request
    }

    let status =
        session.pause_table(signed(&ann, PauseTableRequest { resume: true, ..Default::default() })).await.unwrap_err();
    let detail = status.get_details_localized_message().unwrap();
    assert_eq!(status.message(), "Only the GM can end a pause.");
    assert_eq!([detail.locale, detail.message], ["de", "Nur die Spielleitung kann eine Pause beenden."]);

    gm.must("table.pause", json!({ "resume": true })).await;
    let end: ExecuteRequest = read(&json!({ "command": { "combat": { "end": {} } } })).unwrap();
    let refusal = Refusal::from(session.execute(signed(&gm, end)).await.unwrap_err());
    assert_eq!(refusal.message, "No fight is going on.");
    assert_eq!([refusal.language(), &refusal.localized_message()], ["de", "Es läuft kein Kampf."]);
}

#[test]
fn another_program_still_gives_its_own_sentence() {
    let refusal = dreadtable_proto::refusal!(NotFound, "NO_LAMP", "There is no lamp in {room}.", room = "the cellar");
    let refusal = Refusal::from(tonic::Status::from(refusal.suggest("celar", ["cellar"])));
    assert_eq!(refusal.message, "There is no lamp in the cellar. Did you mean \"cellar\"?");
    assert_eq!(refusal.localized_message(), refusal.message);
    assert_eq!(refusal.metadata["room"], "the cellar");
}
