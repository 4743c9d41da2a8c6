//! Gear: what is carried and at hand, what wears out, and its repair.

use crate::games::year_zero::prelude::*;

/// The weight of a heavy item.
pub(crate) const HEAVY: f64 = 2.0;
const MAX_AT_HAND: usize = 3;

/// The gear dice that an item has left.
pub(crate) fn bonus(item: &Item) -> i32 {
    (item.bonus - item.wear).max(0)
}

/// The armour rating that an item has left.
pub(crate) fn rating(item: &Item) -> i32 {
    item.armour.as_ref().map_or(0, |armour| (armour.rating - item.wear).max(0))
}

/// Of all that a character wears, the best body armour and the best helmet.
pub(crate) fn armour_that_counts(ctx: &Context, who: &Who) -> Result<Vec<Carried>> {
    let worn = gear::all(ctx, who, |item| item.ready() && rating(item) > 0)?;
    let best = |helmet| worn.iter().filter(|it| is_helmet(it) == helmet).min_by_key(|it| -rating(it)).cloned();
    Ok([false, true].into_iter().filter_map(best).collect())
}

/// Release 0.1.0 had no flag for one, so its helmets are known by their names.
fn is_helmet(item: &Item) -> bool {
    item.armour.as_ref().is_some_and(|armour| armour.helmet) || item.name.to_lowercase().contains("helm")
}

pub(crate) fn has_backpack(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(ctx.part::<Gear>(who)?.items.iter().any(|item| item.backpack && item.ready()))
}

/// Whether it is not broken. Armour only loses its rating.
pub(crate) fn is_whole(item: &Item) -> bool {
    item.wear == 0 || bonus(item) > 0 || item.armour.is_some()
}

pub(crate) fn require_unbroken(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    if !is_whole(item) {
        refuse_unless_forced!(ctx, who, "GEAR_BROKEN", item = item.name);
    }
    Ok(())
}

/// An item's figures in a line.
pub(crate) fn summary(ctx: &Context, item: &Item) -> String {
    let say = |key: &str, value: Option<i32>| {
        Some(ctx.narrator().say(&format!("figure-{key}"), &Args::default().number("value", value?)))
    };
    let figures = [
        say("bonus", (item.bonus > 0).then(|| bonus(item))),
        say("damage", item.weapon.as_ref().map(|it| it.damage.max(1))),
        say("rounds", weapons::of(item).loaded),
        say("rating", item.armour.as_ref().map(|_| rating(item))),
        say("supply", item.supply),
    ];
    figures.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Works out what is ready and at hand, the load, and the labels that go with the table's language.
pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    let mut gear = Gear::clone(&*ctx.part(who)?);
    arrange(ctx, who, &mut gear.items)?;
    for item in &mut gear.items {
        item.weapon.iter_mut().filter(|weapon| weapon.capacity > 0).for_each(fill_in_rounds);
        item.summary = summary(ctx, item);
    }
    let load = gear.items.iter().map(load_of).sum();
    ctx.change(who, |record| *record = gear)?;

    let narrator = ctx.narrator();
    if !narrator.is_mute() {
        sheet::edit(ctx, who, |sheet| sheet.specialties.iter_mut().for_each(|it| specialties::relabel(narrator, it)))?;
    }
    refresh_encumbered(ctx, who, load)
}

/// One weapon can be in hand, and three at hand. Outside a fight, a new item is made ready if it can be.
fn arrange(ctx: &Context, who: &Who, items: &mut [Item]) -> Result<()> {
    let in_fight = fight::includes(ctx, who)?;
    let may_draw = !in_fight && weapons::in_hand(ctx, who)?.is_none();
    let mut at_hand = 0;
    let mut is_armed = false;

    for item in items {
        if weapons::is_held(item) {
            item.ready = Some(item.ready.unwrap_or(may_draw) && !is_armed);
            item.at_hand = Some((item.ready() || item.at_hand.unwrap_or(true)) && at_hand < MAX_AT_HAND);
            at_hand += usize::from(item.at_hand());
            is_armed |= item.ready();
        } else if item.weapon.is_some() || item.armour.is_some() || item.backpack {
            item.ready.get_or_insert(!in_fight || item.weapon.is_some());
        }
    }
    Ok(())
}

/// A new gun is full, and a new bow is not nocked.
fn fill_in_rounds(weapon: &mut Weapon) {
    weapon.loaded = Some(weapon.loaded.unwrap_or(if weapon.bow { 0 } else { weapon.capacity }).min(weapon.capacity));
}

