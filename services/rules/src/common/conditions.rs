//! Conditions, in the one form that all games share.

use crate::common::prelude::*;
use crate::engine::definitions::Incapacity;

const MAX_LEVEL: i32 = 99;

pub(crate) fn settable(ctx: &Context) -> Vec<&'static str> {
    ctx.game().condition_keys(|it| (it.is_in_play)(&ctx.settings))
}

pub(crate) fn set(ctx: &mut Context, set: &SetCondition) -> Result<()> {
    let who = lookup::find(ctx, &set.character)?;
    let keys = settable(ctx);
    let given = input::required("condition", &set.condition)?;
    let by_label = || keys.iter().copied().find(|key| text::same_key(&ctx.narrator().label("condition", key), given));
    let Some(key) = input::key(given, keys.iter().copied()).or_else(by_label) else {
        let refusal = refusal!(InvalidArgument, "UNKNOWN_CONDITION", name = given);
        return Err(refusal.suggest(given, keys));
    };

    let level = input::within("level", set.level.unwrap_or(1), 0..=MAX_LEVEL)?;
    input::not_both((Phrase("level-of-zero"), level == 0), ("lasts", set.lasts.is_some()))?;
    if level == 0 && !has(ctx, &who, key)? {
        refuse!(FailedPrecondition, "NO_SUCH_CONDITION.not", name = who.name, key = key);
    }
    if key != DEAD.0 {
        require_alive(ctx, &who)?;
    }

    let ends_at = set.lasts.map(|span| clock::after(ctx, clock::seconds(&span)?)).transpose()?;
    (ctx.game().sheets.set_condition)(ctx, &who, key, level, ends_at)
}

pub(crate) fn get(ctx: &Context, who: &Who, key: impl AsRef<str>) -> Result<Option<Condition>> {
    let key = key.as_ref();
    Ok(ctx.part::<Conditions>(who)?.conditions.iter().find(|condition| condition.key == key).cloned())
}

/// 0 if the character does not have the condition.
pub(crate) fn level(ctx: &Context, who: &Who, key: impl AsRef<str>) -> Result<i32> {
    let key = key.as_ref();
    let conditions = ctx.part::<Conditions>(who)?;
    Ok(conditions.conditions.iter().find(|condition| condition.key == key).map_or(0, |condition| condition.level))
}

pub(crate) fn has(ctx: &Context, who: &Who, key: impl AsRef<str>) -> Result<bool> {
    let key = key.as_ref();
    Ok(level(ctx, who, key)? > 0)
}

pub(crate) fn has_any(ctx: &Context, who: &Who, keys: &[impl AsRef<str>]) -> Result<bool> {
    Ok(ctx
        .part::<Conditions>(who)?
        .conditions
        .iter()
        .any(|it| it.level > 0 && keys.iter().any(|key| key.as_ref() == it.key)))
}

pub(crate) fn require_alive(ctx: &Context, who: &Who) -> Result<()> {
    if ctx.is_dead(who)? {
        refuse!(FailedPrecondition, "DEAD", name = who.name);
    }
    Ok(())
}

/// Whether the character is in no state to act, or to notice anything.
pub(crate) fn is_helpless(ctx: &Context, who: &Who) -> Result<bool> {
    is_at_least(ctx, who, Incapacity::Helpless)
}

pub(crate) fn can_act(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(!is_at_least(ctx, who, Incapacity::Stunned)?)
}

fn is_at_least(ctx: &Context, who: &Who, incapacity: Incapacity) -> Result<bool> {
    let conditions = &ctx.part::<Conditions>(who)?.conditions;
    let is_that_bad = |it: &Condition| it.level > 0 && ctx.game().incapacity(&it.key) >= incapacity;
    Ok(who.conveyance() == Conveyance::Vehicle || conditions.iter().any(is_that_bad))
}

/// For a character who cannot act.
pub(crate) fn why_unable(ctx: &Context, who: &Who) -> Result<Refusal> {
    let name = &who.name;
    let conditions = &ctx.part::<Conditions>(who)?.conditions;
    Ok(match conditions.iter().find(|it| ctx.game().incapacity(&it.key) != Incapacity::None) {
        Some(it) => refusal!(FailedPrecondition, "HELPLESS.cannot-act", name = name, condition = it.label),
        None => refusal!(FailedPrecondition, "HELPLESS.cannot-act-name", name = name),
    })
}

