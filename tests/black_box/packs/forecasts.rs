//! Odds and the simulator count the rules of packs.

use serde_json::{Value, json};

use crate::support::{assert_near, harness::Harness};

const RUNS: f64 = 1500.0;

async fn table_with(pack: Value) -> Harness {
    let mut table = Harness::new(1, json!({ "game": "phase-six" })).await;
    table.gm("gm.load-pack", json!({ "text": pack.to_string() })).await;
    table
}

#[tokio::test]
async fn odds_count_rules_and_a_players_odds_leave_the_secret_ones_out() {
    let mut table = table_with(json!({
        "name": "Odds",
        "weapons": [{ "name": "Lucky Knife", "rules": [{ "rerollOnes": true }] }],
        "foes": [{ "name": "Blur", "rules": [{ "incoming": true, "minimumRoll": 1 }] }],
        "conditions": [{ "name": "Cursed", "hidden": true, "rules": [{ "when": ["roll:logic"], "dice": -1 }] }],
        "rules": [{ "when": ["roll:logic"], "dice": 1 }],
    }))
    .await;
    table
        .gm("character.create", json!({ "name": "Hagen", "owner": "Ann", "items": [{ "entry": "lucky-knife" }] }))
        .await;
    table.gm("gm.set", json!({ "character": "Hagen", "values": { "quickness": 60 } })).await;
    table.gm("character.add-foes", json!({ "entry": "blur" })).await;
    table.gm("combat.set-condition", json!({ "character": "Hagen", "condition": "cursed" })).await;
    table.gm("combat.start", json!({})).await;
    let chance = async |seat, question: &Value| table.odds(seat, question.clone()).await.unwrap().success.unwrap();

    // The house rule gives a second die, which the curse takes away.
    let logic = json!({ "check": { "character": "Hagen", "trait": "logic" } });
    assert_near(chance(0, &logic).await, 1.0 / 3.0);
    assert_near(chance(1, &logic).await, 5.0 / 9.0);

    // A 1 is thrown again, so one die has 7/6 of its usual chance: at 6+ for the GM, and at 5+ for the player.
    let attack = json!({ "attack": { "character": "Hagen", "target": "Blur" } });
    assert_near(chance(0, &attack).await, 7.0 / 36.0);
    assert_near(chance(1, &attack).await, 7.0 / 18.0);
}

/// Hagen is far quicker, and each has one action and one health. His die hits with 1/3, and one of the foe's two with 5/9.
async fn wins_against(more: Value) -> f64 {
    let mut foe =
        json!({ "name": "Foe", "health": 1, "values": { "actions": 1 }, "attacks": [{ "name": "Bite", "dice": 2 }] });
    foe.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let rows = json!([{ "from": 1, "text": "Miss." }, { "from": 4, "text": "Hit.", "effect": { "wounds": "1" } }]);
    let tables = json!([{ "name": "Coin", "formula": "1d6", "rows": rows }]);
    let mut table = table_with(json!({ "name": "Duel", "foes": [foe], "tables": tables })).await;

    let values = json!({ "quickness": 15, "actions": 1, "health": 1 });
    table.gm("character.create", json!({ "name": "Hagen", "owner": "Ann", "values": values })).await;
    let claw = json!({ "name": "Claw", "weapon": { "natural": true, "dice": 1 } });
    table.gm("character.add-item", json!({ "character": "Hagen", "item": claw })).await;

    // A busy machine may cut a simulation short, and then another makes up the runs.
    let (mut runs, mut wins) = (0.0, 0.0);
    while runs < RUNS {
        let duel = json!({ "foes": [{ "entry": "foe" }], "runs": (RUNS - runs) as u32, "seed": runs as u32, "holdBack": true });
        let forecast = table.simulate(duel).await.unwrap();
        runs += f64::from(forecast.runs);
        wins += f64::from(forecast.runs) * forecast.party_wins.unwrap_or_default().value;
    }
    wins / runs
}

#[tokio::test]
async fn the_simulator_counts_rules() {
    let gets_up = json!({ "on": "down", "once": "fight", "effect": { "heals": "1" } });
    let acid = json!({ "on": "wounded", "effect": { "to": "other", "wounds": "1" } });
    for (foe, exact) in [
        // A round ends nothing with 2/3 * 4/9, so he wins with 1/3 / (19/27).
        (json!({}), 9.0 / 19.0),
        // At 6+ it is 1/6 / (1 - 5/6 * 4/9).
        (json!({ "rules": [{ "incoming": true, "minimumRoll": 1 }] }), 9.0 / 34.0),
        // He must win, live through one more bite, and win again.
        (json!({ "rules": [gets_up] }), 9.0 / 19.0 * 4.0 / 9.0 * 9.0 / 19.0),
        (json!({ "rules": [{ "takes": 0 }] }), 0.0),
        (json!({ "rules": [acid] }), 0.0),
        // The table kills with 1/2 in one turn, and with 3/4 in two: 1/3 / (1 - 2/3 * 1/2), and 1/3 / (1 - 2/3 * 1/4).
        (json!({ "attackTable": "coin" }), 1.0 / 2.0),
        (json!({ "attackTable": "coin", "turns": 2 }), 2.0 / 5.0),
    ] {
        let found = wins_against(foe.clone()).await;
        let standard_error = f64::sqrt(exact * (1.0 - exact) / RUNS);
        assert!((found - exact).abs() <= 4.0 * standard_error, "{foe}: {found}, not {exact}");
    }
}
