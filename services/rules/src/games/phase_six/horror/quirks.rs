//! Quirks and ticks, the lasting marks of horror, and therapy.

use crate::common::packs::Checker;
use crate::games::phase_six::prelude::*;

const MAX_QUIRKS: usize = 100;
const MAX_OFFERED: usize = 60;
/// The starter pack has a table of this id, and a GM's pack can put its own in front of it.
const TICK_TABLE: &str = "ticks";

const ROLL: &str = "roll";
const OWN: &str = "own";
const LATER: &str = "later";

/// What the table's horror model calls a lasting mark, as a key for sentences.
fn mark(ctx: &Context) -> &'static str {
    if edition::has_ticks(ctx) { "tick" } else { "quirk" }
}

pub(crate) fn question(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let sheet = ctx.part::<Sheet>(who)?;
    if sheet.quirks.len() >= MAX_QUIRKS {
        return Ok(None);
    }

    let has_ticks = edition::has_ticks(ctx);
    let mut options = if has_ticks { choices(ctx, &[ROLL]) } else { quirks_on_offer(ctx, &sheet)? };
    options.push(Choice { takes_text: true, ..prompts::choice(ctx.narrator(), OWN) });
    options.extend(choices(ctx, &[LATER]));

    let question = ask(ctx, who, questions::QUIRK, Args::default().text("mark", mark(ctx)), options);
    Ok(questions::with_default(if has_ticks { ROLL } else { LATER }, question))
}

/// The quirks of the packs that the character does not have yet, one of each name.
fn quirks_on_offer(ctx: &Context, sheet: &Sheet) -> Result<Vec<Choice>> {
    let mut options = Vec::<Choice>::new();
    for entry in packs::Index::of(ctx)?.entries(&[EntryKind::Quirk]) {
        let mut known = sheet.quirks.iter().map(|quirk| &quirk.name).chain(options.iter().map(|it| &it.label));
        if options.len() < MAX_OFFERED && !known.any(|name| text::same_name(name, &entry.name)) {
            options.push(Choice {
                about: packs::about(ctx, entry)?,
                ..labelled(format!("{}:{}", entry.pack, entry.id), &entry.name)
            });
        }
    }
    Ok(options)
}

pub(crate) fn gain(ctx: &mut Context, who: &Who, reply: Option<Reply>) -> Result<()> {
    let Some(reply) = reply else { return Ok(()) };
    let quirk = match reply.option.as_str() {
        ROLL => return tables::roll_on(ctx, Some(who), &packs::result_table(ctx, TICK_TABLE)?, 0),
        OWN => Quirk { name: reply.text, ..Quirk::default() },
        LATER => Quirk { name: ctx.narrator().label("unnamed", mark(ctx)), ..Quirk::default() },
        _ => Quirk { entry: reply.option, ..Quirk::default() },
    };
    add(ctx, who, &quirk, None)
}

/// A quirk that the character has already is not doubled.
pub(crate) fn add_from_effect(ctx: &mut Context, who: &Who, quirk: &Quirk) -> Result<()> {
    if !quirk.entry.is_empty() && packs::referred(ctx, &quirk.entry, packs::quirk_or_kept)?.is_none() {
        return effects::tell_missing(ctx, who, &quirk.entry);
    }
    let quirk = packs::copy(ctx, quirk, &quirk.entry, packs::quirk_or_kept)?;
    let place = position(ctx, who, &quirk.name).ok();
    if place.is_none() && ctx.part::<Sheet>(who)?.quirks.len() >= MAX_QUIRKS {
        return Ok(());
    }
    add(ctx, who, &quirk, place)
}

pub(crate) fn set(ctx: &mut Context, set: &SetQuirk) -> Result<()> {
    let who = lookup::find(ctx, &set.character)?;
    let Some(quirk) = &set.quirk else { refuse!(InvalidArgument, "MISSING_FIELD.give-quirk") };
    let quirk = &packs::copy(ctx, quirk, &quirk.entry, packs::quirk)?;
    let place = match set.replaces.trim() {
        "" => position(ctx, &who, &quirk.name).ok(),
        old => Some(position(ctx, &who, old)?),
    };
    add(ctx, &who, quirk, place)
}

