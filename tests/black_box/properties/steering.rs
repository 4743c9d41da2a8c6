//! Commands that random play needs more often than chance would give them.

use dreadtable_proto::{v1::*, verbs::Verb};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{harness::Harness, markers::WRAITH, writing};

/// Fills in the commands that need several fields to fit together, which chance seldom brings about.
pub(super) fn make_likely(rng: &mut ChaCha8Rng, table: &Harness, seat: usize, verb: &str, data: &mut Value) {
    let is_known = |id: &String| table.seats[seat].records.contains_key(&format!("character/{id}"));
    let (field, mut fitting): (&str, Vec<(String, Option<ActiveSpell>)>) = match verb {
        "combat.alight" => {
            let riders = table.all::<Position>("position/").into_iter().filter(|it| !it.aboard.is_empty());
            ("character", riders.map(|it| (it.character, None)).collect())
        }
        "magic.take-over" | "magic.dismiss" | "magic.redirect" => {
            let books = table.all::<Spellbook>("spells/").into_iter().map(|mut it| (it.character, it.active.pop()));
            let secret = table.all::<SecretSpell>("secret-spell/").into_iter().map(|it| (it.character, it.active));
            let field = if verb == "magic.take-over" { "target" } else { "character" };
            (field, books.chain(secret).filter(|(_, active)| active.is_some()).collect())
        }
        "magic.cast" if rng.random_bool(0.4) => {
            let spell = ["corpse-candle", "leaden-limbs"].choose(rng);
            *data = json!({ "character": data["character"], "spell": spell, "targets": ["Hagen"] });
            return;
        }
        "magic.store" if rng.random_bool(0.5) => {
            data["item"] = "Stone".into();
            return;
        }
        _ => return,
    };

    fitting.retain(|(id, _)| is_known(id));
    let Some((id, active)) = fitting.choose(rng) else { return };
    *data = json!({ "character": data["character"], "targets": data["targets"] });
    data[field] = id.as_str().into();
    if verb == "magic.take-over" {
        // It takes another caster, and has no targets.
        let cast = table.all::<Character>("character/");
        let is_own = |who: &&Character| seat == 0 || who.owner == table.seats[seat].id;
        let rival = cast.iter().filter(is_own).find(|who| who.id != *id && !who.hidden && who.name != WRAITH);
        *data = json!({ "character": rival.map(|who| &who.id), "target": id });
    }
    data.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    if let Some(spell) = active.as_ref().and_then(|active| active.spell.as_ref()) {
        data["active_spell"] = spell.name.as_str().into();
    }
}

/// Hides someone in mid-play, or reveals them again.
pub(super) fn hide_or_reveal(rng: &mut ChaCha8Rng, table: &Harness) -> (&'static Verb, Value) {
    let mut cast = table.all::<Character>("character/");
    cast.retain(|who| who.name != "Lurker");
    let is_likely = |who: &&Character| who.hidden || who.name == WRAITH;
    let likely: Vec<&Character> = cast.iter().chain(cast.iter().filter(is_likely).cycle().take(6)).collect();
    let data = likely.choose(rng).map_or(json!({}), |who| json!({ "character": who.id, "hidden": !who.hidden }));
    (writing::verb("character.update"), data)
}

/// Removes, hides or hands over someone whom a prompt or an open roll concerns, or has them trade.
///
/// `may_remove` is for the end of a seed, since play needs its cast.
pub(super) fn interrupt(rng: &mut ChaCha8Rng, table: &Harness, may_remove: bool) -> Option<(&'static Verb, Value)> {
    let prompts = table.all::<Prompt>("prompt/");
    let rolls = table.all::<OpenRoll>("roll/");
    let asked = prompts.iter().map(|prompt| &prompt.character);
    let waiting: Vec<_> = asked.chain(rolls.iter().filter_map(|open| Some(&open.roll.as_ref()?.character))).collect();
    let waits = *waiting.choose(rng)?;
    if !rng.random_bool(if prompts.is_empty() { 0.04 } else { 0.4 }) {
        return None;
    }

    // A prompt does not say who caused it, so half of the time it is anyone.
    let mut cast = table.all::<Character>("character/");
    cast.retain(|who| who.name != "Lurker");
    let other = cast.choose(rng)?;
    let who = if rng.random_bool(0.5) { cast.iter().find(|who| who.id == *waits)? } else { cast.choose(rng)? };

    let (verb, data) = match rng.random_range(0..if may_remove { 4 } else { 3 }) {
        0 => ("character.update", json!({ "character": who.id, "hidden": !who.hidden })),
        1 => ("character.update", json!({ "character": who.id, "owner": (["Ann", "Bo"].choose(rng)) })),
        2 => {
            let gear = table.all::<Gear>(&format!("gear/{}", who.id)).pop()?;
            let item = gear.items.choose(rng)?;
            ("character.give-item", json!({ "character": who.id, "item": item.id, "target": other.id }))
        }
        _ => ("character.remove", json!({ "character": who.id })),
    };
    Some((writing::verb(verb), data))
}
