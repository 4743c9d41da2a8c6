//! What can follow the start of a line.

use dreadtable_proto::v1::command::Family;

use super::{
    MAX_LINE,
    actions::{ACTION_CLAUSES, MAX_ACTION_WORDS},
    choices::{self, Actor},
    grammar::{self, Clause, Keyword, Reading},
    names::{self, Fit, Named},
};
use crate::common::prelude::*;
use crate::engine::verbs::{self, Combat, Gm, InFamily, Magic, Story};

/// As many as Discord shows for a command.
const MAX_COMPLETIONS: usize = 25;

struct Completer<'c, 'a> {
    ctx: &'c Context<'a>,
    line: &'c str,
    character: &'c str,
    found: Vec<(Fit, Completion)>,
}

pub(crate) fn complete(ctx: &Context, asked: &CompleteLine) -> Result<Completions> {
    text::line("line", &asked.line, MAX_LINE)?;
    let mut completer = Completer { ctx, line: &asked.line, character: &asked.character, found: Vec::new() };

    let words = grammar::unmarked(&asked.line);
    match Keyword::of(ctx, words).filter(|(_, rest)| !rest.is_empty()) {
        _ if words.contains('#') => {}
        Some((keyword, rest)) => completer.after_keyword(keyword, rest)?,
        None => completer.without_keyword(words)?,
    }

    completer.found.sort_by_key(|(fit, _)| std::cmp::Reverse(*fit));
    Ok(Completions { completions: completer.found.into_iter().take(MAX_COMPLETIONS).map(|(_, it)| it).collect() })
}

/// A command of the verb that a keyword stands for.
fn verb_of(keyword: Keyword) -> Family {
    match keyword {
        Keyword::Check => verbs::Roll::Check(RollCheck::default()).wrap(),
        Keyword::Roll => verbs::Roll::Formula(RollFormula::default()).wrap(),
        Keyword::Attack => Combat::Attack(Attack::default()).wrap(),
        Keyword::Cast => Magic::Cast(CastSpell::default()).wrap(),
        Keyword::Answer => verbs::Prompt::Answer(Answer::default()).wrap(),
        Keyword::EndTurn => Combat::NextTurn(NextTurn::default()).wrap(),
        Keyword::Say | Keyword::Whisper => Story::Say(Say::default()).wrap(),
        Keyword::Help => verbs::Text::Run(RunLine::default()).wrap(),
        Keyword::Act => Combat::Act(Act::default()).wrap(),
        Keyword::StartFight => Combat::Start(StartFight::default()).wrap(),
        Keyword::EndFight => Combat::End(EndFight {}).wrap(),
        Keyword::Undo => Gm::Undo(Undo::default()).wrap(),
        Keyword::Redo => Gm::Redo(Redo::default()).wrap(),
    }
}

impl Completer<'_, '_> {
    /// Offers the names that fit `typed`, which is the end of the line. Returns whether it names one already.
    fn offer<T>(&mut self, typed: &str, all: &[Named<T>]) -> bool {
        let is_finished = !typed.trim().is_empty() && typed.ends_with(' ');
        if is_finished && matches!(names::find(typed, all, Fit::Inside), Ok(Some(_))) {
            return true;
        }

        let start = &self.line[..self.line.len() - typed.trim_start().len()];
        for (fit, it) in names::fitting(typed, all) {
            let line = format!("{start}{} ", it.label);
            self.found.push((fit, Completion { line, label: it.label.clone(), about: it.about.clone() }));
        }
        false
    }

    /// A keyword or the word of a clause, as the table's language spells it.
    fn word(&self, word: impl std::fmt::Debug + Copy) -> Named<()> {
        let narrator = self.ctx.narrator();
        let named =
            Named::new((), &grammar::spellings(narrator, word)[0]).also(grammar::in_any_language(self.ctx, word));
        named.explained(&narrator.label_of("about-line", word))
    }

