//! Dice that keep their kind: the throw, and the push.

use std::borrow::Cow;

use dreadtable_proto::{
    Refusal, Result, refusal,
    steps::{Attempt, attempt::Purpose},
    v1::{Choice, Die, DieKind, Modifier, PlayMode, Roll, RollCheck, Scoring, YearZeroRoll},
};

use super::{attempt, odds};
use crate::{
    base::input::{self, AMOUNT, MODIFIER},
    common::{conditions, gear, tracks, traits},
    dice::{self, spread::Spread},
    engine::{context::Table, events::News, narration::Narrator, parts::Who, spending},
    games::year_zero::{
        choices,
        combat::zones,
        creation::{
            equipment,
            sheet::{self, STRESS, SURVIVAL_POINTS},
            specialties,
        },
        health::{harm, injuries},
        horror::{panic, stress},
        settings, vehicles,
    },
};

const KINDS: [DieKind; 5] = [DieKind::Attribute, DieKind::Skill, DieKind::Gear, DieKind::Stress, DieKind::Ammo];

/// The dice of each kind. A modifier adds skill dice, and takes skill, then gear, then attribute dice.
fn kinds(mut counts: [i32; 5], modifier: i32) -> Result<Vec<DieKind>> {
    let mut owed = -modifier;
    for index in [1, 2, 0] {
        let taken = owed.min(counts[index]);
        (counts[index], owed) = (counts[index] - taken, owed - taken);
    }
    dice::check_term(counts.iter().sum::<i32>().max(0) as usize)?;
    Ok(KINDS
        .into_iter()
        .zip(counts)
        .flat_map(|(kind, count)| std::iter::repeat_n(kind, count.max(0) as usize))
        .collect())
}

fn rules(roll: &Roll) -> Cow<'_, YearZeroRoll> {
    roll.year_zero.as_ref().map_or_else(Cow::default, Cow::Borrowed)
}

fn banes(dice: &[Die], kind: DieKind) -> i32 {
    dice.iter().filter(|die| die.kind() == kind && die.total == 1).count() as i32
}

fn score(roll: &mut Roll) {
    let rules = roll.year_zero.get_or_insert_default();
    roll.dice.iter_mut().for_each(|die| die.successes = i32::from(die.total == 6));
    rules.ammo_successes = roll.dice.iter().filter(|die| die.kind() == DieKind::Ammo).map(|die| die.successes).sum();
    let sixes: i32 = roll.dice.iter().map(|die| die.successes).sum();
    roll.successes = (sixes - rules.ammo_successes + rules.granted - rules.opposing).max(0);
    roll.success = roll.successes >= roll.needed.max(1);
}

/// "attribute 2, 1; skill 4, 5; stress 1".
fn by_kind(narrator: Narrator, dice: &[Die]) -> String {
    let run = |run: &[Die]| {
        format!("{} {}", narrator.label("die", &format!("{:?}", run[0].kind()).to_lowercase()), narrator.dice(run))
    };
    if dice.is_empty() {
        narrator.dice(dice)
    } else {
        dice.chunk_by(|a, b| a.kind == b.kind).map(run).collect::<Vec<_>>().join("; ")
    }
}

fn tell(table: &mut Table, who: Option<&Who>, kind: &str, roll: &mut Roll) -> Result<()> {
    score(roll);
    let (narrator, rules) = (table.narrator(), rules(roll));
    if !narrator.is_mute() {
        let news = News::dice(kind, who).number("successes", roll.successes).number("opposing", rules.opposing);
        let why = narrator.reasons(&roll.modifiers, |it| it.dice);
        table.tell_roll(news.fill("dice", by_kind(narrator, &roll.dice)).fill("why", why), roll)?;
    }
    let skill = &rules.skill;
    match who
        .filter(|who| !who.npc && roll.success && !skill.is_empty() && settings(table).mode() == PlayMode::Franchise)
    {
        // A mark on the sheet would give a hidden outcome away.
        Some(who) if !table.veil().drawn && !sheet::own(table, who)?.marks.contains(skill) => {
            sheet::edit(table, who, |it| it.marks.push(skill.clone()))
        }
        _ => Ok(()),
    }
}

