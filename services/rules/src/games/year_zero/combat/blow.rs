//! The way of an attack: overwatch, the block, the roll, ammo dice, a bodyguard, damage, and more autofire.

use dreadtable_proto::steps::{Blow, BlowStage};

use super::{
    actions::{Deed, PRONE},
    attack,
};
use crate::games::year_zero::prelude::*;

const MAX_BURST: i32 = 3;
const ROUNDS_IN_BURST: i32 = 3;
const MAX_TARGETS_OFFERED: usize = 12;

pub(crate) fn go(ctx: &mut Context, who: &Who, blow: Blow, stage: BlowStage) {
    then(ctx, who, Task::Blow(Blow { stage: stage.into(), ..blow }));
}

fn options(blow: &Blow) -> YearZeroAttack {
    blow.options.clone().unwrap_or_default()
}

fn weapon(ctx: &Context, who: &Who, blow: &Blow) -> Result<Weapon> {
    if let Some(vehicle) = riders::steered(ctx, who)?.filter(|_| options(blow).ram) {
        let hull = tracks::get(ctx, &vehicle, vehicles::HULL)?.max.unwrap_or(0);
        return Ok(Weapon { damage: (hull + 1) / 2, ..Weapon::default() });
    }
    Ok(gear::by_id(ctx, who, &blow.weapon)?.and_then(|item| item.weapon.clone()).unwrap_or_default())
}

/// Hands the blow to the first who has not been asked and who fits, or else on to the target at the next stage.
fn pass_round(
    ctx: &mut Context,
    mut blow: Blow,
    [stage, next]: [BlowStage; 2],
    fits: fn(&Context, &Who, &Blow) -> Result<bool>,
) -> Result<()> {
    for who in ctx.people()? {
        if who.id != blow.attacker && !blow.asked.contains(&who.id) && fits(ctx, &who, &blow)? {
            blow.asked.push(who.id.clone());
            go(ctx, &who, blow, stage);
            return Ok(());
        }
    }
    blow.asked.clear();
    ctx.by_id(&blow.target)?.inspect(|target| go(ctx, target, blow, next));
    Ok(())
}

/// The shot that someone on overwatch could take at an enemy who has declared an attack.
fn first_shot(ctx: &Context, who: &Who, blow: &Blow) -> Result<Option<Blow>> {
    if !ctx.part::<Stance>(who)?.year_zero.as_ref().is_some_and(|stance| stance.overwatch) {
        return Ok(None);
    }
    let enemy = ctx.by_id(&blow.attacker)?.filter(|enemy| enemy.npc != who.npc && !enemy.hidden && !blow.unaware);
    let Some(enemy) = enemy else { return Ok(None) };
    let item = equipment::ranged_in_hand(ctx, who)
        .ok()
        .filter(|item| equipment::is_whole(item) && attack::is_loaded(ctx, item));
    let Some(item) = item.filter(|_| actions::can_pay(ctx, who, Deed::Shot, true).unwrap_or(false)) else {
        return Ok(None);
    };
    let stated = YearZeroAttack {
        range: if who.id == blow.target { options(blow).range } else { 0 },
        ..YearZeroAttack::default()
    };
    let range = attack::range(ctx, who, &enemy, &stated, false)?
        .filter(|range| item.weapon.as_ref().is_some_and(|it| *range <= it.reach()));
    let options = range.map(|range| YearZeroAttack { range: range.into(), ..stated });
    Ok(options.map(|options| Blow {
        attacker: who.id.clone(),
        target: enemy.id.clone(),
        weapon: item.id.clone(),
        options: Some(options),
        ..Blow::default()
    }))
}

pub(crate) fn offer_overwatch(ctx: &mut Context, blow: Blow) -> Result<()> {
    pass_round(ctx, blow, [BlowStage::Overwatch, BlowStage::Block], |ctx, who, blow| {
        Ok(first_shot(ctx, who, blow)?.is_some())
    })
}

