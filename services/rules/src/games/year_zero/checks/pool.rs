//! The pool of a skill roll: which dice it has, their throw, and their score.

use std::{borrow::Cow, iter};

use super::{
    attempt::modifier,
    facts::{self, RollFacts},
    odds,
};
use crate::common::{open_pools, rules::passive::RollChanges};
use crate::dice::{self, spread::Spread};
use crate::engine::spending;
use crate::games::year_zero::prelude::*;

/// The dice of each kind, before modifiers.
#[derive(Clone, Copy, Default)]
struct Counts {
    attribute: i32,
    skill: i32,
    gear: i32,
    stress: i32,
    ammo: i32,
}

impl Counts {
    fn of(ctx: &Context, who: &Who, attempt: &Attempt) -> Result<Self> {
        let item = match facts::blow_of(attempt) {
            Some(blow) => blow::item(ctx, who, blow)?,
            None => gear::by_id(ctx, who, &attempt.gear)?,
        };
        let gear = item.as_deref().map_or(0, equipment::bonus);
        let is_death_save = matches!(attempt.purpose, Some(Purpose::DeathSave(())));
        let stress =
            if is_death_save && settings(ctx).strict_panic() { 0 } else { tracks::get(ctx, who, STRESS)?.value };
        let besides_traits = Self { gear, stress, ammo: attempt.ammo_dice, ..Self::default() };

        // A weapon's own dice take the place of the attribute and the skill.
        let own_dice = weapons::or_fists(item.as_deref()).dice;
        if own_dice > 0 {
            return Ok(Self { attribute: own_dice, ..besides_traits });
        }
        let mount = ctx.by_id(&attempt.mount)?;
        let attribute = traits::value(ctx, mount.as_ref().unwrap_or(who), TraitKey(&attempt.attribute))?;
        Ok(Self { attribute, skill: traits::value(ctx, who, TraitKey(&attempt.skill))?, ..besides_traits })
    }

    /// The dice to throw. A bonus adds skill dice, and a penalty takes skill, then gear, then attribute dice.
    fn into_dice(mut self, modifier: i32) -> Result<Vec<DieKind>> {
        let mut owed = -modifier;
        for count in [&mut self.skill, &mut self.gear, &mut self.attribute] {
            let taken = owed.min(*count);
            *count -= taken;
            owed -= taken;
        }

        let Self { attribute, skill, gear, stress, ammo } = self;
        dice::check_term((attribute + skill + gear + stress + ammo).max(0) as usize)?;
        let run = |kind, count: i32| iter::repeat_n(kind, count.max(0) as usize);
        let base = run(DieKind::Attribute, attribute).chain(run(DieKind::Skill, skill)).chain(run(DieKind::Gear, gear));
        Ok(base.chain(run(DieKind::Stress, stress)).chain(run(DieKind::Ammo, ammo)).collect())
    }
}

/// Year Zero's part of a roll.
pub(super) fn details(roll: &Roll) -> Cow<'_, YearZeroRoll> {
    roll.year_zero.as_ref().map_or_else(Cow::default, Cow::Borrowed)
}

/// The ones on the dice of a kind.
pub(super) fn banes(roll: &Roll, kind: DieKind) -> i32 {
    roll.dice.iter().filter(|die| die.kind() == kind && die.total == 1 && !die.rerolled).count() as i32
}

/// The roll's successes less those against it, which is below 0 for a roll that has lost.
pub(crate) fn margin(roll: &Roll) -> i32 {
    let details = details(roll);
    roll.dice.iter().map(|die| die.successes).sum::<i32>() - details.ammo_successes + details.granted - details.opposing
}

fn score(roll: &mut Roll) {
    plain_dice::score_sixes(&mut roll.dice);
    let of_ammo = roll.dice.iter().filter(|die| die.kind() == DieKind::Ammo).map(|die| die.successes).sum();
    roll.year_zero.get_or_insert_default().ammo_successes = of_ammo;
    roll.successes = margin(roll).max(0);
    roll.success = roll.successes >= roll.needed.max(1);
}

/// "attribute 2, 1; skill 4, 5; stress 1".
fn describe_dice(narrator: Narrator, dice: &[Die]) -> String {
    if dice.is_empty() {
        return narrator.dice(dice);
    }
    let run = |run: &[Die]| format!("{} {}", narrator.label_of("die", run[0].kind()), narrator.dice(run));
    dice.chunk_by(|a, b| a.kind == b.kind).map(run).collect::<Vec<_>>().join("; ")
}

