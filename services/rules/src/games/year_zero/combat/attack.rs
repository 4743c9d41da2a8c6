//! Declaring an attack, and putting its roll together.

use dreadtable_proto::steps::Blow;

use super::{
    actions::{Deed, PRONE},
    maneuvers,
};
use crate::common::gear::Carried;
use crate::games::year_zero::{checks::attempt::cued, creation::sheet::ACTIONS_LEFT, prelude::*};

pub(crate) const UNARMED: &str = "unarmed";

/// What the character strikes or blocks with, if not with bare hands.
pub(crate) fn close_weapon(ctx: &Context, who: &Who) -> Result<Option<Carried>> {
    let fits = |item: &Item| {
        item.ready() && equipment::is_whole(item) && item.weapon.as_ref().is_some_and(|it| !equipment::is_ranged(it))
    };
    Ok(gear::all(ctx, who, fits)?.into_iter().min_by_key(|item| !equipment::is_held_weapon(item)))
}

fn choose_weapon(ctx: &Context, who: &Who, name: &str, must_be_bare: bool) -> Result<Option<Carried>> {
    match name.trim() {
        "" if must_be_bare => Ok(None),
        "" => Ok(equipment::in_hand(ctx, who)?.or(gear::first(ctx, who, |it| it.ready() && it.weapon.is_some())?)),
        name if text::same_key(name, UNARMED) => Ok(None),
        _ if must_be_bare => refuse!(FailedPrecondition, "WRONG_WEAPON.done-unarmed"),
        name => {
            let is_meant = |item: &Item| item.id == name || text::same_name(&item.name, name);
            let mounted = |unknown| mounted_weapons(ctx, who)?.into_iter().find(is_meant).ok_or(unknown);
            let by_name = || gear::find(ctx, who, name).or_else(mounted).map(Carried::from);
            let item = gear::first(ctx, who, |item| item.id == name)?.map_or_else(by_name, Ok)?;
            gear::weapon_of(&item).map(drop).map(|()| Some(item))
        }
    }
}

/// Those of the vehicle that the character is in.
pub(crate) fn mounted_weapons(ctx: &Context, who: &Who) -> Result<Vec<Item>> {
    let Some(vehicle) = riders::conveyance(ctx, who)? else { return Ok(Vec::new()) };
    let gear = ctx.part::<Gear>(&vehicle)?;
    Ok(gear.items.iter().filter(|it| it.weapon.as_ref().is_some_and(|weapon| weapon.natural)).cloned().collect())
}

/// It fires at the driver's word.
pub(crate) fn is_automated(weapon: &Weapon) -> bool {
    weapon.targeting && weapon.dice > 0
}

/// The range from the map, or else as it was stated. `None` if there is no line of sight.
pub(crate) fn range(
    ctx: &Context,
    who: &Who,
    target: &Who,
    options: &YearZeroAttack,
    is_close: bool,
) -> Result<Option<Range>> {
    let is_engaged = zones::is_engaged(ctx, who, target)?;
    let height = vehicles::altitude(ctx, who)?.abs_diff(vehicles::altitude(ctx, target)?) as usize;
    let range = match (zones::both_zones(ctx, who, target)?, options.range()) {
        (Some(_), _) if is_engaged && height == 0 => Some(Range::Engaged),
        (Some((from, to)), _) => {
            zones::sight(ctx, &from, &to, options.peeking)?.map(|far| zones::range_of(far + height))
        }
        (None, Range::Unspecified) if (is_close || is_engaged) && height == 0 => Some(Range::Engaged),
        (None, Range::Unspecified) => Some(zones::range_of(height)),
        (None, stated) => Some(stated),
    };
    let visibility = journey::visibility(ctx, who)?;
    Ok(range.filter(|range| *range <= visibility))
}

pub(crate) fn is_loaded(ctx: &Context, item: &Item) -> bool {
    let is_out = settings(ctx).ammunition() == Ammunition::Supply && item.supply == Some(0);
    !is_out && item.weapon.as_ref().is_none_or(|weapon| !equipment::counts_rounds(ctx, weapon) || weapon.loaded() > 0)
}

