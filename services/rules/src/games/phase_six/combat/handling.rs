//! Handling gear in a fight: readying, reloading, using and throwing it.

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::{Flight, phase_six_task::Task},
    v1::{DieKind, Gear, Item, Ready, Reload, Scoring, Throw, UseItem},
};

use super::{
    actions::Deed,
    weapons::{self, effective, hands},
};
use crate::{
    common::{authorship, effects, gear, lookup},
    engine::{context::Table, events::News, parts::Who},
    games::phase_six::{checks::check::Check, edition},
};

pub(crate) fn ready(table: &mut Table, ready: &Ready) -> Result<()> {
    let who = lookup::find_own(table, &ready.character)?;
    let held = gear::find(table, &who, &ready.item)?;
    let is_stuck = held.weapon.as_ref().is_some_and(|weapon| weapon.stuck);
    let item = if is_stuck { held } else { gear::find_preferring(table, &who, &ready.item, ready.stow)? };
    if hands(&item) == 0 && item.armour.is_none() {
        refuse!(FailedPrecondition, "WRONG_ITEM", "{item} is nothing to ready or to put away.", item = item.name);
    }
    if item.ready() != ready.stow && !is_stuck {
        refuse!(
            FailedPrecondition,
            "NO_CHANGE",
            "{name} has {item} that way already.",
            name = who.name,
            item = item.name
        );
    }
    let cost = match &item.weapon {
        _ if ready.stow && hands(&item) > 0 => 0,
        Some(weapon) if !is_stuck => effective(table, weapon).ready_actions(),
        _ => 1,
    };
    if !Deed::new(format!("ready {}", item.id), cost, ready.manner)?.long().pay(table, &who)? {
        return Ok(());
    }
    if ready.stow {
        gear::edit(table, &who, &item.id, |item| item.ready = Some(false))?;
        return table.tell(News::about("item-stowed", &who).word("item", &item.name));
    }
    if is_stuck && item.ready() {
        gear::edit_weapon(table, &who, &item.id, |weapon| weapon.stuck = false)?;
        return table.tell(News::about("weapon-freed", &who).word("item", &item.name));
    }
    if ready.off_hand {
        must_pair(table, &who, &item)?;
    }
    take_in_hand(table, &who, &item, ready.off_hand)
}

fn must_pair(table: &mut Table, who: &Who, item: &Item) -> Result<()> {
    edition::must_have(edition::of(table).special_attacks, "fighting with two weapons")?;
    gear::weapon_of(item)?;
    let main = weapons::in_hand(table, who)?.into_iter().next().filter(|main| hands(main) + hands(item) == 2);
    let Some(main) = main else {
        refuse!(FailedPrecondition, "NO_FREE_HAND", "Both weapons must be one-handed, and the first in hand already.");
    };
    if !weapons::same_type(&main, item) {
        let unlike = refusal!(
            FailedPrecondition,
            "WRONG_WEAPON",
            "{item} is not of the type of {main}.",
            item = item.name,
            main = main.name
        );
        table.object(who, unlike)?;
    }
    Ok(())
}

/// Whatever is in the way is put away: a weapon makes room for a weapon, and anything for a hand that is needed.
pub(crate) fn take_in_hand(table: &mut Table, who: &Who, item: &Item, off_hand: bool) -> Result<()> {
    let main = weapons::in_hand(table, who)?.into_iter().next().map(|main| main.id.clone());
    let keeps = |other: &Item| match (item.weapon.is_some(), other.weapon.is_some()) {
        _ if hands(item) == 0 || hands(other) == 0 => true,
        _ if hands(item) + hands(other) > 2 => false,
        (true, false) => !off_hand,
        (_, true) => Some(&other.id) == main.as_ref() && (off_hand || item.weapon.is_none()),
        (false, false) => false,
    };
    table.change(who, |gear: &mut Gear| {
        gear.items
            .iter_mut()
            .filter(|other| other.ready() && !keeps(other))
            .for_each(|other| other.ready = Some(false));
    })?;
    gear::edit(table, who, &item.id, |item| {
        item.ready = Some(true);
        item.weapon
            .iter_mut()
            .for_each(|weapon| (weapon.off_hand, weapon.stuck, weapon.dropped) = (off_hand, false, false));
    })?;
    super::actions::adjust(table, who, |stance| stance.aim = 0)?;
    table.tell(News::about("item-readied", who).word("item", &item.name))
}

