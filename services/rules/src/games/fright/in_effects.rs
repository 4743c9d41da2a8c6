//! The parts of an effect that only this module knows.

use dreadtable_proto::steps::{EffectTask, fright_task::Task};

use super::{recovery, will};
use crate::common::prelude::*;

/// Returns the table that the effect's fright check names, if it names one.
pub(super) fn check(effect: &Effect) -> Result<Option<String>> {
    let Some(fright) = &effect.fright else { return Ok(None) };
    input::within("fright.modifier", fright.modifier, MODIFIER)?;
    Ok(Some(text::line("fright.table", &fright.table, 100)?).filter(|table| !table.is_empty()))
}

pub(super) fn describe(narrator: Narrator, effect: &Effect) -> Option<String> {
    let modifier = format!("{:+}", effect.fright.as_ref()?.modifier);
    Some(narrator.say("words-fright", &Args::default().text("value", modifier)))
}

/// Rolls the check of an effect if it is one of Will or HT, and returns whether it is. A success is all that it needs.
pub(super) fn roll(ctx: &mut Context, who: &Who, check: &EffectCheck, task: &EffectTask) -> Result<bool> {
    let is_ours = [will::WILL, will::HT].contains(&check.r#trait.as_str());
    let Some(traits) = ctx.part::<Nerve>(who)?.traits.clone().filter(|_| is_ours) else { return Ok(false) };

    let roll = will::plain_roll(ctx, who, "", will::will_or_ht(&traits, check.r#trait == will::HT), -check.difficulty)?;
    effects::checks::read(ctx, who, task, if roll.success { task.needed } else { 0 }).map(|()| true)
}

/// Recovery rolls, fatigue, a lasting trait and a fright check.
pub(super) fn apply(ctx: &mut Context, who: &Who, effect: &Effect, fatigue: i32) -> Result<()> {
    recovery::schedule(ctx, who, effect)?;
    if ctx.part::<Nerve>(who)?.traits.is_none() || ctx.is_dead(who)? {
        return Ok(());
    }

    if fatigue > 0 {
        let tire = |traits: &mut WillTraits| traits.fatigue_lost = (traits.fatigue_lost + fatigue).min(999);
        ctx.change(who, |nerve: &mut Nerve| nerve.traits.iter_mut().for_each(tire))?;
        ctx.tell(Report::effect("fatigued", who).number("fatigue", fatigue))?;
    }
    if effect.trait_points > 0 {
        ctx.then(will::step(who, Task::Acquire(effect.trait_points)));
    }

    if let Some(EffectFright { modifier, table }) = effect.fright.clone()
        && !conditions::is_helpless(ctx, who)?
    {
        let table = if table.is_empty() { will::DEFAULT_TABLE.to_owned() } else { table };
        ctx.then(will::step(who, Task::Check(Fright { modifier, table, ..Fright::default() })));
    }
    Ok(())
}
