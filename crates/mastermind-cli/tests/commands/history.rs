use serde_json::json;

use crate::Player;

#[test]
fn an_empty_store_has_empty_answers() {
    let player = Player::new();
    assert_eq!(player.run("history --json", "").json(), json!([]));
    assert_eq!(player.run("stats --json", "").json()["played"], 0);
    player.run("history 1", "").fails(1, "There is no game 1.");
    player.run("play --resume", "").fails(1, "no unfinished game");
    player.run("review --last", "").fails(1, "no game to review");
}

#[test]
fn games_are_listed_newest_first_and_counted_by_rules() {
    let player = Player::new();
    player.run("--id H2HWW-XKGJ6", "1122\n6271\n");
    player.run("--preset classic", "give up\n");
    player.run("--secret 1111", "2222\n");
    let games = player.run("history --json", "").json();
    assert!(games.as_array().unwrap().iter().map(|game| &game["outcome"]).eq(&[
        "unfinished",
        "lost",
        "won"
    ]));
    let stats = player.run("stats --json", "").json();
    assert_eq!(
        (&stats["played"], &stats["won"], &stats["by_rules"][1]["histogram"]),
        (&json!(2), &json!(1), &json!([0, 1]))
    );
    assert_eq!(player.run("stats --json --preset classic", "").json()["won"], 0);
    player.run("stats", "").says(&[
        "4 pegs, 6 colors",
        "4 pegs, 8 colors",
        "Mean guesses 2.00",
        "█",
    ]);
}

#[test]
fn an_exported_game_carries_its_rules() {
    let player = Player::new();
    player.run("--preset classic --secret 6251", "1122\n");
    let file = player.run("history 1 --export", "").out;
    assert_eq!(file, "rules: pegs=4 colors=6 turns=10 repeats=yes\n1122 0 2\n");
    assert_eq!(player.run("hint --json", &file).json()["remaining"], 96);
    player.run("hint --colors 8", &file).fails(1, "Line 1: The file says colors=6");
}

#[test]
fn reviewing_an_unfinished_game_counts_as_help() {
    let player = Player::new();
    player.run("--id H2HWW-XKGJ6", "1122\n");
    player.run("review --last", "");
    player.run("--resume", "6271\n").says(&["2/12, with help"]);
}
