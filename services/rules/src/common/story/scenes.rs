//! Opening a scene, and bringing its foes into sight.

use std::rc::Rc;

use dreadtable_proto::v1::{combat_command, command::Family, gm_command, pack_entry::Body};

use super::{markdown, pictures};
use crate::common::prelude::*;
use crate::engine::{command, verbs::InFamily};

const CURRENT: &str = "scene";
const PROGRESS: &str = "scenes";
const MAX_REMEMBERED: usize = 500;

pub(super) fn current(ctx: &Context) -> Result<Option<Rc<CurrentScene>>> {
    ctx.records.get(CURRENT)
}

/// Those of all packs, each with its body.
pub(crate) fn all(ctx: &Context) -> Result<Vec<AdventureScene>> {
    let scene = |entry: PackEntry| if let Some(Body::Scene(scene)) = entry.body { Some(scene) } else { None };
    let listed = packs::list(ctx, &ListEntries { kind: EntryKind::Scene.into(), ..ListEntries::default() })?;
    Ok(listed.entries.into_iter().filter_map(scene).collect())
}

pub(super) fn open(ctx: &mut Context, open: &OpenScene) -> Result<()> {
    let key = packs::key_of(ctx, EntryKind::Scene, input::required("scene", &open.scene)?)?;
    let scene = packs::scene(ctx, &key)?;

    let mut progress = SceneProgress::clone(&ctx.records.get(PROGRESS)?.unwrap_or_default());
    let is_first_time = !progress.opened.contains(&key);
    if is_first_time && progress.opened.len() < MAX_REMEMBERED {
        progress.opened.push(key.clone());
    }
    ctx.records.put(PROGRESS, SceneProgress { current: key, ..progress }, Audience::gm());

    show(ctx, &scene, ctx.version)?;
    let report = Report::public("scene-opened").word("name", &scene.name);
    ctx.tell(report.fill("text", markdown::plain_text(&scene.formatted)))?;
    if scene.begins_act && is_first_time { begin_act(ctx) } else { Ok(()) }
}

/// A table that is not played in acts, or has played them all, just has the scene.
fn begin_act(ctx: &mut Context) -> Result<()> {
    let family = gm_command::Verb::NextAct(NextAct::default()).wrap();
    unless_refused(ctx, family, &["NOT_IN_THIS_MODE", "FLICK_OVER"])
}

/// Sends a command, and passes over those refusals of it that come before it has changed anything.
fn unless_refused(ctx: &mut Context, family: Family, harmless: &[&str]) -> Result<()> {
    match command::perform(ctx, &family) {
        Err(refusal) if harmless.contains(&refusal.reason.as_str()) => Ok(()),
        done => done,
    }
}

fn show(ctx: &mut Context, scene: &AdventureScene, opened: u32) -> Result<()> {
    let old_picture = current(ctx)?.map(|old| old.picture.clone());
    let AdventureScene { name, formatted, picture, .. } = scene.clone();
    ctx.records.put(CURRENT, CurrentScene { name, formatted, picture, opened }, Audience::everyone());
    pictures::follow(ctx, old_picture.into_iter().chain([scene.picture.clone()]))
}

/// After a scene has been saved. If it is the one that is being played, the players get its new text.
pub(crate) fn follow_edit(ctx: &mut Context, key: &str, scene: &AdventureScene) -> Result<()> {
    let is_current = ctx.records.get::<SceneProgress>(PROGRESS)?.is_some_and(|progress| progress.current == key);
    current(ctx)?.filter(|_| is_current).map_or(Ok(()), |old| show(ctx, scene, old.opened))
}

pub(super) fn bring_foes(ctx: &mut Context, bring: &BringFoes) -> Result<()> {
    let key = packs::key_of(ctx, EntryKind::Foe, input::required("entry", &bring.entry)?)?;
    let count = input::within("count", bring.count, 0..=characters::MAX_FOES)?.max(1);
    let zone = text::line("zone", &bring.zone, 100)?;

    let mut foes = Vec::new();
    for who in waiting(ctx, &key)?.iter().take(count as usize) {
        let reveal = UpdateCharacter { character: who.id.clone(), hidden: Some(false), ..UpdateCharacter::default() };
        characters::update(ctx, &reveal)?;
        foes.extend(ctx.by_id(&who.id)?);
    }
    let missing = count - foes.len() as i32;
    if missing > 0 {
        foes.extend(characters::add_foes(ctx, &AddFoes { entry: key, count: missing, ..AddFoes::default() })?.1);
    }

    if !zone.is_empty() {
        let place = Place { characters: foes.iter().map(|who| who.id.clone()).collect(), zone, ..Place::default() };
        unless_refused(ctx, combat_command::Verb::Place(place).wrap(), &["UNKNOWN_ZONE"])?;
    }
    let Some(ongoing) = fight::current(ctx)? else { return Ok(()) };
    foes.retain(|who| fight::position(&ongoing, who).is_none());
    if foes.is_empty() { Ok(()) } else { fight::join(ctx, &foes, &CardDraw::default()) }
}

/// The living foes of an entry that are still hidden.
fn waiting(ctx: &Context, key: &str) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    for who in ctx.people()?.into_iter().filter(|who| who.hidden && who.npc) {
        let entry = &ctx.part::<Sheet>(&who)?.entry;
        if packs::key_of(ctx, EntryKind::Foe, entry).is_ok_and(|own| own == key) && !ctx.is_dead(&who)? {
            found.push(who);
        }
    }
    Ok(found)
}
