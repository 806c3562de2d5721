//! A stored game, shown over the screen that asked for it.

use egui::{Id, Key, Modifiers, Ui, UiBuilder};
use mastermind_app::{Kind, Player, Record, Session, Start};

use super::review::ReviewView;
use super::{Env, Request};
use crate::keys;
use crate::layout::{Areas, Form, bar, card_with_footer};
use crate::widgets::{BoardView, PushButton, button, button_row, primary, soft};

pub(crate) struct PastGame {
    session: Session,
    id: Option<Id>,
    /// An unfinished game is reviewed only on request, since that is help.
    review: Option<ReviewView>,
}

impl PastGame {
    pub(crate) fn new(player: &Player, record: Record) -> Self {
        let (kind, is_over) = (record.kind(), record.game.is_over());
        let mut past = Self { session: player.open(record), id: None, review: None };
        past.session.set_paused(true);
        if is_over || kind == Kind::Assist {
            past.start_review();
        }
        past
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        self.session.poll();
        if keys::pressed(ui, Modifiers::NONE, Key::Escape) {
            env.request(Request::Back);
        }
        let id = *self.id.get_or_insert_with(|| Id::unique(ui.ctx().cumulative_pass_nr()));
        let area = ui.available_rect_before_wrap();
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(area));
        match &mut self.review {
            Some(review) => review.show(ui, env, &mut self.session, buttons),
            None => self.unfinished(ui, env),
        }
    }

    fn start_review(&mut self) {
        if !matches!(self.session.record().kind(), Kind::Puzzle(_)) {
            self.session.review();
        }
        self.review = Some(ReviewView::default());
    }

    fn unfinished(&mut self, ui: &mut Ui, env: &mut Env) {
        let (record, style) = (self.session.record(), env.peg_style(&self.session));
        let game = &record.game;
        let areas = Areas::reading(ui, game.rules(), game.clues().len());
        BoardView::finished(ui, game, &style).show(ui, areas.board);
        let (wants_review, footer) = card_with_footer(ui, areas.panel, "unfinished", |ui| {
            ui.heading(record.result());
            soft(ui, record.when(&env.player.clock().zone()));
            if primary(ui, "Resume", "Go on with this game", true).clicked() {
                env.request(Request::Start(Start::Resume(record.number)));
            }
            !game.moves().is_empty()
                && button(ui, "Review it (counts as help)", "It then sets no record").clicked()
        });
        bar(ui, footer, "buttons", |ui| buttons(ui, env, &self.session));
        if wants_review {
            self.start_review();
            ui.ctx().request_repaint();
        }
    }
}

fn buttons(ui: &mut Ui, env: &mut Env, session: &Session) {
    enum Choice {
        Back,
        Resume,
        Share,
        Export,
        Delete,
    }
    let record = session.record();
    let (is_wide, is_reviewed) = (Form::of(ui.ctx()) == Form::Wide, session.debrief().is_some());
    let all = [
        (is_wide, "Back", "Esc", Choice::Back),
        (is_reviewed && !record.game.is_over(), "Resume", "Go on with this game", Choice::Resume),
        (record.share_text(None).is_some(), "Copy result", "Your pins, but no pegs", Choice::Share),
        (true, "Export", "Copies the game as a clue file, and saves it", Choice::Export),
        (record.number.is_some(), "Delete", "Removes it from History", Choice::Delete),
    ];
    let offered = all.into_iter().filter(|&(is_offered, ..)| is_offered);
    match button_row(ui, offered.map(|(_, text, tip, it)| (PushButton::new(text, tip), it))) {
        Some(Choice::Back) => env.request(Request::Back),
        Some(Choice::Resume) => env.request(Request::Start(Start::Resume(record.number))),
        Some(Choice::Share) => env.share_result(record),
        Some(Choice::Export) => env.export(record),
        Some(Choice::Delete) => env.requests.extend(record.number.map(Request::Delete)),
        None => {}
    }
}
