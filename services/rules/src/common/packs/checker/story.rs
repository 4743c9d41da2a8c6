//! What makes a scene, a handout or a clock sound.

use dreadtable_proto::{text, v1::*};

use super::{Checker, at};
use crate::{
    base::{
        input::{self, AMOUNT, MODIFIER},
        refusals::Phrase,
    },
    common::{
        characters::MAX_FOES,
        clock,
        story::{clocks::MAX_STEPS, markdown},
    },
};

/// Of each kind in one scene.
const MAX_BUTTONS: usize = 20;

impl Checker<'_> {
    fn markdown(&mut self, path: &str, field: &str, source: &mut String) -> Vec<TextNode> {
        let path = &at(path, field);
        let checked = text::prose_up_to(path, source, markdown::MAX_CHARACTERS);
        *source = self.faults.note(path, checked).unwrap_or_default();
        markdown::parse(source)
    }

    pub(crate) fn note(&mut self, note: &mut Note, path: &str) {
        self.wording(path, &mut note.name, &mut String::new(), "", &[]);
        note.formatted = self.markdown(path, "text", &mut note.text);
    }

    pub(crate) fn countdown(&mut self, it: &mut Countdown, path: &str) {
        self.wording(path, &mut it.name, &mut it.text, "", &[]);
        numbers!(self, path, it, 1..=MAX_STEPS => steps);
        if let Some(span) = &it.every {
            self.faults.note(&at(path, "every"), clock::seconds(span));
        }
        it.effect.iter_mut().for_each(|effect| self.whole_effect(effect, &at(path, "effect"), &[]));
    }

    pub(crate) fn scene(&mut self, scene: &mut AdventureScene, path: &str) {
        self.wording(path, &mut scene.name, &mut String::new(), "", &[]);
        scene.formatted = self.markdown(path, "text", &mut scene.text);
        scene.formatted_notes = self.markdown(path, "notes", &mut scene.notes);
        self.tags(path, "sceneTags", &mut scene.scene_tags);
        if let Some(map) = &mut scene.map {
            // It may be laid out in place of any other map, so it renames none of that one's zones.
            map.zones.iter_mut().for_each(|zone| zone.formerly.clear());
            self.faults.note(&at(path, "map"), (self.game.packs.check_map)(map));
        }

        for (field, count) in
            [("foes", scene.foes.len()), ("horrors", scene.horrors.len()), ("rolls", scene.rolls.len())]
        {
            self.at_most(path, field, count, MAX_BUTTONS);
        }
        for (index, it) in scene.foes.iter_mut().enumerate().take(MAX_BUTTONS) {
            let path = &at(path, &format!("foes[{index}]"));
            self.reference(path, "entry", &mut it.entry, &[EntryKind::Foe]);
            numbers!(self, path, it, 0..=MAX_FOES => count);
            self.word(path, "zone", &mut it.zone);
        }
        for (index, it) in scene.horrors.iter_mut().enumerate().take(MAX_BUTTONS) {
            self.scene_horror(it, &at(path, &format!("horrors[{index}]")));
        }
        for (index, it) in scene.rolls.iter_mut().enumerate().take(MAX_BUTTONS) {
            self.call(it, &at(path, &format!("rolls[{index}]")));
        }
    }

    fn scene_horror(&mut self, it: &mut SceneHorror, path: &str) {
        let label = &at(path, "label");
        it.label = self.faults.note(label, text::name(label, &it.label)).unwrap_or_default();
        let path = &at(path, "confront");
        let confront = it.confront.get_or_insert_default();
        let mut is_given = !confront.horrors.is_empty();
        for module in self.game.modules() {
            let Some(table) = (module.table_of_encounter)(confront) else { continue };
            is_given = true;
            if !table.is_empty() {
                self.reference(path, "table", table, &[EntryKind::Table]);
            }
        }
        if !is_given {
            return self.fault(path, Phrase("horror-needs-values"));
        }

        numbers!(self, path, confront, MODIFIER => difficulty);
        for (index, horror) in confront.horrors.iter_mut().enumerate().take(MAX_BUTTONS) {
            let path = &at(path, &format!("horrors[{index}]"));
            numbers!(self, path, horror, AMOUNT => passed, failed, stress);
            self.word(path, "name", &mut horror.name);
            if !horror.entry.is_empty() {
                self.reference(path, "entry", &mut horror.entry, &[EntryKind::Foe]);
            }
        }
    }

    /// A trait may be a field of knowledge, which only a sheet can know, so a game that has those takes any name.
    fn call(&mut self, it: &mut CallForRoll, path: &str) {
        let path = &at(path, "check");
        let check = it.check.get_or_insert_default();
        numbers!(self, path, check, MODIFIER => dice, difficulty);
        numbers!(self, path, check, AMOUNT => needed);
        self.faults.note(&at(path, "remark"), text::line(&at(path, "remark"), &check.remark, 200));

        let known = self.game.rolled_keys();
        let given = &check.r#trait;
        let may_be_knowledge = !self.game.knowledge_skills().is_empty() && !given.trim().is_empty();
        let names_a_trait = !self.game.modules().iter().any(|module| (module.owns_check)(check));
        if names_a_trait && (!may_be_knowledge || input::key(given, known.iter().copied()).is_some()) {
            check.r#trait = self.key(&at(path, "trait"), given, &known).unwrap_or_default();
        }
    }

    /// Gives a scene the ids of the handouts and clocks that it names.
    pub(crate) fn scene_links(&mut self, scene: &mut AdventureScene, path: &str, known: &Adventure) {
        let handouts: Vec<_> = known.handouts.iter().map(|it| (&it.id, &it.name)).collect();
        let clocks: Vec<_> = known.clocks.iter().map(|it| (&it.id, &it.name)).collect();

        for (field, names, known) in
            [("handouts", &mut scene.handouts, handouts), ("clocks", &mut scene.clocks, clocks)]
        {
            self.at_most(path, field, names.len(), MAX_BUTTONS);
            for name in names.iter_mut().take(MAX_BUTTONS) {
                let by_id = known.iter().find(|(id, _)| text::same_key(id, name));
                match by_id.or_else(|| known.iter().find(|(_, title)| text::same_name(title, name))) {
                    Some((id, _)) => name.clone_from(id),
                    None => self.fault_with(&at(path, field), "nothing-of-that-name", &[("name", &*name)]),
                }
            }
        }
    }
}
