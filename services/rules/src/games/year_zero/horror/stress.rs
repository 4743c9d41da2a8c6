//! Stressful situations, and relief.

use crate::common::{clock::HOUR, hiding};
use crate::games::year_zero::{creation::sheet::STRESS, hazards::privation, prelude::*};

/// More could not be rolled as stress dice beside the rest of a pool.
const MAX_STRESS: i32 = 99;

pub(crate) fn shift(ctx: &mut Context, who: &Who, by: i32) -> Result<()> {
    if by == 0 || vehicles::is_vehicle(who) {
        return Ok(());
    }
    let room = (MAX_STRESS - tracks::get(ctx, who, STRESS)?.value).max(0);
    let moved = tracks::adjust(ctx, who, STRESS, by.min(room))?;
    let report = if by > 0 { Report::effect("stressed", who) } else { Report::recovery("relieved", who) };
    ctx.tell(report.number("stress", moved).now(STRESS))?;
    healing::settle(ctx, who)
}

pub(crate) fn suffer(ctx: &mut Context, who: &Who, stress: i32) -> Result<()> {
    if stress > 0 { shift(ctx, who, stress) } else { ctx.tell(Report::dice("unshaken", Some(who))) }
}

pub(crate) fn give(ctx: &mut Context, give: &GiveStress) -> Result<()> {
    let witnesses = lookup::witnesses(ctx, &give.characters)?;
    let stress = input::positive("stress", give.stress)?;
    witnesses.iter().try_for_each(|who| shift(ctx, who, stress))
}

pub(crate) fn situations(ctx: &Context) -> Vec<ReadyHorror> {
    let all = (1..).map_while(|number| Situation::try_from(number).ok());
    let ready = |situation: Situation| {
        let horror = complete(ctx, &Horror { situation: situation.into(), ..Horror::default() }).ok()?;
        Some(packs::ready_horror(ctx.narrator().label("horror", &key_of(situation)), horror))
    };
    all.filter_map(ready).collect()
}

fn key_of(situation: Situation) -> String {
    crate::engine::narration::key(situation)
}

pub(crate) fn complete(ctx: &Context, given: &Horror) -> Result<Horror> {
    let mut horror = packs::horror(ctx, given)?;
    let situation = input::known("situation", horror.situation)?;
    let (stress, is_supernatural) = match situation {
        Situation::Unspecified => (0, false),
        Situation::Threatened | Situation::FriendInjured => (1, false),
        Situation::UnnaturalSight => (1, true),
        Situation::FriendDies | Situation::Interrogated => (2, false),
        Situation::SupernaturalBeing => (2, true),
        Situation::Massacre | Situation::Tortured => (3, false),
        Situation::SupernaturalEvent => (3, true),
    };
    if horror.name.is_empty() && stress > 0 {
        horror.name = ctx.narrator().label("situation", &key_of(situation));
    }
    horror.name = text::name("the horror's name", &horror.name)?;
    horror.stress = input::positive("stress", if horror.stress == 0 { stress } else { horror.stress })?;
    Ok(Horror { supernatural: horror.supernatural || is_supernatural, ..horror })
}

pub(crate) fn confront(ctx: &mut Context, confront: &Confront) -> Result<()> {
    let witnesses = lookup::witnesses(ctx, &confront.characters)?;
    input::at_most("horrors in an encounter", confront.horrors.len(), 20)?;
    let horrors = confront.horrors.iter().map(|horror| complete(ctx, horror)).collect::<Result<Vec<_>>>()?;
    let Some(worst) = horrors.iter().max_by_key(|horror| horror.stress) else {
        refuse!(InvalidArgument, "MISSING_FIELD.give-horrors-each-situation");
    };
    let names = horrors.iter().map(|horror| horror.name.clone()).collect();
    let names = hiding::list_horrors(ctx, &confront.horrors, names)?;
    let roll =
        Attempt { enough: worst.stress, needed: 0, ..attempt::of("insight", Some(Purpose::Stress(worst.stress))) };
    let mut roll = attempt::cued(roll, "supernatural", worst.supernatural);
    attempt::modify(
        ctx,
        &mut roll,
        "reason",
        "difficulty",
        -input::within("difficulty", confront.difficulty, MODIFIER)?,
    );
    for who in &witnesses {
        conditions::require_aware(ctx, who)?;
        ctx.tell(Report::dice("confronted", Some(who)).word("horror", &names).number("stress", worst.stress))?;
        attempt::begin(ctx, who, roll.clone())?;
    }
    Ok(())
}

fn require_safe(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::require_alive(ctx, who)?;
    fight::require_not_in_fight(ctx, who)?;
    Ok(())
}

/// Calming Presence, or an amount that the GM names.
pub(crate) fn calm(ctx: &mut Context, calm: &Calm) -> Result<()> {
    input::not_both(("helper", !calm.helper.is_empty()), ("stress", calm.stress != 0))?;
    if calm.helper.is_empty() {
        ctx.caller.require_gm_to("relieve-stress-no-helper")?;
        let who = lookup::find(ctx, &calm.character)?;
        return shift(ctx, &who, -input::positive("stress", calm.stress)?);
    }
    let helper = lookup::find_own(ctx, &calm.helper)?;
    let who = lookup::find_other(ctx, &helper, &calm.character)?;
    let name = &helper.name;
    conditions::require_able(ctx, &helper)?;
    [&helper, &who].into_iter().try_for_each(|it| require_safe(ctx, it))?;
    if !specialties::has(ctx, &helper, "calming-presence")? {
        refuse_unless_forced!(ctx, &helper, "NO_SPECIALTY.lacks-calming-presence", name = name);
    }
    if clock::now(ctx)? < stance(ctx, &helper)?.calms_at {
        refuse_unless_forced!(ctx, &helper, "TOO_SOON.once-stretch", name = name);
    }
    if !zones::is_within(ctx, &helper, &who, Range::Short)? {
        refuse_unless_forced!(ctx, &helper, "OUT_OF_REACH.not-within-short", name = name);
    }
    let again = clock::after(ctx, STRETCH)?;
    adjust(ctx, &helper, |stance| stance.calms_at = again)?;
    ctx.tell(Report::about("calming", &helper).other(&who))?;
    shift(ctx, &who, -1)
}

/// A rest in a safe place.
pub(crate) fn rest(ctx: &mut Context, rest: &Rest) -> Result<()> {
    let seconds = (input::within("hours", rest.hours, 0..=999)?.unsigned_abs() * HOUR).max(STRETCH);
    for who in lookup::named_or(ctx, &rest.characters, |who| Ok(!who.npc && !ctx.is_dead(who)?))? {
        require_safe(ctx, &who)?;
        ctx.tell(Report::about("resting", &who))?;
        rolls::close_open(ctx, &who);
        if seconds >= SHIFT {
            privation::sleep(ctx, &who)?;
        }
        rest_safely(ctx, &who)?;
    }
    clock::advance(ctx, seconds)
}

pub(crate) fn rest_safely(ctx: &mut Context, who: &Who) -> Result<()> {
    if !hazards::heals_stress(ctx, who)? {
        return ctx.tell(Report::about("found-no-rest", who));
    }
    shift(ctx, who, -tracks::get(ctx, who, STRESS)?.value)?;
    super::panic::EFFECTS.iter().try_for_each(|effect| conditions::end(ctx, who, effect))
}
