//! Bringing characters to the table, changing who they are there, and taking them off it.

use dreadtable_proto::records::{CHARACTER, SEAT};

use super::{packs::Checker, story::pictures};
use crate::common::prelude::*;
use crate::engine::{parts::MAX_CHARACTERS, settings};

pub(crate) const MAX_FOES: i32 = 100;
const MAX_VTT_ID: usize = 200;

pub(crate) fn create(ctx: &mut Context, create: &CreateCharacter) -> Result<()> {
    let who = bring_in(ctx, create)?;
    (ctx.game().sheets.create)(ctx, &who, create)
}

/// Returns their short sheet, and them.
pub(crate) fn add_foes(ctx: &mut Context, add: &AddFoes) -> Result<(Foe, Vec<Who>)> {
    input::not_both(("entry", !add.entry.is_empty()), ("foe", add.foe.is_some()))?;
    let foe = add.foe.clone().map_or_else(|| packs::foe(ctx, input::required("entry", &add.entry)?), Ok)?;
    let mut foe = Checker::one(ctx, foe, "foe", |checker, foe, path| checker.foe(foe, path))?;
    foe.attacks.iter_mut().filter_map(|attack| attack.weapon.as_mut()).for_each(|weapon| weapon.natural = true);
    let name = if add.name.trim().is_empty() { &foe.name } else { add.name.trim() };
    let count = input::within("count", add.count, 0..=MAX_FOES)?.max(1);

    let mut arrived = Vec::new();
    for name in free_names(ctx, name, add.hidden, count)? {
        let create = CreateCharacter {
            name,
            npc: true,
            hidden: add.hidden,
            side: add.side.clone(),
            items: [&foe.attacks[..], &foe.items].concat(),
            notes: foe.text.clone(),
            ..CreateCharacter::default()
        };
        let mut who = bring_in(ctx, &create)?;
        ctx.game().modules().iter().try_for_each(|module| (module.on_foe_arrival)(ctx, &who, &foe))?;
        if pictures::exists(ctx, &foe.portrait) {
            who = pictures::give_portrait(ctx, &who, foe.portrait.clone())?;
        }
        (ctx.game().sheets.create_foe)(ctx, &who, &foe)?;
        ctx.change(&who, |sheet: &mut Sheet| sheet.entry = text::excerpt(add.entry.trim()))?;
        rules::write_foe(ctx, &who, &foe)?;
        arrived.push(who);
    }
    Ok((foe, arrived))
}

/// Which of their kind a character is by name: 1 for "Ghoul", 2 for "Ghoul 2".
pub(crate) fn number_of(who: &Who, kind: &str) -> Option<i32> {
    match who.name.strip_prefix(kind)? {
        "" => Some(1),
        rest => rest.strip_prefix(' ')?.parse::<u16>().ok().map(i32::from),
    }
}

/// Names for newcomers of one kind, numbered if they are not the only one.
pub(crate) fn free_names(ctx: &Context, name: &str, are_hidden: bool, count: i32) -> Result<Vec<String>> {
    // Counting hidden ones would tell the players how many there are. One that is revealed gets a free number then.
    let cast = ctx.all_characters()?;
    let last =
        cast.iter().filter(|who| are_hidden || !who.hidden).filter_map(|who| number_of(who, name)).max().unwrap_or(0);
    let numbered = |number| if last + count == 1 { name.to_owned() } else { format!("{name} {number}") };
    Ok((last + 1..=last + count).map(numbered).collect())
}

/// The name of a foe that is revealed. It is the next of its kind in sight, so that no two share a name and no number
/// tells of those that are still hidden.
fn name_in_sight(ctx: &Context, who: &Who) -> Result<String> {
    let numbered = who.name.rsplit_once(' ').filter(|(_, number)| number.parse::<u16>().is_ok());
    let kind = numbered.map_or(who.name.as_str(), |(kind, _)| kind);
    let in_sight: Vec<i32> =
        ctx.all_characters()?.iter().filter(|it| !it.hidden).filter_map(|it| number_of(it, kind)).collect();
    let next = in_sight.iter().max().map_or(1, |last| last + 1);
    let fits = number_of(who, kind).is_none_or(|own| own <= next && !in_sight.contains(&own));
    Ok(if fits { who.name.clone() } else { format!("{kind} {next}") })
}

/// Gives a hidden foe the name that another has just given up, if that one has taken its name.
fn swap_names(ctx: &mut Context, old: &Who, new: &Who) -> Result<()> {
    let cast = ctx.all_characters()?;
    let Some(namesake) = cast.iter().find(|it| it.hidden && it.name == new.name) else { return Ok(()) };
    let renamed = ctx.publish(Character { name: old.name.clone(), ..Character::clone(namesake) })?;
    fight::update_combatant(ctx, &renamed)
}

