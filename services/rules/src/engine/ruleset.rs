//! A game with all of its modules, and the lists that follow from their declarations.

use std::{ops::Deref, sync::OnceLock};

use dreadtable_proto::{
    Refusal, Result,
    v1::{self, TraitKind, command::Family},
    words::{Reader, ToWords, Words},
};
use foldhash::HashMap;
use heck::ToKebabCase;

use super::{
    definitions::{ConditionDef, Incapacity, PromptDef},
    game::Game,
    module::Module,
    narration::Narrator,
    verbs::{VerbDef, VerbKey},
};
use crate::base::locales::{self, Bundle};

pub(crate) struct Ruleset {
    /// Such as `my-game` for `GAME_MY_GAME`.
    pub key: String,
    game: Game,
    /// In the order in which they are asked: additions, the game's own, and what all games share.
    modules: Vec<Module>,
    /// Several modules may declare one verb.
    verbs: HashMap<VerbKey, Vec<VerbDef>>,
    pub conditions: Vec<ConditionDef>,
    /// The few conditions that keep someone from acting. The rules look for them very often.
    incapacitating: Vec<ConditionDef>,
    /// By language.
    sentences: Vec<(&'static str, OnceLock<Bundle>)>,
}

impl Deref for Ruleset {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl Ruleset {
    pub(crate) fn new(mut game: Game, additions: Vec<Module>, shared: Module) -> Self {
        let mut modules = additions;
        modules.extend([std::mem::take(&mut game.module), shared]);

        let mut verbs = HashMap::<_, Vec<_>>::default();
        for verb in modules.iter_mut().flat_map(|module| module.verbs.drain(..)) {
            verbs.entry(VerbKey::of(&verb.empty).expect("`verb!` names a verb")).or_default().push(verb);
        }
        let conditions: Vec<_> = modules.iter().rev().flat_map(|module| module.conditions.clone()).collect();
        Self {
            key: game.id.as_str_name().trim_start_matches("GAME_").to_kebab_case(),
            game,
            modules,
            verbs,
            incapacitating: conditions.iter().copied().filter(|it| it.incapacity != Incapacity::None).collect(),
            conditions,
            sentences: locales::tags().map(|tag| (tag, OnceLock::new())).collect(),
        }
    }

    /// The first game stands in for one that is not named.
    pub(crate) fn find(games: &'static [Self], id: v1::Game) -> &'static Self {
        games.iter().find(|game| game.id == id).unwrap_or(&games[0])
    }

    pub(crate) fn modules(&self) -> &[Module] {
        &self.modules
    }

    #[inline]
    pub(crate) fn each_module(&self, hook: impl FnMut(&Module) -> Result<()>) -> Result<()> {
        self.modules.iter().try_for_each(hook)
    }

    /// The declaration that takes a command.
    pub(crate) fn verb(&self, family: &Family) -> Option<&VerbDef> {
        self.verbs.get(&VerbKey::of(family)?)?.iter().find(|verb| (verb.applies)(family))
    }

    pub(crate) fn prompts(&self) -> impl Iterator<Item = &PromptDef> {
        self.modules.iter().rev().flat_map(|module| &module.prompts)
    }

    #[inline]
    pub(crate) fn incapacity(&self, key: &str) -> Incapacity {
        self.incapacitating.iter().find(|it| it.key.0 == key).map_or(Incapacity::None, |it| it.incapacity)
    }

    pub(crate) fn condition(&self, key: &str) -> Option<&ConditionDef> {
        self.conditions.iter().find(|it| it.key.0 == key)
    }

    /// What a character can roll: the traits that are no figures, and what modules add.
    pub(crate) fn rolled_keys(&self) -> Vec<&'static str> {
        let own = self.traits.iter().filter(|it| it.kind != TraitKind::Figure).map(|it| it.key.0);
        own.chain(self.modules.iter().flat_map(|module| module.rolled_values).copied()).collect()
    }

    pub(crate) fn condition_keys(&self, fits: impl Fn(&ConditionDef) -> bool) -> Vec<&'static str> {
        self.conditions.iter().filter(|it| fits(it)).map(|it| it.key.0).collect()
    }

    /// Of one kind, or with `None` of all.
    pub(crate) fn trait_keys(&self, kind: Option<TraitKind>) -> Vec<&'static str> {
        self.traits.iter().filter(|it| kind.is_none_or(|kind| it.kind == kind)).map(|it| it.key.0).collect()
    }

    pub(crate) fn knowledge_skills(&self) -> Vec<&'static str> {
        if self.has_knowledge { self.trait_keys(Some(TraitKind::Skill)) } else { Vec::new() }
    }

    /// Puts a refusal into a language, with this game's labels.
    pub(crate) fn localize(&'static self, refusal: Refusal, language: &'static str) -> Refusal {
        refusal
            .localize(&Reader { language, game_labels: &|family, key| self.narrator(language).try_label(family, key) })
    }

    /// Puts the words of a refusal into a language, for an event that quotes them.
    pub(crate) fn say(&'static self, words: &Words, language: &'static str) -> String {
        Reader { language, game_labels: &|family, key| self.narrator(language).try_label(family, key) }.say(words)
    }

    pub(crate) fn narrator(&'static self, language: &str) -> Narrator {
        let Some((tag, bundle)) = self.sentences.iter().find(|(tag, _)| *tag == language) else {
            return self.narrator(locales::ENGLISH);
        };
        Narrator::new(
            bundle.get_or_init(|| locales::bundle(tag, &["narration/common", &format!("narration/{}", self.key)])),
        )
    }

    /// The refusal of a verb, a query or a rule that only other games have.
    pub(crate) fn lacks(&self, what: impl ToWords) -> Refusal {
        // Release 0.1.0 named the value `verb` in some of these refusals and `what` in others.
        refusal!(FailedPrecondition, "NOT_IN_THIS_GAME.no", game = self.key, verb = what, what = what)
    }
}
