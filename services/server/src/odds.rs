//! `odds`: exact chances, as a bar chart or as JSON.

use clap::Args;
use dreadtable_bridge::json::write;
use dreadtable_proto::{
    Rules, json,
    v1::{Chance, Odds, finding::Answer},
};
use dreadtable_rules::Referee;
use serde_json::json;

use crate::{
    checks::{self, Check},
    failure::{Failure, Result},
    output::print_line,
};

const BAR: f64 = 40.0;
const MAX_ROWS: usize = 60;
/// Results that are rarer than this at either end of a chart share a row.
const RARE: f64 = 0.00005;

#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    after_help = "Examples:\n  dreadtable odds 4d6kh3\n  dreadtable odds year-zero --attribute 3 --stress 2 --push --json"
)]
pub(crate) struct Options {
    #[command(subcommand)]
    check: Option<Check<Output>>,
    /// Such as 2d6+1 or 4d6kh3
    #[arg(allow_hyphen_values = true, required = true)]
    formula: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub(crate) struct Output {
    /// Print the odds as JSON
    #[arg(long)]
    json: bool,
    /// The language of the labels
    #[arg(long, default_value = "en", value_parser = ["en", "de"], ignore_case = true)]
    language: String,
}

pub(crate) async fn run(options: Options) -> Result<()> {
    let output = options.check.as_ref().map_or(&options.output, Check::output);
    let (scene, question) = match &options.check {
        Some(check) => {
            let (scene, data) = check.prepare(&output.language).await?;
            (scene, json!({ "check": data, "push": matches!(check, Check::YearZero { pool, .. } if pool.push) }))
        }
        None => (checks::scene(json!({}), &output.language)?, json!({ "formula": { "formula": options.formula } })),
    };
    let finding = Referee.consult(&scene, &json::read(&json!({ "oddsGet": question }))?).await?.finding;
    let Some(Answer::OddsGet(odds)) = finding.and_then(|finding| finding.answer) else {
        return Err(Failure::Failed("The rules gave no odds.".into()));
    };
    if output.json {
        print_line(write(&odds)?);
    } else {
        draw(&odds, &output.language);
    }
    Ok(())
}

/// Neither 0% nor 100% is shown for what is not certain.
fn percent(chance: f64) -> String {
    match chance {
        _ if chance > 0.0 && chance < RARE => "<0.01%".to_owned(),
        _ if chance > 1.0 - RARE && chance < 1.0 - 1e-12 => ">99.99%".to_owned(),
        _ => format!("{:.2}%", chance * 100.0),
    }
}

fn number(value: f64) -> f64 {
    if value.abs() < 1e12 { (value * 1e4).round() / 1e4 + 0.0 } else { value }
}

fn rows(all: &[Chance]) -> Vec<(String, f64)> {
    let tail = |chances: &mut dyn Iterator<Item = &Chance>| {
        let sums = chances.scan(0.0, |sum, it| Some((*sum += it.probability, *sum).1));
        sums.take_while(|sum| *sum < RARE).count()
    };
    let (low, rest) = all.split_at(tail(&mut all.iter()));
    let (middle, high) = rest.split_at(rest.len() - tail(&mut rest.iter().rev()));
    let row = |run: &[Chance]| {
        let label = match run {
            [] => return None,
            [one] => number(one.value).to_string(),
            [first, .., last] => format!("{} … {}", number(first.value), number(last.value)),
        };
        Some((label, run.iter().map(|it| it.probability).sum()))
    };
    let runs = middle.chunks(middle.len().div_ceil(MAX_ROWS).max(1));
    [low].into_iter().chain(runs).chain([high]).filter_map(row).collect()
}

fn draw(odds: &Odds, language: &str) {
    let rows = rows(&odds.distribution);
    let width = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
    let highest = rows.iter().map(|row| row.1).fold(0.0, f64::max);
    for (label, chance) in &rows {
        let bar = "█".repeat((chance / highest * BAR).round() as usize);
        print_line(format!("{label:>width$} {:>7} {bar}", percent(*chance)).trim_end());
    }
    let [mean, success, panic] =
        if language.eq_ignore_ascii_case("de") { ["Mittel", "Erfolg", "Panik"] } else { ["Mean", "Success", "Panic"] };
    let mut figures = vec![format!("{mean}: {}.", number(odds.mean))];
    figures.extend(odds.success.map(|chance| format!("{success}: {}.", percent(chance))));
    figures.extend(odds.panic.filter(|chance| *chance > 0.0).map(|chance| format!("{panic}: {}.", percent(chance))));
    print_line(figures.join(" "));
}
