//! Who can keep up: forced marches, rain, hard rides, stragglers, and rivers to swim.

use JourneyStage as Stage;
use ShiftTask::{Drive, Fish, KeepWatch, March, Rest, Sleep};
use dreadtable_proto::{Result, steps::JourneyStage, v1::*};

use super::{doing, edit, edit_leg, has_task, leg, ongoing, party, plans, roll, stage, then, traveller};
use crate::{
    common::conditions,
    engine::{
        context::Table,
        events::News,
        narration::Args,
        parts::Who,
        prompts::{Asked, Question},
    },
    games::year_zero::{
        ask,
        checks::attempt,
        choices,
        hazards::water,
        vehicles::{self, driving, riders},
    },
};

/// The shifts of a day that one marches or rides with no roll.
const EASY_SHIFTS: i32 = 2;

fn mount_of(table: &Table, who: &Who) -> Result<Option<Who>> {
    Ok(riders::conveyance(table, who)?.filter(vehicles::is_mount))
}

pub(crate) fn set_out(table: &mut Table) -> Result<()> {
    let journey = ongoing(table)?;
    for who in &doing(table, &[March])? {
        if let Some(mount) = mount_of(table, who)? {
            if journey.ridden.get(&mount.id) >= Some(&EASY_SHIFTS) && riders::steered(table, who)?.is_some() {
                table.tell(News::about("rode-hard", who))?;
                attempt::begin(table, who, driving::steer(table, who, roll("mobility", stage(Stage::HardRide)))?)?;
            }
            continue;
        }
        let marched = traveller(&journey, who).map_or(0, |it| it.marched);
        if marched >= EASY_SHIFTS {
            table.tell(News::about("forced-march", who))?;
            let mut roll = roll("stamina", stage(Stage::ForcedMarch));
            attempt::modify(table, &mut roll, "reason", "fourth-shift", if marched > EASY_SHIFTS { -2 } else { 0 });
            attempt::begin(table, who, roll)?;
        }
        if journey.weather() == Weather::HeavyRain {
            table.tell(News::about("marched-in-rain", who))?;
            attempt::begin(table, who, roll("stamina", stage(Stage::Rain)))?;
        }
    }
    Ok(())
}

pub(crate) fn falter(table: &mut Table, who: &Who, stage: Stage) -> Result<()> {
    if stage == Stage::Rain {
        table.tell(News::dice("slowed-by-rain", Some(who)))?;
        return edit_leg(table, |leg| leg.slowed.push(who.id.clone()));
    }
    let mut spent = vec![who.clone()];
    if let Some(mount) = mount_of(table, who)? {
        spent = riders::aboard(table, &mount)?;
        conditions::afflict(table, &mount, vehicles::LAME, 1, None)?;
        riders::put_all_out(table, &mount)?;
    }
    for who in &spent {
        table.tell(News::about("cannot-go-on", who))?;
        halt(table, who)?;
    }
    Ok(())
}

/// One who meant to move rests instead, or at night sleeps. A lookout stays one.
fn halt(table: &mut Table, who: &Who) -> Result<()> {
    let journey = ongoing(table)?;
    let task = match journey.time_of_day() {
        _ if has_task(&journey, who, &[KeepWatch]) => KeepWatch,
        TimeOfDay::Night => Sleep,
        _ => Rest,
    };
    plans::assign(table, who, &[task])
}

