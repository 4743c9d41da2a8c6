//! What the parts of a line can name. Every list holds only what the sender may know.

use std::rc::Rc;

use dreadtable_proto::{locales, records::SEAT, v1::command::Family};

use super::{
    grammar::{self, Clause, Reading, Word},
    names::{self, Named},
};
use crate::common::{candidates::is_person, prelude::*};
use crate::engine::{
    candidates::{Candidate, Target},
    settings,
    trials::Trials,
    verbs::{self, InFamily},
};

/// The weapon of an attack with bare hands.
const UNARMED: &str = "unarmed";
/// The sentences that name the options of prompts begin with one of these.
const OPTION_FAMILIES: [&str; 3] = ["option", "maneuver", "task"];

fn named(who: Who) -> Named<Who> {
    Named::new(who.clone(), &who.name).with_id(&who.id)
}

pub(super) fn characters(ctx: &Context, fits: impl Fn(&Who) -> bool) -> Result<Vec<Named<Who>>> {
    Ok(ctx.all_characters()?.into_iter().filter(|who| ctx.caller.knows(who) && fits(who)).map(named).collect())
}

/// The living, opponents first. So `ghoul` is no longer ambiguous once one of two is dead.
pub(super) fn targets(ctx: &Context, actor: &Who) -> Result<Vec<Named<Who>>> {
    let mut all = Vec::new();
    for it in characters(ctx, |_| true)? {
        if !ctx.is_dead(&it.value)? {
            all.push(it);
        }
    }
    all.sort_by_key(|it| sides::of(&it.value) == sides::of(actor));
    Ok(all)
}

/// The GM may act for anyone, but plays only those who have no player.
fn is_played_by_sender(ctx: &Context, owner: &str) -> bool {
    owner == ctx.caller.seat.id || (owner.is_empty() && ctx.caller.is_gm())
}

/// Who acts in a line.
pub(super) struct Actor {
    /// `None` if the line names nobody, and the seat has no character or several.
    pub who: Option<Who>,
    /// Whether the line itself names them.
    pub is_named: bool,
}

impl Actor {
    /// The one after `as`, or else the request's, or else the seat's only one, or else its own whose turn it is.
    pub(super) fn of(ctx: &Context, reading: &Reading, given: &str) -> Result<Self> {
        if let Some(name) = reading.get(Clause::As).filter(|name| !name.is_empty()) {
            let own = characters(ctx, |who| ctx.caller.controls(who))?;
            let who = match names::find(name, &own, names::Fit::Inside)? {
                Some(who) => who.clone(),
                None => names::pick(name, &characters(ctx, |_| true)?, Phrase("line-character"))?,
            };
            return ctx.caller.require_control(&who).map(|()| Self { who: Some(who), is_named: true });
        }
        Self::usual(ctx, given)
    }

    pub(super) fn usual(ctx: &Context, given: &str) -> Result<Self> {
        if !given.trim().is_empty() {
            return Ok(Self { who: Some(lookup::find_own(ctx, given)?), is_named: false });
        }

        let mut own = ctx.people()?;
        own.retain(|who| who.owner == ctx.caller.seat.id);
        if own.len() > 1 {
            own.retain(|who| !who.npc && !ctx.is_dead(who).unwrap_or(false));
        }
        let on_turn = fight::turn(ctx)?.map(|turn| turn.who).filter(|who| is_played_by_sender(ctx, &who.owner));
        Ok(Self { who: on_turn.or(own.pop().filter(|_| own.is_empty())), is_named: false })
    }

    pub(super) fn required(&self, ctx: &Context) -> Result<&Who> {
        match &self.who {
            Some(who) => Ok(who),
            None if characters(ctx, |who| ctx.caller.controls(who))?.is_empty() => {
                refuse!(FailedPrecondition, "INCOMPLETE_LINE.no-character")
            }
            None => refuse!(InvalidArgument, "INCOMPLETE_LINE.actor"),
        }
    }
}

/// Takes `as marta` off the end of free text. Only whole words of a name count, since `as` may be part of the text.
pub(super) fn without_actor<'t>(ctx: &Context, text: &'t str) -> Result<(&'t str, Option<Who>)> {
    for reading in Reading::all(ctx, text, &[Clause::As]) {
        let Some(name) = reading.get(Clause::As) else { continue };
        if let Some(who) = names::find(name, &characters(ctx, |who| ctx.caller.controls(who))?, names::Fit::Words)? {
            return Ok((reading.object(), Some(who.clone())));
        }
    }
    Ok((text.trim(), None))
}

