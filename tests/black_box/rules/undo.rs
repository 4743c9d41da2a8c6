//! Undo where actions overlap, and where the GM has not seen them all.

use dreadtable_proto::v1::{Character, Commit, Prompt};
use serde_json::{Value, json};

use crate::support::harness::Harness;

const ANN: usize = 1;

async fn table_with_hagen(game: &str) -> Harness {
    let mut table = Harness::new(1, json!({ "game": game, "physicalDice": true })).await;
    table.gm("character.create", json!({ "name": "Hagen", "owner": "Ann" })).await;
    table
}

/// Ann rolls for herself alone, and the GM is sent nothing.
async fn roll_secretly(table: &mut Harness, verb: &str, data: Value) -> Commit {
    table.seats[0].heard.clear();
    let commit = table.send(ANN, verb, data, json!({ "visibility": "self" })).await.unwrap();
    assert_eq!(table.seats[0].heard, b"");
    commit
}

fn open_rolls(table: &Harness) -> usize {
    table.seats[ANN].records.keys().filter(|id| id.starts_with("roll/")).count()
}

async fn undo(table: &mut Harness) -> Result<u32, String> {
    let result = table.send(0, "gm.undo", json!({}), json!({})).await;
    result.map(|commit| commit.undoes).map_err(|refusal| refusal.reason.to_string())
}

#[tokio::test]
async fn secret_rolls_neither_block_undo_nor_crowd_it_out() {
    for (game, skill) in [("phase-six", "courage"), ("year-zero", "observation")] {
        let mut table = table_with_hagen(game).await;
        let check = json!({ "character": "Hagen", "trait": skill });
        table.send(ANN, "roll.check", check.clone(), json!({})).await.unwrap();
        let renaming = table.gm("character.update", json!({ "character": "Hagen", "name": "Hugo" })).await;
        for _ in 0..60 {
            roll_secretly(&mut table, "roll.check", json!({ "character": "Hugo", "trait": skill })).await;
            roll_secretly(&mut table, "roll.formula", json!({ "character": "Hugo", "formula": "1d6" })).await;
        }

        // The public roll and the last three secret ones stay open under the old name.
        assert_eq!(undo(&mut table).await, Ok(renaming.action));
        assert_eq!(table.all::<Character>("character/")[0].name, "Hagen");
        assert_eq!(open_rolls(&table), 4);

        // They go with their character.
        undo(&mut table).await.unwrap();
        undo(&mut table).await.unwrap();
        assert_eq!(open_rolls(&table), 0);
        assert_eq!(undo(&mut table).await, Err("NOTHING_TO_UNDO".to_owned()));
    }
}

#[tokio::test]
async fn undoing_a_hand_over_closes_the_secret_rolls_made_since() {
    let mut table = table_with_hagen("phase-six").await;
    table.gm("character.create", json!({ "name": "Jamie", "owner": "Bo" })).await;
    table.gm("character.update", json!({ "character": "Jamie", "owner": "Ann" })).await;
    roll_secretly(&mut table, "roll.check", json!({ "character": "Jamie", "trait": "courage" })).await;
    roll_secretly(&mut table, "roll.check", json!({ "character": "Hagen", "trait": "courage" })).await;

    undo(&mut table).await.unwrap();
    assert_eq!(open_rolls(&table), 1);
}

/// Hagen fails a stress test, and is asked whether to spend his bonus die.
async fn table_with_a_prompt() -> (Harness, Commit) {
    let mut table = table_with_hagen("phase-six").await;
    table.gm("gm.set", json!({ "character": "Hagen", "values": { "maxBonusDice": 1, "bonusDice": 1 } })).await;
    let horror = json!({ "characters": ["Hagen"], "horrors": [{ "name": "Spectre", "failed": 2 }] });
    let asking = table.send(0, "horror.confront", horror, json!({ "faces": [1, 1] })).await.unwrap();
    (table, asking)
}

async fn answer(table: &mut Harness) -> Commit {
    let prompt = table.all::<Prompt>("prompt/").remove(0);
    table.gm("prompt.answer", json!({ "prompt": prompt.id })).await
}

#[tokio::test]
async fn an_action_that_another_cut_into_is_undone_in_parts() {
    let (mut table, asking) = table_with_a_prompt().await;
    let renaming = table.gm("character.update", json!({ "character": "Hagen", "name": "Hugo" })).await;
    let before_answer = table.seats[0].records.clone();
    let answering = answer(&mut table).await;

    assert_eq!(table.gm("gm.undo", json!({ "action": asking.action })).await.undoes, answering.action);
    assert_eq!(table.seats[0].records, before_answer);
    assert_eq!(undo(&mut table).await, Ok(renaming.action));
    assert_eq!(undo(&mut table).await, Ok(asking.action));
    assert_eq!(table.all::<Prompt>("prompt/"), []);
}

#[tokio::test]
async fn an_answer_to_a_prompt_older_than_the_list_can_be_undone() {
    let (mut table, _) = table_with_a_prompt().await;
    for _ in 0..55 {
        table.gm("roll.formula", json!({ "formula": "1" })).await;
    }
    answer(&mut table).await;

    for _ in 0..50 {
        undo(&mut table).await.unwrap();
    }
    assert_eq!(undo(&mut table).await, Err("NOTHING_TO_UNDO".to_owned()));
    assert_eq!(table.all::<Prompt>("prompt/").len(), 1);
}
