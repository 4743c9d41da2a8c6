//! What a failed fright check does: the roll on the table, the GM's review of its row, and what the row leaves.

use dreadtable_proto::steps::{FrightResult, fright_task::Task, step};

use super::{nerve, will};
use crate::{common::prelude::*, dice};

declare!(PROMPTS: PromptDef {
    REVIEW = PromptDef::new("fright", Asked::OfTheGm, &[]);
    NAME_A_TRAIT = PromptDef::new("trait", Asked::OfTheGm, &[]);
});

const ROLL_AGAIN: &str = "roll-again";
/// The option that chooses a row is this and the row's lowest total.
const ROW: &str = "row:";

pub(crate) fn roll_total(ctx: &mut Context, who: Option<&Who>, margin: i32) -> Result<i32> {
    let mut roll = ctx.new_roll(who, ctx.narrator().phrase("fright-table"), Scoring::Total);
    roll.dice = ctx.roller(who, &roll.label).d6(3)?;
    roll.modifiers = vec![will::modifier(ctx, "margin", margin)];
    let total = dice::sum(&roll.dice) + margin;
    roll.total = total.into();

    let report = Report::dice("fright-table-rolled", who).number("total", total).number("margin", margin);
    ctx.tell_roll(report.fill("dice", ctx.narrator().dice(&roll.dice)), &roll).map(|()| total)
}

/// A row's text and what it does. The GM judges a row by that, and its text need not say.
fn describe(narrator: Narrator, ResultRow { text, effect, .. }: &ResultRow) -> String {
    let Some(effect) = effect else { return text.clone() };
    let points = if effect.trait_points > 0 { effect.trait_points.to_string() } else { String::new() };
    let amounts = [("wounds", &effect.wounds), ("fatigue", &effect.fatigue), ("trait-points", &points)];
    let amounts = amounts.into_iter().filter(|(_, amount)| !amount.is_empty());
    let amounts = amounts.map(|(key, amount)| format!("{} {amount}", narrator.label("amount", key)));

    let parts: Vec<_> = effect.conditions.keys().map(|key| narrator.label("condition", key)).chain(amounts).collect();
    if parts.is_empty() { text.clone() } else { format!("{text} ({})", parts.join(", ")) }
}

/// A row as an option, explained by the conditions that it gives.
fn row_choice(narrator: Narrator, row: &ResultRow) -> Choice {
    let conditions = row.effect.iter().flat_map(|effect| effect.conditions.keys());
    let about = Vec::from_iter(conditions.filter_map(|key| narrator.try_label("about-condition", key))).join(" ");
    Choice { about, ..labelled(format_args!("{ROW}{}", row.from), describe(narrator, row)) }
}

fn task_of(step: &Step) -> Option<&Task> {
    if let Some(step::Task::Fright(inner)) = &step.task { inner.task.as_ref() } else { None }
}

pub(crate) fn question(ctx: &Context, who: &Who, step: &Step) -> Result<Option<Question>> {
    Ok(match task_of(step) {
        Some(Task::Result(result)) if !result.unreviewed => ask_for_review(ctx, who, result),
        Some(Task::Acquire(points)) => {
            let mut options = choices(ctx, &["unnamed"]);
            options.push(Choice { takes_text: true, ..prompts::choice(ctx.narrator(), "name") });
            ask(ctx, who, NAME_A_TRAIT, Args::default().number("points", *points), options)
        }
        _ => None,
    })
}

/// Nothing is asked if the table's pack has been removed since the roll.
fn ask_for_review(ctx: &Context, who: &Who, result: &FrightResult) -> Option<Question> {
    let narrator = ctx.narrator();
    let table = packs::table_or_kept(ctx, &result.table).ok()?;
    let text = tables::row_for(&table, result.total).map(|row| describe(narrator, row)).unwrap_or_default();

    let mut options = choices(ctx, &["accept", ROLL_AGAIN]);
    options.extend(table.rows.iter().map(|row| row_choice(narrator, row)));
    ask(ctx, who, REVIEW, Args::default().number("total", result.total).text("text", text), options)
}

pub(crate) fn perform(ctx: &mut Context, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
    let Reply { option, text } = reply.unwrap_or(Reply { option: String::new(), text: String::new() });
    match task_of(&step) {
        _ if ctx.is_dead(who)? => Ok(()),
        Some(Task::Check(fright)) => will::check(ctx, who, fright),
        Some(Task::Result(result)) if option == ROLL_AGAIN => roll_for_row(ctx, who, result.clone()),
        Some(Task::Result(result)) => apply_row(ctx, who, result, &option),
        Some(Task::Acquire(points)) => nerve::acquire(ctx, who, &text, *points),
        None => Ok(()),
    }
}

/// Rolls the result's total, and adds the step that has its row reviewed and applied.
pub(crate) fn roll_for_row(ctx: &mut Context, who: &Who, result: FrightResult) -> Result<()> {
    let total = roll_total(ctx, Some(who), result.margin)?;
    ctx.then(will::step(who, Task::Result(FrightResult { total, ..result })));
    Ok(())
}

/// The row that was rolled, unless the GM has chosen another.
fn apply_row(ctx: &mut Context, who: &Who, result: &FrightResult, option: &str) -> Result<()> {
    let Ok(table) = packs::table_or_kept(ctx, &result.table) else {
        return ctx.tell(Report::only("fright-table-gone", Some(who), Audience::gm()).word("table", &result.table));
    };

    let chosen = option.strip_prefix(ROW).and_then(|from| from.parse().ok());
    if chosen.is_some() {
        ctx.tell(Report::dice("fright-replaced", Some(who)))?;
    }
    tables::read_row(ctx, Some(who), &table, chosen.unwrap_or(result.total), Moment::Fright)
}
