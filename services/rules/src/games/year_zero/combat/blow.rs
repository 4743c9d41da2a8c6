//! A `Blow` is an attack that has been declared, as a step. Its stages are overwatch, the block and the roll, ammo
//! dice, a bodyguard, damage, and more autofire.

use std::sync::LazyLock;

use dreadtable_proto::steps::Source;

use super::{attack_roll, defence, more_fire, overwatch};
use crate::common::hiding::Threat;
use crate::games::year_zero::prelude::*;

const ROUNDS_IN_BURST: i32 = 3;

pub(crate) fn new(attacker: &Who, target: &Who, weapon: Option<&Item>, options: YearZeroAttack) -> Blow {
    let weapon = weapons::id_of(weapon);
    Blow { attacker: attacker.id.clone(), target: target.id.clone(), weapon, options: Some(options), ..Blow::default() }
}

/// The options of an attack that says nothing but its range.
pub(crate) fn at_range(range: Range) -> YearZeroAttack {
    YearZeroAttack { range: range.into(), ..YearZeroAttack::default() }
}

/// Queues a stage of the blow, as a step of the character who decides or suffers in it.
pub(crate) fn queue_stage(ctx: &mut Context, who: &Who, blow: Blow, stage: BlowStage) {
    queue(ctx, who, Task::Blow(Blow { stage: stage.into(), ..blow }));
}

/// Queues the blow's damage for this victim, whoever it was aimed at.
pub(crate) fn queue_damage(ctx: &mut Context, victim: &Who, blow: Blow) {
    queue_stage(ctx, victim, Blow { target: victim.id.clone(), ..blow }, BlowStage::Damage);
}

pub(crate) fn options(blow: &Blow) -> &YearZeroAttack {
    static PLAIN: LazyLock<YearZeroAttack> = LazyLock::new(YearZeroAttack::default);
    blow.options.as_ref().unwrap_or(&PLAIN)
}

pub(crate) fn kind(blow: &Blow) -> AttackKind {
    if blow.close { AttackKind::Close } else { AttackKind::Ranged }
}

/// Whether a hit does damage, and is not a trip, a shove or the like.
pub(crate) fn does_damage(options: &YearZeroAttack) -> bool {
    matches!(options.maneuver(), Maneuver::Unspecified | Maneuver::DivingBlow)
}

/// Its weapon, or `None` for an unarmed attack.
pub(crate) fn item(ctx: &Context, who: &Who, blow: &Blow) -> Result<Option<Carried>> {
    blow.item.as_ref().map_or_else(|| gear::by_id(ctx, who, &blow.weapon), |own| Ok(Some(Item::clone(own).into())))
}

/// The name of its weapon, or of the vehicle that rams.
pub(super) fn means(ctx: &Context, attacker: &Who, blow: &Blow) -> Result<String> {
    let vehicle = riders::steered(ctx, attacker)?.filter(|it| options(blow).ram && !it.hidden);
    let weapon = item(ctx, attacker, blow)?.map(|item| item.name.clone());
    Ok(weapon.or(vehicle.map(|it| it.name.clone())).unwrap_or_else(|| ctx.narrator().phrase("unarmed")))
}

/// Says, for a question to `asked`, who attacks whom and with what.
pub(super) fn question_args(ctx: &Context, asked: &Who, blow: &Blow) -> Result<Args> {
    if ctx.narrator().is_mute() {
        return Ok(Args::default());
    }
    let threat = Threat { attacker: &blow.attacker, target: &blow.target, means: &blow.means };
    threat.args(ctx, asked, Args::default().text("maneuver", narration::key(options(blow).maneuver())))
}

/// The blow as rules see it.
pub(crate) fn source(ctx: &Context, who: &Who, blow: &Blow) -> Result<Source> {
    let action = if blow.close { Action::Melee } else { Action::Ranged };
    if let Some(item) = item(ctx, who, blow)? {
        return rules::source_of_weapon(ctx, who, &item, action);
    }
    let mut source = Source { attacker: who.id.clone(), ..rules::tagged(action.words()) };
    source.tags.extend((!options(blow).ram).then(|| weapons::UNARMED.to_owned()));
    Ok(source)
}

