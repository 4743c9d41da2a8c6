//! From a line to its command.

use dreadtable_proto::v1::command::Family;

use super::{
    actions::ACTION_CLAUSES,
    choices::{self, Actor},
    grammar::{self, Clause, Keyword, Reading},
    names, talk,
};
use crate::common::{candidates::is_person, prelude::*};
use crate::dice::formula;
use crate::engine::verbs::{self, Combat, Gm, InFamily, Magic};

pub(super) struct Parser<'p, 'a> {
    pub ctx: &'p Context<'a>,
    /// Who acts, and at whom, if the line names nobody.
    character: &'p str,
    pub targets: Vec<String>,
    /// What follows `#`.
    pub remark: &'p str,
}

pub(super) fn command(ctx: &Context, line: &str, run: &RunLine) -> Result<Family> {
    let keyword_of = |text| Keyword::of(ctx, grammar::unmarked(text));
    if let Some((keyword @ (Keyword::Say | Keyword::Whisper), rest)) = keyword_of(line) {
        return talk::command(ctx, keyword, rest, &run.to);
    }

    let (words, remark) = line.split_once('#').unwrap_or((line, ""));
    let (remark, named) = choices::without_actor(ctx, remark)?;
    let targets = lookup::find_all(ctx, &run.targets)?.iter().map(|who| who.id.clone()).collect();
    let character = named.as_ref().map_or(&run.character, |who| &who.id);
    let parser = Parser { ctx, character, targets, remark };

    match keyword_of(words) {
        None => parser.without_keyword(words),
        Some((Keyword::Roll, rest)) if !looks_like_a_formula(rest) => {
            parser.first_reading(rest, Keyword::Check.clauses(), Parser::check)
        }
        Some((Keyword::Act, rest)) => parser.act(rest),
        Some((keyword, rest)) => {
            parser.first_reading(rest, keyword.clauses(), |it, reading| it.with_keyword(keyword, reading))
        }
    }
}

/// Whether its first word has anything in it that no name of a command or a trait has.
fn looks_like_a_formula(text: &str) -> bool {
    let text = grammar::unmarked(text);
    let first = text.split(|c: char| c.is_whitespace() || "+-−".contains(c)).next().unwrap_or_default();
    formula::parse(text).is_ok() || first.contains(|c: char| c.is_numeric() || "@([{%".contains(c))
}

impl Parser<'_, '_> {
    /// The command of the first reading whose names are all found, with or else without such words as `the`. Otherwise
    /// the reading with the most clauses says what is wrong.
    fn first_reading(
        &self,
        text: &str,
        clauses: &[Clause],
        read: impl Fn(&Self, &Reading) -> Result<Family>,
    ) -> Result<Family> {
        let try_all = |text: &str| {
            let mut result = Err(unknown_command(text));
            for reading in &Reading::all(self.ctx, text, clauses) {
                result = result.or_else(|_| read(self, reading));
            }
            result
        };
        try_all(text).or_else(|refusal| match grammar::without_fillers(self.ctx, text, clauses) {
            Some(plain) => try_all(&plain).map_err(|_| refusal),
            None => Err(refusal),
        })
    }

    pub(super) fn actor(&self, reading: &Reading) -> Result<Actor> {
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
            Keyword::Help | Keyword::Say | Keyword::Whisper | Keyword::Act => {
                refuse!(InvalidArgument, "UNKNOWN_COMMAND.help")
            }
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
            let who = actor.required(self.ctx)?;
            let plain = RollCheck { character: who.id.clone(), ..plain };
            match names::pick(reading.object(), &choices::traits(self.ctx, who)?, Phrase("line-trait"))? {
                Some(key) => RollCheck { r#trait: key, dice: modifier, ..plain },
                None => plain.of_will(WillRoll { modifier, ..WillRoll::default() }),
            }
        };
        Ok(verbs::Roll::Check(check).wrap())
    }

    fn attack(&self, reading: &Reading) -> Result<Family> {
        let actor = self.actor(reading)?;
        let who = actor.required(self.ctx)?;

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
        let who = actor.required(self.ctx)?;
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

    fn act(&self, text: &str) -> Result<Family> {
        let (text, named) = choices::without_actor(self.ctx, text)?;
        let actor = Actor::usual(self.ctx, named.as_ref().map_or(self.character, |who| &who.id))?;
        let character = actor.required(self.ctx)?.id.clone();
        Ok(Combat::Act(Act { character, text: text.to_owned(), ..Act::default() }).wrap())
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
}

fn unknown_command(text: &str) -> Refusal {
    refusal!(InvalidArgument, "UNKNOWN_COMMAND", line = text.trim())
}
