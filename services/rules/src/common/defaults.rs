//! A game with nothing of its own. Its sheets are its declared traits and tracks, and wounds come off its health.

use std::collections::BTreeMap;

use dreadtable_proto::{
    Result,
    v1::{self, CreateCharacter, Sheet, Track, Tracks, Trait},
};

use super::{characters, conditions, packs, tracks, traits::Values};
use crate::{
    base::input,
    engine::{
        context::Table,
        definitions::{DEAD, TrackDef},
        events::News,
        game::{FightHooks, Game, PackHooks, Place, RollHooks, SettingsHooks, SheetHooks},
        module::Module,
        parts::Who,
    },
};

pub(crate) const HEALTH: TrackDef = TrackDef::new("health", 10);

pub(crate) fn game(id: v1::Game) -> Game {
    Game {
        id,
        module: Module { conditions: vec![DEAD], ..Module::default() },
        traits: Vec::new(),
        tracks: vec![HEALTH],
        round_seconds: 10,
        heaviest_gift: None,
        has_vehicles: false,
        has_knowledge: false,
        horror_fate: None,
        starter_pack: "",
        one_shot: "",
        settings: SettingsHooks { fill_in_defaults: |_| (), merge: |_, _| Ok(()), reshapes_sheets: |_, _| false },
        sheets: sheets(),
        rolls: rolls(),
        fights: fights(),
        packs: packs(),
    }
}

pub(crate) fn sheets() -> SheetHooks {
    SheetHooks {
        create,
        create_foe: |table, _, _| Err(table.game().lacks("short sheets")),
        set_values: |table, who, set| set_values(table, who, &set.values),
        gear_changed: |_, _| Ok(()),
        affect: |table, who, _, rolled| {
            change_health(table, who, rolled.heals)?;
            change_health(table, who, -rolled.wounds)
        },
        set_condition: |table, who, key, level, ends_at| {
            if key == DEAD.key && level > 0 {
                conditions::kill(table, who)
            } else {
                conditions::afflict(table, who, key, level.min(1), ends_at)
            }
        },
    }
}

pub(crate) fn rolls() -> RollHooks {
    RollHooks {
        check: |table, _, _| Err(table.game().lacks("pools of dice")),
        options: |_, _, _| Ok(Vec::new()),
        why_not: |_, _| None,
        spend: |table, _, _, _| Err(table.game().lacks("way to change a roll")),
        odds_after: |table, _, _| Err(table.game().lacks("way to change a roll")),
    }
}

/// There is no roll for initiative: everyone acts in the order in which they were named.
pub(crate) fn fights() -> FightHooks {
    FightHooks {
        initiative: |_, _, fighters, _| {
            Ok(fighters.iter().map(|who| Place { initiative: 0, rank: Vec::new(), group: who.id.clone() }).collect())
        },
        conceals_initiative: |_| false,
        tactics: None,
    }
}

pub(crate) fn packs() -> PackHooks {
    PackHooks {
        summary: |_, _| String::new(),
        rules_out: |_, _| None,
        complete_horror: packs::horror,
        ready_horrors: |_| Vec::new(),
        specialties: |_| Vec::new(),
    }
}

/// Each track starts full.
pub(crate) fn create(table: &mut Table, who: &Who, create: &CreateCharacter) -> Result<()> {
    let game = table.game();
    let traits = game.traits.iter().map(|it| (it.key.to_owned(), Trait { kind: it.kind.into(), ..Trait::default() }));
    let tracks = game.tracks.iter().map(|it| (it.key.to_owned(), Track { max: Some(1), ..Track::default() }));
    table.change(who, |sheet: &mut Sheet| sheet.traits.extend(traits))?;
    table.change(who, |all: &mut Tracks| all.tracks.extend(tracks))?;
    characters::relabel(table, who)?;

    let mut values = Values::sort(&create.values, &*table.part(who)?, &*table.part(who)?)?;
    game.traits.iter().for_each(|it| _ = values.traits.entry(it.key.to_owned()).or_insert(it.start));
    game.tracks.iter().for_each(|it| _ = values.tracks.entry(it.key.to_owned()).or_insert(it.start));
    write(table, who, values)
}

fn set_values(table: &mut Table, who: &Who, given: &BTreeMap<String, i32>) -> Result<()> {
    write(table, who, Values::sort(given, &*table.part(who)?, &*table.part(who)?)?)
}

/// A track that is set above its maximum raises that.
fn write(table: &mut Table, who: &Who, values: Values) -> Result<()> {
    for (key, value) in values.traits {
        let value = input::within(&key, value, input::AMOUNT)?;
        table.change(who, |sheet: &mut Sheet| {
            sheet.traits.get_mut(&key).map(|it| (it.value, it.own) = (value, value))
        })?;
    }
    for (key, value) in values.tracks {
        let value = input::within(&key, value, input::AMOUNT)?;
        let set = |track: &mut Track| (track.value, track.max) = (value, track.max.max(Some(value)));
        table.change(who, |all: &mut Tracks| all.tracks.get_mut(&key).map(set))?;
    }
    Ok(())
}

pub(crate) fn change_health(table: &mut Table, who: &Who, by: i32) -> Result<()> {
    if by == 0 {
        return Ok(());
    }
    let moved = tracks::adjust(table, who, HEALTH, by)?;
    let news = if by < 0 { News::effect("wounded", who) } else { News::recovery("healed", who) };
    table.tell(news.number("wounds", moved).now(HEALTH.key))
}
