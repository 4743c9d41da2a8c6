//! Who can keep up: forced marches, rain, hard rides, stragglers, and rivers to swim.

use JourneyStage as Stage;
use ShiftTask::{Drive, Fish, KeepWatch, March, Rest, Sleep};
use dreadtable_proto::steps::JourneyStage;

use super::{doing, edit, edit_leg, has_task, leg, ongoing, party, plans, roll, stage, then, traveller};
use crate::games::year_zero::{hazards::water, prelude::*};

/// The shifts of a day that one marches or rides with no roll.
const EASY_SHIFTS: i32 = 2;

fn mount_of(ctx: &Context, who: &Who) -> Result<Option<Who>> {
    Ok(riders::conveyance(ctx, who)?.filter(vehicles::is_mount))
}

pub(crate) fn set_out(ctx: &mut Context) -> Result<()> {
    let journey = ongoing(ctx)?;
    for who in &doing(ctx, &[March])? {
        if let Some(mount) = mount_of(ctx, who)? {
            if journey.ridden.get(&mount.id) >= Some(&EASY_SHIFTS) && riders::steered(ctx, who)?.is_some() {
                ctx.tell(Report::about("rode-hard", who))?;
                attempt::begin(ctx, who, driving::steer(ctx, who, roll("mobility", stage(Stage::HardRide)))?)?;
            }
            continue;
        }
        let marched = traveller(&journey, who).map_or(0, |it| it.marched);
        if marched >= EASY_SHIFTS {
            ctx.tell(Report::about("forced-march", who))?;
            let mut roll = roll("stamina", stage(Stage::ForcedMarch));
            attempt::modify(ctx, &mut roll, "reason", "fourth-shift", if marched > EASY_SHIFTS { -2 } else { 0 });
            attempt::begin(ctx, who, roll)?;
        }
        if journey.weather() == Weather::HeavyRain {
            ctx.tell(Report::about("marched-in-rain", who))?;
            attempt::begin(ctx, who, roll("stamina", stage(Stage::Rain)))?;
        }
    }
    Ok(())
}

pub(crate) fn falter(ctx: &mut Context, who: &Who, stage: Stage) -> Result<()> {
    if stage == Stage::Rain {
        ctx.tell(Report::dice("slowed-by-rain", Some(who)))?;
        return edit_leg(ctx, |leg| leg.slowed.push(who.id.clone()));
    }
    let mut spent = vec![who.clone()];
    if let Some(mount) = mount_of(ctx, who)? {
        spent = riders::aboard(ctx, &mount)?;
        conditions::afflict(ctx, &mount, vehicles::LAME, 1, None)?;
        riders::put_all_out(ctx, &mount)?;
    }
    for who in &spent {
        ctx.tell(Report::about("cannot-go-on", who))?;
        halt(ctx, who)?;
    }
    Ok(())
}

/// One who meant to move rests instead, or at night sleeps. A lookout stays one.
fn halt(ctx: &mut Context, who: &Who) -> Result<()> {
    let journey = ongoing(ctx)?;
    let task = match journey.time_of_day() {
        _ if has_task(&journey, who, &[KeepWatch]) => KeepWatch,
        TimeOfDay::Night => Sleep,
        _ => Rest,
    };
    plans::assign(ctx, who, &[task])
}

/// Those who would stay behind, and those who would only fall behind.
fn stragglers(ctx: &Context) -> Result<(Vec<Who>, Vec<Who>)> {
    let journey = ongoing(ctx)?;
    let slowed = leg(ctx)?.slowed;
    let mut found = (Vec::new(), Vec::new());
    let moves = |who: &Who| has_task(&journey, who, &[March, Drive]) && conditions::can_act(ctx, who).unwrap_or(false);
    for who in party(ctx)? {
        let driver = riders::conveyance(ctx, &who)?.map_or(Ok(None), |it| riders::driver(ctx, &it))?;
        let is_driven = driver.is_some_and(|it| {
            moves(&it) && has_task(&journey, &it, &[Drive]) != riders::is_mounted(ctx, &it).unwrap_or(false)
        });
        let is_afloat =
            riders::conveyance(ctx, &who)?.map_or(Ok(Way::Ground), |it| vehicles::way(ctx, &it))? == Way::Water;
        let sits =
            has_task(&journey, &who, &[KeepWatch, Rest, Sleep]) || (is_afloat && has_task(&journey, &who, &[Fish]));
        if moves(&who) && slowed.contains(&who.id) {
            found.1.push(who);
        } else if !(moves(&who) || is_driven && sits) {
            found.0.push(who);
        }
    }
    Ok(found)
}

