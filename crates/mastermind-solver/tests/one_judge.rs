//! Hints and reviews agree, whether they are proven or not.

use mastermind_core::{Clue, Code, Position, Preset, Rules};
use mastermind_solver::{Advice, Monitor, Verdict, hint, review};
use proptest::prelude::{ProptestConfig, prop, proptest};
use proptest::test_runner::RngSeed;

/// Plays these guesses, and the hint where there is none.
fn check_game(mut position: Position, secret: usize, guesses: &[Option<usize>]) {
    let (rules, monitor) = (position.rules(), &Monitor::default());
    let mut hints = Vec::new();
    for guess in guesses {
        let Ok(Advice::Guess(hint)) = hint(&position, monitor) else { break };
        assert!(hint.possible || !rules.is_hard());
        assert!(hint.exact || rules != Rules::BULLS_AND_COWS || position.turns_left() < Some(7));
        let guess = guess.map_or(hint.guess, |rank| rules.nth_code(rank));
        position.push(Clue::scored(rules.nth_code(secret), guess)).unwrap();
        hints.push(hint);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let review = pool.install(|| review(&position, 0, monitor)).unwrap().unwrap();

    let mut guesses = review.par_estimate;
    for (graded, hint) in review.moves.iter().zip(&hints) {
        let grade = graded.grade;
        assert_eq!((graded.best, graded.best_wins), (hint.guess, hint.wins));
        assert!(grade.loss >= 0.0 || grade.given_up > 0.0);
        if graded.clue.guess == hint.guess {
            assert_eq!((grade.verdict, grade.loss), (Verdict::Best, 0.0));
        }
        guesses += grade.loss - grade.luck;
    }
    assert_eq!((review.par, review.moves.len()), (hints[0].expected, hints.len()));
    assert!(position.has_room() || (guesses - hints.len() as f64).abs() < 1e-9);
}

#[test]
fn a_hint_after_a_repeat_in_super_is_graded_best() {
    let secret = Code::from_digits("67276").unwrap();
    let rank = |code| Rules::SUPER.codes().position(|other| other == code);
    let [first, second] = ["11234", "55678"].map(|digits| rank(Code::from_digits(digits).unwrap()));
    check_game(Position::new(Rules::SUPER), rank(secret).unwrap(), &[first, second, first, None]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(6)
    })]

    #[test]
    fn whoever_plays_the_hint_is_graded_best_and_every_game_adds_up(
        secret in 0..1_000_000usize,
        guesses in prop::collection::vec(prop::option::of(0..1_000_000usize), 9),
        turns in prop::option::of(3..8usize),
        hard in prop::bool::weighted(0.25),
    ) {
        let presets = Preset::ALL.map(Preset::rules);
        for rules in presets.into_iter().chain(Rules::new(7, 8, 12, true)) {
            let (pegs, colors) = (rules.pegs(), rules.colors().len());
            let rules = Rules::new(pegs, colors, turns.unwrap_or(rules.turns()), rules.repeats());
            check_game(Position::new(rules.unwrap().with_hard(hard)), secret, &guesses);
        }
    }
}
