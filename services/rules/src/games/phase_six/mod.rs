//! Phase Six, in both editions and with both horror models. Its folders are the chapters of its book.

mod affect;
mod candidates;
pub(crate) mod catalogue;
mod checks;
mod combat;
mod creation;
mod definitions;
mod edition;
mod eras;
mod forms;
mod health;
mod horror;
mod magic;
mod pantheon;
mod prelude;
mod prices;
mod questions;
mod settings;
mod summary;
mod tasks;
mod verbs;

use dreadtable_proto::{steps::step::Task, v1};

use self::{
    checks::{calls, check, spend},
    combat::{attack, cost, loadout, reaction, tactics},
    creation::{derive, foes, transfer},
    health::{recovery, saving_throws},
    horror::dread,
    magic::upkeep,
    prelude::*,
};
use crate::common::defaults;
use crate::engine::{
    game::{ActionHooks, EffectHooks, FightHooks, Game, PackHooks, RollHooks, SheetHooks, TableDef, Tactics},
    module::Module,
    parts::{parts, sheet_readers},
};

parts!(own_parts: Spellbook at "spells/" => sheet_readers, Faith at "faith/" => sheet_readers);

const STARTER_PACK: &str = concat!(
    include_str!("starter/core.toml"),
    include_str!("starter/conditions.toml"),
    include_str!("starter/bestiary.toml"),
    include_str!("starter/hunting-gear.toml"),
    include_str!("starter/templates.toml"),
    include_str!("starter/spells.toml")
);

pub(super) fn game() -> Game {
    Game {
        module: module(),
        traits: TRAITS.concat(),
        tracks: [RESERVES, COUNTERS].concat(),
        has_knowledge: true,
        difficulties: calls::DIFFICULTIES,
        tables: [dread::TABLE, dread::ERRATA_TABLE]
            .map(|id| TableDef { id, built_ins: Vec::new(), has_roller: true })
            .into(),
        unused_fields: &[],
        unusable: forms::unusable,
        explanations: forms::explanations,
        effects: EffectHooks { pay: cost::pay, can_pay: cost::can_pay, attack: attack::by_effect, is_within: None },
        horror_fate: Some(Fate::Dread),
        starter_pack: STARTER_PACK,
        one_shot: include_str!("one_shot.toml"),
        settings: settings::HOOKS,
        sheets: sheet_hooks(),
        rolls: roll_hooks(),
        fights: fight_hooks(),
        packs: PackHooks {
            summary: summary::of_entry,
            add_prices: prices::add,
            lacks_points: prices::lacks_points,
            rules_out: eras::rules_out,
            ready_horrors,
            ..defaults::packs()
        },
        actions: ActionHooks { candidates: candidates::all, left: Some(candidates::actions_left) },
        ..defaults::game(v1::Game::PhaseSix)
    }
}

fn module() -> Module {
    Module {
        verbs: verbs::all(),
        queries: vec![query!(SheetExplain => derive::explain)],
        export: transfer::export,
        import: transfer::import,
        conditions: [BODY_CONDITIONS, DEATH, HORROR_CONDITIONS].concat(),
        prompts: questions::ALL.into(),
        parts: own_parts(),
        owns: |task| matches!(task, Task::PhaseSix(_)),
        question: tasks::question,
        perform: tasks::perform,
        roll_for_answer: tasks::roll_for_answer,
        at: tasks::at,
        on_leaving: |ctx, who| ongoing::end_spells(ctx, who, "spell-ended", |_| true),
        roll_facts: &[check::PHYSICAL, reaction::DODGE, reaction::PARRY, saving_throws::FACT, actions::INITIATIVE],
        next_due: |ctx, who| Ok(ongoing::next_end(ctx, who)?.into_iter().chain(recovery::next_due(ctx, who)?).min()),
        fall_due: |ctx, who| ongoing::count_down(ctx, who, 0).and_then(|()| recovery::fall_due(ctx, who)),
        roll_for_effect: calls::for_effect,
        after_effect: |ctx, who, effect, _| affect::after(ctx, who, effect),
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
        refresh: sheet::refresh,
        affect: affect::affect,
        set_condition: saving_throws::set,
        ..defaults::sheets()
    }
}

fn roll_hooks() -> RollHooks {
    RollHooks {
        check: |ctx, who, it| calls::called_for(ctx, who, it).map(Some),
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
    // Nothing here refuses a command.
    if ctx.is_for_odds() {
        return Ok(());
    }
    for who in ctx.touched()? {
        wounds::stop_if_helpless(ctx, &who)?;
        upkeep::refresh(ctx, &who)?;
    }
    Ok(())
}

fn gear_changed(ctx: &mut Context, who: &Who) -> Result<()> {
    loadout::refresh(ctx, who)?;
    summary::refresh_spells(ctx, who)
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
