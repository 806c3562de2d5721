use serde_json::{Value, json};

use crate::Player;

const GUESSES: &str = "1122\n3456\n1377\n5218\n6217\n6271\n";

/// The options that play a new puzzle, its answer, and a wrong one.
fn puzzle(player: &Player) -> (String, String, &'static str) {
    let json = player.run("puzzle --json", "").json();
    let secret = json["secret"].as_str().unwrap().to_owned();
    let wrong = if secret == "1111" { "2222" } else { "1111" };
    (format!("play --id {}", json["id"].as_str().unwrap()), secret, wrong)
}

fn kinds(player: &Player) -> Vec<Value> {
    let games = player.run("history --json", "").json();
    games.as_array().unwrap().iter().map(|game| game["kind"].clone()).collect()
}

#[test]
fn a_retry_starts_before_the_move_and_is_compared_with_it() {
    let player = Player::new();
    player.run("play --retry 1", "").fails(1, "no finished game");
    player.run("--id H2HWW-XKGJ6", GUESSES);
    let stats = player.run("stats --json", "").json();
    player.run("play --retry 7", "").fails(1, "6 moves");
    let output = player.run("play --retry 6 --game 1", "2617\n6271\n");
    output.says(&["from move 6", " 5  6 2 1 7", " 6  2 6 1 7", "Before: 6271 best", "Now: 2617"]);
    output.ends_with("Player wins.");
    assert_eq!(kinds(&player), ["retry", "game"]);
    assert_eq!(player.run("stats --json", "").json(), stats);
}

#[test]
fn a_puzzles_rows_leave_only_its_secret() {
    let player = Player::new();
    let json = player.run("puzzle --level medium --palette A-F --json", "").json();
    let row = |clue: &Value| format!("{} {} {}\n", clue["guess"], clue["black"], clue["white"]);
    let rows: String = json["clues"].as_array().unwrap().iter().map(row).collect();
    let codes = &player.run("explain --palette A-F --codes --json", &rows).json()["codes"];
    assert_eq!((codes, &json["level"]), (&json!([json["secret"]]), &json!("medium")));
    assert!(kinds(&player).is_empty());
}

#[test]
fn a_solved_puzzle_counts_as_progress_and_not_as_a_game() {
    let player = Player::new();
    let (play, secret, _) = puzzle(&player);
    player.run(&play, &secret).ends_with("Player wins.");
    let stats = player.run("stats --json", "").json();
    assert_eq!((&stats["played"], &stats["puzzles"]["easy"]), (&json!(0), &json!(1)));
    assert_eq!(kinds(&player), ["puzzle"]);
}

#[test]
fn a_wrong_answer_names_its_row_and_offers_a_marked_try_or_the_steps() {
    let player = Player::new();
    let (play, secret, wrong) = puzzle(&player);
    let output = player.run(&play, wrong);
    output.says(&["can't be the secret. If it were, row"]);
    output.ends_with("Player loses.");
    assert!(!output.out.contains("The secret was"));
    player.run(&play, &format!("{wrong}\nsteps")).says(&[" 1. ", "The secret was", &secret]);

    let (play, secret, wrong) = puzzle(&player);
    player.run(&play, &format!("{wrong}\nagain\n{wrong}\n{secret}")).ends_with("Player wins.");
    assert_eq!(player.run("stats --json", "").json()["puzzles"]["easy"], 0);
    player.at_terminal("history", "").fits_80_columns();
}

#[test]
fn three_clean_solves_earn_the_offer_of_the_next_level() {
    let player = Player::new();
    for solves in 1..=3 {
        let (play, secret, _) = puzzle(&player);
        let output = player.at_terminal(&play, &format!("{secret}\ny\n"));
        output.says(&["Player wins.", if solves == 3 { "medium puzzle" } else { "easy puzzle" }]);
    }
}

#[test]
fn a_sheet_has_its_answers_last() {
    let sheet = Player::new().run("puzzle --print 3 --preset bulls-and-cows", "");
    sheet.says(&["Puzzle 1", "Puzzle 2", "Puzzle 3", "Answers", " 3. "]);
    sheet.fits_80_columns();
}

#[test]
fn rules_without_a_puzzle_of_the_level_are_refused() {
    Player::new().run("puzzle --pegs 2 --colors 2 --level hard", "").fails(1, "puzzle");
}

#[test]
fn a_drill_takes_the_costliest_move_and_grades_the_new_guess_at_once() {
    let player = Player::new();
    player.run("drill", "").says(&["no mistakes", "mastermind puzzle"]);
    player.at_terminal("drill", "y\n").says(&["no mistakes", "easy puzzle"]);
    player.run("--id H2HWW-XKGJ6", GUESSES);
    let output = player.run("drill", "2617\n");
    output.says(&[" 4  5 2 1 8", "2617: best", "you played 6217"]);
    output.ends_with("Good move.");
    let output = player.run("drill", "1111\n");
    output.says(&["It could not be the secret", "will come back"]);
    assert_eq!(kinds(&player), ["drill", "drill", "game"]);
}
