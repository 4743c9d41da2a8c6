//! Declaring an attack: whether it can be made, what it costs, and its hit roll.

use std::borrow::Cow;

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::{Strike, StrikeStage as Stage},
    text,
    v1::{Attack, AttackMode, Hit, Hits, Item, PhaseSixAttack, SpecialAttack, Weapon},
};

use super::{
    actions::{self, Deed},
    handling, strike,
    weapons::{self, effective, is_shot, mode_key},
};
use crate::{
    base::input::{self, MODIFIER},
    common::{
        conditions, effects, fight,
        gear::{self, Carried},
        lookup, tracks, traits,
    },
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
        steps,
    },
    games::phase_six::{
        checks::check::Check,
        edition,
        health::saving_throws::{DYING, UNCONSCIOUS},
    },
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

pub(crate) fn attack(table: &mut Table, attack: &Attack) -> Result<()> {
    let who = lookup::find_own(table, &attack.character)?;
    let target = lookup::find_other(table, &who, &attack.target)?;
    let (options, item) = (attack.phase_six.unwrap_or_default(), choose_weapon(table, &who, &attack.weapon)?);
    let weapon = effective(table, gear::weapon_of(&item)?);
    let (mode, special) =
        (choose_mode(table, &item, &weapon, options.mode)?, input::known("special", options.special)?);
    let it = Declared { who, target, item, weapon, mode, special, options };
    conditions::must_live(table, &it.target)?;
    if let Err(outside) = fight::must_include(table, &it.who) {
        table.object(&it.who, outside)?;
    }

    let before = actions::stance(table, &it.who)?;
    let commits = mode == AttackMode::FullAuto && usual_mode(table, &it.weapon) != mode;
    let key = if commits { actions::full_auto_key(&it.item.id).into() } else { Cow::from("attack") };
    let deed = Deed::new(key, 1 + input::within("massive", options.massive, 0..=99)?, attack.manner)?;
    deed.pay(table, &it.who)?;
    it.must_be_at_hand(table)?;
    it.must_suit(table)?;

    let round = fight::round(table)?;
    let shots = if before.shots_round == round && is_shot(mode) { before.shots } else { 0 };
    let mut check = it.hit_roll(table)?;
    check.dice("dice", input::within("dice", attack.dice, MODIFIER)?);
    deed.hinder(table, &mut check);
    if edition::of(table).special_attacks {
        let recoil = shots * (RECOIL - it.weapon.recoil_compensation).max(0);
        check.shift("recoil", recoil, recoil);
        // Walking and changing weapons have ended it by now.
        check.shift("aim", 0, if mode == AttackMode::Throw { 0 } else { -actions::stance(table, &it.who)?.aim });
        check.shift("sights", 0, it.weapon.modifications.iter().map(|part| part.critical).sum());
        check.minimum("precision", -before.precision);
        check.minimum(
            "braced",
            -i32::from(
                is_shot(mode) && !it.item.id.is_empty() && actions::stance(table, &it.who)?.braced == it.item.id,
            ),
        );
    }
    let has_turn = fight::is_turn_of(table, &it.who)?;
    if commits && !has_turn {
        tracks::set(table, &it.who, crate::games::phase_six::creation::sheet::ACTIONS_LEFT, 0)?;
    }
    actions::adjust(table, &it.who, |stance| {
        (stance.aim, stance.shots, stance.shots_round) =
            (0, if is_shot(mode) { (shots + 1).min(99) } else { 0 }, round);
        if commits && has_turn {
            stance.full_auto.clone_from(&it.item.id);
        }
    })?;

    table.tell_with(|| {
        let news = News::dice("attacked", Some(&it.who)).other(&it.target).word("item", &it.item.name);
        news.word("mode", &mode_key(mode)).word("special", &crate::engine::narration::key(special))
    })?;
    it.use_up(table)?;
    let roll = check.roll(table)?;
    let strike = it.strike(table, attack.unaware)?;
    table.then(steps::reading(strike::at(&it.who, strike, Stage::HitRoll), roll, 0));
    Ok(())
}

