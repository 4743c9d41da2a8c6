//! A foe that attacks by a table. As its turn begins the GM is asked for its prey, and the table says what it does.

use dreadtable_proto::steps::{Cause, EffectStage, EffectTask};

use crate::common::{prelude::*, questions, tables};

pub(crate) const AT_RANDOM: &str = "at-random";
pub(crate) const NOBODY: &str = "nobody";
const MAX_OFFERED: usize = 24;

pub(crate) fn table_of(ctx: &Context, who: &Who) -> Result<Option<String>> {
    let own = ctx.part::<CharacterRules>(who)?;
    Ok((!own.attack_table.is_empty()).then(|| own.attack_table.clone()))
}

pub(super) fn ask_for_prey(ctx: &mut Context, who: &Who) -> Result<()> {
    if table_of(ctx, who)?.is_some() {
        effects::then(ctx, who, EffectTask { stage: EffectStage::Prey.into(), ..EffectTask::default() });
    }
    Ok(())
}

pub(super) fn stop_asking(ctx: &mut Context, who: &Who) -> Result<()> {
    if table_of(ctx, who)?.is_some() { prompts::withdraw(ctx, who, questions::PREY) } else { Ok(()) }
}

/// Whether it is the foe's turn, and it can still roll on its table.
fn is_ready(ctx: &Context, who: &Who) -> Result<bool> {
    let Some(turn) = fight::turn(ctx)?.filter(|turn| turn.who.id == who.id) else { return Ok(false) };
    let has_attacked = ctx.part::<CharacterRules>(who)?.attacked_in == turn.id;
    Ok(!has_attacked && (ctx.game().effects.can_pay)(ctx, who, Action::Melee, 1)?)
}

/// Where a game has a map, a table reaches those in the foe's own zone.
fn reaches(ctx: &Context, who: &Who, other: &Who) -> Result<bool> {
    ctx.game().effects.is_within.map_or(Ok(true), |is_within| is_within(ctx, who, other, Range::Short))
}

/// Its enemies in the fight who are in reach and still on their feet.
fn prey(ctx: &Context, who: &Who) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    for other in fight::fighters(ctx)? {
        if sides::are_enemies(ctx, who, &other)? && !conditions::is_helpless(ctx, &other)? && reaches(ctx, who, &other)?
        {
            found.push(other);
        }
    }
    Ok(found)
}

pub(crate) fn question(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let prey = if is_ready(ctx, who)? { prey(ctx, who)? } else { Vec::new() };
    if prey.is_empty() {
        return Ok(None);
    }
    let named = prey.iter().take(MAX_OFFERED).map(|it| labelled(&it.id, &it.name)).collect();
    let options = [choices(ctx, &[AT_RANDOM]), named, choices(ctx, &[NOBODY])].concat();
    Ok(ask(ctx, who, questions::PREY, Args::default(), options))
}

pub(crate) fn answer(ctx: &mut Context, who: &Who, option: Option<&str>) -> Result<()> {
    let target = match option {
        Some(AT_RANDOM) => {
            let prey = prey(ctx, who)?;
            ctx.draw_lots(&prey).cloned()
        }
        Some(id) => ctx.by_id(id)?,
        None => None,
    };
    target.map_or(Ok(()), |target| roll(ctx, who, &target))
}

/// Takes over a `combat.attack` that names no weapon, if the attacker has a table. Returns whether it did.
pub(crate) fn attack(ctx: &mut Context, who: &Who, target: &Who, attack: &Attack) -> Result<bool> {
    if !attack.weapon.trim().is_empty() || table_of(ctx, who)?.is_none() {
        return Ok(false);
    }
    conditions::require_alive(ctx, target)?;
    if !reaches(ctx, who, target)? {
        refuse_unless_forced!(ctx, who, "OUT_OF_REACH.another-zone", name = target.name);
    }
    let attacked_in = ctx.part::<CharacterRules>(who)?.attacked_in.clone();
    if fight::turn(ctx)?.is_some_and(|turn| turn.id == attacked_in) {
        refuse_unless_forced!(ctx, who, "NO_ACTION_LEFT.one-table-attack", name = who.name);
    }

    stop_asking(ctx, who)?;
    roll(ctx, who, target).map(|()| true)
}

fn roll(ctx: &mut Context, who: &Who, target: &Who) -> Result<()> {
    (ctx.game().effects.pay)(ctx, who, Action::Melee, 1)?;
    let turn = fight::turn(ctx)?.map(|turn| turn.id).unwrap_or_default();
    ctx.change(who, |own: &mut CharacterRules| own.attacked_in = turn)?;
    sides::note_attack(ctx, who, target)?;
    ctx.tell(Report::dice("turned-on", Some(who)).other(target))?;

    let name = table_of(ctx, who)?.unwrap_or_default();
    let cause = Cause {
        bearer: who.id.clone(),
        other: target.id.clone(),
        name: who.name.clone(),
        secret: true,
        ..Cause::default()
    };
    tables::roll_for_effect(ctx, target, &name, &cause)
}
