//! Initiative cards.

use std::rc::Rc;

use dreadtable_proto::steps::Alternatives;

use super::sneaking;
use crate::engine::{game::InitiativePlace, parts::controllers};
use crate::games::year_zero::prelude::*;

/// The cards go from 1 to this, or further if more are needed.
const DECK_SIZE: usize = 10;

/// Someone who is about to get a card.
struct Fighter<'a> {
    who: &'a Who,
    /// The same for all who share a card.
    group: String,
    /// Whether anyone of the group has walked into an ambush without seeing it.
    is_ambushed: bool,
    draws_two: bool,
}

#[derive(PartialEq)]
struct HeldCard<'a> {
    group: &'a str,
    card: i32,
}

/// The cards while they are being drawn.
struct Deal<'a> {
    held: Vec<HeldCard<'a>>,
    /// One fighter of each group that has no card yet.
    drawers: Vec<&'a Fighter<'a>>,
    deck: Vec<i32>,
    /// The highest cards, which are set aside for the ambushed.
    last_cards: Vec<i32>,
}

pub(crate) fn start_fight(ctx: &mut Context, start: &StartFight) -> Result<()> {
    fight::start(ctx, &start.characters, &start.year_zero.clone().unwrap_or_default())
}

pub(crate) fn join_fight(ctx: &mut Context, join: &JoinFight) -> Result<()> {
    let fighters = fight::joiners(ctx, join)?;
    ctx.caller.require_gm_to("say-how-cards-drawn")?;
    fight::join(ctx, &fighters, &join.year_zero.clone().unwrap_or_default())
}

/// Gives each of those who join the fight a card, and with it their place in the order.
pub(crate) fn draw(ctx: &mut Context, fight: &Initiative, new: &[Who], how: &CardDraw) -> Result<Vec<InitiativePlace>> {
    for who in new {
        vehicles::require_not_vehicle(who)?;
        chase::require_not_in_chase(ctx, who)?;
    }
    let mut fighters = form_groups(ctx, fight, new, how)?;
    roll_against_ambush(ctx, &mut fighters, how)?;

    let mut deal = Deal::new(fight, &fighters);
    if let Some(who) = find_surpriser(ctx, fight, new, how)? {
        deal.choose_card(&fighters, &who, how.card)?;
    }
    deal.draw_cards(ctx)?;

    let place = |Fighter { who, group, .. }: &Fighter| {
        let card = deal.held.iter().find(|it| it.group == group).map_or(0, |it| it.card);
        show_card(ctx, fight, who, card)?;
        Ok(InitiativePlace { initiative: card, rank: vec![card], group: group.clone() })
    };
    fighters.iter().map(place).collect()
}

/// Each fighter is a group of their own, but for the NPCs whom the GM has put together.
fn form_groups<'a>(ctx: &Context, fight: &Initiative, new: &'a [Who], how: &CardDraw) -> Result<Vec<Fighter<'a>>> {
    // When cards are drawn anew, the names are ids that come from the fight, and the sender need not know them.
    let find = |name: &String| ctx.by_id(name)?.map_or_else(|| lookup::find(ctx, name), Ok);
    let alone = |who: &'a Who| {
        let draws_two = specialties::has(ctx, who, FAST_REFLEXES)?;
        Ok(Fighter { who, group: who.id.clone(), is_ambushed: false, draws_two })
    };
    let mut fighters = new.iter().map(alone).collect::<Result<Vec<_>>>()?;

    for group in &how.groups {
        let members = group.characters.iter().map(find).collect::<Result<Vec<_>>>()?;
        let earlier = members.iter().find_map(|who| Some(&fight.combatants[fight::position(fight, who)?].group));
        for who in &members {
            match fighters.iter_mut().find(|it| it.who.id == who.id) {
                _ if !who.npc => refuse!(InvalidArgument, "NOT_AN_NPC", name = who.name),
                Some(fighter) => fighter.group.clone_from(earlier.unwrap_or(&members[0].id)),
                None if fight::position(fight, who).is_some() => {}
                None => refuse!(FailedPrecondition, "NOT_IN_FIGHT", name = who.name),
            }
        }
    }
    Ok(fighters)
}

