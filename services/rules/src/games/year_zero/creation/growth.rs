//! Personality, the acts of a Flick, and the experience of a Franchise.

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::{Attempt, attempt::Purpose},
    text,
    v1::*,
};

use super::{
    sheet::{self, EXPERIENCE, SURVIVAL_POINTS},
    specialties,
};
use crate::{
    base::input::{self, MODIFIER},
    common::{clock, conditions, fight, lookup, tracks, traits},
    engine::{
        context::{Table, object},
        events::News,
        parts::{Who, controllers},
    },
    games::year_zero::{SHIFT, checks::attempt, settings},
};

const ACT: &str = "act";
const ACTS: i32 = 3;
const MAX_SKILL: i32 = 5;
const XP_PER_LEVEL: i32 = 5;
const SPECIALTY_COST: i32 = 10;

fn must_play(table: &Table, mode: PlayMode) -> Result<()> {
    if settings(table).mode() != mode {
        refuse!(FailedPrecondition, "NOT_IN_THIS_MODE", "That belongs to {mode} Mode.", mode = format!("{mode:?}"));
    }
    Ok(())
}

pub(crate) fn write_personality(table: &mut Table, who: &Who, given: &Personality) -> Result<()> {
    let checked = |field, text: &Option<String>| text.as_ref().map(|text| text::prose(field, text)).transpose();
    let (agenda, secret) = (checked("agenda", &given.agenda)?, checked("darkSecret", &given.dark_secret)?);
    if agenda.is_some() && settings(table).mode() == PlayMode::Flick {
        table.caller.gm_may("give an agenda in a Flick")?;
    }
    table.change(who, |secrets: &mut Secrets| {
        secrets.agenda = agenda.unwrap_or(std::mem::take(&mut secrets.agenda));
        secrets.dark_secret = secret.unwrap_or(std::mem::take(&mut secrets.dark_secret));
    })?;
    let old = sheet::own(table, who)?.personality.unwrap_or_default();
    let open = Personality {
        weakness: checked("weakness", &given.weakness)?.or(old.weakness),
        buddy: checked("buddy", &given.buddy)?.or(old.buddy),
        signature_item: checked("signatureItem", &given.signature_item)?.or(old.signature_item),
        ..Personality::default()
    };
    sheet::edit(table, who, |sheet| sheet.personality = Some(open))
}

pub(crate) fn set_personality(table: &mut Table, set: &SetPersonality) -> Result<()> {
    let who = lookup::find_own(table, &set.character)?;
    let Some(personality) = &set.personality else {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give the personality.")
    };
    write_personality(table, &who, personality)?;
    table.tell(News::only("personality-changed", Some(&who), controllers(&who)))
}

pub(crate) fn next_act(table: &mut Table, next: &NextAct) -> Result<()> {
    must_play(table, PlayMode::Flick)?;
    let number = table.records.get::<FlickAct>(ACT)?.map_or(0, |act| act.number) + 1;
    if number > ACTS + 1 {
        refuse!(FailedPrecondition, "FLICK_OVER", "A Flick has three acts, and the last has ended.");
    }
    if (number == 1 && !next.characters.is_empty()) || (number > ACTS && !next.agendas.is_empty()) {
        refuse!(InvalidArgument, "CONFLICTING_FIELDS", "Agendas begin an act, and Survival Points end one.");
    }
    for who in lookup::find_all(table, &next.characters)? {
        let gained = tracks::adjust(table, &who, SURVIVAL_POINTS, 1)?;
        table.tell(News::sheet("survival-point-gained", &who).number("points", gained).now(SURVIVAL_POINTS))?;
    }
    table.records.put(ACT, FlickAct { number }, Audience::everyone());
    table.tell(News::public(if number > ACTS { "flick-ended" } else { "act-began" }).number("act", number))?;
    for (who, agenda) in
        lookup::find_all(table, &next.agendas.keys().cloned().collect::<Vec<_>>())?.iter().zip(next.agendas.values())
    {
        write_personality(table, who, &Personality { agenda: Some(agenda.clone()), ..Personality::default() })?;
        table.tell(
            News::only("agenda-given", Some(who), controllers(who)).word("agenda", &agenda.replace(['\n', '\r'], " ")),
        )?;
    }
    Ok(())
}

pub(crate) fn end_session(table: &mut Table, end: &EndSession) -> Result<()> {
    if !end.deserts.is_empty() {
        must_play(table, PlayMode::Franchise)?;
    }
    let named = lookup::find_all(table, &end.deserts.iter().map(|it| it.character.clone()).collect::<Vec<_>>())?;
    table.tell(News::public("session-ended"))?;
    for who in table.cast()? {
        if sheet::own(table, &who)?.creative_used {
            sheet::edit(table, &who, |sheet| sheet.creative_used = false)?;
        }
        let mut earned = i32::from(!who.npc && !who.absent);
        if let Some((_, it)) = named.iter().zip(&end.deserts).find(|(other, _)| other.id == who.id) {
            let answers =
                [it.explored, it.defeated, it.overcame, it.played_traits, it.extraordinary, it.furthered_agenda];
            earned += answers.into_iter().map(i32::from).sum::<i32>() + input::within("extra", it.extra, MODIFIER)?;
        }
        if earned > 0 && settings(table).mode() == PlayMode::Franchise && !table.is_dead(&who)? {
            tracks::adjust(table, &who, EXPERIENCE, earned)?;
            table.tell(News::sheet("experience-gained", &who).number("xp", earned).now(EXPERIENCE))?;
        }
    }
    Ok(())
}

