//! Two tables that differ only in an NPC's secret sheet answer a player alike, until that NPC rolls or is struck.

use dreadtable_proto::{Refusal, v1::*};
use prost::Message;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Game, generate, harness::Harness, offers, seeds, words, writing};

const ANN: usize = 1;
const STEPS: usize = 60;
/// The events which say that something is about to harm their character, or has.
const STRIKES: [&str; 4] = ["hit", "hit-by", "wounded", "stressed"];
/// What a player can do to someone else.
const OUTWARD: [&str; 10] = [
    "combat.attack",
    "combat.use-item",
    "combat.first-aid",
    "combat.sneak",
    "combat.gain-action",
    "character.give-item",
    "character.share-supply",
    "character.repair",
    "roll.check",
    "roll.concealment",
];

/// The commands that make the Ghoul of the second table another.
type Difference = fn() -> Vec<(&'static str, Value)>;

async fn twins(game: &Game, difference: Difference, seed: u64) -> [Harness; 2] {
    let mut tables = [Harness::new(seed, (game.settings)(seed)).await, Harness::new(seed, (game.settings)(seed)).await];
    for (table, name) in tables.iter_mut().zip(["Lurker", "Ghoul"]) {
        for (verb, data) in (game.opening)() {
            table.gm(verb, data).await;
        }
        // The first table changes its hidden NPC, so that both have had as many commands.
        for (verb, mut data) in difference() {
            data["character"] = name.into();
            table.gm(verb, data).await;
        }
        table.answer_all().await;
        table.seats.iter_mut().for_each(|seat| seat.events.clear());
    }
    tables
}

/// An answer as text, without the seats' ids, which are random.
fn told(table: &Harness, answer: Result<Vec<u8>, Refusal>) -> String {
    let text = answer.map_or_else(|it| format!("{it:?}"), |bytes| String::from_utf8_lossy(&bytes).into_owned());
    table.seats.iter().fold(text, |text, seat| text.replace(&seat.id, "seat"))
}

/// What a commit tells, without its cursor and the numbers of its seeds, which depend on the seats' ids.
fn substance(commit: Commit) -> Vec<u8> {
    let mut events = commit.events;
    events.iter_mut().flat_map(|event| &mut event.roll).flat_map(|roll| &mut roll.dice).for_each(|die| die.seed = 0);
    let mut changed = commit.changed;
    changed.iter_mut().filter(|(id, _)| id.starts_with("roll/")).for_each(|(_, record)| record.body = None);
    Commit { events, changed, removed: commit.removed, version: commit.version, ..Commit::default() }.encode_to_vec()
}

fn is_roll_or_strike(event: &Event) -> bool {
    event.roll.is_some() || STRIKES.contains(&event.kind.as_str())
}

/// Returns how many of the player's commands were accepted and compared.
async fn play(game: &Game, difference: Difference, seed: u64) -> usize {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut tables = twins(game, difference, seed).await;
    let ghoul = tables[0].all::<Character>("character/").into_iter().find(|who| who.name == "Ghoul").unwrap();
    let foreign = tables[0].foreign_fields().await;
    let mut compared = 0;

    for step in 0..STEPS {
        pass_the_turn_to_hagen(&mut tables).await;
        let mut words = words(game, &tables[0], ANN, &foreign);
        words.add("character", ["Hagen"; 20]);
        words.add("target targets patient watched opponent", ["Ghoul"; 10]);
        let (verb, data) = if rng.random_bool(0.4) {
            writing::command(&mut rng, &words, &tables[0], ANN)
        } else {
            generate::command(&mut rng, &words, &[&OUTWARD[..], game.often].concat())
        };
        let options = json!({ "visibility": (["public", "gm", "blind", "self"].choose(&mut rng)) });
        let context = format!("seed {seed}, step {step}: {} {data} {options}", verb.name);

        if step % offers::EVERY == 0 {
            assert_eq!(tables[0].actions(ANN, "Hagen").await, tables[1].actions(ANN, "Hagen").await, "{context}");
        }

        let mut odds = Vec::new();
        let mut answers = Vec::new();
        let mut is_over = false;
        for table in &mut tables {
            let question = json!({ verb.name.split_once('.').unwrap().1.replace('-', "_"): data });
            odds.push(told(table, table.odds(ANN, question).await.map(|odds| odds.encode_to_vec())));

            let answer = table.send(ANN, &verb.name, data.clone(), options.clone()).await;
            compared += usize::from(answer.is_ok());
            answers.push(told(table, answer.map(substance)));
            table.answer_all().await;
            for event in table.seats.iter_mut().flat_map(|seat| seat.events.drain(..)) {
                is_over |= event.character == ghoul.id && is_roll_or_strike(&event);
            }
        }

        assert_eq!(odds[0], odds[1], "{context}");
        if is_over {
            break;
        }
        assert_eq!(answers[0], answers[1], "{context}");
    }
    compared / 2
}

/// Gives Ann's character something to act with, if there is a fight.
async fn pass_the_turn_to_hagen(tables: &mut [Harness; 2]) {
    for table in tables {
        for _ in 0..8 {
            let Some(fight) = table.all::<Initiative>("initiative/gm").pop() else { break };
            let Some(active) = fight.combatants.iter().find(|it| it.active) else { break };
            let tracks = table.all::<Tracks>("tracks/").into_iter().find(|it| it.character == active.character);
            if active.name == "Hagen" && tracks.is_some_and(|it| it.tracks["actions-left"].value > 0) {
                break;
            }
            table.gm("combat.next-turn", json!({ "turn": fight.turn })).await;
            table.answer_all().await;
        }
    }
}

pub(super) async fn play_seeds(game: &Game, difference: Difference) {
    // Each seed plays two tables.
    let seeds = seeds().div_ceil(2);
    let mut compared = 0;
    for seed in 0..seeds {
        compared += play(game, difference, seed).await;
    }
    assert!(compared as u64 >= 3 * seeds, "only {compared} accepted commands were compared");
}
