//! What a failed fright check does: the table's row, its conditions, recovery rolls, and the traits that it leaves.

use dreadtable_proto::{
    Result,
    v1::{fright_task::Task, *},
};

use super::{roll, step};
use crate::{
    clock,
    conditions::DEAD,
    content, dice,
    narration::Args,
    prompts::{self, Asked, Question, Reply},
    table::{News, Table, Who},
};

/// The first two leave a character in no state to act.
pub(crate) const CONDITIONS: [&str; 5] =
    ["fright-stunned", "fright-fainted", "fright-sick", "fright-panicked", "fright-entranced"];
const MAX_ACQUIRED: usize = 100;

pub(crate) fn is_out(table: &Table, who: &Who) -> Result<bool> {
    Ok(table.has(who, CONDITIONS[0])? || table.has(who, CONDITIONS[1])?)
}

pub(super) fn roll_total(table: &mut Table, who: Option<&Who>, margin: i32) -> Result<i32> {
    let mut roll = table.new_roll(who, table.narrator().phrase("fright-table"));
    roll.dice = table.hand(who, &roll.label).plain(3, false)?;
    let total = dice::sum(&roll.dice) + margin;
    (roll.total, roll.modifiers) = (total.into(), vec![super::modifier(table, "margin", margin)]);
    let news = News::dice("fright-table-rolled", who).number("total", total).number("margin", margin);
    table.tell_roll(news.fill("dice", table.narrator().dice(&roll.dice)), &roll).map(|()| total)
}

/// The table that was chosen, or the usual one if its pack has been removed since.
fn rows(table: &Table, result: &FrightResult) -> Result<ResultTable> {
    content::result_table(table, &result.table).or_else(|_| content::result_table(table, super::DEFAULT_TABLE))
}

pub(crate) fn question(table: &Table, who: &Who, task: &FrightTask) -> Result<Option<Question>> {
    let (narrator, args) = (table.narrator(), Args::default().text("who", &who.name));
    let (kind, args, options) = match &task.task {
        _ if table.has(who, DEAD)? => return Ok(None),
        Some(Task::Result(result)) if !result.unreviewed => {
            let results = rows(table, result)?;
            let text = content::row_for(&results, result.total).map(|row| row.text.clone()).unwrap_or_default();
            let others = results.rows.iter().map(|row| Choice {
                key: format!("row:{}", row.from),
                label: row.text.clone(),
                takes_text: false,
            });
            let options = ["accept", "roll-again"].map(|key| prompts::choice(narrator, key)).into_iter().chain(others);
            ("fright", args.number("total", result.total).text("text", text), options.collect())
        }
        Some(Task::Acquire(points)) => {
            let options = vec![
                prompts::choice(narrator, "unnamed"),
                Choice { takes_text: true, ..prompts::choice(narrator, "name") },
            ];
            ("trait", args.number("points", *points), options)
        }
        _ => return Ok(None),
    };
    let (text, default) = (narrator.say(&format!("ask-{kind}"), &args), options[0].key.clone());
    Ok(Some(Question { kind, text, options, default, asked: Asked::OfTheGm }))
}

pub(crate) fn perform(table: &mut Table, who: &Who, task: &FrightTask, reply: Option<Reply>) -> Result<()> {
    let Reply { option, text } = reply.unwrap_or(Reply { option: String::new(), text: String::new() });
    match &task.task {
        _ if table.has(who, DEAD)? => Ok(()),
        Some(Task::Check(fright)) => super::check(table, who, fright),
        Some(Task::Result(result)) if option == "roll-again" => {
            let total = roll_total(table, Some(who), result.margin)?;
            table.then(step(who, Task::Result(FrightResult { total, ..result.clone() })));
            Ok(())
        }
        Some(Task::Result(result)) => {
            let chosen = option.strip_prefix("row:").and_then(|from| from.parse().ok());
            if chosen.is_some() {
                table.tell(News::dice("fright-replaced", Some(who)))?;
            }
            content::read_row(table, Some(who), &rows(table, result)?, chosen.unwrap_or(result.total))
        }
        Some(Task::Acquire(points)) => {
            let name = if text.is_empty() { table.narrator().phrase("unnamed-trait") } else { text };
            table.change(who, |nerve: &mut Nerve| {
                nerve.traits.iter_mut().for_each(|traits| traits.points = (traits.points - points).max(-9999));
                nerve.acquired.push(AcquiredTrait { name: name.clone(), points: *points });
                nerve.acquired.truncate(MAX_ACQUIRED);
            })?;
            table.tell(News::sheet("trait-acquired", who).word("name", &name).number("points", *points))
        }
        None => Ok(()),
    }
}

/// The parts of an effect that are a fright's own. Its conditions have been given.
pub(crate) fn afflict(table: &mut Table, who: &Who, effect: &Effect, fatigue: i32) -> Result<()> {
    if table.part::<Nerve>(who)?.traits.is_none() || table.has(who, DEAD)? {
        return Ok(());
    }
    if fatigue > 0 {
        table.change(who, |nerve: &mut Nerve| {
            nerve.traits.iter_mut().for_each(|it| it.fatigue_lost = (it.fatigue_lost + fatigue).min(999))
        })?;
        table.tell(News::effect("fatigued", who).number("fatigue", fatigue))?;
    }
    let period = effect.recovery_seconds.unsigned_abs();
    let due_at = Some(clock::after(table, period)?);
    for key in effect.conditions.keys().filter(|key| period > 0 && CONDITIONS.contains(&key.as_str())) {
        table.edit_condition(who, key, |it| {
            (it.due_at, it.period, it.recovery_modifier) = (due_at, period, effect.recovery_modifier)
        })?;
    }
    if effect.trait_points > 0 {
        table.then(step(who, Task::Acquire(effect.trait_points)));
    }
    Ok(())
}

/// Rolls Will against each of a fright's conditions that is due.
pub(crate) fn recover(table: &mut Table, who: &Who, is_due: impl Fn(&Condition) -> bool) -> Result<()> {
    let conditions = table.part::<Conditions>(who)?;
    for condition in conditions
        .conditions
        .iter()
        .filter(|it| CONDITIONS.contains(&it.key.as_str()) && it.due_at.is_some() && is_due(it))
    {
        let reasons = [("will", super::traits(table, who)?.will), ("modifier", condition.recovery_modifier)];
        if roll(table, Some(who), "recovery-roll", &condition.label, &reasons)?.success {
            table.end(who, &condition.key)?;
        } else {
            let due_at = Some(clock::after(table, condition.period.max(1))?);
            table.edit_condition(who, &condition.key, |it| it.due_at = due_at)?;
        }
    }
    Ok(())
}
