//! A marker in every secret, and the check that no seat is sent one that is not its own.

use dreadtable_proto::{v1::Character, verbs::Verb};
use prost::Message;
use serde_json::{Value, json};

use super::harness::Harness;

/// An NPC whom the GM hides and reveals in mid-play. No other text holds this name.
pub(super) const WRAITH: &str = "Wraith";
/// The fields in which a sender says what they do.
const TYPED: [&str; 4] = ["text", "remark", "source", "trigger"];

#[derive(Default)]
pub(super) struct Markers {
    /// Texts that were sent under a veil, each with the seats that may hear it.
    typed: Vec<(String, Vec<usize>)>,
    /// Texts on secret records, each with the id of the character whose owner may hear it.
    kept: Vec<(String, String)>,
}

impl Markers {
    /// Brings in the Wraith, with secret notes and, where the game has them, gives everyone an agenda.
    pub(super) async fn plant(table: &mut Harness) -> Self {
        let mut markers = Self::default();
        let values = json!({ "maxHealth": 12, "health": 12 });
        let wraith = json!({ "name": WRAITH, "npc": true, "notes": "marker-notes", "values": values });
        table.gm("character.create", wraith).await;

        for who in table.all::<Character>("character/") {
            if who.name == WRAITH {
                markers.kept.push(("marker-notes".to_owned(), who.id.clone()));
            }
            let agenda = format!("marker-agenda-{}", markers.kept.len());
            let data = json!({ "character": who.id, "personality": { "agenda": agenda } });
            if who.conveyance == 0 && table.send(0, "character.set-personality", data, json!({})).await.is_ok() {
                markers.kept.push((agenda, who.id));
            }
        }
        markers
    }

    /// Puts a marker into each text of a command that is sent under a veil.
    pub(super) fn mark(&mut self, verb: &Verb, data: &mut Value, seat: usize, visibility: &str) {
        // These say for themselves who gets their text.
        let has_own_readers =
            ["story.write-note", "story.set-clock"].contains(&verb.name.as_str()) || data["to"].is_array();
        if visibility == "public"
            || has_own_readers
            || ["prompt.answer", "character.import"].contains(&verb.name.as_str())
        {
            return;
        }
        let marker = format!("marker-typed-{}-", self.typed.len());
        let before = data.clone();

        for field in TYPED.into_iter().filter(|field| verb.data.get_field_by_name(field).is_some()) {
            if field != "trigger" || data["item"].as_str().is_some_and(|item| !item.is_empty()) {
                data[field] = marker.clone().into();
            }
        }
        if let Some(formula) = data["formula"].as_str() {
            data["formula"] = format!("{formula} # {marker}").into();
        }
        for horror in data.get_mut("horrors").and_then(Value::as_array_mut).into_iter().flatten() {
            horror["name"] = marker.clone().into();
        }

        if *data != before {
            self.typed.push((marker, if visibility == "self" { vec![seat] } else { vec![seat, 0] }));
        }
    }

    /// Looks at what each seat was sent in a step.
    ///
    /// A step that hides, reveals or hands over a character rightly tells of them, so there the records that each seat
    /// is left with are looked at instead.
    pub(super) fn check(&self, table: &Harness, verb: &str, context: &str) {
        let cast = table.all::<Character>("character/");
        for (index, seat) in table.seats.iter().enumerate() {
            let heard = String::from_utf8_lossy(&seat.heard);
            for (marker, _) in self.typed.iter().filter(|(_, seats)| !seats.contains(&index)) {
                assert!(!heard.contains(marker), "seat {index} heard {marker}; {context}: {heard}");
            }
            if index == 0 {
                continue;
            }

            let mut secrets: Vec<&str> = Vec::new();
            for who in cast.iter().filter(|who| who.owner != seat.id) {
                secrets.extend(self.kept.iter().filter(|(_, id)| *id == who.id).map(|(marker, _)| marker.as_str()));
                secrets.extend(who.hidden.then_some(who.id.as_str()));
                secrets.extend((who.hidden && who.name == WRAITH).then_some(WRAITH));
            }
            let seen = if ["character.update", "gm.undo", "gm.redo"].contains(&verb) {
                let bytes: Vec<u8> = seat.records.values().flat_map(Message::encode_to_vec).collect();
                String::from_utf8_lossy(&bytes).into_owned()
            } else {
                heard.into_owned()
            };
            for secret in secrets {
                assert!(!seen.contains(secret), "seat {index} has {secret}; {context}: {seen}");
            }
        }
    }
}
