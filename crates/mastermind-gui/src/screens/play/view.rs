//! Draws the game, and returns what the player asked for.

use std::time::Duration;

use egui::{Rect, Sides, Ui};
use mastermind_app::{Origin, clock, coach};

use super::{Action, PlayScreen};
use crate::dialogs::Dialog;
use crate::draft::Edit;
use crate::layout::{Areas, bar, card, is_narrow};
use crate::screens::coach::Reply;
use crate::screens::undo_and_redo;
use crate::settings::Settings;
use crate::widgets::{BoardView, Touch, button, palette, primary, soft, warning};

impl PlayScreen {
    pub(super) fn draw(&mut self, ui: &mut Ui, settings: Settings) -> Option<Action> {
        let game = self.session.game();
        let (running, style) = (game.outcome().is_none(), settings.peg_style(game.rules()));
        let areas = Areas::new(ui, game.rules(), running);
        let board = BoardView {
            active: running.then_some((game.clues().len(), &self.draft)),
            row_action: running.then_some("Copy this row (Up copies the last one)"),
            ..BoardView::of(game, style)
        };
        let touched = board.show(ui, areas.board).and_then(|touch| match touch {
            Touch::Edit(edit) => Some(edit),
            Touch::Row(row) => Some(Edit::Copy(game.clues()[row].guess)),
            Touch::Pin(_) => None,
        });
        let picked = palette(ui, areas.palette, style, &self.draft, running);
        let pressed = bar(ui, areas.actions, "actions", |ui| {
            if running { self.moves(ui) } else { self.sharing(ui) }
        });
        let asked = self.panel(ui, areas.panel, settings);
        touched.or(picked).map(Action::Edit).or(pressed).or(asked)
    }

    fn moves(&self, ui: &mut Ui) -> Option<Action> {
        let code = self.draft.code();
        let guess = primary(ui, "Guess", "Enter", code.is_ok()).clicked();
        let edit = undo_and_redo(ui, &self.draft);
        if let Some(reason) = self.keyboard.prompt().or(code.as_ref().err().map(String::as_str)) {
            soft(ui, reason);
        }
        guess.then_some(Action::Guess).or(edit.map(Action::Edit))
    }

    fn sharing(&mut self, ui: &mut Ui) -> Option<Action> {
        let label = if self.copied == Some("result") { "Result copied" } else { "Copy result" };
        if button(ui, label, "Copies your pins and the game's ID, but no pegs").clicked() {
            ui.ctx().copy_text(self.session.record().share_text()?);
            self.copied = Some("result");
        }
        let challenge =
            button(ui, "Challenge a friend", "Choose a secret and get its ID").clicked();
        challenge.then(|| Action::Open(Dialog::challenge(self.session.game().rules())))
    }

    fn panel(&mut self, ui: &mut Ui, area: Rect, settings: Settings) -> Option<Action> {
        let (game, style) = (self.session.game().clone(), settings.peg_style(self.draft.rules()));
        card(
            ui,
            area,
            &format!("panel {} {} {:?}", game.id(), game.clues().len(), game.outcome()),
            |ui| {
                if let Some(notice) = &self.notice {
                    warning(ui, notice);
                }
                let mut action = self.heading(ui, settings.clock);
                if game.outcome().is_some() {
                    self.review.show(ui, &game, style);
                } else {
                    let [black, white] = coach::pin_meanings(game.rules());
                    soft(ui, format!("Black pin: {black}.\nWhite pin: {white}."));
                    let reply = self.coach.show(ui, &self.draft, style);
                    action = action.or(reply.map(|reply| match reply {
                        Reply::Ask(question) => Action::Ask(question),
                        Reply::Use(guess) => Action::Edit(Edit::Copy(guess)),
                    }));
                }
                action.or(self.footer(ui))
            },
        )
    }

    fn heading(&self, ui: &mut Ui, with_clock: bool) -> Option<Action> {
        let game = self.session.game();
        let title = match game.outcome() {
            Some(_) => self.session.record().result(),
            None => format!("Turn {} of {}", game.clues().len() + 1, game.rules().turns()),
        };
        let right = |ui: &mut Ui| {
            // In a narrow window the footer is out of view.
            let action = if is_narrow(ui) { self.give_up_button(ui) } else { None };
            if with_clock {
                self.clock(ui);
            }
            action
        };
        Sides::new().height(30.0).show(ui, |ui| ui.heading(title), right).1
    }

    fn clock(&self, ui: &mut Ui) {
        let time = self.session.time();
        ui.weak(clock(time));
        if self.session.game().outcome().is_none() {
            // egui wakes a frame early, which would cost a run of frames at each tick.
            let early = Duration::from_secs_f32(ui.input(|input| input.predicted_dt));
            let tick = Duration::from_millis(1005 - u64::from(time.subsec_millis()));
            ui.ctx().request_repaint_after(early + tick);
        }
    }

    fn give_up_button(&self, ui: &mut Ui) -> Option<Action> {
        let is_running = self.session.game().outcome().is_none();
        let clicked = is_running && button(ui, "Give up", "Show the secret and lose").clicked();
        clicked.then_some(Action::Open(Dialog::GiveUp))
    }

    /// The game's ID and the way out, at the bottom of the panel.
    fn footer(&mut self, ui: &mut Ui) -> Option<Action> {
        let record = self.session.record();
        if !is_narrow(ui) {
            ui.add_space((ui.available_height() - 82.0).max(0.0));
        }
        ui.separator();
        let daily = if let Origin::Daily(date) = record.origin {
            format!(" · daily {date}")
        } else {
            String::new()
        };
        let mark = record.mark().map(|mark| format!(" · {mark}")).unwrap_or_default();
        soft(ui, format!("ID {}{daily}{mark}", record.game.id()));
        let row = ui.horizontal(|ui| {
            let label = if self.copied == Some("ID") { "ID copied" } else { "Copy ID" };
            if button(ui, label, "A friend can play this game from its ID").clicked() {
                ui.ctx().copy_text(self.session.game().id().to_string());
                self.copied = Some("ID");
            }
            if is_narrow(ui) { None } else { self.give_up_button(ui) }
        });
        row.inner
    }
}
