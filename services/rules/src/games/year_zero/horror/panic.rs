//! The panic table, and how a panic spreads to those nearby.

use Row::{Drop, Gains, Steady, Twitch};
use dreadtable_proto::steps::PanicChain;

use crate::games::year_zero::prelude::*;

/// The highest total that has no effect.
const KEEPS_IT_TOGETHER: i32 = 6;
/// Where panic is played strictly, a total of this or more cancels the action that caused it.
const CANCELS_FROM: i32 = 10;
/// These effects last a round, and the others until all stress is relieved.
const BRIEF: [ConditionKey; 3] = [FROZEN, SEEKING_COVER, SCREAMING];

/// A row of the panic table.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Steady,
    Twitch,
    Drop,
    Gains(ConditionKey<'static>),
}

impl Row {
    fn of(total: i32) -> Self {
        match total {
            ..=KEEPS_IT_TOGETHER => Steady,
            7 => Twitch,
            8 => Gains(TREMBLING),
            9 => Drop,
            10 => Gains(FROZEN),
            11 => Gains(SEEKING_COVER),
            12 => Gains(SCREAMING),
            13 => Gains(FLEEING),
            14 => Gains(BERSERK),
            15.. => Gains(CATATONIC),
        }
    }

    fn key(self) -> &'static str {
        match self {
            Steady => "steady",
            Twitch => "twitch",
            Drop => "drop",
            Gains(condition) => condition.0,
        }
    }

    /// Whether those whom it reaches take a point of stress. Otherwise they must roll for panic themselves.
    fn only_unnerves(self) -> bool {
        matches!(self, Twitch | Gains(SEEKING_COVER))
    }
}

/// Rolls the die and tells what it comes to. Returns its face.
pub(crate) fn roll_die(ctx: &mut Context, who: Option<&Who>, stress: i32) -> Result<i32> {
    let narrator = ctx.narrator();
    let mut roll = ctx.new_roll(who, narrator.phrase("panic"), Scoring::Total);
    roll.dice = ctx.roller(who, &roll.label).plain(1, false)?;
    let face = roll.dice[0].total;
    let total = face + stress;
    roll.total = f64::from(total);

    let key = Row::of(total).key();
    let report = Report::dice("panic-rolled", who).number("face", face).number("stress", stress).number("total", total);
    ctx.tell_roll(report.word("effect", key).fill("result", narrator.label("panic", key)), &roll).map(|()| face)
}

/// Rolls for panic at once, so that the die follows the roll that caused it, and queues the effect.
pub(crate) fn set_off(ctx: &mut Context, who: &Who, cause: Option<&Roll>) -> Result<()> {
    let face = roll_die(ctx, Some(who), tracks::get(ctx, who, STRESS)?.value)?;
    let roll = cause.map(|roll| roll.id.clone()).unwrap_or_default();
    queue(ctx, who, Task::Panic(PanicChain { face, roll, ..PanicChain::default() }));
    Ok(())
}

pub(crate) fn panic_command(ctx: &mut Context, command: &RollPanic) -> Result<()> {
    let who = lookup::find(ctx, &command.character)?;
    conditions::require_alive(ctx, &who)?;
    vehicles::require_not_vehicle(&who)?;
    set_off(ctx, &who, None)
}

/// Asks someone who is Hardened whether they roll again, if that could do any good.
pub(crate) fn question(ctx: &Context, who: &Who, chain: &PanicChain) -> Result<Option<Question>> {
    let total = chain.face + tracks::get(ctx, who, STRESS)?.value;
    if chain.face <= 1 || total <= KEEPS_IT_TOGETHER || !specialties::has(ctx, who, HARDENED)? {
        return Ok(None);
    }
    Ok(ask(ctx, who, questions::HARDENED, Args::default().number("total", total), choices(ctx, &["keep", "reroll"])))
}

/// Plays one character's panic, and then queues that of the next to whom it has spread.
pub(crate) fn perform(ctx: &mut Context, who: &Who, mut chain: PanicChain, option: &str) -> Result<()> {
    if ctx.is_dead(who)? {
        return pass_on(ctx, who, chain);
    }

    let stress = tracks::get(ctx, who, STRESS)?.value;
    if option == "reroll" {
        chain.face = roll_die(ctx, Some(who), stress)?;
    } else if chain.face == 0 {
        // The step comes again with the die, so that they can be asked about it.
        let face = roll_die(ctx, Some(who), stress)?;
        queue(ctx, who, Task::Panic(PanicChain { face, ..chain }));
        return Ok(());
    }

    let total = chain.face + stress;
    if total >= CANCELS_FROM && settings(ctx).strict_panic() && !chain.roll.is_empty() {
        rolls::cancel(ctx, who, &chain.roll);
        ctx.tell(Report::dice("action-cancelled", Some(who)))?;
    }
    if total > KEEPS_IT_TOGETHER {
        ctx.note_fate(who, Fate::Panic);
    }
    chain.waiting.extend(apply(ctx, who, Row::of(total))?.iter().map(|other| other.id.clone()));
    pass_on(ctx, who, chain)
}

