//! What makes a template, a spell or an enchanted item sound.

use std::{collections::BTreeMap, ops::RangeInclusive};

use dreadtable_proto::{text, v1::*};

use super::{COUNT, Checker, Holder, METRES, at};
use crate::{
    base::{
        input::{self, AMOUNT, MODIFIER},
        refusals::Phrase,
    },
    common::effects::amounts::with_power,
};

/// The costs of the greatest rituals are beyond any one caster.
const COST: RangeInclusive<i32> = 0..=9999;
const POINTS: RangeInclusive<i32> = -999..=999;
const MAX_PARTS: usize = 30;

impl Checker<'_> {
    pub(super) fn word(&mut self, path: &str, field: &str, word: &mut String) {
        *word = self.faults.note(&at(path, field), text::line(&at(path, field), word, 100)).unwrap_or_default();
    }

    fn words(&mut self, path: &str, field: &str, words: &mut [String]) {
        self.at_most(path, field, words.len(), MAX_PARTS);
        words.iter_mut().for_each(|word| self.word(path, field, word));
    }

    pub(crate) fn listing(&mut self, listing: &mut Listing, path: &str) {
        self.word(path, "group", &mut listing.group);
        self.words(path, "tags", &mut listing.tags);
        self.at_most(path, "eras", listing.eras.len(), MAX_PARTS);
        self.at_most(path, "extensions", listing.extensions.len(), MAX_PARTS);
    }

    pub(crate) fn all_knowledge(&mut self, path: &str, knowledge: &mut [Knowledge]) {
        self.at_most(path, "knowledge", knowledge.len(), MAX_PARTS);
        for (index, it) in knowledge.iter_mut().enumerate() {
            self.knowledge(it, &at(path, &format!("knowledge[{index}]")));
        }
    }

    pub(crate) fn knowledge(&mut self, it: &mut Knowledge, path: &str) {
        self.wording(path, &mut it.name, &mut String::new(), "", &[]);
        numbers!(self, path, it, MODIFIER => value);
        if input::key(&it.name, self.game.trait_keys(None)).is_some() {
            self.fault(&at(path, "name"), Phrase("belongs-under-modifiers"));
        }
        if !it.skill.is_empty() {
            it.skill = self.key(&at(path, "skill"), &it.skill, &self.game.knowledge_skills()).unwrap_or_default();
        }
    }

    pub(crate) fn template(&mut self, it: &mut Template, path: &str) {
        self.wording(path, &mut it.name, &mut it.text, "", &[]);
        numbers!(self, path, it, POINTS => cost, career_points);
        self.keyed(&at(path, "modifiers"), &mut it.modifiers, &self.game.trait_keys(None), MODIFIER);
        self.all_knowledge(path, &mut it.knowledge);
        self.at_most(path, "shadows", it.shadows.len(), MAX_PARTS);
        for (index, shadow) in it.shadows.iter_mut().enumerate() {
            self.wording(&at(path, &format!("shadows[{index}]")), &mut shadow.name, &mut shadow.text, "", &[]);
        }
        self.rules(path, &mut it.rules, &mut it.is, Holder::Character);
        self.words(path, "traditions", &mut it.traditions);
        self.word(path, "entry", &mut it.entry);
        self.word(path, "requires", &mut it.requires);
        if !it.requires.is_empty() {
            self.references.push((at(path, "requires"), &[EntryKind::Template], it.requires.clone()));
        }
        if it.career_points != 0 && it.category() != TemplateCategory::Lineage {
            self.fault(&at(path, "careerPoints"), Phrase("only-for-a-lineage"));
        }
    }

    pub(crate) fn spell(&mut self, it: &mut Spell, path: &str) {
        self.wording(path, &mut it.name, &mut it.text, "", &[]);
        numbers!(self, path, it, COST => points, arcana, actions);
        numbers!(self, path, it, AMOUNT => power);
        numbers!(self, path, it, COUNT => targets);
        numbers!(self, path, it, METRES => range);
        self.word(path, "element", &mut it.element);
        self.word(path, "shape", &mut it.shape);
        self.word(path, "entry", &mut it.entry);
        self.words(path, "templates", &mut it.templates);
        (it.power, it.actions, it.targets) = (it.power.or(Some(1)), it.actions.max(1), it.targets.max(1));
        (it.id, it.summary) = Default::default();
        if let Some(duration) = &mut it.duration {
            let path = &at(path, "duration");
            self.word(path, "text", &mut duration.text);
            self.spell_formula(path, "amount", &duration.amount);
            if duration.amount.is_empty() != (duration.unit() == TimeUnit::Unspecified) {
                self.fault(path, Phrase("amount-needs-unit"));
            }
        }
        let lasts = it.duration.is_some() || it.concentration;
        self.rules(path, &mut it.rules, &mut it.is, Holder::Spell { lasts });

        let Some(effect) = &mut it.effect else { return };
        let path = &at(path, "effect");
        let SpellEffect { hits, wounds, heals, boosts, stress, .. } = &*effect;
        for (field, source) in
            [("hits", hits), ("wounds", wounds), ("heals", heals), ("boosts", boosts), ("stress", stress)]
        {
            self.spell_formula(path, field, source);
        }
        numbers!(self, path, effect, COUNT => piercing);
        self.cures(path, &mut effect.cures);
        effect.conditions.iter().for_each(|(given, source)| self.spell_formula(&at(path, "conditions"), given, source));
        self.condition_keys(&at(path, "conditions"), &mut effect.conditions);
        self.formulas(&at(path, "modifiers"), &mut effect.modifiers, &self.game.trait_keys(None));
        if !effect.modifiers.is_empty() && it.duration.is_none() && !it.concentration {
            self.fault(&at(path, "modifiers"), Phrase("needs-a-lasting-spell"));
        }
    }

    fn spell_formula(&mut self, path: &str, field: &str, source: &str) {
        match with_power(source, 1, 1) {
            filled if filled.contains('@') => self.fault(&at(path, field), Phrase("only-spell-values")),
            filled if !filled.is_empty() => self.formula(path, field, &filled),
            _ => {}
        }
    }

    fn formulas(&mut self, path: &str, map: &mut BTreeMap<String, String>, known: &[&'static str]) {
        for (given, source) in std::mem::take(map) {
            self.spell_formula(path, &given, &source);
            if self.key(&at(path, &given), &given, known).is_some_and(|key| map.insert(key, source).is_some()) {
                self.fault(&at(path, &given), Phrase("given-twice"));
            }
        }
    }

    pub(crate) fn spell_template(&mut self, it: &mut SpellTemplate, path: &str) {
        self.wording(path, &mut it.name, &mut it.text, "", &[]);
        numbers!(self, path, it, AMOUNT => points, classic_points);
        numbers!(self, path, it, MODIFIER => power, arcana, actions, targets);
        numbers!(self, path, it, POINTS => range);
        self.word(path, "element", &mut it.element);
        self.word(path, "shape", &mut it.shape);
    }

    pub(crate) fn enchantments(&mut self, item: &mut Item, path: &str) {
        if let Some(artifact) = &mut item.artifact {
            let path = &at(path, "artifact");
            numbers!(self, path, artifact, AMOUNT => uses);
            numbers!(self, path, artifact, MODIFIER => level);
            self.word(path, "trigger", &mut artifact.trigger);
            self.spell(artifact.spell.get_or_insert_default(), &at(path, "spell"));
        }
        if let Some(store) = item.store {
            numbers!(self, &at(path, "store"), store, AMOUNT => arcana);
            numbers!(self, &at(path, "store"), store, MODIFIER => level);
        }
        if let Some(sanctity) = item.sanctity {
            numbers!(self, &at(path, "sanctity"), sanctity, 0..=6 => relic);
        }
    }
}
