//! The end of a puzzle: the verdict, and what to play next.

use egui::Ui;
use mastermind_app::coach;

use super::panel::heading;
use super::{Action, ReviewView, Scene};
use crate::layout::Form;
use crate::screens::Env;
use crate::widgets::{PushButton, button_row, soft};

impl ReviewView {
    pub(super) fn puzzle(&self, ui: &mut Ui, env: &Env, scene: &Scene) -> Option<Action> {
        heading(ui, env, scene);
        scene.session.record().mark().map(|mark| soft(ui, format!("Marked: {mark}")));
        if let Some(misfit) = scene.session.wrong_answer() {
            ui.label(coach::ruled_out(misfit, &scene.session.palette()));
        }
        // A small screen has the first offer in its footer.
        let shown = usize::from(Form::of(ui.ctx()) != Form::Wide);
        let offers =
            self.follow_ups.iter().flatten().enumerate().skip(shown).map(|(place, offer)| {
                let button = PushButton::new(&offer.label, "").primary(place == 0);
                (button, Action::Start(offer.start.clone()))
            });
        let steps = PushButton::new("Show the steps", "How the rows lead to the one code");
        let buttons = offers.chain([(steps, Action::Why)]);
        buttons.fold(None, |clicked, button| button_row(ui, [button]).or(clicked))
    }
}
