//! One run: the horrors, then turn after turn until one side can fight no more.

use dreadtable_proto::{
    Result,
    v1::{
        CombatCommand, Confront, HorrorCommand, NextTurn, Roll, StartFight, combat_command::Verb, command::Family,
        horror_command,
    },
};

use super::{Stage, Tactics};
use crate::{
    fight,
    prompts::{Question, Reply},
    rolls,
    table::{Table, Who},
};

/// More than any sheet has actions for.
const MAX_DEEDS_IN_A_TURN: usize = 100;

/// What a forecast counts for each character.
#[derive(Clone, Copy)]
pub(crate) enum Fate {
    Down,
    Dying,
    Dead,
    Dread,
    Panic,
    Fright,
}

pub(super) type Fates = [bool; 6];

/// What a table has while it plays runs.
pub(crate) struct Trial {
    pub holds_back: bool,
    pub befallen: Vec<(Who, Fate)>,
}

impl Trial {
    /// In place of a player who has left no standing order.
    pub(crate) fn answer(&self, mut question: Question, roll: Option<&Roll>) -> Reply {
        let spends = question.kind == rolls::SPEND && !self.holds_back && roll.is_some_and(|roll| roll.successes == 0);
        Reply {
            option: if spends { question.options.swap_remove(0).key } else { question.default },
            text: String::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    PartyWins,
    FoesWin,
    Undecided,
}

pub(super) struct Ending {
    /// With the round in which it came.
    pub fight: Option<(Verdict, usize)>,
    /// In the order of the stage's cast.
    pub fates: Vec<Fates>,
    pub party_size: usize,
}

/// `None` if it was told to stop.
pub(super) fn play(table: &mut Table, stage: &Stage, go_on: &dyn Fn() -> bool) -> Result<Option<Ending>> {
    let cast = stage.cast.iter().filter_map(|(id, _)| table.by_id(id).transpose()).collect::<Result<Vec<Who>>>()?;
    for horror in &stage.horrors {
        let mut characters = horror.characters.clone();
        characters.retain(|id| cast.iter().any(|who| who.id == *id && table.is_helpless(who) == Ok(false)));
        if !go_on() {
            return Ok(None);
        } else if !characters.is_empty() {
            let confront = horror_command::Verb::Confront(Confront { characters, ..horror.clone() });
            send(table, Family::Horror(HorrorCommand { verb: Some(confront) }))?;
        }
    }
    let mut fight = None;
    if let Some(tactics) = table.game().tactics().filter(|_| stage.has_fight()) {
        let mut fray = Fray { tactics, cast: &cast, party_size: stage.party_size, targets: vec![None; cast.len()] };
        let Some(verdict) = fray.fight(table, stage.max_rounds, go_on)? else { return Ok(None) };
        fight = Some(verdict);
    }
    let fates_of = |who: &Who| {
        let mut fates = Fates::default();
        table.befallen().iter().filter(|it| it.0.id == who.id).for_each(|(_, fate)| fates[*fate as usize] = true);
        fates[Fate::Dying as usize] |= fates[Fate::Dead as usize];
        fates[Fate::Down as usize] |= table.is_helpless(who)?;
        Ok(fates)
    };
    Ok(Some(Ending { fight, fates: cast.iter().map(fates_of).collect::<Result<_>>()?, party_size: stage.party_size }))
}

fn send(table: &mut Table, family: Family) -> Result<()> {
    table.begin_command();
    crate::perform(table, &family)
}

fn combat(table: &mut Table, verb: Verb) -> Result<()> {
    send(table, Family::Combat(CombatCommand { verb: Some(verb) }))
}

/// Fighters are known by their places in the cast.
struct Fray<'f> {
    tactics: &'f dyn Tactics,
    cast: &'f [Who],
    party_size: usize,
    targets: Vec<Option<usize>>,
}

impl Fray<'_> {
    fn stands(&self, table: &Table, place: usize) -> Result<bool> {
        Ok(!table.is_helpless(&self.cast[place])? && !self.tactics.has_fled(table, &self.cast[place])?)
    }

    fn side(&self, is_party: bool) -> std::ops::Range<usize> {
        if is_party { 0..self.party_size } else { self.party_size..self.cast.len() }
    }

    fn verdict(&self, table: &Table) -> Result<Option<Verdict>> {
        for (is_party, otherwise) in [(true, Verdict::FoesWin), (false, Verdict::PartyWins)] {
            let mut standing = self.side(is_party).map(|place| self.stands(table, place));
            if standing.find(|stands| *stands != Ok(false)).transpose()?.is_none() {
                return Ok(Some(otherwise));
            }
        }
        Ok(None)
    }

    fn fight(
        &mut self,
        table: &mut Table,
        max_rounds: i32,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Option<(Verdict, usize)>> {
        if let Some(verdict) = self.verdict(table)? {
            return Ok(Some((verdict, 0)));
        }
        let living = self.cast.iter().filter(|who| table.must_live(who).is_ok());
        let characters = living.map(|who| who.id.clone()).collect();
        combat(table, Verb::Start(StartFight { characters, year_zero: None }))?;
        let mut round = 0;
        loop {
            let turn = fight::turn(table)?;
            let now = turn.as_ref().map_or(round, |turn| turn.round.min(max_rounds));
            if std::mem::replace(&mut round, now) != now && !go_on() {
                return Ok(None);
            }
            match (self.verdict(table)?, turn.filter(|turn| turn.round <= max_rounds)) {
                (None, Some(turn)) => self.take_turn(table, turn)?,
                (verdict, _) => return Ok(Some((verdict.unwrap_or(Verdict::Undecided), round as usize))),
            }
        }
    }

    fn take_turn(&mut self, table: &mut Table, turn: fight::Turn) -> Result<()> {
        let place = self.cast.iter().position(|who| who.id == turn.who.id).unwrap_or_default();
        for _ in 0..MAX_DEEDS_IN_A_TURN {
            // The last turn of a fight does not end, or a round might begin that nobody fights.
            let Some(target) = self.target(table, place)? else { return Ok(()) };
            let Some(deed) = self.tactics.next_deed(table, &turn.who, &self.cast[target])? else { break };
            combat(table, deed)?;
            // Whoever dies on their own turn has ended it.
            if !fight::is_still(table, &turn)? {
                return Ok(());
            }
        }
        combat(table, Verb::NextTurn(NextTurn { turn: turn.id }))
    }

    /// The same as before while that one stands, and then one at random.
    fn target(&mut self, table: &mut Table, place: usize) -> Result<Option<usize>> {
        if !self.targets[place].map_or(Ok(false), |target| self.stands(table, target))? {
            let mut standing = Vec::new();
            for enemy in self.side(place >= self.party_size) {
                standing.extend(self.stands(table, enemy)?.then_some(enemy));
            }
            self.targets[place] = table.draw_lots(&standing).copied();
        }
        Ok(self.targets[place])
    }
}
