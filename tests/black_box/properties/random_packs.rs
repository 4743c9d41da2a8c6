//! Random play with random packs: every chain ends, one undo restores all, and no secret rule reaches a player.

use std::collections::BTreeSet;

use dreadtable_proto::{Code, v1::*};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{
    check_nothing_dangles, check_views,
    random_rules::{self, CONDITIONS, FOES, ITEMS, SECRET},
    seeds,
};
use crate::support::harness::Harness;

const STEPS: usize = 60;
/// More than a chain has effects.
const MAX_ANSWERS: usize = 2000;

async fn set_up(rng: &mut ChaCha8Rng, game: &str, seed: u64) -> (Harness, Value) {
    let language = ["en", "de"][seed as usize % 2];
    let mut settings = json!({ "game": game, "language": language });
    if game == "phase-six" {
        let edition = ["revised", "classic"][seed as usize / 2 % 2];
        settings["phaseSix"] = json!({ "edition": edition, "foesDieOutright": seed.is_multiple_of(3) });
    }
    let mut table = Harness::new(seed, settings).await;
    let pack = random_rules::pack(rng, game);
    table.gm("gm.load-pack", json!({ "text": pack.to_string() })).await;

    let values = match game {
        "phase-six" => json!({ "strength": 3, "health": 20, "bonus-dice": 2 }),
        "year-zero" => json!({ "strength": 4, "agility": 4, "melee": 2 }),
        _ => json!({}),
    };
    for (name, owner) in [("Hagen", "Ann"), ("Jamie", "Bo")] {
        let items = ITEMS.map(|entry| json!({ "entry": entry }));
        let sheet = json!({ "name": name, "owner": owner, "values": values, "items": items, "fright": { "will": 11 } });
        table.gm("character.create", sheet).await;
    }
    for entry in FOES {
        table.gm("character.add-foes", json!({ "entry": entry })).await;
    }
    (table, pack)
}

/// A seat, a verb and its data. Whoever has the turn does most.
fn command(rng: &mut ChaCha8Rng, table: &Harness) -> (usize, &'static str, Value) {
    let cast = table.all::<Character>("character/");
    let fight = table.all::<Initiative>("initiative/gm").pop();
    let active = fight.iter().flat_map(|it| &it.combatants).find(|it| it.active).filter(|_| rng.random_bool(0.8));
    let who = cast
        .iter()
        .find(|who| active.is_some_and(|it| it.character == who.id))
        .unwrap_or_else(|| cast.choose(rng).unwrap());
    let seat = table.seats.iter().position(|seat| seat.id == who.owner).unwrap_or(0);
    let (character, target) = (&who.id, &cast.choose(rng).unwrap().id);

    let rules = table.all::<CharacterRules>(&format!("rules/{character}")).into_iter().flat_map(|it| it.rules);
    let abilities: Vec<_> = rules.filter(|it| it.on() == Trigger::Use).map(|it| it.name).collect();
    let ability = abilities.choose(rng).map_or(*ITEMS.choose(rng).unwrap(), String::as_str);
    let turn = fight.as_ref().map(|it| it.turn.as_str());

    match rng.random_range(0..20) {
        0..=3 if turn.is_none() => (0, "combat.start", json!({})),
        0..=3 => (0, "combat.next-turn", json!({ "turn": turn })),
        4..=7 => (seat, "combat.attack", json!({ "character": character, "target": target })),
        8 | 9 => {
            (seat, "combat.use-ability", json!({ "character": character, "ability": ability, "targets": [target] }))
        }
        10 => {
            (seat, "roll.check", json!({ "character": character, "trait": *["strength", "will"].choose(rng).unwrap() }))
        }
        11 | 12 => {
            (0, "combat.wound", json!({ "character": target, "wounds": rng.random_range(1..5), "is": ["silver"] }))
        }
        13 | 14 => (0, "combat.set-condition", json!({ "character": target, "condition": CONDITIONS.choose(rng) })),
        15 => (0, "combat.heal", json!({ "character": target, "wounds": 9 })),
        16 => (0, "gm.set-scene", json!({ "tags": [*["night", "day"].choose(rng).unwrap()] })),
        17 => (0, "gm.pass-time", json!({ "minutes": 1 })),
        18 if rng.random_bool(0.1) => (0, "gm.remove-pack", json!({ "pack": "random" })),
        18 => (0, "character.add-foes", json!({ "entry": FOES[0] })),
        _ => (0, "combat.end", json!({})),
    }
}

