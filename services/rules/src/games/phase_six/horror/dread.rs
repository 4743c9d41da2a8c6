//! Dread, which comes when stress is at its maximum and lasts until a rest.

use crate::dice;
use crate::games::phase_six::prelude::*;

/// A row of the dread table, with its lowest total as printed and by the errata. Below the first there is no effect.
struct Row {
    effect: ConditionKey<'static>,
    printed: i32,
    errata: i32,
}

const TABLE: [Row; 7] = [
    Row { effect: NAUSEA, printed: 5, errata: 3 },
    Row { effect: ANXIETY, printed: 9, errata: 5 },
    Row { effect: DREAD_SHOCK, printed: 11, errata: 9 },
    Row { effect: PANIC, printed: 13, errata: 11 },
    Row { effect: CONFUSION, printed: 15, errata: 13 },
    Row { effect: HALLUCINATIONS, printed: 17, errata: 15 },
    Row { effect: BLINDNESS, printed: 19, errata: 17 },
];

/// What was changed on a sheet, other than by gaining or relieving stress.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Changed {
    /// Dread follows the stress.
    Stress,
    /// Dread stays, and the stress follows it.
    OtherValues,
}

/// Either way its effect is rolled.
pub(crate) fn begin_or_renew(ctx: &mut Context, who: &Who) -> Result<()> {
    let kind = if conditions::has(ctx, who, DREAD)? { "dread-renewed" } else { "dread-began" };
    tracks::adjust(ctx, who, STRESS, *AMOUNT.end())?;
    ctx.note_fate(who, Fate::Dread);
    conditions::write(ctx, who, DREAD, 1, None)?;
    ctx.tell(Report::about(kind, who))?;

    let Some(effect) = roll_effect(ctx, who)? else { return Ok(()) };
    let hours = roll_hours(ctx, who)?;
    conditions::worsen(ctx, who, effect, 1, Some(clock::after(ctx, hours.unsigned_abs() * HOUR)?))
}

fn roll_effect(ctx: &mut Context, who: &Who) -> Result<Option<ConditionKey<'static>>> {
    let narrator = ctx.narrator();
    let is_printed = edition::options(ctx).dread_table() != DreadTable::Errata;
    let mut roll = ctx.new_roll(Some(who), narrator.phrase("dread-table"), Scoring::Total);
    let mut roller = ctx.roller(Some(who), &roll.label);
    roll.dice = if is_printed { roller.exploding_d6(3) } else { roller.d6(3) }?;
    let total = dice::sum(&roll.dice);
    roll.total = f64::from(total);

    let row = TABLE.iter().rfind(|row| total >= if is_printed { row.printed } else { row.errata });
    let key = row.map_or("dread-none", |row| row.effect.0);
    let report = Report::dice("dread-rolled", Some(who)).number("total", total).word("effect", key);
    let report = report.fill("dice", narrator.dice(&roll.dice)).fill("result", narrator.label("condition", key));
    ctx.tell_roll(report, &roll).map(|()| row.map(|row| row.effect))
}

/// How long an effect lasts.
fn roll_hours(ctx: &mut Context, who: &Who) -> Result<i32> {
    let narrator = ctx.narrator();
    let resistance = traits::value(ctx, who, RESISTANCE)?;
    let mut roll = ctx.new_roll(Some(who), narrator.phrase("dread-duration"), Scoring::Total);
    roll.dice = ctx.roller(Some(who), &roll.label).d6(1)?;

    let label = narrator.label("trait", RESISTANCE);
    roll.modifiers.push(Modifier { key: RESISTANCE.0.into(), label, total: -resistance, ..Modifier::default() });
    let hours = (dice::sum(&roll.dice) - resistance).max(1);
    roll.total = f64::from(hours);

    let report = Report::dice("duration-rolled", Some(who)).number("hours", hours).number("resistance", resistance);
    ctx.tell_roll(report.fill("dice", narrator.dice(&roll.dice)), &roll).map(|()| hours)
}

/// The GM's override. It rolls nothing.
pub(crate) fn set(ctx: &mut Context, who: &Who, level: i32) -> Result<()> {
    let base = tracks::get(ctx, who, BASE_STRESS)?.value;
    let max = tracks::get(ctx, who, STRESS)?.max.unwrap_or(0);
    if level <= 0 && base > max {
        refuse!(FailedPrecondition, "LASTING_DREAD", name = who.name);
    }

    tracks::set(ctx, who, STRESS, if level > 0 { max } else { base })?;
    conditions::afflict(ctx, who, DREAD, level.min(1), None)
}

/// Makes stress, base stress and dread agree with each other again.
pub(crate) fn refresh(ctx: &mut Context, who: &Who, changed: Changed) -> Result<()> {
    if edition::has_ticks(ctx) {
        return Ok(());
    }

    let gauge = tracks::get(ctx, who, STRESS)?;
    let base = tracks::get(ctx, who, BASE_STRESS)?.value;
    let max = gauge.max.unwrap_or(0);
    let had_dread = conditions::has(ctx, who, DREAD)?;
    let stress = if had_dread && changed == Changed::OtherValues { max } else { gauge.value.max(base).min(max) };
    let has_dread = base > max || (stress == max && (had_dread || (changed == Changed::Stress && base < max)));

    tracks::set(ctx, who, STRESS, stress)?;
    if has_dread != had_dread && !ctx.is_dead(who)? {
        conditions::afflict(ctx, who, DREAD, i32::from(has_dread), None)?;
    }
    Ok(())
}

/// Reads the stress test of a rest. Dread ends even if it failed, but then leaves base stress and a quirk.
pub(crate) fn resolve(ctx: &mut Context, who: &Who, successes: i32) -> Result<()> {
    if successes <= 0 {
        tracks::adjust(ctx, who, BASE_STRESS, 1)?;
        ctx.tell(Report::effect("base-stress-raised", who).now(BASE_STRESS))?;
        ctx.then(step(who, Task::Quirk(())));
    }

    let base = tracks::get(ctx, who, BASE_STRESS)?.value;
    if Some(base) > tracks::get(ctx, who, STRESS)?.max {
        return ctx.tell(Report::about("dread-lasts", who));
    }

    conditions::write(ctx, who, DREAD, 0, None)?;
    tracks::set(ctx, who, STRESS, base)?;
    ctx.tell(Report::about("dread-resolved", who).now(STRESS))
}
