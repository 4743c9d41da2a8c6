//! Chases: the sides, their secret maneuvers, and the way into and out of a fight.

pub(crate) mod attacks;
pub(crate) mod obstacles;
pub(crate) mod round;

use dreadtable_proto::{
    Refusal, Result, refusal, refuse,
    steps::{ChaseStage, ChaseStep, year_zero_task::Task},
    v1::*,
};

use super::{
    ask,
    combat::zones,
    labelled, then,
    vehicles::{self, riders},
};
use crate::{
    base::input,
    common::{conditions, fight, lookup, traits},
    engine::{
        context::{Table, object},
        events::News,
        narration::{self, Args},
        parts::Who,
        prompts::{self, Asked, Question},
    },
};

pub(crate) use round::{perform, perform_for_all, question};

const CHASE: &str = "chase";
const FACE_DOWN: &str = "maneuver/";
pub(crate) const MANEUVER: &str = "maneuver";
const MAX_ON_A_SIDE: usize = 20;

pub(crate) fn choose_maneuver(table: &mut Table, given: &ChooseManeuver) -> Result<()> {
    let who = lookup::find_own(table, &given.character)?;
    choose(table, &who, input::known("maneuver", given.maneuver)?)?;
    prompts::withdraw(table, &who, MANEUVER)
}

fn current(table: &Table) -> Result<Option<Chase>> {
    Ok(table.records.get::<Chase>(CHASE)?.map(|it| Chase::clone(&it)))
}

fn ongoing(table: &Table) -> Result<Chase> {
    current(table)?.ok_or_else(|| refusal!(FailedPrecondition, "NO_CHASE", "No chase is going on."))
}

fn store(table: &mut Table, chase: Chase) {
    table.records.put(CHASE, chase, Audience::everyone());
}

fn side(chase: &Chase, is_prey: bool) -> ChaseSide {
    if is_prey { &chase.prey } else { &chase.pursuers }.clone().unwrap_or_default()
}

fn side_mut(chase: &mut Chase, is_prey: bool) -> &mut ChaseSide {
    if is_prey { &mut chase.prey } else { &mut chase.pursuers }.get_or_insert_default()
}

/// Whether a character is of the prey, if they are in the chase at all.
fn is_prey(chase: &Chase, who: &Who) -> Option<bool> {
    [true, false].into_iter().find(|is_prey| side(chase, *is_prey).characters.contains(&who.id))
}

/// The living on one side.
fn members(table: &Table, chase: &Chase, is_prey: bool) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    for id in &side(chase, is_prey).characters {
        found.extend(table.by_id(id)?.filter(|who| !table.is_dead(who).unwrap_or(true)));
    }
    Ok(found)
}

/// A vehicle is in a chase with those who are in it.
pub(crate) fn includes(table: &Table, who: &Who) -> Result<bool> {
    let Some(chase) = current(table)? else { return Ok(false) };
    let aboard = if who.conveyance() == Conveyance::Unspecified { Vec::new() } else { riders::aboard(table, who)? };
    Ok(aboard.iter().chain([who]).any(|it| is_prey(&chase, it).is_some()))
}

pub(crate) fn must_spare(table: &mut Table, who: &Who) -> Result<()> {
    if includes(table, who)? {
        object!(table, who, "IN_CHASE", "{name} is in a chase. End it, with a fight if you like.", name = who.name);
    }
    Ok(())
}

/// In a chase there are no actions, but for a side that has revealed Something Else.
pub(crate) fn must_leave_time(table: &mut Table, who: &Who) -> Result<()> {
    let maneuver = current(table)?.and_then(|chase| Some(side(&chase, is_prey(&chase, who)?).maneuver()));
    if maneuver == Some(ChaseManeuver::Other) { Ok(()) } else { must_spare(table, who) }
}

/// Those who are named, with all who share a vehicle or a mount with them.
fn gather(table: &Table, field: &str, names: &[String]) -> Result<Vec<Who>> {
    input::required(field, names.first().map_or("", String::as_str))?;
    let mut found: Vec<Who> = Vec::new();
    for who in lookup::find_all(table, names)? {
        conditions::must_live(table, &who)?;
        let conveyance = match who.conveyance() {
            Conveyance::Unspecified => riders::conveyance(table, &who)?,
            _ => Some(who.clone()),
        };
        if let Some(hidden) = conveyance.iter().chain([&who]).find(|it| it.hidden) {
            refuse!(FailedPrecondition, "WRONG_TARGET", "Reveal {name} before the chase.", name = hidden.name);
        }
        let all = conveyance.map_or(Ok(vec![who]), |it| riders::aboard(table, &it))?;
        found.extend(Vec::from_iter(all.into_iter().filter(|it| !it.hidden && !found.contains(it))));
    }
    input::at_most("characters on a side of a chase", found.len(), MAX_ON_A_SIDE).map(|()| found)
}

