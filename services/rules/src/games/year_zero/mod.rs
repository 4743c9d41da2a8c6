//! The Year Zero horror game. Its folders are the chapters of its book.

mod chase;
mod checks;
mod combat;
mod creation;
mod definitions;
mod hazards;
mod health;
mod helpers;
mod horror;
mod journey;
mod prelude;
mod questions;
mod settings;
mod tasks;
mod vehicles;
mod verbs;

use dreadtable_proto::{steps::step, v1};

use self::{
    checks::{check, push},
    combat::{cards, tactics, unseen},
    creation::archetypes,
    prelude::*,
};
use crate::common::defaults;
use crate::engine::{
    game::{FightHooks, Game, PackHooks, RollHooks, Rolled, SheetHooks, Tactics},
    module::Module,
    parts::{controllers, parts},
};

parts!(own_parts: Secrets at "secrets/" => controllers);

pub(super) fn game() -> Game {
    Game {
        module: module(),
        traits: TRAITS.into(),
        tracks: TRACKS.into(),
        round_seconds: ROUND,
        heaviest_gift: Some(equipment::HEAVY),
        has_vehicles: true,
        horror_fate: Some(Fate::Panic),
        starter_pack: concat!(include_str!("starter/core.toml"), include_str!("starter/travel.toml")),
        one_shot: include_str!("one_shot.toml"),
        settings: settings::HOOKS,
        sheets: SheetHooks {
            create: sheet::create,
            create_foe: sheet::create_foe,
            set_values,
            gear_changed: equipment::refresh,
            affect,
            set_condition: |ctx, who, key, level, end| harm::set_condition(ctx, who, ConditionKey(key), level, end),
        },
        rolls: RollHooks {
            check: check::roll,
            options: push::options,
            why_not: push::why_not,
            spend: push::spend,
            odds_after: checks::odds::after_option,
        },
        fights: FightHooks {
            initiative: cards::draw,
            conceals_initiative: |ctx| settings(ctx).hidden_initiative(),
            tactics: Some(Tactics { next_action: tactics::next_action, has_fled: tactics::has_fled }),
        },
        packs: PackHooks {
            complete_horror: stress::complete_horror,
            ready_horrors: stress::situations,
            specialties: specialties::all,
            ..defaults::packs()
        },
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
        perform_for_all: tasks::perform_for_all,
        on_leaving,
        on_hiding: unseen::forget_everywhere,
        at: turns::at_moment,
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
    journey::refresh(ctx)
}

fn on_leaving(ctx: &mut Context, who: &Who) -> Result<()> {
    riders::put_all_out(ctx, who)?;
    journey::leave_behind(ctx, who)?;
    chase::drop_out(ctx, who)
}

fn affect(ctx: &mut Context, who: &Who, effect: &Effect, Rolled { wounds, heals }: Rolled) -> Result<()> {
    vehicles::require_not_vehicle(who)?;
    stress::adjust(ctx, who, effect.stress)?;
    effect.hits.iter().for_each(|hits| harm::hit_without_attacker(ctx, who, hits));
    healing::heal(ctx, who, heals)?;
    harm::damage(ctx, who, wounds)
}

fn set_values(ctx: &mut Context, who: &Who, set: &SetValues) -> Result<()> {
    vehicles::set_figures(ctx, who, &set.values)?;
    if vehicles::is_vehicle(who) { Ok(()) } else { sheet::set_values(ctx, who, &set.values) }
}
