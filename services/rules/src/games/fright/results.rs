//! What a failed fright check does: the table's row, its conditions, recovery rolls, and the traits that it leaves.

use dreadtable_proto::steps::{FrightResult, fright_task::Task};

use super::will::{self, roll, step};
use crate::common::prelude::*;
use crate::dice;
use crate::engine::definitions::Incapacity;

const fn condition(key: &'static str, incapacity: Incapacity) -> ConditionDef {
    ConditionDef { incapacity, has_recovery_roll: true, ..ConditionDef::affliction(key) }
}

pub(crate) const CONDITIONS: [ConditionDef; 5] = [
    condition("fright-stunned", Incapacity::Stunned),
    condition("fright-fainted", Incapacity::Helpless),
    condition("fright-sick", Incapacity::None),
    condition("fright-panicked", Incapacity::None),
    condition("fright-entranced", Incapacity::None),
];
declare!(PROMPTS: PromptDef {
    REVIEW = PromptDef::new("fright", Asked::OfTheGm, &[]);
    NAME_A_TRAIT = PromptDef::new("trait", Asked::OfTheGm, &[]);
});
const MAX_ACQUIRED: usize = 100;

pub(crate) fn roll_total(ctx: &mut Context, who: Option<&Who>, margin: i32) -> Result<i32> {
    let mut roll = ctx.new_roll(who, ctx.narrator().phrase("fright-table"), Scoring::Total);
    roll.dice = ctx.roller(who, &roll.label).plain(3, false)?;
    let total = dice::sum(&roll.dice) + margin;
    (roll.total, roll.modifiers) = (total.into(), vec![will::modifier(ctx, "margin", margin)]);
    let report = Report::dice("fright-table-rolled", who).number("total", total).number("margin", margin);
    ctx.tell_roll(report.fill("dice", ctx.narrator().dice(&roll.dice)), &roll).map(|()| total)
}

/// `None` if its pack has been removed since the roll.
fn rows(ctx: &Context, result: &FrightResult) -> Option<ResultTable> {
    packs::result_table(ctx, &result.table).ok()
}

/// The GM judges a row by what it does, which its prose need not say.
fn with_effect(narrator: Narrator, ResultRow { text, effect, .. }: &ResultRow) -> String {
    let Some(effect) = effect else { return text.clone() };
    let points =
        Some(effect.trait_points).filter(|points| *points > 0).map(|points| points.to_string()).unwrap_or_default();
    let amounts = [("wounds", &effect.wounds), ("fatigue", &effect.fatigue), ("trait-points", &points)];
    let amounts = amounts.into_iter().filter(|(_, amount)| !amount.is_empty());
    let amounts = amounts.map(|(key, amount)| format!("{} {amount}", narrator.label("amount", key)));
    let parts: Vec<_> = effect.conditions.keys().map(|key| narrator.label("condition", key)).chain(amounts).collect();
    if parts.is_empty() { text.clone() } else { format!("{text} ({})", parts.join(", ")) }
}

fn task_of(step: &Step) -> Option<&Task> {
    if let Some(dreadtable_proto::steps::step::Task::Fright(inner)) = &step.task { inner.task.as_ref() } else { None }
}

pub(crate) fn question(ctx: &Context, who: &Who, step: &Step) -> Result<Option<Question>> {
    let narrator = ctx.narrator();
    let args = Args::default();
    let (kind, args, options) = match task_of(step) {
        Some(Task::Result(result)) if !result.unreviewed => {
            let Some(results) = rows(ctx, result) else { return Ok(None) };
            let text =
                effects::row_for(&results, result.total).map(|row| with_effect(narrator, row)).unwrap_or_default();
            let others = results.rows.iter().map(|row| Choice {
                key: format!("row:{}", row.from),
                label: with_effect(narrator, row),
                takes_text: false,
            });
            let options = ["accept", "roll-again"].map(|key| prompts::choice(narrator, key)).into_iter().chain(others);
            (REVIEW, args.number("total", result.total).text("text", text), options.collect())
        }
        Some(Task::Acquire(points)) => {
            let options = vec![
                prompts::choice(narrator, "unnamed"),
                Choice { takes_text: true, ..prompts::choice(narrator, "name") },
            ];
            (NAME_A_TRAIT, args.number("points", *points), options)
        }
        _ => return Ok(None),
    };
    Ok(ask(ctx, who, kind, args, options))
}