/// Resolves a declared attack and the watcher's shot, one after the other.
pub(crate) fn race(ctx: &mut Context, watcher: &Who, declared: Blow, is_declared_first: bool) -> Result<()> {
    let shot = first_shot(ctx, watcher, &declared)?.zip(ctx.by_id(&declared.attacker)?);
    if shot.is_some() {
        actions::pay_out_of_turn(ctx, watcher, Deed::Shot, true)?;
    }
    let fire =
        |ctx: &mut Context| shot.clone().into_iter().for_each(|(shot, enemy)| go(ctx, &enemy, shot, BlowStage::Block));
    if !is_declared_first {
        fire(ctx);
    }
    offer_overwatch(ctx, declared)?;
    if is_declared_first {
        fire(ctx);
    }
    Ok(())
}

fn can_guard(ctx: &Context, who: &Who, blow: &Blow) -> Result<bool> {
    if blow.attacker.is_empty() || !specialties::has(ctx, who, "bodyguard")? {
        return Ok(false);
    }
    let Some(ward) = ctx.by_id(&blow.target)?.filter(|ward| ward.id != who.id && ward.npc == who.npc && !ward.hidden)
    else {
        return Ok(false);
    };
    let is_free =
        !who.absent && !conditions::is_helpless(ctx, who)? && actions::hindrance(ctx, who, Deed::Move)?.is_none();
    Ok(is_free && zones::is_within(ctx, who, &ward, Range::Short)?)
}

fn offer_guard(ctx: &mut Context, blow: Blow) -> Result<()> {
    pass_round(ctx, blow, [BlowStage::Guard, BlowStage::Damage], can_guard)
}

pub(crate) fn guarded(ctx: &mut Context, who: &Who, blow: Blow, successes: i32) -> Result<()> {
    if successes == 0 {
        return offer_guard(ctx, blow);
    }
    ctx.tell(Report::effect("took-the-hit", who))?;
    go(ctx, who, Blow { target: who.id.clone(), ..blow }, BlowStage::Damage);
    Ok(())
}

fn defences(ctx: &Context, who: &Who, blow: &Blow) -> Result<Vec<&'static str>> {
    let is_open = blow.close && !blow.unblockable && !blow.unaware && fight::includes(ctx, who)?;
    if !is_open || !actions::can_pay(ctx, who, Deed::Other, false)? {
        return Ok(Vec::new());
    }
    let is_sturdy = equipment::in_hand(ctx, who)?
        .is_some_and(|item| item.weapon.as_ref().is_some_and(|it| it.two_handed && !it.bow));
    let can_block =
        !options(blow).ram && (blow.weapon.is_empty() || is_sturdy || attack::close_weapon(ctx, who)?.is_some());
    let can_dodge = specialties::has(ctx, who, "dodge")?
        && matches!(options(blow).maneuver(), Maneuver::Unspecified | Maneuver::DivingBlow);
    Ok([("block", can_block), ("dodge", can_dodge)].into_iter().filter(|it| it.1).map(|it| it.0).collect())
}

/// Whom more fire can reach: the target, and those of their side who are with them.
fn further_targets(ctx: &Context, who: &Who, blow: &Blow, within: Range) -> Result<Vec<Choice>> {
    let Some(target) = ctx.by_id(&blow.target)? else { return Ok(Vec::new()) };
    let mut found = Vec::new();
    for other in
        ctx.people()?.into_iter().filter(|it| it.npc == target.npc && !it.hidden && !it.absent && it.id != who.id)
    {
        let is_there =
            (other.id == target.id || fight::includes(ctx, &other)?) && zones::is_within(ctx, &target, &other, within)?;
        let range = attack::range(ctx, who, &other, &options(blow), false)?;
        if is_there
            && !ctx.is_dead(&other)?
            && range.is_some_and(|range| range <= weapon(ctx, who, blow).unwrap_or_default().reach())
        {
            found.push(labelled(&other.id, &other.name));
        }
    }
    found.sort_by_key(|choice| choice.key != target.id);
    found.truncate(MAX_TARGETS_OFFERED);
    Ok(found)
}

