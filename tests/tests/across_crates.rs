//! The same games through core, the terminal and the window.

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use mastermind_app::{Player, Start};
use mastermind_cli::{Console, run};
use mastermind_core::{Cell, Code, Game, Palette, Rules};
use mastermind_gui::{App, Host};

struct Bare;

impl Host for Bare {}

fn terminal(player: &Player, args: &str, input: &str) -> String {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let args = ["mastermind"].into_iter().chain(args.split(' '));
    let status = run(args, &mut Console::piped(input.as_bytes(), &mut out, &mut err), player);
    assert_eq!((status, String::from_utf8_lossy(&err).as_ref()), (0, ""));
    String::from_utf8(out).unwrap()
}

fn window(player: &Player, start: Option<Start>, guesses: &str) -> Harness<'static, App> {
    let session = start.map(|start| player.start(start, &Palette::default()).wait().unwrap());
    let app = App::new(player.clone(), Bare, session);
    let mut window = Harness::new_ui_state(|ui, app: &mut App| app.show(ui), app);
    for symbol in guesses.chars() {
        window.key_press(Key::from_name(&symbol.to_string()).unwrap_or(Key::Enter));
    }
    window.run_steps(2);
    window
}

#[test]
fn scripted_games_end_with_the_same_board_and_verdict() {
    let misses = "1111\n2222\n3333\n4444\n5555\n6666\n7777\n8888\n1234\n5678\n1726\n";
    let games = [
        (
            Rules::STANDARD,
            "6271",
            "1122\n3456\n1377\n5218\n6217\n6271\n".to_owned(),
            "Player wins.",
        ),
        (Rules::STANDARD, "6271", format!("{misses}6271\n"), "Player wins."),
        (Rules::STANDARD, "6271", format!("{misses}6217\n"), "Player loses."),
        (Rules::new(2, 2, 1, true).unwrap(), "12", "21\n".to_owned(), "Player loses."),
        (
            Rules::new(8, 10, 30, true).unwrap(),
            "90817263",
            "11223344\n90817236\n90817263\n".to_owned(),
            "Player wins.",
        ),
    ];
    for (rules, secret, guesses, verdict) in games {
        let mut game = Game::new(rules, Code::parse(secret, rules).unwrap()).unwrap();
        let (folder, id) = (tempfile::tempdir().unwrap(), game.id().unwrap());
        let player = Player::in_folder(folder.path());
        let printed = terminal(&player, &format!("play --id {id}"), &guesses);
        let window = window(&player, Some(Start::Shared(id)), &guesses);
        for guess in guesses.lines() {
            game.guess(Code::parse(guess, rules).unwrap()).unwrap();
        }

        assert_eq!(game.outcome().unwrap().to_string(), verdict);
        assert_eq!(printed.lines().last(), Some(verdict));
        window.get_by_label(verdict);
        for ((cells, clue), turn) in game.board().rows().zip(game.clues()).zip(1..) {
            let sprites = cells.iter().map(|cell| match cell {
                Cell::Peg(color) => format!(" {}", color.digit()),
                Cell::Black => " B".to_owned(),
                Cell::White => " W".to_owned(),
                Cell::Empty => " .".to_owned(),
                Cell::Separator => " |".to_owned(),
            });
            let line = format!("{turn:>2} {}  {}", sprites.collect::<String>(), clue.pins);
            assert!(printed.lines().any(|printed| printed == line), "{line} in {printed}");
            let colors: Vec<&str> = clue.guess.pegs().iter().map(|color| color.name()).collect();
            let row = format!("Row {turn}: {}; {}", colors.join(", "), clue.pins);
            window.get_by_label_contains(&row);
        }
        assert!(
            player.history().unwrap().records.iter().map(|record| &record.game).eq([&game, &game])
        );
    }
}

#[test]
fn a_game_goes_from_the_terminal_to_the_window_and_back() {
    let folder = tempfile::tempdir().unwrap();
    let player = Player::in_folder(folder.path());
    terminal(&player, "--secret 6271", "1122\n");
    window(&player, None, "3456\n").get_by_label("Turn 3 of 12");
    assert!(terminal(&player, "--resume", "6271\n").ends_with("Player wins.\n"));
    assert_eq!(player.latest().unwrap().unwrap().result(), "Won in 3");
}

#[test]
fn notes_and_puzzles_go_from_the_terminal_to_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let player = Player::in_folder(folder.path());
    let puzzle = terminal(&player, "puzzle --json --preset classic", "");
    let field = |name: &str| puzzle.split(name).nth(1).unwrap().split('"').nth(2).unwrap();
    terminal(&player, &format!("play --id {}", field("\"id")), "step\n");
    let begun = player.latest().unwrap().unwrap();
    assert!(!begun.desk().notes.is_empty());

    let answer = format!("{}\n", field("\"secret"));
    window(&player, Some(Start::Resume(None)), &answer).get_by_label("Player wins.");
    assert!(terminal(&player, "history", "").contains("easy puzzle, with help"));
}

#[test]
fn solve_prints_every_known_total() {
    let folder = tempfile::tempdir().unwrap();
    for line in include_str!("../cases/totals.tsv").lines().skip(1) {
        let [options, total, _source] = line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let printed =
            terminal(&Player::in_folder(folder.path()), &format!("solve --json {options}"), "");
        assert!(printed.contains(&format!("\"total\":{total},")), "{options}: {printed}");
    }
}
