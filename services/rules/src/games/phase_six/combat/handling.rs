//! Handling gear in a fight: readying, reloading, using and throwing it.

use dreadtable_proto::steps::Flight;

use super::{
    actions::Deed,
    weapons::{effective, hands},
};
use crate::common::authorship;
use crate::games::phase_six::prelude::*;

pub(crate) fn ready(ctx: &mut Context, ready: &Ready) -> Result<()> {
    let who = lookup::find_own(ctx, &ready.character)?;
    let held = gear::find(ctx, &who, &ready.item)?;
    let is_stuck = held.weapon.as_ref().is_some_and(|weapon| weapon.stuck);
    let item = if is_stuck { held } else { gear::find_preferring(ctx, &who, &ready.item, ready.stow)? };
    if hands(&item) == 0 && item.armour.is_none() {
        refuse!(FailedPrecondition, "WRONG_ITEM.nothing-ready-put", item = item.name);
    }
    if item.ready() != ready.stow && !is_stuck {
        refuse!(FailedPrecondition, "NO_CHANGE.way-already", name = who.name, item = item.name);
    }
    let cost = match &item.weapon {
        _ if ready.stow && hands(&item) > 0 => 0,
        Some(weapon) if !is_stuck => effective(ctx, weapon).ready_actions(),
        _ => 1,
    };
    if !Deed::new(format!("ready {}", item.id), cost, ready.manner)?.long().pay(ctx, &who)? {
        return Ok(());
    }
    if ready.stow {
        gear::edit(ctx, &who, &item.id, |item| item.ready = Some(false))?;
        return ctx.tell(Report::about("item-stowed", &who).word("item", &item.name));
    }
    if is_stuck && item.ready() {
        gear::edit_weapon(ctx, &who, &item.id, |weapon| weapon.stuck = false)?;
        return ctx.tell(Report::about("weapon-freed", &who).word("item", &item.name));
    }
    if ready.off_hand {
        require_two_weapons(ctx, &who, &item)?;
    }
    take_in_hand(ctx, &who, &item, ready.off_hand)
}

fn require_two_weapons(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    edition::require_revised(edition::of(ctx).special_attacks, "fighting with two weapons")?;
    gear::weapon_of(item)?;
    let main = weapons::in_hand(ctx, who)?.into_iter().next().filter(|main| hands(main) + hands(item) == 2);
    let Some(main) = main else {
        refuse!(FailedPrecondition, "NO_FREE_HAND.both-weapons-handed");
    };
    if !weapons::same_type(&main, item) {
        let unlike = refusal!(FailedPrecondition, "WRONG_WEAPON.not-type", item = item.name, main = main.name);
        ctx.refuse_unless_forced(who, unlike)?;
    }
    Ok(())
}

/// Whatever is in the way is put away: a weapon makes room for a weapon, and anything for a hand that is needed.
pub(crate) fn take_in_hand(ctx: &mut Context, who: &Who, item: &Item, off_hand: bool) -> Result<()> {
    let main = weapons::in_hand(ctx, who)?.into_iter().next().map(|main| main.id.clone());
    let keeps = |other: &Item| match (item.weapon.is_some(), other.weapon.is_some()) {
        _ if hands(item) == 0 || hands(other) == 0 => true,
        _ if hands(item) + hands(other) > 2 => false,
        (true, false) => !off_hand,
        (_, true) => Some(&other.id) == main.as_ref() && (off_hand || item.weapon.is_none()),
        (false, false) => false,
    };
    ctx.change(who, |gear: &mut Gear| {
        gear.items
            .iter_mut()
            .filter(|other| other.ready() && !keeps(other))
            .for_each(|other| other.ready = Some(false));
    })?;
    gear::edit(ctx, who, &item.id, |item| {
        item.ready = Some(true);
        item.weapon
            .iter_mut()
            .for_each(|weapon| (weapon.off_hand, weapon.stuck, weapon.dropped) = (off_hand, false, false));
    })?;
    super::actions::adjust(ctx, who, |stance| stance.aim = 0)?;
    ctx.tell(Report::about("item-readied", who).word("item", &item.name))
}

