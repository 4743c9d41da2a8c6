//! Quirks and ticks, the lasting marks of horror, and therapy.

use dreadtable_proto::{
    Result, refusal, refuse, text,
    v1::{Choice, EntryKind, Quirk, SetQuirk, Sheet, Therapy},
};

use super::stress;
use crate::{
    base::input::{self, AMOUNT},
    common::{
        conditions, effects, lookup,
        packs::{self, Audit},
        tracks,
    },
    engine::{
        context::Table,
        events::News,
        narration::Args,
        parts::Who,
        prompts::{self, Asked, Question, Reply},
    },
    games::phase_six::{
        creation::sheet::{self, BASE_STRESS, STRESS},
        edition,
    },
};

pub(crate) const KIND: &str = "quirk";
const MAX_QUIRKS: usize = 100;
const MAX_OFFERED: usize = 60;
/// The starter pack has a table of this id, and a GM's pack can put its own in front of it.
const TICK_TABLE: &str = "ticks";

/// What the table's horror model calls them.
fn mark(table: &Table) -> &'static str {
    if edition::has_ticks(table) { "tick" } else { "quirk" }
}

pub(crate) fn question(table: &Table, who: &Who) -> Result<Option<Question>> {
    if table.part::<Sheet>(who)?.quirks.len() >= MAX_QUIRKS {
        return Ok(None);
    }
    let narrator = table.narrator();
    let (mut options, sheet) = (Vec::new(), table.part::<Sheet>(who)?);
    let mut default = "later";
    if edition::has_ticks(table) {
        default = "roll";
        options.push(prompts::choice(narrator, default));
    } else {
        for entry in packs::Index::of(table)?.entries(&[EntryKind::Quirk]) {
            let mut known =
                sheet.quirks.iter().map(|quirk| &quirk.name).chain(options.iter().map(|it: &Choice| &it.label));
            if options.len() < MAX_OFFERED && !known.any(|name| text::same_name(name, &entry.name)) {
                options.push(Choice {
                    key: format!("{}:{}", entry.pack, entry.id),
                    label: entry.name.clone(),
                    takes_text: false,
                });
            }
        }
    }
    options
        .extend([Choice { takes_text: true, ..prompts::choice(narrator, "own") }, prompts::choice(narrator, "later")]);
    let text = narrator.say("ask-quirk", &Args::default().text("who", &who.name).text("mark", mark(table)));
    Ok(Some(Question { kind: KIND, text, options, default: default.to_owned(), asked: Asked::Openly }))
}

pub(crate) fn gain(table: &mut Table, who: &Who, reply: Option<Reply>) -> Result<()> {
    let Some(reply) = reply else { return Ok(()) };
    let quirk = match reply.option.as_str() {
        "roll" => return effects::roll_on(table, Some(who), &packs::result_table(table, TICK_TABLE)?, 0),
        "own" => Quirk { name: reply.text, ..Quirk::default() },
        "later" => Quirk { name: table.narrator().label("unnamed", mark(table)), ..Quirk::default() },
        _ => Quirk { entry: reply.option, ..Quirk::default() },
    };
    add(table, who, &quirk, None)
}

/// What an effect leaves. A quirk that the character has already is not doubled.
pub(crate) fn leave(table: &mut Table, who: &Who, quirk: &Quirk) -> Result<()> {
    let quirk = packs::copy(table, quirk, &quirk.entry, packs::quirk)?;
    let place = position(table, who, &quirk.name).ok();
    if place.is_none() && table.part::<Sheet>(who)?.quirks.len() >= MAX_QUIRKS {
        return Ok(());
    }
    add(table, who, &quirk, place)
}

pub(crate) fn set(table: &mut Table, set: &SetQuirk) -> Result<()> {
    let who = lookup::find(table, &set.character)?;
    let Some(quirk) = &set.quirk else { refuse!(InvalidArgument, "MISSING_FIELD", "Give the quirk.") };
    let quirk = &packs::copy(table, quirk, &quirk.entry, packs::quirk)?;
    let place = match set.replaces.trim() {
        "" => position(table, &who, &quirk.name).ok(),
        old => Some(position(table, &who, old)?),
    };
    add(table, &who, quirk, place)
}

fn add(table: &mut Table, who: &Who, quirk: &Quirk, place: Option<usize>) -> Result<()> {
    let had_room = tracks::get(table, who, STRESS)?.lack() > 0;
    let name = write(table, who, quirk, place)?;
    table.tell(News::sheet("quirk-gained", who).word("name", &name).fill("mark", mark(table)))?;
    sheet::settle(table, who)?;
    // A lower maximum can come down to meet the stress.
    let stress = tracks::get(table, who, STRESS)?;
    let is_met = had_room && stress.lack() == 0 && stress.value > tracks::get(table, who, BASE_STRESS)?.value;
    if is_met && !table.is_dead(who)? { stress::reach_maximum(table, who) } else { Ok(()) }
}

/// Checks a quirk and writes it on a sheet, at the end or in another's place.
pub(crate) fn write(table: &mut Table, who: &Who, quirk: &Quirk, place: Option<usize>) -> Result<String> {
    let (sheet, quirk) = (table.part::<Sheet>(who)?, packs::copy(table, quirk, &quirk.entry, packs::quirk)?);
    input::at_most("quirks on a sheet", sheet.quirks.len() + usize::from(place.is_none()), MAX_QUIRKS)?;
    let quirk = Audit::one(table.game(), quirk, "quirk", |audit, quirk, path| audit.quirk(quirk, path))?;
    let name = quirk.name.clone();
    table.change(who, |sheet: &mut Sheet| match place {
        Some(place) => sheet.quirks[place] = quirk,
        None => sheet.quirks.push(quirk),
    })?;
    Ok(name)
}

fn position(table: &Table, who: &Who, name: &str) -> Result<usize> {
    let quirks = &table.part::<Sheet>(who)?.quirks;
    quirks.iter().position(|quirk| text::same_name(&quirk.name, name)).ok_or_else(|| {
        refusal!(NotFound, "UNKNOWN_QUIRK", "{name} does not have \"{quirk}\".", name = who.name, quirk = name)
            .suggest(name, quirks.iter().map(|quirk| &quirk.name))
    })
}

pub(crate) fn therapy(table: &mut Table, therapy: &Therapy) -> Result<()> {
    let who = lookup::find(table, &therapy.character)?;
    conditions::must_live(table, &who)?;
    let stress = input::within("stress", therapy.stress, AMOUNT)?;
    let base = input::within("baseStress", therapy.base_stress, AMOUNT)?;
    if stress + base == 0 && therapy.quirks.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give the stress, base stress or quirks that the therapy treats.");
    }
    if base > 0 && edition::has_ticks(table) {
        refuse!(FailedPrecondition, "NOT_IN_THIS_MODEL", "This table plays with ticks, which have no base stress.");
    }
    table.tell(News::sheet("therapy", &who))?;
    if base > 0 {
        let lowered = tracks::adjust(table, &who, BASE_STRESS, -base)?;
        table.tell(News::sheet("base-stress-lowered", &who).number("stress", lowered).now(BASE_STRESS))?;
    }
    for name in &therapy.quirks {
        let place = position(table, &who, name)?;
        let cured = table.change(&who, |sheet: &mut Sheet| sheet.quirks.remove(place))?;
        table.tell(News::sheet("quirk-cured", &who).word("name", &cured.name))?;
    }
    sheet::settle(table, &who)?;
    if stress > 0 { stress::relieve(table, &who, stress) } else { Ok(()) }
}