/// Refuses to confront a character who notices nothing. The stunned do notice.
pub(crate) fn require_aware(ctx: &mut Context, who: &Who) -> Result<()> {
    if is_helpless(ctx, who)? { require_able(ctx, who) } else { Ok(()) }
}

/// Refuses an action of a character who cannot act.
pub(crate) fn require_able(ctx: &mut Context, who: &Who) -> Result<()> {
    require_alive(ctx, who)?;
    if !can_act(ctx, who)? {
        ctx.refuse_unless_forced(who, why_unable(ctx, who)?)?;
    }
    Ok(())
}

/// Writes a condition without an event. A level of 0 or less removes it.
pub(crate) fn write(
    ctx: &mut Context,
    who: &Who,
    key: impl AsRef<str>,
    level: i32,
    ends_at: Option<u32>,
) -> Result<()> {
    let key = key.as_ref();
    let label = ctx.narrator().label("condition", key);
    let old = get(ctx, who, key)?.unwrap_or_default();
    let new = Condition { key: key.to_owned(), label, level: level.min(MAX_LEVEL), ends_at, ..old };
    ctx.change(who, |record: &mut Conditions| {
        match record.conditions.iter_mut().find(|old| old.key == key) {
            Some(old) => *old = new,
            None => record.conditions.push(new),
        }
        record.conditions.retain(|condition| condition.level > 0);
    })?;
    if level > 0 && ctx.game().incapacity(key) == Incapacity::Helpless {
        ctx.note_fate(who, Fate::Down);
    }
    Ok(())
}

pub(crate) fn edit(
    ctx: &mut Context,
    who: &Who,
    key: impl AsRef<str>,
    edit: impl FnOnce(&mut Condition),
) -> Result<()> {
    let key = key.as_ref();
    ctx.change(who, |record: &mut Conditions| _ = record.conditions.iter_mut().find(|it| it.key == key).map(edit))
}

/// Writes a condition, and tells the table.
pub(crate) fn afflict(
    ctx: &mut Context,
    who: &Who,
    key: impl AsRef<str>,
    level: i32,
    ends_at: Option<u32>,
) -> Result<()> {
    let key = key.as_ref();
    let level = level.clamp(0, MAX_LEVEL);
    if level == 0 && !has(ctx, who, key)? {
        return Ok(());
    }
    write(ctx, who, key, level, ends_at)?;
    let narrator = ctx.narrator();
    let report = match ends_at {
        _ if level == 0 => Report::about("condition-ended", who),
        Some(end) => {
            Report::about("condition-timed", who).fill("time", narrator.duration(end.saturating_sub(clock::now(ctx)?)))
        }
        None => Report::about("condition-set", who),
    };
    ctx.tell(report.word("condition", key).number("level", level).fill("label", narrator.label("condition", key)))
}

/// Raises or lowers a condition, which keeps its end.
pub(crate) fn adjust(ctx: &mut Context, who: &Who, key: impl AsRef<str>, by: i32) -> Result<()> {
    let key = key.as_ref();
    let old = get(ctx, who, key)?.unwrap_or_default();
    afflict(ctx, who, key, old.level + by, old.ends_at)
}

/// Adds to a condition of someone who lives. Of two ends the later counts, and none is the latest.
pub(crate) fn worsen(ctx: &mut Context, who: &Who, key: impl AsRef<str>, by: i32, ends_at: Option<u32>) -> Result<()> {
    let key = key.as_ref();
    if ctx.is_dead(who)? {
        return Ok(());
    }
    let old = get(ctx, who, key)?;
    let ends_at = old.as_ref().map_or(ends_at, |old| old.ends_at.zip(ends_at).map(|(old, new)| old.max(new)));
    (ctx.game().sheets.set_condition)(ctx, who, key, old.map_or(0, |old| old.level) + by, ends_at)
}

pub(crate) fn end(ctx: &mut Context, who: &Who, key: impl AsRef<str>) -> Result<()> {
    let key = key.as_ref();
    afflict(ctx, who, key, 0, None)
}

/// Death ends every other condition, and the character's part in the fight.
pub(crate) fn kill(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.change(who, |record: &mut Conditions| record.conditions.clear())?;
    write(ctx, who, DEAD, 1, None)?;
    ctx.note_fate(who, Fate::Dead);
    ctx.tell(Report::about("died", who))?;
    rolls::close_open(ctx, who);
    fight::withdraw(ctx, who)
}
