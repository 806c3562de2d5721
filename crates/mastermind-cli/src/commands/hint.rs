use std::path::PathBuf;

use anyhow::{Result, bail};
use mastermind_app::desktop::RuleOptions;
use mastermind_app::{Player, coach};
use mastermind_core::{ClueFile, Code};
use mastermind_solver::Advice;
use serde::Serialize;

use crate::json::ClueJson;
use crate::{Console, clue_file};

#[derive(clap::Args)]
pub(crate) struct Hint {
    /// A clue per line, such as "1122 0 2"; - or nothing for standard input
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Serialize)]
struct HintJson {
    remaining: usize,
    guess: String,
    possible: bool,
    exact: bool,
    expected: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    solved: bool,
    wins: Option<usize>,
    estimate: Option<f64>,
    clues: Vec<ClueJson>,
}

impl Hint {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let file = clue_file::read(self.file.as_deref(), &self.rules, console)?;
        let pen = (!self.json).then(|| clue_file::show(console, &file)).transpose()?;
        let advice = player.hint(&file.position, &file.palette).wait();
        match (clue_file::answered(advice, console, &file, self.json)?, pen) {
            (Advice::Guess(hint), None) => console.json(&HintJson::new(&hint, &file))?,
            (Advice::Solved(secret), None) => console.json(&HintJson::solved(secret, &file))?,
            (Advice::Guess(hint), Some(pen)) => {
                let (left, title) = (coach::codes_left(hint.remaining), coach::hint_title(&hint));
                console.say(format_args!("{left} {title}: {}", pen.named_code(hint.guess)))?;
                console.say(coach::hint_case(&hint, &pen.palette).join("\n"))?;
            }
            (Advice::Solved(secret), Some(pen)) => {
                console.say(format_args!(
                    "Already solved: the secret is {}.",
                    pen.named_code(secret)
                ))?;
            }
            (Advice::OutOfTurns(remaining), _) => bail!(coach::out_of_turns(remaining)),
            (Advice::Contradiction(_), _) => bail!(coach::codes_left(0)),
        }
        Ok(())
    }
}

impl HintJson {
    fn new(hint: &mastermind_solver::Hint, file: &ClueFile) -> Self {
        Self {
            remaining: hint.remaining,
            guess: file.palette.write(hint.guess),
            possible: hint.possible,
            exact: hint.exact,
            expected: hint.expected,
            solved: false,
            wins: hint.wins,
            estimate: hint.estimate,
            clues: ClueJson::all(file.position.clues(), &file.palette),
        }
    }

    fn solved(secret: Code, file: &ClueFile) -> Self {
        Self {
            remaining: 1,
            guess: file.palette.write(secret),
            possible: true,
            exact: true,
            expected: Some(0.0),
            solved: true,
            wins: Some(1),
            estimate: None,
            clues: ClueJson::all(file.position.clues(), &file.palette),
        }
    }
}
