//! What only a real terminal can show: pastes, keys and colors.
#![cfg(unix)]

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};
use tempfile::TempDir;

struct Terminal {
    session: PtySession,
    _home: TempDir,
}

impl Terminal {
    fn new(term: &str, args: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
        command.args(args.split(' ')).env_clear();
        command.env("TERM", term).env("MASTERMIND_HOME", home.path());
        Self { session: spawn_command(command, Some(60_000)).unwrap(), _home: home }
    }

    /// Waits for some output, and returns what came before it.
    fn sees(&mut self, text: &str) -> String {
        self.session.exp_string(text).unwrap()
    }

    fn answers(&mut self, prompt: &str, keys: &str) {
        self.sees(prompt);
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
    }
}

#[test]
fn pasted_lines_are_played_one_by_one() {
    let mut terminal = Terminal::new("xterm", "--secret 6271");
    terminal.answers("Turn 1 of 12> ", "\x1b[200~1122\r\r3456\r6271\r\x1b[201~\r");
    terminal.sees("Mastermind 3/12");
}

#[test]
fn a_pasted_spreadsheet_is_read_as_a_file() {
    let mut terminal = Terminal::new("xterm", "hint");
    terminal.answers("Clue 1> ", "\x1b[200~guess\twhite\tblack\r1122\t2\t0\x1b[201~\r");
    terminal.answers("Clue 2> ", "\r");
    terminal.sees("216 codes");
}

#[test]
fn digits_after_escape_are_typed() {
    let mut terminal = Terminal::new("xterm", "--secret 6271");
    // Keys that follow Esc at once are part of it, as in an arrow key.
    terminal.answers("Turn 1 of 12> ", "\x1b");
    std::thread::sleep(std::time::Duration::from_millis(500));
    terminal.answers("", "6271\r");
    terminal.sees("Player wins.");
}

#[test]
fn ctrl_c_at_the_prompt_for_clues_computes_nothing() {
    let mut terminal = Terminal::new("xterm", "hint");
    terminal.answers("Clue 1> ", "\x03");
    assert!(!terminal.session.exp_eof().unwrap().contains("guess"));
}

#[test]
fn ctrl_c_says_that_the_game_is_saved_in_any_terminal() {
    for term in ["xterm", "dumb"] {
        let mut terminal = Terminal::new(term, "--secret 6271");
        terminal.answers("Turn 1 of 12> ", "1122\n");
        terminal.answers("Turn 2 of 12> ", "\x03");
        terminal.sees("Saved. Go on with: mastermind play --resume 1");
    }
}

#[test]
fn only_a_terminal_with_256_colors_gets_them() {
    for (term, has_many) in [("linux", false), ("xterm-256color", true)] {
        let screen = Terminal::new(term, "play").sees("Turn 1 of 12> ");
        assert_eq!((screen.contains("48;5;"), screen.contains("\x1b[44m")), (has_many, !has_many));
    }
}
