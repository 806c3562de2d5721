use std::fs;

use mastermind_core::Rules;
use serde_json::Value;

use crate::Player;

#[test]
fn a_json_tree_finds_every_secret_in_the_printed_total() {
    let player = Player::new();
    let path = player.0.path().join("tree.json");
    let figures =
        player.run(&format!("solve --preset classic --json --tree {}", path.display()), "").json();
    let tree: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let mut total = 0;
    for secret in Rules::CLASSIC.codes() {
        let mut node = &tree;
        while let Some(guess) = node["guess"].as_str() {
            total += 1;
            let pins = secret.score(mastermind_core::Code::parse(guess, Rules::CLASSIC).unwrap());
            node = &node["replies"][format!("{},{}", pins.black, pins.white)];
            assert_eq!(node.is_null(), pins.black == 4);
        }
    }
    assert_eq!((total, &figures["total"]), (5625, &Value::from(5625)));
}

#[test]
fn a_graphviz_tree_has_a_node_per_guess_and_an_edge_per_reply() {
    let player = Player::new();
    let path = player.0.path().join("tree.dot");
    player
        .run(&format!("solve --pegs 2 --colors 2 --strategy minimax --tree {}", path.display()), "")
        .says(&["Total 8"]);
    let graph = fs::read_to_string(path).unwrap();
    assert_eq!((graph.matches("label").count(), graph.matches("->").count()), (7, 3), "{graph}");
}

#[test]
fn a_wider_deep_search_comes_closer_to_the_proven_total() {
    let total = |width: &str| {
        let figures =
            Player::new().run(&format!("solve --json --strategy deep {width}"), "").json();
        figures["total"].as_u64().unwrap()
    };
    let (narrow, usual) = (total("--width 1"), total(""));
    assert!(narrow > usual && (20_471..20_500).contains(&usual), "{narrow} and {usual}");
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_reason() {
    let player = Player::new();
    player
        .run("solve --preset classic --turns 4", "")
        .fails(1, "No strategy wins every game within 4 turns.");
    player.run("solve --preset super", "").fails(1, "the deep strategy, or a one-step strategy");
    player.run("solve --pegs 6 --strategy deep", "").fails(1, "colors, or a one-step strategy");
    player.run("solve --strategy deep --turns 4", "").fails(1, "Found no strategy");
    player.run("solve --width 3", "").fails(2, "--width needs --strategy deep");
    player.run("solve --strategy deep --width 0", "").fails(2, "1..=255");
    player.run("solve --pegs 8 --strategy entropy", "").fails(1, "reaches 1000000");
    player.run("solve --tree no/such/folder.json", "").fails(1, "folder doesn't exist");
}
