//! What makes a rule sound. A field that would be accepted and then do nothing is a fault.

use dreadtable_proto::{text, v1::*};

use super::{
    Checker, at,
    tags::{Carrier, MAX_TAG, MAX_WORDS, spelled},
};
use crate::{
    base::{
        input::{self, MODIFIER},
        refusals::Phrase,
    },
    common::{
        clock, effects,
        rules::facts::{self, OUTCOMES, Subject},
    },
    engine::definitions::Action,
};

pub(crate) const MAX_RULES: usize = 30;

/// What a list of rules belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holder {
    /// A foe, something on a sheet, or a pack.
    Character,
    Item,
    Condition {
        hidden: bool,
    },
    Spell {
        lasts: bool,
    },
}

/// What is known where an effect stands.
#[derive(Default)]
pub(super) struct Scope {
    /// What its formulas can use besides the sheet.
    pub values: Vec<&'static str>,
    pub has_other: bool,
    pub is_in_a_rule: bool,
    pub is_in_a_lasting_spell: bool,
    /// How many effects have been checked in it.
    pub effects: usize,
}

impl Checker<'_> {
    pub(super) fn modifiable_keys(&self) -> Vec<&'static str> {
        let mut keys = self.game.trait_keys(None);
        keys.extend(self.game.modules().iter().flat_map(|module| module.rolled_values));
        keys
    }

    /// Of some fields, each with whether it is given, refuses those that the game has no use for.
    pub(super) fn require_use_for(&mut self, path: &str, fields: &[(&str, bool)]) {
        for (field, _) in fields.iter().filter(|(field, is_given)| *is_given && self.game.unused_fields.contains(field))
        {
            self.fault(&at(path, field), Phrase("not-in-this-game"));
        }
    }

    pub(super) fn rules(&mut self, path: &str, rules: &mut [Rule], tags: &mut Vec<String>, holder: Holder) {
        self.carried(path, tags);
        self.at_most(path, "rules", rules.len(), MAX_RULES);
        for (index, rule) in rules.iter_mut().enumerate().take(MAX_RULES) {
            self.rule(rule, &at(path, &format!("rules[{index}]")), holder);
        }
    }

    fn rule(&mut self, rule: &mut Rule, path: &str, holder: Holder) {
        self.word(path, "name", &mut rule.name);
        self.faults.note(&at(path, "on"), input::known::<Trigger>(&at(path, "on"), rule.on));
        self.faults.note(&at(path, "once"), input::known::<Period>(&at(path, "once"), rule.once));
        if holder == (Holder::Spell { lasts: false }) && rule.on() != Trigger::Use {
            self.fault(path, Phrase("needs-a-lasting-spell"));
        }

        let subjects = subjects(rule);
        for (field, facts) in [("when", &mut rule.when), ("unless", &mut rule.unless)] {
            self.at_most(path, field, facts.len(), MAX_WORDS);
            facts.truncate(MAX_WORDS);
            facts.iter_mut().for_each(|fact| *fact = self.fact(&at(path, field), fact, &subjects).unwrap_or_default());
        }
        let is_never_known = |word: &str| {
            (OUTCOMES.contains(&word) && rule.on() == Trigger::Unspecified)
                || (Action::WORDS_WITHOUT_A_ROLL.contains(&word) && rule.cost == 0)
        };
        let unknown = facts::of_rule(rule).find(|(subject, word)| *subject == Subject::Roll && is_never_known(word));
        if let Some((_, word)) = unknown {
            self.fault_with(path, "fact-is-never-known", &[("fact", &format!("roll:{word}"))]);
        }

        if rule.on() == Trigger::Unspecified {
            self.passive(rule, path, holder)
        } else {
            self.firing(rule, path, holder)
        }
    }

    fn fact(&mut self, path: &str, fact: &str, subjects: &[Subject]) -> Option<String> {
        let fact = self.faults.note(path, text::line(path, fact, 2 * MAX_TAG))?;
        let (prefix, word) = fact.split_once(':').unwrap_or_default();
        let subject = Subject::ALL.into_iter().find(|it| text::same_key(it.prefix(), prefix));
        let Some(subject) = subject.filter(|_| !spelled(word).is_empty()) else {
            self.fault_with(path, "not-a-fact", &[("fact", &fact)]);
            return None;
        };
        if !subjects.contains(&subject) {
            self.fault_with(path, "fact-is-never-known", &[("fact", &fact)]);
        }

        let word = match subject {
            Subject::Scene => spelled(word),
            Subject::Roll => self.key(path, word.trim(), &self.roll_words())?,
            Subject::Bearer | Subject::Other => self.tag_or_condition(path, word.trim()),
            Subject::Source => self.tested_tag(path, word, Carrier::Source),
        };
        Some(format!("{}:{word}", subject.prefix()))
    }

    pub(super) fn roll_words(&self) -> Vec<&'static str> {
        let of_modules = self.game.modules().iter().flat_map(|module| module.roll_facts).copied();
        self.game.rolled_keys().into_iter().chain(Action::WORDS).chain(OUTCOMES).chain(of_modules).collect()
    }

    fn firing(&mut self, rule: &mut Rule, path: &str, holder: Holder) {
        let trigger = rule.on();
        let Rule { name, on, every, when, unless, ask, once, effect, cost, .. } = rule.clone();
        let cost = if trigger == Trigger::Use && !matches!(holder, Holder::Spell { .. }) { cost } else { 0 };
        if *rule != (Rule { name, on, every, when, unless, ask, once, effect, cost, ..Rule::default() }) {
            self.fault(path, Phrase("passive-fields-with-on"));
        }
        numbers!(self, path, rule, -1..=9 => cost);
        rule.ask = self.faults.note(&at(path, "ask"), text::line(&at(path, "ask"), &rule.ask, 300)).unwrap_or_default();
        match &rule.every {
            Some(span) if trigger == Trigger::Time => drop(self.faults.note(&at(path, "every"), clock::seconds(span))),
            None if trigger != Trigger::Time => {}
            _ => self.fault(&at(path, "every"), Phrase("every-goes-with-time")),
        }
        if trigger == Trigger::Ended && !matches!(holder, Holder::Condition { .. }) {
            self.fault(&at(path, "on"), Phrase("only-conditions-end"));
        }

        let scope = Scope {
            values: values(trigger, holder),
            has_other: subjects(rule).contains(&Subject::Other),
            is_in_a_rule: true,
            is_in_a_lasting_spell: holder == Holder::Spell { lasts: true },
            effects: 0,
        };
        let outer = std::mem::replace(&mut self.scope, scope);
        self.effect(rule.effect.get_or_insert_default(), &at(path, "effect"));
        self.scope = outer;

        if rule.effect.as_ref().is_some_and(|effect| attacks_its_bearer(effect, trigger != Trigger::Use)) {
            self.fault(&at(path, "effect"), Phrase("attack-needs-a-target"));
        }
    }

    fn passive(&mut self, rule: &mut Rule, path: &str, holder: Holder) {
        if rule.effect.is_some() || rule.every.is_some() || rule.once != 0 || !rule.ask.is_empty() {
            // A misspelt `on` has its own fault.
            let is_misspelt = self.faults.0.iter().any(|(faulty, _)| *faulty == at(path, "on"));
            if !is_misspelt {
                self.fault(path, Phrase("needs-on"));
            }
            return;
        }
        let Rule { name, when, unless, incoming, per_level, .. } = rule.clone();
        if *rule == (Rule { name, when, unless, incoming, per_level, ..Rule::default() }) {
            self.fault(path, Phrase("rule-does-nothing"));
        }
        self.flags(rule, path, holder);

        numbers!(self, path, rule, MODIFIER => dice, minimum_roll, piercing, critical);
        numbers!(self, path, rule, -9..=9 => pushes, cost);
        numbers!(self, path, rule, 0..=1000 => takes, deals, scores);
        self.keyed(&at(path, "modifiers"), &mut rule.modifiers, &self.modifiable_keys(), MODIFIER);
        let is_steady = facts::of_rule(rule).all(|(subject, _)| matches!(subject, Subject::Bearer | Subject::Scene));
        if !is_steady || holder == (Holder::Condition { hidden: true }) {
            let rolled = self.game.rolled_keys();
            for key in rule.modifiers.keys().filter(|key| !rolled.contains(&key.as_str())) {
                self.fault(&at(&at(path, "modifiers"), key), Phrase("only-what-is-rolled"));
            }
        }
        if !rule.attribute.is_empty() {
            let attributes = self.game.trait_keys(Some(TraitKind::Attribute));
            rule.attribute = self.key(&at(path, "attribute"), &rule.attribute, &attributes).unwrap_or_default();
        }
        self.require_use_for(
            path,
            &[("dice", rule.dice != 0), ("rerollOnes", rule.reroll_ones), ("cost", rule.cost != 0)],
        );

        self.at_most(path, "forbids", rule.forbids.len(), MAX_WORDS);
        let path = &at(path, "forbids");
        let forbidden = rule.forbids.iter().take(MAX_WORDS).filter_map(|given| {
            let action = input::key(given, Action::WORDS.into_iter().chain([Action::ANY]));
            let misspelt = || Action::WORDS.into_iter().find(|word| strsim::damerau_levenshtein(word, given) == 1);
            match action {
                None if misspelt().is_some() && self.added_condition(given).is_none() => {
                    self.key(path, given, &Action::WORDS)
                }
                _ => action.map(str::to_owned).or_else(|| self.condition_key(path, given, |it| it.is_affliction)),
            }
        });
        rule.forbids = forbidden.collect();
    }

    /// `incoming` and `perLevel` must have something to work on.
    fn flags(&mut self, rule: &Rule, path: &str, holder: Holder) {
        let has_number = [rule.dice, rule.minimum_roll, rule.piercing, rule.critical] != [0; 4];
        let is_for_own_rolls =
            rule.pushes != 0 || rule.reroll_ones || !rule.attribute.is_empty() || !rule.modifiers.is_empty();
        if rule.incoming && (!has_number || is_for_own_rolls) {
            self.fault(&at(path, "incoming"), Phrase("incoming-needs-a-number"));
        }

        let can_be_multiplied = has_number || rule.pushes != 0 || rule.cost != 0 || !rule.modifiers.is_empty();
        if rule.per_level && !matches!(holder, Holder::Condition { .. }) {
            self.fault(&at(path, "perLevel"), Phrase("only-conditions-have-levels"));
        } else if rule.per_level && !can_be_multiplied {
            self.fault(&at(path, "perLevel"), Phrase("per-level-needs-a-number"));
        }
    }
}

