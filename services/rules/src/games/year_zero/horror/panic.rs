//! The panic table, and panic that runs through the room.

use dreadtable_proto::steps::PanicChain;

use crate::games::year_zero::{creation::sheet::STRESS, hazards::privation, prelude::*};

/// The highest total that has no effect.
const KEEPS_IT_TOGETHER: i32 = 6;

pub(crate) const TREMBLING: &str = "trembling";
pub(crate) const FROZEN: &str = "frozen";
pub(crate) const SEEKING_COVER: &str = "seeking-cover";
pub(crate) const SCREAMING: &str = "screaming";
pub(crate) const FLEEING: &str = "fleeing";
pub(crate) const BERSERK: &str = "berserk";
pub(crate) const CATATONIC: &str = "catatonic";
pub(crate) const EFFECTS: [&str; 7] = [TREMBLING, FROZEN, SEEKING_COVER, SCREAMING, FLEEING, BERSERK, CATATONIC];
/// These last a round, and the others until all stress is relieved.
pub(crate) const BRIEF: [&str; 3] = [FROZEN, SEEKING_COVER, SCREAMING];

/// From 6 or less to 15 or more.
const ROWS: [&str; 10] =
    ["steady", "twitch", TREMBLING, "drop", FROZEN, SEEKING_COVER, SCREAMING, FLEEING, BERSERK, CATATONIC];
const CANCELS_FROM: i32 = 10;

fn row(total: i32) -> &'static str {
    ROWS[(total.clamp(6, 15) - 6) as usize]
}

/// Rolls the die and tells what it comes to. Returns its face.
pub(crate) fn roll_die(ctx: &mut Context, who: Option<&Who>, stress: i32) -> Result<i32> {
    let narrator = ctx.narrator();
    let mut roll = ctx.new_roll(who, narrator.phrase("panic"), Scoring::Total);
    roll.dice = ctx.roller(who, &roll.label).plain(1, false)?;
    let face = roll.dice[0].total;
    let total = roll.dice[0].total + stress;
    roll.total = f64::from(total);
    let report = Report::dice("panic-rolled", who).number("face", face).number("stress", stress).number("total", total);
    ctx.tell_roll(report.word("effect", row(total)).fill("result", narrator.label("panic", row(total))), &roll)?;
    Ok(face)
}

/// The die is rolled at once, since it follows the throw that caused it.
pub(crate) fn set_off(ctx: &mut Context, who: &Who, roll: &str) -> Result<()> {
    let face = roll_die(ctx, Some(who), tracks::get(ctx, who, STRESS)?.value)?;
    then(ctx, who, Task::Panic(PanicChain { face, roll: roll.to_owned(), ..PanicChain::default() }));
    Ok(())
}

pub(crate) fn call_for(ctx: &mut Context, call: &RollPanic) -> Result<()> {
    let who = lookup::find(ctx, &call.character)?;
    conditions::require_alive(ctx, &who)?;
    vehicles::require_not_vehicle(&who)?;
    set_off(ctx, &who, "")
}

pub(crate) fn question(ctx: &Context, who: &Who, chain: &PanicChain) -> Result<Option<Question>> {
    let total = chain.face + tracks::get(ctx, who, STRESS)?.value;
    if chain.face <= 1 || total <= KEEPS_IT_TOGETHER || !specialties::has(ctx, who, "hardened")? {
        return Ok(None);
    }
    Ok(ask(ctx, who, questions::HARDENED, Args::default().number("total", total), choices(ctx, &["keep", "reroll"])))
}

pub(crate) fn advance(ctx: &mut Context, who: &Who, mut chain: PanicChain, option: &str) -> Result<()> {
    if !ctx.is_dead(who)? {
        let stress = tracks::get(ctx, who, STRESS)?.value;
        if chain.face == 0 || option == "reroll" {
            chain.face = roll_die(ctx, Some(who), stress)?;
            if option != "reroll" {
                then(ctx, who, Task::Panic(chain));
                return Ok(());
            }
        }
        let total = chain.face + stress;
        if total >= CANCELS_FROM && settings(ctx).strict_panic() && !chain.roll.is_empty() {
            rolls::cancel(ctx, who, &chain.roll);
            ctx.tell(Report::dice("action-cancelled", Some(who)))?;
        }
        if total > KEEPS_IT_TOGETHER {
            ctx.note_fate(who, Fate::Panic);
        }
        chain.waiting.extend(apply(ctx, who, row(total))?.iter().map(|other| other.id.clone()));
    }
    chain.rolled.push(who.id.clone());
    let mut due = in_order(ctx)?;
    due.retain(|other| chain.waiting.contains(&other.id) && !chain.rolled.contains(&other.id));
    if let Some(next) = due.first() {
        let waiting = due.iter().map(|other| other.id.clone()).collect();
        then(ctx, next, Task::Panic(PanicChain { face: 0, roll: String::new(), waiting, ..chain }));
    }
    Ok(())
}

