//! Seeded random play must hold the invariants of the design.

mod generate;
mod kept_answers;
mod markers;
mod offers;
mod phase_six;
mod random_packs;
mod random_rules;
mod steering;
mod story;
mod twins;
mod writing;
mod year_zero;

use std::collections::BTreeSet;

use crate::support::harness::{self, Harness};
use dreadtable_proto::{Code, v1::*};
use generate::Words;
use kept_answers::Kept;
use markers::Markers;
use prost::Message;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// The steps at the end of a seed, which are those that the undo list still holds.
const LAST_STEPS: usize = 60;
/// How many more seeds are played, at most, for a verb that has not got through.
const SPARE_SEEDS: u64 = 24;

/// What random play needs to know of a game.
struct Game {
    /// The settings for a seed.
    settings: fn(u64) -> Value,
    /// Commands that set the scene. They must bring in Hagen, Jamie, Ghoul, and a hidden Lurker.
    opening: fn() -> Vec<(&'static str, Value)>,
    words: fn(&mut Words),
    /// The verbs that half of all commands are.
    often: &'static [&'static str],
    /// The game's own invariants for one character.
    check: fn(&Tracks, &Conditions),
}

/// Returns the verbs that were accepted at least once.
async fn play(game: &Game, rare: &[&str], seed: u64, steps: usize) -> BTreeSet<&'static str> {
    let (mut rng, mut table) = (ChaCha8Rng::seed_from_u64(seed), Harness::new(seed, (game.settings)(seed)).await);
    for (verb, data) in (game.opening)() {
        table.gm(verb, data).await;
    }
    let mut markers = Markers::plant(&mut table).await;
    let foreign = table.foreign_fields().await;
    let lurker = table.all::<Character>("character/").into_iter().find(|who| who.name == "Lurker").unwrap();
    let (mut secrets, mut accepted) = (vec![lurker.name.clone(), lurker.id.clone()], BTreeSet::new());
    let mut answers_kept = 0;
    for step in 0..steps {
        let interruption = steering::interrupt(&mut rng, &table, step + LAST_STEPS >= steps);
        let seat = if interruption.is_some() { 0 } else { *[0, 0, 0, 0, 0, 1, 1, 2, 3].choose(&mut rng).unwrap() };
        let favoured = if rng.random_bool(0.2) { rare } else { game.often };
        let words = words(game, &table, seat, &foreign);
        let (verb, mut data) = interruption.unwrap_or_else(|| match seat {
            0 if rng.random_bool(0.08) => steering::hide_or_reveal(&mut rng, &table),
            1 | 2 if rng.random_bool(0.3) => writing::command(&mut rng, &words, &table, seat),
            _ => generate::command(&mut rng, &words, favoured),
        });
        steering::make_likely(&mut rng, &table, seat, &verb.name, &mut data);
        // Lurker stays hidden, so that any trace of it is a leak.
        if verb.name == "character.update" && data["character"] == "Lurker" {
            continue;
        }
        let visibility = *["public", "public", "public", "gm", "blind", "self"].choose(&mut rng).unwrap();
        markers.mark(verb, &mut data, seat, visibility);
        let options = json!({ "visibility": visibility, "force": seat == 0 && rng.random_bool(0.15) });
        let context = format!("seed {seed}, step {step}: seat {seat} {} {data} {options}", verb.name);
        let (before, copy) = (table.snapshot(0).await, table.seats[0].records.clone());

        // Whatever a seat can roll without force, it can ask the odds of.
        let odds = match verb.name.as_str() {
            name @ ("roll.check" | "combat.attack" | "horror.confront" | "magic.cast" | "magic.rite")
                if options["force"] == false =>
            {
                Some(table.odds(seat, json!({ name.split_once('.').unwrap().1: data })).await)
            }
            _ => None,
        };
        if let Some(odds) = &odds {
            table.seats[seat]
                .heard
                .extend(odds.as_ref().map_or_else(|it| format!("{it:?}").into(), Odds::encode_to_vec));
        }
        let is_kept_over = step % kept_answers::EVERY == 1 || verb.name == "combat.next-turn" && step % 4 == 0;
        let kept = if is_kept_over { Kept::ask(&table, seed + step as u64).await } else { None };
        match table.send(seat, &verb.name, data, options).await {
            Err(refusal) => {
                assert_ne!(refusal.code, Code::Internal, "{context}");
                assert_ne!(refusal.reason, "BAD_RECORD", "{context}");
                assert_eq!(table.snapshot(0).await, before, "{context}");
            }
            Ok(commit) => {
                accepted.insert(verb.name.as_str());
                if let Some(odds) = odds {
                    let odds = odds.inspect_err(|it| assert_eq!(it.reason, "NO_ROLL", "{context}"));
                    let sum: f64 = odds.iter().flat_map(|it| &it.distribution).map(|it| it.probability).sum();
                    assert!(sum == 0.0 || (sum - 1.0).abs() < 1e-9, "{context}");
                }
                if verb.name == "combat.use-item" && seat != 0 {
                    check_use_of_own_writing(&table, seat, &commit, &context);
                }
                let is_new = commit.action == commit.version && verb.name != "prompt.answer";
                if is_new && visibility == "blind" && verb.name != "roll.spend" {
                    // A player's veil does not reach into the next round.
                    let send_with_visibility =
                        commit.events.iter().take_while(|event| seat == 0 || event.kind != "round-began");
                    secrets.extend(send_with_visibility.filter_map(|event| Some(event.roll.as_ref()?.id.clone())));
                }
                if is_new && visibility != "self" && verb.name != "roll.spend" && rng.random_bool(0.1) {
                    let done: Vec<_> = table.seats.iter().map(|seat| seat.records.clone()).collect();
                    table.gm("gm.undo", json!({ "action": commit.action })).await;
                    table.gm("gm.redo", json!({ "action": commit.action })).await;
                    assert!(table.seats.iter().map(|seat| &seat.records).eq(&done), "{context}");

                    table.gm("gm.undo", json!({ "action": commit.action })).await;
                    assert_eq!(table.seats[0].records, copy, "{context}");
                }
            }
        }
        if rng.random_bool(0.4) {
            take_an_offer(&mut table, &mut rng).await;
        }
        markers.check(&table, &verb.name, &context);
        if let Some(kept) = kept {
            answers_kept += kept.check(&table, step, &context).await;
        }
        if step % offers::EVERY == 0 && step + LAST_STEPS < steps {
            offers::try_one(&mut table, seed + step as u64, &context).await;
        }
        check_views(&mut table, &secrets, &context).await;
        check_sheets(game, &table, &context);
    }

    assert!(answers_kept > 0, "seed {seed}: every answer went stale at once");
    check_nothing_dangles(&mut table, &format!("seed {seed}")).await;
    undo_everything(game, &mut table, seed).await;
    check_nothing_dangles(&mut table, &format!("seed {seed}, after undoing")).await;
    accepted
}

