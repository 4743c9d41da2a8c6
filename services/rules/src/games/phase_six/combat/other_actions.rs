//! What can be done with actions, besides attacking and handling gear.

use dreadtable_proto::{
    Result, refusal, refuse, text,
    v1::{Act, Aim, Brace, Manner, Move, Movement, SetCover, ShieldBlock, Stance},
};

use super::{
    actions::{self, Deed, adjust, stance},
    weapons,
};
use crate::{
    base::input,
    common::{conditions, fight, gear, lookup, rolls, traits},
    engine::{
        context::{Table, object},
        events::News,
    },
    games::phase_six::{checks::check::Check, edition, health::saving_throws::HUNKERED},
};

const AIM_PER_ACTION: i32 = 2;
const SHIELD_BLOCK_COST: i32 = 2;

pub(crate) fn go(table: &mut Table, go: &Move) -> Result<()> {
    let (who, deed) = (lookup::find_own(table, &go.character)?, Deed::new("move", 1, go.manner)?);
    input::not_both(("a movement", true), ("the manner walking", deed.manner == Manner::Walking))?;
    let (movement, is_down, name) =
        (input::known("movement", go.movement)?, conditions::has(table, &who, HUNKERED)?, &who.name);
    deed.pay(table, &who)?;
    let gait = match movement {
        Movement::Unspecified => {
            refuse!(InvalidArgument, "MISSING_FIELD", "Give the movement: walk, run, crawl, hunker or stand.")
        }
        Movement::Hunker if is_down => {
            refuse!(FailedPrecondition, "HUNKERED", "{name} is hunkered already.", name = name)
        }
        Movement::Hunker => return conditions::afflict(table, &who, HUNKERED, 1, None),
        Movement::Stand | Movement::Crawl if !is_down => {
            refuse!(FailedPrecondition, "NOT_HUNKERED", "{name} is not hunkered.", name = name)
        }
        Movement::Stand => return conditions::end(table, &who, HUNKERED),
        Movement::Crawl => "crawl",
        Movement::Walk => actions::must_stand(table, &who).map(|()| "walk")?,
        Movement::Run => actions::must_stand(table, &who).map(|()| "run")?,
    };
    let reach = actions::reach(table, &who, gait)?;
    if input::within("distance", go.distance, input::AMOUNT)? > reach {
        let far = refusal!(
            FailedPrecondition,
            "TOO_FAR",
            "{name} can {gait} {reach} m in one action.",
            name = name,
            gait = gait,
            reach = reach
        );
        table.object(&who, far)?;
    }
    actions::leave_position(table, &who)?;
    table.tell(
        News::about("moved", &who)
            .word("movement", gait)
            .number("metres", if go.distance > 0 { go.distance } else { reach }),
    )
}

pub(crate) fn act(table: &mut Table, act: &Act) -> Result<()> {
    let who = lookup::find_own(table, &act.character)?;
    let text = text::line("text", input::required("text", &act.text)?, 200)?;
    let cost = input::within("cost", act.cost.unwrap_or(1), 0..=99)?;
    let deed = Deed::new(format!("act {text} {cost}"), cost, act.manner)?.long().veiled_as(table, &who, "act")?;
    // What is under way has had its cost named already.
    if cost != 1 && stance(table, &who)?.unfinished != deed.key {
        table.caller.gm_may("name the cost of an action")?;
    }
    if !deed.pay(table, &who)? {
        return Ok(());
    }
    table.tell(News::dice("acted", Some(&who)).word("text", &text))?;
    if act.r#trait.trim().is_empty() {
        return Ok(());
    }
    let mut check = Check::of(table, &who, act.r#trait.trim())?;
    check.difficulty(act.difficulty)?;
    deed.hinder(table, &mut check);
    let roll = check.roll(table)?;
    rolls::leave_open(table, &who, roll)
}

pub(crate) fn aim(table: &mut Table, aim: &Aim) -> Result<()> {
    let who = lookup::find_own(table, &aim.character)?;
    edition::must_have(edition::of(table).special_attacks, "aiming")?;
    fight::must_include(table, &who)?;
    let (actions, before) = (input::within("actions", aim.actions, 0..=99)?.max(1), stance(table, &who)?);
    Deed::new("aim", actions, aim.manner)?.pay(table, &who)?;
    let (so_far, step) = if aim.precise { (before.precision, 1) } else { (before.aim, AIM_PER_ACTION) };
    let perception = traits::value(table, &who, "perception")?.max(0);
    if so_far + step * (actions - 1) >= perception {
        let name = &who.name;
        let limit = refusal!(
            FailedPrecondition,
            "AIM_AT_LIMIT",
            "{name} gains at most {limit} by aiming.",
            name = name,
            limit = perception
        );
        table.object(&who, limit)?;
    }
    let bonus = (so_far + step * actions).min(perception);
    adjust(table, &who, |stance| *(if aim.precise { &mut stance.precision } else { &mut stance.aim }) = bonus)?;
    table.tell(News::about(if aim.precise { "aimed-precisely" } else { "aimed" }, &who).number("bonus", bonus))
}

pub(crate) fn brace(table: &mut Table, brace: &Brace) -> Result<()> {
    let who = lookup::find_own(table, &brace.character)?;
    edition::must_have(edition::of(table).special_attacks, "bracing")?;
    if brace.release {
        adjust(table, &who, |stance| stance.braced.clear())?;
        return table.tell(News::about("unbraced", &who));
    }
    Deed::new("brace", 1, 0)?.pay(table, &who)?;
    let Some(item) = weapons::in_hand(table, &who)?.into_iter().next() else {
        refuse!(FailedPrecondition, "NOT_READY", "{name} has no weapon in hand.", name = who.name);
    };
    let weapon = gear::weapon_of(&item)?;
    if weapon.bow || !weapon.modes().any(weapons::is_shot) {
        object!(table, &who, "WRONG_WEAPON", "{item} cannot be braced.", item = item.name);
    }
    adjust(table, &who, |stance| stance.braced = item.id.clone())?;
    table.tell(News::about("braced", &who).word("item", &item.name))
}

pub(crate) fn shield_block(table: &mut Table, block: &ShieldBlock) -> Result<()> {
    let who = lookup::find_own(table, &block.character)?;
    edition::must_have(edition::of(table).shields, "shields")?;
    if weapons::shield(table, &who)?.is_none() {
        refuse!(FailedPrecondition, "NOT_READY", "{name} has no shield in hand.", name = who.name);
    }
    if stance(table, &who)?.shield_block != block.lower {
        refuse!(FailedPrecondition, "NO_CHANGE", "{name} holds the shield that way already.", name = who.name);
    }
    if !block.lower {
        Deed::new("shield", SHIELD_BLOCK_COST, 0)?.pay(table, &who)?;
    }
    adjust(table, &who, |stance| stance.shield_block = !block.lower)?;
    table.tell(News::about(if block.lower { "shield-lowered" } else { "shield-raised" }, &who))
}

pub(crate) fn set_cover(table: &mut Table, set: &SetCover) -> Result<()> {
    let (who, cover) = (lookup::find_own(table, &set.character)?, input::cover("cover", set.cover)?);
    table.change(&who, |stance: &mut Stance| stance.cover = cover)?;
    table.tell(News::about("cover-set", &who).number("cover", cover))
}