/// The ids of the seats and of the players' characters.
pub(super) fn listeners(ctx: &Context) -> Result<Vec<Named<String>>> {
    let of_seat = |seat: &Rc<Seat>| {
        let titles = grammar::narrators(ctx).filter(|_| seat.role() == Role::Gm).map(|it| it.phrase("line-gm"));
        Named::new(seat.id.clone(), &seat.name).also(titles)
    };
    let played =
        characters(ctx, |who| !who.owner.is_empty())?.into_iter().map(|it| Named::new(it.value.id.clone(), &it.label));
    Ok(ctx.records.all::<Seat>(SEAT)?.iter().map(of_seat).chain(played).collect())
}

/// The keys of the traits that can be rolled. Will, which any game can roll, has none.
pub(super) fn traits(ctx: &Context, who: &Who) -> Result<Vec<Named<Option<String>>>> {
    let in_any_language = |family: &str, key: &str| -> Vec<String> {
        grammar::narrators(ctx).filter_map(|narrator| narrator.try_label(family, key)).collect()
    };
    let sheet = ctx.part::<Sheet>(who)?;
    let rolled = sheet.traits.iter().filter(|(_, it)| it.kind() != TraitKind::Figure);
    let mut all: Vec<_> = rolled
        .map(|(key, it)| Named::new(Some(key.clone()), &it.label).also([key]).also(in_any_language("trait", key)))
        .collect();

    // Without Will, `will` is the start of another trait's name.
    if all.is_empty() || ctx.part::<Nerve>(who)?.traits.is_some() {
        all.push(Named::new(None, &ctx.narrator().phrase("will-will")).also(in_any_language("will", "will")));
    }
    Ok(all)
}

/// Of two alike, the one in hand is meant.
pub(super) fn weapons(ctx: &Context, who: &Who) -> Result<Vec<Named<String>>> {
    let gear = ctx.part::<Gear>(who)?;
    let mut weapons: Vec<_> = gear.items.iter().filter(|it| it.weapon.is_some()).collect();
    weapons.sort_by_key(|it| (&it.name, !it.ready()));
    weapons.dedup_by_key(|it| &it.name);

    let hands = Named::new(UNARMED.to_owned(), &ctx.narrator().phrase(UNARMED));
    let hands = hands
        .also(grammar::narrators(ctx).map(|it| it.phrase(UNARMED)))
        .also(grammar::in_any_language(ctx, Word::Hands));
    Ok(weapons.into_iter().map(|it| Named::new(it.id.clone(), &it.name).with_id(&it.id)).chain([hands]).collect())
}

pub(super) fn spells(ctx: &Context, who: &Who) -> Result<Vec<Named<String>>> {
    let book = ctx.part::<Spellbook>(who)?;
    let named = |it: &Spell| {
        let title = [&it.name].into_iter().chain(&it.templates).map(String::as_str).collect::<Vec<_>>().join(" ");
        Named::new(it.id.clone(), &title).with_id(&it.id)
    };
    Ok(book.spells.iter().map(named).collect())
}

fn option(ctx: &Context, choice: &Choice, command: Family) -> Named<Family> {
    let labels = grammar::narrators(ctx).flat_map(|it| OPTION_FAMILIES.map(|family| it.try_label(family, &choice.key)));
    let labels: Vec<String> = labels.flatten().collect();
    let others = grammar::narrators(ctx).filter_map(|it| it.try_label("line-option", &choice.key));
    let others: Vec<String> = others.flat_map(|list| list.split(", ").map(str::to_owned).collect::<Vec<_>>()).collect();
    // A key that has no sentence is an id, whose letters spell nothing.
    let key = (!labels.is_empty()).then_some(&choice.key);
    Named::new(command, &choice.label).with_id(&choice.key).explained(&choice.about).also(key).also(labels).also(others)
}

/// Those of the actor, or else those that the sender is asked. Each character has only their first.
pub(super) fn open_prompts(ctx: &Context, actor: &Actor) -> Result<Vec<Rc<Prompt>>> {
    let mut all = ctx.records.all_seen::<Prompt>(prompts::PROMPT, &ctx.caller.seat)?;
    let is_actors = |it: &Prompt| actor.who.as_ref().is_some_and(|who| who.id == it.character);
    all.retain(|it| is_played_by_sender(ctx, &it.seat) || (actor.is_named && ctx.caller.is_gm()));
    if actor.is_named || all.iter().any(|it| is_actors(it)) {
        all.retain(|it| is_actors(it));
    }
    all.dedup_by(|a, b| a.character == b.character);
    Ok(all)
}

