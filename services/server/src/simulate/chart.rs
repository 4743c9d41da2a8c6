//! A forecast as text.

use dreadtable_proto::v1::{Estimate, Forecast, Prospects};

use crate::output::print_line;

const BAR: f64 = 30.0;
const COLUMN: usize = 19;

type Column = (&'static str, fn(&Prospects) -> Option<Estimate>);
const COLUMNS: [Column; 6] = [
    ("Down", |it| it.down),
    ("Dying", |it| it.dying),
    ("Dead", |it| it.dead),
    ("Dread", |it| it.dread),
    ("Panic", |it| it.panic),
    ("Fright", |it| it.fright),
];

/// The interval is rounded outwards, so that it never claims more than the runs show.
fn chance(Estimate { value, low, high }: Estimate) -> String {
    format!("{:>5.1}% ({:.1}–{:.1})", value * 100.0, (low * 1000.0).floor() / 10.0, (high * 1000.0).ceil() / 10.0)
}

fn bar(share: f64) -> String {
    "█".repeat((share * BAR).round() as usize)
}

pub(super) fn draw(forecast: &Forecast) {
    let line = |text: String| print_line(text.trim_end());
    let stopped = if forecast.cut_short { "Stopped after " } else { "" };
    line(format!("{stopped}{} runs, with seed {}. The brackets are 95% intervals.\n", forecast.runs, forecast.seed));
    let outcomes = [
        ("The party wins", forecast.party_wins),
        ("The foes win", forecast.foes_win),
        ("Undecided", forecast.undecided),
        ("Someone is dying", forecast.party_in_peril.filter(|it| it.value > 0.0 || forecast.rounds.is_some())),
    ];
    for (name, estimate) in outcomes.into_iter().filter_map(|(name, estimate)| Some((name, estimate?))) {
        line(format!("{name:<17}{:<COLUMN$} {}", chance(estimate), bar(estimate.value)));
    }
    if let Some(Estimate { value, low, high }) = forecast.rounds {
        line(format!("\nRounds: {value:.2} ({low:.2}–{high:.2})"));
        let counts = forecast.fights_by_rounds.iter().map(|count| f64::from(*count)).enumerate();
        let most = counts.clone().map(|it| it.1).fold(1.0, f64::max);
        for (rounds, count) in counts.filter(|it| it.1 * 2000.0 >= f64::from(forecast.runs)) {
            line(format!("{rounds:>4} {:>5.1}% {}", count * 100.0 / f64::from(forecast.runs), bar(count / most)));
        }
        line(String::new());
    }
    let columns: Vec<_> =
        COLUMNS.iter().filter(|(_, of)| forecast.characters.iter().any(|it| of(it).is_some())).collect();
    let width = forecast.characters.iter().map(|it| it.name.chars().count()).max().unwrap_or(0);
    let row = |name: &str, cell: &dyn Fn(&Column) -> String| {
        line(format!(
            "{name:<width$} {}",
            String::from_iter(columns.iter().map(|it| format!(" {:<COLUMN$}", cell(it))))
        ));
    };
    row("", &|(name, _)| format!("{name:>6}"));
    for who in &forecast.characters {
        row(&who.name, &|(_, of)| of(who).map(chance).unwrap_or_default());
    }
}
