//! What can be done with a spell that is kept up: ending it, and redirecting it.

use super::upkeep::{self, Kept};
use super::{book, cast, ongoing::spell_of, pay_arcana, release, require_arcana};
use crate::games::phase_six::prelude::*;

const ARCANA_TO_REDIRECT: i32 = 1;

/// Finds a spell that the sender knows of. If it is secret, only those who know of it see the rest of the action.
pub(crate) fn find(ctx: &mut Context, who: &Who, name: &str) -> Result<Spell> {
    let mut known = upkeep::all(ctx, who)?;
    known.retain(|it| it.is_known_to_sender(ctx));
    let spells: Vec<Spell> = known.iter().map(|it| spell_of(&it.active)).collect();
    let spell = book::pick(&spells, who, input::required("activeSpell", name)?)?;

    if let Some(viewers) = known.into_iter().find(|it| it.id() == spell.id).and_then(|it| it.known_to) {
        ctx.action.veil = Some(viewers);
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
    let id = match kept.iter().find(|it| ongoing::needs_concentration(&it.active)) {
        Some(it) if dismiss.active_spell.trim().is_empty() => it.id().to_owned(),
        _ if !kept.iter().any(|it| it.is_known_to_sender(ctx)) => {
            refuse!(NotFound, "UNKNOWN_SPELL.keeps-no-spell", name = who.name)
        }
        _ => find(ctx, &who, &dismiss.active_spell)?.id,
    };
    ongoing::end_spells(ctx, &who, "spell-ended", |it| spell_of(it).id == id)
}

pub(crate) fn redirect(ctx: &mut Context, redirect: &RedirectSpell) -> Result<()> {
    let who = lookup::find_own(ctx, &redirect.character)?;
    let spell = find(ctx, &who, &redirect.active_spell)?;
    let targets = cast::aim(ctx, &who, &spell, &redirect.targets, redirect.distance)?;
    require_arcana(ctx, &who, ARCANA_TO_REDIRECT)?;

    let cost = ActionCost::new("redirect", 1).of(Action::Cast).in_manner(redirect.manner)?;
    cost.pay(ctx, &who)?;
    pay_arcana(ctx, &who, ARCANA_TO_REDIRECT)?;

    let mut check = Check::of(ctx, &who, SPELL_CASTING)?;
    cost.add_walking_penalty(ctx, &mut check);
    let casting = Casting { spell: Some(spell), targets, ..Casting::default() };
    check.roll_and(ctx, &who, Task::Redirection(casting.into()), 1)
}

/// What lasts of the spell moves. What it did at once is not done again.
pub(crate) fn move_to_new_targets(ctx: &mut Context, who: &Who, casting: &Casting, roll: &Roll) -> Result<()> {
    let spell = casting.spell.clone().unwrap_or_default();
    let Some(kept) = by_id(ctx, who, &spell.id)?.filter(|_| roll.success) else {
        return ctx.tell(Report::dice("redirect-failed", Some(who)).word("spell", &spell.name));
    };

    ctx.tell(Report::dice("spell-redirected", Some(who)).word("spell", &spell.name))?;
    let by_rules = laid_by_rules(ctx, &kept)?;
    ongoing::remove_everywhere(ctx, &spell.id)?;
    for target in release::reach_targets(ctx, who, &spell.name, &casting.targets, kept.active.influence.as_ref())? {
        by_rules.iter().try_for_each(|influence| influences::add(ctx, &target, influence))?;
    }
    Ok(())
}

/// The lasting modifiers and conditions that a spell's rules have given the first who bears any.
fn laid_by_rules(ctx: &Context, kept: &Kept) -> Result<Vec<Influence>> {
    let own = kept.active.influence.clone().unwrap_or_default();
    let is_further = |it: &&Influence| {
        it.spell == own.spell
            && it.rules.is_empty()
            && (it.modifiers != own.modifiers || it.conditions.keys().any(|key| !own.conditions.contains_key(key)))
    };
    for who in ctx.people()? {
        let found: Vec<_> = ctx.part::<Sheet>(&who)?.influences.iter().filter(is_further).cloned().collect();
        if !found.is_empty() {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}
