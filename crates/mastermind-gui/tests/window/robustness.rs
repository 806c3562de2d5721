//! Any size, any input, and no work while idle.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Rect, ViewportId, pos2, vec2};
use egui_kittest::kittest::{Queryable, by};
use mastermind_core::Rules;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{SIZE, Window};

#[test]
fn the_active_row_and_the_controls_stay_in_view_and_apart_at_every_size() {
    for size in
        [vec2(420.0, 600.0), vec2(699.0, 600.0), vec2(700.0, 600.0), SIZE, vec2(3840.0, 2160.0)]
    {
        for (pegs, colors, turns) in [(2, 2, 1), (4, 8, 12), (8, 10, 30)] {
            let mut window = Window::with(
                Rules::new(pegs, colors, turns, true).unwrap(),
                &"2".repeat(pegs),
                size,
            );
            window.keys(&"F1 ".repeat(turns - 1));
            let last_hole = format!("Hole {pegs}");
            let names = [
                "Play",
                "History",
                "Help",
                "New game",
                "Secret: covered",
                "Hole 1",
                &last_hole,
                "blue",
                "green",
                "Guess",
                "Redo",
                "Hint",
            ];
            let areas = names.map(|name| window.find(name).rect().shrink(0.6));
            for (index, area) in areas.iter().enumerate() {
                let place = format!("{} with {pegs} pegs at {size}", names[index]);
                assert!(Rect::from_min_size(pos2(0.0, 0.0), size).contains_rect(*area), "{place}");
                assert!(!areas[..index].iter().any(|other| other.intersects(*area)), "{place}");
            }
            // Only a hole that is in view can be clicked.
            window.keys("F2").click(&last_hole).shows(&format!("{last_hole}: empty"));
        }
    }
}

#[test]
fn an_idle_window_repaints_only_for_the_clock() {
    let delay = |window: &mut Window| {
        window.settle().harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    };
    let mut window = Window::new();
    assert!(
        (Duration::from_millis(1)..Duration::from_millis(1100))
            .contains(&delay(window.keys("1122 ")))
    );
    assert_eq!(
        delay(window.keys("S").click("Show the clock").key(Key::Escape).settle()),
        Duration::MAX
    );
}

#[test]
fn ten_thousand_random_clicks_and_keys_break_nothing() {
    let names = "1 2 3 4 5 6 7 8 9 0 1 2 3 4 Enter Enter Enter Enter Backspace Space \
                 Tab Escape Left Right Up F X H L C U B W Z Y N S F1";
    let keys: Vec<Key> = names.split(' ').map(|name| Key::from_name(name).unwrap()).collect();
    let mut rng = StdRng::seed_from_u64(1);
    let mut window = Window::new();
    for step in 0..10_000 {
        if step % 500 == 0 {
            window
                .harness
                .set_size(vec2(rng.random_range(420.0..1400.0), rng.random_range(600.0..1000.0)));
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
            let targets = [Role::Button, Role::Tab, Role::CheckBox, Role::TextInput]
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
    let history = window.store.history().unwrap();
    assert!(history.records.len() > 5, "only {} games were played", history.records.len());
    assert_eq!(history.warning(), None);
}
