//! The command-line options that both programs take.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mastermind_core::{GameId, ParseCodeError, Preset, RuleSettings, RulesError};

use crate::Start;

/// The options that choose the rules.
#[derive(Args, Clone, Copy, Debug, Default)]
#[command(about = None, long_about = None, next_help_heading = "Rules")]
#[group(id = "rules")]
pub struct RuleOptions {
    /// Named rules, which the options below override
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = by_name(Preset::ALL, Preset::name))]
    preset: Option<Preset>,
    /// Pegs in a code, 2 to 8 (standard: 4)
    #[arg(long, value_name = "N")]
    pegs: Option<usize>,
    /// Colors in play, 2 to 10 (standard: 8)
    #[arg(long, alias = "colours", value_name = "N")]
    colors: Option<usize>,
    /// Guesses allowed, 1 to 30 (standard: 12)
    #[arg(long, value_name = "N")]
    turns: Option<usize>,
    /// No color twice, in the secret or in a guess
    #[arg(long)]
    no_repeats: bool,
}

/// A parser for options whose value is one of `choices`, given by its name in any letter case.
pub fn by_name<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(name)).try_map(move |given| {
        choices
            .into_iter()
            .find(|&choice| name(choice).eq_ignore_ascii_case(&given))
            .ok_or("no such name")
    })
}

impl RuleOptions {
    /// What was asked for, with no defaults filled in.
    pub fn settings(self) -> RuleSettings {
        let Self { preset, pegs, colors, turns, no_repeats } = self;
        RuleSettings { preset, pegs, colors, turns, repeats: no_repeats.then_some(false) }
    }

    /// Whether any of the options was given.
    pub fn any(self) -> bool {
        self.settings() != RuleSettings::default()
    }
}

/// The options that choose a game.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct GameOptions {
    /// Play against this secret; the game sets no record
    #[arg(long, value_name = "CODE", group = "game")]
    secret: Option<String>,
    /// Play the game that a friend shared
    #[arg(long, group = "game", conflicts_with = "rules")]
    id: Option<String>,
    /// Play today's game, the same for everyone
    #[arg(long, group = "game", conflicts_with = "rules")]
    daily: bool,
    /// Go on with your latest unfinished game, or with game N
    #[arg(long, value_name = "N", group = "game", conflicts_with = "rules")]
    resume: Option<Option<i64>>,
    #[command(flatten)]
    rules: RuleOptions,
}

/// Why the options name no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionsError {
    /// The rules are impossible.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// `--secret` is no code.
    #[error("The secret won't do. {0}")]
    Secret(ParseCodeError),
    /// `--id` is no ID.
    #[error(transparent)]
    Id(#[from] mastermind_core::ParseIdError),
}

impl GameOptions {
    /// The game asked for, or `None` if no option was given.
    pub fn start(&self) -> Result<Option<Start>, OptionsError> {
        let rules = self.rules.settings().rules()?;
        Ok(if let Some(secret) = &self.secret {
            Some(Start::Chosen(GameId::for_secret(secret, rules).map_err(OptionsError::Secret)?))
        } else if let Some(id) = &self.id {
            Some(Start::Shared(id.parse()?))
        } else if self.daily {
            Some(Start::today())
        } else {
            self.resume.map(Start::Resume).or(self.rules.any().then_some(Start::Random(rules)))
        })
    }
}
