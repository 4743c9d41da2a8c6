//! Declaring an attack: whether it can be made, what it costs, and its hit roll.

use std::borrow::Cow;

use dreadtable_proto::steps::Source;

use super::handling::{self, Spares};
use super::{cost::full_auto_key, modes};
use crate::engine::steps;
use crate::games::phase_six::prelude::*;

const RECOIL: i32 = 2;
const DISARM_PENALTY: i32 = 3;
pub(super) const MASSIVE_DICE: i32 = 3;

/// An attack whose attacker, target, weapon and mode have been looked up.
pub(super) struct Declared {
    pub who: Who,
    pub target: Who,
    /// With no id for an unarmed attack.
    pub item: Carried,
    /// With its modifications.
    pub weapon: Weapon,
    pub mode: AttackMode,
    pub special: SpecialAttack,
    pub options: PhaseSixAttack,
}

pub(crate) fn attack(ctx: &mut Context, attack: &Attack) -> Result<()> {
    let it = Declared::new(ctx, attack)?;
    if rules::attack_tables::attack(ctx, &it.who, &it.target, attack)? {
        return Ok(());
    }
    conditions::require_alive(ctx, &it.target)?;
    fight::require_in_fight(ctx, &it.who).or_else(|outside| ctx.refuse_unless_forced(&it.who, outside))?;

    // Paying clears the count of shots and the precision, so they are read first.
    let before = actions::stance(ctx, &it.who)?;
    let cost = it.cost(ctx)?.in_manner(attack.manner)?;
    cost.pay(ctx, &it.who)?;
    it.require_possible(ctx)?;

    let round = fight::round(ctx)?;
    let earlier_shots = if before.shots_round == round && modes::is_shot(it.mode) { before.shots } else { 0 };
    let mut check = it.hit_roll(ctx)?;
    check.dice("dice", input::within("dice", attack.dice, MODIFIER)?);
    cost.add_walking_penalty(ctx, &mut check);
    if edition::of(ctx).special_attacks {
        it.add_recoil_and_aim(ctx, &mut check, earlier_shots, before.precision)?;
    }

    it.update_stance(ctx, earlier_shots, round)?;
    ctx.tell_with(|| it.report())?;
    it.use_up(ctx)?;

    sides::note_attack(ctx, &it.who, &it.target)?;
    it.roll(ctx, check, attack.unaware)
}

/// An attack that an effect makes. It costs neither actions nor rounds.
pub(crate) fn by_effect(ctx: &mut Context, who: &Who, target: &Who, item: Item) -> Result<()> {
    let weapon = weapons::effective(ctx, gear::weapon_of(&item)?);
    let (mode, special, options) = (modes::usual(ctx, &weapon), SpecialAttack::Unspecified, PhaseSixAttack::default());
    let it = Declared { who: who.clone(), target: target.clone(), item: item.into(), weapon, mode, special, options };
    ctx.tell_with(|| it.report())?;
    it.roll(ctx, it.hit_roll(ctx)?, false)
}

/// The skill and the weapon's own dice. A parry is rolled with the same.
pub(crate) fn pool(ctx: &Context, who: &Who, item: &Item, mode: AttackMode) -> Result<Check> {
    let weapon = gear::weapon_of(item)?;
    let skill = match mode {
        AttackMode::Melee => HAND_TO_HAND_COMBAT,
        AttackMode::Throw => THROWING,
        _ => SHOOTING,
    };
    let mut check = if weapon.dice > 0 {
        Check::without_trait(ctx, Some(who), String::new())?
    } else {
        Check::of(ctx, who, skill)?
    };
    check.label = ctx.narrator().phrase("the-attack");
    check.skill = skill.to_string();
    add_weapon(ctx, &mut check, &item.name, weapon);
    Ok(check)
}

