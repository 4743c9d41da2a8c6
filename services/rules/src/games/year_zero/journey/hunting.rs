//! Hunting and trapping: tracking animals, stalking one, and the kill.

use super::{food, state::*};
use crate::games::year_zero::{combat::attack_roll, prelude::*};

pub(crate) struct Quarry {
    pub key: &'static str,
    health: i32,
    can_be_snared: bool,
    /// A formula for the rations of meat on it.
    rations: &'static str,
}

/// By the face of a die, which is also how a step keeps one.
pub(crate) const ANIMALS: [Quarry; 6] = [
    Quarry { key: "grouse", health: 1, can_be_snared: false, rations: "1" },
    Quarry { key: "rabbit", health: 1, can_be_snared: true, rations: "1" },
    Quarry { key: "fox", health: 1, can_be_snared: true, rations: "1d3" },
    Quarry { key: "deer", health: 2, can_be_snared: false, rations: "2d6" },
    Quarry { key: "boar", health: 3, can_be_snared: false, rations: "2d6*2" },
    Quarry { key: "moose", health: 5, can_be_snared: false, rations: "2d6*4" },
];

fn animal(face: i32) -> &'static Quarry {
    &ANIMALS[face.clamp(1, 6) as usize - 1]
}

/// The ranged weapon that a character would hunt with.
pub(super) fn weapon(ctx: &Context, who: &Who) -> Result<Option<Carried>> {
    food::find_item(ctx, who, |item| weapons::is_ranged(weapons::of(item)) && !weapons::is_out_of_supply(ctx, item))
}

/// Rolls which animal it is, adds that to the report, and returns the face.
fn roll_animal(ctx: &mut Context, who: &Who, report: Report) -> Result<i32> {
    let face = plain_dice::total(ctx, Some(who), "prey", "1d6")?;
    let key = animal(face).key;
    ctx.tell(report.word("animal", key).fill("label", ctx.narrator().label("animal", key))).map(|()| face)
}

/// Each success of the Survival roll finds the track of an animal. The hunter then picks one to go after.
pub(super) fn track(ctx: &mut Context, who: &Who, step: &JourneyStep, successes: i32) -> Result<()> {
    let mut animals = Vec::new();
    for _ in 0..successes {
        let face = roll_animal(ctx, who, Report::dice("prey-tracked", Some(who)))?;
        let can_be_taken = step.task() == ShiftTask::Hunt || animal(face).can_be_snared;
        animals.extend((can_be_taken && !animals.contains(&face)).then_some(face));
    }
    queue(ctx, who, Task::Journey(JourneyStep { stage: Stage::Quarry.into(), animals, ..step.clone() }));
    Ok(())
}

pub(super) fn ask_for_quarry(ctx: &Context, who: &Who, step: &JourneyStep) -> Option<Question> {
    let option = |key| labelled(key, ctx.narrator().label("animal", key));
    let options = step.animals.iter().map(|face| option(animal(*face).key)).collect();
    ask(ctx, who, questions::QUARRY, Args::default(), options).filter(|_| step.animals.len() > 1)
}

/// A trapper rolls Survival for the kill. A hunter rolls Observation to stalk the animal, and then shoots.
pub(super) fn perform(ctx: &mut Context, who: &Who, step: &JourneyStep, option: &str, successes: i32) -> Result<()> {
    let chosen = step.animals.iter().find(|face| animal(**face).key == option).or(step.animals.first());
    let Some(&face) = chosen else { return ctx.tell(Report::about("nothing-to-snare", who)) };
    let next = |stage: Stage| JourneyStep { stage: stage.into(), animals: vec![face], ..step.clone() };

    let is_trap = step.task() == ShiftTask::Trap;
    let damage = weapons::or_fists(weapon(ctx, who)?.as_deref()).damage.max(1) + successes - 1;
    let kills = is_trap || harm::are_critical(ctx, successes) || damage >= animal(face).health;
    match step.stage() {
        Stage::Quarry if is_trap => attempt::begin(ctx, who, roll_for(SURVIVAL, next(Stage::Kill))),
        Stage::Quarry => attempt::begin(ctx, who, roll_for(OBSERVATION, next(Stage::Stalk))),
        Stage::Stalk if successes > 0 => shoot(ctx, who, next(Stage::Kill)),
        Stage::Kill if successes > 0 && kills => butcher(ctx, who, animal(face)),
        _ => ctx.tell(Report::about("prey-escaped", who)),
    }
}

fn shoot(ctx: &mut Context, who: &Who, kill: JourneyStep) -> Result<()> {
    let item = weapon(ctx, who)?;
    let weapon = weapons::or_fists(item.as_deref());
    let gear = weapons::id_of(item.as_deref());
    let mut shot = Attempt { gear, enough: 0, ..roll_for(attack_roll::ranged_skill(weapon), kill) };
    add_reason(ctx, &mut shot, "heavy-rain", dice_if(journey::is_in_rain(ctx, who)?, -1));
    attack_roll::add_specialist(ctx, who, item.as_deref(), &mut shot)?;

    if weapons::counts_rounds(ctx, weapon) {
        gear::edit_weapon(ctx, who, &shot.gear, |it| it.loaded = Some((it.loaded() - 1).max(0)))?;
    }
    attempt::begin(ctx, who, shot)
}

fn butcher(ctx: &mut Context, who: &Who, animal: &Quarry) -> Result<()> {
    let rations = plain_dice::total(ctx, Some(who), "yield", animal.rations)?;
    food::bring_in(ctx, who, "meat", food::RAW_MEAT, rations)
}

/// A vehicle hits an animal, and the party gets its meat. Returns the animal's health.
pub(super) fn run_over(ctx: &mut Context, vehicle: &Who) -> Result<i32> {
    let animal = animal(roll_animal(ctx, vehicle, Report::about("ran-over", vehicle))?);
    butcher(ctx, vehicle, animal).map(|()| animal.health)
}
