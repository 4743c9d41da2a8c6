//! Wounds, boosts, dying and death.

use dreadtable_proto::steps::Source;

use crate::games::phase_six::{horror::dread, prelude::*};

/// At this level of dying, a character is dead.
const FATAL_LEVEL: i32 = 6;

pub(crate) fn wound(ctx: &mut Context, wound: &Wound) -> Result<()> {
    let who = lookup::find_own(ctx, &wound.character)?;
    let (count, source) = effects::wounds_in(ctx, &who, wound)?;
    take(ctx, &who, count, source.as_ref()).map(drop)
}

/// Wounds from outside. Returns how many the rules have made of them, which they do only for those with a source.
pub(crate) fn take(ctx: &mut Context, who: &Who, count: i32, source: Option<&Source>) -> Result<i32> {
    rules::deal_wounds(ctx, who, rules::Wounds { count, source }, |ctx, count| suffer(ctx, who, count))
}

pub(crate) fn bleed(ctx: &mut Context, who: &Who, count: i32) -> Result<()> {
    rules::deal_wounds(ctx, who, rules::Wounds { count, source: None }, |ctx, count| lose_health(ctx, who, count))
        .map(drop)
}

/// In the revised edition, wounds bring the dying nearer to death.
fn suffer(ctx: &mut Context, who: &Who, wounds: i32) -> Result<()> {
    let dying = conditions::level(ctx, who, DYING)?;
    let boosts = tracks::get(ctx, who, BOOSTS)?.value;
    lose_health(ctx, who, wounds)?;
    if dying > 0 && wounds > boosts && edition::of(ctx).wounds_deepen_dying {
        set_dying(ctx, who, dying + wounds - boosts)?;
    }
    Ok(())
}

/// Wounds use up boosts first, then health. With neither left the character is dying.
fn lose_health(ctx: &mut Context, who: &Who, wounds: i32) -> Result<()> {
    let absorbed = tracks::adjust(ctx, who, BOOSTS, -wounds)?;
    tracks::adjust(ctx, who, HEALTH, absorbed - wounds)?;
    ctx.tell(Report::effect("wounded", who).number("wounds", wounds).now(HEALTH))?;
    if absorbed > 0 {
        ctx.tell(Report::sheet("boosts-used", who).number("boosts", absorbed).now(BOOSTS))?;
    }

    if wounds > 0 {
        ongoing::break_concentration(ctx, who)?;
    }
    let left = tracks::get(ctx, who, HEALTH)?.value + tracks::get(ctx, who, BOOSTS)?.value;
    if wounds > 0 && left == 0 && !conditions::has(ctx, who, DYING)? {
        set_dying(ctx, who, 1)?;
    }
    Ok(())
}

pub(crate) fn set_dying(ctx: &mut Context, who: &Who, level: i32) -> Result<()> {
    let dies_outright = edition::options(ctx).foes_die_outright() && !ctx.may_get_up && ctx.part::<Sheet>(who)?.short;
    if level >= FATAL_LEVEL || dies_outright {
        return die(ctx, who);
    }

    ctx.note_fate(who, Fate::Dying);
    let begins = !conditions::has(ctx, who, DYING)?;
    if begins {
        tracks::set(ctx, who, HEALTH, 0)?;
        tracks::set(ctx, who, BOOSTS, 0)?;
    }

    let moment = if begins { Moment::Dying } else { Moment::Unspecified };
    conditions::afflict_as(ctx, who, DYING, level, None, moment)?;
    stop_if_helpless(ctx, who)?;
    if begins { clear_for_dying(ctx, who) } else { Ok(()) }
}

/// In the revised edition, whoever begins to die loses the book's other conditions.
pub(crate) fn clear_for_dying(ctx: &mut Context, who: &Who) -> Result<()> {
    if !edition::of(ctx).dying_clears_conditions {
        return Ok(());
    }
    BODY_CONDITIONS.iter().filter(|it| it.key != DYING).try_for_each(|it| conditions::end(ctx, who, it.key))
}

/// Does that again once the rules that a blow has fired are done, unless they have ended the dying.
pub(crate) fn clear_after_rules(ctx: &mut Context, who: &Who) {
    let cures = BODY_CONDITIONS.iter().filter(|it| it.key != DYING).map(|it| it.key.to_string()).collect();
    let effect = Effect { cures, only: vec![DYING.to_string()], ..Effect::default() };
    effects::send_later(ctx, who, &effect, &Default::default());
}

/// Whoever is helpless, from whatever cause, has no actions and concentrates on nothing.
pub(crate) fn stop_if_helpless(ctx: &mut Context, who: &Who) -> Result<()> {
    if !conditions::is_helpless(ctx, who)? {
        return Ok(());
    }
    if tracks::get(ctx, who, ACTIONS_LEFT)?.value > 0 {
        tracks::set(ctx, who, ACTIONS_LEFT, 0)?;
    }
    ongoing::break_concentration(ctx, who)
}

pub(crate) fn die(ctx: &mut Context, who: &Who) -> Result<()> {
    tracks::set(ctx, who, HEALTH, 0)?;
    tracks::set(ctx, who, BOOSTS, 0)?;
    ongoing::break_concentration(ctx, who)?;
    conditions::kill(ctx, who)
}

pub(crate) fn stabilise(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::write(ctx, who, DYING, 0, None)?;
    tracks::set(ctx, who, HEALTH, tracks::get(ctx, who, HEALTH)?.value.max(1))?;
    ctx.tell(Report::about("stabilised", who).now(HEALTH))
}

pub(crate) fn revive(ctx: &mut Context, who: &Who) -> Result<()> {
    tracks::set(ctx, who, HEALTH, tracks::get(ctx, who, HEALTH)?.value.max(1))?;
    conditions::write(ctx, who, DEAD, 0, None)?;
    ctx.tell(Report::about("revived", who))?;
    // Death has ended any dread, so it is worked out again from the stress.
    dread::refresh(ctx, who, dread::Changed::Stress)
}

pub(crate) fn heal_command(ctx: &mut Context, command: &Heal) -> Result<()> {
    let who = lookup::find(ctx, &command.character)?;
    conditions::require_alive(ctx, &who)?;
    let wounds = input::within("wounds", command.wounds, AMOUNT)?;
    let boosts = input::within("boosts", command.boosts, AMOUNT)?;
    if wounds + boosts == 0 {
        refuse!(InvalidArgument, "MISSING_FIELD.give-wounds-heal");
    }

    if boosts > 0 {
        boost(ctx, &who, boosts)?;
    }
    if wounds > 0 { heal(ctx, &who, wounds) } else { Ok(()) }
}

/// Whoever has health again is no longer dying.
pub(crate) fn heal(ctx: &mut Context, who: &Who, wounds: i32) -> Result<()> {
    let healed = tracks::adjust(ctx, who, HEALTH, wounds)?;
    ctx.tell(Report::recovery("healed", who).number("wounds", healed).now(HEALTH))?;
    if healed > 0 { conditions::end(ctx, who, DYING) } else { Ok(()) }
}

pub(crate) fn boost(ctx: &mut Context, who: &Who, boosts: i32) -> Result<()> {
    let gained = tracks::adjust(ctx, who, BOOSTS, boosts)?;
    ctx.tell(Report::recovery("boosted", who).number("boosts", gained).now(BOOSTS))
}
