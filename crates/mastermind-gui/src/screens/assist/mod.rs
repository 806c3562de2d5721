//! The computer guesses, and the player gives the pins.

use egui::Ui;
use mastermind_app::Session;

use super::Env;
use crate::layout::Areas;
use crate::widgets::BoardView;

pub(crate) struct AssistScreen {
    session: Session,
}

impl AssistScreen {
    pub(crate) fn new(session: Session) -> Self {
        Self { session }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (game, style) = (self.session.game(), env.peg_style(&self.session));
        let areas = Areas::reading(ui, game.rules(), game.clues().len());
        BoardView::new(game.rules(), game.clues(), &style).show(ui, areas.board);
    }
}
