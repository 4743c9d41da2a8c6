//! Initiative cards.

use std::rc::Rc;

use dreadtable_proto::steps::Alternatives;

use crate::engine::{game::InitiativePlace, parts::controllers};
use crate::games::year_zero::{checks::pool, prelude::*};

const DECK: usize = 10;

fn named(ctx: &Context, name: &str) -> Result<Who> {
    // When cards are drawn anew, the ids come from the fight and not from the sender.
    ctx.by_id(name)?.map_or_else(|| lookup::find(ctx, name), Ok)
}

/// For each fighter, what they share with those who draw one card with them.
fn groups(ctx: &Context, fight: &Initiative, fighters: &[Who], draw: &CardDraw) -> Result<Vec<String>> {
    let mut groups: Vec<String> = fighters.iter().map(|who| who.id.clone()).collect();
    for group in &draw.groups {
        let members = group.characters.iter().map(|name| named(ctx, name)).collect::<Result<Vec<_>>>()?;
        let earlier =
            members.iter().find_map(|who| fight::position(fight, who)).map(|index| &fight.combatants[index].group);
        for who in &members {
            match fighters.iter().position(|other| other.id == who.id) {
                _ if !who.npc => refuse!(InvalidArgument, "NOT_AN_NPC", name = who.name),
                Some(index) => groups[index].clone_from(earlier.unwrap_or(&members[0].id)),
                None if fight::position(fight, who).is_some() => {}
                None => refuse!(FailedPrecondition, "NOT_IN_FIGHT", name = who.name),
            }
        }
    }
    Ok(groups)
}

/// The ids of those who walk into an ambush without seeing it.
fn caught(ctx: &mut Context, draw: &CardDraw) -> Result<Vec<String>> {
    let mut caught = Vec::new();
    for who in lookup::find_all(ctx, &draw.ambushed)? {
        let mut look = attempt::against_a_sneak_attack();
        look.passive = true;
        attempt::modify(ctx, &mut look, "reason", "well-prepared", if draw.well_prepared { -2 } else { 0 });
        specialties::hook(ctx, &who, &mut look)?;
        if conditions::is_helpless(ctx, &who)? || !pool::throw(ctx, &who, &look)?.success {
            caught.push(who.id.clone());
        }
    }
    Ok(caught)
}

pub(crate) fn draw(
    ctx: &mut Context,
    fight: &Initiative,
    fighters: &[Who],
    draw: &CardDraw,
) -> Result<Vec<InitiativePlace>> {
    let groups = groups(ctx, fight, fighters, draw)?;
    let caught = caught(ctx, draw)?;
    let mut cards: Vec<(String, i32)> = fight.combatants.iter().map(|it| (it.group.clone(), it.initiative())).collect();
    cards.dedup();
    let mut drawers: Vec<(&Who, &String)> = Vec::new();
    for (who, group) in fighters.iter().zip(&groups) {
        if !drawers.iter().any(|it| it.1 == group) && !cards.iter().any(|it| it.0 == *group) {
            drawers.push((who, group));
        }
    }
    let size = cards.iter().map(|it| it.1).chain([(cards.len() + drawers.len()).max(DECK) as i32]).max().unwrap_or(0);
    let mut deck: Vec<i32> = (1..=size).filter(|card| !cards.iter().any(|it| it.1 == *card)).collect();
    let is_caught =
        |group: &String| fighters.iter().zip(&groups).any(|(who, own)| own == group && caught.contains(&who.id));
    let mut bottom = deck.split_off(deck.len().saturating_sub(drawers.iter().filter(|it| is_caught(it.1)).count()));

    let stalks =
        |who: &&Who| fight.round == 0 && crate::games::year_zero::stalked(ctx, who).is_ok_and(|it| it.is_some());
    let surpriser = if draw.surprise.is_empty() {
        fighters.iter().find(stalks).cloned()
    } else {
        Some(lookup::find(ctx, &draw.surprise)?)
    };
    if let Some(who) = surpriser {
        let group =
            fighters.iter().zip(&groups).find(|it| it.0.id == who.id).map(|it| it.1).filter(|group| !is_caught(group));
        let free = deck.iter().position(|card| draw.card == 0 || *card == draw.card);
        let Some((group, index)) = group.zip(free) else {
            refuse!(FailedPrecondition, "NO_SUCH_CARD", name = who.name);
        };
        drawers.retain(|it| it.1 != group);
        cards.push((group.clone(), deck.remove(index)));
    }
    let mut spare = deck.len().saturating_sub(drawers.iter().filter(|it| !is_caught(it.1)).count());
    for (who, group) in drawers {
        let draws_two = spare > 0 && !is_caught(group) && specialties::has(ctx, who, "fast-reflexes")?;
        let label = ctx.narrator().phrase("initiative");
        let pile = if is_caught(group) { &mut bottom } else { &mut deck };
        let mut results = (0..=usize::from(draws_two))
            .map(|_| ctx.roller(Some(who), &label).card(pile))
            .collect::<Result<Vec<_>>>()?;
        results.sort();
        cards.push((group.clone(), results[0]));
        if draws_two {
            spare -= 1;
            then(ctx, who, Task::Card(Alternatives { results }));
        }
    }
    let place = |(who, group): (&Who, String)| {
        let card = cards.iter().find(|it| it.0 == group).map_or(0, |it| it.1);
        deal(ctx, who, card, fight.concealed).map(|()| InitiativePlace { initiative: card, rank: vec![card], group })
    };
    fighters.iter().zip(groups.clone()).map(place).collect()
}

