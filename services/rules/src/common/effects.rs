//! Result tables, and the effects of their rows and of items.

use std::fmt::Display;

use super::packs::Checker;
use crate::common::prelude::*;
use crate::dice::{
    DiceStream,
    formula::{self, Expr},
};
use crate::engine::game::Rolled;

pub(crate) fn roll_table(ctx: &mut Context, roll: &RollTable) -> Result<()> {
    let who = (!roll.character.trim().is_empty()).then(|| lookup::find(ctx, &roll.character)).transpose()?;
    let results = super::packs::result_table(ctx, input::required("table", &roll.table)?)?;
    roll_on(ctx, who.as_ref(), &results, input::within("modifier", roll.modifier, MODIFIER)?)
}

pub(crate) fn roll_on(ctx: &mut Context, who: Option<&Who>, results: &ResultTable, modifier: i32) -> Result<()> {
    let formula = formula::parse(&results.formula)?.expr;
    let formula = if modifier == 0 { formula.to_string() } else { format!("{formula}{modifier:+}") };
    let total = rolls::roll_formula(ctx, who, &format!("{formula} # {}", results.name))? as i32;
    read_row(ctx, who, results, total)
}

pub(crate) fn row_for(results: &ResultTable, total: i32) -> Option<&ResultRow> {
    results.rows.iter().rfind(|row| row.from <= total).or(results.rows.first())
}

pub(crate) fn read_row(ctx: &mut Context, who: Option<&Who>, results: &ResultTable, total: i32) -> Result<()> {
    let Some(row) = row_for(results, total) else { return Ok(()) };
    let whom = who.map_or(String::new(), |who| format!("{}: ", who.name));
    ctx.tell(Report::dice("table-result", who).number("total", total).word("text", &row.text).fill("whom", whom))?;
    who.zip(row.effect.as_ref()).map_or(Ok(()), |(who, effect)| apply(ctx, who, effect))
}

/// A number is taken as it is, and a formula is rolled.
fn amount(ctx: &mut Context, who: &Who, what: &str, source: &str) -> Result<i32> {
    Ok((total(ctx, who, what, source)? as i32).clamp(*AMOUNT.start(), *AMOUNT.end()))
}

pub(crate) fn total(ctx: &mut Context, who: &Who, what: &str, source: &str) -> Result<f64> {
    if source.is_empty() {
        return Ok(0.0);
    }
    let mut formula = formula::parse(source)?;
    if !formula.expr.any(&|part| matches!(part, Expr::Dice { .. } | Expr::Value(_))) {
        return formula::roll(&formula.expr, &mut ctx.roller(Some(who), what), &|_| Ok(0)).map(|(total, _)| total);
    }
    if formula.remark.is_empty() {
        formula.remark = ctx.narrator().label("amount", what);
    }
    rolls::roll_parsed(ctx, Some(who), formula)
}

/// A spell's formula with something in the place of its two values.
pub(crate) fn with_power(source: &str, power: impl Display, magic_level: impl Display) -> String {
    source.replace("@power", &power.to_string()).replace("@magicLevel", &magic_level.to_string())
}

/// The wounds that `combat.wound` deals.
pub(crate) fn wounds_in(ctx: &mut Context, who: &Who, wound: &Wound) -> Result<i32> {
    conditions::require_alive(ctx, who)?;
    input::not_both(("wounds", wound.wounds != 0), ("formula", !wound.formula.is_empty()))?;
    if wound.formula.is_empty() {
        input::positive("wounds", wound.wounds)
    } else {
        amount(ctx, who, "wounds", &wound.formula)
    }
}

/// The hits that `combat.hit` deals.
pub(crate) fn hits_in(ctx: &Context, hit: &Hit) -> Result<Hits> {
    input::required("targets", hit.targets.first().map_or("", String::as_str))?;
    Checker::one(ctx.game(), hit.hits.clone().unwrap_or_default(), "hits", |checker, hits, path| {
        checker.hits(hits, path)
    })
}

/// Whether any of an effect's formulas has an `@` value.
pub(crate) fn reads_a_sheet(effect: &Effect) -> bool {
    let reads = |source: &str| {
        source.contains('@') && formula::parse(source).is_ok_and(|it| it.expr.any(&|it| matches!(it, Expr::Value(_))))
    };
    formulas(effect).any(reads)
}

fn formulas(effect: &Effect) -> impl Iterator<Item = &str> {
    let all = [&effect.wounds, &effect.heals, &effect.fatigue, &effect.lasts_seconds];
    all.into_iter().map(String::as_str).filter(|source| !source.is_empty())
}

/// Whether an effect's formulas have a result for this character. They are tried with dice that are not the table's.
fn has_a_result(ctx: &Context, who: &Who, effect: &Effect) -> Result<bool> {
    let sheet = ctx.part::<Sheet>(who)?;
    let tracks = ctx.part::<Tracks>(who)?;
    let value = |name: &str| traits::formula_value(&sheet, &tracks, name);
    let mut stream = DiceStream::new(&[0; 32], 0, &[], &[])?;
    let mut try_out = |source: &str| {
        formula::roll(&formula::parse(source)?.expr, &mut stream.roller(&Audience::nobody(), None), &value)
    };
    Ok(formulas(effect).all(|source| try_out(source).is_ok()))
}

/// An effect that reads an NPC's sheet is worked out in secret, unless the NPC's own player brought it on.
pub(crate) fn apply(ctx: &mut Context, who: &Who, effect: &Effect) -> Result<()> {
    if ctx.is_dead(who)? {
        return Ok(());
    }

    // A refusal would leave a prompt that no answer closes, or tell the sender of a secret sheet.
    if (ctx.is_resuming || !ctx.caller.may_read(who)) && !has_a_result(ctx, who, effect)? {
        return ctx.tell(Report::sheet("effect-failed", who));
    }

    let is_own_player = !ctx.caller.is_gm() && ctx.caller.controls(who);
    if !who.npc || is_own_player || !reads_a_sheet(effect) {
        return work_out(ctx, who, effect);
    }
    ctx.secretly(|ctx| work_out(ctx, who, effect)).map_err(|refusal| {
        if ctx.caller.may_read(who) {
            return refusal;
        }
        // The cause may quote the sheet.
        refusal!(PermissionDenied, "GM_ONLY", deed = Phrase("apply-that-effect"))
    })
}

fn work_out(ctx: &mut Context, who: &Who, effect: &Effect) -> Result<()> {
    effect.cures.iter().try_for_each(|key| conditions::end(ctx, who, key))?;
    let wounds = amount(ctx, who, "wounds", &effect.wounds)?;
    let heals = amount(ctx, who, "heals", &effect.heals)?;
    (ctx.game().sheets.affect)(ctx, who, effect, Rolled { wounds, heals })?;
    let fatigue = amount(ctx, who, "fatigue", &effect.fatigue)?;
    let lasts = match effect.lasts {
        _ if !effect.lasts_seconds.is_empty() => {
            Some((total(ctx, who, "seconds", &effect.lasts_seconds)? as u32).max(1))
        }
        span => span.as_ref().map(clock::seconds).transpose()?,
    };
    let ends_at = lasts.map(|seconds| clock::after(ctx, seconds)).transpose()?;
    effect.conditions.iter().try_for_each(|(key, level)| conditions::worsen(ctx, who, key, *level, ends_at))?;
    ctx.game().each_module(|module| (module.after_effect)(ctx, who, effect, fatigue))
}
