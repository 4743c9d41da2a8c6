//! Stressful situations, and relief.

use dreadtable_proto::{
    Result, refuse,
    steps::{Attempt, attempt::Purpose},
    text,
    v1::{Calm, Confront, GiveStress, Horror, Range, ReadyHorror, Rest, Situation},
};

use crate::{
    base::input::{self, MODIFIER},
    common::{
        clock::{self, HOUR},
        conditions, fight, hiding, lookup, packs, rolls, tracks,
    },
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
    games::year_zero::{
        SHIFT, STRETCH, adjust,
        checks::attempt,
        combat::zones,
        creation::{sheet::STRESS, specialties},
        hazards::{self, privation},
        health::healing,
        stance, vehicles,
    },
};

/// More could not be rolled as stress dice beside the rest of a pool.
const MAX_STRESS: i32 = 99;

pub(crate) fn shift(table: &mut Table, who: &Who, by: i32) -> Result<()> {
    if by == 0 || vehicles::is_vehicle(who) {
        return Ok(());
    }
    let room = (MAX_STRESS - tracks::get(table, who, STRESS)?.value).max(0);
    let moved = tracks::adjust(table, who, STRESS, by.min(room))?;
    let news = if by > 0 { News::effect("stressed", who) } else { News::recovery("relieved", who) };
    table.tell(news.number("stress", moved).now(STRESS))?;
    healing::settle(table, who)
}

pub(crate) fn suffer(table: &mut Table, who: &Who, stress: i32) -> Result<()> {
    if stress > 0 { shift(table, who, stress) } else { table.tell(News::dice("unshaken", Some(who))) }
}

pub(crate) fn give(table: &mut Table, give: &GiveStress) -> Result<()> {
    let witnesses = lookup::witnesses(table, &give.characters)?;
    let stress = input::positive("stress", give.stress)?;
    witnesses.iter().try_for_each(|who| shift(table, who, stress))
}

pub(crate) fn situations(table: &Table) -> Vec<ReadyHorror> {
    let all = (1..).map_while(|number| Situation::try_from(number).ok());
    let ready = |situation: Situation| {
        let horror = complete(table, &Horror { situation: situation.into(), ..Horror::default() }).ok()?;
        Some(packs::ready_horror(table.narrator().label("horror", &key_of(situation)), horror))
    };
    all.filter_map(ready).collect()
}

fn key_of(situation: Situation) -> String {
    crate::engine::narration::key(situation)
}

pub(crate) fn complete(table: &Table, given: &Horror) -> Result<Horror> {
    let mut horror = packs::horror(table, given)?;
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
        horror.name = table.narrator().label("situation", &key_of(situation));
    }
    horror.name = text::name("the horror's name", &horror.name)?;
    horror.stress = input::positive("stress", if horror.stress == 0 { stress } else { horror.stress })?;
    Ok(Horror { supernatural: horror.supernatural || is_supernatural, ..horror })
}

pub(crate) fn confront(table: &mut Table, confront: &Confront) -> Result<()> {
    let witnesses = lookup::witnesses(table, &confront.characters)?;
    input::at_most("horrors in an encounter", confront.horrors.len(), 20)?;
    let horrors = confront.horrors.iter().map(|horror| complete(table, horror)).collect::<Result<Vec<_>>>()?;
    let Some(worst) = horrors.iter().max_by_key(|horror| horror.stress) else {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give the horrors, each with a situation, or a name and its stress.");
    };
    let names = horrors.iter().map(|horror| horror.name.clone()).collect();
    let names = hiding::list_horrors(table, &confront.horrors, names)?;
    let roll =
        Attempt { enough: worst.stress, needed: 0, ..attempt::of("insight", Some(Purpose::Stress(worst.stress))) };
    let mut roll = attempt::cued(roll, "supernatural", worst.supernatural);
    attempt::modify(
        table,
        &mut roll,
        "reason",
        "difficulty",
        -input::within("difficulty", confront.difficulty, MODIFIER)?,
    );
    for who in &witnesses {
        conditions::must_be_aware(table, who)?;
        table.tell(News::dice("confronted", Some(who)).word("horror", &names).number("stress", worst.stress))?;
        attempt::begin(table, who, roll.clone())?;
    }
    Ok(())
}

fn must_be_safe(table: &mut Table, who: &Who) -> Result<()> {
    conditions::must_live(table, who)?;
    fight::must_spare(table, who)?;
    Ok(())
}

/// Calming Presence, or an amount that the GM names.
pub(crate) fn calm(table: &mut Table, calm: &Calm) -> Result<()> {
    input::not_both(("helper", !calm.helper.is_empty()), ("stress", calm.stress != 0))?;
    if calm.helper.is_empty() {
        table.caller.gm_may("relieve stress with no helper")?;
        let who = lookup::find(table, &calm.character)?;
        return shift(table, &who, -input::positive("stress", calm.stress)?);
    }
    let helper = lookup::find_own(table, &calm.helper)?;
    let (who, name) = (lookup::find_other(table, &helper, &calm.character)?, &helper.name);
    conditions::must_be_able(table, &helper)?;
    [&helper, &who].into_iter().try_for_each(|it| must_be_safe(table, it))?;
    if !specialties::has(table, &helper, "calming-presence")? {
        object!(table, &helper, "NO_SPECIALTY", "{name} lacks Calming Presence.", name = name);
    }
    if clock::now(table)? < stance(table, &helper)?.calms_at {
        object!(table, &helper, "TOO_SOON", "{name} can do that once a stretch.", name = name);
    }
    if !zones::is_within(table, &helper, &who, Range::Short)? {
        object!(table, &helper, "OUT_OF_REACH", "{name} is not within Short range.", name = name);
    }
    let again = clock::after(table, STRETCH)?;
    adjust(table, &helper, |stance| stance.calms_at = again)?;
    table.tell(News::about("calming", &helper).other(&who))?;
    shift(table, &who, -1)
}

/// A rest in a safe place.
pub(crate) fn rest(table: &mut Table, rest: &Rest) -> Result<()> {
    let seconds = (input::within("hours", rest.hours, 0..=999)?.unsigned_abs() * HOUR).max(STRETCH);
    for who in lookup::named_or(table, &rest.characters, |who| Ok(!who.npc && !table.is_dead(who)?))? {
        must_be_safe(table, &who)?;
        table.tell(News::about("resting", &who))?;
        rolls::close_open(table, &who);
        if seconds >= SHIFT {
            privation::sleep(table, &who)?;
        }
        rest_safely(table, &who)?;
    }
    clock::advance(table, seconds)
}

pub(crate) fn rest_safely(table: &mut Table, who: &Who) -> Result<()> {
    if !hazards::heals_stress(table, who)? {
        return table.tell(News::about("found-no-rest", who));
    }
    shift(table, who, -tracks::get(table, who, STRESS)?.value)?;
    super::panic::EFFECTS.iter().try_for_each(|effect| conditions::end(table, who, effect))
}
