//! A spell takes effect.

use dreadtable_proto::steps::Cause;

use super::cast;
use crate::common::{clock::DAY, effects::amounts::Amounts};
use crate::games::phase_six::prelude::*;

pub(crate) const OPTIONS: &[&str] = &[AS_WRITTEN, WITHHOLD];
const AS_WRITTEN: &str = "as-written";
const WITHHOLD: &str = "withhold";

/// A side effect can turn a spell into anything, so the GM says whether it still does what it says.
pub(crate) fn question(ctx: &Context, who: &Who, casting: &Casting) -> Option<Question> {
    let spell = casting.spell.as_ref().filter(|spell| casting.side_effect && cast::acts(spell))?;
    ask(ctx, who, questions::SIDE_EFFECT, Args::default().text("spell", &spell.name), choices(ctx, OPTIONS))
}

/// A spell's own `effect`, whose formulas are worked out once for all of its targets.
fn work_out(amounts: &mut Amounts, it: &SpellEffect) -> Result<Effect> {
    let count = amounts.amount("hits", &it.hits)?;
    let mut effect = Effect {
        hits: (count > 0).then(|| Hits { count, piercing: it.piercing, ..Hits::default() }),
        wounds: amounts.amount("wounds", &it.wounds)?.to_string(),
        heals: amounts.amount("heals", &it.heals)?.to_string(),
        boosts: amounts.amount("boosts", &it.boosts)?,
        stress: amounts.modifier("stress", &it.stress)?,
        conditions: amounts.modifiers(&it.conditions)?,
        cures: it.cures.clone(),
        ..Effect::default()
    };
    effect.conditions.retain(|_, level| *level > 0);
    Ok(effect)
}

fn seconds(amounts: &mut Amounts, duration: &SpellDuration) -> Result<Option<u32>> {
    let round = amounts.ctx.game().round_seconds;
    let unit = match duration.unit() {
        TimeUnit::Unspecified => return Ok(None),
        TimeUnit::Seconds => 1,
        TimeUnit::Actions => round / 2,
        TimeUnit::Rounds => round,
        TimeUnit::Minutes => 60,
        TimeUnit::Hours => HOUR,
        TimeUnit::Days => DAY,
        TimeUnit::Weeks => 7 * DAY,
        TimeUnit::Months => 30 * DAY,
        TimeUnit::Years => 365 * DAY,
    };
    Ok(Some((amounts.total("duration", &duration.amount)? as u32).max(1).saturating_mul(unit)))
}

fn lasts(spell: &Spell) -> bool {
    spell.duration.is_some() || spell.concentration
}

fn cause_of(ctx: &Context, who: &Who, spell: &Spell) -> Cause {
    let values = [("power", spell.power()), ("magicLevel", edition::options(ctx).magic_level())];
    let element = Some(spell.element.to_lowercase()).filter(|element| !element.is_empty());
    Cause {
        bearer: who.id.clone(),
        name: spell.name.clone(),
        tags: spell.is.iter().cloned().chain(element).chain(["spell".to_owned()]).collect(),
        values: values.map(|(name, value)| (name.to_owned(), value)).into(),
        ..Cause::default()
    }
}

pub(crate) fn take_effect(ctx: &mut Context, who: &Who, casting: &Casting, option: Option<&str>) -> Result<()> {
    let mut spell = Spell { id: ctx.new_id(), ..casting.spell.clone().unwrap_or_default() };
    if option == Some(WITHHOLD) {
        (spell.effect, spell.rules) = (None, Vec::new());
    }
    tell_outcome(ctx, who, &spell)?;

    let written = spell.effect.clone().unwrap_or_default();
    let cause = cause_of(ctx, who, &spell);
    let amounts = &mut Amounts { ctx, who, cause: &cause };
    let seconds = spell.duration.as_ref().map_or(Ok(None), |duration| seconds(amounts, duration))?;
    let mut effect = work_out(amounts, &written)?;
    let modifiers = amounts.modifiers(&written.modifiers)?;

    // The conditions of a spell that lasts belong to its influence, so that they end with it.
    let influence = lasts(&spell).then(|| {
        let conditions = std::mem::take(&mut effect.conditions);
        let rules: Vec<_> = spell.rules.iter().filter(|rule| rule.on() != Trigger::Use).cloned().collect();
        let values = if rules.is_empty() { Default::default() } else { cause.values.clone() };
        Influence {
            spell: spell.id.clone(),
            name: spell.name.clone(),
            modifiers,
            conditions,
            rules,
            values,
            ..Influence::default()
        }
    });
    influence.iter().try_for_each(|influence| begin_lasting(ctx, who, &spell, influence, seconds))?;

    let of_rules = Cause {
        spell: influence.as_ref().map(|it| it.spell.clone()).unwrap_or_default(),
        secret: who.hidden,
        ..cause.clone()
    };
    for target in &reach_targets(ctx, who, &spell.name, &casting.targets, influence.as_ref())? {
        effects::apply(ctx, target, &effect, &cause)?;
        rules::triggers::fire_spell(ctx, who, target, &spell, &of_rules)?;
    }
    wounds::stop_if_helpless(ctx, who)
}

/// A spell that does not act is read out for the GM.
fn tell_outcome(ctx: &mut Context, who: &Who, spell: &Spell) -> Result<()> {
    let level = edition::options(ctx).magic_level();
    let report = match cast::acts(spell) {
        true => Report::dice("spell-worked", Some(who)),
        false => Report::dice("spell-described", Some(who)).number("level", level).fill("text", &spell.text),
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
    let spell = Some(Spell { text: String::new(), summary: String::new(), about: String::new(), ..spell.clone() });
    ongoing::keep_up(ctx, who, ActiveSpell { spell, ends_at, influence: Some(it.clone()) })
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
    if targets.is_empty() && !ids.is_empty() {
        lapse(ctx, who, "target")?;
    }

    // A spell that was cast in secret shows on a sheet only if it changes something there, and never by its name.
    let is_open = !ctx.dice_viewers().drawn && !who.hidden;
    let mut shown = influence
        .filter(|it| is_open || !it.modifiers.is_empty() || !it.conditions.is_empty() || !it.rules.is_empty())
        .cloned();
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
