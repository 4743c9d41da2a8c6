//! Declaring an attack: whether it can be made, what it costs, and its hit roll.

use std::borrow::Cow;

use dreadtable_proto::steps::{Strike, StrikeStage as Stage};

use super::{
    actions::Deed,
    handling,
    weapons::{effective, is_shot, mode_key},
};
use crate::common::gear::Carried;
use crate::engine::steps;
use crate::games::phase_six::{
    health::saving_throws::{DYING, UNCONSCIOUS},
    prelude::*,
};

pub(crate) const UNARMED: &str = "unarmed";
const RECOIL: i32 = 2;
const DISARM_PENALTY: i32 = 3;
const MASSIVE_DICE: i32 = 3;
const BURST_ROUNDS: i32 = 3;

/// An attack whose parts have been found and checked.
struct Declared {
    who: Who,
    target: Who,
    /// With no id for an unarmed attack.
    item: Carried,
    /// With its modifications.
    weapon: Weapon,
    mode: AttackMode,
    special: SpecialAttack,
    options: PhaseSixAttack,
}

pub(crate) fn attack(ctx: &mut Context, attack: &Attack) -> Result<()> {
    let who = lookup::find_own(ctx, &attack.character)?;
    let target = lookup::find_other(ctx, &who, &attack.target)?;
    let options = attack.phase_six.unwrap_or_default();
    let item = choose_weapon(ctx, &who, &attack.weapon)?;
    let weapon = effective(ctx, gear::weapon_of(&item)?);
    let mode = choose_mode(ctx, &item, &weapon, options.mode)?;
    let special = input::known("special", options.special)?;
    let it = Declared { who, target, item, weapon, mode, special, options };
    conditions::require_alive(ctx, &it.target)?;
    if let Err(outside) = fight::require_in_fight(ctx, &it.who) {
        ctx.refuse_unless_forced(&it.who, outside)?;
    }

    let before = actions::stance(ctx, &it.who)?;
    let commits = mode == AttackMode::FullAuto && usual_mode(ctx, &it.weapon) != mode;
    let key = if commits { actions::full_auto_key(&it.item.id).into() } else { Cow::from("attack") };
    let deed = Deed::new(key, 1 + input::within("massive", options.massive, 0..=99)?, attack.manner)?;
    deed.pay(ctx, &it.who)?;
    it.require_at_hand(ctx)?;
    it.require_suitable(ctx)?;

    let round = fight::round(ctx)?;
    let shots = if before.shots_round == round && is_shot(mode) { before.shots } else { 0 };
    let mut check = it.hit_roll(ctx)?;
    check.dice("dice", input::within("dice", attack.dice, MODIFIER)?);
    deed.hinder(ctx, &mut check);
    if edition::of(ctx).special_attacks {
        let recoil = shots * (RECOIL - it.weapon.recoil_compensation).max(0);
        check.shift("recoil", recoil, recoil);
        // Walking and changing weapons have ended it by now.
        check.shift("aim", 0, if mode == AttackMode::Throw { 0 } else { -actions::stance(ctx, &it.who)?.aim });
        check.shift("sights", 0, it.weapon.modifications.iter().map(|part| part.critical).sum());
        check.minimum("precision", -before.precision);
        check.minimum(
            "braced",
            -i32::from(is_shot(mode) && !it.item.id.is_empty() && actions::stance(ctx, &it.who)?.braced == it.item.id),
        );
    }
    let has_turn = fight::is_turn_of(ctx, &it.who)?;
    if commits && !has_turn {
        tracks::set(ctx, &it.who, crate::games::phase_six::creation::sheet::ACTIONS_LEFT, 0)?;
    }
    actions::adjust(ctx, &it.who, |stance| {
        (stance.aim, stance.shots, stance.shots_round) =
            (0, if is_shot(mode) { (shots + 1).min(99) } else { 0 }, round);
        if commits && has_turn {
            stance.full_auto.clone_from(&it.item.id);
        }
    })?;

    ctx.tell_with(|| {
        let report = Report::dice("attacked", Some(&it.who)).other(&it.target).word("item", &it.item.name);
        report.word("mode", &mode_key(mode)).word("special", &crate::engine::narration::key(special))
    })?;
    it.use_up(ctx)?;
    let roll = check.roll(ctx)?;
    let strike = it.strike(ctx, attack.unaware)?;
    ctx.then(steps::reading(strike::at(&it.who, strike, Stage::HitRoll), roll, 0));
    Ok(())
}

fn choose_weapon(ctx: &Context, who: &Who, name: &str) -> Result<Carried> {
    let name = name.trim();
    let label = ctx.narrator().phrase(UNARMED);
    if name.is_empty() {
        let natural = gear::first(ctx, who, |item| item.weapon.as_ref().is_some_and(|weapon| weapon.natural))?;
        if let Some(item) = weapons::in_hand(ctx, who)?.into_iter().next().or(natural) {
            return Ok(item);
        }
    } else if let Some(item) = gear::first(ctx, who, |item| item.id == name)? {
        return Ok(item);
    } else if !text::same_key(name, UNARMED) && !text::same_name(name, &label) {
        return gear::find(ctx, who, name).map(Carried::from);
    }
    let is_strong = traits::value(ctx, who, "strength")? > 2;
    let by_piercing = !edition::of(ctx).bonus_wounds;
    let piercing = i32::from(is_strong && by_piercing);
    let bonus_wounds = i32::from(is_strong);
    let fists = Weapon { natural: true, piercing, bonus_wounds, ..Weapon::default() };
    Ok(Item { name: label, ready: Some(true), weapon: Some(fists), ..Item::default() }.into())
}

