//! Odds with a table's real modifiers: what they say, what they keep secret, and that the dice then bear them out.

use dreadtable_proto::v1::*;
use serde_json::{Value, json};

use crate::{
    support::harness::Harness,
    support::{Group, Server, assert_near, in_both_arrangements},
};

in_both_arrangements!(odds_come_as_a_frame_and_change_nothing);

async fn odds_come_as_a_frame_and_change_nothing(server: Server) {
    let Group { mut gm, mut ann, mut bo } = Group::gather(&server.address).await;
    let values = json!({ "logic": 2, "willpower": 1, "bonus-dice": 1, "destiny-dice": 1, "rerolls": 1 });
    ann.must("character.create", json!({ "name": "Jamie", "values": values })).await;
    let last = gm.must("combat.set-condition", json!({ "character": "Jamie", "condition": "shocked" })).await;
    let check = json!({ "character": "Jamie", "trait": "stress-test", "difficulty": 1 });

    // Three dice less one for shock, at 6+.
    let (odds, fails) = (ann.must("odds.get", json!({ "check": check })).await, 25.0 / 36.0);
    let success = |odds: &Value| odds["success"].as_f64().unwrap();
    assert_near(success(&odds), 1.0 - fails);
    assert_near(success(&odds["options"]["bonus-die"]), 1.0 - fails * 5.0 / 6.0);
    assert_near(success(&odds["options"]["destiny-die"]), 1.0 - fails / 2.0);
    assert_near(success(&odds["options"]["reroll"]), 1.0 - fails * fails);
    assert_near(success(&odds["options"]["destiny-reroll"]), 1.0 - fails / 4.0);
    let list = ann.must("odds.list", json!({ "character": "Jamie" })).await;
    assert_near(list["success"]["stress-test"].as_f64().unwrap(), 5.0 / 9.0);
    let refused = bo.send(json!({ "type": "odds.get", "data": { "check": check } })).await;
    assert_eq!(refused["error"]["reason"], "NOT_YOUR_CHARACTER");

    let thrown = ann.roll("roll.check", check.clone(), &[1, 2]).await;
    assert_eq!(thrown["version"], last["version"].as_u64().unwrap() + 1);
    let odds = ann.must("odds.get", json!({ "roll": thrown["events"][0]["roll"]["id"] })).await;
    assert_near(success(&odds), 0.0);
    assert_near(success(&odds["options"]["destiny-die"]), 0.5);
    assert_near(success(&odds["options"]["reroll"]), 1.0 - fails);

    let blind = ann.send(json!({ "type": "roll.check", "data": check, "visibility": "blind" })).await;
    gm.reach(&blind["data"]).await;
    let question = json!({ "roll": gm.frames.last().unwrap()["data"]["events"][0]["roll"]["id"] });
    gm.must("odds.get", question.clone()).await;
    assert_eq!(ann.send(json!({ "type": "odds.get", "data": question })).await["error"]["reason"], "ROLL_CLOSED");
}

async fn year_zero(strict: bool) -> Harness {
    let mut table = Harness::new(3, json!({ "game": "year-zero", "yearZero": { "strictPanic": strict } })).await;
    table
        .gm(
            "character.create",
            json!({ "name": "Ada", "owner": "Ann", "values": { "agility": 2, "wits": 2, "stress": 2 } }),
        )
        .await;
    table.gm("character.create", json!({ "name": "Guard", "npc": true, "values": { "wits": 3 } })).await;
    table
}

#[tokio::test]
async fn an_opponents_dice_count_only_for_those_who_may_see_their_sheet() {
    let table = year_zero(false).await;
    let sneak = json!({ "check": { "character": "Ada", "trait": "stealth", "yearZero": { "opponent": "Guard" } } });
    let (hers, the_gms) = (table.odds(1, sneak.clone()).await.unwrap(), table.odds(0, sneak).await.unwrap());
    assert!(hers.opposed && !the_gms.opposed);
    assert_near(hers.success(), 1.0 - 625.0 / 1296.0);
    // Of 216 throws the guard has 0 to 3 sixes in 125, 75, 15 and 1. Of 1296, Ada has more in 671, 171, 21 and 1.
    assert_near(the_gms.success(), (125.0 * 671.0 + 75.0 * 171.0 + 15.0 * 21.0 + 1.0) / 216.0 / 1296.0);
}

