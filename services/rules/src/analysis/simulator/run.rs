//! One run: the horrors, then turn after turn until one side can fight no more.

use dreadtable_proto::v1::{combat_command::Verb, command::Family, horror_command};

use super::stage::Stage;
use crate::common::prelude::*;
use crate::engine::{game::Tactics, mode::Simulated};

/// More than any sheet has actions for.
const MAX_ACTIONS_IN_A_TURN: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    PartyWins,
    FoesWin,
    Undecided,
}

pub(crate) struct Ending {
    /// With the round in which it came.
    pub fight: Option<(Verdict, usize)>,
    /// In the order of the stage's cast.
    pub fates: Vec<Vec<Fate>>,
    pub party_size: usize,
}

/// `None` if it was told to stop.
pub(crate) fn play(simulated: &mut Simulated, stage: &Stage, go_on: &dyn Fn() -> bool) -> Result<Option<Ending>> {
    let cast =
        stage.cast.iter().filter_map(|(id, _)| simulated.ctx.by_id(id).transpose()).collect::<Result<Vec<Who>>>()?;
    for horror in &stage.horrors {
        let mut characters = horror.characters.clone();
        characters.retain(|id| {
            cast.iter().any(|who| who.id == *id && conditions::is_helpless(&simulated.ctx, who) == Ok(false))
        });
        if !go_on() {
            return Ok(None);
        } else if !characters.is_empty() {
            let confront = horror_command::Verb::Confront(Confront { characters, ..horror.clone() });
            simulated.send(&Family::Horror(HorrorCommand { verb: Some(confront) }))?;
        }
    }
    let mut fight = None;
    if let Some(tactics) = simulated.ctx.game().fights.tactics.filter(|_| stage.has_fight()) {
        let mut battle = Fight { tactics, cast: &cast, party_size: stage.party_size, targets: vec![None; cast.len()] };
        let Some(verdict) = battle.fight(simulated, stage.max_rounds, go_on)? else { return Ok(None) };
        fight = Some(verdict);
    }
    let fates_of = |who: &Who| {
        let mut fates: Vec<Fate> = simulated.fates().iter().filter(|it| it.0.id == who.id).map(|it| it.1).collect();
        fates.extend(fates.contains(&Fate::Dead).then_some(Fate::Dying));
        fates.extend(conditions::is_helpless(&simulated.ctx, who)?.then_some(Fate::Down));
        fates.sort_unstable();
        fates.dedup();
        Ok(fates)
    };
    Ok(Some(Ending { fight, fates: cast.iter().map(fates_of).collect::<Result<_>>()?, party_size: stage.party_size }))
}

fn combat(simulated: &mut Simulated, verb: Verb) -> Result<()> {
    simulated.send(&Family::Combat(CombatCommand { verb: Some(verb) }))
}

/// Fighters are known by their places in the cast.
struct Fight<'f> {
    tactics: Tactics,
    cast: &'f [Who],
    party_size: usize,
    targets: Vec<Option<usize>>,
}

impl Fight<'_> {
    fn stands(&self, ctx: &Context, place: usize) -> Result<bool> {
        Ok(!conditions::is_helpless(ctx, &self.cast[place])? && !(self.tactics.has_fled)(ctx, &self.cast[place])?)
    }

    fn side(&self, is_party: bool) -> std::ops::Range<usize> {
        if is_party { 0..self.party_size } else { self.party_size..self.cast.len() }
    }

    fn verdict(&self, ctx: &Context) -> Result<Option<Verdict>> {
        for (is_party, otherwise) in [(true, Verdict::FoesWin), (false, Verdict::PartyWins)] {
            let mut standing = self.side(is_party).map(|place| self.stands(ctx, place));
            if standing.find(|stands| *stands != Ok(false)).transpose()?.is_none() {
                return Ok(Some(otherwise));
            }
        }
        Ok(None)
    }

    fn fight(
        &mut self,
        simulated: &mut Simulated,
        max_rounds: i32,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Option<(Verdict, usize)>> {
        if let Some(verdict) = self.verdict(&simulated.ctx)? {
            return Ok(Some((verdict, 0)));
        }
        let living = self.cast.iter().filter(|who| conditions::require_alive(&simulated.ctx, who).is_ok());
        let characters = living.map(|who| who.id.clone()).collect();
        combat(simulated, Verb::Start(StartFight { characters, ..StartFight::default() }))?;
        let mut round = 0;
        loop {
            let turn = fight::turn(&simulated.ctx)?;
            let now = turn.as_ref().map_or(round, |turn| turn.round.min(max_rounds));
            if std::mem::replace(&mut round, now) != now && !go_on() {
                return Ok(None);
            }
            match (self.verdict(&simulated.ctx)?, turn.filter(|turn| turn.round <= max_rounds)) {
                (None, Some(turn)) => self.take_turn(simulated, turn)?,
                (verdict, _) => return Ok(Some((verdict.unwrap_or(Verdict::Undecided), round as usize))),
            }
        }
    }

    fn take_turn(&mut self, simulated: &mut Simulated, turn: fight::Turn) -> Result<()> {
        let place = self.cast.iter().position(|who| who.id == turn.who.id).unwrap_or_default();
        for _ in 0..MAX_ACTIONS_IN_A_TURN {
            // The last turn of a fight does not end, or a round might begin that nobody fights.
            let Some(target) = self.target(simulated, place)? else { return Ok(()) };
            let Some(action) = (self.tactics.next_action)(&simulated.ctx, &turn.who, &self.cast[target])? else {
                break;
            };
            combat(simulated, action)?;
            // Whoever dies on their own turn has ended it.
            if !fight::is_still(&simulated.ctx, &turn)? {
                return Ok(());
            }
        }
        combat(simulated, Verb::NextTurn(NextTurn { turn: turn.id }))
    }

    /// The same as before while that one stands, and then one at random.
    fn target(&mut self, simulated: &mut Simulated, place: usize) -> Result<Option<usize>> {
        if !self.targets[place].map_or(Ok(false), |target| self.stands(&simulated.ctx, target))? {
            let mut standing = Vec::new();
            for enemy in self.side(place >= self.party_size) {
                standing.extend(self.stands(&simulated.ctx, enemy)?.then_some(enemy));
            }
            self.targets[place] = simulated.draw_lots(&standing).copied();
        }
        Ok(self.targets[place])
    }
}
