//! Formulas, checks and group rolls, and changing a roll after it has been seen.

use dreadtable_proto::{
    Refusal, Result, refusal, refuse,
    steps::{Step, step::Task},
    text,
    v1::{Audience, Odds, OpenRoll, Roll, RollCheck, RollFormula, Scoring, Sheet, SpendOnRoll, Tracks, Veil},
};

use super::{conditions, lookup, odds, traits};
use crate::{
    base::input,
    dice::{
        formula::{self, Expr, Formula},
        spread::Work,
    },
    engine::{
        context::Table,
        events::News,
        parts::{Who, sheet_readers},
        prompts, spending, steps,
        visibility::behind,
    },
};

const ROLLED: &str = "formula-rolled";
const OPEN_ROLL: &str = "roll/";
/// How many of a character's last checks can still be changed.
const MAX_OPEN_ROLLS: usize = 3;
const MAX_REMARK: usize = 200;

pub(crate) fn formula(table: &mut Table, command: &RollFormula) -> Result<()> {
    let who =
        (!command.character.trim().is_empty()).then(|| lookup::find_own(table, &command.character)).transpose()?;
    input::required("formula", &command.formula)?;
    let formula = formula::parse(&command.formula)?;
    roll_as(table, who.as_ref(), formula, News::dice(ROLLED, who.as_ref())).map(drop)
}

/// Rolls a formula, tells the table, and returns the total.
pub(crate) fn roll_formula(table: &mut Table, who: Option<&Who>, source: &str) -> Result<f64> {
    input::required("formula", source)?;
    roll_parsed(table, who, formula::parse(source)?)
}

pub(crate) fn roll_parsed(table: &mut Table, who: Option<&Who>, formula: Formula) -> Result<f64> {
    // What the rules roll for nobody is no deed of whoever happened to send the command.
    let news = News::dice(ROLLED, who).fill("who", who.map_or("Dreadtable", |who| &who.name));
    roll_as(table, who, formula, news)
}

fn roll_as(table: &mut Table, who: Option<&Who>, Formula { expr, remark }: Formula, news: News) -> Result<f64> {
    let parts = match who.filter(|_| expr.any(&|part| matches!(part, Expr::Value(_)))) {
        Some(who) => Some((table.part::<Sheet>(who)?, table.part::<Tracks>(who)?)),
        None => None,
    };
    let value = |name: &str| match &parts {
        Some((sheet, tracks)) => traits::formula_value(sheet, tracks, name),
        None => refuse!(InvalidArgument, "MISSING_FIELD", "Name the character whose @{name} it is.", name = name),
    };
    let printed = expr.to_string();
    table.before_throw(|table| {
        let spread = formula::spread(&expr, &value, Work::new(table.records.budget))?;
        Ok(Odds { label: printed.clone(), ..odds::of(&spread) })
    })?;
    let (total, dice) = formula::roll(&expr, &mut table.hand(who, &printed), &value)?;
    let roll = Roll { remark, formula: printed.clone(), total, dice, ..table.new_roll(who, printed, Scoring::Total) };
    let narrator = table.narrator();
    let news = news.fill("dice", narrator.dice(&roll.dice)).fill("total", narrator.decimal(total));
    table.tell_roll(news, &roll)?;
    Ok(total)
}

pub(crate) fn check(table: &mut Table, check: &RollCheck) -> Result<()> {
    let needed = input::within("needed", check.needed, input::AMOUNT)?.max(1);
    let check = RollCheck { needed, remark: text::line("remark", &check.remark, MAX_REMARK)?, ..check.clone() };
    let is_named = !check.character.trim().is_empty();
    input::not_both(("character", is_named), ("group", check.group.is_some()))?;
    if let Some(group) = &check.group {
        return group_roll(table, &group.characters, &check);
    }
    if !is_named {
        return (table.game().rolls.check)(table, None, &check).map(drop);
    }
    let who = lookup::find_own(table, &check.character)?;
    conditions::must_be_able(table, &who)?;
    (table.game().rolls.check)(table, Some(&who), &check)?.map_or(Ok(()), |roll| leave_open(table, &who, roll))
}

/// Keeps a roll that nothing waits for, so that its owner can still change it.
pub(crate) fn leave_open(table: &mut Table, who: &Who, roll: Roll) -> Result<()> {
    if table.action.cancelled.contains(&roll.id) {
        return Ok(());
    }
    // A player's roll stays open with nothing to spend, since the GM may yet award something.
    if !who.npc || !(table.game().rolls.options)(table, who, &roll)?.is_empty() {
        let mut open = table.records.all::<OpenRoll>(&record_id(&who.id, ""))?;
        open.sort_by_key(|open| std::cmp::Reverse(open.version));
        for old in open.iter().skip(MAX_OPEN_ROLLS - 1).filter_map(|open| open.roll.as_ref()) {
            table.records.remove(&record_id(&who.id, &old.id));
        }
        keep_open(table, who, roll, table.veil(), table.version)?;
        table.rely_on_character(who);
    }
    Ok(())
}