/// What is at hand or worn weighs nothing, and a supply counts as one item.
fn load_of(item: &Item) -> f64 {
    match item.supply {
        _ if item.at_hand() || item.backpack || (item.ready() && !weapons::is_held(item)) => 0.0,
        Some(1..) if item.weapon.is_none() => 1.0,
        _ => item.weight,
    }
}

/// A backpack doubles the limit, and so does a mount that nobody rides.
fn refresh_encumbered(ctx: &mut Context, who: &Who, load: f64) -> Result<()> {
    let is_led = vehicles::is_mount(who) && riders::aboard(ctx, who)?.is_empty();
    let limit = traits::value(ctx, who, CARRY_LIMIT)? * (1 + i32::from(is_led || has_backpack(ctx, who)?));
    let is_over = load > f64::from(limit) && !ctx.is_dead(who)? && !vehicles::is_vehicle(who);

    // Everyone sees conditions, so a player could measure an NPC's Strength by handing things over.
    let would_tell = is_over && !ctx.caller.may_read(who);
    if would_tell || is_over == conditions::has(ctx, who, ENCUMBERED)? {
        return Ok(());
    }
    conditions::afflict(ctx, who, ENCUMBERED, i32::from(is_over), None)
}

/// Lets an item fall. It stays on the sheet, to be picked up again or struck off.
pub(crate) fn drop_item(ctx: &mut Context, who: &Who, id: &str) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, id)? else { return Ok(()) };
    gear::edit(ctx, who, id, |item| (item.ready, item.at_hand) = (Some(false), item.at_hand.and(Some(false))))?;
    ctx.tell(Report::effect("item-dropped", who).word("item", &item.name))
}

/// Takes steps off an item's bonus, or off the rating of armour.
pub(crate) fn wear(ctx: &mut Context, who: &Who, id: &str, steps: i32) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, id)?.filter(|_| steps > 0) else { return Ok(()) };
    let left = if item.armour.is_some() { rating(&item) } else { bonus(&item) };
    gear::edit(ctx, who, id, |item| item.wear += steps.min(left))?;
    ctx.tell(Report::sheet("gear-worn", who).word("item", &item.name).number("left", (left - steps).max(0)))
}

/// Breaks an item, even one that has no bonus to lose.
pub(crate) fn ruin(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let wear = item.bonus.max(item.armour.as_ref().map_or(1, |armour| armour.rating));
    gear::edit(ctx, who, &item.id, |item| item.wear = wear)?;
    ctx.tell(Report::sheet("gear-worn", who).word("item", &item.name).number("left", 0))
}

/// Repairs an item, or a vehicle if that is the target and no item is named.
pub(crate) fn repair(ctx: &mut Context, command: &Repair) -> Result<()> {
    let who = lookup::find_own(ctx, &command.character)?;
    let owner = if command.target.is_empty() { who.clone() } else { lookup::find(ctx, &command.target)? };
    if !ctx.caller.may_read(&owner) {
        ctx.caller.require_gm_to("reach-into-secret-sheet")?;
    }
    conditions::require_able(ctx, &who)?;

    let is_item = !vehicles::is_vehicle(&owner) || !command.item.trim().is_empty();
    input::not_both(("item", is_item), ("part", !command.part.is_empty()))?;
    if is_item { begin_repair(ctx, &who, &owner, command) } else { repair::begin(ctx, &who, &owner, command) }
}

fn begin_repair(ctx: &mut Context, who: &Who, owner: &Who, command: &Repair) -> Result<()> {
    let item = gear::find(ctx, owner, &command.item)?;
    if item.wear == 0 {
        refuse!(FailedPrecondition, "NO_CHANGE.needs-no-repair", item = item.name);
    }
    fight::require_not_in_fight(ctx, who)?;

    let mut roll = Attempt { other: owner.id.clone(), ..attempt::new(CRAFTING, Purpose::Repair(item.id)) };
    help::add(ctx, who, &mut roll, &command.helpers)?;
    attempt::begin(ctx, who, with_cue(roll, Cue::REPAIR))
}

pub(crate) fn finish_repair(ctx: &mut Context, owner: &Who, id: &str) -> Result<()> {
    let Some(item) = gear::by_id(ctx, owner, id)? else { return Ok(()) };
    gear::edit(ctx, owner, id, |item| item.wear = 0)?;
    ctx.tell(Report::sheet("gear-repaired", owner).word("item", &item.name))
}
