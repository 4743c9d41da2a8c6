//! Slow and fast actions, and the small deeds that are done with them.

use crate::engine::module::Moment;
use crate::games::year_zero::{
    creation::{
        sheet::{ACTIONS_LEFT, SLOW_LEFT},
        specialties::FREE,
    },
    horror::panic::{BERSERK, FLEEING, FROZEN, SCREAMING, SEEKING_COVER},
    prelude::*,
};

pub(crate) const PRONE: &str = "prone";
pub(crate) const GRAPPLED: &str = "grappled";
pub(crate) const GRAPPLING: &str = "grappling";

pub(crate) const SKIDDING: &str = "skidding";
/// These last until the end of the next turn.
const BRIEF: [&str; 4] = [FROZEN, SEEKING_COVER, SCREAMING, SKIDDING];

/// What an action is spent on, as far as any rule cares.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deed {
    Blow,
    Shot,
    Aim,
    Move,
    Draw,
    /// A grapple attack, or breaking free.
    Wrestle,
    Other,
}

/// The condition that keeps a character from a deed, if any.
pub(crate) fn hindrance(ctx: &Context, who: &Who, deed: Deed) -> Result<Option<String>> {
    let forbids = |key: &str| match key {
        FROZEN | SCREAMING | SKIDDING => true,
        SEEKING_COVER => !matches!(deed, Deed::Move | Deed::Wrestle),
        FLEEING => matches!(deed, Deed::Blow | Deed::Shot | Deed::Aim),
        BERSERK => matches!(deed, Deed::Other | Deed::Aim),
        GRAPPLED | GRAPPLING => deed != Deed::Wrestle,
        _ => false,
    };
    Ok(ctx.part::<Conditions>(who)?.conditions.iter().find(|it| forbids(&it.key)).map(|it| it.key.clone()))
}

/// Outside a fight it ends on the clock. A chase's round is yet to move that, so there it takes one more.
pub(crate) fn lose_turn(ctx: &mut Context, who: &Who, key: &str) -> Result<()> {
    let rounds = 1 + u32::from(chase::includes(ctx, who)?);
    let ends_at = (!fight::includes(ctx, who)?).then_some(clock::after(ctx, rounds * ROUND)?);
    conditions::afflict(ctx, who, key, 1, None)?;
    conditions::write(ctx, who, key, 1, ends_at)?;
    adjust(ctx, who, |stance| stance.losing_turn = false)
}

/// Vehicles and mounts draw no card, so theirs comes as the round begins.
fn due_for_conveyances(ctx: &mut Context) -> Result<()> {
    for it in ctx.all_characters()?.iter().filter(|it| it.conveyance() != Conveyance::Unspecified) {
        if !fight::includes(ctx, it)? {
            healing::due_each_round(ctx, it)?;
        }
    }
    Ok(())
}

pub(crate) fn can_pay(ctx: &Context, who: &Who, deed: Deed, is_slow: bool) -> Result<bool> {
    let has = |track| tracks::get(ctx, who, track).map(|it| it.value > 0);
    let has_action = !fight::includes(ctx, who)? || (has(ACTIONS_LEFT)? && (!is_slow || has(SLOW_LEFT)?));
    Ok(has_action && conditions::can_act(ctx, who)? && hindrance(ctx, who, deed)?.is_none())
}

pub(crate) fn require_turn(ctx: &mut Context, who: &Who, manner: i32) -> Result<()> {
    if input::known::<Manner>("manner", manner)? != Manner::Unspecified {
        refuse!(FailedPrecondition, "NOT_IN_THIS_GAME.year-zero-no-manner");
    }
    conditions::require_able(ctx, who)?;
    chase::require_no_chase(ctx, who)?;
    if fight::includes(ctx, who)? && !fight::is_turn_of(ctx, who)? {
        refuse_unless_forced!(ctx, who, "NOT_YOUR_TURN.not-turn", name = who.name);
    }
    Ok(())
}

