//! The publisher's terms. Either language may turn up in any file, so both are always known.

use dreadtable_proto::text;

use super::rules;
use crate::{base::locales, games::phase_six::definitions::*};

/// Each key of ours, with the terms for it.
pub(crate) type Terms = &'static [(&'static str, &'static [&'static str])];

pub(crate) fn find(terms: Terms, term: &str) -> Option<&'static str> {
    terms.iter().find(|(_, known)| known.iter().any(|it| text::same_key(it, term))).map(|(key, _)| *key)
}

pub(crate) const EVERY_ERA: &str = "cube";

pub(crate) const ERAS: Terms = &[
    ("antiquity", &["eye"]),
    ("middle-ages", &["chess-rook"]),
    ("victorian", &["umbrella"]),
    ("world-wars", &["flag"]),
    ("cold-war", &["plane"]),
    ("modern", &["microchip"]),
    ("science-fiction", &["space-shuttle"]),
];

pub(crate) const EXTENSIONS: Terms = &[("magic", &["magic"]), ("horror", &["spider"]), ("pantheon", &["ankh"])];

pub(crate) const CONDITIONS: Terms = &[
    (BLEEDING.0, &["Bleeding", "Blutend", "Bluten"]),
    (BURNING.0, &["Burning", "Brennend"]),
    (SHOCKED.0, &["Shocked", "Geschockt"]),
    (POISONED.0, &["Poisoned", "Poison", "Vergiftet", "Gift"]),
];

/// The fields of weapons and of their modifications.
pub(crate) const WEAPON_VALUES: Terms = &[
    ("price", &["price"]),
    ("weight", &["weight"]),
    ("concealment", &["Concealment", "Verborgenheit"]),
    ("damagePotential", &["Damage Potential", "Schadenspotential"]),
    ("piercing", &["Piercing", "Durchschlag"]),
    ("accuracy", &["Accuracy", "Genauigkeit"]),
    ("range", &["Range", "Reichweite"]),
    ("capacity", &["Capacity", "Kapazität", "Kapaziät"]),
    ("readyActions", &["Preparation", "Vorbereitung"]),
    ("reloadActions", &["Reload actions", "Nachladeaktionen"]),
    ("recoilCompensation", &["Recoil Compensation", "Rückstosskontrolle", "Rückstosskompensation"]),
    ("critical", &["Critical Hits", "Kritische Treffer"]),
];

/// Where the publisher's term is not our label.
const TRAIT_TERMS: Terms = &[
    (DECEPTION.0, &["Täuschen und Betrügen"]),
    (MAX_BONUS_DICE.0, &["bonus dice", "Bonuswürfel"]),
    (MAX_DESTINY_DICE.0, &["destiny dice", "Schicksalswürfel"]),
    (MAX_REROLLS.0, &["rerolls", "Wiederholungswürfe"]),
    (MAX_SPELL_POINTS.0, &["spell points", "Zauberpunkte"]),
    (INNATE_PROTECTION.0, &["Schutz"]),
    (MAX_ARCANA.0, &["Max Arkana"]),
    (MAX_HEALTH.0, &["Maximale Lebenspunkte"]),
    (MAX_STRESS.0, &["Maximaler Stress"]),
];

/// Values of the publisher's that no sheet of ours has, and that are no knowledge either.
pub(crate) const OTHER_VALUES: Terms = &[("rest-minimum-roll", &["rest minimum roll", "Rast Mindestwurf"])];

pub(crate) fn trait_key(term: &str) -> Option<&'static str> {
    let is_label = |key: &str, language| text::same_key(&rules().narrator(language).label("trait", key), term);
    let is_it = |key: &&str| text::same_key(key, term) || locales::tags().any(|language| is_label(key, language));
    find(TRAIT_TERMS, term).or_else(|| rules().trait_keys(None).into_iter().find(is_it))
}