/// Takes random options until no prompt is left.
async fn finish_chain(rng: &mut ChaCha8Rng, table: &mut Harness, kinds: &mut BTreeSet<String>, context: &str) {
    for _ in 0..MAX_ANSWERS {
        let Some(prompt) = table.all::<Prompt>("prompt/").pop() else { return };
        let option = prompt.options.choose(rng).unwrap();
        let answer =
            json!({ "prompt": prompt.id, "option": option.key, "text": if option.takes_text { "Thing" } else { "" } });
        let seat = table.seats.iter().position(|seat| seat.id == prompt.seat).unwrap_or(0);
        let answered = table.send(seat, "prompt.answer", answer, json!({})).await;
        answered.unwrap_or_else(|refusal| panic!("{refusal}: {prompt:?}; {context}"));
        kinds.insert(prompt.kind);
    }
    panic!("the chain does not end; {context}");
}

/// All that a player can ask about their own character.
async fn ask_as_players(table: &mut Harness) {
    for (seat, character) in [(1, "Hagen"), (2, "Jamie")] {
        let attack = json!({ "attack": { "character": character, "target": FOES[0] } });
        let own = json!({ "character": character });
        let queries =
            [("oddsGet", attack), ("oddsList", own.clone()), ("characterExport", own), ("gameGet", json!({}))];
        for (query, data) in queries {
            let answer = table.ask(seat, json!({ query: data })).await;
            table.seats[seat].heard.extend(format!("{answer:?}").bytes());
        }
    }
}

/// Adds the kinds of event and of prompt that the GM has seen.
async fn play(game: &str, seed: u64, kinds: &mut BTreeSet<String>) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut table, pack) = set_up(&mut rng, game, seed).await;
    for step in 0..STEPS {
        let (seat, verb, data) = command(&mut rng, &table);
        let context = format!("{game}, seed {seed}, step {step}: seat {seat} {verb} {data}, with {pack}");
        let before = table.seats[0].records.clone();
        match table.send(seat, verb, data, json!({})).await {
            Err(refusal) => {
                let is_fault =
                    matches!(refusal.code, Code::Internal | Code::ResourceExhausted) || refusal.reason == "BAD_RECORD";
                assert!(!is_fault, "{refusal}; {context}");
                assert!(table.seats[0].records == before, "{context}");
            }
            Ok(commit) => {
                finish_chain(&mut rng, &mut table, kinds, &context).await;
                if rng.random_bool(0.25) {
                    table.gm("gm.undo", json!({ "action": commit.action })).await;
                    assert!(table.seats[0].records == before, "an undo left something; {context}");
                }
            }
        }

        kinds.extend(table.seats[0].events.iter().map(|event| event.kind.clone()));
        if step % 10 == 0 {
            ask_as_players(&mut table).await;
        }
        check_views(&mut table, &[SECRET.to_owned()], &context).await;
    }
    check_nothing_dangles(&mut table, &format!("{game}, seed {seed}")).await;
}

async fn play_seeds(game: &str) {
    let mut kinds = BTreeSet::new();
    for seed in 0..seeds() {
        play(game, seed, &mut kinds).await;
    }
    for kind in ["rule-fired", "wounds-scaled", "ability-used", "table-result", "undone", "rule", "prey"] {
        assert!(kinds.contains(kind), "random play never came to {kind}");
    }
}

#[tokio::test]
async fn in_phase_six() {
    play_seeds("phase-six").await;
}

#[tokio::test]
async fn in_year_zero() {
    play_seeds("year-zero").await;
}

#[tokio::test]
async fn at_a_fright_table() {
    play_seeds("fright").await;
}
