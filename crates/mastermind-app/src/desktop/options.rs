//! The command-line options that both programs take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use mastermind_core::{
    GameId, IllegalCode, Palette, PaletteError, ParseCodeError, Position, Preset, RuleSettings,
    Rules, RulesError,
};

use crate::{GameNumber, LinkError, Start};

const RULES: [&str; 6] = ["preset", "pegs", "colors", "turns", "no_repeats", "hard"];

/// The options that choose the rules.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None, next_help_heading = "Rules")]
// The derived group would take in the palette, which is no rule and suits a stored game too.
#[group(skip)]
#[command(group = ArgGroup::new("rules").multiple(true).args(RULES))]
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
    /// Every guess must fit the pins so far
    #[arg(long)]
    hard: bool,
    /// The colors of your box, such as red,blue,green,yellow,white,k=black, or a range such as A-F
    #[arg(long, value_name = "COLORS")]
    palette: Option<Palette>,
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
    /// What was asked for, with no defaults filled in. A palette sets the number of colors.
    pub fn settings(&self) -> Result<RuleSettings, OptionsError> {
        let Self { preset, pegs, colors, turns, no_repeats, hard, .. } = *self;
        let (repeats, hard) = (no_repeats.then_some(false), hard.then_some(true));
        let settings = RuleSettings { preset, pegs, colors, turns, repeats, hard };
        Ok(settings.with_palette(&self.palette())?)
    }

    /// The rules, with their defaults.
    pub fn rules(&self) -> Result<Rules, OptionsError> {
        Ok(self.settings()?.rules()?)
    }

    /// The empty board. Its turn limit applies only if `--turns` was given.
    pub fn position(&self) -> Result<Position, OptionsError> {
        Ok(self.settings()?.position()?)
    }

    /// The palette asked for, or else the default one.
    pub fn palette(&self) -> Palette {
        self.palette.clone().unwrap_or_default()
    }

    /// Whether any of the options was given.
    pub fn any(&self) -> bool {
        self.settings() != Ok(RuleSettings::default())
    }
}

/// The options that choose a game.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct GameOptions {
    /// Play against this secret; the game sets no record
    #[arg(long, value_name = "CODE", group = "game")]
    secret: Option<String>,
    /// Play the game or puzzle that a friend shared, by its ID or link
    #[arg(long, group = "game", conflicts_with = "rules")]
    id: Option<String>,
    /// Play today's game, the same for everyone
    #[arg(long, group = "game", conflicts_with = "rules")]
    daily: bool,
    /// Go on with your latest unfinished game, or with game N
    #[arg(long, value_name = "N", group = "game", conflicts_with = "rules")]
    resume: Option<Option<GameNumber>>,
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
    /// `--secret` breaks the rules.
    #[error("The secret won't do. {0}")]
    Illegal(#[from] IllegalCode),
    /// `--id` is no ID or link.
    #[error(transparent)]
    Id(#[from] LinkError),
    /// The palette and the rules disagree.
    #[error(transparent)]
    Palette(#[from] PaletteError),
}

impl GameOptions {
    /// The game asked for, or `None` if no option was given.
    pub fn start(&self) -> Result<Option<Start>, OptionsError> {
        let start = if let Some(link) = &self.id {
            Start::typed(link.parse()?)
        } else if self.daily {
            Start::Today
        } else if let Some(number) = self.resume {
            Start::Resume(number)
        } else if let Some(text) = &self.secret {
            let rules = self.rules.rules()?;
            let secret = self.palette().read(text, rules).map_err(OptionsError::Secret)?;
            Start::Chosen(GameId::new(rules, secret)?)
        } else {
            return self.rules.any().then(|| self.rules.rules().map(Start::Random)).transpose();
        };
        let rules = match &start {
            Start::Shared(id) => Some(id.rules()),
            Start::Today => Some(Rules::STANDARD),
            _ => None,
        };
        let colors = rules.map(|rules| rules.colors().len());
        RuleSettings { colors, ..RuleSettings::default() }.with_palette(&self.palette())?;
        Ok(Some(start))
    }

    /// The palette asked for, or else the default one.
    pub fn palette(&self) -> Palette {
        self.rules.palette()
    }
}
