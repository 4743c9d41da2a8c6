//! Characters that go from one table to another, and sheets from GCS.

use serde_json::{Value, json};

use super::{gcs_sheet, upload};
use crate::support::{Arrangement, Group, Server};

/// Has the GM make Ann's character, and lets Ann take them to a second table. Returns her file.
async fn round_trip(game: &str, making: &[(&str, Value)]) -> Value {
    let server = Server::start(Arrangement::Embedded, &[]);
    let mut first = Group::gather_for(&server.address, game, json!({})).await;
    let mut second = Group::gather_for(&server.address, game, json!({})).await;
    let curse = format!(
        "name = 'P'\ngame = '{game}'\n[[conditions]]\nname = 'Ergot'\nhidden = true\nrules = [{{ takes = 50 }}]"
    );
    first.gm.must("gm.load-pack", json!({ "text": curse })).await;
    for (verb, data) in making {
        first.gm.must(verb, data.clone()).await;
    }

    let ray = json!({ "character": "Ray" });
    let file = first.ann.must("character.export", ray.clone()).await;
    first.gm.must("combat.set-condition", json!({ "character": "Ray", "condition": "ergot", "level": 1 })).await;
    assert_eq!(first.ann.must("character.export", ray.clone()).await, file, "a hidden condition shows");
    assert_eq!(first.bo.refusal("character.export", ray.clone()).await, "NOT_YOUR_CHARACTER");

    second.ann.must("character.import", upload(file.to_string())).await;
    assert_eq!(second.ann.must("character.export", ray).await, file);
    for part in ["sheet", "tracks"] {
        let [before, after] = [&first, &second].map(|group| group.ann.part(part, "Ray"));
        assert_eq!([&before["traits"], &before["tracks"]], [&after["traits"], &after["tracks"]]);
    }
    file
}

#[tokio::test]
async fn a_year_zero_character_arrives_as_they_left() {
    let personality = json!({ "agenda": "Get out.", "darkSecret": "A debt.", "buddy": "Bo" });
    let ray = json!({
        "name": "Ray",
        "owner": "Ann",
        "money": 12,
        "values": { "strength": 5, "melee": 4, "health": 3, "stress": 2, "experience": 6 },
        "items": (["pistol", "heavy-vest", "first-aid-kit", "flashlight"].map(|entry| json!({ "entry": entry }))),
        "yearZero": { "specialties": ["tough", "tough", "weapon-specialist:pistol"], "personality": personality },
    });
    let file = round_trip("year-zero", &[("character.create", ray)]).await;

    assert_eq!(file["adjustments"], json!({ "melee": 4, "strength": 2 }));
    assert_eq!(file["tracks"], json!({ "experience": 6, "health": 3, "stress": 2 }));
    assert_eq!(file["yearZero"]["personality"], personality);
}

#[tokio::test]
async fn a_character_of_fright_checks_arrives_as_they_left() {
    let will = json!({ "will": 11, "ht": 12, "fatiguePoints": 9, "fatigueLost": 2, "selfControl": { "Greed": 9 } });
    let ray = json!({ "name": "Ray", "owner": "Ann", "values": { "health": 14 }, "fright": will, "notes": "Limps." });
    let wound = json!({ "character": "Ray", "wounds": 3 });
    let file = round_trip("fright", &[("character.create", ray), ("combat.wound", wound)]).await;

    assert_eq!([&file["tracks"]["health"], &file["maximums"]["health"], &file["fright"]["ht"]], [11, 14, 12]);
}

#[tokio::test]
async fn a_vehicle_is_not_exported() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let Group { mut gm, .. } = Group::gather_for(&server.address, "year-zero", json!({})).await;
    gm.must("character.add-vehicle", json!({ "vehicle": { "name": "Van", "hull": 4 } })).await;
    assert_eq!(gm.refusal("character.export", json!({ "character": "Van" })).await, "NOT_IN_THIS_GAME");
}

#[tokio::test]
async fn a_players_sheet_of_some_megabytes_gets_through_three_processes() {
    let server = Server::start(Arrangement::Split, &[]);
    let Group { ann, .. } = Group::gather_for(&server.address, "fright", json!({})).await;
    let mut sheet = gcs_sheet();
    sheet["equipment"] = vec![json!({ "quantity": 1 }); 40_000].into();
    sheet["profile"]["portrait"] = "A".repeat(3 << 20).into();

    let frame = json!({ "type": "character.import", "data": upload(sheet.to_string()) });
    let (status, result) = server.post(&ann.token, frame).await;
    assert!(status == 200 && result["data"]["events"][0]["text"] == "Osk enters the story.", "{result}");
    assert!(result.to_string().len() < 10_000);
}
