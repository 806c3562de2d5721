//! A game, a puzzle, a retry or a drill, from its first peg to its review.

mod view;

use egui::{Context, Id, Key, Ui, UiBuilder};
use mastermind_app::{PlayError, Session, coach};
use mastermind_core::{Code, MoveError};

use super::coach::{CoachAction, CoachPanel};
use super::review::ReviewView;
use super::{Env, Request};
use crate::dialogs::Dialog;
use crate::draft::{Draft, Edit};
use crate::keys::{Keyboard, Press};
use crate::layout::Sheet;
use crate::widgets::{Caption, PushButton, announce, button_row};

pub(crate) struct PlayScreen {
    session: Session,
    /// Keeps one game's scrolling and animations from the next.
    id: Option<Id>,
    draft: Draft,
    keyboard: Keyboard,
    coach: CoachPanel,
    sheet: Sheet,
    review: ReviewView,
    /// What came of the last guess. It stays until the row changes.
    caption: Option<Caption>,
    /// The row that made the hard rule refuse it.
    objecting_row: Option<usize>,
}

enum Action {
    Edit(Edit),
    Guess,
    Coach(CoachAction),
}

impl PlayScreen {
    pub(crate) fn new(session: Session) -> Self {
        Self {
            draft: saved_draft(&session),
            session,
            id: None,
            keyboard: Keyboard::default(),
            coach: CoachPanel::default(),
            sheet: Sheet::default(),
            review: ReviewView::default(),
            caption: None,
            objecting_row: None,
        }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let id = *self.id.get_or_insert_with(|| Id::unique(ui.ctx().cumulative_pass_nr()));
        let area = ui.available_rect_before_wrap();
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(area));
        if self.session.game().is_over() {
            return self.review.show(ui, env, &mut self.session, sharing);
        }
        // Another program may have moved in this game.
        if !self.session.record().desk().row.starts_with(self.draft.holes()) {
            self.draft = saved_draft(&self.session);
        }
        let mut has_acted = false;
        for press in self.keyboard.read(ui, &env.peg_style(&self.session)) {
            if let Some(action) = self.meaning_of(press) {
                self.act(ui.ctx(), env, action);
                has_acted = true;
            }
        }
        if let Some(action) = self.draw(ui, env) {
            self.act(ui.ctx(), env, action);
            has_acted = true;
        }
        if has_acted {
            ui.ctx().request_repaint();
        }
    }

    pub(crate) fn give_up(&mut self, context: &Context, env: &mut Env) {
        match self.session.give_up() {
            Ok(()) => announce(context, self.session.record().verdict().unwrap_or_default()),
            Err(error) => env.request(Request::Warn(error.to_string())),
        }
    }

    fn meaning_of(&mut self, press: Press) -> Option<Action> {
        Some(match press {
            Press::Edit(edit) => Action::Edit(edit),
            Press::Other(Key::Enter) => Action::Guess,
            Press::Other(Key::ArrowUp) => {
                Action::Edit(Edit::Copy(self.session.game().clues().last()?.guess))
            }
            Press::Other(Key::Escape) => {
                self.sheet.is_open = false;
                return None;
            }
            press => Action::Coach(CoachAction::for_press(&press, &self.session, &self.draft)?),
        })
    }

    fn act(&mut self, context: &Context, env: &mut Env, action: Action) {
        match action {
            _ if self.session.game().is_over() => {}
            Action::Edit(edit) => self.edit(edit),
            Action::Guess => match self.draft.code() {
                Ok(code) => self.guess(context, env, code),
                Err(why) => self.refuse(context, why.text(&self.session.palette())),
            },
            Action::Coach(CoachAction::Use(code)) => self.edit(Edit::Copy(code)),
            Action::Coach(CoachAction::SetNotes(notes)) => self.session.set_notes(notes),
            Action::Coach(CoachAction::Ask(question)) => {
                (self.sheet.is_open, self.coach.shows_notes, self.caption) = (true, false, None);
                self.session.ask(question);
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        self.draft.apply(edit);
        self.session.set_row(self.draft.holes());
        self.objecting_row = None;
        self.caption.take_if(|caption| matches!(caption, Caption::Warning(_)));
    }

    fn guess(&mut self, context: &Context, env: &mut Env, code: Code) {
        match self.session.guess(code) {
            Ok(pins) => {
                let (game, record) = (self.session.game(), self.session.record());
                announce(context, format!("Row {}: {pins}.", game.clues().len()));
                record.verdict().into_iter().for_each(|verdict| announce(context, verdict));
                let is_first =
                    !game.is_over() && !std::mem::replace(&mut env.settings.pins_explained, true);
                self.caption =
                    is_first.then(|| Caption::Tip(coach::pins_in_words(pins, game.rules())));
                self.review = ReviewView::after_last_move();
                // Whoever only plays on gets the whole board back.
                self.sheet.is_open &= self.coach.shows_notes;
            }
            Err(PlayError::Refused { cause, message }) => {
                if let MoveError::Hard(misfit) = cause {
                    self.objecting_row = Some(misfit.row);
                }
                return self.refuse(context, message);
            }
            Err(error) => env.request(Request::Warn(error.to_string())),
        }
        self.draft = saved_draft(&self.session);
    }

    fn refuse(&mut self, context: &Context, reason: String) {
        announce(context, &reason);
        self.caption = Some(Caption::Warning(reason));
    }
}

fn saved_draft(session: &Session) -> Draft {
    Draft::resume(session.game().rules(), &session.record().desk().row)
}

/// The buttons below the review.
fn sharing(ui: &mut Ui, env: &mut Env, session: &Session) {
    enum Share {
        Result,
        Challenge,
    }
    let result = PushButton::new("Copy result", "Copies your pins and the game's ID, but no pegs");
    let buttons = [
        (result.enabled(session.record().share_text(None).is_some()), Share::Result),
        (PushButton::new("Challenge a friend", "Choose a secret for them"), Share::Challenge),
    ];
    match button_row(ui, buttons) {
        Some(Share::Result) => env.share_result(session.record()),
        Some(Share::Challenge) => {
            env.request(Request::Open(Dialog::challenge(
                session.game().rules(),
                session.palette(),
            )));
        }
        None => {}
    }
}
