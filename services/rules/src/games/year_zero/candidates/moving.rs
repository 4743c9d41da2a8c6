//! The candidates for getting about: on foot, in a vehicle or on a mount.

use crate::common::candidates::Actor;
use crate::engine::{
    candidates::{Candidate, Target},
    verbs::{Character as CharacterVerb, Combat},
};
use crate::games::year_zero::prelude::*;

pub(super) fn all(actor: &Actor) -> Result<Vec<Candidate>> {
    let mut all = match riders::conveyance(actor.ctx, actor.who)? {
        Some(conveyance) => aboard(actor, &conveyance)?,
        None => on_foot(actor)?,
    };

    if !actor.is_fighting && !vehicles::is_conveyance(actor.who) {
        let repair = Repair { character: actor.id(), ..Repair::default() };
        let verb = move |target| CharacterVerb::Repair(Repair { target, ..repair.clone() });
        let targets = actor.targets(vehicles::is_vehicle, |_| true);
        all.push(Candidate::aimed(actor.ctx, "repair", ("target", &targets), verb).main_if_possible());
    }
    Ok(all)
}

/// The other zones of the map. Those next to the actor's come first, and are the likely ones.
fn other_zones(actor: &Actor) -> Result<Vec<Target>> {
    let map = zones::map(actor.ctx)?;
    let here = &actor.ctx.part::<Position>(actor.who)?.zone;
    let target = |zone: &Zone| Target {
        key: zone.name.clone(),
        label: zone.name.clone(),
        is_likely: map.borders.iter().any(|border| zones::joins(border, here, &zone.name)),
    };
    let mut targets: Vec<Target> = map.zones.iter().filter(|zone| zone.name != *here).map(target).collect();
    targets.sort_by_key(|it| !it.is_likely);
    Ok(targets)
}

fn move_to_a_zone(actor: &Actor, key: &str, movement: Movement) -> Result<Candidate> {
    let command = Move { character: actor.id(), movement: movement.into(), ..Move::default() };
    let verb = move |zone| Combat::Move(Move { zone, ..command.clone() });
    Ok(Candidate::aimed(actor.ctx, key, ("zone", &other_zones(actor)?), verb))
}

fn on_foot(actor: &Actor) -> Result<Vec<Candidate>> {
    let Actor { ctx, who, .. } = *actor;
    let is_prone = conditions::has(ctx, who, PRONE)?;
    let must_crawl = is_prone || zones::zone_of(ctx, who)?.is_some_and(|zone| zone.cramped);
    let mut all = vec![
        move_to_a_zone(actor, "move", Movement::Unspecified)?.main_if(!must_crawl),
        move_to_a_zone(actor, "crawl", Movement::Crawl)?.main_if(must_crawl),
    ];

    if is_prone {
        all.push(actor.movement("stand", Movement::Stand).main());
    }
    if actor.is_fighting {
        all.extend(in_a_fight(actor, if must_crawl { Movement::Crawl } else { Movement::Unspecified })?);
        all.extend((!is_prone).then(|| actor.movement("hunker", Movement::Hunker)));
    }
    all.push(break_door(actor)?);

    if !vehicles::is_conveyance(who) {
        let board = Board { character: actor.id(), ..Board::default() };
        let verb = move |vehicle| Combat::Board(Board { vehicle, ..board.clone() });
        let targets = actor.targets(vehicles::is_conveyance, |_| true);
        all.push(Candidate::aimed(ctx, "board", ("vehicle", &targets), verb).main_if_possible());
    }
    Ok(all)
}

/// Moving up to someone, and away. On a map, a blow needs the first.
fn in_a_fight(actor: &Actor, movement: Movement) -> Result<[Candidate; 2]> {
    let Actor { ctx, who, .. } = *actor;
    let is_engaged = !zones::engaged_enemies(ctx, who)?.is_empty();
    let has_gun = weapons::in_hand(ctx, who)?.is_some_and(|it| weapons::is_ranged(weapons::of(&it)));
    let must_close_in = zones::zone_of(ctx, who)?.is_some() && !is_engaged && !has_gun;

    let command = Move { character: actor.id(), movement: movement.into(), ..Move::default() };
    let verb = move |engage| Combat::Move(Move { engage, ..command.clone() });
    let close_in = Candidate::aimed(ctx, "close-in", ("engage", &actor.others()), verb);
    Ok([close_in.main_if(must_close_in), actor.movement("back-off", movement).main_if(is_engaged && has_gun)])
}

fn break_door(actor: &Actor) -> Result<Candidate> {
    let map = zones::map(actor.ctx)?;
    let here = &actor.ctx.part::<Position>(actor.who)?.zone;
    let mut targets = other_zones(actor)?;
    targets.retain(|zone| map.borders.iter().any(|border| border.locked && zones::joins(border, here, &zone.key)));

    let character = actor.id();
    let verb = move |zone| Combat::BreakDoor(BreakDoor { character: character.clone(), zone });
    Ok(Candidate::aimed(actor.ctx, "break-door", ("zone", &targets), verb))
}

fn aboard(actor: &Actor, conveyance: &Who) -> Result<Vec<Candidate>> {
    let Actor { ctx, who, .. } = *actor;
    let mut all = Vec::new();
    if ctx.part::<Position>(who)?.drives {
        all.push(move_to_a_zone(actor, "move", Movement::Unspecified)?.main());
    } else {
        let board = Board { character: actor.id(), vehicle: conveyance.id.clone(), ..Board::default() };
        all.push(Candidate::new(ctx, "take-the-wheel", Combat::Board(board)).main());
    }

    if riders::driven(ctx, who)?.is_some() {
        all.extend(at_the_wheel(actor, conveyance)?);
    }
    all.push(Candidate::new(ctx, "alight", Combat::Alight(Alight { character: actor.id() })).main());
    Ok(all)
}

fn at_the_wheel(actor: &Actor, vehicle: &Who) -> Result<Vec<Candidate>> {
    let ctx = actor.ctx;
    let mut all = Vec::new();
    if !ctx.part::<Position>(vehicle)?.running {
        let start = Combat::StartEngine(StartEngine { character: actor.id() });
        all.push(Candidate::new(ctx, "start-engine", start).main());
    }

    if actor.is_fighting {
        let options = YearZeroAttack { ram: true, ..YearZeroAttack::default() };
        let ram = Attack { character: actor.id(), year_zero: Some(options), ..Attack::default() };
        let verb = move |target| Combat::Attack(Attack { target, ..ram.clone() });
        let mut targets = actor.others();
        targets.retain(|it| it.key != vehicle.id);
        all.push(Candidate::aimed(ctx, "ram", ("target", &targets), verb).main());

        let command = Move { character: actor.id(), ..Move::default() };
        let verb = move |engage| Combat::Move(Move { engage, ..command.clone() });
        all.push(Candidate::aimed(ctx, "close-in", ("engage", &targets), verb));
    }

    // Whether it flies is on the vehicle's sheet.
    if ctx.caller.may_read(vehicle) && vehicles::way(ctx, vehicle)? == Way::Air {
        for (key, climb) in [("climb", 1), ("descend", -1)] {
            let command = Combat::Move(Move { character: actor.id(), climb, ..Move::default() });
            all.push(Candidate::new(ctx, key, command).with_open_fields(&["climb"]).main_if_possible());
        }
    }
    Ok(all)
}
