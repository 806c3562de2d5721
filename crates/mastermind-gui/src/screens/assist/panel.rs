//! What stands beside Assist's board: the coach, a slip, a correction or the result.

use egui::{Rect, RichText, Ui};
use mastermind_app::Coach;
use mastermind_app::coach::{self, Diagnosis};

use super::{Action, AssistScreen};
use crate::draft::Edit;
use crate::layout::{Form, bar, card_with_footer};
use crate::theme;
use crate::widgets::{
    PegStyle, PushButton, button, button_row, code, soft, switch, warning, working,
};

impl AssistScreen {
    /// The panel while a row takes input.
    pub(super) fn panel(&mut self, ui: &mut Ui, area: Rect, style: &PegStyle) -> Option<Action> {
        let name = format!("panel {:?} {}", self.active_row(), self.coach.shows_notes);
        if Form::of(ui.ctx()) == Form::Wide {
            let (action, footer) = card_with_footer(ui, area, &name, |ui| self.advice(ui, style));
            return bar(ui, footer, "footer", |ui| self.file_buttons(ui)).or(action);
        }
        let mut sheet = std::mem::take(&mut self.sheet);
        let action = sheet.show(ui, area, &name, |ui| {
            let action = self.advice(ui, style);
            let is_focused = self.row.corrects().is_some() || self.coach.shows_notes;
            if is_focused { action } else { self.file_buttons(ui).or(action) }
        });
        self.sheet = sheet;
        action.flatten()
    }

    fn advice(&mut self, ui: &mut Ui, style: &PegStyle) -> Option<Action> {
        let is_wide = Form::of(ui.ctx()) == Form::Wide;
        if let Some(row) = self.row.corrects() {
            return correction(ui, row, is_wide);
        } else if is_wide {
            ui.heading(self.session.record().headline());
        }
        if let Some(slip) = self.slip() {
            return diagnosis(ui, slip);
        }
        let hides = self.session.hides_guess();
        let hide = |ui: &mut Ui| {
            let switch = switch(ui, "Hide the guess until I ask", "", hides);
            switch.clicked().then_some(Action::HideGuess(!hides))
        };
        let mut action = None;
        if is_wide {
            soft(ui, format!("{} Click an earlier row to correct it.", self.instruction()));
            action = hide(ui);
            ui.separator();
        }
        let asked = self.coach.show(ui, &self.session, self.row.draft(), style);
        if !is_wide && !self.coach.shows_notes {
            action = hide(ui);
        }
        action.or(asked.map(Action::Coach))
    }

    fn file_buttons(&self, ui: &mut Ui) -> Option<Action> {
        let has_rows = !self.session.game().clues().is_empty();
        let paste = PushButton::new("Paste clues", "Start from rows that you have as text");
        let (review, export) = (self.review_button(), export_button().enabled(has_rows));
        button_row(
            ui,
            [
                (paste, Action::Paste(String::new())),
                (review, Action::Review),
                (export, Action::Export),
            ],
        )
    }

    fn review_button(&self) -> PushButton<'static> {
        let can_review = !self.session.game().clues().is_empty() && self.slip().is_none();
        PushButton::new("Review", "Grades each guess (R)").enabled(can_review)
    }

    /// The panel while the player only looks on: at the end, and while the computer plays alone.
    pub(super) fn report(&self, ui: &mut Ui, area: Rect, style: &PegStyle) -> Option<Action> {
        let (record, is_over) = (self.session.record(), self.session.game().is_over());
        let (action, footer) = card_with_footer(ui, area, "report", |ui| {
            if Form::of(ui.ctx()) == Form::Wide {
                ui.heading(record.headline());
            }
            match (self.slip(), self.session.coach()) {
                (Some(slip), _) => return diagnosis(ui, slip),
                (None, Coach::Says(remark)) => {
                    remark.guess.map(|guess| code(ui, style, remark.title, guess, 36.0));
                    let left = remark.remaining.map(coach::codes_left);
                    ui.label(
                        left.into_iter().chain(remark.lines.clone()).collect::<Vec<_>>().join(" "),
                    );
                }
                (None, Coach::Fails(failure)) => _ = warning(ui, failure.to_string()),
                (None, Coach::Thinking) => working(ui),
                (None, Coach::Silent) => {}
            }
            if !self.is_watched() {
                soft(
                    ui,
                    "Entered by accident? Undo takes the row back, and any row can be corrected.",
                );
            }
            None
        });
        let first = if self.is_watched() {
            (PushButton::new("Lay another", "Another secret for the computer"), Action::LayAnother)
        } else {
            (PushButton::new("Undo", "Takes the last row back"), Action::Edit(Edit::Undo))
        };
        let review = if is_over {
            self.review_button().primary(true)
        } else {
            self.review_button().enabled(false)
        };
        let buttons =
            [first, (export_button().enabled(is_over), Action::Export), (review, Action::Review)];
        bar(ui, footer, "footer", |ui| button_row(ui, buttons)).or(action)
    }
}

fn export_button() -> PushButton<'static> {
    PushButton::new("Export", "Copies the game as a clue file, and saves it")
}

fn correction(ui: &mut Ui, row: usize, is_wide: bool) -> Option<Action> {
    let font = theme::semibold(if is_wide { 22.0 } else { 15.0 });
    ui.label(RichText::new(format!("Correcting row {}", row + 1)).font(font));
    soft(ui, "Change its pegs or pins, and save it. The later rows stay.");
    let remove = (PushButton::new("Remove row", "The later rows move up"), Action::Remove(row));
    button_row(ui, [remove, (PushButton::new("Cancel", "Esc"), Action::Open(None))])
}

/// The suspect rows, each with a button for every reply that would fit.
fn diagnosis(ui: &mut Ui, slip: &Diagnosis) -> Option<Action> {
    warning(ui, &slip.summary);
    let mut action = None;
    for suspect in &slip.suspects {
        let row = suspect.index + 1;
        soft(ui, format!("Row {row} would fit with:"));
        ui.horizontal_wrapped(|ui| {
            for &pins in &suspect.fitting {
                let name = format!("Set row {row} to {pins}");
                if button(ui, &pins.to_string(), "").accessible_name(name).clicked() {
                    action = Some(Action::Refit(suspect.index, pins));
                }
            }
        });
    }
    action
}
