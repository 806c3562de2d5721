use std::path::PathBuf;

use anyhow::Result;
use mastermind_app::Player;
use mastermind_app::coach::Explanation;
use mastermind_app::desktop::RuleOptions;
use mastermind_core::{ClueFile, Code, Fact, WrittenFact};
use serde::Serialize;

use crate::json::{ClueJson, row_numbers};
use crate::{Console, clue_file, game};

#[derive(clap::Args)]
pub(crate) struct Explain {
    /// A clue per line, such as "1122 0 2"; - or nothing for standard input
    file: Option<PathBuf>,
    /// Also list the codes that fit
    #[arg(long)]
    codes: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Serialize)]
struct ExplanationJson<'a> {
    clues: Vec<ClueJson>,
    remaining: usize,
    complete: bool,
    steps: Vec<StepJson<'a>>,
    /// Left out unless asked for, and null if they are too many.
    #[serde(skip_serializing_if = "Option::is_none")]
    codes: Option<Option<Vec<String>>>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    rows: Vec<usize>,
    from: Vec<WrittenFact>,
    facts: Vec<WrittenFact>,
    text: &'a str,
}

impl Explain {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let file = clue_file::read(self.file.as_deref(), &self.rules, console)?;
        let pen = (!self.json).then(|| clue_file::show(console, &file)).transpose()?;
        let explanation = player.explain(&file.position, &file.palette).wait();
        let explanation = clue_file::answered(explanation, console, &file, self.json)?;
        let codes =
            self.codes.then(|| player.codes(&file.position, &file.palette, usize::MAX).wait());
        let codes = codes.transpose()?.map(|codes| codes.listed);
        let Some(pen) = pen else {
            return Ok(console.json(&ExplanationJson::new(
                &explanation,
                codes.as_deref(),
                &file,
            ))?);
        };
        if !file.position.clues().is_empty() {
            writeln!(console)?;
        }
        game::show_steps(console, &explanation)?;
        match codes.as_deref() {
            Some([]) => console.say("That is too many to list.")?,
            Some(codes) => writeln!(console, "{}", pen.codes(codes))?,
            None => {}
        }
        Ok(())
    }
}

impl<'a> ExplanationJson<'a> {
    fn new(explanation: &'a Explanation, codes: Option<&[Code]>, file: &ClueFile) -> Self {
        let (Explanation { reasoning, texts }, palette) = (explanation, &file.palette);
        let written = |facts: &[Fact]| facts.iter().map(|fact| fact.written(palette)).collect();
        let steps = reasoning.steps.iter().zip(texts).map(|(step, text)| StepJson {
            rows: row_numbers(&step.rows),
            from: written(&step.from),
            facts: written(&step.facts),
            text,
        });
        let listed = |codes: &[Code]| {
            (!codes.is_empty()).then(|| codes.iter().map(|&code| palette.write(code)).collect())
        };
        Self {
            clues: ClueJson::all(file.position.clues(), palette),
            remaining: reasoning.remaining,
            complete: reasoning.complete,
            steps: steps.collect(),
            codes: codes.map(listed),
        }
    }
}
