//! What a pack holds beside its entries: handouts, clocks, pictures, and all else that makes it an adventure.

use std::collections::BTreeMap;

use dreadtable_proto::{
    json::{self, Faults},
    v1::pack_entry::Body,
    verbs,
};
use serde_json::{Map, Value};

use super::{
    Checker,
    read::{identify, take},
    translations::in_language,
};
use crate::common::{
    prelude::*,
    story::{clocks, notes, pictures},
};

const MAX_CHARACTERS: usize = 100;

#[derive(Default)]
pub(crate) struct Preparation {
    /// Without its `pictures`. Whatever named one has its id.
    pub adventure: Adventure,
    /// By id.
    files: BTreeMap<String, PictureFile>,
}

/// Takes the fields of an `Adventure` out of the top of a pack file.
pub(super) fn read(header: &mut Map<String, Value>, language: &str, faults: &mut Faults) -> Adventure {
    let mut fields = Map::new();
    for field in verbs::descriptor::<Adventure>().fields() {
        let mut value = take(header, field.name(), field.name(), faults);
        if let ("handouts" | "clocks", Value::Array(items)) = (field.name(), &mut value) {
            for (index, item) in items.iter_mut().filter_map(Value::as_object_mut).enumerate() {
                let id = identify(item, &format!("{}[{index}]", field.name()), faults);
                item.insert("id".to_owned(), id.into());
            }
        }
        fields.insert(field.name().to_owned(), value);
    }
    json::read_all(&in_language(fields.into(), language), "", faults)
}

impl Preparation {
    /// Checks an adventure, and what the pack's entries name of it. `paths` are those of the entries.
    pub(super) fn check(
        mut adventure: Adventure,
        entries: &mut [PackEntry],
        paths: &[String],
        checker: &mut Checker,
    ) -> Self {
        let named_files = std::mem::take(&mut adventure.pictures);
        checker.own_fields("", &adventure);
        check_start(&mut adventure, checker);
        check_handouts_and_clocks(&mut adventure, checker);

        let mut files = BTreeMap::new();
        let mut ids = BTreeMap::new();
        for (name, data) in named_files {
            let file = checker.faults.note(&format!("pictures.{name}"), pictures::checked(&data)).unwrap_or_default();
            let id = pictures::id_in_a_pack(&file);
            files.insert(id.clone(), file);
            ids.insert(name, id);
        }

        let mut used = BTreeMap::new();
        let mut name_by_id = |checker: &mut Checker, path: String, name: &mut String| match ids.get(name) {
            Some(id) => {
                used.extend(files.remove_entry(id));
                name.clone_from(id);
            }
            None if name.is_empty() => {}
            None => checker.fault_with(&path, "no-such-picture", &[("name", &*name)]),
        };
        for (index, handout) in adventure.handouts.iter_mut().enumerate() {
            name_by_id(checker, format!("handouts[{index}].picture"), &mut handout.picture);
        }
        for (character, name) in &mut adventure.portraits {
            name_by_id(checker, format!("portraits.{character}"), name);
        }
        for (entry, path) in entries.iter_mut().zip(paths) {
            if let Some(Body::Scene(scene)) = &mut entry.body {
                checker.scene_links(scene, path, &adventure);
            }
            super::picture_of(entry).into_iter().for_each(|name| name_by_id(checker, path.clone(), name));
        }
        Self { adventure, files: used }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.adventure == Adventure::default()
    }

    /// Whether it has parts that come to a table only when that is begun from it.
    pub(crate) fn has_a_start(&self) -> bool {
        Adventure { handouts: Vec::new(), clocks: Vec::new(), ..self.adventure.clone() } != Adventure::default()
    }

    /// Puts the pictures, the handouts and the clocks on the table. `load` is to load the pack, whose entries the clocks may
    /// name, and is given the rest of the adventure. It returns the pictures of the pack that it replaces.
    pub(crate) fn bring(
        self,
        ctx: &mut Context,
        load: impl FnOnce(&mut Context, Adventure) -> Result<Vec<String>>,
    ) -> Result<()> {
        let Self { mut adventure, files } = self;
        let handouts = std::mem::take(&mut adventure.handouts);
        let clocks = std::mem::take(&mut adventure.clocks);
        let brought: Vec<String> = files.keys().cloned().collect();
        files.into_iter().for_each(|(id, file)| pictures::store(ctx, &id, file));

        let replaced = notes::add_from_pack(ctx, &handouts)?;
        let unloaded = load(ctx, adventure)?;
        clocks::add_from_pack(ctx, &clocks)?;
        pictures::follow(ctx, [brought, replaced, unloaded].concat())
    }
}

/// The rest is checked as the adventure is begun, by the verbs that it is played in through.
fn check_start(adventure: &mut Adventure, checker: &mut Checker) {
    adventure.opening = checker.faults.note("opening", text::prose("opening", &adventure.opening)).unwrap_or_default();
    checker.at_most("", "characters", adventure.characters.len() + adventure.exported.len(), MAX_CHARACTERS);
    checker.at_most("", "waiting", adventure.waiting.len(), MAX_CHARACTERS);
    checker.at_most("", "afflictions", adventure.afflictions.len(), MAX_CHARACTERS);

    let is_the_groups = |it: &Settings| it.language != 0 || !it.language_tag.is_empty() || it.physical_dice.is_some();
    if adventure.settings.as_ref().is_some_and(is_the_groups) {
        checker.fault("settings", Phrase("the-group-chooses-that"));
    }
}

fn check_handouts_and_clocks(adventure: &mut Adventure, checker: &mut Checker) {
    checker.at_most("", "handouts", adventure.handouts.len(), notes::MAX_OF_THE_GM);
    checker.at_most("", "clocks", adventure.clocks.len(), clocks::MAX_CLOCKS);
    adventure.handouts.truncate(notes::MAX_OF_THE_GM);
    adventure.clocks.truncate(clocks::MAX_CLOCKS);

    let mut ids = Vec::new();
    for (index, it) in adventure.handouts.iter_mut().enumerate() {
        checker.note(it, &format!("handouts[{index}]"));
        ids.push(("handouts", index, &it.id));
    }
    for (index, it) in adventure.clocks.iter_mut().enumerate() {
        checker.countdown(it, &format!("clocks[{index}]"));
        ids.push(("clocks", index, &it.id));
    }
    for (place, (section, index, id)) in ids.iter().enumerate() {
        if ids[..place].iter().any(|earlier| (earlier.0, earlier.2) == (*section, *id)) {
            checker.fault(&format!("{section}[{index}]"), Phrase("given-twice"));
        }
    }
}
