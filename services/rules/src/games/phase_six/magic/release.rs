//! A spell takes effect.

use std::collections::BTreeMap;

use crate::common::clock::DAY;
use crate::games::phase_six::prelude::*;

pub(crate) const OPTIONS: &[&str] = &[AS_WRITTEN, WITHHOLD];
const AS_WRITTEN: &str = "as-written";
const WITHHOLD: &str = "withhold";

/// A side effect can turn a spell into anything, so the GM says whether it still does what it says.
pub(crate) fn question(ctx: &Context, who: &Who, casting: &Casting) -> Option<Question> {
    let spell = casting.spell.as_ref().filter(|spell| casting.side_effect && spell.effect.is_some())?;
    ask(ctx, who, questions::SIDE_EFFECT, Args::default().text("spell", &spell.name), choices(ctx, OPTIONS))
}

/// Works out one spell's formulas, each once for all of its targets.
struct Formulas<'a, 't> {
    ctx: &'a mut Context<'t>,
    caster: &'a Who,
    power: i32,
}

impl Formulas<'_, '_> {
    fn total(&mut self, what: &str, source: &str) -> Result<f64> {
        let source = effects::with_power(source, self.power, edition::options(self.ctx).magic_level());
        effects::total(self.ctx, self.caster, what, &source)
    }

    fn amount(&mut self, what: &str, source: &str) -> Result<i32> {
        Ok((self.total(what, source)? as i32).clamp(*AMOUNT.start(), *AMOUNT.end()))
    }

    fn modifier(&mut self, what: &str, source: &str) -> Result<i32> {
        Ok((self.total(what, source)? as i32).clamp(*MODIFIER.start(), *MODIFIER.end()))
    }

    fn modifiers(&mut self, sources: &BTreeMap<String, String>) -> Result<BTreeMap<String, i32>> {
        sources.iter().map(|(key, source)| Ok((key.clone(), self.modifier("strength", source)?))).collect()
    }

    fn effect(&mut self, it: &SpellEffect) -> Result<Effect> {
        let count = self.amount("hits", &it.hits)?;
        let mut effect = Effect {
            hits: (count > 0).then(|| Hits { count, piercing: it.piercing, ..Hits::default() }),
            wounds: self.amount("wounds", &it.wounds)?.to_string(),
            heals: self.amount("heals", &it.heals)?.to_string(),
            boosts: self.amount("boosts", &it.boosts)?,
            stress: self.modifier("stress", &it.stress)?,
            conditions: self.modifiers(&it.conditions)?,
            cures: it.cures.clone(),
            ..Effect::default()
        };
        effect.conditions.retain(|_, level| *level > 0);
        Ok(effect)
    }

    fn seconds(&mut self, duration: &SpellDuration) -> Result<Option<u32>> {
        let unit = match duration.unit() {
            TimeUnit::Unspecified => return Ok(None),
            TimeUnit::Seconds => 1,
            TimeUnit::Actions => self.ctx.game().round_seconds / 2,
            TimeUnit::Rounds => self.ctx.game().round_seconds,
            TimeUnit::Minutes => 60,
            TimeUnit::Hours => HOUR,
            TimeUnit::Days => DAY,
            TimeUnit::Weeks => 7 * DAY,
            TimeUnit::Months => 30 * DAY,
            TimeUnit::Years => 365 * DAY,
        };
        Ok(Some((self.total("duration", &duration.amount)? as u32).max(1).saturating_mul(unit)))
    }
}

pub(crate) fn take_effect(ctx: &mut Context, who: &Who, casting: &Casting, option: Option<&str>) -> Result<()> {
    let spell = Spell { id: ctx.new_id(), ..casting.spell.clone().unwrap_or_default() };
    let written = spell.effect.clone().filter(|_| option != Some(WITHHOLD));
    tell_outcome(ctx, who, &spell, written.as_ref())?;

    let written = written.unwrap_or_default();
    let mut formulas = Formulas { ctx, caster: who, power: spell.power() };
    let seconds = spell.duration.as_ref().map_or(Ok(None), |duration| formulas.seconds(duration))?;
    let mut effect = formulas.effect(&written)?;
    let modifiers = formulas.modifiers(&written.modifiers)?;

    // The conditions of a spell that lasts belong to its influence, so that they end with it.
    let influence = (spell.duration.is_some() || spell.concentration).then(|| {
        let conditions = std::mem::take(&mut effect.conditions);
        Influence { spell: spell.id.clone(), name: spell.name.clone(), modifiers, conditions, ends_at: None }
    });
    influence.iter().try_for_each(|influence| begin_lasting(ctx, who, &spell, influence, seconds))?;

    let targets = reach_targets(ctx, who, &spell.name, &casting.targets, influence.as_ref())?;
    targets.iter().try_for_each(|target| effects::apply(ctx, target, &effect))?;
    if conditions::is_helpless(ctx, who)? { influences::break_concentration(ctx, who) } else { Ok(()) }
}

/// With no written effect to apply, the spell's text is read out for the GM.
fn tell_outcome(ctx: &mut Context, who: &Who, spell: &Spell, written: Option<&SpellEffect>) -> Result<()> {
    let level = edition::options(ctx).magic_level();
    let report = match written {
        Some(_) => Report::dice("spell-worked", Some(who)),
        None => Report::dice("spell-described", Some(who)).number("level", level).fill("text", &spell.text),
    };
    ctx.tell(report.word("spell", &spell.name).number("power", spell.power()))
}

fn begin_lasting(ctx: &mut Context, who: &Who, spell: &Spell, it: &Influence, seconds: Option<u32>) -> Result<()> {
    let report = match seconds {
        Some(seconds) => Report::dice("spell-lasts", Some(who)).fill("time", ctx.narrator().duration(seconds)),
        None => Report::dice("spell-kept-up", Some(who)),
    };
    ctx.tell(report.word("spell", &spell.name))?;

    let ends_at = seconds.map(|seconds| clock::after(ctx, seconds)).transpose()?;
    // The text stays in the book, so that the record stays small.
    let spell = Some(Spell { text: String::new(), summary: String::new(), ..spell.clone() });
    influences::keep_up(ctx, who, ActiveSpell { spell, ends_at, influence: Some(it.clone()) })
}

/// Tells whom a spell reaches, puts its lasting influence on their sheets, and returns them.
pub(crate) fn reach_targets(
    ctx: &mut Context,
    who: &Who,
    spell: &str,
    ids: &[String],
    influence: Option<&Influence>,
) -> Result<Vec<Who>> {
    let targets: Vec<Who> = ids.iter().filter_map(|id| ctx.by_id(id).transpose()).collect::<Result<_>>()?;

    // A spell that was cast in secret shows on a sheet only if it changes something there, and never by its name.
    let is_open = !ctx.dice_viewers().drawn && !who.hidden;
    let mut shown = influence.filter(|it| is_open || !it.modifiers.is_empty() || !it.conditions.is_empty()).cloned();
    if let Some(influence) = shown.as_mut().filter(|_| !is_open) {
        influence.name = ctx.narrator().phrase("unseen-magic");
    }

    for target in &targets {
        ctx.tell(Report::dice("spell-reaches", Some(who)).other(target).word("spell", spell))?;
        if let Some(influence) = shown.as_ref().filter(|_| !ctx.is_dead(target).unwrap_or(true)) {
            influences::add(ctx, target, influence)?;
        }
    }
    Ok(targets)
}
