//! A character's Will, what bears on it, and the lasting traits that frights have left.

use crate::common::prelude::*;

const MAX_ACQUIRED: usize = 100;
pub(super) const MAX_SELF_CONTROL: usize = 50;
pub(super) const SELF_CONTROL_NUMBERS: [i32; 4] = [6, 9, 12, 15];

pub(crate) fn traits(ctx: &Context, who: &Who) -> Result<WillTraits> {
    ctx.part::<Nerve>(who)?.traits.clone().ok_or_else(|| refusal!(FailedPrecondition, "NO_WILL", name = who.name))
}

pub(crate) fn write_traits(ctx: &mut Context, who: &Who, traits: &WillTraits) -> Result<()> {
    check(traits)?;
    ctx.change(who, |nerve: &mut Nerve| nerve.traits = Some(traits.clone()))
}

pub(super) fn check(traits: &WillTraits) -> Result<()> {
    input::within("will", traits.will, 1..=99)?;
    input::within("fearlessness", traits.fearlessness, MODIFIER)?;
    input::within("cowardice", traits.cowardice, 0..=4)?;
    input::within("xenophilia", traits.xenophilia, 0..=4)?;
    input::within("points", traits.points, -9999..=9999)?;
    input::within("fatigueLost", traits.fatigue_lost, AMOUNT)?;
    traits.ht.map(|ht| input::within("ht", ht, 1..=99)).transpose()?;
    traits.fatigue_points.map(|points| input::within("fatiguePoints", points, AMOUNT)).transpose()?;
    input::not_both(("combatReflexes", traits.combat_reflexes), ("combatParalysis", traits.combat_paralysis))?;

    input::at_most(Phrase("self-control-numbers"), traits.self_control.len(), MAX_SELF_CONTROL)?;
    for (name, number) in &traits.self_control {
        text::name_of(Phrase("name-of-a-disadvantage"), name)?;
        if !SELF_CONTROL_NUMBERS.contains(number) {
            refuse!(InvalidArgument, "OUT_OF_RANGE.self-control-number", name = name);
        }
    }
    Ok(())
}

pub(crate) fn set_will(ctx: &mut Context, set: &SetWill) -> Result<()> {
    let who = lookup::find(ctx, &set.character)?;
    let mut traits = set.traits.clone().map_or_else(|| traits(ctx, &who), Ok)?;
    traits.fatigue_lost = set.fatigue_lost.unwrap_or(traits.fatigue_lost);
    if !set.acquired.is_empty() || !set.rename_to.is_empty() {
        traits.points += revise(ctx, &who, input::required("acquired", &set.acquired)?, &set.rename_to)?;
    }

    write_traits(ctx, &who, &traits)?;
    ctx.tell(Report::sheet("will-set", &who).number("will", traits.will))
}

pub(super) fn export(ctx: &Context, who: &Who, file: &mut CharacterFile) -> Result<()> {
    let nerve = ctx.part::<Nerve>(who)?;
    (file.fright, file.acquired) = (nerve.traits.clone(), nerve.acquired.clone());
    Ok(())
}

pub(super) fn import(ctx: &mut Context, who: &Who, file: &CharacterFile) -> Result<()> {
    file.fright.iter().try_for_each(|traits| write_traits(ctx, who, traits))?;

    input::at_most(Phrase("traits-on-a-sheet"), file.acquired.len(), MAX_ACQUIRED)?;
    for it in &file.acquired {
        let it = AcquiredTrait {
            name: text::name("acquired", &it.name)?,
            points: input::within("points", it.points, AMOUNT)?,
        };
        ctx.change(who, |nerve: &mut Nerve| nerve.acquired.push(it))?;
    }
    Ok(())
}

/// Gives the character a lasting trait, whose points they lose.
pub(crate) fn acquire(ctx: &mut Context, who: &Who, name: &str, points: i32) -> Result<()> {
    let name = if name.is_empty() { ctx.narrator().phrase("unnamed-trait") } else { name.to_owned() };
    if ctx.part::<Nerve>(who)?.acquired.len() >= MAX_ACQUIRED {
        return Ok(());
    }
    ctx.change(who, |nerve: &mut Nerve| {
        nerve.traits.iter_mut().for_each(|traits| traits.points = (traits.points - points).max(-9999));
        nerve.acquired.push(AcquiredTrait { name: name.clone(), points });
    })?;
    ctx.tell(Report::sheet("trait-acquired", who).word("name", &name).number("points", points))
}

/// Renames an acquired trait, or with no new name strikes it off. Returns the points that come back.
fn revise(ctx: &mut Context, who: &Who, name: &str, new_name: &str) -> Result<i32> {
    let Some(index) = ctx.part::<Nerve>(who)?.acquired.iter().position(|it| text::same_name(&it.name, name)) else {
        refuse!(NotFound, "UNKNOWN_TRAIT.not-acquired", name = who.name, what = name);
    };
    if new_name.is_empty() {
        return ctx.change(who, |nerve: &mut Nerve| nerve.acquired.remove(index).points);
    }

    let new_name = text::name("renameTo", new_name)?;
    ctx.change(who, |nerve: &mut Nerve| nerve.acquired[index].name = new_name).map(|()| 0)
}
