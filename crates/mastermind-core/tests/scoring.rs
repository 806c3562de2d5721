//! Scoring, against an independent scorer and on the cases that are easy to get wrong.

use std::collections::BTreeSet;

use mastermind_core::{Code, Pins, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Scores as a person does: take out the exact matches, then pair off the rest one by one.
fn naive(secret: Code, guess: Code) -> Pins {
    let mut pins = Pins::default();
    let mut used = [false; Code::MAX_PEGS];
    let (secret, guess) = (secret.pegs(), guess.pegs());
    for place in (0..secret.len()).filter(|&place| secret[place] == guess[place]) {
        used[place] = true;
        pins.black += 1;
    }
    for place in (0..secret.len()).filter(|&place| secret[place] != guess[place]) {
        if let Some(other) = (0..secret.len()).find(|&at| !used[at] && secret[at] == guess[place]) {
            used[other] = true;
            pins.white += 1;
        }
    }
    pins
}

#[test]
fn all_standard_pairs_match_the_naive_scorer() {
    let codes: Vec<Code> = Rules::STANDARD.codes().collect();
    assert_eq!(codes.len(), 4096);
    for &secret in &codes {
        for &guess in &codes {
            assert_eq!(secret.score(guess), naive(secret, guess), "{secret} {guess}");
        }
    }
}

#[test]
fn repeated_colors_count_once() {
    let code = |text| Code::parse(text, Rules::STANDARD).unwrap();
    for (secret, guess, black, white) in [
        ("1234", "1122", 1, 1),
        ("1234", "1111", 1, 0),
        ("1211", "3441", 1, 0),
        ("1122", "2211", 0, 4),
        ("2111", "1222", 0, 2),
    ] {
        assert_eq!(code(secret).score(code(guess)), Pins { black, white }, "{secret} {guess}");
    }
}

#[test]
fn possible_pins_are_exactly_those_that_occur() {
    for (pegs, colors) in Rules::PEGS.flat_map(|pegs| Rules::COLORS.map(move |c| (pegs, c))) {
        let both = [true, false].map(|repeats| Rules::new(pegs, colors, 1, repeats));
        for rules in both.into_iter().flatten().filter(|rules| rules.code_count() <= 800) {
            let codes: Vec<Code> = rules.codes().collect();
            let seen: BTreeSet<Pins> =
                codes.iter().flat_map(|a| codes.iter().map(|&b| a.score(b))).collect();
            assert_eq!(seen, Pins::all(rules).collect(), "{rules}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_size_scores_like_the_naive_scorer(
        pegs in Rules::PEGS, colors in Rules::COLORS, repeats: bool, a: usize, b: usize,
    ) {
        let rules = Rules::new(pegs, colors, 1, repeats || colors < pegs).unwrap();
        let (secret, guess) = (rules.nth_code(a), rules.nth_code(b));
        let pins = secret.score(guess);
        prop_assert_eq!(pins, naive(secret, guess));
        prop_assert_eq!(pins, guess.score(secret));
        prop_assert_eq!(pins.check(rules), Ok(pins));
        prop_assert_eq!(usize::from(pins.black) == pegs, secret == guess);
    }
}