/// Queues the panic of the next who is waiting. Nobody rolls twice in one chain.
fn pass_on(ctx: &mut Context, who: &Who, mut chain: PanicChain) -> Result<()> {
    chain.rolled.push(who.id.clone());
    let mut due = in_order(ctx)?;
    due.retain(|other| chain.waiting.contains(&other.id) && !chain.rolled.contains(&other.id));
    if let Some(next) = due.first() {
        queue(ctx, next, Task::Panic(PanicChain { face: 0, roll: String::new(), waiting: ids_of(&due), ..chain }));
    }
    Ok(())
}

/// Those in the fight by initiative, then the rest in the order of joining. A card that is still hidden does not count,
/// since the order of the rolls would give it away.
fn in_order(ctx: &Context) -> Result<Vec<Who>> {
    let mut people = ctx.people()?;
    let fight = fight::current(ctx)?.unwrap_or_default();
    let is_open = |place: &usize| !(fight.concealed && fight.combatants[*place].veiled);
    people.sort_by_cached_key(|who| fight::position(&fight, who).filter(is_open).unwrap_or(usize::MAX));
    Ok(people)
}

/// Does what a row says, and returns those who must roll for panic in turn.
fn apply(ctx: &mut Context, who: &Who, row: Row) -> Result<Vec<Who>> {
    match row {
        Gains(key) if BRIEF.contains(&key) => turns::lose_turn(ctx, who, key)?,
        Gains(key) => conditions::afflict(ctx, who, key, 1, None)?,
        _ => {}
    }
    let mut others = keep_those(in_order(ctx)?, |other| is_reached(ctx, who, other, row))?;

    match row {
        Twitch => stress::adjust(ctx, who, 1)?,
        Drop => queue(ctx, who, Task::DropItem(())),
        Gains(SEEKING_COVER | SCREAMING | FLEEING) => stress::adjust(ctx, who, -1)?,
        Gains(CATATONIC) => privation::collapse_if_sleep_deprived(ctx, who)?,
        _ => {}
    }
    if row.only_unnerves() {
        others.drain(..).try_for_each(|other| stress::adjust(ctx, &other, 1))?;
    }
    Ok(others)
}

/// Whether a character's panic affects another. It spreads only to player characters.
fn is_reached(ctx: &Context, who: &Who, other: &Who, row: Row) -> Result<bool> {
    if other.npc || other.absent || other.id == who.id || are_separated(ctx, who, other)? {
        return Ok(false);
    }

    let is_near = match row {
        Twitch | Gains(SEEKING_COVER) => zones::is_within(ctx, who, other, Range::Short)?,
        Gains(SCREAMING | FLEEING) => zones::is_within(ctx, who, other, Range::Medium)?,
        Gains(BERSERK) => zones::can_see(ctx, other, who)?,
        _ => false,
    };
    // The helpless can take stress, but cannot act a panic out.
    Ok(is_near && !if row.only_unnerves() { ctx.is_dead(other)? } else { conditions::is_helpless(ctx, other)? })
}

/// Whether a chase or a journey has taken one of them away from the other.
fn are_separated(ctx: &Context, a: &Who, b: &Who) -> Result<bool> {
    Ok(chase::includes(ctx, a)? != chase::includes(ctx, b)? || journey::includes(ctx, a)? != journey::includes(ctx, b)?)
}

/// Ends the effects that last until all stress is relieved.
pub(crate) fn end_lasting_effects(ctx: &mut Context, who: &Who) -> Result<()> {
    if !ctx.part::<Conditions>(who)?.conditions.iter().any(|it| is_among(ConditionKey(&it.key), PANIC_EFFECTS)) {
        return Ok(());
    }
    PANIC_EFFECTS.iter().filter(|it| !BRIEF.contains(&it.key)).try_for_each(|it| conditions::end(ctx, who, it.key))
}

pub(crate) fn ask_what_is_dropped(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let mut items = gear::all(ctx, who, |item| item.armour.is_none() && !weapons::of(item).natural)?;
    items.sort_by_key(|item| !item.ready());
    let options = items.iter().map(|item| labelled(&item.id, &item.name)).collect();
    Ok(ask(ctx, who, questions::DROP, Args::default(), options))
}
