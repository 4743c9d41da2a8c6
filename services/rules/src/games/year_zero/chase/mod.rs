//! Chases: how one starts and ends, and the way out of a fight and into one.

pub(crate) mod attacks;
pub(crate) mod choosing;
pub(crate) mod obstacles;
pub(crate) mod round;
mod sides;

use dreadtable_proto::steps::ChaseStage as Stage;

use self::sides::Side;
use crate::games::year_zero::prelude::*;

const CHASE: &str = "chase";

fn current(ctx: &Context) -> Result<Option<Chase>> {
    Ok(ctx.records.get_at::<Chase>(ctx.records.fixed(CHASE))?.map(|it| Chase::clone(&it)))
}

fn ongoing(ctx: &Context) -> Result<Chase> {
    current(ctx)?.ok_or_else(|| refusal!(FailedPrecondition, "NO_CHASE"))
}

fn store(ctx: &mut Context, mut chase: Chase) {
    for side in Side::BOTH {
        let open = choosing::open_maneuvers(&chase, side).map(i32::from).collect();
        side.get_mut(&mut chase).open_maneuvers = open;
    }
    ctx.records.put(CHASE, chase, Audience::everyone());
}

fn new_task(chase: &Chase, stage: Stage, side: Side) -> Task {
    Task::Chase(ChaseStep { chase: chase.id.clone(), stage: stage.into(), prey: side == Side::Prey })
}

/// Whether a character is in the chase. A conveyance is in it if anyone aboard is.
pub(crate) fn includes(ctx: &Context, who: &Who) -> Result<bool> {
    let Some(chase) = ctx.records.get_at::<Chase>(ctx.records.fixed(CHASE))? else { return Ok(false) };
    Ok(riders::aboard(ctx, who)?.iter().chain([who]).any(|it| Side::of_character(&chase, it).is_some()))
}

pub(crate) fn require_not_in_chase(ctx: &mut Context, who: &Who) -> Result<()> {
    if includes(ctx, who)? {
        refuse_unless_forced!(ctx, who, "IN_CHASE", name = who.name);
    }
    Ok(())
}

/// Refuses an action of someone in the chase, unless their side has revealed Something Else as its maneuver.
pub(crate) fn require_free_to_act(ctx: &mut Context, who: &Who) -> Result<()> {
    let maneuver = current(ctx)?.and_then(|chase| Some(Side::of_character(&chase, who)?.maneuver(&chase)));
    if maneuver == Some(ChaseManeuver::Other) { Ok(()) } else { require_not_in_chase(ctx, who) }
}

pub(crate) fn start(ctx: &mut Context, start: &StartChase) -> Result<()> {
    if current(ctx)?.is_some() {
        refuse!(FailedPrecondition, "CHASE_UNDER_WAY");
    }
    let prey = sides::find_members(ctx, "prey", &start.prey)?;
    let pursuers = sides::find_members(ctx, "pursuers", &start.pursuers)?;
    if let Some(both) = prey.iter().find(|it| pursuers.contains(it)) {
        refuse!(InvalidArgument, "OWN_TARGET", name = both.name);
    }
    let range = starting_range(ctx, &prey, &pursuers, start.range)?.into();

    leave_fight_and_map(ctx, &[&prey[..], &pursuers].concat())?;
    let names = |side: &[Who]| ctx.narrator().list(&Vec::from_iter(side.iter().map(|who| &who.name)));
    ctx.tell(Report::public("chase-started").fill("prey", names(&prey)).fill("pursuers", names(&pursuers)))?;

    let [prey, pursuers] = [prey, pursuers].map(|it| Some(ChaseSide { characters: ids_of(&it), ..Default::default() }));
    let chase = Chase { id: ctx.new_id(), range, prey, pursuers, open_ground: start.open_ground, ..Chase::default() };
    begin_round(ctx, chase)
}

/// The range that the GM gives, or else the one between those who will lead the sides.
fn starting_range(ctx: &Context, prey: &[Who], pursuers: &[Who], given: i32) -> Result<Range> {
    let (Some(first), Some(second)) = (sides::slowest(ctx, prey)?, sides::slowest(ctx, pursuers)?) else {
        refuse!(FailedPrecondition, "NOBODY_THERE.each-side-needs");
    };
    Ok(match input::known("range", given)? {
        Range::Extreme => refuse!(InvalidArgument, "OUT_OF_REACH.chase-begins-long"),
        Range::Unspecified if zones::is_engaged(ctx, &first, &second)? => Range::Engaged,
        Range::Unspecified => zones::distance(ctx, &first, &second)?.map_or(Range::Medium, |it| it.min(Range::Long)),
        range => range,
    })
}

