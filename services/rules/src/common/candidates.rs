//! The candidates for `action.list` that several games have, and whom they can be aimed at.

use crate::common::prelude::*;
use crate::engine::{
    candidates::{Candidate, Target},
    verbs::Combat,
};

/// How many weapons, usable items, spells and so on get a candidate, of each sort.
pub(crate) const MAX_THINGS: usize = 10;
const MAX_MAIN_WEAPONS: usize = 2;
const MAX_MAIN_USES: usize = 3;

/// A character who asks what they can do, and those around them.
pub(crate) struct Actor<'c, 'a> {
    pub ctx: &'c Context<'a>,
    pub who: &'c Who,
    pub is_fighting: bool,
    /// The living whom the sender knows of, with vehicles and the actor. Those who fight and are near come first.
    pub everyone: Vec<Who>,
}

/// For a game with no actions of its own.
pub(crate) fn of_any_game(ctx: &Context, who: &Who) -> Result<Vec<Candidate>> {
    let actor = Actor::new(ctx, who)?;
    let all = actor.uses_of_items()?.into_iter().chain(actor.abilities()?);
    Ok(all.enumerate().map(|(index, it)| it.main_if(index < MAX_MAIN_USES)).collect())
}

/// The value of a field that takes several targets.
pub(crate) fn as_list(target: String) -> Vec<String> {
    if target.is_empty() { Vec::new() } else { vec![target] }
}

pub(crate) fn is_person(who: &Who) -> bool {
    who.conveyance() == Conveyance::Unspecified
}

impl<'c, 'a> Actor<'c, 'a> {
    /// The order rests only on what every seat may know, since it decides who is left out at a crowded table.
    pub(crate) fn new(ctx: &'c Context<'a>, who: &'c Who) -> Result<Self> {
        let here = ctx.part::<Position>(who)?;
        let mut ranked = Vec::new();
        for other in ctx.all_characters()?.into_iter().filter(|it| ctx.caller.knows(it)) {
            if other.id == who.id || !ctx.is_dead(&other)? {
                let there = ctx.part::<Position>(&other)?;
                let is_engaged = here.engaged.contains(&other.id) || there.engaged.contains(&who.id);
                let is_fighting = fight::includes(ctx, &other)?;
                ranked.push(([other.absent, !is_fighting, !is_engaged, there.zone != here.zone], other));
            }
        }
        ranked.sort_by_key(|(rank, _)| *rank);

        let everyone = ranked.into_iter().map(|(_, other)| other).collect();
        Ok(Self { ctx, who, is_fighting: fight::includes(ctx, who)?, everyone })
    }

    pub(crate) fn id(&self) -> String {
        self.who.id.clone()
    }

    /// Those who fit, with the likely ones first.
    pub(crate) fn targets(&self, fits: impl Fn(&Who) -> bool, is_likely: impl Fn(&Who) -> bool) -> Vec<Target> {
        let target = |it: &Who| Target { key: it.id.clone(), label: it.name.clone(), is_likely: is_likely(it) };
        let mut targets: Vec<Target> = self.everyone.iter().filter(|it| fits(it)).map(target).collect();
        targets.sort_by_key(|it| !it.is_likely);
        targets
    }

    fn is_on_own_side(&self, other: &Who) -> bool {
        sides::of(other) == sides::of(self.who)
    }

    /// Everyone else, with opponents first.
    pub(crate) fn others(&self) -> Vec<Target> {
        self.targets(|it| it.id != self.who.id, |it| is_person(it) && !self.is_on_own_side(it))
    }

    /// All people, with the actor first.
    pub(crate) fn people(&self) -> Vec<Target> {
        self.targets(is_person, |it| it.id == self.who.id)
    }

    pub(crate) fn items(&self, fits: impl Fn(&Item) -> bool) -> Result<Vec<Item>> {
        let gear = self.ctx.part::<Gear>(self.who)?;
        let mut items: Vec<&Item> = gear.items.iter().filter(|it| fits(it)).collect();
        items.sort_by_key(|it| !it.ready());
        Ok(items.into_iter().take(MAX_THINGS).cloned().collect())
    }

    /// The weapons and bare hands, with the usual means of attack first.
    fn means_of_attack(&self, mut weapons: Vec<Item>, unarmed: &str) -> Vec<Item> {
        let name = self.ctx.narrator().phrase("unarmed");
        weapons.push(Item { id: unarmed.to_owned(), name, ready: Some(true), ..Item::default() });
        weapons.sort_by_key(|it| (!it.ready(), it.weapon.as_ref().is_none_or(|weapon| weapon.natural)));
        weapons
    }

    fn attack(&self, key: &str, item: &Item, manner: Manner) -> Candidate {
        let weapon = item.id.clone();
        let attack = Attack { character: self.id(), weapon, manner: manner.into(), ..Attack::default() };
        let verb = move |target| Combat::Attack(Attack { target, ..attack.clone() });
        Candidate::aimed(self.ctx, key, ("target", &self.others()), verb)
    }