/// `is_on_bearer` says whom the effect reaches if it has no `to`.
fn attacks_its_bearer(effect: &Effect, is_on_bearer: bool) -> bool {
    let is_on_bearer = effect.to() == Recipient::Self_ || (is_on_bearer && effect.to() == Recipient::Unspecified);
    (is_on_bearer && effect.attack.is_some())
        || effects::parts(effect).any(|part| attacks_its_bearer(part, is_on_bearer))
}

/// What the facts of a rule can be about when it is looked at.
fn subjects(rule: &Rule) -> Vec<Subject> {
    let is_about_wounds = rule.takes.is_some() || rule.deals.is_some() || rule.scores.is_some();
    let more: &[Subject] = match rule.on() {
        Trigger::Use => &[Subject::Other],
        Trigger::Hit | Trigger::Wounded | Trigger::Down => &[Subject::Other, Subject::Source],
        Trigger::Rolled => &[Subject::Other, Subject::Source, Subject::Roll],
        Trigger::Unspecified if !rule.forbids.is_empty() => &[],
        Trigger::Unspecified if is_about_wounds => &[Subject::Other, Subject::Source],
        Trigger::Unspecified if rule.cost != 0 => &[Subject::Roll],
        Trigger::Unspecified => &[Subject::Other, Subject::Source, Subject::Roll],
        _ => &[],
    };
    [&[Subject::Bearer, Subject::Scene], more].concat()
}

fn values(trigger: Trigger, holder: Holder) -> Vec<&'static str> {
    let of_trigger: &[&str] = match trigger {
        Trigger::Hit | Trigger::Wounded | Trigger::Down => &["wounds", "successes"],
        Trigger::Rolled => &["successes"],
        _ => &[],
    };
    let of_holder: &[&str] = match holder {
        Holder::Condition { .. } => &["level"],
        Holder::Spell { .. } => &["power", "magicLevel"],
        Holder::Character | Holder::Item => &[],
    };
    [of_trigger, of_holder].concat()
}