fn choose_weapon(table: &Table, who: &Who, name: &str) -> Result<Carried> {
    let (name, label) = (name.trim(), table.narrator().phrase(UNARMED));
    if name.is_empty() {
        let natural = gear::first(table, who, |item| item.weapon.as_ref().is_some_and(|weapon| weapon.natural))?;
        if let Some(item) = weapons::in_hand(table, who)?.into_iter().next().or(natural) {
            return Ok(item);
        }
    } else if let Some(item) = gear::first(table, who, |item| item.id == name)? {
        return Ok(item);
    } else if !text::same_key(name, UNARMED) && !text::same_name(name, &label) {
        return gear::find(table, who, name).map(Carried::from);
    }
    let (is_strong, by_piercing) = (traits::value(table, who, "strength")? > 2, !edition::of(table).bonus_wounds);
    let (piercing, bonus_wounds) = (i32::from(is_strong && by_piercing), i32::from(is_strong));
    let fists = Weapon { natural: true, piercing, bonus_wounds, ..Weapon::default() };
    Ok(Item { name: label, ready: Some(true), weapon: Some(fists), ..Item::default() }.into())
}

/// The classic book has a weapon on burst or semi-automatic unless its owner says otherwise.
fn usual_mode(table: &Table, weapon: &Weapon) -> AttackMode {
    let modes = || weapons::modes(table, weapon);
    let preferred = edition::of(table).usual_modes.iter().copied().find(|usual| modes().any(|mode| mode == *usual));
    preferred.or(modes().next()).unwrap_or(AttackMode::Melee)
}

fn choose_mode(table: &Table, item: &Item, weapon: &Weapon, given: i32) -> Result<AttackMode> {
    match input::known("mode", given)? {
        AttackMode::Unspecified => Ok(usual_mode(table, weapon)),
        mode if weapon.modes().any(|known| known == mode) => Ok(mode),
        mode => refuse!(
            FailedPrecondition,
            "WRONG_MODE",
            "{item} has no {mode} in this edition. It has: {modes}.",
            item = item.name,
            mode = mode_key(mode),
            modes = weapon.modes().map(mode_key).collect::<Vec<_>>().join(", ")
        ),
    }
}

