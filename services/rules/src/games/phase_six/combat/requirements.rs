//! Whether an attack can be made.

use super::attack::{Declared, MASSIVE_DICE};
use super::handling::{self, Hand};
use super::modes;
use crate::games::phase_six::prelude::*;

impl Declared {
    pub(super) fn require_possible(&self, ctx: &mut Context) -> Result<()> {
        self.require_in_hand(ctx)?;
        self.require_loaded(ctx)?;
        self.require_in_range(ctx)?;
        self.require_options_allowed(ctx)?;
        self.require_fitting_weapon_and_target(ctx)
    }

    /// Takes the weapon in hand, where that costs nothing.
    fn require_in_hand(&self, ctx: &mut Context) -> Result<()> {
        let who = &self.who;
        let item = &self.item.name;
        if self.weapon.stuck {
            refuse_unless_forced!(ctx, who, "WEAPON_STUCK", item = item);
        }

        if !self.item.ready() {
            if self.weapon.ready_actions() > 0 && fight::includes(ctx, who)? {
                refuse_unless_forced!(ctx, who, "NOT_READY.not-hand-use", item = item);
            }
            handling::take_in_hand(ctx, who, &self.item, Hand::Main)?;
        }
        Ok(())
    }

    fn require_loaded(&self, ctx: &mut Context) -> Result<()> {
        let who = &self.who;
        let item = &self.item.name;
        let rounds = modes::rounds(&self.weapon, self.mode);
        if let Some(left) = self.weapon.loaded.filter(|loaded| *loaded < rounds) {
            refuse_unless_forced!(
                ctx,
                who,
                "WEAPON_EMPTY.loaded-takes-reload",
                item = item,
                loaded = left,
                rounds = rounds
            );
        }
        gear::require_charge(ctx, who, &self.item)
    }

    fn require_in_range(&self, ctx: &mut Context) -> Result<()> {
        let distance = input::within("distance", self.options.distance, 0..=99_999)?;
        if let Some(reach) = self.range(ctx).map(|range| 2 * range).filter(|reach| distance > *reach) {
            refuse_unless_forced!(ctx, &self.who, "OUT_OF_REACH.reaches-m-most", item = self.item.name, reach = reach);
        }
        Ok(())
    }

    fn require_options_allowed(&self, ctx: &mut Context) -> Result<()> {
        let massive = self.options.massive;
        if self.options.asleep {
            ctx.caller.require_gm_to("say-someone-asleep")?;
        }
        if massive > 0 || self.special != SpecialAttack::Unspecified {
            edition::require_revised(edition::of(ctx).special_attacks, Phrase("special-attacks"))?;
        }
        if massive > 0 && MASSIVE_DICE * (massive - 1) >= traits::value(ctx, &self.who, STRENGTH)? {
            refuse_unless_forced!(ctx, &self.who, "TOO_WEAK", name = self.who.name);
        }
        Ok(())
    }

    fn require_fitting_weapon_and_target(&self, ctx: &mut Context) -> Result<()> {
        let Self { who, target, options, .. } = self;

        match self.special {
            _ if options.massive > 0 && self.mode != AttackMode::Melee => {
                refuse_unless_forced!(ctx, who, "WRONG_WEAPON.massive-attack-blow");
            }
            SpecialAttack::Knockout if !self.weapon.blunt => {
                refuse_unless_forced!(ctx, who, "WRONG_WEAPON.knockout-takes-blunt", item = self.item.name);
            }
            SpecialAttack::Disarm if weapons::main(ctx, target)?.is_none() => {
                refuse_unless_forced!(ctx, who, "WRONG_TARGET.holds-no-weapon", target = target.name);
            }
            SpecialAttack::CoupDeGrace
                if !options.asleep && !conditions::has_any(ctx, target, &[UNCONSCIOUS, DYING])? =>
            {
                refuse_unless_forced!(ctx, who, "WRONG_TARGET.not-unconscious-asleep", target = target.name);
            }
            _ => {}
        }
        Ok(())
    }
}
