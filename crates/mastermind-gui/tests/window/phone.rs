//! Small screens, and fingers.

use egui::accesskit::Role;
use egui::{Event, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable, by};
use mastermind_core::Rules;

use crate::{PHONE, Window};

fn phone() -> Window {
    Window::with(Rules::STANDARD, "6271", PHONE)
}

impl Window {
    /// Touches a control for some frames, as a browser reports that.
    fn touch(&mut self, name: &str, frames: usize) -> &mut Self {
        let pos = self.center(name);
        for (phase, frames) in [(TouchPhase::Start, frames), (TouchPhase::End, 10)] {
            let (device_id, id) = (TouchDeviceId(0), TouchId(0));
            let (button, pressed) = (egui::PointerButton::Primary, phase == TouchPhase::Start);
            self.harness.input_mut().events.extend([
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button, pressed, modifiers: Default::default() },
                Event::Touch { device_id, id, phase, pos, force: None },
            ]);
            self.harness.run_steps(frames);
        }
        self
    }

    fn tap(&mut self, name: &str) -> &mut Self {
        self.touch(name, 1)
    }
}

#[test]
fn all_twelve_rows_the_palette_and_guess_are_in_view() {
    let sizes = [PHONE, vec2(320.0, 568.0), vec2(420.0, 600.0), vec2(844.0, 340.0)];
    for (size, rules) in
        sizes.into_iter().flat_map(|it| [(it, Rules::STANDARD), (it, Rules::SUPER)])
    {
        let window = Window::with(rules, &"1".repeat(rules.pegs()), size);
        let names = ["Secret: covered", "Row 1:", "Row 12:", "blue", "yellow", "Guess"];
        assert_apart(&window, &names, size);
    }
}

#[track_caller]
pub(crate) fn assert_apart(window: &Window, names: &[&str], size: Vec2) {
    let areas: Vec<Rect> = names.iter().map(|name| window.find(name).rect().shrink(0.6)).collect();
    for (index, area) in areas.iter().enumerate() {
        let place = format!("{} at {size}", names[index]);
        assert!(Rect::from_min_size(pos2(0.0, 0.0), size).contains_rect(*area), "{place}");
        assert!(!areas[..index].iter().any(|other| other.intersects(*area)), "{place}");
    }
}

#[test]
fn buttons_are_at_least_44_points() {
    let mut window = phone();
    let check = |window: &mut Window| {
        for node in window.harness.query_all(by().role(Role::Button)) {
            let name = node.accesskit_node().label().unwrap_or_default();
            let is_on_the_board =
                ["Row ", "Hole ", "Close the sheet"].iter().any(|it| name.starts_with(it));
            assert!(is_on_the_board || node.rect().size().min_elem() >= 43.9, "{name}");
        }
    };
    check(window.keys("1122 H").shows("Proven best"));
    check(window.click("Menu"));
    check(window.click("Play").keys("6271 ").shows("Why?"));
    check(window.click("More"));
}

#[test]
fn a_game_is_won_by_taps_with_a_long_press_to_hold_and_a_tap_to_copy() {
    let mut window = phone();
    window.tap("red").tap("green").tap("blue").tap("blue").touch("Hole 1", 14).tap("Guess");
    window.row_is(["red, held", "empty", "empty", "empty"]);
    window.touch("yellow", 14).shows("yellow, crossed out").row_is([
        "red, held",
        "empty",
        "empty",
        "empty",
    ]);
    window.tap("Row 1: red").tap("Hole 3").tap("turquoise").tap("Guess").shows("Won in 2");
}

#[test]
fn the_coach_is_a_sheet_that_leaves_the_rows_in_view() {
    let mut window = phone();
    assert!(!window.keys("1122 3456 1377 ").has("Next step"));
    window.tap("Coach").tap("Next step").shows("It is written in your notes.");
    assert_apart(&window, &["Row 1:", "Row 4:", "Best guess", "blue", "Guess"], PHONE);
    window.tap("Notes").shows("Note on blue in hole 1: out");
    assert!(!window.tap("Close the sheet").has("Note on"));
}

#[test]
fn a_caption_never_covers_a_row_in_use() {
    let mut window = Window::with(Rules::new(4, 8, 6, true).unwrap(), "6271", PHONE);
    window.keys(&"1111 ".repeat(5)).keys(" ");
    let caption =
        window.harness.query_all(by().role(Role::Image).label_contains("empty holes")).next();
    assert!(caption.unwrap().rect().top() >= window.find("Row 6:").rect().bottom());
}

#[test]
fn the_menu_has_what_the_top_bar_has_no_room_for() {
    let mut window = phone();
    assert_eq!(window.tap("Menu").copy_with("Copy ID"), "H2HWW-XKGJ6");
    window.settle().tap("Menu").tap("Give up").tap("Show the secret").shows("Gave up after 0");
}
