//! Will rolls and fright checks.

use dreadtable_proto::steps::{FrightResult, FrightTask, fright_task::Task, step};

use super::modifiers::{self, Reason};
use super::{nerve, results};
use crate::common::{odds, prelude::*};
use crate::dice::{self, spread::Work};
use crate::engine::steps;

/// The Rule of 14: however high the modified Will, a fright check fails on 14 or more.
const MAX_FRIGHT_TARGET: i32 = 13;
pub(super) const DEFAULT_TABLE: &str = "fear";
pub(super) const FRIGHT_CHECK: &str = "fright-check";
pub(super) const WILL: &str = "will";
const WILL_ROLL: &str = "will-roll";
const HT_ROLL: &str = "ht-roll";
pub(super) const HT: &str = "ht";
const AVERAGE_HT: i32 = 10;

/// The value that a roll starts from.
pub(super) fn will_or_ht(traits: &WillTraits, is_ht: bool) -> Reason {
    if is_ht { (HT, traits.ht.unwrap_or(AVERAGE_HT)) } else { (WILL, traits.will) }
}

/// A roll of Will or of HT, and nothing more.
pub(super) fn plain_roll(ctx: &mut Context, who: &Who, remark: &str, value: Reason, modifier: i32) -> Result<Roll> {
    let kind = if value.0 == HT { HT_ROLL } else { WILL_ROLL };
    roll(ctx, Some(who), kind, remark, &[value, ("modifier", modifier)])
}

pub(crate) fn step(who: &Who, task: Task) -> Step {
    steps::of(who, step::Task::Fright(FrightTask { task: Some(task) }.into()))
}

/// 3 and 4 always succeed, and 17 and 18 always fail.
fn succeeds(total: i32, target: i32) -> bool {
    total <= 4 || (total <= target && total <= 16)
}

fn margin_and_critical(total: i32, target: i32) -> FrightRoll {
    let margin = if succeeds(total, target) { target - total } else { total - target }.max(0);
    let critical = match succeeds(total, target) {
        true => total <= 4 || (total <= 6 && target >= total + 10),
        false => total == 18 || (total == 17 && target <= 15) || margin >= 10,
    };
    FrightRoll { target, margin, critical }
}

pub(crate) fn modifier(ctx: &Context, key: &str, total: i32) -> Modifier {
    Modifier { key: key.to_owned(), label: ctx.narrator().label("will", key), total, ..Modifier::default() }
}

/// Rolls three dice against the sum of the reasons, and tells the table. `kind` is the key of the roll's label.
pub(crate) fn roll(ctx: &mut Context, who: Option<&Who>, kind: &str, remark: &str, reasons: &[Reason]) -> Result<Roll> {
    let rolled = reasons.first().map(|(key, _)| *key).filter(|key| [WILL, HT].contains(key));
    let facts = Facts { roll: &[rolled.unwrap_or_default(), kind], ..Facts::default() };
    let influences = who.zip(rolled).map_or(Ok(0), |(who, key)| rules::passive::added_to(ctx, who, key, &facts))?;

    let sum = reasons.iter().map(|(_, by)| by).sum::<i32>() + influences;
    let target = if kind == FRIGHT_CHECK { sum.min(MAX_FRIGHT_TARGET) } else { sum };
    let reasons = reasons
        .iter()
        .copied()
        .chain([("influences", influences), ("rule-of-14", target - sum)])
        .filter(|(_, by)| *by != 0);
    let modifiers = reasons.map(|(key, by)| modifier(ctx, key, by)).collect();
    let blank = ctx.new_roll(who, ctx.narrator().phrase(kind), Scoring::Total);
    let mut roll = Roll { modifiers, remark: remark.to_owned(), ..blank };

    ctx.before_throw(|ctx| odds_of(ctx, &roll, target))?;
    roll.dice = ctx.roller(who, &roll.label).d6(3)?;
    let total = dice::sum(&roll.dice);
    roll.total = total.into();
    roll.success = succeeds(total, target);
    roll.fright = Some(margin_and_critical(total, target));
    tell(ctx, who, &roll)?;
    who.map_or(Ok(()), |who| rules::triggers::after_roll(ctx, who, &facts, &roll)).map(|()| roll)
}

fn odds_of(ctx: &Context, roll: &Roll, target: i32) -> Result<Odds> {
    let totals = Work::new(ctx.records.budget).times(&(1..=6).map(|face| (f64::from(face), 1.0 / 6.0)).collect(), 3)?;
    let success = Some(totals.chance(|total| succeeds(total as i32, target)));
    Ok(odds::headed(Odds { success, panic: Some(0.0), ..odds::of(&totals) }, roll))
}

fn tell(ctx: &mut Context, who: Option<&Who>, roll: &Roll) -> Result<()> {
    let narrator = ctx.narrator();
    let FrightRoll { target, margin, critical } = roll.fright.unwrap_or_default();
    let verdict = [if critical { "critical-" } else { "" }, if roll.success { "success" } else { "failure" }].concat();

    let report = Report::dice("will-rolled", who).number("target", target).number("total", roll.total as i32);
    let report = report.number("margin", margin).word("verdict", verdict).fill("dice", narrator.dice(&roll.dice));
    ctx.tell_roll(report.fill("why", narrator.reasons(&roll.modifiers, |it| it.total)), roll)
}

