//! Whether a spell or an item harms its target, which makes using it an attack.

use crate::games::phase_six::prelude::*;

/// Whether it wounds, or gives one of the book's conditions that the target has not `had` before.
pub(crate) fn by_spell(spell: &Spell, had: &Conditions) -> bool {
    let harms = |it: &SpellEffect| {
        !it.hits.is_empty() || !it.wounds.is_empty() || it.conditions.keys().any(|key| is_new(key, had))
    };
    spell.effect.as_ref().is_some_and(harms) || by_use(&spell.rules, had)
}

pub(crate) fn by_item(item: &Item) -> bool {
    let had = &Conditions::default();
    item.effect.as_ref().is_some_and(|effect| by_effect(effect, had)) || by_use(&item.rules, had)
}

fn by_use(rules: &[Rule], had: &Conditions) -> bool {
    let mut effects = rules.iter().filter(|rule| rule.on() == Trigger::Use).filter_map(|rule| rule.effect.as_ref());
    effects.any(|effect| by_effect(effect, had))
}

fn by_effect(effect: &Effect, had: &Conditions) -> bool {
    let wounds = effect.hits.is_some() || !effect.wounds.is_empty() || effect.attack.is_some() || effect.kills;
    let afflicts = effect.conditions.keys().chain(effect.condition_formulas.keys()).any(|key| is_new(key, had));
    let is_on_target = matches!(effect.to(), Recipient::Unspecified | Recipient::Other);
    is_on_target && (wounds || afflicts || effects::parts(effect).any(|part| by_effect(part, had)))
}

fn is_new(key: &String, had: &Conditions) -> bool {
    BODY_CONDITIONS.iter().any(|it| *key == it.key) && !had.conditions.iter().any(|it| it.key == *key)
}