fn add(ctx: &mut Context, who: &Who, quirk: &Quirk, place: Option<usize>) -> Result<()> {
    let had_room = tracks::get(ctx, who, STRESS)?.lack() > 0;
    let name = write(ctx, who, quirk, place)?;
    ctx.tell(Report::sheet("quirk-gained", who).word("name", &name).fill("mark", mark(ctx)))?;
    sheet::refresh(ctx, who)?;

    // A quirk may lower the maximum to the stress that the character already has.
    let stress = tracks::get(ctx, who, STRESS)?;
    let is_at_maximum = had_room && stress.lack() == 0 && stress.value > tracks::get(ctx, who, BASE_STRESS)?.value;
    if is_at_maximum && !ctx.is_dead(who)? { stress::reach_maximum(ctx, who) } else { Ok(()) }
}

/// Checks a quirk and writes it on a sheet, at the end or in another's place.
pub(crate) fn write(ctx: &mut Context, who: &Who, quirk: &Quirk, place: Option<usize>) -> Result<String> {
    let sheet = ctx.part::<Sheet>(who)?;
    let quirk = packs::copy(ctx, quirk, &quirk.entry, packs::quirk_or_kept)?;
    input::at_most(Phrase("quirks-on-a-sheet"), sheet.quirks.len() + usize::from(place.is_none()), MAX_QUIRKS)?;
    let mut quirk = Checker::one(ctx, quirk, "quirk", |checker, quirk, path| checker.quirk(quirk, path))?;
    quirk.about = rules::words::of_quirk(ctx, &quirk)?;

    let name = quirk.name.clone();
    ctx.change(who, |sheet: &mut Sheet| match place {
        Some(place) => sheet.quirks[place] = quirk,
        None => sheet.quirks.push(quirk),
    })?;
    Ok(name)
}

fn position(ctx: &Context, who: &Who, name: &str) -> Result<usize> {
    let quirks = &ctx.part::<Sheet>(who)?.quirks;
    quirks.iter().position(|quirk| text::same_name(&quirk.name, name)).ok_or_else(|| {
        refusal!(NotFound, "UNKNOWN_QUIRK", name = who.name, quirk = name)
            .suggest(name, quirks.iter().map(|quirk| &quirk.name))
    })
}

pub(crate) fn therapy(ctx: &mut Context, therapy: &Therapy) -> Result<()> {
    let who = lookup::find(ctx, &therapy.character)?;
    conditions::require_alive(ctx, &who)?;
    let stress = input::within("stress", therapy.stress, AMOUNT)?;
    let base = input::within("baseStress", therapy.base_stress, AMOUNT)?;
    if stress + base == 0 && therapy.quirks.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-stress-base");
    }
    if base > 0 && edition::has_ticks(ctx) {
        refuse!(FailedPrecondition, "NOT_IN_THIS_MODEL.table-plays-ticks-which-no-base");
    }

    ctx.tell(Report::sheet("therapy", &who))?;
    if base > 0 {
        let lowered = tracks::adjust(ctx, &who, BASE_STRESS, -base)?;
        ctx.tell(Report::sheet("base-stress-lowered", &who).number("stress", lowered).now(BASE_STRESS))?;
    }
    therapy.quirks.iter().try_for_each(|name| cure(ctx, &who, name))?;

    sheet::refresh(ctx, &who)?;
    if stress > 0 { stress::relieve(ctx, &who, stress) } else { Ok(()) }
}

fn cure(ctx: &mut Context, who: &Who, name: &str) -> Result<()> {
    let place = position(ctx, who, name)?;
    let cured = ctx.change(who, |sheet: &mut Sheet| sheet.quirks.remove(place))?;
    ctx.tell(Report::sheet("quirk-cured", who).word("name", &cured.name))
}
