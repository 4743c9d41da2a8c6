//! What makes a condition, a specialty, an archetype, or a monster's own ways sound.

use dreadtable_proto::{text, v1::*};

use super::{Checker, Holder, at};
use crate::{
    base::{
        input::{self, MODIFIER},
        refusals::Phrase,
    },
    common::{
        clock,
        fight::MAX_TURNS,
        packs::{ITEMS, NO_TABLE},
    },
};

const MAX_CHOICES: usize = 20;

impl Checker<'_> {
    pub(super) fn foe_rules(&mut self, foe: &mut Foe, path: &str) {
        self.rules(path, &mut foe.rules, &mut foe.is, Holder::Character);
        numbers!(self, path, foe, 0..=MAX_TURNS => turns);
        for module in self.game.modules() {
            self.faults.note(path, (module.check_foe)(foe));
        }
        if !foe.attack_table.is_empty() {
            self.reference(path, "attackTable", &mut foe.attack_table, &[EntryKind::Table]);
        }
        if text::same_key(&foe.injury_table, NO_TABLE) {
            foe.injury_table = NO_TABLE.to_owned();
        } else if !foe.injury_table.is_empty() {
            self.reference(path, "injuryTable", &mut foe.injury_table, &[EntryKind::Table]);
        }
    }

    pub(crate) fn condition(&mut self, it: &mut ConditionEntry, path: &str) {
        let is_the_games = self.game.condition(&self.entry_id).is_some();
        if !is_the_games || !it.name.is_empty() {
            self.wording(path, &mut it.name, &mut it.text, "", &[]);
        }
        self.rules(path, &mut it.rules, &mut it.is, Holder::Condition { hidden: it.hidden });
        if let Some(span) = &it.lasts {
            self.faults.note(&at(path, "lasts"), clock::seconds(span));
        }
        if it.hidden && (it.helpless || it.injury.is_some() || is_the_games) {
            self.fault(&at(path, "hidden"), Phrase("cannot-be-hidden"));
        }
        if it.lasts.is_some()
            && (it.injury.is_some() || self.game.condition(&self.entry_id).is_some_and(|it| !it.is_affliction))
        {
            self.fault(&at(path, "lasts"), Phrase("ends-in-its-own-way"));
        }

        let Some(injury) = &it.injury else { return };
        let path = &at(path, "injury");
        numbers!(self, path, injury, MODIFIER => treatment);
        numbers!(self, path, injury, 0..=99 => virulence);
        if !injury.days.is_empty() {
            self.formula(path, "days", &injury.days);
        }
        if injury.days.contains('@') {
            self.fault(&at(path, "days"), Phrase("no-values-here"));
        }
        if let Some(span) = &injury.death_save {
            self.faults.note(&at(path, "deathSave"), clock::seconds(span));
        }
    }

    fn require_archetypes(&mut self, path: &str) {
        if self.game.specialties.is_empty() {
            self.fault(path, Phrase("not-in-this-game"));
        }
    }

    pub(crate) fn specialty(&mut self, it: &mut SpecialtyEntry, path: &str) {
        self.require_archetypes(path);
        self.wording(path, &mut it.name, &mut it.text, "", &[]);
        self.rules(path, &mut it.rules, &mut it.is, Holder::Character);
        if input::key(&self.entry_id, self.game.specialties.iter().copied()).is_some() {
            self.fault(&at(path, "name"), Phrase("game-has-that-specialty"));
        }
    }

    pub(crate) fn archetype(&mut self, it: &mut ArchetypeEntry, path: &str) {
        self.require_archetypes(path);
        self.wording(path, &mut it.name, &mut it.text, "", &[]);
        let attributes = self.game.trait_keys(Some(TraitKind::Attribute));
        it.key_attribute = self.key(&at(path, "keyAttribute"), &it.key_attribute, &attributes).unwrap_or_default();
        let skills = self.game.trait_keys(Some(TraitKind::Skill));
        it.key_skills =
            it.key_skills.iter().filter_map(|given| self.key(&at(path, "keySkills"), given, &skills)).collect();
        if it.key_skills.len() != 3 || it.specialties.is_empty() || it.gear.len() < 2 {
            self.fault(path, Phrase("archetype-needs-choices"));
        }

        let gear_entries = it.gear.iter().map(|row| row.entries.len()).max().unwrap_or(0).max(it.gear.len());
        for (field, count) in
            [("specialties", it.specialties.len()), ("gear", gear_entries), ("suggestions", it.suggestions.len())]
        {
            self.at_most(path, field, count, MAX_CHOICES);
        }
        for name in it.specialties.iter_mut().take(MAX_CHOICES) {
            match input::key(name, self.game.specialties.iter().copied()) {
                Some(key) => *name = key.to_owned(),
                None => self.reference(path, "specialties", name, &[EntryKind::Specialty]),
            }
        }
        for (index, row) in it.gear.iter_mut().enumerate().take(MAX_CHOICES) {
            row.entries.iter_mut().for_each(|name| self.reference(path, &format!("gear[{index}]"), name, ITEMS));
        }
        for suggested in it.suggestions.iter().flat_map(|it| [&it.agenda, &it.dark_secret, &it.weakness]).flatten() {
            self.faults.note(&at(path, "suggestions"), text::prose(&at(path, "suggestions"), suggested));
        }
    }

    pub(super) fn built_in(&mut self, row: &mut ResultRow, path: &str) {
        self.word(path, "key", &mut row.key);
        if row.built_in.is_empty() {
            return;
        }
        let tables = self.game.tables.iter().filter(|table| table.id == self.entry_id);
        let known: Vec<&'static str> = tables.flat_map(|table| &table.built_ins).map(String::as_str).collect();
        row.built_in = self.key(&at(path, "builtIn"), &row.built_in, &known).unwrap_or_default();
    }
}
