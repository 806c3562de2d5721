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

#[test]
fn deleting_asks_a_person_but_not_a_script() {
    let player = Player::new();
    player.run("--secret 6271", "1122\n");
    player.run("--secret 6271", "1122\n");
    player.at_terminal("history 1 --delete", "\n").says(&[" 1  1 1 2 2", "Nothing was deleted."]);
    player.at_terminal("history 1 --delete", "Y\n").ends_with("Deleted game 1.");
    player.run("history 2 --delete", "").ends_with("Deleted game 2.");
    player.run("history 2 --delete", "").fails(1, "There is no game 2.");
    assert_eq!(player.run("history --json", "").json(), json!([]));
}

#[test]
fn progress_leaves_out_marked_games() {
    let player = Player::new();
    player.run("--id H2HWW-XKGJ6", "1122\n3456\n1377\n5218\n6217\n6271\n");
    // A review waits for the grades, however slow the machine is.
    player.run("review --last", "");
    player.run("--secret 8888", "1111\n1111\n8888\n");
    let stats = player.run("stats --json", "").json();
    assert!((stats["mean_cost"].as_f64().unwrap() - 1.11).abs() < 0.005, "{stats}");
    assert_eq!((&stats["daily_streak"], &stats["ungraded"]), (&json!(0), &json!(0)));
    player.run("stats", "").says(&["Progress", "Cost per game", "1.11", "67%"]);
}

#[test]
fn new_json_fields_follow_the_old_ones() {
    let player = Player::new();
    player.run("--secret 6271", "6271\n");
    for (args, fields) in [
        ("history 1", "number played_at rules outcome clues secret id seconds helped mark kind"),
        ("stats", "played won marked streak best_streak mean_guesses best_seconds histogram"),
        ("stats", "by_rules rules daily_streak mean_cost puzzles"),
        (
            "review --last",
            "par rows guess black white before after best loss luck verdict exact wins",
        ),
        ("hint", "remaining guess possible exact expected wins estimate clues"),
    ] {
        let keys: Vec<String> = fields.split(' ').map(|key| format!("\"{key}\":")).collect();
        let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        player.run(&format!("{args} --json"), "").says(&keys);
    }
}
