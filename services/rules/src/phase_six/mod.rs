//! Phase Six, in both editions and with both horror models.

mod actions;
mod attack;
mod awards;
mod career;
mod check;
mod concealment;
mod conditions;
mod deeds;
mod derive;
mod edition;
mod first_aid;
mod foes;
mod handling;
mod horror;
mod influences;
mod magic;
mod odds;
mod protection;
mod quirks;
mod reaction;
mod rest;
mod rites;
mod sheet;
mod strike;
mod summary;
mod tactics;
mod transfer;
mod upkeep;
mod weapons;
mod wounds;

use dreadtable_proto::{
    Result,
    steps::{PhaseSixTask, Step, phase_six_task::Task, step},
    v1::{
        self, CardDraw, Choice, CreateCharacter, Effect, Foe, Initiative, ReadyHorror, Roll, RollCheck, SetValues,
        character_command::Verb as Character, combat_command::Verb as Combat, command::Family, gm_command,
        horror_command::Verb as Horror, roll_command,
    },
};

use crate::{
    conditions::DEAD,
    game::{Game, Moment, Place},
    guide,
    prompts::{Question, Reply},
    rolls, steps,
    table::{Table, Who},
};

pub(crate) use derive::explain;
pub(crate) use transfer::export;

pub(crate) struct PhaseSix;

fn step(who: &Who, task: Task) -> Step {
    steps::of(who, step::Task::PhaseSix(PhaseSixTask { task: Some(task) }))
}

fn task_of(step: &Step) -> Option<&Task> {
    match &step.task {
        Some(step::Task::PhaseSix(inner)) => inner.task.as_ref(),
        _ => None,
    }
}

