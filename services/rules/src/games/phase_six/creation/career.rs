//! Building a character from templates, and advancing with reputation.

use dreadtable_proto::v1::TemplateCategory as Category;

use super::awards::MAX_POINTS;
use crate::games::phase_six::prelude::*;

pub(crate) const MAX_TEMPLATES: usize = 100;
/// The ids that the human lineage has in a pack of either language.
const HUMAN: [&str; 2] = ["human", "mensch"];
const FOR_REPUTATION: [Category; 4] =
    [Category::Character, Category::Interests, Category::Environment, Category::Talent];

fn is_lineage(template: &Template) -> bool {
    template.category() == Category::Lineage
}

fn is_called(template: &Template, name: &str) -> bool {
    packs::is_entry(&template.entry, name) || text::same_name(&template.name, name)
}

/// What a template is at this table. A lineage is free, and may bring career points.
pub(crate) fn as_taken(ctx: &Context, mut template: Template) -> Template {
    if is_lineage(&template) {
        template.cost = 0;
        template.modifiers.retain(|_, _| edition::of(ctx).human_template || !HUMAN.contains(&&*template.entry));
    }
    template
}

pub(crate) fn price(template: &Template) -> i32 {
    template.cost - template.career_points
}

/// What a finished character pays for a template, if they can take it. No template gives them reputation.
pub(crate) fn price_in_reputation(template: &Template) -> Option<i32> {
    FOR_REPUTATION.contains(&template.category()).then(|| template.cost.max(0) - template.career_points)
}

/// One who is built from templates pays for their items, once they have their starting capital.
pub(crate) fn create(ctx: &mut Context, create: &CreateCharacter) -> Result<()> {
    let who = characters::bring_in(ctx, &CreateCharacter { items: Vec::new(), ..create.clone() })?;
    sheet::create(ctx, &who, create)?;
    create.phase_six.iter().try_for_each(|built| begin(ctx, &who, create, built))
}

fn begin(ctx: &mut Context, who: &Who, create: &CreateCharacter, built: &PhaseSixCharacter) -> Result<()> {
    if !create.values.is_empty() || !create.knowledge.is_empty() || create.money > 0.0 {
        ctx.caller.require_gm_to("give-values-knowledge-money")?;
    }
    input::at_most(Phrase("templates-on-a-sheet"), built.templates.len() + 1, MAX_TEMPLATES)?;

    let points = edition::of(ctx).career_points;
    let capital = edition::options(ctx).starting_capital();
    ctx.change(who, |career: &mut Career| {
        career.draft = true;
        career.points_left = points;
    })?;
    ctx.change(who, |gear: &mut Gear| gear.money = if create.money > 0.0 { create.money } else { capital })?;

    let lineage = if built.lineage.trim().is_empty() { HUMAN[0] } else { &built.lineage };
    if !is_lineage(&packs::template(ctx, lineage)?) {
        refuse!(InvalidArgument, "WRONG_CATEGORY.no-lineage", name = lineage);
    }
    take(ctx, who, [lineage].into_iter().chain(built.templates.iter().map(String::as_str)))?;

    create.items.iter().try_for_each(|item| gear::acquire(ctx, who, item, true))?;
    if built.finished { close(ctx, who) } else { Ok(()) }
}

pub(crate) fn advance(ctx: &mut Context, advance: &Advance) -> Result<()> {
    let who = lookup::find_own(ctx, &advance.character)?;
    conditions::require_alive(ctx, &who)?;
    fight::require_not_in_fight(ctx, &who)?;
    take(ctx, &who, [input::required("template", &advance.template)?].into_iter())
}

/// The points are counted at the end, so that a template that gives some may come after one that needs them.
fn take<'a>(ctx: &mut Context, who: &Who, names: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut career = Career::clone(&*ctx.part(who)?);
    for name in names {
        let mut template = as_taken(ctx, packs::template(ctx, name)?);
        if !career.draft {
            template.cost = template.cost.max(0);
        }
        packs::require_on_offer(ctx, who, &[EntryKind::Template], name)?;
        require_suitable(ctx, who, &career, &template)?;

        if let Some(old) = career.templates.iter().position(|it| is_lineage(it) && is_lineage(&template)) {
            career.points_left += price(&career.templates.remove(old));
        }
        career.points_left -= price(&template);

        let report = Report::sheet("template-taken", who).word("name", &template.name).number("cost", template.cost);
        ctx.tell(report.number("left", career.points_left).fill("points", currency(&career)))?;
        template.about = rules::words::of_rules(ctx, &template.rules, &template.is)?;
        career.templates.push(template);
    }
    write(ctx, who, career)
}

/// What templates are paid with, as a key for sentences.
fn currency(career: &Career) -> &'static str {
    if career.draft { "career-points" } else { "reputation" }
}

