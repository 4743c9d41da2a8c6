//! Learning spells, adding templates to them, and forgetting them.

use crate::common::{authorship, packs::Checker};
use crate::games::phase_six::prelude::*;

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
            let refusal = refusal!(NotFound, "UNKNOWN_SPELL.no-spell", who = who.name, name = name);
            Err(refusal.suggest(name, spells.iter().map(|it| &it.name)))
        }
        _ => {
            let titles = named.into_iter().map(title).collect::<Vec<_>>().join("; ");
            refuse!(InvalidArgument, "AMBIGUOUS_SPELL", name = name, titles = titles)
        }
    }
}

pub(crate) fn find(ctx: &Context, who: &Who, name: &str) -> Result<Spell> {
    pick(&ctx.part::<Spellbook>(who)?.spells, who, input::required("spell", name)?)
}

/// A character of the sender's who is alive and not in a fight.
fn student(ctx: &mut Context, name: &str) -> Result<Who> {
    let who = lookup::find_own(ctx, name)?;
    conditions::require_alive(ctx, &who)?;
    fight::require_not_in_fight(ctx, &who).map(|()| who)
}

pub(crate) fn learn(ctx: &mut Context, learn: &LearnSpell) -> Result<()> {
    let who = student(ctx, &learn.character)?;
    let mut spell = packs::spell(ctx, input::required("entry", &learn.entry)?)?;
    packs::require_on_offer(ctx, &who, &[EntryKind::Spell], &learn.entry)?;
    input::at_most(Phrase("templates-for-a-spell"), learn.templates.len(), 30)?;

    learn.templates.iter().try_for_each(|name| add_template(ctx, &who, &mut spell, name))?;
    let is_same = |it: &Spell| it.entry == spell.entry && title(it) == title(&spell);
    if ctx.part::<Spellbook>(&who)?.spells.iter().any(is_same) {
        refuse_unless_forced!(ctx, &who, "NO_CHANGE.knows-spell", name = who.name, spell = title(&spell));
    }
    let spell = write(ctx, &who, spell)?;
    pay(ctx, &who, &spell, spell.points, "spell-learned")
}

pub(crate) fn modify(ctx: &mut Context, modify: &ModifySpell) -> Result<()> {
    let who = student(ctx, &modify.character)?;
    let old = find(ctx, &who, &modify.spell)?;
    let mut spell = old.clone();
    add_template(ctx, &who, &mut spell, input::required("template", &modify.template)?)?;

    let spell = Spell { id: old.id.clone(), ..checked(ctx, spell)? };
    ctx.change(&who, |book: &mut Spellbook| {
        book.spells.iter_mut().filter(|it| it.id == old.id).for_each(|it| *it = spell.clone())
    })?;
    pay(ctx, &who, &spell, spell.points - old.points, "spell-improved")
}

fn add_template(ctx: &mut Context, who: &Who, spell: &mut Spell, name: &str) -> Result<()> {
    let template = packs::spell_template(ctx, name)?;
    packs::require_on_offer(ctx, who, &[EntryKind::SpellTemplate], name)?;
    let before = spell.clone();
    apply_template(spell, &template);

    // A template that is all text changes nothing here, and is the GM's to apply.
    let SpellTemplate { power, arcana, range, actions, targets, school, .. } = template;
    let has_values = [power, arcana, range, actions, targets, school] != [0; 6];
    if template.doubles_duration && before.duration.is_none() && [power, range, targets, school] == [0; 4] {
        refuse_unless_forced!(ctx, who, "NO_CHANGE.no-duration", name = template.name, spell = spell.name);
    } else if (has_values || !template.element.is_empty() || !template.shape.is_empty()) && *spell == before {
        refuse_unless_forced!(ctx, who, "NO_CHANGE.would-not-change", name = template.name, spell = spell.name);
    }

    spell.points += (edition::of(ctx).spell_template_points)(&template);
    spell.templates.push(template.name);
    Ok(())
}

fn apply_template(spell: &mut Spell, template: &SpellTemplate) {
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
    for (word, new) in [(&mut spell.element, &template.element), (&mut spell.shape, &template.shape)] {
        if !new.is_empty() {
            word.clone_from(new);
        }
    }
}

fn checked(ctx: &Context, spell: Spell) -> Result<Spell> {
    let spell = Checker::one(ctx, spell, "spell", |checker, spell, path| checker.spell(spell, path))?;
    Ok(Spell { about: rules::words::of_spell(ctx, &spell)?, ..spell })
}

/// Checks a spell, and writes it into a character's book.
pub(crate) fn write(ctx: &mut Context, who: &Who, spell: Spell) -> Result<Spell> {
    input::at_most(Phrase("spells-on-a-sheet"), ctx.part::<Spellbook>(who)?.spells.len() + 1, MAX_SPELLS)?;
    let mut spell = Spell { id: ctx.new_id(), ..checked(ctx, spell)? };
    authorship::check_spell(ctx, &mut spell)?;
    ctx.change(who, |book: &mut Spellbook| book.spells.push(spell.clone())).map(|()| spell)
}

fn pay(ctx: &mut Context, who: &Who, spell: &Spell, cost: i32, kind: &str) -> Result<()> {
    let left = tracks::get(ctx, who, SPELL_POINTS)?.value;
    if left < cost {
        refuse_unless_forced!(ctx, who, "NO_POINTS.takes-spell-points", cost = cost, name = who.name, left = left);
    }

    let paid = tracks::adjust(ctx, who, SPELL_POINTS, -cost)?;
    // What the GM gave for free is not paid back when it is forgotten.
    ctx.change(who, |book: &mut Spellbook| {
        book.spells.iter_mut().filter(|it| it.id == spell.id).for_each(|it| it.points -= cost - paid)
    })?;

    summary::refresh_spells(ctx, who)?;
    ctx.tell(Report::sheet(kind, who).word("spell", title(spell)).number("cost", paid).now(SPELL_POINTS))
}

pub(crate) fn forget(ctx: &mut Context, forget: &ForgetSpell) -> Result<()> {
    let who = student(ctx, &forget.character)?;
    let spell = find(ctx, &who, &forget.spell)?;
    ctx.change(&who, |book: &mut Spellbook| book.spells.retain(|kept| kept.id != spell.id))?;
    let points = tracks::adjust(ctx, &who, SPELL_POINTS, spell.points)?;
    let report = Report::sheet("spell-forgotten", &who).word("spell", title(&spell)).number("points", points);
    ctx.tell(report.now(SPELL_POINTS))
}
