//! What can be done with a spell that is kept up: ending it, and redirecting it.

use dreadtable_proto::{
    Result, refuse,
    steps::{Casting, phase_six_task::Task},
    v1::{DismissSpell, RedirectSpell, Spell},
};

use super::{
    SPELL_CASTING, book, cast,
    influences::{self, spell_of},
    must_have_arcana, pay_arcana, release,
    upkeep::{self, Kept},
};
use crate::{
    base::input,
    common::lookup,
    engine::{context::Table, events::News, parts::Who},
    games::phase_six::{checks::check::Check, combat::actions::Deed},
};

const REDIRECTING: i32 = 1;

/// Finds a spell that the sender knows of. If it is a secret one, the rest of the action goes behind its veil.
pub(crate) fn find(table: &mut Table, who: &Who, name: &str) -> Result<Spell> {
    let mut known = upkeep::all(table, who)?;
    known.retain(|it| it.is_known_to_sender(table));
    let spells: Vec<Spell> = known.iter().map(|it| spell_of(&it.active)).collect();
    let spell = book::pick(&spells, who, input::required("activeSpell", name)?)?;
    if let Some(veil) = known.into_iter().find(|it| it.id() == spell.id).and_then(|it| it.veil) {
        table.action.veil = Some(veil);
    }
    Ok(spell)
}

pub(crate) fn by_id(table: &Table, who: &Who, id: &str) -> Result<Option<Kept>> {
    Ok(upkeep::all(table, who)?.into_iter().find(|it| it.id() == id))
}

pub(crate) fn dismiss(table: &mut Table, dismiss: &DismissSpell) -> Result<()> {
    let who = lookup::find_own(table, &dismiss.character)?;
    let kept = upkeep::all(table, &who)?;
    // Concentration can be given up on a spell that the sender may not see, since it keeps the character from casting.
    let id = match kept.iter().find(|it| influences::needs_concentration(&it.active)) {
        Some(it) if dismiss.active_spell.trim().is_empty() => it.id().to_owned(),
        _ if !kept.iter().any(|it| it.is_known_to_sender(table)) => {
            refuse!(NotFound, "UNKNOWN_SPELL", "{name} keeps no spell up.", name = who.name)
        }
        _ => find(table, &who, &dismiss.active_spell)?.id,
    };
    influences::end_spells(table, &who, "spell-ended", |it| spell_of(it).id == id)
}

pub(crate) fn redirect(table: &mut Table, redirect: &RedirectSpell) -> Result<()> {
    let who = lookup::find_own(table, &redirect.character)?;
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
pub(crate) fn shift(table: &mut Table, who: &Who, casting: &Casting, has_passed: bool) -> Result<()> {
    let spell = casting.spell.clone().unwrap_or_default();
    let Some(kept) = by_id(table, who, &spell.id)?.filter(|_| has_passed) else {
        return table.tell(News::dice("redirect-failed", Some(who)).word("spell", &spell.name));
    };
    table.tell(News::dice("spell-redirected", Some(who)).word("spell", &spell.name))?;
    influences::lift_spell(table, &spell.id)?;
    release::reach(table, who, &spell.name, &casting.targets, kept.active.influence.as_ref()).map(drop)
}
