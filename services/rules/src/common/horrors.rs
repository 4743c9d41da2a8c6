//! An encounter with a foe whose entry does not say how terrible it is. The GM is asked.

use dreadtable_proto::{
    steps::step::Task,
    v1::{command::Family, horror_command::Verb},
};

use super::questions;
use crate::common::prelude::*;
use crate::engine::steps;

pub(super) const HARMLESS: &str = "harmless";

/// How bad a horror is, as its game's book writes that.
pub(crate) fn rating(horror: &Horror) -> String {
    if horror.stress > 0 { horror.stress.to_string() } else { format!("{}/{}", horror.passed, horror.failed) }
}

/// The first horror that names a foe and has no values, with its index.
fn unrated(ctx: &Context, confront: &Confront) -> Result<Option<(usize, Horror)>> {
    for (index, given) in confront.horrors.iter().enumerate().filter(|(_, it)| !it.entry.trim().is_empty()) {
        let horror = packs::horror(ctx, given)?;
        if [horror.passed, horror.failed, horror.stress, horror.situation] == [0; 4] && !horror.dread {
            return Ok(Some((index, horror)));
        }
    }
    Ok(None)
}

pub(crate) fn has_unrated(ctx: &Context, confront: &Confront) -> Result<bool> {
    Ok(unrated(ctx, confront)?.is_some())
}

/// Returns whether the encounter has to wait for the GM.
pub(crate) fn ask_if_unrated(ctx: &mut Context, witnesses: &[Who], confront: &Confront) -> Result<bool> {
    let Some(first) = witnesses.first().filter(|_| !ctx.is_for_odds()) else { return Ok(false) };
    if !has_unrated(ctx, confront)? {
        return Ok(false);
    }
    let characters = witnesses.iter().map(|who| who.id.clone()).collect();
    ctx.then(steps::of(first, Task::RateHorror(Confront { characters, ..confront.clone() }.into())));
    Ok(true)
}

/// The game's own horrors, one for each rating.
fn examples(ctx: &Context) -> Vec<(String, Horror)> {
    let ready = (ctx.game().packs.ready_horrors)(ctx).into_iter();
    let mut examples: Vec<_> = ready.filter_map(|it| Some((it.label, it.confront?.horrors.pop()?))).collect();
    examples.sort_by_key(|(_, horror)| rating(horror));
    examples.dedup_by_key(|(_, horror)| rating(horror));
    examples
}

pub(super) fn question(ctx: &Context, who: &Who, confront: &Confront) -> Option<Question> {
    // Its pack may have been removed meanwhile.
    let (_, horror) = unrated(ctx, confront).ok()??;
    let option = |(label, horror): &(String, Horror)| labelled(rating(horror), format!("{}: {label}", rating(horror)));
    let options = examples(ctx).iter().map(option).chain(choices(ctx, &[HARMLESS])).collect();
    ask(ctx, who, questions::HORROR, Args::default().text("horror", horror.name), options)
}

pub(super) fn answer(ctx: &mut Context, mut confront: Confront, option: Option<&str>) -> Result<()> {
    let Some((index, _)) = unrated(ctx, &confront).ok().flatten() else { return Ok(()) };
    match examples(ctx).into_iter().find(|(_, horror)| Some(rating(horror).as_str()) == option) {
        Some((_, Horror { passed, failed, stress, .. })) => {
            confront.horrors[index] = Horror { passed, failed, stress, ..confront.horrors[index].clone() };
        }
        None => drop(confront.horrors.remove(index)),
    }

    let is_aware =
        |id: &String| ctx.by_id(id).ok().flatten().is_some_and(|who| conditions::is_helpless(ctx, &who) == Ok(false));
    confront.characters.retain(is_aware);
    if confront.horrors.is_empty() || confront.characters.is_empty() {
        return Ok(());
    }
    let family = Family::Horror(HorrorCommand { verb: Some(Verb::Confront(confront)) });
    ctx.game().verb(&family).map_or(Ok(()), |verb| (verb.handler)(ctx, &family))
}
