//! The notes and the help during a game. The coach speaks only when asked.

use egui::{Key, RichText, Ui};
use mastermind_app::coach::{self, Question, Remark};
use mastermind_app::{Coach, Session};
use mastermind_core::{Code, Color, Notes};

use crate::draft::Draft;
use crate::keys::Press;
use crate::layout::{Form, is_narrow};
use crate::theme;
use crate::widgets::{
    NoteCell, PegStyle, PushButton, announce, answer, button_row, code, code_list, link,
    notes_grid, primary, section, soft, warning, working,
};

/// What the player did in the panel.
pub(super) enum CoachAction {
    Ask(Question),
    /// Put this code into the row.
    Use(Code),
    SetNotes(Notes),
}

impl CoachAction {
    /// What a key means to the coach or the notes.
    pub(super) fn for_press(press: &Press, session: &Session, draft: &Draft) -> Option<Self> {
        Some(match *press {
            Press::Other(Key::L) => Self::Ask(Question::CodesLeft),
            Press::Other(Key::E) => Self::Ask(Question::Step),
            Press::Other(Key::A) => Self::Ask(Question::Codes),
            Press::Other(Key::H) => Self::Ask(Question::BestGuess),
            Press::Other(Key::C) => Self::Ask(Question::Check(draft.code().ok()?)),
            Press::Other(Key::U) => Self::Use(session.proposal()?),
            Press::CrossOut(color) => Self::cross_out(session, color),
            Press::Note(color) => Self::note(session, NoteCell { hole: draft.chosen()?, color }),
            _ => return None,
        })
    }

    pub(super) fn cross_out(session: &Session, color: Color) -> Self {
        Self::change(session, |notes| notes.toggle_color(color, session.game().rules()))
    }

    fn note(session: &Session, NoteCell { hole, color }: NoteCell) -> Self {
        Self::change(session, |notes| notes.cycle(hole, color))
    }

    fn change(session: &Session, change: impl FnOnce(&mut Notes)) -> Self {
        let mut notes = session.record().desk().notes;
        change(&mut notes);
        Self::SetNotes(notes)
    }
}

#[derive(Default)]
pub(super) struct CoachPanel {
    /// On a phone, the notes take the place of the help.
    pub(super) shows_notes: bool,
    announced: Option<String>,
}

/// The remark to show. A check speaks only of the row that was checked.
pub(super) fn remark<'a>(session: &'a Session, draft: &Draft) -> Option<&'a Remark> {
    match (session.coach(), session.question()) {
        (_, Some(Question::Check(checked))) if draft.code() != Ok(checked) => None,
        (Coach::Says(remark), _) => Some(remark),
        _ => None,
    }
}

impl CoachPanel {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        draft: &Draft,
        style: &PegStyle,
    ) -> Option<CoachAction> {
        let is_wide = Form::of(ui.ctx()) == Form::Wide;
        let noted = (is_wide || self.shows_notes).then(|| self.notes(ui, session, style)).flatten();
        if !is_wide && self.shows_notes {
            return noted;
        }
        let is_list = remark(session, draft).is_some_and(|remark| !remark.codes.is_empty());
        let (asked, used) = if is_narrow(ui) && !is_list {
            // The buttons stay under the thumb while the answer above them changes its height.
            let used = self.answer(ui, session, draft, style);
            (self.questions(ui, draft), used)
        } else {
            if is_wide {
                section(ui, "Coach", |_| ());
            }
            (self.questions(ui, draft), self.answer(ui, session, draft, style))
        };
        noted.or(asked.map(CoachAction::Ask)).or(used.map(CoachAction::Use))
    }

    fn notes(&mut self, ui: &mut Ui, session: &Session, style: &PegStyle) -> Option<CoachAction> {
        let notes = session.record().desk().notes;
        let is_cleared = section(ui, "Your notes", |ui| {
            if Form::of(ui.ctx()) != Form::Wide && link(ui, "Back to the coach").clicked() {
                self.shows_notes = false;
            }
            ui.add_space(8.0);
            !notes.is_empty() && link(ui, "Clear").clicked()
        });
        let cell = notes_grid(ui, style, session.game().rules(), &notes);
        let cleared = is_cleared.then(|| CoachAction::SetNotes(Notes::default()));
        cell.map(|cell| CoachAction::note(session, cell)).or(cleared)
    }

    /// From the least help to the most.
    fn questions(&mut self, ui: &mut Ui, draft: &Draft) -> Option<Question> {
        let ask = |text, tip, question| (PushButton::new(text, tip), Some(question));
        let check = PushButton::new("Check row", "Whether your full row could be the secret (C)");
        let first = [
            ask("Codes left", "How many codes still fit (L)", Question::CodesLeft),
            (check.enabled(draft.code().is_ok()), draft.code().ok().map(Question::Check)),
            ask("Next step", "One thing that the rows prove (E)", Question::Step),
        ];
        let mut second = vec![
            ask("All codes", "The codes that still fit (A)", Question::Codes),
            ask("Best guess", "The guess that perfect play makes (H)", Question::BestGuess),
        ];
        if Form::of(ui.ctx()) != Form::Wide {
            second.push((PushButton::new("Notes", "Your grid of holes by colors"), None));
        }
        let clicked = button_row(ui, first).or(button_row(ui, second))?;
        self.shows_notes = clicked.is_none();
        clicked
    }

    /// Returns a code that the player wants in the row.
    fn answer(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        draft: &Draft,
        style: &PegStyle,
    ) -> Option<Code> {
        let remark = remark(session, draft);
        let words = remark.map(|remark| spoken(remark, style));
        if let Some(words) = words.as_ref().filter(|_| words != self.announced) {
            announce(ui.ctx(), words);
        }
        self.announced = words;
        match (remark, session.coach()) {
            (Some(remark), _) => {
                let name = self.announced.as_deref().unwrap_or_default();
                return answer(ui, name, |ui| remark_card(ui, remark, draft, style));
            }
            (_, Coach::Thinking) => working(ui),
            (_, Coach::Fails(failure)) => _ = warning(ui, failure.to_string()),
            _ if session.game().has_secret() && session.record().mark().is_none() => {
                soft(ui, "A game with help sets no record. Notes are not help.");
            }
            _ => {}
        }
        None
    }
}

fn spoken(remark: &Remark, style: &PegStyle) -> String {
    let guess = remark.guess.map(|it| format!("{}: {}.", remark.title, style.names(it.pegs())));
    let parts = guess.into_iter().chain(remark.lines.iter().cloned());
    parts.chain(remark.remaining.map(coach::codes_left)).collect::<Vec<_>>().join(" ")
}

fn remark_card(ui: &mut Ui, remark: &Remark, draft: &Draft, style: &PegStyle) -> Option<Code> {
    let left = remark.remaining.map(coach::codes_left);
    if remark.lines.is_empty() && remark.guess.is_none() {
        left.map(|left| ui.label(RichText::new(left).font(theme::semibold(16.0))));
    } else {
        section(ui, remark.title, |ui| left.map(|left| soft(ui, left.trim_end_matches('.'))));
    }
    let used = remark.guess.filter(|&guess| {
        let row = ui.horizontal_wrapped(|ui| {
            code(ui, style, remark.title, guess, 36.0);
            draft.code() != Ok(guess) && primary(ui, "Use", "Put it in the row (U)", true).clicked()
        });
        row.inner
    });
    if !remark.lines.is_empty() {
        ui.label(remark.lines.join(" "));
    }
    if remark.changed_notes() {
        soft(ui, "It is written in your notes.");
    }
    used.or(code_list(ui, style, &remark.codes, true))
}
