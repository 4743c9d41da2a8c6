//! Will rolls and fright checks.

use dreadtable_proto::steps::{FrightResult, FrightTask, fright_task::Task, step};

use super::{modifiers, results};
use crate::common::{odds, prelude::*};
use crate::dice::{self, spread::Work};
use crate::engine::steps;

/// The Rule of 14.
const MAX_FRIGHT_TARGET: i32 = 13;
const DEFAULT_TABLE: &str = "fear";

pub(crate) fn step(who: &Who, task: Task) -> Step {
    steps::of(who, step::Task::Fright(FrightTask { task: Some(task) }))
}

pub(crate) fn traits(ctx: &Context, who: &Who) -> Result<WillTraits> {
    match &ctx.part::<Nerve>(who)?.traits {
        Some(traits) => Ok(traits.clone()),
        None => refuse!(FailedPrecondition, "NO_WILL", name = who.name),
    }
}

pub(crate) fn write_traits(ctx: &mut Context, who: &Who, traits: &WillTraits) -> Result<()> {
    input::within("will", traits.will, 1..=99)?;
    input::within("fearlessness", traits.fearlessness, MODIFIER)?;
    input::within("cowardice", traits.cowardice, 0..=4)?;
    input::within("xenophilia", traits.xenophilia, 0..=4)?;
    input::within("points", traits.points, -9999..=9999)?;
    input::within("fatigueLost", traits.fatigue_lost, input::AMOUNT)?;
    input::not_both(("combatReflexes", traits.combat_reflexes), ("combatParalysis", traits.combat_paralysis))?;
    input::at_most("self-control numbers", traits.self_control.len(), 50)?;
    for (name, number) in &traits.self_control {
        text::name("a disadvantage's name", name)?;
        if ![6, 9, 12, 15].contains(number) {
            refuse!(InvalidArgument, "OUT_OF_RANGE.self-control-number", name = name);
        }
    }
    ctx.change(who, |nerve: &mut Nerve| nerve.traits = Some(traits.clone()))
}

pub(crate) fn set_will(ctx: &mut Context, set: &SetWill) -> Result<()> {
    let who = lookup::find(ctx, &set.character)?;
    let mut traits = set.traits.clone().map_or_else(|| traits(ctx, &who), Ok)?;
    traits.fatigue_lost = set.fatigue_lost.unwrap_or(traits.fatigue_lost);
    if !set.acquired.is_empty() || !set.rename_to.is_empty() {
        traits.points += results::revise(ctx, &who, input::required("acquired", &set.acquired)?, &set.rename_to)?;
    }
    write_traits(ctx, &who, &traits)?;
    ctx.tell(Report::sheet("will-set", &who).number("will", traits.will))
}

/// Three dice against a target.
pub(crate) fn read(total: i32, target: i32) -> (bool, FrightRoll) {
    let success = total <= 4 || (total <= target && total <= 16);
    let margin = if success { target - total } else { total - target }.max(0);
    let critical = match success {
        true => total <= 4 || (total <= 6 && target >= total + 10),
        false => total == 18 || (total == 17 && target <= 15) || margin >= 10,
    };
    (success, FrightRoll { target, margin, critical })
}

pub(crate) fn modifier(ctx: &Context, key: &str, total: i32) -> Modifier {
    Modifier { key: key.to_owned(), label: ctx.narrator().label("will", key), total, ..Modifier::default() }
}

/// Rolls against the sum of the modifiers, and tells the table.
pub(crate) fn roll(
    ctx: &mut Context,
    who: Option<&Who>,
    kind: &str,
    remark: &str,
    reasons: &[(&str, i32)],
) -> Result<Roll> {
    let mut modifiers: Vec<Modifier> =
        reasons.iter().filter(|it| it.1 != 0).map(|(key, total)| modifier(ctx, key, *total)).collect();
    let sum: i32 = modifiers.iter().map(|it| it.total).sum();
    let target = if kind == "fright-check" { sum.min(MAX_FRIGHT_TARGET) } else { sum };
    modifiers.extend((target < sum).then(|| modifier(ctx, "rule-of-14", target - sum)));
    let narrator = ctx.narrator();
    let mut roll =
        Roll { modifiers, remark: remark.to_owned(), ..ctx.new_roll(who, narrator.phrase(kind), Scoring::Total) };
    ctx.before_throw(|ctx| {
        let totals =
            Work::new(ctx.records.budget).times(&(1..=6).map(|face| (f64::from(face), 1.0 / 6.0)).collect(), 3)?;
        let success = Some(totals.chance(|total| read(total as i32, target).0));
        Ok(odds::headed(Odds { success, panic: Some(0.0), ..odds::of(&totals) }, &roll))
    })?;
    roll.dice = ctx.roller(who, &roll.label).plain(3, false)?;
    let total = dice::sum(&roll.dice);
    let (success, reading) = read(total, target);
    (roll.total, roll.success, roll.fright) = (total.into(), success, Some(reading));
    let verdict =
        format!("{}{}", if reading.critical { "critical-" } else { "" }, if success { "success" } else { "failure" });
    let report = Report::dice("will-rolled", who)
        .number("target", target)
        .number("total", total)
        .number("margin", reading.margin);
    let report = report.word("verdict", &verdict).fill("dice", narrator.dice(&roll.dice));
    ctx.tell_roll(report.fill("why", narrator.reasons(&roll.modifiers, |it| it.total)), &roll).map(|()| roll)
}

