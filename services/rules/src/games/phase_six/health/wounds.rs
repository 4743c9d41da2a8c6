//! Wounds, boosts, dying and death.

use crate::games::phase_six::{horror::dread, prelude::*};

/// At this level of dying, a character is dead.
const FATAL_LEVEL: i32 = 6;

pub(crate) fn wound(ctx: &mut Context, wound: &Wound) -> Result<()> {
    let who = lookup::find_own(ctx, &wound.character)?;
    let wounds = effects::wounds_in(ctx, &who, wound)?;
    take(ctx, &who, wounds)
}

/// Wounds from outside, which in the revised edition bring the dying nearer to death.
pub(crate) fn take(ctx: &mut Context, who: &Who, wounds: i32) -> Result<()> {
    let dying = conditions::level(ctx, who, DYING)?;
    let boosts = tracks::get(ctx, who, BOOSTS)?.value;
    lose_health(ctx, who, wounds)?;
    if dying > 0 && wounds > boosts && edition::of(ctx).wounds_deepen_dying {
        set_dying(ctx, who, dying + wounds - boosts)?;
    }
    Ok(())
}

/// Wounds use up boosts first, then health. With neither left the character is dying.
pub(crate) fn lose_health(ctx: &mut Context, who: &Who, wounds: i32) -> Result<()> {
    let absorbed = tracks::adjust(ctx, who, BOOSTS, -wounds)?;
    tracks::adjust(ctx, who, HEALTH, absorbed - wounds)?;
    ctx.tell(Report::effect("wounded", who).number("wounds", wounds).now(HEALTH))?;
    if absorbed > 0 {
        ctx.tell(Report::sheet("boosts-used", who).number("boosts", absorbed).now(BOOSTS))?;
    }

    if wounds > 0 {
        influences::break_concentration(ctx, who)?;
    }
    let left = tracks::get(ctx, who, HEALTH)?.value + tracks::get(ctx, who, BOOSTS)?.value;
    if wounds > 0 && left == 0 && !conditions::has(ctx, who, DYING)? {
        set_dying(ctx, who, 1)?;
    }
    Ok(())
}

pub(crate) fn set_dying(ctx: &mut Context, who: &Who, level: i32) -> Result<()> {
    if level >= FATAL_LEVEL || (edition::options(ctx).foes_die_outright() && ctx.part::<Sheet>(who)?.short) {
        return die(ctx, who);
    }

    ctx.note_fate(who, Fate::Dying);
    let begins = !conditions::has(ctx, who, DYING)?;
    if begins {
        tracks::set(ctx, who, HEALTH, 0)?;
        tracks::set(ctx, who, BOOSTS, 0)?;
    }

    conditions::afflict(ctx, who, DYING, level, None)?;
    influences::break_concentration(ctx, who)?;
    if begins && edition::of(ctx).dying_clears_conditions {
        BODY_CONDITIONS.iter().filter(|it| it.key != DYING).try_for_each(|it| conditions::end(ctx, who, it.key))?;
    }
    Ok(())
}

pub(crate) fn die(ctx: &mut Context, who: &Who) -> Result<()> {
    tracks::set(ctx, who, HEALTH, 0)?;
    tracks::set(ctx, who, BOOSTS, 0)?;
    influences::break_concentration(ctx, who)?;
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
