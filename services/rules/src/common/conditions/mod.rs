//! Conditions, in the one form that all games share.

pub(crate) mod danger;
mod hidden_conditions;
mod instances;
pub(super) mod time;

pub(crate) use hidden_conditions::get as hidden;
pub(crate) use instances::{add_another, edit_one, end_one, get_one};

use crate::common::{influences, prelude::*};
use crate::engine::definitions::{Danger, Incapacity};

const MAX_LEVEL: i32 = 99;

/// The game's own, those of its starter pack, and for the GM those of the table's packs.
pub(crate) fn settable(ctx: &Context) -> Result<Vec<Choice>> {
    let definitions = packs::Definitions::of(ctx)?;
    let own = ctx.game().condition_keys(|it| (it.is_in_play)(&ctx.settings));
    let added = definitions.added_keys(ctx.game()).filter(|_| ctx.caller.is_gm());
    own.into_iter().chain(added).map(|key| Ok(labelled(key, label(ctx, ConditionKey(key))?))).collect()
}

pub(crate) fn label(ctx: &Context, key: ConditionKey) -> Result<String> {
    if ctx.narrator().is_mute() {
        return Ok(String::new());
    }
    let definitions = packs::Definitions::of(ctx)?;
    let name = definitions.condition(key.0).map(|it| it.name.clone()).filter(|name| !name.is_empty());
    Ok(name.unwrap_or_else(|| ctx.narrator().label("condition", key)))
}

pub(crate) fn set(ctx: &mut Context, set: &SetCondition) -> Result<()> {
    let who = lookup::find(ctx, &set.character)?;
    let given = input::required("condition", &set.condition)?;
    let known = settable(ctx)?;
    let definitions = packs::Definitions::of(ctx)?;
    let by_key = known.iter().find(|it| text::same_key(&it.key, given));
    let found = by_key.or_else(|| known.iter().find(|it| text::same_key(&it.label, given))).map(|it| it.key.as_str());
    // One whose pack has been removed is no longer listed, but someone may still have it.
    let Some(key) = found.or_else(|| definitions.key_of(given)).map(ConditionKey) else {
        return Err(
            refusal!(InvalidArgument, "UNKNOWN_CONDITION", name = given).suggest(given, known.iter().map(|it| &it.key))
        );
    };

    let label = known.iter().find(|it| it.key == key.0).map_or("", |it| &it.label);
    let missing =
        || refusal!(FailedPrecondition, "NO_SUCH_CONDITION.not", name = who.name, key = Words::labelled(key, label));

    let level = input::within("level", set.level.unwrap_or(1), 0..=MAX_LEVEL)?;
    input::not_both((Phrase("level-of-zero"), level == 0), ("lasts", set.lasts.is_some()))?;
    if level == 0 && open_or_hidden(ctx, &who, key)?.is_none() {
        return Err(missing());
    }
    if key != DEAD {
        require_alive(ctx, &who)?;
    }

    if let Some(number) = set.number {
        input::within("level", level, 0..=0)?;
        return end_one(ctx, &who, &get_one(ctx, &who, key, number)?.ok_or_else(missing)?);
    }

    let ends_at = set.lasts.map(|span| clock::after(ctx, clock::seconds(&span)?)).transpose()?;
    let ends_at = if level > 0 { ends_at.map_or_else(|| usual_end(ctx, key), |end| Ok(Some(end)))? } else { None };
    influences::forget_timed_levels(ctx, &who, key)?;
    set_level(ctx, &who, key, level, ends_at)
}

/// When a condition that begins now ends, if its entry says how long it lasts.
fn usual_end(ctx: &Context, key: ConditionKey) -> Result<Option<u32>> {
    let lasts = packs::Definitions::of(ctx)?.condition(key.0).and_then(|it| it.lasts);
    lasts.map(|span| clock::after(ctx, clock::seconds(&span)?)).transpose()
}