pub(crate) fn will_roll(ctx: &mut Context, check: &RollCheck) -> Result<()> {
    let options = &check.fright.clone().unwrap_or_default();
    let has_pool = !check.r#trait.is_empty() || check.dice != 0 || check.difficulty != 0 || check.needed != 0;
    input::not_both(("fright", true), ("a trait, dice, difficulty or needed", has_pool))?;
    let extra = ("modifier", input::within("modifier", options.modifier, MODIFIER)?);
    let remark = text::line("remark", &check.remark, 200)?;
    let rollers = match (&check.group, options.will) {
        (None, Some(will)) => {
            input::not_both(("will", true), ("character", !check.character.is_empty()))?;
            input::not_both(("will", true), ("selfControl", !options.self_control.is_empty()))?;
            let kind = if options.fright_check { "fright-check" } else { "will-roll" };
            let roll = roll(ctx, None, kind, &remark, &[("will", input::within("will", will, MODIFIER)?), extra])?;
            let margin = roll.fright.map(|it| it.margin).filter(|_| options.fright_check && !roll.success);
            return margin.map_or(Ok(()), |margin| results::roll_total(ctx, None, margin).map(drop));
        }
        (Some(group), _) => lookup::witnesses(ctx, &group.characters)?,
        (None, None) => vec![lookup::find_own(ctx, &check.character)?],
    };
    input::not_both(("a character", true), ("will or frightCheck", options.fright_check || options.will.is_some()))?;
    for who in &rollers {
        conditions::require_aware(ctx, who)?;
        let traits = traits(ctx, who)?;
        let name = options.self_control.trim();
        match traits.self_control.iter().find(|(known, _)| text::same_name(known, name)) {
            _ if name.is_empty() => roll(ctx, Some(who), "will-roll", &remark, &[("will", traits.will), extra])?,
            Some((name, number)) => {
                let remark = if remark.is_empty() { name } else { &remark };
                roll(ctx, Some(who), "self-control-roll", remark, &[("self-control", *number), extra])?
            }
            None => refuse!(NotFound, "UNKNOWN_TRAIT.no-self-control", name = who.name, what = name),
        };
    }
    Ok(())
}

pub(crate) fn confront(ctx: &mut Context, confront: &Confront) -> Result<()> {
    let fright = &confront.fright.clone().unwrap_or_default();
    let witnesses = lookup::witnesses(ctx, &confront.characters)?;
    input::not_both(
        ("fright", true),
        ("horrors or difficulty", !confront.horrors.is_empty() || confront.difficulty != 0),
    )?;
    let results = if fright.table.trim().is_empty() { DEFAULT_TABLE } else { &fright.table };
    // Before any die falls, so that a failure can never be met with silence.
    packs::result_table(ctx, results)?;
    let fright =
        Fright { table: results.to_owned(), threat: text::line("threat", &fright.threat, 100)?, ..fright.clone() };
    for who in &witnesses {
        conditions::require_aware(ctx, who)?;
        modifiers::all(ctx, who, &traits(ctx, who)?, &fright)?;
        ctx.then(step(who, Task::Check(fright.clone())));
    }
    Ok(())
}

pub(crate) fn check(ctx: &mut Context, who: &Who, fright: &Fright) -> Result<()> {
    let traits = traits(ctx, who)?;
    if traits.unfazable {
        let certain = Odds { character: who.id.clone(), success: Some(1.0), panic: Some(0.0), ..Odds::default() };
        ctx.before_throw(|_| Ok(certain))?;
        return ctx.tell(Report::dice("unfazed", Some(who)));
    }
    let reasons = modifiers::all(ctx, who, &traits, fright)?;
    // What the threat is called is the GM's to tell.
    let roll = roll(ctx, Some(who), "fright-check", "", &reasons)?;
    modifiers::note_exposure(ctx, who, &fright.threat)?;
    if let Some(reading) = roll.fright.filter(|_| !roll.success) {
        ctx.note_fate(who, crate::engine::mode::Fate::FailedNerve);
        let total = results::roll_total(ctx, Some(who), reading.margin)?;
        let result =
            FrightResult { table: fright.table.clone(), margin: reading.margin, total, unreviewed: fright.unreviewed };
        ctx.then(step(who, Task::Result(result)));
    }
    Ok(())
}
