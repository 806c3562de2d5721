use crate::{Position, Rules, RulesError};

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    /// [`Rules::STANDARD`].
    #[default]
    Standard,
    /// [`Rules::CLASSIC`].
    Classic,
    /// [`Rules::SUPER`].
    Super,
    /// [`Rules::BULLS_AND_COWS`].
    BullsAndCows,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: [Self; 4] = [Self::Standard, Self::Classic, Self::Super, Self::BullsAndCows];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Classic => "classic",
            Self::Super => "super",
            Self::BullsAndCows => "bulls-and-cows",
        }
    }

    /// The rules that the name stands for.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::STANDARD,
            Self::Classic => Rules::CLASSIC,
            Self::Super => Rules::SUPER,
            Self::BullsAndCows => Rules::BULLS_AND_COWS,
        }
    }
}

/// Rules as someone asks for them: a preset and what overrides it, all optional and unchecked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSettings {
    /// Where the other fields take their defaults from.
    pub preset: Option<Preset>,
    /// The pegs in a code.
    pub pegs: Option<usize>,
    /// How many colors are in play.
    pub colors: Option<usize>,
    /// The guesses that the player has.
    pub turns: Option<usize>,
    /// Whether a color may appear twice.
    pub repeats: Option<bool>,
    /// Whether every guess must fit the pins so far.
    pub hard: Option<bool>,
}

impl RuleSettings {
    /// Fills in the defaults and validates the result.
    pub fn rules(self) -> Result<Rules, RulesError> {
        let preset = self.preset.unwrap_or_default().rules();
        Rules::new(
            self.pegs.unwrap_or(preset.pegs()),
            self.colors.unwrap_or(preset.colors().len()),
            self.turns.unwrap_or(preset.turns()),
            self.repeats.unwrap_or(preset.repeats()),
        )
        .map(|rules| rules.with_hard(self.hard.unwrap_or_default()))
    }

    /// The empty board. Its turn limit applies only if these settings state one.
    pub fn position(self) -> Result<Position, RulesError> {
        self.rules().map(if self.turns.is_some() { Position::new } else { Position::unlimited })
    }
}
