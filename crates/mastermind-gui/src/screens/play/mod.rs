//! The game.

mod view;

use egui::{Key, Ui};
use mastermind_app::{PlayError, Session, Store};
use mastermind_core::Position;

use super::Request;
use super::coach::{CoachPanel, Question};
use super::review::ReviewPanel;
use crate::dialogs::Dialog;
use crate::draft::{Draft, Edit};
use crate::keys::{Keyboard, Press};
use crate::settings::Settings;

pub(crate) struct PlayScreen {
    session: Session,
    draft: Draft,
    keyboard: Keyboard,
    coach: CoachPanel,
    review: ReviewPanel,
    /// Trouble with saving. It stays until the next guess.
    notice: Option<String>,
    /// What was last put on the clipboard.
    copied: Option<&'static str>,
}

enum Action {
    Edit(Edit),
    Guess,
    Ask(Question),
    Open(Dialog),
}

impl PlayScreen {
    pub(crate) fn new(session: Session) -> Self {
        Self {
            draft: Draft::new(session.game().rules()),
            session,
            keyboard: Keyboard::default(),
            coach: CoachPanel::default(),
            review: ReviewPanel::default(),
            notice: None,
            copied: None,
        }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        settings: Settings,
        store: &Store,
    ) -> Option<Request> {
        for press in self.keyboard.read(ui) {
            if let Some(action) = self.meaning_of(press) {
                self.act(ui, action, store);
            }
        }
        let action = self.draw(ui, settings)?;
        ui.ctx().request_repaint();
        self.act(ui, action, store)
    }

    pub(crate) fn give_up(&mut self, store: &Store) {
        let result = self.session.give_up();
        self.after_move(result, store);
    }

    fn meaning_of(&mut self, press: Press) -> Option<Action> {
        Some(match press {
            Press::Edit(edit) => Action::Edit(edit),
            Press::Other(Key::Enter) => Action::Guess,
            Press::Other(Key::ArrowUp) => {
                Action::Edit(Edit::Copy(self.session.game().clues().last()?.guess))
            }
            Press::Other(Key::U) => Action::Edit(Edit::Copy(self.coach.suggestion()?)),
            Press::Other(key) => Action::Ask(Question::for_key(key)?),
        })
    }

    fn act(&mut self, ui: &Ui, action: Action, store: &Store) -> Option<Request> {
        match action {
            Action::Open(dialog) => return Some(Request::Open(dialog)),
            _ if self.session.game().outcome().is_some() => {}
            Action::Edit(edit) => self.draft.apply(edit),
            Action::Guess => {
                let result = self.session.guess(self.draft.code().ok()?).map(drop);
                self.after_move(result, store);
            }
            Action::Ask(question) => {
                if self.coach.ask(ui, question, Position::from(self.session.game()), &self.draft) {
                    self.session.take_help();
                    self.notice = self.session.take_warning().or(self.notice.take());
                }
            }
        }
        None
    }

    fn after_move(&mut self, result: Result<(), PlayError>, store: &Store) {
        self.coach = CoachPanel::default();
        match result {
            Ok(()) => {
                self.draft.advance();
                self.notice = self.session.take_warning();
            }
            Err(error) => {
                self.notice = Some(error.to_string());
                if let PlayError::PlayedElsewhere(number) = error
                    && let Ok(record) = store.game(number)
                {
                    self.session = Session::open(store, record);
                    self.notice =
                        Some(format!("{error} The board now shows that game as it stands."));
                }
            }
        }
    }
}
