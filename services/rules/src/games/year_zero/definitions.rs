//! The game's spans of time, traits, tracks and conditions. The critical injuries have a table of their own.

use TraitKind::{Attribute, Figure};

use super::health::injuries;
use crate::common::prelude::*;

/// In seconds. The book gives ranges for a round and a stretch, and these are their upper ends.
pub(crate) const ROUND: u32 = 10;
pub(crate) const STRETCH: u32 = 600;
pub(crate) const SHIFT: u32 = 6 * 3600;
pub(crate) const DAY: u32 = 4 * SHIFT;
pub(crate) const WEEK: u32 = 7 * DAY;

declare!(TRAITS: TraitDef as TraitKey {
    STRENGTH = TraitDef::new("strength", Attribute, 3);
    AGILITY = TraitDef::new("agility", Attribute, 3);
    WITS = TraitDef::new("wits", Attribute, 3);
    EMPATHY = TraitDef::new("empathy", Attribute, 3);

    FORCE = TraitDef::skill("force", STRENGTH);
    MELEE = TraitDef::skill("melee", STRENGTH);
    STAMINA = TraitDef::skill("stamina", STRENGTH);
    MARKSMANSHIP = TraitDef::skill("marksmanship", AGILITY);
    MOBILITY = TraitDef::skill("mobility", AGILITY);
    STEALTH = TraitDef::skill("stealth", AGILITY);
    CRAFTING = TraitDef::skill("crafting", WITS);
    OBSERVATION = TraitDef::skill("observation", WITS);
    SURVIVAL = TraitDef::skill("survival", WITS);
    HEALING = TraitDef::skill("healing", EMPATHY);
    INSIGHT = TraitDef::skill("insight", EMPATHY);
    PERSUASION = TraitDef::skill("persuasion", EMPATHY);

    MAX_HEALTH = TraitDef::new("max-health", Figure, 0);
    CARRY_LIMIT = TraitDef::new("carry-limit", Figure, 0);
    NATURAL_ARMOUR = TraitDef::new("natural-armour", Figure, 0);
    DAYS_BETWEEN_SLEEP = TraitDef::new("days-between-sleep", Figure, 0);
});

// Only vehicles and mounts have these.
declare!(VEHICLE_FIGURES: TraitDef as TraitKey {
    PASSENGERS = TraitDef::new("passengers", Figure, 0);
    MANEUVERABILITY = TraitDef::new("maneuverability", Figure, 0);
    ROAD_SPEED = TraitDef::new("road-speed", Figure, 0);
    OFF_ROAD_SPEED = TraitDef::new("off-road-speed", Figure, 0);
    FUEL_CONSUMPTION = TraitDef::new("fuel-consumption", Figure, 0);
});

declare!(TRACKS: TrackDef as TrackKey {
    HEALTH = TrackDef::new("health", 0);
    STRESS = TrackDef::new("stress", 0);
    ACTIONS_LEFT = TrackDef::new("actions-left", 0);
    SLOW_LEFT = TrackDef::new("slow-left", 0);
    /// Only in a Franchise.
    EXPERIENCE = TrackDef::new("experience", 0);
    /// Only in a Flick.
    SURVIVAL_POINTS = TrackDef::new("survival-points", 0);
});

// A vehicle has these in place of a person's tracks.
pub(crate) const HULL: TrackKey = TrackKey("hull");
pub(crate) const ARMOUR: TrackKey = TrackKey("armour");
pub(crate) const FUEL: TrackKey = TrackKey("fuel");
pub(crate) const ALTITUDE: TrackKey = TrackKey("altitude");

declare!(POSTURES: ConditionDef as ConditionKey { PRONE = ConditionDef::affliction("prone").protective(); });

