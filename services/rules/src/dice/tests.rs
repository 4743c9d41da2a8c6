//! What no scenario can show, since scenarios give their faces.

use super::*;

#[test]
fn every_card_is_as_likely_and_is_drawn_once() {
    let mut stream = DiceStream::new(&[1; 32], 0, &[], &[]).unwrap();
    let mut firsts = [0; 10];
    for _ in 0..2000 {
        let mut roller = stream.roller(&Audience::gm(), None);
        let mut deck = (1..=10).collect();
        let mut drawn: Vec<_> = (0..10).map(|_| roller.card(&mut deck).unwrap()).collect();
        firsts[drawn[0] as usize - 1] += 1;
        drawn.sort();
        assert_eq!(drawn, Vec::from_iter(1..=10));
        assert_eq!(roller.card(&mut deck).unwrap_err().reason, "NO_CARD_LEFT");
    }
    // 200 each, with a standard deviation of 13.4.
    assert!(firsts.iter().all(|count| (146..=254).contains(count)), "{firsts:?}");
}

#[test]
fn the_limits_are_exact_and_count_explosions() {
    let mut stream = DiceStream::new(&[1; 32], 0, &[], &[]).unwrap();
    let mut roller = stream.roller(&Audience::gm(), None);
    assert_eq!(roller.d6(1001).unwrap_err().reason, "TOO_MANY_DICE");
    assert!((0..10).all(|_| roller.d6(1000).is_ok()));
    assert!((0..2).all(|_| roller.d6(1).is_err()));

    for (sixes, is_allowed) in [(999, true), (1000, false)] {
        let faces = [vec![6; sixes], vec![1]].concat();
        let mut stream = DiceStream::new(&[1; 32], 0, &faces, &[]).unwrap();
        assert_eq!(stream.roller(&Audience::gm(), Some(String::new())).exploding_d6(1).is_ok(), is_allowed);
    }
}

#[test]
fn a_wrong_face_is_refused_with_the_name_of_its_die() {
    for (shows, name) in [(-1..=1, "fate die"), (0..=1, "coin"), (1..=4, "d4")] {
        let mut stream = DiceStream::new(&[1; 32], 0, &[5], &[]).unwrap();
        let refusal =
            stream.roller(&Audience::gm(), Some(String::new())).throw(&mut Die::default(), shows).unwrap_err();
        assert_eq!(refusal.message, format!("Face number 1 is 5, which a {name} cannot show."));
    }
}