/// Each who is ambushed rolls to notice it. One who fails takes their whole group with them.
fn roll_against_ambush(ctx: &mut Context, fighters: &mut [Fighter], how: &CardDraw) -> Result<()> {
    for who in lookup::find_all(ctx, &how.ambushed)? {
        let mut roll = Attempt { passive: true, ..sneaking::roll_to_notice() };
        add_reason(ctx, &mut roll, "well-prepared", dice_if(how.well_prepared, -2));
        specialties::apply_and_offer(ctx, &who, &mut roll)?;

        if conditions::is_helpless(ctx, &who)? || !pool::throw(ctx, &who, &roll)?.success {
            let group = fighters.iter().find(|it| it.who.id == who.id).map(|it| it.group.clone());
            fighters.iter_mut().for_each(|it| it.is_ambushed |= Some(&it.group) == group.as_ref());
        }
    }
    Ok(())
}

/// Who chooses their card: the one whom the GM names, or else one who has crept up on someone before the fight.
fn find_surpriser(ctx: &Context, fight: &Initiative, new: &[Who], how: &CardDraw) -> Result<Option<Who>> {
    let stalks = |who: &&Who| fight.round == 0 && sneaking::stalked_id(ctx, who).is_ok_and(|it| it.is_some());
    if how.surprise.is_empty() {
        Ok(new.iter().find(stalks).cloned())
    } else {
        lookup::find(ctx, &how.surprise).map(Some)
    }
}

impl<'a> Deal<'a> {
    fn new(fight: &'a Initiative, fighters: &'a [Fighter]) -> Self {
        let card_of = |it: &'a Combatant| HeldCard { group: &it.group, card: it.initiative() };
        let mut held: Vec<_> = fight.combatants.iter().map(card_of).collect();
        held.dedup();

        let mut drawers: Vec<&Fighter> = Vec::new();
        for fighter in fighters.iter().filter(|fighter| !held.iter().any(|it| it.group == fighter.group)) {
            drawers.extend(Some(fighter).filter(|_| !drawers.iter().any(|it| it.group == fighter.group)));
        }

        let second_cards = drawers.iter().filter(|it| it.draws_two && !it.is_ambushed).count();
        let needed = (held.len() + drawers.len() + second_cards).max(DECK_SIZE) as i32;
        let highest = held.iter().map(|it| it.card).fold(needed, i32::max);
        let mut deck: Vec<i32> = (1..=highest).filter(|card| !held.iter().any(|it| it.card == *card)).collect();
        let last_cards = deck.split_off(deck.len().saturating_sub(drawers.iter().filter(|it| it.is_ambushed).count()));
        Self { held, drawers, deck, last_cards }
    }

    /// Gives the surpriser's group the card that is wanted, or with 0 the lowest.
    fn choose_card(&mut self, fighters: &'a [Fighter], who: &Who, wanted: i32) -> Result<()> {
        let fighter = fighters.iter().find(|it| it.who.id == who.id).filter(|it| !it.is_ambushed);
        let index = self.deck.iter().position(|card| wanted == 0 || *card == wanted);
        let Some((Fighter { group, .. }, index)) = fighter.zip(index) else {
            refuse!(FailedPrecondition, "NO_SUCH_CARD", name = who.name);
        };

        self.drawers.retain(|it| it.group != *group);
        self.held.push(HeldCard { group, card: self.deck.remove(index) });
        Ok(())
    }

    /// Of the two cards of Fast Reflexes, the lower is held until the fighter has chosen.
    fn draw_cards(&mut self, ctx: &mut Context) -> Result<()> {
        for Fighter { who, group, is_ambushed, draws_two } in &self.drawers {
            let draws_two = *draws_two && !is_ambushed;
            let label = ctx.narrator().phrase("initiative");
            let pile = if *is_ambushed { &mut self.last_cards } else { &mut self.deck };
            let draw_one = |_| ctx.roller(Some(who), &label).card(pile);
            let mut results = (0..=usize::from(draws_two)).map(draw_one).collect::<Result<Vec<_>>>()?;
            results.sort();

            self.held.push(HeldCard { group, card: results[0] });
            if draws_two {
                queue(ctx, who, Task::Card(Alternatives { results }));
            }
        }
        Ok(())
    }
}

