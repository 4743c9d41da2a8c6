//! Stress, and the dread or the tick that comes at its maximum.

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::phase_six_task::Task,
    text,
    v1::{Activity, Calm, Confront, DreadTable, GiveStress, Horror, Modifier, Scoring},
};

use crate::{
    base::input::{self, AMOUNT, MODIFIER},
    common::{
        clock::{self, HOUR},
        conditions, fight, hiding, lookup, packs, tracks, traits,
    },
    dice,
    engine::{context::Table, events::News, mode::Fate, parts::Who, steps},
    games::phase_six::{
        checks::check::Check,
        creation::sheet::{BASE_STRESS, STRESS, STRESS_TEST},
        edition, step,
    },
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

pub(crate) fn confront(table: &mut Table, confront: &Confront) -> Result<()> {
    let witnesses = lookup::witnesses(table, &confront.characters)?;
    if confront.horrors.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give the horrors, each with a name and its stress.");
    }
    input::at_most("horrors in an encounter", confront.horrors.len(), MAX_HORRORS)?;
    let (mut worst, mut names) = (Horror::default(), Vec::new());
    for horror in &confront.horrors {
        let horror = packs::horror(table, horror)?;
        names.push(text::name("the horror's name", &horror.name)?);
        worst.passed = worst.passed.max(input::within("passed", horror.passed, AMOUNT)?);
        worst.failed = worst.failed.max(input::within("failed", horror.failed, AMOUNT)?);
    }
    worst.name = hiding::list_horrors(table, &confront.horrors, names)?;
    let difficulty = input::within("difficulty", confront.difficulty, MODIFIER)?;
    let encounter = Confront { characters: Vec::new(), horrors: vec![worst], difficulty, fright: None };
    for who in &witnesses {
        conditions::must_be_aware(table, who)?;
        table.then(step(who, Task::Encounter(encounter.clone())));
    }
    Ok(())
}

/// Rolls the stress test of an encounter, or reads the one that was rolled.
pub(crate) fn encounter(table: &mut Table, who: &Who, encounter: &Confront, successes: Option<i32>) -> Result<()> {
    let Some(horror) = encounter.horrors.first() else { return Ok(()) };
    if let Some(successes) = successes {
        return gain_stress(table, who, if successes > 0 { horror.passed } else { horror.failed });
    }
    let news = News::dice("confronted", Some(who)).word("horror", &horror.name);
    table.tell(news.number("passed", horror.passed).number("failed", horror.failed))?;
    let mut check = Check::of(table, who, STRESS_TEST)?;
    check.difficulty(encounter.difficulty)?;
    let mut reading = steps::reading(step(who, Task::Encounter(encounter.clone())), check.roll(table)?, 1);
    reading.roll_open = horror.passed != horror.failed;
    table.then(reading);
    Ok(())
}

pub(crate) fn give_stress(table: &mut Table, give: &GiveStress) -> Result<()> {
    let witnesses = lookup::witnesses(table, &give.characters)?;
    input::not_both(("stress", give.stress != 0), ("dread", give.dread))?;
    if give.dread && edition::has_ticks(table) {
        refuse!(FailedPrecondition, "NOT_IN_THIS_MODEL", "This table plays with ticks, which have no dread.");
    }
    for who in &witnesses {
        if give.dread {
            overcome(table, who)
        } else {
            gain_stress(table, who, input::positive("stress", give.stress)?)
        }?;
    }
    Ok(())
}

pub(crate) fn gain_stress(table: &mut Table, who: &Who, stress: i32) -> Result<()> {
    if stress == 0 {
        return table.tell(News::dice("unshaken", Some(who)));
    }
    if conditions::has(table, who, DREAD)? {
        return overcome(table, who);
    }
    tracks::adjust(table, who, STRESS, stress)?;
    table.tell(News::effect("stressed", who).number("stress", stress).now(STRESS))?;
    if tracks::get(table, who, STRESS)?.lack() > 0 { Ok(()) } else { reach_maximum(table, who) }
}

pub(crate) fn reach_maximum(table: &mut Table, who: &Who) -> Result<()> {
    if !edition::has_ticks(table) {
        return overcome(table, who);
    }
    table.befall(who, Fate::Dread);
    tracks::set(table, who, STRESS, 0)?;
    table.then(step(who, Task::Quirk(())));
    table.tell(News::effect("broke-down", who).now(STRESS))
}

