//! The copy of the table that every run begins with: the two sides, and nothing else that is going on.

use super::Failure;
use crate::common::prelude::*;
use crate::engine::{command, context::Call, game_fields};

const USUAL_ROUNDS: i32 = 30;
const MAX_ROUNDS: i32 = 100;
const MAX_CHARACTERS: usize = 100;
const MAX_HORRORS: usize = 50;
/// The prefixes of the records that are not copied: what waits for an answer, where anyone is, and the story's clocks.
const LEFT_OUT: [&str; 7] = ["countdown/", "action/", "prompt/", "roll/", "map", "chase", "journey"];

pub(crate) struct Setup {
    pub scene: Scene,
    pub horror_fate: Option<Fate>,
    /// The party, then its foes.
    pub characters: Vec<Character>,
    pub party_size: usize,
    /// Each names its witnesses by id.
    pub horrors: Vec<Confront>,
    pub max_rounds: i32,
    pub holds_back: bool,
}

struct Encounter {
    party: Vec<Who>,
    foes: Vec<Who>,
    horrors: Vec<Confront>,
}

impl Setup {
    pub(crate) fn new(given: &Scene, asked: &Simulation, call: Call, seed: &[u8]) -> Result<Self, Failure> {
        let mut scene = copy_of(given, seed);
        let mut ctx = Context::for_command(&scene, call)?;
        let encounter = prepare(&mut ctx, asked).map_err(|refusal| Failure::of(&ctx, asked, refusal))?;
        let horror_fate = ctx.game().horror_fate;

        let outcome = command::finish(ctx)?;
        scene.records.extend(outcome.changed);
        outcome.removed.iter().for_each(|id| _ = scene.records.remove(id));

        let max_rounds = input::within("maxRounds", asked.max_rounds, 0..=MAX_ROUNDS)?;
        Ok(Self {
            scene,
            horror_fate,
            characters: encounter.party.iter().chain(&encounter.foes).map(|who| Character::clone(who)).collect(),
            party_size: encounter.party.len(),
            horrors: encounter.horrors,
            max_rounds: if max_rounds == 0 { USUAL_ROUNDS } else { max_rounds },
            holds_back: asked.hold_back,
        })
    }

    pub(crate) fn has_fight(&self) -> bool {
        self.characters.len() > self.party_size
    }
}

/// It has the highest version, so that new foes are the last to have joined.
fn copy_of(given: &Scene, seed: &[u8]) -> Scene {
    let kept = given.records.iter().filter(|(id, _)| !LEFT_OUT.iter().any(|start| id.starts_with(start)));
    let records = kept.map(|(id, record)| (id.clone(), record.clone())).collect();
    let blank = Scene { seed: seed.to_vec(), version: u32::MAX, ..Scene::default() };
    Scene { settings: given.settings.clone(), seat: given.seat.clone(), records, ..blank }
}

/// Leaves the two sides at the table and nobody else.
fn prepare(ctx: &mut Context, asked: &Simulation) -> Result<Encounter> {
    check_request(ctx, asked)?;
    if fight::current(ctx)?.is_some() {
        fight::end(ctx)?;
    }

    let mut it = Encounter::at_the_table(ctx, asked)?;
    for other in ctx.all_characters()?.iter().filter(|who| !it.party.contains(who) && !it.foes.contains(who)) {
        ctx.erase(other);
    }
    it.add_foes(ctx, &asked.foes)?;
    it.party.iter().try_for_each(|who| bring_into_the_open(ctx, who, sides::PARTY))?;
    it.foes.iter().try_for_each(|who| bring_into_the_open(ctx, who, sides::FOES)).map(|()| it)
}

