//! Texts and spells under a veil, and characters who are hidden.

use serde_json::{Value, json};

use super::{catch_up, id_of, send_with_visibility, table_of};
use crate::support::Group;

/// Whether the GM, Ann and Bo have been sent a text.
async fn who_heard(group: &mut Group, text: &str) -> [bool; 3] {
    catch_up(group).await;
    group.all().map(|client| client.heard().contains(text))
}

async fn hide(group: &mut Group, name: &str) {
    group.gm.must("character.update", json!({ "character": name, "hidden": true })).await;
    catch_up(group).await;
}

async fn next_turn(group: &mut Group) {
    catch_up(group).await;
    let turn = group.gm.records["initiative/gm"]["body"]["turn"].clone();
    group.gm.must("combat.next-turn", json!({ "turn": turn })).await;
}

#[tokio::test]
async fn visibility_covers_what_an_act_says() {
    for game in ["phase-six", "year-zero"] {
        let (_server, mut group) = table_of(game, json!({})).await;
        for (visibility, hearers) in [
            ("public", [true, true, true]),
            ("gm", [true, true, false]),
            ("blind", [true, false, false]),
            ("self", [false, true, false]),
        ] {
            let text = format!("cuts the fuel line ({visibility})");
            send_with_visibility(
                &mut group.ann,
                visibility,
                "combat.act",
                json!({ "character": "Hagen", "text": text }),
                &[],
            )
            .await;
            assert_eq!(who_heard(&mut group, &text).await, hearers, "{game} {visibility}");
        }
    }
}

#[tokio::test]
async fn a_long_act_goes_on_without_its_text_on_the_stance() {
    let (_server, mut group) = table_of("phase-six", json!({})).await;
    group.gm.must("combat.start", json!({ "characters": ["Hagen"] })).await;
    let act = json!({ "character": "Hagen", "text": "picks the lock", "cost": 3 });
    send_with_visibility(&mut group.gm, "gm", "combat.act", act.clone(), &[]).await;
    next_turn(&mut group).await;
    send_with_visibility(&mut group.ann, "gm", "combat.act", act, &[]).await;

    assert_eq!(who_heard(&mut group, "picks the lock").await, [true, true, false]);
    // Two actions a turn: the third was paid in the second.
    assert_eq!(group.gm.track("Hagen", "actions-left"), 1);
}

#[tokio::test]
async fn visibility_covers_the_direction_of_overwatch() {
    let (_server, mut group) = table_of("year-zero", json!({})).await;
    group.gm.must("character.add-item", json!({ "character": "Hagen", "item": { "entry": "pistol" } })).await;
    group.gm.must("combat.start", json!({ "characters": ["Hagen"] })).await;
    send_with_visibility(
        &mut group.ann,
        "gm",
        "combat.overwatch",
        json!({ "character": "Hagen", "text": "the hatch" }),
        &[],
    )
    .await;
    assert_eq!(who_heard(&mut group, "the hatch").await, [true, true, false]);
}

#[tokio::test]
async fn hiding_a_character_takes_their_id_off_all_records() {
    let (_server, mut group) = table_of("year-zero", json!({})).await;
    let ghoul = id_of(&group.gm, "Ghoul");
    group.gm.must("combat.set-condition", json!({ "character": "Jamie", "condition": "sick" })).await;
    group.gm.must("combat.first-aid", json!({ "character": "Ghoul", "patient": "Jamie", "care": true })).await;
    group.bo.must("roll.help", json!({ "character": "Jamie", "target": "Ghoul" })).await;
    group.ann.must("combat.move", json!({ "character": "Hagen", "movement": "run", "engage": "Ghoul" })).await;
    catch_up(&mut group).await;
    for (part, name) in [("position", "Hagen"), ("stance", "Hagen"), ("stance", "Jamie"), ("conditions", "Jamie")] {
        assert!(group.ann.part(part, name).to_string().contains(&ghoul), "{part} of {name}");
    }

    hide(&mut group, "Ghoul").await;
    assert!(!group.ann.records.to_string().contains(&ghoul), "{}", group.ann.records);
    assert_eq!(group.gm.part("position", "Ghoul")["engaged"], json!([id_of(&group.gm, "Hagen")]));

    // Revealing one of two hidden characters does not give the other away.
    let hagen = id_of(&group.gm, "Hagen");
    hide(&mut group, "Hagen").await;
    group.gm.must("character.update", json!({ "character": "Ghoul", "hidden": false })).await;
    catch_up(&mut group).await;
    assert!(!group.bo.records.to_string().contains(&hagen), "{}", group.bo.records);
}

