//! Formulas, checks and group rolls, and changing a roll after it has been seen.

use dreadtable_proto::{
    Refusal, Result, refusal, refuse,
    steps::{Action, Step, step::Task},
    text,
    v1::{Audience, Odds, OpenRoll, Roll, RollCheck, RollFormula, Sheet, SpendOnRoll, Tracks, Veil},
};

use crate::{
    conditions::DEAD,
    dice::formula::{self, Expr, Formula},
    input,
    narration::Args,
    odds,
    prompts::{self, Asked, Question},
    sheet, steps,
    table::{News, Table, Who, behind, sheet_readers},
};

pub(crate) const SPEND: &str = "spend";
pub(crate) const KEEP: &str = "keep";
const ROLLED: &str = "formula-rolled";
const OPEN_ROLL: &str = "roll/";
/// How many of a character's last checks can still be changed.
const MAX_OPEN_ROLLS: usize = 3;
const MAX_REMARK: usize = 200;

pub(crate) fn formula(table: &mut Table, command: &RollFormula) -> Result<()> {
    let who = (!command.character.trim().is_empty()).then(|| table.find_own(&command.character)).transpose()?;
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
        Some((sheet, tracks)) => sheet::formula_value(sheet, tracks, name),
        None => refuse!(InvalidArgument, "MISSING_FIELD", "Name the character whose @{name} it is.", name = name),
    };
    let printed = expr.to_string();
    if table.is_rehearsal {
        let spread = formula::spread(&expr, &value, odds::Work::new(table.records.budget))?;
        let odds = Odds { label: printed, ..odds::of(&spread) };
        return odds::foresee(table, odds);
    }
    let (total, dice) = formula::roll(&expr, &mut table.hand(who, &printed), &value)?;
    let roll = Roll { remark, formula: printed.clone(), total, dice, ..table.new_roll(who, printed) };
    let narrator = table.narrator();
    let news = news.fill("dice", narrator.dice(&roll.dice)).fill("total", narrator.decimal(total));
    table.tell_roll(news, &roll)?;
    Ok(total)
}

impl Table<'_> {
    pub(crate) fn new_roll(&mut self, who: Option<&Who>, label: String) -> Roll {
        Roll {
            id: self.new_id(),
            character: who.map(|who| who.id.clone()).unwrap_or_default(),
            label,
            ..Roll::default()
        }
    }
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
        return table.game().check(table, None, &check).map(drop);
    }
    let who = table.find_own(&check.character)?;
    table.must_be_able(&who)?;
    table.game().check(table, Some(&who), &check)?.map_or(Ok(()), |roll| leave_open(table, &who, roll))
}

/// Keeps a roll that nothing waits for, so that its owner can still change it.
pub(crate) fn leave_open(table: &mut Table, who: &Who, roll: Roll) -> Result<()> {
    if table.action.cancelled.contains(&roll.id) {
        return Ok(());
    }
    // A player's roll stays open with nothing to spend, since the GM may yet award something.
    if !who.npc || !table.game().options(table, who, &roll)?.is_empty() {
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
    table.gm_may("call for a group roll")?;
    table.named_or(names, |who| Ok(!who.npc && table.can_act(who)?))
}

fn group_roll(table: &mut Table, names: &[String], check: &RollCheck) -> Result<()> {
    let group = group(table, names)?;
    veil_if_hidden(table, &group);
    let share = RollCheck { needed: 0, ..check.clone() };
    for who in &group {
        table.must_be_able(who)?;
        let Some(roll) = table.game().check(table, Some(who), &share)? else { continue };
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

/// A group's successes, with those of the members who have yet to decide.
pub(crate) fn gathered(action: &Action) -> i32 {
    let pending = action.steps.iter().filter(|step| matches!(step.task, Some(Task::Tally(()))));
    pending.filter_map(|step| step.roll.as_ref()).fold(action.tally, |sum, roll| sum.saturating_add(roll.successes))
}

pub(crate) fn close_group(table: &mut Table, needed: i32) -> Result<()> {
    let successes = table.action.tally;
    let kind = if successes >= needed { "group-succeeded" } else { "group-failed" };
    table.tell(News::dice(kind, None).number("successes", successes).number("needed", needed))
}

/// The question whether to change a roll that has consequences, if there is anything to change it with.
pub(crate) fn offer(table: &Table, who: &Who, roll: &Roll) -> Result<Option<Question>> {
    let mut options = table.game().options(table, who, roll)?;
    if options.is_empty() || table.has(who, DEAD)? {
        return Ok(None);
    }
    let narrator = table.narrator();
    options.push(prompts::choice(narrator, KEEP));
    let args = Args::default().text("who", &who.name).text("label", &roll.label).number("successes", roll.successes);
    Ok(Some(Question {
        kind: SPEND,
        text: narrator.say("ask-spend", &args),
        options,
        default: KEEP.to_owned(),
        asked: Asked::BehindTheVeil,
    }))
}

/// Takes an option on a roll, which gets a new id so that the same click cannot count twice.
pub(crate) fn change(table: &mut Table, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    roll.replaces = std::mem::replace(&mut roll.id, table.new_id());
    keep_dice(roll);
    table.game().spend(table, who, roll, option)
}

/// Before a roll is told again. Dice that are thrown after this are new ones.
pub(crate) fn keep_dice(roll: &mut Roll) {
    roll.dice.iter_mut().for_each(|die| die.kept = true);
}

fn record_id(character: &str, roll: &str) -> String {
    format!("{OPEN_ROLL}{character}/{roll}")
}

fn keep_open(table: &mut Table, who: &Who, roll: Roll, veil: Veil, version: u32) -> Result<()> {
    let (id, audience) = (record_id(&who.id, &roll.id), behind(&veil, sheet_readers(who)));
    let options = table.game().options(table, who, &roll)?;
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
    table.must_control(&who).map(|()| who)
}

/// A roll of the sender's that is open, or that a prompt asks about.
pub(crate) fn find_changeable(table: &Table, id: &str) -> Result<(Who, Roll)> {
    let roll = match (table.find_seen::<OpenRoll>(OPEN_ROLL, id)?, prompts::about_roll(table, id)?) {
        (Some((_, open)), _) => open.roll.clone(),
        (_, Some((veil, roll))) => roll.filter(|_| behind(&veil, Audience::everyone()).admits(&table.seat)),
        _ => None,
    };
    Ok((roller(table, id, roll.as_ref())?, roll.unwrap_or_default()))
}

pub(crate) fn spend(table: &mut Table, spend: &SpendOnRoll) -> Result<()> {
    let id = input::required("roll", &spend.roll)?;
    let (record, open) = table.find_seen::<OpenRoll>(OPEN_ROLL, id)?.ok_or_else(|| closed(id))?;
    let who = roller(table, id, open.roll.as_ref())?;
    let mut roll = open.roll.clone().unwrap_or_default();
    let options = table.game().options(table, &who, &roll)?;
    let option = prompts::offered(&options, input::required("option", &spend.option)?)
        .map_err(|refusal| table.game().why_not(&roll, &spend.option).unwrap_or(refusal))?;
    table.action.veil.clone_from(&open.veil);
    table.records.remove(&record);
    change(table, &who, &mut roll, &option.key)?;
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
