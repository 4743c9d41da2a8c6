//! Stressful situations, and relief.

use crate::common::{clock::HOUR, hiding, horrors};
use crate::games::year_zero::prelude::*;

/// More could not be rolled as stress dice beside the rest of a pool.
const MAX_STRESS: i32 = 99;
const MAX_HORRORS: usize = 20;

/// Raises or lowers stress, and tells the table.
pub(crate) fn adjust(ctx: &mut Context, who: &Who, by: i32) -> Result<()> {
    if by == 0 || vehicles::is_vehicle(who) {
        return Ok(());
    }

    let room = (MAX_STRESS - tracks::get(ctx, who, STRESS)?.value).max(0);
    let moved = tracks::adjust(ctx, who, STRESS, by.min(room))?;
    let report = if by > 0 { Report::effect("stressed", who) } else { Report::recovery("relieved", who) };
    ctx.tell(report.number("stress", moved).now(STRESS))?;
    healing::refresh(ctx, who)
}

/// Takes the stress of a horror that the Insight roll has left over.
pub(crate) fn suffer(ctx: &mut Context, who: &Who, stress: i32) -> Result<()> {
    if stress > 0 { adjust(ctx, who, stress) } else { ctx.tell(Report::dice("unshaken", Some(who))) }
}

pub(crate) fn stress_command(ctx: &mut Context, give: &GiveStress) -> Result<()> {
    let witnesses = lookup::witnesses(ctx, &give.characters)?;
    let stress = input::positive("stress", give.stress)?;
    witnesses.iter().try_for_each(|who| adjust(ctx, who, stress))
}

/// The book's stressful situations, as horrors that a GM can pick.
pub(crate) fn situations(ctx: &Context) -> Vec<ReadyHorror> {
    let ready = |situation: Situation| {
        let horror = complete_horror(ctx, &Horror { situation: situation.into(), ..Horror::default() }).ok()?;
        Some(packs::ready_horror(ctx.narrator().label_of("horror", situation), horror))
    };
    enum_values().filter_map(ready).collect()
}

fn stress_of(situation: Situation) -> i32 {
    match situation {
        Situation::Unspecified => 0,
        Situation::Threatened | Situation::FriendInjured | Situation::UnnaturalSight => 1,
        Situation::FriendDies | Situation::Interrogated | Situation::SupernaturalBeing => 2,
        Situation::Massacre | Situation::Tortured | Situation::SupernaturalEvent => 3,
    }
}

pub(super) fn of_situation(ctx: &Context, situation: Situation) -> Horror {
    let name = ctx.narrator().label_of("situation", situation);
    Horror { name, stress: stress_of(situation), ..Horror::default() }
}

/// Fills in what a horror leaves out from its pack entry, and then from its situation.
pub(crate) fn complete_horror(ctx: &Context, given: &Horror) -> Result<Horror> {
    let mut horror = packs::horror(ctx, given)?;
    let situation: Situation = input::known("situation", horror.situation)?;
    if horror.name.is_empty() && situation != Situation::Unspecified {
        horror.name = ctx.narrator().label_of("situation", situation);
    }

    horror.name = text::name_of(Phrase("yz-horror-name"), &horror.name)?;
    horror.stress = input::positive("stress", if horror.stress == 0 { stress_of(situation) } else { horror.stress })?;
    horror.supernatural |=
        matches!(situation, Situation::UnnaturalSight | Situation::SupernaturalBeing | Situation::SupernaturalEvent);
    Ok(horror)
}

/// Each witness rolls Insight against the stress of the worst of the horrors.
pub(crate) fn confront(ctx: &mut Context, confront: &Confront) -> Result<()> {
    let witnesses = lookup::witnesses(ctx, &confront.characters)?;
    input::at_most(Phrase("yz-horrors-in-an-encounter"), confront.horrors.len(), MAX_HORRORS)?;
    input::within("difficulty", confront.difficulty, MODIFIER)?;
    witnesses.iter().try_for_each(|who| conditions::require_aware(ctx, who))?;

    // With no stress to roll against, there are no odds either.
    if horrors::has_unrated(ctx, confront)? {
        // All else is checked now, so that no answer is refused.
        for horror in &confront.horrors {
            let stress = if horror.stress == 0 && !horror.entry.trim().is_empty() { 1 } else { horror.stress };
            complete_horror(ctx, &Horror { stress, ..horror.clone() })?;
        }
        return horrors::ask_if_unrated(ctx, &witnesses, confront).map(drop);
    }
    let horrors = confront.horrors.iter().map(|horror| complete_horror(ctx, horror)).collect::<Result<Vec<_>>>()?;
    let Some(worst) = horrors.iter().max_by_key(|horror| horror.stress) else {
        refuse!(InvalidArgument, "MISSING_FIELD.give-horrors-each-situation");
    };
    let names = hiding::list_horrors(ctx, &confront.horrors, horrors.iter().map(|it| it.name.clone()).collect())?;

    let horror = Horror { name: names, ..worst.clone() };
    witnesses.iter().try_for_each(|who| test(ctx, who, &horror, confront.difficulty))
}