/// Scores a roll that is new or has changed, and tells the table in an event of this kind.
pub(super) fn score_and_tell(ctx: &mut Context, who: Option<&Who>, kind: &str, roll: &mut Roll) -> Result<()> {
    score(roll);

    let narrator = ctx.narrator();
    // A mark has no bearing on a simulated fight either.
    if narrator.is_mute() {
        return Ok(());
    }
    let details = details(roll);
    let report = Report::dice(kind, who).number("successes", roll.successes).number("opposing", details.opposing);
    let why = narrator.reasons(&roll.modifiers, |it| it.dice);
    ctx.tell_roll(report.fill("dice", describe_dice(narrator, &roll.dice)).fill("why", why), roll)?;
    who.filter(|_| roll.success && !details.awaits_opposition)
        .map_or(Ok(()), |who| mark_skill(ctx, who, TraitKey(&details.skill)))
}

/// In a Franchise, a success marks the skill as one that a player character may raise.
fn mark_skill(ctx: &mut Context, who: &Who, skill: TraitKey) -> Result<()> {
    let counts = !who.npc && !skill.0.is_empty() && settings(ctx).mode() == PlayMode::Franchise;
    // A mark on the sheet would give a hidden outcome away.
    if counts && !ctx.dice_viewers().drawn && !sheet::get(ctx, who)?.marks.iter().any(|mark| *mark == skill) {
        sheet::edit(ctx, who, |sheet| sheet.marks.push(skill.to_string()))?;
    }
    Ok(())
}

/// The check's dice count as attribute dice. A panic is rolled, but there is nobody to apply it to.
pub(crate) fn roll_without_character(ctx: &mut Context, check: &RollCheck, stress: i32) -> Result<()> {
    if !check.r#trait.is_empty() {
        input::required("character", "")?;
    }
    let stress = input::within("stress", stress, AMOUNT)?;
    let counts = Counts { attribute: input::within("dice", check.dice, AMOUNT)?, stress, ..Counts::default() };
    let kinds = counts.into_dice(-input::within("difficulty", check.difficulty, MODIFIER)?)?;

    let blank = ctx.new_roll(None, ctx.narrator().phrase("a-check"), Scoring::Successes);
    let passive = check.year_zero.as_ref().is_some_and(|it| it.passive);
    let year_zero = Some(YearZeroRoll { max_pushes: i32::from(!passive), ..YearZeroRoll::default() });
    let mut roll = Roll { remark: check.remark.clone(), needed: check.needed, year_zero, ..blank };
    ctx.before_throw(|ctx| odds::before_throw(ctx, None, &roll, &kinds, Some(Spread::certain(0))))?;
    roll.dice = ctx.roller(None, &roll.label).pool(&kinds, false)?;
    score_and_tell(ctx, None, "check-rolled", &mut roll)?;

    if banes(&roll, DieKind::Stress) > 0 {
        panic::roll_die(ctx, None, stress)?;
    }
    open_pools::leave_open(ctx, roll);
    Ok(())
}

/// The attempt's own modifiers, and those that follow from the roller's rules, load and surroundings.
fn all_modifiers(ctx: &Context, who: &Who, attempt: &Attempt, changes: &RollChanges) -> Result<Vec<Modifier>> {
    let skill = TraitKey(&attempt.skill);
    let mut modifiers = [&attempt.modifiers[..], &changes.modifiers].concat();

    let is_laden = skill == MOBILITY && equipment::has_backpack(ctx, who)?;
    modifiers.extend(modifier(ctx, "reason", "backpack", dice_if(is_laden, -2)));
    let light = match skill {
        OBSERVATION => dice_if(zones::zone_of(ctx, who)?.is_some_and(|zone| zone.dimly_lit), -2),
        STEALTH if factors::has_dim_area(attempt) => 0,
        STEALTH => dice_if(zones::zone_of(ctx, who)?.is_some_and(|zone| zone.dimly_lit || zone.dark), 1),
        _ => 0,
    };
    modifiers.extend(modifier(ctx, "reason", "dim-zone", light));
    Ok(modifiers)
}

