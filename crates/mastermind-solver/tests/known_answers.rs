//! Published totals and worked examples.

use mastermind_core::{Clue, Code, Pins, Position, RuleSettings, Rules};
use mastermind_solver::{
    Advice, Basis, Cancelled, Candidates, Criterion, Hint, Monitor, Review, SolveError, Strategy,
    Ungraded, hint, review, solve,
};
use proptest::prelude::{ProptestConfig, prop, proptest};
use proptest::test_runner::RngSeed;

fn position(text: &str) -> Position {
    Position::parse(&text.replace(" / ", "\n"), RuleSettings::default()).unwrap()
}

fn best(position: &Position) -> Hint {
    match hint(position, &Monitor::default()).unwrap() {
        Advice::Guess(hint) => hint,
        other => panic!("expected a guess, got {other:?}"),
    }
}

fn reviewed(position: &Position) -> Review {
    review(position, &Monitor::default()).unwrap().unwrap()
}

#[test]
fn positions_have_their_known_totals() {
    for line in include_str!("cases/positions.tsv").lines().skip(1) {
        let [clues, remaining, total] = line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let hint = best(&position(clues));
        let expected =
            (remaining.parse().unwrap(), Basis::Proven { total: total.parse().unwrap() });
        assert_eq!((hint.remaining, hint.basis), expected, "{clues}");
    }
}

#[test]
fn following_the_hints_takes_the_optimal_total() {
    fn guesses(position: &Position, secrets: &[Code]) -> usize {
        let guess = best(position).guess;
        let after = |pins| {
            let clue = Clue { guess, pins };
            let part: Vec<Code> =
                secrets.iter().copied().filter(|&code| clue.allows(code)).collect();
            let next = Position { clues: [&position.clues[..], &[clue]].concat(), ..*position };
            if part.is_empty() || clue.is_win() { 0 } else { guesses(&next, &part) }
        };
        secrets.len() + Pins::all(position.rules).map(after).sum::<usize>()
    }
    let start = Position { rules: Rules::STANDARD, limited: true, clues: Vec::new() };
    assert_eq!(guesses(&start, &Rules::STANDARD.codes().collect::<Vec<_>>()), 20471);
}

#[test]
fn book_guesses_are_best_for_openings_in_any_order_and_colors() {
    for opening in ["7353 0 1", "2818 1 1", "6646 1 0", "5885 0 2", "4716 0 3", "3333 1 0"] {
        let mut game = position(opening);
        let guess = best(&game).guess;
        let secret =
            Candidates::find(game.rules, &game.clues, &Monitor::default()).unwrap().all().unwrap()
                [0];
        game.clues.push(Clue::scored(secret, guess));
        assert_eq!(reviewed(&game).moves[1].grade.unwrap().loss, 0.0, "{opening}");
    }
}

#[test]
fn strategies_are_the_same_for_any_number_of_threads() {
    let with = |threads, strategy| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            solve(Rules::new(4, 7, 6, true).unwrap(), strategy, None, &Monitor::default()).unwrap()
        })
    };
    for strategy in [Strategy::Optimal, Strategy::OneStep(Criterion::Entropy)] {
        assert_eq!(with(1, strategy), with(5, strategy));
    }
}

#[test]
fn a_slip_in_bulls_and_cows_has_suspects_and_would_fit_with_repeats() {
    let slipped = position("rules: pegs=4 colors=10 repeats=no / 1234 0 0 / 5678 0 1 / 7890 1 2");
    let Ok(Advice::Contradiction(found)) = hint(&slipped, &Monitor::default()) else {
        panic!("no code fits")
    };
    assert_eq!(found.suspects.iter().map(|suspect| suspect.index).collect::<Vec<_>>(), [0, 1]);
    assert_eq!((found.first_impossible, found.with_repeats), (1, 20));
}

#[test]
fn the_largest_game_is_counted_exactly_and_not_called_proven() {
    let hint = best(&position("rules: pegs=8 colors=10 / 11111111 0 0 / 22222222 1 0"));
    assert_eq!((hint.remaining, hint.basis), (8 * 8usize.pow(7), Basis::Sample));
}

#[test]
fn a_cancelled_call_gives_no_answer() {
    let monitor = Monitor::default();
    monitor.cancel();
    assert_eq!(hint(&position(""), &monitor), Err(Cancelled));
    assert_eq!(review(&position("1234 1 1"), &monitor), Err(Cancelled));
    for strategy in Strategy::ALL {
        assert_eq!(
            solve(Rules::CLASSIC, strategy, None, &monitor),
            Err(SolveError::Cancelled(Cancelled))
        );
    }
}

#[test]
fn a_worked_game_has_its_known_losses_and_luck() {
    let review =
        reviewed(&position("1122 0 2 / 3456 0 1 / 1377 1 1 / 5218 1 1 / 6217 2 2 / 6271 4 0"));
    let rows = review.moves.iter().map(|row| {
        let grade = row.grade.unwrap();
        format!("{} {:.4} {:.4} {}", row.after, grade.loss, grade.luck, grade.verdict())
    });
    let expected = [
        "216 0.1125 0.4205 inaccuracy",
        "84 0.1204 -0.3089 inaccuracy",
        "17 0.2381 0.0630 inaccuracy",
        "5 0.2353 -0.2706 inaccuracy",
        "2 0.4000 -0.3000 mistake",
        "1 0.0000 0.5000 best",
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert_eq!(review.par, Some(20471.0 / 4096.0));
}

#[test]
fn moves_are_not_graded_where_the_turn_limit_binds_or_a_proof_is_too_long() {
    let hurried = reviewed(&position("rules: turns=3 / 1122 0 2 / 3456 0 1"));
    assert!(hurried.moves.iter().all(|row| row.grade == Err(Ungraded::TurnLimit)));
    let large = reviewed(&position("rules: pegs=5 / 11223 1 1"));
    assert_eq!((large.par, large.moves[0].grade), (None, Err(Ungraded::Unproven)));
}

fn check_sum(rules: Rules, secret: usize, guesses: &[usize]) {
    let secret = rules.nth_code(secret);
    let misses = guesses.iter().map(|&rank| rules.nth_code(rank)).filter(|&guess| guess != secret);
    let clues = misses.chain([secret]).map(|guess| Clue::scored(secret, guess)).collect();
    let review = reviewed(&Position { rules, limited: false, clues });
    let grades = review.moves.iter().map(|row| row.grade.unwrap());
    let sum = review.par.unwrap() + grades.map(|grade| grade.loss - grade.luck).sum::<f64>();
    assert!((sum - review.moves.len() as f64).abs() < 1e-9);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(40)
    })]

    #[test]
    fn guesses_used_are_par_plus_losses_minus_luck(
        rules in prop::sample::select(vec![
            Rules::STANDARD,
            Rules::CLASSIC,
            Rules::new(3, 7, 1, false).unwrap(),
        ]),
        secret: usize,
        guesses in prop::collection::vec(0..4096usize, 0..8),
    ) {
        check_sum(rules, secret, &guesses);
    }
}
