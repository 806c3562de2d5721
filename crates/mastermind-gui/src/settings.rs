//! What the window remembers between runs.

use egui::{Context, ThemePreference};
use mastermind_app::{Store, StoreError};
use mastermind_core::Rules;

use crate::widgets::PegStyle;

pub(crate) const THEMES: [(ThemePreference, &str); 3] = [
    (ThemePreference::System, "System"),
    (ThemePreference::Light, "Light"),
    (ThemePreference::Dark, "Dark"),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Settings {
    /// The rules of the next new game.
    pub(crate) rules: Rules,
    pub(crate) theme: ThemePreference,
    pub(crate) digits: bool,
    pub(crate) animations: bool,
    pub(crate) clock: bool,
    /// The number of the game that the window played last.
    pub(crate) game: Option<i64>,
}

impl Settings {
    /// What is missing or can't be read takes its default.
    pub(crate) fn load(store: &Store) -> Self {
        let stored = store.settings().unwrap_or_default();
        let text = |name| stored.get(name).map_or("", String::as_str);
        let rules = || {
            let [pegs, colors, turns, repeats] =
                text("rules").split(' ').collect::<Vec<_>>().try_into().ok()?;
            Rules::new(
                pegs.parse().ok()?,
                colors.parse().ok()?,
                turns.parse().ok()?,
                repeats.parse().ok()?,
            )
            .ok()
        };
        let theme = THEMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text("theme")));
        Self {
            rules: rules().unwrap_or_default(),
            theme: theme.map_or(ThemePreference::System, |(theme, _)| theme),
            digits: text("digits") != "false",
            animations: text("animations") != "false",
            clock: text("clock") != "false",
            game: text("game").parse().ok(),
        }
    }

    /// Saves only what differs from `before`, so that another window's choices stand.
    pub(crate) fn save_changes(self, before: Self, store: &Store) -> Result<(), StoreError> {
        let before = before.entries();
        let changed: Vec<_> =
            self.entries().into_iter().filter(|entry| !before.contains(entry)).collect();
        store.save_settings(&changed)
    }

    fn entries(self) -> [(&'static str, String); 6] {
        let rules = self.rules;
        let theme = THEMES.into_iter().find(|&(theme, _)| theme == self.theme);
        [
            (
                "rules",
                format!(
                    "{} {} {} {}",
                    rules.pegs(),
                    rules.colors().len(),
                    rules.turns(),
                    rules.repeats()
                ),
            ),
            ("theme", theme.map(|(_, name)| name.to_lowercase()).unwrap_or_default()),
            ("digits", self.digits.to_string()),
            ("animations", self.animations.to_string()),
            ("clock", self.clock.to_string()),
            ("game", self.game.map(|number| number.to_string()).unwrap_or_default()),
        ]
    }

    pub(crate) fn apply(self, context: &Context) {
        context.set_theme(self.theme);
        context.all_styles_mut(|style| {
            style.animation_time = if self.animations { 0.12 } else { 0.0 };
            style.scroll_animation = if self.animations {
                Default::default()
            } else {
                egui::style::ScrollAnimation::none()
            };
        });
    }

    pub(crate) fn peg_style(self, rules: Rules) -> PegStyle {
        PegStyle::new(rules, self.digits)
    }
}
