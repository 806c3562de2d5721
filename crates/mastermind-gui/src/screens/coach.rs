//! Help during a game, given only when asked for.

use egui::{Key, RichText, Ui};
use mastermind_app::{Job, coach};
use mastermind_core::{Code, Position};
use mastermind_solver::{Advice, Candidates, Hint, hint};

use super::in_background;
use crate::draft::Draft;
use crate::theme;
use crate::widgets::{PegStyle, answer, button, code, primary, soft, working};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    Left,
    Check,
    Hint,
}

/// From the mildest help up.
const QUESTIONS: [(Question, Key, &str, &str); 3] = [
    (Question::Left, Key::L, "Codes left", "How many codes still fit (L)"),
    (Question::Check, Key::C, "Check row", "Whether your row could be the secret (C)"),
    (Question::Hint, Key::H, "Hint", "The best guess (H)"),
];

impl Question {
    pub(super) fn for_key(pressed: Key) -> Option<Self> {
        QUESTIONS.into_iter().find(|&(_, key, ..)| key == pressed).map(|(question, ..)| question)
    }
}

pub(super) enum Reply {
    Ask(Question),
    Use(Code),
}

/// The answers for one position. A new position gets a new panel, which cancels their work.
#[derive(Default)]
pub(super) struct CoachPanel {
    left: Option<Job<Candidates>>,
    /// The row that was checked, and the finding.
    check: Option<(Code, String)>,
    hint: Option<Job<Advice>>,
}

impl CoachPanel {
    /// Returns whether help was given. A row can be checked only once it is complete.
    pub(super) fn ask(
        &mut self,
        ui: &Ui,
        question: Question,
        position: Position,
        draft: &Draft,
    ) -> bool {
        match (question, draft.code()) {
            (Question::Left, _) => {
                self.left.get_or_insert_with(|| {
                    in_background(ui, move |monitor| {
                        Candidates::find(position.rules, &position.clues, monitor)
                    })
                });
            }
            (Question::Hint, _) => {
                self.hint.get_or_insert_with(|| {
                    in_background(ui, move |monitor| hint(&position, monitor))
                });
            }
            (Question::Check, Ok(code)) => {
                self.check = Some((code, coach::check(&position.clues, code)));
            }
            (Question::Check, Err(_)) => return false,
        }
        true
    }

    /// The hinted guess, once it is there.
    pub(super) fn suggestion(&mut self) -> Option<Code> {
        match self.hint.as_mut()?.poll()? {
            Advice::Guess(hint) => Some(hint.guess),
            _ => None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, draft: &Draft, style: PegStyle) -> Option<Reply> {
        let mut reply = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 11.0;
            for (question, _, name, tip) in QUESTIONS {
                let enabled = question != Question::Check || draft.code().is_ok();
                let response = ui.add_enabled_ui(enabled, |ui| button(ui, name, tip)).inner;
                if response.on_disabled_hover_text("Fill the row first").clicked() {
                    reply = Some(Reply::Ask(question));
                }
            }
        });
        if self.left.is_none() && self.check.is_none() && self.hint.is_none() {
            soft(ui, "The coach speaks only when asked. A game with help sets no record.");
        }
        match self.left.as_mut().map(Job::poll) {
            Some(Some(candidates)) => answer(ui, "left", |ui| codes_left(ui, candidates, style)),
            Some(None) => working(ui),
            None => {}
        }
        if let Some((_, finding)) =
            self.check.as_ref().filter(|&&(checked, _)| draft.code() == Ok(checked))
        {
            answer(ui, "check", |ui| ui.label(finding));
        }
        match self.hint.as_mut().map(Job::poll) {
            Some(Some(Advice::Guess(hint))) => {
                reply = reply
                    .or(answer(ui, "hint", |ui| hint_card(ui, hint, style, draft)).map(Reply::Use));
            }
            Some(None) => working(ui),
            _ => {}
        }
        reply
    }
}

fn codes_left(ui: &mut Ui, candidates: &Candidates, style: PegStyle) {
    ui.label(RichText::new(coach::codes_left(candidates.count())).font(theme::bold(17.0)));
    if let Some(codes) = coach::few_codes(candidates) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            codes.iter().for_each(|&fitting| _ = code(ui, style, "Fits", fitting, 27.0));
        });
    }
}

/// A hint with the case for it. Returns the guess if the player wants it in the row.
pub(super) fn hint_card(ui: &mut Ui, hint: &Hint, style: PegStyle, draft: &Draft) -> Option<Code> {
    let title = coach::hint_title(hint);
    soft(ui, format!("{title} · {}", coach::codes_left(hint.remaining)));
    let row = ui.horizontal_wrapped(|ui| {
        code(ui, style, title, hint.guess, 38.0);
        draft.code() != Ok(hint.guess)
            && primary(ui, "Use", "Put it in the row (U)", true).clicked()
    });
    ui.label(coach::explain(hint).join(" "));
    row.inner.then_some(hint.guess)
}
