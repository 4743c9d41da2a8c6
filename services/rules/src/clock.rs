//! Time in the game.

use dreadtable_proto::{
    Result,
    records::CONDITIONS,
    refuse,
    v1::{Audience, Clock, Conditions, Span},
};

use crate::{
    input,
    table::{News, Table},
};

pub(crate) const ID: &str = "clock";
pub(crate) const HOUR: u32 = 3600;
/// The clock stops after 100 years, which leaves room in 32 bits for whatever is still to end.
const LAST_SECOND: u32 = 100 * 365 * 24 * HOUR;

pub(crate) fn now(table: &Table) -> Result<u32> {
    Ok(table.records.get::<Clock>(ID)?.map_or(0, |clock| clock.seconds))
}

/// The moment at which so many seconds will have passed.
pub(crate) fn after(table: &Table, seconds: u32) -> Result<u32> {
    Ok(now(table)?.saturating_add(seconds))
}

pub(crate) fn seconds(span: &Span) -> Result<u32> {
    let minutes = input::within("minutes", span.minutes, 0..=10_000)?
        + input::within("hours", span.hours, 0..=10_000)? * 60
        + input::within("days", span.days, 0..=3650)? * 24 * 60;
    if minutes == 0 {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give the time in minutes, hours or days.");
    }
    Ok(minutes.unsigned_abs() * 60)
}

pub(crate) fn pass_time(table: &mut Table, span: &Span) -> Result<()> {
    advance(table, seconds(span)?)
}

/// Moves the clock, and ends the conditions that run out, earliest first.
pub(crate) fn advance(table: &mut Table, seconds: u32) -> Result<()> {
    let then = after(table, seconds)?;
    if then > LAST_SECOND {
        refuse!(OutOfRange, "END_OF_TIME", "The clock holds 100 years.");
    }
    table.records.put(ID, Clock { seconds: then }, Audience::everyone());
    let time = table.narrator().duration(seconds);
    table.tell(News::public("time-passed").number("minutes", (seconds / 60) as i32).fill("time", time))?;
    let mut due = Vec::new();
    for record in table.records.all::<Conditions>(CONDITIONS)? {
        for condition in &record.conditions {
            if let Some(end) = condition.ends_at.filter(|end| *end <= then)
                && let Some(who) = table.by_id(&record.character)?
            {
                due.push((end, who, condition.key.clone()));
            }
        }
    }
    due.sort_by_key(|(end, who, _)| (*end, who.joined));
    due.iter().try_for_each(|(_, who, key)| table.game().set_condition(table, who, key, 0, None))
}
