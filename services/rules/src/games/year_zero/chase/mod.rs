//! Chases: the sides, their secret maneuvers, and the way into and out of a fight.

pub(crate) mod attacks;
pub(crate) mod obstacles;
pub(crate) mod round;

use dreadtable_proto::steps::{ChaseStage, ChaseStep};

use crate::games::year_zero::prelude::*;

pub(crate) use round::{perform, perform_for_all, question};

const CHASE: &str = "chase";
const FACE_DOWN: &str = "maneuver/";
const MAX_ON_A_SIDE: usize = 20;

pub(crate) fn choose_maneuver(ctx: &mut Context, given: &ChooseManeuver) -> Result<()> {
    let who = lookup::find_own(ctx, &given.character)?;
    choose(ctx, &who, input::known("maneuver", given.maneuver)?)?;
    prompts::withdraw(ctx, &who, questions::MANEUVER)
}

fn current(ctx: &Context) -> Result<Option<Chase>> {
    Ok(ctx.records.get::<Chase>(CHASE)?.map(|it| Chase::clone(&it)))
}

fn ongoing(ctx: &Context) -> Result<Chase> {
    current(ctx)?.ok_or_else(|| refusal!(FailedPrecondition, "NO_CHASE"))
}

fn store(ctx: &mut Context, chase: Chase) {
    ctx.records.put(CHASE, chase, Audience::everyone());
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
fn members(ctx: &Context, chase: &Chase, is_prey: bool) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    for id in &side(chase, is_prey).characters {
        found.extend(ctx.by_id(id)?.filter(|who| !ctx.is_dead(who).unwrap_or(true)));
    }
    Ok(found)
}

/// A vehicle is in a chase with those who are in it.
pub(crate) fn includes(ctx: &Context, who: &Who) -> Result<bool> {
    let Some(chase) = current(ctx)? else { return Ok(false) };
    let aboard = if who.conveyance() == Conveyance::Unspecified { Vec::new() } else { riders::aboard(ctx, who)? };
    Ok(aboard.iter().chain([who]).any(|it| is_prey(&chase, it).is_some()))
}

pub(crate) fn require_not_in_chase(ctx: &mut Context, who: &Who) -> Result<()> {
    if includes(ctx, who)? {
        refuse_unless_forced!(ctx, who, "IN_CHASE", name = who.name);
    }
    Ok(())
}

/// In a chase there are no actions, but for a side that has revealed Something Else.
pub(crate) fn require_no_chase(ctx: &mut Context, who: &Who) -> Result<()> {
    let maneuver = current(ctx)?.and_then(|chase| Some(side(&chase, is_prey(&chase, who)?).maneuver()));
    if maneuver == Some(ChaseManeuver::Other) { Ok(()) } else { require_not_in_chase(ctx, who) }
}

/// Those who are named, with all who share a vehicle or a mount with them.
fn gather(ctx: &Context, field: &str, names: &[String]) -> Result<Vec<Who>> {
    input::required(field, names.first().map_or("", String::as_str))?;
    let mut found: Vec<Who> = Vec::new();
    for who in lookup::find_all(ctx, names)? {
        conditions::require_alive(ctx, &who)?;
        let conveyance = match who.conveyance() {
            Conveyance::Unspecified => riders::conveyance(ctx, &who)?,
            _ => Some(who.clone()),
        };
        if let Some(hidden) = conveyance.iter().chain([&who]).find(|it| it.hidden) {
            refuse!(FailedPrecondition, "WRONG_TARGET.reveal-before-chase", name = hidden.name);
        }
        let all = conveyance.map_or(Ok(vec![who]), |it| riders::aboard(ctx, &it))?;
        found.extend(Vec::from_iter(all.into_iter().filter(|it| !it.hidden && !found.contains(it))));
    }
    input::at_most("characters on a side of a chase", found.len(), MAX_ON_A_SIDE).map(|()| found)
}

/// The slowest of those who run, ride or drive. A side that has none cannot go on.
fn leader(ctx: &Context, side: &[Who]) -> Result<Option<Who>> {
    let mut speeds = Vec::new();
    for who in side {
        let handling = match (riders::conveyance(ctx, who)?, riders::steered(ctx, who)?) {
            (None, _) => 0,
            (_, Some(it)) if vehicles::stoppage(ctx, &it)?.is_none() => vehicles::driving::handling(ctx, &it)?,
            _ => continue,
        };
        speeds.extend(conditions::can_act(ctx, who)?.then_some((traits::value(ctx, who, "mobility")? + handling, who)));
    }
    Ok(speeds.into_iter().min_by_key(|it| it.0).map(|it| it.1.clone()))
}

