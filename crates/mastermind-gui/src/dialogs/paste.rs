//! Rows from a clue file, shown as they were understood before they go onto the board.

use egui::{RichText, ScrollArea, TextEdit, Ui, vec2};
use mastermind_app::{Session, Start};
use mastermind_core::{ClueFile, ClueFileError, Palette, Position, RuleSettings, counted, listed};

use super::rules::{RulePicker, Turns};
use super::{Choice, Contents, default_button, is_entered};
use crate::screens::Env;
use crate::widgets::{
    PegStyle, PushButton, announce, button, button_row, example, inset, soft, warning,
};

/// A text field lays out all of its text in each frame. A longer one is read, but not shown.
const MOST_EDITED: usize = 20_000;
const ROWS_SHOWN: usize = 30;

pub(super) struct Paste {
    text: String,
    picker: RulePicker,
    hides_guess: bool,
    /// What the text comes to, unless there is none.
    read: Option<Result<ClueFile, ClueFileError>>,
    is_new: bool,
}

impl Paste {
    pub(super) fn new(text: String, current: &Session) -> Self {
        let board = current.game().position();
        let picker = RulePicker::new(board.rules(), current.record().palette(), board.is_limited());
        let hides_guess = current.hides_guess();
        let mut paste = Self { is_new: text.is_empty(), text, picker, hides_guess, read: None };
        paste.read();
        paste
    }

    /// What applies to a file with no rules line.
    fn defaults(&self) -> (Position, Palette) {
        (self.picker.empty_board(Turns::Optional), self.picker.palette().under(self.picker.rules))
    }

    fn read(&mut self) {
        let (board, palette) = self.defaults();
        let rules = board.rules();
        let settings = RuleSettings {
            preset: None,
            pegs: Some(rules.pegs()),
            colors: Some(rules.colors().len()),
            turns: board.is_limited().then_some(rules.turns()),
            repeats: Some(rules.repeats()),
            hard: Some(rules.is_hard()),
        };
        let read = || ClueFile::parse_with_defaults(&self.text, settings, &palette);
        self.read = (!self.text.trim().is_empty()).then(read);
    }

    /// Returns whether the text has changed.
    fn field(&mut self, ui: &mut Ui) -> bool {
        if self.text.len() > MOST_EDITED {
            let is_cleared = button(ui, "Clear the long text", "").clicked();
            self.text.retain(|_| !is_cleared);
            return is_cleared;
        }
        let field = TextEdit::multiline(&mut self.text)
            .hint_text("A guess and its pins in each line:\n1122 0 2\nred blue green green 1b1w")
            .desired_rows(4)
            .desired_width(f32::INFINITY)
            .margin(vec2(10.0, 8.0));
        let scroll = ScrollArea::vertical().max_height(130.0).min_scrolled_height(0.0);
        let field = scroll.show(ui, |ui| ui.add(field).accessible_name("Clues")).inner;
        // A dialog is measured, unseen, in its first pass, and can't take the focus then.
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            field.request_focus();
        }
        field.changed()
    }

    fn report(&self) -> Option<String> {
        Some(match self.read.as_ref()? {
            Ok(ClueFile { position, .. }) => {
                let rows = counted(position.clues().len(), "row");
                format!("Understood as {rows}, with {}.", position.rule_phrases().join(", "))
            }
            Err(error) => cause(error),
        })
    }
}

impl Contents for Paste {
    fn title(&self) -> &'static str {
        "Paste clues"
    }

    fn width(&self) -> f32 {
        420.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let (is_edited, before) = (self.field(ui), self.defaults());
        match (&self.read, self.report()) {
            (Some(Ok(file)), Some(report)) => {
                soft(ui, report);
                inset(ui, |ui| rows(ui, file, env.settings.digits));
            }
            (_, report) => _ = report.map(|cause| warning(ui, cause)),
        }
        soft(ui, "Unless the text has a rules line, it is read with these:");
        self.picker.details(ui, Turns::Optional);
        if is_edited || self.defaults() != before {
            let told = self.report();
            self.read();
            if let Some(report) = self.report().filter(|it| Some(it) != told.as_ref()) {
                announce(ui.ctx(), report);
            }
            ui.ctx().request_repaint();
        }
        None
    }

    fn footer(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let file = self.read.as_ref().and_then(|read| read.as_ref().ok());
        let buttons = [
            (PushButton::new("Open a file", ""), false),
            (default_button("Use these rows").enabled(file.is_some()), true),
        ];
        if !button_row(ui, buttons).or(is_entered(ui).then_some(true))? {
            env.host.pick_file(ClueFile::MAX_BYTES);
            return None;
        }
        let ClueFile { position, palette } = file?.clone();
        Some(Choice::start(Start::Assist { position, hides_guess: self.hides_guess }, palette))
    }

    fn take_file(&mut self, bytes: &[u8]) -> bool {
        match ClueFile::decode(bytes) {
            Ok(text) => {
                self.text = text.into_owned();
                self.read();
            }
            Err(error) => self.read = Some(Err(error)),
        }
        true
    }
}

fn rows(ui: &mut Ui, file: &ClueFile, with_digits: bool) {
    let (rules, clues) = (file.position.rules(), file.position.clues());
    let style = PegStyle::new(&file.palette, rules, with_digits);
    let size = ((ui.available_width() - 40.0) / (rules.pegs() as f32 * 1.25 + 0.6)).min(30.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    for (number, &clue) in (1..).zip(clues).take(ROWS_SHOWN) {
        ui.horizontal(|ui| {
            ui.add_sized([18.0, size], egui::Label::new(RichText::new(number.to_string()).small()));
            example(ui, &style, clue, size);
            if ui.available_width() > 110.0 {
                soft(ui, clue.pins.to_string());
            }
        });
    }
    match clues.len().saturating_sub(ROWS_SHOWN) {
        0 if clues.is_empty() => _ = soft(ui, "The board is empty."),
        0 => {}
        more => _ = soft(ui, format!("And {}.", counted(more, "more row"))),
    }
}

/// The error, with the controls below in place of the command line's options.
fn cause(error: &ClueFileError) -> String {
    let ClueFileError::Line { line, problem, remedies } = error else { return error.to_string() };
    let in_words = |options: &String| {
        let changes =
            options.split("--").skip(1).map(|option| match option.trim().split_once(' ') {
                Some(("palette", colors)) => format!("the colors {colors}"),
                Some((noun, count)) => format!("{count} {noun}"),
                None => option.trim().replace('-', " "),
            });
        listed(changes, "and")
    };
    match listed(remedies.iter().map(in_words), "or with") {
        changes if changes.is_empty() => format!("Line {line}: {problem}"),
        changes => format!("Line {line}: {problem} It would fit with {changes}."),
    }
}
