//! Year Zero's part of a character file: the archetype, specialties, personality and marks.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    archetypes::ATTRIBUTE_POINTS,
    growth::{self, MAX_SKILL},
    limits::MAX_ATTRIBUTE,
};
use crate::common::transfer;
use crate::engine::parts::controllers;
use crate::games::year_zero::prelude::*;

pub(crate) fn export(ctx: &Context, who: &Who, file: &mut CharacterFile) -> Result<()> {
    let YearZeroSheet { archetype, archetype_name, specialties, personality, marks, .. } = sheet::get(ctx, who)?;
    let secrets = ctx.part::<Secrets>(who)?;
    let if_any = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
    let personality = Some(Personality {
        agenda: if_any(&secrets.agenda),
        dark_secret: if_any(&secrets.dark_secret),
        ..personality.unwrap_or_default()
    });

    file.adjustments = transfer::adjustments(&*ctx.part(who)?, TRAITS.iter().map(|it| (it.key.0, it.start)));
    file.tracks.retain(|key, _| *key != ACTIONS_LEFT && *key != SLOW_LEFT);
    file.year_zero = Some(YearZeroFile { archetype, archetype_name, specialties, personality, marks });
    Ok(())
}

pub(crate) fn import(ctx: &mut Context, who: &Who, file: &CharacterFile) -> Result<()> {
    let given = file.year_zero.clone().unwrap_or_default();
    sheet::write_blank(ctx, who)?;
    restore_archetype(ctx, who, &given)?;
    transfer::adjust_traits(ctx, who, file)?;
    if !could_be_earned(&*ctx.part(who)?) {
        ctx.caller.require_gm_to("import-values-beyond-play")?;
    }

    input::at_most(Phrase("yz-specialties"), given.specialties.len(), sheet::MAX_SPECIALTIES)?;
    given.specialties.iter().try_for_each(|it| specialties::restore(ctx, who, it))?;
    restore_personality(ctx, who, given.personality.unwrap_or_default())?;
    let is_skill = |key: &String| attribute_of(TraitKey(key)).is_some();
    let marks = BTreeSet::from_iter(given.marks.into_iter().filter(is_skill));
    sheet::edit(ctx, who, |sheet| sheet.marks = marks.into_iter().collect())?;

    sheet::refresh_traits(ctx, who, &BTreeMap::new())?;
    let mut values = transfer::track_values(ctx, who, file, |_, track| track.max)?;
    values.retain(|key, _| *key != ACTIONS_LEFT && *key != SLOW_LEFT);
    values.entry(HEALTH.to_string()).or_insert(traits::value(ctx, who, MAX_HEALTH)?);
    sheet::set_tracks(ctx, who, &values)?;
    gear::changed(ctx, who)
}

fn restore_archetype(ctx: &mut Context, who: &Who, given: &YearZeroFile) -> Result<()> {
    let archetype: Archetype = input::known("archetype", given.archetype)?;
    let name = text::line("archetype", &given.archetype_name, 100)?;
    sheet::edit(ctx, who, |sheet| (sheet.archetype, sheet.archetype_name) = (archetype.into(), name))
}

/// Whether creation and experience can give these values. Attributes never rise, and only the GM raises a figure.
fn could_be_earned(sheet: &Sheet) -> bool {
    let own = |kind| sheet.traits.values().filter(move |it| it.kind() == kind).map(|it| it.own);
    own(TraitKind::Attribute).all(|value| (1..=MAX_ATTRIBUTE).contains(&value))
        && own(TraitKind::Attribute).sum::<i32>() <= ATTRIBUTE_POINTS
        && own(TraitKind::Skill).all(|value| value <= MAX_SKILL)
        && own(TraitKind::Figure).all(|value| value <= 0)
}

/// In a Flick only the GM gives agendas, so a player's character arrives without theirs.
fn restore_personality(ctx: &mut Context, who: &Who, mut personality: Personality) -> Result<()> {
    let is_the_gms_to_give = settings(ctx).mode() == PlayMode::Flick && !ctx.caller.is_gm();
    if personality.agenda.take_if(|_| is_the_gms_to_give).is_some() {
        ctx.tell(Report::only("agenda-left-behind", Some(who), controllers(who)))?;
    }
    growth::write_personality(ctx, who, &personality)
}