pub(crate) fn perform(ctx: &mut Context, who: &Who, done: Step, reply: Option<Reply>) -> Result<()> {
    let Reply { option, text } = reply.unwrap_or(Reply { option: String::new(), text: String::new() });
    match task_of(&done) {
        _ if ctx.is_dead(who)? => Ok(()),
        Some(Task::Check(fright)) => will::check(ctx, who, fright),
        Some(Task::Result(result)) if option == "roll-again" => {
            let total = roll_total(ctx, Some(who), result.margin)?;
            ctx.then(step(who, Task::Result(FrightResult { total, ..result.clone() })));
            Ok(())
        }
        Some(Task::Result(result)) => {
            let Some(results) = rows(ctx, result) else {
                return ctx
                    .tell(Report::only("fright-table-gone", Some(who), Audience::gm()).word("table", &result.table));
            };
            let chosen = option.strip_prefix("row:").and_then(|from| from.parse().ok());
            if chosen.is_some() {
                ctx.tell(Report::dice("fright-replaced", Some(who)))?;
            }
            effects::read_row(ctx, Some(who), &results, chosen.unwrap_or(result.total))
        }
        Some(Task::Acquire(points)) => {
            let name = if text.is_empty() { ctx.narrator().phrase("unnamed-trait") } else { text };
            ctx.change(who, |nerve: &mut Nerve| {
                nerve.traits.iter_mut().for_each(|traits| traits.points = (traits.points - points).max(-9999));
                nerve.acquired.push(AcquiredTrait { name: name.clone(), points: *points });
                nerve.acquired.truncate(MAX_ACQUIRED);
            })?;
            ctx.tell(Report::sheet("trait-acquired", who).word("name", &name).number("points", *points))
        }
        None => Ok(()),
    }
}

/// Renames an acquired trait, or with no new name strikes it off. Returns the points that come back.
pub(crate) fn revise(ctx: &mut Context, who: &Who, name: &str, new_name: &str) -> Result<i32> {
    let mut acquired = ctx.part::<Nerve>(who)?.acquired.clone();
    let index = acquired
        .iter()
        .position(|it| text::same_name(&it.name, name))
        .ok_or_else(|| refusal!(NotFound, "UNKNOWN_TRAIT.not-acquired", name = who.name, what = name))?;
    let mut points = 0;
    match new_name {
        "" => points = acquired.remove(index).points,
        _ => acquired[index].name = text::name("renameTo", new_name)?,
    }
    ctx.change(who, |nerve: &mut Nerve| nerve.acquired = acquired).map(|()| points)
}

/// The parts of an effect that are a fright's own. Its conditions have been given.
pub(crate) fn afflict(ctx: &mut Context, who: &Who, effect: &Effect, fatigue: i32) -> Result<()> {
    let period = effect.recovery_seconds.unsigned_abs();
    let due_at = clock::after(ctx, period)?;
    for key in effect.conditions.keys().filter(|key| period > 0 && CONDITIONS.iter().any(|it| **key == it.key)) {
        // A milder fright does not ease the recovery from a worse one.
        conditions::edit(ctx, who, key, |it| {
            let old = it.due_at.map(|_| it.modifier);
            it.modifier = old.unwrap_or(i32::MAX).min(effect.recovery_modifier);
            (it.due_at, it.period) = (it.due_at.max(Some(due_at)), it.period.max(period));
        })?;
    }
    if ctx.part::<Nerve>(who)?.traits.is_none() || ctx.is_dead(who)? {
        return Ok(());
    }
    if fatigue > 0 {
        ctx.change(who, |nerve: &mut Nerve| {
            nerve.traits.iter_mut().for_each(|it| it.fatigue_lost = (it.fatigue_lost + fatigue).min(999))
        })?;
        ctx.tell(Report::effect("fatigued", who).number("fatigue", fatigue))?;
    }
    if effect.trait_points > 0 {
        ctx.then(step(who, Task::Acquire(effect.trait_points)));
    }
    Ok(())
}

fn frights(ctx: &Context, who: &Who) -> Result<Vec<Condition>> {
    Ok(ctx
        .part::<Conditions>(who)?
        .conditions
        .iter()
        .filter(|it| CONDITIONS.iter().any(|own| it.key == own.key))
        .cloned()
        .collect())
}

/// The clock stands still in a fight, so each turn takes a round off what is left of a fright.
pub(crate) fn wear_off(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    let round = ctx.game().round_seconds;
    for condition in frights(ctx, who)? {
        if condition.ends_at.is_some_and(|end| end <= now) {
            conditions::end(ctx, who, &condition.key)?;
        }
        let sooner = |moment: Option<u32>| moment.map(|moment| moment.saturating_sub(round).max(now));
        conditions::edit(ctx, who, &condition.key, |it| {
            (it.ends_at, it.due_at) = (sooner(it.ends_at), sooner(it.due_at))
        })?;
    }
    recover(ctx, who)
}

/// Rolls Will against each of a fright's conditions that is due. Whoever has no Will recovers at once.
pub(crate) fn recover(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    for condition in frights(ctx, who)?.iter().filter(|it| it.due_at.is_some_and(|due| due <= now)) {
        let will = ctx.part::<Nerve>(who)?.traits.as_ref().map(|traits| traits.will);
        let reasons = [("will", will.unwrap_or(0)), ("modifier", condition.modifier)];
        if will.is_none() || roll(ctx, Some(who), "recovery-roll", &condition.label, &reasons)?.success {
            conditions::end(ctx, who, &condition.key)?;
        } else {
            let due_at = Some(clock::after(ctx, condition.period.max(1))?);
            conditions::edit(ctx, who, &condition.key, |it| it.due_at = due_at)?;
        }
    }
    Ok(())
}
