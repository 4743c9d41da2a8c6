//! What the GM hands out: destiny dice, reputation and grace.

use dreadtable_proto::{
    Result, refuse,
    v1::{Award, Career},
};

use super::sheet::DESTINY_DICE;
use crate::{
    base::input::{self, AMOUNT, MODIFIER},
    common::{lookup, tracks},
    engine::{context::Table, events::News, parts::Who},
    games::phase_six::{edition, pantheon::rites},
};

pub(crate) const MAX_POINTS: i32 = 9999;

pub(crate) fn award(table: &mut Table, award: &Award) -> Result<()> {
    let named = Vec::from_iter(Some(award.character.clone()).filter(|name| !name.trim().is_empty()));
    let reputation = input::within("reputation", award.reputation, AMOUNT)?;
    let grace = input::within("grace", award.grace, MODIFIER)?;
    let dice = input::within("destinyDice", award.destiny_dice, 0..=*MODIFIER.end())?;
    let dice = dice.max((reputation == 0 && grace == 0).into());
    for who in lookup::named_or(table, &named, |who| Ok(!who.npc && !table.is_dead(who)?))? {
        if dice > 0 {
            tracks::set(table, &who, DESTINY_DICE, tracks::get(table, &who, DESTINY_DICE)?.value + dice)?;
            table.tell(News::sheet("destiny-awarded", &who).number("dice", dice).now(DESTINY_DICE))?;
        }
        if reputation > 0 {
            give_reputation(table, &who, reputation)?;
        }
        if grace != 0 {
            edition::must_be_on(edition::options(table).pantheon(), "pantheon")?;
            rites::move_grace(table, &who, grace)?;
        }
    }
    Ok(())
}

fn give_reputation(table: &mut Table, who: &Who, amount: i32) -> Result<()> {
    if table.part::<Career>(who)?.draft {
        refuse!(FailedPrecondition, "UNFINISHED", "{name} must be finished to gain reputation.", name = who.name);
    }
    let left = table.change(who, |career: &mut Career| {
        career.reputation = (career.reputation + amount).min(MAX_POINTS);
        career.points_left = (career.points_left + amount).min(MAX_POINTS);
        career.points_left
    })?;
    table.tell(News::sheet("reputation-awarded", who).number("reputation", amount).number("left", left))
}
