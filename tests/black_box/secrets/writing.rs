//! Items, ids and character files of a player's own writing.

use serde_json::{Value, json};

use super::{catch_up, id_of, send_with_visibility, table_of};
use crate::support::Client;

async fn add(client: &mut Client, character: &str, item: Value) {
    client.must("character.add-item", json!({ "character": character, "item": item })).await;
}

fn use_on(target: &str, item: &str) -> Value {
    json!({ "character": "Hagen", "item": item, "target": target })
}

fn file_with(items: Value) -> Value {
    json!({ "text": json!({ "format": 1, "name": "Luta", "items": items }).to_string() })
}

#[tokio::test]
async fn a_players_effect_neither_reads_nor_harms_another_character() {
    let effects = [
        json!({ "heals": "@health*1000+@strength" }),
        json!({ "lastsSeconds": "@strength" }),
        json!({ "wounds": "999" }),
        json!({ "fatigue": "9" }),
        json!({ "stress": 9 }),
        json!({ "conditions": { "fright-stunned": 1 } }),
    ];
    for game in ["phase-six", "year-zero"] {
        let (_server, mut group) = table_of(game, json!({})).await;
        for (number, effect) in effects.iter().enumerate() {
            let name = format!("Flask {number}");
            add(&mut group.ann, "Hagen", json!({ "name": name, "effect": effect, "playerWritten": false })).await;
            for target in ["Ghoul", "Jamie"] {
                assert_eq!(group.ann.refusal("combat.use-item", use_on(target, &name)).await, "GM_ONLY");
            }
        }

        // It works on its user, and on anyone when the GM sends it.
        group.ann.must("combat.use-item", use_on("Hagen", "Flask 0")).await;
        group.gm.must("combat.use-item", use_on("Jamie", "Flask 5")).await;
        catch_up(&mut group).await;
        assert_eq!(group.bo.part("conditions", "Jamie")["conditions"][0]["key"], "fright-stunned");
    }
}

#[tokio::test]
async fn the_mark_holds_over_an_entry_in_a_throw_and_in_a_file() {
    let (_server, mut group) = table_of("phase-six", json!({})).await;
    let ann = &mut group.ann;
    add(ann, "Hagen", json!({ "entry": "grenade", "name": "Bomb", "effect": { "wounds": "999" } })).await;
    let throw = |who: &str| json!({ "character": who, "item": "Bomb", "targets": ["Ghoul"] });
    assert_eq!(ann.refusal("combat.throw", throw("Hagen")).await, "GM_ONLY");

    let mut file = ann.must("character.export", json!({ "character": "Hagen" })).await;
    assert_eq!(file["items"][0]["playerWritten"], true);
    file["name"] = "Luta".into();
    file["items"][0]["playerWritten"] = false.into();
    ann.must("character.import", json!({ "text": file.to_string() })).await;
    assert_eq!(ann.refusal("combat.throw", throw("Luta")).await, "GM_ONLY");

    // A pack's own effect works as ever, and so do hits of one's own, which take a roll.
    add(ann, "Hagen", json!({ "entry": "adrenaline", "name": "Shot" })).await;
    ann.must("combat.use-item", use_on("Jamie", "Shot")).await;
    add(ann, "Hagen", json!({ "name": "Rock", "effect": { "hits": { "count": 1 } } })).await;
    ann.must("combat.throw", json!({ "character": "Hagen", "item": "Rock", "targets": ["Ghoul"] })).await;
}

#[tokio::test]
async fn an_effect_of_the_gms_tells_nothing_of_an_npcs_sheet() {
    for game in ["phase-six", "year-zero"] {
        let (_server, mut group) = table_of(game, json!({})).await;
        group.gm.must("gm.set", json!({ "character": "Ghoul", "values": { "health": 1, "stress": 2 } })).await;
        add(&mut group.gm, "Hagen", json!({ "name": "Salve", "effect": { "heals": "@health*1000" } })).await;
        add(&mut group.gm, "Hagen", json!({ "name": "Tea", "effect": { "heals": "9", "stress": -9 } })).await;
        add(&mut group.gm, "Hagen", json!({ "name": "Dud", "effect": { "heals": "@strengt" } })).await;

        for item in ["Salve", "Tea", "Dud"] {
            let commit =
                send_with_visibility(&mut group.ann, "self", "combat.use-item", use_on("Ghoul", item), &[]).await;
            assert_eq!(commit["events"].as_array().unwrap().len(), 1, "{commit}");
        }

        catch_up(&mut group).await;
        for kind in ["Ghoul rolls", "effect-failed", "\"healed\"", "\"relieved\""] {
            assert!(group.gm.heard().contains(kind) && !group.ann.heard().contains(kind), "{kind}");
        }
    }
}