/// The classic book has a weapon on burst or semi-automatic unless its owner says otherwise.
fn usual_mode(ctx: &Context, weapon: &Weapon) -> AttackMode {
    let modes = || weapons::modes(ctx, weapon);
    let preferred = edition::of(ctx).usual_modes.iter().copied().find(|usual| modes().any(|mode| mode == *usual));
    preferred.or(modes().next()).unwrap_or(AttackMode::Melee)
}

fn choose_mode(ctx: &Context, item: &Item, weapon: &Weapon, given: i32) -> Result<AttackMode> {
    match input::known("mode", given)? {
        AttackMode::Unspecified => Ok(usual_mode(ctx, weapon)),
        mode if weapon.modes().any(|known| known == mode) => Ok(mode),
        mode => refuse!(
            FailedPrecondition,
            "WRONG_MODE",
            item = item.name,
            mode = mode_key(mode),
            modes = weapon.modes().map(mode_key).collect::<Vec<_>>().join(", ")
        ),
    }
}

/// The skill and the weapon's own dice. A parry is rolled with the same.
pub(crate) fn pool(ctx: &Context, who: &Who, item: &Item, mode: AttackMode) -> Result<Check> {
    let base = gear::weapon_of(item)?;
    let skill = match mode {
        AttackMode::Melee => "hand-to-hand-combat",
        AttackMode::Throw => "throwing",
        _ => "shooting",
    };
    let mut check =
        if base.dice > 0 { Check::bare(ctx, Some(who), String::new())? } else { Check::of(ctx, who, skill)? };
    check.label = ctx.narrator().phrase("the-attack");
    check.is_attack = true;
    let counts = i32::from(edition::of(ctx).damage_potential);
    if base.dice > 0 {
        check.named("attack", &item.name, base.dice, 0);
    } else {
        check.dice("damage-potential", counts * base.damage_potential);
    }
    check.minimum("accuracy", -base.accuracy);
    for part in &base.modifications {
        check.named("modification", &part.name, counts * part.damage_potential, -part.accuracy);
    }
    check.minimum("off-hand", i32::from(base.off_hand));
    Ok(check)
}

fn rounds(weapon: &Weapon, mode: AttackMode) -> i32 {
    match mode {
        AttackMode::Melee | AttackMode::Throw => 0,
        AttackMode::SingleShot => 1,
        _ if weapon.rounds > 0 => weapon.rounds,
        _ => BURST_ROUNDS,
    }
}

/// Whether it has too few rounds left for its usual mode.
pub(crate) fn lacks_rounds(ctx: &Context, weapon: &Weapon) -> bool {
    weapon.loaded.is_some_and(|loaded| loaded < rounds(weapon, usual_mode(ctx, weapon)))
}

/// Whether it would have enough if it were full.
pub(crate) fn can_hold_a_shot(ctx: &Context, weapon: &Weapon) -> bool {
    !lacks_rounds(ctx, weapon) || effective(ctx, weapon).capacity >= rounds(weapon, usual_mode(ctx, weapon))
}

impl Declared {
    fn rounds(&self) -> i32 {
        rounds(&self.weapon, self.mode)
    }

    fn require_at_hand(&self, ctx: &mut Context) -> Result<()> {
        let who = &self.who;
        let item = &self.item.name;
        if self.weapon.stuck {
            refuse_unless_forced!(ctx, who, "WEAPON_STUCK", item = item);
        }
        if !self.item.ready() {
            if self.weapon.ready_actions() > 0 && fight::includes(ctx, who)? {
                refuse_unless_forced!(ctx, who, "NOT_READY.not-hand-use", item = item);
            }
            handling::take_in_hand(ctx, who, &self.item, false)?;
        }
        if let Some(loaded) = self.weapon.loaded.filter(|loaded| *loaded < self.rounds()) {
            let empty = refusal!(
                FailedPrecondition,
                "WEAPON_EMPTY.loaded-takes-reload",
                item = item,
                loaded = loaded,
                rounds = self.rounds()
            );
            ctx.refuse_unless_forced(who, empty)?;
        }
        gear::require_charge(ctx, who, &self.item)
    }

    fn range(&self) -> Option<i32> {
        let is_blow = self.mode == AttackMode::Melee;
        Some(self.weapon.range)
            .filter(|range| *range > 0 && !(is_blow && self.weapon.modes.len() > 1))
            .or(is_blow.then_some(1))
    }

