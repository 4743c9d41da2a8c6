//! Recovery, what falls due on the clock, and death saves.

use dreadtable_proto::steps::DueInjury;

use super::{first_aid, injuries::CRACKED_SPINE};
use crate::games::year_zero::prelude::*;

/// Works out what follows from health and stress: being broken, the effects of panic, and the next recovery.
pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    if ctx.is_dead(who)? || vehicles::is_vehicle(who) {
        return Ok(());
    }
    let health = tracks::get(ctx, who, HEALTH)?;
    let stress = tracks::get(ctx, who, STRESS)?.value;
    let is_broken = health.value == 0;
    if is_broken && vehicles::is_mount(who) {
        return harm::die(ctx, who);
    }

    let has_changed = is_broken != conditions::has(ctx, who, BROKEN)?;
    let was_just_broken = has_changed && is_broken;
    if has_changed {
        conditions::afflict(ctx, who, BROKEN, i32::from(is_broken), None)?;
        hazards::restart_deadlines(ctx, who)?;
    }
    if was_just_broken {
        harm::end_rage_and_grapple(ctx, who)?;
    }
    if stress == 0 {
        panic::end_lasting_effects(ctx, who)?;
    }

    // A point of each comes back every shift. Being broken starts that shift anew.
    let can_recover =
        (stress > 0 && hazards::allow_relief(ctx, who)?) || (health.lack() > 0 && hazards::allow_healing(ctx, who)?);
    let next = stance(ctx, who)?.recovers_at.filter(|_| !was_just_broken).unwrap_or(clock::after(ctx, SHIFT)?);
    edit_stance(ctx, who, |stance| stance.recovers_at = can_recover.then_some(next))
}

pub(crate) fn heal(ctx: &mut Context, who: &Who, points: i32) -> Result<()> {
    if points > 0 && !ctx.is_dead(who)? {
        let healed = tracks::adjust(ctx, who, HEALTH, points)?;
        ctx.tell(Report::recovery("healed", who).number("wounds", healed).now(HEALTH))?;
    }
    refresh(ctx, who)
}

pub(crate) fn heal_command(ctx: &mut Context, command: &Heal) -> Result<()> {
    let who = &lookup::find(ctx, &command.character)?;
    conditions::require_alive(ctx, who)?;
    let points = input::positive("wounds", command.wounds)?;
    if vehicles::is_vehicle(who) { repair::finish(ctx, who, Repairable::Hull, points) } else { heal(ctx, who, points) }
}

pub(crate) fn next_due(ctx: &Context, who: &Who) -> Result<Option<u32>> {
    let conditions = ctx.part::<Conditions>(who)?;
    Ok(conditions.conditions.iter().filter_map(|it| it.treated_at).chain(stance(ctx, who)?.recovers_at).min())
}

/// Lets the character recover if it is time, and queues a step for each of their conditions that is due.
pub(crate) fn fall_due(ctx: &mut Context, who: &Who) -> Result<()> {
    recover_if_due(ctx, who)?;
    queue_due(ctx, who, |_| true)
}

pub(crate) fn recover_if_due(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    if stance(ctx, who)?.recovers_at.is_some_and(|due| due <= now) {
        edit_stance(ctx, who, |stance| stance.recovers_at = None)?;
        stress::adjust(ctx, who, -tracks::get(ctx, who, STRESS)?.value.min(hazards::allow_relief(ctx, who)?.into()))?;
        heal(ctx, who, tracks::get(ctx, who, HEALTH)?.lack().min(hazards::allow_healing(ctx, who)?.into()))?;
    }
    Ok(())
}

/// Queues the conditions whose time has come, and sets when each is next due. A treatment that ends now comes first.
fn queue_due(ctx: &mut Context, who: &Who, is_meant: fn(&Condition) -> bool) -> Result<()> {
    let now = clock::now(ctx)?;
    let has_come = |moment: Option<u32>| moment.is_some_and(|moment| moment <= now);
    for treated in ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| has_come(it.treated_at)) {
        first_aid::finish_treatment(ctx, who, treated)?;
    }

    for due in ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| has_come(it.due_at) && is_meant(it)) {
        conditions::edit_one(ctx, who, due, |it| it.due_at = (it.period > 0).then(|| now.saturating_add(it.period)))?;
        if due.key == CRACKED_SPINE {
            ctx.tell(Report::about("paralysed-for-good", who))?;
        } else {
            queue_one(ctx, who, due);
        }
    }
    Ok(())
}

