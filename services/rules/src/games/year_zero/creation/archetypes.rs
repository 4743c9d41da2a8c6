//! The book's eight archetypes, and those of packs.

use super::limits;
use crate::common::traits::Values;
use crate::games::year_zero::prelude::*;

pub(super) const ATTRIBUTE_POINTS: i32 = 14;
const SKILL_POINTS: i32 = 10;
const MAX_LISTED: usize = 100;

pub(crate) struct ArchetypeDef {
    archetype: Archetype,
    key_attribute: TraitKey<'static>,
    key_skills: [TraitKey<'static>; 3],
    specialties: &'static [SpecialtyKey<'static>],
    /// Rows of entries of the starter pack. A new character takes one entry from each of two rows.
    gear: [&'static [&'static str]; 4],
}

declare!(ARCHETYPES: ArchetypeDef {
    SCIENTIST = ArchetypeDef {
        archetype: Archetype::AmbitiousScientist,
        key_attribute: WITS,
        key_skills: [CRAFTING, OBSERVATION, INSIGHT],
        specialties: &[ANALYTICAL, INQUISITIVE, TECHNICIAN],
        gear: [&["science-kit", "geiger-counter"], &["field-journal", "voice-recorder"],
               &["tool-set", "specimen-jars"], &["goggles", "microscope"]],
    };
    ADVENTURER = ArchetypeDef {
        archetype: Archetype::BraveAdventurer,
        key_attribute: AGILITY,
        key_skills: [MELEE, MOBILITY, SURVIVAL],
        specialties: &[FAST_REFLEXES, HEALER, SECOND_WIND],
        gear: [&["pistol", "rifle"], &["backpack", "flare-gun"],
               &["map-and-compass", "shovel"], &["lighter", "rope-and-hook"]],
    };
    PROTECTOR = ArchetypeDef {
        archetype: Archetype::BrawnyProtector,
        key_attribute: STRENGTH,
        key_skills: [FORCE, MELEE, STAMINA],
        specialties: &[BODYGUARD, HARD_HITTER, TOUGH],
        gear: [&["pistol", "shotgun"], &["handcuffs", "pepper-spray"],
               &["first-aid-kit", "walkie-talkies"], &["heavy-vest", "flashlight"]],
    };
    SURVIVOR = ArchetypeDef {
        archetype: Archetype::CynicalSurvivor,
        key_attribute: EMPATHY,
        key_skills: [STAMINA, MOBILITY, SURVIVAL],
        specialties: &[GUT_FEELING, HARDENED, TOUGH],
        gear: [&["pistol", "knife"], &["first-aid-kit", "flashlight"],
               &["whistle", "pepper-spray"], &["tactical-vest", "running-shoes"]],
    };
    CAREGIVER = ArchetypeDef {
        archetype: Archetype::DevotedCaregiver,
        key_attribute: EMPATHY,
        key_skills: [HEALING, INSIGHT, PERSUASION],
        specialties: &[CALMING_PRESENCE, COMPASSION, FIELD_SURGEON, GUT_FEELING],
        gear: [&["first-aid-kit", "compass"], &["multi-tool", "personal-alarm"],
               &["battery-bank", "pepper-spray"], &["binoculars", "flare-gun"]],
    };
    ARTIST = ArchetypeDef {
        archetype: Archetype::EnigmaticArtist,
        key_attribute: WITS,
        key_skills: [CRAFTING, OBSERVATION, PERSUASION],
        specialties: &[CREATIVE, INQUISITIVE, MUSICIAN],
        gear: [&["easel", "camera"], &["instrument"], &["metro-card", "handheld-game"], &["yo-yo", "bicycle"]],
    };
    YOUTH = ArchetypeDef {
        archetype: Archetype::FearlessYouth,
        key_attribute: AGILITY,
        key_skills: [MOBILITY, STEALTH, SURVIVAL],
        specialties: &[DODGE, RECKLESS, TOUGH],
        gear: [&["backpack", "bicycle"], &["walkie-talkies", "first-aid-kit"],
               &["whistle", "flashlight"], &["raincoat", "sling"]],
    };
    DETECTIVE = ArchetypeDef {
        archetype: Archetype::SeasonedDetective,
        key_attribute: WITS,
        key_skills: [MARKSMANSHIP, OBSERVATION, INSIGHT],
        specialties: &[INQUISITIVE, WATCHFUL, WEAPON_SPECIALIST],
        gear: [&["pistol", "shotgun"], &["voice-recorder", "lock-picks"],
               &["forensics-kit", "handcuffs"], &["lighter", "flashlight"]],
    };
});

