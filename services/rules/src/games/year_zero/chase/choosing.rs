//! The maneuvers of a round: each leader chooses one in secret, and the GM reveals them along with an obstacle.

use ChaseManeuver::{Block, CutOff, Flee, Hide, Other, Pursue, Unspecified};

use super::{Side, current, obstacles, ongoing, round, store};
use crate::games::year_zero::prelude::*;

/// The start of the id of a leader's secret choice.
const FACE_DOWN: &str = "maneuver/";

fn label(ctx: &Context, maneuver: ChaseManeuver) -> String {
    ctx.narrator().label_of("maneuver", maneuver)
}

fn why_not(chase: &Chase, side: Side, maneuver: ChaseManeuver) -> Option<Refusal> {
    let only = |whose| refusal!(FailedPrecondition, "WRONG_SIDE", side = whose, maneuver = narration::choice(maneuver));
    Some(match (maneuver, side) {
        (Unspecified, _) => {
            refusal!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field("maneuver"))
        }
        (Hide, Side::Prey) if chase.range() <= Range::Short => refusal!(FailedPrecondition, "TOO_CLOSE_TO_HIDE"),
        (Flee | Hide | Block, Side::Pursuers) => only(Phrase("yz-the-prey")),
        (Pursue | CutOff, Side::Prey) => only(Phrase("yz-the-pursuer")),
        _ => return None,
    })
}

pub(super) fn open_maneuvers(chase: &Chase, side: Side) -> impl Iterator<Item = ChaseManeuver> {
    enum_values().filter(move |it| why_not(chase, side, *it).is_none())
}

fn side_led_by(chase: &Chase, who: &Who) -> Option<Side> {
    Side::of_character(chase, who).filter(|side| side.get(chase).leader == who.id)
}

/// The maneuvers of the side that a character leads, whether they are possible now or not.
pub(crate) fn maneuvers_of(ctx: &Context, who: &Who) -> Result<Vec<ChaseManeuver>> {
    let Some(chase) = current(ctx)? else { return Ok(Vec::new()) };
    let Some(side) = side_led_by(&chase, who) else { return Ok(Vec::new()) };
    Ok(enum_values().filter(|it| why_not(&chase, side, *it).is_none_or(|why| why.reason != "WRONG_SIDE")).collect())
}

pub(super) fn question(ctx: &Context, who: &Who, chase: &Chase, side: Side) -> Result<Option<Question>> {
    let open = open_maneuvers(chase, side);
    let options = open.map(|it| prompts::choice_from(ctx.narrator(), "maneuver", &narration::key(it))).collect();

    // An NPC's maneuver is the GM's to choose, unless there is a standing order for just that.
    let has_order = ctx.part::<StandingOrders>(who)?.answers.contains_key(questions::MANEUVER.key);
    let asked = if who.owner.is_empty() && !has_order { Asked::AlwaysOfTheGm } else { Asked::InSecret };
    Ok(ask(ctx, who, PromptDef { asked, ..questions::MANEUVER }, Args::default(), options))
}

pub(super) fn answer(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    enum_named(option).map_or(Ok(()), |maneuver| choose(ctx, who, maneuver))
}

pub(crate) fn choose_command(ctx: &mut Context, command: &ChooseManeuver) -> Result<()> {
    let who = lookup::find_own(ctx, &command.character)?;
    choose(ctx, &who, input::known("maneuver", command.maneuver)?)?;
    prompts::withdraw(ctx, &who, questions::MANEUVER)
}

fn choose(ctx: &mut Context, who: &Who, maneuver: ChaseManeuver) -> Result<()> {
    let mut chase = ongoing(ctx)?;
    let Some(side) = side_led_by(&chase, who) else {
        refuse!(FailedPrecondition, "NOT_LEADING", name = who.name);
    };
    if chase.revealed {
        refuse!(FailedPrecondition, "TOO_LATE.maneuvers-round-been");
    }
    why_not(&chase, side, maneuver).map_or(Ok(()), Err)?;

    let card = FaceDownManeuver { character: who.id.clone(), maneuver: maneuver.into(), label: label(ctx, maneuver) };
    lay_face_down(ctx, who, card);
    side.get_mut(&mut chase).chosen = true;
    store(ctx, chase);
    ctx.tell(Report::about("maneuver-chosen", who))
}

fn lay_face_down(ctx: &mut Context, who: &Who, card: FaceDownManeuver) {
    // The GM plays the other side, and so must not see a player's choice.
    let audience = Audience { without_gm: !who.owner.is_empty(), ..Audience::gm_and(&who.owner) };
    ctx.records.put(&format!("{FACE_DOWN}{}", who.id), card, audience);
}

/// A secret choice goes with its character to a new owner.
pub(crate) fn follow_owners(ctx: &mut Context) -> Result<()> {
    for card in ctx.records.all::<FaceDownManeuver>(FACE_DOWN)? {
        ctx.by_id(&card.character)?.inspect(|who| lay_face_down(ctx, who, FaceDownManeuver::clone(&card)));
    }
    Ok(())
}

/// Removes the secret choices, and takes back the questions for them.
pub(super) fn clear_maneuvers(ctx: &mut Context, chase: &mut Chase) -> Result<()> {
    ctx.records.ids(FACE_DOWN).iter().for_each(|id| ctx.records.remove(id));
    for side in Side::BOTH {
        side.get_mut(chase).chosen = false;
        side.leader(ctx, chase)?.map_or(Ok(()), |who| prompts::withdraw(ctx, &who, questions::MANEUVER))?;
    }
    Ok(())
}

pub(crate) fn reveal(ctx: &mut Context, reveal: &RevealManeuvers) -> Result<()> {
    let mut chase = ongoing(ctx)?;
    if chase.revealed || (reveal.round != 0 && reveal.round != chase.round) {
        refuse!(Aborted, "ROUND_OVER");
    }

    Side::BOTH.into_iter().try_for_each(|side| turn_face_up(ctx, &mut chase, side))?;
    clear_maneuvers(ctx, &mut chase)?;
    chase.revealed = true;

    obstacles::set(ctx, &mut chase, input::known("obstacle", reveal.obstacle)?)?;
    Side::BOTH.into_iter().try_for_each(|side| tell_maneuver(ctx, &chase, side))?;
    round::queue_stages(ctx, &chase, reveal).map(|()| store(ctx, chase))
}

/// Writes a side's secret choice into the chase. A leader who has not chosen does Something Else.
fn turn_face_up(ctx: &mut Context, chase: &mut Chase, side: Side) -> Result<()> {
    let card = ctx.records.get::<FaceDownManeuver>(&format!("{FACE_DOWN}{}", side.get(chase).leader))?;
    let owes_a_choice = |who: &Who| card.is_none() && conditions::can_act(ctx, who).unwrap_or(false);
    if let Some(who) = side.leader(ctx, chase)?.filter(owes_a_choice) {
        refuse_unless_forced!(ctx, &who, "NOT_CHOSEN", name = who.name);
    }

    let maneuver = card.map_or(Other, |card| card.maneuver());
    let own = side.get_mut(chase);
    (own.maneuver, own.label) = (maneuver.into(), label(ctx, maneuver));
    Ok(())
}

fn tell_maneuver(ctx: &mut Context, chase: &Chase, side: Side) -> Result<()> {
    let Some(leader) = side.leader(ctx, chase)? else { return Ok(()) };
    let report = Report::about("maneuver-revealed", &leader).word("maneuver", narration::key(side.maneuver(chase)));
    ctx.tell(report.fill("label", side.get(chase).label))
}
