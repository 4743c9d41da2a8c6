//! What makes an effect sound.

use std::collections::BTreeMap;

use dreadtable_proto::{text, v1::*};

use super::{COUNT, Checker, METRES, Scope, at};
use crate::{
    base::{
        input::{self, AMOUNT, MODIFIER},
        refusals::Phrase,
    },
    common::{clock, effects::near, packs::ITEMS},
    dice::formula::{self, Expr},
    engine::definitions::DEAD,
};

/// In one rule, item or row, with all that is nested in it.
const MAX_EFFECTS: usize = 40;
const MAX_CURES: usize = 100;

impl Checker<'_> {
    /// An effect that is part of no rule. Its formulas can use `values`.
    pub(super) fn whole_effect(&mut self, effect: &mut Effect, path: &str, values: &[&'static str]) {
        let scope = Scope { values: values.to_vec(), has_other: true, ..Scope::default() };
        let outer = std::mem::replace(&mut self.scope, scope);
        self.effect(effect, path);
        self.scope = outer;
    }

    pub(super) fn effect(&mut self, effect: &mut Effect, path: &str) {
        self.scope.effects += 1;
        if self.scope.effects > MAX_EFFECTS {
            return self.at_most("", path, self.scope.effects, MAX_EFFECTS);
        }
        if self.scope.is_in_a_rule && *effect == Effect::default() {
            self.fault(path, Phrase("effect-does-nothing"));
        }

        self.recipients(effect, path);
        self.amounts(effect, path);
        self.what_lasts(effect, path);
        self.entries_named(effect, path);
        self.nested_effects(effect, path);
        for module in self.game.modules() {
            let table = self.faults.note(path, (module.check_effect)(effect)).flatten();
            self.references.extend(table.map(|name| (path.to_owned(), &[EntryKind::Table][..], name)));
        }
    }

    /// A formula whose `@` values must all be known.
    fn amount_formula(&mut self, path: &str, field: &str, source: &str) {
        if source.is_empty() {
            return;
        }
        self.formula(path, field, source);

        let of_the_sheet = self.game.trait_keys(None).into_iter().chain(self.game.tracks.iter().map(|it| it.key.0));
        let known: Vec<&str> = of_the_sheet.chain(self.scope.values.iter().copied()).collect();
        let unknown = std::cell::RefCell::new(None);
        let is_unknown = |part: &Expr| match part {
            Expr::Value(name) if input::key(name.trim_end_matches(".max"), known.iter().copied()).is_none() => {
                unknown.replace(Some(name.to_string())).is_none()
            }
            _ => false,
        };
        // Outside rules a formula may name a field of knowledge, which only a sheet can know.
        if self.scope.is_in_a_rule && formula::parse(source).is_ok_and(|it| it.expr.any(&is_unknown)) {
            self.key(&at(path, field), &unknown.take().unwrap_or_default(), &known);
        }
    }

    fn formula_map(&mut self, path: &str, map: &mut BTreeMap<String, String>, known: &[&'static str]) {
        for (given, source) in std::mem::take(map) {
            self.amount_formula(path, &given, &source);
            if self.key(&at(path, &given), &given, known).is_some_and(|key| map.insert(key, source).is_some()) {
                self.fault(&at(path, &given), Phrase("given-twice"));
            }
        }
    }

    fn recipients(&mut self, effect: &mut Effect, path: &str) {
        self.faults.note(&at(path, "to"), input::known::<Recipient>(&at(path, "to"), effect.to));
        if effect.to() == Recipient::Other && !self.scope.has_other {
            self.fault(&at(path, "to"), Phrase("nobody-else-is-involved"));
        }
        self.tested_words(path, "only", &mut effect.only);
        self.tested_words(path, "except", &mut effect.except);

        effect.within = effect.within.trim().to_lowercase();
        let is_metres = effect.within.parse().is_ok_and(|metres| METRES.contains(&metres));
        let is_known =
            near::range_named(&effect.within).is_some() || (is_metres && self.game.effects.is_within.is_none());
        if !effect.within.is_empty() && (effect.to() != Recipient::Near || !is_known) {
            self.fault(&at(path, "within"), Phrase("within-is-a-distance"));
        }
    }

    fn amounts(&mut self, effect: &mut Effect, path: &str) {
        effect.hits.iter_mut().for_each(|hits| self.hits(hits, &at(path, "hits")));
        for (field, source) in [
            ("wounds", &effect.wounds),
            ("heals", &effect.heals),
            ("fatigue", &effect.fatigue),
            ("lastsSeconds", &effect.lasts_seconds),
            ("stress", &effect.stress_formula),
            ("boosts", &effect.boosts_formula),
        ] {
            self.amount_formula(path, field, source);
        }
        numbers!(self, path, effect, COUNT => boosts, trait_points);
        numbers!(self, path, effect, MODIFIER => stress, recovery_modifier);
        let tracks: Vec<_> = self.game.tracks.iter().map(|it| it.key.0).collect();
        self.formula_map(&at(path, "adjust"), &mut effect.adjust, &tracks);
        self.carried(path, &mut effect.is);

        if let Some(test) = effect.stress_test {
            numbers!(self, &at(path, "stressTest"), test, AMOUNT => passed, failed, stress);
            if test == StressTest::default() {
                self.fault(&at(path, "stressTest"), Phrase("effect-does-nothing"));
            }
        }
        let has_stress = !effect.stress_formula.is_empty() || (effect.stress != 0 && self.scope.is_in_a_rule);
        let given =
            [("stress", has_stress), ("stressTest", effect.stress_test.is_some()), ("attack", effect.attack.is_some())];
        self.require_use_for(path, &given);
    }

    pub(crate) fn hits(&mut self, hits: &mut Hits, path: &str) {
        let least = i32::from(hits.formula.is_empty());
        numbers!(self, path, hits, least..=*COUNT.end() => count);
        numbers!(self, path, hits, COUNT => wounds, piercing);
        self.amount_formula(path, "formula", &hits.formula);
        self.amount_formula(path, "wounds", &hits.wounds_formula);
        self.conditions(path, &mut hits.conditions);
        self.carried(path, &mut hits.is);
    }

    fn what_lasts(&mut self, effect: &mut Effect, path: &str) {
        self.conditions(path, &mut effect.conditions);
        effect
            .condition_formulas
            .iter()
            .for_each(|(key, source)| self.amount_formula(&at(path, "conditions"), key, source));
        self.condition_keys(&at(path, "conditions"), &mut effect.condition_formulas);
        self.formula_map(&at(path, "modifiers"), &mut effect.modifiers, &self.modifiable_keys());
        self.cures(path, &mut effect.cures);

        numbers!(self, path, effect, 0..=30_000 => recovery_seconds);
        let recoverable = self.game.condition_keys(|it| it.has_recovery_roll);
        if effect.recovery_seconds > 0 && effect.conditions.keys().any(|key| !recoverable.contains(&key.as_str())) {
            self.fault_with(&at(path, "recoverySeconds"), "recovery-ends-only", &[("keys", &recoverable.join(", "))]);
        }

        if let Some(span) = &effect.lasts {
            self.faults.note(&at(path, "lasts"), clock::seconds(span));
        }
        let has_time = effect.lasts.is_some() || !effect.lasts_seconds.is_empty();
        let has_conditions = !effect.conditions.is_empty() || !effect.condition_formulas.is_empty();
        if !effect.modifiers.is_empty() && !has_time && !self.scope.is_in_a_lasting_spell {
            self.fault(&at(path, "modifiers"), Phrase("modifiers-need-a-time"));
        }
        if has_time && self.scope.is_in_a_rule && !has_conditions && effect.modifiers.is_empty() {
            self.fault(&at(path, "lasts"), Phrase("nothing-lasts"));
        }
    }

    pub(super) fn cures(&mut self, path: &str, cures: &mut Vec<String>) {
        let path = &at(path, "cures");
        self.at_most("", path, cures.len(), MAX_CURES);
        let keys = cures
            .iter()
            .take(MAX_CURES)
            .filter_map(|given| self.condition_key(path, given, |it| it.key != DEAD && it.is_curable));
        *cures = keys.collect();
    }

    fn entries_named(&mut self, effect: &mut Effect, path: &str) {
        effect.quirk.iter_mut().for_each(|quirk| self.quirk(quirk, &at(path, "quirk")));
        if !effect.table.is_empty() {
            self.reference(path, "table", &mut effect.table, &[EntryKind::Table]);
        }
        if let Some(summon) = &mut effect.summon {
            self.reference(&at(path, "summon"), "foe", &mut summon.foe, &[EntryKind::Foe]);
            self.amount_formula(&at(path, "summon"), "count", &summon.count);
        }
        if let Some(gift) = &mut effect.give {
            self.reference(&at(path, "give"), "item", &mut gift.item, ITEMS);
            self.amount_formula(&at(path, "give"), "count", &gift.count);
        }
    }

    pub(super) fn reference(&mut self, path: &str, field: &str, name: &mut String, kinds: &'static [EntryKind]) {
        let path = at(path, field);
        if let Some(checked) = self.faults.note(&path, text::name(&path, name)) {
            self.references.push((path, kinds, checked.clone()));
            *name = checked;
        }
    }

    fn nested_effects(&mut self, effect: &mut Effect, path: &str) {
        if let Some(check) = &mut effect.check {
            let path = &at(path, "check");
            check.r#trait = self.key(&at(path, "trait"), &check.r#trait, &self.game.rolled_keys()).unwrap_or_default();
            numbers!(self, path, check, MODIFIER => difficulty);
            self.amount_formula(path, "needed", &check.needed);
            self.amount_formula(path, "difficulty", &check.difficulty_formula);
            if check.passed.is_none() && check.failed.is_none() {
                self.fault(path, Phrase("check-needs-an-outcome"));
            }
            for (field, outcome) in [("passed", &mut check.passed), ("failed", &mut check.failed)] {
                outcome.iter_mut().for_each(|it| self.effect_with(it, &at(path, field), &["successes"]));
            }
        }

        if let Some(attack) = &mut effect.attack {
            let path = &at(path, "attack");
            self.word(path, "name", &mut attack.name);
            numbers!(self, path, attack, COUNT => dice, wounds, piercing);
            self.carried(path, &mut attack.is);
            attack.effect.iter_mut().for_each(|it| self.effect_with(it, &at(path, "effect"), &["wounds", "successes"]));
            let is_only_a_name = **attack == EffectAttack { name: attack.name.clone(), ..EffectAttack::default() };
            if attack.dice == 0 && (attack.name.is_empty() || !is_only_a_name) {
                self.fault(path, Phrase("attack-needs-dice"));
            }
        }

        for (index, further) in effect.also.iter_mut().enumerate() {
            self.effect(further, &at(path, &format!("also[{index}]")));
        }
    }

    /// An effect whose formulas can use some more values.
    fn effect_with(&mut self, effect: &mut Effect, path: &str, values: &[&'static str]) {
        let count = self.scope.values.len();
        self.scope.values.extend(values);
        self.effect(effect, path);
        self.scope.values.truncate(count);
    }
}
