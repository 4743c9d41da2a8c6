//! The questions that steps ask, their answers, and standing orders.

use std::rc::Rc;

use dreadtable_proto::{
    Result,
    steps::{Action, Step},
    text,
    v1::{Answer, Audience, Choice, Prompt, Roll, StandingOrders, Veil},
};

use super::{
    context::Context,
    definitions::{Asked, PromptDef},
    events::Report,
    narration::{Args, Narrator},
    parts::{Who, controllers, sheet_readers},
    spending,
    steps::{self, ACTION},
    visibility::narrow_to_viewers,
};
use crate::base::{
    input,
    refusals::{Phrase, ToWords, Words},
};

pub(crate) const PROMPT: &str = "prompt/";

pub(crate) struct Question {
    pub kind: PromptDef,
    pub text: String,
    pub options: Vec<Choice>,
    pub default: String,
}

pub(crate) struct Reply {
    pub option: String,
    pub text: String,
}

pub(crate) fn choice(narrator: Narrator, key: &str) -> Choice {
    choice_from(narrator, "option", key)
}

/// A choice that is named by the sentence `<family>-<key>`, and explained by `about-<family>-<key>`.
pub(crate) fn choice_from(narrator: Narrator, family: &str, key: &str) -> Choice {
    if narrator.is_mute() {
        return Choice { key: key.to_owned(), ..Choice::default() };
    }
    let about = narrator.try_label(&["about-", family].concat(), key).unwrap_or_default();
    Choice { key: key.to_owned(), label: narrator.label(family, key), takes_text: false, about }
}

pub(crate) fn choices(ctx: &Context, keys: &[&str]) -> Vec<Choice> {
    keys.iter().map(|key| choice(ctx.narrator(), key)).collect()
}

/// A choice whose label is not in the catalogue, such as a name.
pub(crate) fn labelled(key: impl ToString, label: impl ToString) -> Choice {
    Choice { key: key.to_string(), label: label.to_string(), ..Choice::default() }
}

/// A question whose first option is its default. Its sentence gets `$who` besides `args`.
pub(crate) fn ask(ctx: &Context, who: &Who, kind: PromptDef, args: Args, options: Vec<Choice>) -> Option<Question> {
    let default = options.first()?.key.clone();
    let narrator = ctx.narrator();
    let say = || narrator.say(&["ask-", kind.key].concat(), &args.text("who", &who.name));
    let text = if narrator.is_mute() { String::new() } else { say() };
    Some(Question { kind, text, options, default })
}

fn record_id(character: &str, prompt: &str) -> String {
    format!("{PROMPT}{character}/{prompt}")
}

pub(crate) fn waits_for(ctx: &Context, who: &Who) -> bool {
    !ctx.records.ids(&record_id(&who.id, "")).is_empty()
}

/// Has every open prompt asked again, after a change to something that any of them may depend on.
pub(crate) fn touch_waiting(ctx: &mut Context) -> Result<()> {
    for prompt in ctx.records.all::<Prompt>(PROMPT)? {
        ctx.by_id(&prompt.character)?.inspect(|who| ctx.touch(who));
    }
    Ok(())
}

/// The answer that a character's standing orders give, if they give one.
pub(crate) fn standing_answer(ctx: &Context, who: &Who, question: &Question) -> Result<Option<Reply>> {
    let orders = ctx.part::<StandingOrders>(who)?;
    let option = match orders.answers.get(question.kind.key).map(String::as_str) {
        Some("ask") => return Ok(None),
        _ if question.kind.asked == Asked::AlwaysOfTheGm => return Ok(None),
        _ if question.kind.asked == Asked::OfTheGm && !who.npc => return Ok(None),
        None if !orders.automatic || question.kind.asked == Asked::AsReferee => return Ok(None),
        Some(key) if question.options.iter().any(|option| option.key == key && !option.takes_text) => key,
        _ => &question.default,
    };
    Ok(Some(Reply { option: option.to_owned(), text: String::new() }))
}

