//! A skill roll as steps: the roller's choices, the throw, the opponent's throw, the push, and what it was all for.

use dreadtable_proto::steps::{Opposed, PerilKind};

use super::pool;
use crate::common::traits::{find_trait, unknown_value};
use crate::engine::steps;
use crate::games::year_zero::{
    combat::{actions::Deed, movement},
    creation::{growth, specialties::FREE},
    prelude::*,
    step,
};

pub(crate) const MAX_HELPERS: usize = 3;

/// A roll of a skill or of a bare attribute, for which one success is enough.
pub(crate) fn of(key: &str, purpose: Option<Purpose>) -> Attempt {
    let (skill, attribute) = sheet::attribute_of(key).map_or(("", key), |attribute| (key, attribute));
    Attempt {
        skill: skill.to_owned(),
        attribute: attribute.to_owned(),
        needed: 1,
        enough: 1,
        purpose,
        ..Attempt::default()
    }
}

pub(crate) fn cued(mut attempt: Attempt, cue: &str, applies: bool) -> Attempt {
    attempt.cues.extend(applies.then(|| cue.to_owned()));
    attempt
}

pub(crate) fn against_a_sneak_attack() -> Attempt {
    cued(cued(of("observation", None), "threat", true), "sneak-attack", true)
}

pub(crate) fn modify(ctx: &Context, attempt: &mut Attempt, family: &str, key: &str, dice: i32) {
    if dice != 0 {
        attempt.modifiers.push(Modifier {
            key: key.to_owned(),
            label: ctx.narrator().label(family, key),
            dice,
            ..Modifier::default()
        });
    }
}

pub(crate) fn oppose(attempt: &mut Attempt, opponent: &Who, opposition: Attempt) {
    attempt.opponent.clone_from(&opponent.id);
    attempt.opposition = Some(Attempt { passive: true, ..opposition }.into());
}

pub(crate) fn skill_named(ctx: &Context, who: &Who, name: &str) -> Result<String> {
    let sheet = ctx.part::<Sheet>(who)?;
    match find_trait(&sheet, name.trim()) {
        Some((key, found)) if found.kind() != TraitKind::Figure => Ok(key.clone()),
        Some((key, _)) => refuse!(InvalidArgument, "NOT_ROLLED", name = key),
        None => Err(unknown_value(name, sheet.traits.keys())),
    }
}

pub(crate) fn offer_help(ctx: &mut Context, help: &OfferHelp) -> Result<()> {
    let who = lookup::find_own(ctx, &help.character)?;
    conditions::require_able(ctx, &who)?;
    let target = (!help.target.is_empty()).then(|| lookup::find_other(ctx, &who, &help.target)).transpose()?;
    adjust(ctx, &who, |stance| {
        stance.helping = target.iter().filter(|it| !it.hidden).map(|it| it.id.as_str()).collect()
    })?;
    ctx.tell(
        target
            .map_or(Report::about("help-withdrawn", &who), |target| Report::about("help-offered", &who).other(&target)),
    )
}

/// Each helper adds a die, and in a fight pays an action of the same kind.
pub(crate) fn add_help(
    ctx: &mut Context,
    who: &Who,
    attempt: &mut Attempt,
    names: &[String],
    is_slow: bool,
) -> Result<()> {
    input::at_most("helpers", names.len(), MAX_HELPERS)?;
    for helper in lookup::find_all(ctx, names)? {
        lookup::find_other(ctx, who, &helper.id)?;
        if !ctx.caller.controls(&helper) && stance(ctx, &helper)?.helping != who.id {
            refuse!(PermissionDenied, "NO_HELP_OFFERED", name = helper.name);
        }
        actions::pay_out_of_turn(ctx, &helper, Deed::Other, is_slow)?;
        adjust(ctx, &helper, |stance| stance.helping.clear())?;
    }
    modify(ctx, attempt, "reason", "help", names.len() as i32);
    Ok(())
}

