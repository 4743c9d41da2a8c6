//! Dice that keep their kind: the throw, and the push.

use std::borrow::Cow;

use super::odds;
use crate::dice::{self, spread::Spread};
use crate::engine::spending;
use crate::games::year_zero::{
    creation::sheet::{STRESS, SURVIVAL_POINTS},
    horror::panic,
    prelude::*,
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

fn tell(ctx: &mut Context, who: Option<&Who>, kind: &str, roll: &mut Roll) -> Result<()> {
    score(roll);
    let narrator = ctx.narrator();
    let rules = rules(roll);
    if !narrator.is_mute() {
        let report = Report::dice(kind, who).number("successes", roll.successes).number("opposing", rules.opposing);
        let why = narrator.reasons(&roll.modifiers, |it| it.dice);
        ctx.tell_roll(report.fill("dice", by_kind(narrator, &roll.dice)).fill("why", why), roll)?;
    }
    let skill = &rules.skill;
    match who.filter(|who| !who.npc && roll.success && !skill.is_empty() && settings(ctx).mode() == PlayMode::Franchise)
    {
        // A mark on the sheet would give a hidden outcome away.
        Some(who) if !ctx.dice_viewers().drawn && !sheet::own(ctx, who)?.marks.contains(skill) => {
            sheet::edit(ctx, who, |it| it.marks.push(skill.clone()))
        }
        _ => Ok(()),
    }
}

/// A pool with no character: its dice count as attribute dice, and a panic has no effect to apply.
pub(crate) fn bare(ctx: &mut Context, check: &RollCheck) -> Result<()> {
    if !check.r#trait.is_empty() {
        input::required("character", "")?;
    }
    let stress = input::within("stress", check.year_zero.as_ref().map_or(0, |it| it.stress), AMOUNT)?;
    let counts = [input::within("dice", check.dice, AMOUNT)?, 0, 0, stress, 0];
    let kinds = kinds(counts, -input::within("difficulty", check.difficulty, MODIFIER)?)?;
    let mut roll = Roll {
        remark: check.remark.clone(),
        needed: check.needed,
        ..ctx.new_roll(None, ctx.narrator().phrase("a-check"), Scoring::Successes)
    };
    ctx.before_throw(|ctx| odds::before(ctx, None, (&roll, kinds.clone()), Some(Spread::certain(0))))?;
    roll.dice = ctx.roller(None, &roll.label).pool(&kinds, false)?;
    tell(ctx, None, "check-rolled", &mut roll)?;
    if banes(&roll.dice, DieKind::Stress) > 0 { panic::roll_die(ctx, None, stress).map(drop) } else { Ok(()) }
}

/// The roll with all of its reasons, and the dice that it is about to be thrown with.
pub(crate) fn gather(ctx: &mut Context, who: &Who, attempt: &Attempt) -> Result<(Roll, Vec<DieKind>)> {
    vehicles::require_not_vehicle(who)?;
    let narrator = ctx.narrator();
    let is_death_save = matches!(attempt.purpose, Some(Purpose::DeathSave(())));
    let Attempt { skill, attribute, modifiers, .. } = attempt;
    // Only these are changed, and the rest may hold a whole blow.
    let mut own = Attempt {
        skill: skill.clone(),
        attribute: attribute.clone(),
        modifiers: modifiers.clone(),
        ..Attempt::default()
    };
    injuries::hinder(ctx, who, &mut own)?;
    let is_agile = attempt.attribute == "agility" && conditions::has(ctx, who, panic::TREMBLING)?;
    attempt::modify(ctx, &mut own, "condition", panic::TREMBLING, if is_agile { -2 } else { 0 });
    let is_laden = attempt.skill == "mobility" && equipment::has_backpack(ctx, who)?;
    attempt::modify(ctx, &mut own, "reason", "backpack", if is_laden { -2 } else { 0 });
    let dim = [("observation", -2), ("stealth", 1)].into_iter().find(|it| it.0 == attempt.skill).map_or(0, |it| it.1);
    let is_dim = dim != 0 && zones::zone_of(ctx, who)?.is_some_and(|zone| zone.dimly_lit || (zone.dark && dim > 0));
    attempt::modify(ctx, &mut own, "reason", "dim-zone", if is_dim { dim } else { 0 });

    let item = gear::by_id(ctx, who, &attempt.gear)?;
    let own_dice = item.as_ref().and_then(|item| item.weapon.as_ref()).map_or(0, |weapon| weapon.dice);
    let (attribute, skill) = if own_dice > 0 {
        (own_dice, 0)
    } else {
        let body = ctx.by_id(&attempt.mount)?.unwrap_or_else(|| who.clone());
        (traits::value(ctx, &body, &attempt.attribute)?, traits::value(ctx, who, &attempt.skill)?)
    };
    let bonus = item.as_deref().map_or(0, equipment::bonus);
    let stress = if is_death_save { 0 } else { tracks::get(ctx, who, STRESS)?.value };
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
                specialties::pushes(ctx, who, &attempt.attribute)?
            },
            ignores_panic: attempt.cues.iter().any(|cue| cue == "supernatural")
                && specialties::has(ctx, who, "occult-experience")?,
            attribute: own.attribute,
            skill: own.skill,
            gear: attempt.gear.clone(),
            granted: attempt.granted,
            ..YearZeroRoll::default()
        }),
        ..ctx.new_roll(Some(who), label, Scoring::Successes)
    };
    Ok((roll, if attempt.granted == 0 { kinds } else { Vec::new() }))
}

