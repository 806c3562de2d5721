//! The sheets that open over a screen.

mod challenge;
mod help;
mod new_game;
mod rules;

use egui::{Align, Context, Frame, Id, Layout, Modal, ScrollArea, Ui};
use mastermind_app::{Session, Start, Theme};
use mastermind_core::{Position, Rules};

use self::challenge::Challenge;
use self::new_game::NewGame;
use crate::screens::Env;
use crate::widgets::{Icon, button, icon_button, primary, soft};

pub(crate) enum Dialog {
    NewGame(NewGame),
    NewAssist(Rules),
    Challenge(Challenge),
    GiveUp,
    Settings,
    Help,
}

/// How a dialog ended.
pub(crate) enum Choice {
    Close,
    Play(Start),
    GiveUp,
}

impl Dialog {
    pub(crate) fn new_game(rules: Rules, current: &Session) -> Self {
        Self::NewGame(NewGame::new(rules, current))
    }

    pub(crate) fn challenge(rules: Rules) -> Self {
        Self::Challenge(Challenge::new(rules))
    }

    pub(crate) fn show(&mut self, context: &Context, env: &mut Env) -> Option<Choice> {
        let (title, width) = match self {
            Self::NewGame(_) => ("New game", 380.0),
            Self::NewAssist(_) => ("New board for Assist", 380.0),
            Self::Challenge(_) => ("Challenge a friend", 380.0),
            Self::GiveUp => ("Give up?", 320.0),
            Self::Settings => ("Settings", 320.0),
            Self::Help => ("How to play", 480.0),
        };
        let window = context.content_rect().size();
        let frame = Frame::popup(&context.global_style()).corner_radius(16).inner_margin(16);
        let id = Id::unique(title);
        let area = Modal::default_area(id).accessible_name(title);
        let modal = Modal::new(id).area(area).frame(frame).show(context, |ui| {
            ui.set_width(f32::min(width, window.x - 52.0));
            let heading = ui.horizontal(|ui| {
                ui.heading(title);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    icon_button(ui, Icon::Glyph('×'), "Close", Some("Esc"), true)
                })
                .inner
            });
            let height = window.y - 100.0;
            let body = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| self.body(ui, env));
            body.inner.or(heading.inner.clicked().then_some(Choice::Close))
        });
        let closed = modal.should_close().then_some(Choice::Close);
        modal.inner.or(closed)
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        match self {
            Self::NewGame(dialog) => match dialog.show(ui)? {
                new_game::Next::Play(start) => return Some(Choice::Play(start)),
                new_game::Next::Challenge(rules) => *self = Self::challenge(rules),
            },
            Self::NewAssist(chosen) => {
                rules::picker(ui, chosen, false);
                soft(ui, "This clears the rows in Assist.");
                return default_button(ui, "Start").then_some(Choice::Play(Start::Assist {
                    position: Position::unlimited(*chosen),
                    hides_guess: false,
                }));
            }
            Self::Challenge(dialog) => dialog.show(ui),
            Self::GiveUp => {
                ui.label("The secret is shown, and the game counts as a loss.");
                let buttons = ui.horizontal(|ui| {
                    let keep = default_button(ui, "Keep playing").then_some(Choice::Close);
                    keep.or(button(ui, "Show the secret", "Give up")
                        .clicked()
                        .then_some(Choice::GiveUp))
                });
                return buttons.inner;
            }
            Self::Settings => {
                let settings = &mut *env.settings;
                ui.horizontal(|ui| {
                    ui.add_sized([48.0, 32.0], egui::Label::new("Theme"));
                    for (theme, name) in
                        [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")]
                    {
                        ui.selectable_value(&mut settings.theme, theme, name);
                    }
                });
                ui.checkbox(&mut settings.digits, "Digits on pegs");
                ui.checkbox(&mut settings.animations, "Animations");
                ui.checkbox(&mut settings.clock, "Show the clock");
            }
            Self::Help => help::show(ui),
        }
        None
    }
}

/// The button that Enter presses while no control has the focus.
fn default_button(ui: &mut Ui, text: &str) -> bool {
    let is_settled = ui.memory(|memory| {
        memory.top_modal_layer() == Some(ui.layer_id()) && memory.focused().is_none()
    });
    let entered = is_settled && ui.input(|input| input.key_pressed(egui::Key::Enter));
    primary(ui, text, "Enter", true).clicked() || entered
}
