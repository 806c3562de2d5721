use serde_json::json;

use crate::{GAME, Player};

#[test]
fn help_costs_no_turn_and_is_recorded() {
    let player = Player::new();
    player
        .run("--secret 6271", "1122\n3456\n1377\nleft\ncheck 1234\ncheck 5217\nhint\n5218\nleft\n")
        .says(&[
            "17 codes still fit.\n",
            "1234 can't be the secret. If it were, row 1 (1122) would have earned 1 black, 1 white",
            "5217 could be the secret",
            "Best guess: 5217",
            " 4  5 2 1 8",
            "5 codes still fit. 2313 2617 4271 6271 8311",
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
    for command in ["hint", "review"] {
        let output = player.run(
            &format!("{command} --preset bulls-and-cows --json"),
            "1234 0 0\n5678 0 1\n7890 1 2",
        );
        output.fails(1, "with repeats, 20 codes would fit");
        assert_eq!(output.json(), json!({ "remaining": 0, "suspects": [1, 2] }));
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
        .says(&["mistake", "Par 5.00 + 1.11 lost − 0.10 luck = 6 guesses."]);
}

#[test]
fn review_says_where_it_could_not_grade() {
    let player = Player::new();
    let row = &player.run("review --preset super --json", "11223 1 1").json()["rows"][0];
    assert_eq!(
        (&row["exact"], &row["loss"], &row["luck"]),
        (&json!(false), &json!(null), &json!(null))
    );
    player.run("review --preset super", "11223 1 1").says(&["Move 1 not graded"]);
}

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
fn only_a_proven_guess_is_called_best() {
    let review = Player::new().run("review --pegs 6", "111111 1 0\n222222 1 0\n333333 1 0");
    review.says(&["After  Hint", "Moves 1 to 3 not graded"]);
    Player::new().run("hint --pegs 6", "").says(&["Good guess", "Not proven best"]);
}
