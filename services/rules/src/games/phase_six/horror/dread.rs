//! Dread, which comes when stress is at its maximum and lasts until a rest.

use crate::dice;
use crate::games::phase_six::prelude::*;

/// The ids of the table as it is printed, and as the errata have it.
pub(crate) const TABLE: &str = "dread";
pub(crate) const ERRATA_TABLE: &str = "dread-errata";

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
    // A row that gives stress would renew the dread without end.
    if ctx.has_fired(&who.id, TABLE) {
        return Ok(());
    }
    let kind = if conditions::has(ctx, who, DREAD)? { "dread-renewed" } else { "dread-began" };
    tracks::adjust(ctx, who, STRESS, *AMOUNT.end())?;
    ctx.note_fate(who, Fate::Dread);
    conditions::write(ctx, who, DREAD, 1, None)?;
    ctx.tell(Report::about(kind, who).moment(Moment::Dread))?;

    let table = table(ctx)?;
    let Some(mut effect) = roll_effect(ctx, who, &table)? else { return Ok(()) };
    if !effect.conditions.is_empty() && effect.lasts.is_none() && effect.lasts_seconds.is_empty() {
        effect.lasts = Some(Span { hours: roll_hours(ctx, who)?, ..Span::default() });
    }
    ctx.in_chain(|ctx| {
        ctx.note_fired(&who.id, TABLE);
        effects::send(ctx, who, &effect, &tables::cause_of(who, &table))
    })
}

/// A pack's `dread` is used whichever of the books' tables the settings name.
fn table(ctx: &Context) -> Result<ResultTable> {
    let wants_errata = edition::options(ctx).dread_table() == DreadTable::Errata;
    let is_errata = wants_errata && !packs::is_replaced(ctx, EntryKind::Table, TABLE)?;
    packs::result_table(ctx, if is_errata { ERRATA_TABLE } else { TABLE })
}

fn roll_effect(ctx: &mut Context, who: &Who, table: &ResultTable) -> Result<Option<Effect>> {
    let narrator = ctx.narrator();
    let mut roll = ctx.new_roll(Some(who), narrator.phrase("dread-table"), Scoring::Total);
    let usual = |roller: &mut dice::Roller| roller.exploding_d6(3).map(|dice| (dice::sum(&dice), dice));
    let total = tables::throw(ctx, Some(who), table, &mut roll, ("3d6!!", usual))?;

    let row = tables::row_for(table, total).cloned().unwrap_or_default();
    let report = Report::dice("dread-rolled", Some(who)).number("total", total).word("effect", &row.key);
    let report = report.fill("dice", narrator.dice(&roll.dice)).fill("result", &row.text);
    ctx.tell_roll(report, &roll).map(|()| row.effect)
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
