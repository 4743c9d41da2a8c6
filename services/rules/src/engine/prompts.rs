//! The questions that steps ask, their answers, and standing orders.

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::Action,
    text,
    v1::{Answer, Audience, Choice, Prompt, Roll, StandingOrders, Veil},
};

use super::{
    context::Table,
    events::News,
    narration::Narrator,
    parts::{Who, controllers, sheet_readers},
    spending,
    steps::{self, ACTION},
    visibility::behind,
};
use crate::base::input;

const PROMPT: &str = "prompt/";

pub(crate) struct Question {
    pub kind: &'static str,
    pub text: String,
    pub options: Vec<Choice>,
    pub default: String,
    pub asked: Asked,
}

/// Who sees a question. Its character's owner answers it if they are among those, and the GM always can.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Asked {
    /// All who may see the sheet.
    Openly,
    /// It gives the outcome of a roll away, so only those of them who may see the dice.
    BehindTheVeil,
    InSecret,
    OfTheGm,
    /// The GM's, and about the world rather than the character, so that no standing order answers it.
    AsReferee,
}

pub(crate) struct Reply {
    pub option: String,
    pub text: String,
}

pub(crate) fn choice(narrator: Narrator, key: &str) -> Choice {
    Choice { key: key.to_owned(), label: narrator.label("option", key), takes_text: false }
}

fn record_id(character: &str, prompt: &str) -> String {
    format!("{PROMPT}{character}/{prompt}")
}

pub(crate) fn waits_for(table: &Table, who: &Who) -> bool {
    !table.records.ids(&record_id(&who.id, "")).is_empty()
}

/// Has every open prompt asked again, after a change to something that any of them may depend on.
pub(crate) fn touch_waiting(table: &mut Table) -> Result<()> {
    for prompt in table.records.all::<Prompt>(PROMPT)? {
        table.by_id(&prompt.character)?.inspect(|who| table.touch(who));
    }
    Ok(())
}

/// The answer that a character's standing orders give, if they give one.
pub(crate) fn standing_answer(table: &Table, who: &Who, question: &Question) -> Result<Option<Reply>> {
    let orders = table.part::<StandingOrders>(who)?;
    let option = match orders.answers.get(question.kind).map(String::as_str) {
        Some("ask") => return Ok(None),
        _ if question.asked == Asked::AsReferee => return Ok(None),
        _ if question.asked == Asked::OfTheGm && !who.npc => return Ok(None),
        None if !orders.automatic => return Ok(None),
        Some(key) if question.options.iter().any(|option| option.key == key && !option.takes_text) => key,
        _ => &question.default,
    };
    Ok(Some(Reply { option: option.to_owned(), text: String::new() }))
}

/// Opens a prompt for a step of the current action, and returns its id.
pub(crate) fn open(table: &mut Table, who: &Who, index: usize, question: Question) -> Result<String> {
    let prompt = Prompt { id: table.new_id(), action: steps::reserve_number(table), ..Prompt::default() };
    let (id, text) = (prompt.id.clone(), question.text.clone());
    let (prompt, audience) = filled(prompt, who, &table.action, index, question);
    let news = News::only("prompted", Some(who), audience.clone()).word("prompt", &id).word("kind", &prompt.kind);
    table.records.put(&record_id(&who.id, &id), prompt, audience);
    table.touch(who);
    table.tell(news.fill("question", text))?;
    Ok(id)
}

