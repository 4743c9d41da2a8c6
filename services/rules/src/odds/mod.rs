//! Exact odds. A command is rehearsed up to its first throw, so the odds have the modifiers that the roll would have.

mod spread;

use dreadtable_proto::{
    Refusal, Result, refusal, refuse,
    v1::{combat_command::Verb as Combat, command::Family, get_odds::Of, roll_command::Verb, *},
};
pub(crate) use spread::{NEGLIGIBLE, SORTED, Spread, Work, too_costly};

use crate::{
    input, rolls,
    table::{Table, Who},
};

pub(crate) const PUSH: &str = "push";

/// Ends a rehearsal at the throw.
pub(crate) fn foresee<T>(table: &mut Table, odds: Odds) -> Result<T> {
    table.foreseen = Some(odds);
    Err(no_roll())
}

fn no_roll() -> Refusal {
    refusal!(FailedPrecondition, "NO_ROLL", "That would roll no check, so it has no odds.")
}

pub(crate) fn of(spread: &Spread) -> Odds {
    let distribution = spread.iter().map(|(value, chance)| Chance { value, probability: chance.min(1.0) }).collect();
    Odds { distribution, mean: spread.mean(), ..Odds::default() }
}

pub(crate) fn of_check(successes: &Spread, needed: i32, panic: f64) -> Odds {
    let success = Some(successes.chance(|count| count >= f64::from(needed.max(1))));
    Odds { success, panic: Some(panic.min(1.0)), ..of(successes) }
}

/// Says whose roll it is, and what it is made of.
pub(crate) fn headed(odds: Odds, roll: &Roll) -> Odds {
    Odds { character: roll.character.clone(), label: roll.label.clone(), modifiers: roll.modifiers.clone(), ..odds }
}

fn rehearse(table: &Table, family: Family, push: bool) -> Result<Odds> {
    let mut stage = table.rehearsal()?;
    let done = crate::carry_out(&mut stage, &Command { family: Some(family) });
    stage.records.needs().iter().for_each(|id| table.records.need(id));
    pushed(stage.foreseen.ok_or_else(|| done.err().unwrap_or_else(no_roll))?, push)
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
    rehearse(table, family, get.push)
}

/// Those who each roll for themselves have no odds in common. One alone is shown as any roller is.
fn apart(mut members: Vec<Odds>) -> Odds {
    if members.len() == 1 { members.remove(0) } else { Odds { members, ..Odds::default() } }
}

fn of_witnesses(table: &Table, confront: &Confront, push: bool) -> Result<Odds> {
    let member = |who: &Who| {
        let alone = Confront { characters: vec![who.id.clone()], ..confront.clone() };
        rehearse(table, Family::Horror(HorrorCommand { verb: Some(horror_command::Verb::Confront(alone)) }), push)
    };
    table.witnesses(&confront.characters)?.iter().map(member).collect::<Result<_>>().map(apart)
}

fn of_group(table: &Table, check: RollCheck, push: bool) -> Result<Odds> {
    let names = check.group.clone().unwrap_or_default().characters;
    let is_will = check.fright.is_some() || table.settings.game() == Game::Fright;
    let member = |who: &Who| {
        let group = Some(Group { characters: vec![who.id.clone()] });
        rehearse(table, roll(Verb::Check(RollCheck { group, ..check.clone() })), push)
    };
    let group = if is_will { table.witnesses(&names)? } else { rolls::group(table, &names)? };
    let members: Vec<Odds> = group.iter().map(member).collect::<Result<_>>()?;
    if is_will {
        return Ok(apart(members));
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
    for option in table.game().options(table, &who, &roll)? {
        odds.options.insert(option.key.clone(), table.game().odds_after(table, &roll, &option.key)?);
    }
    Ok(odds)
}

pub(crate) fn list(table: &Table, list: &ListOdds) -> Result<OddsList> {
    let who = table.find_own(&list.character)?;
    let plain = RollCheck { character: who.id.clone(), ..RollCheck::default() };
    let sheet = table.part::<Sheet>(&who)?;
    let traits = sheet.traits.iter().filter(|it| it.1.kind() != TraitKind::Figure);
    let checks = traits.map(|(key, _)| (key.clone(), RollCheck { r#trait: key.clone(), ..plain.clone() }));
    let will = ("will".to_owned(), RollCheck { fright: Some(WillRoll::default()), ..plain.clone() });
    let chance = |(key, check)| Some((key, rehearse(table, roll(Verb::Check(check)), false).ok()?.success()));
    Ok(OddsList { success: checks.chain([will]).filter_map(chance).collect() })
}