/// Once every prompt is answered, no action waits, and no open roll is that of a character who is gone.
async fn check_nothing_dangles(table: &mut Harness, context: &str) {
    table.answer_all().await;
    // Those of a secret roll are not the GM's to answer.
    for seat in 1..table.seats.len() {
        while let Some(id) = table.seats[seat].records.keys().find(|id| id.starts_with("prompt/")) {
            let answer = json!({ "prompt": id.rsplit('/').next() });
            table.send(seat, "prompt.answer", answer, json!({})).await.expect(context);
        }
    }
    table.answer_all().await;
    table.gm("roll.formula", json!({ "formula": "1" })).await;

    let ids = table.ids_at_last_call();
    assert!(!ids.iter().any(|id| id.starts_with("action/") || id.starts_with("prompt/")), "{context}: {ids:?}");
    for roller in ids.iter().filter_map(|id| id.strip_prefix("roll/")?.split('/').next()) {
        assert!(roller.starts_with("seat-") || ids.contains(&format!("character/{roller}")), "{context}: {ids:?}");
    }
}

/// The latest action can be undone again and again, to the end of the undo list.
async fn undo_everything(game: &Game, table: &mut Harness, seed: u64) {
    let mut undone = 0;
    loop {
        let context = format!("seed {seed}, undo {undone}");
        if let Err(refusal) = table.send(0, "gm.undo", json!({}), json!({})).await {
            assert_eq!(refusal.reason, "NOTHING_TO_UNDO", "{context}: {refusal}");
            // The list holds 50, less a few that were undone in play, unless it reaches back to the empty table.
            let fewest = if table.all::<Character>("character/").is_empty() { 1 } else { 40 };
            return assert!((fewest..=50).contains(&undone), "{context}");
        }
        undone += 1;
        check_views(table, &[], &context).await;
        check_sheets(game, table, &context);
    }
}

