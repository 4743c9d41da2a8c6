//! Personality, the acts of a Flick, and the experience of a Franchise.

use std::{collections::BTreeMap, mem};

use crate::engine::parts::controllers;
use crate::games::year_zero::prelude::*;

const ACT: &str = "act";
const ACTS: i32 = 3;
pub(super) const MAX_SKILL: i32 = 5;
const XP_PER_LEVEL: i32 = 5;
const SPECIALTY_COST: i32 = 10;

fn require_mode(ctx: &Context, mode: PlayMode) -> Result<()> {
    if settings(ctx).mode() != mode {
        refuse!(FailedPrecondition, "NOT_IN_THIS_MODE", mode = format!("{mode:?}"));
    }
    Ok(())
}

/// Writes the parts that are given. The agenda and the dark secret go on the secret record, and the rest on the sheet.
pub(crate) fn write_personality(ctx: &mut Context, who: &Who, given: &Personality) -> Result<()> {
    let checked = |field, text: &Option<String>| text.as_ref().map(|text| text::prose(field, text)).transpose();
    let agenda = checked("agenda", &given.agenda)?;
    let secret = checked("darkSecret", &given.dark_secret)?;
    if agenda.is_some() && settings(ctx).mode() == PlayMode::Flick {
        ctx.caller.require_gm_to("give-agenda-flick")?;
    }
    ctx.change(who, |secrets: &mut Secrets| {
        secrets.agenda = agenda.unwrap_or(mem::take(&mut secrets.agenda));
        secrets.dark_secret = secret.unwrap_or(mem::take(&mut secrets.dark_secret));
    })?;

    let old = sheet::get(ctx, who)?.personality.unwrap_or_default();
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

/// Ends an act of a Flick with a Survival Point for those who are named, and begins the next with new agendas.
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

    let named = lookup::find_all(ctx, &Vec::from_iter(next.agendas.keys().cloned()))?;
    named.iter().zip(next.agendas.values()).try_for_each(|(who, agenda)| give_agenda(ctx, who, agenda))
}

fn give_agenda(ctx: &mut Context, who: &Who, agenda: &str) -> Result<()> {
    write_personality(ctx, who, &Personality { agenda: Some(agenda.to_owned()), ..Personality::default() })?;
    ctx.tell(
        Report::only("agenda-given", Some(who), controllers(who)).word("agenda", agenda.replace(['\n', '\r'], " ")),
    )
}

