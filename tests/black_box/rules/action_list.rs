//! `action.list` in each game. Costs and ranges are those of the books.

use dreadtable_proto::v1::*;
use serde_json::{Value, json};

use crate::support::harness::Harness;

const GM: usize = 0;
const ANN: usize = 1;

fn find<'l>(list: &'l ActionList, label: &str) -> &'l ActionOffer {
    list.actions.iter().find(|it| it.label == label).unwrap_or_else(|| panic!("no {label} in {list:?}"))
}

fn names(targets: &[ActionTarget]) -> Vec<&str> {
    targets.iter().map(|it| it.label.as_str()).collect()
}

fn reason(offer: &ActionOffer) -> &str {
    offer.refusal.as_ref().map_or("", |it| &it.reason)
}

fn main_labels(list: &ActionList) -> Vec<&str> {
    list.actions.iter().filter(|it| it.main).map(|it| it.label.as_str()).collect()
}

async fn give_the_turn_to(table: &mut Harness, name: &str) {
    loop {
        table.answer_all().await;
        let fight = table.all::<Initiative>("initiative/gm").remove(0);
        if fight.combatants.iter().any(|it| it.active && it.name == name) {
            return;
        }
        table.gm("combat.next-turn", json!({ "turn": fight.turn })).await;
    }
}

/// Iris has a pistol and the turn. The hall leads to the yard, and the yard to the shed through a door.
async fn motel(language: &str) -> Harness {
    let mut table = Harness::new(1, json!({ "game": "year-zero", "language": language })).await;
    let zones = ["Hall", "Yard", "Shed"].map(|name| json!({ "name": name }));
    let borders = json!([{ "from": "Hall", "to": "Yard" }, { "from": "Yard", "to": "Shed", "door": true }]);
    table.gm("combat.set-map", json!({ "zones": zones, "borders": borders })).await;
    table.gm("character.create", json!({ "name": "Iris", "owner": "Ann", "items": [{ "entry": "pistol" }] })).await;
    for name in ["Thug", "Sniper", "Lurker"] {
        table.gm("character.create", json!({ "name": name, "npc": true, "hidden": name == "Lurker" })).await;
    }
    for (name, zone) in [("Iris", "Hall"), ("Lurker", "Hall"), ("Thug", "Yard"), ("Sniper", "Shed")] {
        table.gm("combat.place", json!({ "characters": [name], "zone": zone })).await;
    }

    table.gm("combat.start", json!({ "characters": ["Iris", "Thug", "Sniper"] })).await;
    give_the_turn_to(&mut table, "Iris").await;
    table
}

#[tokio::test]
async fn year_zero_lists_costs_and_what_is_in_reach() {
    let mut table = motel("en").await;
    let list = table.actions(ANN, "Iris").await.unwrap();
    assert_eq!(list.actions_left, "2 actions left: 1 may be slow");
    assert_eq!(main_labels(&list), ["Attack", "Move", "Take cover", "Aim", "Overwatch"]);

    // The door hides the sniper, and the shed is two borders away.
    let (attack, walk) = (find(&list, "Attack"), find(&list, "Move"));
    assert_eq!((&*attack.detail, &*attack.cost, names(&attack.targets)), ("Pistol", "slow action", vec!["Thug"]));
    assert_eq!(names(&attack.refused_targets), ["Sniper"]);
    assert_eq!(attack.refused_targets[0].refusal.as_ref().unwrap().reason, "OUT_OF_REACH");
    assert_eq!((&*walk.cost, names(&walk.targets), &*walk.usual_target), ("fast action", vec!["Yard"], "Yard"));
    assert_eq!(reason(find(&list, "Attack with bare hands")), "OUT_OF_REACH");
    assert_eq!(find(&list, "Drop prone").cost, "free");

    table.gm("combat.act", json!({ "character": "Iris", "text": "Shouts", "slow": true })).await;
    let list = table.actions(ANN, "Iris").await.unwrap();
    assert_eq!(list.actions_left, "1 action left: a fast one");
    assert_eq!([find(&list, "Attack"), find(&list, "Take cover")].map(reason), ["NO_ACTION_LEFT", ""]);
}

#[tokio::test]
async fn nothing_is_possible_out_of_turn_or_for_the_dead_and_costs_are_still_told() {
    let mut table = motel("de").await;
    give_the_turn_to(&mut table, "Thug").await;
    let list = table.actions(ANN, "Iris").await.unwrap();
    assert_eq!(list.actions.iter().find(|it| it.refusal.is_none()), None);
    let attack = find(&list, "Angreifen");
    assert_eq!((reason(attack), &*attack.cost), ("NOT_YOUR_TURN", "langsame Aktion"));

    table.gm("combat.set-condition", json!({ "character": "Iris", "condition": "dead" })).await;
    let list = table.actions(ANN, "Iris").await.unwrap();
    assert!(!list.actions.is_empty() && list.actions.iter().all(|it| reason(it) == "DEAD"), "{list:?}");
}