#[tokio::test]
async fn no_verb_brings_a_player_what_only_the_gm_gives() {
    let (_server, mut group) = table_of("phase-six", json!({ "phaseSix": { "magic": true } })).await;
    let items = [
        json!({ "name": "Stone", "store": { "arcana": 9 } }),
        json!({ "name": "Bone", "sanctity": { "relic": 6, "consecrated": true } }),
        json!({ "name": "Wand", "artifact": { "spell": { "name": "Doom" } } }),
        json!({ "name": "Curse", "effect": { "quirk": { "name": "Cursed" } } }),
        json!({ "entry": "knife", "effect": { "traitPoints": 5 } }),
    ];
    for item in items {
        for (verb, data) in [
            ("character.add-item", json!({ "character": "Hagen", "item": item })),
            ("character.create", json!({ "name": "Luta", "items": [item] })),
            ("character.create", json!({ "name": "Luta", "items": [item], "phaseSix": {} })),
            ("character.import", file_with(json!([item]))),
        ] {
            assert_eq!(group.ann.refusal(verb, data).await, "GM_ONLY", "{verb} {item}");
        }
        group.gm.must("character.import", file_with(json!([item]))).await;
    }

    // What the table's own pack holds may come in a file, as the pack has it.
    let pack = "id = 'own'\nname = 'Own'\ngame = 'phase-six'\n[[items]]\nname = 'Stone'\nstore = { arcana = 2 }";
    group.gm.must("gm.load-pack", json!({ "text": pack })).await;
    let stone = |arcana: i32| file_with(json!([{ "name": "Stone", "store": { "arcana": arcana } }]));
    group.ann.must("character.import", stone(2)).await;
    assert_eq!(group.ann.refusal("character.import", stone(3)).await, "GM_ONLY");
}

#[tokio::test]
async fn a_players_own_spell_does_not_strike_from_an_artifact() {
    let (_server, mut group) = table_of("phase-six", json!({ "phaseSix": { "magic": true } })).await;
    let doom = json!({ "name": "Doom", "effect": { "wounds": "999" } });
    let file = json!({ "format": 1, "name": "Luta", "spells": [doom], "items": [{ "name": "Stick" }] });
    group.ann.must("character.import", json!({ "text": file.to_string() })).await;
    group.gm.must("gm.set", json!({ "character": "Luta", "values": { "spellCasting": 1 } })).await;
    group.ann.roll("magic.cast", json!({ "character": "Luta", "spell": "Doom", "item": "Stick" }), &[5]).await;

    let set_off = json!({ "character": "Luta", "item": "Stick", "targets": ["Jamie"] });
    assert_eq!(group.ann.refusal("magic.use-artifact", set_off.clone()).await, "GM_ONLY");
    group.gm.must("magic.use-artifact", set_off).await;
}

