//! Quirks and ticks, the lasting marks of horror, and therapy.

use std::collections::BTreeMap;

use dreadtable_proto::{
    Result, refusal, refuse, text,
    v1::{Choice, Quirk, SetQuirk, Sheet, Therapy},
};

use super::{
    edition, horror,
    sheet::{self, BASE_STRESS},
};
use crate::{
    input::{self, AMOUNT, MODIFIER},
    narration::Args,
    prompts::{self, Question, Reply},
    sheet::{find_trait, unknown_value},
    table::{News, Table, Who},
};

pub(super) const KIND: &str = "quirk";
const MAX_QUIRKS: usize = 100;

/// What the table's horror model calls them.
fn mark(table: &Table) -> &'static str {
    if edition::has_ticks(table) { "tick" } else { "quirk" }
}

pub(super) fn question(table: &Table, who: &Who) -> Result<Option<Question>> {
    if table.part::<Sheet>(who)?.quirks.len() >= MAX_QUIRKS {
        return Ok(None);
    }
    let narrator = table.narrator();
    let options =
        vec![Choice { takes_text: true, ..prompts::choice(narrator, "own") }, prompts::choice(narrator, "later")];
    let text = narrator.say("ask-quirk", &Args::default().text("who", &who.name).text("mark", mark(table)));
    Ok(Some(Question { kind: KIND, text, options, default: "later".to_owned() }))
}

pub(super) fn gain(table: &mut Table, who: &Who, reply: Option<Reply>) -> Result<()> {
    let Some(reply) = reply else { return Ok(()) };
    let name = if reply.text.is_empty() { table.narrator().label("unnamed", mark(table)) } else { reply.text };
    add(table, who, &Quirk { name, ..Quirk::default() }, None)
}

pub(super) fn set(table: &mut Table, set: &SetQuirk) -> Result<()> {
    table.gm_only()?;
    let who = table.find(&set.character)?;
    let Some(quirk) = &set.quirk else { refuse!(InvalidArgument, "MISSING_FIELD", "Give the quirk.") };
    let place = match set.replaces.trim() {
        "" => position(table, &who, &quirk.name).ok(),
        old => Some(position(table, &who, old)?),
    };
    add(table, &who, quirk, place)
}

fn add(table: &mut Table, who: &Who, quirk: &Quirk, place: Option<usize>) -> Result<()> {
    write(table, who, quirk, place)?;
    table.tell(News::sheet("quirk-gained", who).word("name", quirk.name.trim()).fill("mark", mark(table)))?;
    sheet::settle(table, who)
}

/// Checks a quirk and writes it on a sheet, at the end or in another's place.
pub(super) fn write(table: &mut Table, who: &Who, quirk: &Quirk, place: Option<usize>) -> Result<()> {
    let sheet = table.part::<Sheet>(who)?;
    input::at_most("quirks on a sheet", sheet.quirks.len() + usize::from(place.is_none()), MAX_QUIRKS)?;
    let mut modifiers = BTreeMap::new();
    for (name, modifier) in &quirk.modifiers {
        let found = find_trait(&sheet, name)
            .or_else(|| find_trait(&sheet, &format!("max-{name}")).filter(|_| name != "stress"));
        let Some((key, _)) = found else { return Err(unknown_value(name, sheet.traits.keys())) };
        if modifiers.insert(key.clone(), input::within(name, *modifier, MODIFIER)?).is_some() {
            refuse!(InvalidArgument, "NAMED_TWICE", "{name} is named twice.", name = key);
        }
    }
    let (name, text) = (text::name("the quirk's name", &quirk.name)?, text::prose("the quirk's text", &quirk.text)?);
    table.change(who, |sheet: &mut Sheet| match place {
        Some(place) => sheet.quirks[place] = Quirk { name, text, modifiers },
        None => sheet.quirks.push(Quirk { name, text, modifiers }),
    })
}

fn position(table: &Table, who: &Who, name: &str) -> Result<usize> {
    let quirks = &table.part::<Sheet>(who)?.quirks;
    quirks.iter().position(|quirk| text::same_name(&quirk.name, name)).ok_or_else(|| {
        refusal!(NotFound, "UNKNOWN_QUIRK", "{name} does not have \"{quirk}\".", name = who.name, quirk = name)
            .suggest(name, quirks.iter().map(|quirk| &quirk.name))
    })
}

pub(super) fn therapy(table: &mut Table, therapy: &Therapy) -> Result<()> {
    table.gm_only()?;
    let who = table.find(&therapy.character)?;
    table.must_live(&who)?;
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
        let lowered = table.move_track(&who, BASE_STRESS, -base)?;
        table.tell(News::sheet("base-stress-lowered", &who).number("stress", lowered).now(BASE_STRESS))?;
    }
    for name in &therapy.quirks {
        let place = position(table, &who, name)?;
        let cured = table.change(&who, |sheet: &mut Sheet| sheet.quirks.remove(place))?;
        table.tell(News::sheet("quirk-cured", &who).word("name", &cured.name))?;
    }
    sheet::settle(table, &who)?;
    if stress > 0 { horror::relieve(table, &who, stress) } else { Ok(()) }
}