declare!(HAZARDS: ConditionDef as ConditionKey {
    /// Its level is the intensity of the fire's next attack.
    BURNING = ConditionDef::affliction("burning").deadly();
    MORTAL_BURNS = ConditionDef::affliction("mortal-burns").with_death_saves();
    SWIMMING = ConditionDef::affliction("swimming").deadly();
    UNDERWATER = ConditionDef::affliction("underwater").deadly();
    DROWNING = ConditionDef::affliction("drowning").deadly();
    POISONED = ConditionDef::affliction("poisoned").deadly();
    PARALYSED = ConditionDef::affliction("paralysed").helpless();
    ASLEEP = ConditionDef::affliction("asleep").helpless();
    SICK = ConditionDef::affliction("sick").deadly();
    COLD = ConditionDef::affliction("cold").deadly();
    HYPOTHERMIC = ConditionDef::affliction("hypothermic").deadly();
    /// It counts the time until the character is starving.
    HUNGRY = ConditionDef::affliction("hungry");
    STARVING = ConditionDef::affliction("starving").deadly();
    /// The book says what it does but not when it begins, so only the GM gives it.
    DEHYDRATED = ConditionDef::affliction("dehydrated");
    /// It counts the time until the character is deprived of sleep.
    SLEEPLESS = ConditionDef::affliction("sleepless");
    SLEEP_DEPRIVED = ConditionDef::affliction("sleep-deprived");
    LICE = ConditionDef::affliction("lice");
});

declare!(PANIC_EFFECTS: ConditionDef as ConditionKey {
    TREMBLING = ConditionDef::affliction("trembling");
    FROZEN = ConditionDef::affliction("frozen").controlling();
    SEEKING_COVER = ConditionDef::affliction("seeking-cover").controlling();
    SCREAMING = ConditionDef::affliction("screaming").controlling();
    FLEEING = ConditionDef::affliction("fleeing").controlling();
    BERSERK = ConditionDef::affliction("berserk").controlling();
    CATATONIC = ConditionDef::affliction("catatonic").helpless();
});

// No weapon and no effect can give these.
declare!(STATES: ConditionDef as ConditionKey {
    BROKEN = ConditionDef::new("broken").helpless();
    GRAPPLED = ConditionDef::new("grappled").controlling();
    GRAPPLING = ConditionDef::new("grappling");
    SKIDDING = ConditionDef::new("skidding").controlling();
    LAME = ConditionDef::new("lame");
});

// The most pressing first.
declare!(VEHICLE_FAULTS: ConditionDef as ConditionKey {
    DESTROYED = ConditionDef::new("destroyed");
    WRECKED = ConditionDef::new("wrecked");
    ENGINE_DISABLED = ConditionDef::new("engine-disabled");
    BROKEN_AXLE = ConditionDef::new("broken-axle");
    BUSTED_GEARBOX = ConditionDef::new("busted-gearbox");
    BLOWN_TIRE = ConditionDef::new("blown-tire");
    BOGGED_DOWN = ConditionDef::new("bogged-down");
    DIRTY_FUEL = ConditionDef::new("dirty-fuel");
    WINDSHIELD_SHATTERED = ConditionDef::new("windshield-shattered");
    WHEEL_BLOWN = ConditionDef::new("wheel-blown");
});

/// It follows from what a character carries. Nobody can set it, so it is not among `all_conditions`.
pub(crate) const ENCUMBERED: ConditionKey = ConditionKey("encumbered");

/// In the order in which `game.get` lists them.
pub(crate) fn all_conditions() -> Vec<ConditionDef> {
    [POSTURES, HAZARDS, PANIC_EFFECTS, DEATH, STATES, &injuries::conditions(), VEHICLE_FAULTS].concat()
}

pub(crate) fn is_among(key: ConditionKey, list: &[ConditionDef]) -> bool {
    list.iter().any(|it| it.key == key)
}

/// The attribute that a skill rests on, or `None` for a trait that is no skill.
pub(crate) fn attribute_of(skill: TraitKey) -> Option<TraitKey<'static>> {
    TRAITS.iter().find(|it| it.key == skill)?.attribute
}
