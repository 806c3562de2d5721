use std::io::{BufReader, Read, repeat};

use serde_json::json;

use crate::Player;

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
        "not 1048576",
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
    let id = player.run("challenge 0395 --preset Bulls-and-Cows", "").out.to_lowercase();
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
