//! A game with nothing of its own. Its sheets are its declared traits and tracks, and wounds come off its health.

use std::collections::BTreeMap;

use dreadtable_proto::v1;

use super::{influences, traits::Values, transfer};
use crate::common::prelude::*;
use crate::engine::{
    game::{
        ActionHooks, EffectHooks, FightHooks, Game, InitiativePlace, PackHooks, RollHooks, Rolled, SettingsHooks,
        SheetHooks,
    },
    module::Module,
};

declare!(TRACKS: TrackDef as TrackKey { HEALTH = TrackDef::new("health", 10); });

pub(crate) fn game(id: v1::Game) -> Game {
    Game {
        id,
        module: module(),
        traits: Vec::new(),
        tracks: TRACKS.into(),
        round_seconds: 10,
        heaviest_gift: None,
        has_vehicles: false,
        has_knowledge: false,
        specialties: Vec::new(),
        difficulties: &[],
        tables: Vec::new(),
        unused_fields: &["dice", "rerollOnes", "attribute", "cost", "attack", "stress", "stressTest"],
        unusable: |_| Vec::new(),
        explanations: |_| Ok(BTreeMap::new()),
        horror_fate: None,
        starter_pack: "",
        one_shot: "",
        settings: SettingsHooks { fill_in_defaults: |_| (), merge: |_, _| Ok(()), reshapes_sheets: |_, _| false },
        sheets: sheets(),
        rolls: rolls(),
        fights: fights(),
        packs: packs(),
        actions: ActionHooks { candidates: super::candidates::of_any_game, left: None },
        effects: EffectHooks {
            pay: |ctx, who, action, _| {
                conditions::require_able(ctx, who)?;
                rules::passive::require_allowed(ctx, who, action)
            },
            can_pay: |ctx, who, action, _| {
                Ok(conditions::can_act(ctx, who)? && rules::passive::forbidding(ctx, who, action)?.is_none())
            },
            attack: |_, _, _, _| Ok(()),
            is_within: None,
        },
    }
}

pub(crate) fn module() -> Module {
    Module { conditions: DEATH.into(), export, import, ..Module::default() }
}

pub(crate) fn sheets() -> SheetHooks {
    SheetHooks {
        create,
        create_foe,
        set_values: |ctx, who, set| set_values(ctx, who, &set.values),
        gear_changed: |_, _| Ok(()),
        refresh,
        specialties: |_| &[],
        affect,
        set_condition: |ctx, who, key, level, ends_at| {
            if key == DEAD && level > 0 {
                conditions::kill(ctx, who)
            } else {
                conditions::afflict(ctx, who, key, level.min(1), ends_at)
            }
        },
    }
}

pub(crate) fn rolls() -> RollHooks {
    RollHooks {
        check: |ctx, _, _| Err(ctx.game().lacks(Phrase("pools-of-dice"))),
        options: |_, _, _| Ok(Vec::new()),
        why_not: |_, _| None,
        pool_options: |_, _| Vec::new(),
        spend_on_pool: |_, _, _| Ok(()),
        spend: |ctx, _, _, _| Err(ctx.game().lacks(Phrase("way-to-change-a-roll"))),
        odds_after: |ctx, _, _| Err(ctx.game().lacks(Phrase("way-to-change-a-roll"))),
    }
}

/// There is no roll for initiative: everyone acts in the order in which they were named.
pub(crate) fn fights() -> FightHooks {
    FightHooks {
        initiative: |_, _, fighters, _| {
            Ok(fighters
                .iter()
                .map(|who| InitiativePlace { initiative: 0, rank: Vec::new(), group: who.id.clone() })
                .collect())
        },
        conceals_initiative: |_| false,
        tactics: None,
    }
}

pub(crate) fn packs() -> PackHooks {
    PackHooks {
        summary: |_, _| String::new(),
        add_prices: |_, _| (),
        lacks_points: |_, _, _| Ok(false),
        rules_out: |_, _| None,
        complete_horror: packs::horror,
        check_map: |_| Ok(()),
        ready_horrors: |_| Vec::new(),
    }
}

