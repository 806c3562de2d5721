//! The top bar: tabs on a wide screen, and on a small one a menu button and a title.

use std::time::Duration;

use egui::{Align, Key, Label, Layout, Modifiers, Rect, RichText, Ui};
use jiff::civil::Date;
use mastermind_app::GameNumber;

use super::{App, Tab};
use crate::keys::{self, chord};
use crate::layout::{Form, bar};
use crate::theme::{self, shades};
use crate::widgets::{Icon, PushButton, button, game_clock, icon_button, tab};

const TAB_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// What the top bar, the menu or one of their keys asks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    GoTo(Tab),
    Menu,
    CloseMenu,
    Back,
    Daily,
    New,
    Share,
    GiveUp,
    Settings,
    Help,
}

/// The words on the Daily button, read from the store only when they can have changed.
#[derive(Default)]
pub(super) struct DailyLabel {
    text: String,
    state: Option<DailyState>,
    /// Set while the store can't be read.
    retry_at: Option<Duration>,
}

#[derive(PartialEq)]
struct DailyState {
    today: Date,
    tab: Tab,
    finished_game: Option<GameNumber>,
}

impl App {
    pub(super) fn top_bar(&mut self, ui: &mut Ui, area: Rect) -> Option<Command> {
        let clicked = bar(ui, area, "top bar", |ui| match Form::of(ui.ctx()) {
            Form::Wide => self.tabs(ui),
            Form::Upright | Form::Sideways => self.title(ui),
        });
        clicked.or_else(|| self.shortcut(ui))
    }

    pub(super) fn daily_label(&mut self) -> String {
        let record = self.screens.play.session().record();
        let state = DailyState {
            today: self.player.clock().today(),
            tab: self.screens.tab,
            finished_game: record.number.filter(|_| record.game.is_over()),
        };
        let now = self.player.clock().elapsed();
        let daily = &mut self.daily;
        if daily.state.as_ref() != Some(&state) || daily.retry_at.is_some_and(|then| then <= now) {
            let read = self.player.dailies();
            daily.retry_at = read.is_err().then_some(now + Duration::from_secs(2));
            daily.text = read.map_or("Daily".to_owned(), |dailies| dailies.label());
            daily.state = Some(state);
        }
        daily.text.clone()
    }

    pub(super) fn new_label(&self) -> &'static str {
        if self.screens.tab == Tab::Puzzles { "New puzzle" } else { "New game" }
    }

    fn is_game_over(&self) -> bool {
        self.screens.past.is_none() && self.screens.session().is_some_and(|it| it.game().is_over())
    }

    fn tabs(&mut self, ui: &mut Ui) -> Option<Command> {
        let mut command = None;
        for (target, key) in Tab::ALL.into_iter().zip(TAB_KEYS) {
            let mut response = tab(ui, target.name(), self.screens.tab == target);
            if !self.host.reserves_shortcuts() {
                response = response.on_hover_text(chord(ui.ctx(), key));
            }
            command = command.or(response.clicked().then_some(Command::GoTo(target)));
        }
        let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let new = PushButton::new(self.new_label(), "N").primary(self.is_game_over());
            let buttons = [
                (new.show(ui), Command::New),
                (
                    button(ui, &self.daily_label(), "The same game for everyone today (D)"),
                    Command::Daily,
                ),
                (icon_button(ui, Icon::Settings, "Settings", Some("S"), true), Command::Settings),
                (icon_button(ui, Icon::Glyph('?'), "Help", Some("F1"), true), Command::Help),
            ];
            self.rules(ui);
            buttons.into_iter().find(|(response, _)| response.clicked()).map(|(_, command)| command)
        });
        command.or(right.inner)
    }

    /// The rules of the game in view, as far as there is room for them.
    fn rules(&self, ui: &mut Ui) {
        let Some(session) = self.screens.session() else { return };
        ui.add_space(6.0);
        let text = session.game().position().rule_phrases().join(" · ");
        let rules = Label::new(RichText::new(text).small().color(shades(ui).soft)).truncate();
        if ui.available_width() > 120.0 {
            ui.add(rules);
        }
    }

    fn title(&self, ui: &mut Ui) -> Option<Command> {
        let (icon, name, command) = match self.screens.past {
            Some(_) => (Icon::Previous, "Go back", Command::Back),
            None => (Icon::Menu, "Menu", Command::Menu),
        };
        let opened = icon_button(ui, icon, name, None, true).clicked().then_some(command);
        let session = self.screens.session();
        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let new = PushButton::new(self.new_label(), "N").primary(true);
            let wants_new = self.is_game_over() && new.show(ui).clicked();
            if let Some(session) = session.filter(|it| self.settings.clock && !it.game().is_over())
            {
                ui.add_space(4.0);
                game_clock(ui, session);
            }
            let title =
                session.map_or(self.screens.tab.name().to_owned(), |it| it.record().headline());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(4.0);
                ui.add(Label::new(RichText::new(title).font(theme::semibold(17.0))).truncate());
            });
            wants_new.then_some(Command::New)
        });
        opened.or(rest.inner)
    }

    fn shortcut(&self, ui: &Ui) -> Option<Command> {
        let tabs = Tab::ALL.into_iter().zip(TAB_KEYS).filter(|_| !self.host.reserves_shortcuts());
        let tabs = tabs.map(|(tab, key)| (Modifiers::COMMAND, key, Command::GoTo(tab)));
        let letters = [
            (Key::N, Command::New),
            (Key::D, Command::Daily),
            (Key::S, Command::Settings),
            (Key::F1, Command::Help),
            (Key::Questionmark, Command::Help),
        ];
        let mut all = tabs.chain(letters.map(|(key, command)| (Modifiers::NONE, key, command)));
        all.find(|&(modifiers, key, _)| keys::pressed(ui, modifiers, key))
            .map(|(.., command)| command)
    }
}