fn must_afford(table: &mut Table, who: &Who, cost: i32) -> Result<()> {
    let xp = tracks::get(table, who, EXPERIENCE)?.value;
    if xp < cost {
        object!(
            table,
            who,
            "NO_EXPERIENCE",
            "That costs {cost} XP, and {name} has {xp}.",
            cost = cost,
            name = who.name,
            xp = xp
        );
    }
    Ok(())
}

pub(crate) fn advance(table: &mut Table, advance: &Advance) -> Result<()> {
    let who = lookup::find_own(table, &advance.character)?;
    must_play(table, PlayMode::Franchise)?;
    conditions::must_be_able(table, &who)?;
    input::not_both(("skill", !advance.skill.is_empty()), ("specialty", !advance.specialty.is_empty()))?;
    fight::must_spare(table, &who)?;
    let teacher =
        (!advance.teacher.is_empty()).then(|| lookup::find_other(table, &who, &advance.teacher)).transpose()?;
    if let Some(teacher) = &teacher {
        table.caller.gm_may("let a shift of teaching pass")?;
        conditions::must_be_able(table, teacher)?;
        clock::advance(table, SHIFT)?;
    }
    let untaught = |lesson: &str| {
        refusal!(FailedPrecondition, "NO_TEACHER", "{name} needs {lesson}.", name = who.name, lesson = lesson)
    };
    if !advance.specialty.is_empty() {
        let new = specialties::learnable(table, &who, &advance.specialty)?;
        must_afford(table, &who, SPECIALTY_COST)?;
        let knows = |teacher: &Who| {
            sheet::own(table, teacher)
                .is_ok_and(|it| it.specialties.iter().any(|it| (&it.key, &it.weapon) == (&new.key, &new.weapon)))
        };
        let Some(teacher) = teacher.filter(knows) else {
            table.object(&who, untaught("a teacher who has that specialty"))?;
            return taught(table, &who, &advance.specialty, 1);
        };
        let lesson = Attempt {
            other: who.id.clone(),
            ..attempt::of("persuasion", Some(Purpose::Teach(advance.specialty.clone())))
        };
        return attempt::begin(table, &teacher, lesson);
    }

    let skill = attempt::skill_named(table, &who, input::required("skill", &advance.skill)?)?;
    let level = traits::value(table, &who, &skill)? + 1;
    if sheet::attribute_of(&skill).is_none() || level > MAX_SKILL {
        refuse!(
            FailedPrecondition,
            "CANNOT_BE_RAISED",
            "Only skills can be raised, and only to {max}.",
            max = MAX_SKILL
        );
    }
    must_afford(table, &who, level * XP_PER_LEVEL)?;
    let is_taught =
        teacher.map(|teacher| traits::value(table, &teacher, &skill)).transpose()?.map(|theirs| theirs >= level);
    if !is_taught.unwrap_or(sheet::own(table, &who)?.marks.contains(&skill)) {
        table.object(
            &who,
            untaught("a success with that skill since it was last raised, or a teacher who is better at it"),
        )?;
    }
    tracks::adjust(table, &who, EXPERIENCE, -level * XP_PER_LEVEL)?;
    sheet::edit(table, &who, |sheet| sheet.marks.retain(|mark| *mark != skill))?;
    let label = table.narrator().label("trait", &skill);
    sheet::derive(table, &who, &[(skill, level)].into())?;
    table.tell(News::sheet("skill-raised", &who).number("level", level).fill("label", label).now(EXPERIENCE))
}

pub(crate) fn taught(table: &mut Table, pupil: &Who, specialty: &str, successes: i32) -> Result<()> {
    // While the teacher's roll was open, the same lesson may have been learnt.
    let Some(new) = specialties::learnable(table, pupil, specialty).ok().filter(|_| successes > 0) else {
        return table.tell(News::effect("nothing-learnt", pupil));
    };
    tracks::adjust(table, pupil, EXPERIENCE, -SPECIALTY_COST)?;
    let before = tracks::get(table, pupil, sheet::HEALTH)?;
    specialties::learn(table, pupil, specialty)?;
    sheet::set(table, pupil, &Default::default())?;
    if before.value > 0 {
        tracks::adjust(table, pupil, sheet::HEALTH, tracks::get(table, pupil, sheet::HEALTH)?.lack() - before.lack())?;
    }
    table.tell(News::sheet("specialty-learnt", pupil).fill("label", new.label).now(EXPERIENCE))
}
