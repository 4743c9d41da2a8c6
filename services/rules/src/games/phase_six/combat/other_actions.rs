//! What can be done with actions, besides attacking and handling gear.

use super::actions::{edit_stance, stance};
use super::modes;
use crate::games::phase_six::prelude::*;

const AIM_PER_ACTION: i32 = 2;
const SHIELD_BLOCK_COST: i32 = 2;

pub(crate) fn move_character(ctx: &mut Context, command: &Move) -> Result<()> {
    let who = lookup::find_own(ctx, &command.character)?;
    let cost = ActionCost::new("move", 1).of(Action::Move).in_manner(command.manner)?;
    input::not_both((Phrase("a-movement"), true), (Phrase("the-manner-walking"), cost.manner == Manner::Walking))?;
    let movement = input::known("movement", command.movement)?;
    let is_down = conditions::has(ctx, &who, HUNKERED)?;
    cost.pay(ctx, &who)?;

    match movement {
        Movement::Unspecified => refuse!(InvalidArgument, "MISSING_FIELD.give-movement-walk"),
        Movement::Hunker if is_down => refuse!(FailedPrecondition, "HUNKERED.hunkered-already", name = who.name),
        Movement::Hunker => conditions::afflict(ctx, &who, HUNKERED, 1, None),
        Movement::Stand | Movement::Crawl if !is_down => refuse!(FailedPrecondition, "NOT_HUNKERED", name = who.name),
        Movement::Stand => conditions::end(ctx, &who, HUNKERED),
        Movement::Crawl => change_position(ctx, &who, CRAWL, command.distance),
        Movement::Walk => change_position(ctx, &who, WALK, command.distance),
        Movement::Run => change_position(ctx, &who, RUN, command.distance),
    }
}

/// With no distance, the character goes as far as they can.
fn change_position(ctx: &mut Context, who: &Who, gait: TraitKey, distance: i32) -> Result<()> {
    if gait != CRAWL {
        actions::require_standing(ctx, who)?;
    }
    let reach = actions::metres(ctx, who, gait)?;
    if input::within("distance", distance, AMOUNT)? > reach {
        refuse_unless_forced!(ctx, who, "TOO_FAR", name = who.name, gait = Term::value(gait.0), reach = reach);
    }

    actions::leave_position(ctx, who)?;
    let metres = if distance > 0 { distance } else { reach };
    ctx.tell(Report::about("moved", who).word("movement", gait).number("metres", metres))
}

pub(crate) fn act(ctx: &mut Context, act: &Act) -> Result<()> {
    let who = lookup::find_own(ctx, &act.character)?;
    let text = text::line("text", input::required("text", &act.text)?, 200)?;
    let actions = input::within("cost", act.cost.unwrap_or(1), 0..=99)?;
    let cost = ActionCost::new(format!("act {text} {actions}"), actions).in_manner(act.manner)?;
    let cost = cost.long().unnamed_if_secret(ctx, &who, "act")?;

    // What is under way has had its cost named already.
    if actions != 1 && stance(ctx, &who)?.unfinished != cost.key {
        ctx.caller.require_gm_to("name-cost-action")?;
    }
    if !cost.pay(ctx, &who)? {
        return Ok(());
    }

    ctx.tell(Report::dice("acted", Some(&who)).word("text", &text))?;
    if act.r#trait.trim().is_empty() {
        return Ok(());
    }

    let mut check = Check::by_name(ctx, &who, act.r#trait.trim())?;
    check.difficulty(act.difficulty)?;
    cost.add_walking_penalty(ctx, &mut check);
    let roll = check.roll(ctx)?;
    rolls::leave_open(ctx, &who, roll)
}

pub(crate) fn aim(ctx: &mut Context, aim: &Aim) -> Result<()> {
    let who = lookup::find_own(ctx, &aim.character)?;
    edition::require_revised(edition::of(ctx).special_attacks, Phrase("aiming"))?;
    fight::require_in_fight(ctx, &who)?;

    let actions = input::within("actions", aim.actions, 0..=99)?.max(1);
    let before = stance(ctx, &who)?;
    ActionCost::new("aim", actions).of(Action::Aim).in_manner(aim.manner)?.pay(ctx, &who)?;

    let so_far = if aim.precise { before.precision } else { before.aim };
    let per_action = if aim.precise { 1 } else { AIM_PER_ACTION };
    let perception = traits::value(ctx, &who, PERCEPTION)?.max(0);
    if so_far + per_action * (actions - 1) >= perception {
        refuse_unless_forced!(ctx, &who, "AIM_AT_LIMIT", name = who.name, limit = perception);
    }

    let bonus = (so_far + per_action * actions).min(perception);
    edit_stance(ctx, &who, |stance| if aim.precise { stance.precision = bonus } else { stance.aim = bonus })?;
    ctx.tell(Report::about(if aim.precise { "aimed-precisely" } else { "aimed" }, &who).number("bonus", bonus))
}

pub(crate) fn brace(ctx: &mut Context, brace: &Brace) -> Result<()> {
    let who = lookup::find_own(ctx, &brace.character)?;
    edition::require_revised(edition::of(ctx).special_attacks, Phrase("bracing"))?;
    if brace.release {
        edit_stance(ctx, &who, |stance| stance.braced.clear())?;
        return ctx.tell(Report::about("unbraced", &who));
    }

    ActionCost::new("brace", 1).of(Action::Aim).pay(ctx, &who)?;
    let item = weapons::require_main(ctx, &who)?;
    let weapon = gear::weapon_of(&item)?;
    if weapon.bow || !weapon.modes().any(modes::is_shot) {
        refuse_unless_forced!(ctx, &who, "WRONG_WEAPON.cannot-braced", item = item.name);
    }

    edit_stance(ctx, &who, |stance| stance.braced = item.id.clone())?;
    ctx.tell(Report::about("braced", &who).word("item", &item.name))
}

pub(crate) fn shield_block(ctx: &mut Context, block: &ShieldBlock) -> Result<()> {
    let who = lookup::find_own(ctx, &block.character)?;
    edition::require_revised(edition::of(ctx).shields, Phrase("shields"))?;
    if weapons::shield(ctx, &who)?.is_none() {
        refuse!(FailedPrecondition, "NOT_READY.no-shield-hand", name = who.name);
    }
    if stance(ctx, &who)?.shield_block != block.lower {
        refuse!(FailedPrecondition, "NO_CHANGE.holds-shield-way", name = who.name);
    }

    if !block.lower {
        ActionCost::new("shield", SHIELD_BLOCK_COST).of(Action::Defend).pay(ctx, &who)?;
    }
    let round = if block.lower || !fight::includes(ctx, &who)? { 0 } else { fight::round(ctx)? };
    edit_stance(ctx, &who, |stance| (stance.shield_block, stance.shield_round) = (!block.lower, round))?;
    ctx.tell(Report::about(if block.lower { "shield-lowered" } else { "shield-raised" }, &who))
}

pub(crate) fn set_cover(ctx: &mut Context, set: &SetCover) -> Result<()> {
    let who = lookup::find_own(ctx, &set.character)?;
    let cover = input::cover("cover", set.cover)?;
    ctx.change(&who, |stance: &mut Stance| stance.cover = cover)?;
    ctx.tell(Report::about("cover-set", &who).number("cover", cover))
}