pub(crate) fn start(ctx: &mut Context, start: &StartChase) -> Result<()> {
    if current(ctx)?.is_some() {
        refuse!(FailedPrecondition, "CHASE_UNDER_WAY");
    }
    let prey = gather(ctx, "prey", &start.prey)?;
    let pursuers = gather(ctx, "pursuers", &start.pursuers)?;
    if let Some(both) = prey.iter().find(|it| pursuers.contains(it)) {
        refuse!(InvalidArgument, "OWN_TARGET", name = both.name);
    }
    let (Some(first), Some(second)) = (leader(ctx, &prey)?, leader(ctx, &pursuers)?) else {
        refuse!(FailedPrecondition, "NOBODY_THERE.each-side-needs");
    };
    let range = match input::known("range", start.range)? {
        Range::Extreme => refuse!(InvalidArgument, "OUT_OF_REACH.chase-begins-long"),
        Range::Unspecified if zones::is_engaged(ctx, &first, &second)? => Range::Engaged,
        Range::Unspecified => zones::distance(ctx, &first, &second)?.map_or(Range::Medium, |it| it.min(Range::Long)),
        range => range,
    };
    let all = [&prey[..], &pursuers].concat();
    let fighters = &fight::current(ctx)?.unwrap_or_default().combatants;
    if !fighters.is_empty() && fighters.iter().all(|it| all.iter().any(|who| who.id == it.character)) {
        fight::end(ctx)?;
    }
    for who in &all {
        fight::withdraw(ctx, who)?;
        zones::leave_spot(ctx, who)?;
        ctx.rely_on_character(who);
        // They leave the map behind.
        for it in riders::conveyance(ctx, who)?.iter().chain([who]) {
            ctx.change(it, |at: &mut Position| (at.zone, at.running) = (String::new(), vehicles::is_vehicle(it)))?;
        }
    }
    let names = |side: &[Who]| ctx.narrator().list(&Vec::from_iter(side.iter().map(|who| &who.name)));
    ctx.tell(Report::public("chase-started").fill("prey", names(&prey)).fill("pursuers", names(&pursuers)))?;
    let of = |all: Vec<Who>| {
        Some(ChaseSide { characters: all.iter().map(|it| it.id.clone()).collect(), ..Default::default() })
    };
    let id = ctx.new_id();
    let open_ground = start.open_ground;
    open_round(
        ctx,
        Chase { id, range: range.into(), prey: of(prey), pursuers: of(pursuers), open_ground, ..Chase::default() },
    )
}

fn step(chase: &Chase, stage: ChaseStage, prey: bool) -> ChaseStep {
    ChaseStep { chase: chase.id.clone(), stage: stage.into(), prey }
}

fn open_round(ctx: &mut Context, mut chase: Chase) -> Result<()> {
    (chase.round, chase.revealed) = ((chase.round + 1).min(9999), false);
    let mut leaders = Vec::new();
    for is_prey in [true, false] {
        let Some(leader) = leader(ctx, &members(ctx, &chase, is_prey)?)? else {
            return close(ctx, if is_prey { "caught" } else { "escaped" });
        };
        for who in &members(ctx, &chase, is_prey)? {
            let conveyance = riders::conveyance(ctx, who)?;
            let driver = conveyance.map_or(Ok(Some(who.clone())), |it| riders::driver(ctx, &it))?;
            if self::leader(ctx, driver.as_slice())?.is_none() {
                side_mut(&mut chase, is_prey).characters.retain(|id| *id != who.id);
                ctx.tell(Report::about("left-behind", who))?;
            }
        }
        side_mut(&mut chase, is_prey).leader.clone_from(&leader.id);
        leaders.push((leader, is_prey));
    }
    let report =
        Report::public("chase-round").number("round", chase.round).word("range", &narration::key(chase.range()));
    ctx.tell(report.fill("label", ctx.narrator().label("range", &narration::key(chase.range()))))?;
    for (leader, is_prey) in leaders {
        then(ctx, &leader, Task::Chase(step(&chase, ChaseStage::Choose, is_prey)));
    }
    store(ctx, chase);
    Ok(())
}

fn label(ctx: &Context, maneuver: ChaseManeuver) -> String {
    ctx.narrator().label("maneuver", &narration::key(maneuver))
}

fn why_not(chase: &Chase, is_prey: bool, maneuver: ChaseManeuver) -> Option<Refusal> {
    use ChaseManeuver::*;
    let whose = match maneuver {
        Unspecified => {
            return Some(refusal!(InvalidArgument, "MISSING_FIELD.give-value-field", field = "maneuver"));
        }
        Hide if is_prey && chase.range() <= Range::Short => {
            return Some(refusal!(FailedPrecondition, "TOO_CLOSE_TO_HIDE"));
        }
        Flee | Hide | Block if !is_prey => "the prey",
        Pursue | CutOff if is_prey => "the pursuer",
        _ => return None,
    };
    let maneuver = narration::key(maneuver);
    Some(refusal!(FailedPrecondition, "WRONG_SIDE", side = whose, maneuver = maneuver))
}

fn all_maneuvers() -> impl Iterator<Item = ChaseManeuver> {
    (1..).map_while(|number| ChaseManeuver::try_from(number).ok())
}

