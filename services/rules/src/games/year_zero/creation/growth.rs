//! Personality, the acts of a Flick, and the experience of a Franchise.

use super::sheet::{EXPERIENCE, SURVIVAL_POINTS};
use crate::engine::parts::controllers;
use crate::games::year_zero::prelude::*;

const ACT: &str = "act";
const ACTS: i32 = 3;
const MAX_SKILL: i32 = 5;
const XP_PER_LEVEL: i32 = 5;
const SPECIALTY_COST: i32 = 10;

fn require_mode(ctx: &Context, mode: PlayMode) -> Result<()> {
    if settings(ctx).mode() != mode {
        refuse!(FailedPrecondition, "NOT_IN_THIS_MODE", mode = format!("{mode:?}"));
    }
    Ok(())
}

pub(crate) fn write_personality(ctx: &mut Context, who: &Who, given: &Personality) -> Result<()> {
    let checked = |field, text: &Option<String>| text.as_ref().map(|text| text::prose(field, text)).transpose();
    let agenda = checked("agenda", &given.agenda)?;
    let secret = checked("darkSecret", &given.dark_secret)?;
    if agenda.is_some() && settings(ctx).mode() == PlayMode::Flick {
        ctx.caller.require_gm_to("give-agenda-flick")?;
    }
    ctx.change(who, |secrets: &mut Secrets| {
        secrets.agenda = agenda.unwrap_or(std::mem::take(&mut secrets.agenda));
        secrets.dark_secret = secret.unwrap_or(std::mem::take(&mut secrets.dark_secret));
    })?;
    let old = sheet::own(ctx, who)?.personality.unwrap_or_default();
    let open = Personality {
        weakness: checked("weakness", &given.weakness)?.or(old.weakness),
        buddy: checked("buddy", &given.buddy)?.or(old.buddy),
        signature_item: checked("signatureItem", &given.signature_item)?.or(old.signature_item),
        ..Personality::default()
    };
    sheet::edit(ctx, who, |sheet| sheet.personality = Some(open))
}

pub(crate) fn set_personality(ctx: &mut Context, set: &SetPersonality) -> Result<()> {
    let who = lookup::find_own(ctx, &set.character)?;
    let Some(personality) = &set.personality else { refuse!(InvalidArgument, "MISSING_FIELD.give-personality") };
    write_personality(ctx, &who, personality)?;
    ctx.tell(Report::only("personality-changed", Some(&who), controllers(&who)))
}

pub(crate) fn next_act(ctx: &mut Context, next: &NextAct) -> Result<()> {
    require_mode(ctx, PlayMode::Flick)?;
    let number = ctx.records.get::<FlickAct>(ACT)?.map_or(0, |act| act.number) + 1;
    if number > ACTS + 1 {
        refuse!(FailedPrecondition, "FLICK_OVER");
    }
    if (number == 1 && !next.characters.is_empty()) || (number > ACTS && !next.agendas.is_empty()) {
        refuse!(InvalidArgument, "CONFLICTING_FIELDS.agendas-begin-act");
    }
    for who in lookup::find_all(ctx, &next.characters)? {
        let gained = tracks::adjust(ctx, &who, SURVIVAL_POINTS, 1)?;
        ctx.tell(Report::sheet("survival-point-gained", &who).number("points", gained).now(SURVIVAL_POINTS))?;
    }
    ctx.records.put(ACT, FlickAct { number }, Audience::everyone());
    ctx.tell(Report::public(if number > ACTS { "flick-ended" } else { "act-began" }).number("act", number))?;
    for (who, agenda) in
        lookup::find_all(ctx, &next.agendas.keys().cloned().collect::<Vec<_>>())?.iter().zip(next.agendas.values())
    {
        write_personality(ctx, who, &Personality { agenda: Some(agenda.clone()), ..Personality::default() })?;
        ctx.tell(
            Report::only("agenda-given", Some(who), controllers(who))
                .word("agenda", &agenda.replace(['\n', '\r'], " ")),
        )?;
    }
    Ok(())
}

pub(crate) fn end_session(ctx: &mut Context, end: &EndSession) -> Result<()> {
    if !end.deserts.is_empty() {
        require_mode(ctx, PlayMode::Franchise)?;
    }
    let named = lookup::find_all(ctx, &end.deserts.iter().map(|it| it.character.clone()).collect::<Vec<_>>())?;
    ctx.tell(Report::public("session-ended"))?;
    for who in ctx.people()? {
        if sheet::own(ctx, &who)?.creative_used {
            sheet::edit(ctx, &who, |sheet| sheet.creative_used = false)?;
        }
        let mut earned = i32::from(!who.npc && !who.absent);
        if let Some((_, it)) = named.iter().zip(&end.deserts).find(|(other, _)| other.id == who.id) {
            let answers =
                [it.explored, it.defeated, it.overcame, it.played_traits, it.extraordinary, it.furthered_agenda];
            earned += answers.into_iter().map(i32::from).sum::<i32>() + input::within("extra", it.extra, MODIFIER)?;
        }
        if earned > 0 && settings(ctx).mode() == PlayMode::Franchise && !ctx.is_dead(&who)? {
            tracks::adjust(ctx, &who, EXPERIENCE, earned)?;
            ctx.tell(Report::sheet("experience-gained", &who).number("xp", earned).now(EXPERIENCE))?;
        }
    }
    Ok(())
}