/// Tells a fighter's card to the table, or with hidden initiative only to those who control the fighter.
fn show_card(ctx: &mut Context, fight: &Initiative, who: &Who, card: i32) -> Result<()> {
    if !fight.concealed {
        return ctx.tell(Report::dice("card-drawn", Some(who)).number("card", card));
    }
    ctx.change(who, |secrets: &mut Secrets| secrets.card = card)?;
    ctx.tell(Report::only("card-drawn", Some(who), controllers(who)).number("card", card))
}

/// Asks which of two cards to keep.
pub(crate) fn question(ctx: &Context, who: &Who, cards: &Alternatives) -> Option<Question> {
    ask(ctx, who, questions::CARD, Args::default(), cards.results.iter().map(|card| labelled(card, card)).collect())
}

/// Gives a group another card, and sorts the order again.
fn replace_card(ctx: &mut Context, fight: &mut Initiative, group: &str, card: i32) -> Result<()> {
    for combatant in fight.combatants.iter_mut().filter(|it| it.group == group) {
        (combatant.initiative, combatant.rank) = (Some(card), vec![card]);
    }
    for combatant in fight.combatants.iter().filter(|it| it.group == group) {
        ctx.by_id(&combatant.character)?.map_or(Ok(()), |who| show_card(ctx, fight, &who, card))?;
    }
    fight.combatants.sort_by_key(|it| it.rank.clone());
    Ok(())
}

/// Takes the card that a fighter has chosen of their two.
pub(crate) fn keep(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let mut fight = Rc::unwrap_or_clone(fight::current(ctx)?.unwrap_or_default());
    let card = option.parse().unwrap_or(0);

    // The lower card is theirs already, and a latecomer may have drawn the other meanwhile.
    let is_free = card > 0 && !fight.combatants.iter().any(|it| it.initiative() == card);
    let own = fight::position(&fight, who).map(|index| fight.combatants[index].clone());
    let Some(own) = own.filter(|own| is_free && !own.active) else { return Ok(()) };
    replace_card(ctx, &mut fight, &own.group, card)?;
    fight::edit(ctx, |old| *old = fight)
}

/// At the start of their turn, a fighter swaps cards with one who comes later, and who then acts at once.
pub(crate) fn exchange(ctx: &mut Context, exchange: &ExchangeCards) -> Result<()> {
    let who = lookup::find_own(ctx, &exchange.character)?;
    let target = lookup::find_other(ctx, &who, &exchange.target)?;
    let mut fight = Rc::unwrap_or_clone(fight::ongoing(ctx)?);
    [&who, &target].into_iter().try_for_each(|it| fight::require_in_fight(ctx, it))?;
    conditions::require_able(ctx, &who)?;

    // A foe can have several cards, and the one that counts is its first that is not over.
    let to_come = || fight.combatants.iter().skip_while(|it| !it.active).chain(&fight.combatants);
    let [own, theirs] =
        [&who, &target].map(|who| to_come().find(|it| it.character == who.id).cloned().unwrap_or_default());
    let is_first = fight.combatants.iter().find(|it| it.group == own.group).is_some_and(|it| it.active);
    if !own.active || !is_first || theirs.rank <= own.rank {
        refuse!(FailedPrecondition, "NOT_YOUR_TURN.exchange-your-card");
    }
    if stance(ctx, &who)?.committed {
        refuse_unless_forced!(ctx, &who, "TOO_LATE.acted-just-handed", name = who.name);
    }

    ctx.tell(Report::about("cards-exchanged", &who).other(&target))?;
    replace_card(ctx, &mut fight, &own.group, theirs.initiative())?;
    replace_card(ctx, &mut fight, &theirs.group, own.initiative())?;
    hand_turn_to(ctx, fight, &theirs.group)
}

/// Stores the new order and gives the turn to the first of a group, who cannot exchange it away again.
fn hand_turn_to(ctx: &mut Context, mut fight: Initiative, group: &str) -> Result<()> {
    fight.combatants.iter_mut().filter(|it| it.active).for_each(|it| it.veiled |= fight.concealed);
    let index = fight.combatants.iter().position(|it| it.group == group).unwrap_or(0);
    let first = ctx.by_id(&fight.combatants[index].character)?;

    fight::edit(ctx, |old| *old = fight)?;
    fight::give_turn(ctx, index)?;
    first.map_or(Ok(()), |first| edit_stance(ctx, &first, |stance| stance.committed = true))
}