/// Those who take part in a group roll.
pub(crate) fn group(table: &Table, names: &[String]) -> Result<Vec<Who>> {
    table.caller.gm_may("call for a group roll")?;
    lookup::named_or(table, names, |who| Ok(!who.npc && conditions::can_act(table, who)?))
}

fn group_roll(table: &mut Table, names: &[String], check: &RollCheck) -> Result<()> {
    let group = group(table, names)?;
    veil_if_hidden(table, &group);
    let share = RollCheck { needed: 0, ..check.clone() };
    for who in &group {
        conditions::must_be_able(table, who)?;
        let Some(roll) = (table.game().rolls.check)(table, Some(who), &share)? else { continue };
        table.then(steps::reading(steps::of(who, Task::Tally(())), roll, check.needed));
    }
    table.then(Step { task: Some(Task::CloseGroupRoll(check.needed)), ..Step::default() });
    Ok(())
}

/// Keeps a roll to the GM if its figures would give a hidden character away.
pub(crate) fn veil_if_hidden(table: &mut Table, involved: &[Who]) {
    if involved.iter().any(|who| who.hidden) {
        table.draw_veil();
    }
}

pub(crate) fn close_group(table: &mut Table, needed: i32) -> Result<()> {
    let successes = table.action.tally;
    let kind = if successes >= needed { "group-succeeded" } else { "group-failed" };
    table.tell(News::dice(kind, None).number("successes", successes).number("needed", needed))
}

fn record_id(character: &str, roll: &str) -> String {
    format!("{OPEN_ROLL}{character}/{roll}")
}

fn keep_open(table: &mut Table, who: &Who, roll: Roll, veil: Veil, version: u32) -> Result<()> {
    let (id, audience) = (record_id(&who.id, &roll.id), behind(&veil, sheet_readers(who)));
    let options = (table.game().rolls.options)(table, who, &roll)?;
    table.records.put(&id, OpenRoll { roll: Some(roll), options, veil: Some(veil), version }, audience);
    Ok(())
}

fn closed(id: &str) -> Refusal {
    refusal!(
        Aborted,
        "ROLL_CLOSED",
        "The roll {roll} is not open. It may have been changed already, or have a prompt of its own.",
        roll = id
    )
}

fn roller(table: &Table, id: &str, roll: Option<&Roll>) -> Result<Who> {
    let who = roll.map_or(Ok(None), |roll| table.by_id(&roll.character))?.ok_or_else(|| closed(id))?;
    table.caller.must_control(&who).map(|()| who)
}

/// A roll of the sender's that is open, or that a prompt asks about.
pub(crate) fn find_changeable(table: &Table, id: &str) -> Result<(Who, Roll)> {
    let roll = match (table.find_seen::<OpenRoll>(OPEN_ROLL, id)?, prompts::about_roll(table, id)?) {
        (Some((_, open)), _) => open.roll.clone(),
        (_, Some((veil, roll))) => roll.filter(|_| behind(&veil, Audience::everyone()).admits(&table.caller.seat)),
        _ => None,
    };
    Ok((roller(table, id, roll.as_ref())?, roll.unwrap_or_default()))
}

pub(crate) fn spend(table: &mut Table, spend: &SpendOnRoll) -> Result<()> {
    let id = input::required("roll", &spend.roll)?;
    let (record, open) = table.find_seen::<OpenRoll>(OPEN_ROLL, id)?.ok_or_else(|| closed(id))?;
    let who = roller(table, id, open.roll.as_ref())?;
    let mut roll = open.roll.clone().unwrap_or_default();
    let options = (table.game().rolls.options)(table, &who, &roll)?;
    let option = prompts::offered(&options, input::required("option", &spend.option)?)
        .map_err(|refusal| (table.game().rolls.why_not)(&roll, &spend.option).unwrap_or(refusal))?;
    table.action.veil.clone_from(&open.veil);
    table.records.remove(&record);
    spending::change(table, &who, &mut roll, &option.key)?;
    keep_open(table, &who, roll, table.veil(), table.version)
}

/// Brings the options and the audience of a character's open rolls up to date.
pub(crate) fn refresh_open(table: &mut Table, who: &Who) -> Result<()> {
    for open in table.records.all::<OpenRoll>(&record_id(&who.id, ""))? {
        keep_open(
            table,
            who,
            open.roll.clone().unwrap_or_default(),
            open.veil.clone().unwrap_or_default(),
            open.version,
        )?;
    }
    Ok(())
}

/// Makes a roll count for nothing, whether it is open or a step is yet to read it.
pub(crate) fn cancel(table: &mut Table, who: &Who, roll: &str) {
    table.records.remove(&record_id(&who.id, roll));
    table.action.cancelled.push(roll.to_owned());
}

pub(crate) fn close_open(table: &mut Table, who: &Who) {
    for id in table.records.ids(&record_id(&who.id, "")) {
        table.records.remove(&id);
    }
}
