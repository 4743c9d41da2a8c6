//! Declaring an attack: checking it, paying for it, and finding its range. `blow` takes it from there.

use super::{darkness, overwatch, sneaking, weapons::UNARMED};
use crate::games::year_zero::prelude::*;

/// An attack that is being checked and paid for.
struct Declaration<'a> {
    command: &'a Attack,
    options: YearZeroAttack,
    who: &'a Who,
    target: &'a Who,
    /// `None` for an unarmed attack.
    item: Option<Carried>,
    /// The attacker's stance before they paid, since paying ends an aim.
    before: YearZeroStance,
}

pub(crate) fn attack(ctx: &mut Context, command: &Attack) -> Result<()> {
    let who = &lookup::find_own(ctx, &command.character)?;
    let target = &lookup::find_other(ctx, who, &command.target)?;
    let options = command.year_zero.clone().unwrap_or_default();
    let mut attack = Declaration { command, options, who, target, item: None, before: stance(ctx, who)?.clone() };

    attack.require_fitting_target(ctx)?;
    if !matches!(attack.options.maneuver(), Maneuver::Release | Maneuver::BreakFree) {
        berserk::require_target(ctx, who, target)?;
    }
    if let maneuver @ (Maneuver::Release | Maneuver::BreakFree | Maneuver::CoupDeGrace) = attack.options.maneuver() {
        return maneuvers::without_attack_roll(ctx, who, target, maneuver);
    }
    attack.require_in_fight(ctx)?;
    let is_plain = attack.options.maneuver() == Maneuver::Unspecified && !attack.options.ram;
    if is_plain && rules::attack_tables::attack(ctx, who, target, command)? {
        return Ok(());
    }

    attack.item = attack.choose_weapon(ctx)?;
    // Paying ends the stalking, so this must come first.
    let is_unaware = command.unaware || attack.is_sneak_attack(ctx)?;
    let had = darkness::actions_left(ctx, who)?;
    attack.pay(ctx)?;
    attack.item.iter().try_for_each(|item| weapons::prepare_for_attack(ctx, who, item))?;
    attack.require_allowed(ctx)?;

    attack.fix_range_and_light(ctx)?;
    let helpers = ids_of(&lookup::find_all(ctx, &attack.options.helpers)?);
    attack.commit(ctx)?;
    let must_find_target = attack.options.dark && attack.options.range() == Range::Short;
    let blow = Blow { unaware: is_unaware, zones: reach::zones_of(ctx, who, target)?, ..attack.into_blow()? };
    if !must_find_target {
        return overwatch::offer(ctx, blow);
    }
    darkness::require_first_look(ctx, who)?;
    let payment = darkness::paid_since(ctx, who, had, helpers)?;
    darkness::look_for_target(ctx, who, blow, payment)
}

/// The attack of a rule or of a table's row. It costs nothing, and its range is no obstacle.
pub(crate) fn by_effect(ctx: &mut Context, who: &Who, target: &Who, item: Item) -> Result<()> {
    let close = !weapons::is_ranged(weapons::of(&item));
    let seen_at = reach::range(ctx, who, target, &YearZeroAttack::default(), AttackKind::Ranged)?;
    if close && zones::is_within(ctx, who, target, Range::Short)? {
        zones::engage(ctx, who, target)?;
    }

    let options = blow::at_range(if close { Range::Engaged } else { seen_at.unwrap_or(Range::Extreme) });
    let blow = Blow { close, ..blow::new(who, target, Some(&item), options) };
    let item = item.id.is_empty().then(|| item.into());
    overwatch::offer(ctx, Blow { item, ..blow })
}