    /// An attack with each of the weapons, and one with none. The usual one is simply called "Attack".
    pub(crate) fn attacks(&self, weapons: Vec<Item>, unarmed: &str) -> Result<Vec<Candidate>> {
        let mut means = self.means_of_attack(weapons, unarmed);
        // An attack that names no weapon is rolled on the foe's table, of which only the GM knows.
        if self.ctx.caller.is_gm() && rules::attack_tables::table_of(self.ctx, self.who)?.is_some() {
            means.insert(0, Item::default());
        }

        let attack = |(index, item): (usize, Item)| {
            let candidate = self.attack("attack", &item, Manner::Unspecified);
            if index == 0 {
                return Candidate { detail: item.name, ..candidate.main() };
            }
            let is_main = self.is_fighting && index < MAX_MAIN_WEAPONS && item.ready() && item.weapon.is_some();
            candidate.for_thing(self.ctx, &item.id, &item.name).main_if(is_main)
        };
        Ok(means.into_iter().enumerate().map(attack).collect())
    }

    /// The usual attack as a reaction, while it is another's turn.
    pub(crate) fn reaction(&self, weapons: Vec<Item>, unarmed: &str) -> Result<Option<Candidate>> {
        let is_waiting = !fight::is_turn_of(self.ctx, self.who)?;
        let item = self.means_of_attack(weapons, unarmed).into_iter().next().filter(|_| is_waiting);
        Ok(item.map(|item| Candidate { detail: item.name.clone(), ..self.attack("react", &item, Manner::Reaction) }))
    }

    /// Readying or putting away each weapon and piece of armour. A combatant with empty hands is shown a weapon to draw.
    pub(crate) fn changes_of_gear(&self) -> Result<Vec<Candidate>> {
        let is_handled = |it: &Item| it.weapon.as_ref().map_or(it.armour.is_some(), |weapon| !weapon.natural);
        let items = self.items(is_handled)?;
        let first_weapon = items.iter().find(|it| it.weapon.is_some());

        let change = |item: &Item| {
            let is_stuck = item.weapon.as_ref().is_some_and(|weapon| weapon.stuck);
            let stow = item.ready() && !is_stuck;
            let ready = Ready { character: self.id(), item: item.id.clone(), stow, ..Ready::default() };
            let is_needed = self.is_fighting && !stow && first_weapon.is_some_and(|it| it.id == item.id);
            let candidate = Candidate::new(self.ctx, if stow { "stow" } else { "ready" }, Combat::Ready(ready));
            candidate.for_thing(self.ctx, &item.id, &item.name).main_if(is_needed)
        };
        Ok(items.iter().map(change).collect())
    }

    /// Reloading matters most for an empty weapon in hand.
    pub(crate) fn reload(&self, item: &Item, is_empty: bool) -> Candidate {
        let reload = Reload { character: self.id(), weapon: item.id.clone(), ..Reload::default() };
        let candidate = Candidate::new(self.ctx, "reload", Combat::Reload(reload));
        candidate.for_thing(self.ctx, &item.id, &item.name).main_if(is_empty && item.ready())
    }

    pub(crate) fn first_aid(&self) -> Candidate {
        let aid = FirstAid { character: self.id(), ..FirstAid::default() };
        let patients = self.targets(is_person, |it| self.is_on_own_side(it));
        let verb = move |patient| Combat::FirstAid(FirstAid { patient, ..aid.clone() });
        Candidate::aimed(self.ctx, "first-aid", ("patient", &patients), verb).main_if(!self.is_fighting)
    }

    /// A move that needs no target, such as getting up.
    pub(crate) fn movement(&self, key: &str, movement: Movement) -> Candidate {
        let command = Move { character: self.id(), movement: movement.into(), ..Move::default() };
        Candidate::new(self.ctx, key, Combat::Move(command))
    }

    /// Whatever the player describes in words.
    pub(crate) fn other_action(&self) -> Candidate {
        let act = Act { character: self.id(), text: self.ctx.narrator().phrase("can-act"), ..Act::default() };
        Candidate::new(self.ctx, "act", Combat::Act(act))
    }

    pub(crate) fn uses_of_items(&self) -> Result<Vec<Candidate>> {
        let targets = self.people();
        let use_of = |item: Item| {
            let used = UseItem { character: self.id(), item: item.id.clone(), ..UseItem::default() };
            let verb = move |target| Combat::UseItem(UseItem { target, ..used.clone() });
            Candidate::aimed(self.ctx, "use", ("target", &targets), verb).for_thing(self.ctx, &item.id, &item.name)
        };
        Ok(self.items(|it| it.effect.is_some())?.into_iter().map(use_of).collect())
    }

    pub(crate) fn abilities(&self) -> Result<Vec<Candidate>> {
        let targets = self.targets(is_person, |_| false);
        let use_of = |ability: rules::abilities::Ability| {
            let used = UseAbility { character: self.id(), ability: ability.key.clone(), targets: Vec::new() };
            let verb = move |target| Combat::UseAbility(UseAbility { targets: as_list(target), ..used.clone() });
            let candidate = Candidate::aimed(self.ctx, "ability", ("targets", &targets), verb);
            candidate.for_thing(self.ctx, &ability.key, &ability.name)
        };
        Ok(rules::abilities::all(self.ctx, self.who)?.into_iter().take(MAX_THINGS).map(use_of).collect())
    }
}