/// The last roll of the actor that can still be changed, or else the sender's last.
fn open_roll(ctx: &Context, actor: &Actor) -> Result<Option<Rc<OpenRoll>>> {
    let mut found = Vec::new();
    for open in ctx.records.all_seen::<OpenRoll>(rolls::OPEN_ROLL, &ctx.caller.seat)? {
        let roller = ctx.by_id(open.roll.as_ref().map_or("", |roll| &roll.character))?;
        let is_actors = roller.as_ref().zip(actor.who.as_ref()).is_some_and(|(roller, who)| roller.id == who.id);
        let is_senders = roller.map_or(open.seat == ctx.caller.seat.id, |who| is_played_by_sender(ctx, &who.owner));
        if is_actors || (is_senders && !actor.is_named) {
            found.push(open);
        }
    }
    Ok(found.into_iter().max_by_key(|open| open.version))
}

/// The options of the open prompts, or with none those of the open roll. `text` is for an option that takes one.
pub(super) fn answers(ctx: &Context, actor: &Actor, text: &str) -> Result<Vec<Named<Family>>> {
    let prompts = open_prompts(ctx, actor)?;
    let mut all = Vec::new();
    for prompt in &prompts {
        let whose = ctx.by_id(&prompt.character)?.filter(|_| prompts.len() > 1);
        for choice in &prompt.options {
            let text = if choice.takes_text { text.to_owned() } else { String::new() };
            let answer = Answer { prompt: prompt.id.clone(), option: choice.key.clone(), text };
            let mut named = option(ctx, choice, verbs::Prompt::Answer(answer).wrap());
            if let Some(who) = &whose {
                named.label =
                    format!("{} {} {}", choice.label, grammar::spellings(ctx.narrator(), Clause::As)[0], who.name);
            }
            all.push(named);
        }
    }

    if let Some(open) = open_roll(ctx, actor)?.filter(|_| prompts.is_empty()) {
        let roll = open.roll.as_ref().map(|roll| roll.id.clone()).unwrap_or_default();
        let spend =
            |choice: &Choice| verbs::Roll::Spend(SpendOnRoll { roll: roll.clone(), option: choice.key.clone() });
        all.extend(open.options.iter().map(|choice| option(ctx, choice, spend(choice).wrap())));
    }
    Ok(all)
}

/// Whether the sender can ever send a command of this verb at this table.
pub(super) fn is_open(ctx: &Context, command: &Family) -> bool {
    ctx.caller.seat.role() != Role::Spectator && ctx.game().verb(command).is_some_and(|it| it.require_open(ctx).is_ok())
}

/// What `action.list` offers, less what has a keyword and what needs more than a target.
pub(super) fn actions(ctx: &Context, who: &Who) -> Result<Vec<Named<Rc<Candidate>>>> {
    let in_language = |tag| (ctx.game().actions.candidates)(Trials::in_language(ctx, tag)?.table(), who);
    let own_language = settings::language(&ctx.settings);
    let mut translated = Vec::new();
    for tag in locales::tags().filter(|tag| *tag != own_language) {
        translated.extend(in_language(tag)?);
    }

    let mut all = Vec::new();
    for candidate in in_language(own_language)? {
        let kind = candidate.key.split('/').next().unwrap_or_default();
        if ["attack", "cast"].contains(&kind)
            || !candidate.open_fields.is_empty()
            || !is_open(ctx, &(candidate.command)(String::new()))
        {
            continue;
        }
        let mut labels: Vec<_> =
            translated.iter().filter(|it| it.key == candidate.key).map(|it| it.label.clone()).collect();
        if kind == "ability" {
            let name = Args::default().text("name", &candidate.label);
            labels.extend(grammar::narrators(ctx).map(|narrator| narrator.say("can-use-named", &name)));
        }
        let candidate = Rc::new(candidate);
        all.push(Named::new(candidate.clone(), &candidate.label).explained(&candidate.about).also(labels));
    }
    // Two items of one name would otherwise be ambiguous for ever.
    all.dedup_by(|a, b| a.label == b.label);
    Ok(all)
}

/// The keys of an action's targets. Only the nearest characters are among its own, so the others are added.
pub(super) fn targets_of(ctx: &Context, actor: &Who, action: &Candidate) -> Result<Vec<Named<String>>> {
    let named = |it: &Target| {
        let oneself = if it.key == actor.id { grammar::in_any_language(ctx, Word::Oneself) } else { Vec::new() };
        Named::new(it.key.clone(), &it.label).with_id(&it.key).also(oneself)
    };
    let mut all: Vec<_> = action.targets.iter().map(named).collect();
    if action.untried_targets > 0 && ctx.by_id(&action.targets[0].key)?.is_some() {
        let is_further = |who: &Who| is_person(who) && action.targets.iter().all(|it| it.key != who.id);
        let further = targets(ctx, actor)?.into_iter().map(|it| it.value).filter(is_further);
        all.extend(further.map(|who| Named::new(who.id.clone(), &who.name).with_id(&who.id)));
    }
    Ok(all)
}