fn require_suitable(ctx: &mut Context, who: &Who, career: &Career, template: &Template) -> Result<()> {
    let name = &template.name;
    let is_same = |it: &Template| (&it.name, it.category, it.cost) == (name, template.category, template.cost);
    if career.templates.iter().any(|it| is_same(it) || it.entry == template.entry) {
        ctx.refuse_unless_forced(who, refusal!(AlreadyExists, "TEMPLATE_TAKEN", who = who.name, name = name))?;
    }
    if !career.draft && !FOR_REPUTATION.contains(&template.category()) {
        let category = narration::choice(template.category());
        refuse_unless_forced!(ctx, who, "WRONG_CATEGORY.category-reputation-buys", name = name, category = category);
    }
    Ok(())
}

/// The templates that require another one, which the career does not have.
fn unmet(career: &Career) -> impl Iterator<Item = &Template> {
    let is_met = |needed: &str| needed.is_empty() || career.templates.iter().any(|it| is_called(it, needed));
    career.templates.iter().filter(move |it| !is_met(&it.requires))
}

/// Checks a changed career, and works the sheet out again.
fn write(ctx: &mut Context, who: &Who, mut career: Career) -> Result<()> {
    require_allowed(ctx, who, &career)?;
    career.points_left = career.points_left.clamp(0, MAX_POINTS);

    let before = RESERVES.iter().map(|it| tracks::get(ctx, who, it.key)).collect::<Result<Vec<_>>>()?;
    ctx.change(who, |record| *record = career)?;
    sheet::refresh(ctx, who)?;
    RESERVES.iter().zip(before).try_for_each(|(it, before)| follow_maximum(ctx, who, it.key, before))
}

/// A requirement that the GM has waived before is not asked for again.
fn require_allowed(ctx: &mut Context, who: &Who, career: &Career) -> Result<()> {
    let old = ctx.part::<Career>(who)?;
    input::at_most(Phrase("templates-on-a-sheet"), career.templates.len(), MAX_TEMPLATES)?;
    if let Some(it) = unmet(career).find(|it| !unmet(&old).any(|before| before.entry == it.entry)) {
        refuse_unless_forced!(ctx, who, "TEMPLATE_NEEDED", name = it.name, needed = it.requires);
    }

    if career.points_left < 0 {
        let points = if career.draft { Phrase("career-points") } else { Phrase("reputation") };
        let left = old.points_left;
        let cost = left - career.points_left;
        refuse_unless_forced!(ctx, who, "NO_POINTS.takes", cost = cost, points = points, name = who.name, left = left);
    }
    Ok(())
}

/// Moves a reserve as far as its maximum has moved, so that what has been used up stays used up.
fn follow_maximum(ctx: &mut Context, who: &Who, key: TrackKey, before: tracks::Gauge) -> Result<()> {
    let value = before.value + tracks::get(ctx, who, key)?.max.unwrap_or(0) - before.max.unwrap_or(0);
    let least = i32::from(key == HEALTH);
    if value < least.min(before.value) && before.lack() > 0 && (ctx.part::<Career>(who)?.draft || key == SPELL_POINTS) {
        let track = ctx.narrator().label("track", key);
        refuse_unless_forced!(ctx, who, "NO_POINTS.used-up-too", name = who.name, track = track);
    }

    // A template neither strikes anyone down nor gets them up again.
    let is_down = key == HEALTH && before.value == 0;
    tracks::set(ctx, who, key, if is_down { 0 } else { value.max(least) })
}

pub(crate) fn drop_template(ctx: &mut Context, drop: &DropTemplate) -> Result<()> {
    let who = lookup::find_own(ctx, &drop.character)?;
    let name = input::required("template", &drop.template)?;
    let mut career = Career::clone(&*ctx.part(&who)?);
    let Some(index) = career.templates.iter().position(|it| is_called(it, name)) else {
        let refusal = refusal!(NotFound, "UNKNOWN_TEMPLATE", who = who.name, name = name);
        return Err(refusal.suggest(name, career.templates.iter().map(|it| &it.name)));
    };

    let template = career.templates.remove(index);
    if is_lineage(&template) {
        refuse!(FailedPrecondition, "WRONG_CATEGORY.everyone-lineage-take");
    }
    if !career.draft {
        ctx.refuse_unless_forced(&who, finished(&who))?;
    }

    career.points_left += price(&template);
    let report = Report::sheet("template-dropped", &who).word("name", &template.name);
    ctx.tell(report.number("left", career.points_left).fill("points", currency(&career)))?;
    write(ctx, &who, career)
}

fn finished(who: &Who) -> Refusal {
    refusal!(FailedPrecondition, "FINISHED", name = who.name)
}

pub(crate) fn finish(ctx: &mut Context, finish: &FinishCharacter) -> Result<()> {
    let who = lookup::find_own(ctx, &finish.character)?;
    if ctx.part::<Career>(&who)?.draft { close(ctx, &who) } else { Err(finished(&who)) }
}

fn close(ctx: &mut Context, who: &Who) -> Result<()> {
    let reputation = ctx.change(who, |career: &mut Career| {
        career.draft = false;
        career.reputation = career.points_left;
        career.reputation
    })?;
    ctx.tell(Report::sheet("career-finished", who).number("reputation", reputation))
}
