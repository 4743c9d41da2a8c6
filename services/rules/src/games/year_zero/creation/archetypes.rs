//! The eight archetypes, and the limits of making a character from one.

use super::sheet::{HEALTH, SKILLS};
use crate::common::traits::Values;
use crate::games::year_zero::prelude::*;

const ATTRIBUTE_POINTS: i32 = 14;
const SKILL_POINTS: i32 = 10;

/// In the order of [`Archetype`]: key attribute, key skills, specialties, and rows of gear.
const ARCHETYPES: [[&str; 4]; 8] = [
    [
        "wits",
        "crafting observation insight",
        "analytical inquisitive technician",
        "science-kit|geiger-counter field-journal|voice-recorder tool-set|specimen-jars goggles|microscope",
    ],
    [
        "agility",
        "melee mobility survival",
        "fast-reflexes healer second-wind",
        "pistol|rifle backpack|flare-gun map-and-compass|shovel lighter|rope-and-hook",
    ],
    [
        "strength",
        "force melee stamina",
        "bodyguard hard-hitter tough",
        "pistol|shotgun handcuffs|pepper-spray first-aid-kit|walkie-talkies heavy-vest|flashlight",
    ],
    [
        "empathy",
        "stamina mobility survival",
        "gut-feeling hardened tough",
        "pistol|knife first-aid-kit|flashlight whistle|pepper-spray tactical-vest|running-shoes",
    ],
    [
        "empathy",
        "healing insight persuasion",
        "calming-presence compassion field-surgeon gut-feeling",
        "first-aid-kit|compass multi-tool|personal-alarm battery-bank|pepper-spray binoculars|flare-gun",
    ],
    [
        "wits",
        "crafting observation persuasion",
        "creative inquisitive musician",
        "easel|camera instrument metro-card|handheld-game yo-yo|bicycle",
    ],
    [
        "agility",
        "mobility stealth survival",
        "dodge reckless tough",
        "backpack|bicycle walkie-talkies|first-aid-kit whistle|flashlight raincoat|sling",
    ],
    [
        "wits",
        "marksmanship observation insight",
        "inquisitive watchful weapon-specialist",
        "pistol|shotgun voice-recorder|lock-picks forensics-kit|handcuffs lighter|flashlight",
    ],
];

fn info(ctx: &Context, archetype: Archetype) -> ArchetypeInfo {
    let [attribute, skills, specialties, gear] = ARCHETYPES[(archetype as usize).saturating_sub(1)];
    let key = crate::engine::narration::key(archetype);
    let narrator = ctx.narrator();
    let words = |list: &str| list.split(' ').map(str::to_owned).collect();
    let say = |family| Some(narrator.label(family, &key));
    ArchetypeInfo {
        archetype: archetype.into(),
        label: narrator.label("archetype", &key),
        key_attribute: attribute.to_owned(),
        key_skills: words(skills),
        specialties: words(specialties),
        gear: gear.split(' ').map(|row| GearRow { entries: row.split('|').map(str::to_owned).collect() }).collect(),
        attribute_points: ATTRIBUTE_POINTS,
        skill_points: SKILL_POINTS,
        personality: Some(Personality {
            agenda: say("agenda"),
            dark_secret: say("secret"),
            weakness: say("weakness"),
            ..Personality::default()
        }),
    }
}

pub(crate) fn list(ctx: &Context, _: &ListArchetypes) -> Result<ArchetypeList> {
    let all = (1..).map_while(|number| Archetype::try_from(number).ok());
    Ok(ArchetypeList { archetypes: all.map(|archetype| info(ctx, archetype)).collect() })
}

/// Checks each limit of creation, hands out the gear, and rolls the cash.
pub(crate) fn begin(
    ctx: &mut Context,
    who: &Who,
    archetype: Archetype,
    create: &CreateCharacter,
    values: &Values,
) -> Result<()> {
    let info = info(ctx, archetype);
    let mut broken = Vec::new();
    let mut attribute_points = 0;
    let mut skill_points = 0;
    for (attribute, skills) in SKILLS {
        let value = traits::value(ctx, who, attribute)?;
        let most = if attribute == info.key_attribute { 5 } else { 4 };
        attribute_points += value;
        if !(2..=most).contains(&value) {
            broken
                .push(format!("{attribute} starts at 2 to {most}, not {value}; only {} may be 5", info.key_attribute));
        }
        for skill in skills {
            let value = traits::value(ctx, who, skill)?;
            let most = if info.key_skills.iter().any(|key| key == skill) { 3 } else { 1 };
            skill_points += value;
            if value > most {
                broken.push(format!("{skill} starts at {most} at most; only {} may be 3", info.key_skills.join(", ")));
            }
        }
    }
    for (what, spent, points) in
        [("attributes", attribute_points, ATTRIBUTE_POINTS), ("skills", skill_points, SKILL_POINTS)]
    {
        broken.extend((spent != points).then(|| format!("the {what} must add up to {points}, not {spent}")));
    }
    if !matches!(&sheet::own(ctx, who)?.specialties[..], [one] if info.specialties.contains(&one.key)) {
        broken.push(format!("choose one specialty from {}", info.specialties.join(", ")));
    }
    let chosen = create.year_zero.iter().flat_map(|given| &given.gear);
    let row_of =
        |name: &String| info.gear.iter().position(|row| row.entries.iter().any(|entry| text::same_key(entry, name)));
    if !matches!(chosen.clone().map(row_of).collect::<Vec<_>>()[..], [Some(first), Some(second)] if first != second) {
        let rows: Vec<_> = info.gear.iter().map(|row| row.entries.join(" or ")).collect();
        broken.push(format!("choose gear from two different rows of {}", rows.join(", ")));
    }
    let is_rated =
        |key: &String| SKILLS.iter().any(|(attribute, skills)| attribute == key || skills.contains(&key.as_str()));
    let has_more = !values.traits.keys().all(is_rated) || values.tracks.keys().any(|key| key != HEALTH);
    if has_more || create.money > 0.0 || !create.items.is_empty() {
        broken.push("a new character has only attributes, skills and the archetype's gear".to_owned());
    }
    if let Some(first) = broken.first() {
        let more = match broken.len() - 1 {
            0 => String::new(),
            1 => " One more limit is not met.".to_owned(),
            more => format!(" {more} more limits are not met."),
        };
        refuse_unless_forced!(ctx, who, "CREATION_LIMIT", label = info.label, limit = first, more = more);
    }
    for entry in chosen {
        gear::stow(ctx, who, &Item { entry: entry.clone(), ..Item::default() })?;
    }
    let cash = rolls::roll_formula(ctx, Some(who), "1d6 * 100")?;
    money::adjust(ctx, who, cash, "money-received")
}
