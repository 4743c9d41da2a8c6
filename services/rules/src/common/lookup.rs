//! Finding the characters that a command names.

use crate::common::prelude::*;
use crate::engine::parts::MAX_CHARACTERS;

/// Finds a character by id, name or VTT id. One that is hidden from the sender fails like one that never was.
pub(crate) fn find(ctx: &Context, name: &str) -> Result<Who> {
    let name = input::required("character", name)?;
    if let Some(who) = ctx.by_id(name)?.filter(|who| ctx.caller.knows(who)) {
        return Ok(who);
    }
    let known: Vec<Who> = ctx.all_characters()?.into_iter().filter(|who| ctx.caller.knows(who)).collect();
    let mut found: Vec<&Who> = known.iter().filter(|who| text::same_name(&who.name, name)).collect();
    let by_vtt_id = known.iter().filter(|who| who.vtt_id == name);
    if found.is_empty() {
        found.extend(by_vtt_id);
    } else if found.iter().all(|who| !who.owner.is_empty()) {
        // A player can choose a name before the GM gives out that VTT id, or while its bearer is hidden.
        found.extend(by_vtt_id.filter(|who| who.owner.is_empty()));
    }
    match found[..] {
        [who] => Ok(who.clone()),
        [] => {
            Err(refusal!(NotFound, "UNKNOWN_CHARACTER", name = name).suggest(name, known.iter().map(|who| &who.name)))
        }
        _ => refuse!(
            InvalidArgument,
            "AMBIGUOUS_CHARACTER",
            name = name,
            ids = found.iter().map(|who| who.id.as_str()).collect::<Vec<_>>().join(", ")
        ),
    }
}

/// Finds a character that the sender may act for.
pub(crate) fn find_own(ctx: &Context, name: &str) -> Result<Who> {
    let who = find(ctx, name)?;
    ctx.caller.require_control(&who)?;
    Ok(who)
}

/// Finds a character whose sheet the sender may see.
pub(crate) fn find_readable(ctx: &Context, name: &str) -> Result<Who> {
    let who = find(ctx, name)?;
    if ctx.caller.may_read(&who) { Ok(who) } else { ctx.caller.require_control(&who).map(|()| who) }
}

/// Finds the target of what a character does.
pub(crate) fn find_other(ctx: &Context, who: &Who, name: &str) -> Result<Who> {
    let other = find(ctx, input::required("target", name)?)?;
    if other.id == who.id {
        refuse!(InvalidArgument, "OWN_TARGET", name = who.name);
    }
    Ok(other)
}

/// Finds several characters, each of them once.
pub(crate) fn find_all(ctx: &Context, names: &[String]) -> Result<Vec<Who>> {
    input::at_most(Phrase("characters-in-a-command"), names.len(), MAX_CHARACTERS)?;
    let mut found: Vec<Who> = Vec::new();
    for name in names {
        let who = find(ctx, name)?;
        if found.iter().any(|other| other.id == who.id) {
            refuse!(InvalidArgument, "NAMED_TWICE.named-twice", name = who.name);
        }
        found.push(who);
    }
    Ok(found)
}

/// Those whom the GM names, or else those of the party who are present and awake.
pub(crate) fn witnesses(ctx: &Context, names: &[String]) -> Result<Vec<Who>> {
    witnesses_who(ctx, names, |_| Ok(true))
}

/// The same for a roll of Will. An NPC who has none must not keep the rest of the party from rolling.
pub(crate) fn witnesses_with_will(ctx: &Context, names: &[String]) -> Result<Vec<Who>> {
    witnesses_who(ctx, names, |who| Ok(!who.npc || ctx.part::<Nerve>(who)?.traits.is_some()))
}

fn witnesses_who(ctx: &Context, names: &[String], fit: impl Fn(&Who) -> Result<bool>) -> Result<Vec<Who>> {
    ctx.caller.require_gm()?;
    let found =
        named_or(ctx, names, |who| Ok(sides::is_with_party(who) && fit(who)? && !conditions::is_helpless(ctx, who)?))?;
    found.iter().try_for_each(|who| conditions::require_alive(ctx, who)).map(|()| found)
}

/// The characters named, or else those who are present and fit.
pub(crate) fn named_or(ctx: &Context, names: &[String], fits: impl Fn(&Who) -> Result<bool>) -> Result<Vec<Who>> {
    if !names.is_empty() {
        return find_all(ctx, names);
    }
    let mut found = Vec::new();
    for who in ctx.people()? {
        if !who.absent && ctx.caller.knows(&who) && fits(&who)? {
            found.push(who);
        }
    }
    if found.is_empty() {
        refuse!(FailedPrecondition, "NOBODY_THERE.nobody-who-present");
    }
    Ok(found)
}
