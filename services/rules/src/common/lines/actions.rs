//! A line with no keyword: an answer to what is open, or an action from the sheet.

use std::rc::Rc;

use dreadtable_proto::v1::command::Family;

use super::{
    choices::{self, Actor},
    grammar::{self, Clause, Keyword, Reading},
    names::{self, Fit, Named},
    parse::Parser,
};
use crate::common::prelude::*;
use crate::engine::candidates::Candidate;

/// The name of an action, with that of its item, has no more words than this.
pub(super) const MAX_ACTION_WORDS: usize = 8;
/// The clauses of a line that has no keyword.
pub(super) const ACTION_CLAUSES: &[Clause] = &[Clause::On, Clause::As];
/// Fewer letters than this do not begin an action or an answer, unless they are all of it.
const MIN_LETTERS: usize = 3;

impl Parser<'_, '_> {
    pub(super) fn answer_or_action(&self, reading: &Reading) -> Result<Family> {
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
            // An action that needs no target may still be said with one, as in `aim at ghoul`.
            if action.target_field.is_empty() && !target.is_empty() {
                names::pick(target, &choices::characters(self.ctx, |_| true)?, Phrase("line-target"))?;
                return Ok((action.command)(String::new()));
            }
            return Ok((action.command)(self.target_of(actor.required(self.ctx)?, action, target)?));
        }

        Err(self.nothing_fits(typed, &actor, &answers, &actions)?)
    }

    /// Says what the line could have been.
    fn nothing_fits(
        &self,
        typed: &str,
        actor: &Actor,
        answers: &[Named<Family>],
        actions: &[Named<Rc<Candidate>>],
    ) -> Result<Refusal> {
        let refusal = match (choices::open_prompts(self.ctx, actor)?.first(), &actor.who) {
            (Some(prompt), _) => {
                let options = names::listed(answers);
                refusal!(
                    InvalidArgument,
                    "UNKNOWN_COMMAND.asked",
                    line = typed,
                    question = prompt.text,
                    names = options
                )
            }
            (None, None) if self.ctx.caller.is_gm() => {
                refusal!(InvalidArgument, "UNKNOWN_COMMAND.no-actor", line = typed)
            }
            _ => refusal!(InvalidArgument, "UNKNOWN_COMMAND", line = typed),
        };

        let keywords: Vec<_> = Keyword::ALL.iter().flat_map(|it| grammar::in_any_language(self.ctx, *it)).collect();
        let labels = answers.iter().map(|it| &it.label).chain(actions.iter().map(|it| &it.label));
        let first = typed.split_whitespace().next().unwrap_or_default();
        Ok(names::suggest(refusal, first, keywords.iter().chain(labels).map(String::as_str)))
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
