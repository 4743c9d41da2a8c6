//! Clocks that count down, by hand or by game time. In the code they are countdowns, since `clock` is the game's time.

use std::rc::Rc;

use dreadtable_proto::steps::Cause;

use crate::common::{packs::Checker, prelude::*};

pub(crate) const COUNTDOWN: &str = "countdown/";
const OPEN_COUNTDOWN: &str = "open-countdown/";
pub(crate) const MAX_CLOCKS: usize = 100;
pub(crate) const MAX_STEPS: i32 = 100;

pub(crate) fn all(ctx: &Context) -> Result<Vec<Rc<Countdown>>> {
    ctx.records.all(COUNTDOWN)
}

fn find(ctx: &Context, given: &str) -> Result<Countdown> {
    let given = input::required("clock", given)?;
    let known = all(ctx)?;
    let found = super::find_named(&known, given, |it| (&it.id, &it.name))?;
    let unknown = || refusal!(NotFound, "UNKNOWN_CLOCK", name = given).suggest(given, known.iter().map(|it| &it.name));
    found.map(|it| Countdown::clone(it)).ok_or_else(unknown)
}

fn is_shown(it: &Countdown) -> bool {
    it.open && !it.waiting
}

fn put(ctx: &mut Context, it: &Countdown) {
    ctx.records.put(&[COUNTDOWN, &it.id].concat(), it.clone(), Audience::gm());
    let record = [OPEN_COUNTDOWN, &it.id].concat();
    if is_shown(it) {
        let open = OpenCountdown { id: it.id.clone(), name: it.name.clone(), steps: it.steps, passed: it.passed };
        ctx.records.put(&record, open, Audience::everyone());
    } else {
        ctx.records.remove(&record);
    }
}

fn tell(ctx: &mut Context, kind: &str, it: &Countdown) -> Result<()> {
    let audience = if is_shown(it) { Audience::everyone() } else { Audience::gm() };
    let report = Report::only(kind, None, audience).word("clock", &it.id).word("name", &it.name);
    ctx.tell(report.number("left", it.steps - it.passed).number("steps", it.steps))
}

/// Has a clock's next step pass a whole step from now, unless it is under way already.
fn schedule(ctx: &Context, it: &mut Countdown) -> Result<()> {
    let every = it.every.as_ref().filter(|_| !it.waiting && it.passed < it.steps);
    let next = every.map(|span| clock::after(ctx, clock::seconds(span)?)).transpose()?;
    it.due_at = next.map(|next| it.due_at.unwrap_or(next).min(next));
    Ok(())
}

/// Writes a checked clock. In place of an old one it has come as far, short of running out by that alone.
fn write(ctx: &mut Context, mut new: Countdown, old: Option<&Countdown>) -> Result<Countdown> {
    new.passed =
        old.map_or(
            0,
            |old| if old.passed == old.steps { old.passed.min(new.steps) } else { old.passed.min(new.steps - 1) },
        );
    new.due_at = old.and_then(|old| old.due_at);
    new.about = new.effect.as_ref().map(|effect| rules::words::of_effect(ctx, effect)).transpose()?.unwrap_or_default();
    schedule(ctx, &mut new)?;

    put(ctx, &new);
    input::at_most(Phrase("clocks-at-a-table"), ctx.records.ids(COUNTDOWN).len(), MAX_CLOCKS).map(|()| new)
}

pub(super) fn set(ctx: &mut Context, given: &Countdown) -> Result<()> {
    let old = (!given.id.trim().is_empty()).then(|| find(ctx, &given.id)).transpose()?;
    let mut new = Checker::one(ctx, given.clone(), "", |checker, it, path| checker.countdown(it, path))?;
    new.id = old.as_ref().map_or_else(|| ctx.new_id(), |old| old.id.clone());

    let new = write(ctx, new, old.as_ref())?;
    tell(ctx, if new.waiting { "clock-prepared" } else { "clock-set" }, &new)
}