#[tokio::test]
async fn a_player_learns_nothing_of_the_hidden_or_of_secret_rules() {
    let mut table = motel("en").await;
    let before = table.actions(ANN, "Iris").await.unwrap();
    assert!(!format!("{before:?}").contains("Lurker"));
    assert_eq!(table.actions(ANN, "Thug").await.unwrap_err().reason, "NOT_YOUR_CHARACTER");
    assert_eq!(table.actions(ANN, "Lurker").await.unwrap_err().reason, "UNKNOWN_CHARACTER");

    let curse = r#"
        name = "Curses"
        game = "year-zero"
        conditions = [{ name = "Hex", hidden = true, rules = [{ forbids = ["attack"] }] }]"#;
    table.gm("gm.load-pack", json!({ "text": curse })).await;
    table.gm("combat.set-condition", json!({ "character": "Iris", "condition": "hex" })).await;
    assert_eq!(table.actions(ANN, "Iris").await.unwrap(), before);
    assert_eq!(reason(find(&table.actions(GM, "Iris").await.unwrap(), "Attack")), "HINDERED");
}

async fn hagen_against_ghouls(counts: &[u32], item: Value) -> Harness {
    let mut table = Harness::new(1, json!({ "game": "phase-six" })).await;
    table.gm("character.create", json!({ "name": "Hagen", "owner": "Ann", "items": [item] })).await;
    for count in counts {
        table.gm("character.add-foes", json!({ "entry": "ghoul", "count": count })).await;
    }
    table.gm("character.create", json!({ "name": "Rat", "npc": true })).await;
    table.gm("combat.start", json!({ "characters": ["Hagen", "Rat"] })).await;
    give_the_turn_to(&mut table, "Hagen").await;
    table
}

#[tokio::test]
async fn phase_six_offers_to_reload_an_empty_gun_and_to_get_up() {
    let weapon = json!({ "modes": ["single-shot"], "capacity": 6, "loaded": 0, "reloadActions": 3 });
    let mut table = hagen_against_ghouls(&[], json!({ "name": "Gun", "ready": true, "weapon": weapon })).await;
    let list = table.actions(ANN, "Hagen").await.unwrap();
    assert_eq!(list.actions_left, "2 actions left");
    assert_eq!(main_labels(&list), ["Attack", "Reload Gun", "Run", "Hunker for cover", "Aim"]);
    assert_eq!((reason(find(&list, "Attack")), &*find(&list, "Attack").cost), ("WEAPON_EMPTY", "1 action"));
    // A long action can be begun with fewer actions than it takes.
    assert_eq!((reason(find(&list, "Reload Gun")), &*find(&list, "Reload Gun").cost), ("", "3 actions"));

    table.gm("combat.move", json!({ "character": "Hagen", "movement": "hunker" })).await;
    let list = table.actions(ANN, "Hagen").await.unwrap();
    assert_eq!((&*list.actions_left, reason(find(&list, "Get up"))), ("1 action left", ""));
}

#[tokio::test]
async fn at_a_full_table_twenty_targets_are_tried_and_those_who_fight_come_first() {
    let table = hagen_against_ghouls(&[[50; 9].as_slice(), &[48]].concat(), json!({ "entry": "sabre" })).await;
    let list = table.actions(ANN, "Hagen").await.unwrap();

    // Hagen, the rat and 498 ghouls.
    let attack = find(&list, "Attack");
    assert_eq!((attack.targets.len(), attack.untried_targets, &*attack.targets[0].label), (20, 479, "Rat"));
}

#[tokio::test]
async fn a_fright_table_offers_items_at_no_cost() {
    let mut table = Harness::new(1, json!({ "game": "fright" })).await;
    let items = json!([{ "name": "Tonic", "charges": 1, "effect": { "heals": "1" } }]);
    table
        .gm("character.create", json!({ "name": "Ilse", "owner": "Ann", "fright": { "will": 10 }, "items": items }))
        .await;
    let list = table.actions(ANN, "Ilse").await.unwrap();
    let tonic = find(&list, "Use Tonic");
    assert_eq!((&*tonic.verb, &*tonic.cost, names(&tonic.targets)), ("combat.use-item", "", vec!["Ilse"]));

    table.gm("combat.use-item", json!({ "character": "Ilse", "item": "Tonic" })).await;
    assert_eq!(reason(find(&table.actions(ANN, "Ilse").await.unwrap(), "Use Tonic")), "USED_UP");
}

