//! Whether a spell or an item harms its target, which makes using it an attack.

use crate::games::phase_six::prelude::*;

/// Whether it wounds, or gives one of the book's conditions of the body.
pub(crate) fn by_spell(spell: &Spell) -> bool {
    let harms = |it: &SpellEffect| {
        !it.hits.is_empty() || !it.wounds.is_empty() || it.conditions.keys().any(|key| is_of_the_body(key))
    };
    spell.effect.as_ref().is_some_and(harms) || by_use(&spell.rules)
}

pub(crate) fn by_item(item: &Item) -> bool {
    item.effect.as_ref().is_some_and(by_effect) || by_use(&item.rules)
}

fn by_use(rules: &[Rule]) -> bool {
    let mut effects = rules.iter().filter(|rule| rule.on() == Trigger::Use).filter_map(|rule| rule.effect.as_ref());
    effects.any(by_effect)
}

fn by_effect(effect: &Effect) -> bool {
    let afflicts = effect.conditions.keys().chain(effect.condition_formulas.keys()).any(|key| is_of_the_body(key));
    let is_on_target = matches!(effect.to(), Recipient::Unspecified | Recipient::Other);
    is_on_target && (wounds(effect) || afflicts || effects::parts(effect).any(by_effect))
}

pub(crate) fn wounds(effect: &Effect) -> bool {
    effect.hits.is_some() || !effect.wounds.is_empty() || effect.attack.is_some() || effect.kills
}

pub(crate) fn is_of_the_body(condition: &str) -> bool {
    BODY_CONDITIONS.iter().any(|it| it.key.0 == condition)
}
