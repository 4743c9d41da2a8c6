//! Recovery, what falls due, death saves, treatment and care.

use super::{
    harm::BROKEN,
    injuries::{Heals, PARALYSIS},
};
use crate::games::year_zero::{
    combat::actions::Deed,
    creation::sheet::{HEALTH, STRESS},
    hazards::{fire::MORTAL_BURNS, privation::LICE, sickness},
    horror::panic,
    prelude::*,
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
pub(crate) fn settle(ctx: &mut Context, who: &Who) -> Result<()> {
    if ctx.is_dead(who)? || vehicles::is_vehicle(who) {
        return Ok(());
    }
    let health = tracks::get(ctx, who, HEALTH)?;
    let stress = tracks::get(ctx, who, STRESS)?.value;
    let is_broken = health.value == 0;
    let was_broken = conditions::has(ctx, who, BROKEN)?;
    if is_broken && vehicles::is_mount(who) {
        return harm::die(ctx, who);
    }
    if is_broken != was_broken {
        conditions::afflict(ctx, who, BROKEN, i32::from(is_broken), None)?;
        hazards::broken_or_risen(ctx, who)?;
    }
    if is_broken && !was_broken {
        harm::fall(ctx, who)?;
    }
    if stress == 0 && conditions::has_any(ctx, who, &panic::EFFECTS)? {
        panic::EFFECTS
            .iter()
            .filter(|key| !panic::BRIEF.contains(key))
            .try_for_each(|key| conditions::end(ctx, who, key))?;
    }
    let can_recover =
        (stress > 0 && hazards::heals_stress(ctx, who)?) || (health.lack() > 0 && hazards::heals_damage(ctx, who)?);
    let next = stance(ctx, who)?.recovers_at.filter(|_| was_broken || !is_broken).unwrap_or(clock::after(ctx, SHIFT)?);
    adjust(ctx, who, |stance| stance.recovers_at = can_recover.then_some(next))
}

pub(crate) fn mend(ctx: &mut Context, who: &Who, points: i32) -> Result<()> {
    if points > 0 && !ctx.is_dead(who)? {
        let healed = tracks::adjust(ctx, who, HEALTH, points)?;
        ctx.tell(Report::recovery("healed", who).number("wounds", healed).now(HEALTH))?;
    }
    settle(ctx, who)
}

pub(crate) fn heal(ctx: &mut Context, heal: &Heal) -> Result<()> {
    let who = lookup::find(ctx, &heal.character)?;
    conditions::require_alive(ctx, &who)?;
    let points = input::positive("wounds", heal.wounds)?;
    if vehicles::is_vehicle(&who) {
        vehicles::repair::finish(ctx, &who, vehicles::HULL, points)
    } else {
        mend(ctx, &who, points)
    }
}

pub(crate) fn next_due(ctx: &Context, who: &Who) -> Result<Option<u32>> {
    Ok(stance(ctx, who)?.recovers_at)
}

pub(crate) fn fall_due(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    if stance(ctx, who)?.recovers_at.is_some_and(|due| due <= now) {
        adjust(ctx, who, |stance| stance.recovers_at = None)?;
        stress::shift(ctx, who, -tracks::get(ctx, who, STRESS)?.value.min(hazards::heals_stress(ctx, who)?.into()))?;
        mend(ctx, who, tracks::get(ctx, who, HEALTH)?.lack().min(hazards::heals_damage(ctx, who)?.into()))?;
    }
    for due in ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| it.due_at.is_some_and(|due| due <= now)) {
        conditions::edit(ctx, who, &due.key, |it| it.due_at = (it.period > 0).then(|| now.saturating_add(it.period)))?;
        match due.key.as_str() {
            PARALYSIS => ctx.tell(Report::about("paralysed-for-good", who))?,
            key => then(ctx, who, Task::Due(key.to_owned())),
        }
    }
    Ok(())
}

