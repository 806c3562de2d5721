//! Any size, any input, and no work while idle.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Rect, ViewportId, vec2};
use egui_kittest::kittest::{Queryable, by};
use mastermind_core::{Code, GameId, Rules};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::phone::assert_apart;
use crate::{SIZE, Window};

#[test]
fn the_active_row_and_the_controls_stay_in_view_and_apart_at_every_size() {
    let sizes = [(320, 568), (568, 320), (719, 600), (720, 500), (768, 1024), (3840, 2160)];
    for size in sizes.map(|(width, height)| vec2(width as f32, height as f32)) {
        for (pegs, colors, turns) in [(2, 2, 1), (4, 8, 12), (8, 10, 30)] {
            let rules = Rules::new(pegs, colors, turns, true).unwrap();
            let mut window = Window::with(rules, &"2".repeat(pegs), size);
            window.keys(&"F1 ".repeat(turns - 1));
            let last_hole = format!("Hole {pegs}:");
            let mut names =
                vec!["Secret: covered", "Hole 1:", &last_hole, "blue", "green", "Guess", "Undo"];
            names.extend(if window.has("Menu") {
                &["Menu"][..]
            } else {
                &["History", "Help", "New game", "Give up"]
            });
            assert_apart(&window, &names, size);
            // Only a hole that is in view can be clicked.
            window.keys("F2").click(&last_hole).shows(&format!("{last_hole} empty"));
        }
    }
}

#[test]
fn a_window_that_grows_shows_the_rows_that_had_scrolled_away() {
    let rules = Rules::new(4, 8, 20, true).unwrap();
    let mut window = Window::with(rules, "6271", vec2(880.0, 500.0));
    let secret = |window: &Window| window.center("Secret: covered").y;
    assert!(window.keys(&"F1 ".repeat(18)).center("Row 1:").y < secret(&window));
    window.harness.set_size(SIZE);
    assert!(window.settle().center("Row 1:").y > secret(&window));
}

fn delay(window: &mut Window) -> Duration {
    window.settle().harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
}

#[test]
fn an_idle_window_repaints_only_for_a_clock_that_runs_in_view() {
    let mut window = Window::new();
    assert_eq!(delay(&mut window), Duration::MAX, "before the first peg");
    let ticking = Duration::from_millis(1)..Duration::from_millis(1100);
    assert!(ticking.contains(&delay(window.keys("1122 "))));
    assert_eq!(delay(window.key(Key::F1).settle()), Duration::MAX, "while Help is open");
    window.key(Key::Escape).keys("S").click("Show the clock").key(Key::Escape).settle();
    assert_eq!(delay(&mut window), Duration::MAX);
    window.keys("6271 ").shows("Groups of yours").settle().settle().settle();
    assert_eq!(delay(&mut window), Duration::MAX, "in the review");
}

#[test]
fn a_win_has_its_moment_unless_animations_are_off() {
    assert_eq!(delay(Window::new().keys("6271 ")), Duration::ZERO);
    let mut window = Window::new();
    window.keys("S").click("Animations").key(Key::Escape).keys("6271 ").shows("Groups of yours");
    assert_eq!(delay(&mut window), Duration::MAX);
}

#[test]
fn random_input_breaks_no_game_or_review() {
    survives(1, &mut Window::new());
    survives(2, Window::new().keys("1122 3456 1377 6271 ").shows("Groups of yours"));
    survives(3, Window::new().keys("1122 1122 6271 ").shows("Groups of yours").keys("R"));
}

#[test]
fn random_input_breaks_no_puzzle_and_no_assist() {
    survives(4, Window::new().click("Puzzles").shows("Easy puzzle"));
    survives(5, Window::new().click("Assist"));
}

#[test]
fn random_input_breaks_no_history_drill_or_dialog() {
    let played = || {
        let mut window = Window::new();
        window.keys("1234 1234 6271 ").shows("Groups of yours").click("History");
        window
    };
    survives(6, &mut played());
    survives(7, played().click("Practice your mistakes").shows("Drill: move"));
    survives(8, Window::new().keys("N"));
}

/// Clicks, drags, types and resizes at random. Afterward the store is sound and a game can be won.
fn survives(seed: u64, window: &mut Window) {
    let names = "1 2 3 4 5 6 7 8 9 0 1 2 3 4 Enter Enter Enter Enter Backspace Space \
                 Tab Escape Left Right Up Down PageDown End F X M H L E A C U R D B W Z Y N S F1";
    let keys: Vec<Key> = names.split(' ').map(|name| Key::from_name(name).unwrap()).collect();
    let mut rng = StdRng::seed_from_u64(seed);
    for step in 1..1250 {
        if step % 125 == 0 {
            let width = rng.random_range(320.0..1100.0);
            window.harness.set_size(vec2(
                width,
                rng.random_range(if width < 568.0 { 568.0 } else { 320.0 }..900.0),
            ));
        }
        let modifiers = *[Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND]
            .get(rng.random_range(0..20))
            .unwrap_or(&Modifiers::NONE);
        let events = if rng.random_bool(0.6) {
            let key = *keys.choose(&mut rng).unwrap();
            let press =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            [
                press(true),
                Event::Text(key.symbol_or_name().chars().filter(char::is_ascii).take(1).collect()),
                press(false),
            ]
        } else {
            let targets = [
                Role::Button,
                Role::Tab,
                Role::CheckBox,
                Role::RadioButton,
                Role::Switch,
                Role::TextInput,
            ]
            .into_iter()
            .flat_map(|role| window.harness.query_all(by().role(role)));
            let targets: Vec<Rect> = targets.map(|node| node.rect()).collect();
            let pos =
                targets.choose(&mut rng).unwrap().lerp_inside(vec2(rng.random(), rng.random()));
            let button = if rng.random_bool(0.9) {
                PointerButton::Primary
            } else {
                PointerButton::Secondary
            };
            let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
            // Some buttons stay down, so that the next click drops what this one picked up.
            [Event::PointerMoved(pos), press(true), press(rng.random_bool(0.1))]
        };
        window.harness.input_mut().events.extend(events);
        window.harness.step();
    }
    assert_eq!(window.player.history().unwrap().warning(), None);
    let id = GameId::new(Rules::SUPER, Code::parse("24681", Rules::SUPER).unwrap()).unwrap();
    window.harness.state_mut().open_link(&id.to_string());
    window.settle().key(Key::Escape).keys("24681 ").shows("Player wins.");
}