/// Gives a condition a level and an end, with all that follows from it in the game.
pub(crate) fn set_level(
    ctx: &mut Context,
    who: &Who,
    key: ConditionKey,
    level: i32,
    ends_at: Option<u32>,
) -> Result<()> {
    let definitions = packs::Definitions::of(ctx)?;
    let entry = definitions.condition(key.0);
    if ctx.game().condition(key.0).is_some() || entry.is_some_and(|it| it.injury.is_some()) {
        (ctx.game().sheets.set_condition)(ctx, who, key, level, ends_at)
    } else if hidden(ctx, who, key.0)?.is_some() || (entry.is_some_and(|it| it.hidden) && !has(ctx, who, key)?) {
        hidden_conditions::set(ctx, who, key, level.clamp(0, MAX_LEVEL), ends_at)
    } else {
        afflict(ctx, who, key, level, ends_at)
    }
}

fn open_or_hidden(ctx: &Context, who: &Who, key: ConditionKey) -> Result<Option<Condition>> {
    get(ctx, who, key)?.map_or_else(|| hidden(ctx, who, key.0), |open| Ok(Some(open)))
}

/// Ends a condition if the character has it.
pub(crate) fn cure(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    if open_or_hidden(ctx, who, key)?.is_some() { set_level(ctx, who, key, 0, None) } else { Ok(()) }
}

/// A condition as it is when it begins.
fn new(ctx: &Context, key: ConditionKey) -> Result<Condition> {
    let helpless = packs::Definitions::of(ctx)?.condition(key.0).is_some_and(|it| it.helpless);
    if ctx.narrator().is_mute() {
        return Ok(Condition { key: key.to_string(), helpless, ..Condition::default() });
    }

    let about = rules::words::of_condition(ctx, key)?;
    let danger = danger::of(ctx, key.0)?;
    Ok(Condition {
        key: key.to_string(),
        label: label(ctx, key)?,
        helpless,
        about,
        dangerous: danger > Danger::None,
        lethal: danger == Danger::DeathSaves,
        ..Condition::default()
    })
}

pub(crate) fn get(ctx: &Context, who: &Who, key: ConditionKey) -> Result<Option<Condition>> {
    Ok(ctx.part::<Conditions>(who)?.conditions.iter().find(|condition| condition.key == key).cloned())
}

/// 0 if the character does not have the condition.
pub(crate) fn level(ctx: &Context, who: &Who, key: ConditionKey) -> Result<i32> {
    let conditions = ctx.part::<Conditions>(who)?;
    Ok(conditions.conditions.iter().find(|condition| condition.key == key).map_or(0, |condition| condition.level))
}

pub(crate) fn has(ctx: &Context, who: &Who, key: ConditionKey) -> Result<bool> {
    Ok(level(ctx, who, key)? > 0)
}

pub(crate) fn has_any(ctx: &Context, who: &Who, keys: &[ConditionKey]) -> Result<bool> {
    Ok(ctx.part::<Conditions>(who)?.conditions.iter().any(|it| it.level > 0 && keys.iter().any(|key| it.key == *key)))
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
    let is_that_bad = |it: &Condition| it.level > 0 && (it.helpless || ctx.game().incapacity(&it.key) >= incapacity);
    Ok(who.conveyance() == Conveyance::Vehicle || conditions.iter().any(is_that_bad))
}

