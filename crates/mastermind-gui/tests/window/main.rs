//! The window, driven by the names that a screen reader hears.

mod assist;
mod coach;
mod games;
mod placing;
mod robustness;

use std::time::Duration;

use egui::{Key, Pos2, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use mastermind_app::{Start, Store};
use mastermind_core::{GameId, Rules};
use mastermind_gui::App;
use tempfile::TempDir;

const SIZE: Vec2 = vec2(880.0, 780.0);

struct Window {
    harness: Harness<'static, App>,
    store: Store,
    folder: TempDir,
}

impl Window {
    /// A standard game against 6271.
    fn new() -> Self {
        Self::with(Rules::STANDARD, "6271", SIZE)
    }

    fn with(rules: Rules, secret: &str, size: Vec2) -> Self {
        let id = GameId::for_secret(secret, rules).unwrap();
        Self::open(tempfile::tempdir().unwrap(), Some(Start::Shared(id)), size)
    }

    fn open(folder: TempDir, start: Option<Start>, size: Vec2) -> Self {
        let store = Store::in_folder(folder.path());
        let app = App::new(store.clone(), start).unwrap();
        let builder = Harness::builder().with_size(size).with_step_dt(0.05);
        Self {
            harness: builder.build_ui_state(|ui, app: &mut App| app.show(ui), app),
            store,
            folder,
        }
    }

    /// Closes the window and starts it again with no options.
    fn reopen(self) -> Self {
        drop(self.harness);
        Self::open(self.folder, None, SIZE)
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
            if self.has(text) || !self.has("Thinking") {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
            self.harness.step();
        }
        assert!(self.has(text), "no {text:?} in {:#?}", self.harness.root());
        self.settle()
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