/// A fight does not move the clock, so what is due each round comes with the turn.
pub(crate) fn due_each_round(ctx: &mut Context, who: &Who) -> Result<()> {
    let game = ctx.game();
    let is_ours = |key: &str| !game.conditions.iter().any(|it| it.key.0 == key && it.has_recovery_roll);
    for due in ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| it.period == ROUND && is_ours(&it.key)) {
        then(ctx, who, Task::Due(due.key.clone()));
    }
    Ok(())
}

/// Does what a condition calls for, unless it has ended meanwhile.
pub(crate) fn deal_with(ctx: &mut Context, who: &Who, key: &str) -> Result<()> {
    match conditions::get(ctx, who, key)?.filter(|it| it.due_at.is_some()) {
        None => Ok(()),
        Some(it) if key == MORTAL_BURNS || injuries::by_key(key).is_some() => death_save(ctx, who, it),
        Some(_) if key == vehicles::ENGINE_DISABLED => vehicles::damage::glide(ctx, who),
        Some(it) => hazards::fall_due(ctx, who, &it),
    }
}

fn death_save(ctx: &mut Context, who: &Who, injury: Condition) -> Result<()> {
    let key = &injury.key;
    conditions::edit(ctx, who, key, |it| it.tended = false)?;
    ctx.tell(Report::about("death-save-due", who).fill("label", injury.label))?;
    attempt::begin(ctx, who, Attempt { passive: true, ..attempt::of("stamina", Some(Purpose::DeathSave(()))) })
}

pub(crate) fn offer_second_wind(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let is_down = conditions::has(ctx, who, BROKEN)?;
    Ok(ask(ctx, who, questions::SECOND_WIND, Args::default(), choices(ctx, &["rise", "none"])).filter(|_| is_down))
}

pub(crate) fn second_wind(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let roll = Attempt { passive: true, enough: 0, ..attempt::of("stamina", Some(Purpose::SecondWind(()))) };
    if option == "rise" { attempt::begin(ctx, who, roll) } else { Ok(()) }
}

fn ends_when_treated(key: &str) -> bool {
    [MORTAL_BURNS, LICE].contains(&key) || injuries::by_key(key).is_some_and(|it| it.heals == Heals::Treated)
}

