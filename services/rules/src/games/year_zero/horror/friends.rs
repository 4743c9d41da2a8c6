//! The stress of seeing a friend die or take a lethal injury.

use dreadtable_proto::steps::Witnessing;

use crate::games::year_zero::{prelude::*, tasks};

pub(crate) const SEEN: &str = "seen";
pub(crate) const NOT_SEEN: &str = "not-seen";

fn can_witness(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(!who.npc && !who.absent && !conditions::is_helpless(ctx, who)?)
}

/// The player characters who are no enemies of the victim, and could see them.
pub(crate) fn near(ctx: &Context, victim: &Who) -> Result<Vec<Who>> {
    if victim.hidden || victim.absent || vehicles::is_conveyance(victim) {
        return Ok(Vec::new());
    }
    keep_those(ctx.people()?, |who| {
        let is_friend = who.id != victim.id && can_witness(ctx, who)? && !sides::are_enemies(ctx, who, victim)?;
        Ok(is_friend && !are_separated(ctx, who, victim)? && zones::can_see(ctx, who, victim)?)
    })
}

/// Has the GM asked whether they do see it. That comes after all else, so that neither a fight nor the clock waits.
pub(crate) fn may_see(ctx: &mut Context, victim: &Who, situation: Situation, friends: Vec<Who>) {
    let Some(first) = friends.first() else { return };
    let witnessing = Witnessing { victim: victim.name.clone(), situation: situation.into(), friends: ids_of(&friends) };
    let step = tasks::new_step(ctx, first, Task::Witnessing(witnessing));
    ctx.action.steps.insert(0, Step { lane: format!("friends of {}", victim.id), ..step });
}

fn still_there(ctx: &Context, witnessing: &Witnessing) -> Result<Vec<Who>> {
    keep_those(ctx.people()?, |who| Ok(witnessing.friends.contains(&who.id) && can_witness(ctx, who)?))
}

pub(crate) fn question(ctx: &Context, who: &Who, witnessing: &Witnessing) -> Result<Option<Question>> {
    let friends = still_there(ctx, witnessing)?;
    if friends.is_empty() {
        return Ok(None);
    }
    let mut args = Args::default();
    if !ctx.narrator().is_mute() {
        args = args
            .text("victim", &witnessing.victim)
            .text("situation", narration::key(witnessing.situation()))
            .text("names", ctx.narrator().list(&Vec::from_iter(friends.iter().map(|it| &it.name))));
    }
    Ok(ask(ctx, who, questions::WITNESSES, args, choices(ctx, &[SEEN, NOT_SEEN])))
}

pub(crate) fn answer(ctx: &mut Context, witnessing: &Witnessing, option: &str) -> Result<()> {
    let horror = stress::of_situation(ctx, witnessing.situation());
    for who in still_there(ctx, witnessing)?.iter().filter(|_| option == SEEN) {
        // Each decides about their push without waiting for the others.
        ctx.lane.clone_from(&who.id);
        stress::test(ctx, who, &horror, 0)?;
    }
    Ok(())
}
