//! Phase Six, in both editions and with both horror models. Its folders are the chapters of its book.

pub(crate) mod catalogue;
mod checks;
mod combat;
mod creation;
mod definitions;
mod edition;
mod eras;
mod health;
mod horror;
mod magic;
mod pantheon;
mod prelude;
mod questions;
mod settings;
mod summary;
mod tasks;
mod verbs;

use dreadtable_proto::{steps::step::Task, v1};

use self::{
    checks::{check, spend},
    combat::{loadout, tactics},
    creation::{derive, foes, transfer},
    health::saving_throws,
    horror::quirks,
    magic::upkeep,
    prelude::*,
};
use crate::common::defaults;
use crate::engine::{
    game::{FightHooks, Game, PackHooks, RollHooks, Rolled, SheetHooks, Tactics},
    module::Module,
    parts::{parts, sheet_readers},
};

parts!(own_parts: Spellbook at "spells/" => sheet_readers, Faith at "faith/" => sheet_readers);

const STARTER_PACK: &str = concat!(
    include_str!("starter/core.toml"),
    include_str!("starter/templates.toml"),
    include_str!("starter/spells.toml")
);

pub(super) fn game() -> Game {
    Game {
        module: module(),
        traits: TRAITS.concat(),
        tracks: [RESERVES, COUNTERS].concat(),
        has_knowledge: true,
        horror_fate: Some(Fate::Dread),
        starter_pack: STARTER_PACK,
        one_shot: include_str!("one_shot.toml"),
        settings: settings::HOOKS,
        sheets: sheet_hooks(),
        rolls: roll_hooks(),
        fights: fight_hooks(),
        packs: PackHooks { summary: summary::of_entry, rules_out: eras::rules_out, ready_horrors, ..defaults::packs() },
        ..defaults::game(v1::Game::PhaseSix)
    }
}

fn module() -> Module {
    Module {
        verbs: verbs::all(),
        queries: vec![query!(SheetExplain => derive::explain), query!(CharacterExport => transfer::export)],
        conditions: [BODY_CONDITIONS, DEATH, HORROR_CONDITIONS].concat(),
        prompts: questions::ALL.into(),
        parts: own_parts(),
        owns: |task| matches!(task, Task::PhaseSix(_)),
        question: tasks::question,
        perform: tasks::perform,
        at: tasks::at,
        on_leaving: |ctx, who| influences::end_spells(ctx, who, "spell-ended", |_| true),
        next_due: influences::next_end,
        fall_due: influences::end_expired,
        after_command,
        ..Module::default()
    }
}

fn sheet_hooks() -> SheetHooks {
    SheetHooks {
        create: sheet::create,
        create_foe: foes::create,
        set_values: sheet::set,
        gear_changed,
        affect,
        set_condition: |ctx, who, key, level, ends_at| saving_throws::set(ctx, who, ConditionKey(key), level, ends_at),
    }
}

fn roll_hooks() -> RollHooks {
    RollHooks {
        check: |ctx, who, it| check::called_for(ctx, who, it).map(Some),
        options: spend::options,
        spend: spend::spend,
        odds_after: checks::odds::after,
        ..defaults::rolls()
    }
}

fn fight_hooks() -> FightHooks {
    FightHooks {
        initiative: |ctx, _, fighters, _| fighters.iter().map(|who| actions::initiative(ctx, who)).collect(),
        tactics: Some(Tactics { next_action: tactics::next_action, has_fled: |_, _| Ok(false) }),
        ..defaults::fights()
    }
}

fn after_command(ctx: &mut Context) -> Result<()> {
    for who in ctx.touched()? {
        influences::forget_ended(ctx, &who)?;
        upkeep::refresh(ctx, &who)?;
    }
    Ok(())
}

fn gear_changed(ctx: &mut Context, who: &Who) -> Result<()> {
    loadout::refresh(ctx, who)?;
    summary::refresh_spells(ctx, who)
}

fn affect(ctx: &mut Context, who: &Who, effect: &Effect, Rolled { wounds, heals }: Rolled) -> Result<()> {
    match effect.stress {
        0 => {}
        1.. => stress::gain(ctx, who, effect.stress)?,
        relief => stress::relieve(ctx, who, -relief)?,
    }
    effect.quirk.iter().try_for_each(|quirk| quirks::add_from_effect(ctx, who, quirk))?;
    effect.hits.iter().try_for_each(|hits| strike::hit_without_attacker(ctx, who, strike::of(hits), ""))?;

    if heals > 0 {
        wounds::heal(ctx, who, heals)?;
    }
    if effect.boosts > 0 {
        wounds::boost(ctx, who, effect.boosts)?;
    }
    if wounds > 0 { wounds::take(ctx, who, wounds) } else { Ok(()) }
}

fn ready_horrors(ctx: &Context) -> Vec<ReadyHorror> {
    let ready = |key: &str, horror: v1::Horror| {
        let name = ctx.narrator().label("situation", key);
        packs::ready_horror(ctx.narrator().label("horror", key), v1::Horror { name, ..horror })
    };
    vec![
        ready("unsettling", v1::Horror { passed: 0, failed: 1, ..Default::default() }),
        ready("frightening", v1::Horror { passed: 1, failed: 2, ..Default::default() }),
        ready("unbearable", v1::Horror { passed: 2, failed: 4, ..Default::default() }),
    ]
}
