//! Phase Six's part of a character file: the career, knowledge, quirks, spells and grace.

use super::career::{self, MAX_TEMPLATES};
use super::{awards::MAX_POINTS, sheet::MAX_TRAITS};
use crate::common::{
    authorship,
    packs::Checker,
    transfer::{self, put_entry_back, take_entry},
};
use crate::games::phase_six::{magic::book, pantheon::rites, prelude::*};

pub(crate) fn export(ctx: &Context, who: &Who, file: &mut CharacterFile) -> Result<()> {
    let sheet = ctx.part::<Sheet>(who)?;
    // A human's values differ between the editions.
    let human = sheet::human(ctx);

    file.adjustments = transfer::adjustments(&sheet, human.iter().map(|(key, it)| (key.as_str(), it.own)));
    file.tracks.remove(ACTIONS_LEFT.0);
    file.knowledge = own_knowledge(&sheet);
    file.quirks = sheet.quirks.clone();
    file.career = Some(Career { character: String::new(), ..Career::clone(&*ctx.part(who)?) });
    file.spells = ctx.part::<Spellbook>(who)?.spells.clone();
    file.grace = ctx.part::<Faith>(who)?.grace;
    Ok(())
}

/// What templates and quirks grant comes back with them.
fn own_knowledge(sheet: &Sheet) -> Vec<Knowledge> {
    let is_own = |it: &&Trait| it.kind() == TraitKind::Knowledge && (!it.granted || it.own != 0);
    let knowledge = |it: &Trait| Knowledge { name: it.label.clone(), skill: it.skill.clone(), value: it.own };
    sheet.traits.values().filter(is_own).map(knowledge).collect()
}

pub(crate) fn import(ctx: &mut Context, who: &Who, file: &CharacterFile) -> Result<()> {
    let mut quirks = file.quirks.clone();
    let entries = quirks.iter_mut().map(|it| take_entry(&mut it.entry, &it.name)).collect::<Result<Vec<_>>>()?;
    sheet::create(ctx, who, &CreateCharacter { quirks, ..CreateCharacter::default() })?;
    ctx.change(who, |sheet: &mut Sheet| {
        sheet.quirks.iter_mut().zip(entries).for_each(|(it, taken)| put_entry_back(&mut it.entry, taken));
    })?;

    restore_career(ctx, who, file.career.clone().unwrap_or_default())?;
    transfer::adjust_traits(ctx, who, file)?;
    restore_knowledge(ctx, who, &file.knowledge)?;
    sheet::refresh(ctx, who)?;

    file.spells.iter().try_for_each(|spell| book::write(ctx, who, spell.clone()).map(drop))?;
    summary::refresh_spells(ctx, who)?;
    let grace = input::within("grace", file.grace, -rites::MAX_GRACE..=rites::MAX_GRACE)?;
    ctx.change(who, |faith: &mut Faith| faith.grace = grace)?;

    let values = transfer::track_values(ctx, who, file, |key, track| sheet::track_limit(key, track.max))?;
    sheet::set_tracks(ctx, who, &values)
}

fn restore_career(ctx: &mut Context, who: &Who, mut career: Career) -> Result<()> {
    input::at_most(Phrase("templates-on-a-sheet"), career.templates.len(), MAX_TEMPLATES)?;
    input::within("pointsLeft", career.points_left, 0..=MAX_POINTS)?;
    input::within("reputation", career.reputation, 0..=MAX_POINTS)?;

    for template in &mut career.templates {
        let it = Checker::one(ctx, template.clone(), "template", |checker, it, at| checker.template(it, at))?;
        authorship::check_copy(ctx, &it.rules, (&it.entry, &it.name), |ctx, name| {
            Ok(packs::template(ctx, name)?.rules)
        })?;
        *template = Template { about: rules::words::of_rules(ctx, &it.rules, &it.is)?, ..career::as_taken(ctx, it) };
    }
    ctx.change(who, |record| *record = Career { character: who.id.clone(), ..career })
}

fn restore_knowledge(ctx: &mut Context, who: &Who, knowledge: &[Knowledge]) -> Result<()> {
    let mut traits = ctx.part::<Sheet>(who)?.traits.clone();
    input::at_most(Phrase("traits-on-a-sheet"), traits.len() + knowledge.len(), MAX_TRAITS)?;
    for given in knowledge {
        let it = Checker::one(ctx, given.clone(), "knowledge", |checker, it, path| checker.knowledge(it, path))?;
        let key = sheet::knowledge_key(&it.name);
        let kind = TraitKind::Knowledge.into();
        traits.insert(key, Trait { label: it.name, kind, own: it.value, skill: it.skill, ..Trait::default() });
    }
    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits)
}