/// Dread begins or is stirred up again. Either way its effect is rolled.
fn overcome(table: &mut Table, who: &Who) -> Result<()> {
    let kind = if conditions::has(table, who, DREAD)? { "dread-renewed" } else { "dread-began" };
    tracks::adjust(table, who, STRESS, *AMOUNT.end())?;
    table.befall(who, Fate::Dread);
    conditions::write(table, who, DREAD, 1, None)?;
    table.tell(News::about(kind, who))?;

    let (narrator, is_errata) = (table.narrator(), edition::options(table).dread_table() == DreadTable::Errata);
    let mut roll = table.new_roll(Some(who), narrator.phrase("dread-table"), Scoring::Total);
    roll.dice = table.hand(Some(who), &roll.label).plain(3, !is_errata)?;
    let total = dice::sum(&roll.dice);
    roll.total = f64::from(total);
    let row = if is_errata { ERRATA } else { PRINTED }.iter().rposition(|lowest| total >= *lowest);
    let effect = row.map_or("dread-none", |row| EFFECTS[row]);
    let news = News::dice("dread-rolled", Some(who)).number("total", total).word("effect", effect);
    let result = narrator.label("condition", effect);
    table.tell_roll(news.fill("dice", narrator.dice(&roll.dice)).fill("result", result), &roll)?;
    if row.is_none() {
        return Ok(());
    }

    let resistance = traits::value(table, who, "resistance")?;
    let mut roll = table.new_roll(Some(who), narrator.phrase("dread-duration"), Scoring::Total);
    roll.dice = table.hand(Some(who), &roll.label).plain(1, false)?;
    let label = narrator.label("trait", "resistance");
    roll.modifiers.push(Modifier { key: "resistance".into(), label, total: -resistance, ..Modifier::default() });
    let hours = (dice::sum(&roll.dice) - resistance).max(1);
    roll.total = f64::from(hours);
    let news = News::dice("duration-rolled", Some(who)).number("hours", hours).number("resistance", resistance);
    table.tell_roll(news.fill("dice", narrator.dice(&roll.dice)), &roll)?;
    conditions::worsen(table, who, effect, 1, Some(clock::after(table, hours.unsigned_abs() * HOUR)?))
}

/// The GM's override. It rolls nothing.
pub(crate) fn set_dread(table: &mut Table, who: &Who, is_on: bool) -> Result<()> {
    let (base, max) = (tracks::get(table, who, BASE_STRESS)?.value, tracks::get(table, who, STRESS)?.max.unwrap_or(0));
    if !is_on && base > max {
        refuse!(FailedPrecondition, "LASTING_DREAD", "Lower the base stress of {name} first.", name = who.name);
    }
    tracks::set(table, who, STRESS, if is_on { max } else { base })?;
    conditions::afflict(table, who, DREAD, i32::from(is_on), None)
}

/// Keeps stress, base stress and dread in step after values were changed from outside.
pub(crate) fn settle(table: &mut Table, who: &Who, stress_was_set: bool) -> Result<()> {
    if edition::has_ticks(table) {
        return Ok(());
    }
    let (gauge, base) = (tracks::get(table, who, STRESS)?, tracks::get(table, who, BASE_STRESS)?.value);
    let (max, had_dread) = (gauge.max.unwrap_or(0), conditions::has(table, who, DREAD)?);
    let stress = if had_dread && !stress_was_set { max } else { gauge.value.max(base).min(max) };
    let has_dread = base > max || (stress == max && (had_dread || (stress_was_set && base < max)));
    tracks::set(table, who, STRESS, stress)?;
    if has_dread != had_dread && !table.is_dead(who)? {
        conditions::afflict(table, who, DREAD, i32::from(has_dread), None)?;
    }
    Ok(())
}

pub(crate) fn calm(table: &mut Table, calm: &Calm) -> Result<()> {
    let who = lookup::find_own(table, &calm.character)?;
    let (key, usual) = match input::known("activity", calm.activity)? {
        Activity::Unspecified => refuse!(InvalidArgument, "MISSING_FIELD", "Give the activity."),
        Activity::Meditation => ("meditation", 1),
        Activity::Diary => ("diary", 1),
        Activity::Talk => ("talk", 2),
        Activity::Cat => ("cat", 2),
        Activity::Drugs => ("drugs", 0),
        Activity::Other => ("other", 0),
    };
    // The books' own chapters have no list of activities.
    let is_listed = usual > 0 && calm.stress == 0 && !edition::has_ticks(table);
    if !is_listed {
        table.caller.gm_may("say how much stress that takes away")?;
    }
    let relief = if is_listed { usual } else { input::positive("stress", calm.stress)? };
    conditions::must_be_able(table, &who)?;
    fight::must_spare(table, &who)?;
    if conditions::has(table, &who, CALMING)? {
        let name = &who.name;
        let busy = refusal!(
            FailedPrecondition,
            "STILL_CALMING",
            "{name} is still calming down. The GM must pass an hour first.",
            name = name
        );
        table.object(&who, busy)?;
    }
    conditions::write(table, &who, CALMING, 1, Some(clock::after(table, HOUR)?))?;
    table.tell(News::about("calming", &who).word("activity", key))?;
    relieve(table, &who, relief)
}

/// Lowers stress, down to base stress. In dread only a rest helps.
pub(crate) fn relieve(table: &mut Table, who: &Who, relief: i32) -> Result<()> {
    if conditions::has(table, who, DREAD)? {
        return table.tell(News::about("no-relief", who));
    }
    let above_base = tracks::get(table, who, STRESS)?.value - tracks::get(table, who, BASE_STRESS)?.value;
    let relief = tracks::adjust(table, who, STRESS, -relief.min(above_base).max(0))?;
    table.tell(News::recovery("relieved", who).number("stress", relief).now(STRESS))
}