impl Declaration<'_> {
    fn weapon(&self) -> &Weapon {
        weapons::or_fists(self.item.as_deref())
    }

    fn is_close(&self) -> bool {
        !weapons::is_ranged(self.weapon())
    }

    /// Whether the attacker holds the target in a grapple.
    fn is_wrestling(&self) -> bool {
        self.before.holds == self.target.id
    }

    fn is_from_overwatch(&self) -> bool {
        self.command.manner() == Manner::Reaction
    }

    fn speed(&self) -> Speed {
        Speed::slow_if(!self.options.fast && !self.is_wrestling())
    }

    fn is_sneak_attack(&self, ctx: &Context) -> Result<bool> {
        let is_stalked = sneaking::stalked_id(ctx, self.who)?.is_some_and(|id| id == self.target.id);
        Ok(is_stalked && (!self.is_close() || zones::is_engaged(ctx, self.who, self.target)?))
    }

    /// Refuses options that are unknown, and a target that the maneuver or the ramming cannot be used on.
    fn require_fitting_target(&self, ctx: &mut Context) -> Result<()> {
        let Self { who, target, options, .. } = self;
        let maneuver: Maneuver = input::known("maneuver", options.maneuver)?;
        input::known::<Range>("range", options.range)?;
        conditions::require_alive(ctx, target)?;
        if maneuver != Maneuver::Unspecified {
            vehicles::require_not_vehicle(target)?;
        }

        let names_a_means = !self.command.weapon.is_empty() || maneuver != Maneuver::Unspecified;
        input::not_both(("ram", options.ram), (Phrase("yz-weapon-or-maneuver"), names_a_means))?;
        if options.ram {
            let vehicle = riders::require_driver(ctx, who)?;
            lookup::find_other(ctx, &vehicle, &target.id)?;
            driving::require_engine_running(ctx, who, &vehicle)?;
        }

        // The id of whoever is held goes on the holder's record, where a player would see it.
        if maneuver == Maneuver::Grapple && target.hidden && !who.npc {
            refuse!(FailedPrecondition, "WRONG_TARGET.reveal-before-player", name = target.name);
        }
        Ok(())
    }

    /// An attack takes a fight, unless the GM plays the guards or thugs that a chase has run into.
    fn require_in_fight(&self, ctx: &mut Context) -> Result<()> {
        let is_obstacle = ctx.caller.is_gm() && chase::includes(ctx, self.target)? && !chase::includes(ctx, self.who)?;
        let refusal = fight::require_in_fight(ctx, self.who).err().filter(|_| !is_obstacle);
        refusal.map_or(Ok(()), |refusal| ctx.refuse_unless_forced(self.who, refusal))
    }

    /// The weapon that is named, or else the one that is ready.
    fn choose_weapon(&self, ctx: &Context) -> Result<Option<Carried>> {
        let Self { who, options, .. } = self;
        let must_be_unarmed = self.is_wrestling() || options.ram || options.maneuver() != Maneuver::Unspecified;
        match self.command.weapon.trim() {
            "" if must_be_unarmed => Ok(None),
            "" => Ok(weapons::in_hand(ctx, who)?.or(gear::first(ctx, who, |it| it.ready() && it.weapon.is_some())?)),
            name if text::same_key(name, UNARMED) => Ok(None),
            _ if must_be_unarmed => refuse!(FailedPrecondition, "WRONG_WEAPON.done-unarmed"),
            name => weapons::find(ctx, who, name).map(Some),
        }
    }

    fn pay(&self, ctx: &mut Context) -> Result<()> {
        let kind = match self.is_close() {
            _ if self.is_wrestling() => Action::Wrestle,
            true => Action::Melee,
            false => Action::Ranged,
        };

        if self.is_from_overwatch() {
            if !self.before.overwatch || self.is_close() {
                refuse!(FailedPrecondition, "NOT_YOUR_TURN.only-shot-from");
            }
            return actions::pay_out_of_turn(ctx, self.who, kind, Speed::Slow);
        }
        actions::require_no_manner(self.command.manner)?;
        actions::require_turn(ctx, self.who)?;
        if weapons::is_automated(self.weapon()) {
            return Ok(());
        }
        actions::pay_out_of_turn(ctx, self.who, kind, self.speed())
    }

    /// A fast attack takes Jab and a melee weapon, or Rapid Fire and a pistol or a rifle.
    fn may_be_fast(&self, ctx: &Context) -> Result<bool> {
        if self.is_close() {
            return Ok(self.item.is_some() && specialties::has(ctx, self.who, JAB)?);
        }
        let is_gun = ["pistol", "rifle"].iter().any(|class| text::same_key(class, &self.weapon().r#type));
        Ok(is_gun && specialties::has(ctx, self.who, RAPID_FIRE)?)
    }

    /// Refuses options that the weapon, the attacker or the moment does not allow.
    fn require_allowed(&self, ctx: &mut Context) -> Result<()> {
        let Self { who, target, options, before, .. } = self;
        let weapon = self.weapon();
        let uses_dice = settings(ctx).ammunition() == Ammunition::AmmoDice;
        let most_dice = dice_if(uses_dice, weapon.rate_of_fire.min(weapon.loaded() - 1).max(0));
        input::within("ammoDice", options.ammo_dice, 0..=most_dice)?;

        let disarms_openly = options.maneuver() == Maneuver::Disarm && ctx.caller.may_read(target);
        let refusal = if options.fast && !self.may_be_fast(ctx)? {
            refusal!(FailedPrecondition, "NO_SPECIALTY.fast-attack-takes")
        } else if options.autofire && (uses_dice || !weapon.modes().any(|mode| mode == AttackMode::FullAuto)) {
            refusal!(FailedPrecondition, "WRONG_WEAPON.autofire-takes-weapon")
        } else if options.maneuver() == Maneuver::DivingBlow && before.charged != target.id {
            refusal!(FailedPrecondition, "WRONG_TARGET.diving-blow-follows")
        } else if disarms_openly && weapons::in_hand(ctx, target)?.is_none() {
            refusal!(FailedPrecondition, "WRONG_TARGET.holds-nothing", name = target.name)
        } else if self.is_close() && weapon.two_handed && riders::is_mounted(ctx, who)? {
            refusal!(FailedPrecondition, "WRONG_WEAPON.from-saddle-fights")
        } else if !self.is_close() && before.aim > 2 && before.aim_round == fight::round(ctx)? {
            refusal!(FailedPrecondition, "TOO_SOON.shot-cannot-follow")
        } else {
            return Ok(());
        };
        ctx.refuse_unless_forced(who, refusal)
    }

    /// Writes the range and the darkness into the options, and refuses a target that cannot be hit there.
    fn fix_range_and_light(&mut self, ctx: &mut Context) -> Result<()> {
        let Self { who, target, .. } = *self;
        let kind = if self.is_close() { AttackKind::Close } else { AttackKind::Ranged };
        self.require_on_map(ctx)?;
        zones::require_nobody_between(ctx, who, target)?;

        let range = reach::range(ctx, who, target, &self.options, kind)?;
        if range.is_none_or(|range| range > self.weapon().reach().max(Range::Engaged)) {
            let at_range = |range| {
                let label = ctx.narrator().label_of("range", range);
                phrase_with("yz-at-range", &[("range", &Words::labelled(format!("{range:?}"), &label))])
            };
            let how = range.map_or(Phrase("yz-out-of-sight").to_words(), at_range);
            refuse_unless_forced!(ctx, who, "OUT_OF_REACH.cannot-attacked-weapon", name = target.name, how = how);
        }
        self.options.set_range(range.unwrap_or(Range::Extreme));

        self.options.dark |= zones::is_in_the_dark(ctx, target)?;
        if self.options.dark && self.options.range() > Range::Short {
            refuse_unless_forced!(ctx, who, "TOO_DARK", name = target.name);
        }
        Ok(())
    }

    /// If only one of the two is on the map, nothing says how far apart they are, unless the GM does.
    fn require_on_map(&self, ctx: &mut Context) -> Result<()> {
        let Self { who, target, .. } = *self;
        let missing = match (zones::zone_of(ctx, who)?, zones::zone_of(ctx, target)?) {
            (Some(_), None) => target,
            (None, Some(_)) => who,
            _ => return Ok(()),
        };
        let is_stated = ctx.caller.is_gm() && self.options.range() != Range::Unspecified;
        if !is_stated && !zones::is_engaged(ctx, who, target)? && !chase::includes(ctx, missing)? {
            refuse_unless_forced!(ctx, who, "NOT_ON_MAP", name = missing.name);
        }
        Ok(())
    }

    /// Engages the target, has the helpers pay, and notes whom a berserk attacker rages at.
    fn commit(&mut self, ctx: &mut Context) -> Result<()> {
        sides::note_attack(ctx, self.who, self.target)?;
        if self.options.range() == Range::Engaged {
            zones::engage(ctx, self.who, self.target)?;
        }

        help::pay(ctx, self.who, &self.options.helpers, self.speed())?;
        // From here on, only the number of helpers matters.
        self.options.helpers.iter_mut().for_each(String::clear);

        let is_raging = conditions::has(ctx, self.who, BERSERK)? && !self.target.hidden;
        edit_stance(ctx, self.who, |stance| {
            stance.overwatch &= self.is_from_overwatch();
            stance.rages_at = if is_raging { self.target.id.clone() } else { String::new() };
        })
    }

    fn into_blow(self) -> Result<Blow> {
        Ok(Blow {
            dice: input::within("dice", self.command.dice, MODIFIER)?,
            aim: dice_if(!self.is_close(), self.before.aim),
            close: self.is_close(),
            unblockable: self.is_wrestling(),
            from_overwatch: self.is_from_overwatch(),
            ..blow::new(self.who, self.target, self.item.as_deref(), self.options)
        })
    }
}