/// Takes all who are in the chase off the map and out of the fight, which ends if nobody else is in it.
fn leave_fight_and_map(ctx: &mut Context, all: &[Who]) -> Result<()> {
    let fighters = &fight::current(ctx)?.unwrap_or_default().combatants;
    if !fighters.is_empty() && fighters.iter().all(|it| all.iter().any(|who| who.id == it.character)) {
        fight::end(ctx)?;
    }

    for who in all {
        fight::withdraw(ctx, who)?;
        zones::leave_spot(ctx, who)?;
        ctx.rely_on_character(who);
        for it in riders::conveyance(ctx, who)?.iter().chain([who]) {
            ctx.change(it, |position: &mut Position| {
                position.zone.clear();
                position.running = vehicles::is_vehicle(it);
            })?;
        }
    }
    Ok(())
}

/// Finds each side's leader anew, and asks them for their maneuvers. A side with nobody left to lead it has lost.
fn begin_round(ctx: &mut Context, chase: Chase) -> Result<()> {
    let mut chase = Chase { round: (chase.round + 1).min(9999), revealed: false, ..chase };
    for side in Side::BOTH {
        let Some(leader) = sides::slowest(ctx, &side.members(ctx, &chase)?)? else { return close(ctx, side.defeat()) };
        sides::leave_the_stopped_behind(ctx, &mut chase, side)?;
        side.get_mut(&mut chase).leader.clone_from(&leader.id);
    }

    let range = narration::key(chase.range());
    let report = Report::public("chase-round").number("round", chase.round).word("range", &range);
    ctx.tell(report.fill("label", ctx.narrator().label("range", &range)))?;
    for side in Side::BOTH {
        side.leader(ctx, &chase)?.inspect(|leader| queue(ctx, leader, new_task(&chase, Stage::Choose, side)));
    }
    store(ctx, chase);
    Ok(())
}

/// Removes the chase and its questions, and tells the table how it has ended.
fn close(ctx: &mut Context, outcome: &str) -> Result<()> {
    choosing::clear_maneuvers(ctx, &mut ongoing(ctx)?)?;
    [CHASE, round::ROUND_RECORD].into_iter().for_each(|id| ctx.records.remove(id));
    prompts::touch_waiting(ctx)?;
    ctx.tell(Report::public("chase-ended").word("outcome", outcome))
}

/// The GM calls the chase off, and may have all who were in it start a fight or join the one that is going on.
pub(crate) fn end(ctx: &mut Context, end: &EndChase) -> Result<()> {
    let chase = ongoing(ctx)?;
    close(ctx, "called-off")?;
    if !end.fight {
        return Ok(());
    }

    let leaders = Side::Pursuers.leader(ctx, &chase)?.zip(Side::Prey.leader(ctx, &chase)?);
    if let Some((pursuer, prey)) = leaders.filter(|_| chase.range() == Range::Engaged) {
        zones::engage(ctx, &pursuer, &prey)?;
    }
    let characters = ids_of(&sides::everyone(ctx, &chase)?);
    if fight::current(ctx)?.is_none() {
        return fight::start(ctx, &characters, &CardDraw::default());
    }
    fight::join(ctx, &fight::joiners(ctx, &JoinFight { characters, year_zero: None })?, &CardDraw::default())
}

/// For one who leaves the table. If they led a side, the maneuvers of the round are chosen again.
pub(crate) fn drop_out(ctx: &mut Context, who: &Who) -> Result<()> {
    let Some(mut chase) = current(ctx)? else { return Ok(()) };
    let Some(side) = Side::of_character(&chase, who) else { return Ok(()) };
    side.get_mut(&mut chase).characters.retain(|id| *id != who.id);
    store(ctx, chase.clone());
    if side.get(&chase).leader != who.id || chase.revealed {
        return Ok(());
    }

    choosing::clear_maneuvers(ctx, &mut chase)?;
    begin_round(ctx, Chase { round: chase.round - 1, ..chase })
}
