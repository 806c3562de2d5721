//! What only real processes can show: kills, races and closed pipes.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use mastermind_app::Player;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

fn spawn(home: &Path, args: &str, input: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.args(args.split(' ')).env("MASTERMIND_HOME", home);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn is_row(line: &str) -> bool {
    line.ends_with(" white")
}

#[test]
fn a_kill_at_any_moment_loses_no_guess_whose_pins_were_shown() {
    let mut rng = StdRng::seed_from_u64(1);
    let home = tempfile::tempdir().unwrap();
    let player = Player::in_folder(home.path());
    for _ in 0..200 {
        let games_before = player.history().unwrap().records.len();
        let mut child = spawn(home.path(), "--secret 8888 --turns 30", &"1234\n".repeat(29));
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        // Waiting for some output first puts the kill among the saves, however fast the disk is.
        let mut shown: Vec<String> = lines.by_ref().take(rng.random_range(6..16)).collect();
        thread::sleep(Duration::from_micros(rng.random_range(0..3000)));
        child.kill().unwrap();
        child.wait().unwrap();
        shown.extend(lines);

        let history = player.history().unwrap();
        let new_games = &history.records[..history.records.len() - games_before];
        let saved: usize = new_games.iter().map(|record| record.game.clues().len()).sum();
        assert!(saved >= shown.iter().filter(|line| is_row(line)).count());
        assert_eq!(history.warning(), None);
    }
}

#[test]
fn eight_games_at_once_in_a_new_folder_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("not/made/yet");
    let input = "1234\n".repeat(11) + "8888\n";
    let children: Vec<Child> = (0..8).map(|_| spawn(&folder, "--secret 8888", &input)).collect();
    for child in children {
        assert_eq!(String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap(), "");
    }
    let records = Player::in_folder(&folder).history().unwrap().records;
    assert!(records.iter().map(|record| record.result()).eq(["Won in 12"; 8]));
}

#[test]
fn the_later_of_two_that_resume_one_game_is_told() {
    let home = tempfile::tempdir().unwrap();
    spawn(home.path(), "--secret 8888", "1111\n").wait_with_output().unwrap();
    let mut later = spawn(home.path(), "--resume", "");
    let mut shown = BufReader::new(later.stdout.take().unwrap()).lines().map(Result::unwrap);
    shown.find(|line| is_row(line)).unwrap();
    spawn(home.path(), "--resume", "2222\n").wait_with_output().unwrap();

    later.stdin.take().unwrap().write_all(b"3333\n").unwrap();
    let output = later.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("another window or terminal"));
    let game = Player::in_folder(home.path()).latest().unwrap().unwrap().game;
    assert!(game.clues().iter().map(|clue| clue.guess.to_string()).eq(["1111", "2222"]));
}

#[test]
fn piped_output_is_plain_and_a_closed_pipe_ends_the_game_quietly() {
    let home = tempfile::tempdir().unwrap();
    let mut child = spawn(home.path(), "play", "");
    let mut start = [0; 100];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert!(!start.contains(&0x1b));
    // The game may already have met the closed pipe.
    let _ = child.stdin.take().unwrap().write_all("help\n".repeat(100).as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
