//! The conditions and house rules of a table's packs. They are copied out of a pack as it is loaded, since nearly every
//! roll looks at them and a character may have a condition long after its pack has gone.

use std::rc::Rc;

use dreadtable_proto::v1::pack_entry::Body;

use super::starter::{self, Starter};
use crate::common::prelude::*;
use crate::engine::ruleset::Ruleset;

const ID: &str = "pack-rules";
const MAX_CONDITIONS: usize = 1000;
const MAX_BYTES: usize = 1 << 20;

pub(crate) struct Definitions {
    loaded: Option<Rc<PackRules>>,
    starter: &'static Starter,
}

impl Definitions {
    pub(crate) fn of(ctx: &Context) -> Result<Self> {
        Ok(Self { loaded: ctx.records.get_at(ctx.records.fixed(ID))?, starter: starter::of_table(ctx) })
    }

    /// `None` for one of the game's own that has no rules of this form.
    pub(crate) fn condition(&self, key: &str) -> Option<&ConditionEntry> {
        let loaded = self.loaded.as_ref().and_then(|it| it.conditions.get(key)?.entry.as_ref());
        loaded.or_else(|| self.starter.conditions.get(key))
    }

    /// Whether a loaded pack has defined a condition, or replaced it.
    pub(crate) fn is_from_a_pack(&self, key: &str) -> bool {
        self.loaded.as_ref().is_some_and(|it| it.conditions.contains_key(key))
    }

    /// The key of the condition that a user means by its id or name, if it is not one of the game's own.
    pub(crate) fn key_of(&self, given: &str) -> Option<&str> {
        let loaded =
            self.loaded.iter().flat_map(|it| &it.conditions).filter_map(|(key, it)| Some((key, it.entry.as_ref()?)));
        let mut all = loaded.chain(self.starter.conditions.iter().filter(|(_, entry)| !entry.name.is_empty()));
        all.find(|(key, entry)| text::same_key(key, given) || text::same_name(&entry.name, given))
            .map(|(key, _)| key.as_str())
    }

    /// Those that the starter pack and the loaded packs add to the game's own.
    pub(crate) fn added_keys(&self, game: &Ruleset) -> impl Iterator<Item = &str> {
        let loaded = self.loaded.iter().flat_map(|it| &it.conditions).filter(|(_, it)| !it.pack.is_empty());
        let mut keys: Vec<&str> =
            loaded.map(|(key, _)| key).chain(self.starter.conditions.keys()).map(String::as_str).collect();
        keys.retain(|key| game.condition(key).is_none());
        keys.sort_unstable();
        keys.dedup();
        keys.into_iter()
    }

    pub(crate) fn house_rules(&self) -> impl Iterator<Item = &Pack> {
        self.loaded.iter().flat_map(|it| &it.house_rules)
    }
}

fn edit(ctx: &mut Context, change: impl FnOnce(&mut PackRules)) -> Result<()> {
    let old = ctx.records.get::<PackRules>(ID)?.unwrap_or_default();
    let mut new = PackRules::clone(&old);
    change(&mut new);
    if new == *old {
        return Ok(());
    }
    input::at_most(Phrase("conditions-of-packs"), new.conditions.len(), MAX_CONDITIONS)?;
    input::at_most(Phrase("bytes-of-pack-rules"), prost::Message::encoded_len(&new), MAX_BYTES)?;

    ctx.records.put(ID, new, Audience::gm());
    ctx.forget_bits();
    ctx.all_characters()?.iter().try_for_each(|who| rules::refresh(ctx, who))
}

pub(super) fn add(ctx: &mut Context, pack: &Pack, entries: &[PackEntry]) -> Result<()> {
    let house = Pack { id: pack.id.clone(), name: pack.name.clone(), rules: pack.rules.clone(), ..Pack::default() };
    edit(ctx, |all| {
        all.house_rules.extend((!house.rules.is_empty()).then_some(house));
        for entry in entries {
            if let Some(Body::Condition(it)) = &entry.body {
                all.conditions
                    .insert(entry.id.clone(), PackCondition { pack: pack.id.clone(), entry: Some(it.clone()) });
            }
        }
    })
}

/// The game's own conditions go back to their own rules. The pack's other conditions stay.
pub(super) fn remove(ctx: &mut Context, pack: &str) -> Result<()> {
    let game = ctx.game();
    edit(ctx, |all| {
        all.house_rules.retain(|it| it.id != pack);
        all.conditions.retain(|key, it| it.pack != pack || game.condition(key).is_none());
        all.conditions.values_mut().filter(|it| it.pack == pack).for_each(|it| it.pack.clear());
    })
}
