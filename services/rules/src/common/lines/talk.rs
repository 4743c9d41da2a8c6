//! `say` and `whisper`. All that follows is talk, but for the listeners at its start and the speaker at its end.

use dreadtable_proto::v1::command::Family;

use super::{
    choices,
    grammar::{self, Clause, Keyword},
    names,
};
use crate::common::prelude::*;
use crate::engine::verbs::{InFamily, Story};

pub(super) fn command(ctx: &Context, keyword: Keyword, rest: &str, given: &[String]) -> Result<Family> {
    let (rest, speaker) = choices::without_actor(ctx, rest)?;
    let character = speaker.map(|who| who.id.clone()).unwrap_or_default();

    let to_words = grammar::in_any_language(ctx, Clause::To);
    let after_to = rest.split_once(' ').filter(|(first, _)| to_words.iter().any(|it| text::same_name(it, first)));
    let addressed = after_to.map_or(rest, |(_, addressed)| addressed);
    let (listeners, text) = match (keyword, addressed.split_once(':')) {
        (Keyword::Whisper, split) => split.or(addressed.split_once(' ')).unwrap_or((addressed, "")),
        // `say to Bo: …` must never reach everyone, even if the name is wrong.
        (_, Some(split)) if after_to.is_some() => split,
        _ => {
            return Ok(
                Story::Say(Say { text: rest.to_owned(), to: given.to_vec(), character, ..Say::default() }).wrap()
            );
        }
    };

    let all = choices::listeners(ctx)?;
    let to =
        listeners.split(',').map(|name| names::pick(name, &all, Phrase("line-listener"))).collect::<Result<_>>()?;
    Ok(Story::Say(Say { text: text.to_owned(), to, character, ..Say::default() }).wrap())
}
