//! The family `story`: talk, notes, pictures, clocks, calls for rolls, scenes and adventures.

pub(crate) mod adventure;
pub(crate) mod calls;
pub(crate) mod clocks;
pub(crate) mod export;
pub(crate) mod markdown;
pub(crate) mod notes;
pub(crate) mod pictures;
mod recipients;
pub(crate) mod scenes;
mod talk;

use crate::common::prelude::*;
use crate::engine::verbs::VerbDef;

pub(super) fn verbs() -> Vec<VerbDef> {
    vec![
        verb!(Story::Say => talk::say),
        verb!(Story::WriteNote => notes::write),
        verb!(Story::ShowNote => notes::show),
        verb!(Story::RemoveNote => notes::remove),
        verb!(Story::SetPortrait => pictures::set_portrait),
        verb!(Story::SetClock => clocks::set).for_the_gm(),
        verb!(Story::StartClock => clocks::start).for_the_gm(),
        verb!(Story::MoveClock => clocks::move_by_hand).for_the_gm(),
        verb!(Story::RemoveClock => clocks::remove).for_the_gm(),
        verb!(Story::CallForRoll => calls::call).for_the_gm(),
        verb!(Story::OpenScene => scenes::open).for_the_gm(),
        verb!(Story::BringFoes => scenes::bring_foes).for_the_gm(),
        verb!(Story::Begin => adventure::begin).for_the_gm(),
        verb!(Gm::OpenOneShot => adventure::open_one_shot).for_the_gm(),
    ]
}

/// The one of some things that a user means by its id, or else by its name.
fn find_named<'t, T>(things: &'t [T], given: &str, id_and_name: fn(&T) -> (&str, &str)) -> Result<Option<&'t T>> {
    if let Some(found) = things.iter().find(|it| id_and_name(it).0 == given) {
        return Ok(Some(found));
    }
    let is_meant = |it: &&T| text::same_key(id_and_name(it).0, given) || text::same_name(id_and_name(it).1, given);
    match things.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [found] => Ok(Some(found)),
        ref several => {
            let ids: Vec<&str> = several.iter().map(|it| id_and_name(it).0).collect();
            refuse!(InvalidArgument, "AMBIGUOUS_ENTRY", name = given, ids = ids.join(", "))
        }
    }
}
