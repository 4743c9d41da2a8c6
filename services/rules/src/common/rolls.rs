//! Formulas, checks and group rolls, and changing a roll after it has been seen.

use dreadtable_proto::steps::step::Task;

use super::odds;
use crate::common::prelude::*;
use crate::dice::{
    formula::{self, Expr, Formula},
    spread::Work,
};
use crate::engine::{
    parts::sheet_readers,
    spending, steps,
    visibility::{self, narrow_to_viewers},
};

const ROLLED: &str = "formula-rolled";
pub(super) const OPEN_ROLL: &str = "roll/";
/// How many of a character's last checks can still be changed.
const MAX_OPEN_ROLLS: usize = 3;
const MAX_REMARK: usize = 200;

pub(crate) fn formula(ctx: &mut Context, command: &RollFormula) -> Result<()> {
    let who = (!command.character.trim().is_empty()).then(|| lookup::find_own(ctx, &command.character)).transpose()?;
    input::required("formula", &command.formula)?;
    let formula = formula::parse(&command.formula)?;
    if let Some(visibility) = formula.visibility {
        ctx.action.veil = Some(visibility::of_command(&ctx.caller.seat, visibility));
    }
    roll_as(ctx, who.as_ref(), formula, Report::dice(ROLLED, who.as_ref())).map(drop)
}

/// Rolls a formula, tells the table, and returns the total.
pub(crate) fn roll_formula(ctx: &mut Context, who: Option<&Who>, source: &str) -> Result<f64> {
    input::required("formula", source)?;
    roll_parsed(ctx, who, formula::parse(source)?)
}

pub(crate) fn roll_parsed(ctx: &mut Context, who: Option<&Who>, formula: Formula) -> Result<f64> {
    // What the rules roll for nobody is not told as the roll of whoever happened to send the command.
    let report = Report::dice(ROLLED, who).fill("who", who.map_or("Dreadtable", |who| &who.name));
    roll_as(ctx, who, formula, report)
}

fn roll_as(ctx: &mut Context, who: Option<&Who>, formula: Formula, report: Report) -> Result<f64> {
    let Formula { expr, remark, .. } = formula;
    let parts = match who.filter(|_| expr.any(&|part| matches!(part, Expr::Value(_)))) {
        Some(who) => Some((ctx.part::<Sheet>(who)?, ctx.part::<Tracks>(who)?)),
        None => None,
    };
    let value = |name: &str| match &parts {
        Some((sheet, tracks)) => traits::formula_value(sheet, tracks, name),
        None => refuse!(InvalidArgument, "MISSING_FIELD.name-character-whose", name = name),
    };

    let printed = expr.to_string();
    ctx.before_throw(|ctx| {
        let spread = formula::spread(&expr, &value, Work::new(ctx.records.budget))?;
        Ok(Odds { label: printed.clone(), ..odds::of(&spread) })
    })?;

    let (total, dice) = formula::roll(&expr, &mut ctx.roller(who, &printed), &value)?;
    let roll = Roll { remark, formula: printed.clone(), total, dice, ..ctx.new_roll(who, printed, Scoring::Total) };
    let narrator = ctx.narrator();
    let report = report.fill("dice", narrator.dice(&roll.dice)).fill("total", narrator.decimal(total));
    ctx.tell_roll(report, &roll)?;
    Ok(total)
}

pub(crate) fn check(ctx: &mut Context, check: &RollCheck) -> Result<()> {
    let needed = input::within("needed", check.needed, input::AMOUNT)?.max(1);
    let remark = text::line("remark", &check.remark, MAX_REMARK)?;
    let check = RollCheck { needed, remark, difficulty: difficulty(ctx, check)?, ..check.clone() };
    let is_named = !check.character.trim().is_empty();
    input::not_both(("character", is_named), ("group", check.group.is_some()))?;

    if let Some(group) = &check.group {
        return group_roll(ctx, &group.characters, &check);
    }
    if !is_named {
        return (ctx.game().rolls.check)(ctx, None, &check).map(drop);
    }
    let who = lookup::find_own(ctx, &check.character)?;
    conditions::require_able(ctx, &who)?;
    (ctx.game().rolls.check)(ctx, Some(&who), &check)?.map_or(Ok(()), |roll| leave_open(ctx, &who, roll))
}

