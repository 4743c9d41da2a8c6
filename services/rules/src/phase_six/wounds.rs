//! Wounds, boosts, dying and death.

use dreadtable_proto::{
    Result, refuse,
    v1::{Heal, Sheet, Wound},
};

use super::{
    conditions::{DYING, SEVEN},
    edition, horror, influences,
    sheet::{BOOSTS, HEALTH},
};
use crate::{
    conditions::DEAD,
    content,
    input::{self, AMOUNT},
    simulator::Fate,
    table::{News, Table, Who},
};

const DYING_IS_DEATH: i32 = 6;

pub(super) fn wound(table: &mut Table, wound: &Wound) -> Result<()> {
    let who = table.find_own(&wound.character)?;
    let wounds = content::wounds_in(table, &who, wound)?;
    take(table, &who, wounds)
}

/// Wounds from outside, which in the revised edition bring the dying nearer to death.
pub(super) fn take(table: &mut Table, who: &Who, wounds: i32) -> Result<()> {
    let (dying, boosts) = (table.level(who, DYING)?, table.track(who, BOOSTS)?.value);
    lose(table, who, wounds)?;
    if dying > 0 && wounds > boosts && edition::of(table).wounds_deepen_dying {
        set_dying(table, who, dying + wounds - boosts)?;
    }
    Ok(())
}

/// Wounds use up boosts first, then health. With neither left the character is dying.
pub(super) fn lose(table: &mut Table, who: &Who, wounds: i32) -> Result<()> {
    let absorbed = table.move_track(who, BOOSTS, -wounds)?;
    table.move_track(who, HEALTH, absorbed - wounds)?;
    table.tell(News::effect("wounded", who).number("wounds", wounds).now(HEALTH))?;
    if absorbed > 0 {
        table.tell(News::sheet("boosts-used", who).number("boosts", absorbed).now(BOOSTS))?;
    }
    if wounds > 0 {
        influences::break_concentration(table, who)?;
    }
    let left = table.track(who, HEALTH)?.value + table.track(who, BOOSTS)?.value;
    if wounds > 0 && left == 0 && !table.has(who, DYING)? {
        set_dying(table, who, 1)?;
    }
    Ok(())
}

pub(super) fn set_dying(table: &mut Table, who: &Who, level: i32) -> Result<()> {
    if level >= DYING_IS_DEATH || (edition::options(table).foes_die_outright() && table.part::<Sheet>(who)?.short) {
        return die(table, who);
    }
    table.befall(who, Fate::Dying);
    let begins = !table.has(who, DYING)?;
    if begins {
        table.set_track(who, HEALTH, 0)?;
        table.set_track(who, BOOSTS, 0)?;
    }
    table.afflict(who, DYING, level, None)?;
    influences::break_concentration(table, who)?;
    if begins && edition::of(table).dying_clears_conditions {
        SEVEN.iter().filter(|key| **key != DYING).try_for_each(|key| table.end(who, key))?;
    }
    Ok(())
}

pub(super) fn die(table: &mut Table, who: &Who) -> Result<()> {
    table.set_track(who, HEALTH, 0)?;
    table.set_track(who, BOOSTS, 0)?;
    influences::break_concentration(table, who)?;
    table.kill(who)
}

pub(super) fn stabilise(table: &mut Table, who: &Who) -> Result<()> {
    table.note(who, DYING, 0, None)?;
    table.set_track(who, HEALTH, table.track(who, HEALTH)?.value.max(1))?;
    table.tell(News::about("stabilised", who).now(HEALTH))
}

pub(super) fn revive(table: &mut Table, who: &Who) -> Result<()> {
    table.set_track(who, HEALTH, table.track(who, HEALTH)?.value.max(1))?;
    table.note(who, DEAD, 0, None)?;
    table.tell(News::about("revived", who))?;
    horror::settle(table, who, true)
}

pub(super) fn heal(table: &mut Table, heal: &Heal) -> Result<()> {
    table.gm_only()?;
    let who = table.find(&heal.character)?;
    table.must_live(&who)?;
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
pub(super) fn mend(table: &mut Table, who: &Who, wounds: i32) -> Result<()> {
    let healed = table.move_track(who, HEALTH, wounds)?;
    table.tell(News::recovery("healed", who).number("wounds", healed).now(HEALTH))?;
    if healed > 0 { table.end(who, DYING) } else { Ok(()) }
}

pub(super) fn boost(table: &mut Table, who: &Who, boosts: i32) -> Result<()> {
    let gained = table.move_track(who, BOOSTS, boosts)?;
    table.tell(News::recovery("boosted", who).number("boosts", gained).now(BOOSTS))
}
