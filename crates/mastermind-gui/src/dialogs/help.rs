//! The rules by one example, and the shortcuts.

use egui::{Grid, RichText, Ui};
use mastermind_core::{Clue, Color, Rules};

use crate::keys::{Shortcut, shortcuts};
use crate::theme::shades;
use crate::widgets::{PegStyle, code, example, inset, soft};

pub(super) fn show(ui: &mut Ui) {
    let rules = Rules::STANDARD;
    let style = PegStyle::new(&Default::default(), rules, true);
    ui.label(
        "Find the secret code before your turns run out. A guess earns a black pin for each peg of \
         the right color in the right place, and a white pin for each in the wrong place. The \
         order of the pins tells nothing.",
    );
    let secret = rules.code(&[Color::Red, Color::Green, Color::Turquoise, Color::Blue]);
    let guess = rules.code(&[Color::Red, Color::Blue, Color::Blue, Color::Yellow]);
    if let (Ok(secret), Ok(guess)) = (secret, guess) {
        inset(ui, |ui| {
            Grid::new("example").spacing([8.0, 2.0]).min_row_height(32.0).show(ui, |ui| {
                ui.weak("Secret");
                ui.horizontal(|ui| code(ui, &style, "Example secret", secret, 32.0));
                ui.end_row();
                ui.weak("Guess");
                ui.horizontal(|ui| example(ui, &style, Clue::scored(secret, guess), 32.0));
            });
            soft(
                ui,
                "Red is in place: black. The secret has one blue, elsewhere: one white. \
                 The second blue and the yellow earn nothing.",
            );
        });
    }
    Grid::new("shortcuts").spacing([10.0, 3.0]).min_row_height(0.0).show(ui, |ui| {
        for Shortcut { action, mouse, keys, .. } in shortcuts(ui.ctx()) {
            ui.small(action);
            ui.label(RichText::new(mouse).small().color(shades(ui).soft));
            ui.label(RichText::new(keys).small().color(shades(ui).accent));
            ui.end_row();
        }
    });
}
