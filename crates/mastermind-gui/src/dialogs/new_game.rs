//! Every way to begin a game.

use egui::Ui;
use mastermind_app::{Session, Start};
use mastermind_core::{GameId, ParseIdError, Rules};

use super::{default_button, rules};
use crate::widgets::{button, soft, text_field, warning};

pub(crate) struct NewGame {
    rules: Rules,
    /// What will become of the game on the board, if it is under way.
    farewell: Option<&'static str>,
    id: String,
    refusal: Option<ParseIdError>,
}

pub(super) enum Wish {
    Play(Start),
    Challenge(Rules),
}

impl NewGame {
    pub(super) fn new(rules: Rules, current: &Session) -> Self {
        let under_way = current.game().outcome().is_none() && !current.game().clues().is_empty();
        let farewell = if current.saved_as().is_some() {
            "Your unfinished game stays in History."
        } else {
            "Your unfinished game isn't saved and will be lost."
        };
        Self { rules, farewell: under_way.then_some(farewell), id: String::new(), refusal: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Wish> {
        rules::picker(ui, &mut self.rules, true);
        let start = ui.horizontal(|ui| {
            let start = default_button(ui, "Start");
            self.farewell.map(|farewell| soft(ui, farewell));
            start
        });
        let mut wish = start.inner.then_some(Wish::Play(Start::Random(self.rules)));
        ui.separator();
        ui.horizontal(|ui| {
            if button(ui, "Daily game", "The same secret for everyone today").clicked() {
                wish = Some(Wish::Play(Start::today()));
            }
            if button(
                ui,
                "Challenge a friend",
                "Choose a secret under the rules above, and get its ID",
            )
            .clicked()
            {
                wish = Some(Wish::Challenge(self.rules));
            }
        });
        if text_field(ui, &mut self.id, "Game ID", "Play this ID", false) {
            let id = self.id.parse::<GameId>();
            self.refusal = id.clone().err();
            wish = id.ok().map(|id| Wish::Play(Start::Shared(id)));
        }
        self.refusal.as_ref().map(|refusal| warning(ui, refusal.to_string()));
        wish
    }
}
