//! Building a character from templates, and advancing with reputation.

use dreadtable_proto::{
    Result, refusal, refuse, text,
    v1::{
        Advance, Career, CreateCharacter, DropTemplate, EntryKind, FinishCharacter, Gear, PhaseSixCharacter, Template,
        TemplateCategory as Category,
    },
};

use super::sheet::{self, HEALTH, POOLS, SPELL_POINTS};
use crate::{
    base::input,
    common::{characters, conditions, fight, gear, lookup, packs, tracks},
    engine::{context::Table, events::News, narration, parts::Who},
    games::phase_six::edition,
};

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
pub(crate) fn as_taken(table: &Table, mut template: Template) -> Template {
    if is_lineage(&template) {
        template.cost = 0;
        template.modifiers.retain(|_, _| edition::of(table).human_template || !HUMAN.contains(&&*template.entry));
    }
    template
}

fn price(template: &Template) -> i32 {
    template.cost - template.career_points
}

/// One who is built from templates pays for their items, once they have their starting capital.
pub(crate) fn create(table: &mut Table, create: &CreateCharacter) -> Result<()> {
    let who = characters::bring_in(table, &CreateCharacter { items: Vec::new(), ..create.clone() })?;
    sheet::create(table, &who, create)?;
    create.phase_six.iter().try_for_each(|built| begin(table, &who, create, built))
}

fn begin(table: &mut Table, who: &Who, create: &CreateCharacter, built: &PhaseSixCharacter) -> Result<()> {
    if !create.values.is_empty() || !create.knowledge.is_empty() || create.money > 0.0 {
        table.caller.gm_may("give values, knowledge or money to a character who is built from templates")?;
    }
    input::at_most("templates on a sheet", built.templates.len() + 1, MAX_TEMPLATES)?;
    let (points, capital) = (edition::of(table).career_points, edition::options(table).starting_capital());
    table.change(who, |career: &mut Career| (career.draft, career.points_left) = (true, points))?;
    table.change(who, |gear: &mut Gear| gear.money = if create.money > 0.0 { create.money } else { capital })?;
    let lineage = if built.lineage.trim().is_empty() { HUMAN[0] } else { &built.lineage };
    if !is_lineage(&packs::template(table, lineage)?) {
        refuse!(InvalidArgument, "WRONG_CATEGORY", "{name} is no lineage.", name = lineage);
    }
    take(table, who, [lineage].into_iter().chain(built.templates.iter().map(String::as_str)))?;
    create.items.iter().try_for_each(|item| gear::acquire(table, who, item, true))?;
    if built.finished { close(table, who) } else { Ok(()) }
}

pub(crate) fn advance(table: &mut Table, advance: &Advance) -> Result<()> {
    let who = lookup::find_own(table, &advance.character)?;
    conditions::must_live(table, &who)?;
    fight::must_spare(table, &who)?;
    take(table, &who, [input::required("template", &advance.template)?].into_iter())
}

/// The points are counted at the end, so that a template that gives some may come after one that needs them.
fn take<'a>(table: &mut Table, who: &Who, names: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut career = Career::clone(&*table.part(who)?);
    for name in names {
        let mut template = as_taken(table, packs::template(table, name)?);
        if !career.draft {
            template.cost = template.cost.max(0);
        }
        packs::must_be_on_offer(table, who, &[EntryKind::Template], name)?;
        must_suit(table, who, &career, &template)?;
        if let Some(old) = career.templates.iter().position(|it| is_lineage(it) && is_lineage(&template)) {
            career.points_left += price(&career.templates.remove(old));
        }
        career.points_left -= price(&template);
        let news = News::sheet("template-taken", who).word("name", &template.name).number("cost", template.cost);
        table.tell(news.number("left", career.points_left).fill("points", points(&career)))?;
        career.templates.push(template);
    }
    write(table, who, career)
}

fn points(career: &Career) -> &'static str {
    if career.draft { "career points" } else { "reputation" }
}

fn must_suit(table: &mut Table, who: &Who, career: &Career, template: &Template) -> Result<()> {
    let name = &template.name;
    let is_same = |it: &Template| (&it.name, it.category, it.cost) == (name, template.category, template.cost);
    if career.templates.iter().any(|it| is_same(it) || it.entry == template.entry) {
        let twice = refusal!(AlreadyExists, "TEMPLATE_TAKEN", "{who} has {name} already.", who = who.name, name = name);
        table.object(who, twice)?;
    }
    if !career.draft && !FOR_REPUTATION.contains(&template.category()) {
        let late = refusal!(
            FailedPrecondition,
            "WRONG_CATEGORY",
            "{name} is of the category {category}. Reputation buys character, interests, environment and talent.",
            name = name,
            category = narration::key(template.category())
        );
        table.object(who, late)?;
    }
    Ok(())
}

