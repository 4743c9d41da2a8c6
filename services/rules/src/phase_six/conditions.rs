//! The seven conditions and their saving throws. Their penalties are in `check`.

use dreadtable_proto::{
    Result, refuse,
    steps::{Step, phase_six_task::Task},
    v1::Conditions,
};

use super::{check::Check, edition, horror, step, wounds};
use crate::{
    conditions::DEAD,
    narration::Args,
    table::{Table, Who},
};

pub(super) const DYING: &str = "dying";
pub(super) const UNCONSCIOUS: &str = "unconscious";
pub(super) const SHOCKED: &str = "shocked";
pub(super) const BURNING: &str = "burning";
pub(super) const BLEEDING: &str = "bleeding";
pub(super) const POISONED: &str = "poisoned";
pub(super) const HUNKERED: &str = "hunkered";
pub(super) const SEVEN: [&str; 7] = [DYING, UNCONSCIOUS, SHOCKED, BURNING, BLEEDING, POISONED, HUNKERED];

/// In the order in which they are rolled, each with its attribute.
const SAVING_THROWS: [(&str, &str); 5] = [
    (DYING, "resistance"),
    (UNCONSCIOUS, "willpower"),
    (SHOCKED, "endurance"),
    (BLEEDING, "endurance"),
    (POISONED, "resistance"),
];

pub(super) fn keys(table: &Table) -> Vec<&'static str> {
    let mut keys = [&SEVEN[..], &[DEAD, horror::CALMING]].concat();
    if !edition::has_ticks(table) {
        keys.push(horror::DREAD);
        keys.extend(horror::EFFECTS);
    }
    keys
}

pub(super) fn set(table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    if ends_at.is_some() && [DYING, DEAD, horror::DREAD].contains(&key) {
        refuse!(InvalidArgument, "CONFLICTING_FIELDS", "{key} does not end with time.", key = key);
    }
    match key {
        DYING if level == 0 => wounds::stabilise(table, who),
        DYING => wounds::set_dying(table, who, level),
        DEAD if level == 0 => wounds::revive(table, who),
        DEAD => table.must_live(who).and_then(|()| wounds::die(table, who)),
        horror::DREAD => horror::set_dread(table, who, level > 0),
        UNCONSCIOUS if level > 0 => {
            table.afflict(who, key, level, ends_at)?;
            super::influences::break_concentration(table, who)
        }
        UNCONSCIOUS | SHOCKED | BURNING | BLEEDING | POISONED => table.afflict(who, key, level, ends_at),
        _ => table.afflict(who, key, level.min(1), ends_at),
    }
}

pub(super) fn saving_throws(table: &Table, who: &Who) -> Result<Vec<Step>> {
    let had = table.part::<Conditions>(who)?;
    let due = SAVING_THROWS.into_iter().filter(|(key, _)| had.conditions.iter().any(|it| it.key == *key));
    Ok(due.map(|(key, _)| step(who, Task::SavingThrow(key.to_owned()))).collect())
}

/// Rolls a saving throw, or reads the one that was rolled.
pub(super) fn save(table: &mut Table, who: &Who, key: &str, successes: Option<i32>) -> Result<()> {
    let level = table.level(who, key)?;
    let Some((_, attribute)) = SAVING_THROWS.iter().find(|(known, _)| *known == key && level > 0) else {
        return Ok(());
    };
    let Some(successes) = successes else {
        let (mut check, narrator) = (Check::of(table, who, attribute)?, table.narrator());
        let args = Args::default().text("trait", &check.label).text("condition", narrator.label("condition", key));
        check.label = narrator.say("saving-throw", &args.number("level", level));
        check.suffers_penalties = edition::of(table).saving_throws_suffer_penalties;
        check.needed = if key == UNCONSCIOUS { level } else { 1 };
        let enough = if matches!(key, DYING | BLEEDING) { 1 } else { level };
        return check.roll_and(table, who, Task::SavingThrow(key.to_owned()), enough);
    };
    match key {
        DYING if successes == 0 => wounds::set_dying(table, who, level + 1),
        UNCONSCIOUS if successes >= level => table.end(who, key),
        SHOCKED | POISONED if successes > 0 => table.shift(who, key, -successes),
        BLEEDING if successes == 0 => wounds::lose(table, who, level),
        _ => Ok(()),
    }
}
