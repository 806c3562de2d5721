//! Draws Assist's board and the controls for its row, and returns what the player asked for.

use egui::{Key, Rect, Ui};
use mastermind_core::Cell;

use super::{Action, AssistScreen};
use crate::draft::Edit;
use crate::keys::chord;
use crate::layout::{Areas, Form, bar, is_narrow};
use crate::screens::Env;
use crate::screens::coach::{CoachAction, remark};
use crate::widgets::{
    BoardView, Caption, Icon, PegStyle, Pick, PushButton, Touch, icon_button, palette, pin_counter,
};

/// What a few lines and a row of buttons take on a phone.
const REPORT_HEIGHT: f32 = 150.0;

impl AssistScreen {
    pub(super) fn draw(&mut self, ui: &mut Ui, env: &Env) -> Option<Action> {
        let (game, style) = (self.session.game(), env.peg_style(&self.session));
        let rules = game.rules();
        if self.is_watched() || self.active_row().is_none() {
            let Areas { mut board, mut panel, .. } = Areas::reading(ui, rules, game.clues().len());
            if is_narrow(ui) && self.slip().is_none() {
                panel.min.y = panel.bottom() - REPORT_HEIGHT;
                board.max.y = panel.top() - Form::Upright.gap();
            }
            let touched = self.board(ui, board, &style, true);
            let asked = self.report(ui, panel);
            return touched.filter(|_| !self.is_watched()).or(asked);
        }
        let areas = Areas::playing(ui, rules, &self.sheet);
        let touched = self.board(ui, areas.board, &style, areas.panel.height() > 0.0);
        let notes = self.session.record().desk().notes;
        let picked = palette(ui, areas.palette, &style, rules, &notes).map(|pick| match pick {
            Pick::Edit(edit) => Action::Edit(edit),
            Pick::CrossOut(color) => Action::Coach(CoachAction::cross_out(&self.session, color)),
        });
        let pressed = bar(ui, areas.actions, "row buttons", |ui| self.row_buttons(ui));
        touched.or(picked).or(pressed).or(self.panel(ui, areas.panel, &style))
    }

    fn board(&self, ui: &mut Ui, area: Rect, style: &PegStyle, has_panel: bool) -> Option<Action> {
        let (game, takes_input) = (self.session.game(), !self.is_watched());
        let cited: Vec<usize> = match (&self.refusal, self.slip()) {
            (Some((_, objector)), _) => objector.iter().copied().collect(),
            (None, Some(slip)) => slip.suspects.iter().map(|suspect| suspect.index).collect(),
            (None, None) => {
                let remark = remark(&self.session, self.row.draft()).filter(|_| has_panel);
                remark.map(|remark| remark.rows.clone()).unwrap_or_default()
            }
        };
        let board = BoardView {
            secret: self.session.secret().filter(|_| self.slip().is_none()),
            active: self.active_row().map(|row| (row, self.row.draft())),
            pins: takes_input.then(|| self.row.tray()),
            row_action: takes_input.then_some("Correct or remove this row (Up)"),
            cited: &cited,
            caption: self.caption(ui, has_panel),
            ..BoardView::new(game.rules(), game.clues(), style)
        };
        Some(match board.show(ui, area)? {
            Touch::Edit(edit) => Action::Edit(edit),
            Touch::Row(row) => Action::Open(Some(row)),
            Touch::Pin(hole) => Action::CyclePin(hole),
        })
    }

    fn caption(&self, ui: &Ui, has_panel: bool) -> Option<Caption> {
        let tip = |text: &str| Some(Caption::Tip(text.to_owned()));
        match (self.keyboard.prompt(), &self.refusal) {
            (Some(prompt), _) => tip(prompt),
            (None, Some((reason, _))) => Some(Caption::Warning(reason.clone())),
            _ if self.is_watched() => None,
            _ if !has_panel && self.slip().is_some() => {
                Some(Caption::Warning("No code fits these rows. More shows where to look.".into()))
            }
            _ if (has_panel && is_narrow(ui)) || !self.session.game().clues().is_empty() => None,
            _ if self.session.hides_guess() => {
                tip("Lay the guess that was played, and give its pins.")
            }
            _ => tip("Play this guess on your board, or lay another, and give its pins. \
                 You can correct any row later."),
        }
    }

    /// Undo, a counter for each kind of pin, and Enter. On a phone, More opens the panel.
    fn row_buttons(&mut self, ui: &mut Ui) -> Option<Action> {
        ui.spacing_mut().item_spacing.x = 6.0;
        let width = (ui.available_width() * 0.185).clamp(54.0, 68.0).floor();
        if is_narrow(ui) {
            let more = PushButton::new("More", "The coach, notes and clue files").width(width);
            if more.selected(self.sheet.is_open).show(ui).clicked() {
                self.sheet.is_open ^= true;
                ui.ctx().request_repaint();
            }
        }
        let key = chord(ui.ctx(), Key::Z);
        let undo = icon_button(ui, Icon::Undo, "Undo", Some(&key), self.can_undo());
        let pins = self.row.pins();
        let added = [(Cell::Black, pins.black), (Cell::White, pins.white)]
            .map(|(pin, count)| pin_counter(ui, pin, count, width).clicked().then_some(pin));
        let text = match (self.row.corrects(), ui.available_width() > 100.0) {
            (Some(_), _) => "Save row",
            (None, true) => "Enter pins",
            (None, false) => "Enter",
        };
        let submit =
            PushButton::new(text, "Enter").primary(true).enabled(self.row.draft().is_full());
        let submitted = submit.width(ui.available_width()).show(ui).clicked();
        let added = added.into_iter().flatten().next().map(Action::AddPin);
        let undone = undo.clicked().then_some(Action::Edit(Edit::Undo));
        submitted.then_some(Action::Submit).or(added).or(undone)
    }
}
