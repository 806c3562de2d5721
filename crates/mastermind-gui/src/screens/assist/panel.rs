//! What stands beside Assist's board: the coach, a slip, a correction or the result.

use egui::{FontId, Rect, RichText, Sides, Ui, vec2};
use mastermind_app::Coach;
use mastermind_app::coach::{self, Diagnosis, Remark};

use super::{Action, AssistScreen};
use crate::draft::Edit;
use crate::layout::{Form, bar, card_with_footer, is_narrow};
use crate::theme;
use crate::widgets::{PegStyle, PushButton, button, button_row, soft, switch, warning, working};

impl AssistScreen {
    /// The panel while a row takes input.
    pub(super) fn panel(&mut self, ui: &mut Ui, area: Rect, style: &PegStyle) -> Option<Action> {
        let name = format!("panel {:?} {}", self.active_row(), self.coach.shows_notes);
        if Form::of(ui.ctx()) == Form::Wide {
            let (action, footer) = card_with_footer(ui, area, &name, |ui| self.card(ui, style));
            return bar(ui, footer, "footer", |ui| self.file_buttons(ui)).or(action);
        }
        let mut sheet = std::mem::take(&mut self.sheet);
        let name = format!("{name} {}", self.shows_coach);
        let action = sheet.show(ui, area, &name, |ui| self.small_card(ui, style));
        self.shows_coach &= sheet.is_open || !is_narrow(ui);
        self.sheet = sheet;
        action.flatten()
    }

    fn card(&mut self, ui: &mut Ui, style: &PegStyle) -> Option<Action> {
        if let Some(row) = self.row.corrects() {
            return correction(ui, row, theme::semibold(22.0));
        }
        let heading = |ui: &mut Ui| ui.heading(self.session.record().headline());
        let switch = |ui: &mut Ui| ui.allocate_ui(vec2(156.0, 36.0), |ui| self.hide_switch(ui));
        let hidden = Sides::new().height(36.0).show(ui, heading, switch).1.inner;
        hidden.or(match self.slip() {
            Some(slip) => diagnosis(ui, slip),
            None => self.coach(ui, style),
        })
    }

    /// A small screen has room for the coach or for all the rest.
    fn small_card(&mut self, ui: &mut Ui, style: &PegStyle) -> Option<Action> {
        if let Some(row) = self.row.corrects() {
            return correction(ui, row, theme::semibold(15.0));
        } else if let Some(slip) = self.slip() {
            return diagnosis(ui, slip).or(self.file_buttons(ui));
        } else if self.shows_coach {
            let asked = self.coach(ui, style);
            let back = (PushButton::new("Back", ""), Action::ShowCoach(false));
            let has_own_way_back = self.coach.shows_notes || is_narrow(ui);
            return if has_own_way_back { asked } else { button_row(ui, [back]).or(asked) };
        }
        if let Coach::Says(Remark { remaining: Some(count), .. }) = self.session.coach() {
            soft(ui, coach::codes_left(*count));
        }
        let coach = (PushButton::new("Coach and notes", ""), Action::ShowCoach(true));
        [button_row(ui, [coach]), self.file_buttons(ui), self.hide_switch(ui)]
            .into_iter()
            .flatten()
            .next()
    }

    fn coach(&mut self, ui: &mut Ui, style: &PegStyle) -> Option<Action> {
        self.coach.show(ui, &self.session, self.row.draft(), style).map(Action::Coach)
    }

    fn hide_switch(&self, ui: &mut Ui) -> Option<Action> {
        let hides = self.session.hides_guess();
        let switch = switch(ui, "Hide the guess", "", hides)
            .on_hover_text("The computer shows its guess only when you ask");
        switch.clicked().then_some(Action::HideGuess(!hides))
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
    pub(super) fn report(&self, ui: &mut Ui, area: Rect) -> Option<Action> {
        let (record, is_over) = (self.session.record(), self.session.game().is_over());
        let (action, footer) = card_with_footer(ui, area, "report", |ui| {
            if Form::of(ui.ctx()) == Form::Wide {
                ui.heading(record.headline());
            }
            match (self.slip(), self.session.coach()) {
                (Some(slip), _) => return diagnosis(ui, slip),
                (None, Coach::Says(remark)) => {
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
        let review = self.review_button().primary(true).enabled(is_over && self.slip().is_none());
        let buttons =
            [first, (export_button().enabled(is_over), Action::Export), (review, Action::Review)];
        bar(ui, footer, "footer", |ui| button_row(ui, buttons)).or(action)
    }
}

fn export_button() -> PushButton<'static> {
    PushButton::new("Export", "Copies the game as a clue file, and saves it")
}

fn correction(ui: &mut Ui, row: usize, font: FontId) -> Option<Action> {
    ui.label(RichText::new(format!("Correcting row {}", row + 1)).font(font));
    soft(ui, "Change its pegs or pins, and save it. The later rows stay.");
    let remove = (PushButton::new("Remove row", "The later rows move up"), Action::Remove(row));
    button_row(ui, [remove, (PushButton::new("Cancel", "Esc"), Action::Open(None))])
}

/// The suspect rows, each with a button for every reply that would fit.
fn diagnosis(ui: &mut Ui, slip: &Diagnosis) -> Option<Action> {
    warning(ui, &slip.summary);
    let mut action = None;
    // The row just entered is the likeliest slip.
    for suspect in slip.suspects.iter().rev() {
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
