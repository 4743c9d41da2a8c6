//! An effect on everyone who is near a character. Where a game knows no distances, the GM says who that is.

use dreadtable_proto::steps::{Cause, EffectStage, EffectTask};

use crate::common::{prelude::*, questions};

pub(crate) const EVERYONE: &str = "everyone";
pub(crate) const NOBODY_ELSE: &str = "nobody-else";
const MAX_OFFERED: usize = 24;

/// The range that `within` names, if it is no number of metres.
pub(crate) fn range_named(within: &str) -> Option<Range> {
    Range::from_str_name(&format!("RANGE_{}", within.to_uppercase())).filter(|range| *range != Range::Unspecified)
}

/// The others who are present and whom the effect does not spare.
fn candidates(ctx: &Context, centre: &Who, effect: &Effect, cause: &Cause) -> Result<Vec<Who>> {
    let is_fighting = fight::includes(ctx, centre)?;
    let mut found = Vec::new();
    for who in ctx.people()?.into_iter().filter(|who| who.id != centre.id && !who.absent) {
        // A hidden character who is not in the fight is waiting for a later scene.
        let is_there = match ctx.game().effects.is_within {
            _ if who.hidden && !fight::includes(ctx, &who)? => false,
            Some(is_within) => is_within(ctx, centre, &who, range_named(&effect.within).unwrap_or(Range::Short))?,
            None => !is_fighting || fight::includes(ctx, &who)?,
        };
        if is_there && !ctx.is_dead(&who)? && super::reaches(ctx, &who, effect, cause)? {
            found.push(who);
        }
    }
    Ok(found)
}

pub(super) fn send(ctx: &mut Context, centre: &Who, effect: &Effect, cause: &Cause) -> Result<()> {
    if ctx.game().effects.is_within.is_none() && !effect.within.is_empty() {
        super::then(ctx, centre, super::task(EffectStage::Near, effect, cause));
        return Ok(());
    }
    apply_to_each(ctx, &candidates(ctx, centre, effect, cause)?, effect, cause);
    Ok(())
}

fn apply_to_each(ctx: &mut Context, reached: &[Who], effect: &Effect, cause: &Cause) {
    reached.iter().for_each(|who| super::then(ctx, who, super::task(EffectStage::Apply, effect, cause)));
}

pub(super) fn question(ctx: &Context, centre: &Who, task: &EffectTask) -> Result<Option<Question>> {
    let EffectTask { effect: Some(effect), cause: Some(cause), .. } = task else { return Ok(None) };
    let mut others = candidates(ctx, centre, effect, cause)?;
    others.retain(|who| !task.named.contains(&who.id));
    if others.is_empty() {
        return Ok(None);
    }

    let named = others.iter().take(MAX_OFFERED).map(|who| labelled(&who.id, &who.name)).collect();
    let options = [choices(ctx, &[EVERYONE]), named, choices(ctx, &[NOBODY_ELSE])].concat();
    let args =
        Args::default().text("source", &cause.name).text("within", rules::words::of_distance(ctx, &effect.within));
    Ok(ask(ctx, centre, questions::NEAR, args, options))
}

/// The GM names them one by one.
pub(super) fn answer(ctx: &mut Context, centre: &Who, mut task: EffectTask, option: Option<&str>) -> Result<()> {
    let EffectTask { effect: Some(effect), cause: Some(cause), .. } = &task else { return Ok(()) };
    let mut reached = candidates(ctx, centre, effect, cause)?;
    match option {
        None | Some(EVERYONE) => {}
        Some(NOBODY_ELSE) => reached.retain(|who| task.named.contains(&who.id)),
        Some(id) => {
            task.named.push(id.to_owned());
            super::then(ctx, centre, task);
            return Ok(());
        }
    }
    apply_to_each(ctx, &reached, effect, cause);
    Ok(())
}