    fn require_suitable(&self, ctx: &mut Context) -> Result<()> {
        let who = &self.who;
        let options = &self.options;
        let item = &self.item.name;
        let target = &self.target.name;
        let distance = input::within("distance", options.distance, 0..=99_999)?;
        if let Some(range) = self.range().filter(|range| distance > 2 * range) {
            let far = refusal!(FailedPrecondition, "OUT_OF_REACH.reaches-m-most", item = item, reach = 2 * range);
            ctx.refuse_unless_forced(who, far)?;
        }
        if options.asleep {
            ctx.caller.require_gm_to("say-someone-asleep")?;
        }
        if options.massive > 0 || self.special != SpecialAttack::Unspecified {
            edition::require_revised(edition::of(ctx).special_attacks, "special attacks")?;
        }
        if options.massive > 0 && MASSIVE_DICE * (options.massive - 1) >= traits::value(ctx, who, "strength")? {
            let weak = refusal!(FailedPrecondition, "TOO_WEAK", name = who.name);
            ctx.refuse_unless_forced(who, weak)?;
        }
        let refusal = match self.special {
            _ if options.massive > 0 && self.mode != AttackMode::Melee => {
                refusal!(FailedPrecondition, "WRONG_WEAPON.massive-attack-blow")
            }
            SpecialAttack::Knockout if !self.weapon.blunt => {
                refusal!(FailedPrecondition, "WRONG_WEAPON.knockout-takes-blunt", item = item)
            }
            SpecialAttack::Disarm if weapons::in_hand(ctx, &self.target)?.is_empty() => {
                refusal!(FailedPrecondition, "WRONG_TARGET.holds-no-weapon", target = target)
            }
            SpecialAttack::CoupDeGrace
                if !(options.asleep
                    || conditions::has(ctx, &self.target, UNCONSCIOUS)?
                    || conditions::has(ctx, &self.target, DYING)?) =>
            {
                refusal!(FailedPrecondition, "WRONG_TARGET.not-unconscious-asleep", target = target)
            }
            _ => return Ok(()),
        };
        ctx.refuse_unless_forced(who, refusal)
    }

    fn hit_roll(&self, ctx: &Context) -> Result<Check> {
        let edition = edition::of(ctx);
        let mut check = pool(ctx, &self.who, &self.item, self.mode)?;
        check.hit_roll(edition.critical_hits && self.mode != AttackMode::Burst);
        let is_usual = usual_mode(ctx, &self.weapon) == self.mode;
        let dice = (edition.mode_dice)(self.mode, is_usual);
        if dice != 0 {
            check.add("mode", &mode_key(self.mode), dice, 0);
        }
        check
            .dice("quick-fists", i32::from(self.item.id.is_empty() && traits::value(ctx, &self.who, "quickness")? > 2));
        if self.options.massive > 0 {
            check.dice(
                "massive",
                (MASSIVE_DICE * self.options.massive).min(traits::value(ctx, &self.who, "strength")?.max(0)),
            );
        }
        if self.range().is_some_and(|range| self.options.distance > range) {
            check.add("reason", "long-range", edition.long_range.0, edition.long_range.1);
        }
        check.minimum("disarm", if self.special == SpecialAttack::Disarm { DISARM_PENALTY } else { 0 });
        check.difficulty(self.options.difficulty)?;
        Ok(check)
    }

    /// Rounds are fired, and a thrown weapon leaves the hand.
    fn use_up(&self, ctx: &mut Context) -> Result<()> {
        let who = &self.who;
        let id = &self.item.id;
        if let Some(loaded) = self.weapon.loaded {
            gear::set_rounds(ctx, who, id, loaded - self.rounds(), crate::games::phase_six::summary::of_item)?;
        }
        if self.mode == AttackMode::Throw {
            handling::let_fall(ctx, who, id, self.item.charges.is_none())?;
            gear::use_charge(ctx, who, id)?;
        }
        Ok(())
    }

    fn strike(&self, ctx: &Context, unaware: bool) -> Result<Strike> {
        let Weapon { wounds, piercing, bonus_wounds, .. } = &self.weapon;
        let conditions = self.weapon.conditions.clone();
        let wounds = *wounds;
        let piercing = *piercing;
        let bonus_wounds = *bonus_wounds;
        Ok(Strike {
            attacker: self.who.id.clone(),
            target: self.target.id.clone(),
            weapon: self.item.id.clone(),
            mode: self.mode.into(),
            special: self.special.into(),
            hits: Some(Hits { count: 0, wounds, piercing, conditions }),
            bonus_wounds: if edition::of(ctx).bonus_wounds { bonus_wounds } else { 0 },
            cover: input::cover("cover", self.options.cover)?,
            unaware: unaware || self.options.asleep,
            ..Strike::default()
        })
    }
}

pub(crate) fn hit(ctx: &mut Context, hit: &Hit) -> Result<()> {
    let hits = effects::hits_in(ctx, hit)?;
    let cover = input::cover("cover", hit.cover)?;
    let source = text::line("source", &hit.source, 100)?;
    for target in lookup::find_all(ctx, &hit.targets)? {
        conditions::require_alive(ctx, &target)?;
        strike::loose(ctx, &target, Strike { cover, ..strike::of(&hits) }, &source)?;
    }
    Ok(())
}
