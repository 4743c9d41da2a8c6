//! Phase Six, in both editions and with both horror models. Its folders are the chapters of its book.

pub(crate) mod catalogue;
mod checks;
mod combat;
mod creation;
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
    checks::check,
    combat::{actions, strike, tactics, weapons},
    creation::{derive, foes, sheet, transfer},
    health::{saving_throws, wounds},
    horror::{quirks, stress},
    magic::{influences, upkeep},
    tasks::step,
};
use crate::common::{defaults, prelude::*};
use crate::engine::{
    game::{FightHooks, Game, PackHooks, RollHooks, Rolled, SheetHooks, Tactics},
    module::Module,
    parts::{parts, sheet_readers},
};

parts!(own_parts: Spellbook at "spells/" => sheet_readers, Faith at "faith/" => sheet_readers);

pub(super) fn game() -> Game {
    Game {
        module: module(),
        traits: sheet::traits().map(|(key, kind, start)| TraitDef::new(key, kind, start)).collect(),
        has_knowledge: true,
        horror_fate: Some(Fate::Dread),
        starter_pack: concat!(
            include_str!("starter/core.toml"),
            include_str!("starter/templates.toml"),
            include_str!("starter/spells.toml")
        ),
        one_shot: include_str!("one_shot.toml"),
        settings: settings::HOOKS,
        sheets: SheetHooks {
            create: sheet::create,
            create_foe: foes::create,
            set_values: sheet::set,
            gear_changed,
            affect,
            set_condition: saving_throws::set,
        },
        rolls: RollHooks {
            check: |ctx, who, it| check::called_for(ctx, who, it).map(Some),
            options: check::options,
            spend: check::spend,
            odds_after: checks::odds::after,
            ..defaults::rolls()
        },
        fights: FightHooks {
            initiative: |ctx, _, fighters, _| fighters.iter().map(|who| actions::initiative(ctx, who)).collect(),
            tactics: Some(Tactics { next_action: tactics::next_action, has_fled: |_, _| Ok(false) }),
            ..defaults::fights()
        },
        packs: PackHooks { summary: summary::of_entry, rules_out: eras::rules_out, ready_horrors, ..defaults::packs() },
        ..defaults::game(v1::Game::PhaseSix)
    }
}

fn module() -> Module {
    Module {
        verbs: verbs::all(),
        queries: vec![query!(SheetExplain => derive::explain), query!(CharacterExport => transfer::export)],
        conditions: saving_throws::conditions(),
        prompts: questions::ALL.into(),
        parts: own_parts(),
        owns: |task| matches!(task, Task::PhaseSix(_)),
        question: tasks::question,
        perform: tasks::perform,
        at: tasks::at,
        on_leaving: |ctx, who| influences::end_spells(ctx, who, "spell-ended", |_| true),
        next_due: influences::next_end,
        fall_due: |ctx, who| influences::run_out(ctx, who, 0),
        after_command,
        ..Module::default()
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
    weapons::settle(ctx, who)?;
    summary::refresh_spells(ctx, who)
}

fn affect(ctx: &mut Context, who: &Who, effect: &Effect, Rolled { wounds, heals }: Rolled) -> Result<()> {
    match effect.stress {
        0 => Ok(()),
        1.. => stress::gain_stress(ctx, who, effect.stress),
        relief => stress::relieve(ctx, who, -relief),
    }?;
    effect.quirk.iter().try_for_each(|quirk| quirks::leave(ctx, who, quirk))?;
    effect.hits.iter().try_for_each(|hits| strike::loose(ctx, who, strike::of(hits), ""))?;
    type Change = fn(&mut Context, &Who, i32) -> Result<()>;
    let changes: [(Change, i32); 3] = [(wounds::mend, heals), (wounds::boost, effect.boosts), (wounds::take, wounds)];
    changes.into_iter().filter(|(_, amount)| *amount > 0).try_for_each(|(change, amount)| change(ctx, who, amount))
}

fn ready_horrors(ctx: &Context) -> Vec<ReadyHorror> {
    let ready = |(key, passed, failed)| {
        let name = ctx.narrator().label("situation", key);
        packs::ready_horror(
            ctx.narrator().label("horror", key),
            v1::Horror { name, passed, failed, ..v1::Horror::default() },
        )
    };
    [("unsettling", 0, 1), ("frightening", 1, 2), ("unbearable", 2, 4)].map(ready).into()
}