pub(crate) fn attack(ctx: &mut Context, attack: &Attack) -> Result<()> {
    let who = lookup::find_own(ctx, &attack.character)?;
    let target = lookup::find_other(ctx, &who, &attack.target)?;
    let mut options = attack.year_zero.clone().unwrap_or_default();
    let before = stance(ctx, &who)?;
    let (maneuver, _): (Maneuver, Range) =
        (input::known("maneuver", options.maneuver)?, input::known("range", options.range)?);
    conditions::require_alive(ctx, &target)?;
    if maneuver != Maneuver::Unspecified {
        vehicles::require_not_vehicle(&target)?;
    }
    if options.ram {
        input::not_both(("ram", true), ("a weapon or a maneuver", !attack.weapon.is_empty() || options.maneuver != 0))?;
        let vehicle = riders::require_driver(ctx, &who)?;
        lookup::find_other(ctx, &vehicle, &target.id)?;
        driving::require_engine_running(ctx, &who, &vehicle)?;
    }
    if matches!(maneuver, Maneuver::Release | Maneuver::BreakFree | Maneuver::CoupDeGrace) {
        return maneuvers::without_a_blow(ctx, &who, &target, maneuver);
    }
    // Whom one holds is on one's own record.
    if maneuver == Maneuver::Grapple && target.hidden && !who.npc {
        refuse!(FailedPrecondition, "WRONG_TARGET.reveal-before-player", name = target.name);
    }
    // The guards and thugs that a chase runs into are the GM's to play.
    let is_obstacle = ctx.caller.is_gm() && chase::includes(ctx, &target)? && !chase::includes(ctx, &who)?;
    if let Some(outside) = fight::require_in_fight(ctx, &who).err().filter(|_| !is_obstacle) {
        ctx.refuse_unless_forced(&who, outside)?;
    }
    let is_wrestling = before.holds == target.id;
    let is_stalked = crate::games::year_zero::stalked(ctx, &who)?.is_some_and(|id| id == target.id);
    let was_engaged = zones::is_engaged(ctx, &who, &target)?;
    let item =
        choose_weapon(ctx, &who, &attack.weapon, is_wrestling || options.ram || maneuver != Maneuver::Unspecified)?;
    let fists = Weapon::default();
    let weapon = item.as_ref().and_then(|item| item.weapon.as_ref()).unwrap_or(&fists);
    let is_close = !equipment::is_ranged(weapon);
    let from_overwatch = attack.manner() == Manner::Reaction;
    let deed = if is_wrestling {
        Deed::Wrestle
    } else if is_close {
        Deed::Blow
    } else {
        Deed::Shot
    };
    let is_slow = !options.fast && !is_wrestling;
    if from_overwatch && before.overwatch && !is_close {
        actions::pay_out_of_turn(ctx, &who, deed, true)?;
    } else if from_overwatch {
        refuse!(FailedPrecondition, "NOT_YOUR_TURN.only-shot-from");
    } else if is_automated(weapon) {
        actions::require_turn(ctx, &who, attack.manner)?;
    } else {
        actions::pay(ctx, &who, deed, is_slow, attack.manner)?;
    }
    if let Some(item) = &item {
        require_usable(ctx, &who, item)?;
    }
    require_allowed(ctx, &who, &target, weapon, &options, &before, item.is_some())?;

    let range = range(ctx, &who, &target, &options, is_close)?;
    if range.is_none_or(|range| range > weapon.reach().max(Range::Engaged)) {
        let how = range.map_or("out of sight".to_owned(), |range| format!("at {range:?} range"));
        refuse_unless_forced!(ctx, &who, "OUT_OF_REACH.cannot-attacked-weapon", name = target.name, how = how);
    }
    options.set_range(range.unwrap_or(Range::Extreme));
    options.dark |= zones::zone_of(ctx, &target)?.is_some_and(|zone| zone.dark);
    if options.dark && options.range() > Range::Short {
        refuse_unless_forced!(ctx, &who, "TOO_DARK", name = target.name);
    }
    let must_grope = options.dark && options.range() == Range::Short;
    if options.range() == Range::Engaged {
        zones::engage(ctx, &who, &target)?;
    }
    let mut help = Attempt::default();
    attempt::add_help(ctx, &who, &mut help, &options.helpers, is_slow)?;
    options.helpers.iter_mut().for_each(String::clear);
    let is_raging = conditions::has(ctx, &who, crate::games::year_zero::horror::panic::BERSERK)? && !target.hidden;
    adjust(ctx, &who, |stance| {
        stance.overwatch &= from_overwatch;
        stance.rages_at = if is_raging { target.id.clone() } else { String::new() };
    })?;
    let blow = Blow {
        attacker: who.id.clone(),
        target: target.id.clone(),
        weapon: item.as_ref().map(|item| item.id.clone()).unwrap_or_default(),
        options: Some(options),
        dice: input::within("dice", attack.dice, MODIFIER)?,
        aim: if is_close { 0 } else { before.aim },
        close: is_close,
        unaware: attack.unaware || (is_stalked && (was_engaged || !is_close)),
        unblockable: is_wrestling,
        from_overwatch,
        ..Blow::default()
    };
    if must_grope {
        return attempt::begin(ctx, &who, attempt::of("observation", Some(Purpose::Grope(blow))));
    }
    blow::offer_overwatch(ctx, blow)
}

