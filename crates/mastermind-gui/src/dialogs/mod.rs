//! The sheets that open over a screen.

mod colors;
mod frame;
mod help;
mod new_game;
mod paste;
mod rules;
mod secret;
mod settings;

use egui::{Context, Ui};
use mastermind_app::{Session, Settings, Start};
use mastermind_core::{Palette, Rules};

use self::frame::{Contents, default_button, is_entered};
use self::help::Help;
use self::new_game::NewGame;
use self::paste::Paste;
use self::secret::{LaySecret, Purpose};
use self::settings::SettingsSheet;
use crate::screens::{Env, Request};
use crate::widgets::{PushButton, button_row};

/// An open dialog.
pub(crate) struct Dialog(Box<dyn Contents>);

/// What the player chose in a dialog.
pub(crate) enum Choice {
    Close,
    GiveUp,
    /// The dialog stays, unless another opens or a game starts.
    Ask(Request),
}

impl Choice {
    fn start(start: Start, palette: Palette) -> Self {
        Self::Ask(Request::StartIn(start, palette))
    }
}

impl Dialog {
    /// `current` is the game that a new one would replace.
    pub(crate) fn new_game(settings: &Settings, current: Option<&Session>) -> Self {
        Self(Box::new(NewGame::new(settings, current)))
    }

    pub(crate) fn challenge(rules: Rules, palette: Palette) -> Self {
        Self::secret(Purpose::Challenge, rules, palette)
    }

    /// Lays another secret for the computer, under the rules of `current`.
    pub(crate) fn watch(current: &Session) -> Self {
        let board = current.game().position().after(0);
        Self::secret(Purpose::Watch(board), current.game().rules(), current.palette())
    }

    /// Reads a clue file into a new game in the manner of `current`.
    pub(crate) fn paste(text: String, current: &Session) -> Self {
        Self(Box::new(Paste::new(text, current)))
    }

    pub(crate) fn help(current: &Session) -> Self {
        Self(Box::new(Help::new(current.game(), current.palette())))
    }

    pub(crate) fn settings() -> Self {
        Self(Box::new(SettingsSheet))
    }

    pub(crate) fn give_up() -> Self {
        Self(Box::new(GiveUp))
    }

    fn secret(purpose: Purpose, rules: Rules, palette: Palette) -> Self {
        Self(Box::new(LaySecret::new(purpose, rules, palette)))
    }

    pub(crate) fn is_settings(&self) -> bool {
        self.0.title() == SettingsSheet.title()
    }

    /// Offers it a file that the player has picked, and returns whether it was meant for it.
    pub(crate) fn take_file(&mut self, bytes: &[u8]) -> bool {
        self.0.take_file(bytes)
    }

    pub(crate) fn show(&mut self, context: &Context, env: &mut Env) -> Option<Choice> {
        frame::show(context, &mut *self.0, env)
    }
}

struct GiveUp;

impl Contents for GiveUp {
    fn title(&self) -> &'static str {
        "Give up?"
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Choice> {
        ui.label("The secret is shown, and the game counts as a loss.");
        None
    }

    fn footer(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Choice> {
        let give_up = (PushButton::new("Show the secret", ""), Choice::GiveUp);
        button_row(ui, [give_up, (default_button("Keep playing"), Choice::Close)])
            .or(is_entered(ui).then_some(Choice::Close))
    }
}