fn of_the_book(ctx: &Context, it: &ArchetypeDef) -> ArchetypeInfo {
    let key = narration::key(it.archetype);
    let suggestion = |suffix: &str| {
        let say = |family| Some(ctx.narrator().label(family, format!("{key}{suffix}")));
        Personality {
            agenda: say("agenda"),
            dark_secret: say("secret"),
            weakness: say("weakness"),
            ..Personality::default()
        }
    };
    ArchetypeInfo {
        archetype: it.archetype.into(),
        label: ctx.narrator().label("archetype", &key),
        key_attribute: it.key_attribute.to_string(),
        key_skills: it.key_skills.map(|key| key.to_string()).into(),
        specialties: it.specialties.iter().map(|key| key.0.to_owned()).collect(),
        gear: it.gear.map(|row| GearRow { entries: row.iter().map(ToString::to_string).collect() }).into(),
        attribute_points: ATTRIBUTE_POINTS,
        skill_points: SKILL_POINTS,
        personality: Some(suggestion("")),
        suggestions: ["-2", "-3"].map(suggestion).into(),
        ..ArchetypeInfo::default()
    }
}

fn of_a_pack(ctx: &Context, name: &str) -> Result<ArchetypeInfo> {
    let ArchetypeEntry { name: label, key_attribute, key_skills, specialties, gear, suggestions, .. } =
        packs::archetype(ctx, name)?;
    let key_of = |given: String| packs::id_of(ctx, EntryKind::Specialty, &given).unwrap_or(given);
    let mut suggestions = suggestions.into_iter();
    Ok(ArchetypeInfo {
        archetype: Archetype::Unspecified.into(),
        label,
        key_attribute,
        key_skills,
        specialties: specialties.into_iter().map(key_of).collect(),
        gear,
        attribute_points: ATTRIBUTE_POINTS,
        skill_points: SKILL_POINTS,
        personality: suggestions.next(),
        suggestions: suggestions.collect(),
        entry: packs::id_of(ctx, EntryKind::Archetype, name)?,
        ..ArchetypeInfo::default()
    })
}

pub(crate) fn list(ctx: &Context, _: &ListArchetypes) -> Result<ArchetypeList> {
    let index = packs::Index::of(ctx)?;
    let added = index.entries(&[EntryKind::Archetype]).take(MAX_LISTED).map(|entry| of_a_pack(ctx, &entry.id));
    // All are asked for before one can fail, so that one round fetches them.
    let all: Vec<_> = ARCHETYPES.iter().map(|it| Ok(of_the_book(ctx, it))).chain(added).collect();
    Ok(ArchetypeList { archetypes: all.into_iter().map(|it| it.map(limits::with_ranges)).collect::<Result<_>>()? })
}

/// The archetype of a new character, if they have one.
pub(super) fn find(ctx: &Context, given: &YearZeroCharacter) -> Result<Option<ArchetypeInfo>> {
    let archetype: Archetype = input::known("archetype", given.archetype)?;
    let entry = given.archetype_entry.trim();
    input::not_both(("archetype", archetype != Archetype::Unspecified), ("archetypeEntry", !entry.is_empty()))?;
    if !entry.is_empty() {
        return of_a_pack(ctx, entry).map(Some);
    }
    Ok(ARCHETYPES.iter().find(|it| it.archetype == archetype).map(|it| of_the_book(ctx, it)))
}

/// Checks the limits of creation, hands out the gear, and rolls the cash.
pub(super) fn apply(
    ctx: &mut Context,
    who: &Who,
    archetype: &ArchetypeInfo,
    create: &CreateCharacter,
    values: &Values,
) -> Result<()> {
    limits::require_met(ctx, who, archetype, create, values)?;
    for entry in create.year_zero.iter().flat_map(|given| &given.gear) {
        gear::stow(ctx, who, &Item { entry: entry.clone(), ..Item::default() })?;
    }
    let cash = rolls::roll_formula(ctx, Some(who), "1d6 * 100")?;
    money::adjust(ctx, who, cash, "money-received")
}
