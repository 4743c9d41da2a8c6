//! Slow and fast actions, and the small deeds that are done with them.

use dreadtable_proto::{
    Result, refuse, text,
    v1::{Act, Aim, Conditions, Conveyance, Manner, Overwatch, Secrets, SetCover, Stance, UseItem, YearZeroStance},
};

use super::zones;
use crate::{
    base::input::{self, MODIFIER},
    common::{clock, conditions, fight, gear, lookup, tracks},
    engine::{
        context::{Table, object},
        events::News,
        module::Moment,
        parts::Who,
    },
    games::year_zero::{
        ROUND, adjust, chase,
        checks::attempt,
        creation::{
            equipment,
            sheet::{ACTIONS_LEFT, SLOW_LEFT},
            specialties::FREE,
        },
        health::healing,
        horror::panic::{BERSERK, FLEEING, FROZEN, SCREAMING, SEEKING_COVER},
        stance,
    },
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
pub(crate) fn hindrance(table: &Table, who: &Who, deed: Deed) -> Result<Option<String>> {
    let forbids = |key: &str| match key {
        FROZEN | SCREAMING | SKIDDING => true,
        SEEKING_COVER => !matches!(deed, Deed::Move | Deed::Wrestle),
        FLEEING => matches!(deed, Deed::Blow | Deed::Shot | Deed::Aim),
        BERSERK => matches!(deed, Deed::Other | Deed::Aim),
        GRAPPLED | GRAPPLING => deed != Deed::Wrestle,
        _ => false,
    };
    Ok(table.part::<Conditions>(who)?.conditions.iter().find(|it| forbids(&it.key)).map(|it| it.key.clone()))
}

/// Outside a fight it ends on the clock. A chase's round is yet to move that, so there it takes one more.
pub(crate) fn lose_turn(table: &mut Table, who: &Who, key: &str) -> Result<()> {
    let rounds = 1 + u32::from(chase::includes(table, who)?);
    let ends_at = (!fight::includes(table, who)?).then_some(clock::after(table, rounds * ROUND)?);
    conditions::afflict(table, who, key, 1, None)?;
    conditions::write(table, who, key, 1, ends_at)?;
    adjust(table, who, |stance| stance.losing_turn = false)
}

/// Vehicles and mounts draw no card, so theirs comes as the round begins.
fn due_for_conveyances(table: &mut Table) -> Result<()> {
    for it in table.cast_and_conveyances()?.iter().filter(|it| it.conveyance() != Conveyance::Unspecified) {
        if !fight::includes(table, it)? {
            healing::due_each_round(table, it)?;
        }
    }
    Ok(())
}

pub(crate) fn can_pay(table: &Table, who: &Who, deed: Deed, is_slow: bool) -> Result<bool> {
    let has = |track| tracks::get(table, who, track).map(|it| it.value > 0);
    let has_action = !fight::includes(table, who)? || (has(ACTIONS_LEFT)? && (!is_slow || has(SLOW_LEFT)?));
    Ok(has_action && conditions::can_act(table, who)? && hindrance(table, who, deed)?.is_none())
}

pub(crate) fn must_have_turn(table: &mut Table, who: &Who, manner: i32) -> Result<()> {
    if input::known::<Manner>("manner", manner)? != Manner::Unspecified {
        refuse!(FailedPrecondition, "NOT_IN_THIS_GAME", "year-zero has no manner but for a shot from overwatch.");
    }
    conditions::must_be_able(table, who)?;
    chase::must_leave_time(table, who)?;
    if fight::includes(table, who)? && !fight::is_turn_of(table, who)? {
        object!(table, who, "NOT_YOUR_TURN", "It is not the turn of {name}.", name = who.name);
    }
    Ok(())
}

pub(crate) fn pay(table: &mut Table, who: &Who, deed: Deed, is_slow: bool, manner: i32) -> Result<()> {
    must_have_turn(table, who, manner)?;
    pay_out_of_turn(table, who, deed, is_slow)
}

/// Outside a fight a deed is free, but it still ends what it would end.
pub(crate) fn pay_out_of_turn(table: &mut Table, who: &Who, deed: Deed, is_slow: bool) -> Result<()> {
    conditions::must_be_able(table, who)?;
    let name = &who.name;
    if let Some(key) = hindrance(table, who, deed)? {
        object!(table, who, "HINDERED", "{name} cannot do that while {condition}.", name = name, condition = key);
    }
    if fight::includes(table, who)? {
        let is_short = tracks::adjust(table, who, ACTIONS_LEFT, -1)? == 0
            || (is_slow && tracks::adjust(table, who, SLOW_LEFT, -1)? == 0);
        if is_short {
            let kind = if is_slow { "slow" } else { "fast" };
            object!(table, who, "NO_ACTION_LEFT", "{name} has no {kind} action left.", name = name, kind = kind);
        }
    }
    adjust(table, who, |stance| {
        (stance.aim, stance.committed) = (0, true);
        stance.overwatch &= deed == Deed::Shot;
        if !matches!(deed, Deed::Draw | Deed::Aim) {
            stance.stalking.clear();
        }
    })?;
    if matches!(deed, Deed::Shot | Deed::Aim) { Ok(()) } else { equipment::unnock(table, who) }
}

pub(crate) fn at(table: &mut Table, who: &Who, moment: Moment) -> Result<()> {
    let (before, round) = (stance(table, who)?, fight::round(table)?);
    match moment {
        Moment::FightOpens => Ok(()),
        Moment::RoundBegins | Moment::Joins => {
            if matches!(moment, Moment::RoundBegins) && fight::position(&*fight::ongoing(table)?, who) == Some(0) {
                due_for_conveyances(table)?;
            }
            tracks::set(table, who, ACTIONS_LEFT, 2)?;
            tracks::set(table, who, SLOW_LEFT, 1)?;
            adjust(table, who, |stance| stance.charged.clear())
        }
        Moment::TurnBegins => {
            let is_panicked =
                table.part::<Conditions>(who)?.conditions.iter().any(|it| BRIEF.contains(&it.key.as_str()));
            adjust(table, who, |stance| {
                (stance.committed, stance.turn_round, stance.losing_turn) = (false, round, is_panicked)
            })?;
            // After an exchange a turn can begin twice in a round.
            if before.turn_round == round { Ok(()) } else { healing::due_each_round(table, who) }
        }
        Moment::TurnEnds if before.losing_turn => BRIEF.iter().try_for_each(|key| conditions::end(table, who, key)),
        Moment::TurnEnds => Ok(()),
        Moment::StandsDown => {
            release(table, who)?;
            BRIEF.iter().try_for_each(|key| conditions::end(table, who, key))?;
            [ACTIONS_LEFT, SLOW_LEFT].into_iter().try_for_each(|track| tracks::set(table, who, track, 0))?;
            table.change(who, |secrets: &mut Secrets| secrets.card = 0)?;
            zones::disengage(table, who)?;
            let YearZeroStance { recovers_at, busy_until, calms_at, cared_at, .. } = before;
            let kept = YearZeroStance { recovers_at, busy_until, calms_at, cared_at, ..YearZeroStance::default() };
            table.change(who, |stance: &mut Stance| (stance.cover, stance.year_zero) = (0, Some(kept)))
        }
    }
}

/// Ends the grapple that a character is in, on either side of it.
pub(crate) fn release(table: &mut Table, who: &Who) -> Result<()> {
    if !conditions::has(table, who, GRAPPLED)? && stance(table, who)?.holds.is_empty() {
        return Ok(());
    }
    for holder in table.cast()? {
        let held = stance(table, &holder)?.holds;
        if !held.is_empty() && (holder.id == who.id || held == who.id) {
            adjust(table, &holder, |stance| stance.holds.clear())?;
            conditions::end(table, &holder, GRAPPLING)?;
            table.by_id(&held)?.map_or(Ok(()), |held| conditions::end(table, &held, GRAPPLED))?;
        }
    }
    conditions::end(table, who, GRAPPLED)
}

pub(crate) fn act(table: &mut Table, act: &Act) -> Result<()> {
    let who = lookup::find_own(table, &act.character)?;
    let text = text::line("text", input::required("text", &act.text)?, 200)?;
    let skill = (!act.r#trait.is_empty()).then(|| attempt::skill_named(table, &who, &act.r#trait)).transpose()?;
    pay(table, &who, Deed::Other, act.slow || skill.as_deref() == Some("persuasion"), act.manner)?;
    table.tell(News::dice("acted", Some(&who)).word("text", &text))?;
    let Some(skill) = skill else { return Ok(()) };
    let mut roll = attempt::cued(attempt::of(&skill, None), FREE, true);
    attempt::modify(table, &mut roll, "reason", "difficulty", -input::within("difficulty", act.difficulty, MODIFIER)?);
    attempt::begin(table, &who, roll)
}

pub(crate) fn use_item(table: &mut Table, used: &UseItem) -> Result<()> {
    let who = lookup::find_own(table, &used.character)?;
    pay(table, &who, Deed::Other, false, used.manner)?;
    gear::use_item(table, &who, used)
}

pub(crate) fn aim(table: &mut Table, aim: &Aim) -> Result<()> {
    let who = lookup::find_own(table, &aim.character)?;
    pay(table, &who, Deed::Aim, aim.telescopic, aim.manner)?;
    let item = equipment::ranged_in_hand(table, &who)?;
    if aim.telescopic && !gear::weapon_of(&item)?.scope {
        object!(table, &who, "WRONG_WEAPON", "{item} has no telescopic sight.", item = item.name);
    }
    let (bonus, round) = (2 + i32::from(aim.telescopic), fight::round(table)?);
    adjust(table, &who, |stance| (stance.aim, stance.aim_round) = (bonus, round))?;
    table.tell(News::about("aimed", &who).number("bonus", bonus))
}

pub(crate) fn seek_cover(table: &mut Table, set: &SetCover) -> Result<()> {
    let (who, cover) = (lookup::find_own(table, &set.character)?, input::within("cover", set.cover, 0..=99)?);
    if cover > 0 {
        pay(table, &who, Deed::Move, false, 0)?;
    }
    table.change(&who, |stance: &mut Stance| stance.cover = cover)?;
    table.tell(News::about("cover-set", &who).number("cover", cover))
}

pub(crate) fn overwatch(table: &mut Table, watch: &Overwatch) -> Result<()> {
    let who = lookup::find_own(table, &watch.character)?;
    if watch.release {
        adjust(table, &who, |stance| stance.overwatch = false)?;
        return table.tell(News::about("overwatch-ended", &who));
    }
    fight::must_include(table, &who)?;
    pay(table, &who, Deed::Aim, false, 0)?;
    equipment::ranged_in_hand(table, &who)?;
    if !zones::engaged_enemies(table, &who)?.is_empty() {
        object!(table, &who, "ENGAGED", "{name} has an enemy at Engaged range.", name = who.name);
    }
    adjust(table, &who, |stance| stance.overwatch = true)?;
    table.tell(
        News::dice("overwatch-began", Some(&who))
            .word("text", &text::line("text", input::required("text", &watch.text)?, 200)?),
    )
}