fn new_details(ctx: &Context, who: &Who, attempt: &Attempt, changes: &RollChanges) -> Result<YearZeroRoll> {
    let can_push = !attempt.passive && attempt.granted <= 0;
    let pushes = specialties::pushes(ctx, who, TraitKey(&attempt.attribute))? + changes.pushes;
    let knows_the_occult = Cue::SUPERNATURAL.holds_for(attempt) && specialties::has(ctx, who, OCCULT_EXPERIENCE)?;
    let opponent = ctx.by_id(&attempt.opponent)?.filter(|_| attempt.opposition.is_some());
    let is_opposed = opponent.map_or(Ok(false), |it| conditions::is_helpless(ctx, &it).map(|helpless| !helpless))?;

    Ok(YearZeroRoll {
        max_pushes: if can_push { pushes.max(0) } else { 0 },
        ignores_panic: knows_the_occult || Cue::SECRET.holds_for(attempt),
        reroll_ones: changes.reroll_ones,
        awaits_opposition: is_opposed || attempt.potency > 0,
        attribute: attempt.attribute.clone(),
        skill: attempt.skill.clone(),
        gear: attempt.gear.clone(),
        granted: attempt.granted,
        ..YearZeroRoll::default()
    })
}

/// The roll with all of its reasons, and the dice that it is about to be thrown with.
pub(crate) fn prepare(ctx: &mut Context, who: &Who, attempt: &Attempt) -> Result<(Roll, Vec<DieKind>)> {
    vehicles::require_not_vehicle(who)?;
    let changes = RollFacts::of(ctx, who, attempt)?.changes(ctx, who)?;
    let mut modifiers = all_modifiers(ctx, who, attempt, &changes)?;
    let counts = Counts::of(ctx, who, attempt)?;
    let kinds = counts.into_dice(modifiers.iter().map(|it| it.dice).sum())?;

    // These only say where the dice come from.
    if !ctx.narrator().is_mute() {
        let sources = [
            modifier(ctx, "trait", &attempt.attribute, counts.attribute),
            modifier(ctx, "trait", &attempt.skill, counts.skill),
            modifier(ctx, "die", "gear", counts.gear),
            modifier(ctx, "track", STRESS, counts.stress),
        ];
        modifiers.splice(..0, sources.into_iter().flatten().filter(|it| it.dice > 0));
    }
    let rolled = if attempt.skill.is_empty() { &attempt.attribute } else { &attempt.skill };
    let roll = Roll {
        modifiers,
        remark: attempt.remark.clone(),
        needed: attempt.needed,
        year_zero: Some(new_details(ctx, who, attempt, &changes)?),
        ..ctx.new_roll(Some(who), ctx.narrator().label("trait", rolled), Scoring::Successes)
    };
    Ok((roll, if attempt.granted == 0 { kinds } else { Vec::new() }))
}

/// Throws the dice and tells the table. The throw can cause a panic, and an injury can make it hurt.
pub(crate) fn throw(ctx: &mut Context, who: &Who, attempt: &Attempt) -> Result<Roll> {
    let (mut roll, kinds) = prepare(ctx, who, attempt)?;
    ctx.before_throw(|ctx| {
        let against = odds::opposition(ctx, attempt)?;
        odds::before_throw(ctx, Some(who), &roll, &kinds, against)
    })?;

    roll.dice = ctx.roller(Some(who), &roll.label).pool(&kinds, false)?;
    if details(&roll).reroll_ones {
        reroll_ones(ctx, who, &mut roll)?;
    }
    score_and_tell(ctx, Some(who), if attempt.granted > 0 { "check-passed" } else { "check-rolled" }, &mut roll)?;

    if banes(&roll, DieKind::Stress) > 0 && !details(&roll).ignores_panic {
        panic::set_off(ctx, who, Some(&roll))?;
    }
    if !Cue::SECRET.holds_for(attempt) {
        harm::damage(ctx, who, injuries::strain(ctx, who, TraitKey(&attempt.skill))?, &[])?;
    }
    Ok(roll)
}

/// Each base die that shows a 1 is thrown once more. It stays before its new die, marked as rerolled.
fn reroll_ones(ctx: &mut Context, who: &Who, roll: &mut Roll) -> Result<()> {
    let mut roller = ctx.roller(Some(who), &roll.label);
    for die in std::mem::take(&mut roll.dice) {
        let rerolled = die.total == 1 && !matches!(die.kind(), DieKind::Stress | DieKind::Ammo);
        let again = rerolled.then(|| roller.die(6, die.kind())).transpose()?;
        roll.dice.extend([Die { rerolled, ..die }].into_iter().chain(again));
    }
    Ok(())
}

/// Takes the opposition's successes off a roll, and tells the table.
pub(crate) fn set_opposing(ctx: &mut Context, who: &Who, roll: &mut Roll, opposing: i32) -> Result<()> {
    let details = roll.year_zero.get_or_insert_default();
    (details.opposing, details.awaits_opposition) = (opposing, false);
    spending::keep_dice(roll);
    score_and_tell(ctx, Some(who), "roll-opposed", roll)
}