/// Each track starts full.
pub(crate) fn create(ctx: &mut Context, who: &Who, create: &CreateCharacter) -> Result<()> {
    let game = ctx.game();
    let traits = game.traits.iter().map(|it| (it.key.to_string(), Trait { kind: it.kind.into(), ..Trait::default() }));
    let tracks = game.tracks.iter().map(|it| (it.key.to_string(), Track { max: Some(1), ..Track::default() }));
    ctx.change(who, |sheet: &mut Sheet| sheet.traits.extend(traits))?;
    ctx.change(who, |all: &mut Tracks| all.tracks.extend(tracks))?;
    characters::relabel(ctx, who)?;

    let mut values = Values::sort(&create.values, &*ctx.part(who)?, &*ctx.part(who)?)?;
    game.traits.iter().for_each(|it| _ = values.traits.entry(it.key.to_string()).or_insert(it.start));
    game.tracks.iter().for_each(|it| _ = values.tracks.entry(it.key.to_string()).or_insert(it.start));
    write(ctx, who, values)
}

fn create_foe(ctx: &mut Context, who: &Who, foe: &Foe) -> Result<()> {
    let mut values = foe.values.clone();
    values.extend((foe.health > 0).then(|| (HEALTH.to_string(), foe.health)));
    create(ctx, who, &CreateCharacter { values, ..CreateCharacter::default() })?;
    ctx.change(who, |sheet: &mut Sheet| sheet.short = true)
}

fn export(ctx: &Context, who: &Who, file: &mut CharacterFile) -> Result<()> {
    let tracks = ctx.part::<Tracks>(who)?;
    file.adjustments = transfer::adjustments(&*ctx.part(who)?, ctx.game().traits.iter().map(|it| (it.key.0, it.start)));
    file.maximums = tracks.tracks.iter().filter_map(|(key, track)| Some((key.clone(), track.max?))).collect();
    Ok(())
}

fn import(ctx: &mut Context, who: &Who, file: &CharacterFile) -> Result<()> {
    create(ctx, who, &CreateCharacter { values: file.maximums.clone(), ..CreateCharacter::default() })?;
    transfer::adjust_traits(ctx, who, file)?;
    refresh(ctx, who)?;

    let values = transfer::track_values(ctx, who, file, |_, track| track.max)?;
    values.iter().try_for_each(|(key, value)| tracks::set(ctx, who, TrackKey(key), *value))
}

fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    let old = ctx.part::<Sheet>(who)?;
    ctx.change(who, |sheet: &mut Sheet| {
        sheet.traits.iter_mut().for_each(|(key, it)| it.value = (it.own + influences::sum(&old, key)).max(0))
    })
}

/// Nothing stops a hit.
fn affect(ctx: &mut Context, who: &Who, effect: &Effect, rolled: Rolled) -> Result<()> {
    change_health(ctx, who, rolled.heals)?;
    if let Some(hits) = &effect.hits {
        let source = rules::source_of_hits(ctx, hits, rolled.source.clone())?;
        if wound(ctx, who, rules::Wounds { count: hits.count * hits.wounds.max(1), source: Some(&source) })? > 0 {
            hits.conditions
                .iter()
                .try_for_each(|(key, level)| conditions::worsen(ctx, who, ConditionKey(key), *level, None))?;
        }
    }
    if rolled.wounds > 0 {
        wound(ctx, who, rules::Wounds { count: rolled.wounds, source: Some(rolled.source) })?;
    }
    Ok(())
}

pub(crate) fn wound(ctx: &mut Context, who: &Who, wounds: rules::Wounds) -> Result<i32> {
    rules::deal_wounds(ctx, who, wounds, |ctx, count| change_health(ctx, who, -count))
}

fn set_values(ctx: &mut Context, who: &Who, given: &BTreeMap<String, i32>) -> Result<()> {
    write(ctx, who, Values::sort(given, &*ctx.part(who)?, &*ctx.part(who)?)?)?;
    refresh(ctx, who)
}

/// A track that is set above its maximum raises that.
fn write(ctx: &mut Context, who: &Who, values: Values) -> Result<()> {
    for (key, value) in values.traits {
        let value = input::within(&key, value, input::AMOUNT)?;
        ctx.change(who, |sheet: &mut Sheet| sheet.traits.get_mut(&key).map(|it| (it.value, it.own) = (value, value)))?;
    }
    for (key, value) in values.tracks {
        let value = input::within(&key, value, input::AMOUNT)?;
        let set = |track: &mut Track| (track.value, track.max) = (value, track.max.max(Some(value)));
        ctx.change(who, |all: &mut Tracks| all.tracks.get_mut(&key).map(set))?;
    }
    Ok(())
}

pub(crate) fn change_health(ctx: &mut Context, who: &Who, by: i32) -> Result<()> {
    if by == 0 {
        return Ok(());
    }
    let moved = tracks::adjust(ctx, who, HEALTH, by)?;
    let report = if by < 0 { Report::effect("wounded", who) } else { Report::recovery("healed", who) };
    ctx.tell(report.number("wounds", moved).now(HEALTH))
}
