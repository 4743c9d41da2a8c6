//! The game `fright`: a table with nothing but Will, health, conditions and an order of turns.

use std::collections::BTreeMap;

use dreadtable_proto::{
    Refusal, Result, refusal, refuse,
    steps::Step,
    v1::{combat_command::Verb, command::Family, *},
};

use crate::{
    characters,
    conditions::DEAD,
    content,
    game::{Game, Moment, Place},
    input,
    prompts::{Question, Reply},
    sheet::Values,
    table::{News, Table, Who},
};

const HEALTH: &str = "health";
const USUAL_HEALTH: i32 = 10;

pub(crate) struct FrightGame;

fn change_health(table: &mut Table, who: &Who, by: i32) -> Result<()> {
    if by == 0 {
        return Ok(());
    }
    let moved = table.move_track(who, HEALTH, by)?;
    let news = if by < 0 { News::effect("wounded", who) } else { News::recovery("healed", who) };
    table.tell(news.number("wounds", moved).now(HEALTH))
}

/// Health that is set above its maximum raises that.
fn set_health(table: &mut Table, who: &Who, given: &BTreeMap<String, i32>, max: i32) -> Result<()> {
    let values = Values::sort(given, &*table.part(who)?, &*table.part(who)?)?;
    let value = input::within(HEALTH, values.tracks.get(HEALTH).copied().unwrap_or(USUAL_HEALTH), input::AMOUNT)?;
    table.change(who, |all: &mut Tracks| {
        all.tracks.values_mut().for_each(|it| (it.value, it.max) = (value, Some(max.max(value))))
    })
}

fn lacks(what: &str) -> Refusal {
    refusal!(FailedPrecondition, "NOT_IN_THIS_GAME", "fright has no {what}.", what = what)
}

/// The one trait that this game has can be rolled as any game's are.
pub(crate) fn check_of_will(table: &mut Table, check: &RollCheck) -> Result<()> {
    if !check.r#trait.is_empty() && !dreadtable_proto::text::same_key(&check.r#trait, "will") {
        return Err(lacks("trait but will"));
    }
    super::will_roll(table, &RollCheck { r#trait: String::new(), ..check.clone() }, &WillRoll::default())
}

impl Game for FrightGame {
    fn key(&self) -> &'static str {
        "fright"
    }

    fn own_fields(&self) -> &'static [&'static str] {
        &[]
    }

    fn command(&self, table: &mut Table, family: &Family) -> Result<bool> {
        match family {
            Family::Combat(CombatCommand { verb: Some(Verb::Wound(wound)) }) => {
                let who = table.find_own(&wound.character)?;
                let wounds = content::wounds_in(table, &who, wound)?;
                change_health(table, &who, -wounds)
            }
            Family::Combat(CombatCommand { verb: Some(Verb::Heal(heal)) }) => {
                let who = table.gm_only().and_then(|()| table.find(&heal.character))?;
                change_health(table, &who, input::positive("wounds", heal.wounds)?)
            }
            Family::Horror(HorrorCommand { verb: Some(horror_command::Verb::Confront(_)) }) => {
                table.gm_only()?;
                refuse!(InvalidArgument, "MISSING_FIELD", "Give the fright, with its modifiers.")
            }
            _ => return Ok(false),
        }
        .map(|()| true)
    }

    fn create(&self, table: &mut Table, who: &Who, create: &CreateCharacter) -> Result<()> {
        if create.fright.is_none() {
            refuse!(InvalidArgument, "MISSING_FIELD", "Give the character's Will, as fright.will.");
        }
        table.set_track(who, HEALTH, 0)?;
        characters::relabel(table, who)?;
        set_health(table, who, &create.values, 1)
    }

    fn create_foe(&self, _: &mut Table, _: &Who, _: &Foe) -> Result<()> {
        Err(lacks("short sheets"))
    }

    fn traits(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn afflictions(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn gear_changed(&self, _: &mut Table, _: &Who) -> Result<()> {
        Ok(())
    }

    fn affect(&self, table: &mut Table, who: &Who, _: &Effect, wounds: i32, heals: i32) -> Result<()> {
        change_health(table, who, heals).and_then(|()| change_health(table, who, -wounds))
    }

    fn set_values(&self, table: &mut Table, who: &Who, set: &SetValues) -> Result<()> {
        set_health(table, who, &set.values, table.track(who, HEALTH)?.max.unwrap_or(1))
    }

    fn helpless(&self) -> &'static [&'static str] {
        &[DEAD]
    }

    fn check(&self, _: &mut Table, _: Option<&Who>, _: &RollCheck) -> Result<Option<Roll>> {
        Err(lacks("pools of dice"))
    }

    fn options(&self, _: &Table, _: &Who, _: &Roll) -> Result<Vec<Choice>> {
        Ok(Vec::new())
    }

    fn spend(&self, _: &mut Table, _: &Who, _: &mut Roll, _: &str) -> Result<()> {
        Err(lacks("way to change a roll"))
    }

    fn odds_after(&self, _: &Table, _: &Roll, _: &str) -> Result<Odds> {
        Err(lacks("way to change a roll"))
    }

    fn conditions(&self, _: &Table) -> Vec<&'static str> {
        vec![DEAD]
    }

    fn horrors(&self, table: &Table) -> Vec<ReadyHorror> {
        let ready = |(key, modifier)| {
            let threat = table.narrator().label("horror", key);
            let fright = Some(Fright { threat: threat.clone(), modifier, ..Fright::default() });
            ReadyHorror {
                label: threat,
                confront: Some(Confront { fright, ..Confront::default() }),
                rating: String::new(),
            }
        };
        [("unsettling", 0), ("frightening", -3), ("unbearable", -6)].map(ready).into()
    }

    fn set_condition(&self, table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
        if key == DEAD && level > 0 { table.kill(who) } else { table.afflict(who, key, level.min(1), ends_at) }
    }

    /// There is no roll for it: everyone acts in the order in which they were named.
    fn initiative(&self, _: &mut Table, _: &Initiative, fighters: &[Who], _: &CardDraw) -> Result<Vec<Place>> {
        Ok(fighters.iter().map(|who| Place { initiative: 0, rank: Vec::new(), group: who.id.clone() }).collect())
    }

    fn at(&self, _: &mut Table, _: &Who, _: Moment) -> Result<()> {
        Ok(())
    }

    fn prompt_kinds(&self) -> &'static [(&'static str, &'static [&'static str])] {
        &[]
    }

    fn question(&self, _: &Table, _: &Who, _: &Step) -> Result<Option<Question>> {
        Ok(None)
    }

    fn perform(&self, _: &mut Table, _: &Who, _: Step, _: Option<Reply>) -> Result<()> {
        Ok(())
    }
}