/// Those in the fight by initiative, then the rest in the order of joining. A card that is still hidden does not count,
/// since the order of the rolls would give it away.
fn in_order(ctx: &Context) -> Result<Vec<Who>> {
    let mut cast = ctx.people()?;
    let fight = fight::current(ctx)?.unwrap_or_default();
    let is_open = |place: &usize| !(fight.concealed && fight.combatants[*place].veiled);
    cast.sort_by_cached_key(|who| fight::position(&fight, who).filter(is_open).unwrap_or(usize::MAX));
    Ok(cast)
}

/// A chase or a journey has taken one of them away from the other.
fn are_apart(ctx: &Context, a: &Who, b: &Who) -> Result<bool> {
    let whereabouts = |who| Ok::<_, Refusal>((chase::includes(ctx, who)?, journey::includes(ctx, who)?));
    Ok(whereabouts(a)? != whereabouts(b)?)
}

/// Returns those who must roll in their turn.
fn apply(ctx: &mut Context, who: &Who, effect: &str) -> Result<Vec<Who>> {
    if BRIEF.contains(&effect) {
        actions::lose_turn(ctx, who, effect)?;
    } else if EFFECTS.contains(&effect) {
        conditions::afflict(ctx, who, effect, 1, None)?;
    }
    let mut others = Vec::new();
    for other in in_order(ctx)?.into_iter().filter(|other| !other.npc && !other.absent && other.id != who.id) {
        let is_reached = match effect {
            _ if are_apart(ctx, who, &other)? => false,
            "twitch" | SEEKING_COVER => zones::is_within(ctx, who, &other, Range::Short)?,
            SCREAMING | FLEEING => zones::is_within(ctx, who, &other, Range::Medium)?,
            BERSERK => zones::can_see(ctx, &other, who)?,
            _ => false,
        };
        // The helpless can be unnerved, but cannot act a panic out.
        let is_out = if matches!(effect, "twitch" | SEEKING_COVER) {
            ctx.is_dead(&other)
        } else {
            conditions::is_helpless(ctx, &other)
        };
        if is_reached && !is_out? {
            others.push(other);
        }
    }
    match effect {
        "twitch" => stress::shift(ctx, who, 1)?,
        CATATONIC => privation::collapse_if_worn_out(ctx, who)?,
        "drop" => then(ctx, who, Task::DropItem(())),
        SEEKING_COVER | SCREAMING | FLEEING => stress::shift(ctx, who, -1)?,
        _ => {}
    }
    if matches!(effect, "twitch" | SEEKING_COVER) {
        others.drain(..).try_for_each(|other| stress::shift(ctx, &other, 1))?;
    }
    Ok(others)
}

pub(crate) fn what_is_dropped(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let mut items = ctx.part::<Gear>(who)?.items.clone();
    items.retain(|item| item.armour.is_none() && item.weapon.as_ref().is_none_or(|weapon| !weapon.natural));
    items.sort_by_key(|item| !item.ready());
    let options = items.iter().map(|item| labelled(&item.id, &item.name)).collect();
    Ok(ask(ctx, who, questions::DROP, Args::default(), options))
}

/// It stays on the sheet, to be picked up again or struck off.
pub(crate) fn drop_item(ctx: &mut Context, who: &Who, id: &str) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, id)? else { return Ok(()) };
    gear::edit(ctx, who, id, |item| (item.ready, item.at_hand) = (Some(false), item.at_hand.and(Some(false))))?;
    ctx.tell(Report::effect("item-dropped", who).word("item", &item.name))
}
