//! Published totals and worked examples.

use mastermind_core::{Clue, ClueFile, Code, Palette, Pins, Position, RuleSettings, Rules};
use mastermind_solver::{
    Advice, Cancelled, Candidates, Criterion, Hint, Monitor, Review, SolveError, Strategy, Verdict,
    hint, review, solve, survey,
};

fn position(text: &str) -> Position {
    let text = text.replace(" / ", "\n");
    ClueFile::parse(&text, RuleSettings::default(), &Palette::default()).unwrap().position
}

fn best(position: &Position) -> Hint {
    match hint(position, &Monitor::default()).unwrap() {
        Advice::Guess(hint) => hint,
        other => panic!("expected a guess, got {other:?}"),
    }
}

fn reviewed(position: &Position) -> Review {
    review(position, 0, &Monitor::default()).unwrap().unwrap()
}

/// The position after `guess`, if the first code that fits is the secret.
fn after(position: Position, guess: Code) -> Position {
    let secret = Candidates::find(&position, &Monitor::default()).unwrap().all().unwrap()[0];
    position.with_clues([Clue::scored(secret, guess)]).unwrap()
}

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|line| Vec::from_iter(line.split('\t')).try_into().unwrap())
}

#[test]
fn positions_have_their_known_totals() {
    for [clues, remaining, total] in rows(include_str!("cases/positions.tsv")) {
        let [remaining, total] = [remaining, total].map(|number| number.parse::<f64>().unwrap());
        let hint = best(&position(clues));
        assert_eq!((hint.remaining as f64, hint.expected), (remaining, Some(total / remaining)));
    }
}

#[test]
fn with_short_turns_the_hint_wins_the_known_number_of_codes() {
    for [rules, clues, remaining, wins, guess] in rows(include_str!("cases/short-turns.tsv")) {
        let start = position(&format!("rules: {rules} / {clues}"));
        let (hint, wins) = (best(&start), wins.parse().ok());
        assert_eq!((hint.remaining, hint.wins), (remaining.parse().unwrap(), wins), "{clues}");
        let known = after(start.clone(), Code::from_digits(guess).unwrap());
        let graded = review(&known, start.clues().len(), &Monitor::default()).unwrap().unwrap();
        assert_eq!((graded.moves[0].wins, graded.moves[0].best_wins), (wins, wins), "{clues}");
    }
}

#[test]
fn following_the_hints_takes_the_optimal_total() {
    fn guesses(position: &Position, secrets: &[Code]) -> usize {
        let guess = best(position).guess;
        let after = |pins| {
            let clue = Clue { guess, pins };
            let part = Vec::from_iter(secrets.iter().copied().filter(|&code| clue.allows(code)));
            if part.is_empty() || clue.is_win() {
                return 0;
            }
            guesses(&position.clone().with_clues([clue]).unwrap(), &part)
        };
        secrets.len() + Pins::all(position.rules()).map(after).sum::<usize>()
    }
    for (rules, total) in [
        (Rules::STANDARD, 20471),
        (Rules::new(4, 8, 6, true).unwrap(), 20473),
        (Rules::BULLS_AND_COWS, 26274),
        (Rules::CLASSIC.with_hard(true), 5660),
    ] {
        assert_eq!(guesses(&Position::new(rules), &Vec::from_iter(rules.codes())), total);
    }
}

#[test]
fn book_guesses_are_best_for_openings_in_any_order_and_colors() {
    let digits = "rules: colors=10 repeats=no / 8092 2 0";
    for opening in ["7353 0 1", "2818 1 1", "6646 1 0", "5885 0 2", "4716 0 3", "3333 1 0", digits]
    {
        let (start, hint) = (position(opening), best(&position(opening)));
        let codes = Candidates::find(&start, &Monitor::default()).unwrap();
        let total = |guess| {
            let clues = codes.all().unwrap().iter().map(|&secret| Clue::scored(secret, guess));
            let clues = std::collections::HashSet::<Clue>::from_iter(clues);
            let parts = clues.into_iter().filter(|clue| !clue.is_win());
            let parts = parts.map(|clue| best(&start.clone().with_clues([clue]).unwrap()));
            parts.map(|part| part.expected.unwrap() * part.remaining as f64).sum::<f64>()
        };
        let rival = hint.rival.map(|rival| (rival.guess, rival.mean));
        for (guess, mean) in [(hint.guess, hint.expected.unwrap())].into_iter().chain(rival) {
            assert!((1.0 + total(guess) / codes.count() as f64 - mean).abs() < 1e-9, "{opening}");
        }
    }
}

