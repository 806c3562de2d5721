use std::fs;

use serde_json::json;

use crate::{GAME, Player};

#[test]
fn assist_points_out_a_slip_and_goes_on_once_it_is_fixed() {
    let input = "guess 1122\n0 2\nguess 3456\n1w\nguess 1111\n3 1\n3 0\nguess 2222 3 0\n\
                 fix 3 1 0\nfix 4 2222 1b\nremove 9\nundo\nguess 6271\nBBBB\n";
    let output = Player::new().run("assist", input);
    output.says(&[
        "Best guess: 1234",
        "216 codes",
        "84 codes",
        "No code fits",
        "Row 3 (1111: 3 black, 0 white) would fit with 2 black, 0 white; or 1 black, 0 white",
        " 4  2 2 2 2 | B . . .",
        "The secret is 6271 (red, green, turquoise, blue). Solved in 4 guesses.",
    ]);
    assert!(
        output.err.contains("No code can earn 3 black, 1 white") && output.err.contains("no row 9")
    );
}

#[test]
fn assist_with_a_secret_plays_to_the_end() {
    Player::new().run("assist --secret 6271", "").says(&[
        " 1  1 2 3 4",
        "4 black, 0 white",
        "The secret is 6271",
    ]);
    Player::new().run("assist --secret 6271 --turns 1", "").says(&["No turn is left"]);
}

#[test]
fn all_black_ends_assist_but_a_row_that_does_not_fit_is_named() {
    Player::new()
        .run("assist", "0 0\nguess 1234\n4 0\n")
        .says(&["it is row 1 or 2", "Solved in 2"]);
}

#[test]
fn assist_is_saved_resumed_reviewed_and_exported_but_sets_no_record() {
    let player = Player::new();
    player.run("assist --secret 6271", "");
    player
        .run("assist", "1122 0 2\n3456 1w\n")
        .ends_with("Saved. Go on with: mastermind assist --resume 1");
    player.run("play --resume", "").fails(1, "no unfinished game");
    player.run("assist --resume", "1377 bw\n6271 4 0").says(&[
        "84 codes",
        "17 codes",
        "Solved in 4",
    ]);
    let games = player.run("history --json", "").json();
    assert_eq!(
        (&games[0]["kind"], &games[0]["id"], &games[1]),
        (&json!("assist"), &json!(null), &json!(null))
    );
    assert!(player.run("history 1 --export", "").out.contains(&GAME[..27]));
    player.run("review --last", "").says(&["3456", "inaccuracy"]);
    assert_eq!(player.run("stats --json", "").json()["played"], 0);
}

#[test]
fn undo_with_a_number_takes_out_that_row() {
    let player = Player::new();
    player.run("assist", "1122 0 2\n3456 0 1\n1377 1 1\nundo 1\n");
    assert!(player.run("history 1 --export", "").out.ends_with("yes\n3456 0 1\n1377 1 1\n"));
}

#[test]
fn a_person_can_undo_the_winning_row() {
    let output = Player::new().at_terminal("assist", "4 0\nundo\n1 2\n6271 4 0\n\n");
    output.ends_with("The secret is 6271 (red, green, turquoise, blue). Solved in 2 guesses.");
}

#[test]
fn earlier_rows_settle_the_notation_also_after_resuming() {
    let player = Player::new();
    player.run("assist --colors 10", "2468 1A1B\n");
    player.run("assist --resume", "1357 2B\n").says(&["0 black, 2 white", "168 codes"]);
}

#[test]
fn a_hidden_guess_is_shown_only_when_asked_for() {
    let player = Player::new();
    let output = player.run("assist --hide", "1122\n0 2\n3456 0 1\n1377 1 1\n");
    assert!(!output.out.contains("Best guess") && output.err.is_empty(), "{output:?}");
    player.run("assist --resume", "hint\n1 2\n").says(&["Best guess: 5217", " 4  5 2 1 7"]);
}

#[test]
fn assist_starts_from_a_clue_file() {
    let player = Player::new();
    let path = player.0.path().join("rows.txt");
    fs::write(&path, "rules: palette=A-F\nCDAA XO\nBBEF O\n").unwrap();
    player.run(&format!("assist {}", path.display()), "").says(&[
        " 2  B B E F",
        "60 codes",
        "Saved.",
    ]);
}
