//! Paying for slow and fast actions, and the small things that are done with one.

use crate::games::year_zero::prelude::*;

/// A character has two actions in a round, and only one of them may be slow.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Speed {
    Free,
    Fast,
    Slow,
}

impl Speed {
    pub(crate) fn slow_if(is_slow: bool) -> Self {
        if is_slow { Self::Slow } else { Self::Fast }
    }

    /// A rule's `cost` counts steps from free to fast to slow.
    fn slower_by(self, cost: i32) -> Self {
        match self as i32 + cost {
            ..=0 => Self::Free,
            1 => Self::Fast,
            _ => Self::Slow,
        }
    }
}

/// The speed of an action once the character's rules have changed its cost.
pub(crate) fn speed_by_rules(ctx: &Context, who: &Who, kind: Action, usual: Speed) -> Result<Speed> {
    Ok(usual.slower_by(rules::passive::extra_cost(ctx, who, kind)?))
}

/// Of all moves, rules change only the cost of one on foot, and `movement` sees to that.
fn actual_speed(ctx: &Context, who: &Who, kind: Action, usual: Speed) -> Result<Speed> {
    if kind == Action::Move { Ok(usual) } else { speed_by_rules(ctx, who, kind, usual) }
}

pub(crate) fn can_pay(ctx: &Context, who: &Who, kind: Action, speed: Speed) -> Result<bool> {
    if !conditions::can_act(ctx, who)? {
        return Ok(false);
    }
    let has = |track| tracks::get(ctx, who, track).map(|it| it.value > 0);
    let has_action = match actual_speed(ctx, who, kind, speed)? {
        Speed::Free => true,
        _ if !fight::includes(ctx, who)? => true,
        Speed::Fast => has(ACTIONS_LEFT)?,
        Speed::Slow => has(SLOW_LEFT)? && has(ACTIONS_LEFT)?,
    };
    Ok(has_action && rules::passive::forbidding(ctx, who, kind)?.is_none())
}

/// The speed of an ability or of a roll on an attack table. An attack is slow, as any other is.
pub(crate) fn speed_of_ability(kind: Action, cost: i32) -> Speed {
    Speed::Free.slower_by(cost + i32::from(kind == Action::Melee))
}

/// Refuses the `manner` of a shared verb, since this game has no reactions or bonus actions to choose.
pub(crate) fn require_no_manner(manner: i32) -> Result<()> {
    if input::known::<Manner>("manner", manner)? != Manner::Unspecified {
        refuse!(FailedPrecondition, "NOT_IN_THIS_GAME.year-zero-no-manner");
    }
    Ok(())
}

/// Refuses a character who cannot act, is busy with a chase, or is in a fight where it is not their turn.
pub(crate) fn require_turn(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::require_able(ctx, who)?;
    chase::require_free_to_act(ctx, who)?;
    if fight::includes(ctx, who)? && !fight::is_turn_of(ctx, who)? {
        refuse_unless_forced!(ctx, who, "NOT_YOUR_TURN.not-turn", name = who.name);
    }
    Ok(())
}

/// Spends an action of the character's own turn.
pub(crate) fn pay(ctx: &mut Context, who: &Who, kind: Action, speed: Speed) -> Result<()> {
    require_turn(ctx, who)?;
    pay_out_of_turn(ctx, who, kind, speed)
}

/// Spends an action, whoever's turn it is. Outside a fight it is free, but it still ends an aim, overwatch and the
/// like.
pub(crate) fn pay_out_of_turn(ctx: &mut Context, who: &Who, kind: Action, speed: Speed) -> Result<()> {
    conditions::require_able(ctx, who)?;
    rules::passive::require_allowed(ctx, who, kind)?;
    let speed = actual_speed(ctx, who, kind, speed)?;
    ctx.note_cost(speed as i32)?;
    if speed != Speed::Free && fight::includes(ctx, who)? && !take_from_tracks(ctx, who, speed)? {
        let lacking = if speed == Speed::Slow { Phrase("yz-slow") } else { Phrase("yz-fast") };
        refuse_unless_forced!(ctx, who, "NO_ACTION_LEFT.no-action-left", name = who.name, kind = lacking);
    }

    edit_stance(ctx, who, |stance| {
        stance.aim = 0;
        stance.committed = true;
        stance.overwatch &= kind == Action::Ranged;
        if !matches!(kind, Action::Ready | Action::Aim) {
            stance.stalking.clear();
        }
    })?;
    if matches!(kind, Action::Ranged | Action::Aim) { Ok(()) } else { weapons::unnock(ctx, who) }
}

