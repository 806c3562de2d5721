//! The window, driven by the names that a screen reader hears.

mod assist;
mod coach;
mod dialogs;
mod games;
mod history;
mod phone;
mod placing;
mod practice;
mod review;
mod robustness;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use egui::{Key, Pos2, Rect, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use mastermind_app::{Player, Record, Start};
use mastermind_core::{Code, GameId, Palette, Rules};
use mastermind_gui::{App, FileEvent, Host};
use tempfile::TempDir;

const SIZE: Vec2 = App::SIZE;
const PHONE: Vec2 = vec2(390.0, 664.0);

/// A host that keeps what it is told.
#[derive(Clone, Default)]
struct Platform(Rc<RefCell<Ledger>>);

#[derive(Default)]
struct Ledger {
    is_browser: bool,
    spoken: Vec<String>,
    /// The name and the contents of each file that was saved.
    saved: Vec<(String, Vec<u8>)>,
    /// What the player will pick when asked for a file.
    to_pick: Option<Vec<u8>>,
    events: Vec<FileEvent>,
}

impl Host for Platform {
    fn link(&self, id: &GameId) -> Option<String> {
        self.0.borrow().is_browser.then(|| format!("https://example.org/#id={id}"))
    }

    fn save_file(&self, name: &str, contents: Vec<u8>) {
        let mut ledger = self.0.borrow_mut();
        ledger.saved.push((name.to_owned(), contents));
        ledger.events.push(FileEvent::Saved(name.to_owned()));
    }

    fn pick_file(&self, _: usize) {
        let picked = self.0.borrow_mut().to_pick.take();
        self.0.borrow_mut().events.extend(picked.map(FileEvent::Picked));
    }

    fn take_file_event(&self) -> Option<FileEvent> {
        self.0.borrow_mut().events.pop()
    }

    fn announce(&self, text: &str) {
        self.0.borrow_mut().spoken.push(text.to_owned());
    }

    fn reserves_shortcuts(&self) -> bool {
        self.0.borrow().is_browser
    }
}

struct Window {
    harness: Harness<'static, App>,
    /// Another program on the same store.
    player: Player,
    host: Platform,
    folder: TempDir,
}

impl Window {
    /// A standard game against 6271.
    fn new() -> Self {
        Self::with(Rules::STANDARD, "6271", SIZE)
    }

    fn with(rules: Rules, secret: &str, size: Vec2) -> Self {
        let id = GameId::new(rules, Code::parse(secret, rules).unwrap()).unwrap();
        Self::open(tempfile::tempdir().unwrap(), Some(Start::Shared(id)), size)
    }

    fn open(folder: TempDir, start: Option<Start>, size: Vec2) -> Self {
        let (own, host) = (Player::in_folder(folder.path()), Platform::default());
        let session = start.map(|start| own.start(start, &Palette::default()).wait().unwrap());
        let app = App::new(own, host.clone(), session);
        let builder = Harness::builder().with_size(size).with_step_dt(0.05);
        let harness = builder.build_ui_state(|ui, app: &mut App| app.show(ui), app);
        Self { harness, player: Player::in_folder(folder.path()), host, folder }
    }

    /// Closes the window and starts it again with no options.
    fn reopen(self) -> Self {
        drop(self.harness);
        Self::open(self.folder, None, SIZE)
    }

    /// The stored game with this number.
    fn game(&self, number: &str) -> Record {
        self.player.game(number.parse().unwrap()).unwrap()
    }

    fn settle(&mut self) -> &mut Self {
        self.harness.run_steps(10);
        self
    }

    /// Presses a key for each character, and Enter for each space.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.harness.key_press(if symbol == ' ' {
                Key::Enter
            } else {
                Key::from_name(&symbol.to_string()).unwrap()
            });
        }
        self.settle()
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.harness.key_press(key);
        self.settle()
    }

    #[track_caller]
    fn find<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.harness
            .query_all_by_label(name)
            .last()
            .unwrap_or_else(|| self.harness.get_by_label_contains(name))
    }

    #[track_caller]
    fn click(&mut self, name: &str) -> &mut Self {
        self.find(name).click();
        self.settle()
    }

    fn click_at(&mut self, point: Pos2) -> &mut Self {
        self.drag(point, point)
    }

    fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.settle()
    }

    fn center(&self, name: &str) -> Pos2 {
        self.find(name).rect().center()
    }

    fn type_into(&mut self, field: &str, text: &str) -> &mut Self {
        self.click(field).find(field).type_text(text);
        self.settle()
    }

    fn has(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Checks that the window shows `text`, once any work in the background is done.
    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        for _ in 0..3000 {
            if self.has(text) {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
            self.harness.step();
        }
        assert!(self.has(text), "no {text:?} in {:#?}", self.harness.root());
        self.settle()
    }

    /// Checks that these controls are in view, apart, and at least 44 points each way.
    #[track_caller]
    fn fits_fingers(&mut self, size: Vec2, names: &[&str]) -> &mut Self {
        let areas: Vec<Rect> = names.iter().map(|name| self.find(name).rect()).collect();
        for (index, (area, name)) in areas.iter().zip(names).enumerate() {
            assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(*area), "{name}: {area}");
            assert!(area.size().min_elem() >= 43.9, "{name}: {area}");
            assert!(!areas[..index].iter().any(|it| it.intersects(area.shrink(0.5))), "{name}");
        }
        self
    }

    /// Checks the active row, given as each hole's name.
    #[track_caller]
    fn row_is(&mut self, holes: [&str; 4]) -> &mut Self {
        for (hole, name) in (1..).zip(holes) {
            self.harness.get_by_label(&format!("Hole {hole}: {name}"));
        }
        self
    }

    /// Clicks a button and returns what it put on the clipboard.
    fn copy_with(&mut self, name: &str) -> String {
        self.find(name).click_accesskit();
        self.harness.step();
        match self.harness.output().platform_output.commands.as_slice() {
            [egui::OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("expected copied text, got {other:?}"),
        }
    }
}
