use std::fs;

use serde_json::json;

use crate::{GAME, Player};

#[test]
fn clues_are_shown_as_they_were_understood() {
    let (player, text) = (Player::new(), "guess,white,black\n1122,2,0\n");
    for command in ["hint", "explain"] {
        player.run(command, text).says(&["4 pegs, 8 colors", " 1  1 1 2 2 | W W . .  0 black"]);
    }
    for command in ["hint", "explain", "review"] {
        let clues = &player.run(&format!("{command} --json"), text).json()["clues"];
        assert_eq!(clues, &json!([{ "guess": "1122", "black": 0, "white": 2 }]));
    }
}

#[test]
fn the_programs_own_output_reads_back() {
    let player = Player::new();
    let clues = |text: &str| player.run("review --json", text).json()["clues"].clone();
    assert_eq!(clues(&player.run("review", GAME).out), clues(GAME));
    assert_eq!(clues(&player.run("assist --secret 6271", "").out)[0]["guess"], "1234");
    player.run("--secret 6271", "1122\n6271");
    assert_eq!(clues(&player.run("history 1", "").out), clues("1122 0 2\n6271 4 0"));
}

#[test]
fn a_range_is_read_and_written_in_its_symbols() {
    let player = Player::new();
    let hint = player.run("hint --palette A-F --json", "CDAA XO\nBBEF O").json();
    assert_eq!((&hint["remaining"], &hint["clues"][0]["guess"]), (&json!(60), &json!("CDAA")));
    assert!(hint["guess"].as_str().unwrap().chars().all(|peg| ('A'..='F').contains(&peg)));
    player.run("score 0011 0105 --palette 0-5", "").says(&["1 black, 2 white"]);
    player.run("hint --preset classic", "CDAA XO\n1234 2 0").fails(1, "--palette A-F");
}

#[test]
fn options_that_agree_with_the_rules_line_are_accepted() {
    let text = "rules: pegs=3 colors=3 repeats=no\n";
    Player::new().run("hint --colors 3 --no-repeats", text).says(&["6 codes"]);
}

#[test]
fn a_file_from_notepad_is_read() {
    let player = Player::new();
    let path = player.0.path().join("clues.txt");
    let text = "\u{feff}1122 0 2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(&path, text.collect::<Vec<u8>>()).unwrap();
    player.run(&format!("hint {}", path.display()), "").says(&["216 codes"]);
}

#[test]
fn a_person_is_asked_for_the_clues_and_a_slip_loses_none() {
    let output = Player::new().at_terminal("hint", "1122 --\n3456 5 0\n3456 -\n\n");
    output.says(&["84 codes"]);
    assert!(output.err.contains("No code can earn"), "{output:?}");
}
