//! Stress, and the dread or the tick that comes at its maximum.

use crate::common::{clock::HOUR, hiding};
use crate::dice;
use crate::engine::steps;
use crate::games::phase_six::{
    creation::sheet::{BASE_STRESS, STRESS, STRESS_TEST},
    prelude::*,
};

pub(crate) const DREAD: &str = "dread";
pub(crate) const CALMING: &str = "calming";
pub(crate) const EFFECTS: [&str; 7] = [
    "dread-nausea",
    "dread-anxiety",
    "dread-shock",
    "dread-panic",
    "dread-confusion",
    "dread-hallucinations",
    "dread-blindness",
];
/// The lowest total for each of the effects. Below the first there is none.
const PRINTED: [i32; 7] = [5, 9, 11, 13, 15, 17, 19];
const ERRATA: [i32; 7] = [3, 5, 9, 11, 13, 15, 17];
const MAX_HORRORS: usize = 20;

pub(crate) fn confront(ctx: &mut Context, confront: &Confront) -> Result<()> {
    let witnesses = lookup::witnesses(ctx, &confront.characters)?;
    if confront.horrors.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-horrors-each-name");
    }
    input::at_most("horrors in an encounter", confront.horrors.len(), MAX_HORRORS)?;
    let mut worst = Horror::default();
    let mut names = Vec::new();
    for horror in &confront.horrors {
        let horror = packs::horror(ctx, horror)?;
        names.push(text::name("the horror's name", &horror.name)?);
        worst.passed = worst.passed.max(input::within("passed", horror.passed, AMOUNT)?);
        worst.failed = worst.failed.max(input::within("failed", horror.failed, AMOUNT)?);
    }
    worst.name = hiding::list_horrors(ctx, &confront.horrors, names)?;
    let difficulty = input::within("difficulty", confront.difficulty, MODIFIER)?;
    let encounter = Confront { characters: Vec::new(), horrors: vec![worst], difficulty, fright: None };
    for who in &witnesses {
        conditions::require_aware(ctx, who)?;
        ctx.then(step(who, Task::Encounter(encounter.clone())));
    }
    Ok(())
}

/// Rolls the stress test of an encounter, or reads the one that was rolled.
pub(crate) fn encounter(ctx: &mut Context, who: &Who, encounter: &Confront, successes: Option<i32>) -> Result<()> {
    let Some(horror) = encounter.horrors.first() else { return Ok(()) };
    if let Some(successes) = successes {
        return gain_stress(ctx, who, if successes > 0 { horror.passed } else { horror.failed });
    }
    let report = Report::dice("confronted", Some(who)).word("horror", &horror.name);
    ctx.tell(report.number("passed", horror.passed).number("failed", horror.failed))?;
    let mut check = Check::of(ctx, who, STRESS_TEST)?;
    check.difficulty(encounter.difficulty)?;
    let mut reading = steps::reading(step(who, Task::Encounter(encounter.clone())), check.roll(ctx)?, 1);
    reading.roll_open = horror.passed != horror.failed;
    ctx.then(reading);
    Ok(())
}

pub(crate) fn give_stress(ctx: &mut Context, give: &GiveStress) -> Result<()> {
    let witnesses = lookup::witnesses(ctx, &give.characters)?;
    input::not_both(("stress", give.stress != 0), ("dread", give.dread))?;
    if give.dread && edition::has_ticks(ctx) {
        refuse!(FailedPrecondition, "NOT_IN_THIS_MODEL.table-plays-ticks-which-no-dread");
    }
    for who in &witnesses {
        if give.dread { overcome(ctx, who) } else { gain_stress(ctx, who, input::positive("stress", give.stress)?) }?;
    }
    Ok(())
}

pub(crate) fn gain_stress(ctx: &mut Context, who: &Who, stress: i32) -> Result<()> {
    if stress == 0 {
        return ctx.tell(Report::dice("unshaken", Some(who)));
    }
    if conditions::has(ctx, who, DREAD)? {
        return overcome(ctx, who);
    }
    tracks::adjust(ctx, who, STRESS, stress)?;
    ctx.tell(Report::effect("stressed", who).number("stress", stress).now(STRESS))?;
    if tracks::get(ctx, who, STRESS)?.lack() > 0 { Ok(()) } else { reach_maximum(ctx, who) }
}

pub(crate) fn reach_maximum(ctx: &mut Context, who: &Who) -> Result<()> {
    if !edition::has_ticks(ctx) {
        return overcome(ctx, who);
    }
    ctx.note_fate(who, Fate::Dread);
    tracks::set(ctx, who, STRESS, 0)?;
    ctx.then(step(who, Task::Quirk(())));
    ctx.tell(Report::effect("broke-down", who).now(STRESS))
}

