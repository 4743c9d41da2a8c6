//! The odds of the answers to a prompt, worked by hand.

use dreadtable_proto::v1::*;
use serde_json::{Value, json};

use crate::support::harness::Harness;

const ANN: usize = 1;
const BO: usize = 2;

/// A thug attacks Ann's character Iris. Returns the question for the odds of her prompt.
async fn attack_iris(table: &mut Harness, mut iris: Value, thug: Value, faces: &[i32]) -> Value {
    (iris["name"], iris["owner"]) = (json!("Iris"), json!("Ann"));
    table.gm("character.create", iris).await;
    table.gm("character.create", json!({ "name": "Thug", "npc": true, "values": thug })).await;
    table.gm("combat.start", json!({})).await;
    table.answer_all().await;
    table.gm("gm.set", json!({ "character": "Iris", "values": { "actions-left": 2 } })).await;

    let attack = json!({ "character": "Thug", "target": "Iris" });
    table.send(0, "combat.attack", attack, json!({ "force": true, "faces": faces })).await.unwrap();
    json!({ "prompt": table.all::<Prompt>("prompt/")[0].id })
}

fn assert_chances(odds: &Odds, expected: &[(&str, f64)]) {
    assert!(odds.options.keys().eq(expected.iter().map(|(key, _)| key)), "{odds:?}");
    for (key, chance) in expected {
        assert!((odds.options[*key].success() - chance).abs() < 1e-9, "{key}: {odds:?}");
    }
}

#[tokio::test]
async fn a_block_and_a_dodge_show_the_defenders_dice_whoever_attacks() {
    for melee in [0, 5] {
        let mut table = Harness::new(1, json!({ "game": "year-zero" })).await;
        let values = json!({ "strength": 2, "melee": 1, "agility": 2, "mobility": 0 });
        let iris = json!({ "values": values, "yearZero": { "specialties": ["dodge"] } });
        let question = attack_iris(&mut table, iris, json!({ "melee": melee }), &[]).await;

        // A six on three dice is 1 - 125/216, and on two dice 1 - 25/36.
        let odds = table.odds(ANN, question.clone()).await.unwrap();
        assert_chances(&odds, &[("block", 91.0 / 216.0), ("dodge", 11.0 / 36.0)]);
        assert_eq!(table.odds(BO, question).await.unwrap_err().reason, "NOT_YOUR_CHARACTER");
    }
}

#[tokio::test]
async fn a_dodge_and_a_parry_show_their_chances_in_phase_six() {
    let mut table = Harness::new(1, json!({ "game": "phase-six", "physicalDice": true })).await;
    let stick = json!({ "name": "Stick", "ready": true, "weapon": { "modes": ["melee"] } });
    let iris = json!({ "values": { "evasion": 2, "handToHandCombat": 3 }, "items": [stick] });
    let question = attack_iris(&mut table, iris, json!({ "handToHandCombat": 1 }), &[5]).await;

    // One hit raises the dodge's minimum roll to 6: 1 - 25/36 on two dice. The parry has three at 5: 1 - 8/27.
    let odds = table.odds(ANN, question).await.unwrap();
    assert_chances(&odds, &[("dodge", 11.0 / 36.0), ("parry", 19.0 / 27.0)]);
}
