//! Learning spells, adding templates to them, and forgetting them.

use dreadtable_proto::{
    Result, refusal, refuse, text,
    v1::{EntryKind, ForgetSpell, LearnSpell, ModifySpell, School, Spell, SpellTemplate, Spellbook},
};

use crate::{
    base::input,
    common::{
        authorship, conditions, fight, lookup,
        packs::{self, Audit},
        tracks,
    },
    engine::{context::Table, events::News, parts::Who},
    games::phase_six::{creation::sheet::SPELL_POINTS, edition, summary},
};

const MAX_SPELLS: usize = 100;

/// "Simple Healing (Powerful Spell)", which tells two versions of one spell apart.
pub(crate) fn title(spell: &Spell) -> String {
    if spell.templates.is_empty() {
        spell.name.clone()
    } else {
        format!("{} ({})", spell.name, spell.templates.join(", "))
    }
}

/// Finds one of some spells by its id, its title, its name or its entry.
pub(crate) fn pick(spells: &[Spell], who: &Who, name: &str) -> Result<Spell> {
    let is_named = |it: &Spell| text::same_name(&it.name, name) || packs::is_entry(&it.entry, name);
    let exact = spells.iter().find(|it| it.id == name);
    let exact = exact.or_else(|| spells.iter().find(|it| text::same_name(&title(it), name)));
    let exact = exact.or_else(|| spells.iter().find(|it| it.templates.is_empty() && is_named(it)));
    let named: Vec<&Spell> = spells.iter().filter(|it| is_named(it)).collect();
    match (exact, &named[..]) {
        (Some(spell), _) | (_, &[spell]) => Ok(spell.clone()),
        (_, []) => {
            let refusal =
                refusal!(NotFound, "UNKNOWN_SPELL", "{who} has no spell \"{name}\".", who = who.name, name = name);
            Err(refusal.suggest(name, spells.iter().map(|it| &it.name)))
        }
        _ => refuse!(
            InvalidArgument,
            "AMBIGUOUS_SPELL",
            "Several spells are called \"{name}\". Use an id, or one of: {titles}.",
            name = name,
            titles = named.into_iter().map(title).collect::<Vec<_>>().join("; ")
        ),
    }
}

pub(crate) fn find(table: &Table, who: &Who, name: &str) -> Result<Spell> {
    pick(&table.part::<Spellbook>(who)?.spells, who, input::required("spell", name)?)
}

fn student(table: &mut Table, name: &str) -> Result<Who> {
    let who = lookup::find_own(table, name)?;
    conditions::must_live(table, &who)?;
    fight::must_spare(table, &who).map(|()| who)
}

pub(crate) fn learn(table: &mut Table, learn: &LearnSpell) -> Result<()> {
    let who = student(table, &learn.character)?;
    let mut spell = packs::spell(table, input::required("entry", &learn.entry)?)?;
    packs::must_be_on_offer(table, &who, &[EntryKind::Spell], &learn.entry)?;
    input::at_most("templates for a spell", learn.templates.len(), 30)?;
    learn.templates.iter().try_for_each(|name| add_template(table, &who, &mut spell, name))?;
    let spell = write(table, &who, spell)?;
    pay(table, &who, &spell, spell.points, "spell-learned")
}

pub(crate) fn modify(table: &mut Table, modify: &ModifySpell) -> Result<()> {
    let who = student(table, &modify.character)?;
    let old = find(table, &who, &modify.spell)?;
    let mut spell = old.clone();
    add_template(table, &who, &mut spell, input::required("template", &modify.template)?)?;
    let spell = Spell { id: old.id.clone(), ..checked(table, spell)? };
    table.change(&who, |book: &mut Spellbook| {
        book.spells.iter_mut().filter(|it| it.id == old.id).for_each(|it| *it = spell.clone())
    })?;
    pay(table, &who, &spell, spell.points - old.points, "spell-improved")
}

