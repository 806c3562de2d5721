//! Rules, games and their boards.

use std::collections::HashMap;

use mastermind_core::{Cell, Code, Color, Game, MoveError, Outcome, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;

fn code(text: &str) -> Code {
    Code::parse(text, Rules::STANDARD).unwrap()
}

fn after_misses(misses: usize) -> Game {
    let mut game = Game::new(Rules::STANDARD, code("6271")).unwrap();
    for _ in 0..misses {
        game.guess(code("1377")).unwrap();
    }
    game
}

#[test]
fn the_twelfth_turn_can_win() {
    let mut game = after_misses(11);
    assert_eq!((game.outcome(), game.revealed_secret()), (None, None));
    game.guess(code("6271")).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "Player wins.");
}

#[test]
fn there_is_no_thirteenth_turn() {
    let mut game = after_misses(12);
    assert_eq!(game.guess(code("6271")), Err(MoveError::Over));
    assert_eq!(game.outcome().unwrap().to_string(), "Player loses.");
    assert_eq!(game.revealed_secret(), Some(code("6271")));
}

#[test]
fn giving_up_loses_but_cannot_undo_a_win() {
    let mut game = after_misses(0);
    game.give_up().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Lost));

    let mut game = after_misses(0);
    game.guess(code("6271")).unwrap();
    assert_eq!(game.give_up(), Err(MoveError::Over));
}

#[test]
fn an_illegal_guess_costs_no_turn() {
    let mut game = Game::new(Rules::CLASSIC, code("1234")).unwrap();
    assert!(matches!(game.guess(code("1238")), Err(MoveError::Illegal(_))));
    assert!(game.clues().is_empty());
}

#[test]
fn the_board_has_a_row_per_turn_with_black_pins_first() {
    use {Cell::*, Color::*};
    let board = after_misses(1).board();
    let rows: Vec<&[Cell]> = board.rows().collect();
    assert_eq!(rows.len(), 12);
    assert_eq!(rows[0][..4], [Blue, Orange, Turquoise, Turquoise].map(Peg));
    assert_eq!(rows[0][4..], [Separator, Black, White, Empty, Empty]);
    assert_eq!(rows[1], [Empty, Empty, Empty, Empty, Separator, Empty, Empty, Empty, Empty]);
}

#[test]
fn impossible_rules_name_the_cause() {
    let refusal = |p, c, t, repeats| Rules::new(p, c, t, repeats).unwrap_err().to_string();
    assert_eq!(refusal(9, 8, 12, true), "A game has 2 to 8 pegs, not 9.");
    assert_eq!(refusal(4, 1, 12, true), "A game has 2 to 10 colors, not 1.");
    assert_eq!(refusal(4, 8, 0, true), "A game has 1 to 30 turns, not 0.");
    assert_eq!(refusal(5, 4, 9, false), "Without repeats, 5 pegs need at least 5 colors, not 4.");
}

#[test]
fn codes_are_listed_once_each_in_order() {
    let rules = Rules::BULLS_AND_COWS;
    let codes: Vec<Code> = rules.codes().collect();
    assert_eq!(codes.len(), 5040);
    assert!(codes.is_sorted_by(|a, b| a < b));
    assert!(codes.iter().all(|code| rules.code(code.pegs()).is_ok()));
}

#[test]
fn secrets_are_uniform_with_and_without_repeats() {
    let mut rng = StdRng::seed_from_u64(1);
    for repeats in [true, false] {
        let rules = Rules::new(3, 4, 1, repeats).unwrap();
        let mut seen: HashMap<Code, usize> = HashMap::new();
        for _ in 0..rules.code_count() * 1000 {
            *seen.entry(Game::random(rules, &mut rng).id().secret()).or_default() += 1;
        }
        assert_eq!(seen.len(), rules.code_count());
        assert!(seen.values().all(|count| (870..1130).contains(count)), "{seen:?}");
    }
}