fn unmet(career: &Career) -> impl Iterator<Item = &Template> {
    let is_met = |needed: &str| needed.is_empty() || career.templates.iter().any(|it| is_called(it, needed));
    career.templates.iter().filter(move |it| !is_met(&it.requires))
}

/// Checks a changed career, and works the sheet out again. What the GM has forced before is no obstacle.
fn write(table: &mut Table, who: &Who, mut career: Career) -> Result<()> {
    let old = table.part::<Career>(who)?;
    input::at_most("templates on a sheet", career.templates.len(), MAX_TEMPLATES)?;
    if let Some(it) = unmet(&career).find(|it| !unmet(&old).any(|before| before.entry == it.entry)) {
        let (name, needed) = (&it.name, &it.requires);
        let lacking =
            refusal!(FailedPrecondition, "TEMPLATE_NEEDED", "{name} needs {needed}.", name = name, needed = needed);
        table.object(who, lacking)?;
    }
    if career.points_left < 0 {
        let short = refusal!(
            FailedPrecondition,
            "NO_POINTS",
            "That takes {cost} {points}, and {name} has {left}.",
            cost = old.points_left - career.points_left,
            points = points(&career),
            name = who.name,
            left = old.points_left
        );
        table.object(who, short)?;
    }
    career.points_left = career.points_left.clamp(0, super::awards::MAX_POINTS);
    let before = POOLS.iter().map(|pool| tracks::get(table, who, pool)).collect::<Result<Vec<_>>>()?;
    let is_draft = career.draft;
    table.change(who, |record| *record = career)?;
    sheet::settle(table, who)?;
    // What has been used up stays used up, whichever way a maximum moves.
    for (pool, before) in POOLS.into_iter().zip(before) {
        let value = before.value + tracks::get(table, who, pool)?.max.unwrap_or(0) - before.max.unwrap_or(0);
        let least = i32::from(pool == HEALTH).min(before.value);
        if value < least && before.lack() > 0 && (is_draft || pool == SPELL_POINTS) {
            let name = &who.name;
            let spent = refusal!(
                FailedPrecondition,
                "NO_POINTS",
                "{name} has used up too much of that: {track}.",
                name = name,
                track = table.narrator().label("track", pool)
            );
            table.object(who, spent)?;
        }
        let is_down = pool == HEALTH && before.value == 0;
        tracks::set(table, who, pool, if is_down { 0 } else { value.max((pool == HEALTH).into()) })?;
    }
    Ok(())
}

pub(crate) fn drop_template(table: &mut Table, drop: &DropTemplate) -> Result<()> {
    let (who, name) = (lookup::find_own(table, &drop.character)?, input::required("template", &drop.template)?);
    let mut career = Career::clone(&*table.part(&who)?);
    let Some(index) = career.templates.iter().position(|it| is_called(it, name)) else {
        let refusal =
            refusal!(NotFound, "UNKNOWN_TEMPLATE", "{who} does not have \"{name}\".", who = who.name, name = name);
        return Err(refusal.suggest(name, career.templates.iter().map(|it| &it.name)));
    };
    let template = career.templates.remove(index);
    if is_lineage(&template) {
        refuse!(FailedPrecondition, "WRONG_CATEGORY", "Everyone has a lineage. Take another one in its place.");
    }
    if !career.draft {
        table.object(&who, finished(&who))?;
    }
    career.points_left += price(&template);
    let news = News::sheet("template-dropped", &who).word("name", &template.name);
    table.tell(news.number("left", career.points_left).fill("points", points(&career)))?;
    write(table, &who, career)
}

fn finished(who: &Who) -> dreadtable_proto::Refusal {
    refusal!(FailedPrecondition, "FINISHED", "{name} is finished, and no longer being built.", name = who.name)
}

pub(crate) fn finish(table: &mut Table, finish: &FinishCharacter) -> Result<()> {
    let who = lookup::find_own(table, &finish.character)?;
    if table.part::<Career>(&who)?.draft { close(table, &who) } else { Err(finished(&who)) }
}

fn close(table: &mut Table, who: &Who) -> Result<()> {
    let reputation = table.change(who, |career: &mut Career| {
        (career.draft, career.reputation) = (false, career.points_left);
        career.reputation
    })?;
    table.tell(News::sheet("career-finished", who).number("reputation", reputation))
}
