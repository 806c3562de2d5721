//! Every way to begin a game.

use egui::Ui;
use mastermind_app::{Link, LinkError, Session, Start};
use mastermind_core::Rules;

use super::{default_button, rules};
use crate::widgets::{button, soft, text_field, warning};

pub(crate) struct NewGame {
    rules: Rules,
    /// What will become of the game on the board, if it is under way.
    fate: Option<&'static str>,
    id: String,
    refusal: Option<LinkError>,
}

pub(super) enum Next {
    Play(Start),
    Challenge(Rules),
}

impl NewGame {
    pub(super) fn new(rules: Rules, current: &Session) -> Self {
        let under_way = current.game().outcome().is_none() && !current.game().clues().is_empty();
        let fate = if current.saved_as().is_some() {
            "Your unfinished game stays in History."
        } else {
            "Your unfinished game isn't saved and will be lost."
        };
        Self { rules, fate: under_way.then_some(fate), id: String::new(), refusal: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Next> {
        rules::picker(ui, &mut self.rules, true);
        let start = ui.horizontal(|ui| {
            let start = default_button(ui, "Start");
            self.fate.map(|fate| soft(ui, fate));
            start
        });
        let mut next = start.inner.then_some(Next::Play(Start::Random(self.rules)));
        ui.separator();
        ui.horizontal(|ui| {
            if button(ui, "Daily game", "The same secret for everyone today").clicked() {
                next = Some(Next::Play(Start::Today));
            }
            if button(
                ui,
                "Challenge a friend",
                "Choose a secret under the rules above, and get its ID",
            )
            .clicked()
            {
                next = Some(Next::Challenge(self.rules));
            }
        });
        if text_field(ui, &mut self.id, "Game ID", "Play this ID", false) {
            let id = self.id.parse::<Link>();
            self.refusal = id.clone().err();
            next = id.ok().map(|id| Next::Play(Start::typed(id)));
        }
        self.refusal.as_ref().map(|refusal| warning(ui, refusal.to_string()));
        next
    }
}
