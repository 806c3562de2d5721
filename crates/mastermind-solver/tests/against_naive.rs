//! The solver against its definitions, on games small enough to search exhaustively.

mod naive;

use mastermind_core::{Clue, Code, Color, Pins, Position, Rules};
use mastermind_solver::{
    Advice, Candidates, Group, Monitor, SolveError, Strategy, Tree, Verdict, hint, nth_fitting,
    review, solve, survey,
};
use naive::{Exhaustive, Outcome};
use proptest::prelude::{ProptestConfig, prop, proptest};
use proptest::test_runner::RngSeed;

type Size = (usize, usize, bool);

const SMALL: [Size; 9] = [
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

fn rules((pegs, colors, repeats): Size, turns: usize, hard: bool) -> Rules {
    Rules::new(pegs, colors, turns, repeats).unwrap().with_hard(hard)
}

/// The game of these guesses, as far as it goes.
fn game(mut position: Position, secret: usize, guesses: &[usize]) -> Position {
    let rules = position.rules();
    for &guess in guesses {
        position.push(Clue::scored(rules.nth_code(secret), rules.nth_code(guess))).ok();
    }
    position
}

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
    let larger = [(3, 7, true), (5, 3, true), (4, 6, false), (8, 2, true), (4, 5, true)];
    for size in SMALL.into_iter().chain(larger) {
        for (strategy, hard) in Strategy::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let Strategy::OneStep(criterion) = strategy else { continue };
            let rules = rules(size, 1, hard);
            let tree = solve(rules, strategy, None, &Monitor::default()).unwrap();
            walk(&tree, &Vec::from_iter(rules.codes()), &|guess, secrets| {
                let defined = naive::one_step(rules, criterion, secrets);
                assert_eq!(guess, defined, "{rules}, {criterion:?}");
            });
        }
    }
}

fn check_optimal(rules: Rules, opening: Option<Code>, exhaustive: &mut Exhaustive) {
    let (secrets, turns) = (Vec::from_iter(rules.codes()), rules.turns());
    let best = match opening {
        Some(guess) => exhaustive.after(&secrets, guess, turns),
        None => exhaustive.best(&secrets, turns),
    };
    match solve(rules, Strategy::Optimal, opening, &Monitor::default()) {
        Ok(tree) => {
            walk(&tree, &secrets, &|guess, left| {
                assert!(!rules.is_hard() || left.contains(&guess));
            });
            assert_eq!(Outcome { lost: 0, guesses: tree.total() }, best, "{rules}");
            assert!(tree.histogram().len() <= turns);
        }
        Err(error) => {
            assert_eq!(error, SolveError::TooFewTurns { turns, opening: opening.is_some() });
            assert!(best.lost > 0, "{rules}");
        }
    }
}

#[test]
fn optimal_totals_are_the_least_under_every_turn_limit() {
    for (size, hard) in SMALL.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let mut exhaustive = Exhaustive::new(rules(size, 1, hard));
        (1..=7).for_each(|turns| check_optimal(rules(size, turns, hard), None, &mut exhaustive));
    }
}

/// This opening leaves a part of 108 codes, which gets a matrix of its own.
#[test]
fn optimal_totals_are_the_least_for_large_parts_too() {
    for hard in [false, true] {
        let rules = rules((4, 4, true), 5, hard);
        check_optimal(rules, Code::from_digits("1111"), &mut Exhaustive::new(rules));
    }
}

fn mean(outcome: Outcome, secrets: &[Code]) -> f64 {
    outcome.guesses as f64 / secrets.len() as f64
}

fn check_hint(position: &Position) {
    let secrets = &naive::fitting(position);
    let Ok(Advice::Guess(hint)) = hint(position, &Monitor::default()) else {
        return assert!(position.is_won());
    };
    let (mut exhaustive, turns) =
        (Exhaustive::new(position.rules()), position.turns_left().unwrap());
    let best = exhaustive.best(secrets, turns);
    let mut after = |guess| exhaustive.after(secrets, guess, turns);
    let fitting = secrets.iter().map(|&guess| after(guess)).min().unwrap();
    let figures = |outcome: Outcome, guess| {
        let groups = naive::parts(secrets, guess).len();
        (outcome, Some(mean(outcome, secrets)), Some(secrets.len() - outcome.lost), groups)
    };

    assert_eq!((hint.remaining, hint.exact, hint.estimate), (secrets.len(), true, None));
    assert_eq!(
        (after(hint.guess), hint.expected, hint.wins, hint.groups),
        figures(best, hint.guess)
    );
    assert_eq!([secrets.contains(&hint.guess), fitting == best], [hint.possible; 2]);
    assert_eq!(hint.rival.is_none(), hint.possible);
    if let Some(rival) = hint.rival {
        let found = (after(rival.guess), Some(rival.mean), rival.wins, rival.groups);
        assert_eq!(found, figures(fitting, rival.guess));
        assert!(rival.exact && secrets.contains(&rival.guess));
    }
}

