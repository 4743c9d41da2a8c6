//! Where the spells that a character keeps up are stored: in their book, or each in a record of its own if it is secret.

use dreadtable_proto::{
    Result,
    v1::{ActiveSpell, Audience, SecretSpell, Spellbook, Veil},
};

use crate::{
    common::hiding,
    engine::{
        context::Table,
        events::News,
        parts::{Who, sheet_readers},
        visibility::behind,
    },
};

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

    pub(crate) fn is_known_to_sender(&self, table: &Table) -> bool {
        self.veil.as_ref().is_none_or(|veil| behind(veil, Audience::everyone()).admits(&table.caller.seat))
    }

    /// An event for those who know of the spell.
    pub(crate) fn news(&self, kind: &str, who: &Who) -> News {
        match &self.veil {
            Some(veil) => News::only(kind, Some(who), behind(veil, sheet_readers(who))),
            None => News::sheet(kind, who),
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
fn secrets(table: &Table, who: &Who) -> Result<Vec<SecretSpell>> {
    let found = table.records.all::<SecretSpell>(&record_id(who, ""))?;
    let mut found: Vec<SecretSpell> = found.iter().map(|it| SecretSpell::clone(it)).collect();
    found.sort_by_key(|it| it.version);
    Ok(found)
}

fn put_secret(table: &mut Table, who: &Who, secret: SecretSpell) {
    let id = record_id(who, secret.active.as_ref().map_or("", id_of));
    let audience = behind(&secret.veil.clone().unwrap_or_default(), sheet_readers(who));
    table.records.put(&id, secret, audience);
    table.touch(who);
}

/// Those in the book and then the secret ones, each with the oldest first.
pub(crate) fn all(table: &Table, who: &Who) -> Result<Vec<Kept>> {
    let book = table.part::<Spellbook>(who)?;
    let open = book.active.iter().map(|active| Kept { active: active.clone(), veil: None });
    let secret =
        |it: SecretSpell| Kept { active: it.active.unwrap_or_default(), veil: Some(it.veil.unwrap_or_default()) };
    Ok(open.chain(secrets(table, who)?.into_iter().map(secret)).collect())
}

/// Keeps a spell up, in secret if the action is veiled.
pub(crate) fn add(table: &mut Table, who: &Who, active: ActiveSpell) -> Result<()> {
    if !hiding::is_veiled_from_readers(table, who) {
        return table.change(who, |book: &mut Spellbook| book.active.push(active));
    }
    let veil = Some(table.veil());
    put_secret(
        table,
        who,
        SecretSpell { character: who.id.clone(), active: Some(active), veil, version: table.version },
    );
    Ok(())
}

pub(crate) fn remove(table: &mut Table, who: &Who, kept: &Kept) -> Result<()> {
    if kept.veil.is_none() {
        return table.change(who, |book: &mut Spellbook| book.active.retain(|active| *active != kept.active));
    }
    table.records.remove(&record_id(who, kept.id()));
    table.touch(who);
    Ok(())
}

pub(crate) fn edit_all(table: &mut Table, who: &Who, edit: impl Fn(&mut ActiveSpell)) -> Result<()> {
    for mut secret in secrets(table, who)? {
        secret.active.iter_mut().for_each(&edit);
        put_secret(table, who, secret);
    }
    // A blank book that appeared now would tell of the secret ones.
    if table.part::<Spellbook>(who)?.active.is_empty() {
        return Ok(());
    }
    table.change(who, |book: &mut Spellbook| book.active.iter_mut().for_each(edit))
}

/// Brings the audiences of a character's secret spells up to date.
pub(crate) fn refresh(table: &mut Table, who: &Who) -> Result<()> {
    for secret in secrets(table, who)? {
        put_secret(table, who, secret);
    }
    Ok(())
}
