use serde_json::json;

use crate::{GAME, Player};

#[test]
fn help_costs_no_turn_and_is_recorded() {
    let player = Player::new();
    player
        .run("--secret 6271", "1122\n3456\n1377\nleft\ncheck 1234\ncheck 5217\nhint\n5218\ncodes\n")
        .says(&[
            "17 codes still fit.\n",
            "1234 can't be the secret. If it were, row 1 (1122) would have earned 1 black, 1 white",
            "5217 could be the secret",
            "Best guess: 5217",
            " 4  5 2 1 8",
            "5 codes still fit.\n  2313  2617  4271  6271  8311",
        ]);
    assert_eq!(player.run("history 1 --json", "").json()["helped"], true);
}

#[test]
fn hint_prints_its_case_as_json() {
    let hint = Player::new().run("hint - --json", &GAME[..27]).json();
    assert_eq!(
        hint,
        json!({
            "remaining": 17,
            "guess": "5217",
            "possible": true,
            "exact": true,
            "expected": 39.0 / 17.0,
            "wins": 17,
            "estimate": null,
            "clues": [
                { "guess": "1122", "black": 0, "white": 2 },
                { "guess": "3456", "black": 0, "white": 1 },
                { "guess": "1377", "black": 1, "white": 1 },
            ],
        })
    );
}

#[test]
fn hint_explains_a_probe_a_last_turn_and_a_win() {
    let player = Player::new();
    player.run("hint", "1122 0 2").says(&["It is a probe"]);
    player.run("hint --turns 2", "1122 0 2").says(&["1 in 216", "It could be the secret"]);
    player.run("hint --turns 1", "1122 0 2").fails(1, "No turn is left");
    player.run("hint", GAME).says(&["solved", "6271"]);
}

#[test]
fn clues_that_no_code_fits_name_the_suspects() {
    let player = Player::new();
    for command in ["hint", "review", "explain"] {
        let output = player.run(
            &format!("{command} --preset bulls-and-cows --json"),
            "1234 0 0\n5678 0 1\n7890 1 2",
        );
        output.fails(1, "with repeats, 20 codes would fit");
        assert!(output.out.starts_with(r#"{"remaining":0,"suspects":[1,2],"clues":[{"#));
    }
    let two_slips = player.run("hint", "1111 0 0\n1111 1 0\n2222 0 0\n2222 1 0");
    two_slips.fails(1, "At least two rows are wrong; nothing fits from row 2 on.");
}

#[test]
fn review_grades_a_file_and_a_stored_game_alike() {
    let player = Player::new();
    let guesses: String = GAME.lines().map(|line| format!("{}\n", &line[..4])).collect();
    player.run("--secret 6271", &guesses);
    let review = player.run("review --json", GAME).json();
    assert_eq!(review, player.run("review --last --json", "").json());
    assert_eq!(
        (&review["par"], &review["rows"][4]["loss"]),
        (&json!(20471.0 / 4096.0), &json!(0.4))
    );
    player
        .run("review --game 1", "")
        .says(&["mistake", "Your choices cost 1.11, and luck saved 0.10."]);
}

#[test]
fn an_unproven_grade_is_an_estimate() {
    let player = Player::new();
    let row = &player.run("review --preset super --json", "11223 1 1").json()["rows"][0];
    assert_eq!(
        (&row["exact"], &row["loss"], &row["luck"]),
        (&json!(false), &json!(null), &json!(null))
    );
    assert!(row["estimate"]["loss"].is_f64() && row["estimate"]["verdict"].is_string(), "{row}");
    player.run("review --preset super", "11223 1 1").says(&["~", "estimates"]);
}

#[test]
fn only_a_proven_guess_is_called_best() {
    let review = Player::new().run("review --pegs 6", "111111 1 0\n222222 1 0\n333333 1 0");
    review.says(&["After  Hint", "estimates"]);
    Player::new().run("hint --pegs 6", "").says(&["Good guess", "Not proven best"]);
}

#[test]
fn a_review_says_why_under_each_poor_move() {
    let player = Player::new();
    let review = player.run("review", GAME);
    review.says(&[
        "3456",
        "It could not be the secret: if it were, row 1",
        "2345",
        "1377",
        "Four guesses",
    ]);
    assert!(!review.out.to_lowercase().contains("lost"));
    review.fits_80_columns();
    player.run("review --pegs 8 --colors 10", "11111111 1 0\n11111111 1 0").fits_80_columns();
    let rows = &player.run("review --json", GAME).json()["rows"];
    assert_eq!((&rows[0]["fits"], &rows[3]["ruled_out_by"]), (&json!(true), &json!([3])));
}

#[test]
fn a_move_that_risks_a_certain_win_is_a_blunder() {
    let player = Player::new();
    player.run("--secret 1118 --turns 7", "1111\n1112\n1113\n1114\n1115\n1116\n1117\n");
    let row = &player.run("review --last --json", "").json()["rows"][5];
    assert_eq!([&row["wins"], &row["best_wins"]], [2, 3]);
    assert_eq!(row["verdict"], "blunder");
}

#[test]
fn a_hinted_move_is_not_credited_to_the_player() {
    let player = Player::new();
    player.run("--secret 6271", "hint\n1234\ngive up");
    player.run("review --last", "").says(&["1234", "hinted"]);
}

#[test]
fn a_review_under_the_hard_rule_refuses_a_row_that_breaks_it() {
    Player::new().run("review --hard", GAME).fails(1, "Row 2 (3456) breaks the hard rule.");
}

#[test]
fn explain_cites_rows_from_one_and_writes_facts_in_the_palette() {
    let player = Player::new();
    let json = player.run("explain --palette A-F --codes --json", "ABCD 0 0\nEEFF 2 2").json();
    assert_eq!(json["codes"], json!(["EFEF", "EFFE", "FEEF", "FEFE"]));
    assert_eq!((&json["remaining"], &json["complete"]), (&json!(4), &json!(true)));
    let step = &player.run("explain --palette A-F --json", "ABCD 0 0").json()["steps"][0];
    assert_eq!(
        (&step["rows"], &step["facts"][0]),
        (&json!([1]), &json!({ "color": "A", "max": 0 }))
    );
    assert_eq!(player.run("explain --json", "").json().get("codes"), None);
    let output = player.at_terminal("explain - --codes", &GAME[..27]);
    output.says(&[" 1. Row 1 has no black pin", "17 codes still fit.", "8311"]);
    output.fits_80_columns();
}

#[test]
fn notes_are_saved_and_mark_nothing() {
    let player = Player::new();
    let input = "1122\ncross red yellow\nCross 1 in 1, 2\nsure green in hole 2\nopen red\n\
                 cross 9\nsure 1\ncross 1 in 5\n";
    let refusals = player.run("--id H2HWW-XKGJ6", input).err;
    assert_eq!(refusals.lines().count(), 3, "{refusals}");
    player.run("--resume", "").says(&["Hole 1  . 2 3 4 5 6 7 .", "Hole 2  . 2 . . . . . .  sure"]);
    assert_eq!(player.run("history 1 --json", "").json()["helped"], false);
    player.run("--resume", "notes clear").says(&["Nothing is noted."]);
}

#[test]
fn a_step_writes_itself_into_the_notes_and_marks_the_game() {
    let player = Player::new();
    player
        .run("--id H2HWW-XKGJ6", "3458\nstep\n")
        .says(&["Row 1 has no pins", "Hole 4  1 2 . . . 6 7 ."]);
    assert_eq!(player.run("history 1 --json", "").json()["mark"], "with help");
}
