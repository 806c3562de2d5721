//! Turning a secret of the player's choice into a game ID.

use egui::{RichText, Ui};
use mastermind_core::{GameId, ParseCodeError, Rules};

use crate::theme;
use crate::widgets::{PegStyle, answer, code, soft, text_field, warning};

pub(crate) struct Challenge {
    rules: Rules,
    secret: String,
    id: Option<Result<GameId, ParseCodeError>>,
}

impl Challenge {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, secret: String::new(), id: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let rules = self.rules;
        ui.label(format!("Type a secret, as digits or colors, for a game of {rules}."));
        let is_waiting = self.secret.is_empty() && ui.memory(|memory| memory.focused().is_none());
        if text_field(ui, &mut self.secret, "Secret", "Copy its ID", is_waiting) {
            let id = GameId::for_secret(&self.secret, rules);
            self.id = Some(id.inspect(|id| ui.ctx().copy_text(id.to_string())));
        }
        match &self.id {
            Some(Ok(id)) => answer(ui, "id", |ui| {
                code(ui, PegStyle::new(rules, true), "Your secret", id.secret(), 34.0);
                ui.label(RichText::new(id.to_string()).font(theme::bold(22.0)));
                soft(ui, "Copied. Your friend pastes it under New game.");
            }),
            Some(Err(refusal)) => _ = warning(ui, refusal.to_string()),
            None => {}
        }
    }
}