/// Opens a prompt for a step of the current action, and returns its id.
pub(crate) fn open(ctx: &mut Context, who: &Who, index: usize, question: Question) -> Result<String> {
    let prompt = Prompt { id: ctx.new_id(), action: steps::reserve_number(ctx), ..Prompt::default() };
    let id = prompt.id.clone();
    let text = question.text.clone();
    let (prompt, audience) = filled(prompt, who, &ctx.action, index, question);
    let report = Report::only("prompted", Some(who), audience.clone()).word("prompt", &id).word("kind", &prompt.kind);
    ctx.records.put(&record_id(&who.id, &id), prompt, audience);
    ctx.touch(who);
    ctx.tell(report.fill("question", text))?;
    Ok(id)
}

/// A choice about dice belongs to the owner only if the owner may see them. The GM can always answer.
fn filled(prompt: Prompt, who: &Who, action: &Action, index: usize, question: Question) -> (Prompt, Audience) {
    let roll = action.steps[index].roll.as_ref().filter(|_| action.steps[index].roll_open);
    let mut audience = match question.kind.asked {
        Asked::Openly | Asked::OfDiceViewers => sheet_readers(who),
        Asked::InSecret => controllers(who),
        Asked::OfTheGm | Asked::AsReferee | Asked::AlwaysOfTheGm => Audience::gm(),
    };
    if question.kind.asked == Asked::OfDiceViewers {
        audience = audience.within(&narrow_to_viewers(&action.veil.clone().unwrap_or_default(), Audience::everyone()));
        audience.without_gm = false;
    }

    let is_owners = audience.everyone || audience.seats.contains(&who.owner);
    let prompt = Prompt {
        kind: question.kind.key.to_owned(),
        character: who.id.clone(),
        text: question.text,
        options: question.options,
        default_option: question.default,
        seat: if is_owners { who.owner.clone() } else { String::new() },
        roll: roll.map(|roll| roll.id.clone()).unwrap_or_default(),
        ..prompt
    };
    (prompt, audience)
}

/// The action that waits for a prompt, and the index of the step that asked.
fn waiting(ctx: &Context, prompt: &Prompt) -> Result<(Action, usize)> {
    let id = format!("{ACTION}{}", prompt.action);
    let found = ctx.records.get::<Action>(&id)?.and_then(|action| {
        let index = action.steps.iter().position(|step| step.prompt == prompt.id)?;
        Some((Action::clone(&action), index))
    });
    found.ok_or_else(|| refusal!(InvalidArgument, "BAD_RECORD.record-not-wait", id = id))
}

/// Takes back a character's prompts of one kind, with their steps. One stays if other steps wait for it alone.
pub(crate) fn withdraw(ctx: &mut Context, who: &Who, kind: PromptDef) -> Result<()> {
    for prompt in ctx.records.all::<Prompt>(&record_id(&who.id, ""))?.iter().filter(|it| it.kind == kind.key) {
        if ctx.is_resuming && prompt.action == ctx.action.number {
            ctx.touch(who);
            continue;
        }
        let (mut action, index) = waiting(ctx, prompt)?;
        let id = format!("{ACTION}{}", prompt.action);
        action.steps.remove(index);
        if !action.steps.is_empty() && action.steps.iter().all(|step| step.prompt.is_empty()) {
            ctx.touch(who);
            continue;
        }
        ctx.records.remove(&record_id(&who.id, &prompt.id));
        match action.steps.is_empty() {
            true => ctx.records.remove(&id),
            false => ctx.records.put(&id, action, Audience::nobody()),
        }
    }
    Ok(())
}

/// The roll that a prompt asks about, if the sender may see that prompt.
pub(crate) fn about_roll(ctx: &Context, roll: &str) -> Result<Option<(Veil, Option<Roll>)>> {
    let Some(prompt) = ctx.records.all::<Prompt>(PROMPT)?.into_iter().find(|it| it.roll == roll) else {
        return Ok(None);
    };
    let (mut action, index) = waiting(ctx, &prompt)?;
    let seen = ctx.find_seen::<Prompt>(PROMPT, &prompt.id)?;
    Ok(seen.map(|_| (action.veil.take().unwrap_or_default(), action.steps[index].roll.take().map(|roll| *roll))))
}

/// An open prompt that the sender may see, with the step that asked it.
pub(crate) fn find_with_step(ctx: &Context, id: &str) -> Result<(Rc<Prompt>, Step)> {
    let Some((_, prompt)) = ctx.find_seen::<Prompt>(PROMPT, input::required("prompt", id)?)? else {
        refuse!(Aborted, "PROMPT_CLOSED", prompt = id);
    };
    let (mut action, index) = waiting(ctx, &prompt)?;
    Ok((prompt, action.steps.swap_remove(index)))
}