    /// A name after `as` that is still being typed finds nobody.
    fn actor(&self, reading: &Reading) -> Actor {
        Actor::of(self.ctx, reading, self.character).unwrap_or(Actor { who: None, is_named: true })
    }

    fn offer_clauses(&mut self, reading: &Reading, clauses: &[Clause]) {
        let is_left = |clause: &&Clause| **clause != Clause::Modifier && reading.get(**clause).is_none();
        let words: Vec<_> = clauses.iter().filter(is_left).map(|clause| self.word(*clause)).collect();
        self.offer("", &words);
    }

    fn offer_actors(&mut self, typed: &str) -> Result<bool> {
        Ok(self.offer(typed, &choices::characters(self.ctx, |who| self.ctx.caller.controls(who))?))
    }

    fn after_keyword(&mut self, keyword: Keyword, rest: &str) -> Result<()> {
        let ctx = self.ctx;
        let Some(reading) = Reading::all(ctx, rest, keyword.clauses()).pop() else { return Ok(()) };
        let actor = self.actor(&reading);
        let (clause, typed) = reading.last();

        // The line may yet say who acts. Until then, one of the seat's characters stands in.
        let stand_in = ctx.people()?.into_iter().find(|who| ctx.caller.controls(who));
        let is_complete = match (keyword, clause, actor.who.as_ref().or(stand_in.as_ref())) {
            (_, Clause::Modifier, _) => typed.ends_with(' '),
            (_, Clause::As, _) => self.offer_actors(typed)?,
            (Keyword::Cast, Clause::On, _) | (Keyword::StartFight, ..) => {
                self.offer(typed.rsplit(',').next().unwrap_or(typed), &choices::characters(ctx, |_| true)?)
            }
            (Keyword::Whisper, ..) => self.offer(typed, &choices::listeners(ctx)?),
            (Keyword::Answer, ..) => self.offer(typed, &choices::answers(ctx, &actor, "")?),
            (Keyword::Attack, Clause::With, Some(who)) => self.offer(typed, &choices::weapons(ctx, who)?),
            (Keyword::Attack, _, Some(who)) => {
                let mut targets = choices::targets(ctx, who)?;
                targets.retain(|it| actor.who.is_none() || it.value.id != who.id);
                self.offer(typed, &targets)
            }
            (Keyword::Check | Keyword::Roll, _, Some(who)) => self.offer(typed, &choices::traits(ctx, who)?),
            (Keyword::Cast, _, Some(who)) => self.offer(typed, &choices::spells(ctx, who)?),
            _ => !typed.trim().is_empty() && typed.ends_with(' '),
        };
        if is_complete {
            self.offer_clauses(&reading, keyword.clauses());
        }
        Ok(())
    }

    fn without_keyword(&mut self, words: &str) -> Result<()> {
        let ctx = self.ctx;
        let Some(reading) = Reading::all(ctx, words, ACTION_CLAUSES).pop() else { return Ok(()) };
        let actor = self.actor(&reading);
        let (clause, typed) = reading.last();
        if clause == Clause::As {
            return self.offer_actors(typed).map(drop);
        }

        let actions = actor.who.as_ref().map(|who| choices::actions(ctx, who)).transpose()?.unwrap_or_default();
        if clause == Clause::Object {
            self.offer(typed, &choices::answers(ctx, &actor, "")?);
            let open = Keyword::ALL.into_iter().filter(|keyword| choices::is_open(ctx, &verb_of(*keyword)));
            self.offer(typed, &open.map(|keyword| self.word(keyword)).collect::<Vec<_>>());
            self.offer(typed, &actions);
        }

        let object = if clause == Clause::Object { typed } else { reading.object() };
        for (name, rest) in grammar::splits(object, MAX_ACTION_WORDS) {
            let target = if clause == Clause::On { typed } else { rest };
            if let Some((who, action)) = actor.who.as_ref().zip(names::find(name, &actions, Fit::Words).ok().flatten())
            {
                if !target.is_empty() {
                    self.offer(target, &choices::targets_of(ctx, who, action)?);
                }
                break;
            }
        }
        Ok(())
    }
}
