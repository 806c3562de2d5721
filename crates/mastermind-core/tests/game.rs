//! Rules, games and their boards.

use std::collections::HashMap;

use mastermind_core::{
    Cell, Clue, Code, Color, Game, Level, MoveError, Outcome, Pins, Position, PositionError, Rules,
    Setup, SetupError, Task,
};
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
            let mut game = Game::random(rules, &mut rng);
            game.give_up().unwrap();
            *seen.entry(game.revealed_secret().unwrap()).or_default() += 1;
        }
        assert_eq!(seen.len(), rules.code_count());
        assert!(seen.values().all(|count| (870..1130).contains(count)), "{seen:?}");
    }
}

fn clue(guess: &str, black: u8, white: u8) -> Clue {
    Clue { guess: code(guess), pins: Pins { black, white } }
}

#[test]
fn the_hard_rule_refuses_a_guess_with_the_row_that_rules_it_out() {
    let mut game = Game::new(Rules::STANDARD.with_hard(true), code("6271")).unwrap();
    game.guess(code("1122")).unwrap();
    let refusal = game.guess(code("3456")).unwrap_err().to_string();
    assert!(
        refusal.ends_with("row 1 would have earned 0 black and 0 white, not 0 black and 2 white.")
    );
    assert_eq!(game.clues().len(), 1);
    game.guess(code("2314")).unwrap();
}

#[test]
fn a_position_takes_no_clue_that_no_game_could_have() {
    let empty = Position::new(Rules::new(4, 6, 2, true).unwrap());
    let refusal = |clues: &[Clue]| empty.clone().with_clues(clues.to_vec()).unwrap_err();
    let miss = clue("1234", 0, 1);
    assert!(matches!(refusal(&[clue("1238", 0, 0)]), PositionError::Guess(_)));
    assert!(matches!(refusal(&[clue("1234", 3, 1)]), PositionError::Pins(_)));
    assert_eq!(refusal(&[clue("1234", 4, 0), miss]), PositionError::AfterWin);
    assert_eq!(refusal(&[miss; 3]), PositionError::PastLastTurn(2));
}

#[test]
fn serde_checks_a_position_as_it_reads_it() {
    let position = after_misses(1).position().clone();
    let json = serde_json::to_string(&position).unwrap();
    assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), position);
    for (sound, unsound) in [("1377", "1397"), ("1377", "137"), (r#""pegs":4"#, r#""pegs":9"#)] {
        assert!(serde_json::from_str::<Position>(&json.replace(sound, unsound)).is_err());
    }
}

#[test]
fn a_puzzle_has_one_guess_and_a_secret_that_fits_its_rows() {
    let (given, task) = (after_misses(2).position().clone(), Task::Puzzle(Level::Easy));
    let misfit = Setup::from_rows(given.clone(), code("4444"), task);
    assert!(matches!(misfit, Err(SetupError::Misfit(_))));

    let mut game = Game::from(Setup::from_rows(given, code("6271"), task).unwrap());
    assert_eq!((game.outcome(), game.board().rows().len()), (None, 3));
    game.guess(code("6217")).unwrap();
    assert_eq!((game.outcome(), game.moves().len()), (Some(Outcome::Lost), 1));
}

#[test]
fn only_rows_that_a_person_gave_can_be_changed() {
    assert_eq!(after_misses(1).remove(0), Err(MoveError::HasSecret));

    let mut game = Game::with_person(Position::unlimited(Rules::STANDARD));
    assert_eq!(game.guess(code("1234")), Err(MoveError::NeedsPins));
    for row in [clue("1122", 0, 2), clue("3456", 0, 1), clue("6271", 4, 0)] {
        game.enter(row).unwrap();
    }
    assert_eq!(game.revealed_secret(), Some(code("6271")));
    assert_eq!(game.remove(3), Err(MoveError::NoSuchRow(3)));
    game.remove(2).unwrap();
    game.correct(0, clue("1122", 1, 1)).unwrap();
    assert_eq!(game.clues(), [clue("1122", 1, 1), clue("3456", 0, 1)]);
    game.correct(0, clue("1122", 4, 0)).unwrap();
    assert_eq!((game.clues().len(), game.outcome()), (1, Some(Outcome::Won)));
}
