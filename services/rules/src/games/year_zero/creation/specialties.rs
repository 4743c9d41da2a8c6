//! Who has which specialties, learning one, and applying them to a roll.

use std::collections::BTreeSet;

use crate::common::{authorship, packs::Checker};
use crate::games::year_zero::{checks::attributes, prelude::*};

/// How often Tough can be taken. Any other is taken once, and Weapon Specialist once for each weapon.
const MAX_TOUGH: usize = 3;
/// How many of the packs' weapons are looked through for a type, and how many types a refusal lists.
const MAX_WEAPONS: usize = 500;
const MAX_TYPES_LISTED: usize = 30;

pub(crate) fn keys() -> impl Iterator<Item = &'static str> + Clone {
    SPECIALTIES.iter().map(|it| it.key.0)
}

/// Gives one of the game's own its name and explanation in the table's language. One from a pack keeps its own.
pub(super) fn relabel(narrator: Narrator, it: &mut Specialty) {
    if let Some(label) = narrator.try_label("specialty", &it.key) {
        (it.label, it.about) = (label, narrator.label("about-specialty", &it.key));
    }
}

pub(crate) fn of(sheet: &Sheet) -> &[Specialty] {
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
    let new = match input::key(given, keys()) {
        Some(key) => of_the_book(ctx, key, weapon)?,
        None => of_a_pack(ctx, name)?,
    };
    require_room_for(ctx, who, new)
}

fn require_room_for(ctx: &Context, who: &Who, new: Specialty) -> Result<Specialty> {
    let taken = of(&*ctx.part(who)?).iter().filter(|it| it.key == new.key && it.weapon == new.weapon).count();
    if taken >= if SpecialtyKey(&new.key) == TOUGH { MAX_TOUGH } else { 1 } {
        refuse!(FailedPrecondition, "KNOWN_ALREADY", name = who.name, key = Term(&["specialty"], &new.key));
    }
    Ok(new)
}

fn of_the_book(ctx: &Context, key: &str, weapon: &str) -> Result<Specialty> {
    let weapon = text::line_of(Phrase("yz-weapon-type"), weapon, 100)?.to_lowercase();
    if weapon.is_empty() == (SpecialtyKey(key) == WEAPON_SPECIALIST) {
        refuse!(InvalidArgument, "BAD_VALUE.only-weapon-specialist");
    }
    let mut new = Specialty { key: key.to_owned(), weapon, ..Specialty::default() };
    relabel(ctx.narrator(), &mut new);
    Ok(new)
}

fn of_a_pack(ctx: &Context, name: &str) -> Result<Specialty> {
    let Some(SpecialtyEntry { name: label, rules, is, .. }) = packs::referred(ctx, name, packs::specialty)? else {
        let given = name.split(':').next().unwrap_or(name);
        return Err(refusal!(InvalidArgument, "UNKNOWN_SPECIALTY", name = given).suggest(given, keys()));
    };
    let about = rules::words::of_holder(ctx, &rules, &is, false)?;
    Ok(Specialty {
        key: packs::id_of(ctx, EntryKind::Specialty, name)?,
        label,
        rules,
        is,
        about,
        weapon: String::new(),
    })
}

/// Refuses a Weapon Specialist for a type that no weapon of theirs, of `items` or of the packs has.
pub(super) fn require_weapon_type(ctx: &mut Context, who: &Who, new: &Specialty, items: &[Item]) -> Result<()> {
    if new.weapon.is_empty() {
        return Ok(());
    }
    let has_it = |types: &BTreeSet<String>| types.iter().any(|it| text::same_key(it, &new.weapon));
    let mut types = BTreeSet::from([weapons::UNARMED.to_owned()]);
    types.extend(ctx.part::<Gear>(who)?.items.iter().chain(items).map(|item| weapons::type_of(item).to_lowercase()));

    if !has_it(&types) {
        let index = packs::Index::of(ctx)?;
        // All are asked for before one can fail, so that one round fetches them.
        let entries = index.entries(&[EntryKind::Weapon]).take(MAX_WEAPONS);
        let found: Vec<_> = entries.map(|entry| packs::item(ctx, &format!("{}:{}", entry.pack, entry.id))).collect();
        found
            .into_iter()
            .try_for_each(|item| item.map(|item| _ = types.insert(weapons::type_of(&item).to_lowercase())))?;
    }
    if !has_it(&types) {
        let listed = Vec::from_iter(types.into_iter().filter(|it| !it.is_empty()).take(MAX_TYPES_LISTED)).join(", ");
        refuse_unless_forced!(ctx, who, "UNKNOWN_WEAPON_TYPE", name = new.weapon, types = listed);
    }
    Ok(())
}

