//! What the window remembers between runs.

use std::collections::BTreeMap;

use mastermind_core::{Palette, Rules};

use crate::{GameNumber, Player, StoreError};

/// The setting that holds a game's number, which means nothing in another store.
pub(crate) const GAME: &str = "game";

/// The window's colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// As the system has them.
    #[default]
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

impl Theme {
    /// Every theme, the default first.
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    const fn key(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The player's choices in the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The rules of the next new game.
    pub rules: Rules,
    /// The colors of the next new game.
    pub palette: Palette,
    /// The window's colors.
    pub theme: Theme,
    /// Whether pegs bear their digits.
    pub digits: bool,
    /// Whether things move.
    pub animations: bool,
    /// Whether the clock shows.
    pub clock: bool,
    /// Whether a first guess has had its pins explained.
    pub pins_explained: bool,
    /// The game that the window played last.
    pub game: Option<GameNumber>,
}

impl Default for Settings {
    fn default() -> Self {
        Self::read(&BTreeMap::new())
    }
}

impl Settings {
    fn read(stored: &BTreeMap<String, String>) -> Self {
        let text = |name| stored.get(name).map_or("", String::as_str);
        let rules = || {
            let [pegs, colors, turns, repeats] =
                text("rules").split(' ').collect::<Vec<_>>().try_into().ok()?;
            let [pegs, colors, turns] = [pegs, colors, turns].map(|size| size.parse().ok());
            Rules::new(pegs?, colors?, turns?, repeats.parse().ok()?).ok()
        };
        Self {
            rules: rules().unwrap_or_default().with_hard(text("hard") == "true"),
            palette: text("palette").parse().unwrap_or_default(),
            theme: Theme::ALL.into_iter().find(|it| it.key() == text("theme")).unwrap_or_default(),
            digits: text("digits") != "false",
            animations: text("animations") != "false",
            clock: text("clock") != "false",
            pins_explained: text("pins_explained") == "true",
            game: text(GAME).parse().ok(),
        }
    }

    fn entries(&self) -> [(&'static str, String); 9] {
        let rules = self.rules;
        let (pegs, colors, turns) = (rules.pegs(), rules.colors().len(), rules.turns());
        [
            ("rules", format!("{pegs} {colors} {turns} {}", rules.repeats())),
            ("hard", rules.is_hard().to_string()),
            ("palette", self.palette.to_string()),
            ("theme", self.theme.key().to_owned()),
            ("digits", self.digits.to_string()),
            ("animations", self.animations.to_string()),
            ("clock", self.clock.to_string()),
            ("pins_explained", self.pins_explained.to_string()),
            (GAME, self.game.map(|number| number.to_string()).unwrap_or_default()),
        ]
    }
}

impl Player {
    /// The stored settings. What is missing or can't be read takes its default.
    pub fn settings(&self) -> Settings {
        Settings::read(&self.read(|tables| tables.settings()).unwrap_or_default())
    }

    /// Saves only what differs from `before`, so that another window's choices stand.
    pub fn save_settings(&self, settings: &Settings, before: &Settings) -> Result<(), StoreError> {
        let before = before.entries();
        let changed: Vec<_> =
            settings.entries().into_iter().filter(|entry| !before.contains(entry)).collect();
        if changed.is_empty() {
            return Ok(());
        }
        self.write_soon(move |tables| {
            changed.iter().try_for_each(|(name, value)| tables.set(name, Some(value)))
        })
    }
}
