//! Finds the rules that a character has: their own as a foe, those of their gear, sheet and conditions, and house rules.

use std::collections::BTreeMap;

use crate::common::prelude::*;

/// Who may know that a rule is the reason for something.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Secrecy {
    Open,
    /// Only the GM.
    Secret,
    /// Only the GM, who also makes the checks that it calls for.
    Hidden,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Foe,
    Item,
    /// A quirk, a template or a specialty.
    Sheet,
    Influence,
    Condition,
    House,
}

/// Something that has rules or tags, as one character has it.
#[derive(Clone, Copy)]
pub(super) struct Holder<'a> {
    pub kind: Kind,
    /// Tells it from the character's others.
    pub id: &'a str,
    pub name: &'a str,
    pub rules: &'a [Rule],
    pub tags: &'a [String],
    pub level: i32,
    pub secrecy: Secrecy,
    /// The item that it is, or is fitted to.
    pub item: Option<&'a Item>,
    /// What a spell has given the formulas of its rules.
    pub values: Option<&'a BTreeMap<String, i32>>,
}

impl<'a> Holder<'a> {
    pub(super) fn new(kind: Kind, name: &'a str, rules: &'a [Rule], tags: &'a [String], secrecy: Secrecy) -> Self {
        Self { kind, id: name, name, rules, tags, level: 1, secrecy, item: None, values: None }
    }

    /// Tells one of its rules from all others of the character.
    pub(super) fn key_of(&self, index: usize) -> String {
        match self.item {
            Some(item) => format!("{} {index} #{}", self.id, item.id),
            None => format!("{} {index}", self.id),
        }
    }

    pub(super) fn name_of<'r>(&self, rule: &'r Rule) -> &'r str
    where
        'a: 'r,
    {
        if rule.name.is_empty() { self.name } else { &rule.name }
    }

    /// What the log gives as the reason. A foe's name would say nothing there.
    pub(super) fn source_for(&self, ctx: &Context, rule: &Rule) -> String {
        match self.kind {
            Kind::Foe if rule.name.is_empty() => {
                ctx.narrator().say("rule-of", &Args::default().text("name", self.name))
            }
            _ => self.name_of(rule).to_owned(),
        }
    }

    /// The rules of an item that is put away do not apply.
    pub(super) fn is_put_away(&self) -> bool {
        self.item.is_some_and(|item| item.ready == Some(false))
    }
}

/// A rule's key without the id of its item, which changes as the item is handed on.
pub(super) fn without_item(key: &str) -> &str {
    key.rsplit_once(' ').filter(|(_, last)| last.starts_with('#')).map_or(key, |(rest, _)| rest)
}

type Visit<'v> = &'v mut dyn FnMut(&Holder) -> Result<()>;

pub(super) fn each(ctx: &Context, who: &Who, visit: Visit) -> Result<()> {
    // A player's odds must not depend on what the player may not know.
    let shows_secrets = !ctx.is_for_odds() || ctx.caller.is_gm();
    let mut visit = |holder: &Holder| {
        let is_blank = holder.rules.is_empty() && holder.tags.is_empty();
        if is_blank || (holder.secrecy > Secrecy::Open && !shows_secrets) {
            return Ok(());
        }
        ctx.records.budget.spend(RULE_COST * holder.rules.len())?;
        visit(holder)
    };

    let own = ctx.part::<CharacterRules>(who)?;
    visit(&Holder { id: "own", ..Holder::new(Kind::Foe, &who.name, &own.rules, &own.is, Secrecy::Secret) })?;
    let secrecy =
        if who.npc && !(ctx.is_for_odds() && ctx.caller.may_read(who)) { Secrecy::Secret } else { Secrecy::Open };
    each_item(ctx, who, secrecy, &mut visit)?;
    each_on_the_sheet(ctx, who, secrecy, &mut visit)?;
    each_of_the_table(ctx, who, &mut visit)
}

/// What looking at a rule takes from a call's budget.
const RULE_COST: usize = 30;

fn each_item(ctx: &Context, who: &Who, secrecy: Secrecy, visit: Visit) -> Result<()> {
    for item in &ctx.part::<Gear>(who)?.items {
        let of_item =
            |name, rules, tags| Holder { item: Some(item), ..Holder::new(Kind::Item, name, rules, tags, secrecy) };
        visit(&of_item(&item.name, &item.rules, &item.is))?;
        for part in item.weapon.iter().flat_map(|weapon| &weapon.modifications) {
            visit(&of_item(&part.name, &part.rules, &part.is))?;
        }
    }
    Ok(())
}

