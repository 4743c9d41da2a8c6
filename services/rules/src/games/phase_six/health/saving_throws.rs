//! The seven conditions and their saving throws. Their penalties are in `check`.

use crate::games::phase_six::prelude::*;

pub(crate) const DYING: &str = "dying";
pub(crate) const UNCONSCIOUS: &str = "unconscious";
pub(crate) const SHOCKED: &str = "shocked";
pub(crate) const BURNING: &str = "burning";
pub(crate) const BLEEDING: &str = "bleeding";
pub(crate) const POISONED: &str = "poisoned";
pub(crate) const HUNKERED: &str = "hunkered";
pub(crate) const SEVEN: [&str; 7] = [DYING, UNCONSCIOUS, SHOCKED, BURNING, BLEEDING, POISONED, HUNKERED];

/// In the order in which they are rolled, each with its attribute.
const SAVING_THROWS: [(&str, &str); 5] = [
    (DYING, "resistance"),
    (UNCONSCIOUS, "willpower"),
    (SHOCKED, "endurance"),
    (BLEEDING, "endurance"),
    (POISONED, "resistance"),
];

pub(crate) fn conditions() -> Vec<ConditionDef> {
    let is_in_play = |settings: &Settings| settings.phase_six.unwrap_or_default().horror() != HorrorModel::Ticks;
    let mut all = vec![ConditionDef::new(DYING).helpless(), ConditionDef::affliction(UNCONSCIOUS).helpless()];
    all.extend([SHOCKED, BURNING, BLEEDING, POISONED].map(ConditionDef::affliction));
    all.extend([ConditionDef::affliction(HUNKERED).protective(), DEATH[0], ConditionDef::new(stress::CALMING)]);
    all.push(ConditionDef { is_in_play, ..ConditionDef::new(stress::DREAD) });
    all.extend(stress::EFFECTS.map(|key| ConditionDef { is_in_play, ..ConditionDef::affliction(key) }));
    all
}

pub(crate) fn set(ctx: &mut Context, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    if ends_at.is_some() && [DYING, DEAD.0, stress::DREAD].contains(&key) {
        refuse!(InvalidArgument, "CONFLICTING_FIELDS.not-end-time", key = key);
    }
    match key {
        DYING if level == 0 => wounds::stabilise(ctx, who),
        DYING => wounds::set_dying(ctx, who, level),
        _ if key == DEAD.0 && level == 0 => wounds::revive(ctx, who),
        _ if key == DEAD.0 => conditions::require_alive(ctx, who).and_then(|()| wounds::die(ctx, who)),
        stress::DREAD => stress::set_dread(ctx, who, level > 0),
        UNCONSCIOUS if level > 0 => {
            conditions::afflict(ctx, who, key, level, ends_at)?;
            crate::games::phase_six::magic::influences::break_concentration(ctx, who)
        }
        UNCONSCIOUS | SHOCKED | BURNING | BLEEDING | POISONED => conditions::afflict(ctx, who, key, level, ends_at),
        _ => conditions::afflict(ctx, who, key, level.min(1), ends_at),
    }
}

pub(crate) fn saving_throws(ctx: &Context, who: &Who) -> Result<Vec<Step>> {
    let had = ctx.part::<Conditions>(who)?;
    let due = SAVING_THROWS.into_iter().filter(|(key, _)| had.conditions.iter().any(|it| it.key == *key));
    Ok(due.map(|(key, _)| step(who, Task::SavingThrow(key.to_owned()))).collect())
}

/// Rolls a saving throw, or reads the one that was rolled.
pub(crate) fn save(ctx: &mut Context, who: &Who, key: &str, successes: Option<i32>) -> Result<()> {
    let level = conditions::level(ctx, who, key)?;
    let Some((_, attribute)) = SAVING_THROWS.iter().find(|(known, _)| *known == key && level > 0) else {
        return Ok(());
    };
    let Some(successes) = successes else {
        let mut check = Check::of(ctx, who, attribute)?;
        let narrator = ctx.narrator();
        let args = Args::default().text("trait", &check.label).text("condition", narrator.label("condition", key));
        check.label = narrator.say("saving-throw", &args.number("level", level));
        check.suffers_penalties = edition::of(ctx).saving_throws_suffer_penalties;
        check.needed = if key == UNCONSCIOUS { level } else { 1 };
        let enough = if matches!(key, DYING | BLEEDING) { 1 } else { level };
        return check.roll_and(ctx, who, Task::SavingThrow(key.to_owned()), enough);
    };
    match key {
        DYING if successes == 0 => wounds::set_dying(ctx, who, level + 1),
        UNCONSCIOUS if successes >= level => conditions::end(ctx, who, key),
        SHOCKED | POISONED if successes > 0 => conditions::adjust(ctx, who, key, -successes),
        BLEEDING if successes == 0 => wounds::lose(ctx, who, level),
        _ => Ok(()),
    }
}
