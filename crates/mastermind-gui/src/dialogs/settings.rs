//! How the window looks. Each change applies at once.

use egui::Ui;
use mastermind_app::Theme;

use super::{Choice, Contents};
use crate::screens::Env;
use crate::widgets::{one_of, section, switch};

pub(super) struct SettingsSheet;

impl Contents for SettingsSheet {
    fn title(&self) -> &'static str {
        "Settings"
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let settings = &mut *env.settings;
        section(ui, "Theme", |_| ());
        let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
        settings.theme = one_of(ui, settings.theme, themes).unwrap_or(settings.theme);
        for (is_on, name) in [
            (&mut settings.digits, "Digits on pegs"),
            (&mut settings.animations, "Animations"),
            (&mut settings.clock, "Show the clock"),
        ] {
            *is_on ^= switch(ui, name, "", *is_on).clicked();
        }
        None
    }
}