pub(crate) fn question(ctx: &Context, who: &Who, blow: &Blow) -> Result<Option<Question>> {
    let args = Args::default();
    Ok(match blow.stage() {
        BlowStage::Overwatch if first_shot(ctx, who, blow)?.is_some() => {
            ask(ctx, who, questions::OVERWATCH, args, choices(ctx, &["none", "fire"]))
        }
        BlowStage::Block => {
            let mut keys = defences(ctx, who, blow)?;
            if keys.is_empty() {
                return Ok(None);
            }
            // Before their turn, a character would rather keep one action to strike back with.
            let can_spare = tracks::get(ctx, who, crate::games::year_zero::creation::sheet::ACTIONS_LEFT)?.value > 1
                || stance(ctx, who)?.turn_round == fight::round(ctx)?;
            keys.insert(if can_spare { keys.len() } else { 0 }, "none");
            ask(ctx, who, questions::BLOCK, args, choices(ctx, &keys))
        }
        BlowStage::Guard if can_guard(ctx, who, blow)? => {
            let ward = ctx.by_id(&blow.target)?.map(|ward| ward.name.clone()).unwrap_or_default();
            ask(ctx, who, questions::GUARD, args.text("ward", ward), choices(ctx, &["none", "dive"]))
        }
        BlowStage::Ammo => {
            let options = [choices(ctx, &["damage"]), further_targets(ctx, who, blow, Range::Short)?].concat();
            ask(ctx, who, questions::AMMO, args.number("left", blow.ammo_successes), options)
        }
        BlowStage::Autofire => {
            let is_loaded = gear::by_id(ctx, who, &blow.weapon)?.is_some_and(|item| attack::is_loaded(ctx, &item));
            let may_go_on =
                is_loaded && blow.successes > 0 && blow.burst + 1 < MAX_BURST && !conditions::is_helpless(ctx, who)?;
            let targets = if may_go_on { further_targets(ctx, who, blow, Range::Extreme)? } else { Vec::new() };
            ask(ctx, who, questions::AUTOFIRE, args, [&targets[..], &choices(ctx, &["none"])].concat())
                .filter(|_| !targets.is_empty())
        }
        _ => None,
    })
}