pub(crate) fn muster(ctx: &mut Context) -> Result<()> {
    let (staying, slowed) = stragglers(ctx)?;
    let mut movers = doing(ctx, &[March, Drive])?;
    movers.retain(|who| !staying.contains(who));
    movers.sort_by_key(|who| (slowed.contains(who), who.npc));
    match movers.first() {
        Some(first) if !staying.is_empty() || (!slowed.is_empty() && !slowed.contains(first)) => {
            then(ctx, first, stage(Stage::Stragglers));
            Ok(())
        }
        _ => edit(ctx, |it| it.delay += i32::from(!slowed.is_empty())),
    }
}

pub(crate) fn ask_about_stragglers(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let (staying, slowed) = stragglers(ctx)?;
    let names: Vec<&String> =
        staying.iter().chain(&slowed).filter(|it| !it.hidden && it.id != who.id).map(|it| &it.name).collect();
    let args = Args::default().text("names", ctx.narrator().list(&names));
    Ok(ask(ctx, who, questions::STRAGGLERS, args, choices(ctx, &["wait", "leave-behind"])))
}

pub(crate) fn deal_with_stragglers(ctx: &mut Context, option: &str) -> Result<()> {
    let (staying, slowed) = stragglers(ctx)?;
    let are_all_slow = doing(ctx, &[March, Drive])?.iter().all(|who| slowed.contains(who) || staying.contains(who));
    if option == "leave-behind" {
        for who in staying.iter().chain(slowed.iter().filter(|_| !are_all_slow)) {
            ctx.tell(Report::about("left-behind", who))?;
            riders::put_out(ctx, who)?;
            super::leave_behind(ctx, who)?;
        }
        return edit(ctx, |it| it.delay += i32::from(are_all_slow));
    }
    ctx.tell(Report::public("waited"))?;
    if staying.is_empty() {
        return edit(ctx, |it| it.delay += 1);
    }
    doing(ctx, &[March, Drive])?.iter().try_for_each(|who| halt(ctx, who))
}

/// Counts the shift for those who march and for their mounts. Whoever marches has left their vehicle.
pub(crate) fn count(ctx: &mut Context) -> Result<()> {
    let mut mounts = Vec::new();
    for who in &doing(ctx, &[March])? {
        match mount_of(ctx, who)? {
            Some(mount) => mounts.extend(Some(mount).filter(|it| !mounts.contains(it))),
            None => {
                riders::put_out(ctx, who)?;
                super::edit_traveller(ctx, who, |it| it.marched += 1)?;
            }
        }
    }
    edit(ctx, |journey| mounts.iter().for_each(|it| *journey.ridden.entry(it.id.clone()).or_default() += 1))
}

pub(crate) fn swim(ctx: &mut Context) -> Result<()> {
    for who in &doing(ctx, &[March])? {
        ctx.tell(Report::about("swam", who))?;
        if water::sinks(ctx, who)? {
            go_under(ctx, who)
        } else {
            attempt::begin(ctx, who, roll("stamina", stage(Stage::Swim)))
        }?;
    }
    Ok(())
}

pub(crate) fn go_under(ctx: &mut Context, who: &Who) -> Result<()> {
    water::enter(ctx, who, true)?;
    then(ctx, who, stage(Stage::Rescue));
    Ok(())
}

/// The book does not say what a rescue takes, and the rest of the shift would drown them.
pub(crate) fn ask_about_rescue(ctx: &Context, who: &Who) -> Option<Question> {
    ask(ctx, who, questions::RESCUE, Args::default(), choices(ctx, &["pulled-out", "swept-away"]))
}

pub(crate) fn rescue(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    if option == "swept-away" { super::leave_behind(ctx, who) } else { conditions::end(ctx, who, water::UNDERWATER) }
}
