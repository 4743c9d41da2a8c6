//! From a line to its command.

use dreadtable_proto::v1::command::Family;

use super::{
    choices::{self, Actor},
    grammar::{self, Clause, Keyword, Reading},
    names::{self, Fit},
};
use crate::common::{candidates::is_person, prelude::*};
use crate::dice::formula;
use crate::engine::{
    candidates::Candidate,
    verbs::{self, Combat, Gm, InFamily, Magic, Story},
};

/// The name of an action, with that of its item, has no more words than this.
pub(super) const MAX_ACTION_WORDS: usize = 8;
/// The clauses of a line that has no keyword.
pub(super) const ACTION_CLAUSES: &[Clause] = &[Clause::On, Clause::As];
/// Fewer letters than this do not begin an action or an answer, unless they are all of it.
const MIN_LETTERS: usize = 3;

struct Parser<'p, 'a> {
    ctx: &'p Context<'a>,
    /// Who acts, and at whom, if the line names nobody.
    character: &'p str,
    targets: Vec<String>,
    /// What follows `#`.
    remark: &'p str,
}

pub(super) fn command(ctx: &Context, line: &str, run: &RunLine) -> Result<Family> {
    let (words, remark) = line.split_once('#').unwrap_or((line, ""));
    let targets = lookup::find_all(ctx, &run.targets)?.iter().map(|who| who.id.clone()).collect();
    let parser = Parser { ctx, character: &run.character, targets, remark: remark.trim() };

    let Some((keyword, rest)) = Keyword::of(ctx, grammar::unmarked(words)) else {
        return parser.without_keyword(words);
    };
    // Talk has no remark.
    let rest = if keyword == Keyword::Say { &line[words.len() - rest.len()..] } else { rest };
    if keyword == Keyword::Roll && !looks_like_a_formula(rest) {
        return parser.first_reading(rest, Keyword::Check.clauses(), Parser::check);
    }
    parser.first_reading(rest, keyword.clauses(), |parser, reading| parser.with_keyword(keyword, reading))
}

/// Whether its first word has anything in it that no name of a command or a trait has.
fn looks_like_a_formula(text: &str) -> bool {
    let text = grammar::unmarked(text);
    let first = text.split(|c: char| c.is_whitespace() || "+-−".contains(c)).next().unwrap_or_default();
    formula::parse(text).is_ok() || first.contains(|c: char| c.is_numeric() || "@([{%".contains(c))
}

impl Parser<'_, '_> {
    /// The command of the first reading whose names are all found. Otherwise the last one says what is wrong.
    fn first_reading(
        &self,
        text: &str,
        clauses: &[Clause],
        read: impl Fn(&Self, &Reading) -> Result<Family>,
    ) -> Result<Family> {
        let mut result = Err(unknown_command(text));
        for reading in Reading::all(self.ctx, text, clauses) {
            result = result.or_else(|_| read(self, &reading));
        }
        result
    }

    fn actor(&self, reading: &Reading) -> Result<Actor> {
        Actor::of(self.ctx, reading, self.character)
    }

    fn named_or_given<'n>(&'n self, name: &'n str) -> &'n str {
        self.targets.first().filter(|_| name.is_empty()).map_or(name, String::as_str)
    }

    fn with_keyword(&self, keyword: Keyword, reading: &Reading) -> Result<Family> {
        let alone = |command: Family| match reading.object() {
            "" => Ok(command),
            rest => refuse!(InvalidArgument, "UNKNOWN_COMMAND.rest", rest = rest),
        };
        match keyword {
            Keyword::Check => self.check(reading),
            Keyword::Attack => self.attack(reading),
            Keyword::Cast => self.cast(reading),
            Keyword::Answer => self.answer(reading),
            Keyword::Roll => self.formula(reading),
            Keyword::Say => Ok(Story::Say(Say { text: reading.object().to_owned(), ..Say::default() }).wrap()),
            Keyword::Act => self.act(reading),
            Keyword::StartFight => self.start_fight(reading),
            Keyword::EndTurn => alone(self.end_turn()?),
            Keyword::EndFight => alone(Combat::End(EndFight {}).wrap()),
            Keyword::Undo => alone(Gm::Undo(Undo::default()).wrap()),
            Keyword::Redo => alone(Gm::Redo(Redo::default()).wrap()),
        }
    }

