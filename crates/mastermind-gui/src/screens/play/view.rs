//! Draws a running game, and returns what the player asked for.

use egui::{Align, Label, Layout, Rect, RichText, Sides, Ui};
use mastermind_app::{Kind, coach};

use super::{Action, PlayScreen};
use crate::dialogs::Dialog;
use crate::draft::Edit;
use crate::layout::{Areas, Form, bar, card_with_footer, is_narrow};
use crate::screens::coach::{CoachAction, remark};
use crate::screens::{Env, Request, share_label};
use crate::theme::shades;
use crate::widgets::{
    BoardView, Caption, PegStyle, Pick, RowButton, Touch, button, game_clock, palette, row_buttons,
    soft,
};

impl PlayScreen {
    pub(super) fn draw(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Action> {
        let (game, style) = (self.session.game(), env.peg_style(&self.session));
        let (rules, is_running) = (game.rules(), !game.is_over());
        let areas = Areas::playing(ui, rules, &self.sheet);
        let remark = remark(&self.session, &self.draft).filter(|_| areas.panel.height() > 0.0);
        let cited = remark.map_or(self.objecting_row.as_slice(), |remark| &remark.rows);
        let board = BoardView {
            rows: game.last_turn().unwrap_or(rules.turns()),
            active: is_running.then_some((game.clues().len(), &self.draft)),
            row_action: Some("Copy this row (Up copies the last one)"),
            cited,
            caption: self.caption(ui, env),
            ..BoardView::new(rules, game.clues(), &style)
        };
        let touched = board.show(ui, areas.board).and_then(|touch| match touch {
            Touch::Edit(edit) => Some(Action::Edit(edit)),
            Touch::Row(row) => Some(Action::Edit(Edit::Copy(game.clues()[row].guess))),
            Touch::Pin(_) => None,
        });
        let notes = self.session.record().desk().notes;
        let picked = palette(ui, areas.palette, &style, rules, &notes).map(|pick| match pick {
            Pick::Edit(edit) => Action::Edit(edit),
            Pick::CrossOut(color) => Action::Coach(CoachAction::cross_out(&self.session, color)),
        });
        let is_ready = self.draft.is_full();
        let pressed =
            row_buttons(ui, areas.actions, "Guess", is_ready, &self.draft, &mut self.sheet);
        let pressed = pressed.map(|button| match button {
            RowButton::Submit => Action::Guess,
            RowButton::Edit(edit) => Action::Edit(edit),
        });
        let asked = self.panel(ui, env, areas.panel, &style).map(Action::Coach);
        touched.or(picked).or(pressed).or(asked)
    }

    fn caption(&self, ui: &Ui, env: &Env) -> Option<Caption> {
        let (game, record) = (self.session.game(), self.session.record());
        let prompt = self.keyboard.prompt().map(|prompt| Caption::Tip(prompt.to_owned()));
        let is_familiar = env.settings.pins_explained
            && record.kind() == Kind::Game
            && game.rules() == env.settings.rules;
        let has_room = !(is_narrow(ui) && self.sheet.is_open);
        let goal = (game.moves().is_empty() && !is_familiar && has_room).then(|| record.goal());
        prompt.or(self.caption.clone()).or(goal.map(Caption::Tip))
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        area: Rect,
        style: &PegStyle,
    ) -> Option<CoachAction> {
        let Self { session, draft, coach: panel, sheet, .. } = self;
        let name = format!("panel {} {}", session.game().clues().len(), panel.shows_notes);
        if Form::of(ui.ctx()) != Form::Wide {
            return sheet
                .show(ui, area, &name, |ui| panel.show(ui, session, draft, style))
                .flatten();
        }
        let (action, footer) = card_with_footer(ui, area, &name, |ui| {
            let clock = |ui: &mut Ui| env.settings.clock.then(|| game_clock(ui, session));
            Sides::new().height(28.0).show(ui, |ui| ui.heading(session.record().headline()), clock);
            let [black, white] = coach::pin_meanings(session.game().rules());
            soft(ui, format!("Black pin: {black}.\nWhite pin: {white}."));
            ui.separator();
            panel.show(ui, session, draft, style)
        });
        bar(ui, footer, "footer", |ui| self.footer(ui, env));
        action
    }

    /// What sets the game apart, its ID and the way out.
    fn footer(&self, ui: &mut Ui, env: &mut Env) {
        let record = self.session.record();
        if let Some(id) = record.game.id()
            && button(ui, share_label(env.host, &id), &id.to_string()).clicked()
        {
            env.share(&id);
        }
        if button(ui, "Give up", "Show the secret and lose").clicked() {
            env.request(Request::Open(Dialog::give_up()));
        }
        let labels = record.labels();
        if !labels.is_empty() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(labels).small().color(shades(ui).soft)).truncate());
            });
        }
    }
}