pub(crate) fn pay(ctx: &mut Context, who: &Who, deed: Deed, is_slow: bool, manner: i32) -> Result<()> {
    require_turn(ctx, who, manner)?;
    pay_out_of_turn(ctx, who, deed, is_slow)
}

/// Outside a fight a deed is free, but it still ends what it would end.
pub(crate) fn pay_out_of_turn(ctx: &mut Context, who: &Who, deed: Deed, is_slow: bool) -> Result<()> {
    conditions::require_able(ctx, who)?;
    let name = &who.name;
    if let Some(key) = hindrance(ctx, who, deed)? {
        refuse_unless_forced!(ctx, who, "HINDERED", name = name, condition = key);
    }
    if fight::includes(ctx, who)? {
        let is_short = tracks::adjust(ctx, who, ACTIONS_LEFT, -1)? == 0
            || (is_slow && tracks::adjust(ctx, who, SLOW_LEFT, -1)? == 0);
        if is_short {
            let kind = if is_slow { "slow" } else { "fast" };
            refuse_unless_forced!(ctx, who, "NO_ACTION_LEFT.no-action-left", name = name, kind = kind);
        }
    }
    adjust(ctx, who, |stance| {
        (stance.aim, stance.committed) = (0, true);
        stance.overwatch &= deed == Deed::Shot;
        if !matches!(deed, Deed::Draw | Deed::Aim) {
            stance.stalking.clear();
        }
    })?;
    if matches!(deed, Deed::Shot | Deed::Aim) { Ok(()) } else { equipment::unnock(ctx, who) }
}

pub(crate) fn at(ctx: &mut Context, who: &Who, moment: Moment) -> Result<()> {
    let before = stance(ctx, who)?;
    let round = fight::round(ctx)?;
    match moment {
        Moment::FightOpens => Ok(()),
        Moment::RoundBegins | Moment::Joins => {
            if matches!(moment, Moment::RoundBegins) && fight::position(&*fight::ongoing(ctx)?, who) == Some(0) {
                due_for_conveyances(ctx)?;
            }
            tracks::set(ctx, who, ACTIONS_LEFT, 2)?;
            tracks::set(ctx, who, SLOW_LEFT, 1)?;
            adjust(ctx, who, |stance| stance.charged.clear())
        }
        Moment::TurnBegins => {
            let is_panicked = ctx.part::<Conditions>(who)?.conditions.iter().any(|it| BRIEF.contains(&it.key.as_str()));
            adjust(ctx, who, |stance| {
                (stance.committed, stance.turn_round, stance.losing_turn) = (false, round, is_panicked)
            })?;
            // After an exchange a turn can begin twice in a round.
            if before.turn_round == round { Ok(()) } else { healing::due_each_round(ctx, who) }
        }
        Moment::TurnEnds if before.losing_turn => BRIEF.iter().try_for_each(|key| conditions::end(ctx, who, key)),
        Moment::TurnEnds => Ok(()),
        Moment::StandsDown => {
            release(ctx, who)?;
            BRIEF.iter().try_for_each(|key| conditions::end(ctx, who, key))?;
            [ACTIONS_LEFT, SLOW_LEFT].into_iter().try_for_each(|track| tracks::set(ctx, who, track, 0))?;
            ctx.change(who, |secrets: &mut Secrets| secrets.card = 0)?;
            zones::disengage(ctx, who)?;
            let YearZeroStance { recovers_at, busy_until, calms_at, cared_at, .. } = before;
            let kept = YearZeroStance { recovers_at, busy_until, calms_at, cared_at, ..YearZeroStance::default() };
            ctx.change(who, |stance: &mut Stance| (stance.cover, stance.year_zero) = (0, Some(kept)))
        }
    }
}