#[test]
fn strategies_are_the_same_for_any_number_of_threads() {
    let with = |threads, strategy| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let rules = match strategy {
            Strategy::Optimal => Rules::new(4, 7, 6, true),
            _ => Rules::new(5, 6, 7, true),
        };
        pool.install(|| solve(rules.unwrap(), strategy, None, &Monitor::default()).unwrap())
    };
    for strategy in [Strategy::Optimal, Strategy::DEEP, Strategy::OneStep(Criterion::Entropy)] {
        assert_eq!(with(1, strategy), with(5, strategy));
    }
}

#[test]
fn the_deep_strategy_keeps_the_turn_limit_and_claims_no_proof() {
    let deep = |turns| {
        solve(Rules::new(4, 6, turns, true).unwrap(), Strategy::DEEP, None, &Monitor::default())
    };
    assert_eq!(deep(5).map(|tree| (tree.total(), tree.histogram().len())), Ok((5626, 5)));
    assert_eq!(deep(4), Err(SolveError::NoneFound(4)));
    for turns in 1..4 {
        let rules = Rules::new(5, 7, turns, true).unwrap();
        let found = solve(rules, Strategy::DEEP, None, &Monitor::default());
        assert_eq!(found, Err(SolveError::NoneFound(turns)));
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
    let hint = best(&position("rules: pegs=8 colors=10 turns=12 / 11111111 0 0 / 22222222 1 0"));
    assert_eq!((hint.remaining, hint.exact), (8 * 8usize.pow(7), false));
    assert_eq!((hint.expected, hint.wins), (None, None));
    assert!(hint.estimate.is_some_and(|mean| (6.0..8.0).contains(&mean)) && hint.groups > 30);
}

#[test]
fn a_survey_gives_no_groups_for_a_guess_that_is_no_code() {
    let guesses = ["12345", "1239", "1111"].map(|digits| Code::from_digits(digits).unwrap());
    let survey = survey(&position(""), &guesses, &Monitor::default()).unwrap();
    assert!(survey.splits.iter().map(Vec::len).eq([0, 0, 5]));
}

#[test]
fn a_cancelled_call_gives_no_answer() {
    let monitor = Monitor::default();
    monitor.cancel();
    assert_eq!(hint(&position(""), &monitor), Err(Cancelled));
    assert_eq!(review(&position("1234 1 1"), 0, &monitor), Err(Cancelled));
    for strategy in Strategy::ALL {
        let solved = solve(Rules::CLASSIC, strategy, None, &monitor);
        assert_eq!(solved, Err(SolveError::Cancelled(Cancelled)));
    }
}

#[test]
fn a_worked_game_has_its_known_losses_and_luck() {
    let review =
        reviewed(&position("1122 0 2 / 3456 0 1 / 1377 1 1 / 5218 1 1 / 6217 2 2 / 6271 4 0"));
    let rows = review.moves.iter().map(|row| {
        format!("{} {:.4} {:.4} {}", row.after, row.grade.loss, row.grade.luck, row.grade.verdict)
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
fn risking_a_certain_game_is_a_blunder_and_the_last_move_of_a_lost_game_is_graded() {
    let rows = Vec::from_iter((1..=7).map(|last| format!("111{last} 3 0"))).join(" / ");
    let moves = reviewed(&position(&format!("rules: turns=7 / {rows}"))).moves;
    let (risky, last) = (moves[5], moves[6]);
    assert_eq!((risky.wins, risky.best_wins), (Some(2), Some(3)));
    assert_eq!((risky.grade.verdict, risky.best.to_string()), (Verdict::Blunder, "1167".into()));
    assert_eq!((last.wins, last.grade.verdict, last.grade.exact), (Some(1), Verdict::Best, true));
}

#[test]
fn a_repeated_guess_costs_exactly_one_even_where_nothing_is_proven() {
    for rules in ["pegs=5", "pegs=5 turns=12", "pegs=5 colors=9 hard=yes"] {
        let moves =
            reviewed(&position(&format!("rules: {rules}{}", " / 11111 1 0".repeat(3)))).moves;
        assert!(!moves[0].grade.exact && moves[0].grade.verdict >= Verdict::Mistake);
        for grade in moves[1..].iter().map(|repeat| repeat.grade) {
            assert_eq!((grade.loss, grade.luck, grade.verdict), (1.0, 0.0, Verdict::Blunder));
        }
    }
}