pub(crate) fn will_roll(ctx: &mut Context, check: &RollCheck) -> Result<()> {
    let options = &check.fright.clone().unwrap_or_default();
    let has_difficulty = check.difficulty != 0 || !check.difficulty_name.is_empty();
    let has_pool = !check.r#trait.is_empty() || check.dice != 0 || has_difficulty || check.needed != 0;
    input::not_both(("fright", true), (Phrase("fields-of-a-pool"), has_pool))?;
    input::within("modifier", options.modifier, MODIFIER)?;
    input::not_both(("ht", options.ht), ("selfControl", !options.self_control.is_empty()))?;
    input::not_both(("ht", options.ht), ("will", options.will.is_some()))?;
    let remark = text::line("remark", &check.remark, 200)?;

    let rollers = match (&check.group, options.will) {
        (None, Some(_)) => {
            input::not_both(("will", true), ("character", !check.character.is_empty()))?;
            return roll_without_character(ctx, options, &remark);
        }
        (Some(group), _) => lookup::witnesses_with_will(ctx, &group.characters)?,
        (None, None) => vec![lookup::find_own(ctx, &check.character)?],
    };

    let is_for_nobody = options.fright_check || options.will.is_some();
    input::not_both((Phrase("a-character-who-rolls"), true), (Phrase("will-or-fright-check"), is_for_nobody))?;
    rollers.iter().try_for_each(|who| roll_for(ctx, who, options, &remark).map(drop))
}

/// Against the Will that the command gives. A failed fright check also rolls for the table, but applies no row.
fn roll_without_character(ctx: &mut Context, options: &WillRoll, remark: &str) -> Result<()> {
    input::not_both(("will", true), ("selfControl", !options.self_control.is_empty()))?;
    let reasons = [("will", input::within("will", options.will(), MODIFIER)?), ("modifier", options.modifier)];
    let roll = roll(ctx, None, if options.fright_check { FRIGHT_CHECK } else { WILL_ROLL }, remark, &reasons)?;

    let failed = roll.fright.filter(|_| options.fright_check && !roll.success);
    failed.map_or(Ok(()), |failed| results::roll_total(ctx, None, failed.margin).map(drop))
}

/// Against the character's Will or HT, or against the self-control number that the command names.
fn roll_for(ctx: &mut Context, who: &Who, options: &WillRoll, remark: &str) -> Result<Roll> {
    conditions::require_aware(ctx, who)?;
    let traits = nerve::traits(ctx, who)?;
    let extra = ("modifier", options.modifier);
    let name = options.self_control.trim();

    match traits.self_control.iter().find(|(known, _)| text::same_name(known, name)) {
        _ if name.is_empty() => plain_roll(ctx, who, remark, will_or_ht(&traits, options.ht), options.modifier),
        Some((name, number)) => {
            let remark = if remark.is_empty() { name } else { remark };
            roll(ctx, Some(who), "self-control-roll", remark, &[("self-control", *number), extra])
        }
        None => refuse!(NotFound, "UNKNOWN_TRAIT.no-self-control", name = who.name, what = name),
    }
}

pub(crate) fn confront(ctx: &mut Context, confront: &Confront) -> Result<()> {
    let mut fright = confront.fright.clone().unwrap_or_default();
    let witnesses = lookup::witnesses_with_will(ctx, &confront.characters)?;
    let has_horrors = !confront.horrors.is_empty() || confront.difficulty != 0;
    input::not_both(("fright", true), (Phrase("horrors-or-difficulty"), has_horrors))?;

    if fright.table.trim().is_empty() {
        fright.table = DEFAULT_TABLE.to_owned();
    }
    // The table must exist before any die is thrown, or a failed check would have no result.
    packs::result_table(ctx, &fright.table)?;
    fright.threat = text::line("threat", &fright.threat, 100)?;

    for who in &witnesses {
        conditions::require_aware(ctx, who)?;
        modifiers::all(ctx, who, &nerve::traits(ctx, who)?, &fright)?;
        ctx.then(step(who, Task::Check(fright.clone())));
    }
    Ok(())
}

pub(crate) fn check(ctx: &mut Context, who: &Who, fright: &Fright) -> Result<()> {
    let traits = nerve::traits(ctx, who)?;
    if traits.unfazable {
        let certain = Odds { character: who.id.clone(), success: Some(1.0), panic: Some(0.0), ..Odds::default() };
        ctx.before_throw(|_| Ok(certain))?;
        return ctx.tell(Report::dice("unfazed", Some(who)));
    }

    // The roll has no remark, since what the threat is called is the GM's to tell.
    let reasons = modifiers::all(ctx, who, &traits, fright)?;
    let roll = roll(ctx, Some(who), FRIGHT_CHECK, "", &reasons)?;
    modifiers::note_exposure(ctx, who, &fright.threat)?;
    let Some(FrightRoll { margin, .. }) = roll.fright.filter(|_| !roll.success) else { return Ok(()) };

    ctx.note_fate(who, Fate::FailedNerve);
    let result = FrightResult { table: fright.table.clone(), margin, total: 0, unreviewed: fright.unreviewed };
    results::roll_for_row(ctx, who, result)
}