/// Asks a character's open prompts again after they changed, so that all that is on offer can still be taken.
pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    for old in ctx.records.all::<Prompt>(&record_id(&who.id, ""))? {
        let (action, index) = waiting(ctx, &old)?;
        let question = match steps::question(ctx, &action, index)? {
            Some((_, question)) => question,
            None => nothing_left_to_choose(ctx, &old)?,
        };
        let (prompt, audience) = filled(Prompt::clone(&old), who, &action, index, question);
        ctx.records.put(&record_id(&who.id, &old.id), Prompt { kind: old.kind.clone(), ..prompt }, audience);
    }
    Ok(())
}

/// Stands in for a question that no longer arises. The old text stays, since it tells what will happen.
fn nothing_left_to_choose(ctx: &Context, old: &Prompt) -> Result<Question> {
    let nothing = ctx.narrator().phrase("ask-nothing");
    let text = if names_someone_hidden(ctx, &old.text)? {
        nothing
    } else if old.text.ends_with(&nothing) {
        old.text.clone()
    } else {
        format!("{} {nothing}", old.text)
    };
    let asked = if old.seat.is_empty() { Asked::OfTheGm } else { Asked::InSecret };
    let kind = PromptDef::new("", asked, &[]);
    Ok(Question { kind, text, options: choices(ctx, &[spending::KEEP]), default: spending::KEEP.to_owned() })
}

fn names_someone_hidden(ctx: &Context, text: &str) -> Result<bool> {
    Ok(ctx.all_characters()?.iter().any(|who| who.hidden && text.contains(&who.name)))
}

pub(crate) fn answer(ctx: &mut Context, answer: &Answer) -> Result<()> {
    let id = input::required("prompt", &answer.prompt)?;
    let Some((record, prompt)) = ctx.find_seen::<Prompt>(PROMPT, id)? else {
        refuse!(Aborted, "PROMPT_CLOSED", prompt = id);
    };
    if let Some(who) = ctx.by_id(&prompt.character)? {
        ctx.caller.require_control(&who)?;
        ctx.touch(&who);
    }

    let given = if answer.option.trim().is_empty() { &prompt.default_option } else { &answer.option };
    let option = offered(&prompt.options, given)?;
    let text = match option.takes_text {
        true => text::name("text", &answer.text)?,
        false if answer.text.is_empty() => String::new(),
        false => {
            refuse!(
                InvalidArgument,
                "CONFLICTING_FIELDS.option-takes-no",
                option = Words::labelled(&option.key, &option.label)
            )
        }
    };

    let (action, index) = waiting(ctx, &prompt)?;
    (ctx.action, ctx.is_resuming) = (action, true);
    ctx.records.remove(&record);
    // An undo elsewhere can change what is on offer without the prompt being asked again.
    let reply = steps::question(ctx, &ctx.action, index)?.map(|(_, question)| {
        let is_offered = question.options.iter().any(|offered| offered.key == option.key);
        Reply { option: if is_offered { option.key.clone() } else { question.default }, text }
    });
    steps::advance(ctx, index, reply)?;

    // One answer can settle what others were asked, as when a group has its successes.
    for index in 0..ctx.action.steps.len() {
        let step = &ctx.action.steps[index];
        if !step.prompt.is_empty() && steps::question(ctx, &ctx.action, index)?.is_none() {
            let id = record_id(&step.character, &step.prompt);
            ctx.records.remove(&id);
            ctx.action.steps[index].prompt.clear();
        }
    }
    Ok(())
}

pub(crate) fn offered<'a>(options: &'a [Choice], given: &str) -> Result<&'a Choice> {
    let exact = options.iter().find(|option| option.key == given);
    exact.or_else(|| options.iter().find(|option| text::same_key(&option.key, given))).ok_or_else(|| {
        let listed = Words::list(options.iter().map(|option| Words::labelled(&option.key, &option.label)));
        refusal!(
            FailedPrecondition,
            "NOT_ON_OFFER.not-offer-choices",
            option = given,
            options = if options.is_empty() { Phrase("nothing-left-to-spend").to_words() } else { listed }
        )
    })
}
