//! What `action.list` offers, the server accepts, and what it refuses, the server refuses for the same reason.

use dreadtable_proto::v1::*;
use prost::Message;
use prost_reflect::{DynamicMessage, Value as Field};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::harness::Harness;

/// One list is asked for in so many steps, since each tries dozens of commands.
pub(super) const EVERY: usize = 8;

/// The data of an offer's frame, with the target in its field.
fn data_of(offer: &ActionOffer, target: &str) -> Value {
    let command = offer.command.as_ref().unwrap();
    let verb = command.verb().unwrap();
    assert_eq!(verb.name, offer.verb);

    let whole = DynamicMessage::decode(verb.family.parent_message().clone(), &*command.encode_to_vec()).unwrap();
    let family = whole.get_field(&verb.family);
    let mut data = family.as_message().unwrap().get_field(&verb.field).as_message().unwrap().clone();
    if let Some(field) = verb.data.get_field_by_json_name(&offer.target_field) {
        let key = Field::String(target.to_owned());
        data.set_field(&field, if field.is_list() { Field::List(vec![key]) } else { key });
    }
    serde_json::to_value(data).unwrap()
}

/// Each offer with each of its targets, and the reason for which it is refused, if it is.
fn cases(list: &ActionList) -> Vec<(&ActionOffer, &str, Option<&str>)> {
    let mut cases = Vec::new();
    for offer in &list.actions {
        let reason = offer.refusal.as_ref().map(|it| it.reason.as_str());
        cases.extend(offer.target_field.is_empty().then_some((offer, "", reason)));
        cases.extend(offer.targets.iter().map(|it| (offer, it.key.as_str(), None)));
        for target in &offer.refused_targets {
            cases.push((offer, &target.key, target.refusal.as_ref().map(|it| it.reason.as_str()).or(reason)));
        }
    }
    cases
}

/// Whoever has the turn, or else anyone, with the seat that plays them.
fn pick_actor(table: &Harness, rng: &mut ChaCha8Rng) -> Option<(Character, usize)> {
    let fighters = table.all::<Initiative>("initiative/gm").into_iter().flat_map(|fight| fight.combatants);
    let active = fighters.into_iter().find(|it| it.active).filter(|_| rng.random_bool(0.8));
    let mut cast = table.all::<Character>("character/");
    cast.retain(|who| active.as_ref().is_none_or(|it| it.character == who.id));

    let who = cast.choose(rng)?.clone();
    let seat = table.seats.iter().position(|seat| seat.id == who.owner).unwrap_or(0);
    Some((who, seat))
}

/// Sends one command from a character's list, and undoes it so that the random play goes on as it would have.
pub(super) async fn try_one(table: &mut Harness, seed: u64, context: &str) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let Some((who, seat)) = pick_actor(table, &mut rng) else { return };
    let list = table.actions(seat, &who.id).await.expect(context);
    table.seats[seat].heard.extend(list.encode_to_vec());

    let wants_offered = rng.random_bool(0.8);
    let mut all = cases(&list);
    all.retain(|(_, _, reason)| reason.is_none() == wants_offered && *reason != Some("DEAD"));
    let Some(&(offer, target, listed)) = all.choose(&mut rng) else { return };

    let sent = table.send(seat, &offer.verb, data_of(offer, target), json!({})).await;
    let refused = sent.as_ref().err().map(|it| it.reason.as_str());
    if let Ok(commit) = &sent {
        table.gm("gm.undo", json!({ "action": commit.action })).await;
    }
    if refused == listed {
        return;
    }

    // A player's list leaves secret rules out. Then the GM's must have known better.
    let known = table.actions(0, &who.id).await.expect(context);
    let as_known = cases(&known).into_iter().find(|it| it.0.key == offer.key && it.1 == target).map(|it| it.2);
    assert_eq!(as_known, Some(refused), "{offer:?} at {target:?} gave {sent:?}; after {context}");
}
