//! Each command, run in this process on piped input.

mod assist;
mod backup;
mod clues;
mod coach;
mod history;
mod play;
mod practice;
mod solve;

use std::io::BufRead;

use mastermind_cli::{Console, run};
use serde_json::Value;
use tempfile::TempDir;

const GAME: &str = "1122 0 2\n3456 0 1\n1377 1 1\n5218 1 1\n6217 2 2\n6271 4 0\n";

/// A player with a data folder of their own.
struct Player(TempDir);

#[derive(Debug)]
struct Output {
    status: u8,
    out: String,
    err: String,
}

impl Player {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, args: &str, input: &str) -> Output {
        self.feed(args, input.as_bytes())
    }

    /// Runs a command for a person at a terminal of 80 by 24.
    fn at_terminal(&self, args: &str, input: &str) -> Output {
        self.start(args, input.as_bytes(), |console| console.with_person())
    }

    fn feed(&self, args: &str, input: impl BufRead) -> Output {
        self.start(args, input, |console| console)
    }

    fn start(&self, args: &str, input: impl BufRead, set_up: fn(Console) -> Console) -> Output {
        let (mut out, mut err) = (Vec::new(), Vec::new());
        let args = ["mastermind"].into_iter().chain(args.split_whitespace());
        let player = mastermind_app::Player::in_folder(self.0.path());
        let status = run(args, &mut set_up(Console::piped(input, &mut out, &mut err)), &player);
        Output {
            status,
            out: String::from_utf8(out).unwrap(),
            err: String::from_utf8(err).unwrap(),
        }
    }
}

impl Output {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON in {self:?}"))
    }

    /// Checks that the command succeeded and printed these pieces, in this order.
    #[track_caller]
    fn says(&self, pieces: &[&str]) {
        assert_eq!(self.status, 0, "{self:?}");
        let mut rest = self.out.as_str();
        for piece in pieces {
            rest =
                rest.split_once(piece).unwrap_or_else(|| panic!("no {piece:?} in\n{}", self.out)).1;
        }
    }

    #[track_caller]
    fn ends_with(&self, last_line: &str) {
        assert_eq!((self.status, self.out.lines().last()), (0, Some(last_line)), "{self:?}");
    }

    #[track_caller]
    fn fits_80_columns(&self) {
        assert!(self.out.lines().all(|line| line.chars().count() <= 80), "{}", self.out);
    }

    #[track_caller]
    fn fails(&self, status: u8, cause: &str) {
        assert!(self.status == status && self.err.contains(cause), "{self:?}");
    }
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    for (args, cause) in [
        ("--pegs 9", "2 to 8 pegs"),
        ("play --colours 3 --no-repeats", "at least 4 colors"),
        ("hint --turns 0", "1 to 30 turns"),
        ("--secret 123", "4 pegs, not 3"),
        ("--id H2HWW-XKGJ7", "typo"),
        ("--daily --pegs 5", "cannot be used with"),
        ("play --resume --preset classic", "cannot be used with"),
        ("play --id H2HWW-XKGJ6 --no-repeats", "cannot be used with"),
        ("play --daily --secret 1234", "cannot be used with"),
        ("score 1234 12p4", "pink or purple"),
        ("solve --threads 0", "1..=256"),
        ("solve --tree out.txt", ".json or .dot"),
        ("hint --palette red,blue,red", "\"red\" twice"),
        ("hint --palette A-F --colors 8", "6 colors, but the game has 8"),
        ("--daily --palette A-F", "6 colors, but the game has 8"),
        ("play --retry 1 --daily", "cannot be used with"),
        ("play --game 1", "--retry"),
        ("assist --resume --pegs 5", "cannot be used with"),
        ("puzzle --print 0", "1..=100"),
        ("history --delete", "required"),
        ("--pegs \u{7}", r"\u{7}"),
    ] {
        Player::new().run(args, "").fails(2, cause);
    }
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let player = Player::new();
    let help = player.run("--help", "").out;
    let listed = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let commands: Vec<&str> = listed.filter(|&command| command != "help").collect();
    assert_eq!(commands.len(), 15);
    for command in commands {
        player
            .run(&format!("{command} --help"), "")
            .says(&["Example:", &format!("mastermind {command}")]);
    }
}

#[test]
fn completions_offer_every_command_but_the_hidden_one() {
    let player = Player::new();
    player.run("completions zsh", "").says(&["#compdef mastermind", "--no-repeats"]);
    let script = player.run("completions fish", "").out;
    assert!(script.contains("-a \"drill\"") && !script.contains("\"man\""), "{script}");
}
