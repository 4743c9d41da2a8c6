//! The seeds that dice can be audited against. A seat has one for each audience, so that revealing one opens no other roll.

use std::collections::BTreeMap;

use data_encoding::HEXLOWER;
use dreadtable_proto::{
    dice,
    records::SEEDS,
    store::{SeatKey, Seed},
    v1::{Audience, DiceSource, Record, SeedHash, SeedReveal, SeedUse, Seeds},
};

use crate::table::{draft::Draft, state::State};

/// Gives a seat new seeds, and publishes their hashes.
pub(crate) fn issue_seeds(state: &State, draft: &mut Draft, seat: &str, key: &mut SeatKey) {
    let own = Audience { without_gm: true, ..Audience::gm_and(seat) };
    let last = &mut draft.patch.head.seeds;
    let seed = |audience| {
        *last = state.head.seeds.max(*last) + 1;
        Seed { number: *last, secret: rand::random::<[u8; 32]>().to_vec(), faces: 0, audience: Some(audience) }
    };
    key.seeds = [Audience::everyone(), Audience::gm(), Audience::gm_and(seat), own].map(seed).into();

    let hash_of = |it: &Seed| SeedHash {
        seed: it.number,
        hash: HEXLOWER.encode(&dice::hash(&it.secret)),
        audience: it.audience.clone(),
    };
    let seeds = Seeds { seat: seat.to_owned(), seeds: key.seeds.iter().map(hash_of).collect() };
    draft.patch.records.insert(format!("{SEEDS}{seat}"), Some(Record::new(&seeds, Audience::everyone())));
}

/// Publishes a seat's seeds, each to its audience, and removes their hashes.
pub(crate) fn reveal(draft: &mut Draft, seat: &str, key: &SeatKey) {
    draft.patch.records.insert(format!("{SEEDS}{seat}"), None);
    draft.entry.reveals.extend(key.seeds.iter().map(|it| SeedReveal {
        seed: it.number,
        secret: HEXLOWER.encode(&it.secret),
        faces: it.faces,
        audience: it.audience.clone(),
    }));
}

/// A seat's key in the draft, copied from the state if the draft has not changed it yet.
fn key_mut<'d>(state: &State, draft: &'d mut Draft, seat: &str) -> &'d mut SeatKey {
    draft.patch.keys.entry(seat.to_owned()).or_insert_with(|| state.keys.get(seat).cloned()).get_or_insert_default()
}

/// Reveals every seed, and issues new ones.
pub(crate) fn close_evening(state: &State, draft: &mut Draft) {
    for seat in state.keys.keys() {
        let mut key = key_mut(state, draft, seat).clone();
        reveal(draft, seat, &key);
        issue_seeds(state, draft, seat, &mut key);
        draft.patch.keys.insert(seat.clone(), Some(key));
    }
}

/// The sender's seeds, and the private ones of the others: a command can go on with another seat's private roll.
pub(crate) fn sources(state: &State, sender: &str, nonce: &[u8]) -> Vec<DiceSource> {
    let is_private = |seed: &Seed| seed.audience.as_ref().is_some_and(|audience| !audience.seats.is_empty());
    let seeds =
        state.keys.iter().flat_map(|(seat, key)| key.seeds.iter().filter(move |it| seat == sender || is_private(it)));
    let source = |it: &Seed| DiceSource {
        seed: it.number,
        key: dice::key(&it.secret, nonce, it.faces).to_vec(),
        first: it.faces,
        audience: it.audience.clone(),
    };
    seeds.map(source).collect()
}

/// Notes in the commit how many faces came from each seed, and advances those seeds.
pub(crate) fn record_draws(state: &State, draft: &mut Draft, drawn: &BTreeMap<u32, u32>, nonce: &[u8]) {
    for (seat, key) in &state.keys {
        for (index, seed) in key.seeds.iter().enumerate() {
            let Some(&count) = drawn.get(&seed.number) else { continue };
            let nonce = HEXLOWER.encode(nonce);
            let audience = seed.audience.clone();
            draft.entry.draws.push(SeedUse { seed: seed.number, first: seed.faces, count, nonce, audience });
            key_mut(state, draft, seat).seeds[index].faces = seed.faces.wrapping_add(count);
        }
    }
}