fn check_review(position: &Position, first_move: usize) {
    let review = review(position, first_move, &Monitor::default()).unwrap().unwrap();
    let first_move = first_move.min(position.clues().len());
    let mut exhaustive = Exhaustive::new(position.rules());
    let mut judge = |row: usize, guess: Option<Code>| {
        let position = position.after(row);
        let (secrets, turns) = (naive::fitting(&position), position.turns_left().unwrap_or(99));
        let outcome = match guess {
            Some(guess) => exhaustive.after(&secrets, guess, turns),
            None if position.is_won() => Outcome { lost: 0, guesses: 0 },
            None => exhaustive.best(&secrets, turns),
        };
        (secrets.len(), secrets.len() - outcome.lost, mean(outcome, &secrets))
    };
    assert_eq!(review.par, Some(judge(first_move, None).2));
    assert_eq!(review.moves.len(), position.clues().len() - first_move);
    for (graded, row) in review.moves.iter().zip(first_move..) {
        let (before, best_wins, value) = judge(row, None);
        let (_, wins, played) = judge(row, Some(graded.clue.guess));
        let (after, _, next) = judge(row + 1, None);
        assert_eq!(judge(row, Some(graded.best)), (before, best_wins, value));
        assert_eq!(
            (graded.clue, graded.before, graded.after),
            (position.clues()[row], before, after)
        );
        assert_eq!((graded.wins, graded.best_wins), (Some(wins), Some(best_wins)));

        let grade = graded.grade;
        // A guess against the hard rule can do better than any legal one, but earns nothing by it.
        let loss = if wins < best_wins { played - value } else { (played - value).max(0.0) };
        assert!(grade.exact && (grade.loss - loss).abs() < 1e-9, "{grade:?}, not {loss}");
        assert!((grade.luck - (value + loss - 1.0 - next)).abs() < 1e-9);
        let least = match best_wins.saturating_sub(wins) {
            0 => Verdict::Best,
            given_up if 10 * given_up < before => Verdict::Mistake,
            _ => Verdict::Blunder,
        };
        assert!(grade.verdict >= least);
        assert_eq!(grade.verdict == Verdict::Best, wins >= best_wins && loss < 1e-9);
    }
}

fn check_candidates(position: &Position, guess: Code) {
    let (rules, clues, monitor) = (position.rules(), position.clues(), &Monitor::default());
    let codes = naive::fitting(position);
    assert_eq!(Candidates::find(position, monitor).unwrap().all().unwrap(), codes);
    for rank in [0, codes.len() / 2, codes.len()] {
        assert_eq!(nth_fitting(position, rank, monitor), Ok(codes.get(rank).copied()));
    }

    let survey = survey(position, &[guess], monitor).unwrap();
    assert_eq!((survey.remaining, survey.open.len()), (codes.len(), rules.pegs()));
    for (hole, open) in survey.open.iter().enumerate() {
        let occurs = |color: &&Color| codes.iter().any(|code| code.pegs()[hole] == **color);
        assert!(rules.colors().iter().filter(occurs).eq(open));
    }
    let parts = naive::parts(&codes, guess).into_iter();
    let mut groups = Vec::from_iter(parts.map(|(pins, part)| Group { pins, codes: part.len() }));
    groups.sort_by_key(|group| std::cmp::Reverse(group.codes));
    assert_eq!(survey.splits, [groups]);

    if codes.is_empty() {
        let Ok(Advice::Contradiction(found)) = hint(position, monitor) else { panic!("none fits") };
        for (index, clue) in clues.iter().enumerate() {
            let others = |&code: &Code| position.ruled_out_by(code).all(|row| row == index);
            let others = Vec::from_iter(rules.codes().filter(others));
            let suspect = found.suspects.iter().find(|suspect| suspect.index == index);
            let mut pins: Vec<Pins> = suspect.map(|it| it.fitting.clone()).unwrap_or_default();
            pins.sort();
            assert!(naive::parts(&others, clue.guess).into_keys().eq(pins));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn hints_win_the_most_codes_and_then_take_the_fewest_guesses(
        size in prop::sample::select([&SMALL[..], &[(2, 10, true), (3, 6, true)]].concat()),
        hard in prop::bool::weighted(0.3),
        secret in 0..1000usize,
        guesses in prop::collection::vec(0..1000usize, 1..3),
        left in 1..6usize,
    ) {
        let rules = rules(size, guesses.len() + left, hard);
        check_hint(&game(Position::new(rules), secret, &guesses));
    }

    #[test]
    fn reviews_have_the_defined_wins_costs_and_luck(
        size in prop::sample::select(&SMALL[..]),
        hard in prop::bool::weighted(0.3),
        turns in prop::option::weighted(0.8, 1..8usize),
        secret in 0..1000usize,
        guesses in prop::collection::vec(0..1000usize, 0..8),
        first_move in prop::sample::select(&[0, 0, 1, 3][..]),
    ) {
        let rules = rules(size, turns.unwrap_or(1), hard);
        let start = if turns.is_some() { Position::new(rules) } else { Position::unlimited(rules) };
        check_review(&game(start, secret, &guesses), first_move);
    }

    #[test]
    fn candidates_surveys_and_suspects_are_those_of_a_plain_filter(
        pegs in 2..7usize,
        colors in 2..7usize,
        repeats: bool,
        rows in prop::collection::vec((0..50_000usize, 0..2usize), 0..7),
        guess in 0..50_000usize,
    ) {
        let rules = rules((pegs, colors, repeats || colors < pegs), 30, false);
        // Replies come from either of two secrets, so some lists contradict themselves.
        let position = rows.iter().fold(Position::new(rules), |position, &(guess, secret)| {
            game(position, 7 + 600 * secret, &[guess])
        });
        check_candidates(&position, rules.nth_code(guess));
    }
}