/// All of a new character that is alike in every game.
pub(crate) fn bring_in(ctx: &mut Context, create: &CreateCharacter) -> Result<Who> {
    if create.npc || create.hidden {
        ctx.caller.require_gm_to("bring-non-player-hidden")?;
    }
    let owner = match create.owner.trim() {
        "" if ctx.caller.is_gm() => String::new(),
        "" => ctx.caller.seat.id.clone(),
        owner => seat_id(ctx, owner)?,
    };
    if owner != ctx.caller.seat.id {
        ctx.caller.require_gm_to("make-character-another-seat")?;
    }
    input::at_most(Phrase("characters-at-a-table"), ctx.records.ids(CHARACTER).len() + 1, MAX_CHARACTERS)?;

    let character = Character {
        id: ctx.new_id(),
        name: free_name(ctx, &create.name, "")?,
        npc: create.npc,
        owner,
        hidden: create.hidden,
        absent: false,
        vtt_id: free_vtt_id(ctx, &create.vtt_id, "")?,
        joined: ctx.version,
        conveyance: 0,
        portrait: String::new(),
        side: sides::checked(ctx, &create.side, create.npc)?,
    };
    if ctx.by_id(&character.id)?.is_some() {
        refuse!(InvalidArgument, "BAD_SEED.give-each-call");
    }

    let who = ctx.publish(character)?;
    ctx.rely_on(settings::ID);
    ctx.tell(Report::about("character-arrived", &who))?;
    ctx.change(&who, |orders: &mut StandingOrders| orders.automatic = who.npc)?;

    for item in &create.items {
        gear::stow(ctx, &who, item)?;
    }
    let money = input::money("money", create.money)?;
    let notes = text::prose("notes", &create.notes)?;
    ctx.change(&who, |gear: &mut Gear| gear.money = money)?;
    ctx.change(&who, |sheet: &mut Sheet| sheet.notes = notes)?;

    ctx.game().each_module(|module| (module.on_arrival)(ctx, &who, create))?;
    Ok(who)
}

pub(crate) fn update(ctx: &mut Context, update: &UpdateCharacter) -> Result<()> {
    let old = lookup::find_own(ctx, &update.character)?;
    if update.owner.is_some() || update.hidden.is_some() {
        ctx.caller.require_gm_to("hide-character-hand-over")?;
    }

    let mut new = Character::clone(&old);
    if let Some(name) = update.name.as_ref().filter(|name| **name != old.name) {
        new.name = free_name(ctx, name, &old.id)?;
    }
    if let Some(owner) = &update.owner {
        new.owner = if owner.trim().is_empty() { String::new() } else { seat_id(ctx, owner.trim())? };
    }
    if let Some(vtt_id) = update.vtt_id.as_ref().filter(|id| **id != old.vtt_id) {
        new.vtt_id = free_vtt_id(ctx, vtt_id, &old.id)?;
    }
    if let Some(side) = &update.side {
        ctx.caller.require_gm_to("choose-a-side")?;
        new.side = sides::checked(ctx, side, new.npc)?;
    }
    new.hidden = update.hidden.unwrap_or(new.hidden);
    new.absent = update.absent.unwrap_or(new.absent);
    if old.hidden && !new.hidden && update.name.is_none() && ctx.part::<Sheet>(&old)?.short {
        new.name = name_in_sight(ctx, &old)?;
    }

    let new = ctx.publish(new)?;
    if new.name != old.name && update.name.is_none() {
        swap_names(ctx, &old, &new)?;
    }
    fight::update_combatant(ctx, &new)?;
    prompts::touch_waiting(ctx)?;
    if new.hidden != old.hidden || new.owner != old.owner {
        ctx.game().each_module(|module| (module.on_hiding)(ctx))?;
        pictures::follow(ctx, [new.portrait.clone()])?;
    }
    tell_changes(ctx, old, new)
}

fn tell_changes(ctx: &mut Context, old: Who, new: Who) -> Result<()> {
    if new.hidden && !old.hidden {
        ctx.tell(Report::about("character-gone", &old))?;
    }
    if new.name != old.name {
        // A name from a time in hiding stays secret.
        let who = if old.hidden { Who::new(Character { hidden: true, ..Character::clone(&new) }) } else { new.clone() };
        ctx.tell(Report::about("character-renamed", &who).word("old", &old.name))?;
    }
    if old.hidden && !new.hidden {
        ctx.tell(Report::about("character-revealed", &new))?;
    }
    if new.owner != old.owner {
        let seat = ctx.records.get::<Seat>(&format!("{SEAT}{}", new.owner))?;
        let player = seat.map_or_else(|| ctx.narrator().phrase("the-gm"), |seat| seat.name.clone());
        ctx.tell(Report::about("character-handed-over", &new).fill("player", player))?;
    }
    if sides::of(&new) != sides::of(&old) {
        ctx.tell(Report::about("side-changed", &new).word("side", sides::of(&new)))?;
    }
    if new.absent != old.absent {
        ctx.tell(Report::about(if new.absent { "character-absent" } else { "character-present" }, &new))?;
    }
    Ok(())
}