/// The slowest of those who run, ride or drive. A side that has none cannot go on.
fn leader(table: &Table, side: &[Who]) -> Result<Option<Who>> {
    let mut speeds = Vec::new();
    for who in side {
        let handling = match (riders::conveyance(table, who)?, riders::steered(table, who)?) {
            (None, _) => 0,
            (_, Some(it)) if vehicles::stoppage(table, &it)?.is_none() => vehicles::driving::handling(table, &it)?,
            _ => continue,
        };
        speeds.extend(
            conditions::can_act(table, who)?.then_some((traits::value(table, who, "mobility")? + handling, who)),
        );
    }
    Ok(speeds.into_iter().min_by_key(|it| it.0).map(|it| it.1.clone()))
}

pub(crate) fn start(table: &mut Table, start: &StartChase) -> Result<()> {
    if current(table)?.is_some() {
        refuse!(FailedPrecondition, "CHASE_UNDER_WAY", "A chase is going on. End it first.");
    }
    let (prey, pursuers) = (gather(table, "prey", &start.prey)?, gather(table, "pursuers", &start.pursuers)?);
    if let Some(both) = prey.iter().find(|it| pursuers.contains(it)) {
        refuse!(InvalidArgument, "OWN_TARGET", "{name} cannot be both sides of that.", name = both.name);
    }
    let (Some(first), Some(second)) = (leader(table, &prey)?, leader(table, &pursuers)?) else {
        refuse!(FailedPrecondition, "NOBODY_THERE", "Each side needs someone who can run, ride or drive.");
    };
    let range = match input::known("range", start.range)? {
        Range::Extreme => refuse!(InvalidArgument, "OUT_OF_REACH", "A chase begins at Long range at most."),
        Range::Unspecified if zones::is_engaged(table, &first, &second)? => Range::Engaged,
        Range::Unspecified => zones::distance(table, &first, &second)?.map_or(Range::Medium, |it| it.min(Range::Long)),
        range => range,
    };
    let all = [&prey[..], &pursuers].concat();
    let fighters = &fight::current(table)?.unwrap_or_default().combatants;
    if !fighters.is_empty() && fighters.iter().all(|it| all.iter().any(|who| who.id == it.character)) {
        fight::end(table)?;
    }
    for who in &all {
        fight::withdraw(table, who)?;
        zones::leave_spot(table, who)?;
        table.rely_on_character(who);
        // They leave the map behind.
        for it in riders::conveyance(table, who)?.iter().chain([who]) {
            table.change(it, |at: &mut Position| (at.zone, at.running) = (String::new(), vehicles::is_vehicle(it)))?;
        }
    }
    let names = |side: &[Who]| table.narrator().list(&Vec::from_iter(side.iter().map(|who| &who.name)));
    table.tell(News::public("chase-started").fill("prey", names(&prey)).fill("pursuers", names(&pursuers)))?;
    let of = |all: Vec<Who>| {
        Some(ChaseSide { characters: all.iter().map(|it| it.id.clone()).collect(), ..Default::default() })
    };
    let (id, open_ground) = (table.new_id(), start.open_ground);
    open_round(
        table,
        Chase { id, range: range.into(), prey: of(prey), pursuers: of(pursuers), open_ground, ..Chase::default() },
    )
}

fn step(chase: &Chase, stage: ChaseStage, prey: bool) -> ChaseStep {
    ChaseStep { chase: chase.id.clone(), stage: stage.into(), prey }
}

fn open_round(table: &mut Table, mut chase: Chase) -> Result<()> {
    (chase.round, chase.revealed) = ((chase.round + 1).min(9999), false);
    let mut leaders = Vec::new();
    for is_prey in [true, false] {
        let Some(leader) = leader(table, &members(table, &chase, is_prey)?)? else {
            return close(table, if is_prey { "caught" } else { "escaped" });
        };
        for who in &members(table, &chase, is_prey)? {
            let conveyance = riders::conveyance(table, who)?;
            let driver = conveyance.map_or(Ok(Some(who.clone())), |it| riders::driver(table, &it))?;
            if self::leader(table, driver.as_slice())?.is_none() {
                side_mut(&mut chase, is_prey).characters.retain(|id| *id != who.id);
                table.tell(News::about("left-behind", who))?;
            }
        }
        side_mut(&mut chase, is_prey).leader.clone_from(&leader.id);
        leaders.push((leader, is_prey));
    }
    let news = News::public("chase-round").number("round", chase.round).word("range", &narration::key(chase.range()));
    table.tell(news.fill("label", table.narrator().label("range", &narration::key(chase.range()))))?;
    for (leader, is_prey) in leaders {
        then(table, &leader, Task::Chase(step(&chase, ChaseStage::Choose, is_prey)));
    }
    store(table, chase);
    Ok(())
}

fn label(table: &Table, maneuver: ChaseManeuver) -> String {
    table.narrator().label("maneuver", &narration::key(maneuver))
}