/// Ends an attack whose weapon has changed hands while it waited. Returns whether it has.
fn end_if_weapon_is_gone(ctx: &mut Context, who: &Who, blow: &Blow) -> Result<bool> {
    if blow.weapon.is_empty() || gear::by_id(ctx, who, &blow.weapon)?.is_some() {
        return Ok(false);
    }
    ctx.tell(Report::about("weapon-gone", who)).map(|()| true)
}

/// What the blow is dealt with. A vehicle that rams does half of its hull as damage.
pub(super) fn weapon(ctx: &Context, who: &Who, blow: &Blow) -> Result<Weapon> {
    if let Some(vehicle) = riders::steered(ctx, who)?.filter(|_| options(blow).ram) {
        let hull = tracks::get(ctx, &vehicle, HULL)?.max.unwrap_or(0);
        return Ok(Weapon { damage: (hull + 1) / 2, ..Weapon::default() });
    }
    Ok(weapons::or_fists(item(ctx, who, blow)?.as_deref()).clone())
}

/// Queues `stage` for the first character who can step in and has not been asked. With nobody left, the blow goes on to
/// its target at the stage `next`.
pub(super) fn offer_to_next_bystander(
    ctx: &mut Context,
    mut blow: Blow,
    [stage, next]: [BlowStage; 2],
    can_step_in: fn(&Context, &Who, &Blow) -> Result<bool>,
) -> Result<()> {
    for who in ctx.borrow_characters()?.iter().filter(|who| !vehicles::is_conveyance(who)) {
        if can_step_in(ctx, who, &blow)? && who.id != blow.attacker && !blow.asked.contains(&who.id) {
            blow.asked.push(who.id.clone());
            queue_stage(ctx, &who.clone(), blow, stage);
            return Ok(());
        }
    }

    blow.asked.clear();
    ctx.by_id(&blow.target)?.inspect(|target| queue_stage(ctx, target, blow, next));
    Ok(())
}

pub(crate) fn question(ctx: &Context, who: &Who, blow: &Blow) -> Result<Option<Question>> {
    match blow.stage() {
        BlowStage::Overwatch => overwatch::question(ctx, who, blow),
        BlowStage::Block => defence::ask_about_block(ctx, who, blow),
        BlowStage::Guard => defence::ask_bodyguard(ctx, who, blow),
        BlowStage::Ammo => {
            let options =
                [choices(ctx, &["damage"]), more_fire::further_targets(ctx, who, blow, Range::Short)?].concat();
            Ok(ask(ctx, who, questions::AMMO, Args::default().number("left", blow.ammo_successes), options))
        }
        BlowStage::Autofire => more_fire::ask_about_autofire(ctx, who, blow),
        _ => Ok(None),
    }
}

pub(crate) fn perform(ctx: &mut Context, who: &Who, blow: Blow, option: &str) -> Result<()> {
    match (blow.stage(), ctx.by_id(&blow.attacker)?) {
        (BlowStage::Overwatch, attacker) => overwatch::answer(ctx, who, attacker, blow, option),
        (BlowStage::Block, Some(attacker)) => begin_roll(ctx, &attacker, who, blow, option),
        (BlowStage::Ammo, _) => more_fire::spend_ammo_success(ctx, who, blow, option),
        (BlowStage::Guard, _) => defence::answer_as_bodyguard(ctx, who, blow, option),
        (BlowStage::Damage, attacker) => harm::apply_hit(ctx, who, &blow, attacker.as_ref()),
        (BlowStage::Autofire, _) => more_fire::continue_autofire(ctx, who, blow, option),
        _ => Ok(()),
    }
}

/// Queues the attack roll, once the target has chosen their defence.
fn begin_roll(ctx: &mut Context, attacker: &Who, target: &Who, mut blow: Blow, defence: &str) -> Result<()> {
    if ctx.is_dead(target)? || (conditions::is_helpless(ctx, attacker)? && !ctx.caller.is_forcing) {
        return Ok(());
    }

    if end_if_weapon_is_gone(ctx, attacker, &blow)? {
        return Ok(());
    }

    let item = item(ctx, attacker, &blow)?;
    let weapon = weapons::or_fists(item.as_deref());
    let Some(range) = reach::range_now(ctx, attacker, target, &blow, weapon.reach())? else {
        return ctx.tell(Report::about("target-gone", attacker));
    };
    blow.options.get_or_insert_default().set_range(range);

    if !ctx.narrator().is_mute() {
        let report = Report::dice("attacked", Some(attacker)).other(target).word("item", means(ctx, attacker, &blow)?);
        ctx.tell(report.word("maneuver", narration::key(options(&blow).maneuver())))?;
    }

    let is_close = blow.close;
    let mut roll = attack_roll::assemble(ctx, attacker, target, blow)?;
    if is_close {
        edit_stance(ctx, target, |stance| stance.overwatch = false)?;
    }
    defence::oppose(ctx, target, &mut roll, defence)?;
    attempt::begin(ctx, attacker, roll)
}