/// For a character who cannot act.
pub(crate) fn why_unable(ctx: &Context, who: &Who) -> Result<Refusal> {
    let name = &who.name;
    let conditions = &ctx.part::<Conditions>(who)?.conditions;
    Ok(match conditions.iter().find(|it| it.helpless || ctx.game().incapacity(&it.key) != Incapacity::None) {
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
pub(crate) fn write(ctx: &mut Context, who: &Who, key: ConditionKey, level: i32, ends_at: Option<u32>) -> Result<()> {
    let old = get(ctx, who, key)?;
    if old.is_none() && level <= 0 {
        return Ok(());
    }
    let new = Condition { level: level.min(MAX_LEVEL), ends_at, ..old.map_or_else(|| new(ctx, key), Ok)? };
    if level > 0 && (new.helpless || ctx.game().incapacity(key.0) == Incapacity::Helpless) {
        ctx.note_fate(who, Fate::Down);
    }

    ctx.change(who, |record: &mut Conditions| match record.conditions.iter_mut().find(|old| old.key == key) {
        _ if level <= 0 => record.conditions.retain(|condition| condition.key != key),
        Some(old) => *old = new,
        None => record.conditions.push(new),
    })?;
    rules::refresh(ctx, who)
}

pub(crate) fn edit(ctx: &mut Context, who: &Who, key: ConditionKey, edit: impl FnOnce(&mut Condition)) -> Result<()> {
    ctx.change(who, |record: &mut Conditions| _ = record.conditions.iter_mut().find(|it| it.key == key).map(edit))
}

/// Writes a condition, and tells the table.
pub(crate) fn afflict(ctx: &mut Context, who: &Who, key: ConditionKey, level: i32, ends_at: Option<u32>) -> Result<()> {
    afflict_as(ctx, who, key, level, ends_at, Moment::Unspecified)
}

/// The same, for a condition whose event may be a grave moment.
pub(crate) fn afflict_as(
    ctx: &mut Context,
    who: &Who,
    key: ConditionKey,
    level: i32,
    ends_at: Option<u32>,
    moment: Moment,
) -> Result<()> {
    let level = level.clamp(0, MAX_LEVEL);
    if level == 0 && !has(ctx, who, key)? {
        return Ok(());
    }
    write(ctx, who, key, level, ends_at)?;
    if ctx.narrator().is_mute() {
        Ok(())
    } else {
        ctx.tell(report(ctx, key, level, ends_at, |kind| Report::about(kind, who))?.moment(moment))
    }
}

fn report(
    ctx: &Context,
    key: ConditionKey,
    level: i32,
    ends_at: Option<u32>,
    of_kind: impl Fn(&str) -> Report,
) -> Result<Report> {
    let report = match ends_at {
        _ if level == 0 => of_kind("condition-ended"),
        Some(end) => {
            of_kind("condition-timed").fill("time", ctx.narrator().duration(end.saturating_sub(clock::now(ctx)?)))
        }
        None => of_kind("condition-set"),
    };
    Ok(report.word("condition", key).number("level", level).fill("label", label(ctx, key)?))
}

/// Raises or lowers a condition, which keeps its end.
pub(crate) fn adjust(ctx: &mut Context, who: &Who, key: ConditionKey, by: i32) -> Result<()> {
    let old = get(ctx, who, key)?.unwrap_or_default();
    afflict(ctx, who, key, old.level + by, old.ends_at)
}

/// Adds to a condition of someone who lives. It lasts until the later of two ends, and none is the latest.
pub(crate) fn worsen(ctx: &mut Context, who: &Who, key: ConditionKey, by: i32, ends_at: Option<u32>) -> Result<()> {
    if ctx.is_dead(who)? || rules::passive::wards_off(ctx, who, key)? {
        return Ok(());
    }
    let ends_at = ends_at.map_or_else(|| usual_end(ctx, key), |end| Ok(Some(end)))?;
    let Some(old) = open_or_hidden(ctx, who, key)? else { return set_level(ctx, who, key, by, ends_at) };
    let later = old.ends_at.zip(ends_at).map(|(old, new)| old.max(new));
    set_level(ctx, who, key, old.level + by, later)?;

    // The levels with the earlier end go at that time.
    let gained = level(ctx, who, key)? - old.level;
    match (old.ends_at, ends_at) {
        _ if gained <= 0 || old.ends_at == ends_at => Ok(()),
        (Some(end), _) if ends_at == later => {
            let ending_sooner =
                ctx.part::<Sheet>(who)?.influences.iter().filter_map(|it| it.conditions.get(key.0)).sum::<i32>();
            influences::end_levels_at(ctx, who, key, old.level - ending_sooner, end)
        }
        (_, Some(end)) => influences::end_levels_at(ctx, who, key, gained, end),
        _ => Ok(()),
    }
}

pub(crate) fn end(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    afflict(ctx, who, key, 0, None)
}

/// Death ends every other condition, and the character's part in the fight.
pub(crate) fn kill(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.change(who, |record: &mut Conditions| record.conditions.clear())?;
    hidden_conditions::clear(ctx, who)?;
    write(ctx, who, DEAD, 1, None)?;
    ctx.note_fate(who, Fate::Dead);
    ctx.tell(Report::about("died", who).moment(Moment::Death))?;
    rolls::close_open(ctx, who);
    fight::withdraw(ctx, who)
}
