//! A ready-made evening for each game. It is played in through the same verbs that a GM would send.

use dreadtable_proto::{json, records::CHARACTER};
use serde_json::json;

use super::packs::{document::Document, translations};
use crate::common::prelude::*;
use crate::engine::{command, settings};

const STORY: &str = "story";
pub(crate) const BRIEFING: &str = "briefing";

/// A file's sections, with the family and the verb that each of their entries is sent to.
const SECTIONS: [(&str, &str, &str); 7] = [
    ("settings", "gm", "configure"),
    ("characters", "character", "create"),
    ("foes", "character", "add-foes"),
    ("wills", "horror", "set-will"),
    ("conditions", "combat", "set-condition"),
    ("maps", "combat", "set-map"),
    ("places", "combat", "place"),
];

/// The section that is played only if the GM asks to begin.
const FIRST_ACT: (&str, &str, &str) = ("acts", "gm", "next-act");

pub(crate) fn open(ctx: &mut Context, open: &OpenOneShot) -> Result<()> {
    if !ctx.records.ids(CHARACTER).is_empty() {
        refuse!(FailedPrecondition, "TABLE_IN_USE");
    }
    let source = ctx.game().one_shot;
    if source.is_empty() {
        return Err(ctx.game().lacks(Phrase("one-shot")));
    }

    let file = Document::parse(source).map(|document| document.root).unwrap_or_else(|faults| panic!("{faults:?}"));
    let file = translations::in_language(file, settings::language(&ctx.settings));
    let (story, briefing): (Story, Briefing) = (json::read(&file[STORY])?, json::read(&file[BRIEFING])?);
    ctx.tell(Report::public("story-opened").word("title", &story.title).fill("text", &story.text))?;
    ctx.records.put(STORY, story, Audience::everyone());
    ctx.records.put(BRIEFING, briefing, Audience::gm());

    for (section, family, verb) in SECTIONS.into_iter().chain(open.begin.then_some(FIRST_ACT)) {
        for data in file[section].as_array().into_iter().flatten() {
            command::run(ctx, &json::read::<Command>(&json!({ family: { verb: data } }))?)?;
        }
    }
    Ok(())
}