fn ask_for_maneuver(ctx: &Context, who: &Who, chase: &Chase, is_prey: bool) -> Result<Option<Question>> {
    let open = all_maneuvers().filter(|it| why_not(chase, is_prey, *it).is_none());
    let options = open.map(|it| labelled(narration::key(it), label(ctx, it))).collect();
    // An NPC's maneuver is the GM's to choose, unless there is a standing order for just that.
    let is_the_gms =
        who.owner.is_empty() && !ctx.part::<StandingOrders>(who)?.answers.contains_key(questions::MANEUVER.key);
    let asked = if is_the_gms { Asked::AlwaysOfTheGm } else { Asked::InSecret };
    Ok(ask(ctx, who, PromptDef { asked, ..questions::MANEUVER }, Args::default(), options))
}

fn choose(ctx: &mut Context, who: &Who, maneuver: ChaseManeuver) -> Result<()> {
    let mut chase = ongoing(ctx)?;
    let Some(is_prey) = is_prey(&chase, who).filter(|it| side(&chase, *it).leader == who.id) else {
        refuse!(FailedPrecondition, "NOT_LEADING", name = who.name);
    };
    if chase.revealed {
        refuse!(FailedPrecondition, "TOO_LATE.maneuvers-round-been");
    }
    why_not(&chase, is_prey, maneuver).map_or(Ok(()), Err)?;
    let card = FaceDownManeuver { character: who.id.clone(), maneuver: maneuver.into(), label: label(ctx, maneuver) };
    lay_face_down(ctx, who, card);
    side_mut(&mut chase, is_prey).chosen = true;
    store(ctx, chase);
    ctx.tell(Report::about("maneuver-chosen", who))
}

fn lay_face_down(ctx: &mut Context, who: &Who, card: FaceDownManeuver) {
    // The GM plays the other side, and so must not see a player's.
    let audience = Audience { without_gm: !who.owner.is_empty(), ..Audience::gm_and(&who.owner) };
    ctx.records.put(&format!("{FACE_DOWN}{}", who.id), card, audience);
}

/// A face-down card goes with its character to a new owner.
pub(crate) fn hand_over_cards(ctx: &mut Context) -> Result<()> {
    for card in ctx.records.all::<FaceDownManeuver>(FACE_DOWN)? {
        if let Some(who) = ctx.by_id(&card.character)? {
            lay_face_down(ctx, &who, FaceDownManeuver::clone(&card));
        }
    }
    Ok(())
}

/// Takes back the cards and the questions for them.
fn clear_maneuvers(ctx: &mut Context, chase: &mut Chase) -> Result<()> {
    ctx.records.ids(FACE_DOWN).iter().for_each(|id| ctx.records.remove(id));
    for is_prey in [true, false] {
        side_mut(chase, is_prey).chosen = false;
        ctx.by_id(&side(chase, is_prey).leader)?
            .map_or(Ok(()), |who| prompts::withdraw(ctx, &who, questions::MANEUVER))?;
    }
    Ok(())
}

fn close(ctx: &mut Context, outcome: &str) -> Result<()> {
    let mut chase = ongoing(ctx)?;
    clear_maneuvers(ctx, &mut chase)?;
    [CHASE, round::ROUND_RECORD].into_iter().for_each(|id| ctx.records.remove(id));
    prompts::touch_waiting(ctx)?;
    ctx.tell(Report::public("chase-ended").word("outcome", outcome))
}

pub(crate) fn end(ctx: &mut Context, fights: bool) -> Result<()> {
    let chase = ongoing(ctx)?;
    close(ctx, "called-off")?;
    if !fights {
        return Ok(());
    }
    let all = [members(ctx, &chase, true)?, members(ctx, &chase, false)?].concat();
    let leaders = (ctx.by_id(&side(&chase, true).leader)?, ctx.by_id(&side(&chase, false).leader)?);
    if let ((Some(prey), Some(pursuer)), Range::Engaged) = (leaders, chase.range()) {
        zones::engage(ctx, &pursuer, &prey)?;
    }
    let characters = all.iter().map(|who| who.id.clone()).collect();
    match fight::current(ctx)? {
        Some(_) => {
            fight::join(ctx, &fight::joiners(ctx, &JoinFight { characters, year_zero: None })?, &CardDraw::default())
        }
        None => fight::start(ctx, &characters, &CardDraw::default()),
    }
}

/// For one who leaves the table. If they led a side, the round is chosen again.
pub(crate) fn drop_out(ctx: &mut Context, who: &Who) -> Result<()> {
    let Some(mut chase) = current(ctx)? else { return Ok(()) };
    let Some(is_prey) = is_prey(&chase, who) else { return Ok(()) };
    side_mut(&mut chase, is_prey).characters.retain(|id| *id != who.id);
    store(ctx, chase.clone());
    if side(&chase, is_prey).leader != who.id || chase.revealed {
        return Ok(());
    }
    clear_maneuvers(ctx, &mut chase)?;
    open_round(ctx, Chase { round: chase.round - 1, ..chase })
}