/// Dread begins or is stirred up again. Either way its effect is rolled.
fn overcome(ctx: &mut Context, who: &Who) -> Result<()> {
    let kind = if conditions::has(ctx, who, DREAD)? { "dread-renewed" } else { "dread-began" };
    tracks::adjust(ctx, who, STRESS, *AMOUNT.end())?;
    ctx.note_fate(who, Fate::Dread);
    conditions::write(ctx, who, DREAD, 1, None)?;
    ctx.tell(Report::about(kind, who))?;

    let narrator = ctx.narrator();
    let is_errata = edition::options(ctx).dread_table() == DreadTable::Errata;
    let mut roll = ctx.new_roll(Some(who), narrator.phrase("dread-table"), Scoring::Total);
    roll.dice = ctx.roller(Some(who), &roll.label).plain(3, !is_errata)?;
    let total = dice::sum(&roll.dice);
    roll.total = f64::from(total);
    let row = if is_errata { ERRATA } else { PRINTED }.iter().rposition(|lowest| total >= *lowest);
    let effect = row.map_or("dread-none", |row| EFFECTS[row]);
    let report = Report::dice("dread-rolled", Some(who)).number("total", total).word("effect", effect);
    let result = narrator.label("condition", effect);
    ctx.tell_roll(report.fill("dice", narrator.dice(&roll.dice)).fill("result", result), &roll)?;
    if row.is_none() {
        return Ok(());
    }

    let resistance = traits::value(ctx, who, "resistance")?;
    let mut roll = ctx.new_roll(Some(who), narrator.phrase("dread-duration"), Scoring::Total);
    roll.dice = ctx.roller(Some(who), &roll.label).plain(1, false)?;
    let label = narrator.label("trait", "resistance");
    roll.modifiers.push(Modifier { key: "resistance".into(), label, total: -resistance, ..Modifier::default() });
    let hours = (dice::sum(&roll.dice) - resistance).max(1);
    roll.total = f64::from(hours);
    let report = Report::dice("duration-rolled", Some(who)).number("hours", hours).number("resistance", resistance);
    ctx.tell_roll(report.fill("dice", narrator.dice(&roll.dice)), &roll)?;
    conditions::worsen(ctx, who, effect, 1, Some(clock::after(ctx, hours.unsigned_abs() * HOUR)?))
}

/// The GM's override. It rolls nothing.
pub(crate) fn set_dread(ctx: &mut Context, who: &Who, is_on: bool) -> Result<()> {
    let base = tracks::get(ctx, who, BASE_STRESS)?.value;
    let max = tracks::get(ctx, who, STRESS)?.max.unwrap_or(0);
    if !is_on && base > max {
        refuse!(FailedPrecondition, "LASTING_DREAD", name = who.name);
    }
    tracks::set(ctx, who, STRESS, if is_on { max } else { base })?;
    conditions::afflict(ctx, who, DREAD, i32::from(is_on), None)
}

/// Keeps stress, base stress and dread in step after values were changed from outside.
pub(crate) fn settle(ctx: &mut Context, who: &Who, stress_was_set: bool) -> Result<()> {
    if edition::has_ticks(ctx) {
        return Ok(());
    }
    let gauge = tracks::get(ctx, who, STRESS)?;
    let base = tracks::get(ctx, who, BASE_STRESS)?.value;
    let max = gauge.max.unwrap_or(0);
    let had_dread = conditions::has(ctx, who, DREAD)?;
    let stress = if had_dread && !stress_was_set { max } else { gauge.value.max(base).min(max) };
    let has_dread = base > max || (stress == max && (had_dread || (stress_was_set && base < max)));
    tracks::set(ctx, who, STRESS, stress)?;
    if has_dread != had_dread && !ctx.is_dead(who)? {
        conditions::afflict(ctx, who, DREAD, i32::from(has_dread), None)?;
    }
    Ok(())
}

pub(crate) fn calm(ctx: &mut Context, calm: &Calm) -> Result<()> {
    let who = lookup::find_own(ctx, &calm.character)?;
    let (key, usual) = match input::known("activity", calm.activity)? {
        Activity::Unspecified => refuse!(InvalidArgument, "MISSING_FIELD.give-activity"),
        Activity::Meditation => ("meditation", 1),
        Activity::Diary => ("diary", 1),
        Activity::Talk => ("talk", 2),
        Activity::Cat => ("cat", 2),
        Activity::Drugs => ("drugs", 0),
        Activity::Other => ("other", 0),
    };
    // The books' own chapters have no list of activities.
    let is_listed = usual > 0 && calm.stress == 0 && !edition::has_ticks(ctx);
    if !is_listed {
        ctx.caller.require_gm_to("say-how-much-stress")?;
    }
    let relief = if is_listed { usual } else { input::positive("stress", calm.stress)? };
    conditions::require_able(ctx, &who)?;
    fight::require_not_in_fight(ctx, &who)?;
    if conditions::has(ctx, &who, CALMING)? {
        let name = &who.name;
        let busy = refusal!(FailedPrecondition, "STILL_CALMING", name = name);
        ctx.refuse_unless_forced(&who, busy)?;
    }
    conditions::write(ctx, &who, CALMING, 1, Some(clock::after(ctx, HOUR)?))?;
    ctx.tell(Report::about("calming", &who).word("activity", key))?;
    relieve(ctx, &who, relief)
}

/// Lowers stress, down to base stress. In dread only a rest helps.
pub(crate) fn relieve(ctx: &mut Context, who: &Who, relief: i32) -> Result<()> {
    if conditions::has(ctx, who, DREAD)? {
        return ctx.tell(Report::about("no-relief", who));
    }
    let above_base = tracks::get(ctx, who, STRESS)?.value - tracks::get(ctx, who, BASE_STRESS)?.value;
    let relief = tracks::adjust(ctx, who, STRESS, -relief.min(above_base).max(0))?;
    ctx.tell(Report::recovery("relieved", who).number("stress", relief).now(STRESS))
}
