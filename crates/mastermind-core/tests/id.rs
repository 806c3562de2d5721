//! Game IDs and daily games, which must stay the same for ever.

use mastermind_core::{Clue, Code, GameId, Level, Position, Rules, Setup, Task, daily_game};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn id(rules: Rules, secret: &str) -> GameId {
    GameId::new(rules, Code::parse(secret, rules).unwrap()).unwrap()
}

/// A game that starts from the guesses with these ranks.
fn long_id(rules: Rules, secret: usize, guesses: &[usize], task: Task) -> GameId {
    let secret = rules.nth_code(secret);
    let clues = guesses.iter().map(|&rank| Clue::scored(secret, rules.nth_code(rank)));
    let given = Position::unlimited(rules).with_clues(clues.filter(|clue| !clue.is_win()));
    Setup::from_rows(given.unwrap(), secret, task).unwrap().id().unwrap()
}

#[test]
fn ids_never_change() {
    let largest = Rules::new(8, 10, 30, true).unwrap();
    let ids =
        [id(Rules::STANDARD, "6271"), id(Rules::BULLS_AND_COWS, "0395"), id(largest, "00000000")];
    assert_eq!(ids.map(|id| id.to_string()), ["H2HWW-XKGJ6", "58HDE-DBCST", "TPJZC-8MRS7"]);
}

#[test]
fn daily_secrets_never_change() {
    let games = [daily_game(2027, 1, 2), daily_game(2027, 1, 3), daily_game(2040, 2, 29)];
    assert_eq!(games, ["5534", "6553", "5826"].map(|secret| id(Rules::STANDARD, secret)));
}

#[test]
fn long_ids_never_change() {
    let hard = id(Rules::STANDARD.with_hard(true), "6271");
    let puzzle = long_id(Rules::STANDARD, 2672, &[9, 1253, 182], Task::Puzzle(Level::Medium));
    assert_eq!(
        [hard, puzzle].map(|id| id.to_string()),
        ["B92ZM-AJWTD-MY3AC", "1G7C3-B2S71-W9YP7-8Q52A"]
    );
}

fn rules(pegs: usize, colors: usize, turns: usize, repeats: bool) -> Rules {
    Rules::new(pegs, colors, turns, repeats || colors < pegs).unwrap()
}

fn check_id(id: &GameId) {
    assert_eq!(id.to_string().parse().as_ref(), Ok(id));
    assert_eq!(id.to_string().to_lowercase().replace('0', "o").parse().as_ref(), Ok(id));

    let right: Vec<char> = id.to_string().replace('-', "").chars().collect();
    let is_caught =
        |typed: &[char]| typed == right || String::from_iter(typed).parse::<GameId>().is_err();
    for place in 0..right.len() {
        for symbol in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let mut typed = right.clone();
            typed[place] = symbol;
            assert!(is_caught(&typed));
        }
        for other in 0..place {
            let mut typed = right.clone();
            typed.swap(place, other);
            assert!(is_caught(&typed));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn an_id_reads_back_in_any_case_and_catches_typos(
        pegs in Rules::PEGS, colors in Rules::COLORS, turns in Rules::TURNS,
        repeats: bool, rank: usize,
    ) {
        let rules = rules(pegs, colors, turns, repeats);
        check_id(&GameId::new(rules, rules.nth_code(rank)).unwrap());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 24, ..Default::default() })]

    #[test]
    fn a_long_id_holds_the_hard_rule_the_task_and_the_rows(
        pegs in Rules::PEGS, colors in Rules::COLORS, repeats: bool, hard: bool, secret: usize,
        guesses in prop::collection::vec(any::<usize>(), 0..=Setup::MAX_GIVEN),
        task in prop::sample::select(&[Task::Game, Task::OneMove, Task::Puzzle(Level::Hard)][..]),
    ) {
        check_id(&long_id(rules(pegs, colors, 12, repeats).with_hard(hard), secret, &guesses, task));
    }
}
