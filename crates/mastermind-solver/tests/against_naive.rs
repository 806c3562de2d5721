//! The solver against its definitions, on games small enough to search exhaustively.

mod naive;

use mastermind_core::{Clue, Code, Pins, Position, Rules};
use mastermind_solver::{
    Advice, Basis, Candidates, Criterion, Monitor, SolveError, Strategy, Tree, hint, solve,
};
use naive::Exhaustive;
use proptest::prelude::{ProptestConfig, prop, proptest};
use proptest::test_runner::RngSeed;

const SMALL: [(usize, usize, bool); 9] = [
    (2, 2, true),
    (2, 6, true),
    (3, 4, true),
    (4, 3, true),
    (6, 2, true),
    (2, 7, false),
    (3, 5, false),
    (4, 4, false),
    (3, 3, false),
];

/// Replays a tree against `secrets`, and calls `check` at each guess.
fn walk(tree: &Tree, secrets: &[Code], check: &impl Fn(Code, &[Code])) {
    check(tree.guess(), secrets);
    let mut parts = naive::parts(secrets, tree.guess());
    parts.retain(|_, part| part != &[tree.guess()]);
    assert!(parts.keys().eq(tree.replies().iter().map(|(pins, _)| pins)));
    tree.replies().iter().for_each(|(pins, tree)| walk(tree, &parts[pins], check));
}

#[test]
fn one_step_strategies_pick_the_defined_guess_at_every_move() {
    for (pegs, colors, repeats) in
        SMALL.into_iter().chain([(3, 7, true), (5, 3, true), (4, 6, false), (8, 2, true)])
    {
        let rules = Rules::new(pegs, colors, 1, repeats).unwrap();
        for strategy in Strategy::ALL {
            let Strategy::OneStep(criterion) = strategy else { continue };
            let tree = solve(rules, strategy, None, &Monitor::default()).unwrap();
            walk(&tree, &rules.codes().collect::<Vec<_>>(), &|guess, secrets| {
                assert_eq!(
                    guess,
                    naive::one_step(rules, criterion, secrets),
                    "{rules}, {criterion:?}"
                );
            });
        }
    }
}

#[test]
fn optimal_totals_are_the_least_under_every_turn_limit() {
    for (pegs, colors, repeats) in SMALL {
        let untimed = Rules::new(pegs, colors, 1, repeats).unwrap();
        let mut exhaustive = Exhaustive::new(untimed);
        let secrets: Vec<Code> = untimed.codes().collect();
        for turns in 1..=7 {
            let rules = Rules::new(pegs, colors, turns, repeats).unwrap();
            match (
                solve(rules, Strategy::Optimal, None, &Monitor::default()),
                exhaustive.total(&secrets, turns),
            ) {
                (Ok(tree), total) => {
                    walk(&tree, &secrets, &|_, _| {});
                    assert_eq!(Some(tree.total()), total, "{rules}");
                    assert!(tree.histogram().len() <= turns);
                }
                (Err(error), total) => {
                    assert_eq!(
                        (error, total),
                        (SolveError::TooFewTurns { turns, opening: false }, None)
                    );
                }
            }
        }
    }
}

fn check_hint(
    (pegs, colors, repeats): (usize, usize, bool),
    secret: usize,
    guesses: &[usize],
    left: usize,
) {
    let rules = Rules::new(pegs, colors, guesses.len() + left, repeats).unwrap();
    let clues: Vec<Clue> = guesses
        .iter()
        .map(|&rank| Clue::scored(rules.nth_code(secret), rules.nth_code(rank)))
        .collect();
    let secrets: Vec<Code> =
        rules.codes().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect();
    let position = Position { rules, limited: true, clues };
    let advice = hint(&position, &Monitor::default()).unwrap();
    let Advice::Guess(hint) = advice else {
        assert!(position.is_won());
        return;
    };
    assert_eq!((hint.remaining, hint.possible), (secrets.len(), secrets.contains(&hint.guess)));

    let mut exhaustive = Exhaustive::new(rules);
    let least = exhaustive.total(&secrets, usize::MAX);
    if exhaustive.total(&secrets, left) == least {
        assert_eq!(hint.basis, Basis::Proven { total: least.unwrap() as u32 });
        assert_eq!(exhaustive.total_after(&secrets, hint.guess, left), least);
        let any_possible =
            secrets.iter().any(|&guess| exhaustive.total_after(&secrets, guess, left) == least);
        assert_eq!(hint.possible, any_possible);
    } else if left == 1 {
        assert!(hint.possible && hint.is_exact());
    } else {
        assert_eq!(hint.guess, naive::one_step(rules, Criterion::MostParts, &secrets));
        assert_eq!((hint.is_exact(), hint.expected()), (left == 2, None));
    }
}

fn check_candidates(pegs: usize, colors: usize, repeats: bool, rows: &[(usize, usize)]) {
    let rules = Rules::new(pegs, colors, 30, repeats || colors < pegs).unwrap();
    // Replies come from either of two secrets, so some lists contradict themselves.
    let clues: Vec<Clue> = rows
        .iter()
        .map(|&(rank, secret)| Clue::scored(rules.nth_code(7 + 600 * secret), rules.nth_code(rank)))
        .collect();
    let fitting = |skipped: usize| {
        let allows = |code| {
            clues.iter().enumerate().all(|(index, clue)| index == skipped || clue.allows(code))
        };
        rules.codes().filter(|&code| allows(code)).collect::<Vec<_>>()
    };
    let candidates = Candidates::find(rules, &clues, &Monitor::default()).unwrap();
    assert_eq!(candidates.all().unwrap(), fitting(usize::MAX));

    if candidates.count() == 0 {
        let position = Position { rules, limited: false, clues: clues.clone() };
        let Ok(Advice::Contradiction(found)) = hint(&position, &Monitor::default()) else {
            panic!("no code fits")
        };
        for (index, clue) in clues.iter().enumerate() {
            let suspect = found.suspects.iter().find(|suspect| suspect.index == index);
            let mut pins: Vec<Pins> =
                suspect.map(|suspect| suspect.fitting.clone()).unwrap_or_default();
            pins.sort();
            assert!(naive::parts(&fitting(index), clue.guess).into_keys().eq(pins));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn hints_are_best_and_know_when_the_turn_limit_binds(
        size in prop::sample::select(&SMALL[..]),
        secret: usize,
        guesses in prop::collection::vec(0..1000usize, 1..3),
        left in 1..5usize,
    ) {
        check_hint(size, secret, &guesses, left);
    }

    #[test]
    fn candidates_and_suspects_are_those_of_a_plain_filter(
        pegs in 2..7usize,
        colors in 2..7usize,
        repeats: bool,
        rows in prop::collection::vec((0..50_000usize, 0..2usize), 0..7),
    ) {
        check_candidates(pegs, colors, repeats, &rows);
    }
}
