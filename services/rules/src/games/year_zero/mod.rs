//! The Year Zero horror game. Its folders are the chapters of its book.

mod affect;
mod candidates;
mod chase;
mod checks;
mod combat;
mod creation;
mod definitions;
mod forms;
mod hazards;
mod health;
mod helpers;
mod horror;
mod journey;
mod prelude;
mod questions;
mod settings;
mod summary;
mod tasks;
mod vehicles;
mod verbs;

use dreadtable_proto::{steps::step, v1};

use self::{
    checks::{check, push},
    combat::{cards, tactics, unseen},
    creation::{archetypes, transfer},
    prelude::*,
};
use crate::common::defaults;
use crate::engine::{
    game::{ActionHooks, EffectHooks, FightHooks, Game, PackHooks, RollHooks, SheetHooks, TableDef, Tactics},
    module::Module,
    parts::{controllers, parts},
};

parts!(own_parts: Secrets at "secrets/" => controllers);

const STARTER_PACK: &str = concat!(
    include_str!("starter/core.toml"),
    include_str!("starter/travel.toml"),
    include_str!("starter/conditions.toml"),
    include_str!("starter/injuries.toml"),
    include_str!("starter/tables.toml"),
    include_str!("starter/bestiary.toml"),
    include_str!("starter/hunting-gear.toml"),
);

pub(super) fn game() -> Game {
    Game {
        module: module(),
        traits: TRAITS.into(),
        tracks: TRACKS.into(),
        round_seconds: ROUND,
        heaviest_gift: Some(equipment::HEAVY),
        has_vehicles: true,
        specialties: specialties::keys().collect(),
        difficulties: factors::DIFFICULTIES,
        tables: tables(),
        unused_fields: &[],
        unusable: forms::unusable,
        explanations: forms::explanations,
        effects: EffectHooks {
            pay: |ctx, who, kind, cost| actions::pay(ctx, who, kind, actions::speed_of_ability(kind, cost)),
            can_pay: |ctx, who, kind, cost| actions::can_pay(ctx, who, kind, actions::speed_of_ability(kind, cost)),
            attack: attack::by_effect,
            is_within: Some(affect::is_within),
        },
        horror_fate: Some(Fate::Panic),
        starter_pack: STARTER_PACK,
        one_shot: include_str!("one_shot.toml"),
        settings: settings::HOOKS,
        sheets: SheetHooks {
            create: sheet::create,
            create_foe: sheet::create_foe,
            set_values,
            gear_changed: equipment::refresh,
            refresh: sheet::refresh,
            specialties: specialties::of,
            affect: affect::affect,
            set_condition: harm::set_condition,
        },
        rolls: RollHooks {
            check: check::roll,
            options: push::options,
            why_not: push::why_not,
            spend: push::spend,
            odds_after: checks::odds::after_option,
            pool_options: push::pool_options,
            spend_on_pool: push::push_pool,
        },
        fights: FightHooks {
            initiative: cards::draw,
            conceals_initiative: |ctx| settings(ctx).hidden_initiative(),
            tactics: Some(Tactics { next_action: tactics::next_action, has_fled: tactics::has_fled }),
        },
        packs: PackHooks {
            summary: summary::of_entry,
            complete_horror: stress::complete_horror,
            check_map: |map| zones::checked(map).map(drop),
            ready_horrors: stress::situations,
            ..defaults::packs()
        },
        actions: ActionHooks { candidates: candidates::all, left: Some(candidates::actions_left) },
        ..defaults::game(v1::Game::YearZero)
    }
}

fn module() -> Module {
    Module {
        verbs: verbs::all(),
        queries: vec![query!(ArchetypeList => archetypes::list)],
        conditions: all_conditions(),
        prompts: questions::ALL.into(),
        parts: own_parts(),
        owns: |task| matches!(task, step::Task::YearZero(_)),
        question: tasks::question,
        perform: tasks::perform,
        roll_for_answer: tasks::roll_for_answer,
        perform_for_all: tasks::perform_for_all,
        export: transfer::export,
        import: transfer::import,
        on_leaving,
        on_hiding: |ctx| unseen::forget_everywhere(ctx).and_then(|()| chase::choosing::follow_owners(ctx)),
        roll_facts: Cue::FACTS,
        roll_for_effect: attempt::for_effect,
        at: turns::at_stage,
        next_due: healing::next_due,
        fall_due: healing::fall_due,
        after_command,
        ..Module::default()
    }
}

fn after_command(ctx: &mut Context) -> Result<()> {
    for who in ctx.touched()? {
        unseen::forget(ctx, &who)?;
        unseen::require_nobody_exposed(ctx, &who)?;
    }
    hidden_zones::reveal_occupied(ctx)?;
    journey::refresh(ctx)
}

fn on_leaving(ctx: &mut Context, who: &Who) -> Result<()> {
    riders::put_all_out(ctx, who)?;
    journey::leave_behind(ctx, who)?;
    chase::drop_out(ctx, who)
}

fn tables() -> Vec<TableDef> {
    let for_all = |id, keys: Vec<String>| TableDef {
        id,
        built_ins: [keys, vec![plain_dice::ROLL_AGAIN.to_owned()]].concat(),
        has_roller: false,
    };
    let obstacles = || enum_values::<Obstacle>().map(narration::key).collect();
    vec![
        TableDef { id: panic::TABLE, built_ins: panic::built_ins(), has_roller: true },
        TableDef { id: injuries::TABLE, built_ins: Vec::new(), has_roller: true },
        for_all(chase::obstacles::ON_FOOT, obstacles()),
        for_all(chase::obstacles::BY_VEHICLE, obstacles()),
        for_all(journey::camp::TABLE, enum_values::<CampMishap>().map(narration::key).collect()),
        for_all(journey::mishaps::TABLE, journey::mishaps::built_ins()),
    ]
}

fn set_values(ctx: &mut Context, who: &Who, set: &SetValues) -> Result<()> {
    vehicles::set_figures(ctx, who, &set.values)?;
    if vehicles::is_vehicle(who) { Ok(()) } else { sheet::set_values(ctx, who, &set.values) }
}
