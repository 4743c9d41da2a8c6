//! The traits and tracks of every Phase Six sheet, and the conditions that a character can have.

use crate::common::prelude::*;

const fn attribute(key: &'static str) -> TraitDef {
    TraitDef::new(key, TraitKind::Attribute, 1)
}

const fn figure(key: &'static str) -> TraitDef {
    TraitDef::new(key, TraitKind::Figure, 0)
}

declare!(PERSONA: TraitDef as TraitKey {
    EDUCATION = attribute("education");
    LOGIC = attribute("logic");
    CONSCIENTIOUSNESS = attribute("conscientiousness");
    WILLPOWER = attribute("willpower");
    APPREHENSION = attribute("apprehension");
    CHARM = attribute("charm");
});

declare!(PHYSIS: TraitDef as TraitKey {
    DEFTNESS = attribute("deftness");
    STRENGTH = attribute("strength");
    ATTRACTIVENESS = attribute("attractiveness");
    ENDURANCE = attribute("endurance");
    RESISTANCE = attribute("resistance");
    QUICKNESS = attribute("quickness");
});

declare!(SKILLS: TraitDef as TraitKey {
    INTIMIDATION = TraitDef::skill("intimidation", APPREHENSION);
    ORIENTATION = TraitDef::skill("orientation", APPREHENSION);
    INVESTIGATION = TraitDef::skill("investigation", APPREHENSION);
    PERCEPTION = TraitDef::skill("perception", APPREHENSION);
    EMPATHY = TraitDef::skill("empathy", CONSCIENTIOUSNESS);
    STEALTH = TraitDef::skill("stealth", CONSCIENTIOUSNESS);
    RELIGION = TraitDef::skill("religion", CONSCIENTIOUSNESS);
    FIRST_AID = TraitDef::skill("first-aid", CONSCIENTIOUSNESS);
    MAGIC_KNOWLEDGE = TraitDef::skill("magic-knowledge", CHARM);
    POLITICS = TraitDef::skill("politics", CHARM);
    DECEPTION = TraitDef::skill("deception", CHARM);
    PERFORMANCE = TraitDef::skill("performance", CHARM);
    COURAGE = TraitDef::skill("courage", WILLPOWER);
    PERSUASION = TraitDef::skill("persuasion", WILLPOWER);
    SPELL_CASTING = TraitDef::skill("spell-casting", WILLPOWER);
    ACROBATICS = TraitDef::skill("acrobatics", DEFTNESS);
    DRIVING = TraitDef::skill("driving", DEFTNESS);
    SHOOTING = TraitDef::skill("shooting", DEFTNESS);
    HISTORY = TraitDef::skill("history", EDUCATION);
    COMMUNICATION = TraitDef::skill("communication", EDUCATION);
    NATURE = TraitDef::skill("nature", EDUCATION);
    MECHANICS = TraitDef::skill("mechanics", LOGIC);
    HAND_TO_HAND_COMBAT = TraitDef::skill("hand-to-hand-combat", STRENGTH);
    THROWING = TraitDef::skill("throwing", STRENGTH);
});

// `sheet::human` has the starting values that depend on the edition or on a setting.
declare!(OTHER_TRAITS: TraitDef as TraitKey {
    STRESS_TEST = TraitDef::new("stress-test", TraitKind::Pool, 0);
    EVASION = TraitDef::new("evasion", TraitKind::Pool, 0);
    MINIMUM_ROLL = TraitDef::new("minimum-roll", TraitKind::Figure, 5);
    /// What each turn brings. The track `ACTIONS_LEFT` counts them down.
    ACTIONS_PER_TURN = TraitDef::new("actions", TraitKind::Figure, 2);
    /// Protection that needs no armour and is never used up.
    INNATE_PROTECTION = figure("protection");
    WALK = figure("walk");
    RUN = figure("run");
    CRAWL = figure("crawl");
    MAX_HEALTH = figure("max-health");
    MAX_STRESS = TraitDef::new("max-stress", TraitKind::Figure, 10);
    MAX_BONUS_DICE = figure("max-bonus-dice");
    MAX_DESTINY_DICE = figure("max-destiny-dice");
    MAX_REROLLS = figure("max-rerolls");
    MAX_ARCANA = figure("max-arcana");
    MAX_SPELL_POINTS = figure("max-spell-points");
});

