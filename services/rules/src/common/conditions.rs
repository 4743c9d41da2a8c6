//! Conditions, in the one form that all games share.

use dreadtable_proto::{
    Refusal, Result, refusal, refuse, text,
    v1::{Condition, Conditions, Conveyance, SetCondition},
};

use super::{clock, fight, lookup, rolls};
use crate::{
    base::input,
    engine::{
        context::Table,
        definitions::{DEAD, Incapacity},
        events::News,
        mode::Fate,
        parts::Who,
    },
};

const MAX_LEVEL: i32 = 99;

pub(crate) fn settable(table: &Table) -> Vec<&'static str> {
    table.game().condition_keys(|it| (it.is_in_play)(&table.settings))
}

pub(crate) fn set(table: &mut Table, set: &SetCondition) -> Result<()> {
    let who = lookup::find(table, &set.character)?;
    let keys = settable(table);
    let given = input::required("condition", &set.condition)?;
    let by_label = || keys.iter().copied().find(|key| text::same_key(&table.narrator().label("condition", key), given));
    let Some(key) = input::key(given, keys.iter().copied()).or_else(by_label) else {
        let refusal = refusal!(InvalidArgument, "UNKNOWN_CONDITION", "There is no condition \"{name}\".", name = given);
        return Err(refusal.suggest(given, keys));
    };
    let level = input::within("level", set.level.unwrap_or(1), 0..=MAX_LEVEL)?;
    input::not_both(("a level of 0", level == 0), ("lasts", set.lasts.is_some()))?;
    if level == 0 && !has(table, &who, key)? {
        refuse!(FailedPrecondition, "NO_SUCH_CONDITION", "{name} does not have {key}.", name = who.name, key = key);
    }
    if key != DEAD.key {
        must_live(table, &who)?;
    }
    let ends_at = set.lasts.map(|span| clock::after(table, clock::seconds(&span)?)).transpose()?;
    (table.game().sheets.set_condition)(table, &who, key, level, ends_at)
}

pub(crate) fn get(table: &Table, who: &Who, key: impl AsRef<str>) -> Result<Option<Condition>> {
    let key = key.as_ref();
    Ok(table.part::<Conditions>(who)?.conditions.iter().find(|condition| condition.key == key).cloned())
}

/// 0 if the character does not have the condition.
pub(crate) fn level(table: &Table, who: &Who, key: impl AsRef<str>) -> Result<i32> {
    let key = key.as_ref();
    let conditions = table.part::<Conditions>(who)?;
    Ok(conditions.conditions.iter().find(|condition| condition.key == key).map_or(0, |condition| condition.level))
}

pub(crate) fn has(table: &Table, who: &Who, key: impl AsRef<str>) -> Result<bool> {
    let key = key.as_ref();
    Ok(level(table, who, key)? > 0)
}

pub(crate) fn has_any(table: &Table, who: &Who, keys: &[impl AsRef<str>]) -> Result<bool> {
    Ok(table
        .part::<Conditions>(who)?
        .conditions
        .iter()
        .any(|it| it.level > 0 && keys.iter().any(|key| key.as_ref() == it.key)))
}

pub(crate) fn must_live(table: &Table, who: &Who) -> Result<()> {
    if table.is_dead(who)? {
        refuse!(FailedPrecondition, "DEAD", "{name} is dead.", name = who.name);
    }
    Ok(())
}

/// Whether the character is in no state to act, or to notice anything.
pub(crate) fn is_helpless(table: &Table, who: &Who) -> Result<bool> {
    is_at_least(table, who, Incapacity::Helpless)
}

pub(crate) fn can_act(table: &Table, who: &Who) -> Result<bool> {
    Ok(!is_at_least(table, who, Incapacity::Stunned)?)
}

fn is_at_least(table: &Table, who: &Who, incapacity: Incapacity) -> Result<bool> {
    let conditions = &table.part::<Conditions>(who)?.conditions;
    let is_that_bad = |it: &Condition| it.level > 0 && table.game().incapacity(&it.key) >= incapacity;
    Ok(who.conveyance() == Conveyance::Vehicle || conditions.iter().any(is_that_bad))
}

/// For a character who cannot act.
pub(crate) fn why_unable(table: &Table, who: &Who) -> Result<Refusal> {
    let (name, conditions) = (&who.name, &table.part::<Conditions>(who)?.conditions);
    Ok(match conditions.iter().find(|it| table.game().incapacity(&it.key) != Incapacity::None) {
        Some(it) => refusal!(
            FailedPrecondition,
            "HELPLESS",
            "{name} cannot act: {condition}.",
            name = name,
            condition = it.label
        ),
        None => refusal!(FailedPrecondition, "HELPLESS", "{name} cannot act.", name = name),
    })
}

