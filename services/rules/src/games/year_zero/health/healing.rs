//! Recovery, what falls due, death saves, treatment and care.

use dreadtable_proto::{
    Result, refuse,
    steps::{Attempt, attempt::Purpose, year_zero_task::Task},
    text,
    v1::{Condition, Conditions, FirstAid, Heal, Range},
};

use super::{
    harm::{self, BROKEN},
    injuries::{self, Heals, PARALYSIS},
};
use crate::{
    base::input::{self, MODIFIER},
    common::{clock, conditions, fight, gear, lookup, tracks},
    engine::{
        context::{Table, object},
        events::News,
        narration::Args,
        parts::Who,
        prompts::{Asked, Question},
    },
    games::year_zero::{
        DAY, ROUND, SHIFT, STRETCH, adjust, ask,
        checks::attempt,
        choices,
        combat::{
            actions::{self, Deed},
            zones,
        },
        creation::sheet::{HEALTH, STRESS},
        hazards::{self, fire::MORTAL_BURNS, privation::LICE, sickness},
        horror::{panic, stress},
        stance, then, vehicles,
    },
};

pub(crate) fn period_key(period: u32) -> &'static str {
    match period {
        ..=ROUND => "round",
        STRETCH => "stretch",
        SHIFT => "shift",
        _ => "day",
    }
}

/// Keeps being broken, the effects of panic and the time of the next recovery in step with health and stress.
pub(crate) fn settle(table: &mut Table, who: &Who) -> Result<()> {
    if table.is_dead(who)? || vehicles::is_vehicle(who) {
        return Ok(());
    }
    let (health, stress) = (tracks::get(table, who, HEALTH)?, tracks::get(table, who, STRESS)?.value);
    let (is_broken, was_broken) = (health.value == 0, conditions::has(table, who, BROKEN)?);
    if is_broken && vehicles::is_mount(who) {
        return harm::die(table, who);
    }
    if is_broken != was_broken {
        conditions::afflict(table, who, BROKEN, i32::from(is_broken), None)?;
        hazards::broken_or_risen(table, who)?;
    }
    if is_broken && !was_broken {
        harm::fall(table, who)?;
    }
    if stress == 0 && conditions::has_any(table, who, &panic::EFFECTS)? {
        panic::EFFECTS
            .iter()
            .filter(|key| !panic::BRIEF.contains(key))
            .try_for_each(|key| conditions::end(table, who, key))?;
    }
    let can_recover =
        (stress > 0 && hazards::heals_stress(table, who)?) || (health.lack() > 0 && hazards::heals_damage(table, who)?);
    let next =
        stance(table, who)?.recovers_at.filter(|_| was_broken || !is_broken).unwrap_or(clock::after(table, SHIFT)?);
    adjust(table, who, |stance| stance.recovers_at = can_recover.then_some(next))
}

pub(crate) fn mend(table: &mut Table, who: &Who, points: i32) -> Result<()> {
    if points > 0 && !table.is_dead(who)? {
        let healed = tracks::adjust(table, who, HEALTH, points)?;
        table.tell(News::recovery("healed", who).number("wounds", healed).now(HEALTH))?;
    }
    settle(table, who)
}

pub(crate) fn heal(table: &mut Table, heal: &Heal) -> Result<()> {
    let who = lookup::find(table, &heal.character)?;
    conditions::must_live(table, &who)?;
    let points = input::positive("wounds", heal.wounds)?;
    if vehicles::is_vehicle(&who) {
        vehicles::repair::finish(table, &who, vehicles::HULL, points)
    } else {
        mend(table, &who, points)
    }
}

pub(crate) fn next_due(table: &Table, who: &Who) -> Result<Option<u32>> {
    Ok(stance(table, who)?.recovers_at)
}

pub(crate) fn fall_due(table: &mut Table, who: &Who) -> Result<()> {
    let now = clock::now(table)?;
    if stance(table, who)?.recovers_at.is_some_and(|due| due <= now) {
        adjust(table, who, |stance| stance.recovers_at = None)?;
        stress::shift(
            table,
            who,
            -tracks::get(table, who, STRESS)?.value.min(hazards::heals_stress(table, who)?.into()),
        )?;
        mend(table, who, tracks::get(table, who, HEALTH)?.lack().min(hazards::heals_damage(table, who)?.into()))?;
    }
    for due in table.part::<Conditions>(who)?.conditions.iter().filter(|it| it.due_at.is_some_and(|due| due <= now)) {
        conditions::edit(table, who, &due.key, |it| {
            it.due_at = (it.period > 0).then(|| now.saturating_add(it.period))
        })?;
        match due.key.as_str() {
            PARALYSIS => table.tell(News::about("paralysed-for-good", who))?,
            key => then(table, who, Task::Due(key.to_owned())),
        }
    }
    Ok(())
}

