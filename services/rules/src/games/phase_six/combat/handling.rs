//! Handling gear in a fight: readying, reloading, using and throwing it.

use dreadtable_proto::steps::Flight;

use super::harm;
use super::weapons::{effective, hands};
use crate::common::authorship;
use crate::games::phase_six::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hand {
    Main,
    Off,
}

/// Whether a character has more weapons like one that they lose.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spares {
    None,
    Carried,
}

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

    let actions = match &item.weapon {
        _ if ready.stow && hands(&item) > 0 => 0,
        Some(weapon) if !is_stuck => effective(ctx, weapon).ready_actions(),
        _ => 1,
    };
    let cost = ActionCost::new(format!("ready {}", item.id), actions).of(Action::Ready).in_manner(ready.manner)?.long();
    if cost.pay(ctx, &who)? { finish_readying(ctx, &who, &item, ready) } else { Ok(()) }
}

/// Puts the item away, pulls it free, or takes it in hand.
fn finish_readying(ctx: &mut Context, who: &Who, item: &Item, ready: &Ready) -> Result<()> {
    if ready.stow {
        gear::edit(ctx, who, &item.id, |item| item.ready = Some(false))?;
        ctx.tell(Report::about("item-stowed", who).word("item", &item.name))
    } else if item.ready() {
        // A weapon that is in hand already gets this far only if it is stuck.
        gear::edit_weapon(ctx, who, &item.id, |weapon| weapon.stuck = false)?;
        ctx.tell(Report::about("weapon-freed", who).word("item", &item.name))
    } else if ready.off_hand {
        require_two_weapons(ctx, who, item)?;
        take_in_hand(ctx, who, item, Hand::Off)
    } else {
        take_in_hand(ctx, who, item, Hand::Main)
    }
}

fn require_two_weapons(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    edition::require_revised(edition::of(ctx).special_attacks, Phrase("fighting-with-two-weapons"))?;
    gear::weapon_of(item)?;

    let Some(main) = weapons::main(ctx, who)?.filter(|main| hands(main) + hands(item) == 2) else {
        refuse!(FailedPrecondition, "NO_FREE_HAND.both-weapons-handed");
    };
    if !weapons::same_type(&main, item) {
        refuse_unless_forced!(ctx, who, "WRONG_WEAPON.not-type", item = item.name, main = main.name);
    }
    Ok(())
}

/// Whatever is in the way is put away: another weapon for that hand, and anything that holds a hand that is needed.
pub(crate) fn take_in_hand(ctx: &mut Context, who: &Who, item: &Item, hand: Hand) -> Result<()> {
    let main = weapons::main(ctx, who)?.map(|main| main.id.clone());
    let off_hand = hand == Hand::Off;
    let stays = |other: &Item| match (item.weapon.is_some(), other.weapon.is_some()) {
        _ if hands(item) == 0 || hands(other) == 0 => true,
        _ if hands(item) + hands(other) > 2 => false,
        (true, false) => !off_hand,
        (_, true) => Some(&other.id) == main.as_ref() && (off_hand || item.weapon.is_none()),
        (false, false) => false,
    };
    ctx.change(who, |gear: &mut Gear| {
        gear.items.iter_mut().filter(|it| it.ready() && !stays(it)).for_each(|it| it.ready = Some(false));
    })?;

    gear::edit(ctx, who, &item.id, |item| {
        item.ready = Some(true);
        item.weapon = item.weapon.take().map(|weapon| Weapon { off_hand, stuck: false, dropped: false, ..weapon });
    })?;
    ctx.tell(Report::about("item-readied", who).word("item", &item.name))
}

/// A weapon leaves the hand. Unless there are spares, it must be picked up again.
pub(crate) fn let_fall(ctx: &mut Context, who: &Who, id: &str, spares: Spares) -> Result<()> {
    gear::edit(ctx, who, id, |item| {
        item.ready = Some(false);
        item.weapon.iter_mut().for_each(|weapon| weapon.dropped = spares == Spares::None && !weapon.natural);
    })
}