pub(crate) fn advance(ctx: &mut Context, who: &Who, mut blow: Blow, option: &str) -> Result<()> {
    let attacker = ctx.by_id(&blow.attacker)?;
    let chosen = ctx.by_id(option)?;
    match (blow.stage(), attacker) {
        (BlowStage::Overwatch, Some(attacker)) if option == "fire" && blow.from_overwatch => {
            let mut duel = Attempt { other: who.id.clone(), ..attempt::of("marksmanship", Some(Purpose::Duel(blow))) };
            attempt::oppose(&mut duel, who, attempt::of("marksmanship", None));
            attempt::begin(ctx, &attacker, duel)
        }
        (BlowStage::Overwatch, _) if option == "fire" => race(ctx, who, blow, false),
        (BlowStage::Overwatch, _) => offer_overwatch(ctx, blow),
        (BlowStage::Block, Some(attacker)) => strike(ctx, &attacker, who, blow, option),
        (BlowStage::Ammo, _) => {
            blow.ammo_successes -= 1;
            if let Some(next) = chosen {
                offer_guard(ctx, blow.clone())?;
                (blow.target, blow.damage, blow.successes) =
                    (next.id.clone(), weapon(ctx, who, &blow)?.damage.max(1), 1);
            } else {
                blow.damage += 1;
            }
            spend_ammo_successes(ctx, who, blow)
        }
        (BlowStage::Guard, _) if option == "dive" => {
            attempt::begin(ctx, who, attempt::of("mobility", Some(Purpose::Guard(blow))))
        }
        (BlowStage::Guard, _) => offer_guard(ctx, blow),
        (BlowStage::Damage, attacker) => harm::land(ctx, who, &blow, attacker.as_ref()),
        (BlowStage::Autofire, _) => match (chosen, gear::by_id(ctx, who, &blow.weapon)?) {
            (Some(next), _) => {
                let range = attack::range(ctx, who, &next, &options(&blow), false)?;
                blow.options.get_or_insert_default().set_range(range.unwrap_or(Range::Extreme));
                go(
                    ctx,
                    &next,
                    Blow { target: next.id.clone(), burst: blow.burst + 1, aim: 0, ..blow },
                    BlowStage::Block,
                );
                Ok(())
            }
            (None, Some(item)) if item.supply() > 0 && settings(ctx).ammunition() == Ammunition::Supply => {
                equipment::roll_supply(ctx, who, &item)
            }
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}

/// The block has been declared, so now the dice are rolled.
fn strike(ctx: &mut Context, attacker: &Who, target: &Who, blow: Blow, defence: &str) -> Result<()> {
    if ctx.is_dead(target)? || (conditions::is_helpless(ctx, attacker)? && !ctx.caller.is_forcing) {
        return Ok(());
    }
    let vehicle = riders::steered(ctx, attacker)?.filter(|it| options(&blow).ram && !it.hidden);
    let item = gear::by_id(ctx, attacker, &blow.weapon)?;
    let unarmed = ctx.narrator().phrase("unarmed");
    let name = item.as_ref().map(|item| &item.name).or(vehicle.as_ref().map(|it| &it.name)).unwrap_or(&unarmed);
    let report = Report::dice("attacked", Some(attacker)).other(target).word("item", name);
    ctx.tell_with(|| report.word("maneuver", &crate::engine::narration::key(options(&blow).maneuver())))?;
    let mut roll = attack::roll(ctx, attacker, target, &blow)?;
    if blow.close {
        adjust(ctx, target, |stance| stance.overwatch = false)?;
    }
    if matches!(defence, "block" | "dodge") {
        actions::pay_out_of_turn(ctx, target, Deed::Other, false)?;
        ctx.tell(Report::about("defended", target).word("option", defence))?;
        let item = attack::close_weapon(ctx, target)?;
        let gear = item.as_ref().map(|item| item.id.clone()).unwrap_or_default();
        let mut block = attempt::cued(Attempt { gear, ..attempt::of("melee", None) }, "block", true);
        attack::add_specialist(ctx, target, item.as_deref(), &mut block)?;
        attempt::oppose(&mut roll, target, if defence == "block" { block } else { attempt::of("mobility", None) });
    }
    attempt::begin(ctx, attacker, roll)
}

pub(crate) fn read(ctx: &mut Context, who: &Who, mut blow: Blow, roll: &Roll, successes: i32) -> Result<()> {
    let weapon = weapon(ctx, who, &blow)?;
    let options = options(&blow);
    if equipment::counts_rounds(ctx, &weapon) {
        let ammo_dice: i32 = roll.dice.iter().filter(|die| die.kind() == DieKind::Ammo).map(|die| die.total).sum();
        let spent = if options.autofire { ROUNDS_IN_BURST } else { 1 + ammo_dice };
        gear::set_rounds(ctx, who, &blow.weapon, weapon.loaded() - spent, equipment::summary)?;
    }
    if weapon.modes().any(|mode| mode == AttackMode::Throw) && !weapon.natural {
        gear::edit(ctx, who, &blow.weapon, |item| (item.ready, item.at_hand) = (Some(false), Some(false)))?;
    }
    let Some(target) = ctx.by_id(&blow.target)?.filter(|target| !ctx.is_dead(target).unwrap_or(true)) else {
        return Ok(());
    };
    (blow.successes, blow.damage) = (successes, weapon.damage.max(1) + successes - 1);
    blow.roll.clone_from(&roll.id);
    blow.ammo_successes = roll.year_zero.as_ref().map_or(0, |it| it.ammo_successes);
    if options.maneuver() == Maneuver::DivingBlow {
        [who, &target]
            .into_iter()
            .take(if successes > 0 { 2 } else { 1 })
            .try_for_each(|it| conditions::afflict(ctx, it, PRONE, 1, None))?;
    }
    match options.maneuver() {
        _ if successes == 0 => {
            ctx.tell(Report::dice(if blow.endangers { "bystander-hit" } else { "missed" }, Some(who)))
        }
        Maneuver::Unspecified | Maneuver::DivingBlow => spend_ammo_successes(ctx, who, blow.clone()),
        maneuver => super::maneuvers::outmaneuver(ctx, who, &target, maneuver),
    }?;
    if options.autofire {
        go(ctx, who, blow, BlowStage::Autofire);
    }
    Ok(())
}

fn spend_ammo_successes(ctx: &mut Context, who: &Who, blow: Blow) -> Result<()> {
    if blow.ammo_successes <= 0 {
        return offer_guard(ctx, blow);
    }
    go(ctx, who, blow, BlowStage::Ammo);
    Ok(())
}