/// Reads the attack roll, after any block and push.
pub(crate) fn resolve_roll(ctx: &mut Context, who: &Who, mut blow: Blow, roll: &Roll, successes: i32) -> Result<()> {
    if end_if_weapon_is_gone(ctx, who, &blow)? {
        return charge_new_bearer(ctx, &blow, roll);
    }
    let weapon = weapon(ctx, who, &blow)?;
    use_up_ammunition(ctx, who, &blow, &weapon, roll)?;
    let Some(target) = find_living(ctx, &blow.target)? else { return Ok(()) };

    blow.successes = successes;
    blow.damage = weapon.damage.max(1) + successes - 1;
    blow.roll.clone_from(&roll.id);
    blow.ammo_successes = roll.year_zero.as_ref().map_or(0, |it| it.ammo_successes);

    let maneuver = options(&blow).maneuver();
    if maneuver == Maneuver::DivingBlow {
        let mut fallen = [who].into_iter().chain((successes > 0).then_some(&target));
        fallen.try_for_each(|it| actions::fall_prone(ctx, it))?;
    }
    let further_fire = options(&blow).autofire.then(|| blow.clone());
    if successes == 0 {
        ctx.tell(Report::dice(if blow.endangers { "bystander-hit" } else { "missed" }, Some(who)))?;
    } else if does_damage(options(&blow)) {
        more_fire::queue_ammo_or_guard(ctx, who, as_a_hit(ctx, who, blow, weapon)?)?;
    } else {
        maneuvers::apply(ctx, who, &target, maneuver)?;
    }

    further_fire.into_iter().for_each(|blow| queue_stage(ctx, who, blow, BlowStage::Autofire));
    Ok(())
}

/// A hit keeps what it needs of its weapon, which may change hands before the damage is done.
fn as_a_hit(ctx: &Context, who: &Who, mut blow: Blow, weapon: Weapon) -> Result<Blow> {
    blow.source = Some(Source { successes: blow.successes, ..source(ctx, who, &blow)? }.into());
    if !weapon.conditions.is_empty() || blow.ammo_successes > 0 {
        blow.item = Some(Item { weapon: Some(weapon), ..Item::default() }.into());
    }
    Ok(blow)
}

/// The dice have fallen, so the rounds are gone, whoever has the weapon now.
fn charge_new_bearer(ctx: &mut Context, blow: &Blow, roll: &Roll) -> Result<()> {
    for bearer in ctx.all_characters()? {
        if let Some(item) = gear::first(ctx, &bearer, |item| item.id == blow.weapon)? {
            use_up_ammunition(ctx, &bearer, blow, weapons::of(&item), roll)?;
        }
    }
    Ok(())
}

/// Takes the rounds that were fired out of the weapon. A thrown weapon leaves the hand.
fn use_up_ammunition(ctx: &mut Context, who: &Who, blow: &Blow, weapon: &Weapon, roll: &Roll) -> Result<()> {
    if weapons::counts_rounds(ctx, weapon) {
        let ammo_dice: i32 = roll.dice.iter().filter(|die| die.kind() == DieKind::Ammo).map(|die| die.total).sum();
        let spent = if options(blow).autofire { ROUNDS_IN_BURST } else { 1 + ammo_dice };
        gear::set_rounds(ctx, who, &blow.weapon, weapon.loaded() - spent, equipment::summary)?;
    }
    if weapons::is_thrown(weapon) && !weapon.natural {
        gear::edit(ctx, who, &blow.weapon, |item| (item.ready, item.at_hand) = (Some(false), Some(false)))?;
    }
    Ok(())
}
