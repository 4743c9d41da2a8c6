//! A GM and four players in a fight at the Phase Six one-shot. They play a seeded mix of checks, attacks, talk and turns.

mod page;

use std::collections::BTreeMap;

use futures_util::future::join_all;
pub(crate) use page::Release;
use page::{Commit, Page, body_of};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::clients::Socket;

pub(crate) const SEATS: usize = 5;
const TRAITS: [&str; 4] = ["courage", "perception", "stealth", "endurance"];
/// So that the fight does not end.
const HEALTH: i32 = 999;
const ATTACKS_BETWEEN_RESTS: u32 = 200;

pub(crate) struct Table {
    release: Release,
    /// The GM's comes first.
    pages: Vec<Page>,
    /// The id of the character whom each seat plays. The GM's is the foe.
    characters: Vec<String>,
    mix: ChaCha8Rng,
    /// The turn's id, and the seat whose it is.
    turn: (String, usize),
    has_attacked: bool,
    attacks: u32,
    /// The seat that must answer each open prompt, by the id of its record.
    prompts: BTreeMap<String, usize>,
}

async fn sit(address: &str, token: &Value) -> Socket {
    let mut socket = Socket::open(address, "/ws").await;
    socket.call("auth", json!({ "token": token })).await;
    socket
}

impl Table {
    pub(crate) async fn lay(address: &str, release: Release, seed: u64) -> Self {
        let mut lobby = Socket::open(address, "/ws").await;
        let made = lobby.call("table.create", json!({ "name": "Lindfield", "game": "phase-six" })).await;
        let mut gm = sit(address, &made["token"]).await;
        let opened = gm.call("gm.open-one-shot", json!({})).await;
        let foe = gm
            .call("character.create", json!({ "name": "Brute", "npc": true, "values": { "handToHandCombat": 4 } }))
            .await;

        let records = opened["changed"].as_object().unwrap().iter();
        let party = records.filter(|(id, it)| id.starts_with("character/") && it["body"]["npc"] == false);
        let ids = [&foe["events"][0]["character"]].into_iter().chain(party.map(|(_, it)| &it["body"]["id"]));
        let characters: Vec<String> = ids.map(|id| id.as_str().unwrap().to_owned()).collect();
        assert_eq!(characters.len(), SEATS);

        let mut pages = Vec::new();
        for (number, character) in characters.iter().enumerate() {
            gm.call("gm.set", json!({ "character": character, "values": { "maxHealth": HEALTH, "health": HEALTH } }))
                .await;
            if number > 0 {
                let seat = gm.call("seat.create", json!({ "name": format!("Player {number}") })).await;
                gm.call("character.update", json!({ "character": character, "owner": seat["seatId"] })).await;
                pages.push(Page::open(sit(address, &seat["token"]).await, character, release, false));
            }
        }
        pages.insert(0, Page::open(gm, &characters[0], release, true));

        let mix = ChaCha8Rng::seed_from_u64(seed);
        let turn = (String::new(), 0);
        let mut table =
            Self { release, pages, characters, mix, turn, has_attacked: false, attacks: 0, prompts: BTreeMap::new() };
        table.send(0, "combat.start", json!({ "characters": table.characters })).await;
        table
    }

    /// How many queries the pages have sent.
    pub(crate) fn queries(&self) -> u64 {
        self.pages.iter().map(|page| page.asked).sum()
    }

    /// Every page says that it is there, as it does every five seconds.
    pub(crate) async fn attend(&mut self) {
        let attend = async |page: &mut Page| {
            page.socket.request("seat.attend", &json!({})).await;
            page.result().await
        };
        join_all(self.pages.iter_mut().map(attend)).await;
    }

    /// Makes one commit, and returns once every page has it and has the answers to what it then asks.
    pub(crate) async fn play(&mut self) {
        let (seat, kind, data) = self.next_command();
        if kind == "combat.attack" {
            self.pages[seat].ask_for_targets().await;
        }
        self.send(seat, kind, data).await;
    }

    fn next_command(&mut self) -> (usize, &'static str, Value) {
        if let Some((id, seat)) = self.prompts.first_key_value() {
            return (*seat, "prompt.answer", json!({ "prompt": id.rsplit('/').next() }));
        }
        if self.attacks % ATTACKS_BETWEEN_RESTS == ATTACKS_BETWEEN_RESTS - 1 {
            self.attacks += 1;
            return (0, "gm.set", json!({ "character": self.characters[0], "values": { "health": HEALTH } }));
        }

        let player = self.mix.random_range(1..SEATS);
        let (turn, active) = self.turn.clone();
        match self.mix.random_range(0..100) {
            ..30 => {
                let rolled = TRAITS[self.mix.random_range(0..TRAITS.len())];
                (player, "roll.check", json!({ "character": self.characters[player], "trait": rolled }))
            }
            30..50 if self.release == Release::First => {
                (player, "roll.formula", json!({ "formula": "1 # Did you hear that?" }))
            }
            30..50 => (player, "story.say", json!({ "text": "Did you hear that?" })),
            _ if self.has_attacked => (active, "combat.next-turn", json!({ "turn": turn })),
            _ => {
                self.has_attacked = true;
                self.attacks += 1;
                let target = &self.characters[if active == 0 { player } else { 0 }];
                let attack = json!({ "character": self.characters[active], "target": target, "weapon": "unarmed" });
                (active, "combat.attack", attack)
            }
        }
    }

    async fn send(&mut self, seat: usize, kind: &str, data: Value) {
        self.pages[seat].socket.request(kind, &data).await;
        let result = self.pages[seat].result().await;
        let commit = Commit::of(&result);
        self.note(&commit);

        let is_public = result.contains(r#""everyone":true"#);
        let readers = self.pages.iter_mut().enumerate().filter(|(other, _)| is_public || [0, seat].contains(other));
        let redraw = async |(_, page): (usize, &mut Page)| {
            page.wait_for(commit.version).await;
            page.redraw().await;
        };
        join_all(readers.map(redraw)).await;
    }

    fn note(&mut self, commit: &Commit) {
        let seat_of = |character: &str| self.characters.iter().position(|id| id == character).unwrap();
        self.prompts.retain(|id, _| !commit.removed.contains(&id.as_str()));
        for id in commit.changed.keys().filter(|id| id.starts_with("prompt/")) {
            self.prompts.insert((*id).to_owned(), seat_of(id.split('/').nth(1).unwrap()));
        }

        let Some(fight) = commit.changed.get("initiative").map(|record| body_of(record)) else { return };
        let active = fight["combatants"].as_array().unwrap().iter().find(|it| it["active"] == true);
        if let Some(active) = active.filter(|_| fight["turn"] != self.turn.0) {
            self.turn = (fight["turn"].as_str().unwrap().to_owned(), seat_of(active["character"].as_str().unwrap()));
            self.has_attacked = false;
        }
    }
}