/// Returns whether the character had such an action left.
fn take_from_tracks(ctx: &mut Context, who: &Who, speed: Speed) -> Result<bool> {
    let mut take = |track| tracks::adjust(ctx, who, track, -1).map(|taken| taken > 0);
    Ok(take(ACTIONS_LEFT)? && (speed == Speed::Fast || take(SLOW_LEFT)?))
}

pub(crate) fn fall_prone(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::afflict(ctx, who, PRONE, 1, None)
}

/// An action that the player describes in words, with a roll if they name a trait.
pub(crate) fn act(ctx: &mut Context, act: &Act) -> Result<()> {
    let who = lookup::find_own(ctx, &act.character)?;
    let text = text::line("text", input::required("text", &act.text)?, 200)?;
    let skill = (!act.r#trait.is_empty()).then(|| sheet::find_rollable(ctx, &who, &act.r#trait)).transpose()?;
    let skill = skill.as_deref().map(TraitKey);

    require_no_manner(act.manner)?;
    pay(ctx, &who, Action::Other, Speed::slow_if(act.slow || skill == Some(PERSUASION)))?;
    ctx.tell(Report::dice("acted", Some(&who)).word("text", &text))?;

    let Some(skill) = skill else { return Ok(()) };
    let mut roll = with_cue(attempt::plain(skill), Cue::FREE);
    attempt::add_difficulty(ctx, &mut roll, act.difficulty)?;
    attempt::begin(ctx, &who, roll)
}

pub(crate) fn use_item(ctx: &mut Context, used: &UseItem) -> Result<()> {
    let who = lookup::find_own(ctx, &used.character)?;
    require_no_manner(used.manner)?;
    pay(ctx, &who, Action::Other, Speed::Fast)?;
    gear::use_item(ctx, &who, used)
}

pub(crate) fn aim(ctx: &mut Context, aim: &Aim) -> Result<()> {
    let who = lookup::find_own(ctx, &aim.character)?;
    require_no_manner(aim.manner)?;
    pay(ctx, &who, Action::Aim, Speed::slow_if(aim.telescopic))?;
    let item = weapons::ranged_in_hand(ctx, &who)?;
    if aim.telescopic && !weapons::of(&item).scope {
        refuse_unless_forced!(ctx, &who, "WRONG_WEAPON.no-telescopic-sight", item = item.name);
    }

    let bonus = 2 + i32::from(aim.telescopic);
    let round = fight::round(ctx)?;
    edit_stance(ctx, &who, |stance| (stance.aim, stance.aim_round) = (bonus, round))?;
    ctx.tell(Report::about("aimed", &who).number("bonus", bonus))
}

/// Taking cover is a fast action, and leaving it is free.
pub(crate) fn seek_cover(ctx: &mut Context, set: &SetCover) -> Result<()> {
    let who = lookup::find_own(ctx, &set.character)?;
    input::not_both(("cover", set.cover != 0), ("barrier", set.barrier != 0))?;
    let cover = match input::known("barrier", set.barrier)? {
        Barrier::Unspecified => input::within("cover", set.cover, 0..=99)?,
        Barrier::Furniture => 3,
        Barrier::WoodenDoor => 4,
        Barrier::TreeTrunk => 5,
        Barrier::WoodenWall => 6,
        Barrier::StoneWall => 8,
    };
    if cover > 0 {
        pay(ctx, &who, Action::Move, Speed::Fast)?;
    }

    ctx.change(&who, |stance: &mut Stance| stance.cover = cover)?;
    ctx.tell(Report::about("cover-set", &who).number("cover", cover))
}
