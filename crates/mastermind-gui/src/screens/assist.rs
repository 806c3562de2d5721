//! The computer guesses, and the player gives the pins.

use egui::{Key, Ui};
use mastermind_app::{Assist, Job, coach};
use mastermind_core::{Cell, Clue, Code, Pins, Position, Rules};
use mastermind_solver::{Advice, Contradiction, hint};

use super::coach::hint_card;
use super::{in_background, undo_and_redo};
use crate::draft::{Draft, Edit};
use crate::keys::{Keyboard, Press};
use crate::layout::{Areas, bar, card};
use crate::settings::Settings;
use crate::widgets::{
    BoardView, PegStyle, Touch, button, inset, palette, primary, soft, text_field, warning, working,
};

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
    secret: Option<Result<Code, String>>,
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

    /// The advice, once it is there. Its guess goes into the row, or is played if the secret is known.
    fn take_advice(&mut self, ui: &Ui) -> Option<Advice> {
        let job = self.advice.get_or_insert_with(|| {
            let position = self.rows.position().clone();
            in_background(ui, move |monitor| hint(&position, monitor))
        });
        let advice = job.poll()?.clone();
        if let (Advice::Guess(hint), false) = (&advice, self.row_is_begun) {
            if let Some(Ok(secret)) = self.secret {
                let added = self.rows.add(Clue::scored(secret, hint.guess));
                self.open_row(None);
                self.advice.take_if(|_| added.is_ok());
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
        let changed = match action {
            Action::Edit(edit) => {
                self.row_is_begun |= !matches!(edit, Edit::CrossOut(_));
                // Typing over a whole row starts the player's own guess.
                if let (Edit::Place(_), None) = (edit, self.draft.chosen()) {
                    (0..self.rules().pegs())
                        .rev()
                        .for_each(|hole| self.draft.apply(Edit::Clear(hole)));
                }
                return self.draft.apply(edit);
            }
            Action::CyclePin(hole) => {
                return self.pins[hole] = match self.pins[hole] {
                    Cell::Empty => Cell::Black,
                    Cell::Black => Cell::White,
                    _ => Cell::Empty,
                };
            }
            Action::AddPin(pin) => {
                return match self.pins.iter().position(|&hole| hole == Cell::Empty) {
                    Some(free) => self.pins[free] = pin,
                    None => self.pins.fill(Cell::Empty),
                };
            }
            Action::Correct(row) => return self.open_row(row),
            Action::Submit => match (self.clue(), self.correcting) {
                (Ok(clue), Some(row)) => self.rows.correct(row, clue),
                (Ok(clue), None) => self.rows.add(clue),
                (Err(_), _) => return,
            },
            Action::Refit(row, pins) => {
                self.rows.row(row).and_then(|clue| self.rows.correct(row, Clue { pins, ..clue }))
            }
            Action::Remove(row) => self.rows.remove(row),
            Action::Watch => {
                return self.secret = Some(
                    Code::parse(&self.secret_text, self.rules()).map_err(|error| error.to_string()),
                )
                .inspect(|secret| self.row_is_begun &= secret.is_err());
            }
        };
        if changed.is_ok() {
            (self.advice, self.secret) = (None, None);
            self.open_row(None);
        }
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

    fn draw(&mut self, ui: &mut Ui, style: PegStyle, advice: Option<&Advice>) -> Option<Action> {
        let active = self.active_row();
        let areas = Areas::new(ui, self.rules(), active.is_some());
        let board = BoardView {
            rules: self.rules(),
            matrix: self.rows.board(),
            clues: &self.rows.position().clues,
            style,
            ending: self.rows.solution().map(|(secret, _)| (secret, "Solved.".to_owned())),
            active: active.map(|row| (row, &self.draft)),
            pins: Some(&self.pins),
            row_action: Some("Correct or remove this row (Up)"),
            suspects: match advice {
                Some(Advice::Contradiction(found)) => {
                    found.suspects.iter().map(|suspect| suspect.index).collect()
                }
                _ => Vec::new(),
            },
        };
        let touched = board.show(ui, areas.board).map(|touch| match touch {
            Touch::Edit(edit) => Action::Edit(edit),
            Touch::Row(row) => Action::Correct(Some(row)),
            Touch::Pin(hole) => Action::CyclePin(hole),
        });
        let picked =
            palette(ui, areas.palette, style, &self.draft, active.is_some()).map(Action::Edit);
        let pressed = active.and_then(|_| bar(ui, areas.actions, "actions", |ui| self.buttons(ui)));
        let asked = card(ui, areas.panel, "panel", |ui| self.panel(ui, style, advice));
        touched.or(picked).or(pressed).or(asked)
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Action> {
        let clue = self.clue();
        let submit = primary(
            ui,
            if self.correcting.is_some() { "Save row" } else { "Enter pins" },
            "Enter",
            clue.is_ok(),
        )
        .clicked();
        let edit = undo_and_redo(ui, &self.draft);
        // The longer reason for impossible pins is in the panel.
        let state =
            self.draft.code().map_or_else(|reason| reason, |_| Cell::pins(&self.pins).to_string());
        soft(ui, self.keyboard.prompt().unwrap_or(&state));
        submit.then_some(Action::Submit).or(edit.map(Action::Edit))
    }

    fn panel(&mut self, ui: &mut Ui, style: PegStyle, advice: Option<&Advice>) -> Option<Action> {
        let mut action = None;
        match (self.correcting, self.rows.solution()) {
            (Some(row), _) => {
                ui.heading(format!("Correcting row {}", row + 1));
                ui.horizontal(|ui| {
                    let remove = button(ui, "Remove row", "The later rows stay")
                        .clicked()
                        .then_some(Action::Remove(row));
                    action = remove
                        .or(button(ui, "Cancel", "Esc").clicked().then_some(Action::Correct(None)));
                });
            }
            (None, Some((_, words))) => _ = ui.heading(words),
            (None, None) => {
                ui.heading("Help with another board");
                soft(
                    ui,
                    "Play the guess there, or place your own. Then click the dashed holes to give its pins. Click an earlier row to correct it.",
                );
            }
        }
        if let Err(impossible) = Cell::pins(&self.pins).check(self.rules())
            && self.pins.iter().any(|&pin| pin != Cell::Empty)
        {
            warning(ui, impossible.to_string());
        }
        match advice {
            None => working(ui),
            Some(Advice::Guess(hint)) if self.correcting.is_none() && self.rows.has_room() => {
                action = action.or(hint_card(ui, hint, style, &self.draft)
                    .map(|guess| Action::Edit(Edit::Copy(guess))));
            }
            Some(Advice::Contradiction(found)) => {
                action = action.or(inset(ui, "slip", |ui| self.slip(ui, found)));
            }
            Some(_) => {}
        }
        if self.rows.position().clues.is_empty() {
            soft(ui, "Or give a secret, and watch the computer break it.");
            action = action
                .or(text_field(ui, &mut self.secret_text, "Secret", "Watch")
                    .then_some(Action::Watch));
            if let Some(Err(refusal)) = &self.secret {
                warning(ui, refusal);
            }
        }
        action
    }

    /// The suspect rows, each with a button for every reply that would fit.
    fn slip(&self, ui: &mut Ui, found: &Contradiction) -> Option<Action> {
        warning(ui, coach::contradiction(found));
        let mut action = None;
        for suspect in &found.suspects {
            let row = suspect.index + 1;
            ui.label(format!("Row {row} would fit with:"));
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.spacing_mut().button_padding.x = 9.0;
                for &pins in &suspect.fitting {
                    let name = format!("Set row {row} to {pins}");
                    if button(ui, &pins.to_string(), &name).accessible_name(name).clicked() {
                        action = Some(Action::Refit(suspect.index, pins));
                    }
                }
            });
        }
        action
    }
}