/// Each success of an Insight roll prevents a point of the horror's stress.
pub(crate) fn test(ctx: &mut Context, who: &Who, horror: &Horror, difficulty: i32) -> Result<()> {
    let roll = Attempt { enough: horror.stress, needed: 0, ..attempt::new(INSIGHT, Purpose::Stress(horror.stress)) };
    let mut roll = with_cue(with_cue(roll, Cue::STRESS_TEST), horror.supernatural.then_some(Cue::SUPERNATURAL));
    attempt::add_difficulty(ctx, &mut roll, difficulty)?;

    ctx.tell(Report::dice("confronted", Some(who)).word("horror", &horror.name).number("stress", horror.stress))?;
    attempt::begin(ctx, who, roll)
}

fn require_safe(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::require_alive(ctx, who)?;
    fight::require_not_in_fight(ctx, who)
}

/// Relieves stress: a point by a helper's Calming Presence, or an amount that the GM names.
pub(crate) fn calm(ctx: &mut Context, calm: &Calm) -> Result<()> {
    input::not_both(("helper", !calm.helper.is_empty()), ("stress", calm.stress != 0))?;
    if calm.helper.is_empty() {
        ctx.caller.require_gm_to("relieve-stress-no-helper")?;
        let who = lookup::find(ctx, &calm.character)?;
        return adjust(ctx, &who, -input::positive("stress", calm.stress)?);
    }

    let helper = lookup::find_own(ctx, &calm.helper)?;
    let who = lookup::find_other(ctx, &helper, &calm.character)?;
    use_calming_presence(ctx, &helper, &who)
}

fn use_calming_presence(ctx: &mut Context, helper: &Who, who: &Who) -> Result<()> {
    conditions::require_able(ctx, helper)?;
    [helper, who].into_iter().try_for_each(|it| require_safe(ctx, it))?;
    if !specialties::has(ctx, helper, CALMING_PRESENCE)? {
        refuse_unless_forced!(ctx, helper, "NO_SPECIALTY.lacks-calming-presence", name = helper.name);
    }
    if clock::now(ctx)? < stance(ctx, helper)?.calms_at {
        refuse_unless_forced!(ctx, helper, "TOO_SOON.once-stretch", name = helper.name);
    }
    if !zones::is_within(ctx, helper, who, Range::Short)? {
        refuse_unless_forced!(ctx, helper, "OUT_OF_REACH.not-within-short", name = helper.name);
    }

    let again = clock::after(ctx, STRETCH)?;
    edit_stance(ctx, helper, |stance| stance.calms_at = again)?;
    ctx.tell(Report::about("calming", helper).other(who))?;
    adjust(ctx, who, -1)
}

/// A rest in a safe place. It takes at least a stretch, and one of a shift or more counts as sleep.
pub(crate) fn rest(ctx: &mut Context, rest: &Rest) -> Result<()> {
    let seconds = (input::within("hours", rest.hours, 0..=999)?.unsigned_abs() * HOUR).max(STRETCH);
    // A GM who forced the rest past one of the refusals below would never get this warning.
    conditions::danger::warn_before_passing(ctx, seconds)?;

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

/// Relieves all stress and ends every effect of panic, unless a hazard prevents it.
pub(crate) fn rest_safely(ctx: &mut Context, who: &Who) -> Result<()> {
    if !hazards::allow_relief(ctx, who)? {
        return ctx.tell(Report::about("found-no-rest", who));
    }
    adjust(ctx, who, -tracks::get(ctx, who, STRESS)?.value)?;
    panic::end_lasting_effects(ctx, who)?;
    PANIC_EFFECTS.iter().try_for_each(|effect| conditions::end(ctx, who, effect.key))
}