/// A clock that the table has already stays as far as it has come.
pub(crate) fn add_from_pack(ctx: &mut Context, clocks: &[Countdown]) -> Result<()> {
    for it in clocks {
        let old = ctx.records.get::<Countdown>(&[COUNTDOWN, &it.id].concat())?;
        let (waiting, open) = old.as_ref().map_or((true, it.open), |old| (old.waiting, old.open));
        write(ctx, Countdown { waiting, open, ..it.clone() }, old.as_deref())?;
    }
    Ok(())
}

pub(super) fn start(ctx: &mut Context, start: &StartClock) -> Result<()> {
    let mut it = find(ctx, &start.clock)?;
    it.waiting = false;
    it.open = start.open.unwrap_or(it.open);
    schedule(ctx, &mut it)?;

    put(ctx, &it);
    tell(ctx, "clock-set", &it)
}

pub(super) fn move_by_hand(ctx: &mut Context, given: &MoveClock) -> Result<()> {
    let it = find(ctx, &given.clock)?;
    let steps = input::within("steps", given.steps, -MAX_STEPS..=MAX_STEPS)?;
    let steps = if steps == 0 { 1 } else { steps };
    if steps > 0 && it.passed == it.steps {
        refuse!(FailedPrecondition, "CLOCK_AT_ITS_END", name = it.name);
    }
    if steps < 0 && it.passed == 0 {
        refuse!(FailedPrecondition, "CLOCK_AT_ITS_END.start", name = it.name);
    }
    pass_steps(ctx, Countdown { waiting: false, ..it }, steps)
}

pub(super) fn remove(ctx: &mut Context, remove: &RemoveClock) -> Result<()> {
    let it = find(ctx, &remove.clock)?;
    ctx.records.remove(&[COUNTDOWN, &it.id].concat());
    ctx.records.remove(&[OPEN_COUNTDOWN, &it.id].concat());
    tell(ctx, "clock-removed", &it)
}

fn pass_steps(ctx: &mut Context, mut it: Countdown, steps: i32) -> Result<()> {
    it.passed = it.passed.saturating_add(steps).min(it.steps).max(0);
    schedule(ctx, &mut it)?;
    put(ctx, &it);
    if it.passed < it.steps { tell(ctx, "clock-moved", &it) } else { run_out(ctx, &it) }
}

fn run_out(ctx: &mut Context, it: &Countdown) -> Result<()> {
    tell(ctx, "clock-ran-out", it)?;
    if !it.text.is_empty() {
        ctx.tell(Report::public("narrated").word("text", &it.text))?;
    }

    let Some(mut effect) = it.effect.clone() else { return Ok(()) };
    for who in ctx.people()?.iter().filter(|who| sides::is_with_party(who) && !who.absent) {
        let cause = Cause { bearer: who.id.clone(), name: it.name.clone(), secret: !it.open, ..Cause::default() };
        if !ctx.is_dead(who)? && effects::reaches(ctx, who, &effect, &cause)? {
            effects::send_later(ctx, who, &effect, &cause);
            drop_summons(&mut effect);
        }
    }
    Ok(())
}

fn drop_summons(effect: &mut Effect) {
    effect.summon = None;
    effect.also.iter_mut().for_each(drop_summons);
}

pub(crate) fn next_due(ctx: &Context) -> Result<Option<u32>> {
    Ok(all(ctx)?.iter().filter_map(|it| it.due_at).min())
}

/// Passes the steps that are due. `hurry` is the seconds of a round, which pass though the game's clock stands still.
pub(crate) fn fall_due(ctx: &mut Context, hurry: u32) -> Result<()> {
    for it in all(ctx)? {
        let Some((due_at, span)) = it.due_at.zip(it.every.as_ref()) else { continue };
        let now = clock::now(ctx)?;
        let Some(late) = now.saturating_add(hurry).checked_sub(due_at) else {
            put(ctx, &Countdown { due_at: Some(due_at - hurry), ..Countdown::clone(&it) });
            continue;
        };

        let every = clock::seconds(span)?;
        let due_at = Some(now.saturating_add(every - late % every));
        let steps = 1 + (late / every).min(MAX_STEPS.unsigned_abs()) as i32;
        pass_steps(ctx, Countdown { due_at, ..Countdown::clone(&it) }, steps)?;
    }
    Ok(())
}
