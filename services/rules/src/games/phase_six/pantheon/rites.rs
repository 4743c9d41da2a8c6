//! Grace, and performing a rite: its cost, its rolls, and what it does.

use dreadtable_proto::steps::Praying;

use super::forms::{self, Form};
use crate::common::clock::DAY;
use crate::games::phase_six::prelude::*;

pub(crate) const MAX_GRACE: i32 = 999;

/// Days count from 1, so that a stored 0 means never.
fn today(ctx: &Context) -> Result<u32> {
    Ok(clock::now(ctx)? / DAY + 1)
}

/// After a rest, what may be done once a day may be done again.
pub(crate) fn begin_day(ctx: &mut Context, who: &Who) -> Result<()> {
    let faith = ctx.part::<Faith>(who)?;
    if faith.requested_on + faith.devoted_on == 0 {
        return Ok(());
    }
    ctx.change(who, |faith: &mut Faith| (faith.requested_on, faith.devoted_on) = (0, 0))
}

pub(crate) fn move_grace(ctx: &mut Context, who: &Who, by: i32) -> Result<()> {
    let grace = (ctx.part::<Faith>(who)?.grace + by).clamp(-MAX_GRACE, MAX_GRACE);
    ctx.change(who, |faith: &mut Faith| faith.grace = grace)?;
    let kind = if by < 0 { "grace-spent" } else { "grace-gained" };
    ctx.tell(Report::sheet(kind, who).number("grace", by.abs()).number("now", grace))
}

pub(crate) fn begin(ctx: &mut Context, rite: &Rite) -> Result<()> {
    let who = lookup::find_own(ctx, &rite.character)?;
    let rite = forms::checked(ctx, &who, rite)?;
    if rite.form() != RiteForm::QuickPrayer {
        fight::require_not_in_fight(ctx, &who)?;
    }
    action_cost(&rite)?.pay(ctx, &who)?;

    if rite.form() == RiteForm::SilentDevotion {
        note_devotion(ctx, &who)?;
    }
    if rite.participants > 0 {
        ctx.tell(Report::dice("service-held", Some(&who)).number("participants", rite.participants))?;
        move_grace(ctx, &who, rite.participants.min(2 * edition::options(ctx).faith_level()))?;
    }
    if rite.form() == RiteForm::Service { Ok(()) } else { begin_praying(ctx, &who, rite) }
}

fn action_cost(rite: &Rite) -> Result<ActionCost> {
    ActionCost::new("rite", 1).in_manner(rite.manner)
}

fn note_devotion(ctx: &mut Context, who: &Who) -> Result<()> {
    let today = today(ctx)?;
    if ctx.part::<Faith>(who)?.devoted_on == today {
        refuse_unless_forced!(ctx, who, "ONCE_A_DAY", name = who.name);
    }
    ctx.change(who, |faith: &mut Faith| faith.devoted_on = today)
}

fn begin_praying(ctx: &mut Context, who: &Who, rite: Rite) -> Result<()> {
    let seconds = Form::of(&rite).seconds;
    let report = Report::dice(if rite.text.is_empty() { "rite-begun" } else { "rite-begun-for" }, Some(who));
    let report = report.word("form", narration::key(rite.form())).fill("rite", label(ctx, &rite));
    let report = report.number("seconds", seconds as i32).fill("time", ctx.narrator().duration(seconds));
    ctx.tell(report.fill("text", &rite.text))?;
    if forms::awaits_cost(&rite) {
        ctx.tell(Report::dice("rite-awaits-cost", Some(who)))?;
    }

    ctx.then(step(who, Task::Praying(Praying { rite: Some(rite), ..Praying::default() }.into())));
    Ok(())
}

fn label(ctx: &Context, rite: &Rite) -> String {
    ctx.narrator().label_of("rite", rite.form())
}

pub(crate) fn question(ctx: &Context, who: &Who, praying: &Praying) -> Option<Question> {
    let rite = praying.rite.as_ref().filter(|rite| forms::awaits_cost(rite))?;
    let options = Form::of(rite).cost.map(|grace| labelled(grace, grace)).collect();
    ask(ctx, who, questions::GRACE, Args::default().text("rite", label(ctx, rite)), options)
}

/// The book's twelve modifiers of the minimum roll, as they stand before the rite is paid for.
fn modifiers(ctx: &Context, who: &Who, rite: &Rite) -> Result<Vec<Modifier>> {
    let faith = ctx.part::<Faith>(who)?;
    let gear = ctx.part::<Gear>(who)?;
    let relics = gear.items.iter().filter_map(|item| item.sanctity).filter(|it| it.consecrated);
    let is_repeated = Form::of(rite).is_request() && faith.requested_on == today(ctx)?;

    let when = |is_so: bool, minimum: i32| i32::from(is_so) * minimum;
    let all = [
        ("grace", -(faith.grace / 2)),
        ("against-virtues", when(rite.against_virtues, 10)),
        ("no-ceremony", when(!rite.ceremony && rite.participants == 0, 5)),
        ("opposed", when(rite.opposed, 15)),
        ("further-request", when(is_repeated, 2)),
        ("sacrifice", when(rite.sacrifice, -3)),
        ("incense", when(rite.incense, -2)),
        ("doldag", when(rite.doldag, -2)),
        ("sung", when(rite.sung, -5)),
        ("faith-level", -edition::options(ctx).faith_level()),
        ("priests", -rite.priests),
        ("relic", -relics.map(|it| it.relic).max().unwrap_or(0)),
    ];

    let modifier = |(key, minimum): (&str, i32)| Modifier { key: key.to_owned(), minimum, ..Modifier::default() };
    Ok(all.into_iter().filter(|(_, minimum)| *minimum != 0).map(modifier).collect())
}