/// As a number, if the check gives it by its key or its label.
fn difficulty(ctx: &Context, check: &RollCheck) -> Result<i32> {
    let name = check.difficulty_name.trim();
    if name.is_empty() {
        return Ok(check.difficulty);
    }
    input::not_both(("difficulty", check.difficulty != 0), ("difficultyName", true))?;

    let all = ctx.game().difficulties;
    let is_meant =
        |key: &str| text::same_key(key, name) || text::same_name(&ctx.narrator().label("difficulty", key), name);
    all.iter().find(|(key, _)| is_meant(key)).map(|(_, value)| *value).ok_or_else(|| {
        let keys = Words::list(all.iter().map(|(key, _)| Term(&["difficulty"], key)));
        refusal!(InvalidArgument, "UNKNOWN_DIFFICULTY", name = name, keys = keys)
    })
}

/// Keeps a roll that nothing waits for, so that its owner can still change it.
pub(crate) fn leave_open(ctx: &mut Context, who: &Who, roll: Roll) -> Result<()> {
    if ctx.action.cancelled.contains(&roll.id) {
        return Ok(());
    }
    // A player's roll stays open with nothing to spend, since the GM may yet award something.
    if !who.npc || !(ctx.game().rolls.options)(ctx, who, &roll)?.is_empty() {
        let mut open = ctx.records.all::<OpenRoll>(&record_id(&who.id, ""))?;
        // The GM would learn of a roll that is kept from them if it closed one that is not.
        let is_kept_from_gm = ctx.dice_viewers().without_gm;
        open.retain(|open| open.veil.as_ref().is_some_and(|veil| veil.without_gm) == is_kept_from_gm);
        open.sort_by_key(|open| std::cmp::Reverse(open.version));
        for old in open.iter().skip(MAX_OPEN_ROLLS - 1).filter_map(|open| open.roll.as_ref()) {
            ctx.records.remove(&record_id(&who.id, &old.id));
        }
        keep_open(ctx, who, roll, ctx.dice_viewers(), ctx.version)?;
        ctx.rely_on_character(who);
    }
    Ok(())
}

/// Those who take part in a group roll.
pub(crate) fn group(ctx: &Context, names: &[String]) -> Result<Vec<Who>> {
    ctx.caller.require_gm_to("call-group-roll")?;
    lookup::named_or(ctx, names, |who| Ok(sides::is_with_party(who) && conditions::can_act(ctx, who)?))
}

fn group_roll(ctx: &mut Context, names: &[String], check: &RollCheck) -> Result<()> {
    let group = group(ctx, names)?;
    hide_dice_if_any_hidden(ctx, &group);
    let share = RollCheck { needed: 0, ..check.clone() };
    for who in &group {
        conditions::require_able(ctx, who)?;
        let Some(roll) = (ctx.game().rolls.check)(ctx, Some(who), &share)? else { continue };
        ctx.then(steps::reading(steps::of(who, Task::Tally(())), roll, check.needed));
    }
    ctx.then(Step { task: Some(Task::CloseGroupRoll(check.needed)), ..Step::default() });
    Ok(())
}

/// Keeps a roll to the GM if its figures would give a hidden character away.
pub(crate) fn hide_dice_if_any_hidden(ctx: &mut Context, involved: &[Who]) {
    if involved.iter().any(|who| who.hidden) {
        ctx.hide_dice();
    }
}

pub(crate) fn close_group(ctx: &mut Context, needed: i32) -> Result<()> {
    let successes = ctx.action.tally;
    let kind = if successes >= needed { "group-succeeded" } else { "group-failed" };
    ctx.tell(Report::dice(kind, None).number("successes", successes).number("needed", needed))
}

pub(super) fn record_id(character: &str, roll: &str) -> String {
    format!("{OPEN_ROLL}{character}/{roll}")
}

