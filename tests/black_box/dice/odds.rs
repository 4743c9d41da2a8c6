//! Odds with no table, against closed forms and against every way that the engine's own dice can fall.

use std::collections::BTreeMap;

use dreadtable_proto::{Rules, json::read, v1::*};
use dreadtable_rules::Referee;
use serde_json::{Value, json};

use crate::support::{assert_near, run};

fn odds(args: &str) -> Value {
    let ran = run(&[&["odds"], &args.split(' ').collect::<Vec<_>>()[..], &["--json"]].concat());
    assert_eq!(ran.code, 0, "{args}: {}", ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn odds_agree_with_closed_forms() {
    for dice in [1, 2, 5, 12] {
        let pushed = odds(&format!("year-zero --attribute {dice} --push"));
        assert_near(&pushed["success"], 1.0 - (13.0f64 / 18.0).powi(dice) * 5.0 / 6.0);
        // Only the push's own stress die can show a bane.
        assert_near(&pushed["panic"], (5.0f64 / 6.0).powi(dice) / 6.0);
    }
    assert_near(&odds("year-zero --attribute 3 --stress 2")["panic"], 11.0 / 36.0);
    assert_near(&odds("fright --will 17")["success"], 181.0 / 216.0);
    assert_near(&odds("will --will 17")["success"], 212.0 / 216.0);
    assert_near(&odds("will --will 10 --modifier -20")["success"], 4.0 / 216.0);
    assert_near(&odds("phase-six --dice 4")["success"], 1.0 - (2.0f64 / 3.0).powi(4));
    // 14 takes 6, 6 and 2 or more.
    assert_near(&odds("phase-six --dice 1 --minimum 14")["success"], 5.0 / 216.0);
    // A third at 5, a sixth of that again at 11, and so on.
    assert_near(&odds("phase-six --dice 20")["mean"], 20.0 * 0.4);
    assert_near(&odds("phase-six --dice 20 --edition classic")["mean"], 20.0 / 3.0);
    for (formula, mean) in
        [("4d6kh3", 15869.0 / 1296.0), ("20d6x", 84.0), ("3d6!!", 12.6), ("1000d6", 3500.0), ("2d20kl", 7.175)]
    {
        assert_near(&odds(formula)["mean"], mean);
    }
}

/// Rolls a formula with every sequence of faces, but for those that are rarer than `rarest`.
async fn brute_force(formula: &str, rarest: f64) -> BTreeMap<String, f64> {
    let command: Command = read(&json!({ "roll": { "formula": { "formula": formula } } })).unwrap();
    let (mut totals, mut open) = (BTreeMap::new(), vec![(vec![], 1.0)]);
    while let Some((faces, chance)) = open.pop() {
        // No die shows -9, so the error names the first one.
        let scene = Scene {
            seed: vec![0; 32],
            faces: if faces.is_empty() { vec![-9] } else { faces.clone() },
            ..Scene::default()
        };
        match Referee.resolve(&scene, &command).await {
            Ok(outcome) => {
                *totals.entry(outcome.events[0].roll.as_ref().unwrap().total.to_string()).or_default() += chance
            }
            Err(_) if chance < rarest => {}
            Err(refusal) => {
                let shows = match refusal.metadata["die"].as_str() {
                    "fate die" => -1..=1,
                    "coin" => 0..=1,
                    die => 1..=die[1..].parse().unwrap(),
                };
                let chance = chance / shows.clone().count() as f64;
                open.extend(shows.map(|face| ([&faces[..], &[face]].concat(), chance)));
            }
        }
    }
    totals
}

#[tokio::test]
async fn a_formulas_odds_agree_with_brute_force() {
    let finite = "2d6+1 3d4kh2 4d3dl1dh1 3d4kl2cs<3 3d4r1 3d4r1kh2 2d4xo 2d4xokh1 3d3r1<3 2d3x2>=2 2d3!!2kh1 2d3rr2<3 3df \
        3dcc1 D66 (1d3)d(1d3) (1d3-2)d4 2d4min2max3 3d4cs>2df=1 2d6sf<3 2d6ms>7 3d4even 1d6*1d4-1d3 1d6/1d3 1d6%1d3 \
        floor(2d4/3) max(1d4,1d6,3) clamp(1d8,1d3,6) pow(1d3,1d2) {1d6,2d3}kh {1d4,1d4,1d6}cs>2 {1d4,1d6,2}dlcs>=3 \
        3d3min2r2kh2 3d3kh2xo 4d3kh3r1kl2 2d4kh9 2d4dl9 0d6+1d2 2dx2 2d4x10 {3d4}dl1 2d4ro<2 [[1d2]]d4";
    for formula in
        finite.split_whitespace().chain(["2d3x", "2d3xkh2", "2d3!!kl1", "2d3rr1xo", "2d3xcs>=2", "1d3!!min5"])
    {
        let (expected, odds) = (brute_force(formula, 1e-13).await, odds(formula));
        let chances = odds["distribution"].as_array().unwrap();
        for chance in chances {
            let expected = expected.get(&chance["value"].as_f64().unwrap().to_string()).unwrap_or(&0.0);
            assert!(
                (chance["probability"].as_f64().unwrap() - expected).abs() < 1e-9,
                "{formula}: {chance}, not {expected}"
            );
        }
        assert_near(chances.iter().map(|it| it["probability"].as_f64().unwrap()).sum::<f64>(), 1.0);
    }
}

#[test]
fn odds_that_cannot_be_had_are_refused() {
    for (formula, cause) in [
        ("1000d1000", "too costly"),
        ("1d1000000", "too costly"),
        ("200d20xkh100", "too costly"),
        ("pow(9,1d6x)", "too costly"),
        ("1/(1d6-6)", "gives no number"),
        ("1d1x", "never end"),
        ("2d6 banana", "banana"),
    ] {
        let ran = run(&["odds", formula]);
        assert!(ran.code == 2 && ran.err.contains(cause), "{formula}: {}", ran.err);
    }
}

#[test]
fn the_terminal_draws_a_chart() {
    let chart = run(&["odds", "2d2"]).out;
    let (half, whole) = ("█".repeat(20), "█".repeat(40));
    assert_eq!(chart, format!("2  25.00% {half}\n3  50.00% {whole}\n4  25.00% {half}\nMean: 3.\n"));
    assert!(run(&["odds", "100d100"]).out.lines().count() < 65);
}
