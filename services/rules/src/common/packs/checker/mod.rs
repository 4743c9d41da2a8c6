//! What makes an item, a foe or a table sound. The same checks run on a pack's entries and on a command's.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use dreadtable_proto::{Result, json::Faults, text, v1::*};

use super::ITEMS;
use crate::{
    base::{
        input::{self, AMOUNT, MODIFIER},
        refusals::{self, Phrase, ToWords, Words},
    },
    dice::formula,
    engine::{context::Context, definitions::ConditionDef, game_fields, ruleset::Ruleset},
};

const COUNT: RangeInclusive<i32> = 0..=99;
const METRES: RangeInclusive<i32> = 0..=20_000;
const MAX_MODIFICATIONS: usize = 10;
const MAX_UNITS: usize = 30;
pub(super) const MAX_ROWS: usize = 200;
pub(super) const MAX_ROW_TEXT: usize = 1000;

pub(crate) struct Checker<'f> {
    pub game: &'static Ruleset,
    pub faults: &'f mut Faults,
    /// The entries that were named: where, of which kinds, and by what name.
    pub references: Vec<(String, &'static [EntryKind], String)>,
    /// The ids and names of the conditions that packs add.
    pub conditions: Vec<(String, String)>,
    /// The id of the pack's entry that is being checked.
    pub entry_id: String,
    /// The table's own conditions, for what a command brings.
    definitions: Option<super::Definitions>,
    scope: Scope,
    carried_tags: BTreeSet<String>,
    tested_tags: Vec<TestedTag>,
}

fn at(path: &str, field: &str) -> String {
    if path.is_empty() { field.to_owned() } else { format!("{path}.{field}") }
}

/// Checks the named number fields of a message against one range.
macro_rules! numbers {
    ($checker:ident, $path:expr, $message:expr, $range:expr => $($field:ident),*) => {
        $(for value in Option::<i32>::from($message.$field).into_iter() {
            let path = at($path, &heck::AsLowerCamelCase(stringify!($field)).to_string());
            $checker.faults.note(&path, input::within(&path, value, $range));
        })*
    };
}

// After the macro, which it uses.
mod effects;
mod entries;
mod lore;
mod rules;
mod story;
mod tags;

pub(super) use self::rules::MAX_RULES;
use self::{
    rules::{Holder, Scope},
    tags::TestedTag,
};

impl<'f> Checker<'f> {
    pub(crate) fn new(game: &'static Ruleset, faults: &'f mut Faults) -> Self {
        Self {
            game,
            faults,
            references: Vec::new(),
            conditions: Vec::new(),
            entry_id: String::new(),
            definitions: None,
            scope: Scope::default(),
            carried_tags: BTreeSet::new(),
            tested_tags: Vec::new(),
        }
    }

    /// One that knows the conditions of the table's packs.
    pub(super) fn at_table(ctx: &Context, faults: &'f mut Faults) -> Result<Self> {
        Ok(Self { definitions: Some(super::Definitions::of(ctx)?), ..Self::new(ctx.game(), faults) })
    }

    /// Checks one thing from a command, and returns it tidied.
    pub(crate) fn one<T>(
        ctx: &Context,
        mut thing: T,
        path: &str,
        check: impl FnOnce(&mut Checker, &mut T, &str),
    ) -> Result<T> {
        let references = Faults::first(|faults| -> Result<_> {
            let mut checker = Checker::at_table(ctx, faults)?;
            check(&mut checker, &mut thing, path);
            Ok(checker.references)
        })??;

        // What an effect names is looked up only when it fires, so it is looked up now as well.
        for (_, kinds, name) in
            references.iter().filter(|(path, ..)| !path.ends_with("entry") && !path.ends_with("requires"))
        {
            let found = super::require_entry(ctx, kinds, name);
            // That refusal would tell a player which foes and tables the packs have.
            if found.is_err() && *kinds != ITEMS {
                ctx.caller.require_gm_to("write-rules")?;
            }
            found?;
        }
        Ok(thing)
    }

    pub(crate) fn fault(&mut self, path: &str, cause: impl ToWords) {
        let field = if path.is_empty() { Phrase("the-pack").to_words() } else { Words::field(path) };
        self.faults.add(path, refusal!(InvalidArgument, "BAD_VALUE.field-cause", field = field, cause = cause));
    }