fn add_template(table: &mut Table, who: &Who, spell: &mut Spell, name: &str) -> Result<()> {
    let template = packs::spell_template(table, name)?;
    packs::must_be_on_offer(table, who, &[EntryKind::SpellTemplate], name)?;
    // One that is all text is the GM's to apply.
    let SpellTemplate { power, arcana, range, actions, targets, school, .. } = template;
    let has_values = [power, arcana, range, actions, targets, school] != [0; 6];
    let before = spell.clone();
    spell.points += (edition::of(table).spell_template_points)(&template);
    spell.power = Some((spell.power() + template.power).max(0));
    spell.arcana = (spell.arcana + template.arcana).max(spell.arcana.min(1));
    spell.actions = (spell.actions + template.actions).max(1);
    spell.range = (spell.range + template.range).max(0);
    spell.targets = (spell.targets + template.targets).max(1);
    if let Some(duration) = spell.duration.as_mut().filter(|it| template.doubles_duration && !it.amount.is_empty()) {
        duration.amount = format!("2*({})", duration.amount);
    }
    if template.school() != School::Unspecified {
        spell.school = template.school;
    }
    for (word, new) in [(&mut spell.element, template.element), (&mut spell.shape, template.shape)] {
        if !new.is_empty() {
            *word = new;
        }
    }
    if has_values && (Spell { points: before.points, ..spell.clone() }) == before {
        let name = &template.name;
        let idle = refusal!(
            FailedPrecondition,
            "NO_CHANGE",
            "{name} would not change {spell}.",
            name = name,
            spell = spell.name
        );
        table.object(who, idle)?;
    }
    spell.templates.push(template.name);
    Ok(())
}

fn checked(table: &Table, spell: Spell) -> Result<Spell> {
    Audit::one(table.game(), spell, "spell", |audit, spell, path| audit.spell(spell, path))
}

/// Checks a spell, and writes it into a character's book.
pub(crate) fn write(table: &mut Table, who: &Who, spell: Spell) -> Result<Spell> {
    input::at_most("spells on a sheet", table.part::<Spellbook>(who)?.spells.len() + 1, MAX_SPELLS)?;
    let mut spell = Spell { id: table.new_id(), ..checked(table, spell)? };
    authorship::check_spell(table, &mut spell);
    table.change(who, |book: &mut Spellbook| book.spells.push(spell.clone())).map(|()| spell)
}

fn pay(table: &mut Table, who: &Who, spell: &Spell, cost: i32, kind: &str) -> Result<()> {
    let left = tracks::get(table, who, SPELL_POINTS)?.value;
    if left < cost {
        let short = refusal!(
            FailedPrecondition,
            "NO_POINTS",
            "That takes {cost} spell points, and {name} has {left}.",
            cost = cost,
            name = who.name,
            left = left
        );
        table.object(who, short)?;
    }
    let paid = tracks::adjust(table, who, SPELL_POINTS, -cost)?;
    // What the GM gave for free is not paid back when it is forgotten.
    table.change(who, |book: &mut Spellbook| {
        book.spells.iter_mut().filter(|it| it.id == spell.id).for_each(|it| it.points -= cost - paid)
    })?;
    summary::refresh_spells(table, who)?;
    table.tell(News::sheet(kind, who).word("spell", &title(spell)).number("cost", paid).now(SPELL_POINTS))
}

pub(crate) fn forget(table: &mut Table, forget: &ForgetSpell) -> Result<()> {
    let who = student(table, &forget.character)?;
    let spell = find(table, &who, &forget.spell)?;
    table.change(&who, |book: &mut Spellbook| book.spells.retain(|kept| kept.id != spell.id))?;
    let points = tracks::adjust(table, &who, SPELL_POINTS, spell.points)?;
    let news = News::sheet("spell-forgotten", &who).word("spell", &title(&spell)).number("points", points);
    table.tell(news.now(SPELL_POINTS))
}