pub(crate) fn learn(ctx: &mut Context, who: &Who, name: &str) -> Result<()> {
    write(ctx, who, learnable(ctx, who, name)?)
}

/// Takes a specialty from a character file. One from a pack comes with its rules, which a player cannot have written.
pub(super) fn restore(ctx: &mut Context, who: &Who, given: &Specialty) -> Result<()> {
    if let Some(key) = input::key(&given.key, keys()) {
        return write(ctx, who, require_room_for(ctx, who, of_the_book(ctx, key, &given.weapon)?)?);
    }

    let key = text::name("specialty", &given.key)?;
    let Specialty { label: name, rules, is, .. } = given.clone();
    let entry = SpecialtyEntry { name, rules, is, ..SpecialtyEntry::default() };
    let SpecialtyEntry { name: label, rules, is, .. } =
        Checker::one(ctx, entry, "specialty", |checker, it, path| checker.specialty(it, path))?;
    authorship::check_copy(ctx, &rules, (&key, &label), |ctx, name| Ok(packs::specialty(ctx, name)?.rules))?;

    let about = rules::words::of_holder(ctx, &rules, &is, false)?;
    write(ctx, who, require_room_for(ctx, who, Specialty { key, label, rules, is, about, weapon: String::new() })?)
}

fn write(ctx: &mut Context, who: &Who, new: Specialty) -> Result<()> {
    sheet::edit(ctx, who, |sheet| sheet.specialties.push(new))?;
    rules::refresh(ctx, who)
}

/// Applies the specialties that the roll's cues call for, and puts on offer those that only the players can judge.
/// Another attribute is offered only if it gives more dice.
pub(crate) fn apply_and_offer(ctx: &Context, who: &Who, roll: &mut Attempt) -> Result<()> {
    attributes::allow_those_of_rules(ctx, who, roll)?;
    let sheet = ctx.part::<Sheet>(who)?;
    let Some(own) = sheet.year_zero.as_ref().filter(|own| !own.specialties.is_empty()) else { return Ok(()) };

    for SpecialtyDef { key, changes, applies_on, offered_on, .. } in SPECIALTIES {
        let is_theirs = || own.specialties.iter().any(|it| it.key == key.0);
        let Some((_, change)) = changes.filter(|(skill, _)| roll.skill == *skill && is_theirs()) else { continue };
        let applies = applies_on.is_some_and(|cue| cue.holds_for(roll));
        let is_offered = offered_on.is_some_and(|cue| cue.holds_for(roll));

        match change {
            RollChange::Attribute(other) if applies => attributes::allow(ctx, who, roll, other.0)?,
            RollChange::Attribute(other) if !attributes::gives_more_dice(ctx, who, roll, other.0)? => {}
            RollChange::Succeeds if own.creative_used => {}
            _ if applies => apply(ctx, roll, *key),
            _ if is_offered => roll.offers.push(key.0.to_owned()),
            _ => {}
        }
    }
    Ok(())
}

/// The keys of those that could let a free roll rest on another attribute, even on a lower one.
pub(crate) fn with_another_attribute(ctx: &Context, who: &Who, roll: &Attempt) -> Result<Vec<String>> {
    let fits = |it: &&SpecialtyDef| {
        let is_for_free_rolls = it.offered_on == Some(Cue::FREE) || it.applies_on == Some(Cue::ALWAYS);
        is_for_free_rolls && matches!(it.changes, Some((skill, RollChange::Attribute(_))) if roll.skill == skill)
    };
    let sheet = ctx.part::<Sheet>(who)?;
    let keys = SPECIALTIES.iter().filter(fits).map(|it| it.key.0.to_owned());
    Ok(keys.filter(|key| of(&sheet).iter().any(|it| it.key == *key)).collect())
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