fn keep_open(ctx: &mut Context, who: &Who, roll: Roll, veil: Veil, version: u32) -> Result<()> {
    let id = record_id(&who.id, &roll.id);
    let audience = narrow_to_viewers(&veil, sheet_readers(who));
    let options = (ctx.game().rolls.options)(ctx, who, &roll)?;
    ctx.records.put(
        &id,
        OpenRoll { roll: Some(roll), options, veil: Some(veil), version, seat: String::new() },
        audience,
    );
    Ok(())
}

fn closed(id: &str) -> Refusal {
    refusal!(Aborted, "ROLL_CLOSED", roll = id)
}

fn roller(ctx: &Context, id: &str, roll: Option<&Roll>) -> Result<Who> {
    let who = roll.map_or(Ok(None), |roll| ctx.by_id(&roll.character))?.ok_or_else(|| closed(id))?;
    ctx.caller.require_control(&who).map(|()| who)
}

/// A roll of the sender's that is open, or that a prompt asks about.
pub(crate) fn find_changeable(ctx: &Context, id: &str) -> Result<(Who, Roll)> {
    let roll = match (ctx.find_seen::<OpenRoll>(OPEN_ROLL, id)?, prompts::about_roll(ctx, id)?) {
        (Some((_, open)), _) => open.roll.clone(),
        (_, Some((veil, roll))) => {
            roll.filter(|_| narrow_to_viewers(&veil, Audience::everyone()).admits(&ctx.caller.seat))
        }
        _ => None,
    };
    Ok((roller(ctx, id, roll.as_ref())?, roll.unwrap_or_default()))
}

pub(crate) fn spend(ctx: &mut Context, spend: &SpendOnRoll) -> Result<()> {
    let id = input::required("roll", &spend.roll)?;
    let (record, open) = ctx.find_seen::<OpenRoll>(OPEN_ROLL, id)?.ok_or_else(|| closed(id))?;
    if open.roll.as_ref().is_some_and(|roll| roll.character.is_empty()) {
        return super::open_pools::spend(ctx, &record, &open, input::required("option", &spend.option)?);
    }
    let who = roller(ctx, id, open.roll.as_ref())?;
    let mut roll = open.roll.clone().unwrap_or_default();
    let options = (ctx.game().rolls.options)(ctx, &who, &roll)?;
    let option = prompts::offered(&options, input::required("option", &spend.option)?)
        .map_err(|refusal| (ctx.game().rolls.why_not)(&roll, &spend.option).unwrap_or(refusal))?;

    ctx.action.veil.clone_from(&open.veil);
    ctx.records.remove(&record);
    spending::change(ctx, &who, &mut roll, &option.key)?;
    keep_open(ctx, &who, roll, ctx.dice_viewers(), ctx.version)
}

/// Brings the options and the audience of a character's open rolls up to date.
pub(crate) fn refresh_open(ctx: &mut Context, who: &Who) -> Result<()> {
    for open in ctx.records.all::<OpenRoll>(&record_id(&who.id, ""))? {
        keep_open(
            ctx,
            who,
            open.roll.clone().unwrap_or_default(),
            open.veil.clone().unwrap_or_default(),
            open.version,
        )?;
    }
    Ok(())
}

/// Closes the roll that a character has left open since this action began, so that a step can read it instead.
pub(crate) fn take_newly_open(ctx: &mut Context, who: &Who) -> Result<Option<Roll>> {
    let open = ctx.records.all::<OpenRoll>(&record_id(&who.id, ""))?;
    let latest = open.iter().filter(|open| open.version >= ctx.action.number).max_by_key(|open| open.version);
    let roll = latest.and_then(|open| open.roll.clone());
    roll.iter().for_each(|roll| ctx.records.remove(&record_id(&who.id, &roll.id)));
    Ok(roll)
}

/// Makes a roll count for nothing, whether it is open or a step is yet to read it.
pub(crate) fn cancel(ctx: &mut Context, who: &Who, roll: &str) {
    ctx.records.remove(&record_id(&who.id, roll));
    ctx.action.cancelled.push(roll.to_owned());
}

pub(crate) fn close_open(ctx: &mut Context, who: &Who) {
    for id in ctx.records.ids(&record_id(&who.id, "")) {
        ctx.records.remove(&id);
    }
}