/// The skill and the weapon's own dice. A parry is rolled with the same.
pub(crate) fn pool(table: &Table, who: &Who, item: &Item, mode: AttackMode) -> Result<Check> {
    let base = gear::weapon_of(item)?;
    let skill = match mode {
        AttackMode::Melee => "hand-to-hand-combat",
        AttackMode::Throw => "throwing",
        _ => "shooting",
    };
    let mut check =
        if base.dice > 0 { Check::bare(table, Some(who), String::new())? } else { Check::of(table, who, skill)? };
    check.label = table.narrator().phrase("the-attack");
    check.is_attack = true;
    let counts = i32::from(edition::of(table).damage_potential);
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
pub(crate) fn lacks_rounds(table: &Table, weapon: &Weapon) -> bool {
    weapon.loaded.is_some_and(|loaded| loaded < rounds(weapon, usual_mode(table, weapon)))
}

/// Whether it would have enough if it were full.
pub(crate) fn can_hold_a_shot(table: &Table, weapon: &Weapon) -> bool {
    !lacks_rounds(table, weapon) || effective(table, weapon).capacity >= rounds(weapon, usual_mode(table, weapon))
}

impl Declared {
    fn rounds(&self) -> i32 {
        rounds(&self.weapon, self.mode)
    }

    fn must_be_at_hand(&self, table: &mut Table) -> Result<()> {
        let (who, item) = (&self.who, &self.item.name);
        if self.weapon.stuck {
            object!(table, who, "WEAPON_STUCK", "{item} is stuck. Free it with combat.ready.", item = item);
        }
        if !self.item.ready() {
            if self.weapon.ready_actions() > 0 && fight::includes(table, who)? {
                object!(table, who, "NOT_READY", "{item} is not in hand. Use combat.ready.", item = item);
            }
            handling::take_in_hand(table, who, &self.item, false)?;
        }
        if let Some(loaded) = self.weapon.loaded.filter(|loaded| *loaded < self.rounds()) {
            let empty = refusal!(
                FailedPrecondition,
                "WEAPON_EMPTY",
                "{item} has {loaded} loaded, and this takes {rounds}. Reload it.",
                item = item,
                loaded = loaded,
                rounds = self.rounds()
            );
            table.object(who, empty)?;
        }
        gear::must_have_a_use(table, who, &self.item)
    }

    fn range(&self) -> Option<i32> {
        let is_blow = self.mode == AttackMode::Melee;
        Some(self.weapon.range)
            .filter(|range| *range > 0 && !(is_blow && self.weapon.modes.len() > 1))
            .or(is_blow.then_some(1))
    }

    fn must_suit(&self, table: &mut Table) -> Result<()> {
        let (who, options, item, target) = (&self.who, &self.options, &self.item.name, &self.target.name);
        let distance = input::within("distance", options.distance, 0..=99_999)?;
        if let Some(range) = self.range().filter(|range| distance > 2 * range) {
            let far = refusal!(
                FailedPrecondition,
                "OUT_OF_REACH",
                "{item} reaches {reach} m at most.",
                item = item,
                reach = 2 * range
            );
            table.object(who, far)?;
        }
        if options.asleep {
            table.caller.gm_may("say that someone is asleep")?;
        }
        if options.massive > 0 || self.special != SpecialAttack::Unspecified {
            edition::must_have(edition::of(table).special_attacks, "special attacks")?;
        }
        if options.massive > 0 && MASSIVE_DICE * (options.massive - 1) >= traits::value(table, who, "strength")? {
            let weak = refusal!(
                FailedPrecondition,
                "TOO_WEAK",
                "{name} lacks the Strength to use so many actions.",
                name = who.name
            );
            table.object(who, weak)?;
        }
        let objection = match self.special {
            _ if options.massive > 0 && self.mode != AttackMode::Melee => {
                refusal!(FailedPrecondition, "WRONG_WEAPON", "A massive attack is a blow in melee.")
            }
            SpecialAttack::Knockout if !self.weapon.blunt => {
                refusal!(
                    FailedPrecondition,
                    "WRONG_WEAPON",
                    "A knockout takes a blunt weapon, not {item}.",
                    item = item
                )
            }
            SpecialAttack::Disarm if weapons::in_hand(table, &self.target)?.is_empty() => {
                refusal!(FailedPrecondition, "WRONG_TARGET", "{target} holds no weapon.", target = target)
            }
            SpecialAttack::CoupDeGrace
                if !(options.asleep
                    || conditions::has(table, &self.target, UNCONSCIOUS)?
                    || conditions::has(table, &self.target, DYING)?) =>
            {
                refusal!(
                    FailedPrecondition,
                    "WRONG_TARGET",
                    "{target} is not unconscious, asleep or dying.",
                    target = target
                )
            }
            _ => return Ok(()),
        };
        table.object(who, objection)
    }

    fn hit_roll(&self, table: &Table) -> Result<Check> {
        let (edition, mut check) = (edition::of(table), pool(table, &self.who, &self.item, self.mode)?);
        check.hit_roll(edition.critical_hits && self.mode != AttackMode::Burst);
        let is_usual = usual_mode(table, &self.weapon) == self.mode;
        let dice = (edition.mode_dice)(self.mode, is_usual);
        if dice != 0 {
            check.add("mode", &mode_key(self.mode), dice, 0);
        }
        check.dice(
            "quick-fists",
            i32::from(self.item.id.is_empty() && traits::value(table, &self.who, "quickness")? > 2),
        );
        if self.options.massive > 0 {
            check.dice(
                "massive",
                (MASSIVE_DICE * self.options.massive).min(traits::value(table, &self.who, "strength")?.max(0)),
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
    fn use_up(&self, table: &mut Table) -> Result<()> {
        let (who, id) = (&self.who, &self.item.id);
        if let Some(loaded) = self.weapon.loaded {
            gear::set_rounds(table, who, id, loaded - self.rounds(), crate::games::phase_six::summary::of_item)?;
        }
        if self.mode == AttackMode::Throw {
            handling::let_fall(table, who, id, self.item.charges.is_none())?;
            gear::use_charge(table, who, id)?;
        }
        Ok(())
    }

    fn strike(&self, table: &Table, unaware: bool) -> Result<Strike> {
        let (Weapon { wounds, piercing, bonus_wounds, .. }, conditions) =
            (&self.weapon, self.weapon.conditions.clone());
        let (wounds, piercing, bonus_wounds) = (*wounds, *piercing, *bonus_wounds);
        Ok(Strike {
            attacker: self.who.id.clone(),
            target: self.target.id.clone(),
            weapon: self.item.id.clone(),
            mode: self.mode.into(),
            special: self.special.into(),
            hits: Some(Hits { count: 0, wounds, piercing, conditions }),
            bonus_wounds: if edition::of(table).bonus_wounds { bonus_wounds } else { 0 },
            cover: input::cover("cover", self.options.cover)?,
            unaware: unaware || self.options.asleep,
            ..Strike::default()
        })
    }
}

pub(crate) fn hit(table: &mut Table, hit: &Hit) -> Result<()> {
    let hits = effects::hits_in(table, hit)?;
    let (cover, source) = (input::cover("cover", hit.cover)?, text::line("source", &hit.source, 100)?);
    for target in lookup::find_all(table, &hit.targets)? {
        conditions::must_live(table, &target)?;
        strike::loose(table, &target, Strike { cover, ..strike::of(&hits) }, &source)?;
    }
    Ok(())
}
