//! The Puzzles tab: a choice of level above the puzzle.

use egui::{Ui, UiBuilder};
use mastermind_app::{Kind, Start};
use mastermind_core::{Level, Rules};

use super::{Env, PlayScreen, Request};
use crate::layout::{Form, bar, card, control_height};
use crate::widgets::{PushButton, button_row, primary, working};

#[derive(Default)]
pub(crate) struct PuzzleScreen {
    pub(crate) game: Option<PlayScreen>,
}

impl PuzzleScreen {
    /// A new puzzle of the level on the board.
    pub(crate) fn next(&self, env: &Env) -> Start {
        self.start(self.level().unwrap_or(Level::Easy), env)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env, is_starting: bool) {
        let (all, form) = (ui.available_rect_before_wrap(), Form::of(ui.ctx()));
        let (strip, rest) = all.split_top_bottom_at_y(all.top() + control_height(ui.ctx()));
        let strip = match form {
            Form::Wide => strip.with_max_x(strip.left() + 300.0),
            Form::Upright => strip,
            Form::Sideways => strip.with_min_x(strip.center().x + form.gap()),
        };
        let levels = [(Level::Easy, "Easy"), (Level::Medium, "Medium"), (Level::Hard, "Hard")];
        let buttons = levels.map(|(level, name)| {
            let button = PushButton::new(name, "A new puzzle of this level");
            (button.selected(self.level() == Some(level)), level)
        });
        if let Some(level) = bar(ui, strip, "levels", |ui| button_row(ui, buttons)) {
            env.request(Request::Start(self.start(level, env)));
        }

        let rest = rest.with_min_y(rest.top() + form.gap().min(10.0));
        match &mut self.game {
            Some(game) => game.show(&mut ui.new_child(UiBuilder::new().max_rect(rest)), env),
            None if is_starting => card(ui, rest, "starting", working),
            None => card(ui, rest, "no puzzle", |ui| {
                ui.label("Puzzles follow the rules of your last new game, which have none here.");
                if primary(ui, "Play a standard puzzle", "", true).clicked() {
                    env.request(Request::Start(Start::Puzzle(Rules::STANDARD, Level::Easy)));
                }
            }),
        }
    }

    fn start(&self, level: Level, env: &Env) -> Start {
        Start::Puzzle(env.settings.rules, level)
    }

    fn level(&self) -> Option<Level> {
        let Kind::Puzzle(level) = self.game.as_ref()?.session().record().kind() else {
            return None;
        };
        Some(level)
    }
}
