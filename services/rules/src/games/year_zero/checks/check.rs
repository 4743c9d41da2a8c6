//! `roll.check`: a roll that a player or the GM calls for, and that no rule reads.

use std::slice;

use crate::games::year_zero::prelude::*;

/// The roll is made by a step, so none is returned.
pub(crate) fn roll(ctx: &mut Context, who: Option<&Who>, check: &RollCheck) -> Result<Option<Roll>> {
    if check.group.is_some() {
        refuse!(FailedPrecondition, "NOT_IN_THIS_GAME.year-zero-no-group");
    }
    let options = check.year_zero.clone().unwrap_or_default();
    input::not_both((Phrase("yz-a-character"), who.is_some()), ("stress", options.stress != 0))?;

    if !options.stealth.is_empty() || !options.negotiation.is_empty() || options.interrogation {
        input::required("character", &check.character)?;
    }

    match who {
        Some(who) => queue_for_character(ctx, who, check, &options)?,
        None => pool::roll_without_character(ctx, check, options.stress)?,
    }
    Ok(None)
}

fn queue_for_character(ctx: &mut Context, who: &Who, check: &RollCheck, options: &YearZeroCheck) -> Result<()> {
    let key = sheet::find_rollable(ctx, who, input::required("trait", &check.r#trait)?)?;
    let key = TraitKey(&key);
    let free = with_cue(attempt::plain(key), Cue::FREE);
    let mut roll = Attempt { passive: options.passive, remark: check.remark.clone(), needed: check.needed, ..free };
    add_reason(ctx, &mut roll, "modifier", input::within("dice", check.dice, MODIFIER)?);
    attempt::add_difficulty(ctx, &mut roll, check.difficulty)?;
    factors::add_for_stealth(ctx, &mut roll, &options.stealth)?;
    factors::add_for_persuasion(ctx, &mut roll, options)?;
    if options.interrogation {
        input::required("opponent", &options.opponent)?;
    }

    if !options.gear.is_empty() {
        let item = gear::find(ctx, who, &options.gear)?;
        equipment::require_unbroken(ctx, who, &item)?;
        roll.gear = item.id;
    }
    if key == PERSUASION && !options.passive && fight::includes(ctx, who)? {
        actions::pay(ctx, who, Action::Other, Speed::Slow)?;
    }
    help::add(ctx, who, &mut roll, &options.helpers)?;
    if let Some(opponent) = find_other_if_named(ctx, who, &options.opponent)? {
        let opposition = opposition(ctx, &opponent, options, key)?;
        attempt::oppose(&mut roll, &opponent, opposition);
    }

    let mut roll = driving::with_handling(ctx, who, roll)?;
    specialties::apply_and_offer(ctx, who, &mut roll)?;
    take_named_specialties(ctx, who, &mut roll, &options.specialties)?;
    queue(ctx, who, Task::Attempt(roll));
    Ok(())
}

/// The opponent's roll: with the trait that is named, or else with the one that usually opposes the active roll's.
fn opposition(ctx: &mut Context, opponent: &Who, options: &YearZeroCheck, active: TraitKey) -> Result<Attempt> {
    conditions::require_able(ctx, opponent)?;
    rolls::hide_dice_if_any_hidden(ctx, slice::from_ref(opponent));

    let named = options.opponent_trait.as_str();
    let roll = match (named, active) {
        ("", PERSUASION) if options.interrogation => attempt::plain(STAMINA),
        ("", PERSUASION) => attempt::plain(INSIGHT),
        ("", STEALTH) => attempt::plain(OBSERVATION),
        ("", _) => attempt::plain(active),
        _ => attempt::plain(TraitKey(&sheet::find_rollable(ctx, opponent, named)?)),
    };
    Ok(with_cue(roll, Cue::FREE))
}

/// A command that names specialties, or `none`, is not asked about any others.
fn take_named_specialties(ctx: &mut Context, who: &Who, roll: &mut Attempt, names: &[String]) -> Result<()> {
    for name in names.iter().filter(|name| *name != "none") {
        let open = [roll.offers.clone(), specialties::with_another_attribute(ctx, who, roll)?].concat();
        let Some(key) = input::key(name, open.iter().map(String::as_str)).map(str::to_owned) else {
            refuse!(FailedPrecondition, "NOT_ON_OFFER.not-bear-roll", name = name);
        };
        specialties::take_offer(ctx, who, roll, SpecialtyKey(&key))?;
    }
    roll.offers.retain(|_| names.is_empty());
    Ok(())
}