/// Gives experience in a Franchise: a point for taking part, and one for each question that is answered with yes.
pub(crate) fn end_session(ctx: &mut Context, end: &EndSession) -> Result<()> {
    if !end.deserts.is_empty() {
        require_mode(ctx, PlayMode::Franchise)?;
    }
    let named = lookup::find_all(ctx, &Vec::from_iter(end.deserts.iter().map(|it| it.character.clone())))?;
    ctx.tell(Report::public("session-ended"))?;
    rules::begin_evening(ctx)?;

    for who in ctx.people()? {
        if sheet::get(ctx, &who)?.creative_used {
            sheet::edit(ctx, &who, |sheet| sheet.creative_used = false)?;
        }

        let mut earned = i32::from(!who.npc && !who.absent);
        if let Some((_, it)) = named.iter().zip(&end.deserts).find(|(other, _)| other.id == who.id) {
            let yes = [it.explored, it.defeated, it.overcame, it.played_traits, it.extraordinary, it.furthered_agenda];
            earned += yes.into_iter().map(i32::from).sum::<i32>() + input::within("extra", it.extra, MODIFIER)?;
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

/// Spends experience on a skill or on a specialty. A lesson with a teacher takes a shift.
pub(crate) fn advance(ctx: &mut Context, advance: &Advance) -> Result<()> {
    let who = lookup::find_own(ctx, &advance.character)?;
    require_mode(ctx, PlayMode::Franchise)?;
    conditions::require_able(ctx, &who)?;
    input::not_both(("skill", !advance.skill.is_empty()), ("specialty", !advance.specialty.is_empty()))?;
    fight::require_not_in_fight(ctx, &who)?;

    let teacher = find_other_if_named(ctx, &who, &advance.teacher)?;
    if let Some(teacher) = &teacher {
        ctx.caller.require_gm_to("let-shift-teaching-pass")?;
        conditions::require_able(ctx, teacher)?;
        clock::advance(ctx, SHIFT)?;
    }

    if !advance.specialty.is_empty() {
        return study_specialty(ctx, &who, teacher, &advance.specialty);
    }
    let skill = sheet::find_rollable(ctx, &who, input::required("skill", &advance.skill)?)?;
    raise_skill(ctx, &who, teacher, TraitKey(&skill))
}

fn raise_skill(ctx: &mut Context, who: &Who, teacher: Option<Who>, skill: TraitKey) -> Result<()> {
    let level = traits::value(ctx, who, skill)? + 1;
    if attribute_of(skill).is_none() || level > MAX_SKILL {
        refuse!(FailedPrecondition, "CANNOT_BE_RAISED", max = MAX_SKILL);
    }
    require_experience(ctx, who, level * XP_PER_LEVEL)?;

    let is_marked = sheet::get(ctx, who)?.marks.iter().any(|mark| *mark == skill);
    let teachers_level = teacher.map(|teacher| traits::value(ctx, &teacher, skill)).transpose()?;
    if !teachers_level.map_or(is_marked, |theirs| theirs >= level) {
        refuse_unless_forced!(ctx, who, "NO_TEACHER", name = who.name, lesson = Phrase("yz-success-or-teacher"));
    }

    tracks::adjust(ctx, who, EXPERIENCE, -level * XP_PER_LEVEL)?;
    sheet::edit(ctx, who, |sheet| sheet.marks.retain(|mark| *mark != skill))?;
    sheet::refresh_traits(ctx, who, &[(skill.to_string(), level)].into())?;
    let label = ctx.narrator().label("trait", skill);
    ctx.tell(Report::sheet("skill-raised", who).number("level", level).fill("label", label).now(EXPERIENCE))
}

/// The teacher must have the specialty, and rolls Persuasion to teach it.
fn study_specialty(ctx: &mut Context, who: &Who, teacher: Option<Who>, name: &str) -> Result<()> {
    let new = specialties::learnable(ctx, who, name)?;
    specialties::require_weapon_type(ctx, who, &new, &[])?;
    require_experience(ctx, who, SPECIALTY_COST)?;

    let is_it = |it: &Specialty| it.key == new.key && it.weapon == new.weapon;
    let knows_it = |teacher: &Who| sheet::get(ctx, teacher).is_ok_and(|it| it.specialties.iter().any(is_it));
    let Some(teacher) = teacher.filter(knows_it) else {
        refuse_unless_forced!(ctx, who, "NO_TEACHER", name = who.name, lesson = Phrase("yz-teacher-with-specialty"));
        return learn_specialty(ctx, who, name);
    };
    let lesson = attempt::new(PERSUASION, Purpose::Teach(name.to_owned()));
    attempt::begin(ctx, &teacher, Attempt { other: who.id.clone(), ..lesson })
}

/// Pays for a specialty after a successful lesson. If it raises the maximum of health, health rises with it.
pub(crate) fn learn_specialty(ctx: &mut Context, pupil: &Who, name: &str) -> Result<()> {
    // While the teacher's roll was open, the pupil may have learnt the same from someone else.
    let Ok(new) = specialties::learnable(ctx, pupil, name) else {
        return ctx.tell(Report::effect("nothing-learnt", pupil));
    };
    tracks::adjust(ctx, pupil, EXPERIENCE, -SPECIALTY_COST)?;

    let before = tracks::get(ctx, pupil, HEALTH)?;
    specialties::learn(ctx, pupil, name)?;
    sheet::set_values(ctx, pupil, &BTreeMap::new())?;
    if before.value > 0 {
        tracks::adjust(ctx, pupil, HEALTH, tracks::get(ctx, pupil, HEALTH)?.lack() - before.lack())?;
    }
    ctx.tell(Report::sheet("specialty-learnt", pupil).fill("label", new.label).now(EXPERIENCE))
}
