//! The publisher's terms. Either language may turn up in any file, so both are always known.

use dreadtable_proto::text;

use crate::base::locales;

/// Each key of ours, with the terms for it.
pub(crate) type Terms = &'static [(&'static str, &'static str)];

pub(crate) fn find(terms: Terms, term: &str) -> Option<&'static str> {
    terms.iter().find(|(_, known)| known.split('|').any(|it| text::same_key(it, term))).map(|(key, _)| *key)
}

pub(crate) const EVERY_ERA: &str = "cube";

pub(crate) const ERAS: Terms = &[
    ("antiquity", "eye"),
    ("middle-ages", "chess-rook"),
    ("victorian", "umbrella"),
    ("world-wars", "flag"),
    ("cold-war", "plane"),
    ("modern", "microchip"),
    ("science-fiction", "space-shuttle"),
];

pub(crate) const EXTENSIONS: Terms = &[("magic", "magic"), ("horror", "spider"), ("pantheon", "ankh")];

pub(crate) const CONDITIONS: Terms = &[
    ("bleeding", "Bleeding|Blutend|Bluten"),
    ("burning", "Burning|Brennend"),
    ("shocked", "Shocked|Geschockt"),
    ("poisoned", "Poisoned|Poison|Vergiftet|Gift"),
];

/// The fields of weapons and of their modifications.
pub(crate) const WEAPON_VALUES: Terms = &[
    ("price", "price"),
    ("weight", "weight"),
    ("concealment", "Concealment|Verborgenheit"),
    ("damagePotential", "Damage Potential|Schadenspotential"),
    ("piercing", "Piercing|Durchschlag"),
    ("accuracy", "Accuracy|Genauigkeit"),
    ("range", "Range|Reichweite"),
    ("capacity", "Capacity|Kapazität|Kapaziät"),
    ("readyActions", "Preparation|Vorbereitung"),
    ("reloadActions", "Reload actions|Nachladeaktionen"),
    ("recoilCompensation", "Recoil Compensation|Rückstosskontrolle|Rückstosskompensation"),
    ("critical", "Critical Hits|Kritische Treffer"),
];

/// Where the publisher's term is not our label.
const TRAITS: Terms = &[
    ("deception", "Täuschen und Betrügen"),
    ("max-bonus-dice", "bonus dice|Bonuswürfel"),
    ("max-destiny-dice", "destiny dice|Schicksalswürfel"),
    ("max-rerolls", "rerolls|Wiederholungswürfe"),
    ("max-spell-points", "spell points|Zauberpunkte"),
    ("protection", "Schutz"),
    ("max-arcana", "Max Arkana"),
    ("max-health", "Maximale Lebenspunkte"),
    ("max-stress", "Maximaler Stress"),
];

/// Values of the publisher's that no sheet of ours has, and that are no knowledge either.
pub(crate) const OTHER_VALUES: Terms = &[("rest-minimum-roll", "rest minimum roll|Rast Mindestwurf")];

pub(crate) fn trait_key(term: &str) -> Option<&'static str> {
    let is_label = |key: &str, language| text::same_key(&super::rules().narrator(language).label("trait", key), term);
    let is_it = |key: &&str| text::same_key(key, term) || locales::tags().any(|language| is_label(key, language));
    find(TRAITS, term).or_else(|| super::rules().trait_keys(None).into_iter().find(is_it))
}
