//! The candidates for what is done to someone in place of a plain attack.

use crate::common::candidates::{Actor, is_person};
use crate::engine::{
    candidates::{Candidate, Target},
    verbs::Combat,
};
use crate::games::year_zero::prelude::*;

/// Of the other people, those whom `fits` accepts, with opponents first.
fn targets(actor: &Actor, fits: impl Fn(&Who) -> Result<bool>) -> Result<Vec<Target>> {
    let ids = ids_of(&keep_those(actor.everyone.clone(), |it| Ok(is_person(it) && fits(it)?))?);
    Ok(actor.others().into_iter().filter(|it| ids.contains(&it.key)).collect())
}

fn maneuver(actor: &Actor, maneuver: Maneuver, targets: &[Target]) -> Candidate {
    let options = YearZeroAttack { maneuver: maneuver.into(), ..YearZeroAttack::default() };
    let attack = Attack { character: actor.id(), year_zero: Some(options), ..Attack::default() };
    let verb = move |target| Combat::Attack(Attack { target, ..attack.clone() });
    Candidate::aimed(actor.ctx, &narration::key(maneuver), ("target", targets), verb)
}

pub(super) fn in_a_fight(actor: &Actor) -> Result<Vec<Candidate>> {
    let Actor { ctx, who, .. } = *actor;
    // Whoever is held can do nothing but try to break free.
    if conditions::has(ctx, who, GRAPPLED)? {
        return Ok(vec![maneuver(actor, Maneuver::BreakFree, &actor.others()).main()]);
    }

    let near = targets(actor, |it| zones::is_within(ctx, who, it, Range::Short))?;
    let broken = targets(actor, |it| conditions::has(ctx, it, BROKEN))?;
    let in_group = |it, targets| maneuver(actor, it, targets).in_group(ctx, "maneuver", "close-combat");
    let unarmed = [Maneuver::Disarm, Maneuver::Trip, Maneuver::Shove, Maneuver::Grapple, Maneuver::DivingBlow];
    let mut all: Vec<_> = unarmed.into_iter().map(|it| in_group(it, &near)).collect();
    all.push(in_group(Maneuver::CoupDeGrace, &broken));

    let held = stance(ctx, who)?.holds.clone();
    all.push(maneuver(actor, Maneuver::Release, &targets(actor, |it| Ok(it.id == held))?).main());

    let character = actor.id();
    let verb = move |target| Combat::Exchange(ExchangeCards { character: character.clone(), target });
    all.push(Candidate::aimed(ctx, "exchange", ("target", &targets(actor, |it| fight::includes(ctx, it))?), verb));
    Ok(all)
}

pub(super) fn sneak(actor: &Actor) -> Candidate {
    let mut opponents = actor.others();
    opponents.retain(|it| it.is_likely);

    let sneak = Sneak { character: actor.id(), ..Sneak::default() };
    let verb = move |target| Combat::Sneak(Sneak { target, ..sneak.clone() });
    Candidate::aimed(actor.ctx, "sneak", ("target", &opponents), verb).with_open_fields(&["close", "watched"])
}
