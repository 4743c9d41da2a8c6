//! Conditions that a character can have several of, each with its own end, as they can critical injuries.

use super::{afflict, cure, new, report};
use crate::common::prelude::*;

const MAX_AT_ONCE: usize = 200;

/// Adds one more of a condition that a character can have several of, and tells the table. Returns its number.
pub(crate) fn add_another(ctx: &mut Context, who: &Who, key: ConditionKey, ends_at: Option<u32>) -> Result<i32> {
    let last = ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| it.key == key).map(|it| it.number).max();
    let Some(last) = last else { return afflict(ctx, who, key, 1, ends_at).map(|()| 0) };
    if ctx.part::<Conditions>(who)?.conditions.len() >= MAX_AT_ONCE {
        return Ok(last);
    }

    let another = Condition { level: 1, ends_at, number: last + 1, ..new(ctx, key)? };
    ctx.change(who, |record: &mut Conditions| record.conditions.push(another))?;
    rules::refresh(ctx, who)?;
    ctx.tell(report(ctx, key, 1, ends_at, |kind| Report::about(kind, who))?).map(|()| last + 1)
}

pub(crate) fn get_one(ctx: &Context, who: &Who, key: ConditionKey, number: i32) -> Result<Option<Condition>> {
    Ok(ctx.part::<Conditions>(who)?.conditions.iter().find(|it| it.key == key && it.number == number).cloned())
}

pub(crate) fn edit_one(ctx: &mut Context, who: &Who, one: &Condition, edit: impl FnOnce(&mut Condition)) -> Result<()> {
    let is_it = |it: &&mut Condition| it.key == one.key && it.number == one.number;
    ctx.change(who, |record: &mut Conditions| _ = record.conditions.iter_mut().find(is_it).map(edit))
}

/// Ends one condition, and leaves any others of its key.
pub(crate) fn end_one(ctx: &mut Context, who: &Who, one: &Condition) -> Result<()> {
    let key = ConditionKey(&one.key);
    if ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| it.key == key).count() < 2 {
        return cure(ctx, who, key);
    }
    ctx.change(who, |record: &mut Conditions| record.conditions.retain(|it| it.key != key || it.number != one.number))?;
    rules::refresh(ctx, who)?;
    ctx.tell(report(ctx, key, 0, None, |kind| Report::about(kind, who))?)
}