fn each_on_the_sheet(ctx: &Context, who: &Who, secrecy: Secrecy, visit: Visit) -> Result<()> {
    if let Some(career) = ctx.part_if_any::<Career>(who)? {
        career
            .templates
            .iter()
            .try_for_each(|it| visit(&Holder::new(Kind::Sheet, &it.name, &it.rules, &it.is, secrecy)))?;
    }

    let sheet = ctx.part::<Sheet>(who)?;
    for quirk in &sheet.quirks {
        visit(&Holder::new(Kind::Sheet, &quirk.name, &quirk.rules, &quirk.is, secrecy))?;
    }
    for it in (ctx.game().sheets.specialties)(&sheet) {
        visit(&Holder { id: &it.key, ..Holder::new(Kind::Sheet, &it.label, &it.rules, &it.is, secrecy) })?;
    }
    for it in &sheet.influences {
        visit(&Holder {
            id: &it.spell,
            values: Some(&it.values),
            ..Holder::new(Kind::Influence, &it.name, &it.rules, &[], secrecy)
        })?;
    }
    Ok(())
}

/// Conditions and house rules, which the table's packs define.
fn each_of_the_table(ctx: &Context, who: &Who, visit: Visit) -> Result<()> {
    let definitions = packs::Definitions::of(ctx)?;
    let open = ctx.part::<Conditions>(who)?;
    let hidden = ctx.part_if_any::<HiddenConditions>(who)?;
    let open = open.conditions.iter().map(|it| (it, Secrecy::Open));
    for (condition, secrecy) in open.chain(hidden.iter().flat_map(|it| &it.conditions).map(|it| (it, Secrecy::Hidden)))
    {
        if let Some(entry) = definitions.condition(&condition.key) {
            let holder = Holder::new(Kind::Condition, &condition.label, &entry.rules, &entry.is, secrecy);
            visit(&Holder { id: &condition.key, level: condition.level, ..holder })?;
        }
    }

    for pack in definitions.house_rules().filter(|_| who.conveyance() == Conveyance::Unspecified) {
        visit(&Holder { id: &pack.id, ..Holder::new(Kind::House, &pack.name, &pack.rules, &[], Secrecy::Open) })?;
    }
    Ok(())
}

/// What a rule can be asked for.
#[derive(Clone, Copy)]
pub(super) enum Use {
    On(Trigger),
    Rolls,
    Actions,
    Wounds,
    Modifiers,
}

impl Use {
    const PASSIVE: [Self; 4] = [Self::Rolls, Self::Actions, Self::Wounds, Self::Modifiers];

    fn bit(self) -> u32 {
        1 << match self {
            Self::Rolls => 0,
            Self::Actions => 1,
            Self::Wounds => 2,
            Self::Modifiers => 3,
            Self::On(trigger) => 4 + trigger as u32,
        }
    }

    fn fits(self, rule: &Rule) -> bool {
        match self {
            Self::On(trigger) => rule.on() == trigger,
            _ if rule.on() != Trigger::Unspecified => false,
            Self::Rolls => super::passive::changes_rolls(rule) || !rule.modifiers.is_empty(),
            Self::Actions => !rule.forbids.is_empty() || rule.cost != 0,
            Self::Wounds => rule.takes.is_some() || rule.deals.is_some() || rule.scores.is_some(),
            Self::Modifiers => !rule.modifiers.is_empty(),
        }
    }
}

/// Whether the character has any rule of a use. Most have none, and this is asked several times for each attack.
#[inline]
pub(super) fn has_any(ctx: &Context, who: &Who, wanted: &[Use]) -> Result<bool> {
    Ok(ctx.remembered_bits(who, uses_of)? & bits_of(wanted.iter().copied()) != 0)
}

#[inline]
fn bits_of(uses: impl Iterator<Item = Use>) -> u32 {
    uses.fold(0, |bits, it| bits | it.bit())
}

fn uses_of(ctx: &Context, who: &Who) -> Result<u32> {
    let mut bits = 0;
    each(ctx, who, &mut |holder| {
        for rule in holder.rules {
            bits |= bits_of(Use::PASSIVE.into_iter().chain([Use::On(rule.on())]).filter(|it| it.fits(rule)));
        }
        Ok(())
    })?;
    Ok(bits)
}

/// Visits each rule of a use, with its holder and its index there.
#[inline]
pub(super) fn each_rule(
    ctx: &Context,
    who: &Who,
    wanted: Use,
    mut visit: impl FnMut(&Holder, usize, &Rule) -> Result<()>,
) -> Result<()> {
    if !has_any(ctx, who, &[wanted])? {
        return Ok(());
    }
    each(ctx, who, &mut |holder| {
        let mut rules = holder.rules.iter().enumerate().filter(|(_, rule)| wanted.fits(rule));
        rules.try_for_each(|(index, rule)| visit(holder, index, rule))
    })
}
