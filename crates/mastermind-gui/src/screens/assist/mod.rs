//! The computer guesses, and the player gives the pins, or watches it break a secret.

mod panel;
mod row;
mod view;

use std::time::Duration;

use egui::{Context, Event, Id, Key, Ui, UiBuilder};
use mastermind_app::coach::Diagnosis;
use mastermind_app::{Coach, NoAnswer, PlayError, Record, Session};
use mastermind_core::{Cell, Clue, MoveError, Pins};

use self::row::OpenRow;
use super::coach::{CoachAction, CoachPanel};
use super::{Env, Request};
use crate::dialogs::Dialog;
use crate::draft::Edit;
use crate::keys::{self, Keyboard, Press};
use crate::layout::Sheet;
use crate::widgets::announce;

/// How long each of the computer's guesses against a secret is shown before it is played.
const PAUSE: f64 = 0.9;

pub(crate) struct AssistScreen {
    session: Session,
    /// Keeps one game's scrolling and animations from the next.
    id: Option<Id>,
    row: OpenRow,
    /// The rows that `row` was opened for. Another program can change them.
    seen: Vec<Clue>,
    /// The game before each change that was made here, the latest last.
    earlier: Vec<Record>,
    keyboard: Keyboard,
    coach: CoachPanel,
    sheet: Sheet,
    /// On a small screen, whether the panel is the coach's.
    shows_coach: bool,
    /// Why the row was not taken, and the earlier row that objects under the hard rule.
    refusal: Option<(String, Option<usize>)>,
    /// Whether the player has been told that no code fits these rows.
    has_warned: bool,
    /// When the computer plays its next guess against a secret.
    next_move_at: Option<f64>,
}

enum Action {
    Edit(Edit),
    /// Turns a pin hole black, then white, then empty.
    CyclePin(usize),
    AddPin(Cell),
    Submit,
    /// Opens an earlier row, or with `None` the next one.
    Open(Option<usize>),
    Refit(usize, Pins),
    Remove(usize),
    HideGuess(bool),
    ShowCoach(bool),
    Coach(CoachAction),
    Paste(String),
    Review,
    Export,
    LayAnother,
}

impl AssistScreen {
    pub(crate) fn new(session: Session) -> Self {
        Self {
            row: OpenRow::next(&session),
            seen: session.game().clues().to_vec(),
            session,
            id: None,
            earlier: Vec::new(),
            keyboard: Keyboard::default(),
            coach: CoachPanel::default(),
            sheet: Sheet::default(),
            shows_coach: false,
            refusal: None,
            has_warned: false,
            next_move_at: None,
        }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Whether the computer plays against a secret, so that there is nothing to enter or to keep.
    pub(crate) fn is_watched(&self) -> bool {
        self.session.game().has_secret()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let id = *self.id.get_or_insert_with(|| Id::unique(ui.ctx().cumulative_pass_nr()));
        let area = ui.available_rect_before_wrap();
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(area));
        let context = &ui.ctx().clone();
        self.catch_up(ui, env);
        for press in self.keyboard.read(ui, &env.peg_style(&self.session)) {
            self.meaning_of(press).into_iter().for_each(|action| self.act(context, env, action));
        }
        let action = self.draw(ui, env).or_else(|| pasted(ui).map(Action::Paste));
        action.into_iter().for_each(|action| self.act(context, env, action));
    }

    /// Takes in what the solver and other programs have done.
    fn catch_up(&mut self, ui: &Ui, env: &mut Env) {
        if self.seen != self.session.game().clues() {
            self.earlier.clear();
            self.begin_turn();
        }
        if let Some(guess) = self.session.proposal().filter(|_| !self.session.hides_guess()) {
            self.row.propose(guess);
            if self.is_watched() && self.is_due(ui) {
                self.next_move_at = None;
                self.change(ui.ctx(), env, |session| session.guess(guess).map(drop));
                ui.ctx().request_repaint();
            }
        }
        if let Some(slip) = self.slip().filter(|_| !self.has_warned) {
            announce(ui.ctx(), &slip.summary);
            (self.has_warned, self.sheet.is_open) = (true, true);
        }
    }

    fn is_due(&mut self, ui: &Ui) -> bool {
        let now = ui.input(|input| input.time);
        let pause = if ui.style().animation_time > 0.0 { PAUSE } else { 0.0 };
        let wait = *self.next_move_at.get_or_insert(now + pause) - now;
        ui.ctx().request_repaint_after(Duration::from_secs_f64(wait.max(0.0)));
        wait <= 0.0
    }

    fn slip(&self) -> Option<&Diagnosis> {
        match self.session.coach() {
            Coach::Fails(NoAnswer::Contradiction(slip)) => Some(slip),
            _ => None,
        }
    }

    /// The index of the row that takes input, if one does.
    fn active_row(&self) -> Option<usize> {
        let game = self.session.game();
        self.row.corrects().or((!game.is_over()).then_some(game.clues().len()))
    }

    fn can_undo(&self) -> bool {
        let has_rows = !self.session.game().clues().is_empty();
        self.row.can_undo() || has_rows || !self.earlier.is_empty()
    }

