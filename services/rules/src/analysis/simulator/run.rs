//! One run: the horrors, then turn after turn until one side can fight no more.

use dreadtable_proto::v1::{combat_command::Verb, command::Family, horror_command};

use super::setup::Setup;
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
    /// In the order of `Setup::characters`.
    pub fates: Vec<Vec<Fate>>,
    pub party_size: usize,
}

/// `None` if it was told to stop.
pub(crate) fn play(simulated: &mut Simulated, setup: &Setup, go_on: &dyn Fn() -> bool) -> Result<Option<Ending>> {
    let everyone = setup.characters.iter().filter_map(|it| simulated.ctx.by_id(&it.id).transpose());
    let everyone = everyone.collect::<Result<Vec<Who>>>()?;
    let party_size = setup.party_size;
    for horror in &setup.horrors {
        if !go_on() {
            return Ok(None);
        }
        confront(simulated, horror, &everyone)?;
    }

    let mut fight = None;
    if let Some(tactics) = simulated.ctx.game().fights.tactics.filter(|_| setup.has_fight()) {
        let mut battle = Fight { tactics, fighters: everyone.clone(), targets: vec![None; everyone.len()] };
        let Some(verdict) = battle.play(simulated, setup.max_rounds, go_on)? else { return Ok(None) };
        fight = Some(verdict);
    }

    let fates = everyone.iter().map(|who| fates_of(simulated, who)).collect::<Result<_>>()?;
    Ok(Some(Ending { fight, fates, party_size }))
}

/// Witnesses who are helpless by now are left out.
fn confront(simulated: &mut Simulated, horror: &Confront, everyone: &[Who]) -> Result<()> {
    let is_aware = |who: &Who| conditions::is_helpless(&simulated.ctx, who) == Ok(false);
    let mut characters = horror.characters.clone();
    characters.retain(|id| everyone.iter().any(|who| who.id == *id && is_aware(who)));
    if characters.is_empty() {
        return Ok(());
    }

    let confront = horror_command::Verb::Confront(Confront { characters, ..horror.clone() });
    simulated.send(&Family::Horror(HorrorCommand { verb: Some(confront) }))
}

/// Each at most once. The dead count as having been dying.
fn fates_of(simulated: &Simulated, who: &Who) -> Result<Vec<Fate>> {
    let own = simulated.fates().iter().filter(|(whose, _)| whose.id == who.id);
    let mut fates: Vec<Fate> = own.map(|(_, fate)| *fate).collect();
    fates.extend(fates.contains(&Fate::Dead).then_some(Fate::Dying));
    fates.extend(conditions::is_helpless(&simulated.ctx, who)?.then_some(Fate::Down));

    fates.sort_unstable();
    fates.dedup();
    Ok(fates)
}

fn combat(simulated: &mut Simulated, verb: Verb) -> Result<()> {
    simulated.send(&Family::Combat(CombatCommand { verb: Some(verb) }))
}

/// Fighters are known by their places in `fighters`.
struct Fight {
    tactics: Tactics,
    fighters: Vec<Who>,
    targets: Vec<Option<usize>>,
}

fn is_in_party(who: &Who) -> bool {
    sides::of(who) == sides::PARTY
}

impl Fight {
    /// Adds those whom an effect has summoned.
    fn admit_newcomers(&mut self, ctx: &Context) -> Result<()> {
        if ctx.borrow_characters()?.len() == self.fighters.len() {
            return Ok(());
        }
        for combatant in fight::current(ctx)?.iter().flat_map(|fight| &fight.combatants) {
            if !self.fighters.iter().any(|who| who.id == combatant.character) {
                self.fighters.extend(ctx.by_id(&combatant.character)?);
                self.targets.resize(self.fighters.len(), None);
            }
        }
        Ok(())
    }

    fn stands(&self, ctx: &Context, place: usize) -> Result<bool> {
        let who = &self.fighters[place];
        Ok(!conditions::is_helpless(ctx, who)? && !(self.tactics.has_fled)(ctx, who)?)
    }

    /// The places of the party, or of its foes.
    fn side(&self, is_party: bool) -> impl Iterator<Item = usize> {
        (0..self.fighters.len()).filter(move |place| is_in_party(&self.fighters[*place]) == is_party)
    }

    fn verdict(&self, ctx: &Context) -> Result<Option<Verdict>> {
        for (is_party, if_beaten) in [(true, Verdict::FoesWin), (false, Verdict::PartyWins)] {
            let mut standing = self.side(is_party).map(|place| self.stands(ctx, place));
            if standing.find(|stands| *stands != Ok(false)).transpose()?.is_none() {
                return Ok(Some(if_beaten));
            }
        }
        Ok(None)
    }

    /// The verdict and its round, or `None` if it was told to stop.
    fn play(
        &mut self,
        simulated: &mut Simulated,
        max_rounds: i32,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Option<(Verdict, usize)>> {
        if let Some(verdict) = self.verdict(&simulated.ctx)? {
            return Ok(Some((verdict, 0)));
        }

        let living = self.fighters.iter().filter(|who| conditions::require_alive(&simulated.ctx, who).is_ok());
        let characters = living.map(|who| who.id.clone()).collect();
        combat(simulated, Verb::Start(StartFight { characters, ..StartFight::default() }))?;

        let mut round = 0;
        loop {
            self.admit_newcomers(&simulated.ctx)?;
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
        let place = self.fighters.iter().position(|who| who.is(&turn.who.id)).unwrap_or_default();
        // A foe with an attack table has rolled on it as its turn began.
        let attacks_by_table = rules::attack_tables::table_of(&simulated.ctx, &turn.who)?.is_some();
        for _ in 0..if attacks_by_table { 0 } else { MAX_ACTIONS_IN_A_TURN } {
            // The last turn of a fight does not end, or a round might begin that nobody fights.
            let Some(target) = self.target(simulated, place)? else { return Ok(()) };
            let Some(action) = (self.tactics.next_action)(&simulated.ctx, &turn.who, &self.fighters[target])? else {
                break;
            };
            simulated.send(&action)?;

            // Whoever dies on their own turn has ended it.
            if !fight::is_still(&simulated.ctx, &turn)? {
                return Ok(());
            }
        }
        combat(simulated, Verb::NextTurn(NextTurn { turn: turn.id, ..NextTurn::default() }))
    }

    /// The same as before while that one stands, and then one at random.
    fn target(&mut self, simulated: &mut Simulated, place: usize) -> Result<Option<usize>> {
        if !self.targets[place].map_or(Ok(false), |target| self.stands(&simulated.ctx, target))? {
            let mut standing = Vec::new();
            for enemy in self.side(!is_in_party(&self.fighters[place])) {
                standing.extend(self.stands(&simulated.ctx, enemy)?.then_some(enemy));
            }
            self.targets[place] = simulated.ctx.draw_lots(&standing).copied();
        }
        Ok(self.targets[place])
    }
}