pub(crate) fn reload(ctx: &mut Context, reload: &Reload) -> Result<()> {
    let who = lookup::find_own(ctx, &reload.character)?;
    let name = reload.weapon.trim();
    let item = if name.is_empty() { weapons::require_main(ctx, &who)? } else { gear::find(ctx, &who, name)?.into() };
    let weapon = effective(ctx, gear::weapon_of(&item)?);
    if weapon.loaded() == weapon.capacity {
        refuse!(FailedPrecondition, "NO_CHANGE.needs-no-reloading", item = item.name);
    }

    let cost = ActionCost::new(format!("reload {}", item.id), weapon.reload_actions())
        .of(Action::Ready)
        .in_manner(reload.manner)?;
    if cost.long().pay(ctx, &who)? {
        gear::set_rounds(ctx, &who, &item.id, weapon.capacity, summary::of_item)?;
        ctx.tell(Report::about("reloaded", &who).word("item", &item.name))?;
    }
    Ok(())
}

pub(crate) fn use_item(ctx: &mut Context, used: &UseItem) -> Result<()> {
    let who = lookup::find_own(ctx, &used.character)?;
    ActionCost::new("use", 1).in_manner(used.manner)?.pay(ctx, &who)?;
    gear::use_item(ctx, &who, used)
}

pub(crate) fn throw(ctx: &mut Context, throw: &Throw) -> Result<()> {
    let who = lookup::find_own(ctx, &throw.character)?;
    let item = gear::find(ctx, &who, &throw.item)?;
    let targets = lookup::find_all(ctx, &throw.targets)?;
    if weapons::is_natural(&item) {
        refuse!(FailedPrecondition, "WRONG_ITEM.cannot-thrown", item = item.name);
    }
    authorship::check_use(ctx, &item, &targets)?;

    let action = if targets.is_empty() { Action::Other } else { Action::Ranged };
    let cost = ActionCost::new("throw", 1).of(action).in_manner(throw.manner)?;
    cost.pay(ctx, &who)?;
    gear::require_charge(ctx, &who, &item)?;
    if harm::by_item(&item) {
        targets.iter().try_for_each(|target| sides::note_attack(ctx, &who, target))?;
    }
    ctx.tell(Report::about("item-thrown", &who).word("item", &item.name))?;
    if item.charges.is_some() { gear::use_charge(ctx, &who, &item.id) } else { gear::discard(ctx, &who, &item.id) }?;

    let mut check = Check::of(ctx, &who, THROWING)?;
    check.words = action.words();
    check.difficulty(throw.difficulty)?;
    cost.add_walking_penalty(ctx, &mut check);

    let targets = targets.iter().map(|it| it.id.clone()).collect();
    let flight = Flight { item: item.name.clone(), effect: None, targets, thrown: Some(item.into()) };
    check.roll_and(ctx, &who, Task::Flight(flight.into()), 1)
}

/// A throw that succeeds has its effect on each target. One that fails deviates.
pub(crate) fn read_throw(ctx: &mut Context, who: &Who, flight: &Flight, successes: i32) -> Result<()> {
    if successes == 0 {
        return deviate(ctx, who);
    }

    ctx.tell(Report::dice("throw-landed", Some(who)).word("item", &flight.item))?;
    let stored = || Item { name: flight.item.clone(), effect: flight.effect.clone(), ..Item::default() };
    let item = flight.thrown.as_deref().cloned().unwrap_or_else(stored);
    let targets: Vec<Who> = flight.targets.iter().filter_map(|id| ctx.by_id(id).transpose()).collect::<Result<_>>()?;
    gear::apply_to(ctx, who, &item, &targets)
}

/// Where a missed throw comes down. Whom it reaches there is the GM's to say.
pub(crate) fn deviate(ctx: &mut Context, who: &Who) -> Result<()> {
    let mut roll = ctx.new_roll(Some(who), ctx.narrator().phrase("deviation"), Scoring::Faces);
    let mut roller = ctx.roller(Some(who), &roll.label);
    roll.dice = vec![roller.die(12, DieKind::Plain)?, roller.die(6, DieKind::Plain)?];

    let report = Report::dice("throw-deviated", Some(who)).number("hour", roll.dice[0].total);
    ctx.tell_roll(report.number("metres", roll.dice[1].total), &roll)
}
