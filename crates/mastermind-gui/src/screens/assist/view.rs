//! Draws Assist, and returns what the player asked for.

use egui::Ui;
use mastermind_app::coach;
use mastermind_core::Cell;
use mastermind_solver::{Advice, Contradiction};

use super::{Action, AssistScreen};
use crate::draft::Edit;
use crate::layout::{Areas, bar, card};
use crate::screens::coach::hint_card;
use crate::screens::undo_and_redo;
use crate::widgets::{
    BoardView, PegStyle, Touch, button, inset, palette, primary, soft, text_field, warning, working,
};

impl AssistScreen {
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        style: PegStyle,
        advice: Option<&Advice>,
    ) -> Option<Action> {
        let active = self.active_row();
        let areas = Areas::new(ui, self.rules(), active.is_some());
        let board = BoardView {
            rules: self.rules(),
            matrix: self.rows.board(),
            clues: &self.rows.position().clues,
            style,
            ending: self.rows.solution().map(|(secret, _)| (secret, "Solved.".to_owned())),
            active: active.map(|row| (row, &self.draft)),
            pins: Some(&self.pins),
            row_action: Some("Correct or remove this row (Up)"),
            suspects: match advice {
                Some(Advice::Contradiction(found)) => {
                    found.suspects.iter().map(|suspect| suspect.index).collect()
                }
                _ => Vec::new(),
            },
        };
        let touched = board.show(ui, areas.board).map(|touch| match touch {
            Touch::Edit(edit) => Action::Edit(edit),
            Touch::Row(row) => Action::Correct(Some(row)),
            Touch::Pin(hole) => Action::CyclePin(hole),
        });
        let picked =
            palette(ui, areas.palette, style, &self.draft, active.is_some()).map(Action::Edit);
        let pressed = active.and_then(|_| bar(ui, areas.actions, "actions", |ui| self.buttons(ui)));
        let asked =
            card(ui, areas.panel, &format!("panel {active:?}"), |ui| self.panel(ui, style, advice));
        touched.or(picked).or(pressed).or(asked)
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Action> {
        let clue = self.clue();
        let submit = primary(
            ui,
            if self.correcting.is_some() { "Save row" } else { "Enter pins" },
            "Enter",
            clue.is_ok(),
        )
        .clicked();
        let edit = undo_and_redo(ui, &self.draft);
        // The longer reason for impossible pins is in the panel.
        let state =
            self.draft.code().map_or_else(|reason| reason, |_| Cell::pins(&self.pins).to_string());
        soft(ui, self.keyboard.prompt().unwrap_or(&state));
        submit.then_some(Action::Submit).or(edit.map(Action::Edit))
    }

    fn panel(&mut self, ui: &mut Ui, style: PegStyle, advice: Option<&Advice>) -> Option<Action> {
        let mut action = None;
        match (self.correcting, self.rows.solution()) {
            (Some(row), _) => {
                ui.heading(format!("Correcting row {}", row + 1));
                soft(ui, "Change its pegs or pins, then save it. The later rows stay.");
                ui.horizontal(|ui| {
                    let remove = button(ui, "Remove row", "The later rows stay")
                        .clicked()
                        .then_some(Action::Remove(row));
                    action = remove
                        .or(button(ui, "Cancel", "Esc").clicked().then_some(Action::Correct(None)));
                });
            }
            (None, Some((_, words))) => {
                ui.heading(words);
                soft(ui, "New game starts another board. Click a row to correct it.");
            }
            (None, None) if matches!(advice, Some(Advice::Contradiction(_))) => {}
            (None, None) => {
                ui.heading("Help with another board");
                soft(
                    ui,
                    "Play the guess there, or place your own. Then give its pins in the small \
                     holes: one click for black, two for white. Click an earlier row to correct it.",
                );
            }
        }
        if let Err(impossible) = Cell::pins(&self.pins).check(self.rules())
            && self.pins.iter().any(|&pin| pin != Cell::Empty)
        {
            warning(ui, impossible.to_string());
        }
        match advice {
            None => working(ui),
            Some(Advice::Guess(hint)) if self.correcting.is_none() && self.rows.has_room() => {
                action = action.or(inset(ui, |ui| hint_card(ui, hint, style, &self.draft))
                    .inner
                    .map(|guess| Action::Edit(Edit::Copy(guess))));
            }
            Some(Advice::Contradiction(found)) => {
                action = action.or(inset(ui, |ui| self.slip(ui, found)).inner);
            }
            Some(_) => {}
        }
        if self.rows.position().clues.is_empty() {
            soft(ui, "Or give a secret, and watch the computer break it.");
            action = action.or(text_field(ui, &mut self.secret_text, "Secret", "Watch", false)
                .then_some(Action::Watch));
            if let Some(Err(refusal)) = &self.secret {
                warning(ui, refusal.to_string());
            }
        }
        action
    }

    /// The suspect rows, each with a button for every reply that would fit.
    fn slip(&self, ui: &mut Ui, found: &Contradiction) -> Option<Action> {
        warning(ui, coach::contradiction(found));
        let mut action = None;
        for suspect in &found.suspects {
            let row = suspect.index + 1;
            ui.label(format!("Row {row} would fit with:"));
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.spacing_mut().button_padding.x = 9.0;
                for &pins in &suspect.fitting {
                    let name = format!("Set row {row} to {pins}");
                    if button(ui, &pins.to_string(), &name).accessible_name(name).clicked() {
                        action = Some(Action::Refit(suspect.index, pins));
                    }
                }
            });
        }
        action
    }
}