/// An item that a player wrote harms no character of another seat.
fn check_use_of_own_writing(table: &Harness, seat: usize, commit: &Commit, context: &str) {
    let is_flask = |event: &&Event| event.kind == "item-used-on" && event.words["item"] == writing::FLASK;
    let Some(used) = commit.events.iter().find(is_flask) else { return };
    let harms = ["wounded", "stressed", "fatigued", "condition-set", "condition-timed", "hit"];
    let is_harmed = commit.events.iter().any(|it| it.character == used.other && harms.contains(&it.kind.as_str()));
    let target = table.all::<Character>("character/").into_iter().find(|who| who.id == used.other).unwrap();
    assert!(!is_harmed || target.owner == table.seats[seat].id, "{context}");
}

fn words(game: &Game, table: &Harness, seat: usize, foreign: &[String]) -> Words {
    let mut words = Words::default();
    words.foreign = foreign.to_vec();
    let cast = table.all::<Character>("character/");
    let names = cast.iter().filter(|who| seat == 0 || !who.hidden).map(|who| &who.name).filter(|name| *name != "Thing");
    words.add("character characters patient watched target targets", names.collect::<BTreeSet<_>>());
    let fighters = table.all::<Initiative>("initiative/gm").into_iter().flat_map(|fight| fight.combatants);
    let active = fighters.filter(|it| it.active && (seat == 0 || !it.hidden) && it.name != "Thing");
    words.add("character", active.flat_map(|it| std::iter::repeat_n(it.name, 12)));
    let sides = table.all::<Chase>("chase").into_iter().flat_map(|chase| [chase.prey, chase.pursuers]).flatten();
    words.add("character", sides.flat_map(|side| std::iter::repeat_n(side.leader, 6)));
    words.add("owner", ["Ann", "Bo", "Sam"]);
    words.add("formula", ["1d6", "2d6kh1+@stress", "1/(1d6-6)"]);
    // Only those that the seat knows, since an error repeats what it was sent.
    words.add("roll", table.seats[seat].records.keys().filter_map(|id| id.strip_prefix("roll/")?.rsplit('/').next()));
    words.add("prompt", table.all::<Prompt>("prompt/").into_iter().map(|prompt| prompt.id));
    words.add("turn", table.all::<Initiative>("initiative/gm").into_iter().map(|fight| fight.turn));
    let kept_up = table.all::<Spellbook>("spells/").into_iter().flat_map(|book| book.active);
    let secret = table.all::<SecretSpell>("secret-spell/").into_iter().filter_map(|it| it.active);
    words.add("active_spell", kept_up.chain(secret).filter_map(|it| Some(it.spell?.name)));
    (game.words)(&mut words);
    words
}

