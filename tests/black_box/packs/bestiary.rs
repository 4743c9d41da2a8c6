//! The monsters of the starter packs and the one-shots, where a scenario file cannot show it.

use dreadtable_proto::v1::{finding::Answer, *};
use serde_json::json;

use crate::support::harness::Harness;

#[tokio::test]
async fn a_dozen_monsters_have_a_weakness_and_rules_in_words_in_both_games_and_languages() {
    for game in ["phase-six", "year-zero"] {
        for (language, weakness) in [("en", "Weakness: "), ("de", "Schwäche: ")] {
            let table = Harness::new(1, json!({ "game": game, "language": language })).await;
            let Ok(Answer::PackList(list)) = table.ask(0, json!({ "packList": { "kind": "foe" } })).await else {
                panic!()
            };
            let has_weakness =
                |it: &&PackEntry| matches!(&it.body, Some(pack_entry::Body::Foe(foe)) if foe.text.contains(weakness));
            let monsters: Vec<_> = list.entries.iter().filter(has_weakness).collect();
            assert_eq!(monsters.len(), 12, "{game} in {language}");
            assert_eq!(monsters.iter().find(|it| it.about.is_empty()), None);

            // The gear that players can look up names none of them.
            let seen = format!("{:?}", table.ask(1, json!({ "packList": { "kind": "item" } })).await.unwrap());
            assert_eq!(monsters.iter().find(|it| seen.contains(&it.name)), None);
        }
    }
}

#[tokio::test]
async fn a_rule_says_what_it_tests_and_whom_it_spares() {
    let effect = json!({ "to": "near", "except": ["deaf", "burning"], "stress": 1 });
    let rule =
        json!({ "on": "wounded", "when": ["source:cold", "other:lit"], "unless": ["self:burning"], "effect": effect });
    let mut table = Harness::new(1, json!({ "game": "year-zero" })).await;
    table.gm("character.add-foes", json!({ "foe": { "name": "Bell", "rules": [rule] } })).await;
    assert_eq!(
        table.all::<CharacterRules>("rules/")[0].about,
        "When they are wounded, if the harm is “cold” and the other one counts as “lit”, unless they are Burning: \
         (for all who are near, not if they are “deaf” or Burning) stress +1."
    );
}

#[tokio::test]
async fn the_keeper_entrances_for_a_minute_and_his_grip_does_a_die_of_wounds() {
    let mut table = Harness::new(1, json!({ "game": "fright", "physicalDice": true })).await;
    table.gm("gm.open-one-shot", json!({})).await;
    let sam = table.all::<Character>("character/").into_iter().find(|who| who.name == "Sam Tully").unwrap().id;

    // His Will is 10.
    for (ability, faces) in [("Gaze", vec![4, 4, 3]), ("Grip", vec![4])] {
        let data = json!({ "character": "The Keeper", "ability": ability, "targets": [sam] });
        table.send(0, "combat.use-ability", data, json!({ "faces": faces })).await.unwrap();
    }
    let conditions = table.all::<Conditions>(&format!("conditions/{sam}")).remove(0).conditions;
    assert_eq!(
        conditions.iter().map(|it| (&it.key[..], it.ends_at)).collect::<Vec<_>>(),
        [("fright-entranced", Some(60))]
    );
    assert_eq!(table.all::<Tracks>(&format!("tracks/{sam}"))[0].tracks["health"].value, 6);
}