fn add_weapon(ctx: &Context, check: &mut Check, name: &str, weapon: &Weapon) {
    let dice_for = |damage_potential| if edition::of(ctx).damage_potential { damage_potential } else { 0 };
    if weapon.dice > 0 {
        check.add_labelled("attack", name, Change { dice: weapon.dice, ..NO_CHANGE });
    } else {
        check.dice("damage-potential", dice_for(weapon.damage_potential));
    }
    check.minimum("accuracy", -weapon.accuracy);

    for part in &weapon.modifications {
        let change = Change { dice: dice_for(part.damage_potential), minimum: -part.accuracy, critical: 0 };
        check.add_labelled("modification", &part.name, change);
    }
    check.minimum("off-hand", i32::from(weapon.off_hand));
}

impl Declared {
    fn new(ctx: &Context, attack: &Attack) -> Result<Self> {
        let who = lookup::find_own(ctx, &attack.character)?;
        let target = lookup::find_other(ctx, &who, &attack.target)?;
        let options = attack.phase_six.unwrap_or_default();
        let item = weapons::choose(ctx, &who, attack.weapon.trim())?;
        let weapon = weapons::effective(ctx, gear::weapon_of(&item)?);
        let mode = modes::choose(ctx, &item, &weapon, options.mode)?;
        Ok(Self { who, target, item, weapon, mode, special: input::known("special", options.special)?, options })
    }

    /// Switching a weapon to full auto ties up the rest of the turn.
    fn takes_whole_turn(&self, ctx: &Context) -> bool {
        self.mode == AttackMode::FullAuto && modes::usual(ctx, &self.weapon) != self.mode
    }

    fn cost(&self, ctx: &Context) -> Result<ActionCost> {
        let key = if self.takes_whole_turn(ctx) { full_auto_key(&self.item.id).into() } else { Cow::from("attack") };
        Ok(ActionCost::new(key, 1 + input::within("massive", self.options.massive, 0..=99)?)
            .of(modes::action(self.mode)))
    }

    /// In metres. A blow reaches 1, unless the weapon is only for blows and has a range of its own.
    pub(super) fn range(&self, ctx: &Context) -> Option<i32> {
        let is_blow = self.mode == AttackMode::Melee;
        if !is_blow && edition::options(ctx).range_rule == Some(false) {
            return None;
        }
        let has_own_range = self.weapon.range > 0 && !(is_blow && self.weapon.modes.len() > 1);
        has_own_range.then_some(self.weapon.range).or(is_blow.then_some(1))
    }

    fn is_unarmed(&self) -> bool {
        self.item.id.is_empty() && self.weapon.dice == 0
    }

    fn source(&self, ctx: &Context) -> Result<Source> {
        let mut source = rules::source_of_weapon(ctx, &self.who, &self.item, modes::action(self.mode))?;
        source.tags.extend(self.is_unarmed().then(|| weapons::UNARMED.to_owned()));
        Ok(source)
    }

    fn hit_roll(&self, ctx: &Context) -> Result<Check> {
        let Self { who, options, .. } = self;
        let edition = edition::of(ctx);
        let mut check = pool(ctx, who, &self.item, self.mode)?;
        check.words = modes::action(self.mode).words();
        check.target = Some(self.target.clone());
        check.source = Some(self.source(ctx)?.into());
        check.is_hit_roll = true;
        check.counts_once = true;
        check.can_be_critical = edition.critical_hits && self.mode != AttackMode::Burst;

        let is_usual = modes::usual(ctx, &self.weapon) == self.mode;
        let dice = (edition.mode_dice)(self.mode, is_usual);
        if dice != 0 {
            check.add("mode", narration::key(self.mode), Change { dice, ..NO_CHANGE });
        }
        check.dice("quick-fists", i32::from(self.is_unarmed() && traits::value(ctx, who, QUICKNESS)? > 2));
        if options.massive > 0 {
            check.dice("massive", (MASSIVE_DICE * options.massive).min(traits::value(ctx, who, STRENGTH)?.max(0)));
        }

        if self.range(ctx).is_some_and(|range| options.distance > range) {
            check.add("reason", "long-range", edition.long_range);
        }
        check.minimum("disarm", if self.special == SpecialAttack::Disarm { DISARM_PENALTY } else { 0 });
        check.difficulty(options.difficulty)?;
        Ok(check)
    }

