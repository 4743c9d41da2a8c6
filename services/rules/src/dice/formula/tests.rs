//! Seeded random text against the parser and the roller.

use dreadtable_proto::v1::{Audience, DieKind};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{parse, roll};
use crate::dice::DiceStream;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "1", "2", "3", "6", "0", "20", "66", "999", "1.5", "d", "d", "d", "D", "w", "d6", "2d6", "4df", "dc", "d%", "+",
    "-", "−", "*", "×", "/", "%", " ", "\u{a0}", "(", ")", "(", ")", "{", "}", ",", "[a]", "[", "]", "!", "!!", "x",
    "xo", "r", "rr", "k", "kh", "kl", "dl", "dh", "min", "max", "cs", "cf", "df", "sf", "ms", "even", "odd", "c1",
    "<", "<=", ">", ">=", "=", "floor(", "max(", "pow(", "@a", "@a-b", "@", "#", ".", "ä", "\0", "99999999999",
    "ro", "[[", "]]", "x10", " x ", "/gmr ", "６", "［", "＃", "{4d6}",
];

#[test]
fn no_text_panics_and_what_is_printed_parses_to_itself() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut accepted = 0;
    for _ in 0..150_000 {
        let start = ["", "2d6", "3d", "{1d4,2d6}"].choose(&mut rng).unwrap();
        let pieces = (0..rng.random_range(1..7)).map(|_| *PIECES.choose(&mut rng).unwrap());
        let text: String = [*start].into_iter().chain(pieces).collect();
        let Ok(formula) = parse(&text) else { continue };

        let printed = formula.expr.to_string();
        let again = parse(&printed).map(|again| again.expr);
        assert_eq!(again, Ok(formula.expr.clone()), "{text:?} was printed as {printed:?}");

        let mut stream = DiceStream::new(&rng.random::<[u8; 32]>(), 0, &[], &[]).unwrap();
        if let Ok((total, _)) = roll(&formula.expr, &mut stream.roller(&Audience::gm(), None), &|_| Ok(2)) {
            assert!(total.is_finite(), "{text:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 5000, "only {accepted} formulas were rolled");
}

#[test]
fn every_face_comes_up_as_often_as_the_others() {
    // The chi-square values that fair dice exceed once in a thousand times.
    for (sides, limit) in [(2, 10.8), (6, 20.5), (20, 43.8), (100, 148.2)] {
        let mut counts = vec![0.0; sides];
        let expected = 60_000.0 / sides as f64;
        for seed in 0..60 {
            let mut stream = DiceStream::new(&[seed; 32], 0, &[], &[]).unwrap();
            let mut hand = stream.roller(&Audience::gm(), None);
            (0..1000).for_each(|_| counts[hand.die(sides as i32, DieKind::Plain).unwrap().total as usize - 1] += 1.0);
        }
        let chi_square: f64 = counts.iter().map(|count: &f64| (count - expected).powi(2) / expected).sum();
        assert!(chi_square < limit, "d{sides}: {chi_square}");
    }
}