fn queue_one(ctx: &mut Context, who: &Who, due: &Condition) {
    let (key, number) = (due.key.clone(), due.number);
    queue(ctx, who, if number == 0 { Task::Due(key) } else { Task::DueInjury(DueInjury { key, number }) });
}

/// Queues what is due as a round of a fight or a chase passes, which does not move the clock.
pub(crate) fn queue_due_each_round(ctx: &mut Context, who: &Who) -> Result<()> {
    let game = ctx.game();
    let conditions = ctx.part::<Conditions>(who)?;
    // A condition with a recovery roll is another module's to deal with.
    let is_ours = |due: &&Condition| !game.condition(&due.key).is_some_and(|it| it.has_recovery_roll);
    conditions.conditions.iter().filter(|it| it.period == ROUND).filter(is_ours).for_each(|it| queue_one(ctx, who, it));

    let is_counting = conditions.conditions.iter().filter(is_ours).any(|it| it.period > ROUND);
    drop(conditions);
    if is_counting { queue_due(ctx, who, |it| it.period > ROUND) } else { Ok(()) }
}

/// Does what a condition that is due calls for, unless it has ended meanwhile.
pub(crate) fn perform_due(ctx: &mut Context, who: &Who, key: ConditionKey, number: i32) -> Result<()> {
    match conditions::get_one(ctx, who, key, number)?.filter(|it| it.due_at.is_some()) {
        None => Ok(()),
        Some(it) if key == MORTAL_BURNS || injuries::find(ctx, key.0)?.is_some() => death_save(ctx, who, it),
        Some(_) if key == ENGINE_DISABLED => vehicles::damage::glide(ctx, who),
        Some(it) => hazards::fall_due(ctx, who, &it),
    }
}

/// Sets how often a lethal injury calls for a death save from now on, and tells the table. With 0 it is stable.
pub(super) fn schedule_death_save(ctx: &mut Context, who: &Who, injury: &Condition, period: u32) -> Result<()> {
    let period = if period > 0 { period.max(ROUND) } else { 0 };
    let due_at = (period > 0).then_some(clock::after(ctx, period)?);
    conditions::edit_one(ctx, who, injury, |it| {
        (it.due_at, it.period) = (due_at, period);
        it.tended = false;
        it.lethal = period > 0;
        it.dangerous = it.lethal || it.helpless;
    })?;

    let limit = match period {
        ..=ROUND => "round",
        STRETCH => "stretch",
        SHIFT => "shift",
        DAY => "day",
        _ => "other",
    };
    let (kind, moment) =
        if period > 0 { ("injury-lethal", Moment::Dying) } else { ("stabilised", Moment::Unspecified) };
    ctx.tell(Report::about(kind, who).moment(moment).word("limit", limit).fill("time", ctx.narrator().duration(period)))
}

fn death_save(ctx: &mut Context, who: &Who, injury: Condition) -> Result<()> {
    conditions::edit_one(ctx, who, &injury, |it| it.tended = false)?;
    ctx.tell(Report::about("death-save-due", who).fill("label", injury.label))?;
    let roll = Attempt { passive: true, ..attempt::new(STAMINA, Purpose::DeathSave(())) };
    attempt::begin(ctx, who, with_cue(roll, Cue::DEATH_SAVE))
}

pub(crate) fn ask_about_second_wind(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let is_down = conditions::has(ctx, who, BROKEN)?;
    Ok(ask(ctx, who, questions::SECOND_WIND, Args::default(), choices(ctx, &["rise", "none"])).filter(|_| is_down))
}

pub(crate) fn second_wind(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let roll = Attempt { passive: true, enough: 0, ..attempt::new(STAMINA, Purpose::SecondWind(())) };
    if option == "rise" { attempt::begin(ctx, who, roll) } else { Ok(()) }
}