/// A choice about dice belongs to the owner only if the owner may see them. The GM can always answer.
fn filled(prompt: Prompt, who: &Who, action: &Action, index: usize, question: Question) -> (Prompt, Audience) {
    let roll = action.steps[index].roll.as_ref().filter(|_| action.steps[index].roll_open);
    let mut audience = match question.asked {
        Asked::Openly | Asked::BehindTheVeil => sheet_readers(who),
        Asked::InSecret => controllers(who),
        Asked::OfTheGm | Asked::AsReferee => Audience::gm(),
    };
    if question.asked == Asked::BehindTheVeil {
        audience = audience.within(&behind(&action.veil.clone().unwrap_or_default(), Audience::everyone()));
        audience.without_gm = false;
    }
    let is_owners = audience.everyone || audience.seats.contains(&who.owner);
    let prompt = Prompt {
        kind: question.kind.to_owned(),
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
fn waiting(table: &Table, prompt: &Prompt) -> Result<(Action, usize)> {
    let id = format!("{ACTION}{}", prompt.action);
    let found = table.records.get::<Action>(&id)?.and_then(|action| {
        let index = action.steps.iter().position(|step| step.prompt == prompt.id)?;
        Some((Action::clone(&action), index))
    });
    found.ok_or_else(|| {
        refusal!(InvalidArgument, "BAD_RECORD", "The record {id} does not wait for that prompt.", id = id)
    })
}

/// Takes back a character's prompts of one kind, with their steps. Nothing may be waiting behind those.
pub(crate) fn withdraw(table: &mut Table, who: &Who, kind: &str) -> Result<()> {
    for prompt in table.records.all::<Prompt>(&record_id(&who.id, ""))?.iter().filter(|it| it.kind == kind) {
        let ((mut action, index), id) = (waiting(table, prompt)?, format!("{ACTION}{}", prompt.action));
        action.steps.remove(index);
        table.records.remove(&record_id(&who.id, &prompt.id));
        match action.steps.is_empty() {
            true => table.records.remove(&id),
            false => table.records.put(&id, action, Audience::nobody()),
        }
    }
    Ok(())
}

/// The roll that a prompt asks about, if the sender may see that prompt.
pub(crate) fn about_roll(table: &Table, roll: &str) -> Result<Option<(Veil, Option<Roll>)>> {
    let Some(prompt) = table.records.all::<Prompt>(PROMPT)?.into_iter().find(|it| it.roll == roll) else {
        return Ok(None);
    };
    let (mut action, index) = waiting(table, &prompt)?;
    let seen = table.find_seen::<Prompt>(PROMPT, &prompt.id)?;
    Ok(seen.map(|_| (action.veil.take().unwrap_or_default(), action.steps[index].roll.take().map(|roll| *roll))))
}

/// Asks a character's open prompts again after they changed, so that all that is on offer can still be taken.
pub(crate) fn refresh(table: &mut Table, who: &Who) -> Result<()> {
    for old in table.records.all::<Prompt>(&record_id(&who.id, ""))? {
        let (action, index) = waiting(table, &old)?;
        let question = steps::question(table, &action, index)?.map(|(_, question)| question);
        let kind = old.kind.clone();
        let nothing = table.narrator().phrase("ask-nothing");
        // The old question stays, since it tells what will happen.
        let text = if question.is_none() && names_someone_hidden(table, &old.text)? {
            nothing
        } else if old.text.ends_with(&nothing) {
            old.text.clone()
        } else {
            format!("{} {nothing}", old.text)
        };
        let question = question.unwrap_or_else(|| Question {
            kind: "",
            text,
            options: vec![choice(table.narrator(), spending::KEEP)],
            default: spending::KEEP.to_owned(),
            asked: if old.seat.is_empty() { Asked::OfTheGm } else { Asked::InSecret },
        });
        let (prompt, audience) = filled(Prompt::clone(&old), who, &action, index, question);
        table.records.put(&record_id(&who.id, &old.id), Prompt { kind, ..prompt }, audience);
    }
    Ok(())
}

fn names_someone_hidden(table: &Table, text: &str) -> Result<bool> {
    Ok(table.cast_and_conveyances()?.iter().any(|who| who.hidden && text.contains(&who.name)))
}

pub(crate) fn answer(table: &mut Table, answer: &Answer) -> Result<()> {
    let id = input::required("prompt", &answer.prompt)?;
    let Some((record, prompt)) = table.find_seen::<Prompt>(PROMPT, id)? else {
        refuse!(Aborted, "PROMPT_CLOSED", "The prompt {prompt} is not open. It may have been answered.", prompt = id);
    };
    if let Some(who) = table.by_id(&prompt.character)? {
        table.caller.must_control(&who)?;
        table.touch(&who);
    }
    let given = if answer.option.trim().is_empty() { &prompt.default_option } else { &answer.option };
    let option = offered(&prompt.options, given)?;
    let text = match option.takes_text {
        true => text::name("text", &answer.text)?,
        false if answer.text.is_empty() => String::new(),
        false => {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS", "The option {option} takes no text.", option = option.key)
        }
    };

    let (action, index) = waiting(table, &prompt)?;
    (table.action, table.is_resuming) = (action, true);
    table.records.remove(&record);
    // An undo elsewhere can change what is on offer without the prompt being asked again.
    let reply = steps::question(table, &table.action, index)?.map(|(_, question)| {
        let is_offered = question.options.iter().any(|offered| offered.key == option.key);
        Reply { option: if is_offered { option.key.clone() } else { question.default }, text }
    });
    steps::advance(table, index, reply)?;

    // One answer can settle what others were asked, as when a group has its successes.
    for index in 0..table.action.steps.len() {
        let step = &table.action.steps[index];
        if !step.prompt.is_empty() && steps::question(table, &table.action, index)?.is_none() {
            let id = record_id(&step.character, &step.prompt);
            table.records.remove(&id);
            table.action.steps[index].prompt.clear();
        }
    }
    Ok(())
}

pub(crate) fn offered<'a>(options: &'a [Choice], given: &str) -> Result<&'a Choice> {
    let exact = options.iter().find(|option| option.key == given);
    exact.or_else(|| options.iter().find(|option| text::same_key(&option.key, given))).ok_or_else(|| {
        let keys: Vec<&str> = options.iter().map(|option| option.key.as_str()).collect();
        refusal!(
            FailedPrecondition,
            "NOT_ON_OFFER",
            "\"{option}\" is not on offer. The choices are: {options}.",
            option = given,
            options = if keys.is_empty() { "none, as nothing is left to spend".to_owned() } else { keys.join(", ") }
        )
    })
}