/// Ends the grapple that a character is in, on either side of it.
pub(crate) fn release(ctx: &mut Context, who: &Who) -> Result<()> {
    if !conditions::has(ctx, who, GRAPPLED)? && stance(ctx, who)?.holds.is_empty() {
        return Ok(());
    }
    for holder in ctx.people()? {
        let held = stance(ctx, &holder)?.holds;
        if !held.is_empty() && (holder.id == who.id || held == who.id) {
            adjust(ctx, &holder, |stance| stance.holds.clear())?;
            conditions::end(ctx, &holder, GRAPPLING)?;
            ctx.by_id(&held)?.map_or(Ok(()), |held| conditions::end(ctx, &held, GRAPPLED))?;
        }
    }
    conditions::end(ctx, who, GRAPPLED)
}

pub(crate) fn act(ctx: &mut Context, act: &Act) -> Result<()> {
    let who = lookup::find_own(ctx, &act.character)?;
    let text = text::line("text", input::required("text", &act.text)?, 200)?;
    let skill = (!act.r#trait.is_empty()).then(|| attempt::skill_named(ctx, &who, &act.r#trait)).transpose()?;
    pay(ctx, &who, Deed::Other, act.slow || skill.as_deref() == Some("persuasion"), act.manner)?;
    ctx.tell(Report::dice("acted", Some(&who)).word("text", &text))?;
    let Some(skill) = skill else { return Ok(()) };
    let mut roll = attempt::cued(attempt::of(&skill, None), FREE, true);
    attempt::modify(ctx, &mut roll, "reason", "difficulty", -input::within("difficulty", act.difficulty, MODIFIER)?);
    attempt::begin(ctx, &who, roll)
}

pub(crate) fn use_item(ctx: &mut Context, used: &UseItem) -> Result<()> {
    let who = lookup::find_own(ctx, &used.character)?;
    pay(ctx, &who, Deed::Other, false, used.manner)?;
    gear::use_item(ctx, &who, used)
}

pub(crate) fn aim(ctx: &mut Context, aim: &Aim) -> Result<()> {
    let who = lookup::find_own(ctx, &aim.character)?;
    pay(ctx, &who, Deed::Aim, aim.telescopic, aim.manner)?;
    let item = equipment::ranged_in_hand(ctx, &who)?;
    if aim.telescopic && !gear::weapon_of(&item)?.scope {
        refuse_unless_forced!(ctx, &who, "WRONG_WEAPON.no-telescopic-sight", item = item.name);
    }
    let bonus = 2 + i32::from(aim.telescopic);
    let round = fight::round(ctx)?;
    adjust(ctx, &who, |stance| (stance.aim, stance.aim_round) = (bonus, round))?;
    ctx.tell(Report::about("aimed", &who).number("bonus", bonus))
}

pub(crate) fn seek_cover(ctx: &mut Context, set: &SetCover) -> Result<()> {
    let who = lookup::find_own(ctx, &set.character)?;
    let cover = input::within("cover", set.cover, 0..=99)?;
    if cover > 0 {
        pay(ctx, &who, Deed::Move, false, 0)?;
    }
    ctx.change(&who, |stance: &mut Stance| stance.cover = cover)?;
    ctx.tell(Report::about("cover-set", &who).number("cover", cover))
}

pub(crate) fn overwatch(ctx: &mut Context, watch: &Overwatch) -> Result<()> {
    let who = lookup::find_own(ctx, &watch.character)?;
    if watch.release {
        adjust(ctx, &who, |stance| stance.overwatch = false)?;
        return ctx.tell(Report::about("overwatch-ended", &who));
    }
    fight::require_in_fight(ctx, &who)?;
    pay(ctx, &who, Deed::Aim, false, 0)?;
    equipment::ranged_in_hand(ctx, &who)?;
    if !zones::engaged_enemies(ctx, &who)?.is_empty() {
        refuse_unless_forced!(ctx, &who, "ENGAGED", name = who.name);
    }
    adjust(ctx, &who, |stance| stance.overwatch = true)?;
    ctx.tell(
        Report::dice("overwatch-began", Some(&who))
            .word("text", &text::line("text", input::required("text", &watch.text)?, 200)?),
    )
}
