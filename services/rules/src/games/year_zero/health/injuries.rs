//! Critical injuries. The starter pack has their table and says what each one does.

use std::borrow::Cow;

use dreadtable_proto::steps::{Cause, Wounding};

use crate::dice::{self, Roller, formula};
use crate::games::year_zero::prelude::*;

pub(crate) const TABLE: &str = "injuries";
/// The tag of the damage that a row of the table does, which causes no further injury.
pub(crate) const TAG: &str = "injury";
/// The one injury that heals only if it is treated before its healing time is up.
pub(crate) const CRACKED_SPINE: ConditionKey = ConditionKey("cracked-spine");
const MAX_DAYS: i32 = 3650;

const KEYS: [&str; 36] = [
    "winded",
    "stunned",
    "crippling-pain",
    "sprained-ankle",
    "blood-in-eyes",
    "concussion",
    "severed-ear",
    "broken-toes",
    "broken-hand",
    "knocked-out-teeth",
    "impaled-thigh",
    "slashed-shoulder",
    "broken-nose",
    "crotch-hit",
    "broken-ribs",
    "gouged-eye",
    "busted-kneecap",
    "broken-arm",
    "broken-leg",
    "crushed-foot",
    "crushed-elbow",
    "punctured-lung",
    "bleeding-gut",
    "ruptured-intestines",
    "busted-kidney",
    "severed-arm-artery",
    "severed-leg-artery",
    "severed-arm",
    "severed-leg",
    CRACKED_SPINE.0,
    "ruptured-jugular",
    "ruptured-aorta",
    "disemboweled",
    "crushed-skull",
    "pierced-head",
    "impaled-heart",
];

/// Each injury is a condition, and a character can have several of one kind. Release 0.1.0 stored those as one
/// condition with a higher level.
pub(crate) fn conditions() -> Vec<ConditionDef> {
    KEYS.map(ConditionDef::affliction).map(|it| if it.key == CRACKED_SPINE { it.helpless() } else { it }).into()
}

/// How the condition of a key heals, if it is an injury.
pub(crate) fn find(ctx: &Context, key: &str) -> Result<Option<Injury>> {
    Ok(packs::Definitions::of(ctx)?.condition(key).and_then(|it| it.injury.clone()))
}

pub(crate) fn all_of(ctx: &Context, who: &Who) -> Result<Vec<Condition>> {
    let definitions = packs::Definitions::of(ctx)?;
    let is_injury = |it: &&Condition| definitions.condition(&it.key).is_some_and(|entry| entry.injury.is_some());
    Ok(ctx.part::<Conditions>(who)?.conditions.iter().filter(is_injury).cloned().collect())
}

pub(crate) fn usable_arms(ctx: &Context, who: &Who) -> Result<i32> {
    Ok((2 - rules::facts::levels_tagged(ctx, who, "useless-arm")?).max(0))
}

/// The damage that rolling a skill costs.
pub(crate) fn strain(ctx: &Context, who: &Who, skill: TraitKey) -> Result<i32> {
    if matches!(skill, MOBILITY | MELEE) { rules::facts::levels_tagged(ctx, who, "strain") } else { Ok(0) }
}

/// A foe may have a table of its own, or none. So has a mount.
fn table_for(ctx: &Context, who: &Who) -> Result<Option<Cow<'static, ResultTable>>> {
    let own = ctx.part_if_any::<CharacterRules>(who)?;
    match own.as_ref().map_or("", |it| &it.injury_table) {
        _ if vehicles::is_conveyance(who) => Ok(None),
        "" => packs::games_table(ctx, TABLE).map(Some),
        packs::NO_TABLE => Ok(None),
        name => Ok(packs::referred(ctx, name, packs::table_or_kept)?.map(Cow::Owned)),
    }
}

/// Rolls on the victim's table, tells the table, and returns the result.
fn roll(ctx: &mut Context, who: &Who, table: &ResultTable) -> Result<i32> {
    let mut roll = ctx.new_roll(Some(who), ctx.narrator().label("roll", "injury"), Scoring::Total);
    let usual = |roller: &mut Roller| roller.plain(2, false).map(|dice| (dice[0].total * 10 + dice[1].total, dice));
    let result = tables::throw(ctx, Some(who), table, &mut roll, ("d66", usual))?;

    let Some(row) = tables::row_for(table, result) else { return Ok(result) };
    let report = Report::dice("injury-rolled", Some(who)).number("total", result).word("injury", &row.key);
    ctx.tell_roll(report.moment(Moment::Injury).fill("result", row.text.trim_end_matches('.')), &roll).map(|()| result)
}

/// Rolls a critical injury. An attacker who is a Killer rolls twice and chooses.
pub(crate) fn begin(ctx: &mut Context, who: &Who, attacker: Option<&Who>) -> Result<()> {
    let Some(table) = table_for(ctx, who)? else { return Ok(()) };
    let killer = attacker.filter(|attacker| specialties::has(ctx, attacker, KILLER).unwrap_or(false));
    let rolls = (0..=usize::from(killer.is_some())).map(|_| roll(ctx, who, &table));
    let mut results = rolls.collect::<Result<Vec<_>>>()?;
    results.sort_by(|a, b| b.cmp(a));

    let attacker = attacker.map(|it| it.id.clone()).unwrap_or_default();
    let wounding = Wounding { victim: who.id.clone(), attacker, results, is_last_choice: false };
    queue(ctx, killer.unwrap_or(who), Task::Injury(wounding));
    Ok(())
}

