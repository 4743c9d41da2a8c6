//! Saying and whispering.

use super::recipients::{self, Recipients};
use crate::common::prelude::*;

pub(super) fn say(ctx: &mut Context, say: &Say) -> Result<()> {
    let said = text::prose("text", input::required("text", &say.text)?)?;
    let (who, name) = speaker(ctx, say)?;

    let report = match listeners(ctx, say)? {
        Some(Recipients { audience, names }) => Report::only("whispered", who.as_ref(), audience).word("to", names),
        None => Report::only("said", who.as_ref(), Audience::everyone()),
    };
    ctx.outcome.cannot_be_undone = true;
    ctx.tell(report.word("speaker", name).word("text", said))
}

/// The character who speaks, if one does, and the name that the log gives.
fn speaker(ctx: &Context, say: &Say) -> Result<(Option<Who>, String)> {
    let has_name = !say.name.trim().is_empty();
    let has_character = !say.character.trim().is_empty();
    input::not_both(("character", has_character), ("name", has_name))?;
    if has_name {
        ctx.caller.require_gm_to("speak-under-a-name")?;
        return Ok((None, text::name("name", &say.name)?));
    }
    if !has_character {
        return Ok((None, ctx.caller.seat.name.clone()));
    }

    let who = lookup::find_own(ctx, &say.character)?;
    if who.hidden {
        refuse!(FailedPrecondition, "SPEAKER_HIDDEN", name = who.name);
    }
    let name = who.name.clone();
    Ok((Some(who), name))
}

/// `None` for everyone. With no `to`, a `visibility` that hides dice makes it a whisper to those who would see them.
fn listeners(ctx: &Context, say: &Say) -> Result<Option<Recipients>> {
    let veil = ctx.dice_viewers();
    let seat = &ctx.caller.seat;
    Ok(match (say.to.is_empty(), veil.drawn, veil.without_gm) {
        (false, ..) => Some(recipients::find(ctx, &say.to)?),
        (_, false, _) => None,
        (.., false) => {
            Some(Recipients { audience: Audience::gm_and(&seat.id), names: ctx.narrator().phrase("the-gm") })
        }
        (.., true) => {
            let audience = Audience { without_gm: true, ..Audience::gm_and(&seat.id) };
            Some(Recipients { audience, names: seat.name.clone() })
        }
    })
}
