//! What can be done with a spell that is kept up: ending it, and redirecting it.

use dreadtable_proto::{
    Result, refuse,
    steps::{Casting, phase_six_task::Task},
    v1::{ActiveSpell, DismissSpell, RedirectSpell, Spell, Spellbook},
};

use super::{SPELL_CASTING, book, cast, must_have_arcana, pay_arcana, release};
use crate::{
    input,
    phase_six::{
        actions::Deed,
        check::Check,
        influences::{self, spell_of},
    },
    table::{News, Table, Who},
};

const REDIRECTING: i32 = 1;

pub(super) fn find(table: &Table, who: &Who, name: &str) -> Result<Spell> {
    let spells: Vec<Spell> = table.part::<Spellbook>(who)?.active.iter().map(spell_of).collect();
    book::pick(&spells, who, input::required("activeSpell", name)?)
}

pub(super) fn by_id(table: &Table, who: &Who, id: &str) -> Result<Option<ActiveSpell>> {
    Ok(table.part::<Spellbook>(who)?.active.iter().find(|it| spell_of(it).id == id).cloned())
}

pub(super) fn dismiss(table: &mut Table, dismiss: &DismissSpell) -> Result<()> {
    let who = table.find_own(&dismiss.character)?;
    let book = table.part::<Spellbook>(&who)?;
    let id = match book.active.iter().find(|it| influences::needs_concentration(it)) {
        Some(active) if dismiss.active_spell.trim().is_empty() => spell_of(active).id,
        _ if book.active.is_empty() => refuse!(NotFound, "UNKNOWN_SPELL", "{name} keeps no spell up.", name = who.name),
        _ => find(table, &who, &dismiss.active_spell)?.id,
    };
    influences::end_spells(table, &who, "spell-ended", |it| spell_of(it).id == id)
}

pub(super) fn redirect(table: &mut Table, redirect: &RedirectSpell) -> Result<()> {
    let who = table.find_own(&redirect.character)?;
    let spell = find(table, &who, &redirect.active_spell)?;
    let targets = cast::aim(table, &who, &spell, &redirect.targets, redirect.distance)?;
    must_have_arcana(table, &who, REDIRECTING)?;
    let deed = Deed::new("redirect", 1, redirect.manner)?;
    deed.pay(table, &who)?;
    pay_arcana(table, &who, REDIRECTING)?;
    let mut check = Check::of(table, &who, SPELL_CASTING)?;
    deed.hinder(table, &mut check);
    let casting = Casting { spell: Some(spell), targets, ..Casting::default() };
    check.roll_and(table, &who, Task::Redirection(casting.into()), 1)
}

/// What lasts of the spell moves. What it did at once is not done again.
pub(super) fn shift(table: &mut Table, who: &Who, casting: &Casting, has_passed: bool) -> Result<()> {
    let spell = casting.spell.clone().unwrap_or_default();
    let Some(active) = by_id(table, who, &spell.id)?.filter(|_| has_passed) else {
        return table.tell(News::dice("redirect-failed", Some(who)).word("spell", &spell.name));
    };
    table.tell(News::dice("spell-redirected", Some(who)).word("spell", &spell.name))?;
    influences::lift_spell(table, &spell.id)?;
    release::reach(table, who, &spell.name, &casting.targets, active.influence.as_ref()).map(drop)
}
