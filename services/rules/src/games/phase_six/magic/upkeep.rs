//! Where the spells that a character keeps up are stored: in their book, or each in a record of its own if it is secret.

use crate::common::hiding;
use crate::engine::{parts::sheet_readers, visibility::narrow_to_viewers};
use crate::games::phase_six::prelude::*;

const SECRET_SPELL: &str = "secret-spell/";

/// A spell that is kept up.
pub(crate) struct Kept {
    pub active: ActiveSpell,
    /// Who may know of it, if it is secret.
    pub veil: Option<Veil>,
}

impl Kept {
    pub(crate) fn id(&self) -> &str {
        id_of(&self.active)
    }

    pub(crate) fn is_known_to_sender(&self, ctx: &Context) -> bool {
        self.veil.as_ref().is_none_or(|veil| narrow_to_viewers(veil, Audience::everyone()).admits(&ctx.caller.seat))
    }

    /// An event for those who know of the spell.
    pub(crate) fn report(&self, kind: &str, who: &Who) -> Report {
        match &self.veil {
            Some(veil) => Report::only(kind, Some(who), narrow_to_viewers(veil, sheet_readers(who))),
            None => Report::sheet(kind, who),
        }
    }
}

fn id_of(active: &ActiveSpell) -> &str {
    active.spell.as_ref().map_or("", |spell| &spell.id)
}

fn record_id(who: &Who, spell: &str) -> String {
    [SECRET_SPELL, &who.id, "/", spell].concat()
}

/// The oldest first.
fn secrets(ctx: &Context, who: &Who) -> Result<Vec<SecretSpell>> {
    let found = ctx.records.all::<SecretSpell>(&record_id(who, ""))?;
    let mut found: Vec<SecretSpell> = found.iter().map(|it| SecretSpell::clone(it)).collect();
    found.sort_by_key(|it| it.version);
    Ok(found)
}

fn put_secret(ctx: &mut Context, who: &Who, secret: SecretSpell) {
    let id = record_id(who, secret.active.as_ref().map_or("", id_of));
    let audience = narrow_to_viewers(&secret.veil.clone().unwrap_or_default(), sheet_readers(who));
    ctx.records.put(&id, secret, audience);
    ctx.touch(who);
}

/// Those in the book and then the secret ones, each with the oldest first.
pub(crate) fn all(ctx: &Context, who: &Who) -> Result<Vec<Kept>> {
    let book = ctx.part::<Spellbook>(who)?;
    let open = book.active.iter().map(|active| Kept { active: active.clone(), veil: None });
    let secret =
        |it: SecretSpell| Kept { active: it.active.unwrap_or_default(), veil: Some(it.veil.unwrap_or_default()) };
    Ok(open.chain(secrets(ctx, who)?.into_iter().map(secret)).collect())
}

/// Keeps a spell up, in secret if the action is veiled.
pub(crate) fn add(ctx: &mut Context, who: &Who, active: ActiveSpell) -> Result<()> {
    if !hiding::are_dice_hidden_from_readers(ctx, who) {
        return ctx.change(who, |book: &mut Spellbook| book.active.push(active));
    }
    let veil = Some(ctx.dice_viewers());
    put_secret(ctx, who, SecretSpell { character: who.id.clone(), active: Some(active), veil, version: ctx.version });
    Ok(())
}

pub(crate) fn remove(ctx: &mut Context, who: &Who, kept: &Kept) -> Result<()> {
    if kept.veil.is_none() {
        return ctx.change(who, |book: &mut Spellbook| book.active.retain(|active| *active != kept.active));
    }
    ctx.records.remove(&record_id(who, kept.id()));
    ctx.touch(who);
    Ok(())
}

pub(crate) fn edit_all(ctx: &mut Context, who: &Who, edit: impl Fn(&mut ActiveSpell)) -> Result<()> {
    for mut secret in secrets(ctx, who)? {
        secret.active.iter_mut().for_each(&edit);
        put_secret(ctx, who, secret);
    }
    // A blank book that appeared now would tell of the secret ones.
    if ctx.part::<Spellbook>(who)?.active.is_empty() {
        return Ok(());
    }
    ctx.change(who, |book: &mut Spellbook| book.active.iter_mut().for_each(edit))
}

/// Brings the audiences of a character's secret spells up to date.
pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    for secret in secrets(ctx, who)? {
        put_secret(ctx, who, secret);
    }
    Ok(())
}
