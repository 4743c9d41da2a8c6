//! A roll as Foundry's Roll JSON. Foundry trusts the total and applies no modifier again, so each run of like dice is a
//! plain term that carries our scoring, and whatever else made the total is one number at the end.

use dreadtable_proto::v1::{Die, DieKind, Roll, Scoring};
use heck::ToKebabCase;
use serde_json::{Value, json};

/// Foundry refuses a formula with more.
const MAX_NUMBER: usize = 999;
/// One of Dice So Nice's own.
const STRESS_COLOURS: &str = "toxic";

pub(super) fn to_json(roll: &Roll) -> Value {
    let counts_successes = counts_successes(roll);
    let total = if counts_successes { f64::from(roll.successes) } else { roll.total };
    let mut parts = Vec::new();
    let mut rest = total;
    for dice in roll.dice.chunk_by(|a, b| (a.term, a.kind, a.sides) == (b.term, b.kind, b.sides)) {
        let results = results(dice, counts_successes);
        let active = results.iter().filter(|result| result["active"] == true);
        rest -= active.filter_map(|result| result.get("count").unwrap_or(&result["result"]).as_f64()).sum::<f64>();
        parts.push(("+", dice_term(dice, results)));
    }
    if parts.is_empty() {
        parts.push(("+", number_term(rest.max(0.0))));
        rest = rest.min(0.0);
    }
    if rest != 0.0 {
        parts.push((if rest < 0.0 { "-" } else { "+" }, number_term(rest.abs())));
    }
    let operator = |sign: &str| (sign.to_owned(), term("OperatorTerm", json!({ "operator": sign })));
    let (formula, terms): (Vec<String>, Vec<Value>) =
        parts.into_iter().flat_map(|(sign, part)| [operator(sign), part]).skip(1).unzip();
    json!({ "class": "Roll", "options": {}, "dice": [], "formula": formula.join(" "), "terms": terms, "total": total, "evaluated": true })
}

fn counts_successes(roll: &Roll) -> bool {
    match roll.scoring() {
        // A roll that has only faces adds up to nothing, like a pool with no success.
        Scoring::Successes | Scoring::Faces => true,
        Scoring::Total => false,
        // Release 0.1.0 stored its rolls without their scoring.
        Scoring::Unspecified => roll.formula.is_empty() && roll.fright.is_none() && roll.total == 0.0,
    }
}

fn term(class: &str, fields: Value) -> Value {
    let mut term = json!({ "class": class, "options": {}, "evaluated": true });
    for (name, value) in fields.as_object().into_iter().flatten() {
        term[name] = value.clone();
    }
    term
}

fn number_term(number: f64) -> (String, Value) {
    (number.to_string(), term("NumericTerm", json!({ "number": number })))
}

fn dice_term(dice: &[Die], results: Vec<Value>) -> (String, Value) {
    let kind = dice[0].kind();
    let (class, faces, denomination) = match kind {
        DieKind::Fate => ("FateDie", 3, "f".to_owned()),
        DieKind::Coin => ("Coin", 2, "c".to_owned()),
        DieKind::D66 => ("Die", 6, "6".to_owned()),
        _ => ("Die", dice[0].sides, dice[0].sides.to_string()),
    };
    let extra: usize = dice.iter().map(|die| usize::from(die.exploded) + usize::from(die.rerolled)).sum();
    let number = (dice.len().saturating_sub(extra) * faces_in_throw(kind)).min(MAX_NUMBER);
    let mut formula = format!("{number}d{denomination}");
    let mut options = json!({});
    if !matches!(kind, DieKind::Plain | DieKind::Fate | DieKind::Coin) {
        let flavor = format!("{kind:?}").to_kebab_case();
        formula += &format!("[{flavor}]");
        options["flavor"] = flavor.into();
    }
    if kind == DieKind::Stress {
        options["appearance"] = json!({ "colorset": STRESS_COLOURS });
    }
    let fields = json!({ "options": options, "number": number, "faces": faces, "modifiers": [], "results": results });
    (formula, term(class, fields))
}

fn faces_in_throw(kind: DieKind) -> usize {
    if kind == DieKind::D66 { 2 } else { 1 }
}

/// The real faces, wave by wave, as they are animated.
fn results(dice: &[Die], counts_successes: bool) -> Vec<Value> {
    let per_throw = faces_in_throw(dice[0].kind());
    let mut faces: Vec<(&Die, usize)> =
        dice.iter().flat_map(|die| (0..die.faces.len()).map(move |index| (die, index))).collect();
    faces.sort_by_key(|(_, index)| index / per_throw);
    let result = |(die, index): (&Die, usize)| {
        let successes = if die.kind() == DieKind::Ammo { 0 } else { die.successes };
        let count = match if counts_successes { Some(successes) } else { die.count } {
            Some(count) => Some(if index == 0 { count } else { 0 }),
            None => (per_throw == 2 && index % 2 == 0).then(|| die.faces[index].saturating_mul(10)),
        };
        let mut result = json!({ "result": die.faces[index], "active": !die.dropped && !die.rerolled });
        // Foundry scores a `count` of null as 0, so what is unset is left out.
        count.into_iter().for_each(|count| result["count"] = count.into());
        let flags = [
            ("exploded", die.exploded || index + per_throw < die.faces.len()),
            ("discarded", die.dropped),
            ("rerolled", die.rerolled),
            ("success", index == 0 && die.successes > 0),
            ("hidden", die.kept),
        ];
        flags.into_iter().filter(|(_, is)| *is).for_each(|(flag, _)| result[flag] = true.into());
        result
    };
    faces.into_iter().map(result).collect()
}