/// Pays for the rite or reads its latest roll, and then makes the next one or lets it work.
pub(crate) fn advance(
    ctx: &mut Context,
    who: &Who,
    mut praying: Praying,
    successes: Option<i32>,
    reply: Option<Reply>,
) -> Result<()> {
    let mut rite = praying.rite.take().unwrap_or_default();
    match successes {
        None => {
            // The modifiers are for asking something of the god. A devotion is a plain roll.
            praying.modifiers = if Form::of(&rite).is_request() { modifiers(ctx, who, &rite)? } else { Vec::new() };
            pay_grace(ctx, who, &mut rite, reply)?;
        }
        Some(0) => {
            ctx.tell(Report::dice("rite-failed", Some(who)).fill("rite", label(ctx, &rite)))?;
            return pass_time(ctx, &rite);
        }
        Some(_) => praying.passed += 1,
    }

    let is_sung = rite.sung && Form::of(&rite).is_request();
    let mut rolls = is_sung.then_some(PERFORMANCE).into_iter().chain(Form::of(&rite).rolls.iter().copied());
    let Some(key) = rolls.nth(praying.passed.unsigned_abs() as usize) else {
        take_effect(ctx, who, &rite, successes.unwrap_or(0))?;
        return pass_time(ctx, &rite);
    };
    if ctx.is_resuming && conditions::is_helpless(ctx, who)? {
        return lapse(ctx, who, "helpless");
    }

    let mut check = Check::of(ctx, who, key)?;
    praying.modifiers.iter().for_each(|it| check.minimum(&it.key, it.minimum));
    check.difficulty(rite.difficulty)?;
    action_cost(&rite)?.add_walking_penalty(ctx, &mut check);

    // Each success of a devotion's last roll brings grace.
    let enough = if rite.form() == RiteForm::SilentDevotion && rolls.next().is_none() { NEVER_ENOUGH } else { 1 };
    check.roll_and(ctx, who, Task::Praying(Praying { rite: Some(rite), ..praying }.into()), enough)
}

/// The clock moves once the rolls are made. A quick prayer is one action, and a fight holds the clock for everyone.
fn pass_time(ctx: &mut Context, rite: &Rite) -> Result<()> {
    let seconds = Form::of(rite).seconds;
    let takes_time = rite.form() != RiteForm::QuickPrayer && fight::current(ctx)?.is_none();
    if takes_time && clock::require_time_can_pass(ctx, seconds).is_ok() { clock::advance(ctx, seconds) } else { Ok(()) }
}

/// The cost is what the GM has answered or named in the command, or else the least that the form takes.
fn pay_grace(ctx: &mut Context, who: &Who, rite: &mut Rite, reply: Option<Reply>) -> Result<()> {
    let form = Form::of(rite);
    let named = reply.and_then(|reply| reply.option.parse().ok()).or(Some(rite.cost).filter(|cost| *cost > 0));
    rite.cost = named.unwrap_or(*form.cost.start());

    if form.is_request() {
        let today = today(ctx)?;
        ctx.change(who, |faith: &mut Faith| faith.requested_on = today)?;
        move_grace(ctx, who, -rite.cost)?;
    }
    Ok(())
}

fn take_effect(ctx: &mut Context, who: &Who, rite: &Rite, successes: i32) -> Result<()> {
    match (rite.form(), gear::by_id(ctx, who, &rite.item)?, ctx.by_id(&rite.target)?) {
        (RiteForm::SilentDevotion, ..) => move_grace(ctx, who, successes),
        (RiteForm::QuickPrayer, ..) if edition::options(ctx).faith_level() > 0 => raise_trait(ctx, who, rite),
        (RiteForm::Blessing, Some(item), _) => {
            gear::edit(ctx, who, &item.id, |item| item.sanctity.get_or_insert_default().blessed = true)?;
            ctx.tell(Report::effect("item-blessed", who).word("item", &item.name))
        }
        (RiteForm::Blessing, _, Some(target)) => ctx.tell(Report::dice("blessed", Some(who)).other(&target)),
        (RiteForm::Consecration, Some(item), _) => consecrate(ctx, who, &item),
        _ if !rite.item.is_empty() => lapse(ctx, who, "item"),
        _ if !rite.target.is_empty() => lapse(ctx, who, "target"),
        _ => ctx.tell(Report::dice("rite-heard", Some(who)).fill("rite", label(ctx, rite))),
    }
}

/// By the faith level, for as many minutes. It replaces an earlier prayer for the same trait.
fn raise_trait(ctx: &mut Context, who: &Who, rite: &Rite) -> Result<()> {
    let level = edition::options(ctx).faith_level();
    let seconds = level.unsigned_abs() * 60;
    let name = label(ctx, rite);
    influences::remove(ctx, who, |it| {
        it.spell.is_empty() && it.name == name && it.modifiers.contains_key(&rite.r#trait)
    })?;
    ctx.tell(Report::dice("prayer-heard", Some(who)).fill("time", ctx.narrator().duration(seconds)))?;

    let modifiers = [(rite.r#trait.clone(), level)].into();
    let ends_at = Some(clock::after(ctx, seconds)?);
    influences::add(ctx, who, &Influence { name, modifiers, ends_at, ..Influence::default() })
}

fn consecrate(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let formula = format!("1d6 # {}", ctx.narrator().phrase("ensouled-from"));
    let ensouled = rolls::roll_formula(ctx, Some(who), &formula)? >= 4.0;

    gear::edit(ctx, who, &item.id, |item| {
        let old = item.sanctity.unwrap_or_default();
        item.sanctity = Some(Sanctity { consecrated: true, ensouled: ensouled || old.ensouled, ..old });
    })?;
    ctx.tell(Report::effect("item-consecrated", who).word("item", &item.name).number("ensouled", ensouled.into()))
}