fn deal(ctx: &mut Context, who: &Who, card: i32, is_concealed: bool) -> Result<()> {
    if is_concealed {
        ctx.change(who, |secrets: &mut Secrets| secrets.card = card)?;
    }
    let report = if is_concealed {
        Report::only("card-drawn", Some(who), controllers(who))
    } else {
        Report::dice("card-drawn", Some(who))
    };
    ctx.tell(report.number("card", card))
}

pub(crate) fn question(ctx: &Context, who: &Who, cards: &Alternatives) -> Option<Question> {
    ask(ctx, who, questions::CARD, Args::default(), cards.results.iter().map(|card| labelled(card, card)).collect())
}

/// Gives a group another card, and sorts the order again.
fn hand_over(ctx: &mut Context, fight: &mut Initiative, group: &str, card: i32) -> Result<()> {
    for combatant in fight.combatants.iter_mut().filter(|it| it.group == group) {
        (combatant.initiative, combatant.rank) = (Some(card), vec![card]);
        ctx.by_id(&combatant.character)?.map_or(Ok(()), |who| deal(ctx, &who, card, fight.concealed))?;
    }
    fight.combatants.sort_by_key(|it| it.rank.clone());
    Ok(())
}

pub(crate) fn keep(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let mut fight = Rc::unwrap_or_clone(fight::current(ctx)?.unwrap_or_default());
    let card = option.parse().unwrap_or(0);
    let own = fight::position(&fight, who).map(|index| fight.combatants[index].clone());
    // The lower card is theirs already, and a latecomer may have drawn the other meanwhile.
    if let Some(own) =
        own.filter(|own| card > 0 && !own.active && !fight.combatants.iter().any(|it| it.initiative() == card))
    {
        hand_over(ctx, &mut fight, &own.group, card)?;
        fight::edit(ctx, |old| *old = fight)?;
    }
    Ok(())
}

pub(crate) fn exchange(ctx: &mut Context, exchange: &ExchangeCards) -> Result<()> {
    let who = lookup::find_own(ctx, &exchange.character)?;
    let target = lookup::find_other(ctx, &who, &exchange.target)?;
    let mut fight = Rc::unwrap_or_clone(fight::ongoing(ctx)?);
    [&who, &target].into_iter().try_for_each(|it| fight::require_in_fight(ctx, it))?;
    conditions::require_able(ctx, &who)?;
    let [own, theirs] = [&who, &target].map(|it| fight.combatants[fight::position(&fight, it).unwrap_or(0)].clone());
    let is_first = fight.combatants.iter().find(|it| it.group == own.group).is_some_and(|it| it.active);
    if !own.active || !is_first || theirs.rank <= own.rank {
        refuse!(FailedPrecondition, "NOT_YOUR_TURN.exchange-your-card");
    }
    if stance(ctx, &who)?.committed {
        refuse_unless_forced!(ctx, &who, "TOO_LATE.acted-just-handed", name = who.name);
    }
    ctx.tell(Report::about("cards-exchanged", &who).other(&target))?;
    hand_over(ctx, &mut fight, &own.group, theirs.initiative())?;
    hand_over(ctx, &mut fight, &theirs.group, own.initiative())?;
    let is_concealed = fight.concealed;
    fight.combatants.iter_mut().filter(|it| it.active).for_each(|it| it.veiled |= is_concealed);
    let index = fight.combatants.iter().position(|it| it.group == theirs.group).unwrap_or(0);
    let first = ctx.by_id(&fight.combatants[index].character)?;
    fight::edit(ctx, |old| *old = fight)?;
    fight::give_turn(ctx, index)?;
    first.map_or(Ok(()), |first| adjust(ctx, &first, |stance| stance.committed = true))
}

pub(crate) fn start_fight(ctx: &mut Context, start: &StartFight) -> Result<()> {
    fight::start(ctx, &start.characters, &start.year_zero.clone().unwrap_or_default())
}

pub(crate) fn join_fight(ctx: &mut Context, join: &JoinFight) -> Result<()> {
    let fighters = fight::joiners(ctx, join)?;
    ctx.caller.require_gm_to("say-how-cards-drawn")?;
    fight::join(ctx, &fighters, &join.year_zero.clone().unwrap_or_default())
}

pub(crate) fn initiative(
    ctx: &mut Context,
    fight: &Initiative,
    fighters: &[Who],
    options: &CardDraw,
) -> Result<Vec<InitiativePlace>> {
    for who in fighters {
        vehicles::require_not_vehicle(who)?;
        chase::require_not_in_chase(ctx, who)?;
    }
    draw(ctx, fight, fighters, options)
}