/// The injury that is named, or else the most urgent one that a Healing roll can help.
fn to_treat(ctx: &Context, patient: &Who, name: &str) -> Result<Option<Condition>> {
    let conditions = ctx.part::<Conditions>(patient)?;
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

pub(crate) fn first_aid(ctx: &mut Context, aid: &FirstAid) -> Result<()> {
    let who = lookup::find_own(ctx, &aid.character)?;
    let patient = if aid.patient.trim().is_empty() { who.clone() } else { lookup::find(ctx, &aid.patient)? };
    conditions::require_alive(ctx, &patient)?;
    vehicles::require_not_vehicle(&patient)?;
    input::not_both(("injury", !aid.injury.is_empty()), ("care", aid.care))?;
    actions::pay(ctx, &who, Deed::Other, true, aid.manner)?;
    let now = clock::now(ctx)?;
    let name = &patient.name;
    let mut roll = attempt::of("healing", Some(Purpose::Treat(String::new())));
    if !zones::is_within(ctx, &who, &patient, Range::Short)? {
        refuse_unless_forced!(ctx, &who, "OUT_OF_REACH.another-zone", name = name);
    }
    let mut takes = ROUND;
    if aid.care {
        lookup::find_other(ctx, &who, &patient.id)?;
        if conditions::has(ctx, &patient, sickness::SICK)? {
            sickness::nurse(ctx, &who, &patient)?;
            if !ctx.part::<Conditions>(&patient)?.conditions.iter().any(|it| injuries::by_key(&it.key).is_some()) {
                return Ok(());
            }
        }
        if now < stance(ctx, &patient)?.cared_at {
            refuse_unless_forced!(ctx, &who, "TOO_SOON.care-helps-once", name = name);
        }
        adjust(ctx, &patient, |stance| stance.cared_at = now.saturating_add(DAY))?;
        (roll.purpose, takes) = (Some(Purpose::Care(())), SHIFT);
    } else if aid.injury.is_empty() && conditions::has(ctx, &patient, BROKEN)? {
        roll.enough = 0;
    } else {
        let Some(injury) = to_treat(ctx, &patient, aid.injury.trim())? else {
            refuse!(FailedPrecondition, "UNHURT.not-broken-no", name = name);
        };
        if injury.tended {
            refuse_unless_forced!(ctx, &who, "TOO_SOON.make-death-save", name = name);
        }
        takes = match injury.key.as_str() {
            PARALYSIS => SHIFT,
            LICE => STRETCH,
            _ => injury.period.max(ROUND),
        };
        let lethal = injuries::by_key(&injury.key).and_then(|it| it.lethal);
        attempt::modify(ctx, &mut roll, "condition", &injury.key, lethal.map_or(0, |it| it.1));
        roll = attempt::cued(Attempt { purpose: Some(Purpose::Treat(injury.key)), ..roll }, "lethal", lethal.is_some());
    }
    if takes > ROUND && fight::includes(ctx, &who)? {
        refuse_unless_forced!(ctx, &who, "IN_FIGHT.takes-longer-than");
    }
    if now < stance(ctx, &who)?.busy_until {
        refuse_unless_forced!(ctx, &who, "TOO_SOON.still-busy-patient", name = who.name);
    }
    adjust(ctx, &who, |stance| stance.busy_until = if takes > ROUND { now.saturating_add(takes) } else { 0 })?;
    attempt::modify(ctx, &mut roll, "reason", "difficulty", -input::within("difficulty", aid.difficulty, MODIFIER)?);
    let gear = gear::first_aid_kit(ctx, &who, aid)?.map(|item| item.id).unwrap_or_default();
    gear::use_charge(ctx, &who, &gear)?;
    attempt::begin(ctx, &who, Attempt { gear, other: patient.id.clone(), ..roll })
}

pub(crate) fn treat(ctx: &mut Context, who: &Who, patient: &Who, key: &str, successes: i32) -> Result<()> {
    ctx.tell(
        Report::dice(if successes > 0 { "first-aid-given" } else { "first-aid-failed" }, Some(who)).other(patient),
    )?;
    let Some(injury) = conditions::get(ctx, patient, key)? else {
        if successes > 0 && key.is_empty() {
            conditions::end(ctx, patient, MORTAL_BURNS)?;
        }
        return mend(
            ctx,
            patient,
            if key.is_empty() && conditions::has(ctx, patient, BROKEN)? { successes } else { 0 },
        );
    };
    let period = match injury.period {
        _ if successes == 0 => {
            return conditions::edit(ctx, patient, key, |it| it.tended = it.period > 0 && key != LICE);
        }
        _ if key == PARALYSIS => {
            return conditions::edit(ctx, patient, key, |it| it.ends_at = it.due_at.take().or(it.ends_at));
        }
        _ if ends_when_treated(key) => return conditions::end(ctx, patient, key),
        ROUND => STRETCH,
        STRETCH => SHIFT,
        _ => 0,
    };
    let due_at = (period > 0).then_some(clock::after(ctx, period)?);
    conditions::edit(ctx, patient, key, |it| (it.period, it.due_at, it.tended) = (period, due_at, false))?;
    ctx.tell(
        Report::about(if period > 0 { "injury-lethal" } else { "stabilised" }, patient)
            .word("limit", period_key(period)),
    )
}

/// A day of care counts double.
pub(crate) fn care(ctx: &mut Context, patient: &Who, successes: i32) -> Result<()> {
    if successes == 0 {
        return Ok(());
    }
    let now = clock::now(ctx)?;
    ctx.change(patient, |all: &mut Conditions| {
        let healing = all
            .conditions
            .iter_mut()
            .filter(|it| injuries::by_key(&it.key).is_some())
            .filter_map(|it| it.ends_at.as_mut());
        healing.for_each(|end| *end = end.saturating_sub(DAY).max(now));
    })?;
    ctx.tell(Report::about("cared-for", patient))
}
