//! Turning a secret of the player's choice into a game ID.

use egui::{RichText, Ui};
use mastermind_core::{Code, GameId, Rules};

use crate::theme;
use crate::widgets::{answer, soft, text_field, warning};

pub(crate) struct Challenge {
    rules: Rules,
    secret: String,
    id: Option<Result<GameId, String>>,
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
            let code = Code::parse(&self.secret, rules).map_err(|error| error.to_string());
            let id =
                code.and_then(|code| GameId::new(rules, code).map_err(|error| error.to_string()));
            self.id = Some(id.inspect(|id| ui.ctx().copy_text(id.to_string())));
        }
        match &self.id {
            Some(Ok(id)) => answer(ui, "id", |ui| {
                ui.label(RichText::new(id.to_string()).font(theme::semibold(22.0)));
                soft(ui, "Copied. Your friend pastes it under New game.");
            }),
            Some(Err(refusal)) => _ = warning(ui, refusal.to_string()),
            None => {}
        }
    }
}