/// A fight does not move the clock, so what is due each round comes with the turn.
pub(crate) fn due_each_round(table: &mut Table, who: &Who) -> Result<()> {
    let game = table.game();
    let is_ours = |key: &str| !game.conditions.iter().any(|it| it.key == key && it.has_recovery_roll);
    for due in table.part::<Conditions>(who)?.conditions.iter().filter(|it| it.period == ROUND && is_ours(&it.key)) {
        then(table, who, Task::Due(due.key.clone()));
    }
    Ok(())
}

/// Does what a condition calls for, unless it has ended meanwhile.
pub(crate) fn deal_with(table: &mut Table, who: &Who, key: &str) -> Result<()> {
    match conditions::get(table, who, key)?.filter(|it| it.due_at.is_some()) {
        None => Ok(()),
        Some(it) if key == MORTAL_BURNS || injuries::by_key(key).is_some() => death_save(table, who, it),
        Some(_) if key == vehicles::ENGINE_DISABLED => vehicles::damage::glide(table, who),
        Some(it) => hazards::fall_due(table, who, &it),
    }
}

fn death_save(table: &mut Table, who: &Who, injury: Condition) -> Result<()> {
    let key = &injury.key;
    conditions::edit(table, who, key, |it| it.tended = false)?;
    table.tell(News::about("death-save-due", who).fill("label", injury.label))?;
    attempt::begin(table, who, Attempt { passive: true, ..attempt::of("stamina", Some(Purpose::DeathSave(()))) })
}

pub(crate) fn offer_second_wind(table: &Table, who: &Who) -> Result<Option<Question>> {
    let is_down = conditions::has(table, who, BROKEN)?;
    Ok(ask(table, who, "second-wind", Args::default(), choices(table, &["rise", "none"]), Asked::Openly)
        .filter(|_| is_down))
}

pub(crate) fn second_wind(table: &mut Table, who: &Who, option: &str) -> Result<()> {
    let roll = Attempt { passive: true, enough: 0, ..attempt::of("stamina", Some(Purpose::SecondWind(()))) };
    if option == "rise" { attempt::begin(table, who, roll) } else { Ok(()) }
}

fn ends_when_treated(key: &str) -> bool {
    [MORTAL_BURNS, LICE].contains(&key) || injuries::by_key(key).is_some_and(|it| it.heals == Heals::Treated)
}

/// The injury that is named, or else the most urgent one that a Healing roll can help.
fn to_treat(table: &Table, patient: &Who, name: &str) -> Result<Option<Condition>> {
    let conditions = table.part::<Conditions>(patient)?;
    let can_be_helped =
        |it: &&Condition| ends_when_treated(&it.key) || (injuries::by_key(&it.key).is_some() && it.due_at.is_some());
    let is_meant =
        |it: &&Condition| name.is_empty() || text::same_key(&it.key, name) || text::same_key(&it.label, name);
    Ok(conditions
        .conditions
        .iter()
        .filter(can_be_helped)
        .filter(is_meant)
        .min_by_key(|it| (it.tended, it.due_at.unwrap_or(u32::MAX)))
        .cloned())
}

