//! Binding a spell in an item, and setting it off.

use dreadtable_proto::steps::Casting;

use super::{MAGIC_KNOWLEDGE, SPELL_CASTING, cast, pay_arcana, stores};
use crate::common::{authorship, hiding};
use crate::games::phase_six::{combat::actions::Deed, creation::sheet::ARCANA, prelude::*};

/// A success of this much makes an artifact that never runs out.
const ENDLESS: i32 = 30;

pub(crate) fn is_charged(item: &Item) -> bool {
    item.artifact.as_ref().is_some_and(|artifact| artifact.uses != Some(0))
}

/// The item that a spell is to be bound in.
pub(crate) fn vessel(ctx: &Context, who: &Who, name: &str) -> Result<Item> {
    edition::require_revised(edition::of(ctx).high_magic, "artifacts")?;
    let item = gear::find(ctx, who, name)?;
    if is_charged(&item) || stores::held(&item) > 0 {
        refuse!(FailedPrecondition, "WRONG_ITEM.holds-magic-already", item = item.name);
    }
    Ok(item)
}

/// The first use was paid for with the casting.
pub(crate) fn bind(ctx: &mut Context, who: &Who, casting: Casting, roll: &Roll) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, &casting.item)?.filter(|it| !is_charged(it) && stores::held(it) == 0) else {
        return ctx.tell(Report::dice("vessel-gone", Some(who)));
    };
    let spell = Spell { id: String::new(), summary: String::new(), ..casting.spell.unwrap_or_default() };
    let is_endless = roll.dice.iter().any(|die| die.successes > 0 && die.total >= ENDLESS);
    let affordable =
        tracks::get(ctx, who, ARCANA)?.value.checked_div(spell.arcana).map_or(*AMOUNT.end(), |more| more + 1);
    let uses = (!is_endless).then(|| roll.successes.min(affordable).min(*AMOUNT.end()));
    let due = spell.arcana.saturating_mul(uses.unwrap_or(roll.successes.saturating_mul(2)) - 1);
    let level = traits::value(ctx, who, MAGIC_KNOWLEDGE)?;

    let report = Report::effect("artifact-made", who).word("item", &item.name).word("spell", &spell.name);
    ctx.tell(report.number("uses", uses.unwrap_or(-1)).number("level", level).number("power", spell.power()))?;

    // The item is on a sheet, which more seats may read than are behind the veil.
    let mut trigger = casting.trigger;
    if !trigger.is_empty() && hiding::are_dice_hidden_from_readers(ctx, who) {
        ctx.tell(Report::dice("artifact-trigger", Some(who)).word("item", &item.name).word("trigger", &trigger))?;
        trigger.clear();
    }
    let artifact = Artifact { spell: Some(spell), uses, level, trigger };
    gear::edit(ctx, who, &item.id, |item| (item.artifact, item.store) = (Some(artifact), None))?;
    match due - pay_arcana(ctx, who, due)? {
        0 => Ok(()),
        excess => wounds::take(ctx, who, excess.min(*AMOUNT.end())),
    }
}

pub(crate) fn set_off(ctx: &mut Context, used: &UseArtifact) -> Result<()> {
    let who = lookup::find_own(ctx, &used.character)?;
    let item = gear::find(ctx, &who, &used.item)?;
    let Some(Artifact { spell: Some(spell), level, .. }) = item.artifact.clone() else {
        refuse!(FailedPrecondition, "WRONG_ITEM.no-artifact", item = item.name);
    };
    if !is_charged(&item) {
        return Err(refusal!(FailedPrecondition, "USED_UP.used-up", item = item.name));
    }
    let targets = cast::aim(ctx, &who, &spell, &used.targets, used.distance)?;
    authorship::check_artifact(ctx, &spell, &lookup::find_all(ctx, &used.targets)?)?;
    let deed = Deed::new("artifact", 1, used.manner)?;
    deed.pay(ctx, &who)?;
    ctx.tell(Report::dice("item-used", Some(&who)).word("item", &item.name))?;
    let casting = Casting { spell: Some(spell), targets, item: item.id, ..Casting::default() };
    let gap = level - traits::value(ctx, &who, MAGIC_KNOWLEDGE)?;
    if gap <= 0 {
        return discharge(ctx, &who, casting, true);
    }
    let mut check = Check::of(ctx, &who, SPELL_CASTING)?;
    check.needed = gap;
    deed.hinder(ctx, &mut check);
    check.roll_and(ctx, &who, Task::Mastery(casting.into()), gap)
}

pub(crate) fn discharge(ctx: &mut Context, who: &Who, casting: Casting, is_mastered: bool) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, &casting.item)?.filter(|item| is_mastered && is_charged(item)) else {
        return ctx.tell(Report::dice("artifact-still", Some(who)));
    };
    if let Some(left) = item.artifact.as_ref().and_then(|artifact| artifact.uses).map(|uses| uses - 1) {
        gear::edit(ctx, who, &item.id, |item| item.artifact.iter_mut().for_each(|it| it.uses = Some(left)))?;
        ctx.tell(Report::sheet("charge-used", who).word("item", &item.name).number("left", left))?;
    }
    let side_effect = cast::is_wild(ctx);
    if let Some(spell) = casting.spell.as_ref().filter(|_| side_effect) {
        cast::tell_side_effect(ctx, who, &spell.name)?;
    }
    ctx.then(step(who, Task::Release(Casting { side_effect, ..casting }.into())));
    stores::endanger(ctx, who, side_effect, false)
}
