//! The verbs that Year Zero adds to the shared ones, or plays in its own way.

use super::combat::{cards, movement, overwatch, sneaking};
use super::journey::{camp, course, hexes, lookout, plans, setup, shift};
use super::{creation::growth, health::first_aid, prelude::*};
use crate::engine::verbs::VerbDef;

pub(super) fn all() -> Vec<VerbDef> {
    vec![
        verb!(Roll::Supply => supplies::roll_command),
        verb!(Roll::Help => help::offer),
        verb!(Combat::Attack => attack::attack),
        verb!(Combat::Hit => harm::hit).for_the_gm(),
        verb!(Combat::Wound => harm::wound),
        verb!(Combat::Heal => healing::heal_command).for_the_gm(),
        verb!(Combat::FirstAid => first_aid::first_aid),
        verb!(Combat::Move => movement::move_command),
        verb!(Combat::Sneak => sneaking::sneak),
        verb!(Combat::BreakDoor => movement::break_door),
        verb!(Combat::SetMap => zones::set_map).for_the_gm(),
        verb!(Combat::RevealZone => hidden_zones::reveal_command).for_the_gm(),
        verb!(Combat::Place => zones::place).for_the_gm(),
        verb!(Combat::Exchange => cards::exchange),
        verb!(Combat::Ready => weapons::ready),
        verb!(Combat::Reload => weapons::reload),
        verb!(Combat::UseItem => actions::use_item),
        verb!(Combat::Act => actions::act),
        verb!(Combat::Aim => actions::aim),
        verb!(Combat::SetCover => actions::seek_cover),
        verb!(Combat::Overwatch => overwatch::overwatch),
        verb!(Combat::Expose => hazards::expose).for_the_gm(),
        verb!(Combat::Extinguish => fire::extinguish),
        verb!(Combat::Board => riders::board),
        verb!(Combat::Alight => riders::alight),
        verb!(Combat::StartEngine => riders::start_engine),
        verb!(Horror::Confront => stress::confront).for_the_gm(),
        verb!(Horror::Stress => stress::stress_command).for_the_gm(),
        verb!(Horror::Calm => stress::calm),
        verb!(Horror::Panic => panic::panic_command).for_the_gm(),
        verb!(Character::Rest => stress::rest).for_the_gm(),
        verb!(Character::SetPersonality => growth::set_personality),
        verb!(Character::Advance => growth::advance),
        verb!(Character::Repair => equipment::repair),
        verb!(Character::ShareSupply => supplies::share),
        verb!(Character::AddVehicle => vehicles::add).for_the_gm(),
        verb!(Gm::NextAct => growth::next_act).for_the_gm(),
        verb!(Gm::EndSession => growth::end_session).for_the_gm(),
        verb!(Combat::Start if |it| it.year_zero.is_some() => cards::start_fight).for_the_gm(),
        verb!(Combat::Join if |it| it.year_zero.is_some() => cards::join_fight),
        verb!(Chase::Start => chase::start).for_the_gm(),
        verb!(Chase::Choose => chase::choosing::choose_command),
        verb!(Chase::Reveal => chase::choosing::reveal).for_the_gm(),
        verb!(Chase::End => chase::end).for_the_gm(),
        verb!(Journey::Paint => hexes::paint).for_the_gm(),
        verb!(Journey::SetMap => between_shifts(setup::set_map)).for_the_gm(),
        verb!(Journey::Start => between_shifts(setup::start)).for_the_gm(),
        verb!(Journey::Update => between_shifts(setup::update)).for_the_gm(),
        verb!(Journey::Plan => between_shifts(plans::plan)),
        verb!(Journey::SetCourse => between_shifts(course::set_course)),
        verb!(Journey::PlayShift => between_shifts(shift::play)).for_the_gm(),
        verb!(Journey::Encounter => between_shifts(lookout::encounter)).for_the_gm(),
        verb!(Journey::SpringMishap => between_shifts(|ctx, _| camp::spring_mishap(ctx))).for_the_gm(),
        verb!(Journey::End => between_shifts(|ctx, _| setup::end(ctx))).for_the_gm(),
    ]
}

/// Wraps a verb's handler, so that it is refused while a shift of a journey waits for answers.
fn between_shifts<T>(handler: fn(&mut Context, &T) -> Result<()>) -> impl FnOnce(&mut Context, &T) -> Result<()> {
    move |ctx, data| journey::require_no_shift_under_way(ctx).and_then(|()| handler(ctx, data))
}