fn require_experience(ctx: &mut Context, who: &Who, cost: i32) -> Result<()> {
    let xp = tracks::get(ctx, who, EXPERIENCE)?.value;
    if xp < cost {
        refuse_unless_forced!(ctx, who, "NO_EXPERIENCE", cost = cost, name = who.name, xp = xp);
    }
    Ok(())
}

pub(crate) fn advance(ctx: &mut Context, advance: &Advance) -> Result<()> {
    let who = lookup::find_own(ctx, &advance.character)?;
    require_mode(ctx, PlayMode::Franchise)?;
    conditions::require_able(ctx, &who)?;
    input::not_both(("skill", !advance.skill.is_empty()), ("specialty", !advance.specialty.is_empty()))?;
    fight::require_not_in_fight(ctx, &who)?;
    let teacher = (!advance.teacher.is_empty()).then(|| lookup::find_other(ctx, &who, &advance.teacher)).transpose()?;
    if let Some(teacher) = &teacher {
        ctx.caller.require_gm_to("let-shift-teaching-pass")?;
        conditions::require_able(ctx, teacher)?;
        clock::advance(ctx, SHIFT)?;
    }
    let untaught = |lesson: &str| refusal!(FailedPrecondition, "NO_TEACHER", name = who.name, lesson = lesson);
    if !advance.specialty.is_empty() {
        let new = specialties::learnable(ctx, &who, &advance.specialty)?;
        require_experience(ctx, &who, SPECIALTY_COST)?;
        let knows = |teacher: &Who| {
            sheet::own(ctx, teacher)
                .is_ok_and(|it| it.specialties.iter().any(|it| (&it.key, &it.weapon) == (&new.key, &new.weapon)))
        };
        let Some(teacher) = teacher.filter(knows) else {
            ctx.refuse_unless_forced(&who, untaught("a teacher who has that specialty"))?;
            return taught(ctx, &who, &advance.specialty, 1);
        };
        let lesson = Attempt {
            other: who.id.clone(),
            ..attempt::of("persuasion", Some(Purpose::Teach(advance.specialty.clone())))
        };
        return attempt::begin(ctx, &teacher, lesson);
    }

    let skill = attempt::skill_named(ctx, &who, input::required("skill", &advance.skill)?)?;
    let level = traits::value(ctx, &who, &skill)? + 1;
    if sheet::attribute_of(&skill).is_none() || level > MAX_SKILL {
        refuse!(FailedPrecondition, "CANNOT_BE_RAISED", max = MAX_SKILL);
    }
    require_experience(ctx, &who, level * XP_PER_LEVEL)?;
    let is_taught =
        teacher.map(|teacher| traits::value(ctx, &teacher, &skill)).transpose()?.map(|theirs| theirs >= level);
    if !is_taught.unwrap_or(sheet::own(ctx, &who)?.marks.contains(&skill)) {
        ctx.refuse_unless_forced(
            &who,
            untaught("a success with that skill since it was last raised, or a teacher who is better at it"),
        )?;
    }
    tracks::adjust(ctx, &who, EXPERIENCE, -level * XP_PER_LEVEL)?;
    sheet::edit(ctx, &who, |sheet| sheet.marks.retain(|mark| *mark != skill))?;
    let label = ctx.narrator().label("trait", &skill);
    sheet::derive(ctx, &who, &[(skill, level)].into())?;
    ctx.tell(Report::sheet("skill-raised", &who).number("level", level).fill("label", label).now(EXPERIENCE))
}

pub(crate) fn taught(ctx: &mut Context, pupil: &Who, specialty: &str, successes: i32) -> Result<()> {
    // While the teacher's roll was open, the same lesson may have been learnt.
    let Some(new) = specialties::learnable(ctx, pupil, specialty).ok().filter(|_| successes > 0) else {
        return ctx.tell(Report::effect("nothing-learnt", pupil));
    };
    tracks::adjust(ctx, pupil, EXPERIENCE, -SPECIALTY_COST)?;
    let before = tracks::get(ctx, pupil, sheet::HEALTH)?;
    specialties::learn(ctx, pupil, specialty)?;
    sheet::set(ctx, pupil, &Default::default())?;
    if before.value > 0 {
        tracks::adjust(ctx, pupil, sheet::HEALTH, tracks::get(ctx, pupil, sheet::HEALTH)?.lack() - before.lack())?;
    }
    ctx.tell(Report::sheet("specialty-learnt", pupil).fill("label", new.label).now(EXPERIENCE))
}
