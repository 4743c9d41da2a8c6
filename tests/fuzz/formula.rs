//! No text makes a formula panic or hang, what is printed rolls the same, and the odds add up.

#![no_main]

use dreadtable_proto::{
    Rules,
    v1::{command::Family, finding::Answer, get_odds::Of, query::Question, roll_command::Verb, *},
};
use dreadtable_rules::Referee;
use futures_util::FutureExt;

fn roll(scene: &Scene, formula: &str) -> Option<Roll> {
    let verb = Some(Verb::Formula(RollFormula { formula: formula.to_owned(), ..RollFormula::default() }));
    let command = Command { family: Some(Family::Roll(RollCommand { verb })) };
    Referee.resolve(scene, &command).now_or_never().unwrap().ok()?.events.remove(0).roll
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let scene = Scene { seed: vec![7; 32], ..Scene::default() };
    let Some(first) = roll(&scene, text) else { return };
    // Printing adds spaces, which can take a formula past its limit.
    if first.formula.chars().count() <= 1000 {
        let again = roll(&scene, &first.formula).expect("a printed formula is accepted");
        assert_eq!((&first.formula, &first.dice, first.total), (&again.formula, &again.dice, again.total));
    }
    // The costly odds of long formulas would starve the parser of runs.
    if text.len() <= 12 {
        let of = Some(Of::Formula(RollFormula { formula: text.to_owned(), ..RollFormula::default() }));
        let query = Query { question: Some(Question::OddsGet(GetOdds { of, push: false })) };
        let finding = Referee.consult(&scene, &query).now_or_never().unwrap().ok().and_then(|it| it.finding);
        if let Some(Finding { answer: Some(Answer::OddsGet(odds)) }) = finding {
            assert!((odds.distribution.iter().map(|it| it.probability).sum::<f64>() - 1.0).abs() < 1e-9);
        }
    }
});