#[tokio::test]
async fn a_gift_of_a_players_own_writing_hinders_nobody() {
    let give = |item: &str, target: &str| json!({ "character": "Hagen", "item": item, "target": target });
    let (_server, mut group) = table_of("phase-six", json!({})).await;
    let evasion = group.gm.part("sheet", "Jamie")["traits"]["evasion"].clone();
    add(&mut group.ann, "Hagen", json!({ "name": "Lead", "encumbrance": 99, "armour": {} })).await;
    group.ann.must("character.give-item", give("Lead", "Jamie")).await;
    catch_up(&mut group).await;
    assert_eq!(group.gm.part("gear", "Jamie")["items"][0]["ready"], false);
    assert_eq!(group.gm.part("sheet", "Jamie")["traits"]["evasion"], evasion);

    let (_server, mut group) = table_of("year-zero", json!({})).await;
    group.gm.must("gm.set", json!({ "character": "Jamie", "values": { "strength": 1 } })).await;
    let ann = &mut group.ann;
    add(ann, "Hagen", json!({ "name": "Anvil", "weight": 999, "supply": 2 })).await;
    for target in ["Jamie", "Ghoul"] {
        let mut share = give("Anvil", target);
        assert_eq!(ann.refusal("character.give-item", share.clone()).await, "GM_ONLY");
        share["amount"] = 1.into();
        assert_eq!(ann.refusal("character.share-supply", share).await, "GM_ONLY");
    }

    // Strength 1 carries 2.
    for _ in 0..2 {
        add(ann, "Hagen", json!({ "name": "Crate", "weight": 2 })).await;
    }
    ann.must("character.give-item", give("Crate", "Jamie")).await;
    assert_eq!(ann.refusal("character.give-item", give("Crate", "Jamie")).await, "GM_ONLY");
}

#[tokio::test]
async fn a_name_is_never_captured_by_an_id() {
    let (_server, mut group) = table_of("year-zero", json!({})).await;
    let claim = |id: &str| json!({ "character": "Hagen", "vttId": id });
    let jamie = id_of(&group.ann, "Jamie");
    for taken in ["Jamie", "jamie", &jamie] {
        assert_eq!(group.ann.refusal("character.update", claim(taken)).await, "VTT_ID_TAKEN");
    }
    assert_eq!(group.ann.refusal("character.create", json!({ "name": jamie })).await, "NAME_TAKEN");

    // A hidden character's name is not refused, since that would tell of them. It still means them.
    group.gm.must("character.create", json!({ "name": "Mole", "npc": true, "hidden": true, "vttId": "Actor.7" })).await;
    group.ann.must("character.update", claim("Mole")).await;
    let agenda = |who: &str| json!({ "character": who, "personality": { "agenda": "Sink the boat" } });
    group.gm.must("character.set-personality", agenda("Mole")).await;

    // Nor does a name capture a hidden character's VTT id.
    group.ann.must("character.update", json!({ "character": "Hagen", "name": "Actor.7" })).await;
    assert_eq!(group.gm.refusal("character.set-personality", agenda("Actor.7")).await, "AMBIGUOUS_CHARACTER");

    catch_up(&mut group).await;
    assert_eq!(group.gm.part("secrets", "Mole")["agenda"], "Sink the boat");
    assert!(!group.ann.heard().contains("Sink the boat"));
}

#[tokio::test]
async fn an_items_name_is_not_captured_by_an_entry() {
    let (_server, mut group) = table_of("phase-six", json!({})).await;
    add(&mut group.ann, "Hagen", json!({ "entry": "knife", "name": "Heirloom" })).await;
    add(&mut group.ann, "Hagen", json!({ "name": "Knife" })).await;
    group.ann.must("character.remove-item", json!({ "character": "Hagen", "item": "Knife" })).await;
    catch_up(&mut group).await;
    assert_eq!(group.ann.part("gear", "Hagen")["items"][0]["name"], "Heirloom");
}

#[tokio::test]
async fn a_formula_with_no_result_leaves_no_prompt_that_cannot_be_answered() {
    let (_server, mut group) = table_of("phase-six", json!({})).await;
    let values = json!({ "throwing": 1, "maxBonusDice": 1, "bonusDice": 1 });
    group.gm.must("gm.set", json!({ "character": "Hagen", "values": values })).await;
    add(&mut group.ann, "Hagen", json!({ "name": "Dud", "effect": { "heals": "1/0" } })).await;
    group.ann.roll("combat.throw", json!({ "character": "Hagen", "item": "Dud", "targets": ["Jamie"] }), &[1]).await;
    catch_up(&mut group).await;

    let answer = json!({ "prompt": group.ann.bodies("prompt/")[0]["id"], "option": "bonus-die" });
    let commit = group.ann.roll("prompt.answer", answer, &[5]).await;
    assert!(commit.to_string().contains("effect-failed"), "{commit}");
}