#[tokio::test]
async fn a_confrontation_does_not_name_a_hidden_foe() {
    for (game, entry, language, unseen) in [
        ("phase-six", "ghoul", "en", "faces something unseen"),
        ("phase-six", "ghoul", "de", "sieht sich etwas Verborgenem gegenüber"),
        ("year-zero", "cultist", "en", "faces something unseen"),
    ] {
        for foes in [json!({ "count": 2 }), json!({ "name": "Shape" })] {
            let (_server, mut group) = table_of(game, json!({ "language": language })).await;
            group.gm.must("character.remove", json!({ "character": "Ghoul" })).await;
            let confront = async |group: &mut Group, horror: Value| {
                let commit = group.gm.must("horror.confront", json!({ "horrors": [horror] })).await;
                group.gm.must("gm.undo", json!({})).await;
                commit["events"][0]["text"].as_str().unwrap().to_owned()
            };
            let horror =
                if game == "year-zero" { json!({ "entry": entry, "stress": 1 }) } else { json!({ "entry": entry }) };
            assert!(!confront(&mut group, horror.clone()).await.contains(unseen));

            let mut add = foes;
            add["entry"] = entry.into();
            add["hidden"] = true.into();
            group.gm.must("character.add-foes", add).await;
            assert!(confront(&mut group, horror.clone()).await.contains(unseen), "{game} {language}");

            let mut named = horror;
            named["name"] = "A reek".into();
            assert!(confront(&mut group, named).await.contains("A reek"));
        }
    }
}

/// Hagen knows one spell, Hex, which lasts a minute and takes 1 off Deftness. He casts it with one die.
async fn table_with_a_caster() -> (crate::support::Server, Group) {
    let (server, mut group) = table_of("phase-six", json!({ "phaseSix": { "magic": true } })).await;
    let pack = "id = 'own'\nname = 'Own'\ngame = 'phase-six'\n[[spells]]\nname = 'Hex'\nconcentration = true\n\
                duration = { amount = '1', unit = 'minutes' }\neffect = { modifiers = { deftness = '-1' } }";
    group.gm.must("gm.load-pack", json!({ "text": pack })).await;
    group
        .gm
        .must("gm.set", json!({ "character": "Hagen", "values": { "spellCasting": 1, "maxArcana": 5, "arcana": 5 } }))
        .await;
    group.ann.must("magic.learn", json!({ "character": "Hagen", "entry": "Hex" })).await;
    catch_up(&mut group).await;
    group.all().into_iter().for_each(|client| client.frames.clear());
    (server, group)
}

#[tokio::test]
async fn a_secret_spell_lasts_moves_and_ends_behind_its_veil() {
    let (_server, mut group) = table_with_a_caster().await;
    let cast = json!({ "character": "Hagen", "spell": "Hex", "targets": ["Jamie"] });
    let deftness = |group: &Group| group.bo.part("sheet", "Jamie")["traits"]["deftness"]["value"].as_i64().unwrap();
    let kept = |group: &mut Group| group.all().map(|client| client.bodies("secret-spell/").len());
    let before = deftness(&group);

    send_with_visibility(&mut group.ann, "gm", "magic.cast", cast.clone(), &[5]).await;
    assert_eq!(who_heard(&mut group, "Hex").await, [true, true, false]);
    assert_eq!((kept(&mut group), deftness(&group)), ([1, 1, 0], before - 1));
    assert_eq!(group.ann.refusal("magic.cast", cast.clone()).await, "CONCENTRATING");
    let take = json!({ "character": "Jamie", "target": "Hagen", "activeSpell": "He" });
    assert_eq!(group.bo.refusal("magic.take-over", take).await, "UNKNOWN_SPELL");

    let redirect = json!({ "character": "Hagen", "activeSpell": "Hex", "targets": ["Ghoul"] });
    group.ann.roll("magic.redirect", redirect, &[5]).await;
    group.gm.must("gm.pass-time", json!({ "minutes": 1 })).await;
    assert_eq!(who_heard(&mut group, "spell-ended").await, [true, true, false]);
    assert_eq!((kept(&mut group), deftness(&group)), ([0; 3], before));

    send_with_visibility(&mut group.ann, "self", "magic.cast", cast, &[5]).await;
    catch_up(&mut group).await;
    assert_eq!(kept(&mut group), [0, 1, 0]);
    group.ann.must("magic.dismiss", json!({ "character": "Hagen", "activeSpell": "Hex" })).await;
    assert_eq!(who_heard(&mut group, "Hex").await, [true, true, false]);
    assert_eq!((kept(&mut group), deftness(&group)), ([0; 3], before));
}

#[tokio::test]
async fn visibility_covers_an_artifacts_trigger() {
    let (_server, mut group) = table_with_a_caster().await;
    group.ann.must("character.add-item", json!({ "character": "Hagen", "item": { "name": "Ring" } })).await;
    let bind = json!({ "character": "Hagen", "spell": "Hex", "item": "Ring", "trigger": "mellon" });
    send_with_visibility(&mut group.ann, "gm", "magic.cast", bind, &[5]).await;
    assert_eq!(who_heard(&mut group, "mellon").await, [true, true, false]);
}
