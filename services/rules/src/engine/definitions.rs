//! The typed values that a game is declared in. Code holds these; only storage and the wire hold their keys.

use std::fmt;

use dreadtable_proto::v1::{Settings, TraitKind};

/// Declares constants and the list of them at once, so that none can be missing from it. The compiler warns of a list
/// that no module takes. With `as`, each constant is the key of its definition.
///
/// `declare!(CONDITIONS: ConditionDef as ConditionKey { PRONE = ConditionDef::affliction("prone"); })`
macro_rules! declare {
    ($list:ident: $type:ty as $key:ident { $($(#[$doc:meta])* $name:ident = $value:expr;)* }) => {
        $($(#[$doc])* #[allow(dead_code, reason = "the list has it")] pub(crate) const $name: $key = $value.key;)*
        pub(crate) const $list: &[$type] = &[$($value),*];
    };
    ($list:ident: $type:ty { $($(#[$doc:meta])* $name:ident = $value:expr;)* }) => {
        $($(#[$doc])* pub(crate) const $name: $type = $value;)*
        pub(crate) const $list: &[$type] = &[$($name),*];
    };
}

/// A type for each kind of key, so that one cannot be passed for another. Their constants can be matched on.
macro_rules! keys {
    ($($key:ident),*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) struct $key<'k>(pub &'k str);

        impl AsRef<str> for $key<'_> {
            fn as_ref(&self) -> &str {
                self.0
            }
        }

        impl fmt::Display for $key<'_> {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(self.0)
            }
        }

        impl PartialEq<$key<'_>> for String {
            fn eq(&self, key: &$key) -> bool {
                self == key.0
            }
        }
    )*};
}
keys!(TraitKey, TrackKey, ConditionKey);

/// A value that is on every sheet of a game.
#[derive(Clone, Copy)]
pub(crate) struct TraitDef {
    pub key: TraitKey<'static>,
    pub kind: TraitKind,
    /// What a new character has.
    pub start: i32,
    /// The attribute that a skill rests on.
    pub attribute: Option<TraitKey<'static>>,
}

impl TraitDef {
    pub(crate) const fn new(key: &'static str, kind: TraitKind, start: i32) -> Self {
        Self { key: TraitKey(key), kind, start, attribute: None }
    }

    pub(crate) const fn skill(key: &'static str, attribute: TraitKey<'static>) -> Self {
        Self { attribute: Some(attribute), ..Self::new(key, TraitKind::Skill, 0) }
    }
}

/// A value that goes up and down in play, such as health.
#[derive(Clone, Copy)]
pub(crate) struct TrackDef {
    pub key: TrackKey<'static>,
    /// What a new character has, unless the game works it out.
    pub start: i32,
}

impl TrackDef {
    pub(crate) const fn new(key: &'static str, start: i32) -> Self {
        Self { key: TrackKey(key), start }
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Incapacity {
    None,
    /// They cannot act, but they notice what happens.
    Stunned,
    Helpless,
}

/// The worst that a condition can do to its bearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Danger {
    None,
    /// Their player no longer decides what they do.
    LossOfControl,
    /// They can die of it.
    Death,
    /// Each time that it is due, they roll for their life.
    DeathSaves,
}

#[derive(Clone, Copy)]
pub(crate) struct ConditionDef {
    pub key: ConditionKey<'static>,
    pub incapacity: Incapacity,
    /// An incapacity is a loss of control, whatever this says.
    pub danger: Danger,
    /// Whether a weapon or an effect can give it.
    pub is_affliction: bool,
    /// Whether an effect can end it.
    pub is_curable: bool,
    /// Whether an effect can have it end on a roll that comes again and again.
    pub has_recovery_roll: bool,
    /// Whether ending it is an attack on whoever has it.
    pub is_protective: bool,
    /// Whether a table with these settings has it.
    pub is_in_play: fn(&Settings) -> bool,
}

// Every game has it, and the engine asks nothing of the dead.
declare!(DEATH: ConditionDef as ConditionKey { DEAD = ConditionDef::new("dead").helpless(); });

impl ConditionDef {
    /// One that only the rules and the GM give.
    pub(crate) const fn new(key: &'static str) -> Self {
        Self {
            key: ConditionKey(key),
            incapacity: Incapacity::None,
            danger: Danger::None,
            is_affliction: false,
            is_curable: true,
            has_recovery_roll: false,
            is_protective: false,
            is_in_play: |_| true,
        }
    }

    pub(crate) const fn affliction(key: &'static str) -> Self {
        Self { is_affliction: true, ..Self::new(key) }
    }

    pub(crate) const fn helpless(self) -> Self {
        Self { incapacity: Incapacity::Helpless, ..self }
    }

    pub(crate) const fn controlling(self) -> Self {
        Self { danger: Danger::LossOfControl, ..self }
    }

    pub(crate) const fn deadly(self) -> Self {
        Self { danger: Danger::Death, ..self }
    }

    pub(crate) const fn with_death_saves(self) -> Self {
        Self { danger: Danger::DeathSaves, ..self }
    }

    pub(crate) const fn protective(self) -> Self {
        Self { is_protective: true, ..self }
    }
}

/// A kind of prompt. Its question is the sentence `ask-<key>`.
#[derive(Clone, Copy)]
pub(crate) struct PromptDef {
    pub key: &'static str,
    pub asked: Asked,
    /// The options that a standing order can name, besides `ask` and `default`.
    pub orders: &'static [&'static str],
    /// The family of sentences that names those options, where `option` does not.
    pub labels: &'static str,
}

/// Who sees a question. Its character's owner answers it if they are among those, and the GM always can.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Asked {
    /// All who may see the sheet.
    Openly,
    /// It gives the outcome of a roll away, so only those of them who may see the dice.
    OfDiceViewers,
    InSecret,
    /// A standing order answers it for an NPC alone.
    OfTheGm,
    /// The GM's, and about the world rather than the character, so that only an order that names its kind answers it.
    AsReferee,
    /// The GM's, whatever the standing orders say.
    AlwaysOfTheGm,
}

impl PromptDef {
    pub(crate) const fn new(key: &'static str, asked: Asked, orders: &'static [&'static str]) -> Self {
        Self { key, asked, orders, labels: "option" }
    }

    pub(crate) const fn named_by(self, labels: &'static str) -> Self {
        Self { labels, ..self }
    }

    pub(crate) fn is_for_the_gm(self) -> bool {
        matches!(self.asked, Asked::OfTheGm | Asked::AsReferee | Asked::AlwaysOfTheGm)
    }
}

/// What a character spends an action on, as far as any rule cares.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Melee,
    Ranged,
    /// A grapple's attack, or breaking free of one.
    Wrestle,
    Defend,
    Aim,
    Move,
    /// Drawing, putting away or reloading.
    Ready,
    Cast,
    Other,
}

impl Action {
    pub(crate) const WORDS: [&str; 10] =
        ["attack", "melee-attack", "ranged-attack", "wrestle", "defend", "aim", "move", "ready", "cast", "other"];
    /// Those that have a cost, and no roll of their own.
    pub(crate) const WORDS_WITHOUT_A_ROLL: [&str; 4] = ["aim", "move", "ready", "other"];
    /// In `forbids`, it stands for every action.
    pub(crate) const ANY: &str = "act";

    /// What `forbids` and `roll:` call it.
    pub(crate) fn words(self) -> &'static [&'static str] {
        match self {
            Self::Melee => &["attack", "melee-attack"],
            Self::Ranged => &["attack", "ranged-attack"],
            Self::Wrestle => &["wrestle"],
            Self::Defend => &["defend"],
            Self::Aim => &["aim"],
            Self::Move => &["move"],
            Self::Ready => &["ready"],
            Self::Cast => &["cast"],
            Self::Other => &["other"],
        }
    }
}
