//! Who has which specialties, learning one, and applying them to a roll.

use crate::games::year_zero::prelude::*;

/// How often Tough can be taken. Any other is taken once, and Weapon Specialist once for each weapon.
const MAX_TOUGH: usize = 3;

fn keys() -> impl Iterator<Item = &'static str> + Clone {
    SPECIALTIES.iter().map(|it| it.key.0)
}

pub(crate) fn all(ctx: &Context) -> Vec<Choice> {
    keys().map(|key| labelled(key, ctx.narrator().label("specialty", key))).collect()
}

fn of(sheet: &Sheet) -> &[Specialty] {
    sheet.year_zero.as_ref().map_or(&[], |own| &own.specialties)
}

pub(crate) fn times_taken(ctx: &Context, who: &Who, key: SpecialtyKey) -> Result<i32> {
    Ok(of(&*ctx.part(who)?).iter().filter(|it| it.key == key.0).count() as i32)
}

pub(crate) fn has(ctx: &Context, who: &Who, key: SpecialtyKey) -> Result<bool> {
    Ok(times_taken(ctx, who, key)? > 0)
}

/// Adds a die if the character is a Weapon Specialist for this type of weapon.
pub(crate) fn add_weapon_specialist(ctx: &Context, who: &Who, class: &str, roll: &mut Attempt) -> Result<()> {
    let knows_it = of(&*ctx.part(who)?).iter().any(|it| !it.weapon.is_empty() && text::same_key(&it.weapon, class));
    attempt::add_modifier(ctx, roll, "specialty", WEAPON_SPECIALIST.0, dice_if(knows_it, 1));
    Ok(())
}

/// How often the character can push a roll that rests on an attribute.
pub(crate) fn pushes(ctx: &Context, who: &Who, attribute: TraitKey) -> Result<i32> {
    let specialty = SPECIALTIES.iter().find(|it| it.second_push == Some(attribute));
    Ok(1 + i32::from(specialty.map_or(Ok(false), |it| has(ctx, who, it.key))?))
}

/// The specialty that a name such as `tough` or `weapon-specialist:rifle` means, if the character can take it once
/// more.
pub(crate) fn learnable(ctx: &Context, who: &Who, name: &str) -> Result<Specialty> {
    let (given, weapon) = name.split_once(':').unwrap_or((name, ""));
    let Some(key) = input::key(given, keys()) else {
        return Err(refusal!(InvalidArgument, "UNKNOWN_SPECIALTY", name = given).suggest(given, keys()));
    };
    let weapon = text::line(&Phrase("yz-weapon-type").to_string(), weapon, 100)?.to_lowercase();
    if weapon.is_empty() == (SpecialtyKey(key) == WEAPON_SPECIALIST) {
        refuse!(InvalidArgument, "BAD_VALUE.only-weapon-specialist");
    }

    let taken = of(&*ctx.part(who)?).iter().filter(|it| it.key == key && it.weapon == weapon).count();
    if taken >= if SpecialtyKey(key) == TOUGH { MAX_TOUGH } else { 1 } {
        refuse!(FailedPrecondition, "KNOWN_ALREADY", name = who.name, key = key);
    }
    Ok(Specialty { key: key.to_owned(), label: ctx.narrator().label("specialty", key), weapon })
}

pub(crate) fn learn(ctx: &mut Context, who: &Who, name: &str) -> Result<()> {
    let new = learnable(ctx, who, name)?;
    sheet::edit(ctx, who, |sheet| sheet.specialties.push(new))
}

/// Applies the specialties that the roll's cues call for, and puts on offer those that only the players can judge.
/// Another attribute is taken, or offered, only if it is higher.
pub(crate) fn apply_and_offer(ctx: &Context, who: &Who, roll: &mut Attempt) -> Result<()> {
    let sheet = ctx.part::<Sheet>(who)?;
    let Some(own) = sheet.year_zero.as_ref().filter(|own| !own.specialties.is_empty()) else { return Ok(()) };

    for SpecialtyDef { key, changes, applies_on, offered_on, .. } in SPECIALTIES {
        let Some((_, change)) = changes.filter(|(skill, _)| roll.skill == *skill) else { continue };
        let value = |attribute| traits::value(ctx, who, attribute);
        let helps = match change {
            _ if !own.specialties.iter().any(|it| it.key == key.0) => false,
            RollChange::Dice(_) => true,
            RollChange::Attribute(other) => value(other)? > value(TraitKey(&roll.attribute))?,
            RollChange::Succeeds => !own.creative_used,
        };

        if helps && applies_on.is_some_and(|cue| cue.holds_for(roll)) {
            apply(ctx, roll, *key);
        } else if helps && offered_on.is_some_and(|cue| cue.holds_for(roll)) {
            roll.offers.push(key.0.to_owned());
        }
    }
    Ok(())
}

/// Applies a specialty that was on offer, if the roller can still pay what it costs.
pub(crate) fn take_offer(ctx: &mut Context, who: &Who, roll: &mut Attempt, key: SpecialtyKey) -> Result<()> {
    let is_paid = match key {
        HARD_HITTER => tracks::adjust(ctx, who, ACTIONS_LEFT, -1)? == 1,
        CREATIVE if sheet::get(ctx, who)?.creative_used => false,
        CREATIVE => sheet::edit(ctx, who, |sheet| sheet.creative_used = true).map(|()| true)?,
        _ => true,
    };

    roll.offers.retain(|offer| offer != key.0);
    if is_paid {
        apply(ctx, roll, key);
    }
    Ok(())
}

fn change_of(key: SpecialtyKey) -> Option<RollChange> {
    SPECIALTIES.iter().find(|it| it.key == key)?.changes.map(|(_, change)| change)
}

/// Changes the roll, and takes back the offers that no longer make sense.
fn apply(ctx: &Context, roll: &mut Attempt, key: SpecialtyKey) {
    roll.offers.retain(|offer| offer != key.0);
    match change_of(key) {
        Some(RollChange::Dice(dice)) => attempt::add_modifier(ctx, roll, "specialty", key.0, dice),
        Some(RollChange::Attribute(attribute)) => {
            roll.attribute = attribute.0.to_owned();
            roll.offers.retain(|offer| !matches!(change_of(SpecialtyKey(offer)), Some(RollChange::Attribute(_))));
        }
        Some(RollChange::Succeeds) => {
            roll.granted = 1;
            roll.offers.clear();
        }
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    #[test]
    fn each_of_the_42_is_in_a_scenario() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/scenarios/year-zero");
        let files = fs::read_dir(folder).unwrap().flat_map(|area| fs::read_dir(area.unwrap().path()).unwrap());
        let text: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();

        assert_eq!(super::keys().collect::<BTreeSet<_>>().len(), 42);
        for key in super::keys() {
            let names_it = |line: &str| line.contains("specialties") && line.contains(&format!("\"{key}"));
            assert!(text.lines().any(names_it), "{key}");
        }
    }
}
