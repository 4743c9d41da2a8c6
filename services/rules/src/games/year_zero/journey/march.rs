//! Who can keep up: forced marches, rain, hard rides, stragglers, and rivers to swim.

use ShiftTask::{Drive, Fish, KeepWatch, March, Rest, Sleep};

use super::{plans, state::*};
use crate::games::year_zero::{hazards::water, prelude::*};

/// The shifts of a day that one marches or rides with no roll.
const EASY_SHIFTS: i32 = 2;

fn mount_of(ctx: &Context, who: &Who) -> Result<Option<Who>> {
    Ok(riders::conveyance(ctx, who)?.filter(vehicles::is_mount))
}

/// Begins the rolls that it takes to march or ride in this shift.
pub(super) fn set_out(ctx: &mut Context) -> Result<()> {
    let journey = ongoing(ctx)?;
    for who in &doing(ctx, &[March])? {
        match mount_of(ctx, who)? {
            None => set_out_on_foot(ctx, &journey, who)?,
            Some(it) if journey.ridden.get(&it.id) >= Some(&EASY_SHIFTS) && riders::steered(ctx, who)?.is_some() => {
                ctx.tell(Report::about("rode-hard", who))?;
                attempt::begin(
                    ctx,
                    who,
                    driving::mobility_roll(ctx, who, Purpose::Journey(new_step(Stage::HardRide)))?,
                )?;
            }
            Some(_) => {}
        }
    }
    Ok(())
}

fn set_out_on_foot(ctx: &mut Context, journey: &Journey, who: &Who) -> Result<()> {
    let marched = traveller(journey, who).map_or(0, |it| it.marched);
    if marched >= EASY_SHIFTS {
        ctx.tell(Report::about("forced-march", who))?;
        let mut roll = roll_for(STAMINA, new_step(Stage::ForcedMarch));
        add_reason(ctx, &mut roll, "fourth-shift", dice_if(marched > EASY_SHIFTS, -2));
        attempt::begin(ctx, who, roll)?;
    }

    if journey.weather() == Weather::HeavyRain {
        ctx.tell(Report::about("marched-in-rain", who))?;
        attempt::begin(ctx, who, roll_for(STAMINA, new_step(Stage::Rain)))?;
    }
    Ok(())
}

pub(super) fn slow_down_in_rain(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.tell(Report::dice("slowed-by-rain", Some(who)))?;
    edit_leg(ctx, |leg| leg.slowed.push(who.id.clone()))
}

/// After a failed forced march or hard ride, the traveller cannot go on. A mount goes lame, and stops all its riders.
pub(super) fn give_out(ctx: &mut Context, who: &Who) -> Result<()> {
    let mut stopped = vec![who.clone()];
    let mount = mount_of(ctx, who)?;
    if let Some(mount) = &mount {
        stopped = riders::aboard(ctx, mount)?;
        conditions::afflict(ctx, mount, LAME, 1, None)?;
        riders::put_all_out(ctx, mount)?;
    }

    let is_spent = mount.is_none();
    for who in &stopped {
        ctx.tell(Report::about("cannot-go-on", who))?;
        if is_spent { rest(ctx, who) } else { stay_put(ctx, who) }?;
    }
    Ok(())
}

/// One who meant to move rests instead. A lookout keeps that task.
fn stay_put(ctx: &mut Context, who: &Who) -> Result<()> {
    if has_task(&ongoing(ctx)?, who, &[KeepWatch]) { plans::assign(ctx, who, &[KeepWatch]) } else { rest(ctx, who) }
}

/// At night that is sleep.
fn rest(ctx: &mut Context, who: &Who) -> Result<()> {
    let task = if ongoing(ctx)?.time_of_day() == TimeOfDay::Night { Sleep } else { Rest };
    plans::assign(ctx, who, &[task])
}

/// The travellers who cannot keep up with those who move.
struct Stragglers {
    /// They neither move nor are carried along.
    staying: Vec<Who>,
    /// They move, but the rain has slowed them.
    slowed: Vec<Who>,
}

fn stragglers(ctx: &Context) -> Result<Stragglers> {
    let journey = ongoing(ctx)?;
    let slowed = leg(ctx)?.slowed;
    Ok(Stragglers {
        staying: keep_those(party(ctx)?, |who| Ok(!moves(ctx, &journey, who) && !is_carried(ctx, &journey, who)?))?,
        slowed: keep_those(party(ctx)?, |who| Ok(moves(ctx, &journey, who) && slowed.contains(&who.id)))?,
    })
}

fn moves(ctx: &Context, journey: &Journey, who: &Who) -> bool {
    has_task(journey, who, &[March, Drive]) && conditions::can_act(ctx, who).unwrap_or(false)
}