    fn add_recoil_and_aim(&self, ctx: &Context, check: &mut Check, earlier_shots: i32, precision: i32) -> Result<()> {
        // The stance is read anew, since walking or changing weapons ends bracing.
        let stance = actions::stance(ctx, &self.who)?;
        let recoil = earlier_shots * (RECOIL - self.weapon.recoil_compensation).max(0);
        let is_braced = modes::is_shot(self.mode) && !self.item.id.is_empty() && stance.braced == self.item.id;

        check.add("reason", "recoil", Change { minimum: recoil, critical: recoil, dice: 0 });
        check.critical_threshold("aim", if self.mode == AttackMode::Throw { 0 } else { -stance.aim });
        check.critical_threshold("sights", self.weapon.modifications.iter().map(|part| part.critical).sum());
        check.minimum("precision", -precision);
        check.minimum("braced", -i32::from(is_braced));
        Ok(())
    }

    /// The aim is used up, and the shot counts towards recoil. Full auto as a reaction uses up all saved actions.
    fn update_stance(&self, ctx: &mut Context, earlier_shots: i32, round: i32) -> Result<()> {
        let takes_whole_turn = self.takes_whole_turn(ctx);
        let has_turn = fight::is_turn_of(ctx, &self.who)?;
        if takes_whole_turn && !has_turn {
            tracks::set(ctx, &self.who, ACTIONS_LEFT, 0)?;
        }

        actions::edit_stance(ctx, &self.who, |stance| {
            stance.aim = 0;
            stance.shots = if modes::is_shot(self.mode) { (earlier_shots + 1).min(99) } else { 0 };
            stance.shots_round = round;
            if takes_whole_turn && has_turn {
                stance.full_auto.clone_from(&self.item.id);
            }
        })
    }

    fn report(&self) -> Report {
        let report = Report::dice("attacked", Some(&self.who)).other(&self.target).word("item", &self.item.name);
        report.word("mode", narration::key(self.mode)).word("special", narration::key(self.special))
    }

    /// Rounds are fired, and a thrown weapon leaves the hand.
    fn use_up(&self, ctx: &mut Context) -> Result<()> {
        let Self { who, item, weapon, .. } = self;
        if let Some(loaded) = weapon.loaded {
            gear::set_rounds(ctx, who, &item.id, loaded - modes::rounds(weapon, self.mode), summary::of_item)?;
        }
        if self.mode == AttackMode::Throw {
            handling::let_fall(ctx, who, &item.id, item.charges.map_or(Spares::None, |_| Spares::Carried))?;
            gear::use_charge(ctx, who, &item.id)?;
        }
        Ok(())
    }

    /// Rolls to hit, and adds the step that reads the roll.
    fn roll(&self, ctx: &mut Context, check: Check, unaware: bool) -> Result<()> {
        let (roll, source, more_piercing) = check.roll_attack(ctx)?;
        let strike = Strike { source, ..self.strike(ctx, unaware, more_piercing)? };
        ctx.then(steps::reading(step(&self.who, strike::task(strike, StrikeStage::HitRoll)), roll, NEVER_ENOUGH));
        Ok(())
    }

    fn strike(&self, ctx: &Context, unaware: bool, more_piercing: i32) -> Result<Strike> {
        let Weapon { wounds, bonus_wounds, .. } = self.weapon;
        let piercing = (self.weapon.piercing + more_piercing).max(0);
        Ok(Strike {
            attacker: self.who.id.clone(),
            target: self.target.id.clone(),
            weapon: self.item.id.clone(),
            means: self.item.name.clone(),
            mode: self.mode.into(),
            special: self.special.into(),
            hits: Some(Hits { wounds, piercing, conditions: self.weapon.conditions.clone(), ..Hits::default() }),
            bonus_wounds: if edition::of(ctx).bonus_wounds { bonus_wounds } else { 0 },
            cover: input::cover("cover", self.options.cover)?,
            unaware: unaware || self.options.asleep,
            ..Strike::default()
        })
    }
}
