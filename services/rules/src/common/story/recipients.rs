//! Whom a whisper or a note is for.

use dreadtable_proto::records::SEAT;

use crate::common::prelude::*;

const GM: &str = "gm";
const MAX_NAMES: usize = 100;

pub(super) struct Recipients {
    /// They and the sender.
    pub audience: Audience,
    /// Their names as one text.
    pub names: String,
}

/// The sender alone. All GMs share what one of them does.
pub(super) fn sender(ctx: &Context) -> Audience {
    match ctx.caller.is_gm() {
        true => Audience::gm(),
        false => Audience { without_gm: true, ..Audience::gm_and(&ctx.caller.seat.id) },
    }
}

pub(super) fn find(ctx: &Context, given: &[String]) -> Result<Recipients> {
    input::at_most(Phrase("recipients"), given.len(), MAX_NAMES)?;
    let mut audience = sender(ctx);
    let mut names: Vec<String> = Vec::new();
    for name in given {
        let (seats, name) = find_one(ctx, input::required("to", name)?)?;
        audience.widen(&seats);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(Recipients { audience, names: names.join(", ") })
}

/// A seat goes before a character, since a player can give their character any name.
fn find_one(ctx: &Context, name: &str) -> Result<(Audience, String)> {
    let only = |seat: &str| Audience { without_gm: true, ..Audience::gm_and(seat) };
    let seats = ctx.records.all::<Seat>(SEAT)?;
    let by_id = seats.iter().find(|seat| seat.id == name);
    match by_id.or_else(|| seats.iter().find(|seat| text::same_name(&seat.name, name))) {
        Some(seat) if seat.role() == Role::Gm => return Ok((Audience::gm(), seat.name.clone())),
        Some(seat) => return Ok((only(&seat.id), seat.name.clone())),
        None if text::same_key(name, GM) => return Ok((Audience::gm(), ctx.narrator().phrase("the-gm"))),
        None => {}
    }

    let who = lookup::find(ctx, name).map_err(|refusal| match refusal.reason.as_str() {
        "UNKNOWN_CHARACTER" => {
            refusal!(NotFound, "UNKNOWN_RECIPIENT", name = name).suggest(name, seats.iter().map(|seat| &seat.name))
        }
        _ => refusal,
    })?;
    // A caller that keeps its own records has no seats among them.
    let is_played = !who.owner.is_empty() && (seats.is_empty() || seats.iter().any(|seat| seat.id == who.owner));
    match (is_played, ctx.caller.is_gm()) {
        (true, _) => Ok((only(&who.owner), who.name.clone())),
        (false, false) => Ok((Audience::gm(), who.name.clone())),
        (false, true) => refuse!(FailedPrecondition, "NOT_PLAYED", name = who.name),
    }
}