pub(crate) fn throw(ctx: &mut Context, who: &Who, attempt: &Attempt) -> Result<Roll> {
    let (mut roll, kinds) = gather(ctx, who, attempt)?;
    ctx.before_throw(|ctx| {
        let against = odds::opposition(ctx, attempt)?;
        odds::before(ctx, Some(who), (&roll, kinds.clone()), against)
    })?;
    roll.dice = ctx.roller(Some(who), &roll.label).pool(&kinds, false)?;
    tell(ctx, Some(who), if attempt.granted > 0 { "check-passed" } else { "check-rolled" }, &mut roll)?;
    if banes(&roll.dice, DieKind::Stress) > 0 && !rules(&roll).ignores_panic {
        panic::set_off(ctx, who, &roll.id)?;
    }
    harm::damage(ctx, who, injuries::strain(ctx, who, &rules(&roll).skill)?)?;
    Ok(roll)
}

pub(crate) fn set_opposing(ctx: &mut Context, who: &Who, roll: &mut Roll, opposing: i32) -> Result<()> {
    roll.year_zero.get_or_insert_default().opposing = opposing;
    spending::keep_dice(roll);
    tell(ctx, Some(who), "roll-opposed", roll)
}

pub(crate) fn why_not(roll: &Roll, option: &str) -> Option<Refusal> {
    match &*rules(roll) {
        _ if !option.starts_with("push") => None,
        YearZeroRoll { max_pushes: 0, .. } => Some(refusal!(FailedPrecondition, "PASSIVE_ROLL")),
        it if it.pushes >= it.max_pushes => Some(refusal!(FailedPrecondition, "PUSHED_ALREADY")),
        _ => None,
    }
}

/// Panic takes nothing away here, unless the table plays it strictly.
pub(crate) fn options(ctx: &Context, who: &Who, roll: &Roll) -> Result<Vec<Choice>> {
    let rules = rules(roll);
    let mut keys = Vec::new();
    if ctx.action.cancelled.contains(&roll.id) || ctx.is_dead(who)? {
        return Ok(Vec::new());
    }
    let is_barred = settings(ctx).strict_panic() && !rules.ignores_panic && banes(&roll.dice, DieKind::Stress) > 0;
    let has_room = roll.dice.len() < dice::MAX_DICE_IN_TERM;
    if rules.pushes < rules.max_pushes && !is_barred && has_room && !conditions::has(ctx, who, harm::BROKEN)? {
        keys.push("push");
        keys.extend(roll.dice.iter().any(|die| die.total == 6).then_some("push-all"));
    }
    keys.extend((tracks::get(ctx, who, SURVIVAL_POINTS)?.value > 0).then_some("survival-point"));
    Ok(choices(ctx, &keys))
}

pub(crate) fn is_thrown_again(die: &Die, option: &str) -> bool {
    die.total != 1 && (die.total != 6 || option == "push-all")
}

pub(crate) fn spend(ctx: &mut Context, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    if option == "survival-point" {
        tracks::adjust(ctx, who, SURVIVAL_POINTS, -1)?;
        roll.year_zero.get_or_insert_default().granted += 1;
        return tell(ctx, Some(who), "survival-point-spent", roll);
    }
    let banes_before = banes(&roll.dice, DieKind::Stress);
    let mut rules = rules(roll).into_owned();
    let place = roll.dice.iter().position(|die| die.kind() == DieKind::Ammo).unwrap_or(roll.dice.len());
    roll.dice.insert(place, Die { kind: DieKind::Stress.into(), ..Die::default() });
    let mut hand = ctx.roller(Some(who), &roll.label);
    for die in roll.dice.iter_mut().filter(|die| is_thrown_again(die, option)) {
        *die = hand.die(6, die.kind())?;
    }
    let wear = banes(&roll.dice, DieKind::Gear) - rules.worn;
    (rules.pushes, rules.worn) = (rules.pushes + 1, rules.worn + wear);
    roll.year_zero = Some(rules.clone());
    tell(ctx, Some(who), "roll-pushed", roll)?;
    stress::shift(ctx, who, 1)?;
    equipment::wear(ctx, who, &rules.gear, wear)?;
    if banes(&roll.dice, DieKind::Stress) > banes_before && !rules.ignores_panic {
        panic::set_off(ctx, who, &roll.id)
    } else {
        Ok(())
    }
}
