//! Exact odds. A command is played up to its first throw, so the odds have the modifiers that the roll would have.

use dreadtable_proto::v1::{combat_command::Verb as Combat, command::Family, get_odds::Of, roll_command::Verb};

use crate::common::odds::{PUSH, headed, of_check};
use crate::common::prelude::*;
use crate::dice::spread::{Spread, Work};
use crate::engine::{mode, trials::Trials};

fn of_command(ctx: &Context, family: Family) -> Result<Odds> {
    mode::odds_of(ctx, &Command { family: Some(family) })?.ok_or_else(|| refusal!(FailedPrecondition, "NO_ROLL"))
}

/// If the query asks for a push, the odds with it take the place of those without.
fn as_asked(mut odds: Odds, get: &GetOdds) -> Result<Odds> {
    if !get.push {
        return Ok(odds);
    }
    let Some(Odds { distribution, mean, success, panic, .. }) = odds.options.remove(PUSH) else {
        refuse!(FailedPrecondition, "NOT_ON_OFFER.roll-cannot-pushed");
    };
    Ok(Odds { distribution, mean, success, panic, options: Default::default(), ..odds })
}

fn roll(verb: Verb) -> Family {
    Family::Roll(RollCommand { verb: Some(verb) })
}

pub(crate) fn get(ctx: &Context, get: &GetOdds) -> Result<Odds> {
    let combat = |verb| Family::Combat(CombatCommand { verb: Some(verb) });
    let magic = |verb| Family::Magic(MagicCommand { verb: Some(verb) });

    let family = match get.of.clone() {
        Some(Of::Formula(formula)) => roll(Verb::Formula(formula)),
        Some(Of::Check(check @ RollCheck { group: Some(_), .. })) => return of_group(ctx, check, get),
        Some(Of::Check(check)) => roll(Verb::Check(check)),
        Some(Of::Attack(attack)) => combat(Combat::Attack(attack)),
        Some(Of::FirstAid(aid)) => combat(Combat::FirstAid(aid)),
        Some(Of::Throw(throw)) => combat(Combat::Throw(throw)),
        Some(Of::Sneak(sneak)) => combat(Combat::Sneak(sneak)),
        Some(Of::Cast(cast)) => magic(magic_command::Verb::Cast(cast)),
        Some(Of::Rite(rite)) => magic(magic_command::Verb::Rite(rite)),
        Some(Of::Confront(confront)) => return of_witnesses(ctx, &confront, get),
        Some(Of::Roll(id)) => return as_asked(of_thrown(ctx, &id)?, get),
        Some(Of::Prompt(id)) => return as_asked(of_answers(ctx, &id)?, get),
        None => refuse!(InvalidArgument, "MISSING_FIELD.give-roll-formula"),
    };
    as_asked(of_command(ctx, family)?, get)
}

/// Those who each roll for themselves have no odds in common. One alone is shown as any roller is.
fn individually(mut members: Vec<Odds>) -> Odds {
    if members.len() == 1 { members.remove(0) } else { Odds { members, ..Odds::default() } }
}

fn of_witnesses(ctx: &Context, confront: &Confront, get: &GetOdds) -> Result<Odds> {
    let member = |who: &Who| {
        let alone = Confront { characters: vec![who.id.clone()], ..confront.clone() };
        let verb = Some(horror_command::Verb::Confront(alone));
        as_asked(of_command(ctx, Family::Horror(HorrorCommand { verb }))?, get)
    };
    let witnesses = if confront.fright.is_some() { lookup::witnesses_with_will } else { lookup::witnesses };
    witnesses(ctx, &confront.characters)?.iter().map(member).collect::<Result<_>>().map(individually)
}

fn of_group(ctx: &Context, check: RollCheck, get: &GetOdds) -> Result<Odds> {
    let names = check.group.clone().unwrap_or_default().characters;
    let member = |who: &Who| {
        let group = Some(Group { characters: vec![who.id.clone()] });
        as_asked(of_command(ctx, roll(Verb::Check(RollCheck { group, ..check.clone() })))?, get)
    };

    // A game with no traits has only Will to roll, and Will rolls are not added up.
    if check.fright.is_some() || ctx.game().traits.is_empty() {
        return lookup::witnesses_with_will(ctx, &names)?.iter().map(member).collect::<Result<_>>().map(individually);
    }
    added_up(ctx, rolls::group(ctx, &names)?.iter().map(member).collect::<Result<_>>()?, check.needed)
}

/// The successes of all count together, and the group panics if anyone does.
fn added_up(ctx: &Context, members: Vec<Odds>, needed: i32) -> Result<Odds> {
    let work = Work::new(ctx.records.budget);
    let mut sum = Spread::certain(0);
    let mut calm = 1.0;
    for member in &members {
        sum = work.add(&sum, &member.distribution.iter().map(|it| (it.value, it.probability)).collect())?;
        calm *= 1.0 - member.panic();
    }
    Ok(Odds { members, ..of_check(&sum, needed, 1.0 - calm) })
}

/// For a roll that has been seen: what it is, and what it may become with each option.
fn of_thrown(ctx: &Context, id: &str) -> Result<Odds> {
    let (who, roll) = rolls::find_changeable(ctx, input::required("roll", id)?)?;
    let mut odds = headed(of_check(&Spread::certain(roll.successes), roll.needed, 0.0), &roll);
    for option in (ctx.game().rolls.options)(ctx, &who, &roll)? {
        odds.options.insert(option.key.clone(), (ctx.game().rolls.odds_after)(ctx, &roll, &option.key)?);
    }
    Ok(odds)
}

/// For an open prompt: the roll that each answer would have its character make. An attacker's dice have no part in it.
fn of_answers(ctx: &Context, id: &str) -> Result<Odds> {
    let (prompt, step) = prompts::find_with_step(ctx, id)?;
    let who = lookup::find_own(ctx, &prompt.character)?;

    let mut odds = Odds { character: who.id.clone(), ..Odds::default() };
    for Choice { key, .. } in &prompt.options {
        odds.options.extend(mode::odds_of_answer(ctx, &who, &step, key)?.map(|found| (key.clone(), found)));
    }
    Ok(odds)
}

pub(crate) fn list(ctx: &Context, list: &ListOdds) -> Result<OddsList> {
    let who = lookup::find_own(ctx, &list.character)?;
    let plain = RollCheck { character: who.id.clone(), ..RollCheck::default() };
    let sheet = ctx.part::<Sheet>(&who)?;

    let traits = sheet.traits.iter().filter(|(_, found)| found.kind() != TraitKind::Figure);
    let checks = traits.map(|(key, _)| (key.clone(), RollCheck { r#trait: key.clone(), ..plain.clone() }));
    let will = ("will".to_owned(), plain.clone().of_will(WillRoll::default()));
    let has_ht = ctx.part::<Nerve>(&who)?.traits.as_ref().is_some_and(|it| it.ht.is_some());
    let ht = has_ht.then(|| ("ht".to_owned(), plain.clone().of_will(WillRoll { ht: true, ..WillRoll::default() })));

    let mut trials = Trials::new(ctx)?;
    let mut list = OddsList::default();
    for (key, check) in checks.chain([will]).chain(ht) {
        let chance = trials.chance(&Command { family: Some(roll(Verb::Check(check))) })?;
        list.success.extend(chance.map(|chance| (key, chance)));
    }
    Ok(list)
}
