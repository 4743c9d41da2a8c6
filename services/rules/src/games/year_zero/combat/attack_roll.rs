//! The attacker's roll, with every modifier of the book.

use super::weapons::UNARMED;
use crate::games::year_zero::prelude::*;

pub(crate) fn assemble(ctx: &Context, who: &Who, target: &Who, blow: Blow) -> Result<Attempt> {
    let mut roll = without_purpose(ctx, who, target, &blow)?;
    roll.purpose = Some(Purpose::Blow(blow.into()));
    Ok(roll)
}

fn without_purpose(ctx: &Context, who: &Who, target: &Who, blow: &Blow) -> Result<Attempt> {
    let item = blow::item(ctx, who, blow)?;
    let options = blow::options(blow);
    let skill = match blow.close {
        _ if options.ram => MOBILITY,
        true => MELEE,
        false => ranged_skill(weapons::or_fists(item.as_deref())),
    };

    let mut roll = Attempt {
        gear: blow.weapon.clone(),
        ammo_dice: options.ammo_dice,
        enough: i32::from(!blow::does_damage(options)),
        modifiers: blow.modifiers.clone(),
        ..attempt::plain(skill)
    };
    if options.ram {
        roll = driving::with_handling(ctx, who, roll)?;
    }

    add_reason(ctx, &mut roll, "modifier", blow.dice);
    add_reason(ctx, &mut roll, "help", options.helpers.len() as i32);
    add_reason(ctx, &mut roll, "fast", dice_if(options.fast, -2));
    add_reason(ctx, &mut roll, "aim", blow.aim);
    let add_circumstances = if blow.close { add_close_reasons } else { add_ranged_reasons };
    add_circumstances(ctx, who, target, blow, &mut roll)?;
    if !options.ram {
        add_specialist(ctx, who, item.as_deref(), &mut roll)?;
    }

    let has_fast_action = blow.close && fight::is_turn_of(ctx, who)? && tracks::get(ctx, who, ACTIONS_LEFT)?.value > 0;
    let is_long_shot = !options.autofire && options.ammo_dice == 0 && options.range() >= Range::Long;
    let cues = [
        item.is_none().then_some(Cue::UNARMED_ATTACK),
        (options.maneuver() == Maneuver::Grapple).then_some(Cue::GRAPPLE),
        (blow.unblockable && stance(ctx, who)?.holds == target.id).then_some(Cue::WRESTLE),
        has_fast_action.then_some(Cue::FAST_ACTION_LEFT),
        is_long_shot.then_some(Cue::LONG_SHOT),
    ];
    cues.into_iter().flatten().for_each(|cue| cue.add_to(&mut roll));
    Ok(roll)
}

pub(crate) fn ranged_skill(weapon: &Weapon) -> TraitKey<'static> {
    if weapons::is_thrown(weapon) { MOBILITY } else { MARKSMANSHIP }
}

/// Adds the die of a Weapon Specialist, whose weapon may also be an unarmed attack.
pub(crate) fn add_specialist(ctx: &Context, who: &Who, item: Option<&Item>, roll: &mut Attempt) -> Result<()> {
    let class = item.map_or(UNARMED, weapons::type_of);
    specialties::add_weapon_specialist(ctx, who, class, roll)
}

fn is_defenceless(ctx: &Context, target: &Who, blow: &Blow) -> Result<bool> {
    Ok(blow.unaware || (conditions::is_helpless(ctx, target)? && !vehicles::is_vehicle(target)))
}

fn add_close_reasons(ctx: &Context, who: &Who, target: &Who, blow: &Blow, roll: &mut Attempt) -> Result<()> {
    let options = blow::options(blow);
    let is_defenceless = is_defenceless(ctx, target, blow)?;

    add_reason(ctx, roll, "attacker-prone", dice_if(conditions::has(ctx, who, PRONE)?, -2));
    add_reason(ctx, roll, "target-prone", dice_if(conditions::has(ctx, target, PRONE)? && !is_defenceless, 2));
    add_reason(ctx, roll, "defenceless", dice_if(is_defenceless, 3));
    add_reason(ctx, roll, "darkness", dice_if(options.dark || zones::is_in_the_dark(ctx, target)?, -2));
    add_reason(ctx, roll, "target-mounted", dice_if(riders::is_mounted(ctx, target)?, -1));
    add_reason(ctx, roll, "diving-blow", dice_if(options.maneuver() == Maneuver::DivingBlow, 2));
    Ok(())
}

fn add_ranged_reasons(ctx: &Context, who: &Who, target: &Who, blow: &Blow, roll: &mut Attempt) -> Result<()> {
    let options = blow::options(blow);
    match options.range() {
        Range::Engaged if is_defenceless(ctx, target, blow)? => add_reason(ctx, roll, "defenceless", 3),
        Range::Engaged => add_reason(ctx, roll, "engaged", -3),
        Range::Medium => add_reason(ctx, roll, "medium-range", -1),
        Range::Long => add_reason(ctx, roll, "long-range", -2),
        Range::Extreme => add_reason(ctx, roll, "extreme-range", -3),
        Range::Short | Range::Unspecified => {}
    }

    // Of the reasons why the target is hard to see, only the first counts.
    match zones::zone_of(ctx, target)? {
        _ if options.dark || zones::is_in_the_dark(ctx, target)? => add_reason(ctx, roll, "darkness", -2),
        _ if options.unseen => add_reason(ctx, roll, "unseen", -2),
        Some(zone) if zone.dimly_lit => add_reason(ctx, roll, "dim-zone", -2),
        _ => add_reason(ctx, roll, "dim-light", dice_if(options.dim, -1)),
    }

    let is_in_rain = journey::is_in_rain(ctx, who)? || journey::is_in_rain(ctx, target)?;
    let is_large = options.large || (vehicles::is_vehicle(target) && !options.small);
    add_reason(ctx, roll, "from-the-saddle", dice_if(riders::is_mounted(ctx, who)?, -2));
    add_reason(ctx, roll, "heavy-rain", dice_if(is_in_rain, -1));
    add_reason(ctx, roll, "large-target", dice_if(is_large, 2));
    add_reason(ctx, roll, "small-target", dice_if(options.small, -2));
    Ok(())
}
