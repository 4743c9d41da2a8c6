//! Undo and redo where actions overlap, and where the GM has not seen them all.

use dreadtable_proto::v1::{Character, Commit, Prompt, UndoList, finding::Answer};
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

async fn list(table: &Harness) -> UndoList {
    match table.ask(0, json!({ "undoList": {} })).await.unwrap() {
        Answer::UndoList(list) => list,
        other => panic!("{other:?}"),
    }
}

async fn redo(table: &mut Harness) -> Result<u32, String> {
    let result = table.send(0, "gm.redo", json!({}), json!({})).await;
    result.map(|commit| commit.redoes).map_err(|refusal| refusal.reason.to_string())
}

#[tokio::test]
async fn the_list_and_the_refusal_name_actions_by_their_first_sentences() {
    let mut table = table_with_hagen("phase-six").await;
    let first = table.gm("character.update", json!({ "character": "Hagen", "name": "Hugo" })).await;
    let second = table.gm("character.update", json!({ "character": "Hugo", "name": "Horst" })).await;
    table.gm("gm.pass-time", json!({ "minutes": 5 })).await;

    // The arrival and the first new name are blocked by the second.
    let summaries: Vec<_> = list(&table).await.undoable.into_iter().map(|it| it.summary).collect();
    assert_eq!(summaries, ["Time passes: 5 minutes.", "Hugo is now called Horst."]);

    let refusal = table.send(0, "gm.undo", json!({ "action": first.action }), json!({})).await.unwrap_err();
    assert!(refusal.localized_message().contains("“Hugo is now called Horst.”"), "{refusal}");
    assert_eq!(refusal.metadata["obstacle"], second.action.to_string());

    table.gm("gm.undo", json!({ "action": second.action })).await;
    assert_eq!(list(&table).await.redoable.unwrap().summary, "Hugo is now called Horst.");
    table.gm("character.update", json!({ "character": "Hugo", "name": "Hans" })).await;
    assert_eq!(list(&table).await.redoable, None);
}

#[tokio::test]
async fn a_summary_is_short_and_holds_nothing_that_a_player_rolled_for_their_own_eyes() {
    let mut table = table_with_hagen("phase-six").await;
    table.gm("roll.formula", json!({ "formula": format!("1 # {}", "für ".repeat(40)) })).await;
    let before = list(&table).await;
    let summary = &before.undoable[0].summary;
    assert!(summary.ends_with("für…") && summary.chars().count() <= 101, "{summary}");

    roll_secretly(&mut table, "roll.formula", json!({ "formula": "1d6 # the letter" })).await;
    assert_eq!(list(&table).await, before);

    // The wound is on the sheet, so the GM is told of that, and not of the roll before it.
    let wound = json!({ "character": "Hagen", "formula": "1d6" });
    let own = table.send(ANN, "combat.wound", wound, json!({ "visibility": "self", "faces": [2] })).await.unwrap();
    assert!(own.events[0].roll.is_some());
    assert_eq!(list(&table).await.undoable[0].summary, own.events[1].text);
}

#[tokio::test]
async fn secret_rolls_do_not_block_a_redo_and_come_and_go_with_their_character() {
    let mut table = table_with_hagen("phase-six").await;
    let check = json!({ "character": "Hagen", "trait": "courage" });
    roll_secretly(&mut table, "roll.check", check.clone()).await;

    // The roll goes with Hagen's arrival each time, and comes back with it.
    for _ in 0..2 {
        let arrival = undo(&mut table).await;
        assert_eq!(open_rolls(&table), 0);
        assert_eq!(redo(&mut table).await, arrival);
        assert_eq!(open_rolls(&table), 1);
    }

    let removal = table.gm("character.remove", json!({ "character": "Hagen" })).await;
    undo(&mut table).await.unwrap();
    roll_secretly(&mut table, "roll.check", check).await;
    assert_eq!(redo(&mut table).await, Ok(removal.action));
    assert_eq!(open_rolls(&table), 0);
}

#[tokio::test]
async fn an_undo_is_final_once_what_blocked_its_redo_has_left_the_list() {
    let mut table = table_with_hagen("phase-six").await;
    table.gm("character.update", json!({ "character": "Hagen", "name": "Hugo" })).await;
    undo(&mut table).await.unwrap();
    table.gm("character.update", json!({ "character": "Hagen", "name": "Horst" })).await;

    for _ in 0..50 {
        assert_eq!(redo(&mut table).await, Err("REDO_BLOCKED".to_owned()));
        table.gm("roll.formula", json!({ "formula": "1" })).await;
    }
    assert_eq!(redo(&mut table).await, Err("NOTHING_TO_REDO".to_owned()));
}
