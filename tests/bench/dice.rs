//! Formulas and odds, with no server.

use std::{hint::black_box, process::Command, time::Instant};

use dreadtable_proto::{
    Rules,
    json::read,
    v1::{Scene, finding::Answer},
};
use dreadtable_rules::{Referee, bare};
use serde_json::json;
use tyche::dice::roller::FastRand;

use crate::{
    beside,
    figures::{ROUNDS, Samples, at_least},
};

const ROLLS: u32 = 500_000;
/// Of the three highest of four dice.
const MEAN: f64 = 15_869.0 / 1296.0;

fn per_second(mut roll: impl FnMut(&str) -> f64, formula: &str) -> f64 {
    let start = Instant::now();
    let sum: f64 = (0..ROLLS).map(|_| roll(black_box(formula))).sum();
    assert!((sum / f64::from(ROLLS) - MEAN).abs() < 0.05);
    f64::from(ROLLS) / start.elapsed().as_secs_f64()
}

pub(crate) fn formula() {
    let ([mut ours, mut caith, mut tyche], mut roller) = ([(); 3].map(|()| Samples::default()), FastRand::default());
    let mut dice = bare::Dice::new(&rand::random()).unwrap();
    let with_caith =
        |formula: &str| caith::Roller::new(formula).unwrap().roll().unwrap().as_single().unwrap().get_total();
    let mut with_tyche =
        |formula: &str| formula.parse::<tyche::Expr>().unwrap().eval(&mut roller).unwrap().calc().unwrap();
    for _ in 0..ROUNDS {
        ours.0.push(per_second(|formula| dice.roll(formula).unwrap().0, "4d6kh3"));
        caith.0.push(per_second(|formula| with_caith(formula) as f64, "4d6K3"));
        tyche.0.push(per_second(|formula| with_tyche(formula).into(), "4d6kh3"));
    }
    ours.report("Dreadtable", "a second");
    caith.report("caith", "a second");
    tyche.report("tyche", "a second");
    at_least("times the faster of the two", ours.median() / caith.median().max(tyche.median()), 3.0);
}

/// Through the whole of `odds.get`.
pub(crate) async fn odds() {
    // An exploding die comes to 4.2 on average, and to 1/3 + 1/18 + 1/108 + ... = 0.4 successes.
    let questions = [
        ("successes", json!({ "check": { "dice": 20 } }), 8.0),
        ("sum", json!({ "formula": { "formula": "20d6x" } }), 84.0),
    ];
    for (name, question, mean) in questions {
        let (scene, query) = (Scene::default(), read(&json!({ "oddsGet": question })).unwrap());
        let (mut ours, mut icepool) = (Samples::default(), Samples::default());
        for _ in 0..ROUNDS {
            let start = Instant::now();
            for _ in 0..1000 {
                let answer = Referee.consult(&scene, &query).await.unwrap().finding.unwrap().answer;
                assert!(matches!(answer, Some(Answer::OddsGet(odds)) if (odds.mean - mean).abs() < 1e-9));
            }
            ours.0.push(start.elapsed().as_secs_f64() * 1000.0);
            let python = Command::new("python3").arg(beside("peers/odds.py")).arg(name).output().unwrap();
            assert!(python.status.success(), "{}", String::from_utf8_lossy(&python.stderr));
            let told: Vec<f64> =
                String::from_utf8_lossy(&python.stdout).split_whitespace().map(|it| it.parse().unwrap()).collect();
            assert!((told[1] - mean).abs() < 0.01);
            icepool.0.push(told[0] * 1e6);
        }
        ours.report(&format!("{name}: Dreadtable"), "µs");
        icepool.report(&format!("{name}: icepool"), "µs");
        at_least("times icepool", icepool.median() / ours.median(), 50.0);
    }
}
