//! What can be done with a spell that is kept up: ending it, and redirecting it.

use dreadtable_proto::steps::Casting;

use super::{
    SPELL_CASTING, book, cast,
    influences::spell_of,
    pay_arcana, release, require_arcana,
    upkeep::{self, Kept},
};
use crate::games::phase_six::{combat::actions::Deed, prelude::*};

const REDIRECTING: i32 = 1;

/// Finds a spell that the sender knows of. If it is a secret one, the rest of the action goes behind its veil.
pub(crate) fn find(ctx: &mut Context, who: &Who, name: &str) -> Result<Spell> {
    let mut known = upkeep::all(ctx, who)?;
    known.retain(|it| it.is_known_to_sender(ctx));
    let spells: Vec<Spell> = known.iter().map(|it| spell_of(&it.active)).collect();
    let spell = book::pick(&spells, who, input::required("activeSpell", name)?)?;
    if let Some(veil) = known.into_iter().find(|it| it.id() == spell.id).and_then(|it| it.veil) {
        ctx.action.veil = Some(veil);
    }
    Ok(spell)
}

pub(crate) fn by_id(ctx: &Context, who: &Who, id: &str) -> Result<Option<Kept>> {
    Ok(upkeep::all(ctx, who)?.into_iter().find(|it| it.id() == id))
}

pub(crate) fn dismiss(ctx: &mut Context, dismiss: &DismissSpell) -> Result<()> {
    let who = lookup::find_own(ctx, &dismiss.character)?;
    let kept = upkeep::all(ctx, &who)?;
    // Concentration can be given up on a spell that the sender may not see, since it keeps the character from casting.
    let id = match kept.iter().find(|it| influences::needs_concentration(&it.active)) {
        Some(it) if dismiss.active_spell.trim().is_empty() => it.id().to_owned(),
        _ if !kept.iter().any(|it| it.is_known_to_sender(ctx)) => {
            refuse!(NotFound, "UNKNOWN_SPELL.keeps-no-spell", name = who.name)
        }
        _ => find(ctx, &who, &dismiss.active_spell)?.id,
    };
    influences::end_spells(ctx, &who, "spell-ended", |it| spell_of(it).id == id)
}

pub(crate) fn redirect(ctx: &mut Context, redirect: &RedirectSpell) -> Result<()> {
    let who = lookup::find_own(ctx, &redirect.character)?;
    let spell = find(ctx, &who, &redirect.active_spell)?;
    let targets = cast::aim(ctx, &who, &spell, &redirect.targets, redirect.distance)?;
    require_arcana(ctx, &who, REDIRECTING)?;
    let deed = Deed::new("redirect", 1, redirect.manner)?;
    deed.pay(ctx, &who)?;
    pay_arcana(ctx, &who, REDIRECTING)?;
    let mut check = Check::of(ctx, &who, SPELL_CASTING)?;
    deed.hinder(ctx, &mut check);
    let casting = Casting { spell: Some(spell), targets, ..Casting::default() };
    check.roll_and(ctx, &who, Task::Redirection(casting.into()), 1)
}

/// What lasts of the spell moves. What it did at once is not done again.
pub(crate) fn shift(ctx: &mut Context, who: &Who, casting: &Casting, has_passed: bool) -> Result<()> {
    let spell = casting.spell.clone().unwrap_or_default();
    let Some(kept) = by_id(ctx, who, &spell.id)?.filter(|_| has_passed) else {
        return ctx.tell(Report::dice("redirect-failed", Some(who)).word("spell", &spell.name));
    };
    ctx.tell(Report::dice("spell-redirected", Some(who)).word("spell", &spell.name))?;
    influences::lift_spell(ctx, &spell.id)?;
    release::reach(ctx, who, &spell.name, &casting.targets, kept.active.influence.as_ref()).map(drop)
}
