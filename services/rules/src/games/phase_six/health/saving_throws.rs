//! What follows from gaining a condition, and the saving throws against them at the start of each round.

use super::recovery;
use crate::games::phase_six::{horror::dread, prelude::*};

/// What rules call one.
pub(crate) const FACT: &str = "saving-throw";

/// In the order in which they are rolled, each with its attribute.
const SAVING_THROWS: [(ConditionKey, TraitKey); 5] = [
    (DYING, RESISTANCE),
    (UNCONSCIOUS, WILLPOWER),
    (SHOCKED, ENDURANCE),
    (BLEEDING, ENDURANCE),
    (POISONED, RESISTANCE),
];

pub(crate) fn set(ctx: &mut Context, who: &Who, key: ConditionKey, level: i32, end: Option<u32>) -> Result<()> {
    match key {
        DYING | DEAD | DREAD if end.is_some() => {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS.not-end-time", key = Term::condition(key.0))
        }
        DYING if level == 0 => wounds::stabilise(ctx, who),
        DYING => wounds::set_dying(ctx, who, level),
        DEAD if level == 0 => wounds::revive(ctx, who),
        DEAD => conditions::require_alive(ctx, who).and_then(|()| wounds::die(ctx, who)),
        DREAD => dread::set(ctx, who, level),
        UNCONSCIOUS | SHOCKED | POISONED if level > 0 => {
            conditions::afflict(ctx, who, key, level, end)?;
            recovery::start_over(ctx, who, key)?;
            wounds::stop_if_helpless(ctx, who)
        }
        BURNING | BLEEDING => conditions::afflict(ctx, who, key, level, end),
        _ => conditions::afflict(ctx, who, key, level.min(1), end),
    }
}

pub(crate) fn begin_round(ctx: &mut Context, who: &Who) -> Result<()> {
    let had = ctx.part::<Conditions>(who)?;
    let due = SAVING_THROWS.into_iter().filter(|(key, _)| had.conditions.iter().any(|it| it.key == *key));
    ctx.next_steps.extend(due.map(|(key, _)| step(who, Task::SavingThrow(key.0.to_owned()))));
    Ok(())
}

/// Rolls a saving throw, or reads the one that was rolled.
pub(crate) fn save(ctx: &mut Context, who: &Who, key: ConditionKey, successes: Option<i32>) -> Result<()> {
    let level = conditions::level(ctx, who, key)?;
    match (key, successes) {
        _ if level == 0 => Ok(()),
        (_, None) => {
            let enough = if matches!(key, DYING | BLEEDING) { 1 } else { level };
            let reader = Task::SavingThrow(key.0.to_owned());
            check(ctx, who, key)?.map_or(Ok(()), |check| check.roll_and(ctx, who, reader, enough))
        }
        (DYING, Some(0)) => wounds::set_dying(ctx, who, level + 1),
        (UNCONSCIOUS, Some(successes)) if successes >= level => conditions::end(ctx, who, key),
        (SHOCKED | POISONED, Some(successes @ 1..)) => conditions::adjust(ctx, who, key, -successes),
        (BLEEDING, Some(0)) => wounds::bleed(ctx, who, level),
        _ => Ok(()),
    }
}

/// `None` for a condition that has no saving throw, or that the character does not have.
pub(super) fn check(ctx: &Context, who: &Who, key: ConditionKey) -> Result<Option<Check>> {
    let level = conditions::level(ctx, who, key)?;
    let Some((_, attribute)) = SAVING_THROWS.into_iter().find(|(known, _)| *known == key && level > 0) else {
        return Ok(None);
    };

    let narrator = ctx.narrator();
    let mut check = Check::of(ctx, who, attribute)?.needing(if key == UNCONSCIOUS { level } else { 1 });
    let args = Args::default().text("trait", &check.label).text("condition", narrator.label("condition", key));
    check.label = narrator.say("saving-throw", &args.number("level", level));
    check.words = &[FACT];
    check.bearing = if edition::of(ctx).saving_throws_suffer_penalties { Bearing::All } else { Bearing::NoPenalties };
    Ok(Some(check))
}
