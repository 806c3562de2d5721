use std::collections::HashSet;

use mastermind_core::{Level, Position, Rules};
use mastermind_solver::{Cancelled, Candidates, Monitor, Puzzle, puzzle};

use crate::{explained, rules};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn made(rules: Rules, level: Level, seed: u64) -> Puzzle {
    puzzle(rules, level, seed, &Monitor::default()).unwrap().unwrap()
}

fn assert_is_a_puzzle(rules: Rules, level: Level, seed: u64) {
    let Puzzle { clues, secret } = made(rules, level, seed);
    let without = |left_out: usize| {
        let rest =
            clues.iter().enumerate().filter(|&(at, _)| at != left_out).map(|(_, &clue)| clue);
        Position::unlimited(rules).with_clues(rest).unwrap()
    };
    let fit = |position: &Position| Candidates::find(position, &Monitor::default()).unwrap();
    let whole = without(clues.len());
    assert_eq!(fit(&whole).all(), Some(&[secret][..]), "{clues:?}");
    assert!((0..clues.len()).all(|row| fit(&without(row)).count() > 1), "spare row: {clues:?}");
    assert!(clues.iter().all(|clue| clue.guess != secret), "{clues:?}");
    let reasoning = explained(&whole);
    let most_rows = reasoning.steps.iter().map(|step| step.rows.len()).max().unwrap();
    assert_eq!((LEVELS[most_rows.min(3) - 1], reasoning.complete), (level, true), "{clues:?}");
}

#[test]
fn one_code_fits_no_row_is_spare_and_the_steps_give_the_level() {
    let presets = [Rules::STANDARD, Rules::CLASSIC, Rules::SUPER, Rules::BULLS_AND_COWS];
    for rules in presets.into_iter().chain([rules(8, 2, true), rules(6, 6, false)]) {
        for level in LEVELS {
            (0..4).for_each(|seed| assert_is_a_puzzle(rules, level, seed));
        }
    }
    assert_is_a_puzzle(rules(7, 10, true), Level::Easy, 0);
}

#[test]
fn small_games_find_their_rare_puzzles() {
    for seed in 0..3 {
        assert_is_a_puzzle(rules(2, 2, false), Level::Easy, seed);
        assert_is_a_puzzle(rules(3, 2, true), Level::Medium, seed);
        assert_is_a_puzzle(rules(3, 5, true), Level::Hard, seed);
    }
}

#[test]
fn a_seed_gives_one_puzzle_and_other_seeds_give_others() {
    let with = |seed| made(Rules::STANDARD, Level::Medium, seed);
    assert_eq!(with(3), with(3));
    assert!((0..50).map(|seed| with(seed).secret).collect::<HashSet<_>>().len() > 45);
}

#[test]
fn a_game_too_small_for_the_level_says_so() {
    let error =
        puzzle(rules(2, 2, true), Level::Hard, 0, &Monitor::default()).unwrap().unwrap_err();
    assert_eq!(
        error.to_string(),
        "No hard puzzle was found for 2 pegs and 2 colors. Try another level or size."
    );
}

#[test]
fn the_search_can_be_cancelled() {
    let monitor = Monitor::default();
    monitor.cancel();
    assert_eq!(puzzle(Rules::STANDARD, Level::Easy, 0, &monitor), Err(Cancelled));
}
