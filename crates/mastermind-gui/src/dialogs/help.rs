//! The rules in play by one example, and the controls.

use egui::{Label, RichText, Ui, vec2};
use mastermind_app::coach::{self, Example};
use mastermind_core::{Game, Palette, Rules, Task, counted};

use super::frame::close_button;
use super::{Choice, Contents};
use crate::keys::{self, Shortcut};
use crate::layout::is_touch;
use crate::screens::Env;
use crate::theme::{self, shades};
use crate::widgets::{PegStyle, code, example, inset, section, soft};

pub(super) struct Help {
    rules: Rules,
    /// The rows that the board can take, if there is a limit.
    turns: Option<usize>,
    palette: Palette,
    example: Example,
}

impl Help {
    pub(super) fn new(game: &Game, palette: Palette) -> Self {
        let rules = game.rules();
        let turns = game.last_turn().filter(|_| game.setup().task() == Task::Game);
        Self { rules, turns, example: Example::new(rules, &palette), palette }
    }

    fn example(&self, ui: &mut Ui) {
        let style = PegStyle::new(&self.palette, self.rules, true);
        let pegs = self.rules.pegs() as f32;
        // The tray of pins takes about a third as much as the pegs.
        let size = ((ui.available_width() - 64.0) / (pegs * 1.25 + 0.6)).min(38.0);
        ui.horizontal(|ui| {
            cell(ui, 46.0, RichText::new("Secret").small().weak());
            code(ui, &style, "Example secret", self.example.secret, size);
        });
        ui.horizontal(|ui| {
            cell(ui, 46.0, RichText::new("Guess").small().weak());
            example(ui, &style, self.example.clue, size);
        });
        for line in &self.example.lines {
            ui.label(line);
        }
    }
}

impl Contents for Help {
    fn title(&self) -> &'static str {
        "How to play"
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Choice> {
        let rules = self.rules;
        ui.spacing_mut().item_spacing.y = 10.0;
        let limit = self.turns.map(|turns| format!(" You have {}.", counted(turns, "turn")));
        ui.label(coach::goal(rules) + &limit.unwrap_or_default());
        ui.label("Each guess earns pins. They say how many are right, but never which.");
        let animals = if rules.is_digit_game() { [" (a bull)", " (a cow)"] } else { ["", ""] };
        let pins = ["Black", "White"].into_iter().zip(coach::pin_meanings(rules)).zip(animals);
        for ((pin, meaning), animal) in pins {
            ui.horizontal_top(|ui| {
                cell(ui, 76.0, RichText::new(format!("{pin} pin")).font(theme::semibold(14.5)));
                ui.add(Label::new(format!("{meaning}{animal}")).wrap());
            });
        }
        inset(ui, |ui| self.example(ui));
        soft(ui, "Stuck? The coach gives just as much help as you ask for.");
        ui.add_space(4.0);
        section(ui, "Controls", |_| ());
        controls(ui);
        None
    }

    fn footer(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Choice> {
        close_button(ui, "Got it")
    }
}

fn controls(ui: &mut Ui) {
    let (by_finger, gap) = (is_touch(ui.ctx()), ui.spacing().item_spacing.x);
    // A narrow window on a desktop still has a keyboard.
    let has_keys = !ui.input(|input| input.has_touch_screen());
    let width = ((ui.available_width() + gap) / if has_keys { 3.0 } else { 2.0 } - gap).floor();
    for Shortcut { action, mouse, touch, keys } in keys::shortcuts(ui.ctx()) {
        let pointer = if by_finger { touch } else { mouse };
        if has_keys || !pointer.is_empty() {
            ui.horizontal_top(|ui| {
                cell(ui, width, RichText::new(action).small());
                cell(ui, width, RichText::new(pointer).small().weak());
                if has_keys {
                    cell(ui, width, RichText::new(keys).small().color(shades(ui).accent));
                }
            });
        }
    }
}

fn cell(ui: &mut Ui, width: f32, text: RichText) {
    ui.allocate_ui(vec2(width, 0.0), |ui| {
        ui.set_width(width);
        ui.add(Label::new(text).wrap());
    });
}