/// Whether a traveller has a task that can be done aboard, and someone drives or rides what they are aboard.
fn is_carried(ctx: &Context, journey: &Journey, who: &Who) -> Result<bool> {
    let Some(conveyance) = riders::conveyance(ctx, who)? else { return Ok(false) };
    let is_afloat = vehicles::way(ctx, &conveyance)? == Way::Water;
    let sits = has_task(journey, who, &[KeepWatch, Rest, Sleep]) || (is_afloat && has_task(journey, who, &[Fish]));

    // The task that moves a vehicle is to drive, and the one that moves a mount is to march.
    let takes_it_along = |it: &Who| has_task(journey, it, &[Drive]) != vehicles::is_mount(&conveyance);
    Ok(sits && riders::driver(ctx, &conveyance)?.is_some_and(|it| moves(ctx, journey, &it) && takes_it_along(&it)))
}

/// Asks one who moves about the stragglers, if there are any. If all are slowed, the party just loses a hex.
pub(super) fn muster(ctx: &mut Context) -> Result<()> {
    let Stragglers { staying, slowed } = stragglers(ctx)?;
    let movers = doing(ctx, &[March, Drive])?;
    match movers.iter().filter(|who| !staying.contains(who)).min_by_key(|who| (slowed.contains(who), who.npc)) {
        Some(first) if !staying.is_empty() || (!slowed.is_empty() && !slowed.contains(first)) => {
            queue_stage(ctx, first, Stage::Stragglers);
            Ok(())
        }
        _ => edit(ctx, |it| it.delay += i32::from(!slowed.is_empty())),
    }
}

pub(super) fn ask_about_stragglers(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let Stragglers { staying, slowed } = stragglers(ctx)?;
    let others = staying.iter().chain(&slowed).filter(|it| !it.hidden && it.id != who.id);
    let args = Args::default().text("names", ctx.narrator().list(&Vec::from_iter(others.map(|it| &it.name))));
    Ok(ask(ctx, who, questions::STRAGGLERS, args, choices(ctx, &["wait", "leave-behind"])))
}

/// If all who move are slowed, none of them is left behind, and the party loses a hex.
pub(super) fn leave_stragglers(ctx: &mut Context) -> Result<()> {
    let Stragglers { staying, slowed } = stragglers(ctx)?;
    let are_all_slow = doing(ctx, &[March, Drive])?.iter().all(|who| slowed.contains(who) || staying.contains(who));
    for who in staying.iter().chain(slowed.iter().filter(|_| !are_all_slow)) {
        ctx.tell(Report::about("left-behind", who))?;
        riders::put_out(ctx, who)?;
        journey::leave_behind(ctx, who)?;
    }
    edit(ctx, |it| it.delay += i32::from(are_all_slow))
}

/// Waiting for the slowed costs a hex, and waiting for one who stays costs the whole shift.
pub(super) fn wait_for_stragglers(ctx: &mut Context) -> Result<()> {
    ctx.tell(Report::public("waited"))?;
    if stragglers(ctx)?.staying.is_empty() {
        return edit(ctx, |it| it.delay += 1);
    }
    doing(ctx, &[March, Drive])?.iter().try_for_each(|who| stay_put(ctx, who))
}

/// Counts the shift for those who march and for their mounts. Whoever marches leaves their vehicle.
pub(super) fn count_shift(ctx: &mut Context) -> Result<()> {
    let mut mounts = Vec::new();
    for who in &doing(ctx, &[March])? {
        if let Some(mount) = mount_of(ctx, who)? {
            mounts.extend(Some(mount).filter(|it| !mounts.contains(it)));
        } else {
            riders::put_out(ctx, who)?;
            edit_traveller(ctx, who, |it| it.marched += 1)?;
        }
    }
    edit(ctx, |journey| mounts.iter().for_each(|it| *journey.ridden.entry(it.id.clone()).or_default() += 1))
}

pub(super) fn swim(ctx: &mut Context) -> Result<()> {
    doing(ctx, &[March])?.iter().try_for_each(|who| {
        ctx.tell(Report::about("swam", who))?;
        let roll = roll_for(STAMINA, new_step(Stage::Swim));
        if water::sinks(ctx, who)? { go_under(ctx, who) } else { attempt::begin(ctx, who, roll) }
    })
}

pub(super) fn go_under(ctx: &mut Context, who: &Who) -> Result<()> {
    water::enter(ctx, who, UNDERWATER).map(|()| queue_stage(ctx, who, Stage::Rescue))
}

/// The GM decides, since the book does not say what a rescue takes and the rest of the shift would drown the swimmer.
pub(super) fn ask_about_rescue(ctx: &Context, who: &Who) -> Option<Question> {
    ask(ctx, who, questions::RESCUE, Args::default(), choices(ctx, &["pulled-out", "swept-away"]))
}

pub(super) fn rescue(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    if option == "swept-away" { journey::leave_behind(ctx, who) } else { conditions::end(ctx, who, UNDERWATER) }
}
