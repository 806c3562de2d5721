//! One game from the history.

use egui::{Key, Ui};
use mastermind_app::{Record, Session, Start, Store, clock};
use mastermind_core::Position;

use super::review::ReviewPanel;
use crate::keys;
use crate::layout::{Areas, bar, card};
use crate::settings::Settings;
use crate::widgets::{BoardView, answer, button, primary, soft};

pub(super) enum Leave {
    Back,
    Resume(Box<Session>),
}

pub(super) struct PastGame {
    record: Record,
    /// An unfinished game is reviewed only on request, since that is help.
    review: Option<ReviewPanel>,
    /// What came of the last button.
    news: Option<String>,
}

impl PastGame {
    pub(super) fn new(record: Record) -> Self {
        Self { review: record.game.outcome().map(|_| ReviewPanel::default()), record, news: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, settings: Settings, store: &Store) -> Option<Leave> {
        let (record, number) = (&self.record, self.record.number.unwrap_or_default());
        let (areas, style) =
            (Areas::new(ui, record.game.rules(), false), settings.peg_style(record.game.rules()));
        BoardView::of(&record.game, style).show(ui, areas.board);
        card(ui, areas.panel, &format!("game {number}"), |ui| {
            if let Some(news) = &self.news {
                answer(ui, news, |ui| ui.label(news));
            }
            ui.heading(record.result());
            let facts =
                [format!("Game {number}"), record.when(), clock(record.time), record.notes()];
            soft(ui, facts.join(" · ").trim_end_matches([' ', '·']));
            match &mut self.review {
                Some(review) => review.show(ui, &record.game, style),
                None if button(
                    ui,
                    "Review it (counts as help)",
                    "The game then sets no record",
                )
                .clicked() =>
                {
                    self.news = store.mark_helped(number).err().map(|error| error.to_string());
                    self.review = Some(ReviewPanel::default());
                }
                None => {}
            }
        });
        bar(ui, areas.actions, "actions", |ui| self.buttons(ui, store))
    }

    fn buttons(&mut self, ui: &mut Ui, store: &Store) -> Option<Leave> {
        let escape = keys::are_free(ui) && ui.input(|input| input.key_pressed(Key::Escape));
        let back = button(ui, "Back", "Esc").clicked() || escape;
        if button(ui, "Export", "Saves the game as a clue file, and copies it").clicked() {
            ui.ctx().copy_text(Position::from(&self.record.game).to_string());
            self.news = Some(match store.export(&self.record) {
                Ok(path) => format!("Copied, and saved as {}", path.display()),
                Err(error) => format!("Copied, but not saved. {error}"),
            });
        }
        match self.record.share_text() {
            Some(share)
                if button(ui, "Copy result", "Copies your pins and the game's ID, but no pegs")
                    .clicked() =>
            {
                ui.ctx().copy_text(share);
                self.news = Some("Result copied.".to_owned());
            }
            None if primary(ui, "Resume", "Go on with this game", true).clicked() => {
                match Session::start(store, Start::Resume(self.record.number)) {
                    Ok(session) => return Some(Leave::Resume(Box::new(session))),
                    Err(error) => self.news = Some(error.to_string()),
                }
            }
            _ => {}
        }
        back.then_some(Leave::Back)
    }
}
