//! Consumables, which have a supply rating in place of a count.

use crate::common::authorship;
use crate::games::year_zero::prelude::*;

const MAX_SUPPLY_DICE: i32 = 6;

fn find(ctx: &Context, who: &Who, name: &str) -> Result<Item> {
    match gear::find(ctx, who, name)? {
        item if item.supply() > 0 => Ok(item),
        item => refuse!(FailedPrecondition, "USED_UP.no-supply-rating", item = item.name),
    }
}

pub(crate) fn roll_command(ctx: &mut Context, command: &RollSupply) -> Result<()> {
    let who = lookup::find_own(ctx, &command.character)?;
    roll(ctx, &who, &find(ctx, &who, &command.item)?)
}

/// Uses a supply: each bane lowers its rating. Rolling for food is also a meal.
pub(crate) fn roll(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let is_frugal = item.food && specialties::has(ctx, who, LIGHT_EATER)?;
    let count = if is_frugal { (item.supply() - 2).max(1) } else { item.supply() };
    let roll = plain_dice::roll(ctx, who, "supply", Scoring::Faces, count.min(MAX_SUPPLY_DICE))?;
    let left = (item.supply() - plain_dice::count_ones(&roll)).max(0);
    gear::edit(ctx, who, &item.id, |item| item.supply = Some(left))?;

    ctx.tell_roll(Report::dice("supply-rolled", Some(who)).fill("dice", ctx.narrator().dice(&roll.dice)), &roll)?;
    ctx.tell(Report::sheet("supply-left", who).word("item", &item.name).number("left", left))?;
    if item.food { privation::eat(ctx, who) } else { Ok(()) }
}

/// Hands over some of a supply rating. Ammunition can go only to someone who has the same weapon.
pub(crate) fn share(ctx: &mut Context, share: &ShareSupply) -> Result<()> {
    let who = lookup::find_own(ctx, &share.character)?;
    let target = lookup::find_other(ctx, &who, &share.target)?;
    let item = find(ctx, &who, &share.item)?;
    let amount = input::within("amount", share.amount, 1..=item.supply())?;

    if item.weapon.is_some() && !ctx.caller.may_read(&target) {
        ctx.caller.require_gm_to("hand-ammunition-someone-whose")?;
    }
    let theirs = gear::find(ctx, &target, &item.name).ok().filter(|theirs| theirs.supply.is_some());
    if theirs.is_none() && item.weapon.is_some() {
        refuse!(FailedPrecondition, "WRONG_ITEM.only-someone-such", item = item.name);
    }

    gear::edit(ctx, &who, &item.id, |item| item.supply = Some(item.supply() - amount))?;
    authorship::hand_over(ctx, &target, Item { supply: Some(0), ..item.clone() }, |ctx, empty| {
        let theirs = theirs.map_or_else(|| gear::put(ctx, &target, empty), Ok)?;
        gear::edit(ctx, &target, &theirs.id, |item| item.supply = Some((item.supply() + amount).min(99)))
    })?;
    ctx.tell(Report::about("supply-shared", &who).other(&target).word("item", &item.name).number("amount", amount))
}