    /// A formula, an answer or an action.
    fn without_keyword(&self, line: &str) -> Result<Family> {
        let as_formula = self.first_reading(line, Keyword::Roll.clauses(), Self::formula);
        // Such as `/gmroll 2d`, which is no formula only because of a slip.
        let has_a_mark =
            line.starts_with(['/', '!']) && line.split_whitespace().nth(1).is_some_and(looks_like_a_formula);
        if as_formula.is_ok() {
            return as_formula;
        }
        match self.first_reading(grammar::unmarked(line), ACTION_CLAUSES, Self::answer_or_action) {
            Err(refusal) if refusal.reason == "UNKNOWN_COMMAND" && (has_a_mark || looks_like_a_formula(line)) => {
                as_formula
            }
            result => result,
        }
    }

    /// A formula that needs no sheet is the GM's own, whoever's turn it is.
    fn formula(&self, reading: &Reading) -> Result<Family> {
        let formula = match self.remark {
            "" => reading.object().to_owned(),
            remark => format!("{} # {remark}", reading.object()),
        };
        formula::parse(&formula)?;

        let actor = self.actor(reading)?;
        let is_meant =
            actor.is_named || !self.character.is_empty() || !self.ctx.caller.is_gm() || formula.contains('@');
        let character = actor.who.filter(|_| is_meant).map(|who| who.id.clone()).unwrap_or_default();
        Ok(verbs::Roll::Formula(RollFormula { formula, character }).wrap())
    }

