//! A ready-made evening for each game. It is played in through the same verbs that a GM would send.

use dreadtable_proto::{
    Result, json,
    records::CHARACTER,
    refuse,
    v1::{Audience, Briefing, Command, Story},
};
use serde_json::json;

use super::packs::{document::Document, translations};
use crate::engine::{command, context::Table, events::News, settings};

const STORY: &str = "story";
pub(crate) const BRIEFING: &str = "briefing";

/// A file's sections, with the family and the verb that each of their entries is sent to.
const SECTIONS: [(&str, &str, &str); 5] = [
    ("settings", "gm", "configure"),
    ("characters", "character", "create"),
    ("foes", "character", "add-foes"),
    ("maps", "combat", "set-map"),
    ("places", "combat", "place"),
];

pub(crate) fn open(table: &mut Table) -> Result<()> {
    if !table.records.ids(CHARACTER).is_empty() {
        refuse!(FailedPrecondition, "TABLE_IN_USE", "A one-shot needs a table with no characters. Make a new one.");
    }
    let source = table.game().one_shot;
    if source.is_empty() {
        return Err(table.game().lacks("one-shot"));
    }

    let file = Document::parse(source).map(|document| document.root).unwrap_or_else(|faults| panic!("{faults:?}"));
    let file = translations::in_language(file, settings::language(&table.settings));
    let (story, briefing): (Story, Briefing) = (json::read(&file[STORY])?, json::read(&file[BRIEFING])?);
    table.tell(News::public("story-opened").word("title", &story.title).fill("text", &story.text))?;
    table.records.put(STORY, story, Audience::everyone());
    table.records.put(BRIEFING, briefing, Audience::gm());
    for (section, family, verb) in SECTIONS {
        for data in file[section].as_array().into_iter().flatten() {
            command::run(table, &json::read::<Command>(&json!({ family: { verb: data } }))?)?;
        }
    }
    Ok(())
}
