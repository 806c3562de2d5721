//! Every way to begin a game.

use egui::Ui;
use mastermind_app::{Kind, Link, LinkError, Origin, Session, Settings, Start};

use super::rules::{RulePicker, Turns};
use super::{Choice, Contents, Dialog, Purpose, default_button, is_entered};
use crate::screens::{Env, Request};
use crate::widgets::{
    PushButton, announce, answer, button_row, segments, soft, text_field, warning,
};

#[derive(Clone, Copy, PartialEq)]
enum Guesser {
    Player,
    Computer,
}

pub(super) struct NewGame {
    guesser: Guesser,
    picker: RulePicker,
    /// Whether Assist was keeping its guess to itself.
    hides_guess: bool,
    /// What will become of the game on the board, if it is under way.
    fate: Option<(Guesser, &'static str)>,
    id: String,
    refusal: Option<LinkError>,
}

/// A way to begin under the chosen rules.
#[derive(Clone, Copy)]
enum Way {
    Guess,
    GivePins,
    Watch,
    Challenge,
    PassAndPlay,
}

impl NewGame {
    pub(super) fn new(settings: &Settings, current: Option<&Session>) -> Self {
        let assist = current.filter(|session| session.record().kind() == Kind::Assist);
        let guesser = if assist.is_some() { Guesser::Computer } else { Guesser::Player };
        let is_under_way = |session: &&Session| {
            let game = session.game();
            !game.is_over()
                && !game.moves().is_empty()
                && session.record().origin != Origin::Watched
        };
        let fate = current.filter(is_under_way).map(|session| match session.saved_as() {
            Some(_) => (guesser, "Your unfinished game stays in History."),
            None => (guesser, "Your unfinished game isn't saved and will be lost."),
        });
        let is_limited = assist.is_some_and(|session| session.game().position().is_limited());
        Self {
            guesser,
            picker: RulePicker::new(settings.rules, settings.palette.clone(), is_limited),
            hides_guess: assist.is_some_and(Session::hides_guess),
            fate,
            id: String::new(),
            refusal: None,
        }
    }

    fn begin(&self, way: Way, settings: &mut Settings) -> Option<Choice> {
        if !self.picker.is_sound() {
            return None;
        }
        let (rules, palette) = (self.picker.rules, self.picker.palette().clone());
        (settings.rules, settings.palette) = (rules, palette.clone());
        let position = self.picker.empty_board(Turns::Optional);
        let purpose = match way {
            Way::Guess => return Some(Choice::start(Start::Random(rules), palette)),
            Way::GivePins => {
                let start = Start::Assist { position, hides_guess: self.hides_guess };
                return Some(Choice::start(start, palette));
            }
            Way::Watch => Purpose::Watch(position),
            Way::Challenge => Purpose::Challenge,
            Way::PassAndPlay => Purpose::PassAndPlay,
        };
        Some(Choice::Ask(Request::Open(Dialog::secret(purpose, rules, palette))))
    }

    fn play_id(&mut self, ui: &Ui) -> Option<Choice> {
        let link = self.id.parse::<Link>();
        self.refusal = link.clone().err();
        self.refusal.iter().for_each(|refusal| announce(ui.ctx(), refusal.to_string()));
        ui.ctx().request_repaint();
        Some(Choice::start(Start::typed(link.ok()?), self.picker.palette().clone()))
    }

    fn with_a_friend(&mut self, ui: &mut Ui, settings: &mut Settings) -> Option<Choice> {
        ui.separator();
        let offer = |text, tip| PushButton::new(text, tip).enabled(self.picker.is_sound());
        let ways = [
            (offer("Challenge a friend", "Lay a secret, and send its ID"), Way::Challenge),
            (offer("Pass and play", "One lays a secret, the other guesses"), Way::PassAndPlay),
        ];
        let chosen = button_row(ui, ways).and_then(|way| self.begin(way, settings));
        if text_field(ui, &mut self.id, "Game ID or link", "Play it", false) {
            return self.play_id(ui);
        }
        self.refusal.take_if(|_| self.id.is_empty());
        if let Some(refusal) = self.refusal.as_ref().map(ToString::to_string) {
            answer(ui, &refusal, |ui| warning(ui, &refusal));
        }
        chosen
    }
}

impl Contents for NewGame {
    fn title(&self) -> &'static str {
        "New game"
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let guessers =
            [(Guesser::Player, "You guess"), (Guesser::Computer, "The computer guesses")];
        self.guesser = segments(ui, self.guesser, guessers).unwrap_or(self.guesser);
        self.picker.presets(ui);
        let is_player = self.guesser == Guesser::Player;
        self.picker.details(ui, if is_player { Turns::Limited } else { Turns::Optional });
        self.picker.hard_switch(ui);
        let chosen = if is_player {
            self.with_a_friend(ui, env.settings)
        } else {
            soft(
                ui,
                "Think of a code, or take a game on another board, and give the pins for each \
                 guess. Or lay a code with pegs, and watch the computer break it.",
            );
            None
        };
        self.fate.filter(|&(whose, _)| whose == self.guesser).map(|(_, fate)| soft(ui, fate));
        chosen
    }

    fn footer(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let (other, (text, usual)) = match self.guesser {
            Guesser::Player => (None, ("Start", Way::Guess)),
            Guesser::Computer => (
                Some((PushButton::new("Lay it and watch", ""), Way::Watch)),
                ("Give the pins", Way::GivePins),
            ),
        };
        let ways = other.into_iter().chain([(default_button(text), usual)]);
        let ways = ways.map(|(button, way)| (button.enabled(self.picker.is_sound()), way));
        let way = button_row(ui, ways).or(is_entered(ui).then_some(usual))?;
        match way {
            // Whoever has pasted an ID means that game, whichever button they press.
            Way::Guess if !self.id.trim().is_empty() => self.play_id(ui),
            way => self.begin(way, env.settings),
        }
    }
}