pub(crate) fn first_aid(table: &mut Table, aid: &FirstAid) -> Result<()> {
    let who = lookup::find_own(table, &aid.character)?;
    let patient = if aid.patient.trim().is_empty() { who.clone() } else { lookup::find(table, &aid.patient)? };
    conditions::must_live(table, &patient)?;
    vehicles::must_not_be_one(&patient)?;
    input::not_both(("injury", !aid.injury.is_empty()), ("care", aid.care))?;
    actions::pay(table, &who, Deed::Other, true, aid.manner)?;
    let (now, name, mut roll) =
        (clock::now(table)?, &patient.name, attempt::of("healing", Some(Purpose::Treat(String::new()))));
    if !zones::is_within(table, &who, &patient, Range::Short)? {
        object!(table, &who, "OUT_OF_REACH", "{name} is in another zone.", name = name);
    }
    let mut takes = ROUND;
    if aid.care {
        lookup::find_other(table, &who, &patient.id)?;
        if conditions::has(table, &patient, sickness::SICK)? {
            sickness::nurse(table, &who, &patient)?;
            if !table.part::<Conditions>(&patient)?.conditions.iter().any(|it| injuries::by_key(&it.key).is_some()) {
                return Ok(());
            }
        }
        if now < stance(table, &patient)?.cared_at {
            object!(table, &who, "TOO_SOON", "Care helps {name} once a day.", name = name);
        }
        adjust(table, &patient, |stance| stance.cared_at = now.saturating_add(DAY))?;
        (roll.purpose, takes) = (Some(Purpose::Care(())), SHIFT);
    } else if aid.injury.is_empty() && conditions::has(table, &patient, BROKEN)? {
        roll.enough = 0;
    } else {
        let Some(injury) = to_treat(table, &patient, aid.injury.trim())? else {
            refuse!(
                FailedPrecondition,
                "UNHURT",
                "{name} is not broken, and has no such injury to treat.",
                name = name
            );
        };
        if injury.tended {
            object!(table, &who, "TOO_SOON", "{name} must make a death save before the next try.", name = name);
        }
        takes = match injury.key.as_str() {
            PARALYSIS => SHIFT,
            LICE => STRETCH,
            _ => injury.period.max(ROUND),
        };
        let lethal = injuries::by_key(&injury.key).and_then(|it| it.lethal);
        attempt::modify(table, &mut roll, "condition", &injury.key, lethal.map_or(0, |it| it.1));
        roll = attempt::cued(Attempt { purpose: Some(Purpose::Treat(injury.key)), ..roll }, "lethal", lethal.is_some());
    }
    if takes > ROUND && fight::includes(table, &who)? {
        object!(table, &who, "IN_FIGHT", "That takes longer than a round of a fight.");
    }
    if now < stance(table, &who)?.busy_until {
        object!(
            table,
            &who,
            "TOO_SOON",
            "{name} is still busy with a patient. The GM must pass time.",
            name = who.name
        );
    }
    adjust(table, &who, |stance| stance.busy_until = if takes > ROUND { now.saturating_add(takes) } else { 0 })?;
    attempt::modify(table, &mut roll, "reason", "difficulty", -input::within("difficulty", aid.difficulty, MODIFIER)?);
    let gear = gear::first_aid_kit(table, &who, aid)?.map(|item| item.id).unwrap_or_default();
    gear::use_charge(table, &who, &gear)?;
    attempt::begin(table, &who, Attempt { gear, other: patient.id.clone(), ..roll })
}

pub(crate) fn treat(table: &mut Table, who: &Who, patient: &Who, key: &str, successes: i32) -> Result<()> {
    table.tell(
        News::dice(if successes > 0 { "first-aid-given" } else { "first-aid-failed" }, Some(who)).other(patient),
    )?;
    let Some(injury) = conditions::get(table, patient, key)? else {
        if successes > 0 && key.is_empty() {
            conditions::end(table, patient, MORTAL_BURNS)?;
        }
        return mend(
            table,
            patient,
            if key.is_empty() && conditions::has(table, patient, BROKEN)? { successes } else { 0 },
        );
    };
    let period = match injury.period {
        _ if successes == 0 => {
            return conditions::edit(table, patient, key, |it| it.tended = it.period > 0 && key != LICE);
        }
        _ if key == PARALYSIS => {
            return conditions::edit(table, patient, key, |it| it.ends_at = it.due_at.take().or(it.ends_at));
        }
        _ if ends_when_treated(key) => return conditions::end(table, patient, key),
        ROUND => STRETCH,
        STRETCH => SHIFT,
        _ => 0,
    };
    let due_at = (period > 0).then_some(clock::after(table, period)?);
    conditions::edit(table, patient, key, |it| (it.period, it.due_at, it.tended) = (period, due_at, false))?;
    table.tell(
        News::about(if period > 0 { "injury-lethal" } else { "stabilised" }, patient).word("limit", period_key(period)),
    )
}

/// A day of care counts double.
pub(crate) fn care(table: &mut Table, patient: &Who, successes: i32) -> Result<()> {
    if successes == 0 {
        return Ok(());
    }
    let now = clock::now(table)?;
    table.change(patient, |all: &mut Conditions| {
        let healing = all
            .conditions
            .iter_mut()
            .filter(|it| injuries::by_key(&it.key).is_some())
            .filter_map(|it| it.ends_at.as_mut());
        healing.for_each(|end| *end = end.saturating_sub(DAY).max(now));
    })?;
    table.tell(News::about("cared-for", patient))
}
