//! Blocking and dodging a blow, and a bodyguard who takes it for someone else.

use super::attack_roll;
use crate::games::year_zero::prelude::*;

/// The options that the target has against a blow.
fn defences(ctx: &Context, who: &Who, blow: &Blow) -> Result<Vec<&'static str>> {
    let is_open = blow.close && !blow.unblockable && !blow.unaware && fight::includes(ctx, who)?;
    if !is_open
        || find_living(ctx, &blow.attacker)?.is_none()
        || !actions::can_pay(ctx, who, Action::Defend, Speed::Fast)?
    {
        return Ok(Vec::new());
    }

    // Blocking a weapon takes a weapon or a sturdy tool. A rifle or the like will do.
    let held = weapons::in_hand(ctx, who)?;
    let is_sturdy = held.is_some_and(|item| weapons::of(&item).two_handed && !weapons::of(&item).bow);
    let is_unarmed = blow.weapon.is_empty() && blow.item.is_none();
    let is_a_match = is_unarmed || is_sturdy || blocks_with(ctx, who)?.is_some();
    let can_block = is_a_match && !blow::options(blow).ram;
    let can_dodge = specialties::has(ctx, who, DODGE)? && blow::does_damage(blow::options(blow));
    Ok(can_block.then_some("block").into_iter().chain(can_dodge.then_some("dodge")).collect())
}

pub(super) fn ask_about_block(ctx: &Context, who: &Who, blow: &Blow) -> Result<Option<Question>> {
    let mut keys = defences(ctx, who, blow)?;
    if keys.is_empty() {
        return Ok(None);
    }

    // The first option is the default. Before their turn, a character would rather keep one action to attack with.
    let has_two = tracks::get(ctx, who, ACTIONS_LEFT)?.value > 1;
    let can_spare = has_two || stance(ctx, who)?.turn_round == fight::round(ctx)?;
    keys.insert(if can_spare { keys.len() } else { 0 }, "none");
    Ok(ask(ctx, who, questions::BLOCK, blow::question_args(ctx, who, blow)?, choices(ctx, &keys)))
}

/// Has a target who chose to block or dodge pay for it, and opposes the attack with their roll.
pub(super) fn oppose(ctx: &mut Context, target: &Who, attack: &mut Attempt, option: &str) -> Result<()> {
    if !is_defence(option) {
        return Ok(());
    }
    actions::pay_out_of_turn(ctx, target, Action::Defend, Speed::Fast)?;
    ctx.tell(Report::about("defended", target).word("option", option))?;

    attempt::oppose(attack, target, defence_roll(ctx, target, option)?);
    Ok(())
}

fn is_defence(option: &str) -> bool {
    matches!(option, "block" | "dodge")
}

fn defence_roll(ctx: &Context, who: &Who, option: &str) -> Result<Attempt> {
    let roll = if option == "block" { block_roll(ctx, who)? } else { with_cue(attempt::plain(MOBILITY), Cue::DODGE) };
    Ok(with_cue(roll, Cue::DEFEND))
}

/// For the odds of an answer: begins a defender's or a bodyguard's roll without the attacker's, which may be a secret.
pub(crate) fn roll_alone(ctx: &mut Context, who: &Who, blow: &Blow, option: &str) -> Result<()> {
    match blow.stage() {
        BlowStage::Block if is_defence(option) => {
            let roll = Attempt { passive: true, ..defence_roll(ctx, who, option)? };
            attempt::begin(ctx, who, roll)
        }
        BlowStage::Guard if option == "dive" => answer_as_bodyguard(ctx, who, blow.clone(), option),
        _ => Ok(()),
    }
}

fn blocks_with(ctx: &Context, who: &Who) -> Result<Option<Carried>> {
    // The shovels that release 0.1.0 handed out lack the flag.
    let is_sturdy = |item: &Item| item.sturdy || (!item.entry.is_empty() && item.entry.ends_with("shovel"));
    let is_tool = |item: &Item| is_sturdy(item) && item.ready != Some(false) && equipment::is_whole(item);
    weapons::for_close_combat(ctx, who)?.map_or_else(|| gear::first(ctx, who, is_tool), |weapon| Ok(Some(weapon)))
}

fn block_roll(ctx: &Context, who: &Who) -> Result<Attempt> {
    let item = blocks_with(ctx, who)?;
    let mut roll = with_cue(Attempt { gear: weapons::id_of(item.as_deref()), ..attempt::plain(MELEE) }, Cue::BLOCK);
    attack_roll::add_specialist(ctx, who, item.as_deref(), &mut roll).map(|()| roll)
}

/// A bodyguard dives for anyone whom an enemy of theirs has hit, and for their own side whoever has hit it.
fn can_guard(ctx: &Context, who: &Who, blow: &Blow) -> Result<bool> {
    if blow.attacker.is_empty() || who.absent || !specialties::has(ctx, who, BODYGUARD)? {
        return Ok(false);
    }
    let ward = ctx.by_id(&blow.target)?.filter(|ward| ward.id != who.id && !ward.hidden && !vehicles::is_vehicle(ward));
    let Some(ward) = ward else { return Ok(false) };

    let is_by_an_enemy = ctx.by_id(&blow.attacker)?.map_or(Ok(false), |it| sides::are_enemies(ctx, who, &it))?;
    let cares = is_by_an_enemy || sides::of(&ward) == sides::of(who);
    let can_move = !conditions::is_helpless(ctx, who)? && rules::passive::forbidding(ctx, who, Action::Move)?.is_none();
    Ok(cares && can_move && !are_separated(ctx, who, &ward)? && zones::is_within(ctx, who, &ward, Range::Short)?)
}

/// Asks the next bodyguard whether they take the hit. With none left, it goes on to its damage.
pub(super) fn offer_guard(ctx: &mut Context, blow: Blow) -> Result<()> {
    blow::offer_to_next_bystander(ctx, blow, [BlowStage::Guard, BlowStage::Damage], can_guard)
}

pub(super) fn ask_bodyguard(ctx: &Context, who: &Who, blow: &Blow) -> Result<Option<Question>> {
    let can_guard = can_guard(ctx, who, blow)?;
    let Some(ward) = ctx.by_id(&blow.target)?.filter(|_| can_guard) else { return Ok(None) };
    let args = blow::question_args(ctx, who, blow)?.text("ward", &ward.name);
    Ok(ask(ctx, who, questions::GUARD, args, choices(ctx, &["none", "dive"])))
}

pub(super) fn answer_as_bodyguard(ctx: &mut Context, who: &Who, blow: Blow, option: &str) -> Result<()> {
    match option {
        "dive" => attempt::begin(ctx, who, attempt::new(MOBILITY, Purpose::Guard(blow.into()))),
        _ => offer_guard(ctx, blow),
    }
}

/// Reads a bodyguard's roll to get in the way.
pub(crate) fn resolve_dive(ctx: &mut Context, who: &Who, blow: Blow, successes: i32) -> Result<()> {
    if successes == 0 {
        return offer_guard(ctx, blow);
    }
    ctx.tell(Report::effect("took-the-hit", who)).map(|()| blow::queue_damage(ctx, who, blow))
}
