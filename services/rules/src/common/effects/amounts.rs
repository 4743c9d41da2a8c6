//! The formulas of an effect.

use std::collections::BTreeMap;

use dreadtable_proto::steps::Cause;

use crate::common::{defaults::HEALTH, prelude::*};
use crate::dice::{
    DiceStream,
    formula::{self, Expr},
};

/// The values that a rule, a check or a spell can give a formula.
pub(crate) const VALUES: [&str; 5] = ["successes", "wounds", "level", "power", "magicLevel"];
const STRESS: &str = "stress";

/// A formula with its cause's values filled in.
pub(crate) fn with_values(source: &str, cause: &Cause) -> String {
    let mut parts = source.split('@');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_at(part.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(part.len()));
        match VALUES.into_iter().find(|known| known.eq_ignore_ascii_case(name)).and_then(|name| cause.values.get(name))
        {
            Some(value) => filled += &format!("{value}{rest}"),
            None => filled += &format!("@{part}"),
        }
    }
    filled
}

/// The effect with its cause's values in the amounts that it has at once, for the log.
pub(crate) fn filled_in(effect: &Effect, cause: &Cause) -> Effect {
    let mut filled = Effect { also: effect.also.iter().map(|it| filled_in(it, cause)).collect(), ..effect.clone() };
    let Effect {
        wounds,
        heals,
        fatigue,
        stress_formula,
        boosts_formula,
        hits,
        condition_formulas,
        modifiers,
        adjust,
        ..
    } = &mut filled;
    let of_maps = [condition_formulas, modifiers, adjust].into_iter().flat_map(BTreeMap::values_mut);
    let of_hits = hits.iter_mut().flat_map(|hits| [&mut hits.formula, &mut hits.wounds_formula]);
    for source in [wounds, heals, fatigue, stress_formula, boosts_formula].into_iter().chain(of_maps).chain(of_hits) {
        *source = with_values(source, cause);
    }
    filled
}

/// A spell's formula with something in the place of its two values.
pub(crate) fn with_power(source: &str, power: impl std::fmt::Display, magic_level: impl std::fmt::Display) -> String {
    source.replace("@power", &power.to_string()).replace("@magicLevel", &magic_level.to_string())
}

/// Those of the effect itself, without those of its parts that are effects.
pub(crate) fn formulas(effect: &Effect) -> impl Iterator<Item = &str> {
    let Effect { wounds, heals, fatigue, lasts_seconds, stress_formula, boosts_formula, .. } = effect;
    let own = [wounds, heals, fatigue, lasts_seconds, stress_formula, boosts_formula].into_iter();
    let of_maps =
        [&effect.condition_formulas, &effect.modifiers, &effect.adjust].into_iter().flat_map(BTreeMap::values);
    let of_hits = effect.hits.iter().flat_map(|hits| [&hits.formula, &hits.wounds_formula]);
    let counts = effect.summon.iter().map(|it| &it.count).chain(effect.give.iter().map(|it| &it.count));
    let of_check = effect.check.iter().flat_map(|it| [&it.needed, &it.difficulty_formula]);
    let all = own.chain(of_maps).chain(of_hits).chain(counts).chain(of_check);
    all.map(String::as_str).filter(|source| !source.is_empty())
}

/// Whether any of an effect's formulas takes a value from the sheet of whom it reaches.
pub(crate) fn reads_a_sheet(effect: &Effect, cause: &Cause) -> bool {
    let reads = |source: &str| {
        let parsed = formula::parse(&with_values(source, cause));
        parsed.is_ok_and(|it| it.expr.any(&|it| matches!(it, Expr::Value(_))))
    };
    formulas(effect).filter(|source| source.contains('@')).any(reads)
}

/// Refuses formulas that have no result for this character. They are tried with dice that are not the table's.
pub(super) fn require_results<'f>(
    ctx: &Context,
    who: &Who,
    formulas: impl IntoIterator<Item = &'f str>,
    cause: &Cause,
) -> Result<()> {
    for source in formulas.into_iter().filter(|source| source.parse::<i32>().is_err()) {
        let sheet = ctx.part::<Sheet>(who)?;
        let tracks = ctx.part::<Tracks>(who)?;
        let mut stream = DiceStream::new(&[0; 32], 0, &[], &[])?;
        let expr = formula::parse(&with_values(source, cause))?.expr;
        let value = |name: &str| traits::formula_value(&sheet, &tracks, name);
        formula::roll(&expr, &mut stream.roller(&Audience::nobody(), None), &value)?;
    }
    Ok(())
}