    fn check(&self, reading: &Reading) -> Result<Family> {
        let actor = self.actor(reading)?;
        let modifier = reading.modifier();
        let plain = RollCheck { remark: self.remark.to_owned(), ..RollCheck::default() };

        let check = if let Ok(pool) = reading.object().parse::<i32>() {
            let character = actor.who.filter(|_| actor.is_named).map(|who| who.id.clone()).unwrap_or_default();
            RollCheck { character, dice: pool.saturating_add(modifier), ..plain }
        } else {
            let who = actor.required()?;
            let plain = RollCheck { character: who.id.clone(), ..plain };
            match names::pick(reading.object(), &choices::traits(self.ctx, who)?, Phrase("line-trait"))? {
                Some(key) => RollCheck { r#trait: key, dice: modifier, ..plain },
                None => RollCheck { fright: Some(WillRoll { modifier, ..WillRoll::default() }), ..plain },
            }
        };
        Ok(verbs::Roll::Check(check).wrap())
    }

    fn attack(&self, reading: &Reading) -> Result<Family> {
        let actor = self.actor(reading)?;
        let who = actor.required()?;

        let name = self.named_or_given(reading.object());
        let mut targets = choices::targets(self.ctx, who)?;
        let is_opponent = |other: &Who| is_person(other) && !other.absent && sides::of(other) != sides::of(who);
        targets.retain(|it| it.value.id != who.id && (!name.is_empty() || is_opponent(&it.value)));
        let target = names::pick(name, &targets, Phrase("line-target"))?.id.clone();

        let weapon = match reading.get(Clause::With) {
            Some(name) => names::pick(name, &choices::weapons(self.ctx, who)?, Phrase("line-weapon"))?,
            None => String::new(),
        };
        let attack =
            Attack { character: who.id.clone(), target, weapon, dice: reading.modifier(), ..Attack::default() };
        Ok(Combat::Attack(attack).wrap())
    }

    /// The ids of the characters in a list with commas.
    fn several(&self, list: &str, all: &[names::Named<Who>]) -> Result<Vec<String>> {
        let id = |name| names::pick(name, all, Phrase("line-character")).map(|who| who.id.clone());
        let named = list.split(',').filter(|name| !name.trim().is_empty());
        named.map(id).collect::<Result<_>>().or_else(|refusal| id(list).map(|id| vec![id]).map_err(|_| refusal))
    }

    fn cast(&self, reading: &Reading) -> Result<Family> {
        let actor = self.actor(reading)?;
        let who = actor.required()?;
        let spell = names::pick(reading.object(), &choices::spells(self.ctx, who)?, Phrase("line-spell"))?;
        let targets = match reading.get(Clause::On) {
            Some(list) => self.several(list, &choices::characters(self.ctx, |_| true)?)?,
            None => self.targets.clone(),
        };
        let cast =
            CastSpell { character: who.id.clone(), spell, targets, dice: reading.modifier(), ..CastSpell::default() };
        Ok(Magic::Cast(cast).wrap())
    }

    /// With no option, it takes the default of the first prompt.
    fn answer(&self, reading: &Reading) -> Result<Family> {
        let actor = self.actor(reading)?;
        if reading.object().is_empty() {
            let prompt = choices::open_prompts(self.ctx, &actor)?.first().map(|prompt| prompt.id.clone());
            let prompt =
                prompt.ok_or_else(|| refusal!(NotFound, "UNKNOWN_NAME.none", what = Phrase("line-question")))?;
            return Ok(verbs::Prompt::Answer(Answer { prompt, ..Answer::default() }).wrap());
        }
        names::pick(reading.object(), &choices::answers(self.ctx, &actor, self.remark)?, Phrase("line-answer"))
    }

    /// `as` is only a clause here if a character's name follows it.
    fn act(&self, reading: &Reading) -> Result<Family> {
        let most_cut = Reading::all(self.ctx, reading.object(), Keyword::Act.clauses()).pop();
        let reading =
            most_cut.as_ref().filter(|it| it.get(Clause::As).is_some() && self.actor(it).is_ok()).unwrap_or(reading);
        let character = self.actor(reading)?.required()?.id.clone();
        Ok(Combat::Act(Act { character, text: reading.object().to_owned(), ..Act::default() }).wrap())
    }

    fn start_fight(&self, reading: &Reading) -> Result<Family> {
        let characters = self.several(reading.object(), &choices::characters(self.ctx, |_| true)?)?;
        Ok(Combat::Start(StartFight { characters, ..StartFight::default() }).wrap())
    }

    /// A player learns only that it is not their turn, whether it is a hidden foe's or nobody's.
    fn end_turn(&self) -> Result<Family> {
        fight::ongoing(self.ctx)?;
        let turn = fight::turn(self.ctx)?.filter(|turn| !turn.id.is_empty() && self.ctx.caller.controls(&turn.who));
        let turn = turn.ok_or_else(|| refusal!(FailedPrecondition, "NOT_YOUR_TURN.no-turn-to-end"))?;
        Ok(Combat::NextTurn(NextTurn { turn: turn.id, pass_helpless: true }).wrap())
    }

    fn answer_or_action(&self, reading: &Reading) -> Result<Family> {
        let actor = self.actor(reading)?;
        let typed = reading.object();
        let least = |text: &str| if text.trim().chars().count() < MIN_LETTERS { Fit::Whole } else { Fit::WordStarts };

        let answers = choices::answers(self.ctx, &actor, self.remark)?;
        let actions = actor.who.as_ref().map(|who| choices::actions(self.ctx, who)).transpose()?.unwrap_or_default();
        let as_answer = names::fitting(typed, &answers).first().map(|(fit, _)| *fit);
        let as_action = names::fitting(typed, &actions).first().map(|(fit, _)| *fit);
        if as_answer >= as_action
            && !typed.is_empty()
            && reading.get(Clause::On).is_none()
            && let Some(answer) = names::find(typed, &answers, least(typed))?
        {
            return Ok(answer.clone());
        }

        for (name, rest) in grammar::splits(typed, MAX_ACTION_WORDS) {
            let Some(action) = names::find(name, &actions, least(name))? else { continue };
            let target = match (rest.trim(), reading.get(Clause::On)) {
                ("", on) => on.unwrap_or_default(),
                (rest, None) => rest,
                (rest, Some(_)) => refuse!(InvalidArgument, "UNKNOWN_COMMAND.rest", rest = rest),
            };
            if action.target_field.is_empty() && !target.is_empty() {
                refuse!(InvalidArgument, "UNKNOWN_COMMAND.rest", rest = target);
            }
            return Ok((action.command)(self.target_of(actor.required()?, action, target)?));
        }

        let keywords: Vec<_> = Keyword::ALL.iter().flat_map(|it| grammar::in_any_language(self.ctx, *it)).collect();
        let known =
            keywords.iter().map(String::as_str).chain(names::suggestions(&answers)).chain(names::suggestions(&actions));
        let unknown = match actor.who {
            Some(_) => unknown_command(typed),
            None => refusal!(InvalidArgument, "UNKNOWN_COMMAND.no-actor", line = typed),
        };
        Err(unknown.suggest(typed.split_whitespace().next().unwrap_or_default(), known))
    }

    /// With none named, the one likely target is meant. An action that takes a list of targets can do without any.
    fn target_of(&self, who: &Who, action: &Candidate, name: &str) -> Result<String> {
        let given = action.targets.iter().find(|it| self.targets.contains(&it.key));
        let name = given.filter(|_| name.is_empty()).map_or(name, |it| &it.key);
        let likely: Vec<_> = action.targets.iter().filter(|it| it.is_likely).collect();
        match likely[..] {
            [target] if name.is_empty() => Ok(target.key.clone()),
            _ if name.is_empty() && ["", "targets"].contains(&action.target_field) => Ok(String::new()),
            _ => names::pick(name, &choices::targets_of(self.ctx, who, action)?, Phrase("line-target")),
        }
    }
}

fn unknown_command(text: &str) -> Refusal {
    refusal!(InvalidArgument, "UNKNOWN_COMMAND", line = text.trim())
}
