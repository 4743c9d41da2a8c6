//! An answer that session or a page keeps is the answer that the rules would give now.

use dreadtable_proto::v1::{finding::Answer, *};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::harness::{Harness, Records};

/// Answers are kept over one step in so many, since a list of actions tries dozens of commands.
pub(super) const EVERY: usize = 16;
const QUERIES: [&str; 4] = ["oddsList", "actionList", BRIEF, "abilityList"];
const BRIEF: &str = "a brief actionList";

/// What one seat was told of one character, and the seat's records at the time.
pub(super) struct Kept {
    seat: usize,
    character: String,
    answers: Vec<(&'static str, Answer)>,
    records: Records,
}

fn rests_on(answer: &Answer) -> &[String] {
    match answer {
        Answer::OddsList(OddsList { rests_on, .. })
        | Answer::ActionList(ActionList { rests_on, .. })
        | Answer::AbilityList(AbilityList { rests_on, .. }) => rests_on,
        other => panic!("{other:?}"),
    }
}

fn question(query: &str, character: &str) -> Value {
    match query {
        BRIEF => json!({ "actionList": { "character": character, "brief": true } }),
        _ => json!({ query: { "character": character } }),
    }
}

fn assert_brief_list_lacks_only_targets(answers: &[(&str, Answer)], seed: u64) {
    let mut lists = answers.iter().filter_map(|(_, answer)| match answer {
        Answer::ActionList(list) => Some(list.actions.clone()),
        _ => None,
    });
    let mut whole = lists.next();
    for offer in whole.iter_mut().flatten() {
        (offer.targets, offer.refused_targets, offer.usual_target) = Default::default();
    }
    assert_eq!(lists.next(), whole, "seed {seed}");
}

impl Kept {
    pub(super) async fn ask(table: &Harness, seed: u64) -> Option<Self> {
        let who = table.all::<Character>("character/").choose(&mut ChaCha8Rng::seed_from_u64(seed))?.clone();
        let seat = table.seats.iter().position(|seat| seat.id == who.owner).unwrap_or(0);
        let mut answers = Vec::new();
        for query in QUERIES {
            let answer = table.ask(seat, question(query, &who.id)).await;
            answers.extend(answer.ok().map(|answer| (query, answer)));
        }
        assert_brief_list_lacks_only_targets(&answers, seed);
        Some(Self { seat, character: who.id, answers, records: table.seats[seat].records.clone() })
    }

    /// Returns how many of the answers a page would have kept.
    pub(super) async fn check(self, table: &Harness, step: usize, context: &str) -> usize {
        let now = &table.seats[self.seat].records;
        let changed: Vec<_> =
            now.keys().chain(self.records.keys()).filter(|id| now.get(*id) != self.records.get(*id)).collect();
        let is_touched =
            |name: &String| changed.iter().any(|id| *id == name || name.ends_with('/') && id.starts_with(name));
        // The rules trim a name, and session takes it for a question that it has never had.
        let unheard_of = self.character.clone() + &" ".repeat(1 + step / 4);

        let mut kept = 0;
        for (query, old) in self.answers {
            let ask = |character: &str| table.ask(self.seat, question(query, character));
            let fresh = ask(&unheard_of).await.map_err(|it| it.reason.clone());
            assert_eq!(
                ask(&self.character).await.map_err(|it| it.reason.clone()),
                fresh,
                "session kept {query}; {context}"
            );
            if !rests_on(&old).is_empty() && !rests_on(&old).iter().any(is_touched) {
                assert_eq!(Ok(old), fresh, "a page would keep {query} after {changed:?}; {context}");
                kept += 1;
            }
        }
        kept
    }
}
