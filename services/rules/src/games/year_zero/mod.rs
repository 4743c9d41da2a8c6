//! The Year Zero horror game. Its folders are the chapters of its book.

mod chase;
mod checks;
mod combat;
mod creation;
mod hazards;
mod health;
mod horror;
mod journey;
mod prelude;
mod questions;
mod settings;
mod tasks;
mod vehicles;
mod verbs;

use dreadtable_proto::{steps::step::Task, v1};

use self::{
    checks::{attempt, pool},
    combat::{actions, cards, tactics, unseen},
    creation::{archetypes, equipment, sheet, specialties},
    health::{harm, healing, injuries},
    horror::{panic, stress},
    tasks::{step, then, then_for_all},
};
use crate::common::{defaults, prelude::*};
use crate::engine::{
    game::{FightHooks, Game, PackHooks, RollHooks, Rolled, SheetHooks, Tactics},
    module::Module,
    parts::{controllers, parts},
};

/// The book gives spans; these are their upper ends, and a quarter of a day.
const ROUND: u32 = 10;
const STRETCH: u32 = 600;
const SHIFT: u32 = 6 * 3600;
const DAY: u32 = 4 * SHIFT;
const WEEK: u32 = 7 * DAY;

parts!(own_parts: Secrets at "secrets/" => controllers);

pub(super) fn game() -> Game {
    Game {
        module: module(),
        traits: sheet::traits().map(|(key, kind, start)| TraitDef::new(key, kind, start)).collect(),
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
            gear_changed: equipment::settle,
            affect,
            set_condition: harm::set_condition,
        },
        rolls: RollHooks {
            check,
            options: pool::options,
            why_not: pool::why_not,
            spend: pool::spend,
            odds_after: checks::odds::after,
        },
        fights: FightHooks {
            initiative: cards::initiative,
            conceals_initiative: |ctx| settings(ctx).hidden_initiative(),
            tactics: Some(Tactics { next_action: tactics::next_action, has_fled: tactics::has_fled }),
        },
        packs: PackHooks {
            complete_horror: stress::complete,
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
        conditions: conditions(),
        prompts: questions::ALL.into(),
        parts: own_parts(),
        owns: |task| matches!(task, Task::YearZero(_)),
        question: tasks::question,
        perform: tasks::perform,
        perform_for_all: tasks::perform_for_all,
        on_leaving,
        on_hiding: |ctx| unseen::forget_everywhere(ctx).and_then(|()| chase::hand_over_cards(ctx)),
        at: actions::at,
        next_due: healing::next_due,
        fall_due: healing::fall_due,
        after_command,
        ..Module::default()
    }
}

fn conditions() -> Vec<ConditionDef> {
    use hazards::sickness::{ASLEEP, PARALYSED};
    let helpless = [DEAD.0, harm::BROKEN, panic::CATATONIC, injuries::PARALYSIS, PARALYSED, ASLEEP];
    let afflictions = hazards::CONDITIONS.into_iter().chain(panic::EFFECTS).map(ConditionDef::affliction);
    let own = [DEAD.0, harm::BROKEN, actions::GRAPPLED, actions::GRAPPLING, actions::SKIDDING, vehicles::LAME];
    let others = own.into_iter().chain(injuries::keys()).chain(vehicles::conditions()).map(ConditionDef::new);
    let all = [ConditionDef::affliction(actions::PRONE).protective()].into_iter().chain(afflictions).chain(others);
    all.map(|it| if helpless.contains(&it.key.0) { it.helpless() } else { it }).collect()
}

fn settings(ctx: &Context) -> YearZeroSettings {
    ctx.settings.year_zero.unwrap_or_default()
}

fn stance(ctx: &Context, who: &Who) -> Result<YearZeroStance> {
    Ok(ctx.part::<Stance>(who)?.year_zero.clone().unwrap_or_default())
}

fn adjust(ctx: &mut Context, who: &Who, change: impl FnOnce(&mut YearZeroStance)) -> Result<()> {
    ctx.change(who, |stance: &mut Stance| change(stance.year_zero.get_or_insert_default()))
}

/// The id of the character whom they have just crept up on, if any.
fn stalked(ctx: &Context, who: &Who) -> Result<Option<String>> {
    let stance = stance(ctx, who)?;
    Ok((crate::common::clock::now(ctx)? < stance.stalks_until).then_some(stance.stalking).filter(|id| !id.is_empty()))
}

fn after_command(ctx: &mut Context) -> Result<()> {
    for who in ctx.touched()? {
        unseen::forget(ctx, &who)?;
        unseen::require_nobody_exposed(ctx, &who)?;
    }
    journey::refresh(ctx)
}

fn on_leaving(ctx: &mut Context, who: &Who) -> Result<()> {
    vehicles::riders::put_all_out(ctx, who)?;
    journey::leave_behind(ctx, who)?;
    chase::drop_out(ctx, who)
}

fn affect(ctx: &mut Context, who: &Who, effect: &Effect, Rolled { wounds, heals }: Rolled) -> Result<()> {
    vehicles::require_not_vehicle(who)?;
    stress::shift(ctx, who, effect.stress)?;
    effect.hits.iter().for_each(|hits| harm::loose(ctx, who, hits));
    healing::mend(ctx, who, heals)?;
    harm::damage(ctx, who, wounds)
}

fn set_values(ctx: &mut Context, who: &Who, set: &SetValues) -> Result<()> {
    vehicles::set_figures(ctx, who, &set.values)?;
    if vehicles::is_vehicle(who) { Ok(()) } else { sheet::set(ctx, who, &set.values) }
}

fn check(ctx: &mut Context, who: Option<&Who>, check: &RollCheck) -> Result<Option<Roll>> {
    if check.group.is_some() {
        refuse!(FailedPrecondition, "NOT_IN_THIS_GAME.year-zero-no-group");
    }
    match who {
        Some(who) => attempt::called_for(ctx, who, check),
        None => pool::bare(ctx, check),
    }
    .map(|()| None)
}