impl Game for PhaseSix {
    fn key(&self) -> &'static str {
        "phase-six"
    }

    fn own_fields(&self) -> &'static [&'static str] {
        &[
            "CreateCharacter.knowledge quirks",
            "SetValues.knowledge",
            "Horror.passed failed",
            "GiveStress.dread",
            "Calm.activity",
            "Heal.boosts",
            "FirstAid.trait",
            "Move.distance",
            "Act.cost",
            "Aim.actions precise",
            "Ready.off_hand",
            "Hit.cover",
            "Hits.piercing",
            "Effect.boosts quirk",
            "Item.encumbrance concealment",
            "FirstAidKit.dice boosts",
            "Armour.protection classic_protection cover",
            "Weapon.damage_potential piercing wounds bonus_wounds range rounds reload_actions ready_actions",
            "Weapon.recoil_compensation accuracy blunt modifications",
            "Foe.movement strength dexterity mind passed failed",
            "CharacterCommand.modify_weapon",
            "Advance.template",
            "RemoveItem.refund",
            "Item.artifact store sanctity",
            "Armour.heavy shield",
            "Listing.eras extensions",
            "Pack.pairs",
        ]
    }

    fn command(&self, table: &mut Table, family: &Family) -> Result<bool> {
        match family {
            Family::Roll(roll) => match &roll.verb {
                Some(roll_command::Verb::Concealment(watch)) => concealment::watch(table, watch),
                _ => return Ok(false),
            },
            Family::Combat(combat) => match &combat.verb {
                Some(Combat::Wound(wound)) => wounds::wound(table, wound),
                Some(Combat::Heal(heal)) => wounds::heal(table, heal),
                Some(Combat::FirstAid(aid)) => first_aid::give(table, aid),
                Some(Combat::Attack(attack)) => attack::attack(table, attack),
                Some(Combat::Hit(hit)) => attack::hit(table, hit),
                Some(Combat::Throw(throw)) => handling::throw(table, throw),
                Some(Combat::Ready(ready)) => handling::ready(table, ready),
                Some(Combat::Reload(reload)) => handling::reload(table, reload),
                Some(Combat::UseItem(used)) => handling::use_item(table, used),
                Some(Combat::Move(go)) => deeds::go(table, go),
                Some(Combat::Act(act)) => deeds::act(table, act),
                Some(Combat::Aim(aim)) => deeds::aim(table, aim),
                Some(Combat::Brace(brace)) => deeds::brace(table, brace),
                Some(Combat::ShieldBlock(block)) => deeds::shield_block(table, block),
                Some(Combat::SetCover(set)) => deeds::set_cover(table, set),
                Some(Combat::GainAction(gain)) => actions::gain(table, gain),
                _ => return Ok(false),
            },
            Family::Horror(horror) => match &horror.verb {
                Some(Horror::Confront(confront)) => horror::confront(table, confront),
                Some(Horror::Stress(stress)) => horror::give_stress(table, stress),
                Some(Horror::Calm(calm)) => horror::calm(table, calm),
                Some(Horror::Therapy(therapy)) => quirks::therapy(table, therapy),
                Some(Horror::SetQuirk(set)) => quirks::set(table, set),
                _ => return Ok(false),
            },
            Family::Character(character) => match &character.verb {
                Some(Character::Rest(rest)) => rest::begin(table, rest),
                Some(Character::Advance(advance)) => career::advance(table, advance),
                Some(Character::DropTemplate(drop)) => career::drop_template(table, drop),
                Some(Character::Finish(finish)) => career::finish(table, finish),
                Some(Character::Import(import)) => transfer::import(table, import),
                _ => return Ok(false),
            },
            Family::Gm(gm) => match &gm.verb {
                Some(gm_command::Verb::Award(award)) => awards::award(table, award),
                _ => return Ok(false),
            },
            Family::Magic(v1::MagicCommand { verb: Some(verb) }) => magic::command(table, verb),
            _ => return Ok(false),
        }?;
        Ok(true)
    }

    fn create(&self, table: &mut Table, who: &Who, create: &CreateCharacter) -> Result<()> {
        sheet::create(table, who, create)?;
        create.phase_six.as_ref().map_or(Ok(()), |built| career::begin(table, who, create, built))
    }

    fn create_foe(&self, table: &mut Table, who: &Who, foe: &Foe) -> Result<()> {
        foes::create(table, who, foe)
    }

    fn tactics(&self) -> Option<&'static dyn crate::simulator::Tactics> {
        Some(&Self)
    }

    fn traits(&self) -> Vec<&'static str> {
        sheet::traits().map(|(key, ..)| key).collect()
    }

    fn skills(&self) -> Vec<&'static str> {
        sheet::traits().filter(|(_, kind, _)| *kind == v1::TraitKind::Skill).map(|(key, ..)| key).collect()
    }

    fn attributes(&self) -> Vec<&'static str> {
        sheet::traits().filter(|(_, kind, _)| *kind == v1::TraitKind::Attribute).map(|(key, ..)| key).collect()
    }

    fn summary(&self, table: &Table, entry: &v1::pack_entry::Body) -> String {
        summary::of_entry(table, entry)
    }

    fn tidy(&self, table: &mut Table) -> Result<()> {
        for who in table.touched()? {
            influences::forget_ended(table, &who)?;
            upkeep::refresh(table, &who)?;
        }
        Ok(())
    }

    fn leaves(&self, table: &mut Table, who: &Who) -> Result<()> {
        influences::end_spells(table, who, "spell-ended", |_| true)
    }

    fn next_due(&self, table: &Table, who: &Who) -> Result<Option<u32>> {
        influences::next_end(table, who)
    }

    fn fall_due(&self, table: &mut Table, who: &Who) -> Result<()> {
        influences::run_out(table, who, 0)
    }

    fn afflictions(&self) -> Vec<&'static str> {
        conditions::SEVEN.into_iter().filter(|key| *key != conditions::DYING).chain(horror::EFFECTS).collect()
    }

    fn gear_changed(&self, table: &mut Table, who: &Who) -> Result<()> {
        weapons::settle(table, who)?;
        summary::refresh_spells(table, who)
    }

    fn affect(&self, table: &mut Table, who: &Who, effect: &Effect, wounds: i32, heals: i32) -> Result<()> {
        match effect.stress {
            0 => Ok(()),
            1.. => horror::gain_stress(table, who, effect.stress),
            relief => horror::relieve(table, who, -relief),
        }?;
        effect.quirk.iter().try_for_each(|quirk| quirks::leave(table, who, quirk))?;
        effect.hits.iter().try_for_each(|hits| strike::loose(table, who, strike::of(hits), ""))?;
        type Change = fn(&mut Table, &Who, i32) -> Result<()>;
        let changes: [(Change, i32); 3] =
            [(wounds::mend, heals), (wounds::boost, effect.boosts), (wounds::take, wounds)];
        changes
            .into_iter()
            .filter(|(_, amount)| *amount > 0)
            .try_for_each(|(change, amount)| change(table, who, amount))
    }

    fn set_values(&self, table: &mut Table, who: &Who, set: &SetValues) -> Result<()> {
        sheet::set(table, who, set)
    }

    fn helpless(&self) -> &'static [&'static str] {
        &[DEAD, conditions::DYING, conditions::UNCONSCIOUS]
    }

    fn check(&self, table: &mut Table, who: Option<&Who>, check: &RollCheck) -> Result<Option<Roll>> {
        check::called_for(table, who, check).map(Some)
    }

    fn options(&self, table: &Table, who: &Who, roll: &Roll) -> Result<Vec<Choice>> {
        check::options(table, who, roll)
    }

    fn spend(&self, table: &mut Table, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
        check::spend(table, who, roll, option)
    }

    fn odds_after(&self, table: &Table, roll: &Roll, option: &str) -> Result<v1::Odds> {
        odds::after(table, roll, option)
    }

    fn conditions(&self, table: &Table) -> Vec<&'static str> {
        conditions::keys(table)
    }

    fn horrors(&self, table: &Table) -> Vec<ReadyHorror> {
        let ready = |(key, passed, failed)| {
            let name = table.narrator().label("situation", key);
            guide::ready(
                table.narrator().label("horror", key),
                v1::Horror { name, passed, failed, ..v1::Horror::default() },
            )
        };
        [("unsettling", 0, 1), ("frightening", 1, 2), ("unbearable", 2, 4)].map(ready).into()
    }

    fn set_condition(&self, table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
        conditions::set(table, who, key, level, ends_at)
    }

    fn initiative(&self, table: &mut Table, _: &Initiative, fighters: &[Who], _: &CardDraw) -> Result<Vec<Place>> {
        fighters.iter().map(|who| actions::initiative(table, who)).collect()
    }

    fn at(&self, table: &mut Table, who: &Who, moment: Moment) -> Result<()> {
        let steps = match moment {
            Moment::FightOpens => actions::before_round_one(table, who)?,
            Moment::RoundBegins => conditions::saving_throws(table, who)?,
            Moment::Joins => return Ok(()),
            Moment::TurnBegins => {
                influences::run_out(table, who, crate::clock::round(table))?;
                return actions::refresh(table, who);
            }
            Moment::TurnEnds => return actions::end_turn(table, who),
            Moment::StandsDown => return actions::stand_down(table, who),
        };
        table.next_steps.extend(steps);
        Ok(())
    }

    fn prompt_kinds(&self) -> &'static [(&'static str, &'static [&'static str])] {
        &[
            (rolls::SPEND, &["bonus-die", "destiny-die", "reroll", "destiny-reroll", rolls::KEEP]),
            (quirks::KIND, &[]),
            (reaction::KIND, reaction::OPTIONS),
            (protection::KIND, protection::OPTIONS),
            (magic::DUEL, magic::DUEL_OPTIONS),
        ]
    }

    fn question(&self, table: &Table, who: &Who, step: &Step) -> Result<Option<Question>> {
        match task_of(step) {
            _ if table.has(who, DEAD)? => Ok(None),
            Some(Task::Quirk(())) => quirks::question(table, who),
            Some(Task::Strike(strike)) => strike::question(table, who, strike),
            Some(Task::Praying(praying)) => Ok(rites::question(table, who, praying)),
            Some(task) => magic::question(table, who, task),
            None => Ok(None),
        }
    }

    fn perform(&self, table: &mut Table, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
        let successes = step.roll.as_ref().map(|roll| roll.successes);
        let Some(step::Task::PhaseSix(PhaseSixTask { task })) = step.task else { return Ok(()) };
        match task {
            _ if table.has(who, DEAD)? => Ok(()),
            Some(Task::SavingThrow(key)) => conditions::save(table, who, &key, successes),
            Some(Task::Encounter(confront)) => horror::encounter(table, who, &confront, successes),
            Some(Task::Quirk(())) => quirks::gain(table, who, reply),
            Some(Task::Strike(strike)) => strike::advance(table, who, strike, step.roll.as_deref(), reply),
            Some(Task::Flight(flight)) => handling::land(table, who, &flight, successes.unwrap_or(0)),
            Some(Task::QuickReaction(())) => actions::quick_reaction(table, who, successes),
            Some(Task::RestWounds(())) => rest::heal(table, who, successes),
            Some(Task::RestStress(())) => rest::recover(table, who, successes),
            Some(Task::Treatment(treatment)) => first_aid::treat(table, who, &treatment, successes.unwrap_or(0)),
            Some(Task::Sighting(sighting)) => concealment::sight(table, who, &sighting, successes.unwrap_or(0)),
            Some(Task::RestArcana(())) => rest::regain_arcana(table, who, successes),
            Some(Task::Praying(praying)) => rites::go_on(table, who, *praying, successes, reply),
            Some(task) => magic::perform(table, who, &task, step.roll.as_deref(), reply),
            None => Ok(()),
        }
    }
}