    fn meaning_of(&self, press: Press) -> Option<Action> {
        let rows = self.session.game().clues().len();
        Some(match press {
            Press::Other(Key::R) if rows > 0 => Action::Review,
            _ if self.is_watched() => return None,
            Press::Edit(Edit::Undo) => Action::Edit(Edit::Undo),
            Press::Other(Key::ArrowUp) => {
                Action::Open(Some(self.active_row().unwrap_or(rows).checked_sub(1)?))
            }
            Press::Other(Key::ArrowDown) => Action::Open(Some(self.row.corrects()? + 1)),
            _ if self.active_row().is_none() => return None,
            Press::Edit(edit) => Action::Edit(edit),
            Press::Other(Key::B) => Action::AddPin(Cell::Black),
            Press::Other(Key::W) => Action::AddPin(Cell::White),
            Press::Other(Key::Enter) => Action::Submit,
            Press::Other(Key::Escape) => Action::Open(None),
            _ if self.row.corrects().is_some() => return None,
            press => {
                Action::Coach(CoachAction::for_press(&press, &self.session, self.row.draft())?)
            }
        })
    }

    fn act(&mut self, context: &Context, env: &mut Env, action: Action) {
        context.request_repaint();
        self.refusal = None;
        match action {
            Action::Edit(Edit::Undo) if !self.row.can_undo() => self.take_back(context, env),
            Action::Edit(edit) => self.edit(edit),
            Action::CyclePin(hole) => self.row.cycle_pin(hole),
            Action::AddPin(pin) => {
                self.row.add_pin(pin);
                announce(context, self.row.pins().to_string());
            }
            Action::Submit => self.submit(context, env),
            Action::Open(row) => self.open(row),
            Action::Refit(row, pins) => {
                let clue = Clue { pins, ..self.session.game().clues()[row] };
                self.change(context, env, |session| session.correct(row, clue));
            }
            Action::Remove(row) => self.change(context, env, |session| session.remove(row)),
            Action::HideGuess(hides) => {
                self.session.set_hides_guess(hides);
                self.row.withdraw_proposal();
            }
            Action::ShowCoach(shows) => (self.shows_coach, self.coach.shows_notes) = (shows, false),
            Action::Coach(CoachAction::Use(code)) => self.edit(Edit::Copy(code)),
            Action::Coach(CoachAction::SetNotes(notes)) => self.session.set_notes(notes),
            Action::Coach(CoachAction::Ask(question)) => {
                (self.sheet.is_open, self.shows_coach, self.coach.shows_notes) =
                    (true, true, false);
                self.session.ask(question);
            }
            Action::Paste(text) => env.request(Request::Open(Dialog::paste(text, &self.session))),
            Action::Review => env.request(Request::Show(Box::new(self.session.record().clone()))),
            Action::Export => env.export(self.session.record()),
            Action::LayAnother => env.request(Request::Open(Dialog::watch(&self.session))),
        }
    }

    fn edit(&mut self, edit: Edit) {
        self.row.edit(edit);
        if self.row.corrects().is_none() {
            self.session.set_row(self.row.own_pegs());
        }
    }

    fn open(&mut self, row: Option<usize>) {
        let clue = row.and_then(|row| Some((row, *self.session.game().clues().get(row)?)));
        match clue {
            Some((row, clue)) => self.row = OpenRow::with(&self.session, Some(row), clue),
            None if self.row.corrects().is_some() => self.row = OpenRow::next(&self.session),
            None => {}
        }
        self.sheet.is_open = clue.is_some() || self.slip().is_some();
    }

    fn submit(&mut self, context: &Context, env: &mut Env) {
        match (self.row.clue(), self.row.corrects()) {
            (Ok(clue), Some(row)) => self.change(context, env, |it| it.correct(row, clue)),
            (Ok(clue), None) => self.change(context, env, |it| it.enter(clue)),
            (Err(why), _) => self.refuse(context, why.text(&self.session.palette()), None),
        }
    }

    /// Undoes the last change of the rows. A row that comes off the board stays at hand.
    fn take_back(&mut self, context: &Context, env: &mut Env) {
        if self.row.corrects().is_some() {
            return self.open(None);
        } else if !self.can_undo() {
            return;
        }
        let (before, mut earlier) = (self.seen.clone(), std::mem::take(&mut self.earlier));
        match earlier.pop() {
            Some(record) => self.change(context, env, |session| session.revert(&record)),
            None => self.change(context, env, Session::undo),
        }
        // The change has noted itself, unless another program came first.
        if self.earlier.pop().is_some() {
            self.earlier = earlier;
            if let Some((&clue, _)) = before.split_last().filter(|(_, rest)| *rest == self.seen) {
                self.row = OpenRow::with(&self.session, None, clue);
            }
        }
    }

    fn change(
        &mut self,
        context: &Context,
        env: &mut Env,
        change: impl FnOnce(&mut Session) -> Result<(), PlayError>,
    ) {
        let before = self.session.record().clone();
        match change(&mut self.session) {
            Ok(()) => self.earlier.push(before),
            Err(PlayError::Refused { cause, message }) => {
                let objector =
                    if let MoveError::Hard(misfit) = cause { Some(misfit.row) } else { None };
                return self.refuse(context, message, objector);
            }
            Err(error) => {
                self.earlier.clear();
                env.request(Request::Warn(error.to_string()));
            }
        }
        let rows = self.session.game().clues();
        if let Some((last, _)) = rows.split_last().filter(|(_, rest)| *rest == self.seen) {
            announce(context, format!("Row {}: {}.", rows.len(), last.pins));
        }
        announce(context, format!("{}.", self.session.record().headline()));
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        self.seen = self.session.game().clues().to_vec();
        self.row = OpenRow::next(&self.session);
        (self.has_warned, self.sheet.is_open) = (false, false);
    }

    fn refuse(&mut self, context: &Context, reason: String, objector: Option<usize>) {
        announce(context, &reason);
        self.refusal = Some((reason, objector));
    }
}

/// What the player has pasted, outside of any text field.
fn pasted(ui: &Ui) -> Option<String> {
    let text =
        |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    ui.input(|input| input.events.iter().find_map(text)).filter(|_| keys::are_free(ui))
}