fn why_not(chase: &Chase, is_prey: bool, maneuver: ChaseManeuver) -> Option<Refusal> {
    use ChaseManeuver::*;
    let whose = match maneuver {
        Unspecified => {
            return Some(refusal!(InvalidArgument, "MISSING_FIELD", "Give a value for {field}.", field = "maneuver"));
        }
        Hide if is_prey && chase.range() <= Range::Short => {
            return Some(refusal!(FailedPrecondition, "TOO_CLOSE_TO_HIDE", "Nobody can hide at Short range or less."));
        }
        Flee | Hide | Block if !is_prey => "the prey",
        Pursue | CutOff if is_prey => "the pursuer",
        _ => return None,
    };
    let maneuver = narration::key(maneuver);
    Some(refusal!(FailedPrecondition, "WRONG_SIDE", "Only {side} can {maneuver}.", side = whose, maneuver = maneuver))
}

fn all_maneuvers() -> impl Iterator<Item = ChaseManeuver> {
    (1..).map_while(|number| ChaseManeuver::try_from(number).ok())
}

fn ask_for_maneuver(table: &Table, who: &Who, chase: &Chase, is_prey: bool) -> Result<Option<Question>> {
    let open = all_maneuvers().filter(|it| why_not(chase, is_prey, *it).is_none());
    let options = open.map(|it| labelled(narration::key(it), label(table, it))).collect();
    // An NPC's maneuver is the GM's to choose, unless there is a standing order for just that.
    let is_the_gms = who.owner.is_empty() && !table.part::<StandingOrders>(who)?.answers.contains_key(MANEUVER);
    let asked = if is_the_gms { Asked::AsReferee } else { Asked::InSecret };
    Ok(ask(table, who, MANEUVER, Args::default(), options, asked))
}

fn choose(table: &mut Table, who: &Who, maneuver: ChaseManeuver) -> Result<()> {
    let mut chase = ongoing(table)?;
    let Some(is_prey) = is_prey(&chase, who).filter(|it| side(&chase, *it).leader == who.id) else {
        refuse!(
            FailedPrecondition,
            "NOT_LEADING",
            "The slowest of a side chooses, and {name} is not.",
            name = who.name
        );
    };
    if chase.revealed {
        refuse!(FailedPrecondition, "TOO_LATE", "The maneuvers of this round have been revealed.");
    }
    why_not(&chase, is_prey, maneuver).map_or(Ok(()), Err)?;
    let card = FaceDownManeuver { character: who.id.clone(), maneuver: maneuver.into(), label: label(table, maneuver) };
    // The GM plays the other side, and so must not see a player's.
    let audience = Audience { without_gm: !who.owner.is_empty(), ..Audience::gm_and(&who.owner) };
    table.records.put(&format!("{FACE_DOWN}{}", who.id), card, audience);
    side_mut(&mut chase, is_prey).chosen = true;
    store(table, chase);
    table.tell(News::about("maneuver-chosen", who))
}

/// Takes back the cards and the questions for them.
fn clear_maneuvers(table: &mut Table, chase: &mut Chase) -> Result<()> {
    table.records.ids(FACE_DOWN).iter().for_each(|id| table.records.remove(id));
    for is_prey in [true, false] {
        side_mut(chase, is_prey).chosen = false;
        table.by_id(&side(chase, is_prey).leader)?.map_or(Ok(()), |who| prompts::withdraw(table, &who, MANEUVER))?;
    }
    Ok(())
}

fn close(table: &mut Table, outcome: &str) -> Result<()> {
    let mut chase = ongoing(table)?;
    clear_maneuvers(table, &mut chase)?;
    [CHASE, round::ROUND_RECORD].into_iter().for_each(|id| table.records.remove(id));
    prompts::touch_waiting(table)?;
    table.tell(News::public("chase-ended").word("outcome", outcome))
}

pub(crate) fn end(table: &mut Table, fights: bool) -> Result<()> {
    let chase = ongoing(table)?;
    close(table, "called-off")?;
    if !fights {
        return Ok(());
    }
    let all = [members(table, &chase, true)?, members(table, &chase, false)?].concat();
    let leaders = (table.by_id(&side(&chase, true).leader)?, table.by_id(&side(&chase, false).leader)?);
    if let ((Some(prey), Some(pursuer)), Range::Engaged) = (leaders, chase.range()) {
        zones::engage(table, &pursuer, &prey)?;
    }
    let characters = all.iter().map(|who| who.id.clone()).collect();
    match fight::current(table)? {
        Some(_) => fight::join(
            table,
            &fight::joiners(table, &JoinFight { characters, year_zero: None })?,
            &CardDraw::default(),
        ),
        None => fight::start(table, &characters, &CardDraw::default()),
    }
}

/// For one who leaves the table. If they led a side, the round is chosen again.
pub(crate) fn drop_out(table: &mut Table, who: &Who) -> Result<()> {
    let Some(mut chase) = current(table)? else { return Ok(()) };
    let Some(is_prey) = is_prey(&chase, who) else { return Ok(()) };
    side_mut(&mut chase, is_prey).characters.retain(|id| *id != who.id);
    store(table, chase.clone());
    if side(&chase, is_prey).leader != who.id || chase.revealed {
        return Ok(());
    }
    clear_maneuvers(table, &mut chase)?;
    open_round(table, Chase { round: chase.round - 1, ..chase })
}