fn check_request(ctx: &Context, asked: &Simulation) -> Result<()> {
    ctx.caller.require_gm_to("simulate-encounter")?;
    game_fields::check(ctx.game(), asked)?;
    // The first use of the starter pack takes a lock, so it is done here and not in a run.
    packs::Index::of(ctx)?;
    input::at_most(Phrase("horrors-in-a-simulation"), asked.horrors.len(), MAX_HORRORS)?;
    input::at_most(Phrase("kinds-of-foe-in-a-simulation"), asked.foes.len(), MAX_CHARACTERS)?;

    let has_fight = !asked.foes.is_empty() || !asked.enemies.is_empty();
    if !has_fight && asked.horrors.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-foes-fight");
    }
    if has_fight && ctx.game().fights.tactics.is_none() {
        return Err(ctx.game().lacks(Phrase("fights-to-simulate")));
    }
    Ok(())
}

impl Encounter {
    /// The party, its horrors, and those of its foes who are at the table already.
    fn at_the_table(ctx: &Context, asked: &Simulation) -> Result<Self> {
        let foes = lookup::find_all(ctx, &asked.enemies)?;
        let mut party = lookup::witnesses(ctx, &asked.party)?;
        party.retain(|who| !asked.party.is_empty() || (sides::of(who) == sides::PARTY && !foes.contains(who)));

        if let Some(both) = party.iter().find(|who| foes.contains(who)) {
            refuse!(InvalidArgument, "OWN_TARGET", name = both.name);
        }
        if party.is_empty() {
            refuse!(FailedPrecondition, "NOBODY_THERE.nobody-who-present");
        }
        foes.iter().try_for_each(|who| conditions::require_alive(ctx, who))?;

        let horrors = asked.horrors.iter().map(|it| resolve_names(ctx, it, &party)).collect::<Result<_>>()?;
        Ok(Self { party, foes, horrors })
    }

    /// The sight of the new foes is one more horror, if any of them causes stress.
    fn add_foes(&mut self, ctx: &mut Context, kinds: &[AddFoes]) -> Result<()> {
        let mut sight = Confront::default();
        for add in kinds {
            let (foe, arrived) = characters::add_foes(ctx, add)?;
            sight
                .horrors
                .extend(Some(packs::sight_of(foe)).filter(|it| it.passed + it.failed + it.stress > 0 || it.dread));
            self.foes.extend(arrived);
            self.check_size()?;
        }

        self.check_size()?;
        if !sight.horrors.is_empty() {
            self.horrors.push(resolve_names(ctx, &sight, &self.party)?);
        }
        Ok(())
    }

    fn check_size(&self) -> Result<()> {
        input::at_most(Phrase("characters-in-a-simulation"), self.party.len() + self.foes.len(), MAX_CHARACTERS)
    }
}

/// Nobody is hidden, absent, placed on a map or in cover.
fn bring_into_the_open(ctx: &mut Context, who: &Who, side: &str) -> Result<()> {
    let who =
        ctx.publish(Character { hidden: false, absent: false, side: side.to_owned(), ..Character::clone(who) })?;
    ctx.change(&who, |at: &mut Position| *at = Position { character: who.id.clone(), ..Position::default() })?;
    ctx.change(&who, |stance: &mut Stance| stance.cover = 0)?;

    // All of their records are written now, or each look at a missing one would make a blank one.
    ctx.game().each_module(|module| module.parts.iter().try_for_each(|part| (part.rewrite)(ctx, &who)))
}

/// With every name looked up once, and not in each run.
fn resolve_names(ctx: &Context, confront: &Confront, party: &[Who]) -> Result<Confront> {
    let named = lookup::find_all(ctx, &confront.characters)?;
    if let Some(other) = named.iter().find(|who| !party.contains(who)) {
        refuse!(InvalidArgument, "WRONG_TARGET.not-party", name = other.name);
    }

    let characters = if named.is_empty() { party } else { &named }.iter().map(|who| who.id.clone()).collect();
    let complete = |horror| Ok(Horror { entry: String::new(), ..(ctx.game().packs.complete_horror)(ctx, horror)? });
    let horrors = confront.horrors.iter().map(complete).collect::<Result<_>>()?;
    Ok(Confront { characters, horrors, ..confront.clone() })
}
