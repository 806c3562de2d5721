use std::io::{BufReader, Read, repeat};

use serde_json::json;

use crate::{Output, Player};

#[test]
fn bad_guesses_name_their_cause_and_cost_no_turn() {
    let long = "1".repeat(1 << 20);
    let lines: [&[u8]; 7] =
        [b"123", b"1239", b"p p p p", b"1123", b"\xff\xfe\x00", b"\x1b[2J\x07", long.as_bytes()];
    let input = [&lines.join(&b'\n')[..], b"\n\n Red, Green, Turquoise, Blue \r\n"].concat();
    let output = Player::new().feed("--secret 6271 --turns 1 --no-repeats", input.as_slice());
    let causes = [
        "not 3",
        "isn't in this game",
        "pink or purple",
        "twice",
        "UTF-8",
        "isn't a color",
        "too long",
    ];
    assert_eq!(output.err.lines().count(), causes.len());
    assert!(
        output.err.lines().zip(causes).all(|(line, cause)| line.contains(cause)),
        "{}",
        output.err
    );
    assert!(!(output.out.clone() + &output.err).contains(|c: char| c.is_control() && c != '\n'));
    assert!(output.out.ends_with("\nPlayer wins.\n"));
}

#[test]
fn giving_up_reveals_the_secret_before_the_verdict() {
    let output = Player::new().run("--secret 6271", "1122\nGive Up\n6271\n");
    assert!(
        output
            .out
            .ends_with("\nThe secret was 6271 (red, green, turquoise, blue).\nPlayer loses.\n")
    );
}

#[test]
fn leaving_prints_no_verdict_and_never_the_secret() {
    let player = Player::new();
    for input in ["1122\n", "1122\nquit\n6271\n"] {
        let output = player.run("--secret 6271", input);
        output.says(&["0 black, 2 white", "--resume"]);
        assert!(!output.out.contains("Player "));
    }
    for args in ["--resume", "history", "history 1", "history 1 --export", "review --last", "stats"]
    {
        assert!(!player.run(args, "board\n").out.contains("6271"), "{args}");
    }
    assert_eq!(player.run("history --json", "").json()[0]["secret"], json!(null));
}

#[test]
fn endless_input_is_refused() {
    let player = Player::new();
    player.feed("play", BufReader::new(repeat(0))).fails(1, "16 MiB");
    player.feed("assist", BufReader::new(repeat(b'\n'))).fails(1, "10000 lines");
    player.feed("hint", BufReader::new(b"1122 0 2".chain(repeat(b'\n')))).fails(1, "1 MiB");
}

#[test]
fn a_challenge_plays_from_its_id_in_any_case() {
    let player = Player::new();
    let id = Player::new().run("challenge 0395 --preset Bulls-and-Cows", "").out.to_lowercase();
    player
        .run(&format!("play --id {id}"), "0395\n")
        .says(&["10 turns, no repeats", "Player wins."]);
    player.run(&format!("play --id {id}"), "").says(&["played this ID before"]);
}

#[test]
fn the_daily_game_opens_again_where_it_was_left() {
    let player = Player::new();
    player.run("--daily", "give up\n").says(&["Player loses."]);
    player.run("--daily", "1234\n").says(&["You have played this game", "Player loses."]);
    assert_eq!(player.run("stats --json", "").json()["played"], 1);
}

#[test]
fn score_prints_json() {
    assert_eq!(
        Player::new().run("score 6271 rbgy --json", "").json(),
        json!({ "black": 1, "white": 2 })
    );
}

#[test]
fn a_line_of_exactly_the_limit_is_read() {
    let line = |bytes: usize| format!("{}6271\r\n", " ".repeat(bytes - 4));
    Player::new().run("--secret 6271", &line(16 << 20)).ends_with("Player wins.");
    Player::new().run("--secret 6271", &line((16 << 20) + 1)).fails(1, "16 MiB");
}

#[test]
fn under_the_hard_rule_a_misfit_costs_no_turn_and_names_its_row() {
    let player = Player::new();
    let output = player.run("--secret 6271 --hard --turns 2", "1122\n3456\n6271\n");
    assert!(output.err.contains("row 1 would have earned 0 black and 0 white"), "{output:?}");
    output.ends_with("Player wins.");
    assert_eq!(player.run("history 1 --json", "").json()["rules"]["hard"], true);
}

#[test]
fn a_game_keeps_its_palette() {
    let player = Player::new();
    player.run("--palette A-F --secret FBEA", "aabb\n").says(&["like ABCD.", " 1  A A B B |"]);
    player.run("--resume --palette A-H", "").fails(2, "8 colors, but the game has 6");
    player.run("--resume", "check CCCC\ngive up").says(&["CCCC can't", "The secret was FBEA."]);
    assert_eq!(player.run("history 1 --json", "").json()["secret"], "FBEA");
    assert_eq!(player.run("history 1 --json --palette 0-5", "").json()["secret"], "5140");
    assert_eq!(player.run("stats --json --colors 6", "").json()["played"], 1);
}

#[test]
fn an_id_may_be_a_link_and_a_win_at_ones_own_challenge_is_marked() {
    let player = Player::new();
    let id = player.run("challenge 6271", "").out;
    let link = format!("--id https://example.org/mastermind/#id={id}");
    player.run(&link, "6271").ends_with("Player wins.");
    assert_eq!(player.run("stats --json", "").json()["marked"], 1);
}

#[test]
fn a_newcomer_sees_the_board_and_has_the_first_pins_explained_once() {
    let output = Player::new().at_terminal("--secret 6271", "1122\n3456\n");
    output.says(&["Colors may repeat.", "12  . . . . |", "0 black, 2 white", "in the wrong place"]);
    assert_eq!(output.out.matches("in the wrong place").count(), 1);
}

#[test]
fn a_long_game_keeps_its_guesses_on_a_small_screen() {
    let player = Player::new();
    let start = player.at_terminal("--turns 30 --pegs 8 --colors 10", "");
    assert!(start.out.lines().count() < 24, "{}", start.out);
    let output = player.at_terminal("--turns 30 --secret 6271", "1122\n3456\nhint\n");
    let from_first_row = output.out.rsplit(" 1  1 1 2 2").next().unwrap();
    assert!(from_first_row.lines().count() < 24, "{from_first_row}");
    [start, output, player.at_terminal("play", "help")].iter().for_each(Output::fits_80_columns);
}