pub(crate) fn has_a_result<'f>(
    ctx: &Context,
    who: &Who,
    formulas: impl IntoIterator<Item = &'f str>,
    cause: &Cause,
) -> Result<bool> {
    let has_results = require_results(ctx, who, formulas, cause).is_ok();
    ctx.records.budget.spend(0).map(|()| has_results)
}

/// What an effect's formulas have come to, where the effect has no field for a plain number.
#[derive(Default)]
pub(super) struct Totals {
    pub wounds: i32,
    pub heals: i32,
    pub modifiers: BTreeMap<String, i32>,
    pub tracks: BTreeMap<String, i32>,
}

/// Works formulas out for one character. `what` names the amount in the log, if dice are rolled for it.
pub(crate) struct Amounts<'a, 't> {
    pub ctx: &'a mut Context<'t>,
    pub who: &'a Who,
    pub cause: &'a Cause,
}

impl Amounts<'_, '_> {
    pub(crate) fn total(&mut self, what: &str, source: &str) -> Result<f64> {
        if source.is_empty() {
            return Ok(0.0);
        }
        let Self { ctx, who, cause } = self;
        let mut formula = formula::parse(&with_values(source, cause))?;
        if !formula.expr.any(&|part| matches!(part, Expr::Dice { .. } | Expr::Value(_))) {
            return formula::roll(&formula.expr, &mut ctx.roller(Some(who), what), &|_| Ok(0)).map(|(total, _)| total);
        }

        if formula.remark.is_empty() {
            formula.remark = ctx.narrator().label("amount", what);
        }
        // The formula is part of a secret rule.
        ctx.secretly_if(cause.secret, |ctx| rolls::roll_parsed(ctx, Some(who), formula))
    }

    pub(crate) fn amount(&mut self, what: &str, source: &str) -> Result<i32> {
        Ok((self.total(what, source)? as i32).clamp(*AMOUNT.start(), *AMOUNT.end()))
    }

    pub(crate) fn modifier(&mut self, what: &str, source: &str) -> Result<i32> {
        Ok((self.total(what, source)? as i32).clamp(*MODIFIER.start(), *MODIFIER.end()))
    }

    pub(crate) fn modifiers(&mut self, sources: &BTreeMap<String, String>) -> Result<BTreeMap<String, i32>> {
        let mut totals = BTreeMap::new();
        for (key, source) in sources {
            totals.insert(key.clone(), self.modifier("strength", source)?);
        }
        Ok(totals)
    }

    /// 1 if there is no formula.
    pub(super) fn count(&mut self, source: &str) -> Result<i32> {
        if source.is_empty() { Ok(1) } else { self.amount("count", source) }
    }

    pub(super) fn seconds(&mut self, effect: &Effect) -> Result<Option<u32>> {
        if effect.lasts_seconds.is_empty() {
            return effect.lasts.as_ref().map(clock::seconds).transpose();
        }
        Ok(Some((self.total("seconds", &effect.lasts_seconds)? as u32).max(1)))
    }

    pub(super) fn hits(&mut self, hits: &Hits) -> Result<Hits> {
        let count = hits.count + self.amount("hits", &hits.formula)?.min(*MODIFIER.end());
        let wounds = hits.wounds + self.amount("wounds", &hits.wounds_formula)?;
        let is_harmless = wounds == 0 && !hits.wounds_formula.is_empty();
        let count = if is_harmless { 0 } else { count };
        Ok(Hits { count, wounds, formula: String::new(), wounds_formula: String::new(), ..hits.clone() })
    }

    /// The effect with numbers in place of its formulas, and without its parts that are effects.
    pub(super) fn work_out(&mut self, effect: &Effect) -> Result<(Effect, Totals)> {
        let mut wounds = self.amount("wounds", &effect.wounds)?;
        let mut heals = self.amount("heals", &effect.heals)?;
        let mut rolled = Effect { check: None, attack: None, also: Vec::new(), ..effect.clone() };
        rolled.hits = effect.hits.as_ref().map(|hits| self.hits(hits)).transpose()?.filter(|hits| hits.count > 0);
        rolled.stress += self.modifier(STRESS, &effect.stress_formula)?;
        rolled.boosts += self.amount("boosts", &effect.boosts_formula)?;
        rolled
            .conditions
            .extend(self.modifiers(&effect.condition_formulas)?.into_iter().filter(|(_, level)| *level > 0));

        // Health and stress change only by the game's rules for them.
        let mut tracks = self.modifiers(&effect.adjust)?;
        let health = tracks.remove(HEALTH.0).unwrap_or(0);
        wounds += (-health).max(0);
        heals += health.max(0);
        rolled.stress += tracks.remove(STRESS).unwrap_or(0);
        Ok((rolled, Totals { wounds, heals, modifiers: self.modifiers(&effect.modifiers)?, tracks }))
    }
}
