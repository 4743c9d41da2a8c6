//! What follows a hit with ammo dice or autofire: more damage, or further targets.

use super::{
    blow::{options, queue_stage, weapon},
    defence,
};
use crate::games::year_zero::prelude::*;

const MAX_BURSTS: i32 = 3;
const MAX_TARGETS_OFFERED: usize = 12;

/// The attacker spends the successes of ammo dice one by one, and then a bodyguard may step in.
pub(super) fn queue_ammo_or_guard(ctx: &mut Context, who: &Who, blow: Blow) -> Result<()> {
    if blow.ammo_successes <= 0 {
        return defence::offer_guard(ctx, blow);
    }
    queue_stage(ctx, who, blow, BlowStage::Ammo);
    Ok(())
}

/// The success hits the character whose id is the option, or else adds a point of damage.
pub(super) fn spend_ammo_success(ctx: &mut Context, who: &Who, mut blow: Blow, option: &str) -> Result<()> {
    blow.ammo_successes -= 1;
    let Some(next) = ctx.by_id(option)? else {
        return queue_ammo_or_guard(ctx, who, Blow { damage: blow.damage + 1, ..blow });
    };

    defence::offer_guard(ctx, blow.clone())?;
    let damage = weapon(ctx, who, &blow)?.damage.max(1);
    queue_ammo_or_guard(ctx, who, Blow { target: next.id.clone(), damage, successes: 1, ..blow })
}

/// Whom more fire can reach: the target, and the attacker's other enemies who are within a range of them.
pub(super) fn further_targets(ctx: &Context, who: &Who, blow: &Blow, within: Range) -> Result<Vec<Choice>> {
    let Some(target) = ctx.by_id(&blow.target)? else { return Ok(Vec::new()) };
    let reach = weapon(ctx, who, blow)?.reach();

    let mut found = Vec::new();
    for other in ctx.people()?.iter().filter(|it| !it.hidden && !it.absent && it.id != who.id) {
        let is_enemy = other.id == target.id || (fight::includes(ctx, other)? && sides::are_enemies(ctx, who, other)?);
        let is_near = is_enemy && zones::is_within(ctx, &target, other, within)?;
        if is_near && !ctx.is_dead(other)? && reach::range_of_shot(ctx, who, other, options(blow), reach)?.is_some() {
            found.push(labelled(&other.id, &other.name));
        }
    }

    let nearest = berserk::targets(ctx, who)?;
    found.retain(|choice| nearest.is_empty() || nearest.iter().any(|it| it.id == choice.key));
    found.sort_by_key(|choice| choice.key != target.id);
    found.truncate(MAX_TARGETS_OFFERED);
    Ok(found)
}

pub(super) fn ask_about_autofire(ctx: &Context, who: &Who, blow: &Blow) -> Result<Option<Question>> {
    let is_loaded = gear::by_id(ctx, who, &blow.weapon)?.is_some_and(|item| weapons::is_loaded(ctx, &item));
    if !is_loaded || blow.successes <= 0 || blow.burst + 1 >= MAX_BURSTS || conditions::is_helpless(ctx, who)? {
        return Ok(None);
    }

    let options = [further_targets(ctx, who, blow, Range::Extreme)?, choices(ctx, &["none"])].concat();
    Ok(ask(ctx, who, questions::AUTOFIRE, Args::default(), options).filter(|it| it.options.len() > 1))
}

/// Fires another burst at the character whose id is the option. Otherwise the fire ends, and may cost a supply roll.
pub(super) fn continue_autofire(ctx: &mut Context, who: &Who, mut blow: Blow, option: &str) -> Result<()> {
    let Some(next) = ctx.by_id(option)? else {
        let has_supply = |item: &Carried| item.supply() > 0 && settings(ctx).ammunition() == Ammunition::Supply;
        let item = gear::by_id(ctx, who, &blow.weapon)?.filter(has_supply);
        return item.map_or(Ok(()), |item| supplies::roll(ctx, who, &item));
    };

    let range = reach::range(ctx, who, &next, options(&blow), AttackKind::Ranged)?;
    blow.options.get_or_insert_default().set_range(range.unwrap_or(Range::Extreme));
    queue_stage(
        ctx,
        &next,
        Blow { target: next.id.clone(), zones: Vec::new(), burst: blow.burst + 1, aim: 0, ..blow },
        BlowStage::Block,
    );
    Ok(())
}
