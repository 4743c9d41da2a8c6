//! Queries share their table's records. Each is answered for its own seat, and says what it rests on.

use serde_json::json;

use crate::support::{Arrangement, Group, Server};

#[tokio::test]
async fn a_query_is_answered_for_its_seat_however_long_it_takes() {
    for arrangement in [Arrangement::Embedded, Arrangement::Split] {
        let server = Server::start(arrangement, &[]);
        let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
        gm.must("character.create", json!({ "name": "Brute", "npc": true })).await;

        // So large a query is handed to a worker thread.
        for padding in [0, 50_000] {
            let question = json!({ "character": format!("Brute{}", " ".repeat(padding)) });
            assert!(gm.must("odds.list", question.clone()).await["success"]["courage"].is_number());
            assert_eq!(ann.refusal("odds.list", question).await, "NOT_YOUR_CHARACTER");
        }
    }
}

#[tokio::test]
async fn odds_rest_on_the_fight_only_where_it_stops_dice_from_exploding() {
    let server = Server::start(Arrangement::Embedded, &[]);
    for (edition, rests_on_the_fight) in [("classic", true), ("revised", false)] {
        let settings = json!({ "phaseSix": { "edition": edition } });
        let mut gm = Group::gather_for(&server.address, "phase-six", settings).await.gm;
        gm.must("character.create", json!({ "name": "Ada" })).await;

        let odds = gm.must("odds.list", json!({ "character": "Ada" })).await;
        assert_eq!(odds["restsOn"].as_array().unwrap().contains(&"initiative".into()), rests_on_the_fight, "{edition}");
    }
}