/// Those who would stay behind, and those who would only fall behind.
fn stragglers(table: &Table) -> Result<(Vec<Who>, Vec<Who>)> {
    let (journey, slowed, mut found) = (ongoing(table)?, leg(table)?.slowed, (Vec::new(), Vec::new()));
    let moves =
        |who: &Who| has_task(&journey, who, &[March, Drive]) && conditions::can_act(table, who).unwrap_or(false);
    for who in party(table)? {
        let driver = riders::conveyance(table, &who)?.map_or(Ok(None), |it| riders::driver(table, &it))?;
        let is_driven = driver.is_some_and(|it| {
            moves(&it) && has_task(&journey, &it, &[Drive]) != riders::is_mounted(table, &it).unwrap_or(false)
        });
        let is_afloat =
            riders::conveyance(table, &who)?.map_or(Ok(Way::Ground), |it| vehicles::way(table, &it))? == Way::Water;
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

pub(crate) fn muster(table: &mut Table) -> Result<()> {
    let (staying, slowed) = stragglers(table)?;
    let mut movers = doing(table, &[March, Drive])?;
    movers.retain(|who| !staying.contains(who));
    movers.sort_by_key(|who| (slowed.contains(who), who.npc));
    match movers.first() {
        Some(first) if !staying.is_empty() || (!slowed.is_empty() && !slowed.contains(first)) => {
            then(table, first, stage(Stage::Stragglers));
            Ok(())
        }
        _ => edit(table, |it| it.delay += i32::from(!slowed.is_empty())),
    }
}

pub(crate) fn ask_about_stragglers(table: &Table, who: &Who) -> Result<Option<Question>> {
    let (staying, slowed) = stragglers(table)?;
    let names: Vec<&String> =
        staying.iter().chain(&slowed).filter(|it| !it.hidden && it.id != who.id).map(|it| &it.name).collect();
    let args = Args::default().text("names", table.narrator().list(&names));
    Ok(ask(table, who, "stragglers", args, choices(table, &["wait", "leave-behind"]), Asked::Openly))
}

pub(crate) fn deal_with_stragglers(table: &mut Table, option: &str) -> Result<()> {
    let (staying, slowed) = stragglers(table)?;
    let are_all_slow = doing(table, &[March, Drive])?.iter().all(|who| slowed.contains(who) || staying.contains(who));
    if option == "leave-behind" {
        for who in staying.iter().chain(slowed.iter().filter(|_| !are_all_slow)) {
            table.tell(News::about("left-behind", who))?;
            riders::put_out(table, who)?;
            super::leave_behind(table, who)?;
        }
        return edit(table, |it| it.delay += i32::from(are_all_slow));
    }
    table.tell(News::public("waited"))?;
    if staying.is_empty() {
        return edit(table, |it| it.delay += 1);
    }
    doing(table, &[March, Drive])?.iter().try_for_each(|who| halt(table, who))
}

/// Counts the shift for those who march and for their mounts. Whoever marches has left their vehicle.
pub(crate) fn count(table: &mut Table) -> Result<()> {
    let mut mounts = Vec::new();
    for who in &doing(table, &[March])? {
        match mount_of(table, who)? {
            Some(mount) => mounts.extend(Some(mount).filter(|it| !mounts.contains(it))),
            None => {
                riders::put_out(table, who)?;
                super::edit_traveller(table, who, |it| it.marched += 1)?;
            }
        }
    }
    edit(table, |journey| mounts.iter().for_each(|it| *journey.ridden.entry(it.id.clone()).or_default() += 1))
}

pub(crate) fn swim(table: &mut Table) -> Result<()> {
    for who in &doing(table, &[March])? {
        table.tell(News::about("swam", who))?;
        if water::sinks(table, who)? {
            go_under(table, who)
        } else {
            attempt::begin(table, who, roll("stamina", stage(Stage::Swim)))
        }?;
    }
    Ok(())
}

pub(crate) fn go_under(table: &mut Table, who: &Who) -> Result<()> {
    water::enter(table, who, true)?;
    then(table, who, stage(Stage::Rescue));
    Ok(())
}

/// The book does not say what a rescue takes, and the rest of the shift would drown them.
pub(crate) fn ask_about_rescue(table: &Table, who: &Who) -> Option<Question> {
    ask(table, who, "rescue", Args::default(), choices(table, &["pulled-out", "swept-away"]), Asked::AsReferee)
}

pub(crate) fn rescue(table: &mut Table, who: &Who, option: &str) -> Result<()> {
    if option == "swept-away" {
        super::leave_behind(table, who)
    } else {
        conditions::end(table, who, water::UNDERWATER)
    }
}
