//! Exact odds. A command is played up to its first throw, so the odds have the modifiers that the roll would have.

use dreadtable_proto::{
    Refusal, Result, refusal, refuse,
    v1::{self, combat_command::Verb as Combat, command::Family, get_odds::Of, roll_command::Verb, *},
};

use crate::{
    base::input,
    common::{
        lookup,
        odds::{PUSH, headed, of_check},
        rolls,
    },
    dice::spread::{Spread, Work},
    engine::{context::Table, mode, parts::Who},
};

fn no_roll() -> Refusal {
    refusal!(FailedPrecondition, "NO_ROLL", "That would roll no check, so it has no odds.")
}

fn of_command(table: &Table, family: Family, push: bool) -> Result<Odds> {
    pushed(mode::odds_of(table, &Command { family: Some(family) })?.ok_or_else(no_roll)?, push)
}

fn pushed(mut odds: Odds, push: bool) -> Result<Odds> {
    if !push {
        return Ok(odds);
    }
    let Some(Odds { distribution, mean, success, panic, .. }) = odds.options.remove(PUSH) else {
        refuse!(FailedPrecondition, "NOT_ON_OFFER", "This roll cannot be pushed.");
    };
    Ok(Odds { distribution, mean, success, panic, options: Default::default(), ..odds })
}

fn roll(verb: Verb) -> Family {
    Family::Roll(RollCommand { verb: Some(verb) })
}

pub(crate) fn get(table: &Table, get: &GetOdds) -> Result<Odds> {
    let combat = |verb| Family::Combat(CombatCommand { verb: Some(verb) });
    let magic = |verb| Family::Magic(MagicCommand { verb: Some(verb) });
    let family = match get.of.clone() {
        Some(Of::Formula(formula)) => roll(Verb::Formula(formula)),
        Some(Of::Check(check @ RollCheck { group: Some(_), .. })) => return of_group(table, check, get.push),
        Some(Of::Check(check)) => roll(Verb::Check(check)),
        Some(Of::Attack(attack)) => combat(Combat::Attack(attack)),
        Some(Of::FirstAid(aid)) => combat(Combat::FirstAid(aid)),
        Some(Of::Throw(throw)) => combat(Combat::Throw(throw)),
        Some(Of::Sneak(sneak)) => combat(Combat::Sneak(sneak)),
        Some(Of::Cast(cast)) => magic(magic_command::Verb::Cast(cast)),
        Some(Of::Rite(rite)) => magic(magic_command::Verb::Rite(rite)),
        Some(Of::Confront(confront)) => return of_witnesses(table, &confront, get.push),
        Some(Of::Roll(id)) => return pushed(of_thrown(table, &id)?, get.push),
        None => refuse!(InvalidArgument, "MISSING_FIELD", "Give the roll: a formula, a check, an attack or the like."),
    };
    of_command(table, family, get.push)
}

/// Those who each roll for themselves have no odds in common. One alone is shown as any roller is.
fn individually(mut members: Vec<Odds>) -> Odds {
    if members.len() == 1 { members.remove(0) } else { Odds { members, ..Odds::default() } }
}

fn of_witnesses(table: &Table, confront: &Confront, push: bool) -> Result<Odds> {
    let member = |who: &Who| {
        let alone = Confront { characters: vec![who.id.clone()], ..confront.clone() };
        of_command(table, Family::Horror(HorrorCommand { verb: Some(horror_command::Verb::Confront(alone)) }), push)
    };
    lookup::witnesses(table, &confront.characters)?.iter().map(member).collect::<Result<_>>().map(individually)
}

fn of_group(table: &Table, check: RollCheck, push: bool) -> Result<Odds> {
    let names = check.group.clone().unwrap_or_default().characters;
    let is_will = check.fright.is_some() || table.settings.game() == v1::Game::Fright;
    let member = |who: &Who| {
        let group = Some(Group { characters: vec![who.id.clone()] });
        of_command(table, roll(Verb::Check(RollCheck { group, ..check.clone() })), push)
    };
    let group = if is_will { lookup::witnesses(table, &names)? } else { rolls::group(table, &names)? };
    let members: Vec<Odds> = group.iter().map(member).collect::<Result<_>>()?;
    if is_will {
        return Ok(individually(members));
    }
    let (work, mut sum, mut calm) = (Work::new(table.records.budget), Spread::certain(0), 1.0);
    for member in &members {
        sum = work.add(&sum, &member.distribution.iter().map(|it| (it.value, it.probability)).collect())?;
        calm *= 1.0 - member.panic();
    }
    Ok(Odds { members, ..of_check(&sum, check.needed, 1.0 - calm) })
}

fn of_thrown(table: &Table, id: &str) -> Result<Odds> {
    let (who, roll) = rolls::find_changeable(table, input::required("roll", id)?)?;
    let mut odds = headed(of_check(&Spread::certain(roll.successes), roll.needed, 0.0), &roll);
    for option in (table.game().rolls.options)(table, &who, &roll)? {
        odds.options.insert(option.key.clone(), (table.game().rolls.odds_after)(table, &roll, &option.key)?);
    }
    Ok(odds)
}

pub(crate) fn list(table: &Table, list: &ListOdds) -> Result<OddsList> {
    let who = lookup::find_own(table, &list.character)?;
    let plain = RollCheck { character: who.id.clone(), ..RollCheck::default() };
    let sheet = table.part::<Sheet>(&who)?;
    let traits = sheet.traits.iter().filter(|it| it.1.kind() != TraitKind::Figure);
    let checks = traits.map(|(key, _)| (key.clone(), RollCheck { r#trait: key.clone(), ..plain.clone() }));
    let will = ("will".to_owned(), RollCheck { fright: Some(WillRoll::default()), ..plain.clone() });
    let chance = |(key, check)| Some((key, of_command(table, roll(Verb::Check(check)), false).ok()?.success()));
    Ok(OddsList { success: checks.chain([will]).filter_map(chance).collect() })
}