    /// For a cause that takes values.
    pub(crate) fn fault_with(&mut self, path: &str, phrase: &str, values: &[(&'static str, &dyn ToWords)]) {
        self.fault(path, refusals::phrase_with(phrase, values));
    }

    /// Notes a field of another game in the message at a path.
    pub(crate) fn own_fields(&mut self, path: &str, message: &impl prost::Name) {
        if let Some((rest, fault)) = game_fields::first_fault(self.game, message) {
            self.faults.add(&[path, &rest].concat(), fault);
        }
    }

    pub(crate) fn at_most(&mut self, path: &str, field: &str, count: usize, limit: usize) {
        self.faults.note(&at(path, field), input::at_most(at(path, field), count, limit));
    }

    /// What copies an entry may leave its name out.
    fn wording(&mut self, path: &str, name: &mut String, prose: &mut String, entry: &str, kinds: &'static [EntryKind]) {
        if !entry.is_empty() {
            self.references.push((at(path, "entry"), kinds, entry.to_owned()));
        }
        if entry.is_empty() || !name.is_empty() {
            *name = self.faults.note(&at(path, "name"), text::name(&at(path, "name"), name)).unwrap_or_default();
        }
        *prose = self.faults.note(&at(path, "text"), text::prose(&at(path, "text"), prose)).unwrap_or_default();
    }

    fn amount(&mut self, path: &str, field: &str, amount: f64) {
        self.faults.note(&at(path, field), input::money(&at(path, field), amount));
    }

    fn key(&mut self, path: &str, given: &str, known: &[&'static str]) -> Option<String> {
        let unknown =
            || refusal!(InvalidArgument, "BAD_VALUE.game-no", field = Words::field(path.to_owned()), name = given);
        let key = input::key(given, known.iter().copied()).ok_or_else(|| unknown().suggest(given, known));
        self.faults.note(path, key).map(str::to_owned)
    }

    /// Gives a map its keys as the game spells them.
    fn keyed(
        &mut self,
        path: &str,
        map: &mut BTreeMap<String, i32>,
        known: &[&'static str],
        range: RangeInclusive<i32>,
    ) {
        for (given, value) in std::mem::take(map) {
            let path = at(path, &given);
            self.faults.note(&path, input::within(&path, value, range.clone()));
            if self.key(&path, &given, known).is_some_and(|key| map.insert(key, value).is_some()) {
                self.fault(&path, Phrase("given-twice"));
            }
        }
    }

    /// The key of a condition that a pack adds, or of one of the game's own that passes a test.
    fn condition_key(&mut self, path: &str, given: &str, fits: fn(&ConditionDef) -> bool) -> Option<String> {
        self.added_condition(given).or_else(|| {
            let own = self.game.condition_keys(fits);
            let added = self.conditions.iter().map(|(key, _)| key.as_str());
            let unknown =
                || refusal!(InvalidArgument, "BAD_VALUE.game-no", field = Words::field(path.to_owned()), name = given);
            let key = input::key(given, own.iter().copied())
                .ok_or_else(|| unknown().suggest(given, own.iter().copied().chain(added)));
            self.faults.note(path, key).map(str::to_owned)
        })
    }

    fn added_condition(&self, given: &str) -> Option<String> {
        let is_meant = |(key, name): &&(String, String)| {
            text::same_key(key, given) || (!name.is_empty() && text::same_name(name, given))
        };
        let in_the_pack = self.conditions.iter().find(is_meant).map(|(key, _)| key.as_str());
        let key = in_the_pack.or_else(|| self.definitions.as_ref()?.key_of(given))?;
        self.game.condition(key).is_none().then(|| key.to_owned())
    }

    /// Gives the conditions in a map their proper keys.
    fn condition_keys<T>(&mut self, path: &str, map: &mut BTreeMap<String, T>) {
        for (given, value) in std::mem::take(map) {
            let path = at(path, &given);
            if self
                .condition_key(&path, &given, |it| it.is_affliction)
                .is_some_and(|key| map.insert(key, value).is_some())
            {
                self.fault(&path, Phrase("given-twice"));
            }
        }
    }

    fn conditions(&mut self, path: &str, conditions: &mut BTreeMap<String, i32>) {
        let path = &at(path, "conditions");
        for (given, level) in &*conditions {
            self.faults.note(&at(path, given), input::within(at(path, given), *level, 1..=*COUNT.end()));
        }
        self.condition_keys(path, conditions);
    }

    fn formula(&mut self, path: &str, field: &str, source: &str) {
        if let Err(cause) = formula::parse(source) {
            self.fault(&at(path, field), Words::Clause(cause.words().into()));
        }
    }

    pub(crate) fn header(&mut self, pack: &mut Pack) {
        self.wording("", &mut pack.name, &mut pack.text, "", &[]);
        for (field, prose) in [("credit", &pack.credit), ("licence", &pack.licence)] {
            self.faults.note(field, text::prose(field, prose));
        }
        self.rules("", &mut pack.rules, &mut Vec::new(), Holder::Character);
        let skills = self.game.knowledge_skills();
        let attributes = self.game.trait_keys(Some(TraitKind::Attribute));
        for (index, pair) in pack.pairs.iter_mut().enumerate() {
            let skill = input::key(&pair.skill, skills.iter().copied()).filter(|_| index < skills.len());
            let own: Vec<_> = pair.attributes.iter().map(|it| input::key(it, attributes.iter().copied())).collect();
            match (skill, &own[..]) {
                (Some(skill), [Some(first), Some(second)]) if first != second => {
                    (pair.skill, pair.attributes) = (skill.to_owned(), vec![first.to_string(), second.to_string()]);
                }
                _ => self.fault(&format!("pairs[{index}]"), Phrase("pair-needs-skill-and-attributes")),
            }
        }
    }

    pub(crate) fn item(&mut self, item: &mut Item, path: &str) {
        self.wording(path, &mut item.name, &mut item.text, &item.entry, ITEMS);
        self.amount(path, "price", item.price);
        self.amount(path, "weight", item.weight);
        numbers!(self, path, item, MODIFIER => concealment, encumbrance);
        numbers!(self, path, item, AMOUNT => charges);
        numbers!(self, path, item, COUNT => bonus, wear, supply);
        if let Some(kit) = item.first_aid {
            numbers!(self, &at(path, "firstAid"), kit, MODIFIER => dice);
            numbers!(self, &at(path, "firstAid"), kit, COUNT => boosts);
        }
        item.weapon.iter_mut().for_each(|weapon| self.weapon(weapon, &at(path, "weapon")));
        let values: &[&str] = if item.weapon.is_some() { &["wounds", "successes"] } else { &[] };
        item.effect.iter_mut().for_each(|effect| self.whole_effect(effect, &at(path, "effect"), values));
        self.rules(path, &mut item.rules, &mut item.is, Holder::Item);
        self.enchantments(item, path);
        if let Some(armour) = &item.armour {
            let path = &at(path, "armour");
            numbers!(self, path, armour, COUNT => classic_protection, rating);
            self.at_most(path, "protection", armour.protection.len(), MAX_UNITS);
            if armour.protection().filter(|unit| *unit != Protection::Unspecified).count() != armour.protection.len() {
                self.fault(&at(path, "protection"), Phrase("unit-needs-type"));
            }
            self.faults.note(&at(path, "cover"), input::cover(&at(path, "cover"), armour.cover));
        }
    }

    fn weapon(&mut self, weapon: &mut Weapon, path: &str) {
        numbers!(self, path, weapon, MODIFIER => damage_potential, accuracy);
        numbers!(self, path, weapon, COUNT => piercing, wounds, bonus_wounds, rounds, dice, recoil_compensation);
        numbers!(self, path, weapon, COUNT => reload_actions, ready_actions, damage, rate_of_fire);
        numbers!(self, path, weapon, METRES => range, capacity, loaded);
        self.at_most(path, "modes", weapon.modes.len(), 6);
        if weapon.modes().filter(|mode| *mode != AttackMode::Unspecified).count() != weapon.modes.len() {
            self.fault(&at(path, "modes"), Phrase("mode-needs-name"));
        }
        self.faults.note(&at(path, "type"), text::line(&at(path, "type"), &weapon.r#type, 100));
        if weapon.capacity > 0 && weapon.modes().all(|mode| matches!(mode, AttackMode::Melee | AttackMode::Throw)) {
            self.fault(&at(path, "capacity"), Phrase("rounds-need-a-shooting-mode"));
        }
        self.conditions(path, &mut weapon.conditions);
        self.at_most(path, "modifications", weapon.modifications.len(), MAX_MODIFICATIONS);
        for (index, modification) in weapon.modifications.iter_mut().enumerate() {
            self.modification(modification, &at(path, &format!("modifications[{index}]")));
        }
    }

    pub(crate) fn modification(&mut self, it: &mut Modification, path: &str) {
        self.wording(path, &mut it.name, &mut it.text, &it.entry, &[EntryKind::Modification]);
        self.amount(path, "price", it.price);
        numbers!(self, path, it, MODIFIER => damage_potential, piercing, wounds, bonus_wounds, accuracy, concealment);
        numbers!(self, path, it, MODIFIER => reload_actions, ready_actions, recoil_compensation, critical);
        numbers!(self, path, it, -999..=999 => range, capacity);
        self.conditions(path, &mut it.conditions);
        self.rules(path, &mut it.rules, &mut it.is, Holder::Item);
    }

    pub(crate) fn quirk(&mut self, quirk: &mut Quirk, path: &str) {
        self.wording(path, &mut quirk.name, &mut quirk.text, &quirk.entry, &[EntryKind::Quirk]);
        self.keyed(&at(path, "modifiers"), &mut quirk.modifiers, &self.game.trait_keys(None), MODIFIER);
        self.all_knowledge(path, &mut quirk.knowledge);
        self.rules(path, &mut quirk.rules, &mut quirk.is, Holder::Character);
    }

    pub(crate) fn foe(&mut self, foe: &mut Foe, path: &str) {
        self.wording(path, &mut foe.name, &mut foe.text, "", &[]);
        numbers!(self, path, foe, AMOUNT => health, passed, failed, stress);
        numbers!(self, path, foe, COUNT => movement, strength, dexterity, mind, protection);
        self.foe_rules(foe, path);
        self.keyed(&at(path, "values"), &mut foe.values, &self.game.trait_keys(None), MODIFIER);
        for (field, items) in [("attacks", &mut foe.attacks), ("items", &mut foe.items)] {
            self.at_most(path, field, items.len(), 20);
            items
                .iter_mut()
                .enumerate()
                .for_each(|(index, item)| self.item(item, &at(path, &format!("{field}[{index}]"))));
        }
        for (index, attack) in foe.attacks.iter().enumerate() {
            if attack.weapon.as_ref().is_none_or(|weapon| weapon.dice == 0) {
                self.fault(&at(path, &format!("attacks[{index}]")), Phrase("attack-needs-dice"));
            }
        }
    }

    pub(crate) fn vehicle(&mut self, it: &mut Vehicle, path: &str) {
        self.wording(path, &mut it.name, &mut it.text, "", &[]);
        numbers!(self, path, it, COUNT => passengers, armour, road_speed, off_road_speed, fuel_consumption);
        numbers!(self, path, it, MODIFIER => maneuverability);
        numbers!(self, path, it, AMOUNT => fuel_capacity);
        self.faults.note(&at(path, "way"), input::known::<Way>(&at(path, "way"), it.way));
        let as_animal =
            Vehicle { hull: 0, armour: 0, road_speed: 0, off_road_speed: 0, fuel_capacity: 0, ..it.clone() };
        match it.animal {
            _ if !self.game.has_vehicles => self.fault(path, Phrase("no-vehicles")),
            Some(_) if *it != as_animal || !it.weapons.is_empty() => {
                self.fault(&at(path, "animal"), Phrase("mount-is-no-vehicle"));
            }
            Some(animal) => {
                numbers!(self, &at(path, "animal"), animal, 1..=*COUNT.end() => strength, agility);
            }
            None => {
                numbers!(self, path, it, 1..=*AMOUNT.end() => hull);
            }
        }
        self.at_most(path, "weapons", it.weapons.len(), 20);
        for (index, item) in it.weapons.iter_mut().enumerate() {
            self.item(item, &at(path, &format!("weapons[{index}]")));
        }
    }

    pub(crate) fn table(&mut self, table: &mut ResultTable, path: &str) {
        self.wording(path, &mut table.name, &mut table.text, "", &[]);
        self.formula(path, "formula", &table.formula);
        if table.formula.contains('@') && self.game.tables.iter().any(|it| it.id == self.entry_id && !it.has_roller) {
            self.fault(&at(path, "formula"), Phrase("no-values-here"));
        }
        self.at_most(path, "rows", table.rows.len(), MAX_ROWS);
        if table.rows.is_empty() {
            self.fault(path, Phrase("table-needs-rows"));
        }
        let mut last = None;
        for (index, row) in table.rows.iter_mut().enumerate() {
            let path = &at(path, &format!("rows[{index}]"));
            numbers!(self, path, row, -9999..=9999 => from);
            if last.replace(row.from) >= Some(row.from) {
                self.fault(&at(path, "from"), Phrase("rows-must-rise"));
            }
            let text = input::required(at(path, "text"), &row.text)
                .and_then(|row| text::line(&at(path, "text"), row, MAX_ROW_TEXT));
            row.text = self.faults.note(&at(path, "text"), text).unwrap_or_default();
            row.effect.iter_mut().for_each(|effect| self.whole_effect(effect, &at(path, "effect"), &[]));
            self.built_in(row, path);
        }
    }
}