/// Asks which of two different results counts.
pub(crate) fn question(ctx: &Context, who: &Who, wounding: &Wounding) -> Result<Option<Question>> {
    let [first, second] = wounding.results[..] else { return Ok(None) };
    let table = ctx.by_id(&wounding.victim)?.map_or(Ok(None), |victim| table_for(ctx, &victim))?;
    let Some(table) = table.filter(|_| first != second) else { return Ok(None) };

    let option = |result| -> Result<Choice> {
        let Some(row) = tables::row_for(&table, result) else { return Ok(labelled(result, result)) };
        let given = row.effect.iter().flat_map(|effect| effect.conditions.keys());
        let abouts = given.map(|key| rules::words::of_condition(ctx, ConditionKey(key)));
        Ok(Choice { about: abouts.collect::<Result<Vec<_>>>()?.join(" "), ..labelled(result, &row.text) })
    };
    Ok(ask(ctx, who, questions::INJURY, Args::default(), vec![option(first)?, option(second)?]))
}

/// Applies the row that was chosen. A victim who is Lucky first rolls once more, and chooses between the two.
pub(crate) fn perform(ctx: &mut Context, wounding: Wounding, option: &str) -> Result<()> {
    let Some(who) = find_living(ctx, &wounding.victim)? else { return Ok(()) };
    let Some(table) = table_for(ctx, &who)? else { return Ok(()) };
    let result = option.parse().ok().or(wounding.results.first().copied()).unwrap_or(0);
    if wounding.is_last_choice || !specialties::has(ctx, &who, LUCKY)? {
        let effect = tables::row_for(&table, result).and_then(|row| row.effect.as_ref());
        let cause = Cause { other: wounding.attacker, tags: vec![TAG.to_owned()], ..tables::cause_of(&who, &table) };
        return effect.map_or(Ok(()), |effect| ctx.in_chain(|ctx| effects::send(ctx, &who, effect, &cause)));
    }

    let mut results = vec![result, roll(ctx, &who, &table)?];
    results.sort();
    queue(ctx, &who, Task::Injury(Wounding { results, is_last_choice: true, ..wounding }));
    Ok(())
}

/// Gives one more injury of a kind, with a healing time and death saves of its own.
pub(crate) fn inflict(ctx: &mut Context, who: &Who, key: ConditionKey, injury: &Injury) -> Result<()> {
    if injury.fatal {
        return harm::die(ctx, who);
    }
    let healed_at = (!injury.days.is_empty()).then(|| roll_healing_time(ctx, who, &injury.days)).transpose()?;
    if healed_at == Some(clock::now(ctx)?) {
        return Ok(());
    }

    let number = conditions::add_another(ctx, who, key, healed_at.filter(|_| key != CRACKED_SPINE))?;
    let Some(new) = &conditions::get_one(ctx, who, key, number)? else { return Ok(()) };
    if key == CRACKED_SPINE {
        conditions::edit_one(ctx, who, new, |it| it.due_at = healed_at)?;
    }

    if let Some(time_limit) = &injury.death_save {
        ctx.note_fate(who, Fate::Dying);
        healing::schedule_death_save(ctx, who, new, clock::seconds(time_limit)?)?;
        friends::may_see(ctx, who, Situation::FriendInjured, friends::near(ctx, who)?);
    }
    if injury.virulence > 0 { sickness::infect(ctx, who, injury.virulence) } else { Ok(()) }
}

/// Works out the days that an injury takes to heal, which a Healer halves. Returns when it will have healed.
fn roll_healing_time(ctx: &mut Context, who: &Who, days: &str) -> Result<u32> {
    let days = days.parse().or_else(|_| roll_days(ctx, who, days))?.clamp(0, MAX_DAYS);
    clock::after(ctx, days.unsigned_abs() * DAY / (1 + u32::from(specialties::has(ctx, who, HEALER)?)))
}

fn roll_days(ctx: &mut Context, who: &Who, days: &str) -> Result<i32> {
    let mut roll = ctx.new_roll(Some(who), ctx.narrator().label("roll", "healing-time"), Scoring::Total);
    let mut roller = ctx.roller(Some(who), &roll.label);
    // The book's dice are drawn as plain dice, so that a seed gives what it always gave.
    (roll.total, roll.dice) = match days.strip_suffix("d6").and_then(|count| count.parse().ok()) {
        Some(count) => roller.plain(count, false).map(|dice| (f64::from(dice::sum(&dice)), dice))?,
        None => formula::roll(&formula::parse(days)?.expr, &mut roller, &|_| Ok(0))?,
    };
    let days = roll.total as i32;
    ctx.tell_roll(Report::dice("healing-time-rolled", Some(who)).number("days", days), &roll).map(|()| days)
}
