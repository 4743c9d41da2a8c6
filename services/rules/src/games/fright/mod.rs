//! Will rolls and fright checks, which work at any table, and the game that has nothing else.

mod gcs;
mod in_effects;
mod modifiers;
mod nerve;
mod recovery;
mod results;
mod will;

use dreadtable_proto::{steps::step::Task, v1};

use crate::common::{defaults, prelude::*};
use crate::engine::{
    game::{Game, PackHooks, SheetHooks},
    module::{FightStage, Module},
    parts::{parts, sheet_readers},
};

parts!(own_parts: Nerve at "nerve/" => sheet_readers, Exposures at "exposures/" => |_| Audience::gm());

/// The fields for pools of dice, stress and attacks, none of which the game of fright checks has.
const UNUSABLE: [&str; 13] = [
    "Confront.difficulty",
    "Confront.horrors",
    "Effect.attack",
    "Effect.stress",
    "Effect.stressTest",
    "RollCheck.dice",
    "RollCheck.difficulty",
    "RollCheck.needed",
    "RollCheck.trait",
    "Rule.attribute",
    "Rule.cost",
    "Rule.dice",
    "Rule.rerollOnes",
];

/// The module that every game has.
pub(super) fn checks() -> Module {
    Module {
        verbs: vec![
            verb!(Roll::Check if |it| it.fright.is_some() => will::will_roll),
            verb!(Horror::Confront if |it| it.fright.is_some() => will::confront).for_the_gm(),
            verb!(Horror::SetWill => nerve::set_will).for_the_gm(),
        ],
        conditions: recovery::CONDITIONS.into(),
        prompts: results::PROMPTS.into(),
        parts: own_parts(),
        starter_entries: include_str!("tables.toml"),
        owns: |task| matches!(task, Task::Fright(_)),
        question: results::question,
        perform: results::perform,
        on_arrival: |ctx, who, create| create.fright.iter().try_for_each(|it| nerve::write_traits(ctx, who, it)),
        on_foe_arrival: |ctx, who, foe| foe.fright.iter().try_for_each(|it| nerve::write_traits(ctx, who, it)),
        export: nerve::export,
        import: nerve::import,
        at: |ctx, who, stage| if let FightStage::RoundPasses = stage { recovery::begin_turn(ctx, who) } else { Ok(()) },
        fall_due: recovery::roll_due,
        roll_facts: &[will::FRIGHT_CHECK],
        rolled_values: &[will::WILL, will::HT],
        roll_for_effect: in_effects::roll,
        check_foe: |foe| foe.fright.iter().try_for_each(nerve::check),
        owns_check: |check| check.fright.is_some(),
        table_of_encounter: |confront| confront.fright.as_mut().map(|fright| &mut fright.table),
        check_effect: in_effects::check,
        describe_effect: in_effects::describe,
        after_effect: in_effects::apply,
        ..Module::default()
    }
}

/// A table with nothing but Will, health, conditions and an order of turns.
pub(super) fn game() -> Game {
    let verbs = vec![
        verb!(Roll::Check => check_of_will),
        verb!(Combat::Wound => wound),
        verb!(Combat::UseItem => use_item),
        verb!(Combat::Heal => heal_command).for_the_gm(),
        verb!(Horror::Confront => |_, _| refuse!(InvalidArgument, "MISSING_FIELD.give-fright-modifiers")).for_the_gm(),
    ];

    Game {
        module: Module { verbs, import, read_gcs_sheet: Some(gcs::read), ..defaults::module() },
        round_seconds: 1,
        unusable: |_| UNUSABLE.into(),
        horror_fate: Some(Fate::FailedNerve),
        one_shot: include_str!("one_shot.toml"),
        sheets: SheetHooks { create, ..defaults::sheets() },
        packs: PackHooks { ready_horrors, ..defaults::packs() },
        ..defaults::game(v1::Game::Fright)
    }
}

fn create(ctx: &mut Context, who: &Who, create: &CreateCharacter) -> Result<()> {
    if create.fright.is_none() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-characters-fright");
    }
    defaults::create(ctx, who, create)
}

fn import(ctx: &mut Context, who: &Who, file: &CharacterFile) -> Result<()> {
    nerve::traits(ctx, who)?;
    (defaults::module().import)(ctx, who, file)
}

/// In this game a plain `roll.check` is a Will roll, unless it names HT.
fn check_of_will(ctx: &mut Context, check: &RollCheck) -> Result<()> {
    let ht = text::same_key(&check.r#trait, will::HT);
    if !check.r#trait.is_empty() && !ht && !text::same_key(&check.r#trait, will::WILL) {
        return Err(ctx.game().lacks(Phrase("trait-but-will")));
    }
    will::will_roll(ctx, &check.clone().of_will(WillRoll { ht, ..WillRoll::default() }))
}

fn wound(ctx: &mut Context, wound: &Wound) -> Result<()> {
    let who = lookup::find_own(ctx, &wound.character)?;
    let (count, source) = effects::wounds_in(ctx, &who, wound)?;
    defaults::wound(ctx, &who, rules::Wounds { count, source: source.as_ref() }).map(drop)
}

fn use_item(ctx: &mut Context, used: &UseItem) -> Result<()> {
    let who = lookup::find_own(ctx, &used.character)?;
    (ctx.game().effects.pay)(ctx, &who, Action::Other, 1)?;
    gear::use_item(ctx, &who, used)
}

fn heal_command(ctx: &mut Context, heal: &Heal) -> Result<()> {
    let who = lookup::find(ctx, &heal.character)?;
    defaults::change_health(ctx, &who, input::positive("wounds", heal.wounds)?)
}

fn ready_horrors(ctx: &Context) -> Vec<ReadyHorror> {
    let ready = |(key, modifier)| {
        let threat = ctx.narrator().label("horror", key);
        let fright = Some(Fright { threat: threat.clone(), modifier, ..Fright::default() });
        ReadyHorror { label: threat, confront: Some(Confront { fright, ..Confront::default() }), rating: String::new() }
    };
    [("unsettling", 0), ("frightening", -3), ("unbearable", -6)].map(ready).into()
}
