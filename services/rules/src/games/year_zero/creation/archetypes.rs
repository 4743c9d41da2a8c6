//! The eight archetypes, and the limits of making a character from one.

use std::fmt::Display;

use crate::common::traits::Values;
use crate::games::year_zero::prelude::*;

const ATTRIBUTE_POINTS: i32 = 14;
const SKILL_POINTS: i32 = 10;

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

fn info(ctx: &Context, it: &ArchetypeDef) -> ArchetypeInfo {
    let label = |family| ctx.narrator().label(family, narration::key(it.archetype));
    let [agenda, dark_secret, weakness] = ["agenda", "secret", "weakness"].map(|family| Some(label(family)));
    ArchetypeInfo {
        archetype: it.archetype.into(),
        label: label("archetype"),
        key_attribute: it.key_attribute.to_string(),
        key_skills: it.key_skills.map(|key| key.to_string()).into(),
        specialties: it.specialties.iter().map(|key| key.0.to_owned()).collect(),
        gear: it.gear.map(|row| GearRow { entries: row.iter().map(ToString::to_string).collect() }).into(),
        attribute_points: ATTRIBUTE_POINTS,
        skill_points: SKILL_POINTS,
        personality: Some(Personality { agenda, dark_secret, weakness, ..Personality::default() }),
    }
}

pub(crate) fn list(ctx: &Context, _: &ListArchetypes) -> Result<ArchetypeList> {
    Ok(ArchetypeList { archetypes: ARCHETYPES.iter().map(|it| info(ctx, it)).collect() })
}

/// If a new character has an archetype, this checks the limits of creation, hands out the gear, and rolls the cash.
pub(super) fn apply(ctx: &mut Context, who: &Who, create: &CreateCharacter, values: &Values) -> Result<()> {
    let Some(given) = &create.year_zero else { return Ok(()) };
    let Some(archetype) = ARCHETYPES.iter().find(|it| it.archetype == given.archetype()) else { return Ok(()) };

    let mut unmet = archetype.unmet_trait_limits(ctx, who)?;
    unmet.extend(archetype.unmet_specialty_limit(&sheet::get(ctx, who)?.specialties));
    unmet.extend(archetype.unmet_gear_limit(&given.gear));
    unmet.extend(has_extras(create, values).then(|| Phrase("yz-limit-extras").to_string()));
    require_none_unmet(ctx, who, archetype, &unmet)?;

    for entry in &given.gear {
        gear::stow(ctx, who, &Item { entry: entry.clone(), ..Item::default() })?;
    }
    let cash = rolls::roll_formula(ctx, Some(who), "1d6 * 100")?;
    money::adjust(ctx, who, cash, "money-received")
}

// Each of these puts the limits that are not met into words.
impl ArchetypeDef {
    fn unmet_trait_limits(&self, ctx: &Context, who: &Who) -> Result<Vec<String>> {
        let mut unmet = Vec::new();
        for attribute in TRAITS.iter().filter(|it| it.kind == TraitKind::Attribute).map(|it| it.key) {
            unmet.extend(self.unmet_attribute_limit(attribute, traits::value(ctx, who, attribute)?));
            for skill in TRAITS.iter().filter(|it| it.attribute == Some(attribute)).map(|it| it.key) {
                unmet.extend(self.unmet_skill_limit(skill, traits::value(ctx, who, skill)?));
            }
        }

        let unmet_sum = |kind, points: i32, phrase| {
            let values = TRAITS.iter().filter(|it| it.kind == kind).map(|it| traits::value(ctx, who, it.key));
            let say = |spent: i32| phrase_with(phrase, &[("points", &points), ("spent", &spent)]);
            values.sum::<Result<i32>>().map(|spent| (spent != points).then(|| say(spent)))
        };
        unmet.extend(unmet_sum(TraitKind::Attribute, ATTRIBUTE_POINTS, "yz-limit-attribute-points")?);
        unmet.extend(unmet_sum(TraitKind::Skill, SKILL_POINTS, "yz-limit-skill-points")?);
        Ok(unmet)
    }

    fn unmet_attribute_limit(&self, key: TraitKey, value: i32) -> Option<String> {
        let best = self.key_attribute;
        let most = if key == best { 5 } else { 4 };
        let values: [(_, &dyn Display); _] = [("key", &key), ("most", &most), ("value", &value), ("best", &best)];
        (!(2..=most).contains(&value)).then(|| phrase_with("yz-limit-attribute", &values))
    }

    fn unmet_skill_limit(&self, key: TraitKey, value: i32) -> Option<String> {
        let best = self.key_skills.map(|key| key.0).join(", ");
        let most = if self.key_skills.contains(&key) { 3 } else { 1 };
        (value > most).then(|| phrase_with("yz-limit-skill", &[("key", &key), ("most", &most), ("best", &best)]))
    }

    fn unmet_specialty_limit(&self, chosen: &[Specialty]) -> Option<String> {
        let is_met = matches!(chosen, [one] if self.specialties.contains(&SpecialtyKey(&one.key)));
        let keys = Vec::from_iter(self.specialties.iter().map(|key| key.0)).join(", ");
        (!is_met).then(|| phrase_with("yz-limit-specialty", &[("keys", &keys)]))
    }

    fn unmet_gear_limit(&self, chosen: &[String]) -> Option<String> {
        let row_of = |name| self.gear.iter().position(|row| row.iter().any(|entry| text::same_key(entry, name)));
        let is_met = matches!(chosen, [a, b] if row_of(a).zip(row_of(b)).is_some_and(|(a, b)| a != b));
        let rows = self.gear.map(|row| row.join(&format!(" {} ", Phrase("yz-or")))).join(", ");
        (!is_met).then(|| phrase_with("yz-limit-gear", &[("rows", &rows)]))
    }
}

/// Whether the command gives anything besides attributes, skills and health.
fn has_extras(create: &CreateCharacter, values: &Values) -> bool {
    let is_rated = |key: &String| TRAITS.iter().any(|it| *key == it.key && it.kind != TraitKind::Figure);
    let has_other_values = !values.traits.keys().all(is_rated) || values.tracks.keys().any(|key| *key != HEALTH);
    has_other_values || create.money > 0.0 || !create.items.is_empty()
}

/// Refuses with the first limit that is not met, and says how many more there are.
fn require_none_unmet(ctx: &mut Context, who: &Who, archetype: &ArchetypeDef, unmet: &[String]) -> Result<()> {
    let [first, others @ ..] = unmet else { return Ok(()) };
    let more = match others.len() {
        0 => String::new(),
        1 => format!(" {}", Phrase("yz-one-more-limit")),
        count => format!(" {}", phrase_with("yz-more-limits", &[("count", &count)])),
    };
    refuse_unless_forced!(ctx, who, "CREATION_LIMIT", label = info(ctx, archetype).label, limit = first, more = more);
    Ok(())
}
