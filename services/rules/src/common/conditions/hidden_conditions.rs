//! The conditions that only the GM knows of. They have a record of their own, so that no other seat is sent a trace.

use crate::common::prelude::*;

pub(crate) fn get(ctx: &Context, who: &Who, key: &str) -> Result<Option<Condition>> {
    Ok(ctx
        .part_if_any::<HiddenConditions>(who)?
        .and_then(|all| all.conditions.iter().find(|it| it.key == key).cloned()))
}

pub(super) fn set(ctx: &mut Context, who: &Who, key: ConditionKey, level: i32, ends_at: Option<u32>) -> Result<()> {
    let new = Condition { level, ends_at, ..super::new(ctx, key)? };
    ctx.change(who, |all: &mut HiddenConditions| {
        all.conditions.retain(|it| it.key != key);
        all.conditions.extend((level > 0).then_some(new));
    })?;
    rules::refresh(ctx, who)?;
    ctx.tell(super::report(ctx, key, level, ends_at, |kind| Report::only(kind, Some(who), Audience::gm()))?)
}

fn edit_all(ctx: &mut Context, who: &Who, edit: impl FnOnce(&mut Vec<Condition>)) -> Result<()> {
    if ctx.part_if_any::<HiddenConditions>(who)?.is_none_or(|all| all.conditions.is_empty()) {
        return Ok(());
    }
    ctx.change(who, |all: &mut HiddenConditions| edit(&mut all.conditions))
}

pub(super) fn clear(ctx: &mut Context, who: &Who) -> Result<()> {
    edit_all(ctx, who, Vec::clear)
}

pub(super) fn hurry(ctx: &mut Context, who: &Who, seconds: u32) -> Result<()> {
    edit_all(ctx, who, |all| {
        all.iter_mut().filter_map(|it| it.ends_at.as_mut()).for_each(|end| *end = end.saturating_sub(seconds))
    })
}