fn require_usable(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    if !item.ready() {
        if fight::includes(ctx, who)? && !(item.at_hand() && specialties::has(ctx, who, "quick-draw")?) {
            refuse_unless_forced!(ctx, who, "NOT_READY.not-hand-use", item = item.name);
        }
        equipment::draw(ctx, who, item)?;
    }
    if !is_loaded(ctx, item) {
        refuse_unless_forced!(ctx, who, "WEAPON_EMPTY.nothing-shoot", item = item.name);
    }
    equipment::require_unbroken(ctx, who, item)?;
    equipment::require_hands(ctx, who, item)
}

fn require_allowed(
    ctx: &mut Context,
    who: &Who,
    target: &Who,
    weapon: &Weapon,
    options: &YearZeroAttack,
    before: &YearZeroStance,
    is_armed: bool,
) -> Result<()> {
    let uses_dice = settings(ctx).ammunition() == Ammunition::AmmoDice;
    let is_close = !equipment::is_ranged(weapon);
    let most = if uses_dice { weapon.rate_of_fire.min(weapon.loaded() - 1).max(0) } else { 0 };
    input::within("ammoDice", options.ammo_dice, 0..=most)?;
    let is_gun = || ["pistol", "rifle"].iter().any(|class| text::same_key(class, &weapon.r#type));
    let is_quick = || {
        Ok::<_, Refusal>(if is_close {
            is_armed && specialties::has(ctx, who, "jab")?
        } else {
            is_gun() && specialties::has(ctx, who, "rapid-fire")?
        })
    };
    let refusal = if options.fast && !is_quick()? {
        refusal!(FailedPrecondition, "NO_SPECIALTY.fast-attack-takes")
    } else if options.autofire && (uses_dice || !weapon.modes().any(|mode| mode == AttackMode::FullAuto)) {
        refusal!(FailedPrecondition, "WRONG_WEAPON.autofire-takes-weapon")
    } else if options.maneuver() == Maneuver::DivingBlow && before.charged != target.id {
        refusal!(FailedPrecondition, "WRONG_TARGET.diving-blow-follows")
    } else if options.maneuver() == Maneuver::Disarm
        && ctx.caller.may_read(target)
        && equipment::in_hand(ctx, target)?.is_none()
    {
        refusal!(FailedPrecondition, "WRONG_TARGET.holds-nothing", name = target.name)
    } else if is_close && weapon.two_handed && riders::is_mounted(ctx, who)? {
        refusal!(FailedPrecondition, "WRONG_WEAPON.from-saddle-fights")
    } else if !is_close && before.aim > 2 && before.aim_round == fight::round(ctx)? {
        refusal!(FailedPrecondition, "TOO_SOON.shot-cannot-follow")
    } else {
        return Ok(());
    };
    ctx.refuse_unless_forced(who, refusal)
}

/// For a roll with a weapon, or with bare hands.
pub(crate) fn add_specialist(ctx: &Context, who: &Who, item: Option<&Item>, roll: &mut Attempt) -> Result<()> {
    let class =
        item.and_then(|item| item.weapon.as_ref()).map(|weapon| &weapon.r#type).filter(|class| !class.is_empty());
    let class = class.or(item.map(|item| &item.name)).map_or(UNARMED, String::as_str);
    attempt::modify(ctx, roll, "specialty", "weapon-specialist", specialties::knows_weapon(ctx, who, class)?.into());
    Ok(())
}

/// The attacker's roll, with every modifier of the book.
pub(crate) fn roll(ctx: &Context, who: &Who, target: &Who, blow: &Blow) -> Result<Attempt> {
    let item = gear::by_id(ctx, who, &blow.weapon)?;
    let options = blow.options.clone().unwrap_or_default();
    let fists = Weapon::default();
    let weapon = item.as_ref().and_then(|item| item.weapon.as_ref()).unwrap_or(&fists);
    let is_thrown = weapon.modes().any(|mode| mode == AttackMode::Throw);
    let skill = if options.ram {
        "mobility"
    } else if blow.close {
        "melee"
    } else if is_thrown {
        "mobility"
    } else {
        "marksmanship"
    };
    let does_damage = matches!(options.maneuver(), Maneuver::Unspecified | Maneuver::DivingBlow);
    let mut roll = Attempt {
        gear: blow.weapon.clone(),
        ammo_dice: options.ammo_dice,
        enough: i32::from(!does_damage),
        modifiers: blow.modifiers.clone(),
        ..attempt::of(skill, Some(Purpose::Blow(blow.clone())))
    };
    if options.ram {
        roll = driving::steer(ctx, who, roll)?;
    }
    let is_defenceless = blow.unaware || (conditions::is_helpless(ctx, target)? && !vehicles::is_vehicle(target));
    let when = |applies: bool, dice: i32| if applies { dice } else { 0 };
    let mut modifiers = vec![
        ("modifier", blow.dice),
        ("help", options.helpers.len() as i32),
        ("fast", when(options.fast, -2)),
        ("aim", blow.aim),
    ];
    if blow.close {
        modifiers.extend([
            ("attacker-prone", when(conditions::has(ctx, who, PRONE)?, -2)),
            ("target-prone", when(conditions::has(ctx, target, PRONE)? && !is_defenceless, 2)),
            ("defenceless", when(is_defenceless, 3)),
            ("darkness", when(options.dark, -2)),
            ("target-mounted", when(riders::is_mounted(ctx, target)?, -1)),
            ("diving-blow", when(options.maneuver() == Maneuver::DivingBlow, 2)),
        ]);
    } else {
        let is_dim_zone = zones::zone_of(ctx, target)?.is_some_and(|zone| zone.dimly_lit);
        let range = match options.range() {
            Range::Engaged if is_defenceless => ("defenceless", 3),
            Range::Engaged => ("engaged", -3),
            Range::Medium => ("medium-range", -1),
            Range::Long => ("long-range", -2),
            Range::Extreme => ("extreme-range", -3),
            _ => ("", 0),
        };
        let light = if options.dark {
            ("darkness", -2)
        } else if options.unseen {
            ("unseen", -2)
        } else if is_dim_zone {
            ("dim-zone", -2)
        } else {
            ("dim-light", when(options.dim, -1))
        };
        modifiers.extend([
            range,
            light,
            ("from-the-saddle", when(riders::is_mounted(ctx, who)?, -2)),
            ("heavy-rain", when(journey::is_in_rain(ctx, who)? || journey::is_in_rain(ctx, target)?, -1)),
            ("large-target", when(options.large || (vehicles::is_vehicle(target) && !options.small), 2)),
            ("small-target", when(options.small, -2)),
        ]);
    }
    modifiers.into_iter().for_each(|(key, dice)| attempt::modify(ctx, &mut roll, "reason", key, dice));
    if !options.ram {
        add_specialist(ctx, who, item.as_deref(), &mut roll)?;
    }
    let has_fast = blow.close && fight::is_turn_of(ctx, who)? && tracks::get(ctx, who, ACTIONS_LEFT)?.value > 0;
    let is_single = !options.autofire && options.ammo_dice == 0;
    let roll = cued(cued(roll, "unarmed-attack", item.is_none()), "grapple", options.maneuver() == Maneuver::Grapple);
    Ok(cued(cued(roll, "fast-action-left", has_fast), "long-shot", is_single && options.range() >= Range::Long))
}