fn group<'l>(list: &'l ActionList, group: &str) -> Vec<(&'l str, &'l str)> {
    list.actions.iter().filter(|it| it.group == group).map(|it| (it.label.as_str(), reason(it))).collect()
}

#[tokio::test]
async fn in_a_fight_the_only_rite_is_the_quick_prayer() {
    let mut table = hagen_against_ghouls(&[], json!({ "entry": "sabre" })).await;
    assert_eq!(group(&table.actions(ANN, "Hagen").await.unwrap(), "rite"), []);

    table.gm("gm.configure", json!({ "phaseSix": { "pantheon": true } })).await;
    let list = table.actions(ANN, "Hagen").await.unwrap();
    let rites = group(&list, "rite");
    let possible: Vec<_> = rites.iter().filter(|(_, reason)| reason.is_empty()).collect();
    assert_eq!((rites.len(), possible), (7, vec![&("Quick Prayer", "")]));

    let prayer = find(&list, "Quick Prayer");
    assert_eq!([&prayer.detail, &prayer.cost, &prayer.group_label], ["2 grace", "1 action", "Perform a rite"]);
    assert_eq!(find(&list, "Invocation").detail, "10 to 25 grace, as the GM says");
}

#[tokio::test]
async fn maneuvers_are_listed_for_those_who_are_near() {
    let mut table = motel("en").await;
    assert_eq!(group(&table.actions(ANN, "Iris").await.unwrap(), "maneuver"), []);

    table.gm("combat.place", json!({ "characters": ["Thug"], "engage": "Iris" })).await;
    let list = table.actions(ANN, "Iris").await.unwrap();
    let trip = find(&list, "Trip");
    assert_eq!((&*trip.group, &*trip.cost, names(&trip.targets)), ("maneuver", "slow action", vec!["Thug"]));
    assert!(list.actions.iter().all(|it| it.label != "Coup de grace"));

    table.gm("gm.set", json!({ "character": "Thug", "values": { "health": 0 } })).await;
    assert_eq!(names(&find(&table.actions(ANN, "Iris").await.unwrap(), "Coup de grace").targets), ["Thug"]);
}

#[tokio::test]
async fn a_chase_lists_the_maneuvers_of_the_side_and_a_journey_its_tasks() {
    let mut table = motel("en").await;
    table.gm("chase.start", json!({ "prey": ["Iris"], "pursuers": ["Thug"], "range": "short" })).await;
    let list = table.actions(ANN, "Iris").await.unwrap();
    let reasons: Vec<_> = group(&list, "chase").into_iter().map(|(_, reason)| reason).collect();
    // Flee, hide, block, stand and shoot, and something else.
    assert_eq!(reasons, ["", "TOO_CLOSE_TO_HIDE", "", "", ""]);

    let mut table = motel("en").await;
    table.gm("combat.end", json!({})).await;
    table.gm("journey.set-map", json!({ "width": 3, "height": 3 })).await;
    table.gm("journey.start", json!({ "characters": ["Iris"], "at": { "x": 1, "y": 1 } })).await;
    let list = table.actions(ANN, "Iris").await.unwrap();
    let reasons = ["March and Keep Watch", "Hunt", "Fish"].map(|label| reason(find(&list, label)));
    assert_eq!(reasons, ["", "", "WRONG_TERRAIN"]);
}

#[tokio::test]
async fn wounds_are_offered_only_to_a_blood_mage_and_never_for_healing() {
    let mut table = Harness::new(1, json!({ "game": "phase-six", "phaseSix": { "magic": true } })).await;
    let mut offered = Vec::new();
    for (name, templates) in [("Luta", json!(["hedge-witch", "blood-magic"])), ("Mara", json!(["hedge-witch"]))] {
        table.gm("character.create", json!({ "name": name, "phaseSix": { "templates": templates } })).await;
        for entry in ["bark-skin", "simple-healing"] {
            let learn = json!({ "character": name, "entry": entry });
            table.send(GM, "magic.learn", learn, json!({ "force": true })).await.unwrap();
        }

        let list = table.actions(GM, name).await.unwrap();
        offered.extend(["Cast Bark Skin", "Cast Simple Healing"].map(|it| find(&list, it).open_fields.join("")));
    }
    assert_eq!(offered, ["wounds", "", "", ""]);
}
