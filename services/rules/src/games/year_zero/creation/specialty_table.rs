//! The 42 specialties. Those that change a roll say here how. For the others, the rule that they change asks by key.

use RollChange::{Attribute, Dice, Succeeds};

use crate::games::year_zero::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SpecialtyKey<'k>(pub &'k str);

/// What a specialty does to a roll of its skill.
#[derive(Clone, Copy)]
pub(crate) enum RollChange {
    Dice(i32),
    /// The roll may rest on this attribute in place of its own.
    Attribute(TraitKey<'static>),
    /// It succeeds without dice, once in a session.
    Succeeds,
}

pub(crate) struct SpecialtyDef {
    pub key: SpecialtyKey<'static>,
    /// A skill, and what happens to its rolls.
    pub changes: Option<(TraitKey<'static>, RollChange)>,
    /// With this cue the change applies by itself.
    pub applies_on: Option<Cue>,
    /// With this cue the roller is asked whether it fits.
    pub offered_on: Option<Cue>,
    /// The attribute whose rolls can be pushed twice.
    pub second_push: Option<TraitKey<'static>>,
}

const fn plain(key: &'static str) -> SpecialtyDef {
    SpecialtyDef { key: SpecialtyKey(key), changes: None, applies_on: None, offered_on: None, second_push: None }
}

const fn changes(key: &'static str, skill: TraitKey<'static>, change: RollChange) -> SpecialtyDef {
    SpecialtyDef { changes: Some((skill, change)), ..plain(key) }
}

impl SpecialtyDef {
    const fn on(self, cue: Cue) -> Self {
        Self { applies_on: Some(cue), ..self }
    }

    const fn offered(self, cue: Cue) -> Self {
        Self { offered_on: Some(cue), ..self }
    }
}

declare!(SPECIALTIES: SpecialtyDef as SpecialtyKey {
    ACROBATICS = changes("acrobatics", MOBILITY, Dice(2)).on(Cue::NIMBLE).offered(Cue::FREE);
    ANALYTICAL = changes("analytical", INSIGHT, Attribute(WITS)).offered(Cue::FREE);
    CREATIVE = changes("creative", OBSERVATION, Succeeds).offered(Cue::FREE);
    DRIVER = changes("driver", MOBILITY, Dice(2)).on(Cue::DRIVING).offered(Cue::FREE);
    FIELD_SURGEON = changes("field-surgeon", HEALING, Dice(1)).on(Cue::LETHAL);
    FLYWEIGHT = changes("flyweight", MELEE, Attribute(AGILITY)).on(Cue::BLOCK);
    GRAPPLER = changes("grappler", MELEE, Dice(2)).on(Cue::GRAPPLE);
    GUT_FEELING = changes("gut-feeling", OBSERVATION, Attribute(EMPATHY)).on(Cue::THREAT).offered(Cue::FREE);
    HARD_HITTER = changes("hard-hitter", MELEE, Dice(1)).offered(Cue::FAST_ACTION_LEFT);
    LOGICAL = changes("logical", PERSUASION, Attribute(WITS)).offered(Cue::FREE);
    MARTIAL_ARTIST = changes("martial-artist", MELEE, Attribute(AGILITY)).on(Cue::UNARMED_ATTACK);
    MENACING = changes("menacing", PERSUASION, Attribute(STRENGTH)).offered(Cue::FREE);
    MUSICIAN = changes("musician", PERSUASION, Dice(1)).offered(Cue::FREE);
    SNIPER = changes("sniper", MARKSMANSHIP, Dice(1)).offered(Cue::LONG_SHOT);
    STOIC = changes("stoic", STAMINA, Attribute(WITS)).on(Cue::ALWAYS);
    TECHNICIAN = changes("technician", CRAFTING, Dice(1)).on(Cue::REPAIR).offered(Cue::FREE);
    WATCHFUL = changes("watchful", OBSERVATION, Dice(2)).on(Cue::SNEAK_ATTACK).offered(Cue::FREE);

    COMPASSION = SpecialtyDef { second_push: Some(EMPATHY), ..plain("compassion") };
    INQUISITIVE = SpecialtyDef { second_push: Some(WITS), ..plain("inquisitive") };
    RECKLESS = SpecialtyDef { second_push: Some(AGILITY), ..plain("reckless") };
    TRUE_GRIT = SpecialtyDef { second_push: Some(STRENGTH), ..plain("true-grit") };

    ASSASSIN = plain("assassin");
    BODYGUARD = plain("bodyguard");
    CALMING_PRESENCE = plain("calming-presence");
    DODGE = plain("dodge");
    FAST_REFLEXES = plain("fast-reflexes");
    HARDENED = plain("hardened");
    HEALER = plain("healer");
    JAB = plain("jab");
    KILLER = plain("killer");
    LIGHT_EATER = plain("light-eater");
    LIGHT_SLEEPER = plain("light-sleeper");
    LUCKY = plain("lucky");
    MERCILESS = plain("merciless");
    OCCULT_EXPERIENCE = plain("occult-experience");
    PACK_MULE = plain("pack-mule");
    QUICK_DRAW = plain("quick-draw");
    RAPID_FIRE = plain("rapid-fire");
    RAPID_RELOAD = plain("rapid-reload");
    SECOND_WIND = plain("second-wind");
    TOUGH = plain("tough");
    WEAPON_SPECIALIST = plain("weapon-specialist");
});
