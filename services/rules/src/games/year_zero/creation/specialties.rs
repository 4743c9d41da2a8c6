//! The 42 specialties. Those that change a roll do it from this table; the others are asked for by key where they apply.

use Change::{Dice, Passes, Rests};

use crate::games::year_zero::prelude::*;

/// What a specialty does to a roll of its skill.
#[derive(Clone, Copy)]
enum Change {
    Dice(i32),
    /// The roll may rest on this attribute.
    Rests(&'static str),
    Passes,
}

/// A roll that the rules know nothing more about.
pub(crate) const FREE: &str = "free";
const ALWAYS: &str = "always";

/// The key, the skill, the change, the cue on which it applies by itself, and the cue on which it is offered.
const ON_ROLLS: [(&str, &str, Change, &str, &str); 17] = [
    ("acrobatics", "mobility", Dice(2), "nimble", FREE),
    ("analytical", "insight", Rests("wits"), "", FREE),
    ("creative", "observation", Passes, "", FREE),
    ("driver", "mobility", Dice(2), "driving", FREE),
    ("field-surgeon", "healing", Dice(1), "lethal", ""),
    ("flyweight", "melee", Rests("agility"), "block", ""),
    ("grappler", "melee", Dice(2), "grapple", ""),
    ("gut-feeling", "observation", Rests("empathy"), "threat", FREE),
    ("hard-hitter", "melee", Dice(1), "", "fast-action-left"),
    ("logical", "persuasion", Rests("wits"), "", FREE),
    ("martial-artist", "melee", Rests("agility"), "unarmed-attack", ""),
    ("menacing", "persuasion", Rests("strength"), "", FREE),
    ("musician", "persuasion", Dice(1), "", FREE),
    ("sniper", "marksmanship", Dice(1), "", "long-shot"),
    ("stoic", "stamina", Rests("wits"), ALWAYS, ""),
    ("technician", "crafting", Dice(1), "repair", FREE),
    ("watchful", "observation", Dice(2), "sneak-attack", FREE),
];

const PUSH_TWICE: [(&str, &str); 4] =
    [("compassion", "empathy"), ("inquisitive", "wits"), ("reckless", "agility"), ("true-grit", "strength")];

const ELSEWHERE: &str = "assassin bodyguard calming-presence dodge fast-reflexes hardened healer jab killer light-eater \
    light-sleeper lucky merciless occult-experience pack-mule quick-draw rapid-fire rapid-reload second-wind tough \
    weapon-specialist";

fn keys() -> impl Iterator<Item = &'static str> + Clone {
    ON_ROLLS.iter().map(|it| it.0).chain(PUSH_TWICE.iter().map(|it| it.0)).chain(ELSEWHERE.split(' '))
}

pub(crate) fn all(ctx: &Context) -> Vec<Choice> {
    keys().map(|key| crate::games::year_zero::labelled(key, ctx.narrator().label("specialty", key))).collect()
}

fn of(sheet: &Sheet) -> &[Specialty] {
    sheet.year_zero.as_ref().map_or(&[], |own| &own.specialties)
}

pub(crate) fn times(ctx: &Context, who: &Who, key: &str) -> Result<i32> {
    debug_assert!(keys().any(|known| known == key), "{key}");
    Ok(of(&*ctx.part(who)?).iter().filter(|it| it.key == key).count() as i32)
}

pub(crate) fn has(ctx: &Context, who: &Who, key: &str) -> Result<bool> {
    Ok(times(ctx, who, key)? > 0)
}

pub(crate) fn knows_weapon(ctx: &Context, who: &Who, class: &str) -> Result<bool> {
    Ok(of(&*ctx.part(who)?).iter().any(|it| !it.weapon.is_empty() && text::same_key(&it.weapon, class)))
}

pub(crate) fn pushes(ctx: &Context, who: &Who, attribute: &str) -> Result<i32> {
    let twice = PUSH_TWICE.iter().find(|it| it.1 == attribute).map_or(Ok(false), |it| has(ctx, who, it.0))?;
    Ok(1 + i32::from(twice))
}

/// The specialty that a name means, if the character can take it once more.
pub(crate) fn learnable(ctx: &Context, who: &Who, name: &str) -> Result<Specialty> {
    let (given, weapon) = name.split_once(':').unwrap_or((name, ""));
    let Some(key) = input::key(given, keys()) else {
        return Err(refusal!(InvalidArgument, "UNKNOWN_SPECIALTY", name = given).suggest(given, keys()));
    };
    let weapon = text::line("the weapon's type", weapon, 100)?.to_lowercase();
    if weapon.is_empty() == (key == "weapon-specialist") {
        refuse!(InvalidArgument, "BAD_VALUE.only-weapon-specialist");
    }
    let had = sheet::own(ctx, who)?.specialties.iter().filter(|it| it.key == key && it.weapon == weapon).count();
    if had >= if key == "tough" { 3 } else { 1 } {
        refuse!(FailedPrecondition, "KNOWN_ALREADY", name = who.name, key = key);
    }
    Ok(Specialty { key: key.to_owned(), label: ctx.narrator().label("specialty", key), weapon })
}

pub(crate) fn learn(ctx: &mut Context, who: &Who, name: &str) -> Result<()> {
    let new = learnable(ctx, who, name)?;
    sheet::edit(ctx, who, |sheet| sheet.specialties.push(new))
}

/// Applies the specialties that the cues call for, and lists those that depend on the fiction. Another attribute is
/// taken, or offered, only if it is higher.
pub(crate) fn hook(ctx: &Context, who: &Who, attempt: &mut Attempt) -> Result<()> {
    let sheet = ctx.part::<Sheet>(who)?;
    let Some(own) = sheet.year_zero.as_ref().filter(|own| !own.specialties.is_empty()) else { return Ok(()) };
    for (key, skill, change, applies, offered) in ON_ROLLS {
        let is_cued = |cue: &str| cue == ALWAYS || attempt.cues.iter().any(|given| given == cue);
        let helps = match change {
            _ if skill != attempt.skill || !own.specialties.iter().any(|it| it.key == key) => false,
            Dice(_) => true,
            Rests(attribute) => traits::value(ctx, who, attribute)? > traits::value(ctx, who, &attempt.attribute)?,
            Passes => !own.creative_used,
        };
        if helps && is_cued(applies) {
            apply(ctx, attempt, key);
        } else if helps && is_cued(offered) {
            attempt.offers.push(key.to_owned());
        }
    }
    Ok(())
}

pub(crate) fn apply(ctx: &Context, attempt: &mut Attempt, key: &str) {
    attempt.offers.retain(|offer| offer != key);
    match ON_ROLLS.iter().find(|it| it.0 == key).map(|it| it.2) {
        Some(Dice(dice)) => attempt::modify(ctx, attempt, "specialty", key, dice),
        Some(Rests(attribute)) => {
            attempt.attribute = attribute.to_owned();
            attempt.offers.retain(|offer| !ON_ROLLS.iter().any(|it| it.0 == offer && matches!(it.2, Rests(_))));
        }
        Some(Passes) => (attempt.granted, attempt.offers) = (1, Vec::new()),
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
            assert!(
                text.lines().any(|line| line.contains("specialties") && line.contains(&format!("\"{key}"))),
                "{key}"
            );
        }
    }
}