/// Whatever a prompt or an open roll offers, the server accepts.
async fn take_an_offer(table: &mut Harness, rng: &mut ChaCha8Rng) {
    if let Some(prompt) = table.all::<Prompt>("prompt/").choose(rng) {
        let option = prompt.options.choose(rng).unwrap();
        let seat = table.seats.iter().position(|seat| seat.id == prompt.seat).unwrap_or(0);
        let answer =
            json!({ "prompt": prompt.id, "option": option.key, "text": if option.takes_text { "Thing" } else { "" } });
        table
            .send(seat, "prompt.answer", answer, json!({}))
            .await
            .unwrap_or_else(|refusal| panic!("{prompt:?}: {refusal}"));
    } else if let Some(open) = table.all::<OpenRoll>("roll/").choose(rng)
        && let Some(option) = open.options.choose(rng)
    {
        table.gm("roll.spend", json!({ "roll": open.roll.as_ref().unwrap().id, "option": option.key })).await;
    }
}

/// Snapshot plus commits is the next snapshot, and no seat has what is not its own.
async fn check_views(table: &mut Harness, secrets: &[String], context: &str) {
    let cast = table.all::<Character>("character/");
    for index in 0..table.seats.len() {
        let snapshot = table.snapshot(index).await;
        let seat = &mut table.seats[index];
        assert!(seat.records == snapshot.records, "the copy of seat {index} differs; {context}");
        seat.events.clear();
        let heard = String::from_utf8_lossy(&std::mem::take(&mut seat.heard)).into_owned();
        if index == 0 {
            continue;
        }
        for secret in secrets {
            assert!(!heard.contains(secret), "seat {index} heard {secret}; {context}: {heard}");
        }
        for who in cast.iter().filter(|who| who.owner != seat.id) {
            for id in seat.records.keys().filter(|id| id.contains(&who.id)) {
                let is_open =
                    ["character/", "conditions/", "position/"].iter().any(|open| id.starts_with(open)) || !who.npc;
                assert!(
                    is_open && !who.hidden && !id.starts_with("orders/") && !id.starts_with("secrets/"),
                    "seat {index} has {id}; {context}"
                );
            }
        }
        let is_secret = |id: &String| ["action/", "journey-", "chase-"].iter().any(|it| id.starts_with(it));
        assert!(!seat.records.keys().any(|id| is_secret(id) || id.ends_with("/gm")), "{context}");
    }
}

fn check_sheets(game: &Game, table: &Harness, context: &str) {
    let (tracks, conditions) = (table.all::<Tracks>("tracks/"), table.all::<Conditions>("conditions/"));
    assert_eq!(table.all::<Character>("character/").len(), tracks.len(), "{context}");
    let fighters: Vec<Combatant> =
        table.all::<Initiative>("initiative/gm").into_iter().flat_map(|it| it.combatants).collect();
    assert!(fighters.iter().filter(|fighter| fighter.active).count() <= 1, "{context}");
    assert!(fighters.iter().all(|fighter| tracks.iter().any(|it| it.character == fighter.character)), "{context}");
    for (tracks, conditions) in tracks.iter().zip(&conditions) {
        for (key, track) in &tracks.tracks {
            let max = track.max.filter(|_| key != "destiny-dice").unwrap_or(999);
            assert!((0..=max).contains(&track.value), "{key} is {track:?}; {context}");
        }
        assert!(conditions.conditions.iter().all(|condition| (1..100).contains(&condition.level)), "{context}");
        let is_dead = conditions.conditions.iter().any(|condition| condition.key == "dead");
        assert!(!is_dead || fighters.iter().all(|fighter| fighter.character != tracks.character), "{context}");
        (game.check)(tracks, conditions);
    }
}

/// `PROPERTY_SEEDS=500 tests/run` plays more.
fn seeds() -> u64 {
    std::env::var("PROPERTY_SEEDS").map_or(12, |seeds| seeds.parse().unwrap())
}

async fn play_seeds(game: &Game, verbs: &[&str]) {
    let mut accepted = BTreeSet::new();
    for seed in 0..seeds() + SPARE_SEEDS {
        // A rare verb may take a few more seeds to get through.
        if seed >= seeds() && verbs.iter().chain(game.often).all(|verb| accepted.contains(verb)) {
            break;
        }
        accepted.extend(play(game, verbs, seed, 250).await);
    }
    for verb in verbs.iter().chain(game.often) {
        assert!(accepted.contains(verb), "random play never got a {verb} through");
    }
}
