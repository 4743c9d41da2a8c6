//! What can be done with actions, besides attacking and handling gear.

use super::actions::{Deed, adjust, stance};
use crate::games::phase_six::{health::saving_throws::HUNKERED, prelude::*};

const AIM_PER_ACTION: i32 = 2;
const SHIELD_BLOCK_COST: i32 = 2;

pub(crate) fn go(ctx: &mut Context, go: &Move) -> Result<()> {
    let who = lookup::find_own(ctx, &go.character)?;
    let deed = Deed::new("move", 1, go.manner)?;
    input::not_both(("a movement", true), ("the manner walking", deed.manner == Manner::Walking))?;
    let movement = input::known("movement", go.movement)?;
    let is_down = conditions::has(ctx, &who, HUNKERED)?;
    let name = &who.name;
    deed.pay(ctx, &who)?;
    let gait = match movement {
        Movement::Unspecified => {
            refuse!(InvalidArgument, "MISSING_FIELD.give-movement-walk")
        }
        Movement::Hunker if is_down => {
            refuse!(FailedPrecondition, "HUNKERED.hunkered-already", name = name)
        }
        Movement::Hunker => return conditions::afflict(ctx, &who, HUNKERED, 1, None),
        Movement::Stand | Movement::Crawl if !is_down => {
            refuse!(FailedPrecondition, "NOT_HUNKERED", name = name)
        }
        Movement::Stand => return conditions::end(ctx, &who, HUNKERED),
        Movement::Crawl => "crawl",
        Movement::Walk => actions::require_standing(ctx, &who).map(|()| "walk")?,
        Movement::Run => actions::require_standing(ctx, &who).map(|()| "run")?,
    };
    let reach = actions::reach(ctx, &who, gait)?;
    if input::within("distance", go.distance, input::AMOUNT)? > reach {
        let far = refusal!(FailedPrecondition, "TOO_FAR", name = name, gait = gait, reach = reach);
        ctx.refuse_unless_forced(&who, far)?;
    }
    actions::leave_position(ctx, &who)?;
    ctx.tell(
        Report::about("moved", &who)
            .word("movement", gait)
            .number("metres", if go.distance > 0 { go.distance } else { reach }),
    )
}

pub(crate) fn act(ctx: &mut Context, act: &Act) -> Result<()> {
    let who = lookup::find_own(ctx, &act.character)?;
    let text = text::line("text", input::required("text", &act.text)?, 200)?;
    let cost = input::within("cost", act.cost.unwrap_or(1), 0..=99)?;
    let deed = Deed::new(format!("act {text} {cost}"), cost, act.manner)?.long().veiled_as(ctx, &who, "act")?;
    // What is under way has had its cost named already.
    if cost != 1 && stance(ctx, &who)?.unfinished != deed.key {
        ctx.caller.require_gm_to("name-cost-action")?;
    }
    if !deed.pay(ctx, &who)? {
        return Ok(());
    }
    ctx.tell(Report::dice("acted", Some(&who)).word("text", &text))?;
    if act.r#trait.trim().is_empty() {
        return Ok(());
    }
    let mut check = Check::of(ctx, &who, act.r#trait.trim())?;
    check.difficulty(act.difficulty)?;
    deed.hinder(ctx, &mut check);
    let roll = check.roll(ctx)?;
    rolls::leave_open(ctx, &who, roll)
}

pub(crate) fn aim(ctx: &mut Context, aim: &Aim) -> Result<()> {
    let who = lookup::find_own(ctx, &aim.character)?;
    edition::require_revised(edition::of(ctx).special_attacks, "aiming")?;
    fight::require_in_fight(ctx, &who)?;
    let actions = input::within("actions", aim.actions, 0..=99)?.max(1);
    let before = stance(ctx, &who)?;
    Deed::new("aim", actions, aim.manner)?.pay(ctx, &who)?;
    let (so_far, step) = if aim.precise { (before.precision, 1) } else { (before.aim, AIM_PER_ACTION) };
    let perception = traits::value(ctx, &who, "perception")?.max(0);
    if so_far + step * (actions - 1) >= perception {
        let name = &who.name;
        let limit = refusal!(FailedPrecondition, "AIM_AT_LIMIT", name = name, limit = perception);
        ctx.refuse_unless_forced(&who, limit)?;
    }
    let bonus = (so_far + step * actions).min(perception);
    adjust(ctx, &who, |stance| *(if aim.precise { &mut stance.precision } else { &mut stance.aim }) = bonus)?;
    ctx.tell(Report::about(if aim.precise { "aimed-precisely" } else { "aimed" }, &who).number("bonus", bonus))
}

pub(crate) fn brace(ctx: &mut Context, brace: &Brace) -> Result<()> {
    let who = lookup::find_own(ctx, &brace.character)?;
    edition::require_revised(edition::of(ctx).special_attacks, "bracing")?;
    if brace.release {
        adjust(ctx, &who, |stance| stance.braced.clear())?;
        return ctx.tell(Report::about("unbraced", &who));
    }
    Deed::new("brace", 1, 0)?.pay(ctx, &who)?;
    let Some(item) = weapons::in_hand(ctx, &who)?.into_iter().next() else {
        refuse!(FailedPrecondition, "NOT_READY.no-weapon-hand", name = who.name);
    };
    let weapon = gear::weapon_of(&item)?;
    if weapon.bow || !weapon.modes().any(weapons::is_shot) {
        refuse_unless_forced!(ctx, &who, "WRONG_WEAPON.cannot-braced", item = item.name);
    }
    adjust(ctx, &who, |stance| stance.braced = item.id.clone())?;
    ctx.tell(Report::about("braced", &who).word("item", &item.name))
}

pub(crate) fn shield_block(ctx: &mut Context, block: &ShieldBlock) -> Result<()> {
    let who = lookup::find_own(ctx, &block.character)?;
    edition::require_revised(edition::of(ctx).shields, "shields")?;
    if weapons::shield(ctx, &who)?.is_none() {
        refuse!(FailedPrecondition, "NOT_READY.no-shield-hand", name = who.name);
    }
    if stance(ctx, &who)?.shield_block != block.lower {
        refuse!(FailedPrecondition, "NO_CHANGE.holds-shield-way", name = who.name);
    }
    if !block.lower {
        Deed::new("shield", SHIELD_BLOCK_COST, 0)?.pay(ctx, &who)?;
    }
    adjust(ctx, &who, |stance| stance.shield_block = !block.lower)?;
    ctx.tell(Report::about(if block.lower { "shield-lowered" } else { "shield-raised" }, &who))
}

pub(crate) fn set_cover(ctx: &mut Context, set: &SetCover) -> Result<()> {
    let who = lookup::find_own(ctx, &set.character)?;
    let cover = input::cover("cover", set.cover)?;
    ctx.change(&who, |stance: &mut Stance| stance.cover = cover)?;
    ctx.tell(Report::about("cover-set", &who).number("cover", cover))
}
