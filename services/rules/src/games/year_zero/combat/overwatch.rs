//! Overwatch: holding a shot, and firing it at an enemy who has declared an attack.

use super::darkness;
use crate::games::year_zero::prelude::*;

/// Two who have no dice would tie for ever.
const MAX_TIES: i32 = 20;

/// Whose attack is resolved first.
#[derive(PartialEq)]
enum First {
    Attacker,
    Watcher,
}

pub(crate) fn overwatch(ctx: &mut Context, watch: &Overwatch) -> Result<()> {
    let who = lookup::find_own(ctx, &watch.character)?;
    if watch.release {
        edit_stance(ctx, &who, |stance| stance.overwatch = false)?;
        return ctx.tell(Report::about("overwatch-ended", &who));
    }

    fight::require_in_fight(ctx, &who)?;
    actions::pay(ctx, &who, Action::Aim, Speed::Fast)?;
    weapons::ranged_in_hand(ctx, &who)?;
    if !zones::engaged_enemies(ctx, &who)?.is_empty() {
        refuse_unless_forced!(ctx, &who, "ENGAGED", name = who.name);
    }

    edit_stance(ctx, &who, |stance| stance.overwatch = true)?;
    let text = text::line("text", input::required("text", &watch.text)?, 200)?;
    ctx.tell(Report::dice("overwatch-began", Some(&who)).word("text", &text))
}

/// The shot that a character could take at the enemy who has declared a blow, if any.
fn possible_shot(ctx: &Context, who: &Who, declared: &Blow) -> Result<Option<Blow>> {
    if !stance(ctx, who)?.overwatch {
        return Ok(None);
    }

    let enemy = ctx.by_id(&declared.attacker)?.filter(|it| !it.hidden && !declared.unaware);
    let can_pay = actions::can_pay(ctx, who, Action::Ranged, Speed::Slow)?;
    let can_fire = |item: &Carried| can_pay && equipment::is_whole(item) && weapons::is_loaded(ctx, item);
    let item = weapons::in_hand(ctx, who)?.filter(|item| weapons::is_ranged(weapons::of(item))).filter(can_fire);
    let Some((enemy, item)) = enemy.zip(item) else { return Ok(None) };
    let is_lost = zones::is_in_the_dark(ctx, &enemy)? && darkness::has_looked(ctx, who)?;
    if is_lost || !sides::are_enemies(ctx, who, &enemy)? {
        return Ok(None);
    }

    // With no map, the target of the blow is as far from the enemy as the enemy said.
    let stated_range = if who.id == declared.target { blow::options(declared).range() } else { Range::Unspecified };
    let range = reach::range_of_shot(ctx, who, &enemy, &blow::at_range(stated_range), weapons::of(&item).reach())?;
    Ok(range.map(|range| blow::new(who, &enemy, Some(&item), blow::at_range(range))))
}

/// Asks the next character on overwatch whether they fire first. With none left, the blow goes on to the block.
pub(crate) fn offer(ctx: &mut Context, mut declared: Blow) -> Result<()> {
    // The questions are asked openly, so they describe only an attack whose dice everyone sees.
    let is_described = !ctx.narrator().is_mute() && !ctx.dice_viewers().drawn;
    if is_described && let Some(attacker) = ctx.by_id(&declared.attacker)? {
        declared.means = blow::means(ctx, &attacker, &declared)?;
    }

    let can_fire = |ctx: &Context, who: &Who, blow: &Blow| {
        Ok(stance(ctx, who)?.overwatch && possible_shot(ctx, who, blow)?.is_some())
    };
    blow::offer_to_next_bystander(ctx, declared, [BlowStage::Overwatch, BlowStage::Block], can_fire)
}

pub(super) fn question(ctx: &Context, who: &Who, declared: &Blow) -> Result<Option<Question>> {
    if possible_shot(ctx, who, declared)?.is_none() {
        return Ok(None);
    }
    let args = blow::question_args(ctx, who, declared)?;
    Ok(ask(ctx, who, questions::OVERWATCH, args, choices(ctx, &["none", "fire"])))
}

/// The watcher fires first, unless the declared attack comes from overwatch too: then an opposed roll decides.
pub(super) fn answer(ctx: &mut Context, who: &Who, attacker: Option<Who>, declared: Blow, option: &str) -> Result<()> {
    if option != "fire" {
        return offer(ctx, declared);
    }
    let Some(attacker) = attacker.filter(|_| declared.from_overwatch) else {
        return fire(ctx, who, declared, First::Watcher);
    };

    roll_for_first_shot(ctx, &attacker, who, declared)
}

fn roll_for_first_shot(ctx: &mut Context, attacker: &Who, watcher: &Who, declared: Blow) -> Result<()> {
    let mut duel = Attempt { other: watcher.id.clone(), ..attempt::new(MARKSMANSHIP, Purpose::Duel(declared.into())) };
    attempt::oppose(&mut duel, watcher, attempt::plain(MARKSMANSHIP));
    attempt::begin(ctx, attacker, duel)
}

/// Reads the opposed roll. One of them must be first, so a tie is rolled again.
pub(crate) fn resolve_duel(ctx: &mut Context, who: &Who, watcher: &Who, declared: Blow, margin: i32) -> Result<()> {
    if margin == 0 && declared.ties < MAX_TIES {
        ctx.tell(Report::dice("tied", Some(who)))?;
        return roll_for_first_shot(ctx, who, watcher, Blow { ties: declared.ties + 1, ..declared });
    }
    fire(ctx, watcher, declared, if margin > 0 { First::Attacker } else { First::Watcher })
}

/// Queues the watcher's shot and the declared attack, one after the other.
fn fire(ctx: &mut Context, watcher: &Who, declared: Blow, first: First) -> Result<()> {
    let Some((shot, enemy)) = possible_shot(ctx, watcher, &declared)?.zip(ctx.by_id(&declared.attacker)?) else {
        return offer(ctx, declared);
    };
    if first == First::Attacker {
        return offer(ctx, declared).and_then(|()| shoot(ctx, watcher, &enemy, shot));
    }
    shoot(ctx, watcher, &enemy, shot)?;
    offer(ctx, declared)
}

fn shoot(ctx: &mut Context, watcher: &Who, enemy: &Who, shot: Blow) -> Result<()> {
    let had = darkness::actions_left(ctx, watcher)?;
    actions::pay_out_of_turn(ctx, watcher, Action::Ranged, Speed::Slow)?;
    if zones::is_in_the_dark(ctx, enemy)? && blow::options(&shot).range() == Range::Short {
        let payment = darkness::paid_since(ctx, watcher, had, Vec::new())?;
        return darkness::look_for_target(ctx, watcher, shot, payment);
    }
    blow::queue_stage(ctx, enemy, shot, BlowStage::Block);
    Ok(())
}
