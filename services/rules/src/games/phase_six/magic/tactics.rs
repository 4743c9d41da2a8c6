//! Which spell a simulated caster casts.

use dreadtable_proto::steps::Cause;

use super::upkeep;
use crate::games::phase_six::{
    combat::{cost::can_pay, harm},
    prelude::*,
};

/// The dearest spell that the caster can afford, and that would harm or disable the target.
pub(crate) fn best_spell(ctx: &Context, who: &Who, target: &Who) -> Result<Option<CastSpell>> {
    if !edition::options(ctx).magic() {
        return Ok(None);
    }
    let Some(book) = ctx.part_if_any::<Spellbook>(who)?.filter(|book| !book.spells.is_empty()) else { return Ok(None) };
    let is_concentrating = upkeep::all(ctx, who)?.iter().any(|it| ongoing::needs_concentration(&it.active));
    if is_concentrating || !can_pay(ctx, who, Action::Cast, 1)? {
        return Ok(None);
    }

    let arcana = tracks::get(ctx, who, ARCANA)?.value;
    let aim = Aiming { ctx, caster: who, target, cause: Cause { bearer: who.id.clone(), ..Cause::default() } };
    let mut best: Option<&Spell> = None;
    for spell in book.spells.iter().filter(|it| it.arcana <= arcana) {
        if best.is_none_or(|best| spell.arcana > best.arcana) && aim.spell_harms(spell)? {
            best = Some(spell);
        }
    }

    let cast = |spell: &Spell| CastSpell {
        character: who.id.clone(),
        spell: spell.id.clone(),
        targets: vec![target.id.clone()],
        ..CastSpell::default()
    };
    Ok(best.map(cast))
}

struct Aiming<'a, 't> {
    ctx: &'a Context<'t>,
    caster: &'a Who,
    target: &'a Who,
    cause: Cause,
}

fn any<T>(items: impl IntoIterator<Item = T>, test: impl FnMut(T) -> Result<bool>) -> Result<bool> {
    items.into_iter().map(test).find(|found| *found != Ok(false)).unwrap_or(Ok(false))
}

/// Whether a rule fires in each round of a fight.
fn recurs(rule: &Rule) -> bool {
    matches!(rule.on(), Trigger::TurnStart | Trigger::TurnEnd)
}

/// Whether a rule keeps its bearer from attacking, or wounds them in each round.
fn is_a_burden(rule: &Rule) -> bool {
    fn wounds_bearer(effect: &Effect) -> bool {
        let is_on_bearer = matches!(effect.to(), Recipient::Unspecified | Recipient::Self_);
        is_on_bearer && (harm::wounds(effect) || effects::parts(effect).any(wounds_bearer))
    }
    let disarms = rule.forbids.iter().any(|word| word == Action::ANY || word == "attack");
    disarms || (recurs(rule) && rule.effect.as_ref().is_some_and(wounds_bearer))
}

impl Aiming<'_, '_> {
    /// A spell that lasts is not cast on someone who is still under it, and one that heals its target not at all.
    fn spell_harms(&self, spell: &Spell) -> Result<bool> {
        let is_under_it = self.ctx.part::<Sheet>(self.target)?.influences.iter().any(|it| it.name == spell.name);
        if is_under_it || spell.effect.as_ref().is_some_and(|it| !it.heals.is_empty()) {
            return Ok(false);
        }
        if let Some(it) = &spell.effect
            && (!it.hits.is_empty() || !it.wounds.is_empty() || any(it.conditions.keys(), |key| self.hinders(key))?)
        {
            return Ok(true);
        }

        let facts = rules::Facts { other: Some(self.target), ..rules::Facts::default() };
        any(&spell.rules, |rule| match &rule.effect {
            Some(effect) if rule.on() == Trigger::Use => {
                Ok(facts.hold(self.ctx, self.caster, rule)? && self.effect_harms(effect)?)
            }
            _ => Ok(is_a_burden(rule)),
        })
    }

    fn effect_harms(&self, effect: &Effect) -> Result<bool> {
        let is_on_target = matches!(effect.to(), Recipient::Unspecified | Recipient::Other);
        if !is_on_target || !effects::reaches(self.ctx, self.target, effect, &self.cause)? {
            return Ok(false);
        }
        Ok(harm::wounds(effect)
            || any(effect.conditions.keys().chain(effect.condition_formulas.keys()), |key| self.hinders(key))?
            || any(effects::parts(effect), |part| self.effect_harms(part))?)
    }

    /// Whether a condition is new to the target, and is one of the book's for the body or a burden by its own rules.
    fn hinders(&self, key: &str) -> Result<bool> {
        let definitions = packs::Definitions::of(self.ctx)?;
        let is_burden = definitions.condition(key).is_some_and(|it| it.helpless || it.rules.iter().any(is_a_burden));
        let is_bad = is_burden || harm::is_of_the_body(key);
        Ok(is_bad && !rules::facts::is(self.ctx, self.target, key, self.caster)?)
    }
}
