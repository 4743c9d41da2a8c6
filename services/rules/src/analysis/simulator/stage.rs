//! The copy of the table that every run begins with: the two sides, and nothing else that is going on.

use super::Halt;
use crate::common::prelude::*;
use crate::engine::{command, context::Call, game_fields};

const USUAL_ROUNDS: i32 = 30;
const MAX_ROUNDS: i32 = 100;
const MAX_CHARACTERS: usize = 100;
const MAX_HORRORS: usize = 50;
/// What waits for someone, and where anyone is.
const LEFT_OUT: [&str; 6] = ["action/", "prompt/", "roll/", "map", "chase", "journey"];

pub(crate) struct Stage {
    pub scene: Scene,
    pub horror_fate: Option<Fate>,
    /// Ids and names: the party, then its foes.
    pub cast: Vec<(String, String)>,
    pub party_size: usize,
    /// Each names its witnesses by id.
    pub horrors: Vec<Confront>,
    pub max_rounds: i32,
    pub holds_back: bool,
}

impl Stage {
    pub(crate) fn set(given: &Scene, asked: &Simulation, call: Call, seed: &[u8]) -> Result<Self, Halt> {
        let mut scene = Scene {
            settings: given.settings.clone(),
            seat: given.seat.clone(),
            seed: seed.to_vec(),
            ..Scene::default()
        };
        let kept = given.records.iter().filter(|(id, _)| !LEFT_OUT.iter().any(|start| id.starts_with(start)));
        scene.records = kept.map(|(id, record)| (id.clone(), record.clone())).collect();
        // So that the new foes are the last to have joined.
        scene.version = u32::MAX;
        let mut ctx = Context::for_command(&scene, call)?;
        let (party, foes, horrors) = cast(&mut ctx, asked).map_err(|refusal| Halt::of(&ctx, asked, refusal))?;
        let horror_fate = ctx.game().horror_fate;
        let outcome = command::finish(ctx)?;
        scene.records.extend(outcome.changed);
        outcome.removed.iter().for_each(|id| _ = scene.records.remove(id));
        let max_rounds = input::within("maxRounds", asked.max_rounds, 0..=MAX_ROUNDS)?;
        Ok(Self {
            scene,
            horror_fate,
            cast: party.iter().chain(&foes).map(|who| (who.id.clone(), who.name.clone())).collect(),
            party_size: party.len(),
            horrors,
            max_rounds: if max_rounds == 0 { USUAL_ROUNDS } else { max_rounds },
            holds_back: asked.hold_back,
        })
    }

    pub(crate) fn has_fight(&self) -> bool {
        self.cast.len() > self.party_size
    }
}

/// The party, its foes, and the horrors.
fn cast(ctx: &mut Context, asked: &Simulation) -> Result<(Vec<Who>, Vec<Who>, Vec<Confront>)> {
    ctx.caller.require_gm_to("simulate-encounter")?;
    game_fields::check(ctx.game(), asked)?;
    // The first use of the starter pack holds a lock, which a run must not.
    packs::Index::of(ctx)?;
    input::at_most("horrors in a simulation", asked.horrors.len(), MAX_HORRORS)?;
    input::at_most("kinds of foe in a simulation", asked.foes.len(), MAX_CHARACTERS)?;
    let has_fight = !asked.foes.is_empty() || !asked.enemies.is_empty();
    if !has_fight && asked.horrors.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-foes-fight");
    }
    if has_fight && ctx.game().fights.tactics.is_none() {
        return Err(ctx.game().lacks("fights to simulate"));
    }
    if fight::current(ctx)?.is_some() {
        fight::end(ctx)?;
    }
    let mut foes = lookup::find_all(ctx, &asked.enemies)?;
    let mut party = lookup::witnesses(ctx, &asked.party)?;
    party.retain(|who| !asked.party.is_empty() || !foes.contains(who));
    if let Some(both) = party.iter().find(|who| foes.contains(who)) {
        refuse!(InvalidArgument, "OWN_TARGET", name = both.name);
    }
    if party.is_empty() {
        refuse!(FailedPrecondition, "NOBODY_THERE.nobody-who-present");
    }
    foes.iter().try_for_each(|who| conditions::require_alive(ctx, who))?;
    let mut horrors = asked.horrors.iter().map(|it| spelled_out(ctx, it, &party)).collect::<Result<Vec<_>>>()?;
    for other in ctx.all_characters()?.iter().filter(|who| !party.contains(who) && !foes.contains(who)) {
        ctx.erase(other);
    }
    let mut sight = Confront::default();
    for add in &asked.foes {
        let (foe, arrived) = characters::add_foes(ctx, add)?;
        sight.horrors.extend(Some(packs::sight_of(foe)).filter(|it| it.passed + it.failed + it.stress > 0));
        foes.extend(arrived);
        input::at_most("characters in a simulation", party.len() + foes.len(), MAX_CHARACTERS)?;
    }
    input::at_most("characters in a simulation", party.len() + foes.len(), MAX_CHARACTERS)?;
    if !sight.horrors.is_empty() {
        horrors.push(spelled_out(ctx, &sight, &party)?);
    }
    for who in party.iter().chain(&foes) {
        let who = ctx.publish(dreadtable_proto::v1::Character { hidden: false, absent: false, ..(**who).clone() })?;
        ctx.change(&who, |at: &mut Position| *at = Position { character: who.id.clone(), ..Position::default() })?;
        ctx.change(&who, |stance: &mut Stance| stance.cover = 0)?;
        // Or each look at it would make a blank one.
        ctx.change(&who, |_: &mut Spellbook| ())?;
    }
    Ok((party, foes, horrors))
}

/// With every name looked up once, and not in each run.
fn spelled_out(ctx: &Context, confront: &Confront, party: &[Who]) -> Result<Confront> {
    let named = lookup::find_all(ctx, &confront.characters)?;
    if let Some(other) = named.iter().find(|who| !party.contains(who)) {
        refuse!(InvalidArgument, "WRONG_TARGET.not-party", name = other.name);
    }
    let characters = if named.is_empty() { party } else { &named }.iter().map(|who| who.id.clone()).collect();
    let horror =
        |horror| (ctx.game().packs.complete_horror)(ctx, horror).map(|it| Horror { entry: String::new(), ..it });
    Ok(Confront {
        characters,
        horrors: confront.horrors.iter().map(horror).collect::<Result<_>>()?,
        ..confront.clone()
    })
}