#[tokio::test]
async fn a_groups_successes_add_up_and_witnesses_roll_apart() {
    let mut table = Harness::new(1, json!({ "game": "phase-six" })).await;
    for (name, will) in [("Hagen", json!({ "will": 10 })), ("Jamie", json!({ "will": 8, "unfazable": true }))] {
        table.gm("character.create", json!({ "name": name, "values": { "logic": 1 }, "fright": will })).await;
    }
    let together = table.odds(0, json!({ "check": { "group": {}, "trait": "logic" } })).await.unwrap();
    assert_near(together.success(), 5.0 / 9.0);
    let apart = table.odds(0, json!({ "confront": { "fright": {} } })).await.unwrap();
    assert_eq!(apart.success, None);
    assert_near(apart.members[0].success(), 0.5);
    assert_near(apart.members[1].success(), 1.0);
}

/// Four standard deviations.
#[track_caller]
fn assert_borne_out(seen: usize, trials: usize, chance: f64) {
    let spread = (trials as f64 * chance * (1.0 - chance)).sqrt();
    assert!((seen as f64 - trials as f64 * chance).abs() <= 4.0 * spread + 1.0, "{seen} of {trials} at {chance}");
}

#[tokio::test]
async fn seeded_pushes_bear_the_odds_out() {
    for strict in [false, true] {
        let mut table = year_zero(strict).await;
        let check = json!({ "character": "Ada", "trait": "mobility", "needed": 2 });
        let odds = table.odds(1, json!({ "check": check, "push": true })).await.unwrap();
        let (trials, mut counts, mut panics) = (1200, [0; 6], 0);
        for _ in 0..trials {
            let mut events = table.gm("roll.check", check.clone()).await.events;
            let last = |events: &[Event]| {
                events.iter().rev().flat_map(|it| &it.roll).find(|it| it.year_zero.is_some()).cloned()
            };
            let (first, mut undo) = (last(&events).unwrap(), 1);
            let push = json!({ "roll": first.id, "option": "push" });
            if !first.success
                && let Ok(pushed) = table.send(0, "roll.spend", push, json!({})).await
            {
                events.extend(pushed.events);
                undo += 1;
            }
            counts[last(&events).unwrap().successes as usize] += 1;
            panics += usize::from(events.iter().any(|event| event.kind == "panic-rolled"));
            for _ in 0..undo {
                table.gm("gm.undo", json!({})).await;
            }
        }
        odds.distribution.iter().for_each(|it| assert_borne_out(counts[it.value as usize], trials, it.probability));
        assert_borne_out(panics, trials, odds.panic());
    }
}

#[tokio::test]
async fn seeded_attacks_bear_the_odds_out() {
    let mut table = Harness::new(2, json!({ "game": "phase-six" })).await;
    let hagen = json!({ "name": "Hagen", "values": { "shooting": 3, "quickness": 30 }, "items": [{ "entry": "pistol", "ready": true }] });
    table.gm("character.create", hagen).await;
    table.gm("character.add-foes", json!({ "entry": "ghoul" })).await;
    table.gm("combat.start", json!({})).await;
    let attack = json!({ "character": "Hagen", "target": "Ghoul", "phaseSix": { "difficulty": 2 } });
    let (odds, trials, mut counts) = (table.odds(0, json!({ "attack": attack })).await.unwrap(), 800, [0; 20]);
    for _ in 0..trials {
        let roll =
            table.gm("combat.attack", attack.clone()).await.events.into_iter().find_map(|event| event.roll).unwrap();
        assert_eq!(roll.modifiers, odds.modifiers);
        counts[roll.successes as usize] += 1;
        table.gm("gm.undo", json!({})).await;
    }
    odds.distribution.iter().for_each(|it| assert_borne_out(counts[it.value as usize], trials, it.probability));
}