/// A weapon leaves the hand. Unless there are more of its kind, it must be picked up again.
pub(crate) fn let_fall(ctx: &mut Context, who: &Who, id: &str, is_the_only_one: bool) -> Result<()> {
    gear::edit(ctx, who, id, |item| {
        item.ready = Some(false);
        item.weapon.iter_mut().for_each(|weapon| weapon.dropped = is_the_only_one && !weapon.natural);
    })
}

pub(crate) fn reload(ctx: &mut Context, reload: &Reload) -> Result<()> {
    let who = lookup::find_own(ctx, &reload.character)?;
    let item = match reload.weapon.trim() {
        "" => weapons::in_hand(ctx, &who)?.into_iter().next(),
        name => Some(gear::find(ctx, &who, name)?.into()),
    };
    let Some(item) = item else { refuse!(FailedPrecondition, "NOT_READY.no-weapon-hand", name = who.name) };
    let weapon = effective(ctx, gear::weapon_of(&item)?);
    if weapon.loaded() == weapon.capacity {
        refuse!(FailedPrecondition, "NO_CHANGE.needs-no-reloading", item = item.name);
    }
    if Deed::new(format!("reload {}", item.id), weapon.reload_actions(), reload.manner)?.long().pay(ctx, &who)? {
        gear::set_rounds(ctx, &who, &item.id, weapon.capacity, crate::games::phase_six::summary::of_item)?;
        ctx.tell(Report::about("reloaded", &who).word("item", &item.name))?;
    }
    Ok(())
}

pub(crate) fn use_item(ctx: &mut Context, used: &UseItem) -> Result<()> {
    let who = lookup::find_own(ctx, &used.character)?;
    Deed::new("use", 1, used.manner)?.pay(ctx, &who)?;
    gear::use_item(ctx, &who, used)
}

pub(crate) fn throw(ctx: &mut Context, throw: &Throw) -> Result<()> {
    let who = lookup::find_own(ctx, &throw.character)?;
    let item = gear::find(ctx, &who, &throw.item)?;
    let targets = lookup::find_all(ctx, &throw.targets)?;
    if item.weapon.as_ref().is_some_and(|weapon| weapon.natural) {
        refuse!(FailedPrecondition, "WRONG_ITEM.cannot-thrown", item = item.name);
    }
    authorship::check_use(ctx, &item, &targets)?;
    let deed = Deed::new("throw", 1, throw.manner)?;
    deed.pay(ctx, &who)?;
    gear::require_charge(ctx, &who, &item)?;
    ctx.tell(Report::about("item-thrown", &who).word("item", &item.name))?;
    if item.charges.is_some() { gear::use_charge(ctx, &who, &item.id) } else { gear::discard(ctx, &who, &item.id) }?;
    let mut check = Check::of(ctx, &who, "throwing")?;
    check.is_attack = !targets.is_empty();
    check.difficulty(throw.difficulty)?;
    deed.hinder(ctx, &mut check);
    let flight =
        Flight { item: item.name, effect: item.effect, targets: targets.iter().map(|it| it.id.clone()).collect() };
    check.roll_and(ctx, &who, Task::Flight(flight.into()), 1)
}

pub(crate) fn land(ctx: &mut Context, who: &Who, flight: &Flight, successes: i32) -> Result<()> {
    if successes == 0 {
        return deviate(ctx, who);
    }
    ctx.tell(Report::dice("throw-landed", Some(who)).word("item", &flight.item))?;
    for target in &flight.targets {
        if let Some((target, effect)) = ctx.by_id(target)?.zip(flight.effect.as_ref()) {
            effects::apply(ctx, &target, effect)?;
        }
    }
    Ok(())
}

/// Where a missed throw comes down. Whom it reaches there is the GM's to say.
pub(crate) fn deviate(ctx: &mut Context, who: &Who) -> Result<()> {
    let mut roll = ctx.new_roll(Some(who), ctx.narrator().phrase("deviation"), Scoring::Faces);
    let mut hand = ctx.roller(Some(who), &roll.label);
    roll.dice = vec![hand.die(12, DieKind::Plain)?, hand.die(6, DieKind::Plain)?];
    let report = Report::dice("throw-deviated", Some(who))
        .number("hour", roll.dice[0].total)
        .number("metres", roll.dice[1].total);
    ctx.tell_roll(report, &roll)
}