/// A pool with no character: its dice count as attribute dice, and a panic has no effect to apply.
pub(crate) fn bare(table: &mut Table, check: &RollCheck) -> Result<()> {
    if !check.r#trait.is_empty() {
        input::required("character", "")?;
    }
    let stress = input::within("stress", check.year_zero.as_ref().map_or(0, |it| it.stress), AMOUNT)?;
    let counts = [input::within("dice", check.dice, AMOUNT)?, 0, 0, stress, 0];
    let kinds = kinds(counts, -input::within("difficulty", check.difficulty, MODIFIER)?)?;
    let mut roll = Roll {
        remark: check.remark.clone(),
        needed: check.needed,
        ..table.new_roll(None, table.narrator().phrase("a-check"), Scoring::Successes)
    };
    table.before_throw(|table| odds::before(table, None, (&roll, kinds.clone()), Some(Spread::certain(0))))?;
    roll.dice = table.hand(None, &roll.label).pool(&kinds, false)?;
    tell(table, None, "check-rolled", &mut roll)?;
    if banes(&roll.dice, DieKind::Stress) > 0 { panic::roll_die(table, None, stress).map(drop) } else { Ok(()) }
}

/// The roll with all of its reasons, and the dice that it is about to be thrown with.
pub(crate) fn gather(table: &mut Table, who: &Who, attempt: &Attempt) -> Result<(Roll, Vec<DieKind>)> {
    vehicles::must_not_be_one(who)?;
    let (narrator, is_death_save) = (table.narrator(), matches!(attempt.purpose, Some(Purpose::DeathSave(()))));
    let Attempt { skill, attribute, modifiers, .. } = attempt;
    // Only these are changed, and the rest may hold a whole blow.
    let mut own = Attempt {
        skill: skill.clone(),
        attribute: attribute.clone(),
        modifiers: modifiers.clone(),
        ..Attempt::default()
    };
    injuries::hinder(table, who, &mut own)?;
    let is_agile = attempt.attribute == "agility" && conditions::has(table, who, panic::TREMBLING)?;
    attempt::modify(table, &mut own, "condition", panic::TREMBLING, if is_agile { -2 } else { 0 });
    let is_laden = attempt.skill == "mobility" && equipment::has_backpack(table, who)?;
    attempt::modify(table, &mut own, "reason", "backpack", if is_laden { -2 } else { 0 });
    let dim = [("observation", -2), ("stealth", 1)].into_iter().find(|it| it.0 == attempt.skill).map_or(0, |it| it.1);
    let is_dim = dim != 0 && zones::zone_of(table, who)?.is_some_and(|zone| zone.dimly_lit || (zone.dark && dim > 0));
    attempt::modify(table, &mut own, "reason", "dim-zone", if is_dim { dim } else { 0 });

    let item = gear::by_id(table, who, &attempt.gear)?;
    let own_dice = item.as_ref().and_then(|item| item.weapon.as_ref()).map_or(0, |weapon| weapon.dice);
    let (attribute, skill) = if own_dice > 0 {
        (own_dice, 0)
    } else {
        let body = table.by_id(&attempt.mount)?.unwrap_or_else(|| who.clone());
        (traits::value(table, &body, &attempt.attribute)?, traits::value(table, who, &attempt.skill)?)
    };
    let (bonus, stress) = (
        item.as_deref().map_or(0, equipment::bonus),
        if is_death_save { 0 } else { tracks::get(table, who, STRESS)?.value },
    );
    let kinds =
        kinds([attribute, skill, bonus, stress, attempt.ammo_dice], own.modifiers.iter().map(|it| it.dice).sum())?;

    let sources = [
        ("trait", attempt.attribute.as_str(), attribute),
        ("trait", &attempt.skill, skill),
        ("die", "gear", bonus),
        ("track", STRESS, stress),
    ];
    let source = |(family, key, dice): (&str, &str, i32)| Modifier {
        key: key.to_owned(),
        label: narrator.label(family, key),
        dice,
        ..Modifier::default()
    };
    let label = narrator.label("trait", if attempt.skill.is_empty() { &attempt.attribute } else { &attempt.skill });
    let roll = Roll {
        modifiers: sources.into_iter().filter(|it| it.2 > 0).map(source).chain(own.modifiers).collect(),
        remark: attempt.remark.clone(),
        needed: attempt.needed,
        year_zero: Some(YearZeroRoll {
            max_pushes: if attempt.passive || attempt.granted > 0 {
                0
            } else {
                specialties::pushes(table, who, &attempt.attribute)?
            },
            ignores_panic: attempt.cues.iter().any(|cue| cue == "supernatural")
                && specialties::has(table, who, "occult-experience")?,
            attribute: own.attribute,
            skill: own.skill,
            gear: attempt.gear.clone(),
            granted: attempt.granted,
            ..YearZeroRoll::default()
        }),
        ..table.new_roll(Some(who), label, Scoring::Successes)
    };
    Ok((roll, if attempt.granted == 0 { kinds } else { Vec::new() }))
}