pub(crate) const TRAITS: [&[TraitDef]; 4] = [PERSONA, PHYSIS, SKILLS, OTHER_TRAITS];

pub(crate) fn attribute_of(skill: TraitKey) -> Option<TraitKey<'static>> {
    SKILLS.iter().find(|it| it.key == skill)?.attribute
}

/// Whether a trait is a physis attribute, or rests on one.
pub(crate) fn is_physical(key: TraitKey) -> bool {
    let attribute = attribute_of(key).unwrap_or(key);
    key == EVASION || PHYSIS.iter().any(|it| it.key == attribute)
}

/// `sheet::create` works out where each starts.
const fn track(key: &'static str) -> TrackDef {
    TrackDef::new(key, 0)
}

// The tracks that start at their maximum and are used up.
declare!(RESERVES: TrackDef as TrackKey {
    HEALTH = track("health");
    BONUS_DICE = track("bonus-dice");
    DESTINY_DICE = track("destiny-dice");
    REROLLS = track("rerolls");
    ARCANA = track("arcana");
    SPELL_POINTS = track("spell-points");
});

// The tracks that start empty.
declare!(COUNTERS: TrackDef as TrackKey {
    BOOSTS = track("boosts");
    STRESS = track("stress");
    ACTIONS_LEFT = track("actions-left");
    /// Only at a table that plays with dread.
    BASE_STRESS = track("base-stress");
});

/// The trait that holds a track's maximum, if it has one.
pub(crate) fn maximum_of(track: TrackKey) -> Option<TraitKey<'static>> {
    match track {
        HEALTH => Some(MAX_HEALTH),
        STRESS => Some(MAX_STRESS),
        BONUS_DICE => Some(MAX_BONUS_DICE),
        DESTINY_DICE => Some(MAX_DESTINY_DICE),
        REROLLS => Some(MAX_REROLLS),
        ARCANA => Some(MAX_ARCANA),
        SPELL_POINTS => Some(MAX_SPELL_POINTS),
        _ => None,
    }
}

// The book's seven. Their saving throws are in `health::saving_throws`, and their penalties in `starter/conditions.toml`.
declare!(BODY_CONDITIONS: ConditionDef as ConditionKey {
    DYING = ConditionDef::new("dying").deadly().helpless();
    UNCONSCIOUS = ConditionDef::affliction("unconscious").helpless();
    SHOCKED = ConditionDef::affliction("shocked");
    BURNING = ConditionDef::affliction("burning");
    BLEEDING = ConditionDef::affliction("bleeding").deadly();
    POISONED = ConditionDef::affliction("poisoned");
    HUNKERED = ConditionDef::affliction("hunkered").protective();
});

/// A condition that a table with ticks does not have.
const fn of_dread(condition: ConditionDef) -> ConditionDef {
    ConditionDef { is_in_play: |it| it.phase_six.unwrap_or_default().horror() != HorrorModel::Ticks, ..condition }
}

declare!(HORROR_CONDITIONS: ConditionDef as ConditionKey {
    CALMING = ConditionDef::new("calming");
    DREAD = of_dread(ConditionDef { is_curable: false, ..ConditionDef::new("dread") });
    NAUSEA = of_dread(ConditionDef::affliction("dread-nausea"));
    ANXIETY = of_dread(ConditionDef::affliction("dread-anxiety"));
    DREAD_SHOCK = of_dread(ConditionDef::affliction("dread-shock"));
    PANIC = of_dread(ConditionDef::affliction("dread-panic").controlling());
    CONFUSION = of_dread(ConditionDef::affliction("dread-confusion"));
    HALLUCINATIONS = of_dread(ConditionDef::affliction("dread-hallucinations"));
    BLINDNESS = of_dread(ConditionDef::affliction("dread-blindness"));
});
