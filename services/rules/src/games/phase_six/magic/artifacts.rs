//! Binding a spell in an item, and setting it off.

use dreadtable_proto::steps::Instability;

use super::{cast, explosions, pay_arcana, stores};
use crate::common::{authorship, hiding};
use crate::games::phase_six::prelude::*;

/// A successful die with this total makes an artifact that never runs out.
const ENDLESS: i32 = 30;

pub(crate) fn is_charged(item: &Item) -> bool {
    item.artifact.as_ref().is_some_and(|artifact| artifact.uses != Some(0))
}

/// The item that a spell is to be bound in.
pub(crate) fn item_to_enchant(ctx: &Context, who: &Who, name: &str) -> Result<Item> {
    edition::require_revised(edition::of(ctx).high_magic, Phrase("artifacts"))?;
    let item = gear::find(ctx, who, name)?;
    if is_charged(&item) || stores::held(&item) > 0 {
        refuse!(FailedPrecondition, "WRONG_ITEM.holds-magic-already", item = item.name);
    }
    Ok(item)
}

/// Makes the artifact. Its first use was paid for with the casting, and what cannot be paid of the rest is wounds.
pub(crate) fn bind(ctx: &mut Context, who: &Who, casting: Casting, roll: &Roll) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, &casting.item)?.filter(|it| !is_charged(it) && stores::held(it) == 0) else {
        return ctx.tell(Report::dice("vessel-gone", Some(who)));
    };

    let spell = Spell { id: String::new(), summary: String::new(), ..casting.spell.unwrap_or_default() };
    let uses = uses(tracks::get(ctx, who, ARCANA)?.value, &spell, roll);
    let due = spell.arcana.saturating_mul(uses.unwrap_or(roll.successes.saturating_mul(2)) - 1);
    let level = traits::value(ctx, who, MAGIC_KNOWLEDGE)?;
    let report = Report::effect("artifact-made", who).word("item", &item.name).word("spell", &spell.name);
    ctx.tell(report.number("uses", uses.unwrap_or(-1)).number("level", level).number("power", spell.power()))?;

    // A trigger that was chosen in secret is told to those who see the dice, and is left off the sheet.
    let mut trigger = casting.trigger;
    if !trigger.is_empty() && hiding::are_dice_hidden_from_readers(ctx, who) {
        ctx.tell(Report::dice("artifact-trigger", Some(who)).word("item", &item.name).word("trigger", &trigger))?;
        trigger.clear();
    }

    let artifact = Some(Artifact { spell: Some(spell), uses, level, trigger });
    gear::edit(ctx, who, &item.id, |item| (item.artifact, item.store) = (artifact, None))?;
    let lacking = due - pay_arcana(ctx, who, due)?;
    if lacking == 0 { Ok(()) } else { wounds::take(ctx, who, lacking.min(*AMOUNT.end()), None).map(drop) }
}

/// One for each success that the caster's arcana can pay for, or `None` for an artifact that never runs out.
fn uses(arcana: i32, spell: &Spell, roll: &Roll) -> Option<i32> {
    let is_endless = roll.dice.iter().any(|die| die.successes > 0 && die.total >= ENDLESS);
    let affordable = arcana.checked_div(spell.arcana).map_or(*AMOUNT.end(), |more| more + 1);
    (!is_endless).then(|| roll.successes.min(affordable).min(*AMOUNT.end()))
}

pub(crate) fn set_off(ctx: &mut Context, used: &UseArtifact) -> Result<()> {
    let who = lookup::find_own(ctx, &used.character)?;
    let item = gear::find(ctx, &who, &used.item)?;
    let Some(Artifact { spell: Some(spell), level, .. }) = item.artifact.clone() else {
        refuse!(FailedPrecondition, "WRONG_ITEM.no-artifact", item = item.name);
    };
    if !is_charged(&item) {
        refuse!(FailedPrecondition, "USED_UP.used-up", item = item.name);
    }

    let targets = cast::aim(ctx, &who, &spell, &used.targets, used.distance)?;
    authorship::check_artifact(ctx, &spell, &lookup::find_all(ctx, &used.targets)?)?;
    let cost = ActionCost::new("artifact", 1).in_manner(used.manner)?;
    cost.pay(ctx, &who)?;
    ctx.tell(Report::dice("item-used", Some(&who)).word("item", &item.name))?;

    let casting = Casting { spell: Some(spell), targets, item: item.id, ..Casting::default() };
    master(ctx, &who, casting, level, &cost)
}

/// Whoever knows less of magic than the artifact's maker did must roll a success for each point of difference.
fn master(ctx: &mut Context, who: &Who, casting: Casting, level: i32, cost: &ActionCost) -> Result<()> {
    let gap = level - traits::value(ctx, who, MAGIC_KNOWLEDGE)?;
    if gap <= 0 {
        return discharge(ctx, who, casting);
    }

    let mut check = Check::of(ctx, who, SPELL_CASTING)?.needing(gap);
    cost.add_walking_penalty(ctx, &mut check);
    check.roll_and(ctx, who, Task::Mastery(casting.into()), gap)
}

/// Spends one use, and lets the spell take effect.
pub(crate) fn discharge(ctx: &mut Context, who: &Who, casting: Casting) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, &casting.item)?.filter(|item| is_charged(item)) else {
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
    explosions::endanger_stores(ctx, who, Instability { side_effect, ..Instability::default() })
}