/// A weapon leaves the hand. Unless there are more of its kind, it must be picked up again.
pub(crate) fn let_fall(table: &mut Table, who: &Who, id: &str, is_the_only_one: bool) -> Result<()> {
    gear::edit(table, who, id, |item| {
        item.ready = Some(false);
        item.weapon.iter_mut().for_each(|weapon| weapon.dropped = is_the_only_one && !weapon.natural);
    })
}

pub(crate) fn reload(table: &mut Table, reload: &Reload) -> Result<()> {
    let who = lookup::find_own(table, &reload.character)?;
    let item = match reload.weapon.trim() {
        "" => weapons::in_hand(table, &who)?.into_iter().next(),
        name => Some(gear::find(table, &who, name)?.into()),
    };
    let Some(item) = item else {
        refuse!(FailedPrecondition, "NOT_READY", "{name} has no weapon in hand.", name = who.name)
    };
    let weapon = effective(table, gear::weapon_of(&item)?);
    if weapon.loaded() == weapon.capacity {
        refuse!(FailedPrecondition, "NO_CHANGE", "{item} needs no reloading.", item = item.name);
    }
    if Deed::new(format!("reload {}", item.id), weapon.reload_actions(), reload.manner)?.long().pay(table, &who)? {
        gear::set_rounds(table, &who, &item.id, weapon.capacity, crate::games::phase_six::summary::of_item)?;
        table.tell(News::about("reloaded", &who).word("item", &item.name))?;
    }
    Ok(())
}

pub(crate) fn use_item(table: &mut Table, used: &UseItem) -> Result<()> {
    let who = lookup::find_own(table, &used.character)?;
    Deed::new("use", 1, used.manner)?.pay(table, &who)?;
    gear::use_item(table, &who, used)
}

pub(crate) fn throw(table: &mut Table, throw: &Throw) -> Result<()> {
    let who = lookup::find_own(table, &throw.character)?;
    let (item, targets) = (gear::find(table, &who, &throw.item)?, lookup::find_all(table, &throw.targets)?);
    if item.weapon.as_ref().is_some_and(|weapon| weapon.natural) {
        refuse!(FailedPrecondition, "WRONG_ITEM", "{item} cannot be thrown.", item = item.name);
    }
    authorship::check_use(table, &item, &targets)?;
    let deed = Deed::new("throw", 1, throw.manner)?;
    deed.pay(table, &who)?;
    gear::must_have_a_use(table, &who, &item)?;
    table.tell(News::about("item-thrown", &who).word("item", &item.name))?;
    if item.charges.is_some() {
        gear::use_charge(table, &who, &item.id)
    } else {
        gear::discard(table, &who, &item.id)
    }?;
    let mut check = Check::of(table, &who, "throwing")?;
    check.is_attack = !targets.is_empty();
    check.difficulty(throw.difficulty)?;
    deed.hinder(table, &mut check);
    let flight =
        Flight { item: item.name, effect: item.effect, targets: targets.iter().map(|it| it.id.clone()).collect() };
    check.roll_and(table, &who, Task::Flight(flight.into()), 1)
}

pub(crate) fn land(table: &mut Table, who: &Who, flight: &Flight, successes: i32) -> Result<()> {
    if successes == 0 {
        return deviate(table, who);
    }
    table.tell(News::dice("throw-landed", Some(who)).word("item", &flight.item))?;
    for target in &flight.targets {
        if let Some((target, effect)) = table.by_id(target)?.zip(flight.effect.as_ref()) {
            effects::apply(table, &target, effect)?;
        }
    }
    Ok(())
}

/// Where a missed throw comes down. Whom it reaches there is the GM's to say.
pub(crate) fn deviate(table: &mut Table, who: &Who) -> Result<()> {
    let mut roll = table.new_roll(Some(who), table.narrator().phrase("deviation"), Scoring::Faces);
    let mut hand = table.hand(Some(who), &roll.label);
    roll.dice = vec![hand.die(12, DieKind::Plain)?, hand.die(6, DieKind::Plain)?];
    let news =
        News::dice("throw-deviated", Some(who)).number("hour", roll.dice[0].total).number("metres", roll.dice[1].total);
    table.tell_roll(news, &roll)
}
