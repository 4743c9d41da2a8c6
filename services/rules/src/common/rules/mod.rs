//! Rules as data: what foes, items, conditions and house rules do. `docs/rules/pack-rules.md` has the vocabulary.

pub(crate) mod abilities;
pub(crate) mod attack_tables;
pub(crate) mod facts;
mod holders;
pub(crate) mod passive;
mod periods;
pub(crate) mod scene;
pub(crate) mod triggers;
pub(crate) mod words;
mod wounds;

pub(crate) use facts::Facts;
pub(crate) use periods::{begin_evening, hurry, next_due};
pub(crate) use wounds::{Wounds, deal_wounds, scale_hits, source_of_hits, source_of_weapon, tagged};

use crate::common::prelude::*;
use crate::engine::module::FightStage;

/// Gives a new foe what its entry says beyond its sheet.
pub(crate) fn write_foe(ctx: &mut Context, who: &Who, foe: &Foe) -> Result<()> {
    let mut record = CharacterRules {
        rules: foe.rules.clone(),
        is: foe.is.clone(),
        turns: foe.turns,
        attack_table: foe.attack_table.clone(),
        injury_table: foe.injury_table.clone(),
        ..CharacterRules::default()
    };
    if record == CharacterRules::default() {
        return Ok(());
    }

    record.character.clone_from(&who.id);
    record.about = words::of_foe(ctx, foe)?;
    ctx.change(who, |old| *old = record)?;
    refresh(ctx, who)
}

/// Brings up to date what follows from the rules that a character has: their modifiers, and when each is next due.
pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    passive::write_modifiers(ctx, who)?;
    periods::schedule(ctx, who)
}

/// Whether the character has any rule that changes a roll, or fires after one.
pub(crate) fn bear_on_rolls(ctx: &Context, who: &Who) -> Result<bool> {
    holders::has_any(ctx, who, &[holders::Use::Rolls, holders::Use::On(Trigger::Rolled)])
}

pub(crate) fn at(ctx: &mut Context, who: &Who, stage: FightStage) -> Result<()> {
    let trigger = match stage {
        FightStage::FightOpens | FightStage::Joins => Trigger::FightStart,
        FightStage::TurnBegins => Trigger::TurnStart,
        FightStage::TurnEnds => Trigger::TurnEnd,
        FightStage::RoundBegins | FightStage::RoundPasses => return Ok(()),
        FightStage::StandsDown => return attack_tables::stop_asking(ctx, who),
    };
    triggers::fire(ctx, who, trigger, &Facts::default(), &[])?;

    match stage {
        FightStage::TurnBegins => attack_tables::ask_for_prey(ctx, who),
        FightStage::TurnEnds => attack_tables::stop_asking(ctx, who),
        _ => Ok(()),
    }
}

pub(crate) fn fall_due(ctx: &mut Context, who: &Who) -> Result<()> {
    periods::fire_due(ctx, who)
}