pub(crate) fn called_for(ctx: &mut Context, who: &Who, check: &RollCheck) -> Result<()> {
    let options = check.year_zero.clone().unwrap_or_default();
    input::not_both(("a character", true), ("stress", options.stress != 0))?;
    let key = skill_named(ctx, who, input::required("trait", &check.r#trait)?)?;
    let mut attempt = cued(
        Attempt { passive: options.passive, remark: check.remark.clone(), needed: check.needed, ..of(&key, None) },
        FREE,
        true,
    );
    modify(ctx, &mut attempt, "reason", "modifier", input::within("dice", check.dice, MODIFIER)?);
    modify(ctx, &mut attempt, "reason", "difficulty", -input::within("difficulty", check.difficulty, MODIFIER)?);
    if !options.gear.is_empty() {
        let item = gear::find(ctx, who, &options.gear)?;
        equipment::require_unbroken(ctx, who, &item)?;
        attempt.gear = item.id;
    }
    if key == "persuasion" && !options.passive && crate::common::fight::includes(ctx, who)? {
        actions::pay(ctx, who, Deed::Other, true, 0)?;
    }
    add_help(ctx, who, &mut attempt, &options.helpers, true)?;
    if !options.opponent.is_empty() {
        let opponent = lookup::find_other(ctx, who, &options.opponent)?;
        conditions::require_able(ctx, &opponent)?;
        rolls::hide_dice_if_any_hidden(ctx, std::slice::from_ref(&opponent));
        let theirs = match (options.opponent_trait.as_str(), key.as_str()) {
            ("", "persuasion") => "insight".to_owned(),
            ("", "stealth") => "observation".to_owned(),
            ("", _) => key.clone(),
            (name, _) => skill_named(ctx, &opponent, name)?,
        };
        oppose(&mut attempt, &opponent, cued(of(&theirs, None), FREE, true));
    }
    let mut attempt = vehicles::driving::steer(ctx, who, attempt)?;
    specialties::hook(ctx, who, &mut attempt)?;
    for name in options.specialties.iter().filter(|name| *name != "none") {
        let Some(key) = input::key(name, attempt.offers.iter().map(String::as_str)).map(str::to_owned) else {
            return Err(refusal!(FailedPrecondition, "NOT_ON_OFFER.not-bear-roll", name = name));
        };
        take(ctx, who, &mut attempt, &key)?;
    }
    attempt.offers.retain(|_| options.specialties.is_empty());
    then(ctx, who, Task::Attempt(attempt));
    Ok(())
}

pub(crate) fn begin(ctx: &mut Context, who: &Who, mut attempt: Attempt) -> Result<()> {
    specialties::hook(ctx, who, &mut attempt)?;
    then(ctx, who, Task::Attempt(attempt));
    Ok(())
}

pub(crate) fn question(ctx: &Context, who: &Who, attempt: &Attempt) -> Option<Question> {
    attempt.offers.first()?;
    let narrator = ctx.narrator();
    let offers = attempt.offers.iter().map(|key| labelled(key, narrator.label("offer", key)));
    let options = [prompts::choice(narrator, "none")].into_iter().chain(offers).collect();
    ask(ctx, who, questions::SPECIALTY, Args::default().text("label", narrator.label("trait", &attempt.skill)), options)
}

fn take(ctx: &mut Context, who: &Who, attempt: &mut Attempt, key: &str) -> Result<()> {
    let is_paid = match key {
        "hard-hitter" => tracks::adjust(ctx, who, sheet::ACTIONS_LEFT, -1)? == 1,
        "creative" if sheet::own(ctx, who)?.creative_used => false,
        "creative" => sheet::edit(ctx, who, |sheet| sheet.creative_used = true).map(|()| true)?,
        _ => true,
    };
    attempt.offers.retain(|offer| offer != key);
    if is_paid {
        specialties::apply(ctx, attempt, key);
    }
    Ok(())
}

pub(crate) fn advance(
    ctx: &mut Context,
    who: &Who,
    mut attempt: Attempt,
    roll: Option<Roll>,
    option: &str,
) -> Result<()> {
    if let Some(roll) = roll {
        return conclude(ctx, who, attempt, roll);
    }
    if attempt.offers.iter().any(|offer| offer == option) {
        take(ctx, who, &mut attempt, option)?;
        then(ctx, who, Task::Attempt(attempt));
        return Ok(());
    }
    let mut roll = pool::throw(ctx, who, &attempt)?;
    if attempt.potency > 0 {
        let is_disease = matches!(&attempt.purpose, Some(Purpose::Peril(it)) if it.kind() == PerilKind::Infection);
        let sixes = throws::sixes(ctx, who, if is_disease { "virulence" } else { "toxicity" }, attempt.potency)?;
        pool::set_opposing(ctx, who, &mut roll, sixes)?;
    }
    match (ctx.by_id(&attempt.opponent)?, attempt.opposition.take()) {
        (Some(opponent), Some(opposition)) if !conditions::is_helpless(ctx, &opponent)? => {
            let enough = roll.successes.max(1);
            let other = who.id.clone();
            let purpose = Some(Purpose::Opposes(Opposed { attempt: Some(attempt.into()), roll: Some(roll) }.into()));
            begin(ctx, &opponent, Attempt { purpose, enough, other, needed: 0, ..*opposition })
        }
        _ => await_push(ctx, who, attempt, roll),
    }
}

fn await_push(ctx: &mut Context, who: &Who, attempt: Attempt, roll: Roll) -> Result<()> {
    if attempt.purpose.is_none() {
        return rolls::leave_open(ctx, who, roll);
    }
    let enough = attempt.enough;
    let is_wanted = !matches!(attempt.purpose, Some(Purpose::Mercy(())));
    ctx.then(Step { roll_open: is_wanted, ..steps::reading(step(ctx, who, Task::Attempt(attempt)), roll, enough) });
    Ok(())
}

fn conclude(ctx: &mut Context, who: &Who, mut attempt: Attempt, roll: Roll) -> Result<()> {
    let successes = if ctx.action.cancelled.contains(&roll.id) { 0 } else { roll.successes };
    let other = ctx.by_id(&attempt.other)?;
    match (attempt.purpose.take(), other) {
        (Some(Purpose::Opposes(active)), Some(other)) => {
            let mut theirs = active.roll.unwrap_or_default();
            pool::set_opposing(ctx, &other, &mut theirs, successes)?;
            await_push(ctx, &other, *active.attempt.unwrap_or_default(), theirs)
        }
        (Some(Purpose::Stress(potential)), _) => stress::suffer(ctx, who, potential - successes),
        (Some(Purpose::Blow(blow)), _) => blow::read(ctx, who, blow, &roll, successes),
        (Some(Purpose::Guard(blow)), _) => blow::guarded(ctx, who, blow, successes),
        (Some(Purpose::Duel(blow)), Some(other)) => blow::race(ctx, &other, blow, successes > 0),
        (Some(Purpose::DeathSave(())), _) if successes == 0 => harm::die(ctx, who),
        (Some(Purpose::DeathSave(())), _) => ctx.tell(Report::effect("lingers", who)),
        (Some(Purpose::Treat(injury)), Some(patient)) => healing::treat(ctx, who, &patient, &injury, successes),
        (Some(Purpose::Care(())), Some(patient)) => healing::care(ctx, &patient, successes),
        (Some(Purpose::SecondWind(())), _) => healing::mend(ctx, who, successes),
        (Some(Purpose::Peril(peril)), _) => hazards::perform(ctx, who, &peril, successes),
        (Some(Purpose::Ride(ride)), _) => vehicles::perform(ctx, who, &ride, Some(successes)),
        (Some(Purpose::Chase(it)), _) => chase::perform(ctx, who, &it, "", Some(successes)),
        (Some(Purpose::Journey(it)), _) => journey::perform(ctx, who, &it, "", Some(successes)),
        (Some(Purpose::Grope(blow)), _) if successes > 0 => blow::offer_overwatch(ctx, blow),
        (Some(Purpose::Grope(_)), _) => ctx.tell(Report::dice("found-nobody", Some(who))),
        (Some(Purpose::Retreat(enemies)), _) if successes == 0 => movement::free_attacks(ctx, who, &enemies.characters),
        (Some(Purpose::Footing(())), _) if successes == 0 => conditions::afflict(ctx, who, actions::PRONE, 1, None),
        (Some(Purpose::Sneak(close)), Some(target)) => movement::sneaked(ctx, who, &target, close, successes),
        (Some(Purpose::BreakFree(())), Some(holder)) if successes > 0 => actions::release(ctx, &holder),
        (Some(Purpose::Mercy(())), Some(victim)) => harm::coup_de_grace(ctx, who, &victim, successes == 0),
        (Some(Purpose::Teach(specialty)), Some(pupil)) => growth::taught(ctx, &pupil, &specialty, successes),
        (Some(Purpose::Repair(item)), Some(owner)) if successes > 0 => equipment::repaired(ctx, &owner, &item),
        (Some(Purpose::Door(zone)), _) if successes > 0 => movement::batter(ctx, who, &zone, &attempt.gear, successes),
        _ => Ok(()),
    }
}
