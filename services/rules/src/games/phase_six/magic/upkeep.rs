//! Where the spells that a character keeps up are stored: in their book, or if secret in a record each.

use crate::common::hiding;
use crate::engine::{parts::sheet_readers, visibility::narrow_to_viewers};
use crate::games::phase_six::prelude::*;

const SECRET_SPELL: &str = "secret-spell/";

/// A spell that is kept up.
pub(crate) struct Kept {
    pub active: ActiveSpell,
    /// Who may know of it, if it is secret.
    pub known_to: Option<Veil>,
}

impl Kept {
    pub(crate) fn id(&self) -> &str {
        id_of(&self.active)
    }

    pub(crate) fn is_known_to_sender(&self, ctx: &Context) -> bool {
        self.known_to.as_ref().is_none_or(|it| narrow_to_viewers(it, Audience::everyone()).admits(&ctx.caller.seat))
    }

    /// An event for those who know of the spell.
    pub(crate) fn report(&self, kind: &str, who: &Who) -> Report {
        match &self.known_to {
            Some(viewers) => Report::secret(kind, who, viewers.clone()),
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
    if ctx.records.has_none_under(SECRET_SPELL) {
        return Ok(Vec::new());
    }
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
    let open = book.active.iter().map(|active| Kept { active: active.clone(), known_to: None });
    let secret =
        |it: SecretSpell| Kept { active: it.active.unwrap_or_default(), known_to: Some(it.veil.unwrap_or_default()) };
    Ok(open.chain(secrets(ctx, who)?.into_iter().map(secret)).collect())
}

/// Keeps a spell up, in secret if some who read the character's sheet do not see the dice.
pub(crate) fn add(ctx: &mut Context, who: &Who, active: ActiveSpell) -> Result<()> {
    if !hiding::are_dice_hidden_from_readers(ctx, who) {
        return ctx.change(who, |book: &mut Spellbook| book.active.push(active));
    }
    let veil = Some(ctx.dice_viewers());
    put_secret(ctx, who, SecretSpell { character: who.id.clone(), active: Some(active), veil, version: ctx.version });
    Ok(())
}

pub(crate) fn remove(ctx: &mut Context, who: &Who, kept: &Kept) -> Result<()> {
    if kept.known_to.is_none() {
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

    // Writing an empty book would show its readers that there are secret spells.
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
