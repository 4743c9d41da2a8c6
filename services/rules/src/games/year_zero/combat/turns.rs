//! What happens to a fighter as rounds and turns begin and end.

use crate::engine::module::FightStage;
use crate::games::year_zero::prelude::*;

/// These cost a character their next turn, and end with it.
const LOST_TURN: [ConditionKey; 4] = [FROZEN, SEEKING_COVER, SCREAMING, SKIDDING];

/// Gives one of the conditions that cost a turn. Outside a fight there are no turns, so it lasts a round on the clock.
pub(crate) fn lose_turn(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    // The current round of a chase has yet to move the clock, so there it must last one round more.
    let rounds = 1 + u32::from(chase::includes(ctx, who)?);
    let ends_at = (!fight::includes(ctx, who)?).then_some(clock::after(ctx, rounds * ROUND)?);

    conditions::afflict(ctx, who, key, 1, None)?;
    conditions::write(ctx, who, key, 1, ends_at)?;
    edit_stance(ctx, who, |stance| stance.losing_turn = false)
}

fn end_lost_turn(ctx: &mut Context, who: &Who) -> Result<()> {
    LOST_TURN.into_iter().try_for_each(|key| conditions::end(ctx, who, key))
}

pub(crate) fn at_stage(ctx: &mut Context, who: &Who, stage: FightStage) -> Result<()> {
    match stage {
        FightStage::FightOpens => edit_stance(ctx, who, |stance| stance.turn_round = 0),
        FightStage::RoundBegins => hurry_timers(ctx, who).and_then(|()| refill_actions(ctx, who)),
        FightStage::Joins => refill_actions(ctx, who),
        FightStage::RoundPasses => pass_round(ctx, who),
        FightStage::TurnBegins => begin_turn(ctx, who),
        FightStage::TurnEnds if stance(ctx, who)?.losing_turn => end_lost_turn(ctx, who),
        FightStage::TurnEnds => Ok(()),
        FightStage::StandsDown => stand_down(ctx, who),
    }
}

/// Those who have no turn are dealt with as a round begins, for the round before it.
fn pass_round(ctx: &mut Context, who: &Who) -> Result<()> {
    let has_a_turn = fight::includes(ctx, who)?;
    let round = fight::round(ctx)? - i32::from(!has_a_turn);
    if !has_a_turn {
        hurry_timers(ctx, who)?;
    }

    if ctx.part::<Conditions>(who)?.conditions.is_empty() {
        return Ok(());
    }

    // They may have had a turn in it before an exchange of cards, or before leaving. A chase counts its own rounds.
    let is_counted = (round > 0 && stance(ctx, who)?.turn_round == round)
        || (!vehicles::is_conveyance(who) && chase::includes(ctx, who)?);
    if is_counted { Ok(()) } else { healing::queue_due_each_round(ctx, who) }
}

/// A fight does not move the clock, so each round that has passed brings the times on a stance that much nearer.
fn hurry_timers(ctx: &mut Context, who: &Who) -> Result<()> {
    let YearZeroStance { recovers_at, busy_until, calms_at, cared_at, .. } = *stance(ctx, who)?;
    let latest = busy_until.max(calms_at).max(cared_at);
    let is_timed = recovers_at.is_some() || (latest > 0 && latest > clock::now(ctx)?);
    if !is_timed || fight::round(ctx)? < 2 {
        return Ok(());
    }
    edit_stance(ctx, who, |it| {
        let times = [&mut it.busy_until, &mut it.calms_at, &mut it.cared_at].into_iter().chain(&mut it.recovers_at);
        times.for_each(|time| *time = time.saturating_sub(ROUND));
    })?;
    healing::recover_if_due(ctx, who)
}

fn refill_actions(ctx: &mut Context, who: &Who) -> Result<()> {
    tracks::set(ctx, who, ACTIONS_LEFT, 2)?;
    tracks::set(ctx, who, SLOW_LEFT, 1)?;
    edit_stance(ctx, who, |stance| stance.charged.clear())
}

fn begin_turn(ctx: &mut Context, who: &Who) -> Result<()> {
    let fight = fight::ongoing(ctx)?;
    let round = fight.round;
    let is_further_turn = fight::position(&fight, who).is_some_and(|first| !fight.combatants[first].active);
    let is_lost = conditions::has_any(ctx, who, &LOST_TURN)?;

    edit_stance(ctx, who, |stance| {
        stance.committed = false;
        stance.turn_round = round;
        stance.losing_turn = is_lost;
    })?;
    if is_further_turn { refill_actions(ctx, who) } else { Ok(()) }
}

/// Clears all that only means something in a fight. The times on the clock are kept, and so is a berserk's target.
fn stand_down(ctx: &mut Context, who: &Who) -> Result<()> {
    let YearZeroStance { recovers_at, busy_until, calms_at, cared_at, rages_at, turn_round, .. } =
        stance(ctx, who)?.clone();
    // If the fight goes on without them, it must know that they have had their turn.
    let turn_round = if fight::includes(ctx, who)? { 0 } else { turn_round };
    let kept =
        YearZeroStance { recovers_at, busy_until, calms_at, cared_at, rages_at, turn_round, ..Default::default() };

    maneuvers::end_grapple(ctx, who)?;
    end_lost_turn(ctx, who)?;
    [ACTIONS_LEFT, SLOW_LEFT].into_iter().try_for_each(|track| tracks::set(ctx, who, track, 0))?;
    ctx.change(who, |secrets: &mut Secrets| secrets.card = 0)?;
    zones::leave_spot(ctx, who)?;
    edit_stance(ctx, who, |stance| *stance = kept)
}
