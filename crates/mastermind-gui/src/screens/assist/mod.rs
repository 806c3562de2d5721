//! The computer guesses, and the player gives the pins.

mod view;

use egui::{Key, Ui};
use mastermind_app::{Assist, AssistError, Job};
use mastermind_core::{Cell, Clue, Code, ParseCodeError, Pins, Position, Rules};
use mastermind_solver::{Advice, hint};

use super::in_background;
use crate::draft::{Draft, Edit};
use crate::keys::{Keyboard, Press};
use crate::settings::Settings;

pub(crate) struct AssistScreen {
    rows: Assist,
    /// The advice for the rows as they are. Every change of the rows drops it.
    advice: Option<Job<Advice>>,
    /// Whether the advice has been put into the row, or the player has begun one first.
    row_is_begun: bool,
    /// The earlier row that is being corrected.
    correcting: Option<usize>,
    draft: Draft,
    pins: Vec<Cell>,
    keyboard: Keyboard,
    secret_text: String,
    /// The secret that the computer plays against by itself, or why the text is none.
    secret: Option<Result<Code, ParseCodeError>>,
}

enum Action {
    Edit(Edit),
    /// Turns a pin hole black, then white, then empty.
    CyclePin(usize),
    /// Adds a pin of this kind, or clears that kind if the tray is full.
    AddPin(Cell),
    Submit,
    Correct(Option<usize>),
    Refit(usize, Pins),
    Remove(usize),
    Watch,
}

impl AssistScreen {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rows: Assist::new(Position { rules, limited: false, clues: Vec::new() }),
            advice: None,
            row_is_begun: false,
            correcting: None,
            draft: Draft::new(rules),
            pins: vec![Cell::Empty; rules.pegs()],
            keyboard: Keyboard::default(),
            secret_text: String::new(),
            secret: None,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.draft.rules()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, settings: Settings) {
        let advice = self.take_advice(ui);
        let keys: Vec<Action> = self
            .keyboard
            .read(ui)
            .into_iter()
            .filter_map(|press| self.meaning_of(press, advice.as_ref()))
            .collect();
        let clicked = self.draw(ui, settings.peg_style(self.rules()), advice.as_ref());
        for action in keys.into_iter().chain(clicked) {
            self.act(action);
            ui.ctx().request_repaint();
        }
    }

    /// The advice, once it is there. Its guess goes into the row, or against a known secret.
    fn take_advice(&mut self, ui: &Ui) -> Option<Advice> {
        let job = self.advice.get_or_insert_with(|| {
            let position = self.rows.position().clone();
            in_background(ui, move |monitor| hint(&position, monitor))
        });
        let advice = job.poll()?.clone();
        if let (Advice::Guess(hint), false) = (&advice, self.row_is_begun) {
            if let Some(Ok(secret)) = self.secret {
                self.change_rows(|rows| rows.add(Clue::scored(secret, hint.guess)));
                ui.ctx().request_repaint();
                return None;
            }
            self.draft.apply(Edit::Copy(hint.guess));
            self.row_is_begun = true;
        }
        Some(advice)
    }

    fn meaning_of(&self, press: Press, advice: Option<&Advice>) -> Option<Action> {
        Some(match (press, advice) {
            (Press::Edit(edit), _) => Action::Edit(edit),
            (Press::Other(Key::B), _) => Action::AddPin(Cell::Black),
            (Press::Other(Key::W), _) => Action::AddPin(Cell::White),
            (Press::Other(Key::Enter), _) => Action::Submit,
            (Press::Other(Key::Escape), _) => self.correcting.map(|_| Action::Correct(None))?,
            (Press::Other(Key::ArrowUp), _) => Action::Correct(Some(
                self.active_row().unwrap_or(self.rows.position().clues.len()).checked_sub(1)?,
            )),
            (Press::Other(Key::U), Some(Advice::Guess(hint))) => {
                Action::Edit(Edit::Copy(hint.guess))
            }
            _ => return None,
        })
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::CyclePin(hole) => {
                self.pins[hole] = match self.pins[hole] {
                    Cell::Empty => Cell::Black,
                    Cell::Black => Cell::White,
                    _ => Cell::Empty,
                };
            }
            Action::AddPin(pin) => match self.pins.iter().position(|&hole| hole == Cell::Empty) {
                Some(free) => self.pins[free] = pin,
                None => self.pins.fill(Cell::Empty),
            },
            Action::Correct(row) => self.open_row(row),
            Action::Submit => match (self.clue(), self.correcting) {
                (Ok(clue), Some(row)) => self.change_rows(|rows| rows.correct(row, clue)),
                (Ok(clue), None) => self.change_rows(|rows| rows.add(clue)),
                (Err(_), _) => {}
            },
            Action::Refit(row, pins) => {
                self.change_rows(|rows| rows.correct(row, Clue { pins, ..rows.row(row)? }));
            }
            Action::Remove(row) => self.change_rows(|rows| rows.remove(row)),
            Action::Watch => {
                let secret = Code::parse(&self.secret_text, self.rules());
                self.row_is_begun &= secret.is_err();
                self.secret = Some(secret);
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        self.row_is_begun |= !matches!(edit, Edit::CrossOut(_));
        // Typing over a whole row starts the player's own guess.
        if let (Edit::Place(color), None) = (edit, self.draft.chosen())
            && self.rules().colors().contains(&color)
        {
            self.draft.restart(None);
        }
        self.draft.apply(edit);
    }

    fn change_rows(&mut self, change: impl FnOnce(&mut Assist) -> Result<(), AssistError>) {
        // The controls offer only changes that are allowed.
        if change(&mut self.rows).is_ok() {
            self.advice = None;
            self.open_row(None);
        }
        self.secret.take_if(|_| !self.rows.has_room());
    }

    /// Makes an earlier row the active one, or with `None` the next one.
    fn open_row(&mut self, row: Option<usize>) {
        let clue = row.and_then(|row| self.rows.row(row).ok());
        (self.correcting, self.row_is_begun) = (clue.and(row), clue.is_some());
        self.draft.restart(clue.map(|clue| clue.guess));
        self.pins =
            Cell::tray(clue.map(|clue| clue.pins).unwrap_or_default(), self.pins.len()).collect();
    }

    fn active_row(&self) -> Option<usize> {
        self.correcting.or(self.rows.has_room().then_some(self.rows.position().clues.len()))
    }

    /// The active row, or why it can't be entered.
    fn clue(&self) -> Result<Clue, String> {
        let clue = Clue { guess: self.draft.code()?, pins: Cell::pins(&self.pins) };
        self.rows.check(clue).map_err(|error| error.to_string())
    }
}