pub(crate) fn remove(ctx: &mut Context, remove: &RemoveCharacter) -> Result<()> {
    let who = lookup::find(ctx, &remove.character)?;
    if prompts::waits_for(ctx, &who) {
        refuse!(FailedPrecondition, "PROMPT_OPEN", name = who.name);
    }
    ctx.game().each_module(|module| (module.on_leaving)(ctx, &who))?;
    ctx.tell(Report::about("character-gone", &who))?;
    rolls::close_open(ctx, &who);
    fight::withdraw(ctx, &who)?;
    ctx.erase(&who);
    pictures::follow(ctx, [who.portrait.clone()])
}

/// Writes the labels on a character's records in the table's language.
pub(crate) fn relabel(ctx: &mut Context, who: &Who) -> Result<()> {
    let narrator = ctx.narrator();
    let set = |label: &mut String, family: &str, key: &str| {
        if let Some(new) = narrator.try_label(family, key) {
            *label = new;
        }
    };
    ctx.change(who, |sheet: &mut Sheet| {
        sheet.traits.iter_mut().for_each(|(key, it)| set(&mut it.label, "trait", key))
    })?;
    ctx.change(who, |all: &mut Tracks| all.tracks.iter_mut().for_each(|(key, it)| set(&mut it.label, "track", key)))?;

    for condition in &ctx.part::<Conditions>(who)?.conditions {
        let key = ConditionKey(&condition.key);
        let words = (conditions::label(ctx, key)?, rules::words::of_condition(ctx, key)?);
        conditions::edit_one(ctx, who, condition, |it| (it.label, it.about) = words)?;
    }
    rules::words::rewrite(ctx, who)?;
    Ok(())
}

fn seat_id(ctx: &Context, name: &str) -> Result<String> {
    let seats = ctx.records.all::<Seat>(SEAT)?;
    // A service that keeps its own records has its own idea of seats.
    if seats.is_empty() {
        return text::name("owner", name);
    }
    let by_id = seats.iter().find(|seat| seat.id == name);
    match by_id.or_else(|| seats.iter().find(|seat| text::same_name(&seat.name, name))) {
        Some(seat) if seat.role() == Role::Spectator => {
            refuse!(FailedPrecondition, "SPECTATOR.only-watches-cannot", name = seat.name)
        }
        Some(seat) => Ok(seat.id.clone()),
        None => Err(refusal!(NotFound, "UNKNOWN_SEAT", name = name).suggest(name, seats.iter().map(|seat| &seat.name))),
    }
}

/// The other characters. A refusal must not tell of those who are hidden from the sender.
fn known_others(ctx: &Context, own_id: &str) -> Result<Vec<Who>> {
    let mut others = ctx.all_characters()?;
    others.retain(|who| who.id != own_id && ctx.caller.knows(who));
    Ok(others)
}

/// Refuses a player a name by which commands already mean another character's id or VTT id.
fn free_name(ctx: &Context, given: &str, own_id: &str) -> Result<String> {
    let name = text::name("name", given)?;
    let is_taken = |who: &Who| text::same_name(&who.id, &name) || text::same_name(&who.vtt_id, &name);
    if !ctx.caller.is_gm()
        && let Some(other) = known_others(ctx, own_id)?.into_iter().find(is_taken)
    {
        refuse!(AlreadyExists, "NAME_TAKEN.id", name = name, other = other.name);
    }
    Ok(name)
}

/// Refuses a VTT id by which commands already mean another character.
fn free_vtt_id(ctx: &Context, given: &str, own_id: &str) -> Result<String> {
    let id = text::line("vttId", given, MAX_VTT_ID)?;
    if id.is_empty() {
        return Ok(id);
    }
    for other in known_others(ctx, own_id)? {
        let name = &other.name;
        if other.vtt_id == id {
            refuse!(AlreadyExists, "VTT_ID_TAKEN.already-vtt-id", name = name, id = id);
        }
        if other.id == id || text::same_name(name, &id) {
            refuse!(AlreadyExists, "VTT_ID_TAKEN.name-id", name = name, id = id);
        }
    }
    Ok(id)
}
