//! The window as a whole: the top bar, the screen in view, and the open dialog.

use egui::{Align, Context, Key, Layout, Modifiers, Rect, Ui, UiBuilder, vec2};
use mastermind_app::{Record, Session, Start, StartError, Store};

use crate::dialogs::{Choice, Dialog};
use crate::keys;
use crate::layout::{bar, is_narrow};
use crate::screens::{AssistScreen, HistoryScreen, PlayScreen, Request};
use crate::settings::Settings;
use crate::theme::{self, shades};
use crate::widgets::{Icon, button, focus_ring, icon_button, primary, soft, tab};

const MAX_WIDTH: f32 = 1080.0;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Play,
    Assist,
    History,
}

/// The whole desktop game.
pub struct App {
    store: Store,
    settings: Settings,
    /// The settings that the context has, once it has been styled.
    applied: Option<Settings>,
    settings_error: Option<String>,
    tab: Tab,
    play: PlayScreen,
    assist: AssistScreen,
    history: HistoryScreen,
    dialog: Option<Dialog>,
}

impl App {
    /// Opens the game asked for. With none, it reopens the unfinished one or starts a new one.
    pub fn new(store: Store, start: Option<Start>) -> Result<Self, StartError> {
        let settings = Settings::load(&store);
        let session = match start {
            Some(start) => Session::start(&store, start)?,
            None => match unfinished_game(&store, settings) {
                Some(record) => Session::open(&store, record),
                None => Session::random(&store, settings.rules),
            },
        };
        Ok(Self {
            assist: AssistScreen::new(session.game().rules()),
            history: HistoryScreen::new(session.game().rules()),
            play: PlayScreen::new(session),
            store,
            settings,
            applied: None,
            settings_error: None,
            tab: Tab::Play,
            dialog: None,
        })
    }

    /// Draws a frame and acts on its input.
    pub fn show(&mut self, ui: &mut Ui) {
        self.keep_settings(ui.ctx());
        let window = ui.ctx().content_rect();
        ui.painter().rect_filled(window, 0, shades(ui).page);
        let margin = if is_narrow(ui) { 8.0 } else { 20.0 };
        let page = window.shrink2(vec2(((window.width() - MAX_WIDTH) / 2.0).max(margin), 0.0));
        let (top, body) = page.split_top_bottom_at_y(page.top() + 44.0 + margin * 0.8);
        self.top_bar(ui, top);

        let body = body.with_max_y(body.bottom() - margin * 0.8);
        let screen = &mut ui.new_child(UiBuilder::new().id_salt(self.tab as usize).max_rect(body));
        let request = match self.tab {
            Tab::Play => self.play.show(screen, self.settings, &self.store),
            Tab::Assist => {
                self.assist.show(screen, self.settings);
                None
            }
            Tab::History => self.history.show(screen, self.settings, &self.store),
        };
        self.show_dialog(ui.ctx());
        match request {
            Some(Request::Open(dialog)) => self.dialog = Some(dialog),
            Some(Request::Play(session)) => self.play(*session),
            None => {}
        }
        self.settings.game = self.play.session().record().number.or(self.settings.game);
        self.keep_settings(ui.ctx());
        focus_ring(ui);
    }

    fn top_bar(&mut self, ui: &mut Ui, area: Rect) {
        let keys_are_free = keys::are_free(ui);
        let pressed = |ui: &Ui, modifiers, key| {
            keys_are_free && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        bar(ui, area, "top bar", |ui| {
            ui.spacing_mut().item_spacing.x = if is_narrow(ui) { 6.0 } else { 12.0 };
            let tabs = [
                (Tab::Play, "Play", Key::Num1),
                (Tab::Assist, "Assist", Key::Num2),
                (Tab::History, "History", Key::Num3),
            ];
            for (target, name, key) in tabs {
                let clicked = tab(ui, name, self.tab == target)
                    .on_hover_text(format!("Ctrl+{}", key.name()))
                    .clicked();
                if clicked || pressed(ui, Modifiers::COMMAND, key) {
                    self.tab = target;
                    self.history = HistoryScreen::new(self.play.session().game().rules());
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                let game = self.play.session().game();
                let new_game = match game.outcome() {
                    Some(_) if self.tab == Tab::Play => primary(ui, "New game", "N", true),
                    _ => button(ui, "New game", "N"),
                };
                let rules =
                    if self.tab == Tab::Assist { self.assist.rules() } else { game.rules() };
                if new_game.clicked() || pressed(ui, Modifiers::NONE, Key::N) {
                    self.dialog = Some(match self.tab {
                        Tab::Assist => Dialog::NewAssist(rules),
                        _ => Dialog::new_game(self.settings.rules, self.play.session()),
                    });
                }
                if icon_button(ui, Icon::Settings, "Settings", Some("S"), true).clicked()
                    || pressed(ui, Modifiers::NONE, Key::S)
                {
                    self.dialog = Some(Dialog::Settings);
                }
                let help_key = pressed(ui, Modifiers::NONE, Key::F1)
                    || pressed(ui, Modifiers::NONE, Key::Questionmark);
                if icon_button(ui, Icon::Glyph('?'), "Help", Some("F1"), true).clicked() || help_key
                {
                    self.dialog = Some(Dialog::Help);
                }
                if ui.available_width() > 270.0 && self.tab != Tab::History {
                    ui.add_space(8.0);
                    // Assist has no turn limit.
                    let applies = |part: &&str| self.tab == Tab::Play || !part.contains("turn");
                    let text = rules
                        .to_string()
                        .split(", ")
                        .filter(applies)
                        .collect::<Vec<_>>()
                        .join(" · ");
                    ui.scope(|ui| soft(ui, text));
                }
            });
        });
    }

    fn show_dialog(&mut self, context: &Context) {
        let Some(dialog) = &mut self.dialog else { return };
        let Some(choice) = dialog.show(context, &mut self.settings, self.settings_error.as_deref())
        else {
            return;
        };
        self.dialog = None;
        context.request_repaint();
        match choice {
            Choice::Close => {}
            Choice::GiveUp => self.play.give_up(&self.store),
            Choice::Assist(rules) => self.assist = AssistScreen::new(rules),
            Choice::Play(start) => {
                if let Start::Random(rules) = start {
                    self.settings.rules = rules;
                }
                // Only resuming can fail, and no dialog offers that.
                if let Ok(session) = Session::start(&self.store, start) {
                    self.play(session);
                }
            }
        }
    }

    fn play(&mut self, session: Session) {
        let number = session.record().number;
        // Going back to the game on the board keeps its half-filled row and its clock.
        if number.is_none()
            || (number, session.game())
                != (self.play.session().record().number, self.play.session().game())
        {
            self.play = PlayScreen::new(session);
        }
        self.tab = Tab::Play;
    }

    /// Applies and saves the settings if they have changed.
    fn keep_settings(&mut self, context: &Context) {
        match self.applied.replace(self.settings) {
            Some(before) if before == self.settings => return,
            Some(before) => {
                let saved = self.settings.save_changes(before, &self.store);
                self.settings_error =
                    saved.err().map(|error| format!("Settings aren't being saved. {error}"));
            }
            None => {
                theme::install(context);
                context.request_discard("the fonts and the style apply from the next pass");
            }
        }
        self.settings.apply(context);
        context.request_repaint();
    }
}

/// The latest game from either program if it is unfinished, or else the window's own.
fn unfinished_game(store: &Store, settings: Settings) -> Option<Record> {
    let candidates =
        [store.latest().ok().flatten(), settings.game.and_then(|number| store.game(number).ok())];
    candidates.into_iter().flatten().find(|record| record.game.outcome().is_none())
}