pub(crate) fn throw(table: &mut Table, who: &Who, attempt: &Attempt) -> Result<Roll> {
    let (mut roll, kinds) = gather(table, who, attempt)?;
    table.before_throw(|table| {
        let against = odds::opposition(table, attempt)?;
        odds::before(table, Some(who), (&roll, kinds.clone()), against)
    })?;
    roll.dice = table.hand(Some(who), &roll.label).pool(&kinds, false)?;
    tell(table, Some(who), if attempt.granted > 0 { "check-passed" } else { "check-rolled" }, &mut roll)?;
    if banes(&roll.dice, DieKind::Stress) > 0 && !rules(&roll).ignores_panic {
        panic::set_off(table, who, &roll.id)?;
    }
    harm::damage(table, who, injuries::strain(table, who, &rules(&roll).skill)?)?;
    Ok(roll)
}

pub(crate) fn set_opposing(table: &mut Table, who: &Who, roll: &mut Roll, opposing: i32) -> Result<()> {
    roll.year_zero.get_or_insert_default().opposing = opposing;
    spending::keep_dice(roll);
    tell(table, Some(who), "roll-opposed", roll)
}

pub(crate) fn why_not(roll: &Roll, option: &str) -> Option<Refusal> {
    match &*rules(roll) {
        _ if !option.starts_with("push") => None,
        YearZeroRoll { max_pushes: 0, .. } => {
            Some(refusal!(FailedPrecondition, "PASSIVE_ROLL", "A passive roll cannot be pushed."))
        }
        it if it.pushes >= it.max_pushes => {
            Some(refusal!(FailedPrecondition, "PUSHED_ALREADY", "This roll has been pushed as often as it can be."))
        }
        _ => None,
    }
}

/// Panic takes nothing away here, unless the table plays it strictly.
pub(crate) fn options(table: &Table, who: &Who, roll: &Roll) -> Result<Vec<Choice>> {
    let (rules, mut keys) = (rules(roll), Vec::new());
    if table.action.cancelled.contains(&roll.id) || table.is_dead(who)? {
        return Ok(Vec::new());
    }
    let is_barred = settings(table).strict_panic() && !rules.ignores_panic && banes(&roll.dice, DieKind::Stress) > 0;
    let has_room = roll.dice.len() < dice::MAX_DICE_IN_TERM;
    if rules.pushes < rules.max_pushes && !is_barred && has_room && !conditions::has(table, who, harm::BROKEN)? {
        keys.push("push");
        keys.extend(roll.dice.iter().any(|die| die.total == 6).then_some("push-all"));
    }
    keys.extend((tracks::get(table, who, SURVIVAL_POINTS)?.value > 0).then_some("survival-point"));
    Ok(choices(table, &keys))
}

pub(crate) fn is_thrown_again(die: &Die, option: &str) -> bool {
    die.total != 1 && (die.total != 6 || option == "push-all")
}

pub(crate) fn spend(table: &mut Table, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    if option == "survival-point" {
        tracks::adjust(table, who, SURVIVAL_POINTS, -1)?;
        roll.year_zero.get_or_insert_default().granted += 1;
        return tell(table, Some(who), "survival-point-spent", roll);
    }
    let (banes_before, mut rules) = (banes(&roll.dice, DieKind::Stress), rules(roll).into_owned());
    let place = roll.dice.iter().position(|die| die.kind() == DieKind::Ammo).unwrap_or(roll.dice.len());
    roll.dice.insert(place, Die { kind: DieKind::Stress.into(), ..Die::default() });
    let mut hand = table.hand(Some(who), &roll.label);
    for die in roll.dice.iter_mut().filter(|die| is_thrown_again(die, option)) {
        *die = hand.die(6, die.kind())?;
    }
    let wear = banes(&roll.dice, DieKind::Gear) - rules.worn;
    (rules.pushes, rules.worn) = (rules.pushes + 1, rules.worn + wear);
    roll.year_zero = Some(rules.clone());
    tell(table, Some(who), "roll-pushed", roll)?;
    stress::shift(table, who, 1)?;
    equipment::wear(table, who, &rules.gear, wear)?;
    if banes(&roll.dice, DieKind::Stress) > banes_before && !rules.ignores_panic {
        panic::set_off(table, who, &roll.id)
    } else {
        Ok(())
    }
}
