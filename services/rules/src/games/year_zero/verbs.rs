//! The verbs that Year Zero adds to the shared ones, or plays in its own way.

use super::{
    chase,
    checks::attempt,
    combat::{actions, attack, cards, movement, zones},
    creation::{equipment, growth},
    hazards,
    health::{harm, healing},
    horror::{panic, stress},
    journey::{self, camp, hexes, lookout, plans, shift, travel},
    vehicles,
};
use crate::engine::verbs::VerbDef;

pub(super) fn all() -> Vec<VerbDef> {
    let mut all = vec![
        verb!(Roll::Supply => equipment::supply),
        verb!(Roll::Help => attempt::offer_help),
        verb!(Combat::Attack => attack::attack),
        verb!(Combat::Hit => harm::hit).for_the_gm(),
        verb!(Combat::Wound => harm::wound),
        verb!(Combat::Heal => healing::heal).for_the_gm(),
        verb!(Combat::FirstAid => healing::first_aid),
        verb!(Combat::Move => movement::go),
        verb!(Combat::Sneak => movement::sneak),
        verb!(Combat::BreakDoor => movement::break_door),
        verb!(Combat::SetMap => zones::set_map).for_the_gm(),
        verb!(Combat::Place => zones::place).for_the_gm(),
        verb!(Combat::Exchange => cards::exchange),
        verb!(Combat::Ready => equipment::ready),
        verb!(Combat::Reload => equipment::reload),
        verb!(Combat::UseItem => actions::use_item),
        verb!(Combat::Act => actions::act),
        verb!(Combat::Aim => actions::aim),
        verb!(Combat::SetCover => actions::seek_cover),
        verb!(Combat::Overwatch => actions::overwatch),
        verb!(Combat::Expose => hazards::expose).for_the_gm(),
        verb!(Combat::Extinguish => hazards::fire::extinguish),
        verb!(Combat::Board => vehicles::riders::board),
        verb!(Combat::Alight => vehicles::riders::alight),
        verb!(Combat::StartEngine => vehicles::riders::start_engine),
        verb!(Horror::Confront => stress::confront).for_the_gm(),
        verb!(Horror::Stress => stress::give).for_the_gm(),
        verb!(Horror::Calm => stress::calm),
        verb!(Horror::Panic => panic::call_for).for_the_gm(),
        verb!(Character::Rest => stress::rest).for_the_gm(),
        verb!(Character::SetPersonality => growth::set_personality),
        verb!(Character::Advance => growth::advance),
        verb!(Character::Repair => equipment::repair),
        verb!(Character::ShareSupply => equipment::share),
        verb!(Character::AddVehicle => vehicles::add).for_the_gm(),
        verb!(Gm::NextAct => growth::next_act).for_the_gm(),
        verb!(Gm::EndSession => growth::end_session).for_the_gm(),
        verb!(Combat::Start if |it| it.year_zero.is_some() => cards::start_fight).for_the_gm(),
        verb!(Combat::Join if |it| it.year_zero.is_some() => cards::join_fight),
        verb!(Chase::Start => chase::start).for_the_gm(),
        verb!(Chase::Choose => chase::choose_maneuver),
        verb!(Chase::Reveal => chase::round::reveal).for_the_gm(),
        verb!(Chase::End => |ctx, it| chase::end(ctx, it.fight)).for_the_gm(),
        verb!(Journey::Paint => hexes::paint).for_the_gm(),
    ];
    all.extend(between_shifts());
    all
}

/// These wait until a shift that is being played has ended.
fn between_shifts() -> Vec<VerbDef> {
    use journey::between_shifts as then;
    vec![
        verb!(Journey::SetMap => then(journey::set_map)).for_the_gm(),
        verb!(Journey::Start => then(journey::start)).for_the_gm(),
        verb!(Journey::Update => then(journey::update)).for_the_gm(),
        verb!(Journey::Plan => then(plans::plan)),
        verb!(Journey::SetCourse => then(travel::set_course)),
        verb!(Journey::PlayShift => then(shift::play)).for_the_gm(),
        verb!(Journey::Encounter => then(lookout::encounter)).for_the_gm(),
        verb!(Journey::SpringMishap => then(|ctx, _| camp::spring(ctx))).for_the_gm(),
        verb!(Journey::End => then(|ctx, _| journey::end(ctx))).for_the_gm(),
    ]
}
