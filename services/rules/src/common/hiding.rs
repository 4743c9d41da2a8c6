//! Keeping hidden characters and secret actions out of what other seats are sent.

use crate::common::prelude::*;
use crate::engine::{parts::sheet_readers, visibility::narrow_to_viewers};

/// Whether a seat of the audience does not know of the character.
pub(crate) fn is_hidden_from(audience: &Audience, who: &Who) -> bool {
    who.hidden && (audience.everyone || audience.seats.iter().any(|seat| *seat != who.owner))
}

/// Whether some who read the character's sheet, or will once they are revealed, may not see the action's dice.
pub(crate) fn are_dice_hidden_from_readers(ctx: &Context, who: &Who) -> bool {
    let veil = ctx.dice_viewers();
    let readers = sheet_readers(who);
    veil.drawn && (!who.npc || narrow_to_viewers(&veil, readers.clone()) != readers)
}

/// An attack that someone is asked to defend against.
pub(crate) struct Threat<'a> {
    pub attacker: &'a str,
    pub target: &'a str,
    /// The name of the weapon. Without one, the attack is a secret.
    pub means: &'a str,
}

impl Threat<'_> {
    /// The values for a question to `asked`. `$attack` is the game's sentence `attacked`, whose own values are in
    /// `manner`, or "none" if that would give away a secret.
    pub(crate) fn args(&self, ctx: &Context, asked: &Who, manner: Args) -> Result<Args> {
        let unknown = Args::default().text("attack", "none");
        if self.means.is_empty() || ctx.narrator().is_mute() {
            return Ok(unknown);
        }
        let known = |id| Ok::<_, Refusal>(ctx.by_id(id)?.filter(|it| !it.hidden || it.id == asked.id));
        let Some((attacker, target)) = known(self.attacker)?.zip(known(self.target)?) else { return Ok(unknown) };

        let args = manner.text("who", &attacker.name).text("other", &target.name).text("item", self.means);
        Ok(Args::default().text("attack", ctx.narrator().say("attacked", &args)))
    }
}

/// Lists the names of an encounter's horrors. One that the GM did not type must not give a hidden foe away.
pub(crate) fn list_horrors(ctx: &Context, given: &[Horror], names: Vec<String>) -> Result<String> {
    let mut told = Vec::new();
    let mut is_any_unseen = false;
    for (horror, name) in given.iter().zip(names) {
        let is_from_pack = horror.name.is_empty() && !horror.entry.trim().is_empty();
        if is_from_pack && is_only_in_hiding(ctx, &name)? {
            is_any_unseen = true;
        } else {
            told.push(name);
        }
    }
    told.extend(is_any_unseen.then(|| ctx.narrator().phrase("something-unseen")));
    Ok(ctx.narrator().list(&told))
}

/// Whether a foe of this kind is hidden at the table, and none goes by the kind's name in plain sight.
fn is_only_in_hiding(ctx: &Context, kind: &str) -> Result<bool> {
    let cast = ctx.people()?;
    let is_named = |who: &Who| characters::number_of(who, kind).is_some();
    if cast.iter().any(|who| !who.hidden && is_named(who)) {
        return Ok(false);
    }

    let mut entries = Vec::new();
    for who in cast.iter().filter(|who| who.hidden) {
        if is_named(who) {
            return Ok(true);
        }
        entries.push(ctx.part::<Sheet>(who)?.entry.clone());
    }
    entries.retain(|entry| !entry.is_empty());
    entries.sort();
    entries.dedup();

    // All are looked up, so that one round fetches them.
    let kinds: Vec<_> = entries.iter().filter_map(|entry| packs::foe(ctx, entry).ok()).collect();
    Ok(kinds.iter().any(|foe| foe.name == kind))
}
