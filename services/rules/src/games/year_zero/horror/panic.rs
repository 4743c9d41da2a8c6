//! The panic table, and how a panic spreads to those nearby.

use Row::{Drop, Gains, Twitch};
use dreadtable_proto::steps::{Cause, PanicChain};

use crate::dice::Roller;
use crate::games::year_zero::prelude::*;

/// The id of the table, and the tag of what its rows do.
pub(crate) const TABLE: &str = "panic";
/// Where panic is played strictly, a total of this or more cancels the action that caused it.
const CANCELS_FROM: i32 = 10;
/// These effects last a round, and the others until all stress is relieved.
const BRIEF: [ConditionKey; 3] = [FROZEN, SEEKING_COVER, SCREAMING];

/// A row of the panic table that takes more than an effect can say.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Twitch,
    Drop,
    Gains(ConditionKey<'static>),
}

impl Row {
    fn all() -> impl Iterator<Item = Self> {
        [Twitch, Drop].into_iter().chain(PANIC_EFFECTS.iter().map(|it| Gains(it.key)))
    }

    fn key(self) -> &'static str {
        match self {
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

pub(crate) fn built_ins() -> Vec<String> {
    Row::all().map(|row| row.key().to_owned()).collect()
}

fn does_anything(row: &ResultRow) -> bool {
    row.effect.is_some() || !row.built_in.is_empty()
}

/// Rolls the dice and tells what they come to. Returns their total without the stress.
pub(crate) fn roll_die(ctx: &mut Context, who: Option<&Who>, stress: i32) -> Result<i32> {
    let table = packs::games_table(ctx, TABLE)?;
    let mut roll = ctx.new_roll(who, ctx.narrator().phrase("panic"), Scoring::Total);
    let usual = |roller: &mut Roller| roller.plain(1, false).map(|dice| (dice[0].total, dice));
    // A pack's formula may add the stress itself.
    let has_stress = who.is_some() && table.formula.to_lowercase().contains("@stress");
    let face = tables::throw(ctx, who, &table, &mut roll, ("1d6", usual))? - if has_stress { stress } else { 0 };
    let total = face + stress;
    roll.total = f64::from(total);

    let Some(row) = tables::row_for(&table, total) else { return Ok(face) };
    let report = Report::dice("panic-rolled", who).number("face", face).number("stress", stress).number("total", total);
    let report = report.moment(if does_anything(row) { Moment::Panic } else { Moment::Unspecified });
    ctx.tell_roll(report.word("effect", &row.key).fill("result", row.text.trim_end_matches('.')), &roll).map(|()| face)
}

/// Rolls for panic at once, so that the die follows the roll that caused it, and queues the effect.
pub(crate) fn set_off(ctx: &mut Context, who: &Who, cause: Option<&Roll>) -> Result<()> {
    let face = roll_die(ctx, Some(who), tracks::get(ctx, who, STRESS)?.value)?;
    let roll = cause.map(|roll| roll.id.clone()).unwrap_or_default();
    queue(ctx, who, Task::Panic(PanicChain { face, is_thrown: true, roll, ..PanicChain::default() }));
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
    if chain.face <= 1 || !specialties::has(ctx, who, HARDENED)? {
        return Ok(None);
    }
    if !tables::row_for(&*packs::games_table(ctx, TABLE)?, total).is_some_and(does_anything) {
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
    } else if chain.face == 0 && !chain.is_thrown {
        // The step comes again with the die, so that they can be asked about it.
        let face = roll_die(ctx, Some(who), stress)?;
        queue(ctx, who, Task::Panic(PanicChain { face, is_thrown: true, ..chain }));
        return Ok(());
    }

    let total = chain.face + stress;
    if total >= CANCELS_FROM && settings(ctx).strict_panic() && !chain.roll.is_empty() {
        rolls::cancel(ctx, who, &chain.roll);
        ctx.tell(Report::dice("action-cancelled", Some(who)))?;
    }

    let table = packs::games_table(ctx, TABLE)?;
    let Some(row) = tables::row_for(&table, total).filter(|row| does_anything(row)) else {
        return pass_on(ctx, who, chain);
    };
    ctx.note_fate(who, Fate::Panic);
    if let Some(built_in) = Row::all().find(|it| it.key() == row.built_in) {
        chain.waiting.extend(ids_of(&apply(ctx, who, built_in)?));
    }
    if let Some(effect) = &row.effect {
        let cause = Cause { tags: vec![TABLE.to_owned()], ..tables::cause_of(who, &table) };
        ctx.in_chain(|ctx| effects::send(ctx, who, effect, &cause))?;
    }
    pass_on(ctx, who, chain)
}

/// Queues the panic of the next who is waiting. Nobody rolls twice in one chain.
fn pass_on(ctx: &mut Context, who: &Who, mut chain: PanicChain) -> Result<()> {
    chain.rolled.push(who.id.clone());
    let mut due = in_order(ctx)?;
    due.retain(|other| chain.waiting.contains(&other.id) && !chain.rolled.contains(&other.id));
    if let Some(next) = due.first() {
        queue(
            ctx,
            next,
            Task::Panic(PanicChain { face: 0, is_thrown: false, roll: String::new(), waiting: ids_of(&due), ..chain }),
        );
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
        Gains(key) if rules::passive::wards_off(ctx, who, key)? => return Ok(Vec::new()),
        Gains(BERSERK) => berserk::begin(ctx, who, None)?,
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

/// Ends the effects that last until all stress is relieved.
pub(crate) fn end_lasting_effects(ctx: &mut Context, who: &Who) -> Result<()> {
    for it in &ctx.part::<Conditions>(who)?.conditions {
        let key = ConditionKey(&it.key);
        if is_among(key, PANIC_EFFECTS) && !BRIEF.contains(&key) {
            conditions::end(ctx, who, key)?;
        } else if it.ends_at.is_none() && ctx.game().condition(key.0).is_none() && is_given_by_a_row(ctx, key)? {
            conditions::cure(ctx, who, key)?;
        }
    }
    Ok(())
}

/// For a condition from a pack, whose table may give it.
fn is_given_by_a_row(ctx: &Context, key: ConditionKey) -> Result<bool> {
    let table = packs::games_table(ctx, TABLE)?;
    Ok(table.rows.iter().flat_map(|row| &row.effect).any(|effect| effect.conditions.contains_key(key.0)))
}

pub(crate) fn ask_what_is_dropped(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let mut items = gear::all(ctx, who, |item| item.armour.is_none() && !weapons::of(item).natural)?;
    items.sort_by_key(|item| !item.ready());
    let options = items.iter().map(|item| gear::choice(item)).collect();
    Ok(ask(ctx, who, questions::DROP, Args::default(), options))
}
