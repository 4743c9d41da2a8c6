//! Gaining stress from horrors, and relieving it.

use super::dread;
use crate::games::phase_six::prelude::*;
use crate::{
    common::{hiding, horrors},
    engine::steps,
};

const MAX_HORRORS: usize = 20;

pub(crate) fn confront(ctx: &mut Context, confront: &Confront) -> Result<()> {
    let witnesses = lookup::witnesses(ctx, &confront.characters)?;
    let horrors = vec![combined(ctx, &confront.horrors)?];
    let difficulty = input::within("difficulty", confront.difficulty, MODIFIER)?;
    let encounter = Confront { characters: Vec::new(), horrors, difficulty, fright: None };

    witnesses.iter().try_for_each(|who| conditions::require_aware(ctx, who))?;
    if !horrors::ask_if_unrated(ctx, &witnesses, confront)? {
        witnesses.iter().for_each(|who| ctx.then(step(who, Task::Encounter(encounter.clone()))));
    }
    Ok(())
}

/// Several horrors are one encounter, with all of their names and the worst of their values.
fn combined(ctx: &Context, horrors: &[Horror]) -> Result<Horror> {
    if horrors.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-horrors-each-name");
    }
    input::at_most(Phrase("horrors-in-one-encounter"), horrors.len(), MAX_HORRORS)?;

    let mut worst = Horror::default();
    let mut names = Vec::new();
    for horror in horrors {
        let horror = packs::horror(ctx, horror)?;
        names.push(text::name_of(Phrase("name-of-the-horror"), &horror.name)?);
        worst.passed = worst.passed.max(input::within("passed", horror.passed, AMOUNT)?);
        worst.dread |= horror.dread;
        worst.failed = worst.failed.max(input::within("failed", horror.failed, AMOUNT)?);
    }
    Ok(Horror { name: hiding::list_horrors(ctx, horrors, names)?, ..worst })
}

/// Rolls the stress test of an encounter, or reads the one that was rolled.
pub(crate) fn encounter(ctx: &mut Context, who: &Who, encounter: &Confront, successes: Option<i32>) -> Result<()> {
    let Some(horror) = encounter.horrors.first() else { return Ok(()) };
    if let Some(successes) = successes {
        return gain(ctx, who, if successes > 0 { horror.passed } else { horror.failed });
    }

    if horror.dread {
        ctx.tell(Report::dice("confronted-dread", Some(who)).word("horror", &horror.name))?;
        return reach_maximum(ctx, who);
    }
    let report = Report::dice("confronted", Some(who)).word("horror", &horror.name);
    ctx.tell(report.number("passed", horror.passed).number("failed", horror.failed))?;

    let mut check = Check::of(ctx, who, STRESS_TEST)?;
    check.difficulty(encounter.difficulty)?;
    let mut reading = steps::reading(step(who, Task::Encounter(encounter.clone())), check.roll(ctx)?, 1);
    // If passing makes no difference, nobody is asked to spend on the roll.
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
        if give.dread {
            dread::begin_or_renew(ctx, who)
        } else {
            gain(ctx, who, input::positive("stress", give.stress)?)
        }?;
    }
    Ok(())
}

pub(crate) fn gain(ctx: &mut Context, who: &Who, stress: i32) -> Result<()> {
    if stress == 0 {
        return ctx.tell(Report::dice("unshaken", Some(who)));
    }
    if conditions::has(ctx, who, DREAD)? {
        return dread::begin_or_renew(ctx, who);
    }

    tracks::adjust(ctx, who, STRESS, stress)?;
    ctx.tell(Report::effect("stressed", who).number("stress", stress).now(STRESS))?;
    if tracks::get(ctx, who, STRESS)?.lack() > 0 { Ok(()) } else { reach_maximum(ctx, who) }
}

/// Brings dread, or at a table with ticks a new tick and a fresh start.
pub(crate) fn reach_maximum(ctx: &mut Context, who: &Who) -> Result<()> {
    if !edition::has_ticks(ctx) {
        return dread::begin_or_renew(ctx, who);
    }

    ctx.note_fate(who, Fate::Dread);
    tracks::set(ctx, who, STRESS, 0)?;
    ctx.then(step(who, Task::Quirk(())));
    ctx.tell(Report::effect("broke-down", who).moment(Moment::Dread).now(STRESS))
}

pub(crate) fn calm(ctx: &mut Context, calm: &Calm) -> Result<()> {
    let who = lookup::find_own(ctx, &calm.character)?;
    let activity = input::known("activity", calm.activity)?;
    let relief = relief_of(ctx, activity, calm.stress)?;

    conditions::require_able(ctx, &who)?;
    fight::require_not_in_fight(ctx, &who)?;
    if conditions::has(ctx, &who, CALMING)? {
        refuse_unless_forced!(ctx, &who, "STILL_CALMING", name = who.name);
    }

    conditions::write(ctx, &who, CALMING, 1, Some(clock::after(ctx, HOUR)?))?;
    ctx.tell(Report::about("calming", &who).word("activity", narration::key(activity)))?;
    relieve(ctx, &who, relief)
}

/// What the list of activities gives, or else what the GM says. The rules for ticks have no such list.
fn relief_of(ctx: &Context, activity: Activity, given: i32) -> Result<i32> {
    let goes_by_list = given == 0 && !edition::has_ticks(ctx);
    match activity {
        Activity::Unspecified => refuse!(InvalidArgument, "MISSING_FIELD.give-activity"),
        Activity::Meditation | Activity::Diary if goes_by_list => Ok(1),
        Activity::Talk | Activity::Cat if goes_by_list => Ok(2),
        _ => ctx.caller.require_gm_to("say-how-much-stress").and_then(|()| input::positive("stress", given)),
    }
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
