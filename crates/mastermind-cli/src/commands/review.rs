use std::path::PathBuf;

use anyhow::{Context, Result};
use mastermind_app::{RuleOptions, Store, coach};
use mastermind_core::Position;
use mastermind_solver::{Monitor, Move, Review, review};
use serde_json::{Value, json};

use crate::draw::BOLD;
use crate::{Console, clue_file};

#[derive(clap::Args)]
pub(crate) struct ReviewCommand {
    /// A clue per line, such as "1122 0 2"; - or nothing for piped input
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// The game that you played last
    #[arg(long, group = "source", conflicts_with = "rules")]
    last: bool,
    /// Game N of your history
    #[arg(long, value_name = "N", group = "source", conflicts_with = "rules")]
    game: Option<i64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl ReviewCommand {
    pub(crate) fn run(self, console: &mut Console<'_>, store: &Store) -> Result<()> {
        let position = if self.last || self.game.is_some() || (self.file.is_none() && console.typed)
        {
            self.stored_game(console, store)?
        } else {
            clue_file::read(self.file.as_deref(), self.rules, console)?
        };
        match review(&position, &Monitor::default())? {
            Ok(review) if self.json => {
                let rows: Vec<Value> = review.moves.iter().map(move_json).collect();
                Ok(writeln!(console, "{}", json!({ "par": review.par, "rows": rows }))?)
            }
            Ok(review) => table(console, &review, position.rules.pegs()),
            Err(found) => clue_file::refuse(console, &position, &found, self.json),
        }
    }

    fn stored_game(&self, console: &mut Console<'_>, store: &Store) -> Result<Position> {
        let record = match self.game {
            Some(number) => store.game(number)?,
            None => store.latest()?.context("There is no game to review yet.")?,
        };
        if let (Some(number), None) = (record.number, record.game.outcome()) {
            match store.mark_helped(number) {
                Ok(()) => console
                    .warn(format_args!("Game {number} is unfinished, so this counts as help.")),
                Err(error) => console.warn(error),
            }
        }
        Ok(Position::from(&record.game))
    }
}

fn move_json(played: &Move) -> Value {
    let grade = played.grade.ok();
    json!({
        "guess": played.clue.guess.to_string(),
        "black": played.clue.pins.black,
        "white": played.clue.pins.white,
        "before": played.before,
        "after": played.after,
        "best": played.best.to_string(),
        "loss": grade.map(|grade| grade.loss),
        "luck": grade.map(|grade| grade.luck),
        "verdict": grade.map(|grade| grade.verdict().to_string()),
        "exact": grade.is_some(),
    })
}

fn table(console: &mut Console<'_>, review: &Review, pegs: usize) -> Result<()> {
    let code = pegs.max("Guess".len());
    let count =
        review.moves.first().map_or(0, |first| first.before.to_string().len()).max("Before".len());
    let line = |[turn, guess, pins, before, after, best, lost, luck, verdict]: [&str; 9]| {
        format!(
            "{turn:>2}  {guess:code$}  {pins:5}  {before:>count$}  {after:>count$}  \
             {best:code$}  {lost:>4}  {luck:>5}  {verdict}"
        )
    };
    if !review.moves.is_empty() {
        let heading = line([
            "",
            "Guess",
            "Pins",
            "Before",
            "After",
            coach::better_guess_title(review),
            "Lost",
            "Luck",
            "Verdict",
        ]);
        writeln!(console, "{BOLD}{heading}{BOLD:#}")?;
    }
    for (played, turn) in review.moves.iter().zip(1usize..) {
        let [lost, luck, verdict] = coach::grade(played);
        let Move { clue, before, after, .. } = played;
        let cells = [
            turn.to_string(),
            clue.guess.to_string(),
            format!("{}b {}w", clue.pins.black, clue.pins.white),
            before.to_string(),
            after.to_string(),
            coach::better_guess(played).map_or("yours".to_owned(), |best| best.to_string()),
            lost,
            luck,
            verdict,
        ];
        writeln!(console, "{}", line(cells.each_ref().map(String::as_str)))?;
    }
    writeln!(console, "{}", coach::summary(review))?;
    coach::ungraded(review).try_for_each(|note| writeln!(console, "{note}"))?;
    if console.watched && !review.moves.is_empty() {
        writeln!(console, "\n{}", coach::REVIEW_KEY.join("\n"))?;
    }
    Ok(())
}
