//! What a Year Zero character might want to do, for `action.list`.

mod maneuvers;
mod moving;
mod on_the_road;

use super::prelude::*;
use crate::common::candidates::{Actor, MAX_THINGS, is_person};
use crate::engine::{
    candidates::Candidate,
    verbs::{Combat, Horror as HorrorVerb},
};

pub(super) fn actions_left(ctx: &Context, who: &Who) -> Result<String> {
    let left = tracks::get(ctx, who, ACTIONS_LEFT)?.value;
    let slow = tracks::get(ctx, who, SLOW_LEFT)?.value;
    Ok(ctx.narrator().say("can-actions-left", &Args::default().number("left", left).number("slow", slow)))
}

pub(super) fn all(ctx: &Context, who: &Who) -> Result<Vec<Candidate>> {
    if vehicles::is_vehicle(who) {
        return Ok(Vec::new());
    }
    let actor = &Actor::new(ctx, who)?;
    let carried = actor.items(|it| it.weapon.is_some())?;
    let usable = carried.iter().cloned().chain(weapons::mounted(ctx, who)?).take(MAX_THINGS).collect();

    let mut all = actor.attacks(usable, weapons::UNARMED)?;
    let loadable = carried.iter().filter(|it| weapons::of(it).capacity > 0);
    all.extend(loadable.map(|item| actor.reload(item, weapons::of(item).loaded() == 0)));
    all.extend(moving::all(actor)?);

    if actor.is_fighting {
        all.push(cover(actor)?);
        all.extend(with_a_gun(actor)?);
        all.extend(maneuvers::in_a_fight(actor)?);
        all.push(actor.other_action().with_open_fields(&["text", "slow"]));
    }

    all.push(maneuvers::sneak(actor));
    all.extend(on_the_road::all(actor)?);
    all.extend(care(actor)?);
    all.extend(actor.changes_of_gear()?);
    all.extend(actor.uses_of_items()?);
    all.extend(actor.abilities()?);
    Ok(all)
}

fn cover(actor: &Actor) -> Result<Candidate> {
    let leave = SetCover { character: actor.id(), ..SetCover::default() };
    if actor.ctx.part::<Stance>(actor.who)?.cover > 0 {
        return Ok(Candidate::new(actor.ctx, "leave-cover", Combat::SetCover(leave)));
    }
    let take = SetCover { barrier: Barrier::Furniture.into(), ..leave };
    Ok(Candidate::new(actor.ctx, "cover", Combat::SetCover(take)).with_open_fields(&["barrier"]).main())
}

/// Aiming and overwatch, which matter most to someone who holds a ranged weapon.
fn with_a_gun(actor: &Actor) -> Result<Vec<Candidate>> {
    let Actor { ctx, who, .. } = *actor;
    let gun = weapons::in_hand(ctx, who)?.filter(|it| weapons::is_ranged(weapons::of(it)));
    let aim = Aim { character: actor.id(), ..Aim::default() };
    let mut all = vec![Candidate::new(ctx, "aim", Combat::Aim(aim)).main_if(gun.is_some())];

    let watch = Overwatch { character: actor.id(), ..Overwatch::default() };
    if stance(ctx, who)?.overwatch {
        let shot = actor.reaction(gun.iter().map(|it| Item::clone(it)).collect(), weapons::UNARMED)?;
        all.extend(shot.map(Candidate::main));
        all.push(Candidate::new(ctx, "end-overwatch", Combat::Overwatch(Overwatch { release: true, ..watch })));
    } else {
        let watch = Combat::Overwatch(Overwatch { text: ctx.narrator().phrase("can-overwatch-direction"), ..watch });
        all.push(Candidate::new(ctx, "overwatch", watch).with_open_fields(&["text"]).main_if(gun.is_some()));
    }
    Ok(all)
}

/// First aid, putting out a fire, and calming someone.
fn care(actor: &Actor) -> Result<Vec<Candidate>> {
    let Actor { ctx, who, .. } = *actor;
    let aid = actor.first_aid();
    let mut all = vec![if actor.is_fighting { aid.main_if_possible() } else { aid }];

    let burning = ids_of(&keep_those(actor.everyone.clone(), |it| conditions::has(ctx, it, BURNING))?);
    let victims = actor.targets(|it| burning.contains(&it.id), |_| true);
    let extinguish = Extinguish { character: actor.id(), ..Extinguish::default() };
    let verb = move |target| Combat::Extinguish(Extinguish { target, ..extinguish.clone() });
    all.push(Candidate::aimed(ctx, "extinguish", ("target", &victims), verb).with_open_fields(&["blanket"]).main());

    if !actor.is_fighting && specialties::has(ctx, who, CALMING_PRESENCE)? {
        let others = actor.targets(|it| is_person(it) && it.id != who.id, |it| !it.npc);
        let calm = Calm { helper: actor.id(), ..Calm::default() };
        let verb = move |character| HorrorVerb::Calm(Calm { character, ..calm.clone() });
        all.push(Candidate::aimed(ctx, "calm", ("character", &others), verb).main());
    }
    Ok(all)
}
