//! Recovery, what falls due on the clock, and death saves.

use super::injuries::CRACKED_SPINE;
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
    Ok(stance(ctx, who)?.recovers_at)
}

/// Lets the character recover if it is time, and queues a step for each of their conditions that is due.
pub(crate) fn fall_due(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    if stance(ctx, who)?.recovers_at.is_some_and(|due| due <= now) {
        edit_stance(ctx, who, |stance| stance.recovers_at = None)?;
        stress::adjust(ctx, who, -tracks::get(ctx, who, STRESS)?.value.min(hazards::allow_relief(ctx, who)?.into()))?;
        heal(ctx, who, tracks::get(ctx, who, HEALTH)?.lack().min(hazards::allow_healing(ctx, who)?.into()))?;
    }

    for due in ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| it.due_at.is_some_and(|due| due <= now)) {
        let key = ConditionKey(&due.key);
        conditions::edit(ctx, who, key, |it| it.due_at = (it.period > 0).then(|| now.saturating_add(it.period)))?;
        match key {
            CRACKED_SPINE => ctx.tell(Report::about("paralysed-for-good", who))?,
            _ => queue(ctx, who, Task::Due(due.key.clone())),
        }
    }
    Ok(())
}

/// Queues the conditions that are due every round. A fight does not move the clock, so it calls this with each turn.
pub(crate) fn queue_due_each_round(ctx: &mut Context, who: &Who) -> Result<()> {
    let game = ctx.game();
    // A condition with a recovery roll is another module's to deal with.
    let is_ours = |due: &Condition| !game.conditions.iter().any(|it| due.key == it.key && it.has_recovery_roll);
    for due in ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| it.period == ROUND && is_ours(it)) {
        queue(ctx, who, Task::Due(due.key.clone()));
    }
    Ok(())
}

/// Does what a condition that is due calls for, unless it has ended meanwhile.
pub(crate) fn perform_due(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    match conditions::get(ctx, who, key)?.filter(|it| it.due_at.is_some()) {
        None => Ok(()),
        Some(it) if key == MORTAL_BURNS || injuries::find(key).is_some() => death_save(ctx, who, it),
        Some(_) if key == ENGINE_DISABLED => vehicles::damage::glide(ctx, who),
        Some(it) => hazards::fall_due(ctx, who, &it),
    }
}

/// Sets when a lethal injury next calls for a death save and how often, and tells the table. With `None` it is stable.
pub(super) fn schedule_death_save(
    ctx: &mut Context,
    who: &Who,
    key: ConditionKey,
    due_at: Option<u32>,
    period: u32,
) -> Result<()> {
    conditions::edit(ctx, who, key, |it| {
        (it.due_at, it.period) = (due_at, period);
        it.tended = false;
    })?;

    let limit = match period {
        ..=ROUND => "round",
        STRETCH => "stretch",
        SHIFT => "shift",
        _ => "day",
    };
    ctx.tell(Report::about(if due_at.is_some() { "injury-lethal" } else { "stabilised" }, who).word("limit", limit))
}

fn death_save(ctx: &mut Context, who: &Who, injury: Condition) -> Result<()> {
    conditions::edit(ctx, who, ConditionKey(&injury.key), |it| it.tended = false)?;
    ctx.tell(Report::about("death-save-due", who).fill("label", injury.label))?;
    attempt::begin(ctx, who, Attempt { passive: true, ..attempt::new(STAMINA, Purpose::DeathSave(())) })
}

pub(crate) fn ask_about_second_wind(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let is_down = conditions::has(ctx, who, BROKEN)?;
    Ok(ask(ctx, who, questions::SECOND_WIND, Args::default(), choices(ctx, &["rise", "none"])).filter(|_| is_down))
}

pub(crate) fn second_wind(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let roll = Attempt { passive: true, enough: 0, ..attempt::new(STAMINA, Purpose::SecondWind(())) };
    if option == "rise" { attempt::begin(ctx, who, roll) } else { Ok(()) }
}
