//! Wounds, boosts, dying and death.

use dreadtable_proto::{
    Result, refuse,
    v1::{Heal, Sheet, Wound},
};

use super::saving_throws::{DYING, SEVEN};
use crate::{
    base::input::{self, AMOUNT},
    common::{conditions, effects, lookup, tracks},
    engine::{context::Table, definitions::DEAD, events::News, mode::Fate, parts::Who},
    games::phase_six::{
        creation::sheet::{BOOSTS, HEALTH},
        edition,
        horror::stress,
        magic::influences,
    },
};

const DYING_IS_DEATH: i32 = 6;

pub(crate) fn wound(table: &mut Table, wound: &Wound) -> Result<()> {
    let who = lookup::find_own(table, &wound.character)?;
    let wounds = effects::wounds_in(table, &who, wound)?;
    take(table, &who, wounds)
}

/// Wounds from outside, which in the revised edition bring the dying nearer to death.
pub(crate) fn take(table: &mut Table, who: &Who, wounds: i32) -> Result<()> {
    let (dying, boosts) = (conditions::level(table, who, DYING)?, tracks::get(table, who, BOOSTS)?.value);
    lose(table, who, wounds)?;
    if dying > 0 && wounds > boosts && edition::of(table).wounds_deepen_dying {
        set_dying(table, who, dying + wounds - boosts)?;
    }
    Ok(())
}

/// Wounds use up boosts first, then health. With neither left the character is dying.
pub(crate) fn lose(table: &mut Table, who: &Who, wounds: i32) -> Result<()> {
    let absorbed = tracks::adjust(table, who, BOOSTS, -wounds)?;
    tracks::adjust(table, who, HEALTH, absorbed - wounds)?;
    table.tell(News::effect("wounded", who).number("wounds", wounds).now(HEALTH))?;
    if absorbed > 0 {
        table.tell(News::sheet("boosts-used", who).number("boosts", absorbed).now(BOOSTS))?;
    }
    if wounds > 0 {
        influences::break_concentration(table, who)?;
    }
    let left = tracks::get(table, who, HEALTH)?.value + tracks::get(table, who, BOOSTS)?.value;
    if wounds > 0 && left == 0 && !conditions::has(table, who, DYING)? {
        set_dying(table, who, 1)?;
    }
    Ok(())
}

pub(crate) fn set_dying(table: &mut Table, who: &Who, level: i32) -> Result<()> {
    if level >= DYING_IS_DEATH || (edition::options(table).foes_die_outright() && table.part::<Sheet>(who)?.short) {
        return die(table, who);
    }
    table.befall(who, Fate::Dying);
    let begins = !conditions::has(table, who, DYING)?;
    if begins {
        tracks::set(table, who, HEALTH, 0)?;
        tracks::set(table, who, BOOSTS, 0)?;
    }
    conditions::afflict(table, who, DYING, level, None)?;
    influences::break_concentration(table, who)?;
    if begins && edition::of(table).dying_clears_conditions {
        SEVEN.iter().filter(|key| **key != DYING).try_for_each(|key| conditions::end(table, who, key))?;
    }
    Ok(())
}

pub(crate) fn die(table: &mut Table, who: &Who) -> Result<()> {
    tracks::set(table, who, HEALTH, 0)?;
    tracks::set(table, who, BOOSTS, 0)?;
    influences::break_concentration(table, who)?;
    conditions::kill(table, who)
}

pub(crate) fn stabilise(table: &mut Table, who: &Who) -> Result<()> {
    conditions::write(table, who, DYING, 0, None)?;
    tracks::set(table, who, HEALTH, tracks::get(table, who, HEALTH)?.value.max(1))?;
    table.tell(News::about("stabilised", who).now(HEALTH))
}

pub(crate) fn revive(table: &mut Table, who: &Who) -> Result<()> {
    tracks::set(table, who, HEALTH, tracks::get(table, who, HEALTH)?.value.max(1))?;
    conditions::write(table, who, DEAD, 0, None)?;
    table.tell(News::about("revived", who))?;
    stress::settle(table, who, true)
}

pub(crate) fn heal(table: &mut Table, heal: &Heal) -> Result<()> {
    let who = lookup::find(table, &heal.character)?;
    conditions::must_live(table, &who)?;
    let (wounds, boosts) =
        (input::within("wounds", heal.wounds, AMOUNT)?, input::within("boosts", heal.boosts, AMOUNT)?);
    if wounds + boosts == 0 {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give the wounds to heal, or the boosts to give.");
    }
    if boosts > 0 {
        boost(table, &who, boosts)?;
    }
    if wounds > 0 {
        mend(table, &who, wounds)?;
    }
    Ok(())
}

/// Heals wounds. Whoever has health again is no longer dying.
pub(crate) fn mend(table: &mut Table, who: &Who, wounds: i32) -> Result<()> {
    let healed = tracks::adjust(table, who, HEALTH, wounds)?;
    table.tell(News::recovery("healed", who).number("wounds", healed).now(HEALTH))?;
    if healed > 0 { conditions::end(table, who, DYING) } else { Ok(()) }
}

pub(crate) fn boost(table: &mut Table, who: &Who, boosts: i32) -> Result<()> {
    let gained = tracks::adjust(table, who, BOOSTS, boosts)?;
    table.tell(News::recovery("boosted", who).number("boosts", gained).now(BOOSTS))
}