/// Refuses to put something to a character who cannot notice it. The stunned can.
pub(crate) fn must_be_aware(table: &mut Table, who: &Who) -> Result<()> {
    if is_helpless(table, who)? { must_be_able(table, who) } else { Ok(()) }
}

/// Refuses a deed of a character who cannot act.
pub(crate) fn must_be_able(table: &mut Table, who: &Who) -> Result<()> {
    must_live(table, who)?;
    if !can_act(table, who)? {
        table.object(who, why_unable(table, who)?)?;
    }
    Ok(())
}

/// Writes a condition with no word of it. A level of 0 or less removes it.
pub(crate) fn write(
    table: &mut Table,
    who: &Who,
    key: impl AsRef<str>,
    level: i32,
    ends_at: Option<u32>,
) -> Result<()> {
    let key = key.as_ref();
    let label = table.narrator().label("condition", key);
    let old = get(table, who, key)?.unwrap_or_default();
    let new = Condition { key: key.to_owned(), label, level: level.min(MAX_LEVEL), ends_at, ..old };
    table.change(who, |record: &mut Conditions| {
        match record.conditions.iter_mut().find(|old| old.key == key) {
            Some(old) => *old = new,
            None => record.conditions.push(new),
        }
        record.conditions.retain(|condition| condition.level > 0);
    })?;
    if level > 0 && table.game().incapacity(key) == Incapacity::Helpless {
        table.befall(who, Fate::Down);
    }
    Ok(())
}

pub(crate) fn edit(
    table: &mut Table,
    who: &Who,
    key: impl AsRef<str>,
    edit: impl FnOnce(&mut Condition),
) -> Result<()> {
    let key = key.as_ref();
    table.change(who, |record: &mut Conditions| _ = record.conditions.iter_mut().find(|it| it.key == key).map(edit))
}

/// Writes a condition, and tells the table.
pub(crate) fn afflict(
    table: &mut Table,
    who: &Who,
    key: impl AsRef<str>,
    level: i32,
    ends_at: Option<u32>,
) -> Result<()> {
    let key = key.as_ref();
    let level = level.clamp(0, MAX_LEVEL);
    if level == 0 && !has(table, who, key)? {
        return Ok(());
    }
    write(table, who, key, level, ends_at)?;
    let narrator = table.narrator();
    let news = match ends_at {
        _ if level == 0 => News::about("condition-ended", who),
        Some(end) => {
            News::about("condition-timed", who).fill("time", narrator.duration(end.saturating_sub(clock::now(table)?)))
        }
        None => News::about("condition-set", who),
    };
    table.tell(news.word("condition", key).number("level", level).fill("label", narrator.label("condition", key)))
}

/// Raises or lowers a condition, which keeps its end.
pub(crate) fn adjust(table: &mut Table, who: &Who, key: impl AsRef<str>, by: i32) -> Result<()> {
    let key = key.as_ref();
    let old = get(table, who, key)?.unwrap_or_default();
    afflict(table, who, key, old.level + by, old.ends_at)
}

/// Adds to a condition of someone who lives. Of two ends the later counts, and none is the latest.
pub(crate) fn worsen(table: &mut Table, who: &Who, key: impl AsRef<str>, by: i32, ends_at: Option<u32>) -> Result<()> {
    let key = key.as_ref();
    if table.is_dead(who)? {
        return Ok(());
    }
    let old = get(table, who, key)?;
    let ends_at = old.as_ref().map_or(ends_at, |old| old.ends_at.zip(ends_at).map(|(old, new)| old.max(new)));
    (table.game().sheets.set_condition)(table, who, key, old.map_or(0, |old| old.level) + by, ends_at)
}

pub(crate) fn end(table: &mut Table, who: &Who, key: impl AsRef<str>) -> Result<()> {
    let key = key.as_ref();
    afflict(table, who, key, 0, None)
}

/// Death ends every other condition, and the character's part in the fight.
pub(crate) fn kill(table: &mut Table, who: &Who) -> Result<()> {
    table.change(who, |record: &mut Conditions| record.conditions.clear())?;
    write(table, who, DEAD, 1, None)?;
    table.befall(who, Fate::Dead);
    table.tell(News::about("died", who))?;
    rolls::close_open(table, who);
    fight::withdraw(table, who)
}
